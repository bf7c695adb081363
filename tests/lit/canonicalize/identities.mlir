// RUN: opt-tool --canonicalize=test-convergence=true --allow-unregistered-dialect %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-tool --canonicalize --allow-unregistered-dialect %t | diff - %t

// CHECK-LABEL: func @integers
// CHECK-DAG:     %[[ZERO:.*]] = arith.constant 0 : i32
// CHECK-DAG:     %[[TEN:.*]] = arith.constant 10 : i32
// CHECK-DAG:     %[[FIVE:.*]] = arith.constant 5 : i32
// CHECK:         %[[SUM:.*]] = arith.addi %arg0, %[[TEN]]
// CHECK-NEXT:    %[[LESS:.*]] = arith.cmpi sgt, %arg0, %[[FIVE]]
// CHECK-NEXT:    return %arg0, %[[ZERO]], %arg1, %[[SUM]], %[[LESS]]
func.func @integers(%x: i32, %y: i32) -> (i32, i32, i32, i32, i1) {
  %c1 = arith.constant 1 : i32
  %c5 = arith.constant 5 : i32
  %0 = arith.muli %c1, %x : i32
  %1 = arith.xori %x, %0 : i32
  %both = arith.addi %x, %y : i32
  %2 = arith.subi %both, %x : i32
  %half = arith.addi %c5, %x : i32
  %3 = arith.addi %half, %c5 : i32
  %4 = arith.cmpi slt, %c5, %x : i32
  return %0, %1, %2, %3, %4 : i32, i32, i32, i32, i1
}

// CHECK-LABEL: func @floats_mind_zeros_and_nans
// CHECK:         %[[A:.*]] = arith.addf
// CHECK-NEXT:    %[[B:.*]] = arith.mulf
// CHECK-NEXT:    %[[C:.*]] = arith.subf
// CHECK-NEXT:    %[[D:.*]] = arith.addf %{{.*}}, %arg0
// CHECK-NEXT:    return %arg0, %[[A]], %[[B]], %[[C]], %[[D]]
func.func @floats_mind_zeros_and_nans(%x: f32) -> (f32, f32, f32, f32, f32) {
  %zero = arith.constant 0.0 : f32
  %minus = arith.constant -0.0 : f32
  %nan = arith.constant 0x7FC00001 : f32
  %0 = arith.addf %x, %minus : f32
  %1 = arith.addf %x, %zero : f32
  %2 = arith.mulf %x, %zero : f32
  %3 = arith.subf %x, %x : f32
  %4 = arith.addf %nan, %x : f32
  return %0, %1, %2, %3, %4 : f32, f32, f32, f32, f32
}

// CHECK-LABEL: func @round_trips
// CHECK-NEXT:    arith.index_cast %arg1
// CHECK-NEXT:    %[[NARROWED:.*]] = arith.index_cast
// CHECK-NEXT:    return %arg0, %[[NARROWED]]
func.func @round_trips(%x: i32, %i: index) -> (i32, index) {
  %wide = arith.index_cast %x : i32 to index
  %0 = arith.index_cast %wide : index to i32
  %narrow = arith.index_cast %i : index to i32
  %1 = arith.index_cast %narrow : i32 to index
  return %0, %1 : i32, index
}
