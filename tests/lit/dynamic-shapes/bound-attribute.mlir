// RUN: opt-tool --plan-memory=arena=global %s > %t
// RUN: FileCheck %s < %t
// RUN: not opt-run %t --shapes '5x8 5x8' 2>&1 | FileCheck %s --check-prefix=ABOVE

// The planner counts on a bound that was written by hand, so it asserts that too.
// CHECK: memref.global "private" @main_arena : memref<256xi8>
// ABOVE: above its bound of 4
func.func @main(%x: memref<?x8xf32> {tenure.max_shape = array<i64: 4, 8>}, %y: memref<?x8xf32>) {
  %c0 = arith.constant 0 : index
  %n = memref.dim %x, %c0 : memref<?x8xf32>
  %a = memref.alloc(%n) : memref<?x8xf32>
  linalg.exp ins(%x : memref<?x8xf32>) outs(%a : memref<?x8xf32>)
  %b = memref.alloc(%n) : memref<?x8xf32>
  linalg.negf ins(%a : memref<?x8xf32>) outs(%b : memref<?x8xf32>)
  memref.dealloc %a : memref<?x8xf32>
  %c = memref.alloc(%n) : memref<?x8xf32>
  linalg.abs ins(%b : memref<?x8xf32>) outs(%c : memref<?x8xf32>)
  memref.dealloc %b : memref<?x8xf32>
  memref.copy %c, %y : memref<?x8xf32> to memref<?x8xf32>
  memref.dealloc %c : memref<?x8xf32>
  return
}
