// A limit is about the program that the whole pipeline leaves. An arena lasts for the whole call, beside the result.
// RUN: opt-tool %s --optimize-memory=budget=1280 -o /dev/null
// RUN: not opt-tool %s --optimize-memory=budget=1280 --plan-memory 2>&1 | FileCheck %s --check-prefix=BUDGET
// RUN: not opt-tool %s --plan-memory=capacity=1280 2>&1 | FileCheck %s --check-prefix=CAPACITY

// BUDGET: @main does not fit the budget of 1280 bytes
// BUDGET: for this arena
// CAPACITY: @main does not fit the capacity of 1280 bytes (1.25 KiB) in memory space 0
// CAPACITY: the peak holds 1024 bytes (1.00 KiB) for this memref<16x16xf32>
!m = memref<16x16xf32>
func.func @main(%x: !m) -> !m {
  %t = memref.alloc() : !m
  linalg.softmax dimension(0) ins(%x : !m) outs(%t : !m)
  linalg.softmax dimension(1) ins(%t : !m) outs(%x : !m)
  memref.dealloc %t : !m
  %r = memref.alloc() : !m
  linalg.softmax dimension(0) ins(%x : !m) outs(%r : !m)
  return %r : !m
}
