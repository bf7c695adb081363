// RUN: opt-tool --schedule-for-memory %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t

// Each large buffer is summed and freed before the next is made.
// CHECK:      linalg.exp
// CHECK-NEXT: linalg.matvec
// CHECK-NEXT: memref.dealloc
// CHECK-NEXT: memref.alloc
// CHECK-NEXT: linalg.negf
// CHECK-NEXT: linalg.matvec
!m = memref<8x8xf32>
!v = memref<8xf32>
func.func @main(%x: !m, %v: !v, %y: !v {llvm.noalias}) {
  %a = memref.alloc() : !m
  %b = memref.alloc() : !m
  linalg.exp ins(%x : !m) outs(%a : !m)
  linalg.negf ins(%x : !m) outs(%b : !m)
  linalg.matvec ins(%a, %v : !m, !v) outs(%y : !v)
  linalg.matvec ins(%b, %v : !m, !v) outs(%y : !v)
  memref.dealloc %a : !m
  memref.dealloc %b : !m
  return
}
