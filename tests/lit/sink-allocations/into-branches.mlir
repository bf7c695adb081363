// RUN: opt-tool --sink-allocations %s > %t
// RUN: FileCheck %s < %t
// A second run finds nothing to do.
// RUN: opt-tool --sink-allocations %t | diff - %t

// CHECK-LABEL: func @region
// CHECK-NEXT:    scf.if
// CHECK-NEXT:      %[[A:.*]] = memref.alloc()
// CHECK-NEXT:      memref.copy %arg1, %[[A]]
// CHECK-NEXT:      memref.copy %[[A]], %arg2
// CHECK-NEXT:      memref.dealloc %[[A]]
// CHECK-NEXT:      memref.copy %arg1, %arg2
// CHECK-NEXT:    }
// CHECK-NEXT:    return
func.func @region(%p: i1, %x: memref<4xf32>, %out: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  scf.if %p {
    memref.copy %x, %a : memref<4xf32> to memref<4xf32>
    memref.copy %a, %out : memref<4xf32> to memref<4xf32>
    memref.copy %x, %out : memref<4xf32> to memref<4xf32>
  }
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @freed_in_both_branches
// CHECK-NEXT:    scf.if
// CHECK-NEXT:      memref.alloc()
// CHECK-NEXT:      memref.copy
// CHECK-NEXT:      memref.dealloc
// CHECK-NOT:     memref.dealloc
func.func @freed_in_both_branches(%p: i1, %x: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  scf.if %p {
    memref.copy %x, %a : memref<4xf32> to memref<4xf32>
    memref.dealloc %a : memref<4xf32>
  } else {
    memref.dealloc %a : memref<4xf32>
  }
  return
}

// CHECK-LABEL: func @block
// CHECK-NEXT:    cf.cond_br
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    memref.alloc()
// CHECK-NEXT:    memref.copy
// CHECK-NEXT:    memref.dealloc
// CHECK-NOT:     memref.dealloc
func.func @block(%p: i1, %x: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  cf.cond_br %p, ^uses, ^end
^uses:
  memref.copy %x, %a : memref<4xf32> to memref<4xf32>
  cf.br ^end
^end:
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @several_blocks
// CHECK-NEXT:    cf.cond_br
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    memref.alloc()
// CHECK:       ^bb3:
// CHECK-NEXT:    return %arg1
func.func @several_blocks(%p: i1, %x: memref<4xf32>) -> memref<4xf32> {
  %a = memref.alloc() : memref<4xf32>
  cf.cond_br %p, ^fills, ^skips
^fills:
  memref.copy %x, %a : memref<4xf32> to memref<4xf32>
  cf.br ^returns
^returns:
  return %a : memref<4xf32>
^skips:
  memref.dealloc %a : memref<4xf32>
  return %x : memref<4xf32>
}

// CHECK-LABEL: func @split_once_inside
// CHECK-NEXT:    scf.if
// CHECK-COUNT-2:   memref.alloc()
func.func @split_once_inside(%p: i1, %x: memref<4xf32>, %out: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  scf.if %p {
    memref.copy %x, %a : memref<4xf32> to memref<4xf32>
    memref.copy %a, %out : memref<4xf32> to memref<4xf32>
    memref.copy %x, %a : memref<4xf32> to memref<4xf32>
    memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  }
  memref.dealloc %a : memref<4xf32>
  return
}
