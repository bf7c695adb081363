// Bufferization makes the users of a tensor read the buffer that it was made from, so that is freed after them.
// RUN: opt-tool %s --optimize-allocation-liveness | FileCheck %s

// CHECK: tensor.extract_slice
// CHECK-NEXT: tensor.extract
// CHECK-NEXT: memref.dealloc
// CHECK-NEXT: arith.negf

func.func @f(%x: memref<8xf32>, %i: index) -> f32 {
  %a = memref.alloc() : memref<8xf32>
  memref.copy %x, %a : memref<8xf32> to memref<8xf32>
  %whole = bufferization.to_tensor %a restrict : memref<8xf32> to tensor<8xf32>
  %half = tensor.extract_slice %whole[4] [4] [1] : tensor<8xf32> to tensor<4xf32>
  %element = tensor.extract %half[%i] : tensor<4xf32>
  %result = arith.negf %element : f32
  memref.dealloc %a : memref<8xf32>
  return %result : f32
}
