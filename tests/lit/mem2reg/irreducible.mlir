// A loop with two entries gets an argument at each, and an unreachable block passes a value like any other.
// RUN: opt-tool %s --mem2reg | FileCheck %s --implicit-check-not=memref.
// RUN: opt-tool %s --mem2reg -o %t
// RUN: opt-run --compare %s %t

// CHECK: cf.cond_br %arg0, ^bb1(%c1_i32 : i32), ^bb2(%c1_i32 : i32)
// CHECK: ^bb1(%{{.*}}: i32):
// CHECK: ^bb2(%{{.*}}: i32):
// CHECK-NEXT: %[[SUM:.*]] = arith.addi
// CHECK: ^bb3:
// CHECK-NEXT: cf.br ^bb2(%c9_i32 : i32)
// CHECK: return %[[SUM]]

func.func @main(%c: i1) -> i32 {
  %one = arith.constant 1 : i32
  %nine = arith.constant 9 : i32
  %slot = memref.alloca() : memref<i32>
  memref.store %one, %slot[] : memref<i32>
  cf.cond_br %c, ^double, ^increment
^double:
  %a = memref.load %slot[] : memref<i32>
  %twice = arith.addi %a, %a : i32
  memref.store %twice, %slot[] : memref<i32>
  cf.br ^increment
^increment:
  %b = memref.load %slot[] : memref<i32>
  %next = arith.addi %b, %one : i32
  memref.store %next, %slot[] : memref<i32>
  %more = arith.cmpi slt, %next, %nine : i32
  cf.cond_br %more, ^double, ^end
^orphan:
  memref.store %nine, %slot[] : memref<i32>
  cf.br ^increment
^end:
  %result = memref.load %slot[] : memref<i32>
  return %result : i32
}
