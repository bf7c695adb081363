// A chain doesn't pass an op that has something on the stack, which would then lie on the other side of a reset.
// RUN: opt-tool %s --stream-buffers | FileCheck %s

!m = memref<64x256xf32>
func.func private @keep(memref<*xf32>)

// CHECK-LABEL: func.func @with_a_descriptor
// CHECK-NOT: scf.for
// CHECK: linalg.exp
// CHECK-NEXT: memref.cast
// CHECK-NEXT: linalg.abs
// CHECK-NOT: scf.for
func.func @with_a_descriptor(%x: !m {llvm.noalias}, %y: !m {llvm.noalias}, %z: memref<4xf32> {llvm.noalias}) {
  %t = memref.alloc() : !m
  linalg.exp ins(%x : !m) outs(%t : !m)
  %u = memref.cast %z : memref<4xf32> to memref<*xf32>
  linalg.abs ins(%t : !m) outs(%y : !m)
  memref.dealloc %t : !m
  call @keep(%u) : (memref<*xf32>) -> ()
  return
}

// CHECK-LABEL: func.func @with_a_ranked_cast
// CHECK: scf.for
func.func @with_a_ranked_cast(%x: !m {llvm.noalias}, %y: !m {llvm.noalias}, %z: memref<4xf32> {llvm.noalias}) -> memref<?xf32> {
  %t = memref.alloc() : !m
  linalg.exp ins(%x : !m) outs(%t : !m)
  %u = memref.cast %z : memref<4xf32> to memref<?xf32>
  linalg.abs ins(%t : !m) outs(%y : !m)
  memref.dealloc %t : !m
  return %u : memref<?xf32>
}
