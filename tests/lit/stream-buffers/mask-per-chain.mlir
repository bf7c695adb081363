// RUN: opt-tool --stream-buffers %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t

// Two chains read one mask. Each makes the slices that it needs, so the mask is never whole.
// CHECK-NOT: memref.alloc() : memref<16x16xf32>
// CHECK:     scf.for
// CHECK:       linalg.broadcast
// CHECK:     scf.for
// CHECK:       linalg.broadcast
// CHECK-NOT: memref.alloc() : memref<16x16xf32>
!m = memref<16x16xf32>
!v = memref<16xf32>
func.func @main(%row: !v {llvm.noalias}, %y: !v {llvm.noalias}) {
  %true = arith.constant true
  %mask = memref.alloc() : !m
  linalg.broadcast ins(%row : !v) outs(%mask : !m) dimensions = [0]
  linalg.matvec ins(%mask, %row : !m, !v) outs(%y : !v)
  cf.assert %true, "no chain passes this"
  linalg.matvec ins(%mask, %row : !m, !v) outs(%y : !v)
  memref.dealloc %mask : !m
  return
}
