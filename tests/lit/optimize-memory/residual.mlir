// A residual connection is summed into the buffer that it skips with, so that the other one can shrink.
// RUN: opt-tool --optimize-memory %s -o %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t --entry dying
// RUN: opt-run --compare %s %t --entry read_again

!rows = memref<256x16xf32>
!m = memref<16x16xf32>
#by_columns = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]

// Each sum over all rows is needed for every row, so both %skip and the sum have to be whole.
// CHECK-LABEL: func @dying
// CHECK:       memref.alloc() : memref<256x16xf32>
// CHECK-NOT:   memref.alloc() : memref<256x16xf32>
// CHECK:       return
func.func @dying(%x: !rows {llvm.noalias}, %w: !m {llvm.noalias}, %y: !rows {llvm.noalias}) {
  %zero = arith.constant 0.0 : f32
  %skip = memref.alloc() : !rows
  linalg.fill ins(%zero : f32) outs(%skip : !rows)
  linalg.matmul ins(%x, %w : !rows, !m) outs(%skip : !rows)
  linalg.matmul indexing_maps = #by_columns ins(%skip, %skip : !rows, !rows) outs(%w : !m)
  %sum = memref.alloc() : !rows
  linalg.fill ins(%zero : f32) outs(%sum : !rows)
  linalg.matmul ins(%skip, %w : !rows, !m) outs(%sum : !rows)
  linalg.add ins(%skip, %sum : !rows, !rows) outs(%sum : !rows)
  memref.dealloc %skip : !rows
  linalg.matmul indexing_maps = #by_columns ins(%sum, %sum : !rows, !rows) outs(%w : !m)
  linalg.matmul ins(%sum, %w : !rows, !m) outs(%y : !rows)
  memref.dealloc %sum : !rows
  return
}

// CHECK-LABEL:   func @read_again
// CHECK-COUNT-2: memref.alloc() : memref<256x16xf32>
func.func @read_again(%x: !rows {llvm.noalias}, %w: !m {llvm.noalias}, %y: !rows {llvm.noalias}) {
  %zero = arith.constant 0.0 : f32
  %skip = memref.alloc() : !rows
  linalg.fill ins(%zero : f32) outs(%skip : !rows)
  linalg.matmul ins(%x, %w : !rows, !m) outs(%skip : !rows)
  linalg.matmul indexing_maps = #by_columns ins(%skip, %skip : !rows, !rows) outs(%w : !m)
  %sum = memref.alloc() : !rows
  linalg.fill ins(%zero : f32) outs(%sum : !rows)
  linalg.matmul ins(%skip, %w : !rows, !m) outs(%sum : !rows)
  linalg.add ins(%skip, %sum : !rows, !rows) outs(%sum : !rows)
  linalg.matmul indexing_maps = #by_columns ins(%sum, %sum : !rows, !rows) outs(%w : !m)
  linalg.matmul ins(%sum, %w : !rows, !m) outs(%y : !rows)
  linalg.matmul ins(%skip, %w : !rows, !m) outs(%y : !rows)
  memref.dealloc %skip : !rows
  memref.dealloc %sum : !rows
  return
}
