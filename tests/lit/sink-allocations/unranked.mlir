// The shape of an unranked memref is lowered to the stack, so it would not outlast a scope that its cast moved into.
// RUN: opt-tool %s --sink-allocations | FileCheck %s

// CHECK: memref.cast
// CHECK-NEXT: memref.alloca_scope

func.func @f(%x: memref<8xf32>, %holder: memref<memref<*xf32>>) {
  %unranked = memref.cast %x : memref<8xf32> to memref<*xf32>
  memref.alloca_scope {
    memref.store %unranked, %holder[] : memref<memref<*xf32>>
  }
  return
}
