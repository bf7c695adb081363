// A transposition becomes a view, unless that slows its readers for nothing. A broadcast becomes a map.
// RUN: opt-tool --eliminate-copies %s | FileCheck %s

!matrix = memref<16x16xf32>
!large = memref<4096xf32>

// CHECK-LABEL: func @weights
// CHECK-NEXT:  %[[VIEW:.*]] = memref.transpose %arg1 (d0, d1) -> (d1, d0)
// CHECK-NEXT:  linalg.matmul ins(%arg0, %[[VIEW]]
// CHECK-NEXT:  return
func.func @weights(%x: !matrix, %w: !matrix, %y: !matrix {llvm.noalias}) {
  %t = memref.alloc() : !matrix
  linalg.transpose ins(%w : !matrix) outs(%t : !matrix) permutation = [1, 0]
  linalg.matmul ins(%x, %t : !matrix, !matrix) outs(%y : !matrix)
  memref.dealloc %t : !matrix
  return
}

// CHECK-LABEL: func @three_dimensions
// CHECK-NEXT:  memref.transpose %arg0 (d0, d1, d2) -> (d2, d0, d1)
func.func @three_dimensions(%x: memref<2x3x4xf32>, %i: index) -> f32 {
  %t = memref.alloc() : memref<4x2x3xf32>
  linalg.transpose ins(%x : memref<2x3x4xf32>) outs(%t : memref<4x2x3xf32>) permutation = [2, 0, 1]
  %v = memref.load %t[%i, %i, %i] : memref<4x2x3xf32>
  memref.dealloc %t : memref<4x2x3xf32>
  return %v : f32
}

// CHECK-LABEL: func @slower_but_at_the_peak
// CHECK-NEXT:  memref.transpose
func.func @slower_but_at_the_peak(%x: !matrix, %w: !matrix, %y: !matrix {llvm.noalias}) {
  %t = memref.alloc() : !matrix
  linalg.transpose ins(%x : !matrix) outs(%t : !matrix) permutation = [1, 0]
  linalg.matmul ins(%t, %w : !matrix, !matrix) outs(%y : !matrix)
  memref.dealloc %t : !matrix
  return
}

// CHECK-LABEL: func @slower_for_nothing
// CHECK:       linalg.transpose
func.func @slower_for_nothing(%x: !matrix, %w: !matrix, %y: !matrix {llvm.noalias}) -> !large {
  %t = memref.alloc() : !matrix
  linalg.transpose ins(%x : !matrix) outs(%t : !matrix) permutation = [1, 0]
  linalg.matmul ins(%t, %w : !matrix, !matrix) outs(%y : !matrix)
  memref.dealloc %t : !matrix
  %large = memref.alloc() : !large
  return %large : !large
}

// CHECK-LABEL: func @broadcast
// CHECK-NEXT:  linalg.generic {{.*}} ins(%arg0, %arg1 : memref<16x16xf32>, memref<16xf32>)
// CHECK:       arith.addf
// CHECK-NOT:   memref.dealloc
func.func @broadcast(%x: !matrix, %bias: memref<16xf32>, %y: !matrix {llvm.noalias}) {
  %t = memref.alloc() : !matrix
  linalg.broadcast ins(%bias : memref<16xf32>) outs(%t : !matrix) dimensions = [0]
  linalg.add ins(%x, %t : !matrix, !matrix) outs(%y : !matrix)
  memref.dealloc %t : !matrix
  return
}

// CHECK-LABEL: func @broadcast_is_the_accumulator
// CHECK:       linalg.broadcast
func.func @broadcast_is_the_accumulator(%x: !matrix, %bias: memref<16xf32>, %y: !matrix) {
  %t = memref.alloc() : !matrix
  linalg.broadcast ins(%bias : memref<16xf32>) outs(%t : !matrix) dimensions = [0]
  linalg.matmul ins(%x, %x : !matrix, !matrix) outs(%t : !matrix)
  linalg.exp ins(%t : !matrix) outs(%y : !matrix)
  memref.dealloc %t : !matrix
  return
}

// CHECK-LABEL: func @broadcast_alone_sizes_a_loop
// CHECK:       linalg.broadcast
func.func @broadcast_alone_sizes_a_loop(%bias: memref<16xf32>, %y: memref<16xf32> {llvm.noalias}) {
  %t = memref.alloc() : !matrix
  linalg.broadcast ins(%bias : memref<16xf32>) outs(%t : !matrix) dimensions = [0]
  linalg.reduce { arith.addf } ins(%t : !matrix) outs(%y : memref<16xf32>) dimensions = [0]
  memref.dealloc %t : !matrix
  return
}
