// RUN: opt-tool --optimize-memory %s --memory-report=- -o /dev/null 2>&1 | FileCheck %s

// CHECK: memref<64xi32>
// CHECK-NEXT: the loop doesn't count in fixed steps
func.func @main(%x: memref<64xi32>, %y: memref<64xi32> {llvm.noalias}, %step: index) {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %a = memref.alloc() : memref<64xi32>
  affine.for %i = 0 to 64 {
    %v = affine.load %x[%i] : memref<64xi32>
    %w = arith.muli %v, %v : i32
    affine.store %w, %a[%i] : memref<64xi32>
  }
  scf.for %i = %c0 to %c64 step %step {
    %v = memref.load %a[%i] : memref<64xi32>
    memref.store %v, %y[%i] : memref<64xi32>
  }
  memref.dealloc %a : memref<64xi32>
  return
}
