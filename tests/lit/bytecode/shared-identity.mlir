// Each attribute of a dialect is written as a text of its own, so two of them can't share a distinct attribute.
// RUN: opt-tool %s --emit-bytecode --verify-diagnostics -o %t

"any.op"() {scope = #any.scope<"a", distinct[0]<>>} : () -> ()
// expected-error @+1 {{'any.op' op cannot be written as bytecode: attributes of a dialect share a distinct attribute}}
"any.op"() {scope = #any.scope<"b", distinct[0]<>>} : () -> ()
