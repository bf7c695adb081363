// RUN: opt-tool --eliminate-dead-allocations %s > %t
// RUN: FileCheck %s < %t
// A second run finds nothing to do.
// RUN: opt-tool --eliminate-dead-allocations %t | diff - %t

memref.global "private" @table : memref<4xf32>

// CHECK-LABEL: func @unused_names
// CHECK-NEXT:    return
func.func @unused_names(%x: memref<4xf32>) {
  %cast = memref.cast %x : memref<4xf32> to memref<?xf32>
  %again = memref.cast %cast : memref<?xf32> to memref<4xf32>
  %table = memref.get_global @table : memref<4xf32>
  %slot = memref.alloca() : memref<4xf32>
  return
}

// CHECK-LABEL: func @a_chain_and_a_cycle
// CHECK-NEXT:    linalg.fill ins(%arg0 : f32) outs(%arg1
// CHECK-NEXT:    return
func.func @a_chain_and_a_cycle(%v: f32, %out: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  affine.for %i = 0 to 4 {
    %old = affine.load %a[%i] : memref<4xf32>
    %new = arith.addf %old, %v : f32
    affine.store %new, %b[%i] : memref<4xf32>
    memref.copy %b, %a : memref<4xf32> to memref<4xf32>
  }
  linalg.fill ins(%v : f32) outs(%out : memref<4xf32>)
  memref.dealloc %a : memref<4xf32>
  memref.dealloc %b : memref<4xf32>
  return
}

// CHECK-LABEL: func @across_blocks
// CHECK-NOT:     memref.
// CHECK:         return
func.func @across_blocks(%p: i1, %v: f32) {
  %a = memref.alloc() : memref<4xf32>
  cf.cond_br %p, ^fills, ^end
^fills:
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  cf.br ^end
^end:
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @a_pooling_window_stays_unfilled
// CHECK-NEXT:    memref.alloc()
// CHECK-NEXT:    linalg.pooling_nwc_max
// CHECK-NEXT:    memref.dealloc
func.func @a_pooling_window_stays_unfilled(%v: f32, %x: memref<1x4x1xf32>, %out: memref<1x1x1xf32>) {
  %window = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%window : memref<4xf32>)
  linalg.pooling_nwc_max ins(%x, %window : memref<1x4x1xf32>, memref<4xf32>) outs(%out : memref<1x1x1xf32>)
  memref.dealloc %window : memref<4xf32>
  return
}
