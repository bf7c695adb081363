// A tensor from `bufferization.to_tensor` stays in its buffer once bufferized. The new contents must not be computed
// in that buffer while the tensor is still to be read.
// RUN: opt-tool --optimize-memory %s | mlir-opt --one-shot-bufferize -o %t.mlir
// RUN: judge.py --before 'mlir-opt --one-shot-bufferize' --with "sh -c 'cat %t.mlir'" %s
func.func @main(%state: memref<16xf32>, %x: memref<16xf32> {llvm.noalias}) -> f32 {
  %c3 = arith.constant 3 : index
  %old = bufferization.to_tensor %state restrict : memref<16xf32> to tensor<16xf32>
  %next = memref.alloc() : memref<16xf32>
  linalg.mul ins(%x, %x : memref<16xf32>, memref<16xf32>) outs(%next : memref<16xf32>)
  %v = tensor.extract %old[%c3] : tensor<16xf32>
  memref.copy %next, %state : memref<16xf32> to memref<16xf32>
  memref.dealloc %next : memref<16xf32>
  return %v : f32
}
