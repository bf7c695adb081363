// RUN: opt-tool --canonicalize=test-convergence=true --allow-unregistered-dialect %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-tool --canonicalize --allow-unregistered-dialect %t | diff - %t

// CHECK-LABEL: func @reads_and_allocations_go
// CHECK-NEXT:    cf.assert
// CHECK-NEXT:    "other.op"
// CHECK-NEXT:    return
func.func @reads_and_allocations_go(%m: memref<f32>, %p: i1) {
  %x = memref.load %m[] : memref<f32>
  %a = memref.alloc() : memref<f32>
  %r = scf.if %p -> f32 {
    %y = memref.load %a[] : memref<f32>
    scf.yield %y : f32
  } else {
    scf.yield %x : f32
  }
  memref.dealloc %a : memref<f32>
  cf.assert %p, "stays"
  %u = "other.op"() : () -> f32
  return
}

// CHECK-LABEL: func @carried_values
// CHECK:         %[[R:.*]] = scf.for {{.*}} iter_args(%[[SUM:.*]] = %arg1) -> (f32)
// CHECK-NEXT:      arith.addf %[[SUM]], %arg1
// CHECK-NEXT:      scf.yield
// CHECK:         return %[[R]], %arg1
func.func @carried_values(%n: index, %x: f32) -> (f32, f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r:3 = scf.for %i = %c0 to %n step %c1 iter_args(%dead = %x, %sum = %x, %same = %x) -> (f32, f32, f32) {
    %0 = arith.mulf %dead, %sum : f32
    %1 = arith.addf %sum, %same : f32
    scf.yield %0, %1, %same : f32, f32, f32
  }
  return %r#1, %r#2 : f32, f32
}

// CHECK-LABEL: func @a_loop_that_may_not_end_stays
// CHECK-NEXT:    scf.while : () -> ()
// CHECK-NEXT:      scf.condition(%arg0){{$}}
func.func @a_loop_that_may_not_end_stays(%p: i1, %x: f32) {
  %r = scf.while (%a = %x) : (f32) -> f32 {
    scf.condition(%p) %a : f32
  } do {
  ^bb0(%b: f32):
    %c = arith.mulf %b, %b : f32
    scf.yield %c : f32
  }
  return
}

// CHECK-LABEL: func @a_cycle_of_block_arguments
// CHECK:         cf.br ^bb1(%arg0 : i32)
// CHECK-NEXT:  ^bb1(%{{[0-9]+}}: i32):
// CHECK-NEXT:    %[[N:.*]] = "other.next"
// CHECK-NEXT:    cf.switch
// CHECK-NEXT:      default: ^bb2,
// CHECK-NEXT:      1: ^bb1(%[[N]] : i32),
// CHECK-NEXT:      2: ^bb1(%arg0 : i32)
// CHECK-NOT:     ^bb3
func.func @a_cycle_of_block_arguments(%x: i32) {
  cf.br ^loop(%x, %x : i32, i32)
^loop(%dead: i32, %live: i32):
  %more = arith.muli %dead, %dead : i32
  %next = "other.next"(%live) : (i32) -> i32
  cf.switch %next : i32, [default: ^end(%more : i32), 1: ^loop(%more, %next : i32, i32), 2: ^loop(%x, %x : i32, i32)]
^end(%unused: i32):
  return
^unreachable:
  %self = arith.addi %self, %x : i32
  cf.br ^loop(%self, %self : i32, i32)
}
