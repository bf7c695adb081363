// Nothing here may change.
// RUN: opt-tool --allow-unregistered-dialect %s > %t
// RUN: opt-tool --allow-unregistered-dialect --sink-allocations %s | diff %t -

func.func @partial_write(%v: f32, %out: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  affine.store %v, %a[1] : memref<4xf32>
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
}

func.func @overwritten_in_one_branch(%v: f32, %out: memref<4xf32>, %p: i1) {
  %a = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  scf.if %p {
    linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  }
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
}

func.func @updated_in_place(%v: f32, %out: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  linalg.add ins(%a, %out : memref<4xf32>, memref<4xf32>) outs(%a : memref<4xf32>)
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
}

func.func @loop_stops_short(%v: f32, %out: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  affine.for %i = 0 to 3 {
    affine.store %v, %a[%i] : memref<4xf32>
  }
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
}

func.func @loop_may_be_empty(%v: f32, %out: memref<4xf32>, %n: index) {
  %a = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  affine.for %j = 0 to %n {
    affine.for %i = 0 to 4 {
      affine.store %v, %a[%i] : memref<4xf32>
    }
  }
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
}

func.func @loop_reads_too(%v: f32, %out: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  affine.for %i = 0 to 4 {
    %old = affine.load %a[3] : memref<4xf32>
    affine.store %old, %a[%i] : memref<4xf32>
  }
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
}

func.func @blocks_start_late(%v: f32, %out: memref<4xf32>) {
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %a = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  cf.br ^test(%c1 : index)
^test(%i: index):
  %more = arith.cmpi slt, %i, %c4 : index
  cf.cond_br %more, ^body, ^end
^body:
  memref.store %v, %a[%i] : memref<4xf32>
  %next = arith.addi %i, %c1 : index
  cf.br ^test(%next : index)
^end:
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
}

func.func @blocks_skip(%v: f32, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %a = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  cf.br ^test(%c0 : index)
^test(%i: index):
  %more = arith.cmpi slt, %i, %c4 : index
  cf.cond_br %more, ^body, ^end
^body:
  memref.store %v, %a[%i] : memref<4xf32>
  %next = arith.addi %i, %c2 : index
  cf.br ^test(%next : index)
^end:
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
}

func.func @blocks_test_otherwise(%v: f32, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %a = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  cf.br ^test(%c0 : index)
^test(%i: index):
  %more = arith.cmpi sgt, %i, %c4 : index
  cf.cond_br %more, ^body, ^end
^body:
  memref.store %v, %a[%i] : memref<4xf32>
  %next = arith.addi %i, %c1 : index
  cf.br ^test(%next : index)
^end:
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
}

func.func @blocks_leave_early(%v: f32, %out: memref<4xf32>, %p: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %a = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  cf.br ^test(%c0 : index)
^test(%i: index):
  %more = arith.cmpi slt, %i, %c4 : index
  cf.cond_br %more, ^body, ^end
^body:
  memref.store %v, %a[%i] : memref<4xf32>
  %next = arith.addi %i, %c1 : index
  cf.cond_br %p, ^test(%next : index), ^end
^end:
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
}

func.func @captured(%v: f32, %out: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  "test.keep"(%a) : (memref<4xf32>) -> ()
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
}

func.func @only_the_diagonal(%v: f32, %out: memref<2x2xf32>) {
  %a = memref.alloc() : memref<2x2xf32>
  memref.copy %out, %a : memref<2x2xf32> to memref<2x2xf32>
  affine.for %i = 0 to 2 {
    affine.store %v, %a[%i, %i] : memref<2x2xf32>
  }
  memref.copy %a, %out : memref<2x2xf32> to memref<2x2xf32>
  memref.dealloc %a : memref<2x2xf32>
  return
}

func.func @needed_by_both_branches(%p: i1, %v: f32) {
  %a = memref.alloc() : memref<4xf32>
  scf.if %p {
    linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  } else {
    linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  }
  memref.dealloc %a : memref<4xf32>
  return
}

func.func @freed_where_branches_join(%p: i1, %v: f32) {
  %a = memref.alloc() : memref<4xf32>
  cf.cond_br %p, ^first, ^end
^first:
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  cf.br ^second
^second:
  affine.store %v, %a[0] : memref<4xf32>
  cf.br ^end
^end:
  memref.dealloc %a : memref<4xf32>
  return
}

func.func @unknown_region(%v: f32) {
  %a = memref.alloc() : memref<4xf32>
  "test.sometimes"() ({
    linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
    "test.end"() : () -> ()
  }) : () -> ()
  memref.dealloc %a : memref<4xf32>
  return
}

func.func @size_is_an_affine_symbol(%p: i1, %v: f32, %x: memref<?x2xf32>, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %flat = memref.collapse_shape %x [[0, 1]] : memref<?x2xf32> into memref<?xf32>
  scf.if %p {
    %n = memref.dim %flat, %c0 : memref<?xf32>
    affine.store %v, %out[symbol(%n)] : memref<4xf32>
  }
  return
}
