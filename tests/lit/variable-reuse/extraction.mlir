// RUN: opt-tool --print-variable-reuse %s -o %t | FileCheck %s

// An extraction at a constant index lives inside its vector, and a chain of aliases has one base.
// CHECK-LABEL: reuse of @one_base
// CHECK-NEXT: %arg0: vector<2x4xf32>, starts on entry, holds %0 at 4, %1 at 6, %2 at 7
// CHECK-NEXT: no-op: %0 = vector.extract
// CHECK-NEXT: no-op: %1 = vector.extract_strided_slice
// CHECK-NEXT: no-op: %2 = vector.extract
// CHECK-NEXT: variables: 4 before, 1 after
// CHECK-NEXT: live bytes: 48 before, 32 after, 32 in whole variables
func.func @one_base(%v: vector<2x4xf32>) -> (vector<2x4xf32>, f32) {
  %0 = vector.extract %v[1] : vector<4xf32> from vector<2x4xf32>
  %1 = vector.extract_strided_slice %0 {offsets = [2], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  %2 = vector.extract %1[1] : f32 from vector<2xf32>
  return %v, %2 : vector<2x4xf32>, f32
}

// Dynamic and poison positions, columns and scalable vectors name no run of lanes.
// CHECK-LABEL: reuse of @no_run
// CHECK-NEXT: variables: 7 before, 7 after
// CHECK-NEXT: live bytes: 52 before, 52 after, 52 in whole variables
func.func @no_run(%v: vector<2x4xf32>, %s: vector<[4]xf32>, %i: index) -> (f32, f32, vector<2x1xf32>, f32, vector<2x4xf32>) {
  %0 = vector.extract %v[0, %i] : f32 from vector<2x4xf32>
  %1 = vector.extract %v[0, -1] : f32 from vector<2x4xf32>
  %2 = vector.extract_strided_slice %v {offsets = [0, 1], sizes = [2, 1], strides = [1, 1]} : vector<2x4xf32> to vector<2x1xf32>
  %3 = vector.extract %s[0] : f32 from vector<[4]xf32>
  return %0, %1, %2, %3, %v : f32, f32, vector<2x1xf32>, f32, vector<2x4xf32>
}
