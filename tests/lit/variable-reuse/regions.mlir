// RUN: opt-tool --print-variable-reuse %s -o %t | FileCheck %s

// A carried vector stays in one variable, from its first value to the loop's result.
func.func @carried(%n: index) -> vector<4xf32> {
  %cst = arith.constant dense<1.0> : vector<4xf32>
  %0 = scf.for %i = %n to %n step %n iter_args(%v = %cst) -> vector<4xf32> {
    %1 = arith.addf %v, %v : vector<4xf32>
    scf.yield %1 : vector<4xf32>
  }
  return %0 : vector<4xf32>
}

// The lifetime of what both arms define starts before the conditional.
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
func.func @counter(%n: index, %m: memref<index>) {
  scf.for %i = %n to %n step %n {
    %0 = arith.addi %i, %i : index
    memref.store %0, %m[] : memref<index>
  }
  return
}
