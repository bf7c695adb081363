// Every op reads back from both of its forms.
// RUN: opt-tool %s | FileCheck %s
// RUN: opt-tool %s | opt-tool | FileCheck %s
// RUN: opt-tool --mlir-print-op-generic %s | opt-tool | FileCheck %s

func.func private @declared(i32 {demo.a = 1}, f32) -> (i32 {demo.b}) attributes {no_inline, note}
func.func nested @"two words"(%unused: i1) -> (() -> ())

func.func public @pair(%x: i32, %m: memref<4xf32> {demo.c}) -> (i32, i32) {
  return {note} %x, %x : i32, i32
}

func.func @unnamed(i32, f32) {
^entry(%x: i32, %y: f32):
  %r = call @declared(%x, %y) {no_inline} : (i32, f32) -> i32
  %f = constant @declared : (i32, f32) -> i32
  %s = func.call_indirect %f(%r, %y) : (i32, f32) -> i32
  func.return
}

// CHECK:      module {
// CHECK-NEXT: func.func private @declared(i32 {demo.a = 1 : i64}, f32) -> (i32 {demo.b}) attributes {no_inline, note}
// CHECK-NEXT: func.func nested @"two words"(i1) -> (() -> ())
// CHECK-NEXT: func.func public @pair(%arg0: i32, %arg1: memref<4xf32> {demo.c}) -> (i32, i32) {
// CHECK-NEXT: return {note} %arg0, %arg0 : i32, i32
// CHECK-NEXT: }
// CHECK-NEXT: func.func @unnamed(%arg0: i32, %arg1: f32) {
// CHECK-NEXT: %0 = call @declared(%arg0, %arg1) {no_inline} : (i32, f32) -> i32
// CHECK-NEXT: %f = constant @declared : (i32, f32) -> i32
// CHECK-NEXT: %1 = call_indirect %f(%0, %arg1) : (i32, f32) -> i32
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: }
