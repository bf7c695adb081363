// RUN: opt-tool --stream-buffers %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t

// A transposed convolution writes every other row and column of a buffer whose sizes are odd.
// CHECK: %[[WINDOW:.*]] = memref.alloc() : memref<4x15xf32>
// CHECK: scf.for
// CHECK:   memref.subview %[[WINDOW]][{{.*}}, 2] [1, 6] [2, 2]
!spread = memref<12x6xf32, strided<[30, 2], offset: 32>>
func.func @main(%x: memref<12x6xf32>, %k: memref<3x3xf32>, %y: memref<25x13xf32> {llvm.noalias}) {
  %zero = arith.constant 0.0 : f32
  %a = memref.alloc() : memref<27x15xf32>
  linalg.fill ins(%zero : f32) outs(%a : memref<27x15xf32>)
  %spread = memref.subview %a[2, 2] [12, 6] [2, 2] : memref<27x15xf32> to !spread
  memref.copy %x, %spread : memref<12x6xf32> to !spread
  linalg.conv_2d ins(%a, %k : memref<27x15xf32>, memref<3x3xf32>) outs(%y : memref<25x13xf32>)
  memref.dealloc %a : memref<27x15xf32>
  return
}
