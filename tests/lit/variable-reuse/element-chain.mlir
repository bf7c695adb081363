// RUN: opt-tool --print-variable-reuse %s -o %t | FileCheck %s

// A vector built from a run of another is an alias of it, and no op of the chain needs code.
// CHECK-LABEL: reuse of @run
// CHECK-NEXT: %arg0: vector<8xf32>, starts on entry, holds %1 at 4, %2 at 4, %3 at 5, %4 at 4
// CHECK-NEXT: no-op: %0 = ub.poison
// CHECK-NEXT: no-op: %1 = vector.extract
// CHECK-NEXT: no-op: %2 = vector.insert
// CHECK-NEXT: no-op: %3 = vector.extract
// CHECK-NEXT: no-op: %4 = vector.insert
// CHECK-NEXT: variables: 6 before, 2 after
// CHECK-NEXT: live bytes: 44 before, 32 after, 40 in whole variables
func.func @run(%v: vector<8xf32>) -> (vector<8xf32>, vector<2xf32>) {
  %0 = ub.poison : vector<2xf32>
  %1 = vector.extract %v[4] : f32 from vector<8xf32>
  %2 = vector.insert %1, %0[0] : f32 into vector<2xf32>
  %3 = vector.extract %v[5] : f32 from vector<8xf32>
  %4 = vector.insert %3, %2[1] : f32 into vector<2xf32>
  return %v, %4 : vector<8xf32>, vector<2xf32>
}

// Swapped elements are no run.
// CHECK-LABEL: reuse of @swapped
// CHECK-NEXT: %arg0: vector<8xf32>, starts on entry, holds %0 at 5, %1 at 4
// CHECK-NEXT: no-op: %0 = vector.extract
// CHECK-NEXT: no-op: %1 = vector.extract
// CHECK-NEXT: variables: 4 before, 2 after
// CHECK-NEXT: live bytes: 40 before, 40 after, 40 in whole variables
func.func @swapped(%v: vector<8xf32>) -> (vector<8xf32>, vector<2xf32>) {
  %0 = vector.extract %v[5] : f32 from vector<8xf32>
  %1 = vector.extract %v[4] : f32 from vector<8xf32>
  %2 = vector.from_elements %0, %1 : vector<2xf32>
  return %v, %2 : vector<8xf32>, vector<2xf32>
}
