// Invalid ops are refused, with the reason.
// RUN: opt-tool --split-input-file --verify-diagnostics %s

func.func @f(%a: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  %r = math.exp %a : i32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{must be signless-integer-like}}
  %r = math.ctpop %a : f32
  return
}

// -----

func.func @f(%a: vector<2xf32>, %n: i32) {
  // expected-error @+1 {{same shape}}
  %r = math.fpowi %a, %n : vector<2xf32>, i32
  return
}

// -----

func.func @f(%a: vector<2xf32>) {
  // expected-error @+1 {{the type of 'result' fits}}
  %r = "math.isnan"(%a) : (vector<2xf32>) -> i1
  return
}
