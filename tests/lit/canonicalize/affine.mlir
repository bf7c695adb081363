// RUN: opt-tool --canonicalize=test-convergence=true --allow-unregistered-dialect %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-tool --canonicalize --allow-unregistered-dialect %t | diff - %t

// CHECK-DAG: #[[SUM:.*]] = affine_map<(d0) -> (d0 * 3 + 8)>
// CHECK-DAG: #[[LEAST:.*]] = affine_map<(d0) -> (d0 * 2 + 4, 4)>
// CHECK-DAG: #[[NEXT:.*]] = affine_map<(d0) -> (d0 + 1)>

// CHECK-LABEL: func @composed
// CHECK:         %[[A:.*]] = affine.apply #[[SUM]](%arg0)
// CHECK-NEXT:    %[[B:.*]] = affine.min #[[LEAST]](%arg0)
// CHECK-NEXT:    return %[[A]], %[[B]], %c7
func.func @composed(%i: index) -> (index, index, index) {
  %c4 = arith.constant 4 : index
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 * 2 + s0)>(%i)[%c4]
  %1 = affine.apply affine_map<(d0, d1) -> (d0 + d1 + 4)>(%0, %i)
  %2 = affine.min affine_map<(d0, d1) -> (d0, d1, 9)>(%0, %c4)
  %3 = affine.max affine_map<(d0) -> (d0, 7)>(%c4)
  return %1, %2, %3 : index, index, index
}

// CHECK-LABEL: func @a_counter_is_no_symbol
// CHECK-NEXT:    affine.for %[[I:.*]] = 0
// CHECK-NEXT:      affine.apply #[[NEXT]](%[[I]])
func.func @a_counter_is_no_symbol() {
  %c0 = arith.constant 0 : index
  affine.for %i = 0 to 4 {
    %same = arith.addi %i, %c0 : index
    %next = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%same]
    "other.use"(%next) : (index) -> ()
  }
  return
}

// No valid map multiplies two dimensions.
// CHECK-LABEL: func @left_as_it_was
// CHECK:         arith.addi
func.func @left_as_it_was() {
  %c0 = arith.constant 0 : index
  affine.for %i = 0 to 4 {
    %same = arith.addi %i, %c0 : index
    %square = affine.apply affine_map<(d0)[s0] -> (d0 * s0)>(%i)[%same]
    "other.use"(%square) : (index) -> ()
  }
  return
}
