// A region whose blocks may loop for ever stays, even if all that it writes goes.
// RUN: opt-tool --eliminate-dead-allocations %s | FileCheck %s
// RUN: opt-tool --eliminate-dead-stores %s | FileCheck %s

// CHECK: scf.execute_region
// CHECK-NOT: memref.store
// CHECK: cf.cond_br
func.func @main(%x: f32, %p: i1) {
  %a = memref.alloc() : memref<f32>
  scf.execute_region {
    cf.br ^again
  ^again:
    memref.store %x, %a[] : memref<f32>
    cf.cond_br %p, ^again, ^done
  ^done:
    scf.yield
  }
  memref.dealloc %a : memref<f32>
  return
}
