// A failing assertion stops the run, also inside a payload.
// RUN: not opt-run %s --entry in_payload 2>&1 | FileCheck %s --check-prefix=IN-PAYLOAD

func.func @in_payload(%y: memref<64xi32>) {
  %c40 = arith.constant 40 : index
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%y : memref<64xi32>) {
  ^bb0(%old: i32):
    %i = linalg.index 0 : index
    %ok = arith.cmpi ne, %i, %c40 : index
    // IN-PAYLOAD-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: assertion failed: not forty
    cf.assert %ok, "not forty"
    linalg.yield %old : i32
  }
  return
}
