// An iteration that polls with an atomic update lets the others run, and then sees what they wrote before theirs.
// RUN: opt-run %s --entry last_goes_first | FileCheck %s --check-prefix=ORDER
// RUN: opt-run %s --entry polls_in_blocks | FileCheck %s --check-prefix=BLOCKS
// RUN: opt-run %s --entry locked --arg 0=0 | FileCheck %s --check-prefix=LOCKED
// RUN: opt-run %s --entry locked --arg 0=1 | FileCheck %s --check-prefix=STALE
// RUN: not opt-run %s --entry writes_after_release 2>&1 | FileCheck %s --check-prefix=LATE
// RUN: not opt-run %s --entry nobody_signals 2>&1 | FileCheck %s --check-prefix=DEADLOCK

memref.global "private" @flag : memref<i64> = dense<0>
memref.global "private" @data : memref<index> = dense<0>

func.func private @wait_for(%turn: index) {
  %zero = arith.constant 0 : i64
  %value = arith.index_cast %turn : index to i64
  %flag = memref.get_global @flag : memref<i64>
  scf.while : () -> () {
    %seen = memref.atomic_rmw ori %zero, %flag[] : (i64, memref<i64>) -> i64
    %goes_on = arith.cmpi ne, %seen, %value : i64
    scf.condition(%goes_on)
  } do {
    scf.yield
  }
  return
}

func.func private @signal(%turn: index) {
  %value = arith.index_cast %turn : index to i64
  %flag = memref.get_global @flag : memref<i64>
  %was = memref.atomic_rmw assign %value, %flag[] : (i64, memref<i64>) -> i64
  return
}

func.func private @append(%digit: index) {
  %data = memref.get_global @data : memref<index>
  %old = memref.load %data[] : memref<index>
  %new = affine.apply affine_map<(old, digit) -> (10 * old + digit + 1)>(%old, %digit)
  memref.store %new, %data[] : memref<index>
  return
}

// ORDER: global @data: index = 321
func.func @last_goes_first() {
  scf.forall (%i) in (3) {
    %turn = affine.apply affine_map<(i) -> (2 - i)>(%i)
    %next = affine.apply affine_map<(i) -> (3 - i)>(%i)
    func.call @wait_for(%turn) : (index) -> ()
    func.call @append(%i) : (index) -> ()
    func.call @signal(%next) : (index) -> ()
  }
  return
}

// BLOCKS: argument 0: i32 = 0
// BLOCKS: global @data: index = 21
func.func @polls_in_blocks(%turn: memref<i32>) {
  %one = arith.constant 1 : i32
  %zero = arith.constant 0 : i32
  memref.store %one, %turn[] : memref<i32>
  scf.forall (%i) in (2) {
    %own = arith.index_cast %i : index to i32
    scf.execute_region {
      cf.br ^poll
    ^poll:
      %seen = memref.atomic_rmw ori %zero, %turn[] : (i32, memref<i32>) -> i32
      %is_own = arith.cmpi eq, %seen, %own : i32
      cf.cond_br %is_own, ^go, ^poll
    ^go:
      scf.yield
    }
    func.call @append(%i) : (index) -> ()
    %was = memref.atomic_rmw assign %zero, %turn[] : (i32, memref<i32>) -> i32
  }
  return
}

// To peek before taking a lock is no race, but the value is stale by the time the lock is won.
// LOCKED: argument 2: i32 = 4
// STALE: argument 2: i32 = 1
func.func @locked(%trusts_peek: i1, %lock: memref<i32>, %count: memref<i32>) {
  %free = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  memref.store %free, %lock[] : memref<i32>
  memref.store %free, %count[] : memref<i32>
  scf.forall (%i) in (4) {
    %peek = memref.load %count[] : memref<i32>
    scf.while : () -> () {
      %was = memref.atomic_rmw assign %one, %lock[] : (i32, memref<i32>) -> i32
      %busy = arith.cmpi ne, %was, %free : i32
      scf.condition(%busy)
    } do {
      scf.yield
    }
    %now = memref.load %count[] : memref<i32>
    %old = arith.select %trusts_peek, %peek, %now : i32
    %new = arith.addi %old, %one : i32
    memref.store %new, %count[] : memref<i32>
    %held = memref.atomic_rmw assign %free, %lock[] : (i32, memref<i32>) -> i32
  }
  return
}

// LATE: error: data race: iteration 1 reads byte 0 of a buffer, which iteration 0 wrote
func.func @writes_after_release() {
  scf.forall (%i) in (2) {
    %next = affine.apply affine_map<(i) -> (i + 1)>(%i)
    func.call @wait_for(%i) : (index) -> ()
    func.call @signal(%next) : (index) -> ()
    func.call @append(%i) : (index) -> ()
  }
  return
}

func.func @nobody_signals() {
  // DEADLOCK: :[[@LINE+1]]:{{[0-9]+}}: error: deadlock: the iterations poll, and nothing changes
  scf.forall (%i) in (2) {
    func.call @wait_for(%i) : (index) -> ()
  }
  return
}
