// Each buffer is freed right after its last use. Only what a run alone can tell takes an `i1`.
// RUN: opt-tool --insert-deallocations %s | FileCheck %s --implicit-check-not=dealloc --implicit-check-not=aligned_pointer

!m = memref<4xf32>

// CHECK-LABEL: func @after_the_last_view
// CHECK: %[[A:.*]] = memref.alloc
// CHECK: memref.load
// CHECK-NEXT: memref.dealloc %[[A]]
func.func @after_the_last_view(%x: !m, %i: index) -> f32 {
  %a = memref.alloc() : !m
  memref.copy %x, %a : !m to !m
  %view = memref.cast %a : !m to memref<?xf32>
  %r = memref.load %view[%i] : memref<?xf32>
  memref.store %r, %x[%i] : !m
  return %r : f32
}

// CHECK-LABEL: func @freed_on_one_path
// CHECK: scf.if
// CHECK-NEXT: memref.dealloc %[[A:.*]] :
// CHECK-NEXT: else
// CHECK-NEXT: memref.dealloc %[[A]] :
func.func @freed_on_one_path(%x: !m, %p: i1) {
  %a = memref.alloc() : !m
  memref.copy %x, %a : !m to !m
  scf.if %p {
    memref.dealloc %a : !m
  }
  return
}

// CHECK-LABEL: func @owned_on_one_path
// CHECK: %[[R:.*]]:2 = scf.if %{{.*}} -> (memref<4xf32>, i1)
// CHECK: memref.copy %[[R]]#0
// CHECK-NEXT: scf.if %[[R]]#1
// CHECK-NEXT: memref.dealloc %[[R]]#0
func.func @owned_on_one_path(%x: !m, %out: !m, %p: i1) {
  %r = scf.if %p -> !m {
    %a = memref.alloc() : !m
    memref.copy %x, %a : !m to !m
    scf.yield %a : !m
  } else {
    scf.yield %x : !m
  }
  memref.copy %r, %out : !m to !m
  return
}

// CHECK-LABEL: func @always_owned
// CHECK: %[[R:.*]] = scf.for {{.*}} iter_args(%[[OLD:.*]] = %{{.*}}) -> (memref<4xf32>)
// CHECK: memref.copy %[[OLD]]
// CHECK-NEXT: memref.dealloc %[[OLD]]
// CHECK: memref.copy %[[R]]
// CHECK-NEXT: memref.dealloc %[[R]]
func.func @always_owned(%out: !m, %first: index, %n: index, %step: index) {
  %a = memref.alloc() : !m
  %r = scf.for %i = %first to %n step %step iter_args(%old = %a) -> !m {
    %new = memref.alloc() : !m
    memref.copy %old, %new : !m to !m
    scf.yield %new : !m
  }
  memref.copy %r, %out : !m to !m
  return
}

// CHECK-LABEL: func @on_each_edge
// CHECK: ^bb1:
// CHECK-NEXT: memref.copy
// CHECK-NEXT: memref.dealloc
// CHECK: memref.dealloc
// CHECK-NEXT: cf.br
func.func @on_each_edge(%out: !m, %p: i1) {
  %a = memref.alloc() : !m
  cf.cond_br %p, ^use, ^end
^use:
  memref.copy %a, %out : !m to !m
  cf.br ^end
^end:
  return
}

// CHECK-LABEL: func private @make
func.func private @make() -> !m {
  %a = memref.alloc() : !m
  return %a : !m
}

func.func private @keep(!m) -> !m

// Nothing is known of what @keep takes or gives.
// CHECK-LABEL: func @calls
// CHECK: %[[A:.*]] = call @make
// CHECK-NEXT: memref.copy
// CHECK-NEXT: memref.dealloc %[[A]]
func.func @calls(%out: !m) {
  %a = call @make() : () -> !m
  memref.copy %a, %out : !m to !m
  %b = memref.alloc() : !m
  %c = call @keep(%b) : (!m) -> !m
  return
}

// The transfer from %b may still be under way.
// CHECK-LABEL: func @on_a_device
// CHECK: %[[A:.*]] = gpu.alloc
// CHECK: gpu.memcpy %{{.*}}, %[[A]] :
// CHECK-NEXT: gpu.dealloc %[[A]]
func.func @on_a_device(%out: !m) -> !gpu.async.token {
  %a = gpu.alloc () : !m
  %b = gpu.alloc () : !m
  gpu.memcpy %out, %a : !m, !m
  %token = gpu.memcpy async %out, %b : !m, !m
  return %token : !gpu.async.token
}
