// Malformed ops get a located error.
// RUN: opt-tool %s --split-input-file --verify-diagnostics

func.func @empty_wrapper() {
  // expected-error @+1 {{must hold exactly one op}}
  omp.wsloop {
    omp.barrier
  }
  return
}

// -----

func.func @no_wrapper(%n: index) {
  // expected-error @+1 {{expects parent op to be a loop wrapper}}
  omp.loop_nest (%i) : index = (%n) to (%n) step (%n) {
    omp.yield
  }
}

// -----

func.func @no_reduction(%p: !llvm.ptr) {
  // expected-error @+1 {{to point to a reduction declaration}}
  omp.parallel reduction(@sum %p -> %q : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

func.func @other_clause() {
  // expected-error @+1 {{the clause 'proc_bind' is read only in generic form}}
  omp.parallel proc_bind(close) {
    omp.terminator
  }
  return
}
