// A program that has buffers already keeps its meaning.
// RUN: opt-tool --bufferize %s | FileCheck %s --implicit-check-not=bufferization.

// CHECK-LABEL: func @not_writable
// CHECK: memref.copy %arg0, %[[NEW:.*]] :
// CHECK-NEXT: memref.store %{{.*}}, %[[NEW]]
func.func @not_writable(%m: memref<4xf32>, %v: f32, %i: index) -> tensor<4xf32> {
  %t = bufferization.to_tensor %m restrict : memref<4xf32> to tensor<4xf32>
  %u = tensor.insert %v into %t[%i] : tensor<4xf32>
  return %u : tensor<4xf32>
}

// CHECK-LABEL: func @written_back
// CHECK-NEXT: memref.store %{{.*}}, %arg0
// CHECK-NEXT: return
func.func @written_back(%m: memref<4xf32>, %v: f32, %i: index) {
  %t = bufferization.to_tensor %m restrict writable : memref<4xf32> to tensor<4xf32>
  %u = tensor.insert %v into %t[%i] : tensor<4xf32>
  bufferization.materialize_in_destination %u in writable %m : (tensor<4xf32>, memref<4xf32>) -> ()
  return
}

// CHECK-LABEL: func @buffer_is_written
// CHECK: memref.copy %[[OLD:.*]], %[[NEW:.*]] :
// CHECK-NEXT: memref.store %{{.*}}, %[[NEW]]
// CHECK-NEXT: memref.load %[[OLD]]
func.func @buffer_is_written(%v: f32, %w: f32, %i: index) -> f32 {
  %t = tensor.splat %v : tensor<4xf32>
  %m = bufferization.to_buffer %t : tensor<4xf32> to memref<4xf32>
  memref.store %w, %m[%i] : memref<4xf32>
  %r = tensor.extract %t[%i] : tensor<4xf32>
  return %r : f32
}
