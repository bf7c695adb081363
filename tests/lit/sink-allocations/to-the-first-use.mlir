// RUN: opt-tool --sink-allocations %s > %t
// RUN: FileCheck %s < %t
// A second run finds nothing to do.
// RUN: opt-tool --sink-allocations %t | diff - %t

memref.global "private" constant @table : memref<4xf32> = dense<1.0>

// CHECK-LABEL: func @allocations_views_and_globals
// CHECK-NEXT:    memref.copy %arg0, %arg1
// CHECK-NEXT:    memref.alloc()
// CHECK-NEXT:    memref.get_global
// CHECK-NEXT:    memref.copy
// CHECK-NEXT:    memref.cast
// CHECK-NEXT:    memref.copy
func.func @allocations_views_and_globals(%x: memref<4xf32>, %out: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  %view = memref.cast %a : memref<4xf32> to memref<?xf32>
  %table = memref.get_global @table : memref<4xf32>
  memref.copy %x, %out : memref<4xf32> to memref<4xf32>
  memref.copy %table, %a : memref<4xf32> to memref<4xf32>
  memref.copy %view, %out : memref<?xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @before_a_loop_not_into_it
// CHECK:         memref.copy %arg0, %arg1
// CHECK-NEXT:    memref.alloc()
// CHECK-NEXT:    affine.for
func.func @before_a_loop_not_into_it(%x: memref<4xf32>, %out: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  memref.copy %x, %out : memref<4xf32> to memref<4xf32>
  affine.for %i = 0 to 3 {
    memref.copy %x, %a : memref<4xf32> to memref<4xf32>
    memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  }
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @before_a_loop_of_blocks
// CHECK:       ^bb1:
// CHECK-NEXT:    memref.alloc()
// CHECK-NEXT:    cf.br ^bb2
func.func @before_a_loop_of_blocks(%p: i1, %out: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  cf.br ^before
^before:
  cf.br ^loop
^loop:
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  memref.copy %out, %a : memref<4xf32> to memref<4xf32>
  cf.cond_br %p, ^loop, ^end
^end:
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @with_aliases
// CHECK-NEXT:    memref.copy %arg1, %arg2
// CHECK-NEXT:    memref.alloc()
// CHECK-NEXT:    arith.select
func.func @with_aliases(%p: i1, %x: memref<4xf32>, %out: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  memref.copy %x, %out : memref<4xf32> to memref<4xf32>
  %either = arith.select %p, %a, %x : memref<4xf32>
  memref.copy %out, %either : memref<4xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @stack_memory_stays_in_its_block
// CHECK-NEXT:    memref.copy %arg1, %arg2
// CHECK-NEXT:    memref.alloca()
// CHECK-NEXT:    scf.if
func.func @stack_memory_stays_in_its_block(%p: i1, %x: memref<4xf32>, %out: memref<4xf32>) {
  %a = memref.alloca() : memref<4xf32>
  memref.copy %x, %out : memref<4xf32> to memref<4xf32>
  scf.if %p {
    memref.copy %x, %a : memref<4xf32> to memref<4xf32>
  }
  return
}
