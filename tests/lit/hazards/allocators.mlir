// Buffers of different allocators never merge, and the transfers between them stay.
// RUN: opt-tool --load-dialect=%S/Inputs/unit.dialect --load-dialect=%S/Inputs/quiet.dialect --optimize-memory %s | FileCheck %s

// CHECK-LABEL: func @run
// CHECK: unit.dma %arg0 ->
// CHECK-NOT: unit.normalise {{.*}}%arg
// CHECK: unit.dma {{.*}} -> %arg1
!rows = memref<16x32xf32>
func.func @run(%x: !rows {llvm.noalias}, %y: !rows {llvm.noalias}) {
  %in = unit.alloc : !rows
  %out = unit.alloc : !rows
  unit.dma %x -> %in : !rows
  unit.normalise %in -> %out : !rows
  unit.dma %out -> %y : !rows
  unit.free %in : !rows
  unit.free %out : !rows
  return
}

// The host can't fill the unit's memory.
// CHECK-LABEL: func @fill_on_the_host
// CHECK: %[[HOST:.*]] = memref.alloc
// CHECK-NEXT: linalg.fill {{.*}} outs(%[[HOST]]
// CHECK: unit.dma %[[HOST]]
func.func @fill_on_the_host(%x: f32) -> !rows {
  %host = memref.alloc() : !rows
  linalg.fill ins(%x : f32) outs(%host : !rows)
  %device = unit.alloc : !rows
  unit.dma %host -> %device : !rows
  memref.dealloc %host : !rows
  return %device : !rows
}

func.func private @on_unit() -> !rows {
  %a = unit.alloc : !rows
  return %a : !rows
}

// CHECK-LABEL: func @from_a_callee
// CHECK: memref.copy
func.func @from_a_callee(%y: !rows {llvm.noalias}) {
  %device = call @on_unit() : () -> !rows
  %host = memref.alloc() : !rows
  memref.copy %device, %host : !rows to !rows
  linalg.exp ins(%host : !rows) outs(%y : !rows)
  memref.dealloc %host : !rows
  unit.free %device : !rows
  return
}

// CHECK-LABEL: func @from_an_unknown_op
// CHECK: memref.copy
func.func @from_an_unknown_op(%y: !rows {llvm.noalias}) {
  %device = "tpu.alloc"() : () -> !rows
  %host = memref.alloc() : !rows
  memref.copy %device, %host : !rows to !rows
  linalg.exp ins(%host : !rows) outs(%y : !rows)
  memref.dealloc %host : !rows
  return
}

// Memory that is declared to be ordinary merges with any other.
// CHECK-LABEL: func @move(
// CHECK-NOT: quiet.move
// CHECK: return
func.func @move(%x: !rows {llvm.noalias}, %y: !rows {llvm.noalias}) {
  %a = "quiet.pinned"() : () -> !rows
  "quiet.move"(%x, %a) : (!rows, !rows) -> ()
  linalg.exp ins(%a : !rows) outs(%y : !rows)
  "quiet.release"(%a) : (!rows) -> ()
  return
}

// But a dialect's copy that says nothing may be how an argument gets from a device to the host.
// CHECK-LABEL: func @transfer(
// CHECK: quiet.transfer
// CHECK: return
func.func @transfer(%x: !rows {llvm.noalias}, %y: !rows {llvm.noalias}) {
  %a = "quiet.pinned"() : () -> !rows
  "quiet.transfer"(%x, %a) : (!rows, !rows) -> ()
  linalg.exp ins(%a : !rows) outs(%y : !rows)
  "quiet.release"(%a) : (!rows) -> ()
  return
}
