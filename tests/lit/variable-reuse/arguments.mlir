// RUN: opt-tool --print-variable-reuse %s -o %t | FileCheck %s

// The caller decides where arguments are, so they never move into a vector.
func.func @gathered(%a: f32, %b: f32) -> vector<2xf32> {
  %0 = vector.from_elements %a, %b : vector<2xf32>
  return %0 : vector<2xf32>
}
