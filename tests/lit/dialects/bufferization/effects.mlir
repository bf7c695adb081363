// RUN: opt-tool %s --print-memory-effects -o %t 2>&1 | FileCheck %s

// CHECK-LABEL: effects of @border
func.func @border(%arg0: memref<7xi32>) {
  // CHECK-NEXT: bufferization.to_tensor (line [[@LINE+1]]): read anything (part){{$}}
  %0 = bufferization.to_tensor %arg0 : memref<7xi32> to tensor<7xi32>
  // CHECK-NEXT: bufferization.to_buffer (line [[@LINE+1]]): may read anything (part), may write anything (part){{$}}
  %1 = bufferization.to_buffer %0 : tensor<7xi32> to memref<7xi32>
  %2 = bufferization.materialize_in_destination %0 in %0 : (tensor<7xi32>, tensor<7xi32>) -> tensor<7xi32>
  // CHECK-NEXT: bufferization.materialize_in_destination (line [[@LINE+1]]): may read anything (part), write %arg0 (whole){{$}}
  bufferization.materialize_in_destination %2 in writable %arg0 : (tensor<7xi32>, memref<7xi32>) -> ()
  // CHECK-NEXT: bufferization.dealloc_tensor (line [[@LINE+1]]): may free anything{{$}}
  bufferization.dealloc_tensor %2 : tensor<7xi32>
  return
}

// CHECK-LABEL: effects of @ownership
func.func @ownership(%arg0: memref<7xi32>, %c: i1) {
  // CHECK-NEXT: bufferization.clone (line [[@LINE+1]]): read %arg0 (whole), allocate %0, write %0 (whole){{$}}
  %0 = bufferization.clone %arg0 : memref<7xi32> to memref<7xi32>
  // CHECK-NEXT: bufferization.dealloc (line [[@LINE+1]]): may free %0{{$}}
  %1 = bufferization.dealloc (%0 : memref<7xi32>) if (%c) retain (%arg0 : memref<7xi32>)
  return
}
// CHECK-NOT: (line
