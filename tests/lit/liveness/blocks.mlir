// RUN: opt-tool --optimize-allocation-liveness %s > %t
// RUN: FileCheck %s < %t
// A second run finds nothing to do.
// RUN: opt-tool --optimize-allocation-liveness %t | diff - %t

// CHECK-LABEL: func @after_the_loop_not_in_it
// CHECK:       ^bb1{{:|\(}}
// CHECK-NOT:     dealloc
// CHECK:         cf.cond_br %{{.*}}, ^bb1, ^bb2
// CHECK-NEXT:  ^bb2
// CHECK-NEXT:    memref.dealloc
// CHECK-NOT:     dealloc
func.func @after_the_loop_not_in_it(%out: memref<i1>) {
  %a = memref.alloc() : memref<i1>
  cf.br ^loop
^loop:
  %again = memref.load %a[] : memref<i1>
  cf.cond_br %again, ^loop, ^after
^after:
  memref.store %again, %out[] : memref<i1>
  cf.br ^end
^end:
  memref.dealloc %a : memref<i1>
  return
}

// CHECK-LABEL: func @once_on_each_path
// CHECK:       ^bb1{{:|\(}}
// CHECK-NEXT:    memref.copy
// CHECK-NEXT:    memref.dealloc
// CHECK:       ^bb2{{:|\(}}
// CHECK-NEXT:    memref.dealloc
// CHECK:       ^bb3{{:|\(}}
// CHECK-NEXT:    return
func.func @once_on_each_path(%p: i1, %out: memref<f32>) {
  %a = memref.alloc() : memref<f32>
  cf.cond_br %p, ^uses, ^skips
^uses:
  memref.copy %a, %out : memref<f32> to memref<f32>
  cf.br ^end
^skips:
  cf.br ^end
^end:
  memref.dealloc %a : memref<f32>
  return
}

// CHECK-LABEL: func @on_a_split_edge
// CHECK:         cf.cond_br %arg0, ^bb1, ^bb2
// CHECK:       ^bb1{{:|\(}}
// CHECK-NEXT:    memref.load
// CHECK-NEXT:    memref.dealloc
// CHECK:       ^bb2{{:|\(}}
// CHECK-NEXT:    memref.dealloc
// CHECK-NEXT:    cf.br ^bb3(%arg1 : f32)
// CHECK-NEXT:  ^bb3
// CHECK-NEXT:    return
func.func @on_a_split_edge(%p: i1, %zero: f32) -> f32 {
  %a = memref.alloc() : memref<f32>
  cf.cond_br %p, ^uses, ^end(%zero : f32)
^uses:
  %x = memref.load %a[] : memref<f32>
  cf.br ^end(%x : f32)
^end(%r: f32):
  memref.dealloc %a : memref<f32>
  return %r : f32
}

// CHECK-LABEL: func @two_frees_become_one
// CHECK:         memref.copy
// CHECK-NEXT:    memref.dealloc
// CHECK-NOT:     dealloc
func.func @two_frees_become_one(%p: i1, %out: memref<f32>) {
  %a = memref.alloc() : memref<f32>
  memref.copy %a, %out : memref<f32> to memref<f32>
  cf.cond_br %p, ^left, ^right
^left:
  memref.dealloc %a : memref<f32>
  return
^right:
  memref.dealloc %a : memref<f32>
  return
}

// CHECK-LABEL: func @a_free_on_one_path_stays_there
// CHECK-NOT:     dealloc
// CHECK:       ^bb1{{:|\(}}
// CHECK-NEXT:    memref.dealloc
// CHECK-NOT:     dealloc
func.func @a_free_on_one_path_stays_there(%p: i1, %out: memref<f32>) {
  %a = memref.alloc() : memref<f32>
  memref.copy %a, %out : memref<f32> to memref<f32>
  cf.cond_br %p, ^frees, ^end
^frees:
  memref.dealloc %a : memref<f32>
  cf.br ^end
^end:
  return
}

// Each instance is read again in the next iteration, through the block argument.
// CHECK-LABEL: func @carried_around_a_loop
// CHECK-NOT:     dealloc
// CHECK:       ^bb2{{:|\(}}
// CHECK-NEXT:    memref.dealloc
func.func @carried_around_a_loop(%first: memref<i1>) {
  cf.br ^loop(%first : memref<i1>)
^loop(%previous: memref<i1>):
  %a = memref.alloc() : memref<i1>
  memref.copy %previous, %a : memref<i1> to memref<i1>
  %again = memref.load %a[] : memref<i1>
  cf.cond_br %again, ^loop(%a : memref<i1>), ^end
^end:
  memref.dealloc %a : memref<i1>
  return
}

// CHECK-LABEL: func @used_through_a_block_argument
// CHECK-NOT:     dealloc
// CHECK:         memref.load
// CHECK-NEXT:    memref.dealloc
// CHECK-NOT:     dealloc
func.func @used_through_a_block_argument() -> f32 {
  %a = memref.alloc() : memref<f32>
  cf.br ^next(%a : memref<f32>)
^next(%b: memref<f32>):
  %x = memref.load %b[] : memref<f32>
  cf.br ^end
^end:
  memref.dealloc %a : memref<f32>
  return %x : f32
}

// On the way back to the allocation, the buffer is freed under another name.
// CHECK-LABEL: func @freed_through_an_alias_in_the_loop
// CHECK-COUNT-2: memref.dealloc
// CHECK-NOT:     memref.dealloc
func.func @freed_through_an_alias_in_the_loop(%flag: memref<i1>) {
  cf.br ^loop
^loop:
  %a = memref.alloc() : memref<i1>
  %again = memref.load %flag[] : memref<i1>
  cf.cond_br %again, ^back(%a : memref<i1>), ^end
^back(%b: memref<i1>):
  memref.dealloc %b : memref<i1>
  cf.br ^loop
^end:
  memref.dealloc %a : memref<i1>
  return
}

// The uses before a block that every path passes don't count, and one on a side path after it does.
// CHECK-LABEL: func @uses_on_both_sides_of_a_join
// CHECK-NOT:     dealloc
// CHECK:       ^bb3{{:|\(}}
// CHECK-NEXT:    memref.copy
// CHECK-NEXT:    memref.dealloc
// CHECK:       ^bb4{{:|\(}}
// CHECK-NEXT:    memref.copy
// CHECK-NEXT:    memref.dealloc
// CHECK-NOT:     dealloc
func.func @uses_on_both_sides_of_a_join(%p: i1, %q: i1, %out: memref<f32>) {
  %a = memref.alloc() : memref<f32>
  cf.cond_br %p, ^early, ^join
^early:
  memref.copy %out, %a : memref<f32> to memref<f32>
  cf.br ^join
^join:
  cf.cond_br %q, ^left, ^right
^left:
  memref.copy %a, %out : memref<f32> to memref<f32>
  cf.br ^end
^right:
  memref.copy %a, %out : memref<f32> to memref<f32>
  cf.br ^end
^end:
  memref.dealloc %a : memref<f32>
  return
}
