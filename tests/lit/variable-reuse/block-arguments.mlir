// RUN: opt-tool --print-variable-reuse %s -o %t | FileCheck %s

// A block argument shares with what it receives, from the nearest common dominator on.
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
func.func @swap(%c: i1, %a: i32, %b: i32) -> i32 {
  cf.br ^loop(%a, %b : i32, i32)
^loop(%0: i32, %1: i32):
  cf.cond_br %c, ^loop(%1, %0 : i32, i32), ^out
^out:
  return %0 : i32
}
