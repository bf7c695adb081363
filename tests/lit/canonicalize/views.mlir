// RUN: opt-tool --canonicalize=test-convergence=true --allow-unregistered-dialect %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-tool --canonicalize --allow-unregistered-dialect %t | diff - %t

// CHECK-LABEL: func @subviews
// CHECK:         %[[STEP:.*]] = arith.muli %arg1, %c2
// CHECK-NEXT:    %[[AT:.*]] = arith.addi %[[STEP]], %c3
// CHECK-NEXT:    %[[V:.*]] = memref.subview %arg0[1, 6, %[[AT]]] [1, 1, 2] [1, 2, 6]
// CHECK-NEXT:    memref.load %[[V]]
func.func @subviews(%m: memref<4x16x32xf32>, %i: index) -> f32 {
  %c2 = arith.constant 2 : index
  %a = memref.subview %m[1, %c2, 3] [1, 4, 8] [1, 2, 2] : memref<4x16x32xf32> to memref<4x8xf32, strided<[64, 2], offset: ?>>
  %b = memref.subview %a[2, %i] [1, 2] [1, 3] : memref<4x8xf32, strided<[64, 2], offset: ?>> to memref<2xf32, strided<[6], offset: ?>>
  %x = memref.load %b[%i] : memref<2xf32, strided<[6], offset: ?>>
  return %x : f32
}

// CHECK-LABEL: func @back_where_it_began
// CHECK-NEXT:    return %arg0
func.func @back_where_it_began(%m: memref<4x6xf32>) -> memref<4x6xf32> {
  %0 = memref.collapse_shape %m [[0, 1]] : memref<4x6xf32> into memref<24xf32>
  %1 = memref.expand_shape %0 [[0, 1]] output_shape [3, 8] : memref<24xf32> into memref<3x8xf32>
  %2 = memref.collapse_shape %1 [[0, 1]] : memref<3x8xf32> into memref<24xf32>
  %3 = memref.expand_shape %2 [[0, 1]] output_shape [4, 6] : memref<24xf32> into memref<4x6xf32>
  %4 = memref.subview %3[0, 0] [4, 6] [1, 1] : memref<4x6xf32> to memref<4x6xf32, strided<[6, 1]>>
  %5 = memref.transpose %4 (i, j) -> (j, i) : memref<4x6xf32, strided<[6, 1]>> to memref<6x4xf32, strided<[1, 6]>>
  %6 = memref.transpose %5 (i, j) -> (j, i) : memref<6x4xf32, strided<[1, 6]>> to memref<4x6xf32, strided<[6, 1]>>
  %7 = memref.cast %6 : memref<4x6xf32, strided<[6, 1]>> to memref<4x6xf32>
  return %7 : memref<4x6xf32>
}

// CHECK-LABEL: func @transposes_compose
// CHECK-NEXT:    memref.transpose %arg0 (d0, d1, d2) -> (d1, d2, d0)
// CHECK-NEXT:    return
func.func @transposes_compose(%m: memref<2x2x2xf32>) -> memref<2x2x2xf32, strided<[2, 1, 4]>> {
  %0 = memref.transpose %m (i, j, k) -> (j, i, k) : memref<2x2x2xf32> to memref<2x2x2xf32, strided<[2, 4, 1]>>
  %1 = memref.transpose %0 (i, j, k) -> (i, k, j) : memref<2x2x2xf32, strided<[2, 4, 1]>> to memref<2x2x2xf32, strided<[2, 1, 4]>>
  return %1 : memref<2x2x2xf32, strided<[2, 1, 4]>>
}

// CHECK-LABEL: func @split_another_way
// CHECK-NEXT:    memref.collapse_shape
// CHECK-NEXT:    memref.expand_shape
func.func @split_another_way(%m: memref<?x?xf32>, %a: index, %b: index) -> memref<?x?xf32> {
  %0 = memref.collapse_shape %m [[0, 1]] : memref<?x?xf32> into memref<?xf32>
  %1 = memref.expand_shape %0 [[0, 1]] output_shape [%a, %b] : memref<?xf32> into memref<?x?xf32>
  return %1 : memref<?x?xf32>
}

// CHECK-LABEL: func @sizes
// CHECK:         %[[A:.*]] = memref.alloc(%arg0) {alignment = 64 : i64} : memref<4x?xf32>
// CHECK-NEXT:    %[[CAST:.*]] = memref.cast %[[A]]
// CHECK-NEXT:    linalg.fill ins(%arg1 : f32) outs(%[[A]] :
// CHECK-NEXT:    return %[[CAST]], %c4, %arg0
func.func @sizes(%n: index, %x: f32) -> (memref<?x?xf32>, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %a = memref.alloc(%c4, %n) {alignment = 64} : memref<?x?xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<?x?xf32>)
  %0 = memref.dim %a, %c0 : memref<?x?xf32>
  %1 = memref.dim %a, %c1 : memref<?x?xf32>
  return %a, %0, %1 : memref<?x?xf32>, index, index
}

// These are wrong only if they run, but would be invalid with their numbers in their types.
// CHECK-LABEL: func @guarded_nonsense
// CHECK:         memref.alloc(%c-1)
// CHECK-NEXT:    memref.subview %arg0[%c9]
// CHECK-NEXT:    %[[CAST:.*]] = memref.cast
// CHECK-NEXT:    memref.copy %[[CAST]]
func.func @guarded_nonsense(%m: memref<4xf32>, %other: memref<5xf32>, %p: i1) {
  %minus = arith.constant -1 : index
  %c9 = arith.constant 9 : index
  scf.if %p {
    %a = memref.alloc(%minus) : memref<?xf32>
    %v = memref.subview %m[%c9] [1] [1] : memref<4xf32> to memref<1xf32, strided<[1], offset: ?>>
    %c = memref.cast %m : memref<4xf32> to memref<?xf32>
    memref.copy %c, %other : memref<?xf32> to memref<5xf32>
    "other.use"(%a, %v) : (memref<?xf32>, memref<1xf32, strided<[1], offset: ?>>) -> ()
  }
  return
}

// CHECK-LABEL: func @shapes_that_must_be_spelled_alike
// CHECK-NEXT:    %[[CAST:.*]] = memref.cast
// CHECK-NEXT:    linalg.transpose ins(%[[CAST]] :
func.func @shapes_that_must_be_spelled_alike(%m: memref<2x3xf32>, %out: memref<?x?xf32>) {
  %c = memref.cast %m : memref<2x3xf32> to memref<?x?xf32>
  linalg.transpose ins(%c : memref<?x?xf32>) outs(%out : memref<?x?xf32>) permutation = [1, 0]
  return
}
