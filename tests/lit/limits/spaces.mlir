// A budget is for all memory spaces together, but for those that have their own. A capacity is for each.
// RUN: not opt-tool %s --optimize-memory=budget=300 2>&1 | FileCheck %s --check-prefix=ALL
// RUN: opt-tool %s --optimize-memory=budget=256,1:256 --plan-memory=capacity=256 --memory-report=- --memory-report-all -o /dev/null 2>&1 | FileCheck %s
// RUN: not opt-tool %s --optimize-memory=budget=1KiB,1:255 2>&1 | FileCheck %s --check-prefix=ONE

// ALL: the budget of 300 bytes: the lowest peak found is 512 bytes
// ONE: the budget of 255 bytes in memory space 1: the lowest peak found is 256 bytes
// CHECK: peak: 512 bytes
// CHECK-NEXT: 256 bytes in memory space 0
// CHECK-NEXT: 256 bytes in memory space 1
func.func @main() -> (memref<64xf32>, memref<64xf32, 1>) {
  %a = memref.alloc() : memref<64xf32>
  %b = memref.alloc() : memref<64xf32, 1>
  return %a, %b : memref<64xf32>, memref<64xf32, 1>
}
