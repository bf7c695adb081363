// RUN: opt-tool --print-variable-reuse %s -o %t | FileCheck %s

// A block argument shares with what it receives, from the nearest common dominator on.
// CHECK-LABEL: reuse of @diamond
// CHECK-NEXT: %0: i32, starts before cf.cond_br{{.*}}, holds %c2_i32 at 0, %c1_i32 at 0
// CHECK-NEXT: variables: 4 before, 2 after
// CHECK-NEXT: live bytes: 4 before, 4 after, 4 in whole variables
func.func @diamond(%c: i1) -> i32 {
  cf.br ^head
^head:
  cf.cond_br %c, ^left, ^right
^left:
  %a = arith.constant 1 : i32
  cf.br ^join(%a : i32)
^right:
  %b = arith.constant 2 : i32
  cf.br ^join(%b : i32)
^join(%0: i32):
  return %0 : i32
}

// Arguments that swap are live together, so the back edge keeps its copies.
// CHECK-LABEL: reuse of @swap
// CHECK-NEXT: %arg1: i32, starts on entry, holds %0 at 0
// CHECK-NEXT: %arg2: i32, starts on entry, holds %1 at 0
// CHECK-NEXT: copy: %1 to %0 at cf.cond_br
// CHECK-NEXT: copy: %0 to %1 at cf.cond_br
// CHECK-NEXT: variables: 5 before, 3 after
// CHECK-NEXT: live bytes: 9 before, 9 after, 9 in whole variables
func.func @swap(%c: i1, %a: i32, %b: i32) -> i32 {
  cf.br ^loop(%a, %b : i32, i32)
^loop(%0: i32, %1: i32):
  cf.cond_br %c, ^loop(%1, %0 : i32, i32), ^out
^out:
  return %0 : i32
}
