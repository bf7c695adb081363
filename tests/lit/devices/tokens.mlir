// A buffer that a device or a task uses is freed right after the wait for that work, and no earlier.
// RUN: opt-tool %s --optimize-allocation-liveness | FileCheck %s
// RUN: opt-tool %s --optimize-memory -o %t && opt-run %s --entry queue --device gpu --compare %t

!row = memref<4xf32>
func.func private @unknown()

// CHECK-LABEL: func @waited_for
// CHECK: gpu.wait [
// CHECK-NEXT: memref.dealloc
// CHECK-NEXT: call @unknown
func.func @waited_for(%device: !row) {
  %a = memref.alloc() : !row
  %first = gpu.memcpy async %a, %device : !row, !row
  %second = gpu.wait async [%first]
  gpu.wait [%second]
  call @unknown() : () -> ()
  memref.dealloc %a : !row
  return
}

// CHECK-LABEL: func @other_token
// CHECK: call @unknown
// CHECK-NEXT: memref.dealloc
func.func @other_token(%device: !row, %early: i1) {
  %a = memref.alloc() : !row
  %before = gpu.wait async
  %copied = gpu.memcpy async [%before] %a, %device : !row, !row
  gpu.wait [%before]
  scf.if %early {
    gpu.wait [%copied]
  }
  call @unknown() : () -> ()
  memref.dealloc %a : !row
  return
}

// The wait that is known comes too late, so it is the call that makes the free safe.
// CHECK-LABEL: func @waited_for_after_the_free
// CHECK: call @unknown
// CHECK-NEXT: memref.dealloc
func.func @waited_for_after_the_free(%device: !row) {
  %a = memref.alloc() : !row
  %copied = gpu.memcpy async %a, %device : !row, !row
  call @unknown() : () -> ()
  memref.dealloc %a : !row
  gpu.wait [%copied]
  return
}

// A free in a queue goes behind the last use.
// CHECK-LABEL: func @queue
// CHECK: %[[A:.*]], %{{.*}} = gpu.alloc
// CHECK: %[[COPIED:.*]] = gpu.memcpy async [%{{.*}}] %{{.*}}, %[[A]]
// CHECK-NEXT: %[[FREED:.*]] = gpu.dealloc async [%[[COPIED]]] %[[A]]
// CHECK-NEXT: gpu.alloc async [%[[FREED]]]
func.func @queue(%x: !row, %y: !row) {
  %t0 = gpu.wait async
  %a, %t1 = gpu.alloc async [%t0] () : !row
  %t2 = gpu.memcpy async [%t1] %a, %x : !row, !row
  %b, %t3 = gpu.alloc async [%t2] () : !row
  %t4 = gpu.memcpy async [%t3] %b, %a : !row, !row
  %c, %t5 = gpu.alloc async [%t4] () : !row
  %t6 = gpu.memcpy async [%t5] %c, %b : !row, !row
  %t7 = gpu.memcpy async [%t6] %y, %c : !row, !row
  %t8 = gpu.dealloc async [%t7] %a : !row
  %t9 = gpu.dealloc async [%t8] %b : !row
  %t10 = gpu.dealloc async [%t9] %c : !row
  gpu.wait [%t10]
  return
}

// CHECK-LABEL: func @two_queues
// CHECK: %[[BOTH:.*]] = gpu.wait async [%{{.*}}, %{{.*}}]
// CHECK-NEXT: gpu.dealloc async [%[[BOTH]]]
func.func @two_queues(%x: !row, %y: !row) {
  %a, %made = gpu.alloc async () : !row
  %left = gpu.memcpy async [%made] %x, %a : !row, !row
  %right = gpu.memcpy async [%made] %y, %a : !row, !row
  %both = gpu.wait async [%left, %right]
  %freed = gpu.dealloc async [%both] %a : !row
  gpu.wait [%freed]
  return
}

// Each task adds the next to the group before it ends.
func.func private @dispatch(%group: !async.group, %more: i1, %from: !row, %to: !row) {
  scf.if %more {
    %token = async.execute {
      %no = arith.constant false
      func.call @dispatch(%group, %no, %from, %to) : (!async.group, i1, !row, !row) -> ()
    }
    %rank = async.add_to_group %token, %group : !async.token
  } else {
    memref.copy %from, %to : !row to !row
  }
  return
}

// CHECK-LABEL: func @group
// CHECK: async.await_all %[[OTHER:.*]]
// CHECK-NEXT: async.await_all
// CHECK-NEXT: memref.dealloc
// CHECK-NEXT: call @unknown
func.func @group(%n: index, %more: i1, %x: !row) {
  %a = memref.alloc() : !row
  %group = async.create_group %n : !async.group
  %other = async.create_group %n : !async.group
  call @dispatch(%group, %more, %x, %a) : (!async.group, i1, !row, !row) -> ()
  async.await_all %other
  async.await_all %group
  call @unknown() : () -> ()
  memref.dealloc %a : !row
  return
}

// The group may be done before the outer task, which is not in it, has added the inner one.
// CHECK-LABEL: func @added_late
// CHECK: call @unknown
// CHECK-NEXT: memref.dealloc
func.func @added_late(%n: index, %more: i1, %x: !row) {
  %a = memref.alloc() : !row
  %group = async.create_group %n : !async.group
  %token = async.execute {
    func.call @dispatch(%group, %more, %x, %a) : (!async.group, i1, !row, !row) -> ()
  }
  async.await_all %group
  async.await %token : !async.token
  call @unknown() : () -> ()
  memref.dealloc %a : !row
  return
}
