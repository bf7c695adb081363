// A buffer takes no alignment from one in a branch, or the path that skips the branch would pay for the padding.
// RUN: opt-tool %s --eliminate-copies | opt-run --compare %s - --arg 0=0 | FileCheck %s --check-prefix=SKIPPED
// RUN: opt-tool %s --eliminate-copies | opt-run --compare %s - --arg 0=1 | FileCheck %s --check-prefix=TAKEN

// SKIPPED: same: peak 64 -> 64 bytes
// TAKEN: same: peak 192 -> 64 bytes
!m = memref<4x4xi32>
func.func @main(%taken: i1, %x: !m, %y: !m) {
  %a = memref.alloc() : !m
  linalg.add ins(%x, %x : !m, !m) outs(%a : !m)
  scf.if %taken {
    %t = memref.alloc() {alignment = 64} : !m
    linalg.mul ins(%x, %x : !m, !m) outs(%t : !m)
    memref.copy %t, %a : !m to !m
    memref.dealloc %t : !m
  }
  linalg.matmul ins(%a, %a : !m, !m) outs(%y : !m)
  memref.dealloc %a : !m
  return
}
