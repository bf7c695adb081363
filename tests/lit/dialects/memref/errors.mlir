// RUN: opt-tool %s --split-input-file --verify-diagnostics

func.func @alloc_without_size() {
  // expected-error @+1 {{incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = memref.alloc() : memref<?xf32>
  return
}

// -----

func.func @alloc_without_symbol() {
  // expected-error @+1 {{symbol operand count}}
  %0 = memref.alloc() : memref<3xf32, strided<[?]>>
  return
}

// -----

func.func @odd_alignment() {
  // expected-error @+1 {{power of two}}
  %0 = memref.alloc() {alignment = 12} : memref<3xf32>
  return
}

// -----

func.func @realloc_changes_space(%m: memref<3xf32>) {
  // expected-error @+1 {{different memory spaces}}
  %0 = memref.realloc %m : memref<3xf32> to memref<5xf32, 1>
  return
}

// -----

func.func @scope_returns_nothing() {
  // expected-error @+1 {{has 1 results}}
  %0 = memref.alloca_scope -> f32 {}
  return
}

// -----

func.func @load_lacks_index(%m: memref<3x3xf32>, %i: index) {
  // expected-error @+1 {{incorrect number of indices, has 1, expected 2}}
  %0 = memref.load %m[%i] : memref<3x3xf32>
  return
}

// -----

func.func @copy_changes_shape(%a: memref<3xf32>, %b: memref<5xf32>) {
  // expected-error @+1 {{requires compatible shapes}}
  memref.copy %a, %b : memref<3xf32> to memref<5xf32>
  return
}

// -----

func.func @atomic_kind(%m: memref<i32>, %v: i32) {
  // expected-error @+1 {{expects a floating-point type}}
  %0 = memref.atomic_rmw mulf %v, %m[] : (i32, memref<i32>) -> i32
  return
}

// -----

func.func @atomic_body_writes(%m: memref<i32>) {
  // expected-error @+1 {{no side effects}}
  %0 = memref.generic_atomic_rmw %m[] : memref<i32> {
  ^bb0(%v: i32):
    memref.store %v, %m[] : memref<i32>
    memref.atomic_yield %v : i32
  }
  return
}

// -----

func.func @dma_lacks_operands(%m: memref<3xf32>) {
  // expected-error @+1 {{too few operands for its source}}
  "memref.dma_start"(%m) : (memref<3xf32>) -> ()
  return
}

// -----

func.func @missing_global() {
  // expected-error @+1 {{does not reference a valid global memref}}
  %0 = memref.get_global @nowhere : memref<3xf32>
  return
}

// -----

func.func @cast_changes_offset(%m: memref<3xf32>) {
  // expected-error @+1 {{cast incompatible}}
  %0 = memref.cast %m : memref<3xf32> to memref<3xf32, strided<[1], offset: 1>>
  return
}

// -----

func.func @reinterpret_stride(%m: memref<6xf32>) {
  // expected-error @+1 {{stride #0, 1, is not the one given}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [3], strides: [2] : memref<6xf32> to memref<3xf32>
  return
}

// -----

func.func @subview_hides_offset(%m: memref<6xf32>) {
  // expected-error @+1 {{mismatch of result layout}}
  %0 = memref.subview %m[1] [3] [1] : memref<6xf32> to memref<3xf32>
  return
}

// -----

func.func @subview_overruns(%m: memref<6xf32>) {
  // expected-error @+1 {{runs out-of-bounds: 6 >= 6}}
  %0 = memref.subview %m[0] [4] [2] : memref<6xf32> to memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @collapse_over_gaps(%m: memref<2x3xf32, strided<[4, 1]>>) {
  // expected-error @+1 {{non-contiguous}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x3xf32, strided<[4, 1]>> into memref<6xf32, strided<[1]>>
  return
}

// -----

func.func @expand_output_shape(%m: memref<6xf32>) {
  // expected-error @+1 {{invalid output shape provided at pos 0}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [3, 2] : memref<6xf32> into memref<2x3xf32>
  return
}

// -----

func.func @transpose_keeps_layout(%m: memref<2x3xf32>) {
  // expected-error @+1 {{not equivalent to the transposed input type}}
  %0 = memref.transpose %m (i, j) -> (j, i) : memref<2x3xf32> to memref<3x2xf32>
  return
}
