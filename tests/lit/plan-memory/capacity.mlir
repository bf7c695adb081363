// RUN: opt-tool %s --plan-memory=capacity=80 -o %t
// RUN: opt-tool %s --plan-memory=capacity=1,0:1KiB | diff %t -
// RUN: not opt-tool %s --plan-memory=capacity=63 2>&1 | FileCheck %s
// RUN: opt-tool %s --plan-memory=capacity=79 | FileCheck %s --check-prefix=TIGHT
// RUN: not opt-tool %t --plan-memory=capacity=63 2>&1 | FileCheck %s --check-prefix=AGAIN
// RUN: not opt-tool %s --plan-memory=capacity=1KB2 2>&1 | FileCheck %s --check-prefix=UNIT
// RUN: not opt-tool %s --plan-memory=arena=heap 2>&1 | FileCheck %s --check-prefix=STORAGE

// CHECK: @main needs 64 bytes in memory space 0, but the capacity is 63 bytes; 64 bytes are live at the peak
// CHECK: live at the peak: memref<8xf32>, 32 bytes
// CHECK: live at the peak: memref<8xf32>, 32 bytes
// With no room for padding, the arena counts on the allocator for its alignment, as its buffers did.
// TIGHT: memref.alloc() {tenure.arena} : memref<64xi8>
// AGAIN: does not fit the capacity of 63 bytes in memory space 0
// AGAIN: the peak holds 80 bytes for this arena
// UNIT: unknown unit
// STORAGE: expected alloc, global or argument
func.func @main(%x: memref<8xf32>) {
  %a = memref.alloc() : memref<8xf32>
  %b = memref.alloc() : memref<8xf32>
  %c = memref.alloc() : memref<8xf32>
  linalg.mul ins(%x, %x : memref<8xf32>, memref<8xf32>) outs(%a : memref<8xf32>)
  linalg.mul ins(%a, %a : memref<8xf32>, memref<8xf32>) outs(%b : memref<8xf32>)
  linalg.mul ins(%b, %b : memref<8xf32>, memref<8xf32>) outs(%c : memref<8xf32>)
  memref.copy %c, %x : memref<8xf32> to memref<8xf32>
  memref.dealloc %a : memref<8xf32>
  memref.dealloc %b : memref<8xf32>
  memref.dealloc %c : memref<8xf32>
  return
}
