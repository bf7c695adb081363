// Malformed ops get a located error.
// RUN: opt-tool %s --split-input-file --verify-diagnostics

func.func @subscript_count(%m: memref<?xf32>, %n: index) {
  // expected-error @+1 {{has 2 subscripts}}
  %x = affine.load %m[%n, 0] : memref<?xf32>
  return
}

// -----

func.func @product_of_dimensions(%m: memref<?xf32>, %n: index) {
  // expected-error @+1 {{non-affine expression}}
  %x = affine.load %m[%n * %n] : memref<?xf32>
  return
}

// -----

func.func @lane_type(%m: memref<?xf32>, %n: index) {
  // expected-error @+1 {{same elemental type}}
  %x = affine.vector_load %m[%n] : memref<?xf32>, vector<4xi32>
  return
}

// -----

func.func @locality(%m: memref<?xf32>, %n: index) {
  // expected-error @+1 {{attribute 'localityHint'}}
  affine.prefetch %m[0], read, locality<4>, data : memref<?xf32>
  return
}

// -----

func.func @stride_alone(%m: memref<?xf32>, %n: index) {
  // expected-error @+1 {{incorrect number of operands}}
  affine.dma_start %m[0], %m[0], %m[0], %n, %n : memref<?xf32>, memref<?xf32>, memref<?xf32>
  return
}

// -----

func.func @missing_min(%n: index) {
  // expected-error @+1 {{requires the prefix 'min'}}
  affine.for %i = 0 to affine_map<(n) -> (n, 4)>(%n) {}
  return
}

// -----

func.func @negative_step() {
  // expected-error @+1 {{positive integer}}
  affine.for %i = 0 to 4 step -1 {}
  return
}

// -----

func.func @symbol_as_dimension(%n: index) {
  // expected-error @+1 {{expected 0 dimension and 1 symbol operands, got 1 and 0}}
  %r = affine.apply affine_map<()[n] -> (n)>(%n)
  return
}

// -----

func.func @two_results(%n: index) {
  // expected-error @+1 {{mapping must produce one value}}
  %r = affine.apply affine_map<(n) -> (n, n)>(%n)
  return
}

// -----

func.func @reduction_kind(%x: f32) {
  // expected-error @+1 {{cannot reduce 'f32'}}
  %r = affine.parallel (%i) = (0) to (4) reduce ("addi") -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @empty_group() {
  // expected-error @+1 {{at least one to each}}
  affine.parallel (%i) = (max()) to (4) {}
  return
}

// -----

func.func @empty_dimension(%n: index) {
  // expected-error @+1 {{statically non-positive}}
  %r:2 = affine.delinearize_index %n into (4, 0) : index, index
  return
}

// -----

func.func @basis_length(%n: index) {
  // expected-error @+1 {{has 1 indices, but its basis needs 2 or one more}}
  %r = affine.linearize_index [%n] by (2, 2) : index
  return
}
