// RUN: opt-tool --optimize-memory %s > %t
// RUN: FileCheck %s --implicit-check-not=alloc --implicit-check-not=store < %t
// RUN: opt-run --compare %s %t

// A window of one element is a value, and the sum is still carried by the loop.
// CHECK:      affine.for {{.*}} = 0 to 4096 iter_args
// CHECK-NEXT:   affine.load %arg0
// CHECK-NEXT:   arith.mulf
// CHECK-NEXT:   arith.addf
// CHECK-NEXT:   affine.yield
func.func @main(%x: memref<4096xf32>) -> f32 {
  %zero = arith.constant 0.0 : f32
  %squares = memref.alloc() : memref<4096xf32>
  affine.for %i = 0 to 4096 {
    %v = affine.load %x[%i] : memref<4096xf32>
    %square = arith.mulf %v, %v : f32
    affine.store %square, %squares[%i] : memref<4096xf32>
  }
  %sum = affine.for %i = 0 to 4096 iter_args(%before = %zero) -> f32 {
    %v = affine.load %squares[%i] : memref<4096xf32>
    %after = arith.addf %before, %v : f32
    affine.yield %after : f32
  }
  memref.dealloc %squares : memref<4096xf32>
  return %sum : f32
}
