// Modules and unrealized casts read back from both of their forms.
// RUN: opt-tool --allow-unregistered-dialect %s | FileCheck %s
// RUN: opt-tool --allow-unregistered-dialect %s | opt-tool --allow-unregistered-dialect | FileCheck %s
// RUN: opt-tool --allow-unregistered-dialect --mlir-print-op-generic %s | opt-tool --allow-unregistered-dialect | FileCheck %s

module @outer attributes {demo.flag} {
  module {
  }
  builtin.module @inner attributes {sym_visibility = "private"} {
    %none = unrealized_conversion_cast to i32
    %two:2 = unrealized_conversion_cast %none : i32 to f32, i1 {note}
    func.func @inside(%x: i32) {
      %y = builtin.unrealized_conversion_cast %x, %x : i32, i32 to i64
      return
    }
  }
}

// CHECK:      module @outer attributes {demo.flag} {
// CHECK-NEXT: module {
// CHECK-NEXT: }
// CHECK-NEXT: module @inner attributes {sym_visibility = "private"} {
// CHECK-NEXT: %0 = unrealized_conversion_cast to i32
// CHECK-NEXT: %1:2 = unrealized_conversion_cast %0 : i32 to f32, i1 {note}
// CHECK-NEXT: func.func @inside(%arg0: i32) {
// CHECK-NEXT: %2 = builtin.unrealized_conversion_cast %arg0, %arg0 : i32, i32 to i64
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: }
