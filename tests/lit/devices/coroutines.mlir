// A coroutine goes on after it has returned, so it keeps its arguments, and two calls of it may overlap.
// RUN: opt-tool %s --optimize-allocation-liveness | FileCheck %s
// RUN: opt-tool %s --plan-memory=arena=global 2>&1 | FileCheck %s --check-prefix=ARENA

// ARENA: @task allocates its arena in spite of arena=global
func.func private @task(%x: memref<4xf32>) -> !async.token {
  %token = async.runtime.create : !async.token
  %id = async.coro.id
  %handle = async.coro.begin %id
  %state = async.coro.save %handle
  async.runtime.resume %handle
  async.coro.suspend %state, ^suspend, ^resume, ^cleanup
^resume:
  %a = memref.alloc() : memref<4xf32>
  memref.copy %x, %a : memref<4xf32> to memref<4xf32>
  linalg.add ins(%a, %a : memref<4xf32>, memref<4xf32>) outs(%x : memref<4xf32>)
  memref.dealloc %a : memref<4xf32>
  async.runtime.set_available %token : !async.token
  cf.br ^cleanup
^cleanup:
  async.coro.free %id, %handle
  cf.br ^suspend
^suspend:
  async.coro.end %handle
  return %token : !async.token
}

// CHECK-LABEL: func @caller
// CHECK: async.runtime.await
// CHECK-NEXT: memref.dealloc
func.func @caller() {
  %a = memref.alloc() : memref<4xf32>
  %token = call @task(%a) : (memref<4xf32>) -> !async.token
  async.runtime.await %token : !async.token
  memref.dealloc %a : memref<4xf32>
  return
}
