// RUN: opt-tool --print-variable-reuse %s -o %t | FileCheck %s

// The old vector is still live, so the new one can't be made in its place.
// CHECK-LABEL: reuse of @both_live
// CHECK-NEXT: variables: 3 before, 3 after
// CHECK-NEXT: live bytes: 32 before, 32 after, 32 in whole variables
func.func @both_live(%v: vector<4xf32>, %a: f32) -> (vector<4xf32>, vector<4xf32>) {
  %0 = vector.insert %a, %v[1] : f32 into vector<4xf32>
  return %v, %0 : vector<4xf32>, vector<4xf32>
}

// The extracted lane is still live, so it can't stay in the vector that the sum takes over.
// CHECK-LABEL: reuse of @lane_live
// CHECK-NEXT: %arg0: vector<4xf32>, starts on entry, holds %1 at 0
// CHECK-NEXT: variables: 3 before, 2 after
// CHECK-NEXT: live bytes: 20 before, 20 after, 20 in whole variables
func.func @lane_live(%v: vector<4xf32>) -> (f32, vector<4xf32>) {
  %0 = vector.extract %v[1] : f32 from vector<4xf32>
  %1 = arith.addf %v, %v : vector<4xf32>
  return %0, %1 : f32, vector<4xf32>
}
