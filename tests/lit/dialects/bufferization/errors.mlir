// RUN: opt-tool %s --split-input-file --verify-diagnostics

func.func @copy_with_sizes(%t: tensor<?xf32>, %n: index) {
  // expected-error @+1 {{dynamic sizes not needed}}
  %0 = bufferization.alloc_tensor(%n) copy(%t) : tensor<?xf32>
  return
}

// -----

func.func @conditions(%m: memref<f32>, %c: i1) {
  // expected-error @+1 {{same number of conditions}}
  bufferization.dealloc (%m : memref<f32>) if (%c, %c)
  return
}

// -----

func.func @not_writable(%t: tensor<f32>, %m: memref<f32>) {
  // expected-error @+1 {{must be 'writable'}}
  bufferization.materialize_in_destination %t in %m : (tensor<f32>, memref<f32>) -> ()
  return
}

// -----

func.func @conversion_changes_shape(%m: memref<?xf32>) {
  // expected-error @+1 {{requires the same shape}}
  %0 = bufferization.to_tensor %m : memref<?xf32> to tensor<2xf32>
  return
}
