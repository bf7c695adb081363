// RUN: opt-tool --allow-unregistered-dialect --mlir-print-debuginfo %s | FileCheck %s
// RUN: opt-tool --allow-unregistered-dialect --mlir-print-debuginfo %s \
// RUN:   | opt-tool --allow-unregistered-dialect --mlir-print-debuginfo | FileCheck %s

// An argument's location is written out and defined first. Those of ops may be defined after their use.
// CHECK:      #loc2 = loc("x")
// CHECK-NEXT: module {
// CHECK-NEXT: func.func @f(%arg0: i32 loc("x")) {
// CHECK-NEXT: "toy.op"() : () -> () loc(#loc5)
// CHECK-NEXT: return loc(#loc3)
// CHECK-NEXT: } loc(#loc1)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc(unknown)
// CHECK-NEXT: #loc1 = loc("model.py":1:1 to 9:2)
// CHECK-NEXT: #loc3 = loc("model.py":4:8)
// CHECK-NEXT: #loc4 = loc("main")
// CHECK-NEXT: #loc5 = loc(callsite(#loc3 at #loc4))
module {
  func.func @f(%x: i32 loc("x")) {
    "toy.op"() : () -> () loc(#call)
    return loc(#line)
  } loc("model.py":1:1 to 9:2)
} loc(unknown)
#line = loc("model.py":4:8)
#call = loc(callsite(#line at "main"))
