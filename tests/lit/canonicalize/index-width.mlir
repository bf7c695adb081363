// An `index` is as wide as the data layout says. Without one, it folds only where 32 and 64 bits agree.
// RUN: opt-tool %s --canonicalize=test-convergence=true --split-input-file | FileCheck %s

// CHECK-LABEL: func @narrow
// CHECK-DAG: %[[TOP:.*]] = arith.constant 15 : index
// CHECK-DAG: %[[WRAPPED:.*]] = arith.constant -2147483648 : index
// CHECK-DAG: %[[ONES:.*]] = arith.constant 4294967295 : i64
// CHECK-DAG: %[[ZEROS:.*]] = arith.constant 27 : index
// CHECK: return %[[TOP]], %[[WRAPPED]], %[[ONES]], %[[ZEROS]], %arg0
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>} {
  func.func @narrow(%i: index) -> (index, index, i64, index, index) {
    %ones = index.constant -1
    %by = index.constant 28
    %top = index.shru %ones, %by
    %most = arith.constant 2147483647 : index
    %wrapped = arith.subi %most, %ones : index
    %wide = arith.index_castui %ones : index to i64
    %zeros = math.ctlz %by : index
    %word = arith.index_cast %i : index to i32
    %back = arith.index_cast %word : i32 to index
    return %top, %wrapped, %wide, %zeros, %back : index, index, i64, index, index
  }

  // The bound is -1, so the loop never runs. The product wraps, so the map stays.
  // CHECK-LABEL: func @bounds_and_maps
  // CHECK-NOT: scf.for
  // CHECK: affine.apply
  func.func @bounds_and_maps(%m: memref<index>) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %ones = arith.constant 4294967295 : index
    scf.for %i = %c0 to %ones step %c1 {
      memref.store %i, %m[] : memref<index>
    }
    %large = arith.constant 65536 : index
    %wraps = affine.apply affine_map<()[s0] -> ((s0 * 65536) floordiv 3)>()[%large]
    return %wraps : index
  }

  // The innermost layout that names `index` wins.
  // CHECK-LABEL: func @inner
  // CHECK-NEXT: arith.constant 255 : index
  module attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 16 : i32>>} {
    module attributes {dlti.dl_spec = #dlti.dl_spec<i64 = dense<64> : vector<2xi64>>} {
      func.func @inner() -> index {
        %ones = index.constant -1
        %by = index.constant 8
        %top = index.shru %ones, %by
        return %top : index
      }
    }
  }
}

// -----

// CHECK-LABEL: func @wide
// CHECK-NEXT: %[[TOP:.*]] = arith.constant 68719476735 : index
// CHECK-NEXT: return %[[TOP]], %arg0
module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<8> : vector<2xi64>, index = 64>} {
  func.func @wide(%x: i64) -> (index, i64) {
    %ones = index.constant -1
    %by = index.constant 28
    %top = index.shru %ones, %by
    %index = arith.index_cast %x : i64 to index
    %back = arith.index_cast %index : index to i64
    return %top, %back : index, i64
  }
}

// -----

// CHECK-LABEL: func @unknown
// CHECK: arith.constant 27 : index
// CHECK: index.shru
// CHECK-NEXT: arith.remui
// CHECK-NEXT: arith.index_cast
// CHECK-NEXT: arith.index_cast
// CHECK-NEXT: return
func.func @unknown(%x: i64) -> (index, index, index, i64) {
  %ones = index.constant -1
  %by = index.constant 28
  %top = index.shru %ones, %by
  %rest = arith.remui %ones, %by : index
  %sum = index.add %ones, %by
  %index = arith.index_cast %x : i64 to index
  %back = arith.index_cast %index : index to i64
  return %top, %rest, %sum, %back : index, index, index, i64
}
