// A language-model head and its loss. The label lookup is a load and an assertion in a payload. On tensors.
// RUN: judge.py --before bufferize --with 'opt-tool --optimize-memory=budget=256000' --at-most 256000 %s
// KNOWN MISS: with no budget, run time wins: the peak is 8.3 MB, as smaller slices are estimated to be slower.
// RUN: judge.py --before bufferize --with 'opt-tool --optimize-memory' --at-most 256000 %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0, 0)>
#map2 = affine_map<(d0, d1) -> (d1)>
#map3 = affine_map<(d0, d1) -> (d0)>
#map4 = affine_map<(d0) -> (d0)>
#map5 = affine_map<(d0) -> ()>
#map6 = affine_map<() -> ()>
module {
  func.func @main(%arg0: tensor<256x64xf32>, %arg1: tensor<256xi64>) -> tensor<f32> {
    %c-100_i64 = arith.constant -100 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %c32000 = arith.constant 32000 : index
    %c0_i64 = arith.constant 0 : i64
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_2 = arith.constant dense_resource<torch_tensor_32000_64_torch.float32> : tensor<32000x64xf32>
    %cst_3 = arith.constant 1.000000e-05 : f64
    %cst_4 = arith.constant dense_resource<torch_tensor_64_torch.float32> : tensor<64xf32>
    %cst_5 = arith.constant 6.400000e+01 : f32
    %cst_6 = arith.constant dense<0> : tensor<i64>
    %0 = tensor.empty() : tensor<256x64xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg0 : tensor<256x64xf32>, tensor<256x64xf32>) outs(%0 : tensor<256x64xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %38 = arith.mulf %in, %in_8 : f32
      linalg.yield %38 : f32
    } -> tensor<256x64xf32>
    %2 = tensor.empty() : tensor<256x1xf32>
    %3 = linalg.fill ins(%cst : f32) outs(%2 : tensor<256x1xf32>) -> tensor<256x1xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%1 : tensor<256x64xf32>) outs(%3 : tensor<256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    } -> tensor<256x1xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%4 : tensor<256x1xf32>) outs(%2 : tensor<256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.divf %in, %cst_5 : f32
      linalg.yield %38 : f32
    } -> tensor<256x1xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%5 : tensor<256x1xf32>) outs(%2 : tensor<256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.truncf %cst_3 : f64 to f32
      %39 = arith.addf %in, %38 : f32
      linalg.yield %39 : f32
    } -> tensor<256x1xf32>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%6 : tensor<256x1xf32>) outs(%2 : tensor<256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = math.rsqrt %in : f32
      linalg.yield %38 : f32
    } -> tensor<256x1xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %7 : tensor<256x64xf32>, tensor<256x1xf32>) outs(%0 : tensor<256x64xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %38 = arith.mulf %in, %in_8 : f32
      linalg.yield %38 : f32
    } -> tensor<256x64xf32>
    %9 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel"]} ins(%8, %cst_4 : tensor<256x64xf32>, tensor<64xf32>) outs(%0 : tensor<256x64xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %38 = arith.mulf %in, %in_8 : f32
      linalg.yield %38 : f32
    } -> tensor<256x64xf32>
    %10 = tensor.empty() : tensor<64x32000xf32>
    %transposed = linalg.transpose ins(%cst_2 : tensor<32000x64xf32>) outs(%10 : tensor<64x32000xf32>) permutation = [1, 0] 
    %11 = tensor.empty() : tensor<256x32000xf32>
    %12 = linalg.fill ins(%cst : f32) outs(%11 : tensor<256x32000xf32>) -> tensor<256x32000xf32>
    %13 = linalg.matmul ins(%9, %transposed : tensor<256x64xf32>, tensor<64x32000xf32>) outs(%12 : tensor<256x32000xf32>) -> tensor<256x32000xf32>
    %14 = tensor.empty() : tensor<256xi64>
    %15 = linalg.fill ins(%c0_i64 : i64) outs(%14 : tensor<256xi64>) -> tensor<256xi64>
    %16 = tensor.empty() : tensor<256xf32>
    %17 = linalg.fill ins(%cst_0 : f32) outs(%16 : tensor<256xf32>) -> tensor<256xf32>
    %18:2 = linalg.generic {indexing_maps = [#map, #map3, #map3], iterator_types = ["parallel", "reduction"]} ins(%13 : tensor<256x32000xf32>) outs(%17, %15 : tensor<256xf32>, tensor<256xi64>) {
    ^bb0(%in: f32, %out: f32, %out_8: i64):
      %38 = linalg.index 1 : index
      %39 = arith.index_cast %38 : index to i64
      %40 = arith.maximumf %in, %out : f32
      %41 = arith.cmpf ogt, %in, %out : f32
      %42 = arith.select %41, %39, %out_8 : i64
      linalg.yield %40, %42 : f32, i64
    } -> (tensor<256xf32>, tensor<256xi64>)
    %expanded = tensor.expand_shape %18#0 [[0, 1]] output_shape [256, 1] : tensor<256xf32> into tensor<256x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%13, %expanded : tensor<256x32000xf32>, tensor<256x1xf32>) outs(%11 : tensor<256x32000xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %38 = arith.subf %in, %in_8 : f32
      linalg.yield %38 : f32
    } -> tensor<256x32000xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%19 : tensor<256x32000xf32>) outs(%11 : tensor<256x32000xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = math.exp %in : f32
      linalg.yield %38 : f32
    } -> tensor<256x32000xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%20 : tensor<256x32000xf32>) outs(%3 : tensor<256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    } -> tensor<256x1xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%21 : tensor<256x1xf32>) outs(%2 : tensor<256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = math.log %in : f32
      linalg.yield %38 : f32
    } -> tensor<256x1xf32>
    %23 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%19, %22 : tensor<256x32000xf32>, tensor<256x1xf32>) outs(%11 : tensor<256x32000xf32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %38 = arith.subf %in, %in_8 : f32
      linalg.yield %38 : f32
    } -> tensor<256x32000xf32>
    %24 = tensor.empty() : tensor<256xi1>
    %25 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%arg1 : tensor<256xi64>) outs(%24 : tensor<256xi1>) {
    ^bb0(%in: i64, %out: i1):
      %38 = arith.cmpi ne, %in, %c-100_i64 : i64
      linalg.yield %38 : i1
    } -> tensor<256xi1>
    %26 = linalg.generic {indexing_maps = [#map4, #map4, #map5, #map4], iterator_types = ["parallel"]} ins(%25, %arg1, %cst_6 : tensor<256xi1>, tensor<256xi64>, tensor<i64>) outs(%14 : tensor<256xi64>) {
    ^bb0(%in: i1, %in_8: i64, %in_9: i64, %out: i64):
      %38 = arith.select %in, %in_8, %in_9 : i64
      linalg.yield %38 : i64
    } -> tensor<256xi64>
    %expanded_7 = tensor.expand_shape %26 [[0, 1]] output_shape [256, 1] : tensor<256xi64> into tensor<256x1xi64>
    %27 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%expanded_7 : tensor<256x1xi64>) outs(%3 : tensor<256x1xf32>) {
    ^bb0(%in: i64, %out: f32):
      %38 = linalg.index 0 : index
      %39 = arith.index_cast %in : i64 to index
      %40 = arith.cmpi slt, %39, %c32000 : index
      cf.assert %40, "index must be smaller than dim size"
      %41 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %41, "index must be larger or equal to 0"
      %extracted = tensor.extract %23[%38, %39] : tensor<256x32000xf32>
      linalg.yield %extracted : f32
    } -> tensor<256x1xf32>
    %collapsed = tensor.collapse_shape %27 [[0, 1]] : tensor<256x1xf32> into tensor<256xf32>
    %28 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%collapsed : tensor<256xf32>) outs(%16 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.negf %in : f32
      linalg.yield %38 : f32
    } -> tensor<256xf32>
    %29 = linalg.generic {indexing_maps = [#map4, #map4, #map5, #map4], iterator_types = ["parallel"]} ins(%25, %28, %cst_1 : tensor<256xi1>, tensor<256xf32>, tensor<f32>) outs(%16 : tensor<256xf32>) {
    ^bb0(%in: i1, %in_8: f32, %in_9: f32, %out: f32):
      %38 = arith.select %in, %in_8, %in_9 : f32
      linalg.yield %38 : f32
    } -> tensor<256xf32>
    %30 = tensor.empty() : tensor<i64>
    %31 = linalg.fill ins(%c0_i64 : i64) outs(%30 : tensor<i64>) -> tensor<i64>
    %32 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["reduction"]} ins(%25 : tensor<256xi1>) outs(%31 : tensor<i64>) {
    ^bb0(%in: i1, %out: i64):
      %38 = arith.extui %in : i1 to i64
      %39 = arith.addi %38, %out : i64
      linalg.yield %39 : i64
    } -> tensor<i64>
    %33 = tensor.empty() : tensor<f32>
    %34 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = []} ins(%32 : tensor<i64>) outs(%33 : tensor<f32>) {
    ^bb0(%in: i64, %out: f32):
      %38 = arith.sitofp %in : i64 to f32
      linalg.yield %38 : f32
    } -> tensor<f32>
    %35 = linalg.fill ins(%cst : f32) outs(%33 : tensor<f32>) -> tensor<f32>
    %36 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["reduction"]} ins(%29 : tensor<256xf32>) outs(%35 : tensor<f32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    } -> tensor<f32>
    %37 = linalg.generic {indexing_maps = [#map6, #map6, #map6], iterator_types = []} ins(%36, %34 : tensor<f32>, tensor<f32>) outs(%33 : tensor<f32>) {
    ^bb0(%in: f32, %in_8: f32, %out: f32):
      %38 = arith.divf %in, %in_8 : f32
      linalg.yield %38 : f32
    } -> tensor<f32>
    return %37 : tensor<f32>
  }
}
