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

// No valid map multiplies two dimensions, but `affine.min` takes any index as a symbol.
// CHECK-LABEL: func @product_of_counters
// CHECK-NEXT:    affine.for %[[I:.*]] = 0
// CHECK-NEXT:      affine.min #{{.*}}(%[[I]])[%[[I]]]
func.func @product_of_counters() {
  %c0 = arith.constant 0 : index
  affine.for %i = 0 to 4 {
    %same = arith.addi %i, %c0 : index
    %square = affine.apply affine_map<(d0)[s0] -> (d0 * s0)>(%i)[%same]
    "other.use"(%square) : (index) -> ()
  }
  return
}

// The sum becomes a dimension only because the inner loop goes, far from the op that minds.
// CHECK-LABEL: func @dimension_from_afar
// CHECK-NOT:     scf.for
// CHECK:         memref.store
func.func @dimension_from_afar(%m: memref<index>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  affine.for %i = 0 to 4 {
    scf.for %j = %c0 to %c1 step %c1 {
      %sum = affine.linearize_index [%i, %j] by (4, 4) : index
      %next = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%sum]
      memref.store %next, %m[] : memref<index>
    }
  }
  return
}

// The region's result is a symbol and what it yields is not, so it stays. All else is simplified.
// CHECK-LABEL: func @symbol_by_its_region
// CHECK-NOT:     arith.addi
// CHECK:         %[[R:.*]] = affine.if
// CHECK-NOT:     scf.execute_region
// CHECK:         affine.store %{{.*}}[symbol(%[[R]])]
func.func @symbol_by_its_region(%m: memref<8xindex>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %symbol = affine.if affine_set<(d0) : (d0 >= 0)>(%c1) -> index {
      %same = arith.addi %i, %c0 : index
      affine.yield %same : index
    } else {
      affine.yield %n : index
    }
    %stored = scf.execute_region -> memref<8xindex> {
      scf.yield %m : memref<8xindex>
    }
    affine.store %n, %stored[symbol(%symbol)] : memref<8xindex>
  }
  return
}
