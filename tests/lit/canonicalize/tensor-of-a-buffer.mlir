// A tensor that is a buffer's memory can't stand for one that was computed from it.
// RUN: opt-tool %s --canonicalize | FileCheck %s

// CHECK-LABEL: func @overwritten
// CHECK: %[[SUM:.*]] = arith.addi
// CHECK: return %[[SUM]]
func.func @overwritten(%m: memref<4xi32>, %x: i32, %i: index) -> tensor<4xi32> {
  %zeros = arith.constant dense<0> : tensor<4xi32>
  %view = bufferization.to_tensor %m restrict writable : memref<4xi32> to tensor<4xi32>
  %snapshot = arith.addi %view, %zeros : tensor<4xi32>
  memref.store %x, %m[%i] : memref<4xi32>
  return %snapshot : tensor<4xi32>
}

// CHECK-LABEL: func @no_buffers
// CHECK-NEXT: return %arg0
func.func @no_buffers(%t: tensor<4xi32>) -> tensor<4xi32> {
  %zeros = arith.constant dense<0> : tensor<4xi32>
  %same = arith.addi %t, %zeros : tensor<4xi32>
  return %same : tensor<4xi32>
}
