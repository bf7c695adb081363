// RUN: opt-tool --optimize-memory %s > %t
// RUN: FileCheck %s --implicit-check-not=scf. --implicit-check-not=linalg. --implicit-check-not=memref.load --implicit-check-not=tenure. < %t
// RUN: opt-run --compare %s %t
// RUN: opt-tool --stream-buffers %s > %t
// RUN: FileCheck %s --implicit-check-not=scf. --implicit-check-not=linalg. < %t
// RUN: opt-run --compare %s %t

// A blur in two passes keeps a few rows between them, and stays affine.
// CHECK: memref.alloc() : memref<{{[0-9]x[0-9]+}}xf32>
// CHECK: affine.load %arg0
// CHECK: affine.store %{{.*}}, %arg1
func.func @main(%x: memref<66x18xf32>, %y: memref<64x16xf32> {llvm.noalias}) {
  %across = memref.alloc() : memref<66x16xf32>
  affine.for %i = 0 to 66 {
    affine.for %j = 1 to 17 {
      %left = affine.load %x[%i, %j - 1] : memref<66x18xf32>
      %right = affine.load %x[%i, %j + 1] : memref<66x18xf32>
      %sum = arith.addf %left, %right : f32
      affine.store %sum, %across[%i, %j - 1] : memref<66x16xf32>
    }
  }
  %zero = arith.constant 0.0 : f32
  affine.for %i = 0 to 64 {
    affine.for %j = 0 to 16 {
      %sum = affine.for %k = 0 to 3 iter_args(%before = %zero) -> f32 {
        %v = affine.load %across[%i + %k, %j] : memref<66x16xf32>
        %after = arith.addf %before, %v : f32
        affine.yield %after : f32
      }
      affine.store %sum, %y[%i, %j] : memref<64x16xf32>
    }
  }
  memref.dealloc %across : memref<66x16xf32>
  return
}
