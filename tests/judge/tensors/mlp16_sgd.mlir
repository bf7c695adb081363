// Forward pass, backward pass and update of a 16-layer perceptron. On tensors.
// RUN: judge.py --before bufferize --with 'opt-tool --optimize-memory' --at-most 795000 %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> ()>
#map3 = affine_map<() -> ()>
#map4 = affine_map<(d0, d1) -> (0, d1)>
#map5 = affine_map<(d0) -> (d0)>
module {
  func.func @main(%arg0: tensor<2048x96xf32>, %arg1: tensor<2048x8xf32>) -> (tensor<f32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<8x96xf32>, tensor<8xf32>) {
    %c2_i64 = arith.constant 2 : i64
    %c1_i64 = arith.constant 1 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_1 = arith.constant dense<1.000000e+00> : tensor<2048x8xf32>
    %cst_2 = arith.constant 1.000000e-02 : f64
    %cst_3 = arith.constant dense_resource<torch_tensor_8_torch.float32> : tensor<8xf32>
    %cst_4 = arith.constant dense_resource<torch_tensor_8_96_torch.float32> : tensor<8x96xf32>
    %cst_5 = arith.constant dense_resource<torch_tensor_96_torch.float32_14> : tensor<96xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_96_96_torch.float32_14> : tensor<96x96xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_96_torch.float32_13> : tensor<96xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_96_96_torch.float32_13> : tensor<96x96xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_96_torch.float32_12> : tensor<96xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_96_96_torch.float32_12> : tensor<96x96xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_96_torch.float32_11> : tensor<96xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_96_96_torch.float32_11> : tensor<96x96xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_96_torch.float32_10> : tensor<96xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_96_96_torch.float32_10> : tensor<96x96xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_96_torch.float32_9> : tensor<96xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_96_96_torch.float32_9> : tensor<96x96xf32>
    %cst_17 = arith.constant dense_resource<torch_tensor_96_torch.float32_8> : tensor<96xf32>
    %cst_18 = arith.constant dense_resource<torch_tensor_96_96_torch.float32_8> : tensor<96x96xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_96_torch.float32_7> : tensor<96xf32>
    %cst_20 = arith.constant dense_resource<torch_tensor_96_96_torch.float32_7> : tensor<96x96xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_96_torch.float32_6> : tensor<96xf32>
    %cst_22 = arith.constant dense_resource<torch_tensor_96_96_torch.float32_6> : tensor<96x96xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_96_torch.float32_5> : tensor<96xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_96_96_torch.float32_5> : tensor<96x96xf32>
    %cst_25 = arith.constant dense_resource<torch_tensor_96_torch.float32_4> : tensor<96xf32>
    %cst_26 = arith.constant dense_resource<torch_tensor_96_96_torch.float32_4> : tensor<96x96xf32>
    %cst_27 = arith.constant dense_resource<torch_tensor_96_torch.float32_3> : tensor<96xf32>
    %cst_28 = arith.constant dense_resource<torch_tensor_96_96_torch.float32_3> : tensor<96x96xf32>
    %cst_29 = arith.constant dense_resource<torch_tensor_96_torch.float32_2> : tensor<96xf32>
    %cst_30 = arith.constant dense_resource<torch_tensor_96_96_torch.float32_2> : tensor<96x96xf32>
    %cst_31 = arith.constant dense_resource<torch_tensor_96_torch.float32_1> : tensor<96xf32>
    %cst_32 = arith.constant dense_resource<torch_tensor_96_96_torch.float32_1> : tensor<96x96xf32>
    %cst_33 = arith.constant dense_resource<torch_tensor_96_torch.float32> : tensor<96xf32>
    %cst_34 = arith.constant dense_resource<torch_tensor_96_96_torch.float32> : tensor<96x96xf32>
    %cst_35 = arith.constant 1.638400e+04 : f32
    %cst_36 = arith.constant 2.000000e+00 : f32
    %0 = tensor.empty() : tensor<96x96xf32>
    %transposed = linalg.transpose ins(%cst_34 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) permutation = [1, 0] 
    %1 = tensor.empty() : tensor<2048x96xf32>
    %2 = linalg.fill ins(%cst : f32) outs(%1 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %3 = linalg.matmul ins(%arg0, %transposed : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%3, %cst_33 : tensor<2048x96xf32>, tensor<96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.addf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%4 : tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.cmpf ugt, %in, %cst : f32
      %217 = arith.select %216, %in, %cst : f32
      linalg.yield %217 : f32
    } -> tensor<2048x96xf32>
    %transposed_37 = linalg.transpose ins(%cst_32 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) permutation = [1, 0] 
    %6 = linalg.matmul ins(%5, %transposed_37 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %7 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%6, %cst_31 : tensor<2048x96xf32>, tensor<96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.addf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%7 : tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.cmpf ugt, %in, %cst : f32
      %217 = arith.select %216, %in, %cst : f32
      linalg.yield %217 : f32
    } -> tensor<2048x96xf32>
    %transposed_38 = linalg.transpose ins(%cst_30 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) permutation = [1, 0] 
    %9 = linalg.matmul ins(%8, %transposed_38 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %10 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%9, %cst_29 : tensor<2048x96xf32>, tensor<96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.addf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%10 : tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.cmpf ugt, %in, %cst : f32
      %217 = arith.select %216, %in, %cst : f32
      linalg.yield %217 : f32
    } -> tensor<2048x96xf32>
    %transposed_39 = linalg.transpose ins(%cst_28 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) permutation = [1, 0] 
    %12 = linalg.matmul ins(%11, %transposed_39 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%12, %cst_27 : tensor<2048x96xf32>, tensor<96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.addf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %14 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%13 : tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.cmpf ugt, %in, %cst : f32
      %217 = arith.select %216, %in, %cst : f32
      linalg.yield %217 : f32
    } -> tensor<2048x96xf32>
    %transposed_40 = linalg.transpose ins(%cst_26 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) permutation = [1, 0] 
    %15 = linalg.matmul ins(%14, %transposed_40 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%15, %cst_25 : tensor<2048x96xf32>, tensor<96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.addf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%16 : tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.cmpf ugt, %in, %cst : f32
      %217 = arith.select %216, %in, %cst : f32
      linalg.yield %217 : f32
    } -> tensor<2048x96xf32>
    %transposed_41 = linalg.transpose ins(%cst_24 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) permutation = [1, 0] 
    %18 = linalg.matmul ins(%17, %transposed_41 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%18, %cst_23 : tensor<2048x96xf32>, tensor<96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.addf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%19 : tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.cmpf ugt, %in, %cst : f32
      %217 = arith.select %216, %in, %cst : f32
      linalg.yield %217 : f32
    } -> tensor<2048x96xf32>
    %transposed_42 = linalg.transpose ins(%cst_22 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) permutation = [1, 0] 
    %21 = linalg.matmul ins(%20, %transposed_42 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%21, %cst_21 : tensor<2048x96xf32>, tensor<96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.addf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %23 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%22 : tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.cmpf ugt, %in, %cst : f32
      %217 = arith.select %216, %in, %cst : f32
      linalg.yield %217 : f32
    } -> tensor<2048x96xf32>
    %transposed_43 = linalg.transpose ins(%cst_20 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) permutation = [1, 0] 
    %24 = linalg.matmul ins(%23, %transposed_43 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %25 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%24, %cst_19 : tensor<2048x96xf32>, tensor<96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.addf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %26 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%25 : tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.cmpf ugt, %in, %cst : f32
      %217 = arith.select %216, %in, %cst : f32
      linalg.yield %217 : f32
    } -> tensor<2048x96xf32>
    %transposed_44 = linalg.transpose ins(%cst_18 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) permutation = [1, 0] 
    %27 = linalg.matmul ins(%26, %transposed_44 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %28 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%27, %cst_17 : tensor<2048x96xf32>, tensor<96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.addf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %29 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%28 : tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.cmpf ugt, %in, %cst : f32
      %217 = arith.select %216, %in, %cst : f32
      linalg.yield %217 : f32
    } -> tensor<2048x96xf32>
    %transposed_45 = linalg.transpose ins(%cst_16 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) permutation = [1, 0] 
    %30 = linalg.matmul ins(%29, %transposed_45 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %31 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%30, %cst_15 : tensor<2048x96xf32>, tensor<96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.addf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %32 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%31 : tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.cmpf ugt, %in, %cst : f32
      %217 = arith.select %216, %in, %cst : f32
      linalg.yield %217 : f32
    } -> tensor<2048x96xf32>
    %transposed_46 = linalg.transpose ins(%cst_14 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) permutation = [1, 0] 
    %33 = linalg.matmul ins(%32, %transposed_46 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %34 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%33, %cst_13 : tensor<2048x96xf32>, tensor<96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.addf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %35 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%34 : tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.cmpf ugt, %in, %cst : f32
      %217 = arith.select %216, %in, %cst : f32
      linalg.yield %217 : f32
    } -> tensor<2048x96xf32>
    %transposed_47 = linalg.transpose ins(%cst_12 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) permutation = [1, 0] 
    %36 = linalg.matmul ins(%35, %transposed_47 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %37 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%36, %cst_11 : tensor<2048x96xf32>, tensor<96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.addf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %38 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%37 : tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.cmpf ugt, %in, %cst : f32
      %217 = arith.select %216, %in, %cst : f32
      linalg.yield %217 : f32
    } -> tensor<2048x96xf32>
    %transposed_48 = linalg.transpose ins(%cst_10 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) permutation = [1, 0] 
    %39 = linalg.matmul ins(%38, %transposed_48 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %40 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%39, %cst_9 : tensor<2048x96xf32>, tensor<96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.addf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %41 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%40 : tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.cmpf ugt, %in, %cst : f32
      %217 = arith.select %216, %in, %cst : f32
      linalg.yield %217 : f32
    } -> tensor<2048x96xf32>
    %transposed_49 = linalg.transpose ins(%cst_8 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) permutation = [1, 0] 
    %42 = linalg.matmul ins(%41, %transposed_49 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %43 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%42, %cst_7 : tensor<2048x96xf32>, tensor<96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.addf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %44 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%43 : tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.cmpf ugt, %in, %cst : f32
      %217 = arith.select %216, %in, %cst : f32
      linalg.yield %217 : f32
    } -> tensor<2048x96xf32>
    %transposed_50 = linalg.transpose ins(%cst_6 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) permutation = [1, 0] 
    %45 = linalg.matmul ins(%44, %transposed_50 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %46 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%45, %cst_5 : tensor<2048x96xf32>, tensor<96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.addf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %47 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%46 : tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.cmpf ugt, %in, %cst : f32
      %217 = arith.select %216, %in, %cst : f32
      linalg.yield %217 : f32
    } -> tensor<2048x96xf32>
    %48 = tensor.empty() : tensor<96x8xf32>
    %transposed_51 = linalg.transpose ins(%cst_4 : tensor<8x96xf32>) outs(%48 : tensor<96x8xf32>) permutation = [1, 0] 
    %49 = tensor.empty() : tensor<2048x8xf32>
    %50 = linalg.fill ins(%cst : f32) outs(%49 : tensor<2048x8xf32>) -> tensor<2048x8xf32>
    %51 = linalg.matmul ins(%47, %transposed_51 : tensor<2048x96xf32>, tensor<96x8xf32>) outs(%50 : tensor<2048x8xf32>) -> tensor<2048x8xf32>
    %52 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%51, %cst_3 : tensor<2048x8xf32>, tensor<8xf32>) outs(%49 : tensor<2048x8xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.addf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x8xf32>
    %53 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%52, %arg1 : tensor<2048x8xf32>, tensor<2048x8xf32>) outs(%49 : tensor<2048x8xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x8xf32>
    %54 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%53 : tensor<2048x8xf32>) outs(%49 : tensor<2048x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %216 : f32
    } -> tensor<2048x8xf32>
    %55 = tensor.empty() : tensor<f32>
    %56 = linalg.fill ins(%cst : f32) outs(%55 : tensor<f32>) -> tensor<f32>
    %57 = linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction"]} ins(%54 : tensor<2048x8xf32>) outs(%56 : tensor<f32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.addf %in, %out : f32
      linalg.yield %216 : f32
    } -> tensor<f32>
    %58 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = []} ins(%57 : tensor<f32>) outs(%55 : tensor<f32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.divf %in, %cst_35 : f32
      linalg.yield %216 : f32
    } -> tensor<f32>
    %59 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_1 : tensor<2048x8xf32>) outs(%49 : tensor<2048x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.divf %in, %cst_35 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x8xf32>
    %60 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%53 : tensor<2048x8xf32>) outs(%49 : tensor<2048x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = math.fpowi %in, %c1_i64 : f32, i64
      linalg.yield %216 : f32
    } -> tensor<2048x8xf32>
    %61 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%60 : tensor<2048x8xf32>) outs(%49 : tensor<2048x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.mulf %in, %cst_36 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x8xf32>
    %62 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%59, %61 : tensor<2048x8xf32>, tensor<2048x8xf32>) outs(%49 : tensor<2048x8xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.mulf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x8xf32>
    %63 = linalg.matmul ins(%62, %cst_4 : tensor<2048x8xf32>, tensor<8x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %64 = tensor.empty() : tensor<8x2048xf32>
    %transposed_52 = linalg.transpose ins(%62 : tensor<2048x8xf32>) outs(%64 : tensor<8x2048xf32>) permutation = [1, 0] 
    %65 = tensor.empty() : tensor<8x96xf32>
    %66 = linalg.fill ins(%cst : f32) outs(%65 : tensor<8x96xf32>) -> tensor<8x96xf32>
    %67 = linalg.matmul ins(%transposed_52, %47 : tensor<8x2048xf32>, tensor<2048x96xf32>) outs(%66 : tensor<8x96xf32>) -> tensor<8x96xf32>
    %68 = tensor.empty() : tensor<1x8xf32>
    %69 = linalg.fill ins(%cst : f32) outs(%68 : tensor<1x8xf32>) -> tensor<1x8xf32>
    %70 = linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%62 : tensor<2048x8xf32>) outs(%69 : tensor<1x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.addf %in, %out : f32
      linalg.yield %216 : f32
    } -> tensor<1x8xf32>
    %collapsed = tensor.collapse_shape %70 [[0, 1]] : tensor<1x8xf32> into tensor<8xf32>
    %71 = tensor.empty() : tensor<2048x96xi1>
    %72 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%47 : tensor<2048x96xf32>) outs(%71 : tensor<2048x96xi1>) {
    ^bb0(%in: f32, %out: i1):
      %216 = arith.cmpf ole, %in, %cst : f32
      linalg.yield %216 : i1
    } -> tensor<2048x96xi1>
    %73 = linalg.generic {indexing_maps = [#map, #map2, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%72, %cst_0, %63 : tensor<2048x96xi1>, tensor<f32>, tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: i1, %in_83: f32, %in_84: f32, %out: f32):
      %216 = arith.select %in, %in_83, %in_84 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %74 = linalg.matmul ins(%73, %cst_6 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %75 = tensor.empty() : tensor<96x2048xf32>
    %transposed_53 = linalg.transpose ins(%73 : tensor<2048x96xf32>) outs(%75 : tensor<96x2048xf32>) permutation = [1, 0] 
    %76 = linalg.fill ins(%cst : f32) outs(%0 : tensor<96x96xf32>) -> tensor<96x96xf32>
    %77 = linalg.matmul ins(%transposed_53, %44 : tensor<96x2048xf32>, tensor<2048x96xf32>) outs(%76 : tensor<96x96xf32>) -> tensor<96x96xf32>
    %78 = tensor.empty() : tensor<1x96xf32>
    %79 = linalg.fill ins(%cst : f32) outs(%78 : tensor<1x96xf32>) -> tensor<1x96xf32>
    %80 = linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%73 : tensor<2048x96xf32>) outs(%79 : tensor<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.addf %in, %out : f32
      linalg.yield %216 : f32
    } -> tensor<1x96xf32>
    %collapsed_54 = tensor.collapse_shape %80 [[0, 1]] : tensor<1x96xf32> into tensor<96xf32>
    %81 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%44 : tensor<2048x96xf32>) outs(%71 : tensor<2048x96xi1>) {
    ^bb0(%in: f32, %out: i1):
      %216 = arith.cmpf ole, %in, %cst : f32
      linalg.yield %216 : i1
    } -> tensor<2048x96xi1>
    %82 = linalg.generic {indexing_maps = [#map, #map2, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%81, %cst_0, %74 : tensor<2048x96xi1>, tensor<f32>, tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: i1, %in_83: f32, %in_84: f32, %out: f32):
      %216 = arith.select %in, %in_83, %in_84 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %83 = linalg.matmul ins(%82, %cst_8 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %transposed_55 = linalg.transpose ins(%82 : tensor<2048x96xf32>) outs(%75 : tensor<96x2048xf32>) permutation = [1, 0] 
    %84 = linalg.matmul ins(%transposed_55, %41 : tensor<96x2048xf32>, tensor<2048x96xf32>) outs(%76 : tensor<96x96xf32>) -> tensor<96x96xf32>
    %85 = linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%82 : tensor<2048x96xf32>) outs(%79 : tensor<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.addf %in, %out : f32
      linalg.yield %216 : f32
    } -> tensor<1x96xf32>
    %collapsed_56 = tensor.collapse_shape %85 [[0, 1]] : tensor<1x96xf32> into tensor<96xf32>
    %86 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%41 : tensor<2048x96xf32>) outs(%71 : tensor<2048x96xi1>) {
    ^bb0(%in: f32, %out: i1):
      %216 = arith.cmpf ole, %in, %cst : f32
      linalg.yield %216 : i1
    } -> tensor<2048x96xi1>
    %87 = linalg.generic {indexing_maps = [#map, #map2, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%86, %cst_0, %83 : tensor<2048x96xi1>, tensor<f32>, tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: i1, %in_83: f32, %in_84: f32, %out: f32):
      %216 = arith.select %in, %in_83, %in_84 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %88 = linalg.matmul ins(%87, %cst_10 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %transposed_57 = linalg.transpose ins(%87 : tensor<2048x96xf32>) outs(%75 : tensor<96x2048xf32>) permutation = [1, 0] 
    %89 = linalg.matmul ins(%transposed_57, %38 : tensor<96x2048xf32>, tensor<2048x96xf32>) outs(%76 : tensor<96x96xf32>) -> tensor<96x96xf32>
    %90 = linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%87 : tensor<2048x96xf32>) outs(%79 : tensor<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.addf %in, %out : f32
      linalg.yield %216 : f32
    } -> tensor<1x96xf32>
    %collapsed_58 = tensor.collapse_shape %90 [[0, 1]] : tensor<1x96xf32> into tensor<96xf32>
    %91 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%38 : tensor<2048x96xf32>) outs(%71 : tensor<2048x96xi1>) {
    ^bb0(%in: f32, %out: i1):
      %216 = arith.cmpf ole, %in, %cst : f32
      linalg.yield %216 : i1
    } -> tensor<2048x96xi1>
    %92 = linalg.generic {indexing_maps = [#map, #map2, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%91, %cst_0, %88 : tensor<2048x96xi1>, tensor<f32>, tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: i1, %in_83: f32, %in_84: f32, %out: f32):
      %216 = arith.select %in, %in_83, %in_84 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %93 = linalg.matmul ins(%92, %cst_12 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %transposed_59 = linalg.transpose ins(%92 : tensor<2048x96xf32>) outs(%75 : tensor<96x2048xf32>) permutation = [1, 0] 
    %94 = linalg.matmul ins(%transposed_59, %35 : tensor<96x2048xf32>, tensor<2048x96xf32>) outs(%76 : tensor<96x96xf32>) -> tensor<96x96xf32>
    %95 = linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%92 : tensor<2048x96xf32>) outs(%79 : tensor<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.addf %in, %out : f32
      linalg.yield %216 : f32
    } -> tensor<1x96xf32>
    %collapsed_60 = tensor.collapse_shape %95 [[0, 1]] : tensor<1x96xf32> into tensor<96xf32>
    %96 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%35 : tensor<2048x96xf32>) outs(%71 : tensor<2048x96xi1>) {
    ^bb0(%in: f32, %out: i1):
      %216 = arith.cmpf ole, %in, %cst : f32
      linalg.yield %216 : i1
    } -> tensor<2048x96xi1>
    %97 = linalg.generic {indexing_maps = [#map, #map2, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%96, %cst_0, %93 : tensor<2048x96xi1>, tensor<f32>, tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: i1, %in_83: f32, %in_84: f32, %out: f32):
      %216 = arith.select %in, %in_83, %in_84 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %98 = linalg.matmul ins(%97, %cst_14 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %transposed_61 = linalg.transpose ins(%97 : tensor<2048x96xf32>) outs(%75 : tensor<96x2048xf32>) permutation = [1, 0] 
    %99 = linalg.matmul ins(%transposed_61, %32 : tensor<96x2048xf32>, tensor<2048x96xf32>) outs(%76 : tensor<96x96xf32>) -> tensor<96x96xf32>
    %100 = linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%97 : tensor<2048x96xf32>) outs(%79 : tensor<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.addf %in, %out : f32
      linalg.yield %216 : f32
    } -> tensor<1x96xf32>
    %collapsed_62 = tensor.collapse_shape %100 [[0, 1]] : tensor<1x96xf32> into tensor<96xf32>
    %101 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%32 : tensor<2048x96xf32>) outs(%71 : tensor<2048x96xi1>) {
    ^bb0(%in: f32, %out: i1):
      %216 = arith.cmpf ole, %in, %cst : f32
      linalg.yield %216 : i1
    } -> tensor<2048x96xi1>
    %102 = linalg.generic {indexing_maps = [#map, #map2, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%101, %cst_0, %98 : tensor<2048x96xi1>, tensor<f32>, tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: i1, %in_83: f32, %in_84: f32, %out: f32):
      %216 = arith.select %in, %in_83, %in_84 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %103 = linalg.matmul ins(%102, %cst_16 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %transposed_63 = linalg.transpose ins(%102 : tensor<2048x96xf32>) outs(%75 : tensor<96x2048xf32>) permutation = [1, 0] 
    %104 = linalg.matmul ins(%transposed_63, %29 : tensor<96x2048xf32>, tensor<2048x96xf32>) outs(%76 : tensor<96x96xf32>) -> tensor<96x96xf32>
    %105 = linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%102 : tensor<2048x96xf32>) outs(%79 : tensor<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.addf %in, %out : f32
      linalg.yield %216 : f32
    } -> tensor<1x96xf32>
    %collapsed_64 = tensor.collapse_shape %105 [[0, 1]] : tensor<1x96xf32> into tensor<96xf32>
    %106 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%29 : tensor<2048x96xf32>) outs(%71 : tensor<2048x96xi1>) {
    ^bb0(%in: f32, %out: i1):
      %216 = arith.cmpf ole, %in, %cst : f32
      linalg.yield %216 : i1
    } -> tensor<2048x96xi1>
    %107 = linalg.generic {indexing_maps = [#map, #map2, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%106, %cst_0, %103 : tensor<2048x96xi1>, tensor<f32>, tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: i1, %in_83: f32, %in_84: f32, %out: f32):
      %216 = arith.select %in, %in_83, %in_84 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %108 = linalg.matmul ins(%107, %cst_18 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %transposed_65 = linalg.transpose ins(%107 : tensor<2048x96xf32>) outs(%75 : tensor<96x2048xf32>) permutation = [1, 0] 
    %109 = linalg.matmul ins(%transposed_65, %26 : tensor<96x2048xf32>, tensor<2048x96xf32>) outs(%76 : tensor<96x96xf32>) -> tensor<96x96xf32>
    %110 = linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%107 : tensor<2048x96xf32>) outs(%79 : tensor<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.addf %in, %out : f32
      linalg.yield %216 : f32
    } -> tensor<1x96xf32>
    %collapsed_66 = tensor.collapse_shape %110 [[0, 1]] : tensor<1x96xf32> into tensor<96xf32>
    %111 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%26 : tensor<2048x96xf32>) outs(%71 : tensor<2048x96xi1>) {
    ^bb0(%in: f32, %out: i1):
      %216 = arith.cmpf ole, %in, %cst : f32
      linalg.yield %216 : i1
    } -> tensor<2048x96xi1>
    %112 = linalg.generic {indexing_maps = [#map, #map2, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%111, %cst_0, %108 : tensor<2048x96xi1>, tensor<f32>, tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: i1, %in_83: f32, %in_84: f32, %out: f32):
      %216 = arith.select %in, %in_83, %in_84 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %113 = linalg.matmul ins(%112, %cst_20 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %transposed_67 = linalg.transpose ins(%112 : tensor<2048x96xf32>) outs(%75 : tensor<96x2048xf32>) permutation = [1, 0] 
    %114 = linalg.matmul ins(%transposed_67, %23 : tensor<96x2048xf32>, tensor<2048x96xf32>) outs(%76 : tensor<96x96xf32>) -> tensor<96x96xf32>
    %115 = linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%112 : tensor<2048x96xf32>) outs(%79 : tensor<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.addf %in, %out : f32
      linalg.yield %216 : f32
    } -> tensor<1x96xf32>
    %collapsed_68 = tensor.collapse_shape %115 [[0, 1]] : tensor<1x96xf32> into tensor<96xf32>
    %116 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%23 : tensor<2048x96xf32>) outs(%71 : tensor<2048x96xi1>) {
    ^bb0(%in: f32, %out: i1):
      %216 = arith.cmpf ole, %in, %cst : f32
      linalg.yield %216 : i1
    } -> tensor<2048x96xi1>
    %117 = linalg.generic {indexing_maps = [#map, #map2, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%116, %cst_0, %113 : tensor<2048x96xi1>, tensor<f32>, tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: i1, %in_83: f32, %in_84: f32, %out: f32):
      %216 = arith.select %in, %in_83, %in_84 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %118 = linalg.matmul ins(%117, %cst_22 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %transposed_69 = linalg.transpose ins(%117 : tensor<2048x96xf32>) outs(%75 : tensor<96x2048xf32>) permutation = [1, 0] 
    %119 = linalg.matmul ins(%transposed_69, %20 : tensor<96x2048xf32>, tensor<2048x96xf32>) outs(%76 : tensor<96x96xf32>) -> tensor<96x96xf32>
    %120 = linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%117 : tensor<2048x96xf32>) outs(%79 : tensor<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.addf %in, %out : f32
      linalg.yield %216 : f32
    } -> tensor<1x96xf32>
    %collapsed_70 = tensor.collapse_shape %120 [[0, 1]] : tensor<1x96xf32> into tensor<96xf32>
    %121 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%20 : tensor<2048x96xf32>) outs(%71 : tensor<2048x96xi1>) {
    ^bb0(%in: f32, %out: i1):
      %216 = arith.cmpf ole, %in, %cst : f32
      linalg.yield %216 : i1
    } -> tensor<2048x96xi1>
    %122 = linalg.generic {indexing_maps = [#map, #map2, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%121, %cst_0, %118 : tensor<2048x96xi1>, tensor<f32>, tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: i1, %in_83: f32, %in_84: f32, %out: f32):
      %216 = arith.select %in, %in_83, %in_84 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %123 = linalg.matmul ins(%122, %cst_24 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %transposed_71 = linalg.transpose ins(%122 : tensor<2048x96xf32>) outs(%75 : tensor<96x2048xf32>) permutation = [1, 0] 
    %124 = linalg.matmul ins(%transposed_71, %17 : tensor<96x2048xf32>, tensor<2048x96xf32>) outs(%76 : tensor<96x96xf32>) -> tensor<96x96xf32>
    %125 = linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%122 : tensor<2048x96xf32>) outs(%79 : tensor<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.addf %in, %out : f32
      linalg.yield %216 : f32
    } -> tensor<1x96xf32>
    %collapsed_72 = tensor.collapse_shape %125 [[0, 1]] : tensor<1x96xf32> into tensor<96xf32>
    %126 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%17 : tensor<2048x96xf32>) outs(%71 : tensor<2048x96xi1>) {
    ^bb0(%in: f32, %out: i1):
      %216 = arith.cmpf ole, %in, %cst : f32
      linalg.yield %216 : i1
    } -> tensor<2048x96xi1>
    %127 = linalg.generic {indexing_maps = [#map, #map2, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%126, %cst_0, %123 : tensor<2048x96xi1>, tensor<f32>, tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: i1, %in_83: f32, %in_84: f32, %out: f32):
      %216 = arith.select %in, %in_83, %in_84 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %128 = linalg.matmul ins(%127, %cst_26 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %transposed_73 = linalg.transpose ins(%127 : tensor<2048x96xf32>) outs(%75 : tensor<96x2048xf32>) permutation = [1, 0] 
    %129 = linalg.matmul ins(%transposed_73, %14 : tensor<96x2048xf32>, tensor<2048x96xf32>) outs(%76 : tensor<96x96xf32>) -> tensor<96x96xf32>
    %130 = linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%127 : tensor<2048x96xf32>) outs(%79 : tensor<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.addf %in, %out : f32
      linalg.yield %216 : f32
    } -> tensor<1x96xf32>
    %collapsed_74 = tensor.collapse_shape %130 [[0, 1]] : tensor<1x96xf32> into tensor<96xf32>
    %131 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%14 : tensor<2048x96xf32>) outs(%71 : tensor<2048x96xi1>) {
    ^bb0(%in: f32, %out: i1):
      %216 = arith.cmpf ole, %in, %cst : f32
      linalg.yield %216 : i1
    } -> tensor<2048x96xi1>
    %132 = linalg.generic {indexing_maps = [#map, #map2, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%131, %cst_0, %128 : tensor<2048x96xi1>, tensor<f32>, tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: i1, %in_83: f32, %in_84: f32, %out: f32):
      %216 = arith.select %in, %in_83, %in_84 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %133 = linalg.matmul ins(%132, %cst_28 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %transposed_75 = linalg.transpose ins(%132 : tensor<2048x96xf32>) outs(%75 : tensor<96x2048xf32>) permutation = [1, 0] 
    %134 = linalg.matmul ins(%transposed_75, %11 : tensor<96x2048xf32>, tensor<2048x96xf32>) outs(%76 : tensor<96x96xf32>) -> tensor<96x96xf32>
    %135 = linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%132 : tensor<2048x96xf32>) outs(%79 : tensor<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.addf %in, %out : f32
      linalg.yield %216 : f32
    } -> tensor<1x96xf32>
    %collapsed_76 = tensor.collapse_shape %135 [[0, 1]] : tensor<1x96xf32> into tensor<96xf32>
    %136 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%11 : tensor<2048x96xf32>) outs(%71 : tensor<2048x96xi1>) {
    ^bb0(%in: f32, %out: i1):
      %216 = arith.cmpf ole, %in, %cst : f32
      linalg.yield %216 : i1
    } -> tensor<2048x96xi1>
    %137 = linalg.generic {indexing_maps = [#map, #map2, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%136, %cst_0, %133 : tensor<2048x96xi1>, tensor<f32>, tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: i1, %in_83: f32, %in_84: f32, %out: f32):
      %216 = arith.select %in, %in_83, %in_84 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %138 = linalg.matmul ins(%137, %cst_30 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %transposed_77 = linalg.transpose ins(%137 : tensor<2048x96xf32>) outs(%75 : tensor<96x2048xf32>) permutation = [1, 0] 
    %139 = linalg.matmul ins(%transposed_77, %8 : tensor<96x2048xf32>, tensor<2048x96xf32>) outs(%76 : tensor<96x96xf32>) -> tensor<96x96xf32>
    %140 = linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%137 : tensor<2048x96xf32>) outs(%79 : tensor<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.addf %in, %out : f32
      linalg.yield %216 : f32
    } -> tensor<1x96xf32>
    %collapsed_78 = tensor.collapse_shape %140 [[0, 1]] : tensor<1x96xf32> into tensor<96xf32>
    %141 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%8 : tensor<2048x96xf32>) outs(%71 : tensor<2048x96xi1>) {
    ^bb0(%in: f32, %out: i1):
      %216 = arith.cmpf ole, %in, %cst : f32
      linalg.yield %216 : i1
    } -> tensor<2048x96xi1>
    %142 = linalg.generic {indexing_maps = [#map, #map2, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%141, %cst_0, %138 : tensor<2048x96xi1>, tensor<f32>, tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: i1, %in_83: f32, %in_84: f32, %out: f32):
      %216 = arith.select %in, %in_83, %in_84 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %143 = linalg.matmul ins(%142, %cst_32 : tensor<2048x96xf32>, tensor<96x96xf32>) outs(%2 : tensor<2048x96xf32>) -> tensor<2048x96xf32>
    %transposed_79 = linalg.transpose ins(%142 : tensor<2048x96xf32>) outs(%75 : tensor<96x2048xf32>) permutation = [1, 0] 
    %144 = linalg.matmul ins(%transposed_79, %5 : tensor<96x2048xf32>, tensor<2048x96xf32>) outs(%76 : tensor<96x96xf32>) -> tensor<96x96xf32>
    %145 = linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%142 : tensor<2048x96xf32>) outs(%79 : tensor<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.addf %in, %out : f32
      linalg.yield %216 : f32
    } -> tensor<1x96xf32>
    %collapsed_80 = tensor.collapse_shape %145 [[0, 1]] : tensor<1x96xf32> into tensor<96xf32>
    %146 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%5 : tensor<2048x96xf32>) outs(%71 : tensor<2048x96xi1>) {
    ^bb0(%in: f32, %out: i1):
      %216 = arith.cmpf ole, %in, %cst : f32
      linalg.yield %216 : i1
    } -> tensor<2048x96xi1>
    %147 = linalg.generic {indexing_maps = [#map, #map2, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%146, %cst_0, %143 : tensor<2048x96xi1>, tensor<f32>, tensor<2048x96xf32>) outs(%1 : tensor<2048x96xf32>) {
    ^bb0(%in: i1, %in_83: f32, %in_84: f32, %out: f32):
      %216 = arith.select %in, %in_83, %in_84 : f32
      linalg.yield %216 : f32
    } -> tensor<2048x96xf32>
    %transposed_81 = linalg.transpose ins(%147 : tensor<2048x96xf32>) outs(%75 : tensor<96x2048xf32>) permutation = [1, 0] 
    %148 = linalg.matmul ins(%transposed_81, %arg0 : tensor<96x2048xf32>, tensor<2048x96xf32>) outs(%76 : tensor<96x96xf32>) -> tensor<96x96xf32>
    %149 = linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%147 : tensor<2048x96xf32>) outs(%79 : tensor<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.addf %in, %out : f32
      linalg.yield %216 : f32
    } -> tensor<1x96xf32>
    %collapsed_82 = tensor.collapse_shape %149 [[0, 1]] : tensor<1x96xf32> into tensor<96xf32>
    %150 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%148 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96x96xf32>
    %151 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_34, %150 : tensor<96x96xf32>, tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96x96xf32>
    %152 = tensor.empty() : tensor<96xf32>
    %153 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%collapsed_82 : tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96xf32>
    %154 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel"]} ins(%cst_33, %153 : tensor<96xf32>, tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96xf32>
    %155 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%144 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96x96xf32>
    %156 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_32, %155 : tensor<96x96xf32>, tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96x96xf32>
    %157 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%collapsed_80 : tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96xf32>
    %158 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel"]} ins(%cst_31, %157 : tensor<96xf32>, tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96xf32>
    %159 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%139 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96x96xf32>
    %160 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_30, %159 : tensor<96x96xf32>, tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96x96xf32>
    %161 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%collapsed_78 : tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96xf32>
    %162 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel"]} ins(%cst_29, %161 : tensor<96xf32>, tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96xf32>
    %163 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%134 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96x96xf32>
    %164 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_28, %163 : tensor<96x96xf32>, tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96x96xf32>
    %165 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%collapsed_76 : tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96xf32>
    %166 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel"]} ins(%cst_27, %165 : tensor<96xf32>, tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96xf32>
    %167 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%129 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96x96xf32>
    %168 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_26, %167 : tensor<96x96xf32>, tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96x96xf32>
    %169 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%collapsed_74 : tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96xf32>
    %170 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel"]} ins(%cst_25, %169 : tensor<96xf32>, tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96xf32>
    %171 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%124 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96x96xf32>
    %172 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_24, %171 : tensor<96x96xf32>, tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96x96xf32>
    %173 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%collapsed_72 : tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96xf32>
    %174 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel"]} ins(%cst_23, %173 : tensor<96xf32>, tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96xf32>
    %175 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%119 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96x96xf32>
    %176 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_22, %175 : tensor<96x96xf32>, tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96x96xf32>
    %177 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%collapsed_70 : tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96xf32>
    %178 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel"]} ins(%cst_21, %177 : tensor<96xf32>, tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96xf32>
    %179 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%114 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96x96xf32>
    %180 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_20, %179 : tensor<96x96xf32>, tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96x96xf32>
    %181 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%collapsed_68 : tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96xf32>
    %182 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel"]} ins(%cst_19, %181 : tensor<96xf32>, tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96xf32>
    %183 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%109 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96x96xf32>
    %184 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_18, %183 : tensor<96x96xf32>, tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96x96xf32>
    %185 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%collapsed_66 : tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96xf32>
    %186 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel"]} ins(%cst_17, %185 : tensor<96xf32>, tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96xf32>
    %187 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%104 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96x96xf32>
    %188 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_16, %187 : tensor<96x96xf32>, tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96x96xf32>
    %189 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%collapsed_64 : tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96xf32>
    %190 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel"]} ins(%cst_15, %189 : tensor<96xf32>, tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96xf32>
    %191 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%99 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96x96xf32>
    %192 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_14, %191 : tensor<96x96xf32>, tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96x96xf32>
    %193 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%collapsed_62 : tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96xf32>
    %194 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel"]} ins(%cst_13, %193 : tensor<96xf32>, tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96xf32>
    %195 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%94 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96x96xf32>
    %196 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_12, %195 : tensor<96x96xf32>, tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96x96xf32>
    %197 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%collapsed_60 : tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96xf32>
    %198 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel"]} ins(%cst_11, %197 : tensor<96xf32>, tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96xf32>
    %199 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%89 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96x96xf32>
    %200 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_10, %199 : tensor<96x96xf32>, tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96x96xf32>
    %201 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%collapsed_58 : tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96xf32>
    %202 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel"]} ins(%cst_9, %201 : tensor<96xf32>, tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96xf32>
    %203 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%84 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96x96xf32>
    %204 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_8, %203 : tensor<96x96xf32>, tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96x96xf32>
    %205 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%collapsed_56 : tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96xf32>
    %206 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel"]} ins(%cst_7, %205 : tensor<96xf32>, tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96xf32>
    %207 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%77 : tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96x96xf32>
    %208 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_6, %207 : tensor<96x96xf32>, tensor<96x96xf32>) outs(%0 : tensor<96x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96x96xf32>
    %209 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%collapsed_54 : tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<96xf32>
    %210 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel"]} ins(%cst_5, %209 : tensor<96xf32>, tensor<96xf32>) outs(%152 : tensor<96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<96xf32>
    %211 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%67 : tensor<8x96xf32>) outs(%65 : tensor<8x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<8x96xf32>
    %212 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_4, %211 : tensor<8x96xf32>, tensor<8x96xf32>) outs(%65 : tensor<8x96xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<8x96xf32>
    %213 = tensor.empty() : tensor<8xf32>
    %214 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel"]} ins(%collapsed : tensor<8xf32>) outs(%213 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %216 = arith.truncf %cst_2 : f64 to f32
      %217 = arith.mulf %in, %216 : f32
      linalg.yield %217 : f32
    } -> tensor<8xf32>
    %215 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel"]} ins(%cst_3, %214 : tensor<8xf32>, tensor<8xf32>) outs(%213 : tensor<8xf32>) {
    ^bb0(%in: f32, %in_83: f32, %out: f32):
      %216 = arith.subf %in, %in_83 : f32
      linalg.yield %216 : f32
    } -> tensor<8xf32>
    return %58, %151, %154, %156, %158, %160, %162, %164, %166, %168, %170, %172, %174, %176, %178, %180, %182, %184, %186, %188, %190, %192, %194, %196, %198, %200, %202, %204, %206, %208, %210, %212, %215 : tensor<f32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<96x96xf32>, tensor<96xf32>, tensor<8x96xf32>, tensor<8xf32>
  }
}
