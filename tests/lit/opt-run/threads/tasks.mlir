// A task runs as late as it may, and must not race with what runs until it is waited for.
// RUN: opt-run %s --entry in_order | FileCheck %s --check-prefix=ORDER
// RUN: not opt-run %s --entry freed_early 2>&1 | FileCheck %s --check-prefix=FREED
// RUN: not opt-run %s --entry written_late 2>&1 | FileCheck %s --check-prefix=RACE
// RUN: opt-run %s --entry never_awaited | FileCheck %s --check-prefix=END

// ORDER: result 0: i32 = 14
func.func @in_order(%x: memref<i32>) -> i32 {
  %seven = arith.constant 7 : i32
  %first, %value = async.execute -> !async.value<i32> {
    memref.store %seven, %x[] : memref<i32>
    async.yield %seven : i32
  }
  %second, %sum = async.execute [%first] (%value as %given: !async.value<i32>) -> !async.value<i32> {
    %stored = memref.load %x[] : memref<i32>
    %both = arith.addi %given, %stored : i32
    async.yield %both : i32
  }
  %result = async.await %sum : !async.value<i32>
  return %result : i32
}

func.func @freed_early(%v: i32) {
  %a = memref.alloc() : memref<i32>
  %token = async.execute {
    // FREED: :[[@LINE+1]]:{{[0-9]+}}: error: use after free
    memref.store %v, %a[] : memref<i32>
    async.yield
  }
  memref.dealloc %a : memref<i32>
  async.await %token : !async.token
  return
}

func.func @written_late(%x: memref<i32>, %y: memref<i32>, %v: i32) {
  %token = async.execute {
    // RACE: :[[@LINE+1]]:{{[0-9]+}}: error: data race: the task reads byte 0 of a buffer, which other code, before the wait, wrote
    memref.copy %x, %y : memref<i32> to memref<i32>
    async.yield
  }
  memref.store %v, %x[] : memref<i32>
  async.await %token : !async.token
  return
}

// END: argument 0: i32 = 7
func.func @never_awaited(%x: memref<i32>) {
  %seven = arith.constant 7 : i32
  %token = async.execute {
    memref.store %seven, %x[] : memref<i32>
    async.yield
  }
  return
}
