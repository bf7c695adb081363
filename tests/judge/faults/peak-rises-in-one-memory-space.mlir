// Weights are brought into memory space 1 one at a time, which needs 4 KiB, and that still fits after --optimize-memory.
// Streaming must not hold all four there at once, even where that lowers the sum over all spaces.
// RUN: opt-tool --plan-memory=capacity=1MiB,1:4KiB %s -o /dev/null
// RUN: opt-tool --optimize-memory --plan-memory=capacity=1MiB,1:4KiB %s -o /dev/null
!rows = memref<256x32xf32>
!weights = memref<32x32xf32>
!fast = memref<32x32xf32, 1>
func.func @main(%b0: !rows, %w1: !weights, %w2: !weights, %w3: !weights, %w4: !weights, %b4: !rows {llvm.noalias}) {
  %z = arith.constant 0.0 : f32
  %f1 = memref.alloc() : !fast
  memref.copy %w1, %f1 : !weights to !fast
  %b1 = memref.alloc() : !rows
  linalg.fill ins(%z : f32) outs(%b1 : !rows)
  linalg.matmul ins(%b0, %f1 : !rows, !fast) outs(%b1 : !rows)
  memref.dealloc %f1 : !fast
  %f2 = memref.alloc() : !fast
  memref.copy %w2, %f2 : !weights to !fast
  %b2 = memref.alloc() : !rows
  linalg.fill ins(%z : f32) outs(%b2 : !rows)
  linalg.matmul ins(%b1, %f2 : !rows, !fast) outs(%b2 : !rows)
  memref.dealloc %f2 : !fast
  memref.dealloc %b1 : !rows
  %f3 = memref.alloc() : !fast
  memref.copy %w3, %f3 : !weights to !fast
  %b3 = memref.alloc() : !rows
  linalg.fill ins(%z : f32) outs(%b3 : !rows)
  linalg.matmul ins(%b2, %f3 : !rows, !fast) outs(%b3 : !rows)
  memref.dealloc %f3 : !fast
  memref.dealloc %b2 : !rows
  %f4 = memref.alloc() : !fast
  memref.copy %w4, %f4 : !weights to !fast
  linalg.fill ins(%z : f32) outs(%b4 : !rows)
  linalg.matmul ins(%b3, %f4 : !rows, !fast) outs(%b4 : !rows)
  memref.dealloc %f4 : !fast
  memref.dealloc %b3 : !rows
  return
}
