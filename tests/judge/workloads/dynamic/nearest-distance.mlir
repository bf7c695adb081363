// The distance from each point to its nearest site, for any number of either: broadcast differences,
// squares, sums and roots for all pairs, then a row minimum.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 29696 %s
// SHAPES: 600x3 800x3 600
#map0 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map4 = affine_map<(d0, d1) -> (d0, d1)>
#map5 = affine_map<(d0, d1) -> (d0)>
func.func @main(%points: memref<?x3xf32> {llvm.noalias}, %sites: memref<?x3xf32> {llvm.noalias}, %nearest: memref<?xf32> {llvm.noalias}) {
  %c0 = arith.constant 0 : index
  %cst0 = arith.constant 0.0 : f32
  %cst1 = arith.constant 0x7F800000 : f32
  %m = memref.dim %points, %c0 : memref<?x3xf32>
  %n = memref.dim %sites, %c0 : memref<?x3xf32>
  %delta = memref.alloc(%m, %n) : memref<?x?x3xf32>
  linalg.generic {indexing_maps = [#map0, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%points, %sites : memref<?x3xf32>, memref<?x3xf32>) outs(%delta : memref<?x?x3xf32>) {
  ^bb0(%in: f32, %in_1: f32, %acc: f32):
    %0 = arith.subf %in, %in_1 : f32
    linalg.yield %0 : f32
  }
  %squares = memref.alloc(%m, %n) : memref<?x?x3xf32>
  linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%delta : memref<?x?x3xf32>) outs(%squares : memref<?x?x3xf32>) {
  ^bb0(%in: f32, %acc: f32):
    %1 = arith.mulf %in, %in : f32
    linalg.yield %1 : f32
  }
  %sums = memref.alloc(%m, %n) : memref<?x?xf32>
  linalg.fill ins(%cst0 : f32) outs(%sums : memref<?x?xf32>)
  linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "reduction"]} ins(%squares : memref<?x?x3xf32>) outs(%sums : memref<?x?xf32>) {
  ^bb0(%in: f32, %acc: f32):
    %2 = arith.addf %acc, %in : f32
    linalg.yield %2 : f32
  }
  %distances = memref.alloc(%m, %n) : memref<?x?xf32>
  linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel"]} ins(%sums : memref<?x?xf32>) outs(%distances : memref<?x?xf32>) {
  ^bb0(%in: f32, %acc: f32):
    %3 = math.sqrt %in : f32
    linalg.yield %3 : f32
  }
  linalg.fill ins(%cst1 : f32) outs(%nearest : memref<?xf32>)
  linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "reduction"]} ins(%distances : memref<?x?xf32>) outs(%nearest : memref<?xf32>) {
  ^bb0(%in: f32, %acc: f32):
    %4 = arith.minimumf %acc, %in : f32
    linalg.yield %4 : f32
  }
  memref.dealloc %delta : memref<?x?x3xf32>
  memref.dealloc %squares : memref<?x?x3xf32>
  memref.dealloc %sums : memref<?x?xf32>
  memref.dealloc %distances : memref<?x?xf32>
  return
}
