// A copy stays if its source may change at a time that no op names: in another iteration once a barrier is passed,
// or in the users of a writable tensor.
// RUN: opt-tool --eliminate-copies %s -o %t && FileCheck %s < %t

// CHECK-LABEL: func.func @barrier(
// CHECK: scf.forall
// CHECK: memref.copy
// CHECK-NEXT: gpu.barrier
func.func @barrier(%x: memref<4x16xf32>, %y: memref<4x16xf32>) {
  %h = memref.alloc() : memref<4x16xf32>
  memref.copy %x, %h : memref<4x16xf32> to memref<4x16xf32>
  scf.forall (%i) in (4) {
    %j = affine.apply affine_map<(i) -> (3 - i)>(%i)
    %other = memref.subview %h[%j, 0] [1, 16] [1, 1] : memref<4x16xf32> to memref<16xf32, strided<[1], offset: ?>>
    %own = memref.subview %h[%i, 0] [1, 16] [1, 1] : memref<4x16xf32> to memref<16xf32, strided<[1], offset: ?>>
    %out = memref.subview %y[%i, 0] [1, 16] [1, 1] : memref<4x16xf32> to memref<16xf32, strided<[1], offset: ?>>
    %t = memref.alloc() : memref<16xf32>
    memref.copy %other, %t : memref<16xf32, strided<[1], offset: ?>> to memref<16xf32>
    "gpu.barrier"() : () -> ()
    linalg.add ins(%t, %own : memref<16xf32>, memref<16xf32, strided<[1], offset: ?>>) outs(%out : memref<16xf32, strided<[1], offset: ?>>)
    memref.dealloc %t : memref<16xf32>
    linalg.negf ins(%own : memref<16xf32, strided<[1], offset: ?>>) outs(%own : memref<16xf32, strided<[1], offset: ?>>)
  }
  memref.copy %h, %x : memref<4x16xf32> to memref<4x16xf32>
  memref.dealloc %h : memref<4x16xf32>
  return
}

// CHECK-LABEL: func.func @writable(
// CHECK: memref.copy
// CHECK-NEXT: bufferization.to_tensor
func.func @writable(%x: memref<16xf32>, %v: f32) -> (f32, f32) {
  %c0 = arith.constant 0 : index
  %b = memref.alloc() : memref<16xf32>
  memref.copy %x, %b : memref<16xf32> to memref<16xf32>
  %t = bufferization.to_tensor %x restrict writable : memref<16xf32> to tensor<16xf32>
  %u = linalg.fill ins(%v : f32) outs(%t : tensor<16xf32>) -> tensor<16xf32>
  %new = tensor.extract %u[%c0] : tensor<16xf32>
  %old = memref.load %b[%c0] : memref<16xf32>
  memref.dealloc %b : memref<16xf32>
  return %new, %old : f32, f32
}
