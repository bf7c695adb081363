// A buffer shrinks to its only slice if that is always the same elements. A window that slides over it is not.
// RUN: opt-tool --eliminate-copies %s -o %t && FileCheck %s < %t
// RUN: opt-run --entry=sliding --compare %s %t && opt-run --entry=chosen_once --compare %s %t

// CHECK-LABEL: func.func @sliding
// CHECK: memref.alloc() : memref<8xf32>
func.func @sliding(%x: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %a = memref.alloc() : memref<8xf32>
  %r = scf.for %i = %c0 to %c4 step %c1 iter_args(%sum = %x) -> f32 {
    %s = memref.subview %a[%i] [2] [1] : memref<8xf32> to memref<2xf32, strided<[1], offset: ?>>
    %first = arith.cmpi eq, %i, %c0 : index
    scf.if %first {
      memref.store %x, %s[%c0] : memref<2xf32, strided<[1], offset: ?>>
    }
    %v = memref.load %s[%c0] : memref<2xf32, strided<[1], offset: ?>>
    %w = arith.addf %v, %v : f32
    memref.store %w, %s[%c1] : memref<2xf32, strided<[1], offset: ?>>
    scf.yield %w : f32
  }
  memref.dealloc %a : memref<8xf32>
  return %r : f32
}

// CHECK-LABEL: func.func @chosen_once
// CHECK: memref.alloc() : memref<2xf32>
// CHECK-NOT: memref.subview
func.func @chosen_once(%x: f32, %p: i1) -> f32 {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %i = arith.select %p, %c0, %c4 : index
  %a = memref.alloc() : memref<8xf32>
  %r = affine.for %round = 0 to 3 iter_args(%sum = %x) -> f32 {
    %s = memref.subview %a[%i] [2] [1] : memref<8xf32> to memref<2xf32, strided<[1], offset: ?>>
    memref.store %sum, %s[%c0] : memref<2xf32, strided<[1], offset: ?>>
    %v = memref.load %s[%c0] : memref<2xf32, strided<[1], offset: ?>>
    affine.yield %v : f32
  }
  memref.dealloc %a : memref<8xf32>
  return %r : f32
}
