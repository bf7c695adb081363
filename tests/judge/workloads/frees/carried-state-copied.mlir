// A linear-attention state carried through a loop. Each step copies it to a new buffer, updates the
// copy and frees the old one if the loop owns it; the last is copied back to the argument.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 4096 %s
#map0 = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
func.func @main(%state: memref<128x128xf32> {llvm.noalias}, %keys: memref<64x128xf32> {llvm.noalias}, %values: memref<64x128xf32> {llvm.noalias}, %queries: memref<64x128xf32> {llvm.noalias}, %out: memref<64x128xf32> {llvm.noalias}) {
  %false = arith.constant false
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %c1 = arith.constant 1 : index
  %cst0 = arith.constant 0.9 : f32
  %cst1 = arith.constant 0.0 : f32
  %true = arith.constant true
  %last:2 = scf.for %t = %c0 to %c64 step %c1 iter_args(%old = %state, %owned = %false) -> (memref<128x128xf32>, i1) {
    %new = memref.alloc() : memref<128x128xf32>
    memref.copy %old, %new : memref<128x128xf32> to memref<128x128xf32>
    %view = memref.subview %keys[%t, 0] [1, 128] [1, 1] : memref<64x128xf32> to memref<128xf32, strided<[1], offset: ?>>
    %view_1 = memref.subview %values[%t, 0] [1, 128] [1, 1] : memref<64x128xf32> to memref<128xf32, strided<[1], offset: ?>>
    linalg.generic {indexing_maps = [#map0, #map1, #map2], iterator_types = ["parallel", "parallel"]} ins(%view, %view_1 : memref<128xf32, strided<[1], offset: ?>>, memref<128xf32, strided<[1], offset: ?>>) outs(%new : memref<128x128xf32>) {
    ^bb0(%in: f32, %in_1: f32, %acc: f32):
      %0 = arith.mulf %acc, %cst0 : f32
      %1 = arith.mulf %in, %in_1 : f32
      %2 = arith.addf %0, %1 : f32
      linalg.yield %2 : f32
    }
    %view_2 = memref.subview %out[%t, 0] [1, 128] [1, 1] : memref<64x128xf32> to memref<128xf32, strided<[1], offset: ?>>
    linalg.fill ins(%cst1 : f32) outs(%view_2 : memref<128xf32, strided<[1], offset: ?>>)
    %view_3 = memref.subview %queries[%t, 0] [1, 128] [1, 1] : memref<64x128xf32> to memref<128xf32, strided<[1], offset: ?>>
    linalg.vecmat ins(%view_3, %new : memref<128xf32, strided<[1], offset: ?>>, memref<128x128xf32>) outs(%view_2 : memref<128xf32, strided<[1], offset: ?>>)
    scf.if %owned {
      memref.dealloc %old : memref<128x128xf32>
    }
    scf.yield %new, %true : memref<128x128xf32>, i1
  }
  memref.copy %last#0, %state : memref<128x128xf32> to memref<128x128xf32>
  scf.if %last#1 {
    memref.dealloc %last#0 : memref<128x128xf32>
  }
  return
}
