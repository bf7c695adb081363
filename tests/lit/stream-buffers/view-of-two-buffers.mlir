// RUN: opt-tool --stream-buffers %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t

// Streaming moves other allocations down, but a reshape that reads its shape from memory must stay where it is.
// CHECK:      memref.reshape
// CHECK-NEXT: memref.dealloc
// CHECK:      scf.for
!m = memref<8x8xf32>
func.func @main(%x: !m, %y: !m {llvm.noalias}, %z: memref<4xf32>) {
  %c4 = arith.constant 4 : index
  %one = arith.constant 1.0 : f32
  %shape = memref.alloc() : memref<1xindex>
  linalg.fill ins(%c4 : index) outs(%shape : memref<1xindex>)
  %small = memref.alloc() : memref<2x2xf32>
  %flat = memref.reshape %small(%shape) : (memref<2x2xf32>, memref<1xindex>) -> memref<4xf32>
  memref.dealloc %shape : memref<1xindex>
  %a = memref.alloc() : !m
  linalg.exp ins(%x : !m) outs(%a : !m)
  linalg.negf ins(%a : !m) outs(%y : !m)
  memref.dealloc %a : !m
  linalg.fill ins(%one : f32) outs(%flat : memref<4xf32>)
  memref.copy %flat, %z : memref<4xf32> to memref<4xf32>
  memref.dealloc %small : memref<2x2xf32>
  return
}
