// A buffer that is never freed takes no alignment from one that was, or its padding would leak too.
// RUN: opt-tool %s --optimize-memory | opt-run --compare %s - | FileCheck %s

// CHECK: same: {{.*}} allocations 2 -> 1
!m = memref<4x4xi32>
func.func @main(%x: !m, %y: !m) {
  %t = memref.alloc() {alignment = 64} : !m
  linalg.mul ins(%x, %x : !m, !m) outs(%t : !m)
  %leaked = memref.alloc() : !m
  memref.copy %t, %leaked : !m to !m
  memref.dealloc %t : !m
  linalg.matmul ins(%leaked, %leaked : !m, !m) outs(%y : !m)
  return
}
