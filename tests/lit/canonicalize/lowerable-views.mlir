// Views keep a form that LLVM 22 lowers, and lowers in the same way.
// RUN: opt-tool %s --canonicalize=test-convergence=true | FileCheck %s

// Merged, these would drop one dimension of size one and keep another that has a step of 2.
// CHECK-LABEL: func @unit_with_a_step
// CHECK-COUNT-2: memref.subview
func.func @unit_with_a_step(%x: memref<2x7x5xf32>) -> memref<7x1xf32, strided<[5, 2], offset: 37>> {
  %plane = memref.subview %x[1, 0, 0] [1, 7, 3] [1, 1, 2] : memref<2x7x5xf32> to memref<7x3xf32, strided<[5, 2], offset: 35>>
  %column = memref.subview %plane[0, 1] [7, 1] [1, 1] : memref<7x3xf32, strided<[5, 2], offset: 35>> to memref<7x1xf32, strided<[5, 2], offset: 37>>
  return %column : memref<7x1xf32, strided<[5, 2], offset: 37>>
}

// CHECK-LABEL: func @unit_without_a_step
// CHECK-NEXT: memref.subview %arg0[1, 0, 1] [1, 7, 1] [1, 1, 1]
// CHECK-NEXT: return
func.func @unit_without_a_step(%x: memref<2x7x5xf32>) -> memref<7x1xf32, strided<[5, 1], offset: 36>> {
  %plane = memref.subview %x[1, 0, 0] [1, 7, 3] [1, 1, 1] : memref<2x7x5xf32> to memref<7x3xf32, strided<[5, 1], offset: 35>>
  %column = memref.subview %plane[0, 1] [7, 1] [1, 1] : memref<7x3xf32, strided<[5, 1], offset: 35>> to memref<7x1xf32, strided<[5, 1], offset: 36>>
  return %column : memref<7x1xf32, strided<[5, 1], offset: 36>>
}

// Only the cast says that the rows are adjacent. Without it the copy would call `memrefCopy`.
// CHECK-LABEL: func @contiguous_copy
// CHECK: memref.copy %{{.*}} : memref<?x4xf32> to memref<?x4xf32>
func.func @contiguous_copy(%x: memref<?x4xf32, strided<[4, 1]>>, %y: memref<?x4xf32>) {
  %dense = memref.cast %x : memref<?x4xf32, strided<[4, 1]>> to memref<?x4xf32>
  memref.copy %dense, %y : memref<?x4xf32> to memref<?x4xf32>
  return
}
