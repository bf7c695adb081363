// A 3x3 NHWC convolution as im2col, written as a linalg.generic with floordiv and mod in its
// indexing map, followed by a matmul.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 59392 %s
#map0 = affine_map<(d0, d1) -> (d0 floordiv 48 + d1 floordiv 48, d0 mod 48 + (d1 mod 48) floordiv 16, d1 mod 16)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
func.func @main(%image: memref<66x50x16xf32> {llvm.noalias}, %filter: memref<3x3x16x32xf32> {llvm.noalias}, %out: memref<64x48x32xf32> {llvm.noalias}) {
  %cst0 = arith.constant 0.0 : f32
  %flat = memref.collapse_shape %filter [[0, 1, 2], [3]] : memref<3x3x16x32xf32> into memref<144x32xf32>
  %flat_1 = memref.collapse_shape %out [[0, 1], [2]] : memref<64x48x32xf32> into memref<3072x32xf32>
  %patches = memref.alloc() : memref<3072x144xf32>
  linalg.generic {indexing_maps = [#map0, #map1], iterator_types = ["parallel", "parallel"]} ins(%image : memref<66x50x16xf32>) outs(%patches : memref<3072x144xf32>) {
  ^bb0(%in: f32, %acc: f32):
    linalg.yield %in : f32
  }
  linalg.fill ins(%cst0 : f32) outs(%flat_1 : memref<3072x32xf32>)
  linalg.matmul ins(%patches, %flat : memref<3072x144xf32>, memref<144x32xf32>) outs(%flat_1 : memref<3072x32xf32>)
  memref.dealloc %patches : memref<3072x144xf32>
  return
}
