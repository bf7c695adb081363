// RUN: opt-tool --coalesce-vectors %s | FileCheck %s --implicit-check-not=strided_slice

// CHECK-LABEL: @swapped
// CHECK: vector.from_elements
func.func @swapped(%v: vector<8xf32>) -> vector<2xf32> {
  %a = vector.extract %v[5] : f32 from vector<8xf32>
  %b = vector.extract %v[4] : f32 from vector<8xf32>
  %0 = vector.from_elements %a, %b : vector<2xf32>
  return %0 : vector<2xf32>
}

// CHECK-LABEL: @two_sources
// CHECK: vector.from_elements
func.func @two_sources(%v: vector<8xf32>, %w: vector<8xf32>) -> vector<2xf32> {
  %a = vector.extract %v[4] : f32 from vector<8xf32>
  %b = vector.extract %w[5] : f32 from vector<8xf32>
  %0 = vector.from_elements %a, %b : vector<2xf32>
  return %0 : vector<2xf32>
}

// CHECK-LABEL: @dynamic
// CHECK: vector.insert
// CHECK: vector.insert
func.func @dynamic(%v: vector<8xf32>, %w: vector<2xf32>, %i: index) -> vector<2xf32> {
  %a = vector.extract %v[4] : f32 from vector<8xf32>
  %b = vector.extract %v[5] : f32 from vector<8xf32>
  %0 = vector.insert %a, %w[%i] : f32 into vector<2xf32>
  %1 = vector.insert %b, %0[1] : f32 into vector<2xf32>
  return %1 : vector<2xf32>
}

// The extractions would stay, so slices would only add ops.
// CHECK-LABEL: @no_gain
// CHECK: vector.from_elements
func.func @no_gain(%v: vector<8xf32>, %s: f32) -> (vector<3xf32>, f32, f32) {
  %a = vector.extract %v[4] : f32 from vector<8xf32>
  %b = vector.extract %v[5] : f32 from vector<8xf32>
  %0 = vector.from_elements %a, %b, %s : vector<3xf32>
  return %0, %a, %b : vector<3xf32>, f32, f32
}
