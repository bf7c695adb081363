// RUN: opt-tool --allow-unregistered-dialect --mlir-print-debuginfo %s \
// RUN:   | opt-tool --allow-unregistered-dialect --mlir-print-debuginfo | FileCheck %s

// An unregistered op's properties get no builtin aliases of their own, but those that they use are defined first.
// CHECK:      #file = #debug.file<"a.c">
// CHECK-NEXT: #[[LOC:.*]] = loc("here")
// CHECK-NEXT: #unit = #debug.unit<#file>
// CHECK-NEXT: module {
// CHECK-NEXT: "toy.op"() <{at = #[[LOC]], map = affine_map<() -> (1)>, scopes = [#unit]}> : () -> () loc(#[[LOC]])
#a = #debug.file<"a.c">
"toy.op"() <{at = loc("here"), map = affine_map<() -> (1)>, scopes = [#debug.unit<#a>]}> : () -> () loc("here")
