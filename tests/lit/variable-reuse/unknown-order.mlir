// RUN: opt-tool --allow-unregistered-dialect --print-variable-reuse %s -o %t | FileCheck %s

// Iterations of a parallel loop share among their own values only.
func.func @parallel(%v: vector<4xf32>, %n: index, %m: memref<?xf32>) {
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    %0 = vector.extract %v[1] : f32 from vector<4xf32>
    %1 = arith.negf %0 : f32
    memref.store %1, %m[%i] : memref<?xf32>
  }
  return
}

// Nothing is shared inside an unknown op, nor in a block that is never reached.
func.func @unknown(%a: f32) {
  "other.graph"() ({
    %0 = arith.negf %1 : f32
    %1 = arith.addf %0, %a : f32
  }) : () -> ()
  return
^dead:
  %2 = arith.negf %a : f32
  return
}
