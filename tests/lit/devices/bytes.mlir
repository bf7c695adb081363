// Device buffers of different types take turns in bytes from the device.
// RUN: opt-tool %s --share-buffers | FileCheck %s

// CHECK: %[[BYTES:.*]] = gpu.alloc () : memref<256xi8>
// CHECK-NOT: alloc (
// CHECK: gpu.dealloc %[[BYTES]]
func.func @turns(%x: memref<64xf32>, %y: memref<64xf32>, %u: memref<32xi64>, %v: memref<32xi64>) {
  %a = gpu.alloc () : memref<64xf32>
  gpu.memcpy %a, %x : memref<64xf32>, memref<64xf32>
  gpu.memcpy %y, %a : memref<64xf32>, memref<64xf32>
  %b = gpu.alloc () : memref<32xi64>
  gpu.memcpy %b, %u : memref<32xi64>, memref<32xi64>
  gpu.memcpy %v, %b : memref<32xi64>, memref<32xi64>
  gpu.dealloc %a : memref<64xf32>
  gpu.dealloc %b : memref<32xi64>
  return
}
