// RUN: opt-tool --print-variable-reuse %s -o %t | FileCheck %s

// A vector built from a run of another is an alias of it, and no op of the chain needs code.
func.func @run(%v: vector<8xf32>) -> (vector<8xf32>, vector<2xf32>) {
  %0 = ub.poison : vector<2xf32>
  %1 = vector.extract %v[4] : f32 from vector<8xf32>
  %2 = vector.insert %1, %0[0] : f32 into vector<2xf32>
  %3 = vector.extract %v[5] : f32 from vector<8xf32>
  %4 = vector.insert %3, %2[1] : f32 into vector<2xf32>
  return %v, %4 : vector<8xf32>, vector<2xf32>
}

// Swapped elements are no run.
func.func @swapped(%v: vector<8xf32>) -> (vector<8xf32>, vector<2xf32>) {
  %0 = vector.extract %v[5] : f32 from vector<8xf32>
  %1 = vector.extract %v[4] : f32 from vector<8xf32>
  %2 = vector.from_elements %0, %1 : vector<2xf32>
  return %v, %2 : vector<8xf32>, vector<2xf32>
}
