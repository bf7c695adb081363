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

// CHECK-LABEL: func @returned
// CHECK-NEXT: memref.alloca_scope
func.func private @make() -> memref<*xf32>
func.func @returned() {
  memref.alloca_scope {
    %unranked = func.call @make() : () -> memref<*xf32>
    func.call @show(%unranked) : (memref<*xf32>) -> ()
  }
  return
}

// After the stack is reset the shape is gone, so nothing may come to read it there.
// CHECK-LABEL: func @read_before_the_reset
// CHECK: %[[RANKED:.*]] = memref.cast %{{.*}} : memref<*xf32> to memref<?xf32>
// CHECK-NEXT: llvm.intr.stackrestore
// CHECK-NEXT: memref.cast %[[RANKED]] : memref<?xf32> to memref<8xf32>
// CHECK-NEXT: memref.cast %[[RANKED]] : memref<?xf32> to memref<*xf32>
// CHECK-NEXT: memref.reinterpret_cast %[[RANKED]]
func.func @read_before_the_reset() -> (memref<8xf32>, memref<*xf32>, memref<2xf32>) {
  %top = "llvm.intr.stacksave"() : () -> !llvm.ptr
  %unranked = func.call @make() : () -> memref<*xf32>
  %ranked = memref.cast %unranked : memref<*xf32> to memref<?xf32>
  "llvm.intr.stackrestore"(%top) : (!llvm.ptr) -> ()
  %static = memref.cast %ranked : memref<?xf32> to memref<8xf32>
  %again = memref.cast %ranked : memref<?xf32> to memref<*xf32>
  %head = memref.reinterpret_cast %ranked to offset: [0], sizes: [2], strides: [1] : memref<?xf32> to memref<2xf32>
  return %static, %again, %head : memref<8xf32>, memref<*xf32>, memref<2xf32>
}

// An inner loop gives nothing back, so the scope around it is still needed.
// CHECK-LABEL: func @in_an_inner_loop
// CHECK: memref.alloca_scope
func.func @in_an_inner_loop(%x: memref<8xf32>, %from: index, %to: index, %step: index) {
  scf.for %i = %from to %to step %step {
    memref.alloca_scope {
      scf.for %j = %from to %to step %step {
        %unranked = memref.cast %x : memref<8xf32> to memref<*xf32>
        func.call @show(%unranked) : (memref<*xf32>) -> ()
      }
    }
  }
  return
}
