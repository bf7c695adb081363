// RUN: opt-tool --print-variable-reuse %s -o %t | FileCheck %s

// Scalars and sub-vectors are computed straight into the vector that gathers them.
// CHECK-LABEL: reuse of @scalars
// CHECK-NEXT: %0: vector<2xi32>, starts before arith.constant{{.*}}, holds %c1_i32 at 0, %c2_i32 at 1
// CHECK-NEXT: no-op: %0 = vector.from_elements
// CHECK-NEXT: variables: 3 before, 1 after
// CHECK-NEXT: live bytes: 8 before, 8 after, 8 in whole variables
func.func @scalars() -> vector<2xi32> {
  %a = arith.constant 1 : i32
  %b = arith.constant 2 : i32
  %0 = vector.from_elements %a, %b : vector<2xi32>
  return %0 : vector<2xi32>
}

// CHECK-LABEL: reuse of @sub_vectors
// CHECK-NEXT: %2: vector<4xf32>, starts before arith.addf{{.*}}, holds %0 at 0, %1 at 2
// CHECK-NEXT: no-op: %2 = vector.shuffle
// CHECK-NEXT: variables: 4 before, 2 after
// CHECK-NEXT: live bytes: 24 before, 24 after, 24 in whole variables
func.func @sub_vectors(%v: vector<2xf32>) -> (vector<2xf32>, vector<4xf32>) {
  %0 = arith.addf %v, %v : vector<2xf32>
  %1 = arith.mulf %v, %v : vector<2xf32>
  %2 = vector.shuffle %0, %1 [0, 1, 2, 3] : vector<2xf32>, vector<2xf32>
  return %v, %2 : vector<2xf32>, vector<4xf32>
}
