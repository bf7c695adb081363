// A use may be written before its definition, in a later block or in a graph region.
// RUN: opt-tool --allow-unregistered-dialect %s | FileCheck %s
// RUN: opt-tool --allow-unregistered-dialect %s | opt-tool --allow-unregistered-dialect | FileCheck %s
// RUN: opt-tool --allow-unregistered-dialect --mlir-print-op-generic %s | opt-tool --allow-unregistered-dialect | FileCheck %s

func.func @blocks() -> i32 {
  cf.br ^define
^use:
  return %value : i32
^unreachable:
  %self = arith.addi %self, %self : i32
  cf.br ^unreachable
^define:
  %value = arith.constant 2 : i32
  cf.br ^use
}

%a = "demo.node"(%b#1) : (f32) -> i32
%b:2 = "demo.node"(%a) : (i32) -> (i32, f32)

// CHECK:      module {
// CHECK-NEXT: func.func @blocks() -> i32 {
// CHECK-NEXT: cf.br ^bb3
// CHECK-NEXT: ^bb1:  // pred: ^bb3
// CHECK-NEXT: return %c2_i32 : i32
// CHECK-NEXT: ^bb2:  // pred: ^bb2
// CHECK-NEXT: %2 = arith.addi %2, %2 : i32
// CHECK-NEXT: cf.br ^bb2
// CHECK-NEXT: ^bb3:  // pred: ^bb0
// CHECK-NEXT: %c2_i32 = arith.constant 2 : i32
// CHECK-NEXT: cf.br ^bb1
// CHECK-NEXT: }
// CHECK-NEXT: %0 = "demo.node"(%1#1) : (f32) -> i32
// CHECK-NEXT: %1:2 = "demo.node"(%0) : (i32) -> (i32, f32)
// CHECK-NEXT: }
