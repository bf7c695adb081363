// RUN: opt-tool --eliminate-dead-stores %s | FileCheck %s --check-prefix=DEAD
// RUN: opt-tool --eliminate-copies %s | FileCheck %s --check-prefix=COPIES
// RUN: opt-tool --share-buffers %s | FileCheck %s --check-prefix=SHARED

// The first nest is overwritten, the third can work in place, and the last is a copy.
// DEAD-NOT:    affine.store %cst
// DEAD:        return
// COPIES:      math.exp
// COPIES-NEXT: affine.store %{{.*}}, %arg1
// SHARED-NOT:  memref.alloc
// SHARED:      affine.load %arg1[%[[I:.*]]]
// SHARED-NEXT: math.exp
// SHARED-NEXT: affine.store %{{.*}}, %arg1[%[[I]]]
func.func @main(%x: memref<8xf32>, %y: memref<8xf32> {llvm.noalias}) {
  %zero = arith.constant 0.0 : f32
  %a = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    affine.store %zero, %a[%i] : memref<8xf32>
  }
  affine.for %i = 1 to 9 {
    %v = affine.load %x[%i - 1] : memref<8xf32>
    %w = arith.negf %v : f32
    affine.store %w, %a[%i - 1] : memref<8xf32>
  }
  %b = memref.alloc() : memref<8xf32>
  affine.for %i = 0 to 8 {
    %v = affine.load %a[%i] : memref<8xf32>
    %w = math.exp %v : f32
    affine.store %w, %b[%i] : memref<8xf32>
  }
  memref.dealloc %a : memref<8xf32>
  affine.for %i = 0 to 8 {
    %v = affine.load %b[%i] : memref<8xf32>
    affine.store %v, %y[%i] : memref<8xf32>
  }
  memref.dealloc %b : memref<8xf32>
  return
}
