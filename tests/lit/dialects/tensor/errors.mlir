// RUN: opt-tool %s --split-input-file --verify-diagnostics

func.func @too_few_elements(%f: f32) {
  // expected-error @+1 {{has 1 elements}}
  %0 = tensor.from_elements %f : tensor<2xf32>
  return
}

// -----

func.func @generate_yields_index() {
  // expected-error @+1 {{body must yield a 'f32'}}
  %0 = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<2xf32>
  return
}

// -----

func.func @pad_size(%t: tensor<2xf32>, %f: f32) {
  // expected-error @+1 {{with its padding}}
  %0 = tensor.pad %t low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %f : f32
  } : tensor<2xf32> to tensor<5xf32>
  return
}

// -----

func.func @concat_size(%t: tensor<2xf32>) {
  // expected-error @+1 {{does not match 'tensor<4xf32>'}}
  %0 = tensor.concat dim(0) %t, %t : (tensor<2xf32>, tensor<2xf32>) -> tensor<5xf32>
  return
}

// -----

func.func @gather_order(%t: tensor<2x2xf32>, %at: tensor<2xindex>) {
  // expected-error @+1 {{strictly increasing}}
  %0 = tensor.gather %t[%at] gather_dims([1, 0]) : (tensor<2x2xf32>, tensor<2xindex>) -> tensor<f32>
  return
}

// -----

func.func @bitcast_width(%t: tensor<2xf32>) {
  // expected-error @+1 {{same width}}
  %0 = tensor.bitcast %t : tensor<2xf32> to tensor<2xi16>
  return
}

// -----

func.func @reshape_count(%t: tensor<2x3xf32>, %s: tensor<1xindex>) {
  // expected-error @+1 {{same number of elements}}
  %0 = tensor.reshape %t(%s) : (tensor<2x3xf32>, tensor<1xindex>) -> tensor<5xf32>
  return
}

// -----

func.func @collapse_reorders(%t: tensor<2x3xf32>) {
  // expected-error @+1 {{must be contiguous}}
  %0 = tensor.collapse_shape %t [[1, 0]] : tensor<2x3xf32> into tensor<6xf32>
  return
}

// -----

func.func @slice_drops_wide_dimension(%t: tensor<4x4xf32>) {
  // expected-error @+1 {{mismatch of sizes}}
  %0 = tensor.extract_slice %t[0, 0] [2, 2] [1, 1] : tensor<4x4xf32> to tensor<2xf32>
  return
}

// -----

func.func @slice_overflows(%t: tensor<4xf32>) {
  // expected-error @+1 {{runs out-of-bounds}}
  %0 = tensor.extract_slice %t[1] [3] [9223372036854775807] : tensor<4xf32> to tensor<3xf32>
  return
}
