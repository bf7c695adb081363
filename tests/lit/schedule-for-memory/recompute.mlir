// RUN: opt-tool --schedule-for-memory %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t

// The broadcast is dropped while the other buffer is needed, and made again.
// CHECK:      linalg.broadcast
// CHECK-NEXT: linalg.matvec
// CHECK-NEXT: memref.dealloc
// CHECK:      linalg.matmul
// CHECK:      memref.dealloc
// CHECK-NEXT: %[[AGAIN:.*]] = memref.alloc
// CHECK-NEXT: linalg.broadcast {{.*}} outs(%[[AGAIN]] :
// CHECK-NEXT: linalg.matvec ins(%[[AGAIN]],
// CHECK-NEXT: memref.dealloc %[[AGAIN]]
!m = memref<8x8xf32>
!v = memref<8xf32>
func.func @main(%x: !m, %v: !v, %y: !v {llvm.noalias}) {
  %mask = memref.alloc() : !m
  linalg.broadcast ins(%v : !v) outs(%mask : !m) dimensions = [0]
  linalg.matvec ins(%mask, %v : !m, !v) outs(%y : !v)
  %b = memref.alloc() : !m
  linalg.broadcast ins(%y : !v) outs(%b : !m) dimensions = [0]
  linalg.matmul ins(%x, %x : !m, !m) outs(%b : !m)
  linalg.matvec ins(%b, %v : !m, !v) outs(%y : !v)
  linalg.matvec ins(%mask, %v : !m, !v) outs(%y : !v)
  memref.dealloc %b : !m
  memref.dealloc %mask : !m
  return
}
