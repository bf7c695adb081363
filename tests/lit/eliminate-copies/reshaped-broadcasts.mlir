// The readers of a broadcast may see it in another shape.
// RUN: opt-tool --eliminate-copies --mlir-print-local-scope %s | FileCheck %s
// RUN: opt-tool --eliminate-copies %s -o %t
// RUN: opt-run --compare %s %t --entry shared_keys
// RUN: opt-run --compare %s %t --entry tiled_and_transposed
// RUN: opt-run --compare %s %t --entry split

!keys = memref<2x4x5xf32>
!heads = memref<6x4x5xf32>
!turned = memref<6x5x4xf32, strided<[20, 1, 5]>>
!uneven = memref<3x2x4x5xf32>

// CHECK-LABEL: func @shared_keys
// CHECK-NOT: memref.alloc
// CHECK: (d0 floordiv 3, d1, d2)
func.func @shared_keys(%k: !keys {llvm.noalias}, %y: !heads) {
  %b = memref.alloc() : memref<2x3x4x5xf32>
  linalg.broadcast ins(%k : !keys) outs(%b : memref<2x3x4x5xf32>) dimensions = [1]
  %v = memref.collapse_shape %b [[0, 1], [2], [3]] : memref<2x3x4x5xf32> into !heads
  linalg.add ins(%v, %y : !heads, !heads) outs(%y : !heads)
  memref.dealloc %b : memref<2x3x4x5xf32>
  return
}

// CHECK-LABEL: func @tiled_and_transposed
// CHECK-NOT: memref.alloc
// CHECK: (d0 mod 2, d2, d1)
func.func @tiled_and_transposed(%k: !keys {llvm.noalias}, %y: memref<6x5x4xf32>) {
  %b = memref.alloc() : !heads
  %e = memref.expand_shape %b [[0, 1], [2], [3]] output_shape [3, 2, 4, 5] : !heads into memref<3x2x4x5xf32>
  linalg.broadcast ins(%k : !keys) outs(%e : memref<3x2x4x5xf32>) dimensions = [0]
  %v = memref.transpose %b (h, m, n) -> (h, n, m) : !heads to !turned
  linalg.add ins(%v, %y : !turned, memref<6x5x4xf32>) outs(%y : memref<6x5x4xf32>)
  memref.dealloc %b : !heads
  return
}

// CHECK-LABEL: func @split
// CHECK-NOT: memref.alloc
// CHECK: (d0, d1, d2) -> (d2)
func.func @split(%row: memref<5xf32> {llvm.noalias}, %y: !keys) {
  %b = memref.alloc() : memref<8x5xf32>
  linalg.broadcast ins(%row : memref<5xf32>) outs(%b : memref<8x5xf32>) dimensions = [0]
  %v = memref.expand_shape %b [[0, 1], [2]] output_shape [2, 4, 5] : memref<8x5xf32> into !keys
  linalg.add ins(%v, %y : !keys, !keys) outs(%y : !keys)
  memref.dealloc %b : memref<8x5xf32>
  return
}

// A division in an inner loop would keep a back end from vectorising it.
// CHECK-LABEL: func @inner_loop
// CHECK: linalg.broadcast
func.func @inner_loop(%k: !keys {llvm.noalias}, %y: memref<2x4x10xf32>) {
  %b = memref.alloc() : memref<2x4x5x2xf32>
  linalg.broadcast ins(%k : !keys) outs(%b : memref<2x4x5x2xf32>) dimensions = [3]
  %v = memref.collapse_shape %b [[0], [1], [2, 3]] : memref<2x4x5x2xf32> into memref<2x4x10xf32>
  linalg.add ins(%v, %y : memref<2x4x10xf32>, memref<2x4x10xf32>) outs(%y : memref<2x4x10xf32>)
  memref.dealloc %b : memref<2x4x5x2xf32>
  return
}

// Rows of 3 cut across rows of 2.
// CHECK-LABEL: func @uneven
// CHECK: linalg.broadcast
func.func @uneven(%k: !keys {llvm.noalias}, %y: !uneven) {
  %b = memref.alloc() : !heads
  %e = memref.expand_shape %b [[0, 1], [2], [3]] output_shape [2, 3, 4, 5] : !heads into memref<2x3x4x5xf32>
  linalg.broadcast ins(%k : !keys) outs(%e : memref<2x3x4x5xf32>) dimensions = [1]
  %v = memref.expand_shape %b [[0, 1], [2], [3]] output_shape [3, 2, 4, 5] : !heads into !uneven
  linalg.add ins(%v, %y : !uneven, !uneven) outs(%y : !uneven)
  memref.dealloc %b : !heads
  return
}
