// A mask around no op still chooses between its lanes and the passthru value.
// RUN: opt-run %s | FileCheck %s
// CHECK: result 0: 4xi32 = [1, 7, 1, 7]
func.func @main() -> vector<4xi32> {
  %mask = arith.constant dense<[true, false, true, false]> : vector<4xi1>
  %ones = arith.constant dense<1> : vector<4xi32>
  %sevens = arith.constant dense<7> : vector<4xi32>
  %mixed = vector.mask %mask, %sevens { vector.yield %ones : vector<4xi32> } : vector<4xi1> -> vector<4xi32>
  return %mixed : vector<4xi32>
}
