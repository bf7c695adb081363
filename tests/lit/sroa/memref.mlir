// Each element that is accessed gets a slot.
// RUN: opt-tool %s --sroa | FileCheck %s --implicit-check-not=2x3
// RUN: opt-tool %s --sroa -o %t
// RUN: opt-run --compare %s %t

// CHECK: %[[A:.*]] = memref.alloca() : memref<f32>
// CHECK: %[[B:.*]] = memref.alloca() : memref<f32>
// CHECK: memref.store %arg0, %[[A]][]
// CHECK: memref.store %arg1, %[[B]][]
// CHECK: memref.load %[[A]][]

func.func @main(%a: f32, %b: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %grid = memref.alloca() : memref<2x3xf32>
  memref.store %a, %grid[%c0, %c1] : memref<2x3xf32>
  memref.store %b, %grid[%c1, %c0] : memref<2x3xf32>
  %x = affine.load %grid[0, 1] : memref<2x3xf32>
  return %x : f32
}
