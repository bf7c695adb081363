// RUN: opt-tool --allow-unregistered-dialect --mlir-print-debuginfo %s | FileCheck %s
// RUN: opt-tool --allow-unregistered-dialect --mlir-print-debuginfo %s \
// RUN:   | opt-tool --allow-unregistered-dialect --mlir-print-debuginfo | FileCheck %s

// What the text of an unknown dialect refers to keeps a definition, even if only a location leads to it.
// CHECK:      #file = #debug.file<"a.c">
// CHECK:      "toy.op"() {origin = #debug.file<"a.c">, scope = #unit} : () -> () loc(#[[LOC:.*]])
// CHECK:      #function = #debug.function<id = distinct[0]<>, in = #unit, file = #file>
// CHECK-NEXT: #[[LOC]] = loc(fused<#function>[#loc{{[0-9]+}}])
#a = #debug.file<"a.c">
#b = #debug.unit<#a>
"toy.op"() {origin = #a, scope = #b} : () -> () loc(#d)
#c = #debug.function<id = distinct[5]<>, in = #b, file = #a>
#d = loc(fused<#c>["a.c":1:1])
