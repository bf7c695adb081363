// One decoding step of a Llama that concatenates to its cache and returns it. On tensors.
// RUN: judge.py --before bufferize --with 'opt-tool --optimize-memory' --at-most 4500000 %s
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map5 = affine_map<(d0, d1, d2, d3) -> ()>
#map6 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, 0)>
#map7 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, d3)>
#map8 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map9 = affine_map<(d0, d1, d2) -> (d2)>
#map10 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map11 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3, d4)>
#map12 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map13 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @main(%arg0: tensor<1x1xi64>, %arg1: tensor<1x2x2047x32xf32>, %arg2: tensor<1x2x2047x32xf32>, %arg3: tensor<1x2x2047x32xf32>, %arg4: tensor<1x2x2047x32xf32>, %arg5: tensor<1x2x2047x32xf32>, %arg6: tensor<1x2x2047x32xf32>, %arg7: tensor<1x2x2047x32xf32>, %arg8: tensor<1x2x2047x32xf32>) -> (tensor<1x1x4096xf32>, tensor<1x2x2048x32xf32>, tensor<1x2x2048x32xf32>, tensor<1x2x2048x32xf32>, tensor<1x2x2048x32xf32>, tensor<1x2x2048x32xf32>, tensor<1x2x2048x32xf32>, tensor<1x2x2048x32xf32>, tensor<1x2x2048x32xf32>) {
    %c2_i64 = arith.constant 2 : i64
    %c2047_i64 = arith.constant 2047 : i64
    %c0_i64 = arith.constant 0 : i64
    %c4096 = arith.constant 4096 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant 1.000000e+00 : f32
    %cst_2 = arith.constant dense<-3.40282347E+38> : tensor<f32>
    %cst_3 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_4 = arith.constant dense<true> : tensor<i1>
    %cst_5 = arith.constant dense_resource<torch_tensor_4096_256_torch.float32_1> : tensor<4096x256xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_256_torch.float32_8> : tensor<256xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_256_704_torch.float32_3> : tensor<256x704xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_704_256_torch.float32_7> : tensor<704x256xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_704_256_torch.float32_6> : tensor<704x256xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_256_torch.float32_7> : tensor<256xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_256_256_torch.float32_7> : tensor<256x256xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_64_256_torch.float32_7> : tensor<64x256xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_64_256_torch.float32_6> : tensor<64x256xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_256_256_torch.float32_6> : tensor<256x256xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_256_torch.float32_6> : tensor<256xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_256_704_torch.float32_2> : tensor<256x704xf32>
    %cst_17 = arith.constant dense_resource<torch_tensor_704_256_torch.float32_5> : tensor<704x256xf32>
    %cst_18 = arith.constant dense_resource<torch_tensor_704_256_torch.float32_4> : tensor<704x256xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_256_torch.float32_5> : tensor<256xf32>
    %cst_20 = arith.constant dense_resource<torch_tensor_256_256_torch.float32_5> : tensor<256x256xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_64_256_torch.float32_5> : tensor<64x256xf32>
    %cst_22 = arith.constant dense_resource<torch_tensor_64_256_torch.float32_4> : tensor<64x256xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_256_256_torch.float32_4> : tensor<256x256xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_256_torch.float32_4> : tensor<256xf32>
    %cst_25 = arith.constant dense_resource<torch_tensor_256_704_torch.float32_1> : tensor<256x704xf32>
    %cst_26 = arith.constant dense_resource<torch_tensor_704_256_torch.float32_3> : tensor<704x256xf32>
    %cst_27 = arith.constant dense_resource<torch_tensor_704_256_torch.float32_2> : tensor<704x256xf32>
    %cst_28 = arith.constant dense_resource<torch_tensor_256_torch.float32_3> : tensor<256xf32>
    %cst_29 = arith.constant dense_resource<torch_tensor_256_256_torch.float32_3> : tensor<256x256xf32>
    %cst_30 = arith.constant dense_resource<torch_tensor_64_256_torch.float32_3> : tensor<64x256xf32>
    %cst_31 = arith.constant dense_resource<torch_tensor_64_256_torch.float32_2> : tensor<64x256xf32>
    %cst_32 = arith.constant dense_resource<torch_tensor_256_256_torch.float32_2> : tensor<256x256xf32>
    %cst_33 = arith.constant dense_resource<torch_tensor_256_torch.float32_2> : tensor<256xf32>
    %cst_34 = arith.constant dense_resource<torch_tensor_256_704_torch.float32> : tensor<256x704xf32>
    %cst_35 = arith.constant dense_resource<torch_tensor_704_256_torch.float32_1> : tensor<704x256xf32>
    %cst_36 = arith.constant dense_resource<torch_tensor_704_256_torch.float32> : tensor<704x256xf32>
    %cst_37 = arith.constant dense_resource<torch_tensor_256_torch.float32_1> : tensor<256xf32>
    %cst_38 = arith.constant dense_resource<torch_tensor_256_256_torch.float32_1> : tensor<256x256xf32>
    %cst_39 = arith.constant 0.17677669529663689 : f64
    %cst_40 = arith.constant dense_resource<torch_tensor_64_256_torch.float32_1> : tensor<64x256xf32>
    %cst_41 = arith.constant dense_resource<torch_tensor_64_256_torch.float32> : tensor<64x256xf32>
    %cst_42 = arith.constant dense_resource<torch_tensor_256_256_torch.float32> : tensor<256x256xf32>
    %cst_43 = arith.constant dense_resource<torch_tensor_256_torch.float32> : tensor<256xf32>
    %cst_44 = arith.constant 9.9999999999999995E-7 : f64
    %cst_45 = arith.constant dense_resource<torch_tensor_16_torch.float32> : tensor<16xf32>
    %cst_46 = arith.constant dense_resource<torch_tensor_4096_256_torch.float32> : tensor<4096x256xf32>
    %true = arith.constant true
    %cst_47 = arith.constant 2.560000e+02 : f32
    %0 = tensor.empty() : tensor<1x1x256xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x1xi64>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: i64, %out: f32):
      %242 = arith.index_cast %in : i64 to index
      %243 = linalg.index 2 : index
      %244 = arith.cmpi slt, %242, %c4096 : index
      cf.assert %244, "index must be smaller than dim size"
      %245 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %245, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_46[%242, %243] : tensor<4096x256xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x1x256xf32>
    %2 = tensor.empty() : tensor<1xi64>
    %3 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%2 : tensor<1xi64>) {
    ^bb0(%out: i64):
      linalg.yield %c0_i64 : i64
    } -> tensor<1xi64>
    %4 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel"]} ins(%3 : tensor<1xi64>) outs(%2 : tensor<1xi64>) {
    ^bb0(%in: i64, %out: i64):
      %242 = arith.addi %in, %c2047_i64 : i64
      linalg.yield %242 : i64
    } -> tensor<1xi64>
    %5 = tensor.empty() : tensor<2048xi64>
    %6 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%5 : tensor<2048xi64>) {
    ^bb0(%out: i64):
      %242 = linalg.index 0 : index
      %243 = arith.index_cast %242 : index to i64
      linalg.yield %243 : i64
    } -> tensor<2048xi64>
    %expanded = tensor.expand_shape %3 [[0, 1, 2, 3]] output_shape [1, 1, 1, 1] : tensor<1xi64> into tensor<1x1x1x1xi64>
    %expanded_48 = tensor.expand_shape %4 [[0, 1, 2, 3]] output_shape [1, 1, 1, 1] : tensor<1xi64> into tensor<1x1x1x1xi64>
    %expanded_49 = tensor.expand_shape %6 [[0, 1, 2, 3]] output_shape [1, 1, 1, 2048] : tensor<2048xi64> into tensor<1x1x1x2048xi64>
    %7 = tensor.empty() : tensor<1x1x1x2048xi1>
    %8 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_49, %expanded_48 : tensor<1x1x1x2048xi64>, tensor<1x1x1x1xi64>) outs(%7 : tensor<1x1x1x2048xi1>) {
    ^bb0(%in: i64, %in_209: i64, %out: i1):
      %242 = arith.cmpi sle, %in, %in_209 : i64
      linalg.yield %242 : i1
    } -> tensor<1x1x1x2048xi1>
    %9 = linalg.generic {indexing_maps = [#map5, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_4, %8 : tensor<i1>, tensor<1x1x1x2048xi1>) outs(%7 : tensor<1x1x1x2048xi1>) {
    ^bb0(%in: i1, %in_209: i1, %out: i1):
      %242 = arith.andi %in, %in_209 : i1
      linalg.yield %242 : i1
    } -> tensor<1x1x1x2048xi1>
    %10 = linalg.generic {indexing_maps = [#map6, #map7, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded, %expanded_49 : tensor<1x1x1x1xi64>, tensor<1x1x1x2048xi64>) outs(%7 : tensor<1x1x1x2048xi1>) {
    ^bb0(%in: i64, %in_209: i64, %out: i1):
      linalg.yield %true : i1
    } -> tensor<1x1x1x2048xi1>
    %11 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%9, %10 : tensor<1x1x1x2048xi1>, tensor<1x1x1x2048xi1>) outs(%7 : tensor<1x1x1x2048xi1>) {
    ^bb0(%in: i1, %in_209: i1, %out: i1):
      %242 = arith.andi %in, %in_209 : i1
      linalg.yield %242 : i1
    } -> tensor<1x1x1x2048xi1>
    %12 = tensor.empty() : tensor<1x1x1x2048xf32>
    %13 = linalg.generic {indexing_maps = [#map3, #map5, #map5, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%11, %cst_3, %cst_2 : tensor<1x1x1x2048xi1>, tensor<f32>, tensor<f32>) outs(%12 : tensor<1x1x1x2048xf32>) {
    ^bb0(%in: i1, %in_209: f32, %in_210: f32, %out: f32):
      %242 = arith.select %in, %in_209, %in_210 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1x2048xf32>
    %expanded_50 = tensor.expand_shape %4 [[0, 1, 2]] output_shape [1, 1, 1] : tensor<1xi64> into tensor<1x1x1xi64>
    %14 = tensor.empty() : tensor<1x1x1xf32>
    %15 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_50 : tensor<1x1x1xi64>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: i64, %out: f32):
      %242 = arith.sitofp %in : i64 to f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %16 = tensor.empty() : tensor<1x1x16xf32>
    %17 = linalg.generic {indexing_maps = [#map8, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15, %cst_45 : tensor<1x1x1xf32>, tensor<16xf32>) outs(%16 : tensor<1x1x16xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x16xf32>
    %concat = tensor.concat dim(2) %17, %17 : (tensor<1x1x16xf32>, tensor<1x1x16xf32>) -> tensor<1x1x32xf32>
    %18 = tensor.empty() : tensor<1x1x32xf32>
    %19 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat : tensor<1x1x32xf32>) outs(%18 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = math.cos %in : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x32xf32>
    %20 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat : tensor<1x1x32xf32>) outs(%18 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = math.sin %in : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x32xf32>
    %21 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1 : tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %22 = linalg.fill ins(%cst : f32) outs(%14 : tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
    %23 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%21 : tensor<1x1x256xf32>) outs(%22 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.addf %in, %out : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %24 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%23 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.divf %in, %cst_47 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %25 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.truncf %cst_44 : f64 to f32
      %243 = arith.addf %in, %242 : f32
      linalg.yield %243 : f32
    } -> tensor<1x1x1xf32>
    %26 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%25 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = math.rsqrt %in : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %27 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %26 : tensor<1x1x256xf32>, tensor<1x1x1xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %28 = linalg.generic {indexing_maps = [#map9, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_43, %27 : tensor<256xf32>, tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %29 = tensor.empty() : tensor<256x256xf32>
    %transposed = linalg.transpose ins(%cst_42 : tensor<256x256xf32>) outs(%29 : tensor<256x256xf32>) permutation = [1, 0] 
    %collapsed = tensor.collapse_shape %28 [[0], [1, 2]] : tensor<1x1x256xf32> into tensor<1x256xf32>
    %30 = tensor.empty() : tensor<1x256xf32>
    %31 = linalg.fill ins(%cst : f32) outs(%30 : tensor<1x256xf32>) -> tensor<1x256xf32>
    %32 = linalg.matmul ins(%collapsed, %transposed : tensor<1x256xf32>, tensor<256x256xf32>) outs(%31 : tensor<1x256xf32>) -> tensor<1x256xf32>
    %expanded_51 = tensor.expand_shape %32 [[0], [1, 2, 3]] output_shape [1, 1, 8, 32] : tensor<1x256xf32> into tensor<1x1x8x32xf32>
    %33 = tensor.empty() : tensor<1x8x1x32xf32>
    %transposed_52 = linalg.transpose ins(%expanded_51 : tensor<1x1x8x32xf32>) outs(%33 : tensor<1x8x1x32xf32>) permutation = [0, 2, 1, 3] 
    %34 = tensor.empty() : tensor<256x64xf32>
    %transposed_53 = linalg.transpose ins(%cst_41 : tensor<64x256xf32>) outs(%34 : tensor<256x64xf32>) permutation = [1, 0] 
    %35 = tensor.empty() : tensor<1x64xf32>
    %36 = linalg.fill ins(%cst : f32) outs(%35 : tensor<1x64xf32>) -> tensor<1x64xf32>
    %37 = linalg.matmul ins(%collapsed, %transposed_53 : tensor<1x256xf32>, tensor<256x64xf32>) outs(%36 : tensor<1x64xf32>) -> tensor<1x64xf32>
    %expanded_54 = tensor.expand_shape %37 [[0], [1, 2, 3]] output_shape [1, 1, 2, 32] : tensor<1x64xf32> into tensor<1x1x2x32xf32>
    %38 = tensor.empty() : tensor<1x2x1x32xf32>
    %transposed_55 = linalg.transpose ins(%expanded_54 : tensor<1x1x2x32xf32>) outs(%38 : tensor<1x2x1x32xf32>) permutation = [0, 2, 1, 3] 
    %transposed_56 = linalg.transpose ins(%cst_40 : tensor<64x256xf32>) outs(%34 : tensor<256x64xf32>) permutation = [1, 0] 
    %39 = linalg.matmul ins(%collapsed, %transposed_56 : tensor<1x256xf32>, tensor<256x64xf32>) outs(%36 : tensor<1x64xf32>) -> tensor<1x64xf32>
    %expanded_57 = tensor.expand_shape %39 [[0], [1, 2, 3]] output_shape [1, 1, 2, 32] : tensor<1x64xf32> into tensor<1x1x2x32xf32>
    %transposed_58 = linalg.transpose ins(%expanded_57 : tensor<1x1x2x32xf32>) outs(%38 : tensor<1x2x1x32xf32>) permutation = [0, 2, 1, 3] 
    %expanded_59 = tensor.expand_shape %19 [[0], [1, 2], [3]] output_shape [1, 1, 1, 32] : tensor<1x1x32xf32> into tensor<1x1x1x32xf32>
    %expanded_60 = tensor.expand_shape %20 [[0], [1, 2], [3]] output_shape [1, 1, 1, 32] : tensor<1x1x32xf32> into tensor<1x1x1x32xf32>
    %40 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_52, %expanded_59 : tensor<1x8x1x32xf32>, tensor<1x1x1x32xf32>) outs(%33 : tensor<1x8x1x32xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x32xf32>
    %extracted_slice = tensor.extract_slice %transposed_52[0, 0, 0, 0] [1, 8, 1, 16] [1, 1, 1, 1] : tensor<1x8x1x32xf32> to tensor<1x8x1x16xf32>
    %extracted_slice_61 = tensor.extract_slice %transposed_52[0, 0, 0, 16] [1, 8, 1, 16] [1, 1, 1, 1] : tensor<1x8x1x32xf32> to tensor<1x8x1x16xf32>
    %41 = tensor.empty() : tensor<1x8x1x16xf32>
    %42 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_61 : tensor<1x8x1x16xf32>) outs(%41 : tensor<1x8x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.negf %in : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x16xf32>
    %concat_62 = tensor.concat dim(3) %42, %extracted_slice : (tensor<1x8x1x16xf32>, tensor<1x8x1x16xf32>) -> tensor<1x8x1x32xf32>
    %43 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_62, %expanded_60 : tensor<1x8x1x32xf32>, tensor<1x1x1x32xf32>) outs(%33 : tensor<1x8x1x32xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x32xf32>
    %44 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%40, %43 : tensor<1x8x1x32xf32>, tensor<1x8x1x32xf32>) outs(%33 : tensor<1x8x1x32xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.addf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x32xf32>
    %45 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_55, %expanded_59 : tensor<1x2x1x32xf32>, tensor<1x1x1x32xf32>) outs(%38 : tensor<1x2x1x32xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x2x1x32xf32>
    %extracted_slice_63 = tensor.extract_slice %transposed_55[0, 0, 0, 0] [1, 2, 1, 16] [1, 1, 1, 1] : tensor<1x2x1x32xf32> to tensor<1x2x1x16xf32>
    %extracted_slice_64 = tensor.extract_slice %transposed_55[0, 0, 0, 16] [1, 2, 1, 16] [1, 1, 1, 1] : tensor<1x2x1x32xf32> to tensor<1x2x1x16xf32>
    %46 = tensor.empty() : tensor<1x2x1x16xf32>
    %47 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_64 : tensor<1x2x1x16xf32>) outs(%46 : tensor<1x2x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.negf %in : f32
      linalg.yield %242 : f32
    } -> tensor<1x2x1x16xf32>
    %concat_65 = tensor.concat dim(3) %47, %extracted_slice_63 : (tensor<1x2x1x16xf32>, tensor<1x2x1x16xf32>) -> tensor<1x2x1x32xf32>
    %48 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_65, %expanded_60 : tensor<1x2x1x32xf32>, tensor<1x1x1x32xf32>) outs(%38 : tensor<1x2x1x32xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x2x1x32xf32>
    %49 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%45, %48 : tensor<1x2x1x32xf32>, tensor<1x2x1x32xf32>) outs(%38 : tensor<1x2x1x32xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.addf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x2x1x32xf32>
    %concat_66 = tensor.concat dim(2) %arg1, %49 : (tensor<1x2x2047x32xf32>, tensor<1x2x1x32xf32>) -> tensor<1x2x2048x32xf32>
    %concat_67 = tensor.concat dim(2) %arg2, %transposed_58 : (tensor<1x2x2047x32xf32>, tensor<1x2x1x32xf32>) -> tensor<1x2x2048x32xf32>
    %50 = tensor.empty() : tensor<1x2x4x2048x32xf32>
    %51 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%concat_66 : tensor<1x2x2048x32xf32>) outs(%50 : tensor<1x2x4x2048x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x2x4x2048x32xf32>
    %collapsed_68 = tensor.collapse_shape %51 [[0], [1, 2], [3], [4]] : tensor<1x2x4x2048x32xf32> into tensor<1x8x2048x32xf32>
    %52 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%concat_67 : tensor<1x2x2048x32xf32>) outs(%50 : tensor<1x2x4x2048x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x2x4x2048x32xf32>
    %53 = tensor.empty() : tensor<1x8x32x2048xf32>
    %transposed_69 = linalg.transpose ins(%collapsed_68 : tensor<1x8x2048x32xf32>) outs(%53 : tensor<1x8x32x2048xf32>) permutation = [0, 1, 3, 2] 
    %collapsed_70 = tensor.collapse_shape %44 [[0, 1], [2], [3]] : tensor<1x8x1x32xf32> into tensor<8x1x32xf32>
    %collapsed_71 = tensor.collapse_shape %transposed_69 [[0, 1], [2], [3]] : tensor<1x8x32x2048xf32> into tensor<8x32x2048xf32>
    %54 = tensor.empty() : tensor<8x1x2048xf32>
    %55 = linalg.fill ins(%cst : f32) outs(%54 : tensor<8x1x2048xf32>) -> tensor<8x1x2048xf32>
    %56 = linalg.batch_matmul ins(%collapsed_70, %collapsed_71 : tensor<8x1x32xf32>, tensor<8x32x2048xf32>) outs(%55 : tensor<8x1x2048xf32>) -> tensor<8x1x2048xf32>
    %expanded_72 = tensor.expand_shape %56 [[0, 1], [2], [3]] output_shape [1, 8, 1, 2048] : tensor<8x1x2048xf32> into tensor<1x8x1x2048xf32>
    %57 = tensor.empty() : tensor<1x8x1x2048xf32>
    %58 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_72 : tensor<1x8x1x2048xf32>) outs(%57 : tensor<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.truncf %cst_39 : f64 to f32
      %243 = arith.mulf %in, %242 : f32
      linalg.yield %243 : f32
    } -> tensor<1x8x1x2048xf32>
    %59 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%58, %13 : tensor<1x8x1x2048xf32>, tensor<1x1x1x2048xf32>) outs(%57 : tensor<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.addf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x2048xf32>
    %60 = tensor.empty() : tensor<1x8x1xi64>
    %61 = linalg.fill ins(%c0_i64 : i64) outs(%60 : tensor<1x8x1xi64>) -> tensor<1x8x1xi64>
    %62 = tensor.empty() : tensor<1x8x1xf32>
    %63 = linalg.fill ins(%cst_0 : f32) outs(%62 : tensor<1x8x1xf32>) -> tensor<1x8x1xf32>
    %64:2 = linalg.generic {indexing_maps = [#map3, #map13, #map13], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%59 : tensor<1x8x1x2048xf32>) outs(%63, %61 : tensor<1x8x1xf32>, tensor<1x8x1xi64>) {
    ^bb0(%in: f32, %out: f32, %out_209: i64):
      %242 = linalg.index 3 : index
      %243 = arith.index_cast %242 : index to i64
      %244 = arith.maximumf %in, %out : f32
      %245 = arith.cmpf ogt, %in, %out : f32
      %246 = arith.select %245, %243, %out_209 : i64
      linalg.yield %244, %246 : f32, i64
    } -> (tensor<1x8x1xf32>, tensor<1x8x1xi64>)
    %expanded_73 = tensor.expand_shape %64#0 [[0], [1], [2, 3]] output_shape [1, 8, 1, 1] : tensor<1x8x1xf32> into tensor<1x8x1x1xf32>
    %65 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%59, %expanded_73 : tensor<1x8x1x2048xf32>, tensor<1x8x1x1xf32>) outs(%57 : tensor<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.subf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x2048xf32>
    %66 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%65 : tensor<1x8x1x2048xf32>) outs(%57 : tensor<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = math.exp %in : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x2048xf32>
    %67 = tensor.empty() : tensor<1x8x1x1xf32>
    %68 = linalg.fill ins(%cst : f32) outs(%67 : tensor<1x8x1x1xf32>) -> tensor<1x8x1x1xf32>
    %69 = linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%66 : tensor<1x8x1x2048xf32>) outs(%68 : tensor<1x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.addf %in, %out : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x1xf32>
    %70 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%66, %69 : tensor<1x8x1x2048xf32>, tensor<1x8x1x1xf32>) outs(%57 : tensor<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.divf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x2048xf32>
    %collapsed_74 = tensor.collapse_shape %70 [[0, 1], [2], [3]] : tensor<1x8x1x2048xf32> into tensor<8x1x2048xf32>
    %collapsed_75 = tensor.collapse_shape %52 [[0, 1, 2], [3], [4]] : tensor<1x2x4x2048x32xf32> into tensor<8x2048x32xf32>
    %71 = tensor.empty() : tensor<8x1x32xf32>
    %72 = linalg.fill ins(%cst : f32) outs(%71 : tensor<8x1x32xf32>) -> tensor<8x1x32xf32>
    %73 = linalg.batch_matmul ins(%collapsed_74, %collapsed_75 : tensor<8x1x2048xf32>, tensor<8x2048x32xf32>) outs(%72 : tensor<8x1x32xf32>) -> tensor<8x1x32xf32>
    %expanded_76 = tensor.expand_shape %73 [[0, 1], [2], [3]] output_shape [1, 8, 1, 32] : tensor<8x1x32xf32> into tensor<1x8x1x32xf32>
    %74 = tensor.empty() : tensor<1x1x8x32xf32>
    %transposed_77 = linalg.transpose ins(%expanded_76 : tensor<1x8x1x32xf32>) outs(%74 : tensor<1x1x8x32xf32>) permutation = [0, 2, 1, 3] 
    %transposed_78 = linalg.transpose ins(%cst_38 : tensor<256x256xf32>) outs(%29 : tensor<256x256xf32>) permutation = [1, 0] 
    %collapsed_79 = tensor.collapse_shape %transposed_77 [[0], [1, 2, 3]] : tensor<1x1x8x32xf32> into tensor<1x256xf32>
    %75 = linalg.matmul ins(%collapsed_79, %transposed_78 : tensor<1x256xf32>, tensor<256x256xf32>) outs(%31 : tensor<1x256xf32>) -> tensor<1x256xf32>
    %expanded_80 = tensor.expand_shape %75 [[0], [1, 2]] output_shape [1, 1, 256] : tensor<1x256xf32> into tensor<1x1x256xf32>
    %76 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %expanded_80 : tensor<1x1x256xf32>, tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.addf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %77 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%76 : tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %78 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%77 : tensor<1x1x256xf32>) outs(%22 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.addf %in, %out : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %79 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%78 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.divf %in, %cst_47 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %80 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%79 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.truncf %cst_44 : f64 to f32
      %243 = arith.addf %in, %242 : f32
      linalg.yield %243 : f32
    } -> tensor<1x1x1xf32>
    %81 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%80 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = math.rsqrt %in : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %82 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%76, %81 : tensor<1x1x256xf32>, tensor<1x1x1xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %83 = linalg.generic {indexing_maps = [#map9, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_37, %82 : tensor<256xf32>, tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %84 = tensor.empty() : tensor<256x704xf32>
    %transposed_81 = linalg.transpose ins(%cst_36 : tensor<704x256xf32>) outs(%84 : tensor<256x704xf32>) permutation = [1, 0] 
    %collapsed_82 = tensor.collapse_shape %83 [[0], [1, 2]] : tensor<1x1x256xf32> into tensor<1x256xf32>
    %85 = tensor.empty() : tensor<1x704xf32>
    %86 = linalg.fill ins(%cst : f32) outs(%85 : tensor<1x704xf32>) -> tensor<1x704xf32>
    %87 = linalg.matmul ins(%collapsed_82, %transposed_81 : tensor<1x256xf32>, tensor<256x704xf32>) outs(%86 : tensor<1x704xf32>) -> tensor<1x704xf32>
    %expanded_83 = tensor.expand_shape %87 [[0], [1, 2]] output_shape [1, 1, 704] : tensor<1x704xf32> into tensor<1x1x704xf32>
    %88 = tensor.empty() : tensor<1x1x704xf32>
    %89 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_83 : tensor<1x1x704xf32>) outs(%88 : tensor<1x1x704xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.negf %in : f32
      %243 = math.exp %242 : f32
      %244 = arith.addf %243, %cst_1 : f32
      %245 = arith.divf %cst_1, %244 : f32
      linalg.yield %245 : f32
    } -> tensor<1x1x704xf32>
    %90 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_83, %89 : tensor<1x1x704xf32>, tensor<1x1x704xf32>) outs(%88 : tensor<1x1x704xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x704xf32>
    %transposed_84 = linalg.transpose ins(%cst_35 : tensor<704x256xf32>) outs(%84 : tensor<256x704xf32>) permutation = [1, 0] 
    %91 = linalg.matmul ins(%collapsed_82, %transposed_84 : tensor<1x256xf32>, tensor<256x704xf32>) outs(%86 : tensor<1x704xf32>) -> tensor<1x704xf32>
    %expanded_85 = tensor.expand_shape %91 [[0], [1, 2]] output_shape [1, 1, 704] : tensor<1x704xf32> into tensor<1x1x704xf32>
    %92 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%90, %expanded_85 : tensor<1x1x704xf32>, tensor<1x1x704xf32>) outs(%88 : tensor<1x1x704xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x704xf32>
    %93 = tensor.empty() : tensor<704x256xf32>
    %transposed_86 = linalg.transpose ins(%cst_34 : tensor<256x704xf32>) outs(%93 : tensor<704x256xf32>) permutation = [1, 0] 
    %collapsed_87 = tensor.collapse_shape %92 [[0], [1, 2]] : tensor<1x1x704xf32> into tensor<1x704xf32>
    %94 = linalg.matmul ins(%collapsed_87, %transposed_86 : tensor<1x704xf32>, tensor<704x256xf32>) outs(%31 : tensor<1x256xf32>) -> tensor<1x256xf32>
    %expanded_88 = tensor.expand_shape %94 [[0], [1, 2]] output_shape [1, 1, 256] : tensor<1x256xf32> into tensor<1x1x256xf32>
    %95 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%76, %expanded_88 : tensor<1x1x256xf32>, tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.addf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %96 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95 : tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %97 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%96 : tensor<1x1x256xf32>) outs(%22 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.addf %in, %out : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %98 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%97 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.divf %in, %cst_47 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %99 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%98 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.truncf %cst_44 : f64 to f32
      %243 = arith.addf %in, %242 : f32
      linalg.yield %243 : f32
    } -> tensor<1x1x1xf32>
    %100 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%99 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = math.rsqrt %in : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %101 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95, %100 : tensor<1x1x256xf32>, tensor<1x1x1xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %102 = linalg.generic {indexing_maps = [#map9, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_33, %101 : tensor<256xf32>, tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %transposed_89 = linalg.transpose ins(%cst_32 : tensor<256x256xf32>) outs(%29 : tensor<256x256xf32>) permutation = [1, 0] 
    %collapsed_90 = tensor.collapse_shape %102 [[0], [1, 2]] : tensor<1x1x256xf32> into tensor<1x256xf32>
    %103 = linalg.matmul ins(%collapsed_90, %transposed_89 : tensor<1x256xf32>, tensor<256x256xf32>) outs(%31 : tensor<1x256xf32>) -> tensor<1x256xf32>
    %expanded_91 = tensor.expand_shape %103 [[0], [1, 2, 3]] output_shape [1, 1, 8, 32] : tensor<1x256xf32> into tensor<1x1x8x32xf32>
    %transposed_92 = linalg.transpose ins(%expanded_91 : tensor<1x1x8x32xf32>) outs(%33 : tensor<1x8x1x32xf32>) permutation = [0, 2, 1, 3] 
    %transposed_93 = linalg.transpose ins(%cst_31 : tensor<64x256xf32>) outs(%34 : tensor<256x64xf32>) permutation = [1, 0] 
    %104 = linalg.matmul ins(%collapsed_90, %transposed_93 : tensor<1x256xf32>, tensor<256x64xf32>) outs(%36 : tensor<1x64xf32>) -> tensor<1x64xf32>
    %expanded_94 = tensor.expand_shape %104 [[0], [1, 2, 3]] output_shape [1, 1, 2, 32] : tensor<1x64xf32> into tensor<1x1x2x32xf32>
    %transposed_95 = linalg.transpose ins(%expanded_94 : tensor<1x1x2x32xf32>) outs(%38 : tensor<1x2x1x32xf32>) permutation = [0, 2, 1, 3] 
    %transposed_96 = linalg.transpose ins(%cst_30 : tensor<64x256xf32>) outs(%34 : tensor<256x64xf32>) permutation = [1, 0] 
    %105 = linalg.matmul ins(%collapsed_90, %transposed_96 : tensor<1x256xf32>, tensor<256x64xf32>) outs(%36 : tensor<1x64xf32>) -> tensor<1x64xf32>
    %expanded_97 = tensor.expand_shape %105 [[0], [1, 2, 3]] output_shape [1, 1, 2, 32] : tensor<1x64xf32> into tensor<1x1x2x32xf32>
    %transposed_98 = linalg.transpose ins(%expanded_97 : tensor<1x1x2x32xf32>) outs(%38 : tensor<1x2x1x32xf32>) permutation = [0, 2, 1, 3] 
    %106 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_92, %expanded_59 : tensor<1x8x1x32xf32>, tensor<1x1x1x32xf32>) outs(%33 : tensor<1x8x1x32xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x32xf32>
    %extracted_slice_99 = tensor.extract_slice %transposed_92[0, 0, 0, 0] [1, 8, 1, 16] [1, 1, 1, 1] : tensor<1x8x1x32xf32> to tensor<1x8x1x16xf32>
    %extracted_slice_100 = tensor.extract_slice %transposed_92[0, 0, 0, 16] [1, 8, 1, 16] [1, 1, 1, 1] : tensor<1x8x1x32xf32> to tensor<1x8x1x16xf32>
    %107 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_100 : tensor<1x8x1x16xf32>) outs(%41 : tensor<1x8x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.negf %in : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x16xf32>
    %concat_101 = tensor.concat dim(3) %107, %extracted_slice_99 : (tensor<1x8x1x16xf32>, tensor<1x8x1x16xf32>) -> tensor<1x8x1x32xf32>
    %108 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_101, %expanded_60 : tensor<1x8x1x32xf32>, tensor<1x1x1x32xf32>) outs(%33 : tensor<1x8x1x32xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x32xf32>
    %109 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%106, %108 : tensor<1x8x1x32xf32>, tensor<1x8x1x32xf32>) outs(%33 : tensor<1x8x1x32xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.addf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x32xf32>
    %110 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_95, %expanded_59 : tensor<1x2x1x32xf32>, tensor<1x1x1x32xf32>) outs(%38 : tensor<1x2x1x32xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x2x1x32xf32>
    %extracted_slice_102 = tensor.extract_slice %transposed_95[0, 0, 0, 0] [1, 2, 1, 16] [1, 1, 1, 1] : tensor<1x2x1x32xf32> to tensor<1x2x1x16xf32>
    %extracted_slice_103 = tensor.extract_slice %transposed_95[0, 0, 0, 16] [1, 2, 1, 16] [1, 1, 1, 1] : tensor<1x2x1x32xf32> to tensor<1x2x1x16xf32>
    %111 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_103 : tensor<1x2x1x16xf32>) outs(%46 : tensor<1x2x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.negf %in : f32
      linalg.yield %242 : f32
    } -> tensor<1x2x1x16xf32>
    %concat_104 = tensor.concat dim(3) %111, %extracted_slice_102 : (tensor<1x2x1x16xf32>, tensor<1x2x1x16xf32>) -> tensor<1x2x1x32xf32>
    %112 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_104, %expanded_60 : tensor<1x2x1x32xf32>, tensor<1x1x1x32xf32>) outs(%38 : tensor<1x2x1x32xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x2x1x32xf32>
    %113 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%110, %112 : tensor<1x2x1x32xf32>, tensor<1x2x1x32xf32>) outs(%38 : tensor<1x2x1x32xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.addf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x2x1x32xf32>
    %concat_105 = tensor.concat dim(2) %arg3, %113 : (tensor<1x2x2047x32xf32>, tensor<1x2x1x32xf32>) -> tensor<1x2x2048x32xf32>
    %concat_106 = tensor.concat dim(2) %arg4, %transposed_98 : (tensor<1x2x2047x32xf32>, tensor<1x2x1x32xf32>) -> tensor<1x2x2048x32xf32>
    %114 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%concat_105 : tensor<1x2x2048x32xf32>) outs(%50 : tensor<1x2x4x2048x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x2x4x2048x32xf32>
    %collapsed_107 = tensor.collapse_shape %114 [[0], [1, 2], [3], [4]] : tensor<1x2x4x2048x32xf32> into tensor<1x8x2048x32xf32>
    %115 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%concat_106 : tensor<1x2x2048x32xf32>) outs(%50 : tensor<1x2x4x2048x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x2x4x2048x32xf32>
    %transposed_108 = linalg.transpose ins(%collapsed_107 : tensor<1x8x2048x32xf32>) outs(%53 : tensor<1x8x32x2048xf32>) permutation = [0, 1, 3, 2] 
    %collapsed_109 = tensor.collapse_shape %109 [[0, 1], [2], [3]] : tensor<1x8x1x32xf32> into tensor<8x1x32xf32>
    %collapsed_110 = tensor.collapse_shape %transposed_108 [[0, 1], [2], [3]] : tensor<1x8x32x2048xf32> into tensor<8x32x2048xf32>
    %116 = linalg.batch_matmul ins(%collapsed_109, %collapsed_110 : tensor<8x1x32xf32>, tensor<8x32x2048xf32>) outs(%55 : tensor<8x1x2048xf32>) -> tensor<8x1x2048xf32>
    %expanded_111 = tensor.expand_shape %116 [[0, 1], [2], [3]] output_shape [1, 8, 1, 2048] : tensor<8x1x2048xf32> into tensor<1x8x1x2048xf32>
    %117 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_111 : tensor<1x8x1x2048xf32>) outs(%57 : tensor<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.truncf %cst_39 : f64 to f32
      %243 = arith.mulf %in, %242 : f32
      linalg.yield %243 : f32
    } -> tensor<1x8x1x2048xf32>
    %118 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%117, %13 : tensor<1x8x1x2048xf32>, tensor<1x1x1x2048xf32>) outs(%57 : tensor<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.addf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x2048xf32>
    %119:2 = linalg.generic {indexing_maps = [#map3, #map13, #map13], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%118 : tensor<1x8x1x2048xf32>) outs(%63, %61 : tensor<1x8x1xf32>, tensor<1x8x1xi64>) {
    ^bb0(%in: f32, %out: f32, %out_209: i64):
      %242 = linalg.index 3 : index
      %243 = arith.index_cast %242 : index to i64
      %244 = arith.maximumf %in, %out : f32
      %245 = arith.cmpf ogt, %in, %out : f32
      %246 = arith.select %245, %243, %out_209 : i64
      linalg.yield %244, %246 : f32, i64
    } -> (tensor<1x8x1xf32>, tensor<1x8x1xi64>)
    %expanded_112 = tensor.expand_shape %119#0 [[0], [1], [2, 3]] output_shape [1, 8, 1, 1] : tensor<1x8x1xf32> into tensor<1x8x1x1xf32>
    %120 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%118, %expanded_112 : tensor<1x8x1x2048xf32>, tensor<1x8x1x1xf32>) outs(%57 : tensor<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.subf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x2048xf32>
    %121 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%120 : tensor<1x8x1x2048xf32>) outs(%57 : tensor<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = math.exp %in : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x2048xf32>
    %122 = linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%121 : tensor<1x8x1x2048xf32>) outs(%68 : tensor<1x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.addf %in, %out : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x1xf32>
    %123 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%121, %122 : tensor<1x8x1x2048xf32>, tensor<1x8x1x1xf32>) outs(%57 : tensor<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.divf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x2048xf32>
    %collapsed_113 = tensor.collapse_shape %123 [[0, 1], [2], [3]] : tensor<1x8x1x2048xf32> into tensor<8x1x2048xf32>
    %collapsed_114 = tensor.collapse_shape %115 [[0, 1, 2], [3], [4]] : tensor<1x2x4x2048x32xf32> into tensor<8x2048x32xf32>
    %124 = linalg.batch_matmul ins(%collapsed_113, %collapsed_114 : tensor<8x1x2048xf32>, tensor<8x2048x32xf32>) outs(%72 : tensor<8x1x32xf32>) -> tensor<8x1x32xf32>
    %expanded_115 = tensor.expand_shape %124 [[0, 1], [2], [3]] output_shape [1, 8, 1, 32] : tensor<8x1x32xf32> into tensor<1x8x1x32xf32>
    %transposed_116 = linalg.transpose ins(%expanded_115 : tensor<1x8x1x32xf32>) outs(%74 : tensor<1x1x8x32xf32>) permutation = [0, 2, 1, 3] 
    %transposed_117 = linalg.transpose ins(%cst_29 : tensor<256x256xf32>) outs(%29 : tensor<256x256xf32>) permutation = [1, 0] 
    %collapsed_118 = tensor.collapse_shape %transposed_116 [[0], [1, 2, 3]] : tensor<1x1x8x32xf32> into tensor<1x256xf32>
    %125 = linalg.matmul ins(%collapsed_118, %transposed_117 : tensor<1x256xf32>, tensor<256x256xf32>) outs(%31 : tensor<1x256xf32>) -> tensor<1x256xf32>
    %expanded_119 = tensor.expand_shape %125 [[0], [1, 2]] output_shape [1, 1, 256] : tensor<1x256xf32> into tensor<1x1x256xf32>
    %126 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95, %expanded_119 : tensor<1x1x256xf32>, tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.addf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %127 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%126 : tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %128 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%127 : tensor<1x1x256xf32>) outs(%22 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.addf %in, %out : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %129 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%128 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.divf %in, %cst_47 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %130 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%129 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.truncf %cst_44 : f64 to f32
      %243 = arith.addf %in, %242 : f32
      linalg.yield %243 : f32
    } -> tensor<1x1x1xf32>
    %131 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%130 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = math.rsqrt %in : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %132 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%126, %131 : tensor<1x1x256xf32>, tensor<1x1x1xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %133 = linalg.generic {indexing_maps = [#map9, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_28, %132 : tensor<256xf32>, tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %transposed_120 = linalg.transpose ins(%cst_27 : tensor<704x256xf32>) outs(%84 : tensor<256x704xf32>) permutation = [1, 0] 
    %collapsed_121 = tensor.collapse_shape %133 [[0], [1, 2]] : tensor<1x1x256xf32> into tensor<1x256xf32>
    %134 = linalg.matmul ins(%collapsed_121, %transposed_120 : tensor<1x256xf32>, tensor<256x704xf32>) outs(%86 : tensor<1x704xf32>) -> tensor<1x704xf32>
    %expanded_122 = tensor.expand_shape %134 [[0], [1, 2]] output_shape [1, 1, 704] : tensor<1x704xf32> into tensor<1x1x704xf32>
    %135 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_122 : tensor<1x1x704xf32>) outs(%88 : tensor<1x1x704xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.negf %in : f32
      %243 = math.exp %242 : f32
      %244 = arith.addf %243, %cst_1 : f32
      %245 = arith.divf %cst_1, %244 : f32
      linalg.yield %245 : f32
    } -> tensor<1x1x704xf32>
    %136 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_122, %135 : tensor<1x1x704xf32>, tensor<1x1x704xf32>) outs(%88 : tensor<1x1x704xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x704xf32>
    %transposed_123 = linalg.transpose ins(%cst_26 : tensor<704x256xf32>) outs(%84 : tensor<256x704xf32>) permutation = [1, 0] 
    %137 = linalg.matmul ins(%collapsed_121, %transposed_123 : tensor<1x256xf32>, tensor<256x704xf32>) outs(%86 : tensor<1x704xf32>) -> tensor<1x704xf32>
    %expanded_124 = tensor.expand_shape %137 [[0], [1, 2]] output_shape [1, 1, 704] : tensor<1x704xf32> into tensor<1x1x704xf32>
    %138 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%136, %expanded_124 : tensor<1x1x704xf32>, tensor<1x1x704xf32>) outs(%88 : tensor<1x1x704xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x704xf32>
    %transposed_125 = linalg.transpose ins(%cst_25 : tensor<256x704xf32>) outs(%93 : tensor<704x256xf32>) permutation = [1, 0] 
    %collapsed_126 = tensor.collapse_shape %138 [[0], [1, 2]] : tensor<1x1x704xf32> into tensor<1x704xf32>
    %139 = linalg.matmul ins(%collapsed_126, %transposed_125 : tensor<1x704xf32>, tensor<704x256xf32>) outs(%31 : tensor<1x256xf32>) -> tensor<1x256xf32>
    %expanded_127 = tensor.expand_shape %139 [[0], [1, 2]] output_shape [1, 1, 256] : tensor<1x256xf32> into tensor<1x1x256xf32>
    %140 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%126, %expanded_127 : tensor<1x1x256xf32>, tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.addf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %141 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%140 : tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %142 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%141 : tensor<1x1x256xf32>) outs(%22 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.addf %in, %out : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %143 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%142 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.divf %in, %cst_47 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %144 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%143 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.truncf %cst_44 : f64 to f32
      %243 = arith.addf %in, %242 : f32
      linalg.yield %243 : f32
    } -> tensor<1x1x1xf32>
    %145 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%144 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = math.rsqrt %in : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %146 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%140, %145 : tensor<1x1x256xf32>, tensor<1x1x1xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %147 = linalg.generic {indexing_maps = [#map9, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_24, %146 : tensor<256xf32>, tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %transposed_128 = linalg.transpose ins(%cst_23 : tensor<256x256xf32>) outs(%29 : tensor<256x256xf32>) permutation = [1, 0] 
    %collapsed_129 = tensor.collapse_shape %147 [[0], [1, 2]] : tensor<1x1x256xf32> into tensor<1x256xf32>
    %148 = linalg.matmul ins(%collapsed_129, %transposed_128 : tensor<1x256xf32>, tensor<256x256xf32>) outs(%31 : tensor<1x256xf32>) -> tensor<1x256xf32>
    %expanded_130 = tensor.expand_shape %148 [[0], [1, 2, 3]] output_shape [1, 1, 8, 32] : tensor<1x256xf32> into tensor<1x1x8x32xf32>
    %transposed_131 = linalg.transpose ins(%expanded_130 : tensor<1x1x8x32xf32>) outs(%33 : tensor<1x8x1x32xf32>) permutation = [0, 2, 1, 3] 
    %transposed_132 = linalg.transpose ins(%cst_22 : tensor<64x256xf32>) outs(%34 : tensor<256x64xf32>) permutation = [1, 0] 
    %149 = linalg.matmul ins(%collapsed_129, %transposed_132 : tensor<1x256xf32>, tensor<256x64xf32>) outs(%36 : tensor<1x64xf32>) -> tensor<1x64xf32>
    %expanded_133 = tensor.expand_shape %149 [[0], [1, 2, 3]] output_shape [1, 1, 2, 32] : tensor<1x64xf32> into tensor<1x1x2x32xf32>
    %transposed_134 = linalg.transpose ins(%expanded_133 : tensor<1x1x2x32xf32>) outs(%38 : tensor<1x2x1x32xf32>) permutation = [0, 2, 1, 3] 
    %transposed_135 = linalg.transpose ins(%cst_21 : tensor<64x256xf32>) outs(%34 : tensor<256x64xf32>) permutation = [1, 0] 
    %150 = linalg.matmul ins(%collapsed_129, %transposed_135 : tensor<1x256xf32>, tensor<256x64xf32>) outs(%36 : tensor<1x64xf32>) -> tensor<1x64xf32>
    %expanded_136 = tensor.expand_shape %150 [[0], [1, 2, 3]] output_shape [1, 1, 2, 32] : tensor<1x64xf32> into tensor<1x1x2x32xf32>
    %transposed_137 = linalg.transpose ins(%expanded_136 : tensor<1x1x2x32xf32>) outs(%38 : tensor<1x2x1x32xf32>) permutation = [0, 2, 1, 3] 
    %151 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_131, %expanded_59 : tensor<1x8x1x32xf32>, tensor<1x1x1x32xf32>) outs(%33 : tensor<1x8x1x32xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x32xf32>
    %extracted_slice_138 = tensor.extract_slice %transposed_131[0, 0, 0, 0] [1, 8, 1, 16] [1, 1, 1, 1] : tensor<1x8x1x32xf32> to tensor<1x8x1x16xf32>
    %extracted_slice_139 = tensor.extract_slice %transposed_131[0, 0, 0, 16] [1, 8, 1, 16] [1, 1, 1, 1] : tensor<1x8x1x32xf32> to tensor<1x8x1x16xf32>
    %152 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_139 : tensor<1x8x1x16xf32>) outs(%41 : tensor<1x8x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.negf %in : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x16xf32>
    %concat_140 = tensor.concat dim(3) %152, %extracted_slice_138 : (tensor<1x8x1x16xf32>, tensor<1x8x1x16xf32>) -> tensor<1x8x1x32xf32>
    %153 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_140, %expanded_60 : tensor<1x8x1x32xf32>, tensor<1x1x1x32xf32>) outs(%33 : tensor<1x8x1x32xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x32xf32>
    %154 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%151, %153 : tensor<1x8x1x32xf32>, tensor<1x8x1x32xf32>) outs(%33 : tensor<1x8x1x32xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.addf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x32xf32>
    %155 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_134, %expanded_59 : tensor<1x2x1x32xf32>, tensor<1x1x1x32xf32>) outs(%38 : tensor<1x2x1x32xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x2x1x32xf32>
    %extracted_slice_141 = tensor.extract_slice %transposed_134[0, 0, 0, 0] [1, 2, 1, 16] [1, 1, 1, 1] : tensor<1x2x1x32xf32> to tensor<1x2x1x16xf32>
    %extracted_slice_142 = tensor.extract_slice %transposed_134[0, 0, 0, 16] [1, 2, 1, 16] [1, 1, 1, 1] : tensor<1x2x1x32xf32> to tensor<1x2x1x16xf32>
    %156 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_142 : tensor<1x2x1x16xf32>) outs(%46 : tensor<1x2x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.negf %in : f32
      linalg.yield %242 : f32
    } -> tensor<1x2x1x16xf32>
    %concat_143 = tensor.concat dim(3) %156, %extracted_slice_141 : (tensor<1x2x1x16xf32>, tensor<1x2x1x16xf32>) -> tensor<1x2x1x32xf32>
    %157 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_143, %expanded_60 : tensor<1x2x1x32xf32>, tensor<1x1x1x32xf32>) outs(%38 : tensor<1x2x1x32xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x2x1x32xf32>
    %158 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%155, %157 : tensor<1x2x1x32xf32>, tensor<1x2x1x32xf32>) outs(%38 : tensor<1x2x1x32xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.addf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x2x1x32xf32>
    %concat_144 = tensor.concat dim(2) %arg5, %158 : (tensor<1x2x2047x32xf32>, tensor<1x2x1x32xf32>) -> tensor<1x2x2048x32xf32>
    %concat_145 = tensor.concat dim(2) %arg6, %transposed_137 : (tensor<1x2x2047x32xf32>, tensor<1x2x1x32xf32>) -> tensor<1x2x2048x32xf32>
    %159 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%concat_144 : tensor<1x2x2048x32xf32>) outs(%50 : tensor<1x2x4x2048x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x2x4x2048x32xf32>
    %collapsed_146 = tensor.collapse_shape %159 [[0], [1, 2], [3], [4]] : tensor<1x2x4x2048x32xf32> into tensor<1x8x2048x32xf32>
    %160 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%concat_145 : tensor<1x2x2048x32xf32>) outs(%50 : tensor<1x2x4x2048x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x2x4x2048x32xf32>
    %transposed_147 = linalg.transpose ins(%collapsed_146 : tensor<1x8x2048x32xf32>) outs(%53 : tensor<1x8x32x2048xf32>) permutation = [0, 1, 3, 2] 
    %collapsed_148 = tensor.collapse_shape %154 [[0, 1], [2], [3]] : tensor<1x8x1x32xf32> into tensor<8x1x32xf32>
    %collapsed_149 = tensor.collapse_shape %transposed_147 [[0, 1], [2], [3]] : tensor<1x8x32x2048xf32> into tensor<8x32x2048xf32>
    %161 = linalg.batch_matmul ins(%collapsed_148, %collapsed_149 : tensor<8x1x32xf32>, tensor<8x32x2048xf32>) outs(%55 : tensor<8x1x2048xf32>) -> tensor<8x1x2048xf32>
    %expanded_150 = tensor.expand_shape %161 [[0, 1], [2], [3]] output_shape [1, 8, 1, 2048] : tensor<8x1x2048xf32> into tensor<1x8x1x2048xf32>
    %162 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_150 : tensor<1x8x1x2048xf32>) outs(%57 : tensor<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.truncf %cst_39 : f64 to f32
      %243 = arith.mulf %in, %242 : f32
      linalg.yield %243 : f32
    } -> tensor<1x8x1x2048xf32>
    %163 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%162, %13 : tensor<1x8x1x2048xf32>, tensor<1x1x1x2048xf32>) outs(%57 : tensor<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.addf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x2048xf32>
    %164:2 = linalg.generic {indexing_maps = [#map3, #map13, #map13], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%163 : tensor<1x8x1x2048xf32>) outs(%63, %61 : tensor<1x8x1xf32>, tensor<1x8x1xi64>) {
    ^bb0(%in: f32, %out: f32, %out_209: i64):
      %242 = linalg.index 3 : index
      %243 = arith.index_cast %242 : index to i64
      %244 = arith.maximumf %in, %out : f32
      %245 = arith.cmpf ogt, %in, %out : f32
      %246 = arith.select %245, %243, %out_209 : i64
      linalg.yield %244, %246 : f32, i64
    } -> (tensor<1x8x1xf32>, tensor<1x8x1xi64>)
    %expanded_151 = tensor.expand_shape %164#0 [[0], [1], [2, 3]] output_shape [1, 8, 1, 1] : tensor<1x8x1xf32> into tensor<1x8x1x1xf32>
    %165 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%163, %expanded_151 : tensor<1x8x1x2048xf32>, tensor<1x8x1x1xf32>) outs(%57 : tensor<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.subf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x2048xf32>
    %166 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%165 : tensor<1x8x1x2048xf32>) outs(%57 : tensor<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = math.exp %in : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x2048xf32>
    %167 = linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%166 : tensor<1x8x1x2048xf32>) outs(%68 : tensor<1x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.addf %in, %out : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x1xf32>
    %168 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%166, %167 : tensor<1x8x1x2048xf32>, tensor<1x8x1x1xf32>) outs(%57 : tensor<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.divf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x2048xf32>
    %collapsed_152 = tensor.collapse_shape %168 [[0, 1], [2], [3]] : tensor<1x8x1x2048xf32> into tensor<8x1x2048xf32>
    %collapsed_153 = tensor.collapse_shape %160 [[0, 1, 2], [3], [4]] : tensor<1x2x4x2048x32xf32> into tensor<8x2048x32xf32>
    %169 = linalg.batch_matmul ins(%collapsed_152, %collapsed_153 : tensor<8x1x2048xf32>, tensor<8x2048x32xf32>) outs(%72 : tensor<8x1x32xf32>) -> tensor<8x1x32xf32>
    %expanded_154 = tensor.expand_shape %169 [[0, 1], [2], [3]] output_shape [1, 8, 1, 32] : tensor<8x1x32xf32> into tensor<1x8x1x32xf32>
    %transposed_155 = linalg.transpose ins(%expanded_154 : tensor<1x8x1x32xf32>) outs(%74 : tensor<1x1x8x32xf32>) permutation = [0, 2, 1, 3] 
    %transposed_156 = linalg.transpose ins(%cst_20 : tensor<256x256xf32>) outs(%29 : tensor<256x256xf32>) permutation = [1, 0] 
    %collapsed_157 = tensor.collapse_shape %transposed_155 [[0], [1, 2, 3]] : tensor<1x1x8x32xf32> into tensor<1x256xf32>
    %170 = linalg.matmul ins(%collapsed_157, %transposed_156 : tensor<1x256xf32>, tensor<256x256xf32>) outs(%31 : tensor<1x256xf32>) -> tensor<1x256xf32>
    %expanded_158 = tensor.expand_shape %170 [[0], [1, 2]] output_shape [1, 1, 256] : tensor<1x256xf32> into tensor<1x1x256xf32>
    %171 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%140, %expanded_158 : tensor<1x1x256xf32>, tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.addf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %172 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%171 : tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %173 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%172 : tensor<1x1x256xf32>) outs(%22 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.addf %in, %out : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %174 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%173 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.divf %in, %cst_47 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %175 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%174 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.truncf %cst_44 : f64 to f32
      %243 = arith.addf %in, %242 : f32
      linalg.yield %243 : f32
    } -> tensor<1x1x1xf32>
    %176 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%175 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = math.rsqrt %in : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %177 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%171, %176 : tensor<1x1x256xf32>, tensor<1x1x1xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %178 = linalg.generic {indexing_maps = [#map9, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_19, %177 : tensor<256xf32>, tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %transposed_159 = linalg.transpose ins(%cst_18 : tensor<704x256xf32>) outs(%84 : tensor<256x704xf32>) permutation = [1, 0] 
    %collapsed_160 = tensor.collapse_shape %178 [[0], [1, 2]] : tensor<1x1x256xf32> into tensor<1x256xf32>
    %179 = linalg.matmul ins(%collapsed_160, %transposed_159 : tensor<1x256xf32>, tensor<256x704xf32>) outs(%86 : tensor<1x704xf32>) -> tensor<1x704xf32>
    %expanded_161 = tensor.expand_shape %179 [[0], [1, 2]] output_shape [1, 1, 704] : tensor<1x704xf32> into tensor<1x1x704xf32>
    %180 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_161 : tensor<1x1x704xf32>) outs(%88 : tensor<1x1x704xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.negf %in : f32
      %243 = math.exp %242 : f32
      %244 = arith.addf %243, %cst_1 : f32
      %245 = arith.divf %cst_1, %244 : f32
      linalg.yield %245 : f32
    } -> tensor<1x1x704xf32>
    %181 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_161, %180 : tensor<1x1x704xf32>, tensor<1x1x704xf32>) outs(%88 : tensor<1x1x704xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x704xf32>
    %transposed_162 = linalg.transpose ins(%cst_17 : tensor<704x256xf32>) outs(%84 : tensor<256x704xf32>) permutation = [1, 0] 
    %182 = linalg.matmul ins(%collapsed_160, %transposed_162 : tensor<1x256xf32>, tensor<256x704xf32>) outs(%86 : tensor<1x704xf32>) -> tensor<1x704xf32>
    %expanded_163 = tensor.expand_shape %182 [[0], [1, 2]] output_shape [1, 1, 704] : tensor<1x704xf32> into tensor<1x1x704xf32>
    %183 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%181, %expanded_163 : tensor<1x1x704xf32>, tensor<1x1x704xf32>) outs(%88 : tensor<1x1x704xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x704xf32>
    %transposed_164 = linalg.transpose ins(%cst_16 : tensor<256x704xf32>) outs(%93 : tensor<704x256xf32>) permutation = [1, 0] 
    %collapsed_165 = tensor.collapse_shape %183 [[0], [1, 2]] : tensor<1x1x704xf32> into tensor<1x704xf32>
    %184 = linalg.matmul ins(%collapsed_165, %transposed_164 : tensor<1x704xf32>, tensor<704x256xf32>) outs(%31 : tensor<1x256xf32>) -> tensor<1x256xf32>
    %expanded_166 = tensor.expand_shape %184 [[0], [1, 2]] output_shape [1, 1, 256] : tensor<1x256xf32> into tensor<1x1x256xf32>
    %185 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%171, %expanded_166 : tensor<1x1x256xf32>, tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.addf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %186 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%185 : tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %187 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%186 : tensor<1x1x256xf32>) outs(%22 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.addf %in, %out : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %188 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%187 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.divf %in, %cst_47 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %189 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%188 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.truncf %cst_44 : f64 to f32
      %243 = arith.addf %in, %242 : f32
      linalg.yield %243 : f32
    } -> tensor<1x1x1xf32>
    %190 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%189 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = math.rsqrt %in : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %191 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%185, %190 : tensor<1x1x256xf32>, tensor<1x1x1xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %192 = linalg.generic {indexing_maps = [#map9, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_15, %191 : tensor<256xf32>, tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %transposed_167 = linalg.transpose ins(%cst_14 : tensor<256x256xf32>) outs(%29 : tensor<256x256xf32>) permutation = [1, 0] 
    %collapsed_168 = tensor.collapse_shape %192 [[0], [1, 2]] : tensor<1x1x256xf32> into tensor<1x256xf32>
    %193 = linalg.matmul ins(%collapsed_168, %transposed_167 : tensor<1x256xf32>, tensor<256x256xf32>) outs(%31 : tensor<1x256xf32>) -> tensor<1x256xf32>
    %expanded_169 = tensor.expand_shape %193 [[0], [1, 2, 3]] output_shape [1, 1, 8, 32] : tensor<1x256xf32> into tensor<1x1x8x32xf32>
    %transposed_170 = linalg.transpose ins(%expanded_169 : tensor<1x1x8x32xf32>) outs(%33 : tensor<1x8x1x32xf32>) permutation = [0, 2, 1, 3] 
    %transposed_171 = linalg.transpose ins(%cst_13 : tensor<64x256xf32>) outs(%34 : tensor<256x64xf32>) permutation = [1, 0] 
    %194 = linalg.matmul ins(%collapsed_168, %transposed_171 : tensor<1x256xf32>, tensor<256x64xf32>) outs(%36 : tensor<1x64xf32>) -> tensor<1x64xf32>
    %expanded_172 = tensor.expand_shape %194 [[0], [1, 2, 3]] output_shape [1, 1, 2, 32] : tensor<1x64xf32> into tensor<1x1x2x32xf32>
    %transposed_173 = linalg.transpose ins(%expanded_172 : tensor<1x1x2x32xf32>) outs(%38 : tensor<1x2x1x32xf32>) permutation = [0, 2, 1, 3] 
    %transposed_174 = linalg.transpose ins(%cst_12 : tensor<64x256xf32>) outs(%34 : tensor<256x64xf32>) permutation = [1, 0] 
    %195 = linalg.matmul ins(%collapsed_168, %transposed_174 : tensor<1x256xf32>, tensor<256x64xf32>) outs(%36 : tensor<1x64xf32>) -> tensor<1x64xf32>
    %expanded_175 = tensor.expand_shape %195 [[0], [1, 2, 3]] output_shape [1, 1, 2, 32] : tensor<1x64xf32> into tensor<1x1x2x32xf32>
    %transposed_176 = linalg.transpose ins(%expanded_175 : tensor<1x1x2x32xf32>) outs(%38 : tensor<1x2x1x32xf32>) permutation = [0, 2, 1, 3] 
    %196 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_170, %expanded_59 : tensor<1x8x1x32xf32>, tensor<1x1x1x32xf32>) outs(%33 : tensor<1x8x1x32xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x32xf32>
    %extracted_slice_177 = tensor.extract_slice %transposed_170[0, 0, 0, 0] [1, 8, 1, 16] [1, 1, 1, 1] : tensor<1x8x1x32xf32> to tensor<1x8x1x16xf32>
    %extracted_slice_178 = tensor.extract_slice %transposed_170[0, 0, 0, 16] [1, 8, 1, 16] [1, 1, 1, 1] : tensor<1x8x1x32xf32> to tensor<1x8x1x16xf32>
    %197 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_178 : tensor<1x8x1x16xf32>) outs(%41 : tensor<1x8x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.negf %in : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x16xf32>
    %concat_179 = tensor.concat dim(3) %197, %extracted_slice_177 : (tensor<1x8x1x16xf32>, tensor<1x8x1x16xf32>) -> tensor<1x8x1x32xf32>
    %198 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_179, %expanded_60 : tensor<1x8x1x32xf32>, tensor<1x1x1x32xf32>) outs(%33 : tensor<1x8x1x32xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x32xf32>
    %199 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%196, %198 : tensor<1x8x1x32xf32>, tensor<1x8x1x32xf32>) outs(%33 : tensor<1x8x1x32xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.addf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x32xf32>
    %200 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_173, %expanded_59 : tensor<1x2x1x32xf32>, tensor<1x1x1x32xf32>) outs(%38 : tensor<1x2x1x32xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x2x1x32xf32>
    %extracted_slice_180 = tensor.extract_slice %transposed_173[0, 0, 0, 0] [1, 2, 1, 16] [1, 1, 1, 1] : tensor<1x2x1x32xf32> to tensor<1x2x1x16xf32>
    %extracted_slice_181 = tensor.extract_slice %transposed_173[0, 0, 0, 16] [1, 2, 1, 16] [1, 1, 1, 1] : tensor<1x2x1x32xf32> to tensor<1x2x1x16xf32>
    %201 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_181 : tensor<1x2x1x16xf32>) outs(%46 : tensor<1x2x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.negf %in : f32
      linalg.yield %242 : f32
    } -> tensor<1x2x1x16xf32>
    %concat_182 = tensor.concat dim(3) %201, %extracted_slice_180 : (tensor<1x2x1x16xf32>, tensor<1x2x1x16xf32>) -> tensor<1x2x1x32xf32>
    %202 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_182, %expanded_60 : tensor<1x2x1x32xf32>, tensor<1x1x1x32xf32>) outs(%38 : tensor<1x2x1x32xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x2x1x32xf32>
    %203 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%200, %202 : tensor<1x2x1x32xf32>, tensor<1x2x1x32xf32>) outs(%38 : tensor<1x2x1x32xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.addf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x2x1x32xf32>
    %concat_183 = tensor.concat dim(2) %arg7, %203 : (tensor<1x2x2047x32xf32>, tensor<1x2x1x32xf32>) -> tensor<1x2x2048x32xf32>
    %concat_184 = tensor.concat dim(2) %arg8, %transposed_176 : (tensor<1x2x2047x32xf32>, tensor<1x2x1x32xf32>) -> tensor<1x2x2048x32xf32>
    %204 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%concat_183 : tensor<1x2x2048x32xf32>) outs(%50 : tensor<1x2x4x2048x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x2x4x2048x32xf32>
    %collapsed_185 = tensor.collapse_shape %204 [[0], [1, 2], [3], [4]] : tensor<1x2x4x2048x32xf32> into tensor<1x8x2048x32xf32>
    %205 = linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%concat_184 : tensor<1x2x2048x32xf32>) outs(%50 : tensor<1x2x4x2048x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<1x2x4x2048x32xf32>
    %transposed_186 = linalg.transpose ins(%collapsed_185 : tensor<1x8x2048x32xf32>) outs(%53 : tensor<1x8x32x2048xf32>) permutation = [0, 1, 3, 2] 
    %collapsed_187 = tensor.collapse_shape %199 [[0, 1], [2], [3]] : tensor<1x8x1x32xf32> into tensor<8x1x32xf32>
    %collapsed_188 = tensor.collapse_shape %transposed_186 [[0, 1], [2], [3]] : tensor<1x8x32x2048xf32> into tensor<8x32x2048xf32>
    %206 = linalg.batch_matmul ins(%collapsed_187, %collapsed_188 : tensor<8x1x32xf32>, tensor<8x32x2048xf32>) outs(%55 : tensor<8x1x2048xf32>) -> tensor<8x1x2048xf32>
    %expanded_189 = tensor.expand_shape %206 [[0, 1], [2], [3]] output_shape [1, 8, 1, 2048] : tensor<8x1x2048xf32> into tensor<1x8x1x2048xf32>
    %207 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_189 : tensor<1x8x1x2048xf32>) outs(%57 : tensor<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.truncf %cst_39 : f64 to f32
      %243 = arith.mulf %in, %242 : f32
      linalg.yield %243 : f32
    } -> tensor<1x8x1x2048xf32>
    %208 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%207, %13 : tensor<1x8x1x2048xf32>, tensor<1x1x1x2048xf32>) outs(%57 : tensor<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.addf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x2048xf32>
    %209:2 = linalg.generic {indexing_maps = [#map3, #map13, #map13], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%208 : tensor<1x8x1x2048xf32>) outs(%63, %61 : tensor<1x8x1xf32>, tensor<1x8x1xi64>) {
    ^bb0(%in: f32, %out: f32, %out_209: i64):
      %242 = linalg.index 3 : index
      %243 = arith.index_cast %242 : index to i64
      %244 = arith.maximumf %in, %out : f32
      %245 = arith.cmpf ogt, %in, %out : f32
      %246 = arith.select %245, %243, %out_209 : i64
      linalg.yield %244, %246 : f32, i64
    } -> (tensor<1x8x1xf32>, tensor<1x8x1xi64>)
    %expanded_190 = tensor.expand_shape %209#0 [[0], [1], [2, 3]] output_shape [1, 8, 1, 1] : tensor<1x8x1xf32> into tensor<1x8x1x1xf32>
    %210 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%208, %expanded_190 : tensor<1x8x1x2048xf32>, tensor<1x8x1x1xf32>) outs(%57 : tensor<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.subf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x2048xf32>
    %211 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%210 : tensor<1x8x1x2048xf32>) outs(%57 : tensor<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = math.exp %in : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x2048xf32>
    %212 = linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%211 : tensor<1x8x1x2048xf32>) outs(%68 : tensor<1x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.addf %in, %out : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x1xf32>
    %213 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%211, %212 : tensor<1x8x1x2048xf32>, tensor<1x8x1x1xf32>) outs(%57 : tensor<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.divf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x8x1x2048xf32>
    %collapsed_191 = tensor.collapse_shape %213 [[0, 1], [2], [3]] : tensor<1x8x1x2048xf32> into tensor<8x1x2048xf32>
    %collapsed_192 = tensor.collapse_shape %205 [[0, 1, 2], [3], [4]] : tensor<1x2x4x2048x32xf32> into tensor<8x2048x32xf32>
    %214 = linalg.batch_matmul ins(%collapsed_191, %collapsed_192 : tensor<8x1x2048xf32>, tensor<8x2048x32xf32>) outs(%72 : tensor<8x1x32xf32>) -> tensor<8x1x32xf32>
    %expanded_193 = tensor.expand_shape %214 [[0, 1], [2], [3]] output_shape [1, 8, 1, 32] : tensor<8x1x32xf32> into tensor<1x8x1x32xf32>
    %transposed_194 = linalg.transpose ins(%expanded_193 : tensor<1x8x1x32xf32>) outs(%74 : tensor<1x1x8x32xf32>) permutation = [0, 2, 1, 3] 
    %transposed_195 = linalg.transpose ins(%cst_11 : tensor<256x256xf32>) outs(%29 : tensor<256x256xf32>) permutation = [1, 0] 
    %collapsed_196 = tensor.collapse_shape %transposed_194 [[0], [1, 2, 3]] : tensor<1x1x8x32xf32> into tensor<1x256xf32>
    %215 = linalg.matmul ins(%collapsed_196, %transposed_195 : tensor<1x256xf32>, tensor<256x256xf32>) outs(%31 : tensor<1x256xf32>) -> tensor<1x256xf32>
    %expanded_197 = tensor.expand_shape %215 [[0], [1, 2]] output_shape [1, 1, 256] : tensor<1x256xf32> into tensor<1x1x256xf32>
    %216 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%185, %expanded_197 : tensor<1x1x256xf32>, tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.addf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %217 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%216 : tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %218 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%217 : tensor<1x1x256xf32>) outs(%22 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.addf %in, %out : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %219 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%218 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.divf %in, %cst_47 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %220 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%219 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.truncf %cst_44 : f64 to f32
      %243 = arith.addf %in, %242 : f32
      linalg.yield %243 : f32
    } -> tensor<1x1x1xf32>
    %221 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%220 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = math.rsqrt %in : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %222 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%216, %221 : tensor<1x1x256xf32>, tensor<1x1x1xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %223 = linalg.generic {indexing_maps = [#map9, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_10, %222 : tensor<256xf32>, tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %transposed_198 = linalg.transpose ins(%cst_9 : tensor<704x256xf32>) outs(%84 : tensor<256x704xf32>) permutation = [1, 0] 
    %collapsed_199 = tensor.collapse_shape %223 [[0], [1, 2]] : tensor<1x1x256xf32> into tensor<1x256xf32>
    %224 = linalg.matmul ins(%collapsed_199, %transposed_198 : tensor<1x256xf32>, tensor<256x704xf32>) outs(%86 : tensor<1x704xf32>) -> tensor<1x704xf32>
    %expanded_200 = tensor.expand_shape %224 [[0], [1, 2]] output_shape [1, 1, 704] : tensor<1x704xf32> into tensor<1x1x704xf32>
    %225 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_200 : tensor<1x1x704xf32>) outs(%88 : tensor<1x1x704xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.negf %in : f32
      %243 = math.exp %242 : f32
      %244 = arith.addf %243, %cst_1 : f32
      %245 = arith.divf %cst_1, %244 : f32
      linalg.yield %245 : f32
    } -> tensor<1x1x704xf32>
    %226 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_200, %225 : tensor<1x1x704xf32>, tensor<1x1x704xf32>) outs(%88 : tensor<1x1x704xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x704xf32>
    %transposed_201 = linalg.transpose ins(%cst_8 : tensor<704x256xf32>) outs(%84 : tensor<256x704xf32>) permutation = [1, 0] 
    %227 = linalg.matmul ins(%collapsed_199, %transposed_201 : tensor<1x256xf32>, tensor<256x704xf32>) outs(%86 : tensor<1x704xf32>) -> tensor<1x704xf32>
    %expanded_202 = tensor.expand_shape %227 [[0], [1, 2]] output_shape [1, 1, 704] : tensor<1x704xf32> into tensor<1x1x704xf32>
    %228 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%226, %expanded_202 : tensor<1x1x704xf32>, tensor<1x1x704xf32>) outs(%88 : tensor<1x1x704xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x704xf32>
    %transposed_203 = linalg.transpose ins(%cst_7 : tensor<256x704xf32>) outs(%93 : tensor<704x256xf32>) permutation = [1, 0] 
    %collapsed_204 = tensor.collapse_shape %228 [[0], [1, 2]] : tensor<1x1x704xf32> into tensor<1x704xf32>
    %229 = linalg.matmul ins(%collapsed_204, %transposed_203 : tensor<1x704xf32>, tensor<704x256xf32>) outs(%31 : tensor<1x256xf32>) -> tensor<1x256xf32>
    %expanded_205 = tensor.expand_shape %229 [[0], [1, 2]] output_shape [1, 1, 256] : tensor<1x256xf32> into tensor<1x1x256xf32>
    %230 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%216, %expanded_205 : tensor<1x1x256xf32>, tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.addf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %231 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%230 : tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %232 = linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%231 : tensor<1x1x256xf32>) outs(%22 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.addf %in, %out : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %233 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%232 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.divf %in, %cst_47 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %234 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%233 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = arith.truncf %cst_44 : f64 to f32
      %243 = arith.addf %in, %242 : f32
      linalg.yield %243 : f32
    } -> tensor<1x1x1xf32>
    %235 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%234 : tensor<1x1x1xf32>) outs(%14 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %242 = math.rsqrt %in : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x1xf32>
    %236 = linalg.generic {indexing_maps = [#map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%230, %235 : tensor<1x1x256xf32>, tensor<1x1x1xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %237 = linalg.generic {indexing_maps = [#map9, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_6, %236 : tensor<256xf32>, tensor<1x1x256xf32>) outs(%0 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_209: f32, %out: f32):
      %242 = arith.mulf %in, %in_209 : f32
      linalg.yield %242 : f32
    } -> tensor<1x1x256xf32>
    %238 = tensor.empty() : tensor<256x4096xf32>
    %transposed_206 = linalg.transpose ins(%cst_5 : tensor<4096x256xf32>) outs(%238 : tensor<256x4096xf32>) permutation = [1, 0] 
    %collapsed_207 = tensor.collapse_shape %237 [[0], [1, 2]] : tensor<1x1x256xf32> into tensor<1x256xf32>
    %239 = tensor.empty() : tensor<1x4096xf32>
    %240 = linalg.fill ins(%cst : f32) outs(%239 : tensor<1x4096xf32>) -> tensor<1x4096xf32>
    %241 = linalg.matmul ins(%collapsed_207, %transposed_206 : tensor<1x256xf32>, tensor<256x4096xf32>) outs(%240 : tensor<1x4096xf32>) -> tensor<1x4096xf32>
    %expanded_208 = tensor.expand_shape %241 [[0], [1, 2]] output_shape [1, 1, 4096] : tensor<1x4096xf32> into tensor<1x1x4096xf32>
    return %expanded_208, %concat_66, %concat_67, %concat_105, %concat_106, %concat_144, %concat_145, %concat_183, %concat_184 : tensor<1x1x4096xf32>, tensor<1x2x2048x32xf32>, tensor<1x2x2048x32xf32>, tensor<1x2x2048x32xf32>, tensor<1x2x2048x32xf32>, tensor<1x2x2048x32xf32>, tensor<1x2x2048x32xf32>, tensor<1x2x2048x32xf32>, tensor<1x2x2048x32xf32>
  }
}
