// Values pass through conditionals and loops as results and carried values.
// RUN: opt-tool %s --mem2reg | FileCheck %s --implicit-check-not=memref.
// RUN: opt-tool %s --mem2reg -o %t
// RUN: opt-run --compare %s %t

// CHECK: %[[FOR:.*]] = scf.for {{.*}} iter_args(%[[X:.*]] = %c1_i32)
// CHECK: %[[IF:.*]] = scf.if
// CHECK: } else {
// CHECK-NEXT: scf.yield %[[X]]
// CHECK: scf.yield %[[IF]]
// CHECK: %[[AFFINE:.*]] = affine.for {{.*}} = %[[FOR]])
// CHECK: %[[WHILE:.*]] = scf.while (%{{.*}} = %[[AFFINE]])
// CHECK: return %[[WHILE]]

func.func @main(%c: i1) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %one = arith.constant 1 : i32
  %limit = arith.constant 99 : i32
  %slot = memref.alloca() : memref<i32>
  memref.store %one, %slot[] : memref<i32>
  scf.for %i = %c0 to %c3 step %c1 {
    scf.if %c {
      %x = memref.load %slot[] : memref<i32>
      %y = arith.addi %x, %x : i32
      memref.store %y, %slot[] : memref<i32>
    }
  }
  affine.for %i = 0 to 2 {
    %x = affine.load %slot[] : memref<i32>
    %y = arith.addi %x, %one : i32
    affine.store %y, %slot[] : memref<i32>
  }
  scf.while : () -> () {
    %x = memref.load %slot[] : memref<i32>
    %more = arith.cmpi slt, %x, %limit : i32
    scf.condition(%more)
  } do {
    %x = memref.load %slot[] : memref<i32>
    %y = arith.muli %x, %x : i32
    memref.store %y, %slot[] : memref<i32>
    scf.yield
  }
  %result = memref.load %slot[] : memref<i32>
  return %result : i32
}
