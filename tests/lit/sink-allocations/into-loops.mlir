// RUN: opt-tool --sink-allocations %s > %t
// RUN: FileCheck %s < %t
// A second run finds nothing to do.
// RUN: opt-tool --sink-allocations %t | diff - %t

// CHECK-LABEL: func @used_in_turn
// CHECK-NEXT:    affine.for
// CHECK-NEXT:      %[[A:.*]] = memref.alloc()
// CHECK:           memref.dealloc %[[A]]
// CHECK-NEXT:      %[[B:.*]] = memref.alloc()
// CHECK:           memref.dealloc %[[B]]
// CHECK-NEXT:    }
// CHECK-NEXT:    return
func.func @used_in_turn(%x: memref<4xf32>, %out: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  affine.for %i = 0 to 3 {
    memref.copy %x, %a : memref<4xf32> to memref<4xf32>
    memref.copy %a, %out : memref<4xf32> to memref<4xf32>
    memref.copy %x, %b : memref<4xf32> to memref<4xf32>
    memref.copy %b, %out : memref<4xf32> to memref<4xf32>
  }
  memref.dealloc %a : memref<4xf32>
  memref.dealloc %b : memref<4xf32>
  return
}

// %a has to stay, and then moving %b gains nothing.
// CHECK-LABEL: func @contents_carry_over
// CHECK-NEXT:    memref.alloc()
// CHECK-NEXT:    memref.alloc()
// CHECK-NEXT:    affine.for
func.func @contents_carry_over(%x: memref<4xf32>, %out: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  affine.for %i = 0 to 3 {
    linalg.add ins(%a, %x : memref<4xf32>, memref<4xf32>) outs(%a : memref<4xf32>)
    memref.copy %a, %out : memref<4xf32> to memref<4xf32>
    memref.copy %x, %b : memref<4xf32> to memref<4xf32>
    memref.copy %b, %out : memref<4xf32> to memref<4xf32>
  }
  memref.dealloc %a : memref<4xf32>
  memref.dealloc %b : memref<4xf32>
  return
}

// CHECK-LABEL: func @parallel
// CHECK-NEXT:    memref.alloc()
// CHECK-NEXT:    memref.alloc()
// CHECK-NEXT:    scf.forall
func.func @parallel(%x: memref<4xf32>, %out: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  scf.forall (%i) in (3) {
    memref.copy %x, %a : memref<4xf32> to memref<4xf32>
    memref.copy %a, %out : memref<4xf32> to memref<4xf32>
    memref.copy %x, %b : memref<4xf32> to memref<4xf32>
    memref.copy %b, %out : memref<4xf32> to memref<4xf32>
  }
  memref.dealloc %a : memref<4xf32>
  memref.dealloc %b : memref<4xf32>
  return
}
