// RUN: opt-tool --optimize-memory --plan-memory %s | FileCheck %s

// Nothing uses these buffers, but without a token of its own each command is also the host's wait for the copy.
// CHECK: %[[FIRST:.*]] = gpu.memcpy async
// CHECK: gpu.alloc [%[[FIRST]]]
// CHECK: %[[SECOND:.*]] = gpu.memcpy async
// CHECK: gpu.dealloc [%[[SECOND]]]
func.func @main(%x: memref<4xi32>, %y: memref<4xi32>) {
  %first = gpu.memcpy async %y, %x : memref<4xi32>, memref<4xi32>
  %a = gpu.alloc [%first] () : memref<4xi32>
  gpu.dealloc %a : memref<4xi32>
  %b = gpu.alloc () : memref<4xi32>
  %second = gpu.memcpy async %x, %y : memref<4xi32>, memref<4xi32>
  gpu.dealloc [%second] %b : memref<4xi32>
  return
}
