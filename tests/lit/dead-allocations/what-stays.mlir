// Nothing here may change.
// RUN: opt-tool --allow-unregistered-dialect %s > %t
// RUN: opt-tool --allow-unregistered-dialect --eliminate-dead-allocations %s | diff %t -

#each = affine_map<(i) -> (i)>

func.func @returned(%v: f32) -> memref<4xf32> {
  %a = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  return %a : memref<4xf32>
}

func.func @captured(%v: f32, %box: memref<memref<4xf32>>) {
  %a = memref.alloc() : memref<4xf32>
  memref.store %a, %box[] : memref<memref<4xf32>>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  return
}

func.func @read_through_a_select(%p: i1, %v: f32, %out: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  %either = arith.select %p, %a, %out : memref<4xf32>
  memref.copy %either, %out : memref<4xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
}

func.func private @first(%x: memref<4xf32>) -> f32 {
  %first = affine.load %x[0] : memref<4xf32>
  return %first : f32
}

func.func @read_by_a_callee(%v: f32) -> f32 {
  %a = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  %first = call @first(%a) : (memref<4xf32>) -> f32
  memref.dealloc %a : memref<4xf32>
  return %first : f32
}

func.func @the_writer_asserts(%p: i1, %v: f32) {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  linalg.generic {indexing_maps = [#each, #each], iterator_types = ["parallel"]} ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%in: f32, %old: f32):
    %same = arith.cmpf oeq, %in, %v : f32
    cf.assert %same, "changed"
    linalg.yield %in : f32
  }
  memref.dealloc %a : memref<4xf32>
  memref.dealloc %b : memref<4xf32>
  return
}

func.func @other_dead_code(%v: f32, %x: memref<4xf32>) {
  %sum = arith.addf %v, %v : f32
  %first = affine.load %x[0] : memref<4xf32>
  return
}
