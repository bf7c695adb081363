// RUN: opt-tool --print-variable-reuse %s -o %t | FileCheck %s

// The caller decides where arguments are, so they never move into a vector.
// CHECK-LABEL: reuse of @gathered
// CHECK-NEXT: variables: 3 before, 3 after
// CHECK-NEXT: live bytes: 8 before, 8 after, 8 in whole variables
func.func @gathered(%a: f32, %b: f32) -> vector<2xf32> {
  %0 = vector.from_elements %a, %b : vector<2xf32>
  return %0 : vector<2xf32>
}
