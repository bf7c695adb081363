// RUN: opt-tool --print-variable-reuse %s -o %t | FileCheck %s

// A result takes over the storage of an operand that dies at its op.
// CHECK-LABEL: reuse of @dies
// CHECK-NEXT: %0: f32, starts before arith.mulf{{.*}}, holds %1 at 0
// CHECK-NEXT: variables: 3 before, 2 after
// CHECK-NEXT: live bytes: 8 before, 8 after, 8 in whole variables
func.func @dies(%a: f32) -> (f32, f32) {
  %0 = arith.mulf %a, %a : f32
  %1 = arith.addf %a, %0 : f32
  return %a, %1 : f32, f32
}

// Not if the operand lives on, or has another type.
// CHECK-LABEL: reuse of @lives_on
// CHECK-NEXT: variables: 4 before, 4 after
// CHECK-NEXT: live bytes: 12 before, 12 after, 12 in whole variables
func.func @lives_on(%a: f32, %b: i32) -> (f32, f32, f32) {
  %0 = arith.mulf %a, %a : f32
  %1 = arith.sitofp %b : i32 to f32
  return %a, %0, %1 : f32, f32, f32
}

// An operand from outside a loop is needed by the next iteration.
// CHECK-LABEL: reuse of @next_iteration
// CHECK-NEXT: variables: 6 before, 6 after
// CHECK-NEXT: live bytes: 32 before, 32 after, 32 in whole variables
func.func @next_iteration(%a: f32, %low: index, %n: index, %m: memref<f32>) {
  scf.for %i = %low to %n step %n {
    %0 = arith.mulf %a, %a : f32
    memref.store %0, %m[] : memref<f32>
  }
  return
}
