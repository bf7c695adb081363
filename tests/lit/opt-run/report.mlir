// What a run reports. An alignment adds to a heap allocation, and a stack slot counts once.
// RUN: opt-run %s --arg 1=7 --show 3 | FileCheck %s
// RUN: opt-run %s --shapes '2' | FileCheck %s --check-prefix=FLAG
// RUN: not opt-run %s --entry absent 2>&1 | FileCheck %s --check-prefix=ENTRY
// RUN: not opt-run %s --shapes 2y3 2>&1 | FileCheck %s --check-prefix=SHAPE
// RUN: not opt-run %s --arg 0=1 2>&1 | FileCheck %s --check-prefix=SCALAR
// SHAPES: 5 -

// CHECK:      7
// CHECK-NEXT: result 0: i32 = -7
// CHECK-NEXT: result 1: 5xi32 = [7, 7, 7, ...], in the memory of argument 0
// CHECK-NEXT: argument 0: 5xi32 = [7, 7, 7, ...]
// CHECK-NEXT: global @counts: 2xi32 = [undefined, 7]
// CHECK-NEXT: digest:
// CHECK-NEXT: peak: 124 bytes (heap 104, stack and globals 20)
// CHECK-NEXT: allocations: 2
// FLAG: argument 0: 2xi32
// ENTRY: error: cannot run: there is no function @absent
// SHAPE: '2y3' is no shape
// SCALAR: there is no scalar argument 0
memref.global @counts : memref<2xi32> = uninitialized
func.func @main(%a: memref<?xi32>, %n: i32) -> (i32, memref<?xi32>) {
  %zero = arith.constant 0 : i32
  affine.for %i = 0 to 2 {
    %slot = memref.alloca() : memref<3xf32>
    %t = memref.alloc() {alignment = 64} : memref<10xf32>
    memref.dealloc %t : memref<10xf32>
  }
  vector.print %n : i32
  linalg.fill ins(%n : i32) outs(%a : memref<?xi32>)
  %counts = memref.get_global @counts : memref<2xi32>
  affine.store %n, %counts[1] : memref<2xi32>
  %negated = arith.subi %zero, %n : i32
  return %negated, %a : i32, memref<?xi32>
}
