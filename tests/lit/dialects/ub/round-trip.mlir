// Every op reads back from both of its forms.
// RUN: opt-tool %s | FileCheck %s
// RUN: opt-tool %s | opt-tool | FileCheck %s
// RUN: opt-tool --mlir-print-op-generic %s | opt-tool | FileCheck %s

func.func @all() -> i32 {
  %a = ub.poison : memref<4xf32>
  %b = ub.poison {note} <#ub.poison> : i32
  ub.unreachable
}

// CHECK:      module {
// CHECK-NEXT: func.func @all() -> i32 {
// CHECK-NEXT: %0 = ub.poison : memref<4xf32>
// CHECK-NEXT: %1 = ub.poison {note} : i32
// CHECK-NEXT: ub.unreachable
// CHECK-NEXT: }
// CHECK-NEXT: }
