// RUN: opt-tool --print-variable-reuse %s -o %t | FileCheck %s

// A result takes over the storage of an operand that dies at its op.
func.func @dies(%a: f32) -> (f32, f32) {
  %0 = arith.mulf %a, %a : f32
  %1 = arith.addf %a, %0 : f32
  return %a, %1 : f32, f32
}

// Not if the operand lives on, or has another type.
func.func @lives_on(%a: f32, %b: i32) -> (f32, f32, f32) {
  %0 = arith.mulf %a, %a : f32
  %1 = arith.sitofp %b : i32 to f32
  return %a, %0, %1 : f32, f32, f32
}

// An operand from outside a loop is needed by the next iteration.
func.func @next_iteration(%a: f32, %n: index, %m: memref<f32>) {
  scf.for %i = %n to %n step %n {
    %0 = arith.mulf %a, %a : f32
    memref.store %0, %m[] : memref<f32>
  }
  return
}
