// RUN: opt-tool --stream-buffers %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t

// The patches of a convolution, one row of its output at a time: the map repeats after 4 iterations, one row further.
// CHECK: memref.alloc() : memref<4x9xf32>
// CHECK: scf.for %{{.*}} = %c0 to %c6 step %c1
// CHECK:   memref.subview %arg0[%{{.*}}, 0] [3, 6]
func.func @main(%image: memref<8x6xf32>, %filter: memref<9x2xf32>, %out: memref<24x2xf32> {llvm.noalias}) {
  %patches = memref.alloc() : memref<24x9xf32>
  linalg.generic {iterator_types = ["parallel", "parallel"], indexing_maps = [
    affine_map<(i, k) -> (i floordiv 4 + k floordiv 3, i mod 4 + k mod 3)>, affine_map<(i, k) -> (i, k)>]}
    ins(%image : memref<8x6xf32>) outs(%patches : memref<24x9xf32>) {
  ^bb0(%in: f32, %old: f32):
    linalg.yield %in : f32
  }
  linalg.matmul ins(%patches, %filter : memref<24x9xf32>, memref<9x2xf32>) outs(%out : memref<24x2xf32>)
  memref.dealloc %patches : memref<24x9xf32>
  return
}
