// One decoding step: the new key and value are concatenated to caches of dynamic length, and one
// query for each head attends to the copies.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 70656 %s
// SHAPES: 8x1023x64 8x1023x64 8x1x64 8x1x64 8x64 8x64
#map0 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1) -> (d0)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d2, d1)>
func.func @main(%keys: memref<8x?x64xf32> {llvm.noalias}, %values: memref<8x?x64xf32> {llvm.noalias}, %key: memref<8x1x64xf32> {llvm.noalias}, %value: memref<8x1x64xf32> {llvm.noalias}, %query: memref<8x64xf32> {llvm.noalias}, %out: memref<8x64xf32> {llvm.noalias}) {
  %c1 = arith.constant 1 : index
  %cst0 = arith.constant 0.0 : f32
  %cst1 = arith.constant 0.125 : f32
  %cst2 = arith.constant 0xFF800000 : f32
  %past = memref.dim %keys, %c1 : memref<8x?x64xf32>
  %0 = arith.addi %past, %c1 : index
  %all_keys = memref.alloc(%0) : memref<8x?x64xf32>
  %view = memref.subview %all_keys[0, 0, 0] [8, %past, 64] [1, 1, 1] : memref<8x?x64xf32> to memref<8x?x64xf32, strided<[?, 64, 1]>>
  memref.copy %keys, %view : memref<8x?x64xf32> to memref<8x?x64xf32, strided<[?, 64, 1]>>
  %view_1 = memref.subview %all_keys[0, %past, 0] [8, 1, 64] [1, 1, 1] : memref<8x?x64xf32> to memref<8x1x64xf32, strided<[?, 64, 1], offset: ?>>
  memref.copy %key, %view_1 : memref<8x1x64xf32> to memref<8x1x64xf32, strided<[?, 64, 1], offset: ?>>
  %all_values = memref.alloc(%0) : memref<8x?x64xf32>
  %view_2 = memref.subview %all_values[0, 0, 0] [8, %past, 64] [1, 1, 1] : memref<8x?x64xf32> to memref<8x?x64xf32, strided<[?, 64, 1]>>
  memref.copy %values, %view_2 : memref<8x?x64xf32> to memref<8x?x64xf32, strided<[?, 64, 1]>>
  %view_3 = memref.subview %all_values[0, %past, 0] [8, 1, 64] [1, 1, 1] : memref<8x?x64xf32> to memref<8x1x64xf32, strided<[?, 64, 1], offset: ?>>
  memref.copy %value, %view_3 : memref<8x1x64xf32> to memref<8x1x64xf32, strided<[?, 64, 1], offset: ?>>
  %scores = memref.alloc(%0) : memref<8x?xf32>
  linalg.fill ins(%cst0 : f32) outs(%scores : memref<8x?xf32>)
  linalg.generic {indexing_maps = [#map0, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%query, %all_keys : memref<8x64xf32>, memref<8x?x64xf32>) outs(%scores : memref<8x?xf32>) {
  ^bb0(%in: f32, %in_1: f32, %acc: f32):
    %1 = arith.mulf %in, %in_1 : f32
    %2 = arith.addf %acc, %1 : f32
    linalg.yield %2 : f32
  }
  %scaled = memref.alloc(%0) : memref<8x?xf32>
  linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%scores : memref<8x?xf32>) outs(%scaled : memref<8x?xf32>) {
  ^bb0(%in: f32, %acc: f32):
    %3 = arith.mulf %in, %cst1 : f32
    linalg.yield %3 : f32
  }
  %largest = memref.alloc() : memref<8xf32>
  linalg.fill ins(%cst2 : f32) outs(%largest : memref<8xf32>)
  linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "reduction"]} ins(%scaled : memref<8x?xf32>) outs(%largest : memref<8xf32>) {
  ^bb0(%in: f32, %acc: f32):
    %4 = arith.maximumf %acc, %in : f32
    linalg.yield %4 : f32
  }
  %exps = memref.alloc(%0) : memref<8x?xf32>
  linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%scaled, %largest : memref<8x?xf32>, memref<8xf32>) outs(%exps : memref<8x?xf32>) {
  ^bb0(%in: f32, %in_1: f32, %acc: f32):
    %5 = arith.subf %in, %in_1 : f32
    %6 = math.exp %5 : f32
    linalg.yield %6 : f32
  }
  %total = memref.alloc() : memref<8xf32>
  linalg.fill ins(%cst0 : f32) outs(%total : memref<8xf32>)
  linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "reduction"]} ins(%exps : memref<8x?xf32>) outs(%total : memref<8xf32>) {
  ^bb0(%in: f32, %acc: f32):
    %7 = arith.addf %acc, %in : f32
    linalg.yield %7 : f32
  }
  %weights = memref.alloc(%0) : memref<8x?xf32>
  linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%exps, %total : memref<8x?xf32>, memref<8xf32>) outs(%weights : memref<8x?xf32>) {
  ^bb0(%in: f32, %in_1: f32, %acc: f32):
    %8 = arith.divf %in, %in_1 : f32
    linalg.yield %8 : f32
  }
  linalg.fill ins(%cst0 : f32) outs(%out : memref<8x64xf32>)
  linalg.generic {indexing_maps = [#map0, #map5, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%weights, %all_values : memref<8x?xf32>, memref<8x?x64xf32>) outs(%out : memref<8x64xf32>) {
  ^bb0(%in: f32, %in_1: f32, %acc: f32):
    %9 = arith.mulf %in, %in_1 : f32
    %10 = arith.addf %acc, %9 : f32
    linalg.yield %10 : f32
  }
  memref.dealloc %all_keys : memref<8x?x64xf32>
  memref.dealloc %all_values : memref<8x?x64xf32>
  memref.dealloc %scores : memref<8x?xf32>
  memref.dealloc %scaled : memref<8x?xf32>
  memref.dealloc %largest : memref<8xf32>
  memref.dealloc %exps : memref<8x?xf32>
  memref.dealloc %total : memref<8xf32>
  memref.dealloc %weights : memref<8x?xf32>
  return
}
