// The tensors in a task get buffers, which are freed. What the task takes from around it lasts until the wait.
// RUN: opt-tool --bufferize --insert-deallocations --verify-diagnostics %s -o %t && FileCheck %s < %t
// RUN: opt-run --compare %s %t
// RUN: opt-tool --optimize-memory --verify-diagnostics %s -o %t && opt-run --compare %s %t

!t = tensor<4xi32>

func.func private @twice(%x: !t) -> !t {
  %y = arith.addi %x, %x : !t
  return %y : !t
}

// CHECK-LABEL: func private @call_in_task
// CHECK: %[[A:.*]] = memref.alloc
// CHECK: async.execute
// CHECK-NEXT: %[[R:.*]] = func.call @twice(%[[A]])
// CHECK-NEXT: memref.load %[[R]]
// CHECK-NEXT: memref.dealloc %[[R]]
// CHECK: memref.copy %[[A]],
// CHECK: async.await
// CHECK-NEXT: memref.dealloc %[[A]]
func.func private @call_in_task(%v: i32, %i: index, %out: memref<i32>) -> !t {
  %a = tensor.splat %v : !t
  %token = async.execute {
    %r = func.call @twice(%a) : (!t) -> !t
    %e = tensor.extract %r[%i] : !t
    memref.store %e, %out[] : memref<i32>
    async.yield
  }
  %seven = arith.constant 7 : i32
  %b = tensor.insert %seven into %a[%i] : !t
  async.await %token : !async.token
  return %b : !t
}

// A tensor that a task yields has no buffer, so neither may the result of the call.
// CHECK-LABEL: func private @yields
// CHECK: %[[R:.*]] = func.call @twice
// CHECK-NEXT: %[[T:.*]] = bufferization.to_tensor %[[R]]
// CHECK-NEXT: %[[C:.*]] = bufferization.alloc_tensor() copy(%[[T]])
// CHECK-NEXT: memref.dealloc %[[R]]
// CHECK-NEXT: async.yield %[[C]]
func.func private @yields(%x: !t) -> !t {
  %token, %future = async.execute -> !async.value<!t> {
    %r = func.call @twice(%x) : (!t) -> !t
    async.yield %r : !t
  }
  // expected-warning @+1 {{'async.await' stays on tensors}}
  %y = async.await %future : !async.value<!t>
  return %y : !t
}

// Nothing here waits, so the task gets a copy, and frees it.
// CHECK-LABEL: func private @start
// CHECK: memref.copy %arg0, %[[GIVEN:.*]] :
// CHECK-NEXT: async.execute
// CHECK: memref.dealloc %[[GIVEN]]
func.func private @start(%x: !t, %i: index, %out: memref<i32>, %group: !async.group) {
  %token = async.execute {
    %e = tensor.extract %x[%i] : !t
    memref.store %e, %out[] : memref<i32>
    async.yield
  }
  %rank = async.add_to_group %token, %group : !async.token
  return
}

func.func private @task_outlasts_call(%v: i32, %i: index, %out: memref<i32>) -> !t {
  %a = tensor.splat %v : !t
  %group = async.create_group %i : !async.group
  func.call @start(%a, %i, %out, %group) : (!t, index, memref<i32>, !async.group) -> ()
  %seven = arith.constant 7 : i32
  %b = tensor.insert %seven into %a[%i] : !t
  async.await_all %group
  return %b : !t
}

func.func @main(%x: !t, %v: i32, %first: memref<i32>, %second: memref<i32>) -> (!t, !t, !t) {
  %i = arith.constant 1 : index
  %a = func.call @call_in_task(%v, %i, %first) : (i32, index, memref<i32>) -> !t
  %b = func.call @yields(%a) : (!t) -> !t
  %c = func.call @task_outlasts_call(%v, %i, %second) : (i32, index, memref<i32>) -> !t
  return %a, %b, %c : !t, !t, !t
}
