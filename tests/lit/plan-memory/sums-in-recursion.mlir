// RUN: opt-tool %s --plan-memory | FileCheck %s

// The stack of a recursion would have no bound.
// CHECK-LABEL: func.func @recursive
// CHECK-NOT: alloca
func.func @recursive(%x: memref<16x16xi32>, %again: i1) {
  %a = memref.alloc() : memref<16x16xi32>
  memref.copy %x, %a : memref<16x16xi32> to memref<16x16xi32>
  %sum = memref.alloc() : memref<16x16xi32>
  memref.copy %x, %sum : memref<16x16xi32> to memref<16x16xi32>
  linalg.matmul ins(%a, %a : memref<16x16xi32>, memref<16x16xi32>) outs(%sum : memref<16x16xi32>)
  memref.copy %sum, %x : memref<16x16xi32> to memref<16x16xi32>
  scf.if %again {
    %no = arith.constant false
    func.call @recursive(%x, %no) : (memref<16x16xi32>, i1) -> ()
  }
  return
}
