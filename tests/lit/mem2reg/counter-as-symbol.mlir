// A loaded index may be an affine symbol, but the counter that replaces it must be a dimension.
// RUN: opt-tool %s --mem2reg | FileCheck %s

// CHECK: #[[NEXT:.*]] = affine_map<(d0) -> (d0 + 1)>
// CHECK: affine.for %[[I:.*]] = 0
// CHECK-NEXT: affine.apply #[[NEXT]](%[[I]])
func.func @f(%out: memref<index>) {
  affine.for %i = 0 to 4 {
    %slot = memref.alloca() : memref<index>
    memref.store %i, %slot[] : memref<index>
    %same = memref.load %slot[] : memref<index>
    %next = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%same]
    memref.store %next, %out[] : memref<index>
  }
  return
}
