// Setting some bits of a word reads the others before they are written. Poison would spread to the bits that are set.
// RUN: opt-tool %s --mem2reg | FileCheck %s --implicit-check-not=memref. --implicit-check-not=ub.poison

// CHECK-LABEL: @nibble
// CHECK: %[[ZERO:.*]] = arith.constant 0 : i8
// CHECK: arith.andi %[[ZERO]], %arg0
func.func @nibble(%keep: i8, %bits: i8) -> i8 {
  %slot = memref.alloca() : memref<i8>
  %old = memref.load %slot[] : memref<i8>
  %kept = arith.andi %old, %keep : i8
  %new = arith.ori %kept, %bits : i8
  memref.store %new, %slot[] : memref<i8>
  %word = memref.load %slot[] : memref<i8>
  return %word : i8
}

// CHECK-LABEL: @shifted_in
// CHECK: %[[ZERO:.*]] = arith.constant dense<0> : vector<2xi8>
// CHECK: iter_args(%{{.*}} = %[[ZERO]])
func.func @shifted_in(%by: vector<2xi8>, %bits: vector<2xi8>) -> vector<2xi8> {
  %slot = memref.alloca() : memref<vector<2xi8>>
  affine.for %i = 0 to 8 {
    %old = affine.load %slot[] : memref<vector<2xi8>>
    %moved = arith.shli %old, %by : vector<2xi8>
    %new = arith.ori %moved, %bits : vector<2xi8>
    affine.store %new, %slot[] : memref<vector<2xi8>>
  }
  %word = memref.load %slot[] : memref<vector<2xi8>>
  return %word : vector<2xi8>
}
