// Invalid ops are refused, with the reason.
// RUN: opt-tool --split-input-file --verify-diagnostics %s

func.func @f(%a: i32) {
  // expected-error @+1 {{must cast between 'index' and an integer}}
  %r = index.casts %a : i32 to i64
  return
}

// -----

func.func @f(%a: index) {
  // expected-error @+1 {{expected one of: eq, ne}}
  %r = index.cmp lt(%a, %a)
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{attribute 'value'}}
  %r = "index.constant"() <{value = 1 : i32}> : () -> index
  return
}
