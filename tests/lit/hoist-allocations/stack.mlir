// A stack buffer in a loop no longer makes the stack grow.
// RUN: opt-tool --hoist-allocations %s | FileCheck %s

// CHECK-LABEL: func @static
// CHECK-NEXT: memref.alloca
// CHECK-NEXT: scf.for
func.func @static(%x: memref<4xf32>, %first: index, %n: index, %step: index) {
  scf.for %i = %first to %n step %step {
    %a = memref.alloca() : memref<4xf32>
    memref.copy %x, %a : memref<4xf32> to memref<4xf32>
  }
  return
}

// CHECK-LABEL: func @dynamic
// CHECK-NEXT: scf.for
// CHECK-NEXT: %[[A:.*]] = memref.alloc(
// CHECK-NEXT: memref.store
// CHECK-NEXT: memref.dealloc %[[A]]
func.func @dynamic(%v: f32, %first: index, %n: index, %step: index) {
  scf.for %i = %first to %n step %step {
    %a = memref.alloca(%i) : memref<?xf32>
    memref.store %v, %a[%first] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func @padded_on_the_heap
// CHECK-NEXT: scf.for
// CHECK-NEXT: memref.alloca
func.func @padded_on_the_heap(%v: f32, %first: index, %n: index, %step: index) {
  scf.for %i = %first to %n step %step {
    %a = memref.alloca(%i) {alignment = 64} : memref<?xf32>
    memref.store %v, %a[%first] : memref<?xf32>
  }
  return
}

// CHECK-LABEL: func @outlives_its_round
// CHECK-NEXT: scf.for
// CHECK-NEXT: memref.alloca
func.func @outlives_its_round(%x: memref<4xf32>, %first: index, %n: index, %step: index) {
  %r = scf.for %i = %first to %n step %step iter_args(%old = %x) -> memref<4xf32> {
    %a = memref.alloca() : memref<4xf32>
    memref.copy %old, %a : memref<4xf32> to memref<4xf32>
    scf.yield %a : memref<4xf32>
  }
  return
}

// CHECK-LABEL: func @one_for_each_thread
// CHECK-NEXT: scf.parallel
// CHECK-NEXT: memref.alloca
func.func @one_for_each_thread(%x: memref<4xf32>, %first: index, %n: index, %step: index) {
  scf.parallel (%i) = (%first) to (%n) step (%step) {
    %a = memref.alloca() : memref<4xf32>
    memref.copy %x, %a : memref<4xf32> to memref<4xf32>
  }
  return
}

// A call that skips the loop needs no stack for it, and might have too little.
// CHECK-LABEL: func @large
// CHECK-NEXT: scf.for
// CHECK-NEXT: %[[A:.*]] = memref.alloc()
// CHECK-NEXT: memref.store
// CHECK-NEXT: memref.dealloc %[[A]]
func.func @large(%v: f32, %first: index, %n: index, %step: index) {
  scf.for %i = %first to %n step %step {
    %a = memref.alloca() : memref<4000000xf32>
    memref.store %v, %a[%first] : memref<4000000xf32>
  }
  return
}

// CHECK-LABEL: func @large_and_surely_reached
// CHECK-NEXT: memref.alloca
// CHECK-NEXT: affine.for
func.func @large_and_surely_reached(%v: f32) {
  affine.for %i = 0 to 4 {
    %a = memref.alloca() : memref<4000xf32>
    memref.store %v, %a[%i] : memref<4000xf32>
  }
  return
}
