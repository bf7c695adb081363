// Two results of one op are different inputs of a map. mlir-opt 22 prints this form but cannot read it.
// RUN: opt-tool %s --mlir-print-op-generic --mlir-print-local-scope | FileCheck %s

// CHECK: "affine.load"(%arg0, %0#1, %0#0) <{map = affine_map<(d0, d1) -> (d0, d0 + d1)>}>
func.func @load(%buffer: memref<8x8xf32>, %n: index) {
  %at:2 = affine.delinearize_index %n into (8, 8) : index, index
  %x = affine.load %buffer[%at#1, %at#0 + %at#1] : memref<8x8xf32>
  return
}
