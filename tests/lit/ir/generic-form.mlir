// Ops of unknown dialects keep all of their parts.
// RUN: opt-tool --allow-unregistered-dialect %s | FileCheck %s
// RUN: opt-tool --allow-unregistered-dialect %s | opt-tool --allow-unregistered-dialect | FileCheck %s
// RUN: opt-tool --allow-unregistered-dialect --mlir-print-op-generic %s | opt-tool --allow-unregistered-dialect | FileCheck %s

%a:2, %b = "demo.make"() <{size = 4 : i32}> {z, a = "text"} : () -> (i32, f32, index)
"demo.odd_properties"() <[1, 2]> : () -> ()
"demo.regions"(%a#1, %b) ({
}, {
^empty:
}, {
^entry(%x: i32):
  "demo.jump"(%x, %a#0)[^next, ^next] : (i32, i32) -> ()
^next(%y: f32):
  "demo.stop"() : () -> ()
}) : (f32, index) -> ()
%f = "demo.function"() : () -> ((i32) -> i32)

// CHECK:      module {
// CHECK-NEXT: %0:3 = "demo.make"() <{size = 4 : i32}> {a = "text", z} : () -> (i32, f32, index)
// CHECK-NEXT: "demo.odd_properties"() <[1, 2]> : () -> ()
// CHECK-NEXT: "demo.regions"(%0#1, %0#2) ({
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0:
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0(%arg0: i32):
// CHECK-NEXT: "demo.jump"(%arg0, %0#0)[^bb1, ^bb1] : (i32, i32) -> ()
// CHECK-NEXT: ^bb1(%2: f32):  // 2 preds: ^bb0, ^bb0
// CHECK-NEXT: "demo.stop"() : () -> ()
// CHECK-NEXT: }) : (f32, index) -> ()
// CHECK-NEXT: %1 = "demo.function"() : () -> ((i32) -> i32)
// CHECK-NEXT: }
