// RUN: opt-tool --plan-memory %s | FileCheck %s

// Buffers share an arena however many of their sizes are dynamic.
// CHECK: tenure.arenas = [{alignment = 16 : i64, size = 64 : i64, storage = "alloc"}, {alignment = 16 : i64, storage = "alloc"}]
func.func @main(%n: index, %v: f32) {
  %c4 = arith.constant 4 : index
  %static = memref.alloc() : memref<8xf32>
  linalg.fill ins(%v : f32) outs(%static : memref<8xf32>)
  %bounded = memref.alloc(%c4, %c4) : memref<?x?xf32>
  linalg.fill ins(%v : f32) outs(%bounded : memref<?x?xf32>)
  %row = memref.alloc(%n) : memref<?xf32>
  linalg.fill ins(%v : f32) outs(%row : memref<?xf32>)
  %square = memref.alloc(%n, %n) : memref<?x?xf32>
  linalg.fill ins(%v : f32) outs(%square : memref<?x?xf32>)
  return
}
