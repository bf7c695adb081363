// Each function is compared with the one of its name in Inputs/changed.mlir.
// RUN: opt-run --compare %s %S/Inputs/changed.mlir --entry in_place | FileCheck %s --check-prefix=SAME
// RUN: not opt-run --compare %s %S/Inputs/changed.mlir --entry in_place --alias 1=0+1 | FileCheck %s --check-prefix=ALIAS
// RUN: not opt-run --compare %s %S/Inputs/changed.mlir --entry in_place --alias 0=@shared --alias 1=@shared+1 \
// RUN:   | FileCheck %s --check-prefix=ALIAS
// RUN: not opt-run --compare %s %S/Inputs/changed.mlir --entry sign | FileCheck %s --check-prefix=SIGN
// RUN: not opt-run --compare %s %S/Inputs/changed.mlir --entry owner | FileCheck %s --check-prefix=OWNER
// RUN: not opt-run --compare %s %S/Inputs/changed.mlir --entry global --arg 0=5 | FileCheck %s --check-prefix=GLOBAL
// RUN: not opt-run --compare %s %S/Inputs/changed.mlir --entry leak | FileCheck %s --check-prefix=LEAK
// RUN: not opt-run --compare %s %S/Inputs/changed.mlir --entry early 2>&1 | FileCheck %s --check-prefix=EARLY
// RUN: not opt-run --compare %S/Inputs/changed.mlir %s --entry early | FileCheck %s --check-prefix=ORIGINAL
// RUN: not opt-run --compare %s %S/Inputs/changed.mlir --entry check --arg 0=0 | FileCheck %s --check-prefix=LOST
// RUN: opt-run --compare %s %s --entry check --arg 0=0 | FileCheck %s --check-prefix=BOTH
// RUN: not opt-run --compare %s %S/Inputs/changed.mlir --entry print --arg 0=3 | FileCheck %s --check-prefix=PRINT

memref.global @shared : memref<5xf32> = dense<[1.0, 2.0, 3.0, 4.0, 5.0]>

// SAME: same: peak 36 -> 20 bytes, allocations 1 -> 0
// ALIAS: different: argument 0 differs in 2 of 4 elements: [2] was
func.func @in_place(%x: memref<4xf32>, %y: memref<4xf32>) {
  %t = memref.alloc() : memref<4xf32>
  linalg.negf ins(%x : memref<4xf32>) outs(%t : memref<4xf32>)
  memref.copy %t, %y : memref<4xf32> to memref<4xf32>
  memref.dealloc %t : memref<4xf32>
  return
}

// SIGN: different: result 0 was 0.0, and is -0.0
func.func @sign() -> f32 {
  %zero = arith.constant 0.0 : f32
  return %zero : f32
}

// OWNER: different: result 0 was a new allocation, and is the memory of argument 0
func.func @owner(%x: memref<4xf32>) -> memref<4xf32> {
  %t = bufferization.clone %x : memref<4xf32> to memref<4xf32>
  return %t : memref<4xf32>
}

// GLOBAL: different: global @shared differs in 1 of 5 elements: [1] was 5.0, and is 2.0
func.func @global(%x: f32) {
  %g = memref.get_global @shared : memref<5xf32>
  affine.store %x, %g[1] : memref<5xf32>
  return
}

// LEAK: different: the changed program leaks 16 bytes, the original 0
func.func @leak() {
  return
}

// EARLY: changed.mlir:{{.*}} error: use after free
// EARLY: different: only the changed program stops (use after free)
// ORIGINAL: unknown: the original doesn't run to its end
func.func @early(%x: f32) {
  return
}

// LOST: different: only the original fails an assertion
// BOTH: same: both stop (assertion failed: must hold)
func.func @check(%c: i1) {
  cf.assert %c, "must hold"
  return
}

// PRINT: different: line 1 of the printed text was "3", and is ""
func.func @print(%x: i32) {
  vector.print %x : i32
  return
}
