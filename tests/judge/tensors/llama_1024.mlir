// A Llama over 1,024 tokens. Its causal mask is made once from an iota buffer and read by every layer. On tensors.
// RUN: judge.py --before bufferize --with 'opt-tool --optimize-memory' --at-most 1430000 %s
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, d3)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map6 = affine_map<(d0, d1, d2, d3) -> ()>
#map7 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, 0)>
#map8 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, d3)>
#map9 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map10 = affine_map<(d0, d1, d2) -> (d2)>
#map11 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map12 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3, d4)>
#map13 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map14 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @main(%arg0: tensor<1x1024xi64>) -> (tensor<1x1x1024xf32>, tensor<1x2x1024x16xf32>, tensor<1x2x1024x16xf32>, tensor<1x2x1024x16xf32>, tensor<1x2x1024x16xf32>) {
    %c2_i64 = arith.constant 2 : i64
    %c0_i64 = arith.constant 0 : i64
    %c1024 = arith.constant 1024 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant 1.000000e+00 : f32
    %cst_2 = arith.constant dense<-3.40282347E+38> : tensor<f32>
    %cst_3 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_4 = arith.constant dense<true> : tensor<i1>
    %cst_5 = arith.constant dense_resource<torch_tensor_1024_64_torch.float32_1> : tensor<1024x64xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_64_torch.float32_4> : tensor<64xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_64_176_torch.float32_1> : tensor<64x176xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_176_64_torch.float32_3> : tensor<176x64xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_176_64_torch.float32_2> : tensor<176x64xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_64_torch.float32_3> : tensor<64xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_64_64_torch.float32_3> : tensor<64x64xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_32_64_torch.float32_3> : tensor<32x64xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_32_64_torch.float32_2> : tensor<32x64xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_64_64_torch.float32_2> : tensor<64x64xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_64_torch.float32_2> : tensor<64xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_64_176_torch.float32> : tensor<64x176xf32>
    %cst_17 = arith.constant dense_resource<torch_tensor_176_64_torch.float32_1> : tensor<176x64xf32>
    %cst_18 = arith.constant dense_resource<torch_tensor_176_64_torch.float32> : tensor<176x64xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_64_torch.float32_1> : tensor<64xf32>
    %cst_20 = arith.constant dense_resource<torch_tensor_64_64_torch.float32_1> : tensor<64x64xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_32_64_torch.float32_1> : tensor<32x64xf32>
    %cst_22 = arith.constant dense_resource<torch_tensor_32_64_torch.float32> : tensor<32x64xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_64_64_torch.float32> : tensor<64x64xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_64_torch.float32> : tensor<64xf32>
    %cst_25 = arith.constant 9.9999999999999995E-7 : f64
    %cst_26 = arith.constant dense_resource<torch_tensor_8_torch.float32> : tensor<8xf32>
    %cst_27 = arith.constant dense_resource<torch_tensor_1024_64_torch.float32> : tensor<1024x64xf32>
    %true = arith.constant true
    %cst_28 = arith.constant 6.400000e+01 : f32
    %cst_29 = arith.constant 2.500000e-01 : f32
    %0 = tensor.empty() : tensor<1x1024x64xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x1024xi64>) outs(%0 : tensor<1x1024x64xf32>) {
    ^bb0(%in: i64, %out: f32):
      %152 = arith.index_cast %in : i64 to index
      %153 = linalg.index 2 : index
      %154 = arith.cmpi slt, %152, %c1024 : index
      cf.assert %154, "index must be smaller than dim size"
      %155 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %155, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_27[%152, %153] : tensor<1024x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x1024x64xf32>
    %2 = tensor.empty() : tensor<1024xi64>
    %3 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%2 : tensor<1024xi64>) {
    ^bb0(%out: i64):
      %152 = linalg.index 0 : index
      %153 = arith.index_cast %152 : index to i64
      linalg.yield %153 : i64
    } -> tensor<1024xi64>
    %4 = tensor.empty() : tensor<1xi64>
    %5 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%4 : tensor<1xi64>) {
    ^bb0(%out: i64):
      linalg.yield %c0_i64 : i64
    } -> tensor<1xi64>
    %expanded = tensor.expand_shape %5 [[0, 1, 2, 3]] output_shape [1, 1, 1, 1] : tensor<1xi64> into tensor<1x1x1x1xi64>
    %expanded_30 = tensor.expand_shape %3 [[0, 1, 2, 3]] output_shape [1, 1, 1024, 1] : tensor<1024xi64> into tensor<1x1x1024x1xi64>
    %expanded_31 = tensor.expand_shape %3 [[0, 1, 2, 3]] output_shape [1, 1, 1, 1024] : tensor<1024xi64> into tensor<1x1x1x1024xi64>
    %6 = tensor.empty() : tensor<1x1x1024x1024xi1>
    %7 = linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_31, %expanded_30 : tensor<1x1x1x1024xi64>, tensor<1x1x1024x1xi64>) outs(%6 : tensor<1x1x1024x1024xi1>) {
    ^bb0(%in: i64, %in_110: i64, %out: i1):
      %152 = arith.cmpi sle, %in, %in_110 : i64
      linalg.yield %152 : i1
    } -> tensor<1x1x1024x1024xi1>
    %8 = linalg.generic {indexing_maps = [#map6, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_4, %7 : tensor<i1>, tensor<1x1x1024x1024xi1>) outs(%6 : tensor<1x1x1024x1024xi1>) {
    ^bb0(%in: i1, %in_110: i1, %out: i1):
      %152 = arith.andi %in, %in_110 : i1
      linalg.yield %152 : i1
    } -> tensor<1x1x1024x1024xi1>
    %9 = tensor.empty() : tensor<1x1x1x1024xi1>
    %10 = linalg.generic {indexing_maps = [#map7, #map8, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded, %expanded_31 : tensor<1x1x1x1xi64>, tensor<1x1x1x1024xi64>) outs(%9 : tensor<1x1x1x1024xi1>) {
    ^bb0(%in: i64, %in_110: i64, %out: i1):
      linalg.yield %true : i1
    } -> tensor<1x1x1x1024xi1>
    %11 = linalg.generic {indexing_maps = [#map5, #map3, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%8, %10 : tensor<1x1x1024x1024xi1>, tensor<1x1x1x1024xi1>) outs(%6 : tensor<1x1x1024x1024xi1>) {
    ^bb0(%in: i1, %in_110: i1, %out: i1):
      %152 = arith.andi %in, %in_110 : i1
      linalg.yield %152 : i1
    } -> tensor<1x1x1024x1024xi1>
    %12 = tensor.empty() : tensor<1x1x1024x1024xf32>
    %13 = linalg.generic {indexing_maps = [#map5, #map6, #map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%11, %cst_3, %cst_2 : tensor<1x1x1024x1024xi1>, tensor<f32>, tensor<f32>) outs(%12 : tensor<1x1x1024x1024xf32>) {
    ^bb0(%in: i1, %in_110: f32, %in_111: f32, %out: f32):
      %152 = arith.select %in, %in_110, %in_111 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1x1024x1024xf32>
    %expanded_32 = tensor.expand_shape %3 [[0, 1, 2]] output_shape [1, 1024, 1] : tensor<1024xi64> into tensor<1x1024x1xi64>
    %14 = tensor.empty() : tensor<1x1024x1xf32>
    %15 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_32 : tensor<1x1024x1xi64>) outs(%14 : tensor<1x1024x1xf32>) {
    ^bb0(%in: i64, %out: f32):
      %152 = arith.sitofp %in : i64 to f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x1xf32>
    %16 = tensor.empty() : tensor<1x1024x8xf32>
    %17 = linalg.generic {indexing_maps = [#map9, #map10, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15, %cst_26 : tensor<1x1024x1xf32>, tensor<8xf32>) outs(%16 : tensor<1x1024x8xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.mulf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x8xf32>
    %concat = tensor.concat dim(2) %17, %17 : (tensor<1x1024x8xf32>, tensor<1x1024x8xf32>) -> tensor<1x1024x16xf32>
    %18 = tensor.empty() : tensor<1x1024x16xf32>
    %19 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat : tensor<1x1024x16xf32>) outs(%18 : tensor<1x1024x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = math.cos %in : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x16xf32>
    %20 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat : tensor<1x1024x16xf32>) outs(%18 : tensor<1x1024x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = math.sin %in : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x16xf32>
    %21 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<1x1024x64xf32>) outs(%0 : tensor<1x1024x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %152 : f32
    } -> tensor<1x1024x64xf32>
    %22 = linalg.fill ins(%cst : f32) outs(%14 : tensor<1x1024x1xf32>) -> tensor<1x1024x1xf32>
    %23 = linalg.generic {indexing_maps = [#map1, #map9], iterator_types = ["parallel", "parallel", "reduction"]} ins(%21 : tensor<1x1024x64xf32>) outs(%22 : tensor<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.addf %in, %out : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x1xf32>
    %24 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%23 : tensor<1x1024x1xf32>) outs(%14 : tensor<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.divf %in, %cst_28 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x1xf32>
    %25 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24 : tensor<1x1024x1xf32>) outs(%14 : tensor<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.truncf %cst_25 : f64 to f32
      %153 = arith.addf %in, %152 : f32
      linalg.yield %153 : f32
    } -> tensor<1x1024x1xf32>
    %26 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%25 : tensor<1x1024x1xf32>) outs(%14 : tensor<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = math.rsqrt %in : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x1xf32>
    %27 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %26 : tensor<1x1024x64xf32>, tensor<1x1024x1xf32>) outs(%0 : tensor<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.mulf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x64xf32>
    %28 = linalg.generic {indexing_maps = [#map10, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_24, %27 : tensor<64xf32>, tensor<1x1024x64xf32>) outs(%0 : tensor<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.mulf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x64xf32>
    %29 = tensor.empty() : tensor<64x64xf32>
    %transposed = linalg.transpose ins(%cst_23 : tensor<64x64xf32>) outs(%29 : tensor<64x64xf32>) permutation = [1, 0] 
    %collapsed = tensor.collapse_shape %28 [[0, 1], [2]] : tensor<1x1024x64xf32> into tensor<1024x64xf32>
    %30 = tensor.empty() : tensor<1024x64xf32>
    %31 = linalg.fill ins(%cst : f32) outs(%30 : tensor<1024x64xf32>) -> tensor<1024x64xf32>
    %32 = linalg.matmul ins(%collapsed, %transposed : tensor<1024x64xf32>, tensor<64x64xf32>) outs(%31 : tensor<1024x64xf32>) -> tensor<1024x64xf32>
    %expanded_33 = tensor.expand_shape %32 [[0, 1], [2, 3]] output_shape [1, 1024, 4, 16] : tensor<1024x64xf32> into tensor<1x1024x4x16xf32>
    %33 = tensor.empty() : tensor<1x4x1024x16xf32>
    %transposed_34 = linalg.transpose ins(%expanded_33 : tensor<1x1024x4x16xf32>) outs(%33 : tensor<1x4x1024x16xf32>) permutation = [0, 2, 1, 3] 
    %34 = tensor.empty() : tensor<64x32xf32>
    %transposed_35 = linalg.transpose ins(%cst_22 : tensor<32x64xf32>) outs(%34 : tensor<64x32xf32>) permutation = [1, 0] 
    %35 = tensor.empty() : tensor<1024x32xf32>
    %36 = linalg.fill ins(%cst : f32) outs(%35 : tensor<1024x32xf32>) -> tensor<1024x32xf32>
    %37 = linalg.matmul ins(%collapsed, %transposed_35 : tensor<1024x64xf32>, tensor<64x32xf32>) outs(%36 : tensor<1024x32xf32>) -> tensor<1024x32xf32>
    %expanded_36 = tensor.expand_shape %37 [[0, 1], [2, 3]] output_shape [1, 1024, 2, 16] : tensor<1024x32xf32> into tensor<1x1024x2x16xf32>
    %38 = tensor.empty() : tensor<1x2x1024x16xf32>
    %transposed_37 = linalg.transpose ins(%expanded_36 : tensor<1x1024x2x16xf32>) outs(%38 : tensor<1x2x1024x16xf32>) permutation = [0, 2, 1, 3] 
    %transposed_38 = linalg.transpose ins(%cst_21 : tensor<32x64xf32>) outs(%34 : tensor<64x32xf32>) permutation = [1, 0] 
    %39 = linalg.matmul ins(%collapsed, %transposed_38 : tensor<1024x64xf32>, tensor<64x32xf32>) outs(%36 : tensor<1024x32xf32>) -> tensor<1024x32xf32>
    %expanded_39 = tensor.expand_shape %39 [[0, 1], [2, 3]] output_shape [1, 1024, 2, 16] : tensor<1024x32xf32> into tensor<1x1024x2x16xf32>
    %transposed_40 = linalg.transpose ins(%expanded_39 : tensor<1x1024x2x16xf32>) outs(%38 : tensor<1x2x1024x16xf32>) permutation = [0, 2, 1, 3] 
    %expanded_41 = tensor.expand_shape %19 [[0], [1, 2], [3]] output_shape [1, 1, 1024, 16] : tensor<1x1024x16xf32> into tensor<1x1x1024x16xf32>
    %expanded_42 = tensor.expand_shape %20 [[0], [1, 2], [3]] output_shape [1, 1, 1024, 16] : tensor<1x1024x16xf32> into tensor<1x1x1024x16xf32>
    %40 = linalg.generic {indexing_maps = [#map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_34, %expanded_41 : tensor<1x4x1024x16xf32>, tensor<1x1x1024x16xf32>) outs(%33 : tensor<1x4x1024x16xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.mulf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x4x1024x16xf32>
    %extracted_slice = tensor.extract_slice %transposed_34[0, 0, 0, 0] [1, 4, 1024, 8] [1, 1, 1, 1] : tensor<1x4x1024x16xf32> to tensor<1x4x1024x8xf32>
    %extracted_slice_43 = tensor.extract_slice %transposed_34[0, 0, 0, 8] [1, 4, 1024, 8] [1, 1, 1, 1] : tensor<1x4x1024x16xf32> to tensor<1x4x1024x8xf32>
    %41 = tensor.empty() : tensor<1x4x1024x8xf32>
    %42 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_43 : tensor<1x4x1024x8xf32>) outs(%41 : tensor<1x4x1024x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.negf %in : f32
      linalg.yield %152 : f32
    } -> tensor<1x4x1024x8xf32>
    %concat_44 = tensor.concat dim(3) %42, %extracted_slice : (tensor<1x4x1024x8xf32>, tensor<1x4x1024x8xf32>) -> tensor<1x4x1024x16xf32>
    %43 = linalg.generic {indexing_maps = [#map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_44, %expanded_42 : tensor<1x4x1024x16xf32>, tensor<1x1x1024x16xf32>) outs(%33 : tensor<1x4x1024x16xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.mulf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x4x1024x16xf32>
    %44 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%40, %43 : tensor<1x4x1024x16xf32>, tensor<1x4x1024x16xf32>) outs(%33 : tensor<1x4x1024x16xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.addf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x4x1024x16xf32>
    %45 = linalg.generic {indexing_maps = [#map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_37, %expanded_41 : tensor<1x2x1024x16xf32>, tensor<1x1x1024x16xf32>) outs(%38 : tensor<1x2x1024x16xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.mulf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x2x1024x16xf32>
    %extracted_slice_45 = tensor.extract_slice %transposed_37[0, 0, 0, 0] [1, 2, 1024, 8] [1, 1, 1, 1] : tensor<1x2x1024x16xf32> to tensor<1x2x1024x8xf32>
    %extracted_slice_46 = tensor.extract_slice %transposed_37[0, 0, 0, 8] [1, 2, 1024, 8] [1, 1, 1, 1] : tensor<1x2x1024x16xf32> to tensor<1x2x1024x8xf32>
    %46 = tensor.empty() : tensor<1x2x1024x8xf32>
    %47 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_46 : tensor<1x2x1024x8xf32>) outs(%46 : tensor<1x2x1024x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.negf %in : f32
      linalg.yield %152 : f32
    } -> tensor<1x2x1024x8xf32>
    %concat_47 = tensor.concat dim(3) %47, %extracted_slice_45 : (tensor<1x2x1024x8xf32>, tensor<1x2x1024x8xf32>) -> tensor<1x2x1024x16xf32>
    %48 = linalg.generic {indexing_maps = [#map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_47, %expanded_42 : tensor<1x2x1024x16xf32>, tensor<1x1x1024x16xf32>) outs(%38 : tensor<1x2x1024x16xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.mulf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x2x1024x16xf32>
    %49 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%45, %48 : tensor<1x2x1024x16xf32>, tensor<1x2x1024x16xf32>) outs(%38 : tensor<1x2x1024x16xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.addf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x2x1024x16xf32>
    %50 = tensor.empty() : tensor<1x2x2x1024x16xf32>
    %51 = linalg.generic {indexing_maps = [#map12, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%49 : tensor<1x2x1024x16xf32>) outs(%50 : tensor<1x2x2x1024x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x2x2x1024x16xf32>
    %collapsed_48 = tensor.collapse_shape %51 [[0], [1, 2], [3], [4]] : tensor<1x2x2x1024x16xf32> into tensor<1x4x1024x16xf32>
    %52 = linalg.generic {indexing_maps = [#map12, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%transposed_40 : tensor<1x2x1024x16xf32>) outs(%50 : tensor<1x2x2x1024x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x2x2x1024x16xf32>
    %53 = tensor.empty() : tensor<1x4x16x1024xf32>
    %transposed_49 = linalg.transpose ins(%collapsed_48 : tensor<1x4x1024x16xf32>) outs(%53 : tensor<1x4x16x1024xf32>) permutation = [0, 1, 3, 2] 
    %collapsed_50 = tensor.collapse_shape %44 [[0, 1], [2], [3]] : tensor<1x4x1024x16xf32> into tensor<4x1024x16xf32>
    %collapsed_51 = tensor.collapse_shape %transposed_49 [[0, 1], [2], [3]] : tensor<1x4x16x1024xf32> into tensor<4x16x1024xf32>
    %54 = tensor.empty() : tensor<4x1024x1024xf32>
    %55 = linalg.fill ins(%cst : f32) outs(%54 : tensor<4x1024x1024xf32>) -> tensor<4x1024x1024xf32>
    %56 = linalg.batch_matmul ins(%collapsed_50, %collapsed_51 : tensor<4x1024x16xf32>, tensor<4x16x1024xf32>) outs(%55 : tensor<4x1024x1024xf32>) -> tensor<4x1024x1024xf32>
    %expanded_52 = tensor.expand_shape %56 [[0, 1], [2], [3]] output_shape [1, 4, 1024, 1024] : tensor<4x1024x1024xf32> into tensor<1x4x1024x1024xf32>
    %57 = tensor.empty() : tensor<1x4x1024x1024xf32>
    %58 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_52 : tensor<1x4x1024x1024xf32>) outs(%57 : tensor<1x4x1024x1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.mulf %in, %cst_29 : f32
      linalg.yield %152 : f32
    } -> tensor<1x4x1024x1024xf32>
    %59 = linalg.generic {indexing_maps = [#map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%58, %13 : tensor<1x4x1024x1024xf32>, tensor<1x1x1024x1024xf32>) outs(%57 : tensor<1x4x1024x1024xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.addf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x4x1024x1024xf32>
    %60 = tensor.empty() : tensor<1x4x1024xi64>
    %61 = linalg.fill ins(%c0_i64 : i64) outs(%60 : tensor<1x4x1024xi64>) -> tensor<1x4x1024xi64>
    %62 = tensor.empty() : tensor<1x4x1024xf32>
    %63 = linalg.fill ins(%cst_0 : f32) outs(%62 : tensor<1x4x1024xf32>) -> tensor<1x4x1024xf32>
    %64:2 = linalg.generic {indexing_maps = [#map5, #map14, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%59 : tensor<1x4x1024x1024xf32>) outs(%63, %61 : tensor<1x4x1024xf32>, tensor<1x4x1024xi64>) {
    ^bb0(%in: f32, %out: f32, %out_110: i64):
      %152 = linalg.index 3 : index
      %153 = arith.index_cast %152 : index to i64
      %154 = arith.maximumf %in, %out : f32
      %155 = arith.cmpf ogt, %in, %out : f32
      %156 = arith.select %155, %153, %out_110 : i64
      linalg.yield %154, %156 : f32, i64
    } -> (tensor<1x4x1024xf32>, tensor<1x4x1024xi64>)
    %expanded_53 = tensor.expand_shape %64#0 [[0], [1], [2, 3]] output_shape [1, 4, 1024, 1] : tensor<1x4x1024xf32> into tensor<1x4x1024x1xf32>
    %65 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%59, %expanded_53 : tensor<1x4x1024x1024xf32>, tensor<1x4x1024x1xf32>) outs(%57 : tensor<1x4x1024x1024xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.subf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x4x1024x1024xf32>
    %66 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%65 : tensor<1x4x1024x1024xf32>) outs(%57 : tensor<1x4x1024x1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = math.exp %in : f32
      linalg.yield %152 : f32
    } -> tensor<1x4x1024x1024xf32>
    %67 = tensor.empty() : tensor<1x4x1024x1xf32>
    %68 = linalg.fill ins(%cst : f32) outs(%67 : tensor<1x4x1024x1xf32>) -> tensor<1x4x1024x1xf32>
    %69 = linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%66 : tensor<1x4x1024x1024xf32>) outs(%68 : tensor<1x4x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.addf %in, %out : f32
      linalg.yield %152 : f32
    } -> tensor<1x4x1024x1xf32>
    %70 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%66, %69 : tensor<1x4x1024x1024xf32>, tensor<1x4x1024x1xf32>) outs(%57 : tensor<1x4x1024x1024xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.divf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x4x1024x1024xf32>
    %collapsed_54 = tensor.collapse_shape %70 [[0, 1], [2], [3]] : tensor<1x4x1024x1024xf32> into tensor<4x1024x1024xf32>
    %collapsed_55 = tensor.collapse_shape %52 [[0, 1, 2], [3], [4]] : tensor<1x2x2x1024x16xf32> into tensor<4x1024x16xf32>
    %71 = tensor.empty() : tensor<4x1024x16xf32>
    %72 = linalg.fill ins(%cst : f32) outs(%71 : tensor<4x1024x16xf32>) -> tensor<4x1024x16xf32>
    %73 = linalg.batch_matmul ins(%collapsed_54, %collapsed_55 : tensor<4x1024x1024xf32>, tensor<4x1024x16xf32>) outs(%72 : tensor<4x1024x16xf32>) -> tensor<4x1024x16xf32>
    %expanded_56 = tensor.expand_shape %73 [[0, 1], [2], [3]] output_shape [1, 4, 1024, 16] : tensor<4x1024x16xf32> into tensor<1x4x1024x16xf32>
    %74 = tensor.empty() : tensor<1x1024x4x16xf32>
    %transposed_57 = linalg.transpose ins(%expanded_56 : tensor<1x4x1024x16xf32>) outs(%74 : tensor<1x1024x4x16xf32>) permutation = [0, 2, 1, 3] 
    %transposed_58 = linalg.transpose ins(%cst_20 : tensor<64x64xf32>) outs(%29 : tensor<64x64xf32>) permutation = [1, 0] 
    %collapsed_59 = tensor.collapse_shape %transposed_57 [[0, 1], [2, 3]] : tensor<1x1024x4x16xf32> into tensor<1024x64xf32>
    %75 = linalg.matmul ins(%collapsed_59, %transposed_58 : tensor<1024x64xf32>, tensor<64x64xf32>) outs(%31 : tensor<1024x64xf32>) -> tensor<1024x64xf32>
    %expanded_60 = tensor.expand_shape %75 [[0, 1], [2]] output_shape [1, 1024, 64] : tensor<1024x64xf32> into tensor<1x1024x64xf32>
    %76 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %expanded_60 : tensor<1x1024x64xf32>, tensor<1x1024x64xf32>) outs(%0 : tensor<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.addf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x64xf32>
    %77 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%76 : tensor<1x1024x64xf32>) outs(%0 : tensor<1x1024x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %152 : f32
    } -> tensor<1x1024x64xf32>
    %78 = linalg.generic {indexing_maps = [#map1, #map9], iterator_types = ["parallel", "parallel", "reduction"]} ins(%77 : tensor<1x1024x64xf32>) outs(%22 : tensor<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.addf %in, %out : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x1xf32>
    %79 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%78 : tensor<1x1024x1xf32>) outs(%14 : tensor<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.divf %in, %cst_28 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x1xf32>
    %80 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%79 : tensor<1x1024x1xf32>) outs(%14 : tensor<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.truncf %cst_25 : f64 to f32
      %153 = arith.addf %in, %152 : f32
      linalg.yield %153 : f32
    } -> tensor<1x1024x1xf32>
    %81 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%80 : tensor<1x1024x1xf32>) outs(%14 : tensor<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = math.rsqrt %in : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x1xf32>
    %82 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%76, %81 : tensor<1x1024x64xf32>, tensor<1x1024x1xf32>) outs(%0 : tensor<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.mulf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x64xf32>
    %83 = linalg.generic {indexing_maps = [#map10, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_19, %82 : tensor<64xf32>, tensor<1x1024x64xf32>) outs(%0 : tensor<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.mulf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x64xf32>
    %84 = tensor.empty() : tensor<64x176xf32>
    %transposed_61 = linalg.transpose ins(%cst_18 : tensor<176x64xf32>) outs(%84 : tensor<64x176xf32>) permutation = [1, 0] 
    %collapsed_62 = tensor.collapse_shape %83 [[0, 1], [2]] : tensor<1x1024x64xf32> into tensor<1024x64xf32>
    %85 = tensor.empty() : tensor<1024x176xf32>
    %86 = linalg.fill ins(%cst : f32) outs(%85 : tensor<1024x176xf32>) -> tensor<1024x176xf32>
    %87 = linalg.matmul ins(%collapsed_62, %transposed_61 : tensor<1024x64xf32>, tensor<64x176xf32>) outs(%86 : tensor<1024x176xf32>) -> tensor<1024x176xf32>
    %expanded_63 = tensor.expand_shape %87 [[0, 1], [2]] output_shape [1, 1024, 176] : tensor<1024x176xf32> into tensor<1x1024x176xf32>
    %88 = tensor.empty() : tensor<1x1024x176xf32>
    %89 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_63 : tensor<1x1024x176xf32>) outs(%88 : tensor<1x1024x176xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.negf %in : f32
      %153 = math.exp %152 : f32
      %154 = arith.addf %153, %cst_1 : f32
      %155 = arith.divf %cst_1, %154 : f32
      linalg.yield %155 : f32
    } -> tensor<1x1024x176xf32>
    %90 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_63, %89 : tensor<1x1024x176xf32>, tensor<1x1024x176xf32>) outs(%88 : tensor<1x1024x176xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.mulf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x176xf32>
    %transposed_64 = linalg.transpose ins(%cst_17 : tensor<176x64xf32>) outs(%84 : tensor<64x176xf32>) permutation = [1, 0] 
    %91 = linalg.matmul ins(%collapsed_62, %transposed_64 : tensor<1024x64xf32>, tensor<64x176xf32>) outs(%86 : tensor<1024x176xf32>) -> tensor<1024x176xf32>
    %expanded_65 = tensor.expand_shape %91 [[0, 1], [2]] output_shape [1, 1024, 176] : tensor<1024x176xf32> into tensor<1x1024x176xf32>
    %92 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%90, %expanded_65 : tensor<1x1024x176xf32>, tensor<1x1024x176xf32>) outs(%88 : tensor<1x1024x176xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.mulf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x176xf32>
    %93 = tensor.empty() : tensor<176x64xf32>
    %transposed_66 = linalg.transpose ins(%cst_16 : tensor<64x176xf32>) outs(%93 : tensor<176x64xf32>) permutation = [1, 0] 
    %collapsed_67 = tensor.collapse_shape %92 [[0, 1], [2]] : tensor<1x1024x176xf32> into tensor<1024x176xf32>
    %94 = linalg.matmul ins(%collapsed_67, %transposed_66 : tensor<1024x176xf32>, tensor<176x64xf32>) outs(%31 : tensor<1024x64xf32>) -> tensor<1024x64xf32>
    %expanded_68 = tensor.expand_shape %94 [[0, 1], [2]] output_shape [1, 1024, 64] : tensor<1024x64xf32> into tensor<1x1024x64xf32>
    %95 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%76, %expanded_68 : tensor<1x1024x64xf32>, tensor<1x1024x64xf32>) outs(%0 : tensor<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.addf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x64xf32>
    %96 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95 : tensor<1x1024x64xf32>) outs(%0 : tensor<1x1024x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %152 : f32
    } -> tensor<1x1024x64xf32>
    %97 = linalg.generic {indexing_maps = [#map1, #map9], iterator_types = ["parallel", "parallel", "reduction"]} ins(%96 : tensor<1x1024x64xf32>) outs(%22 : tensor<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.addf %in, %out : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x1xf32>
    %98 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%97 : tensor<1x1024x1xf32>) outs(%14 : tensor<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.divf %in, %cst_28 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x1xf32>
    %99 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%98 : tensor<1x1024x1xf32>) outs(%14 : tensor<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.truncf %cst_25 : f64 to f32
      %153 = arith.addf %in, %152 : f32
      linalg.yield %153 : f32
    } -> tensor<1x1024x1xf32>
    %100 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%99 : tensor<1x1024x1xf32>) outs(%14 : tensor<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = math.rsqrt %in : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x1xf32>
    %101 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95, %100 : tensor<1x1024x64xf32>, tensor<1x1024x1xf32>) outs(%0 : tensor<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.mulf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x64xf32>
    %102 = linalg.generic {indexing_maps = [#map10, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_15, %101 : tensor<64xf32>, tensor<1x1024x64xf32>) outs(%0 : tensor<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.mulf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x64xf32>
    %transposed_69 = linalg.transpose ins(%cst_14 : tensor<64x64xf32>) outs(%29 : tensor<64x64xf32>) permutation = [1, 0] 
    %collapsed_70 = tensor.collapse_shape %102 [[0, 1], [2]] : tensor<1x1024x64xf32> into tensor<1024x64xf32>
    %103 = linalg.matmul ins(%collapsed_70, %transposed_69 : tensor<1024x64xf32>, tensor<64x64xf32>) outs(%31 : tensor<1024x64xf32>) -> tensor<1024x64xf32>
    %expanded_71 = tensor.expand_shape %103 [[0, 1], [2, 3]] output_shape [1, 1024, 4, 16] : tensor<1024x64xf32> into tensor<1x1024x4x16xf32>
    %transposed_72 = linalg.transpose ins(%expanded_71 : tensor<1x1024x4x16xf32>) outs(%33 : tensor<1x4x1024x16xf32>) permutation = [0, 2, 1, 3] 
    %transposed_73 = linalg.transpose ins(%cst_13 : tensor<32x64xf32>) outs(%34 : tensor<64x32xf32>) permutation = [1, 0] 
    %104 = linalg.matmul ins(%collapsed_70, %transposed_73 : tensor<1024x64xf32>, tensor<64x32xf32>) outs(%36 : tensor<1024x32xf32>) -> tensor<1024x32xf32>
    %expanded_74 = tensor.expand_shape %104 [[0, 1], [2, 3]] output_shape [1, 1024, 2, 16] : tensor<1024x32xf32> into tensor<1x1024x2x16xf32>
    %transposed_75 = linalg.transpose ins(%expanded_74 : tensor<1x1024x2x16xf32>) outs(%38 : tensor<1x2x1024x16xf32>) permutation = [0, 2, 1, 3] 
    %transposed_76 = linalg.transpose ins(%cst_12 : tensor<32x64xf32>) outs(%34 : tensor<64x32xf32>) permutation = [1, 0] 
    %105 = linalg.matmul ins(%collapsed_70, %transposed_76 : tensor<1024x64xf32>, tensor<64x32xf32>) outs(%36 : tensor<1024x32xf32>) -> tensor<1024x32xf32>
    %expanded_77 = tensor.expand_shape %105 [[0, 1], [2, 3]] output_shape [1, 1024, 2, 16] : tensor<1024x32xf32> into tensor<1x1024x2x16xf32>
    %transposed_78 = linalg.transpose ins(%expanded_77 : tensor<1x1024x2x16xf32>) outs(%38 : tensor<1x2x1024x16xf32>) permutation = [0, 2, 1, 3] 
    %106 = linalg.generic {indexing_maps = [#map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_72, %expanded_41 : tensor<1x4x1024x16xf32>, tensor<1x1x1024x16xf32>) outs(%33 : tensor<1x4x1024x16xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.mulf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x4x1024x16xf32>
    %extracted_slice_79 = tensor.extract_slice %transposed_72[0, 0, 0, 0] [1, 4, 1024, 8] [1, 1, 1, 1] : tensor<1x4x1024x16xf32> to tensor<1x4x1024x8xf32>
    %extracted_slice_80 = tensor.extract_slice %transposed_72[0, 0, 0, 8] [1, 4, 1024, 8] [1, 1, 1, 1] : tensor<1x4x1024x16xf32> to tensor<1x4x1024x8xf32>
    %107 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_80 : tensor<1x4x1024x8xf32>) outs(%41 : tensor<1x4x1024x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.negf %in : f32
      linalg.yield %152 : f32
    } -> tensor<1x4x1024x8xf32>
    %concat_81 = tensor.concat dim(3) %107, %extracted_slice_79 : (tensor<1x4x1024x8xf32>, tensor<1x4x1024x8xf32>) -> tensor<1x4x1024x16xf32>
    %108 = linalg.generic {indexing_maps = [#map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_81, %expanded_42 : tensor<1x4x1024x16xf32>, tensor<1x1x1024x16xf32>) outs(%33 : tensor<1x4x1024x16xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.mulf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x4x1024x16xf32>
    %109 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%106, %108 : tensor<1x4x1024x16xf32>, tensor<1x4x1024x16xf32>) outs(%33 : tensor<1x4x1024x16xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.addf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x4x1024x16xf32>
    %110 = linalg.generic {indexing_maps = [#map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_75, %expanded_41 : tensor<1x2x1024x16xf32>, tensor<1x1x1024x16xf32>) outs(%38 : tensor<1x2x1024x16xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.mulf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x2x1024x16xf32>
    %extracted_slice_82 = tensor.extract_slice %transposed_75[0, 0, 0, 0] [1, 2, 1024, 8] [1, 1, 1, 1] : tensor<1x2x1024x16xf32> to tensor<1x2x1024x8xf32>
    %extracted_slice_83 = tensor.extract_slice %transposed_75[0, 0, 0, 8] [1, 2, 1024, 8] [1, 1, 1, 1] : tensor<1x2x1024x16xf32> to tensor<1x2x1024x8xf32>
    %111 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_83 : tensor<1x2x1024x8xf32>) outs(%46 : tensor<1x2x1024x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.negf %in : f32
      linalg.yield %152 : f32
    } -> tensor<1x2x1024x8xf32>
    %concat_84 = tensor.concat dim(3) %111, %extracted_slice_82 : (tensor<1x2x1024x8xf32>, tensor<1x2x1024x8xf32>) -> tensor<1x2x1024x16xf32>
    %112 = linalg.generic {indexing_maps = [#map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_84, %expanded_42 : tensor<1x2x1024x16xf32>, tensor<1x1x1024x16xf32>) outs(%38 : tensor<1x2x1024x16xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.mulf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x2x1024x16xf32>
    %113 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%110, %112 : tensor<1x2x1024x16xf32>, tensor<1x2x1024x16xf32>) outs(%38 : tensor<1x2x1024x16xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.addf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x2x1024x16xf32>
    %114 = linalg.generic {indexing_maps = [#map12, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%113 : tensor<1x2x1024x16xf32>) outs(%50 : tensor<1x2x2x1024x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x2x2x1024x16xf32>
    %collapsed_85 = tensor.collapse_shape %114 [[0], [1, 2], [3], [4]] : tensor<1x2x2x1024x16xf32> into tensor<1x4x1024x16xf32>
    %115 = linalg.generic {indexing_maps = [#map12, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%transposed_78 : tensor<1x2x1024x16xf32>) outs(%50 : tensor<1x2x2x1024x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x2x2x1024x16xf32>
    %transposed_86 = linalg.transpose ins(%collapsed_85 : tensor<1x4x1024x16xf32>) outs(%53 : tensor<1x4x16x1024xf32>) permutation = [0, 1, 3, 2] 
    %collapsed_87 = tensor.collapse_shape %109 [[0, 1], [2], [3]] : tensor<1x4x1024x16xf32> into tensor<4x1024x16xf32>
    %collapsed_88 = tensor.collapse_shape %transposed_86 [[0, 1], [2], [3]] : tensor<1x4x16x1024xf32> into tensor<4x16x1024xf32>
    %116 = linalg.batch_matmul ins(%collapsed_87, %collapsed_88 : tensor<4x1024x16xf32>, tensor<4x16x1024xf32>) outs(%55 : tensor<4x1024x1024xf32>) -> tensor<4x1024x1024xf32>
    %expanded_89 = tensor.expand_shape %116 [[0, 1], [2], [3]] output_shape [1, 4, 1024, 1024] : tensor<4x1024x1024xf32> into tensor<1x4x1024x1024xf32>
    %117 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_89 : tensor<1x4x1024x1024xf32>) outs(%57 : tensor<1x4x1024x1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.mulf %in, %cst_29 : f32
      linalg.yield %152 : f32
    } -> tensor<1x4x1024x1024xf32>
    %118 = linalg.generic {indexing_maps = [#map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%117, %13 : tensor<1x4x1024x1024xf32>, tensor<1x1x1024x1024xf32>) outs(%57 : tensor<1x4x1024x1024xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.addf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x4x1024x1024xf32>
    %119:2 = linalg.generic {indexing_maps = [#map5, #map14, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%118 : tensor<1x4x1024x1024xf32>) outs(%63, %61 : tensor<1x4x1024xf32>, tensor<1x4x1024xi64>) {
    ^bb0(%in: f32, %out: f32, %out_110: i64):
      %152 = linalg.index 3 : index
      %153 = arith.index_cast %152 : index to i64
      %154 = arith.maximumf %in, %out : f32
      %155 = arith.cmpf ogt, %in, %out : f32
      %156 = arith.select %155, %153, %out_110 : i64
      linalg.yield %154, %156 : f32, i64
    } -> (tensor<1x4x1024xf32>, tensor<1x4x1024xi64>)
    %expanded_90 = tensor.expand_shape %119#0 [[0], [1], [2, 3]] output_shape [1, 4, 1024, 1] : tensor<1x4x1024xf32> into tensor<1x4x1024x1xf32>
    %120 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%118, %expanded_90 : tensor<1x4x1024x1024xf32>, tensor<1x4x1024x1xf32>) outs(%57 : tensor<1x4x1024x1024xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.subf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x4x1024x1024xf32>
    %121 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%120 : tensor<1x4x1024x1024xf32>) outs(%57 : tensor<1x4x1024x1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = math.exp %in : f32
      linalg.yield %152 : f32
    } -> tensor<1x4x1024x1024xf32>
    %122 = linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%121 : tensor<1x4x1024x1024xf32>) outs(%68 : tensor<1x4x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.addf %in, %out : f32
      linalg.yield %152 : f32
    } -> tensor<1x4x1024x1xf32>
    %123 = linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%121, %122 : tensor<1x4x1024x1024xf32>, tensor<1x4x1024x1xf32>) outs(%57 : tensor<1x4x1024x1024xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.divf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x4x1024x1024xf32>
    %collapsed_91 = tensor.collapse_shape %123 [[0, 1], [2], [3]] : tensor<1x4x1024x1024xf32> into tensor<4x1024x1024xf32>
    %collapsed_92 = tensor.collapse_shape %115 [[0, 1, 2], [3], [4]] : tensor<1x2x2x1024x16xf32> into tensor<4x1024x16xf32>
    %124 = linalg.batch_matmul ins(%collapsed_91, %collapsed_92 : tensor<4x1024x1024xf32>, tensor<4x1024x16xf32>) outs(%72 : tensor<4x1024x16xf32>) -> tensor<4x1024x16xf32>
    %expanded_93 = tensor.expand_shape %124 [[0, 1], [2], [3]] output_shape [1, 4, 1024, 16] : tensor<4x1024x16xf32> into tensor<1x4x1024x16xf32>
    %transposed_94 = linalg.transpose ins(%expanded_93 : tensor<1x4x1024x16xf32>) outs(%74 : tensor<1x1024x4x16xf32>) permutation = [0, 2, 1, 3] 
    %transposed_95 = linalg.transpose ins(%cst_11 : tensor<64x64xf32>) outs(%29 : tensor<64x64xf32>) permutation = [1, 0] 
    %collapsed_96 = tensor.collapse_shape %transposed_94 [[0, 1], [2, 3]] : tensor<1x1024x4x16xf32> into tensor<1024x64xf32>
    %125 = linalg.matmul ins(%collapsed_96, %transposed_95 : tensor<1024x64xf32>, tensor<64x64xf32>) outs(%31 : tensor<1024x64xf32>) -> tensor<1024x64xf32>
    %expanded_97 = tensor.expand_shape %125 [[0, 1], [2]] output_shape [1, 1024, 64] : tensor<1024x64xf32> into tensor<1x1024x64xf32>
    %126 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95, %expanded_97 : tensor<1x1024x64xf32>, tensor<1x1024x64xf32>) outs(%0 : tensor<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.addf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x64xf32>
    %127 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%126 : tensor<1x1024x64xf32>) outs(%0 : tensor<1x1024x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %152 : f32
    } -> tensor<1x1024x64xf32>
    %128 = linalg.generic {indexing_maps = [#map1, #map9], iterator_types = ["parallel", "parallel", "reduction"]} ins(%127 : tensor<1x1024x64xf32>) outs(%22 : tensor<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.addf %in, %out : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x1xf32>
    %129 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%128 : tensor<1x1024x1xf32>) outs(%14 : tensor<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.divf %in, %cst_28 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x1xf32>
    %130 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%129 : tensor<1x1024x1xf32>) outs(%14 : tensor<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.truncf %cst_25 : f64 to f32
      %153 = arith.addf %in, %152 : f32
      linalg.yield %153 : f32
    } -> tensor<1x1024x1xf32>
    %131 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%130 : tensor<1x1024x1xf32>) outs(%14 : tensor<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = math.rsqrt %in : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x1xf32>
    %132 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%126, %131 : tensor<1x1024x64xf32>, tensor<1x1024x1xf32>) outs(%0 : tensor<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.mulf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x64xf32>
    %133 = linalg.generic {indexing_maps = [#map10, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_10, %132 : tensor<64xf32>, tensor<1x1024x64xf32>) outs(%0 : tensor<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.mulf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x64xf32>
    %transposed_98 = linalg.transpose ins(%cst_9 : tensor<176x64xf32>) outs(%84 : tensor<64x176xf32>) permutation = [1, 0] 
    %collapsed_99 = tensor.collapse_shape %133 [[0, 1], [2]] : tensor<1x1024x64xf32> into tensor<1024x64xf32>
    %134 = linalg.matmul ins(%collapsed_99, %transposed_98 : tensor<1024x64xf32>, tensor<64x176xf32>) outs(%86 : tensor<1024x176xf32>) -> tensor<1024x176xf32>
    %expanded_100 = tensor.expand_shape %134 [[0, 1], [2]] output_shape [1, 1024, 176] : tensor<1024x176xf32> into tensor<1x1024x176xf32>
    %135 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_100 : tensor<1x1024x176xf32>) outs(%88 : tensor<1x1024x176xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.negf %in : f32
      %153 = math.exp %152 : f32
      %154 = arith.addf %153, %cst_1 : f32
      %155 = arith.divf %cst_1, %154 : f32
      linalg.yield %155 : f32
    } -> tensor<1x1024x176xf32>
    %136 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_100, %135 : tensor<1x1024x176xf32>, tensor<1x1024x176xf32>) outs(%88 : tensor<1x1024x176xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.mulf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x176xf32>
    %transposed_101 = linalg.transpose ins(%cst_8 : tensor<176x64xf32>) outs(%84 : tensor<64x176xf32>) permutation = [1, 0] 
    %137 = linalg.matmul ins(%collapsed_99, %transposed_101 : tensor<1024x64xf32>, tensor<64x176xf32>) outs(%86 : tensor<1024x176xf32>) -> tensor<1024x176xf32>
    %expanded_102 = tensor.expand_shape %137 [[0, 1], [2]] output_shape [1, 1024, 176] : tensor<1024x176xf32> into tensor<1x1024x176xf32>
    %138 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%136, %expanded_102 : tensor<1x1024x176xf32>, tensor<1x1024x176xf32>) outs(%88 : tensor<1x1024x176xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.mulf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x176xf32>
    %transposed_103 = linalg.transpose ins(%cst_7 : tensor<64x176xf32>) outs(%93 : tensor<176x64xf32>) permutation = [1, 0] 
    %collapsed_104 = tensor.collapse_shape %138 [[0, 1], [2]] : tensor<1x1024x176xf32> into tensor<1024x176xf32>
    %139 = linalg.matmul ins(%collapsed_104, %transposed_103 : tensor<1024x176xf32>, tensor<176x64xf32>) outs(%31 : tensor<1024x64xf32>) -> tensor<1024x64xf32>
    %expanded_105 = tensor.expand_shape %139 [[0, 1], [2]] output_shape [1, 1024, 64] : tensor<1024x64xf32> into tensor<1x1024x64xf32>
    %140 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%126, %expanded_105 : tensor<1x1024x64xf32>, tensor<1x1024x64xf32>) outs(%0 : tensor<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.addf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x64xf32>
    %141 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%140 : tensor<1x1024x64xf32>) outs(%0 : tensor<1x1024x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %152 : f32
    } -> tensor<1x1024x64xf32>
    %142 = linalg.generic {indexing_maps = [#map1, #map9], iterator_types = ["parallel", "parallel", "reduction"]} ins(%141 : tensor<1x1024x64xf32>) outs(%22 : tensor<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.addf %in, %out : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x1xf32>
    %143 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%142 : tensor<1x1024x1xf32>) outs(%14 : tensor<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.divf %in, %cst_28 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x1xf32>
    %144 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%143 : tensor<1x1024x1xf32>) outs(%14 : tensor<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = arith.truncf %cst_25 : f64 to f32
      %153 = arith.addf %in, %152 : f32
      linalg.yield %153 : f32
    } -> tensor<1x1024x1xf32>
    %145 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%144 : tensor<1x1024x1xf32>) outs(%14 : tensor<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %152 = math.rsqrt %in : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x1xf32>
    %146 = linalg.generic {indexing_maps = [#map1, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%140, %145 : tensor<1x1024x64xf32>, tensor<1x1024x1xf32>) outs(%0 : tensor<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.mulf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x64xf32>
    %147 = linalg.generic {indexing_maps = [#map10, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_6, %146 : tensor<64xf32>, tensor<1x1024x64xf32>) outs(%0 : tensor<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_110: f32, %out: f32):
      %152 = arith.mulf %in, %in_110 : f32
      linalg.yield %152 : f32
    } -> tensor<1x1024x64xf32>
    %extracted_slice_106 = tensor.extract_slice %147[0, 1023, 0] [1, 1, 64] [1, 1, 1] : tensor<1x1024x64xf32> to tensor<1x1x64xf32>
    %148 = tensor.empty() : tensor<64x1024xf32>
    %transposed_107 = linalg.transpose ins(%cst_5 : tensor<1024x64xf32>) outs(%148 : tensor<64x1024xf32>) permutation = [1, 0] 
    %collapsed_108 = tensor.collapse_shape %extracted_slice_106 [[0], [1, 2]] : tensor<1x1x64xf32> into tensor<1x64xf32>
    %149 = tensor.empty() : tensor<1x1024xf32>
    %150 = linalg.fill ins(%cst : f32) outs(%149 : tensor<1x1024xf32>) -> tensor<1x1024xf32>
    %151 = linalg.matmul ins(%collapsed_108, %transposed_107 : tensor<1x64xf32>, tensor<64x1024xf32>) outs(%150 : tensor<1x1024xf32>) -> tensor<1x1024xf32>
    %expanded_109 = tensor.expand_shape %151 [[0], [1, 2]] output_shape [1, 1, 1024] : tensor<1x1024xf32> into tensor<1x1x1024xf32>
    return %expanded_109, %49, %transposed_40, %113, %transposed_78 : tensor<1x1x1024xf32>, tensor<1x2x1024x16xf32>, tensor<1x2x1024x16xf32>, tensor<1x2x1024x16xf32>, tensor<1x2x1024x16xf32>
  }
}
