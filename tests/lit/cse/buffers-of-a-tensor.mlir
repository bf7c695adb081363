// Two buffers of one tensor are the same only if neither may be written.
// RUN: opt-tool %s --cse --forward-stores | FileCheck %s

// CHECK-LABEL: func @written
// CHECK-COUNT-2: bufferization.to_buffer
// CHECK: %[[OLD:.*]] = memref.load
// CHECK: return %[[OLD]]
func.func @written(%t: tensor<4xf32>, %i: index, %new: f32) -> f32 {
  %a = bufferization.to_buffer %t : tensor<4xf32> to memref<4xf32>
  %b = bufferization.to_buffer %t : tensor<4xf32> to memref<4xf32>
  memref.store %new, %a[%i] : memref<4xf32>
  %old = memref.load %b[%i] : memref<4xf32>
  return %old : f32
}

// CHECK-LABEL: func @read_only
// CHECK: return %[[BUFFER:.*]], %[[BUFFER]] :
func.func @read_only(%t: tensor<4xf32>) -> (memref<4xf32>, memref<4xf32>) {
  %a = bufferization.to_buffer %t read_only : tensor<4xf32> to memref<4xf32>
  %b = bufferization.to_buffer %t read_only : tensor<4xf32> to memref<4xf32>
  return %a, %b : memref<4xf32>, memref<4xf32>
}
