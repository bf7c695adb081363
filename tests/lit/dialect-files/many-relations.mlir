// RUN: opt-tool --load-dialect=%S/many-relations.dialect %s --verify-diagnostics

// The search for a type gives up once it has tried each operand, however many ways lead there.
func.func @main(%x: i32) {
  // expected-error @+1 {{type}}
  demo.all %x %x %x %x %x %x %x %x
  return
}
