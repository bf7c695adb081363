// RUN: opt-tool %s --split-input-file --verify-diagnostics

func.func @f(%a: vector<3xf32>, %b: vector<5xf32>, %s: f32) {
  // expected-error @+1 {{disagree on the size of iterator 0}}
  %0 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %a, %b, %s : vector<3xf32>, vector<5xf32> into f32
  return
}

// -----

func.func @f(%a: vector<3xf32>) {
  // expected-error @+1 {{at least one contracting dimension}}
  %0 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> (k)>], iterator_types = ["parallel"]} %a, %a, %a : vector<3xf32>, vector<3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<3xf32>, %s: f32) {
  // expected-error @+1 {{are each "parallel" or "reduction"}}
  %0 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["window"]} %a, %a, %s : vector<3xf32>, vector<3xf32> into f32
  return
}

// -----

func.func @f(%w: vector<[3]xf32>, %a: vector<3xf32>) {
  // expected-error @+1 {{second operand to be scalable}}
  %0 = vector.outerproduct %w, %a : vector<[3]xf32>, vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<3xf32>) {
  // expected-error @+1 {{cannot combine 'f32' values with 'xor'}}
  %0 = vector.reduction <xor>, %a : vector<3xf32> into f32
  return
}

// -----

func.func @f(%m: vector<3x5xf32>) {
  // expected-error @+1 {{cannot reduce a vector of rank 2}}
  %0 = vector.reduction <add>, %m : vector<3x5xf32> into f32
  return
}

// -----

func.func @f(%m: vector<3x5xf32>, %a: vector<3xf32>) {
  // expected-error @+1 {{the result to have type 'vector<5xf32>'}}
  %0 = vector.multi_reduction <add>, %m, %a [0] : vector<3x5xf32> to vector<3xf32>
  return
}

// -----

func.func @f(%m: vector<3x5xf32>, %a: vector<3xf32>) {
  // expected-error @+1 {{cannot scan dimension 2}}
  %0:2 = vector.scan <add>, %m, %a {inclusive = true, reduction_dim = 2} : vector<3x5xf32>, vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<3xf32>) {
  // expected-error @+1 {{only stretch dimensions of fixed size 1}}
  %0 = vector.broadcast %a : vector<3xf32> to vector<3x5xf32>
  return
}

// -----

func.func @f(%w: vector<[3]xf32>) {
  // expected-error @+1 {{different numbers of scalable dimensions}}
  %0 = vector.shape_cast %w : vector<[3]xf32> to vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<3xf32>) {
  // expected-error @+1 {{must keep the number of bits}}
  %0 = vector.bitcast %a : vector<3xf32> to vector<3xf16>
  return
}

// -----

func.func @f(%m: vector<3x5xf32>) {
  // expected-error @+1 {{expected a permutation of 2 dimensions}}
  %0 = vector.transpose %m, [1, 1] : vector<3x5xf32> to vector<5x5xf32>
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: vector<5xf32>) {
  // expected-error @+1 {{picks entry 8, but there are only 8}}
  %0 = vector.shuffle %a, %b [8] : vector<3xf32>, vector<5xf32>
  return
}

// -----

func.func @f(%a: vector<3xf32>) {
  // expected-error @+1 {{fits the type of 'source'}}
  %0:2 = vector.deinterleave %a : vector<3xf32> -> vector<1xf32>
  return
}

// -----

func.func @f(%a: vector<3xf32>) {
  // expected-error @+1 {{has position 3 in a dimension of size 3}}
  %0 = vector.extract %a[3] : f32 from vector<3xf32>
  return
}

// -----

func.func @f(%s: f32, %m: vector<3x5xf32>) {
  // expected-error @+1 {{expected a value of rank 1}}
  %0 = vector.insert %s, %m[0] : f32 into vector<3x5xf32>
  return
}

// -----

func.func @f(%s: f32) {
  // expected-error @+1 {{not one for each lane}}
  %0 = vector.from_elements %s : vector<2xf32>
  return
}

// -----

func.func @f(%huge: vector<4000000000xf32>) {
  // expected-error @+1 {{at most 65536 lanes}}
  vector.to_elements %huge : vector<4000000000xf32>
  return
}

// -----

func.func @f(%a: vector<3xf32>) {
  // expected-error @+1 {{cannot fit 2 lanes at offset 9223372036854775807}}
  %0 = vector.extract_strided_slice %a {offsets = [9223372036854775807], sizes = [2], strides = [1]} : vector<3xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%a: vector<3xf32>, %m: vector<3x5xf32>) {
  // expected-error @+1 {{cannot fit 3 lanes at offset 3}}
  %0 = vector.insert_strided_slice %a, %m {offsets = [0, 3], strides = [1]} : vector<3xf32> into vector<3x5xf32>
  return
}

// -----

func.func @f(%a: vector<3xf32>, %w: vector<[3]xf32>) {
  // expected-error @+1 {{a multiple of 3}}
  %0 = vector.scalable.insert %a, %w[1] : vector<3xf32> into vector<[3]xf32>
  return
}

// -----

func.func @f(%s: f32) {
  // expected-error @+1 {{cannot print a string with a value}}
  vector.print %s : f32 str "x"
  return
}
