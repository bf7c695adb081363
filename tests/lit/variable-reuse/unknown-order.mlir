// RUN: opt-tool --allow-unregistered-dialect --print-variable-reuse %s -o %t | FileCheck %s

// Iterations of a parallel loop share among their own values only.
// CHECK-LABEL: reuse of @parallel
// CHECK-NEXT: %0: f32, starts before vector.extract{{.*}}, holds %1 at 0
// CHECK-NEXT: variables: 7 before, 6 after
// CHECK-NEXT: live bytes: 44 before, 44 after, 44 in whole variables
func.func @parallel(%v: vector<4xf32>, %low: index, %n: index, %m: memref<?xf32>) {
  scf.parallel (%i) = (%low) to (%n) step (%n) {
    %0 = vector.extract %v[1] : f32 from vector<4xf32>
    %1 = arith.negf %0 : f32
    memref.store %1, %m[%i] : memref<?xf32>
  }
  return
}

// Nothing is shared inside an unknown op, nor in a block that is never reached.
// CHECK-LABEL: reuse of @unknown
// CHECK-NEXT: variables: 3 before, 3 after
// CHECK-NEXT: live bytes: 12 before, 12 after, 12 in whole variables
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
