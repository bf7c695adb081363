// RUN: opt-tool --print-variable-reuse %s -o %t | FileCheck %s

// A carried vector stays in one variable, from its first value to the loop's result.
// CHECK-LABEL: reuse of @carried
// CHECK-NEXT: %arg3: vector<4xf32>, starts before arith.constant{{.*}}, holds %cst at 0, %1 at 0, %0 at 0
// CHECK-NEXT: variables: 7 before, 4 after
// CHECK-NEXT: live bytes: 40 before, 40 after, 40 in whole variables
func.func @carried(%low: index, %n: index) -> vector<4xf32> {
  %cst = arith.constant dense<1.0> : vector<4xf32>
  %0 = scf.for %i = %low to %n step %n iter_args(%v = %cst) -> vector<4xf32> {
    %1 = arith.addf %v, %v : vector<4xf32>
    scf.yield %1 : vector<4xf32>
  }
  return %0 : vector<4xf32>
}

// The lifetime of what both arms define starts before the conditional.
// CHECK-LABEL: reuse of @arms
// CHECK-NEXT: %0: i32, starts before scf.if{{.*}}, holds %c1_i32 at 0, %c2_i32 at 0
// CHECK-NEXT: variables: 4 before, 2 after
// CHECK-NEXT: live bytes: 4 before, 4 after, 4 in whole variables
func.func @arms(%c: i1) -> i32 {
  %0 = scf.if %c -> i32 {
    %a = arith.constant 1 : i32
    scf.yield %a : i32
  } else {
    %b = arith.constant 2 : i32
    scf.yield %b : i32
  }
  return %0 : i32
}

// The loop needs its counter after the body's last use of it.
// CHECK-LABEL: reuse of @counter
// CHECK-NEXT: variables: 5 before, 5 after
// CHECK-NEXT: live bytes: 32 before, 32 after, 32 in whole variables
func.func @counter(%low: index, %n: index, %m: memref<index>) {
  scf.for %i = %low to %n step %n {
    %0 = arith.addi %i, %i : index
    memref.store %0, %m[] : memref<index>
  }
  return
}
