// RUN: opt-tool --stream-buffers %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t

// The view splits the rows and the columns of a padded buffer's inside.
// CHECK: memref.alloc() : memref<5x10xf32>
// CHECK: scf.for
// CHECK:   linalg.transpose {{.*}} outs(%{{.*}} : memref<1x2x4x2xf32,
!inside = memref<24x8xf32, strided<[10, 1], offset: 11>>
!split = memref<12x2x4x2xf32, strided<[20, 10, 2, 1], offset: 11>>
func.func @main(%x: memref<2x2x12x4xf32>, %k: memref<3x3xf32>, %y: memref<24x8xf32> {llvm.noalias}) {
  %zero = arith.constant 0.0 : f32
  %a = memref.alloc() : memref<26x10xf32>
  linalg.fill ins(%zero : f32) outs(%a : memref<26x10xf32>)
  %inside = memref.subview %a[1, 1] [24, 8] [1, 1] : memref<26x10xf32> to !inside
  %split = memref.expand_shape %inside [[0, 1], [2, 3]] output_shape [12, 2, 4, 2] : !inside into !split
  linalg.transpose ins(%x : memref<2x2x12x4xf32>) outs(%split : !split) permutation = [2, 0, 3, 1]
  linalg.conv_2d ins(%a, %k : memref<26x10xf32>, memref<3x3xf32>) outs(%y : memref<24x8xf32>)
  memref.dealloc %a : memref<26x10xf32>
  return
}
