// RUN: opt-tool --canonicalize=test-convergence=true --allow-unregistered-dialect %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-tool --canonicalize --allow-unregistered-dialect %t | diff - %t

// CHECK-LABEL: func @known_branches
// CHECK-NEXT:    return %arg1
func.func @known_branches(%x: f32, %y: f32) -> f32 {
  %false = arith.constant false
  %two = arith.constant 2 : i32
  cf.cond_br %false, ^end(%x : f32), ^next
^next:
  %r = scf.if %false -> f32 { scf.yield %x : f32 } else { scf.yield %y : f32 }
  %s = arith.select %false, %x, %r : f32
  cf.switch %two : i32, [default: ^end(%x : f32), 1: ^end(%x : f32), 2: ^end(%s : f32)]
^end(%z: f32):
  return %z : f32
}

// CHECK-LABEL: func @no_trip_and_one
// CHECK-NEXT:    %[[I:.*]] = arith.constant 3 : index
// CHECK-NEXT:    memref.store %arg1, %arg0[%[[I]]]
// CHECK-NEXT:    return
func.func @no_trip_and_one(%m: memref<8xf32>, %x: f32) {
  %c3 = arith.constant 3 : index
  %c5 = arith.constant 5 : index
  %r = scf.for %i = %c5 to %c3 step %c3 iter_args(%a = %x) -> f32 {
    %0 = "other.op"() : () -> f32
    scf.yield %0 : f32
  }
  affine.for %i = 3 to 5 step 2 {
    memref.store %r, %m[%i] : memref<8xf32>
  }
  return
}

// CHECK-LABEL: func @a_loop_that_releases_the_stack_stays
// CHECK-NEXT:    affine.for
// CHECK-NEXT:      memref.alloca
func.func @a_loop_that_releases_the_stack_stays(%m: memref<f32>) {
  affine.for %i = 0 to 1 {
    %a = memref.alloca() : memref<f32>
    memref.copy %m, %a : memref<f32> to memref<f32>
  }
  return
}

// CHECK-LABEL: func @jumps_are_skipped_and_endless_ones_stay
// CHECK-NEXT:    cf.cond_br %arg0, ^[[END:bb[0-9]]], ^[[SPIN:bb[0-9]]]
// CHECK:       ^[[SPIN]]:
// CHECK-NEXT:    cf.br ^[[SPIN]]
// CHECK:       ^[[END]]:
// CHECK-NEXT:    return %arg1
func.func @jumps_are_skipped_and_endless_ones_stay(%p: i1, %x: f32) -> f32 {
  cf.cond_br %p, ^hop(%x : f32), ^ping
^hop(%y: f32):
  cf.br ^end(%y : f32)
^ping:
  cf.br ^pong
^pong:
  cf.br ^ping
^end(%z: f32):
  return %z : f32
}
