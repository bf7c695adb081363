// RUN: opt-tool --canonicalize=test-convergence=true --allow-unregistered-dialect %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-tool --canonicalize --allow-unregistered-dialect %t | diff - %t

// CHECK-LABEL: func @wraps_and_rounds
// CHECK-DAG:     %[[I:.*]] = arith.constant -128 : i8
// CHECK-DAG:     %[[F:.*]] = arith.constant 0x4B800000 : f32
// CHECK-DAG:     %[[V:.*]] = arith.constant dense<[3, 6]> : vector<2xi32>
// CHECK:         return %[[I]], %[[F]], %[[V]]
func.func @wraps_and_rounds() -> (i8, f32, vector<2xi32>) {
  %most = arith.constant 127 : i8
  %one = arith.constant 1 : i8
  %i = arith.addi %most, %one : i8
  %big = arith.constant 16777216.0 : f32
  %small = arith.constant 1.0 : f32
  %f = arith.addf %big, %small : f32
  %list = arith.constant dense<[1, 2]> : vector<2xi32>
  %three = arith.constant dense<3> : vector<2xi32>
  %v = arith.muli %list, %three : vector<2xi32>
  return %i, %f, %v : i8, f32, vector<2xi32>
}

// CHECK-LABEL: func @undefined_or_up_to_the_machine
// CHECK:         arith.divsi
// CHECK-NEXT:    arith.shli
// CHECK-NEXT:    arith.addi
// CHECK-NEXT:    arith.divf
// CHECK-NEXT:    math.sin
// CHECK-NEXT:    arith.fptosi
func.func @undefined_or_up_to_the_machine() -> (i8, i8, i8, f32, f32, i8) {
  %c0 = arith.constant 0 : i8
  %c100 = arith.constant 100 : i8
  %zero = arith.constant 0.0 : f32
  %large = arith.constant 1000.0 : f32
  %0 = arith.divsi %c100, %c0 : i8
  %1 = arith.shli %c100, %c100 : i8
  %2 = arith.addi %c100, %c100 overflow<nsw> : i8
  %3 = arith.divf %zero, %zero : f32
  %4 = math.sin %large : f32
  %5 = arith.fptosi %large : f32 to i8
  return %0, %1, %2, %3, %4, %5 : i8, i8, i8, f32, f32, i8
}

// CHECK-LABEL: func @hoisted_once_but_not_from_unknown_ops
// CHECK-NEXT:    arith.constant 7
// CHECK-NEXT:    scf.if
// CHECK-NOT:     arith.constant
// CHECK:         "other.region"
// CHECK-NEXT:      arith.constant 7
func.func @hoisted_once_but_not_from_unknown_ops(%p: i1) {
  scf.if %p {
    %a = arith.constant 7 : i32
    "other.use"(%a) : (i32) -> ()
  }
  %b = arith.constant 7 : i32
  "other.use"(%b) : (i32) -> ()
  "other.region"() ({
    %c = arith.constant 7 : i32
    "other.use"(%c) : (i32) -> ()
  }) : () -> ()
  return
}
