// RUN: opt-tool --stream-buffers=goal=3500 %s > %t
// RUN: FileCheck %s --implicit-check-not='memref<{{[0-9x]*}}?' < %t
// RUN: opt-run --compare %s %t

// Rounds cut short the first and the last slice of the padding, yet no size is dynamic. A size that is computed in a
// loop could not bound an affine loop.
// CHECK: scf.for
// CHECK:   linalg.conv_2d_nchw_fchw
!image = memref<1x1x45x45xf32>
!padded = memref<1x1x47x47xf32>
!inner = memref<1x1x45x45xf32, strided<[2209, 2209, 47, 1], offset: 48>>
!features = memref<1x1x23x23xf32>
func.func @main(%x: !image, %k: memref<1x1x3x3xf32>) -> !features {
  %zero = arith.constant 0.0 : f32
  %padded = memref.alloc() : !padded
  linalg.fill ins(%zero : f32) outs(%padded : !padded)
  %inner = memref.subview %padded[0, 0, 1, 1] [1, 1, 45, 45] [1, 1, 1, 1] : !padded to !inner
  linalg.copy ins(%x : !image) outs(%inner : !inner)
  %y = memref.alloc() : !features
  linalg.fill ins(%zero : f32) outs(%y : !features)
  linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<2> : vector<2xi64>}
      ins(%padded, %k : !padded, memref<1x1x3x3xf32>) outs(%y : !features)
  memref.dealloc %padded : !padded
  return %y : !features
}
