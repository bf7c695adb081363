// The shape of an unranked memref is lowered to the stack. Without its scope, each iteration would take more.
// RUN: opt-tool %s --canonicalize | FileCheck %s

// CHECK: scf.for
// CHECK-NEXT: memref.alloca_scope
// CHECK-NEXT: memref.cast

func.func private @show(memref<*xf32>)

func.func @f(%x: memref<8xf32>, %from: index, %to: index, %step: index) {
  scf.for %i = %from to %to step %step {
    memref.alloca_scope {
      %unranked = memref.cast %x : memref<8xf32> to memref<*xf32>
      func.call @show(%unranked) : (memref<*xf32>) -> ()
    }
  }
  return
}
