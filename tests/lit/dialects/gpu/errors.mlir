// Malformed ops get a located error.
// RUN: opt-tool %s --split-input-file --verify-diagnostics

func.func @no_container(%n: index) {
  // expected-error @+1 {{to have the 'gpu.container_module' attribute}}
  gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%x: f32) kernel {
      gpu.return
    }
    gpu.func @helper() {
      gpu.return
    }
  }
  func.func @f(%n: index) {
    // expected-error @+1 {{kernel module '@other' is undefined}}
    gpu.launch_func @other::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    // expected-error @+1 {{kernel function '@m::@other' is undefined}}
    gpu.launch_func @m::@other blocks in (%n, %n, %n) threads in (%n, %n, %n)
    // expected-error @+1 {{is missing the 'gpu.kernel' attribute}}
    gpu.launch_func @m::@helper blocks in (%n, %n, %n) threads in (%n, %n, %n)
    // expected-error @+1 {{has 'index' as argument #0, but @m::@k has 'f32'}}
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%n : index)
    return
  }
}

// -----

func.func @two_ids(%n: index) {
  // expected-error @+1 {{expected three ids and three sizes}}
  gpu.launch blocks(%a, %b) in (%c = %n, %d = %n) threads(%e, %f, %g) in (%h = %n, %i = %n, %j = %n) {
    gpu.terminator
  }
  return
}

// -----

func.func @too_few_arguments(%n: index) {
  // expected-error @+1 {{expected at least 12 arguments to its body}}
  "gpu.launch"(%n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({
    gpu.terminator
  }) : (index, index, index, index, index, index) -> ()
  return
}

// -----

gpu.module @m {
  // expected-error @+1 {{expected a memref in the memory space 'workgroup'}}
  gpu.func @k() workgroup(%tile: memref<4xf32, #gpu.address_space<private>>) kernel {
    gpu.return
  }
}

// -----

gpu.module @m {
  // expected-error @+1 {{expected no results for a kernel}}
  gpu.func @k(%x: f32) -> f32 kernel {
    gpu.return %x : f32
  }
}

// -----

func.func @shapes(%a: memref<4xf32>, %b: memref<5xf32>) {
  // expected-error @+1 {{requires compatible shapes}}
  gpu.memcpy %a, %b : memref<4xf32>, memref<5xf32>
  return
}

// -----

func.func @kind(%x: f32) {
  // expected-error @+1 {{cannot reduce 'f32' with 'xor'}}
  %r = gpu.subgroup_reduce xor %x : (f32) -> f32
  return
}

// -----

func.func @lanes(%lane: index, %v: vector<64xf32>) {
  // expected-error @+1 {{cannot divide 'vector<64xf32>' into 32 of 'vector<4xf32>'}}
  %r = gpu.warp_execute_on_lane_0(%lane)[32] -> (vector<4xf32>) {
    gpu.yield %v : vector<64xf32>
  }
  return
}

// -----

// expected-error @+1 {{expected one of: x, y, z}}
%id = gpu.thread_id w

// -----

// expected-error @+1 {{expected two sizes}}
func.func private @matrix(!gpu.mma_matrix<16xf16, "AOp">)
