// RUN: opt-tool --print-variable-reuse %s -o %t | FileCheck %s

// Scalars and sub-vectors are computed straight into the vector that gathers them.
func.func @scalars() -> vector<2xi32> {
  %a = arith.constant 1 : i32
  %b = arith.constant 2 : i32
  %0 = vector.from_elements %a, %b : vector<2xi32>
  return %0 : vector<2xi32>
}

func.func @sub_vectors(%v: vector<2xf32>) -> (vector<2xf32>, vector<4xf32>) {
  %0 = arith.addf %v, %v : vector<2xf32>
  %1 = arith.mulf %v, %v : vector<2xf32>
  %2 = vector.shuffle %0, %1 [0, 1, 2, 3] : vector<2xf32>, vector<2xf32>
  return %v, %2 : vector<2xf32>, vector<4xf32>
}
