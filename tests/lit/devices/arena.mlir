// A buffer that a task uses keeps its place in the arena until the wait for that task.
// RUN: opt-tool %s --plan-memory -o %t && FileCheck %s < %t
// RUN: opt-run %s --entry one_after_another --compare %t && opt-run %s --entry side_by_side --compare %t

!row = memref<64xf32>

// CHECK-LABEL: func @one_after_another
// CHECK-SAME: tenure.arena_size = 256
func.func @one_after_another(%x: f32) {
  %a = memref.alloc() : !row
  %b = memref.alloc() : !row
  %token = async.execute {
    linalg.fill ins(%x : f32) outs(%a : !row)
  }
  async.await %token : !async.token
  linalg.fill ins(%x : f32) outs(%b : !row)
  memref.dealloc %a : !row
  memref.dealloc %b : !row
  return
}

// CHECK-LABEL: func @side_by_side
// CHECK-SAME: tenure.arena_size = 512
func.func @side_by_side(%x: f32) {
  %a = memref.alloc() : !row
  %b = memref.alloc() : !row
  %token = async.execute {
    linalg.fill ins(%x : f32) outs(%a : !row)
  }
  linalg.fill ins(%x : f32) outs(%b : !row)
  async.await %token : !async.token
  memref.dealloc %a : !row
  memref.dealloc %b : !row
  return
}

// CHECK-LABEL: func @handed_on
// CHECK-NOT: memref.view
func.func @handed_on(%x: f32, %group: !async.group) -> !row {
  %a = memref.alloc() : !row
  %b = memref.alloc() : !row
  %first = async.execute {
    linalg.fill ins(%x : f32) outs(%a : !row)
  }
  %second = async.execute {
    linalg.fill ins(%x : f32) outs(%b : !row)
  }
  async.await %first : !async.token
  %rank = async.add_to_group %second, %group : !async.token
  return %a : !row
}
