// Malformed ops get a located error.
// RUN: opt-tool %s --split-input-file --verify-diagnostics

func.func @carried_count(%n: index, %x: f32) {
  // expected-error @+1 {{mismatch in number of loop-carried values}}
  %r:2 = scf.for %i = %n to %n step %n iter_args(%a = %x) -> (f32, f32) {
  }
  return
}

// -----

func.func @yield_in_loop_that_never_runs(%n: index, %x: f32) {
  %zero = arith.constant 0 : index
  // expected-error @+1 {{has 'index' at position 0 of its yielded values, but 'f32' in its results}}
  %r = scf.for %i = %zero to %zero step %n iter_args(%a = %x) -> f32 {
    scf.yield %n : index
  }
  return
}

// -----

func.func @yield_without_results(%n: index, %x: f32) {
  // expected-error @+1 {{has 1 yielded values but 0 results}}
  scf.for %i = %n to %n step %n {
    scf.yield %x : f32
  }
  return
}

// -----

func.func @missing_else(%go: i1, %x: f32) {
  // expected-error @+1 {{must have an else block if defining values}}
  %r = scf.if %go -> f32 {
    scf.yield %x : f32
  }
  return
}

// -----

func.func @repeated_case(%n: index) {
  // expected-error @+1 {{has duplicate case value: 2}}
  scf.index_switch %n
  case 2 { scf.yield }
  case 2 { scf.yield }
  default { scf.yield }
  return
}

// -----

func.func @missing_condition() {
  // expected-error @+1 {{expects the 'before' region to terminate with 'scf.condition'}}
  scf.while : () -> () {
    scf.yield
  } do {
    scf.yield
  }
  return
}

// -----

func.func @passed_values(%go: i1, %x: f32) {
  // expected-error @+1 {{has 1 passed values but 0 'after' arguments}}
  %r = scf.while : () -> f32 {
    scf.condition(%go) %x : f32
  } do {
    scf.yield
  }
  return
}

// -----

func.func @no_block() {
  // expected-error @+1 {{region needs to have at least one block}}
  scf.execute_region {}
  return
}

// -----

func.func @zero_step(%n: index) {
  %zero = arith.constant 0 : index
  // expected-error @+1 {{constant step operand must be positive}}
  scf.parallel (%i) = (%n) to (%n) step (%zero) {}
  return
}

// -----

func.func @reduction_type(%n: index, %x: f32) {
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    // expected-error @+1 {{to end with an 'scf.reduce.return' of 'f32'}}
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      scf.reduce.return %n : index
    }
  }
  return
}

// -----

func.func @bound_count() {
  // expected-error @+1 {{expected 2 upper bound values, got 1}}
  scf.forall (%i, %j) in (4) {}
  return
}

// -----

func.func @unshared_destination(%t: tensor<2xf32>) {
  scf.forall (%i) in (1) {
    // expected-error @+1 {{may only insert into an output block argument}}
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %t into %t[0] [2] [1] : tensor<2xf32> into tensor<2xf32>
    }
  }
  return
}
