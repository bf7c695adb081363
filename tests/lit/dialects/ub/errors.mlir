// Invalid ops are refused, with the reason.
// RUN: opt-tool --split-input-file --verify-diagnostics %s

func.func @f() {
  // expected-error @+1 {{poison attribute}}
  %r = ub.poison <1> : i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must be the last operation}}
  ub.unreachable
  return
}
