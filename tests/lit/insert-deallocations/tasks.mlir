// A buffer that a task uses is freed after the wait for the task, if one is sure to come while it can be named.
// RUN: opt-tool --insert-deallocations --load-dialect=%S/../hazards/Inputs/quiet.dialect %s | FileCheck %s

!m = memref<4xf32>

// CHECK-LABEL: func @nested
// CHECK: %[[A:.*]] = memref.alloc
// CHECK: %[[B:.*]] = memref.alloc
// CHECK-NOT: memref.dealloc
// CHECK: async.await
// CHECK-NEXT: memref.copy %[[B]],
// CHECK-NEXT: memref.dealloc %[[B]]
// CHECK-NOT: memref.dealloc
// CHECK: async.await
// CHECK-NEXT: memref.dealloc %[[A]]
func.func @nested(%out: !m) {
  %a = memref.alloc() : !m
  %outer = async.execute {
    %b = memref.alloc() : !m
    %inner = async.execute {
      memref.copy %a, %b : !m to !m
      async.yield
    }
    async.await %inner : !async.token
    memref.copy %b, %out : !m to !m
    async.yield
  }
  async.await %outer : !async.token
  return
}

// CHECK-LABEL: func @waits_on_one_path
// CHECK-NOT: memref.dealloc
func.func @waits_on_one_path(%out: !m, %p: i1) {
  %a = memref.alloc() : !m
  %token = async.execute {
    memref.copy %a, %out : !m to !m
    async.yield
  }
  scf.if %p {
    async.await %token : !async.token
  }
  return
}

// CHECK-LABEL: func @waits_beyond_its_scope
// CHECK-NOT: memref.dealloc
func.func @waits_beyond_its_scope(%out: !m, %n: index, %group: !async.group) {
  scf.for %i = %n to %n step %n {
    %a = memref.alloc() : !m
    %token = async.execute {
      memref.copy %a, %out : !m to !m
      async.yield
    }
    %rank = async.add_to_group %token, %group : !async.token
  }
  async.await_all %group
  return
}

// CHECK-LABEL: func @says_nothing_of_its_region
// CHECK-NOT: memref.dealloc
func.func @says_nothing_of_its_region(%out: !m) {
  "quiet.task"() ({
    %a = memref.alloc() : !m
    memref.copy %a, %out : !m to !m
  }) : () -> ()
  return
}

func.func private @returns_what_a_task_has_read(%out: !m) -> !m {
  %a = memref.alloc() : !m
  %token = async.execute {
    memref.copy %a, %out : !m to !m
    async.yield
  }
  async.await %token : !async.token
  return %a : !m
}

func.func private @returns_what_a_task_may_still_read(%out: !m) -> !m {
  %a = memref.alloc() : !m
  %token = async.execute {
    memref.copy %a, %out : !m to !m
    async.yield
  }
  return %a : !m
}

// CHECK-LABEL: func @caller
// CHECK-NEXT: %[[DONE:.*]] = call @returns_what_a_task_has_read
// CHECK-NEXT: memref.dealloc %[[DONE]]
// CHECK-NEXT: call @returns_what_a_task_may_still_read
// CHECK-NEXT: return
func.func @caller(%out: !m) {
  %done = call @returns_what_a_task_has_read(%out) : (!m) -> !m
  %pending = call @returns_what_a_task_may_still_read(%out) : (!m) -> !m
  return
}
