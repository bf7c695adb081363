// Nothing here may change.
// RUN: opt-tool --allow-unregistered-dialect %s > %t
// RUN: opt-tool --allow-unregistered-dialect --eliminate-dead-stores %s | diff %t -

#each = affine_map<(i) -> (i)>
memref.global "private" @state : memref<4xf32>

func.func @seen_by_the_caller(%v: f32, %out: memref<4xf32>) {
  %state = memref.get_global @state : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%state : memref<4xf32>)
  linalg.fill ins(%v : f32) outs(%out : memref<4xf32>)
  return
}

func.func @arguments_may_alias(%v: f32, %x: memref<4xf32>, %out: memref<4xf32>) {
  linalg.fill ins(%v : f32) outs(%out : memref<4xf32>)
  memref.copy %x, %out : memref<4xf32> to memref<4xf32>
  return
}

func.func @overwritten_in_part(%v: f32, %out: memref<4xf32>) {
  linalg.fill ins(%v : f32) outs(%out : memref<4xf32>)
  %low = memref.subview %out[0] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1]>>
  linalg.fill ins(%v : f32) outs(%low : memref<2xf32, strided<[1]>>)
  affine.store %v, %out[3] : memref<4xf32>
  return
}

func.func @overwritten_on_some_paths(%p: i1, %n: index, %v: f32, %x: memref<4xf32> {llvm.noalias}) {
  affine.store %v, %x[0] : memref<4xf32>
  scf.if %p {
    linalg.fill ins(%v : f32) outs(%x : memref<4xf32>)
  }
  affine.for %i = 0 to %n {
    linalg.fill ins(%v : f32) outs(%x : memref<4xf32>)
  }
  return
}

func.func @read_by_the_next_iteration(%v: f32, %out: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  affine.for %i = 0 to 4 {
    memref.copy %a, %out : memref<4xf32> to memref<4xf32>
    affine.store %v, %a[%i] : memref<4xf32>
  }
  memref.dealloc %a : memref<4xf32>
  return
}

// The last store has the same operands as the one in the loop, and is to another element.
func.func @the_index_changes(%v: f32, %i0: index, %out: memref<4xf32>) {
  %c1 = arith.constant 1 : index
  cf.br ^loop(%i0 : index)
^loop(%i: index):
  %more = arith.cmpi sgt, %i, %c1 : index
  cf.cond_br %more, ^again, ^end
^again:
  memref.store %v, %out[%i] : memref<4xf32>
  %next = arith.subi %i, %c1 : index
  cf.br ^loop(%next : index)
^end:
  memref.store %v, %out[%i] : memref<4xf32>
  return
}

// Only the buffer of the last iteration is overwritten.
func.func @the_buffer_changes(%v: f32, %first: memref<4xf32>, %second: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  cf.br ^loop(%c1, %first : index, memref<4xf32>)
^loop(%i: index, %x: memref<4xf32>):
  %more = arith.cmpi ne, %i, %c0 : index
  cf.cond_br %more, ^again, ^end
^again:
  linalg.fill ins(%v : f32) outs(%x : memref<4xf32>)
  cf.br ^loop(%c0, %second : index, memref<4xf32>)
^end:
  linalg.fill ins(%v : f32) outs(%x : memref<4xf32>)
  return
}

func.func @an_unknown_op_may_read(%v: f32, %out: memref<4xf32>) {
  linalg.fill ins(%v : f32) outs(%out : memref<4xf32>)
  "test.anything"() : () -> ()
  linalg.fill ins(%v : f32) outs(%out : memref<4xf32>)
  return
}

func.func @the_payload_loads_its_output(%v: f32, %out: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  linalg.generic {indexing_maps = [#each, #each], iterator_types = ["parallel"]} outs(%a, %out : memref<4xf32>, memref<4xf32>) {
  ^bb0(%old: f32, %other: f32):
    %first = affine.load %a[0] : memref<4xf32>
    %negated = arith.negf %first : f32
    linalg.yield %negated, %first : f32, f32
  }
  memref.dealloc %a : memref<4xf32>
  return
}

func.func @atomic(%v: f32, %i: index) -> f32 {
  %a = memref.alloca() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  %old = memref.atomic_rmw addf %v, %a[%i] : (f32, memref<4xf32>) -> f32
  return %old : f32
}
