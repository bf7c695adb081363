// A language-model head and its loss. The label lookup is a load and an assertion in a payload.
// RUN: judge.py --with 'opt-tool --optimize-memory=budget=256000' --at-most 256000 %s
// KNOWN MISS: with no budget, run time wins: the peak is 8.3 MB, as smaller slices are estimated to be slower.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 256000 %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0, 0)>
#map2 = affine_map<(d0, d1) -> (d1)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map5 = affine_map<(d0) -> (d0)>
#map6 = affine_map<(d0) -> ()>
#map7 = affine_map<(d0, d1) -> ()>
#map8 = affine_map<() -> ()>
module {
  memref.global "private" constant @__constant_64xf32 : memref<64xf32> = dense_resource<torch_tensor_64_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_32000x64xf32 : memref<32000x64xf32> = dense_resource<torch_tensor_32000_64_torch.float32> {alignment = 64 : i64}
  func.func @main(%arg0: memref<256x64xf32>, %arg1: memref<256xi64>) -> memref<f32> {
    %cst = arith.constant 6.400000e+01 : f32
    %cst_0 = arith.constant 1.000000e-05 : f64
    %c-100_i64 = arith.constant -100 : i64
    %cst_1 = arith.constant 0.000000e+00 : f32
    %c32000 = arith.constant 32000 : index
    %c0_i64 = arith.constant 0 : i64
    %cst_2 = arith.constant 0xFF800000 : f32
    %0 = memref.get_global @__constant_32000x64xf32 : memref<32000x64xf32>
    %1 = memref.get_global @__constant_64xf32 : memref<64xf32>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<256x64xf32>
    %alloc_3 = memref.alloc() {alignment = 64 : i64} : memref<256x1xf32>
    linalg.fill ins(%cst_1 : f32) outs(%alloc_3 : memref<256x1xf32>)
    %alloc_4 = memref.alloc() {alignment = 64 : i64} : memref<256x1xf32>
    memref.copy %alloc_3, %alloc_4 : memref<256x1xf32> to memref<256x1xf32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg0 : memref<256x64xf32>) outs(%alloc_4 : memref<256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %2 = arith.mulf %in, %in : f32
      %3 = arith.addf %2, %out : f32
      linalg.yield %3 : f32
    }
    linalg.generic {indexing_maps = [#map, #map1, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %alloc_4, %1 : memref<256x64xf32>, memref<256x1xf32>, memref<64xf32>) outs(%alloc : memref<256x64xf32>) {
    ^bb0(%in: f32, %in_14: f32, %in_15: f32, %out: f32):
      %2 = arith.divf %in_14, %cst : f32
      %3 = arith.truncf %cst_0 : f64 to f32
      %4 = arith.addf %2, %3 : f32
      %5 = math.rsqrt %4 : f32
      %6 = arith.mulf %in, %5 : f32
      %7 = arith.mulf %6, %in_15 : f32
      linalg.yield %7 : f32
    }
    %alloc_5 = memref.alloc() {alignment = 64 : i64} : memref<64x32000xf32>
    linalg.transpose ins(%0 : memref<32000x64xf32>) outs(%alloc_5 : memref<64x32000xf32>) permutation = [1, 0] 
    %alloc_6 = memref.alloc() {alignment = 64 : i64} : memref<256x32000xf32>
    linalg.fill ins(%cst_1 : f32) outs(%alloc_6 : memref<256x32000xf32>)
    linalg.matmul ins(%alloc, %alloc_5 : memref<256x64xf32>, memref<64x32000xf32>) outs(%alloc_6 : memref<256x32000xf32>)
    %alloc_7 = memref.alloc() {alignment = 64 : i64} : memref<256xf32>
    %expand_shape = memref.expand_shape %alloc_7 [[0, 1]] output_shape [256, 1] : memref<256xf32> into memref<256x1xf32>
    linalg.fill ins(%cst_2 : f32) outs(%expand_shape : memref<256x1xf32>)
    %expand_shape_8 = memref.expand_shape %alloc_6 [[0, 1], [2]] output_shape [256, 1, 32000] : memref<256x32000xf32> into memref<256x1x32000xf32>
    linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "parallel", "reduction"]} ins(%expand_shape_8 : memref<256x1x32000xf32>) outs(%expand_shape : memref<256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %2 = arith.maximumf %in, %out : f32
      linalg.yield %2 : f32
    }
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_6, %expand_shape : memref<256x32000xf32>, memref<256x1xf32>) outs(%alloc_6 : memref<256x32000xf32>) {
    ^bb0(%in: f32, %in_14: f32, %out: f32):
      %2 = arith.subf %in, %in_14 : f32
      linalg.yield %2 : f32
    }
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%alloc_6 : memref<256x32000xf32>) outs(%alloc_3 : memref<256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %2 = math.exp %in : f32
      %3 = arith.addf %2, %out : f32
      linalg.yield %3 : f32
    }
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_6, %alloc_3 : memref<256x32000xf32>, memref<256x1xf32>) outs(%alloc_6 : memref<256x32000xf32>) {
    ^bb0(%in: f32, %in_14: f32, %out: f32):
      %2 = math.log %in_14 : f32
      %3 = arith.subf %in, %2 : f32
      linalg.yield %3 : f32
    }
    %alloc_9 = memref.alloc() {alignment = 64 : i64} : memref<256xi1>
    linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%arg1 : memref<256xi64>) outs(%alloc_9 : memref<256xi1>) {
    ^bb0(%in: i64, %out: i1):
      %2 = arith.cmpi ne, %in, %c-100_i64 : i64
      linalg.yield %2 : i1
    }
    %expand_shape_10 = memref.expand_shape %alloc_9 [[0, 1]] output_shape [256, 1] : memref<256xi1> into memref<256x1xi1>
    %expand_shape_11 = memref.expand_shape %arg1 [[0, 1]] output_shape [256, 1] : memref<256xi64> into memref<256x1xi64>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%expand_shape_10, %expand_shape_11 : memref<256x1xi1>, memref<256x1xi64>) {
    ^bb0(%in: i1, %in_14: i64):
      %2 = arith.select %in, %in_14, %c0_i64 : i64
      %3 = arith.index_cast %2 : i64 to index
      %4 = arith.cmpi slt, %3, %c32000 : index
      cf.assert %4, "index must be smaller than dim size"
      %5 = arith.cmpi sge, %2, %c0_i64 : i64
      cf.assert %5, "index must be larger or equal to 0"
      linalg.yield
    }
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%expand_shape_10, %expand_shape_11 : memref<256x1xi1>, memref<256x1xi64>) {
    ^bb0(%in: i1, %in_14: i64):
      %2 = arith.select %in, %in_14, %c0_i64 : i64
      %3 = arith.index_cast %2 : i64 to index
      %4 = arith.cmpi slt, %3, %c32000 : index
      cf.assert %4, "index must be smaller than dim size"
      %5 = arith.cmpi sge, %2, %c0_i64 : i64
      cf.assert %5, "index must be larger or equal to 0"
      linalg.yield
    }
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%expand_shape_10, %expand_shape_11 : memref<256x1xi1>, memref<256x1xi64>) {
    ^bb0(%in: i1, %in_14: i64):
      %2 = arith.select %in, %in_14, %c0_i64 : i64
      %3 = arith.index_cast %2 : i64 to index
      %4 = arith.cmpi slt, %3, %c32000 : index
      cf.assert %4, "index must be smaller than dim size"
      %5 = arith.cmpi sge, %2, %c0_i64 : i64
      cf.assert %5, "index must be larger or equal to 0"
      linalg.yield
    }
    %alloc_12 = memref.alloc() {alignment = 64 : i64} : memref<i64>
    linalg.fill ins(%c0_i64 : i64) outs(%alloc_12 : memref<i64>)
    linalg.generic {indexing_maps = [#map5, #map6], iterator_types = ["reduction"]} ins(%alloc_9 : memref<256xi1>) outs(%alloc_12 : memref<i64>) {
    ^bb0(%in: i1, %out: i64):
      %2 = arith.extui %in : i1 to i64
      %3 = arith.addi %2, %out : i64
      linalg.yield %3 : i64
    }
    %alloc_13 = memref.alloc() {alignment = 64 : i64} : memref<f32>
    linalg.fill ins(%cst_1 : f32) outs(%alloc_13 : memref<f32>)
    linalg.generic {indexing_maps = [#map, #map, #map, #map7], iterator_types = ["reduction", "reduction"]} ins(%expand_shape_10, %expand_shape_10, %expand_shape_11 : memref<256x1xi1>, memref<256x1xi1>, memref<256x1xi64>) outs(%alloc_13 : memref<f32>) {
    ^bb0(%in: i1, %in_14: i1, %in_15: i64, %out: f32):
      %2 = linalg.index 0 : index
      %3 = arith.select %in_14, %in_15, %c0_i64 : i64
      %4 = arith.index_cast %3 : i64 to index
      %5 = arith.cmpi slt, %4, %c32000 : index
      cf.assert %5, "index must be smaller than dim size"
      %6 = arith.cmpi sge, %3, %c0_i64 : i64
      cf.assert %6, "index must be larger or equal to 0"
      %7 = memref.load %alloc_6[%2, %4] : memref<256x32000xf32>
      %8 = arith.negf %7 : f32
      %9 = arith.select %in, %8, %cst_1 : f32
      %10 = arith.addf %9, %out : f32
      linalg.yield %10 : f32
    }
    linalg.generic {indexing_maps = [#map8, #map8, #map8], iterator_types = []} ins(%alloc_13, %alloc_12 : memref<f32>, memref<i64>) outs(%alloc_13 : memref<f32>) {
    ^bb0(%in: f32, %in_14: i64, %out: f32):
      %2 = arith.sitofp %in_14 : i64 to f32
      %3 = arith.divf %in, %2 : f32
      linalg.yield %3 : f32
    }
    memref.dealloc %alloc : memref<256x64xf32>
    memref.dealloc %alloc_3 : memref<256x1xf32>
    memref.dealloc %alloc_4 : memref<256x1xf32>
    memref.dealloc %alloc_5 : memref<64x32000xf32>
    memref.dealloc %alloc_6 : memref<256x32000xf32>
    memref.dealloc %alloc_7 : memref<256xf32>
    memref.dealloc %alloc_9 : memref<256xi1>
    memref.dealloc %alloc_12 : memref<i64>
    return %alloc_13 : memref<f32>
  }
}
