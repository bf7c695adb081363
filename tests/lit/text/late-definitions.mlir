// The search for a location's definition skips strings and comments, and finds one that spans lines.
// RUN: opt-tool --mlir-print-debuginfo --mlir-print-local-scope %s | FileCheck %s

// CHECK: "a.first"{{.*}} loc("real":1:1)
"a.first"() : () -> () loc(#one)
// #one = loc("comment":1:1)
"a.second"() {text = "#one = 1, #one = 2"} : () -> () // #one = loc("comment":2:2)
  #one // the name
  = loc("real":1:1)
// CHECK: "a.third"{{.*}} loc("real":2:2)
"a.third"() : () -> () loc(#two)
"a.fourth"() {text = "#two = 1"} : () -> () #two=loc("real":2:2)
