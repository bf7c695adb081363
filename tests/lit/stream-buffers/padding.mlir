// RUN: opt-tool --optimize-memory=budget=384 %s -o /dev/null
// RUN: opt-tool --stream-buffers --optimize-memory=budget=384 %s -o /dev/null

// Two whole buffers take 384 bytes with their padding. Seven windows at once would take 560, nearly all of it padding.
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
