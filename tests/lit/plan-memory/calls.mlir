// RUN: opt-tool %s --plan-memory=arena=global -o %t 2> %t.warnings && FileCheck %s --check-prefix=GLOBAL < %t
// RUN: FileCheck %s --check-prefix=WARN < %t.warnings && opt-run --compare %s %t
// RUN: opt-tool %s --plan-memory=arena=argument -o %t && FileCheck %s --check-prefix=ARG < %t
// RUN: opt-tool %t --plan-memory=arena=argument | diff %t -
// RUN: not opt-tool %s -p 'builtin.module(func.func(plan-memory{arena=global}))' 2>&1 | FileCheck %s --check-prefix=NESTED

// NESTED: with arena=global, which needs a module
// WARN-DAG: @recursive allocates its arena in spite of arena=global: it is recursive
// WARN-DAG: @worker allocates its arena in spite of arena=global: calls to it may run in parallel
// WARN-DAG: @helper allocates its arena in spite of arena=global: its callers may run in parallel
// WARN-DAG: @pointed_to allocates its arena in spite of arena=global: it is referred to other than by a call

// GLOBAL: memref.global "private" @leaf_arena : memref<32xi8> = uninitialized {alignment = 16 : i64}
// GLOBAL: memref.get_global @leaf_arena
// ARG: @leaf(%arg0: memref<8xf32>, %arg1: memref<32xi8> {tenure.arena})
func.func private @leaf(%x: memref<8xf32>) {
  %a = memref.alloc() : memref<8xf32>
  linalg.mul ins(%x, %x : memref<8xf32>, memref<8xf32>) outs(%a : memref<8xf32>)
  memref.copy %a, %x : memref<8xf32> to memref<8xf32>
  memref.dealloc %a : memref<8xf32>
  return
}

// ARG: @helper(%arg0: memref<8xf32>, %arg1: memref<32xi8> {tenure.arena})
func.func private @helper(%x: memref<8xf32>) {
  %a = memref.alloc() : memref<8xf32>
  linalg.mul ins(%x, %x : memref<8xf32>, memref<8xf32>) outs(%a : memref<8xf32>)
  memref.copy %a, %x : memref<8xf32> to memref<8xf32>
  memref.dealloc %a : memref<8xf32>
  return
}

// ARG: @worker(%arg0: memref<8xf32>) attributes {tenure.arena_size = 64 :
func.func private @worker(%x: memref<8xf32>) {
  %a = memref.alloc() : memref<8xf32>
  linalg.mul ins(%x, %x : memref<8xf32>, memref<8xf32>) outs(%a : memref<8xf32>)
  call @helper(%x) : (memref<8xf32>) -> ()
  memref.copy %a, %x : memref<8xf32> to memref<8xf32>
  memref.dealloc %a : memref<8xf32>
  return
}

// ARG: @pointed_to(%arg0: memref<8xf32>) attributes
func.func private @pointed_to(%x: memref<8xf32>) {
  %a = memref.alloc() : memref<8xf32>
  linalg.mul ins(%x, %x : memref<8xf32>, memref<8xf32>) outs(%a : memref<8xf32>)
  memref.copy %a, %x : memref<8xf32> to memref<8xf32>
  memref.dealloc %a : memref<8xf32>
  return
}

// ARG: @recursive(%arg0: memref<8xf32>, %arg1: i1) attributes
func.func private @recursive(%x: memref<8xf32>, %again: i1) {
  %a = memref.alloc() : memref<8xf32>
  linalg.mul ins(%x, %x : memref<8xf32>, memref<8xf32>) outs(%a : memref<8xf32>)
  scf.if %again {
    %false = arith.constant false
    func.call @recursive(%x, %false) : (memref<8xf32>, i1) -> ()
  }
  memref.copy %a, %x : memref<8xf32> to memref<8xf32>
  memref.dealloc %a : memref<8xf32>
  return
}

// The callee's arena lies in the caller's, beside the buffer that is live across the call.
// ARG: @main(%arg0: memref<8xf32>, %arg1: memref<64xi8> {tenure.arena})
// ARG-NOT: memref.alloc
// ARG: call @leaf(%arg0, %view{{.*}}) : (memref<8xf32>, memref<32xi8>) -> ()
func.func @main(%x: memref<8xf32>) {
  %a = memref.alloc() : memref<8xf32>
  linalg.mul ins(%x, %x : memref<8xf32>, memref<8xf32>) outs(%a : memref<8xf32>)
  call @leaf(%x) : (memref<8xf32>) -> ()
  %true = arith.constant true
  call @recursive(%x, %true) : (memref<8xf32>, i1) -> ()
  %pointer = func.constant @pointed_to : (memref<8xf32>) -> ()
  scf.forall (%i) in (1) {
    func.call @worker(%x) : (memref<8xf32>) -> ()
  }
  memref.copy %a, %x : memref<8xf32> to memref<8xf32>
  memref.dealloc %a : memref<8xf32>
  return
}
