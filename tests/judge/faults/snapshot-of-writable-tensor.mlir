// `to_tensor writable` lets the tensor's users write the buffer in place, at any time after the op.
// A copy that is taken before such a user runs must keep the old contents.
// RUN: opt-tool --optimize-memory %s | mlir-opt --one-shot-bufferize -o %t.mlir
// RUN: judge.py --before 'mlir-opt --one-shot-bufferize' --with "sh -c 'cat %t.mlir'" %s
func.func @main(%x: memref<16xf32>) -> (f32, f32) {
  %c5 = arith.constant 5 : index
  %t = bufferization.to_tensor %x restrict writable : memref<16xf32> to tensor<16xf32>
  %saved = memref.alloc() : memref<16xf32>
  memref.copy %x, %saved : memref<16xf32> to memref<16xf32>
  %u = linalg.add ins(%t, %t : tensor<16xf32>, tensor<16xf32>) outs(%t : tensor<16xf32>) -> tensor<16xf32>
  %new = tensor.extract %u[%c5] : tensor<16xf32>
  %old = memref.load %saved[%c5] : memref<16xf32>
  memref.dealloc %saved : memref<16xf32>
  return %new, %old : f32, f32
}
