// RUN: opt-tool %s --split-input-file --verify-diagnostics

func.func @f(%buf: memref<9x9xf32>, %i: index, %s: f32) {
  // expected-error @+1 {{requires 2 indices, but got 1}}
  %0 = vector.transfer_read %buf[%i], %s : memref<9x9xf32>, vector<3xf32>
  return
}

// -----

func.func @f(%t: tensor<9xf32>, %i: index, %s: f32) {
  // expected-error @+1 {{expected a permutation_map, as the ranks}}
  %0 = vector.transfer_read %t[%i], %s : tensor<9xf32>, vector<3x5xf32>
  return
}

// -----

func.func @f(%buf: memref<9x9xf32>, %i: index, %s: f32) {
  // expected-error @+1 {{results are different dimensions or 0}}
  %0 = vector.transfer_read %buf[%i, %i], %s {permutation_map = affine_map<(r, c) -> (r, r)>} : memref<9x9xf32>, vector<3x5xf32>
  return
}

// -----

func.func @f(%t: tensor<9xf32>, %i: index, %s: f32) {
  // expected-error @+1 {{requires 1 in_bounds flags}}
  %0 = vector.transfer_read %t[%i], %s {in_bounds = [true, true]} : tensor<9xf32>, vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<3xf32>, %buf: memref<9x9xf32>, %i: index) {
  // expected-error @+1 {{cannot have broadcast dimensions}}
  vector.transfer_write %a, %buf[%i, %i] {permutation_map = affine_map<(r, c) -> (0)>} : vector<3xf32>, memref<9x9xf32>
  return
}

// -----

func.func @f(%gaps: memref<9xf32, strided<[2]>>, %i: index) {
  // expected-error @+1 {{to have stride 1}}
  %0 = vector.load %gaps[%i] : memref<9xf32, strided<[2]>>, vector<3xf32>
  return
}

// -----

func.func @f(%b: vector<5xf32>, %rows: memref<9xvector<3xf32>>, %i: index) {
  // expected-error @+1 {{the vector to have type 'vector<3xf32>'}}
  vector.store %b, %rows[%i] : memref<9xvector<3xf32>>, vector<5xf32>
  return
}

// -----

func.func @f(%buf: memref<9x9xf32>, %i: index, %k: vector<3xi1>, %b: vector<5xf32>) {
  // expected-error @+1 {{to have the same shape}}
  vector.maskedstore %buf[%i, %i], %k, %b : memref<9x9xf32>, vector<3xi1>, vector<5xf32>
  return
}

// -----

func.func @f(%buf: memref<9x9xf32>, %i: index, %k: vector<3xi1>, %b: vector<5xf32>) {
  // expected-error @+1 {{the same leading size}}
  vector.compressstore %buf[%i, %i], %k, %b : memref<9x9xf32>, vector<3xi1>, vector<5xf32>
  return
}

// -----

func.func @f(%t: tensor<9xf32>, %i: index, %n: vector<3xi32>, %k: vector<3xi1>) {
  // expected-error @+1 {{the same element type}}
  %0 = vector.gather %t[%i] [%n], %k, %n : tensor<9xf32>, vector<3xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  return
}

// -----

func.func @f(%buf: memref<9x9xf32>) {
  // expected-error @+1 {{must keep the shape}}
  %0 = vector.type_cast %buf : memref<9x9xf32> to memref<vector<81xf32>>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{all bounds to be 0 if one is}}
  %0 = vector.constant_mask [0, 1] : vector<3x5xi1>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{expected 2 bounds, but got 1}}
  %0 = vector.create_mask %i : vector<3x5xi1>
  return
}

// -----

func.func @f(%k: vector<3xi1>, %a: vector<3xf32>) {
  // expected-error @+1 {{cannot mask 'vector.fma'}}
  %0 = vector.mask %k { vector.fma %a, %a, %a : vector<3xf32> } : vector<3xi1> -> vector<3xf32>
  return
}

// -----

func.func @f(%k: vector<3xi1>, %b: vector<5xf32>) {
  // expected-error @+1 {{the mask to have type 'vector<5xi1>'}}
  %0 = vector.mask %k { vector.reduction <add>, %b : vector<5xf32> into f32 } : vector<3xi1> -> f32
  return
}

// -----

func.func @f(%k: vector<3xi1>, %s: f32, %a: vector<3xf32>) {
  // expected-error @+1 {{passthru value only for a transfer read}}
  %0 = vector.mask %k, %s { vector.reduction <add>, %a : vector<3xf32> into f32 } : vector<3xi1> -> f32
  return
}
