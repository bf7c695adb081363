// RUN: opt-tool %s > %t
// RUN: opt-tool --schedule-for-memory %s | diff - %t

!m = memref<8x8xf32>
!v = memref<8xf32>
#id = affine_map<(i, j) -> (i, j)>

// %y may lie in %x, so it must not be written before %x is read for the second time.
func.func @aliased_arguments(%x: !m, %v: !v, %y: !v) {
  %a = memref.alloc() : !m
  %b = memref.alloc() : !m
  linalg.exp ins(%x : !m) outs(%a : !m)
  linalg.negf ins(%x : !m) outs(%b : !m)
  linalg.matvec ins(%a, %v : !m, !v) outs(%y : !v)
  linalg.matvec ins(%b, %v : !m, !v) outs(%y : !v)
  memref.dealloc %a : !m
  memref.dealloc %b : !m
  return
}

// %y must not be written if the assertion fails, and that needs both buffers.
func.func @assertion(%x: !m, %v: !v, %y: !v {llvm.noalias}) {
  %a = memref.alloc() : !m
  %b = memref.alloc() : !m
  linalg.exp ins(%x : !m) outs(%a : !m)
  linalg.negf ins(%x : !m) outs(%b : !m)
  linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]} ins(%a, %b : !m, !m) {
  ^bb0(%u: f32, %w: f32):
    %are_numbers = arith.cmpf ord, %u, %w : f32
    cf.assert %are_numbers, "stop"
    linalg.yield
  }
  linalg.matvec ins(%a, %v : !m, !v) outs(%y : !v)
  linalg.matvec ins(%b, %v : !m, !v) outs(%y : !v)
  memref.dealloc %a : !m
  memref.dealloc %b : !m
  return
}

// What the broadcast was made from has changed by the time of its second reader.
func.func @input_changes(%x: !m, %v: !v, %y: !v {llvm.noalias}) {
  %mask = memref.alloc() : !m
  linalg.broadcast ins(%y : !v) outs(%mask : !m) dimensions = [0]
  linalg.matvec ins(%mask, %v : !m, !v) outs(%y : !v)
  %b = memref.alloc() : !m
  linalg.broadcast ins(%y : !v) outs(%b : !m) dimensions = [0]
  linalg.matvec ins(%b, %v : !m, !v) outs(%y : !v)
  linalg.matvec ins(%mask, %v : !m, !v) outs(%y : !v)
  memref.dealloc %b : !m
  memref.dealloc %mask : !m
  return
}
