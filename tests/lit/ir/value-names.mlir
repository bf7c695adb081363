// Values are renamed: sibling regions reuse names, and suggested names that clash get a suffix.
// RUN: opt-tool --allow-unregistered-dialect %s | FileCheck %s
// RUN: opt-tool --allow-unregistered-dialect %s | opt-tool --allow-unregistered-dialect | FileCheck %s
// RUN: opt-tool --allow-unregistered-dialect --mlir-print-op-generic %s | opt-tool --allow-unregistered-dialect | FileCheck %s

func.func @names(%x: i32) {
  %one = arith.constant 1 : i32
  "demo.two"() ({
  ^entry(%p: i32):
    %again = arith.constant 1 : i32
    %sum = arith.addi %p, %again : i32
  }, {
  ^entry(%p: i32):
    %again = arith.constant 1 : i32
    %sum = arith.addi %x, %one : i32
  }) : () -> ()
  %late:2 = "demo.pair"() : () -> (i32, i32)
  "demo.use"(%late#1, %late) : (i32, i32) -> ()
  return
}

// CHECK:      module {
// CHECK-NEXT: func.func @names(%arg0: i32) {
// CHECK-NEXT: %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT: "demo.two"() ({
// CHECK-NEXT: ^bb0(%arg1: i32):
// CHECK-NEXT: %c1_i32_0 = arith.constant 1 : i32
// CHECK-NEXT: %1 = arith.addi %arg1, %c1_i32_0 : i32
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0(%arg1: i32):
// CHECK-NEXT: %c1_i32_0 = arith.constant 1 : i32
// CHECK-NEXT: %1 = arith.addi %arg0, %c1_i32 : i32
// CHECK-NEXT: }) : () -> ()
// CHECK-NEXT: %0:2 = "demo.pair"() : () -> (i32, i32)
// CHECK-NEXT: "demo.use"(%0#1, %0#0) : (i32, i32) -> ()
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: }
