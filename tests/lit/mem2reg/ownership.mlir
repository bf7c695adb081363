// A copying load becomes a copy, an assigning store destroys the old value, and so does destroying the slot.
// RUN: test-opt %s --forward-stores --sroa --mem2reg -o %t
// RUN: FileCheck %s --implicit-check-not=rc.slot < %t
// RUN: test-run --compare %s %t
// RUN: test-run %t
// RUN: not test-run %t --entry leaks 2>&1 | FileCheck %s --check-prefix=LEAK

// CHECK:      %[[FIRST:.*]] = rc.new
// CHECK-NEXT: %[[COPY:.*]] = rc.retain %[[FIRST]]
// CHECK-NEXT: %[[LAST:.*]] = scf.for {{.*}} iter_args(%[[OLD:.*]] = %[[FIRST]])
// CHECK:        %[[NEW:.*]] = rc.new
// CHECK-NEXT:   rc.release %[[OLD]]
// CHECK-NEXT:   scf.yield %[[NEW]]
// CHECK:      rc.release %[[LAST]]
// CHECK-NEXT: rc.number %[[COPY]]
func.func @main(%n: i32) -> (i32, !rc.ref) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %slot = rc.slot : !rc.slot
  %first = rc.new %n : !rc.ref
  rc.init %slot, %first : (!rc.slot, !rc.ref) -> ()
  %copy = rc.load %slot : (!rc.slot) -> !rc.ref
  scf.for %i = %c0 to %c3 step %c1 {
    %k = arith.index_cast %i : index to i32
    %next = rc.new %k : !rc.ref
    rc.assign %slot, %next : (!rc.slot, !rc.ref) -> ()
  }
  rc.destroy %slot : (!rc.slot) -> ()
  %number = rc.number %copy : !rc.ref
  rc.init %slot, %copy : (!rc.slot, !rc.ref) -> ()
  %taken = rc.take %slot : (!rc.slot) -> !rc.ref
  return %number, %taken : i32, !rc.ref
}

// LEAK: this object is never released
func.func @leaks(%n: i32) {
  %object = rc.new %n : !rc.ref
  return
}
