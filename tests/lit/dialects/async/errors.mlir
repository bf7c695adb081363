// Malformed ops get a located error.
// RUN: opt-tool %s --split-input-file --verify-diagnostics

func.func @yields(%x: f32) {
  // expected-error @+1 {{has 'f32' as yielded value #0, but the task has 'i32'}}
  %t, %v = async.execute -> !async.value<i32> {
    async.yield %x : f32
  }
  return
}

// -----

func.func @awaits(%t: !async.token) {
  // expected-error @+1 {{has 1 results, but what it waits for has 0}}
  %x = "async.await"(%t) : (!async.token) -> f32
  return
}

// -----

// expected-error @+1 {{results must be async values}}
async.func private @plain() -> f32

// -----

func.func private @ordinary() -> !async.token
func.func @calls() {
  // expected-error @+1 {{does not reference a valid async function}}
  %t = async.call @ordinary() : () -> !async.token
  return
}
