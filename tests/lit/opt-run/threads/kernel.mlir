// The threads of a kernel have its workgroup buffers in common, so one can't be reused until a barrier has passed.
// RUN: opt-run %s --threads 4 --arg 0=0 | FileCheck %s
// RUN: not opt-run %s --threads 4 --arg 0=1 2>&1 | FileCheck %s --check-prefix=OVERLAID

// CHECK: argument 1: 4xindex = [3, 2, 1, 0]
// CHECK: allocations: 2
// CHECK: in space #gpu.address_space<workgroup>: 64 bytes
// OVERLAID: error: data race
!tile = memref<4xindex, #gpu.address_space<workgroup>>
func.func @main(%overlays: i1, %y: memref<4xindex>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %t = "gpu.thread_id"() <{dimension = #gpu<dim x>}> : () -> index
  %near = arith.xori %t, %c1 : index
  %far = arith.xori %t, %c2 : index
  %a = memref.alloc() : !tile
  %b = memref.alloc() : !tile
  %second = arith.select %overlays, %a, %b : !tile
  memref.store %t, %a[%t] : !tile
  "gpu.barrier"() : () -> ()
  %p = memref.load %a[%near] : !tile
  memref.store %p, %second[%t] : !tile
  "gpu.barrier"() : () -> ()
  %q = memref.load %second[%far] : !tile
  memref.store %q, %y[%t] : memref<4xindex>
  memref.dealloc %a : !tile
  memref.dealloc %b : !tile
  return
}
