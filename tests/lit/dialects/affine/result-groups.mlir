// mlir-opt can't read a subscript list that names the results of one op twice, so such an op is printed in generic form.
// RUN: opt-tool %s --verify-roundtrip | FileCheck %s

func.func @f(%m: memref<4x4xf32>, %i: index) {
  %r:2 = affine.delinearize_index %i into (4, 4) : index, index
  // CHECK: "affine.load"(%arg0, %0#1, %0#0)
  %x = affine.load %m[%r#1, %r#0] : memref<4x4xf32>
  // CHECK-NEXT: "affine.store"(%1, %arg0, %0#0)
  affine.store %x, %m[%r#0, %r#0] : memref<4x4xf32>
  // CHECK-NEXT: affine.store %1, %arg0[%0#1, %arg1]
  affine.store %x, %m[%r#1, %i] : memref<4x4xf32>
  return
}
