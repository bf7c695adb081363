// The peak does not rise from 384 bytes, with the alignment of 64 that bufferization gives every buffer. Streaming
// would keep all seven windows at once, which only looks smaller without their padding.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 384 %s
func.func @main(%b0: memref<8x4xf32> {llvm.noalias}, %w: memref<4x4xf32> {llvm.noalias}, %b8: memref<8x4xf32> {llvm.noalias}) {
  %z = arith.constant 0.0 : f32
  %b1 = memref.alloc() {alignment = 64 : i64} : memref<8x4xf32>
  linalg.fill ins(%z : f32) outs(%b1 : memref<8x4xf32>)
  linalg.matmul ins(%b0, %w : memref<8x4xf32>, memref<4x4xf32>) outs(%b1 : memref<8x4xf32>)
  %b2 = memref.alloc() {alignment = 64 : i64} : memref<8x4xf32>
  linalg.fill ins(%z : f32) outs(%b2 : memref<8x4xf32>)
  linalg.matmul ins(%b1, %w : memref<8x4xf32>, memref<4x4xf32>) outs(%b2 : memref<8x4xf32>)
  memref.dealloc %b1 : memref<8x4xf32>
  %b3 = memref.alloc() {alignment = 64 : i64} : memref<8x4xf32>
  linalg.fill ins(%z : f32) outs(%b3 : memref<8x4xf32>)
  linalg.matmul ins(%b2, %w : memref<8x4xf32>, memref<4x4xf32>) outs(%b3 : memref<8x4xf32>)
  memref.dealloc %b2 : memref<8x4xf32>
  %b4 = memref.alloc() {alignment = 64 : i64} : memref<8x4xf32>
  linalg.fill ins(%z : f32) outs(%b4 : memref<8x4xf32>)
  linalg.matmul ins(%b3, %w : memref<8x4xf32>, memref<4x4xf32>) outs(%b4 : memref<8x4xf32>)
  memref.dealloc %b3 : memref<8x4xf32>
  %b5 = memref.alloc() {alignment = 64 : i64} : memref<8x4xf32>
  linalg.fill ins(%z : f32) outs(%b5 : memref<8x4xf32>)
  linalg.matmul ins(%b4, %w : memref<8x4xf32>, memref<4x4xf32>) outs(%b5 : memref<8x4xf32>)
  memref.dealloc %b4 : memref<8x4xf32>
  %b6 = memref.alloc() {alignment = 64 : i64} : memref<8x4xf32>
  linalg.fill ins(%z : f32) outs(%b6 : memref<8x4xf32>)
  linalg.matmul ins(%b5, %w : memref<8x4xf32>, memref<4x4xf32>) outs(%b6 : memref<8x4xf32>)
  memref.dealloc %b5 : memref<8x4xf32>
  %b7 = memref.alloc() {alignment = 64 : i64} : memref<8x4xf32>
  linalg.fill ins(%z : f32) outs(%b7 : memref<8x4xf32>)
  linalg.matmul ins(%b6, %w : memref<8x4xf32>, memref<4x4xf32>) outs(%b7 : memref<8x4xf32>)
  memref.dealloc %b6 : memref<8x4xf32>
  linalg.fill ins(%z : f32) outs(%b8 : memref<8x4xf32>)
  linalg.matmul ins(%b7, %w : memref<8x4xf32>, memref<4x4xf32>) outs(%b8 : memref<8x4xf32>)
  memref.dealloc %b7 : memref<8x4xf32>
  return
}
