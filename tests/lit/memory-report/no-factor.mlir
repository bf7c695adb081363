// A peak that leaves something out says so, and has a factor only against one that leaves out the same.
// RUN: opt-tool %s --optimize-memory=bufferize=false --memory-report=- -o %t 2>&1 | FileCheck %s

// CHECK-DAG: @tensors: peak unknown (on tensors) before, unknown (on tensors) after{{$}}
func.func @tensors(%x: tensor<16xf32>) -> tensor<16xf32> {
  %empty = tensor.empty() : tensor<16xf32>
  %y = linalg.exp ins(%x : tensor<16xf32>) outs(%empty : tensor<16xf32>) -> tensor<16xf32>
  return %y : tensor<16xf32>
}

// CHECK-DAG: @external: peak at least 32 bytes before, at least 32 bytes after, the same
func.func private @use(memref<8xf32>)
func.func @external() {
  %a = memref.alloc() : memref<8xf32>
  call @use(%a) : (memref<8xf32>) -> ()
  memref.dealloc %a : memref<8xf32>
  return
}
