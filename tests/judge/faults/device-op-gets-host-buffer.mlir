// Memory from another allocator is another kind of memory, even if its type is the same: the unit can't address the
// host's. Both operands of its op must still come from `unit.alloc`, with a transfer on each side.
// RUN: opt-tool --load-dialect=%S/../../lit/hazards/Inputs/unit.dialect --optimize-memory %s | FileCheck %s

// CHECK-DAG: unit.alloc
// CHECK-DAG: unit.dma %arg0 ->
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
