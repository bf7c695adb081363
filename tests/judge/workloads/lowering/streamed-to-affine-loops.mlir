// The bounds of an `affine.for` must be affine dimensions or symbols. The input lowers to affine loops, so the output
// must too: a slice's size can't be any value that is computed inside an `scf.for`.
// RUN: mlir-opt --convert-linalg-to-affine-loops %s -o /dev/null
// RUN: opt-tool --optimize-memory %s | mlir-opt --convert-linalg-to-affine-loops -o %t.mlir
// RUN: judge.py --with "sh -c 'cat %t.mlir'" %s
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
