// RUN: opt-tool --stream-buffers %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t

// A chain in the body of a loop is streamed there, into an argument that overlaps no other.
// CHECK:      scf.for
// CHECK:        memref.alloc() : memref<1x8xf32, 1>
// CHECK:        scf.for
// CHECK:          linalg.exp
// CHECK:          linalg.add
// CHECK-NEXT:   }
// CHECK-NEXT:   memref.dealloc
!m = memref<8x8xf32>
func.func @main(%x: !m, %y: !m {llvm.noalias}) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  scf.for %i = %c0 to %c3 step %c1 {
    %a = memref.alloc() : memref<8x8xf32, 1>
    linalg.exp ins(%x : !m) outs(%a : memref<8x8xf32, 1>)
    linalg.add ins(%a, %y : memref<8x8xf32, 1>, !m) outs(%y : !m)
    memref.dealloc %a : memref<8x8xf32, 1>
  }
  return
}
