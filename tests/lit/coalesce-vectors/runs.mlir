// RUN: opt-tool --coalesce-vectors %s | FileCheck %s

// CHECK-LABEL: @whole_run
// CHECK-NEXT: %0 = vector.extract_strided_slice %arg0 {offsets = [4], sizes = [2], strides = [1]}
// CHECK-NEXT: return %0
func.func @whole_run(%v: vector<8xf32>) -> vector<2xf32> {
  %p = ub.poison : vector<2xf32>
  %a = vector.extract %v[4] : f32 from vector<8xf32>
  %b = vector.extract %v[5] : f32 from vector<8xf32>
  %0 = vector.insert %b, %p[1] : f32 into vector<2xf32>
  %1 = vector.insert %a, %0[0] : f32 into vector<2xf32>
  return %1 : vector<2xf32>
}

// CHECK-LABEL: @rebuilt
// CHECK-NEXT: return %arg0
func.func @rebuilt(%v: vector<2xf32>) -> vector<2xf32> {
  %e:2 = vector.to_elements %v : vector<2xf32>
  %0 = vector.from_elements %e#0, %e#1 : vector<2xf32>
  return %0 : vector<2xf32>
}

// CHECK-LABEL: @run_and_scalar
// CHECK-NEXT: %0 = vector.extract_strided_slice %arg0 {offsets = [2], sizes = [2], strides = [1]}
// CHECK-NEXT: %1 = vector.insert_strided_slice %0, %arg1 {offsets = [1], strides = [1]}
// CHECK-NEXT: %2 = vector.insert %arg2, %1 [3]
// CHECK-NEXT: return %2
func.func @run_and_scalar(%v: vector<8xf32>, %w: vector<4xf32>, %s: f32) -> vector<4xf32> {
  %a = vector.extract %v[2] : f32 from vector<8xf32>
  %b = vector.extract %v[3] : f32 from vector<8xf32>
  %0 = vector.insert %a, %w[1] : f32 into vector<4xf32>
  %1 = vector.insert %s, %0[3] : f32 into vector<4xf32>
  %2 = vector.insert %b, %1[2] : f32 into vector<4xf32>
  return %2 : vector<4xf32>
}

// The two halves are neighbours in the base that they are aliases of.
// CHECK-LABEL: @through_aliases
// CHECK-NEXT: %0 = vector.extract_strided_slice %arg0 {offsets = [3], sizes = [2], strides = [1]}
// CHECK-NEXT: return %0
func.func @through_aliases(%v: vector<8xf32>) -> vector<2xf32> {
  %low = vector.extract_strided_slice %v {offsets = [0], sizes = [4], strides = [1]} : vector<8xf32> to vector<4xf32>
  %high = vector.extract_strided_slice %v {offsets = [4], sizes = [4], strides = [1]} : vector<8xf32> to vector<4xf32>
  %a = vector.extract %low[3] : f32 from vector<4xf32>
  %b = vector.extract %high[0] : f32 from vector<4xf32>
  %0 = vector.from_elements %a, %b : vector<2xf32>
  return %0 : vector<2xf32>
}
