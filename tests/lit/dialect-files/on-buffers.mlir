// RUN: opt-tool --load-dialect=%S/on-buffers.dialect --bufferize --insert-deallocations %s | FileCheck %s

// CHECK-LABEL: func @another_op
// CHECK: %[[SIZE:.*]] = memref.dim %arg0
// CHECK-NEXT: %[[NEW:.*]] = memref.alloc(%[[SIZE]])
// CHECK-NEXT: dsp.scale_into %arg0 by 2.000000e+00 -> %[[NEW]] {tag}
// CHECK-NEXT: return %[[NEW]]
func.func @another_op(%x: tensor<?xf32>) -> tensor<?xf32> {
  %y = dsp.scale %x by 2.0 {tag} : tensor<?xf32>
  return %y : tensor<?xf32>
}

// Only an operand with `any_layout` gets a strided view.
// CHECK-LABEL: func @same_op
// CHECK: %[[VIEW:.*]] = memref.subview %arg0
// CHECK: linalg.copy ins(%[[VIEW]] : {{.*}}) outs(%[[DENSE:.*]] :
// CHECK-NEXT: dsp.scale_into %[[DENSE]] by 2.000000e+00 -> %[[NEW:.*]] : memref<4xf32> ->
// CHECK-NEXT: memref.dealloc %[[DENSE]]
// CHECK-NEXT: "dsp.accumulate"(%[[VIEW]], %[[NEW]]) : {{.*}} -> ()
// CHECK-NEXT: return %[[NEW]]
func.func @same_op(%x: tensor<8xf32>) -> tensor<4xf32> {
  %even = tensor.extract_slice %x[0] [4] [2] : tensor<8xf32> to tensor<4xf32>
  %y = dsp.scale %even by 2.0 : tensor<4xf32>
  %z = "dsp.accumulate"(%even, %y) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %z : tensor<4xf32>
}

// Nothing says what frees %b.
// CHECK-LABEL: func @own_free
// CHECK: %[[A:.*]] = "dsp.alloc"
// CHECK: dsp.scale_into
// CHECK-NEXT: "dsp.free"(%[[A]])
// CHECK-NEXT: return
func.func @own_free() {
  %a = "dsp.alloc"() : () -> memref<4xf32>
  %b = "dsp.borrow"() : () -> memref<4xf32>
  dsp.scale_into %a by 2.0 -> %b : memref<4xf32> -> memref<4xf32>
  return
}
