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

// ARENA-LABEL: func @only_a_slice
// CHECK-LABEL: func @only_a_slice
// CHECK: gpu.alloc () : memref<16xf32>
// CHECK-NOT: memref.alloc
func.func @only_a_slice(%x: memref<16xf32>, %y: memref<16xf32>) {
  %a = gpu.alloc () : !row
  %part = memref.subview %a[8] [16] [1] : !row to memref<16xf32, strided<[1], offset: 8>>
  linalg.exp ins(%x : memref<16xf32>) outs(%part : memref<16xf32, strided<[1], offset: 8>>)
  linalg.add ins(%part, %x : memref<16xf32, strided<[1], offset: 8>>, memref<16xf32>) outs(%y : memref<16xf32>)
  gpu.dealloc %a : !row
  return
}

// The host's `gpu.memset` can't take the place of a copy in a kernel.
// CHECK-LABEL: func @copy_in_a_kernel
// CHECK: gpu.launch
// CHECK-NOT: gpu.memset
// CHECK: gpu.terminator
func.func @copy_in_a_kernel(%x: f32, %y: !row) {
  %c1 = arith.constant 1 : index
  %a = gpu.alloc () : !row
  %b = gpu.alloc () : !row
  gpu.memset %a, %x : !row, f32
  gpu.launch blocks(%i, %j, %k) in (%u = %c1, %v = %c1, %w = %c1) threads(%l, %m, %n) in (%p = %c1, %q = %c1, %r = %c1) {
    memref.copy %a, %b : !row to !row
    gpu.terminator
  }
  gpu.memcpy %y, %b : !row, !row
  gpu.dealloc %a : !row
  gpu.dealloc %b : !row
  return
}
