// Atomics and unknown calls in a parallel loop may be locks, which order the accesses to other buffers.
// RUN: opt-tool --optimize-memory %s | FileCheck %s
// RUN: opt-tool --forward-stores --cse --eliminate-dead-stores --optimize-allocation-liveness %s | FileCheck %s

// CHECK-LABEL: func @maximum
// CHECK: memref.atomic_rmw
// CHECK: memref.load {{.*}}xi64>
// CHECK: memref.atomic_rmw
func.func @maximum(%n: index, %start: i64) -> i64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %free = arith.constant 0 : i32
  %taken = arith.constant 1 : i32
  %lock = memref.alloc() : memref<1xi32>
  %best = memref.alloc() : memref<2xi64>
  memref.store %free, %lock[%c0] : memref<1xi32>
  memref.store %start, %best[%c0] : memref<2xi64>
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %mine = arith.index_cast %i : index to i64
    %peek = memref.load %best[%c0] : memref<2xi64>
    %better = arith.cmpi sgt, %mine, %peek : i64
    scf.if %better {
      scf.while : () -> () {
        %was = memref.atomic_rmw assign %taken, %lock[%c0] : (i32, memref<1xi32>) -> i32
        %busy = arith.cmpi ne, %was, %free : i32
        scf.condition(%busy)
      } do {
        scf.yield
      }
      %now = memref.load %best[%c0] : memref<2xi64>
      %max = arith.maxsi %now, %mine : i64
      memref.store %max, %best[%c0] : memref<2xi64>
      %held = memref.atomic_rmw assign %free, %lock[%c0] : (i32, memref<1xi32>) -> i32
    }
  }
  %r = memref.load %best[%c0] : memref<2xi64>
  memref.dealloc %lock : memref<1xi32>
  memref.dealloc %best : memref<2xi64>
  return %r : i64
}

// CHECK-LABEL: func @pipe
// CHECK: scf.parallel
// CHECK-NOT: memref.atomic_rmw
// CHECK: memref.store {{.*}}f32>
// CHECK: memref.atomic_rmw assign
// CHECK: memref.store {{.*}}f32>
func.func @pipe(%first: f32, %second: f32, %out: memref<2xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %low = arith.constant 0 : i32
  %high = arith.constant 1 : i32
  %flag = memref.alloc() : memref<1xi32>
  %slot = memref.alloc() : memref<4xf32>
  memref.store %low, %flag[%c0] : memref<1xi32>
  scf.parallel (%i) = (%c0) to (%c2) step (%c1) {
    %produces = arith.cmpi eq, %i, %c0 : index
    scf.if %produces {
      memref.store %first, %slot[%c0] : memref<4xf32>
      %was = memref.atomic_rmw assign %high, %flag[%c0] : (i32, memref<1xi32>) -> i32
      scf.while : () -> () {
        %f = memref.atomic_rmw ori %low, %flag[%c0] : (i32, memref<1xi32>) -> i32
        %unread = arith.cmpi eq, %f, %high : i32
        scf.condition(%unread)
      } do {
        scf.yield
      }
      memref.store %second, %slot[%c0] : memref<4xf32>
    } else {
      scf.while : () -> () {
        %f = memref.atomic_rmw ori %low, %flag[%c0] : (i32, memref<1xi32>) -> i32
        %empty = arith.cmpi eq, %f, %low : i32
        scf.condition(%empty)
      } do {
        scf.yield
      }
      %got = memref.load %slot[%c0] : memref<4xf32>
      memref.store %got, %out[%c0] : memref<2xf32>
      %was = memref.atomic_rmw assign %low, %flag[%c0] : (i32, memref<1xi32>) -> i32
    }
  }
  %last = memref.load %slot[%c0] : memref<4xf32>
  memref.store %last, %out[%c1] : memref<2xf32>
  memref.dealloc %flag : memref<1xi32>
  memref.dealloc %slot : memref<4xf32>
  return
}

func.func private @lock()
func.func private @unlock()

// CHECK-LABEL: func @lock_calls
// CHECK: memref.load
// CHECK: call @lock
// CHECK: memref.load
// CHECK: call @unlock
func.func @lock_calls(%n: index) -> i64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i64
  %count = memref.alloc() : memref<2xi64>
  memref.store %one, %count[%c0] : memref<2xi64>
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %before = memref.load %count[%c0] : memref<2xi64>
    func.call @lock() : () -> ()
    %now = memref.load %count[%c0] : memref<2xi64>
    %sum = arith.addi %before, %now : i64
    memref.store %sum, %count[%c0] : memref<2xi64>
    func.call @unlock() : () -> ()
  }
  %r = memref.load %count[%c0] : memref<2xi64>
  memref.dealloc %count : memref<2xi64>
  return %r : i64
}

// The last thread frees the buffer once all are done with it.
// CHECK-LABEL: func @free_after_a_wait
// CHECK: call @lock
// CHECK-NEXT: memref.dealloc
func.func @free_after_a_wait(%y: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %a = memref.alloc() : memref<4xf32>
  memref.copy %y, %a : memref<4xf32> to memref<4xf32>
  scf.forall (%i) in (4) {
    %v = memref.load %a[%i] : memref<4xf32>
    memref.store %v, %y[%c0] : memref<4xf32>
    %is_last = arith.cmpi eq, %i, %c0 : index
    scf.if %is_last {
      func.call @lock() : () -> ()
      memref.dealloc %a : memref<4xf32>
    }
  }
  return
}

// With one thread, a call can't touch a buffer that it isn't given.
// CHECK-LABEL: func @one_thread
// CHECK-NOT: memref.load
// CHECK: return %arg0
func.func @one_thread(%x: i64, %i: index) -> i64 {
  %a = memref.alloc() : memref<2xi64>
  memref.store %x, %a[%i] : memref<2xi64>
  func.call @lock() : () -> ()
  %r = memref.load %a[%i] : memref<2xi64>
  memref.dealloc %a : memref<2xi64>
  return %r : i64
}
