// RUN: opt-tool %s | opt-tool | FileCheck %s
// RUN: opt-tool %s --mlir-print-op-generic | opt-tool | FileCheck %s

// CHECK-LABEL: func.func @tensors(
// CHECK-NEXT: %0 = bufferization.alloc_tensor(%arg0) {memory_space = 2 : i64} : tensor<?x3xf32>
// CHECK-NEXT: %1 = bufferization.alloc_tensor() copy(%0) size_hint=%arg0 : tensor<?x3xf32>
// CHECK-NEXT: bufferization.dealloc_tensor %1 : tensor<?x3xf32>
func.func @tensors(%n: index) {
  %0 = bufferization.alloc_tensor(%n) {memory_space = 2 : i64} : tensor<?x3xf32>
  %1 = bufferization.alloc_tensor() copy(%0) size_hint=%n : tensor<?x3xf32>
  bufferization.dealloc_tensor %1 : tensor<?x3xf32>
  return
}

// CHECK-LABEL: func.func @border(
// CHECK-NEXT: %0 = bufferization.to_tensor %arg0 restrict writable : memref<7xi32> to tensor<7xi32>
// CHECK-NEXT: %1 = bufferization.to_buffer %0 read_only : tensor<7xi32> to memref<7xi32, strided<[?], offset: ?>>
// CHECK-NEXT: %2 = bufferization.materialize_in_destination %0 in %arg1 : (tensor<7xi32>, tensor<?xi32>) -> tensor<?xi32>
// CHECK-NEXT: bufferization.materialize_in_destination %2 in restrict writable %arg0 : (tensor<?xi32>, memref<7xi32>) -> ()
func.func @border(%m: memref<7xi32>, %d: tensor<?xi32>) {
  %0 = bufferization.to_tensor %m restrict writable : memref<7xi32> to tensor<7xi32>
  %1 = bufferization.to_buffer %0 read_only : tensor<7xi32> to memref<7xi32, strided<[?], offset: ?>>
  %2 = bufferization.materialize_in_destination %0 in %d : (tensor<7xi32>, tensor<?xi32>) -> tensor<?xi32>
  bufferization.materialize_in_destination %2 in restrict writable %m : (tensor<?xi32>, memref<7xi32>) -> ()
  return
}

// CHECK-LABEL: func.func @ownership(
// CHECK-NEXT: %0 = bufferization.clone %arg0 : memref<7xi32> to memref<7xi32>
// CHECK-NEXT: %1:2 = bufferization.dealloc (%0 : memref<7xi32>) if (%arg2) retain (%arg0, %arg1 : memref<7xi32>, memref<*xf32>)
// CHECK-NEXT: bufferization.dealloc (%arg0, %arg1 : memref<7xi32>, memref<*xf32>) if (%1#0, %1#1)
// CHECK-NEXT: %2 = bufferization.dealloc retain (%arg0 : memref<7xi32>)
// CHECK-NEXT: bufferization.dealloc
func.func @ownership(%m: memref<7xi32>, %u: memref<*xf32>, %c: i1) {
  %0 = bufferization.clone %m : memref<7xi32> to memref<7xi32>
  %1:2 = bufferization.dealloc (%0 : memref<7xi32>) if (%c) retain (%m, %u : memref<7xi32>, memref<*xf32>)
  bufferization.dealloc (%m, %u : memref<7xi32>, memref<*xf32>) if (%1#0, %1#1)
  %2 = bufferization.dealloc retain (%m : memref<7xi32>)
  bufferization.dealloc
  return
}
