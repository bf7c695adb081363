// RUN: opt-tool --print-variable-reuse %s -o %t | FileCheck %s

// The old vector is still live, so the new one can't be made in its place.
func.func @both_live(%v: vector<4xf32>, %a: f32) -> (vector<4xf32>, vector<4xf32>) {
  %0 = vector.insert %a, %v[1] : f32 into vector<4xf32>
  return %v, %0 : vector<4xf32>, vector<4xf32>
}

// The extracted lane is still live, so the sum can't take over the vector.
func.func @lane_live(%v: vector<4xf32>) -> (f32, vector<4xf32>) {
  %0 = vector.extract %v[1] : f32 from vector<4xf32>
  %1 = arith.addf %v, %v : vector<4xf32>
  return %0, %1 : f32, vector<4xf32>
}
