// A constant global is never written.
// RUN: not opt-run %s --entry fill 2>&1 | FileCheck %s --check-prefix=FILL

memref.global "private" constant @table : memref<2xf32> = dense<[1.0, 2.0]>

func.func @fill(%x: f32) {
  %t = memref.get_global @table : memref<2xf32>
  // FILL-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: write to a constant
  linalg.fill ins(%x : f32) outs(%t : memref<2xf32>)
  return
}
