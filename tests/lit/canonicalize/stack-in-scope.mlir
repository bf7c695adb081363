// A scope stays if an op in it takes stack memory, even if only once it is lowered.
// RUN: opt-tool %s --load-dialect=%S/stack.dialect --canonicalize | FileCheck %s

// CHECK-LABEL: func @rows_are_spilled
// CHECK-NEXT: memref.alloca_scope
func.func @rows_are_spilled(%m: memref<?x4xf32>, %i: index, %v: vector<2x4xf32>) {
  memref.alloca_scope {
    vector.transfer_write %v, %m[%i, %i] : vector<2x4xf32>, memref<?x4xf32>
  }
  return
}

// CHECK-LABEL: func @one_row_is_not
// CHECK-NEXT: vector.transfer_write
func.func @one_row_is_not(%m: memref<?x4xf32>, %i: index, %v: vector<4xf32>) {
  memref.alloca_scope {
    vector.transfer_write %v, %m[%i, %i] : vector<4xf32>, memref<?x4xf32>
  }
  return
}

// CHECK-LABEL: func @declared
// CHECK-NEXT: memref.alloca_scope
func.func @declared(%m: memref<index>) {
  memref.alloca_scope {
    %handle = "frame.describe"() : () -> index
    memref.store %handle, %m[] : memref<index>
  }
  return
}
