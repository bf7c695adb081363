// An op that a pattern rebuilds keeps its discardable attributes.
// RUN: opt-tool %s --canonicalize | FileCheck %s

// CHECK-LABEL: func @buffers
// CHECK: memref.alloc() {my.pool} : memref<4xf32>
// CHECK: memref.subview %arg0[1, 0, 0] {{.*}} {my.slice}
// CHECK: memref.collapse_shape %arg0 {{.*}} {my.reshape}
// CHECK: memref.transpose %arg0 {{.*}} {my.transpose}
// CHECK: memref.cast %arg0 {my.cast}
func.func @buffers(%m: memref<2x3x4xf32>)
    -> (memref<?xf32>, memref<1x3x4xf32, strided<[12, 4, 1], offset: ?>>, memref<24xf32>, memref<4x2x3xf32, strided<[1, 12, 4]>>, memref<*xf32>) {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %a = memref.alloc(%c4) {my.pool} : memref<?xf32>
  %s = memref.subview %m[%c1, 0, 0] [1, 3, 4] [1, 1, 1] {my.slice} : memref<2x3x4xf32> to memref<1x3x4xf32, strided<[12, 4, 1], offset: ?>>
  %r0 = memref.collapse_shape %m [[0, 1], [2]] : memref<2x3x4xf32> into memref<6x4xf32>
  %r = memref.collapse_shape %r0 [[0, 1]] {my.reshape} : memref<6x4xf32> into memref<24xf32>
  %t0 = memref.transpose %m (a, b, c) -> (a, c, b) : memref<2x3x4xf32> to memref<2x4x3xf32, strided<[12, 1, 4]>>
  %t = memref.transpose %t0 (a, b, c) -> (b, a, c) {my.transpose} : memref<2x4x3xf32, strided<[12, 1, 4]>> to memref<4x2x3xf32, strided<[1, 12, 4]>>
  %u0 = memref.cast %m : memref<2x3x4xf32> to memref<?x3x4xf32>
  %u = memref.cast %u0 {my.cast} : memref<?x3x4xf32> to memref<*xf32>
  return %a, %s, %r, %t, %u
      : memref<?xf32>, memref<1x3x4xf32, strided<[12, 4, 1], offset: ?>>, memref<24xf32>, memref<4x2x3xf32, strided<[1, 12, 4]>>, memref<*xf32>
}

// CHECK-LABEL: func @branch
// CHECK-NEXT: cf.br ^bb1 {my.hint}
func.func @branch(%x: i32, %y: i32) -> i32 {
  %true = arith.constant true
  cf.cond_br %true, ^left, ^right {my.hint}
^left:
  return %x : i32
^right:
  return %y : i32
}
