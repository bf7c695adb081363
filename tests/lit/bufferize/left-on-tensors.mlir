// An op that can't be bufferized stays between `to_tensor` and `to_buffer`, and a warning names it.
// RUN: opt-tool --bufferize --allow-unregistered-dialect --verify-diagnostics %s | FileCheck %s

// What it reads has memory of its own, since its result may lie there too, and so the buffers can be freed.
// CHECK-LABEL: func @unknown
// CHECK: %[[A:.*]] = memref.alloc
// CHECK: memref.copy %[[A]], %[[B:.*]] :
// CHECK-NEXT: %[[T:.*]] = bufferization.to_tensor %[[B]]
// CHECK-NEXT: %[[C:.*]] = bufferization.alloc_tensor() copy(%[[T]])
// CHECK-NEXT: memref.dealloc %[[B]]
// CHECK-NEXT: %[[U:.*]] = "other.op"(%[[C]])
// CHECK-NEXT: memref.store %{{.*}}, %[[A]]
// CHECK: bufferization.to_buffer %[[U]] read_only
func.func @unknown(%v: f32, %i: index) -> (tensor<4xf32>, tensor<4xf32>) {
  %a = tensor.splat %v : tensor<4xf32>
  // expected-warning @+1 {{'other.op' stays on tensors: nothing says how it looks on buffers}}
  %u = "other.op"(%a) : (tensor<4xf32>) -> tensor<4xf32>
  %b = tensor.insert %v into %a[%i] : tensor<4xf32>
  return %u, %b : tensor<4xf32>, tensor<4xf32>
}

// An input that no caller in the module has to free is read where it is, and never written afterwards.
// CHECK-LABEL: func @input
// CHECK-NEXT: %[[T:.*]] = bufferization.to_tensor %arg0
// CHECK-NEXT: "other.op"(%[[T]])
// CHECK: memref.copy %arg0, %[[B:.*]] :
// CHECK-NEXT: memref.store %{{.*}}, %[[B]]
func.func @input(%a: tensor<4xf32> {tenure.donated}, %v: f32, %i: index) -> (tensor<4xf32>, tensor<4xf32>) {
  // expected-warning @+1 {{'other.op' stays on tensors}}
  %u = "other.op"(%a) : (tensor<4xf32>) -> tensor<4xf32>
  %b = tensor.insert %v into %a[%i] : tensor<4xf32>
  return %u, %b : tensor<4xf32>, tensor<4xf32>
}

// CHECK-LABEL: func @encoded
// CHECK-SAME: tensor<4xf32, "packed">
func.func @encoded(%x: tensor<4xf32, "packed">, %i: index) -> f32 {
  // expected-warning @+1 {{'tensor.extract' stays on tensors: no buffer can hold a 'tensor<4xf32, "packed">'}}
  %r = tensor.extract %x[%i] : tensor<4xf32, "packed">
  return %r : f32
}
