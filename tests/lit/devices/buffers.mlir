// A device's buffers are merged, shared and planned among themselves, and never with another kind of memory.
// RUN: opt-tool %s --optimize-memory | FileCheck %s
// RUN: opt-tool %s --plan-memory | FileCheck %s --check-prefix=ARENA

!row = memref<64xf32>

// CHECK-LABEL: func @staged
// CHECK-NEXT: %[[A:.*]] = gpu.alloc
// CHECK-NEXT: gpu.memcpy %[[A]], %arg0
// CHECK-NEXT: gpu.memcpy %arg1, %[[A]]
// CHECK-NEXT: gpu.dealloc %[[A]]
// CHECK-NEXT: return
// ARENA-LABEL: func @staged
// ARENA: %[[ARENA:.*]] = gpu.alloc () {tenure.arena} : memref<512xi8>
// ARENA-NOT: alloc
// ARENA: gpu.dealloc %[[ARENA]]
func.func @staged(%x: !row {llvm.noalias}, %y: !row {llvm.noalias}) {
  %a = gpu.alloc () : !row
  %b = gpu.alloc () : !row
  %unused = gpu.alloc () : !row
  gpu.dealloc %unused : !row
  gpu.memcpy %a, %x : !row, !row
  gpu.memcpy %b, %a : !row, !row
  gpu.memcpy %y, %b : !row, !row
  gpu.dealloc %a : !row
  gpu.dealloc %b : !row
  return
}

// CHECK-LABEL: func @shared_with_the_host
// CHECK-COUNT-2: gpu.memcpy
// CHECK: memref.load
func.func @shared_with_the_host(%x: !row, %i: index) -> f32 {
  %own = gpu.alloc () : !row
  %shared = gpu.alloc host_shared () : !row
  gpu.memcpy %own, %x : !row, !row
  gpu.memcpy %shared, %own : !row, !row
  %e = memref.load %shared[%i] : !row
  gpu.dealloc %own : !row
  gpu.dealloc %shared : !row
  return %e : f32
}

// CHECK-LABEL: func @two_devices
// CHECK: gpu.alloc
// CHECK: gpu.set_default_device
// CHECK-NEXT: gpu.alloc
// CHECK-COUNT-2: gpu.memcpy
// ARENA-LABEL: func @two_devices
// ARENA-NOT: memref.view
func.func @two_devices(%x: !row, %y: !row, %device: i32) {
  %a = gpu.alloc () : !row
  gpu.memcpy %a, %x : !row, !row
  gpu.set_default_device %device
  %b = gpu.alloc () : !row
  gpu.memcpy %b, %a : !row, !row
  gpu.memcpy %y, %b : !row, !row
  gpu.dealloc %a : !row
  gpu.dealloc %b : !row
  return
}
