// `to_buffer read_only` gives the tensor's own memory, and a later `tensor.insert` may be done there in place.
// A copy that was taken before it must keep the old element.
// RUN: opt-tool --optimize-memory %s | mlir-opt --one-shot-bufferize -o %t.mlir
// RUN: judge.py --before 'mlir-opt --one-shot-bufferize' --with "sh -c 'cat %t.mlir'" %s
func.func @main(%x: memref<8xf32>) -> (f32, f32) {
  %c2 = arith.constant 2 : index
  %nine = arith.constant 9.0 : f32
  %v = memref.load %x[%c2] : memref<8xf32>
  %e = tensor.empty() : tensor<8xf32>
  %t = linalg.fill ins(%v : f32) outs(%e : tensor<8xf32>) -> tensor<8xf32>
  %m = bufferization.to_buffer %t read_only : tensor<8xf32> to memref<8xf32>
  %saved = memref.alloc() : memref<8xf32>
  memref.copy %m, %saved : memref<8xf32> to memref<8xf32>
  %u = tensor.insert %nine into %t[%c2] : tensor<8xf32>
  %c3 = arith.constant 3 : index
  %new = tensor.extract %u[%c3] : tensor<8xf32>
  %old = memref.load %saved[%c2] : memref<8xf32>
  memref.dealloc %saved : memref<8xf32>
  return %new, %old : f32, f32
}
