// One decoding step with a cache of dynamic length. On tensors.
// RUN: judge.py --before bufferize --with 'opt-tool --optimize-memory' --at-most 2910000 %s
// SHAPES: 1x1 1x2x2047x32 1x2x2047x32 1x2x2047x32 1x2x2047x32
#map = affine_map<(d0, d1) -> ()>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map4 = affine_map<(d0) -> (d0)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map7 = affine_map<(d0, d1, d2, d3) -> ()>
#map8 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, 0)>
#map9 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, d3)>
#map10 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map11 = affine_map<(d0, d1, d2) -> (d2)>
#map12 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map13 = affine_map<()[s0] -> (s0 + 1)>
#map14 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map15 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @main(%arg0: tensor<1x1xi64>, %arg1: tensor<1x2x?x32xf32>, %arg2: tensor<1x2x?x32xf32>, %arg3: tensor<1x2x?x32xf32>, %arg4: tensor<1x2x?x32xf32>) -> (tensor<1x1x4096xf32>, tensor<1x2x?x32xf32>, tensor<1x2x?x32xf32>, tensor<1x2x?x32xf32>, tensor<1x2x?x32xf32>) {
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    %c2_i64 = arith.constant 2 : i64
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c4096 = arith.constant 4096 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant 1.000000e+00 : f32
    %cst_2 = arith.constant dense<-3.40282347E+38> : tensor<f32>
    %cst_3 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_4 = arith.constant dense<true> : tensor<i1>
    %cst_5 = arith.constant dense_resource<torch_tensor_4096_256_torch.float32_1> : tensor<4096x256xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_256_torch.float32_4> : tensor<256xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_256_704_torch.float32_1> : tensor<256x704xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_704_256_torch.float32_3> : tensor<704x256xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_704_256_torch.float32_2> : tensor<704x256xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_256_torch.float32_3> : tensor<256xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_256_256_torch.float32_3> : tensor<256x256xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_64_256_torch.float32_3> : tensor<64x256xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_64_256_torch.float32_2> : tensor<64x256xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_256_256_torch.float32_2> : tensor<256x256xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_256_torch.float32_2> : tensor<256xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_256_704_torch.float32> : tensor<256x704xf32>
    %cst_17 = arith.constant dense_resource<torch_tensor_704_256_torch.float32_1> : tensor<704x256xf32>
    %cst_18 = arith.constant dense_resource<torch_tensor_704_256_torch.float32> : tensor<704x256xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_256_torch.float32_1> : tensor<256xf32>
    %cst_20 = arith.constant dense_resource<torch_tensor_256_256_torch.float32_1> : tensor<256x256xf32>
    %cst_21 = arith.constant 0.17677669529663689 : f64
    %cst_22 = arith.constant dense_resource<torch_tensor_64_256_torch.float32_1> : tensor<64x256xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_64_256_torch.float32> : tensor<64x256xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_256_256_torch.float32> : tensor<256x256xf32>
    %cst_25 = arith.constant dense_resource<torch_tensor_256_torch.float32> : tensor<256xf32>
    %cst_26 = arith.constant 9.9999999999999995E-7 : f64
    %cst_27 = arith.constant dense_resource<torch_tensor_16_torch.float32> : tensor<16xf32>
    %cst_28 = arith.constant dense_resource<torch_tensor_4096_256_torch.float32> : tensor<4096x256xf32>
    %cst_29 = arith.constant 2.560000e+02 : f32
    %cst_30 = arith.constant dense<1> : tensor<i64>
    %dim = tensor.dim %arg3, %c2 : tensor<1x2x?x32xf32>
    %0 = arith.index_cast %dim : index to i64
    %1 = arith.addi %0, %c1_i64 : i64
    %2 = arith.cmpi sge, %1, %c0_i64 : i64
    cf.assert %2, "negative values not allowed in new dimensions"
    %3 = arith.index_cast %1 : i64 to index
    %4 = tensor.empty(%3) : tensor<1x?xi64>
    %5 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_30 : tensor<i64>) outs(%4 : tensor<1x?xi64>) {
    ^bb0(%in: i64, %out: i64):
      linalg.yield %in : i64
    } -> tensor<1x?xi64>
    %6 = tensor.empty() : tensor<1x1x256xf32>
    %7 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x1xi64>) outs(%6 : tensor<1x1x256xf32>) {
    ^bb0(%in: i64, %out: f32):
      %176 = arith.index_cast %in : i64 to index
      %177 = linalg.index 2 : index
      %178 = arith.cmpi slt, %176, %c4096 : index
      cf.assert %178, "index must be smaller than dim size"
      %179 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %179, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_28[%176, %177] : tensor<4096x256xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x1x256xf32>
    %8 = tensor.empty() : tensor<1xi64>
    %9 = linalg.generic {indexing_maps = [#map4], iterator_types = ["parallel"]} outs(%8 : tensor<1xi64>) {
    ^bb0(%out: i64):
      linalg.yield %c0_i64 : i64
    } -> tensor<1xi64>
    %10 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%9 : tensor<1xi64>) outs(%8 : tensor<1xi64>) {
    ^bb0(%in: i64, %out: i64):
      %176 = arith.addi %in, %0 : i64
      linalg.yield %176 : i64
    } -> tensor<1xi64>
    %11 = tensor.empty(%3) : tensor<1x?xi1>
    %12 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%5 : tensor<1x?xi64>) outs(%11 : tensor<1x?xi1>) {
    ^bb0(%in: i64, %out: i1):
      %176 = arith.cmpi ne, %in, %c0_i64 : i64
      linalg.yield %176 : i1
    } -> tensor<1x?xi1>
    %13 = arith.index_cast %1 : i64 to index
    %14 = tensor.empty(%13) : tensor<?xi64>
    %15 = linalg.generic {indexing_maps = [#map4], iterator_types = ["parallel"]} outs(%14 : tensor<?xi64>) {
    ^bb0(%out: i64):
      %176 = linalg.index 0 : index
      %177 = arith.index_cast %176 : index to i64
      linalg.yield %177 : i64
    } -> tensor<?xi64>
    %expanded = tensor.expand_shape %9 [[0, 1, 2, 3]] output_shape [1, 1, 1, 1] : tensor<1xi64> into tensor<1x1x1x1xi64>
    %expanded_31 = tensor.expand_shape %10 [[0, 1, 2, 3]] output_shape [1, 1, 1, 1] : tensor<1xi64> into tensor<1x1x1x1xi64>
    %expanded_32 = tensor.expand_shape %15 [[0, 1, 2, 3]] output_shape [1, 1, 1, %13] : tensor<?xi64> into tensor<1x1x1x?xi64>
    %16 = tensor.empty(%13) : tensor<1x1x1x?xi1>
    %17 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_32, %expanded_31 : tensor<1x1x1x?xi64>, tensor<1x1x1x1xi64>) outs(%16 : tensor<1x1x1x?xi1>) {
    ^bb0(%in: i64, %in_124: i64, %out: i1):
      %176 = arith.cmpi sle, %in, %in_124 : i64
      linalg.yield %176 : i1
    } -> tensor<1x1x1x?xi1>
    %18 = linalg.generic {indexing_maps = [#map7, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_4, %17 : tensor<i1>, tensor<1x1x1x?xi1>) outs(%16 : tensor<1x1x1x?xi1>) {
    ^bb0(%in: i1, %in_124: i1, %out: i1):
      %176 = arith.andi %in, %in_124 : i1
      linalg.yield %176 : i1
    } -> tensor<1x1x1x?xi1>
    %dim_33 = tensor.dim %expanded_32, %c3 : tensor<1x1x1x?xi64>
    %19 = tensor.empty(%dim_33) : tensor<1x1x1x?xi1>
    %20 = linalg.generic {indexing_maps = [#map8, #map9, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded, %expanded_32 : tensor<1x1x1x1xi64>, tensor<1x1x1x?xi64>) outs(%19 : tensor<1x1x1x?xi1>) {
    ^bb0(%in: i64, %in_124: i64, %out: i1):
      %176 = arith.cmpi slt, %in, %c0_i64 : i64
      %177 = arith.addi %in, %c1_i64 : i64
      %178 = arith.select %176, %177, %in : i64
      %179 = arith.index_cast %178 : i64 to index
      %180 = arith.cmpi slt, %in_124, %c0_i64 : i64
      %181 = arith.addi %in_124, %1 : i64
      %182 = arith.select %180, %181, %in_124 : i64
      %183 = arith.index_cast %182 : i64 to index
      %extracted = tensor.extract %12[%179, %183] : tensor<1x?xi1>
      linalg.yield %extracted : i1
    } -> tensor<1x1x1x?xi1>
    %21 = arith.cmpi eq, %13, %dim_33 : index
    cf.assert %21, "mismatched size for broadcast"
    %22 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%18, %20 : tensor<1x1x1x?xi1>, tensor<1x1x1x?xi1>) outs(%16 : tensor<1x1x1x?xi1>) {
    ^bb0(%in: i1, %in_124: i1, %out: i1):
      %176 = arith.andi %in, %in_124 : i1
      linalg.yield %176 : i1
    } -> tensor<1x1x1x?xi1>
    %23 = arith.cmpi sge, %1, %c0_i64 : i64
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %24 = linalg.generic {indexing_maps = [#map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%16 : tensor<1x1x1x?xi1>) {
    ^bb0(%out: i1):
      %176 = linalg.index 3 : index
      %177 = arith.cmpi eq, %13, %c1 : index
      %178 = arith.select %177, %c0, %176 : index
      %extracted = tensor.extract %22[%c0, %c0, %c0, %178] : tensor<1x1x1x?xi1>
      linalg.yield %extracted : i1
    } -> tensor<1x1x1x?xi1>
    %25 = tensor.empty(%13) : tensor<1x1x1x?xf32>
    %26 = linalg.generic {indexing_maps = [#map5, #map7, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%24, %cst_3, %cst_2 : tensor<1x1x1x?xi1>, tensor<f32>, tensor<f32>) outs(%25 : tensor<1x1x1x?xf32>) {
    ^bb0(%in: i1, %in_124: f32, %in_125: f32, %out: f32):
      %176 = arith.select %in, %in_124, %in_125 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x1x?xf32>
    %expanded_34 = tensor.expand_shape %10 [[0, 1, 2]] output_shape [1, 1, 1] : tensor<1xi64> into tensor<1x1x1xi64>
    %27 = tensor.empty() : tensor<1x1x1xf32>
    %28 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_34 : tensor<1x1x1xi64>) outs(%27 : tensor<1x1x1xf32>) {
    ^bb0(%in: i64, %out: f32):
      %176 = arith.sitofp %in : i64 to f32
      linalg.yield %176 : f32
    } -> tensor<1x1x1xf32>
    %29 = tensor.empty() : tensor<1x1x16xf32>
    %30 = linalg.generic {indexing_maps = [#map10, #map11, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%28, %cst_27 : tensor<1x1x1xf32>, tensor<16xf32>) outs(%29 : tensor<1x1x16xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.mulf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x16xf32>
    %concat = tensor.concat dim(2) %30, %30 : (tensor<1x1x16xf32>, tensor<1x1x16xf32>) -> tensor<1x1x32xf32>
    %31 = tensor.empty() : tensor<1x1x32xf32>
    %32 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat : tensor<1x1x32xf32>) outs(%31 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = math.cos %in : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x32xf32>
    %33 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat : tensor<1x1x32xf32>) outs(%31 : tensor<1x1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = math.sin %in : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x32xf32>
    %34 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%7 : tensor<1x1x256xf32>) outs(%6 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %176 : f32
    } -> tensor<1x1x256xf32>
    %35 = linalg.fill ins(%cst : f32) outs(%27 : tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
    %36 = linalg.generic {indexing_maps = [#map3, #map10], iterator_types = ["parallel", "parallel", "reduction"]} ins(%34 : tensor<1x1x256xf32>) outs(%35 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.addf %in, %out : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x1xf32>
    %37 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%36 : tensor<1x1x1xf32>) outs(%27 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.divf %in, %cst_29 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x1xf32>
    %38 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%37 : tensor<1x1x1xf32>) outs(%27 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.truncf %cst_26 : f64 to f32
      %177 = arith.addf %in, %176 : f32
      linalg.yield %177 : f32
    } -> tensor<1x1x1xf32>
    %39 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%38 : tensor<1x1x1xf32>) outs(%27 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = math.rsqrt %in : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x1xf32>
    %40 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%7, %39 : tensor<1x1x256xf32>, tensor<1x1x1xf32>) outs(%6 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.mulf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x256xf32>
    %41 = linalg.generic {indexing_maps = [#map11, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_25, %40 : tensor<256xf32>, tensor<1x1x256xf32>) outs(%6 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.mulf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x256xf32>
    %42 = tensor.empty() : tensor<256x256xf32>
    %transposed = linalg.transpose ins(%cst_24 : tensor<256x256xf32>) outs(%42 : tensor<256x256xf32>) permutation = [1, 0] 
    %collapsed = tensor.collapse_shape %41 [[0], [1, 2]] : tensor<1x1x256xf32> into tensor<1x256xf32>
    %43 = tensor.empty() : tensor<1x256xf32>
    %44 = linalg.fill ins(%cst : f32) outs(%43 : tensor<1x256xf32>) -> tensor<1x256xf32>
    %45 = linalg.matmul ins(%collapsed, %transposed : tensor<1x256xf32>, tensor<256x256xf32>) outs(%44 : tensor<1x256xf32>) -> tensor<1x256xf32>
    %expanded_35 = tensor.expand_shape %45 [[0], [1, 2, 3]] output_shape [1, 1, 8, 32] : tensor<1x256xf32> into tensor<1x1x8x32xf32>
    %46 = tensor.empty() : tensor<1x8x1x32xf32>
    %transposed_36 = linalg.transpose ins(%expanded_35 : tensor<1x1x8x32xf32>) outs(%46 : tensor<1x8x1x32xf32>) permutation = [0, 2, 1, 3] 
    %47 = tensor.empty() : tensor<256x64xf32>
    %transposed_37 = linalg.transpose ins(%cst_23 : tensor<64x256xf32>) outs(%47 : tensor<256x64xf32>) permutation = [1, 0] 
    %48 = tensor.empty() : tensor<1x64xf32>
    %49 = linalg.fill ins(%cst : f32) outs(%48 : tensor<1x64xf32>) -> tensor<1x64xf32>
    %50 = linalg.matmul ins(%collapsed, %transposed_37 : tensor<1x256xf32>, tensor<256x64xf32>) outs(%49 : tensor<1x64xf32>) -> tensor<1x64xf32>
    %expanded_38 = tensor.expand_shape %50 [[0], [1, 2, 3]] output_shape [1, 1, 2, 32] : tensor<1x64xf32> into tensor<1x1x2x32xf32>
    %51 = tensor.empty() : tensor<1x2x1x32xf32>
    %transposed_39 = linalg.transpose ins(%expanded_38 : tensor<1x1x2x32xf32>) outs(%51 : tensor<1x2x1x32xf32>) permutation = [0, 2, 1, 3] 
    %transposed_40 = linalg.transpose ins(%cst_22 : tensor<64x256xf32>) outs(%47 : tensor<256x64xf32>) permutation = [1, 0] 
    %52 = linalg.matmul ins(%collapsed, %transposed_40 : tensor<1x256xf32>, tensor<256x64xf32>) outs(%49 : tensor<1x64xf32>) -> tensor<1x64xf32>
    %expanded_41 = tensor.expand_shape %52 [[0], [1, 2, 3]] output_shape [1, 1, 2, 32] : tensor<1x64xf32> into tensor<1x1x2x32xf32>
    %transposed_42 = linalg.transpose ins(%expanded_41 : tensor<1x1x2x32xf32>) outs(%51 : tensor<1x2x1x32xf32>) permutation = [0, 2, 1, 3] 
    %expanded_43 = tensor.expand_shape %32 [[0], [1, 2], [3]] output_shape [1, 1, 1, 32] : tensor<1x1x32xf32> into tensor<1x1x1x32xf32>
    %expanded_44 = tensor.expand_shape %33 [[0], [1, 2], [3]] output_shape [1, 1, 1, 32] : tensor<1x1x32xf32> into tensor<1x1x1x32xf32>
    %53 = linalg.generic {indexing_maps = [#map5, #map12, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_36, %expanded_43 : tensor<1x8x1x32xf32>, tensor<1x1x1x32xf32>) outs(%46 : tensor<1x8x1x32xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.mulf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x8x1x32xf32>
    %extracted_slice = tensor.extract_slice %transposed_36[0, 0, 0, 0] [1, 8, 1, 16] [1, 1, 1, 1] : tensor<1x8x1x32xf32> to tensor<1x8x1x16xf32>
    %extracted_slice_45 = tensor.extract_slice %transposed_36[0, 0, 0, 16] [1, 8, 1, 16] [1, 1, 1, 1] : tensor<1x8x1x32xf32> to tensor<1x8x1x16xf32>
    %54 = tensor.empty() : tensor<1x8x1x16xf32>
    %55 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_45 : tensor<1x8x1x16xf32>) outs(%54 : tensor<1x8x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.negf %in : f32
      linalg.yield %176 : f32
    } -> tensor<1x8x1x16xf32>
    %concat_46 = tensor.concat dim(3) %55, %extracted_slice : (tensor<1x8x1x16xf32>, tensor<1x8x1x16xf32>) -> tensor<1x8x1x32xf32>
    %56 = linalg.generic {indexing_maps = [#map5, #map12, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_46, %expanded_44 : tensor<1x8x1x32xf32>, tensor<1x1x1x32xf32>) outs(%46 : tensor<1x8x1x32xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.mulf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x8x1x32xf32>
    %57 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%53, %56 : tensor<1x8x1x32xf32>, tensor<1x8x1x32xf32>) outs(%46 : tensor<1x8x1x32xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.addf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x8x1x32xf32>
    %58 = linalg.generic {indexing_maps = [#map5, #map12, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_39, %expanded_43 : tensor<1x2x1x32xf32>, tensor<1x1x1x32xf32>) outs(%51 : tensor<1x2x1x32xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.mulf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x2x1x32xf32>
    %extracted_slice_47 = tensor.extract_slice %transposed_39[0, 0, 0, 0] [1, 2, 1, 16] [1, 1, 1, 1] : tensor<1x2x1x32xf32> to tensor<1x2x1x16xf32>
    %extracted_slice_48 = tensor.extract_slice %transposed_39[0, 0, 0, 16] [1, 2, 1, 16] [1, 1, 1, 1] : tensor<1x2x1x32xf32> to tensor<1x2x1x16xf32>
    %59 = tensor.empty() : tensor<1x2x1x16xf32>
    %60 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_48 : tensor<1x2x1x16xf32>) outs(%59 : tensor<1x2x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.negf %in : f32
      linalg.yield %176 : f32
    } -> tensor<1x2x1x16xf32>
    %concat_49 = tensor.concat dim(3) %60, %extracted_slice_47 : (tensor<1x2x1x16xf32>, tensor<1x2x1x16xf32>) -> tensor<1x2x1x32xf32>
    %61 = linalg.generic {indexing_maps = [#map5, #map12, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_49, %expanded_44 : tensor<1x2x1x32xf32>, tensor<1x1x1x32xf32>) outs(%51 : tensor<1x2x1x32xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.mulf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x2x1x32xf32>
    %62 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%58, %61 : tensor<1x2x1x32xf32>, tensor<1x2x1x32xf32>) outs(%51 : tensor<1x2x1x32xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.addf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x2x1x32xf32>
    %concat_50 = tensor.concat dim(2) %arg1, %62 : (tensor<1x2x?x32xf32>, tensor<1x2x1x32xf32>) -> tensor<1x2x?x32xf32>
    %concat_51 = tensor.concat dim(2) %arg2, %transposed_42 : (tensor<1x2x?x32xf32>, tensor<1x2x1x32xf32>) -> tensor<1x2x?x32xf32>
    %dim_52 = tensor.dim %arg1, %c2 : tensor<1x2x?x32xf32>
    %63 = affine.apply #map13()[%dim_52]
    %expanded_53 = tensor.expand_shape %concat_50 [[0], [1], [2, 3], [4]] output_shape [1, 2, 1, %63, 32] : tensor<1x2x?x32xf32> into tensor<1x2x1x?x32xf32>
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %64 = tensor.empty(%13) : tensor<1x2x4x?x32xf32>
    %65 = linalg.generic {indexing_maps = [#map14], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} outs(%64 : tensor<1x2x4x?x32xf32>) {
    ^bb0(%out: f32):
      %176 = linalg.index 1 : index
      %177 = linalg.index 3 : index
      %178 = linalg.index 4 : index
      %179 = arith.cmpi eq, %63, %c1 : index
      %180 = arith.select %179, %c0, %177 : index
      %extracted = tensor.extract %expanded_53[%c0, %176, %c0, %180, %178] : tensor<1x2x1x?x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x2x4x?x32xf32>
    %collapsed_54 = tensor.collapse_shape %65 [[0], [1, 2], [3], [4]] : tensor<1x2x4x?x32xf32> into tensor<1x8x?x32xf32>
    %dim_55 = tensor.dim %arg2, %c2 : tensor<1x2x?x32xf32>
    %66 = affine.apply #map13()[%dim_55]
    %expanded_56 = tensor.expand_shape %concat_51 [[0], [1], [2, 3], [4]] output_shape [1, 2, 1, %66, 32] : tensor<1x2x?x32xf32> into tensor<1x2x1x?x32xf32>
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %67 = linalg.generic {indexing_maps = [#map14], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} outs(%64 : tensor<1x2x4x?x32xf32>) {
    ^bb0(%out: f32):
      %176 = linalg.index 1 : index
      %177 = linalg.index 3 : index
      %178 = linalg.index 4 : index
      %179 = arith.cmpi eq, %66, %c1 : index
      %180 = arith.select %179, %c0, %177 : index
      %extracted = tensor.extract %expanded_56[%c0, %176, %c0, %180, %178] : tensor<1x2x1x?x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x2x4x?x32xf32>
    %collapsed_57 = tensor.collapse_shape %67 [[0], [1, 2], [3], [4]] : tensor<1x2x4x?x32xf32> into tensor<1x8x?x32xf32>
    %68 = tensor.empty(%13) : tensor<1x8x32x?xf32>
    %transposed_58 = linalg.transpose ins(%collapsed_54 : tensor<1x8x?x32xf32>) outs(%68 : tensor<1x8x32x?xf32>) permutation = [0, 1, 3, 2] 
    %collapsed_59 = tensor.collapse_shape %57 [[0, 1], [2], [3]] : tensor<1x8x1x32xf32> into tensor<8x1x32xf32>
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %69 = linalg.generic {indexing_maps = [#map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%68 : tensor<1x8x32x?xf32>) {
    ^bb0(%out: f32):
      %176 = linalg.index 1 : index
      %177 = linalg.index 2 : index
      %178 = linalg.index 3 : index
      %179 = arith.cmpi eq, %13, %c1 : index
      %180 = arith.select %179, %c0, %178 : index
      %extracted = tensor.extract %transposed_58[%c0, %176, %177, %180] : tensor<1x8x32x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x8x32x?xf32>
    %collapsed_60 = tensor.collapse_shape %69 [[0, 1], [2], [3]] : tensor<1x8x32x?xf32> into tensor<8x32x?xf32>
    %70 = tensor.empty(%13) : tensor<8x1x?xf32>
    %71 = linalg.fill ins(%cst : f32) outs(%70 : tensor<8x1x?xf32>) -> tensor<8x1x?xf32>
    %72 = linalg.batch_matmul ins(%collapsed_59, %collapsed_60 : tensor<8x1x32xf32>, tensor<8x32x?xf32>) outs(%71 : tensor<8x1x?xf32>) -> tensor<8x1x?xf32>
    %expanded_61 = tensor.expand_shape %72 [[0, 1], [2], [3]] output_shape [1, 8, 1, %13] : tensor<8x1x?xf32> into tensor<1x8x1x?xf32>
    %73 = tensor.empty(%13) : tensor<1x8x1x?xf32>
    %74 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_61 : tensor<1x8x1x?xf32>) outs(%73 : tensor<1x8x1x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.truncf %cst_21 : f64 to f32
      %177 = arith.mulf %in, %176 : f32
      linalg.yield %177 : f32
    } -> tensor<1x8x1x?xf32>
    %75 = linalg.generic {indexing_maps = [#map5, #map12, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%74, %26 : tensor<1x8x1x?xf32>, tensor<1x1x1x?xf32>) outs(%73 : tensor<1x8x1x?xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.addf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x8x1x?xf32>
    %76 = tensor.empty() : tensor<1x8x1xi64>
    %77 = linalg.fill ins(%c0_i64 : i64) outs(%76 : tensor<1x8x1xi64>) -> tensor<1x8x1xi64>
    %78 = tensor.empty() : tensor<1x8x1xf32>
    %79 = linalg.fill ins(%cst_0 : f32) outs(%78 : tensor<1x8x1xf32>) -> tensor<1x8x1xf32>
    %80:2 = linalg.generic {indexing_maps = [#map5, #map15, #map15], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%75 : tensor<1x8x1x?xf32>) outs(%79, %77 : tensor<1x8x1xf32>, tensor<1x8x1xi64>) {
    ^bb0(%in: f32, %out: f32, %out_124: i64):
      %176 = linalg.index 3 : index
      %177 = arith.index_cast %176 : index to i64
      %178 = arith.maximumf %in, %out : f32
      %179 = arith.cmpf ogt, %in, %out : f32
      %180 = arith.select %179, %177, %out_124 : i64
      linalg.yield %178, %180 : f32, i64
    } -> (tensor<1x8x1xf32>, tensor<1x8x1xi64>)
    %expanded_62 = tensor.expand_shape %80#0 [[0], [1], [2, 3]] output_shape [1, 8, 1, 1] : tensor<1x8x1xf32> into tensor<1x8x1x1xf32>
    %81 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%75, %expanded_62 : tensor<1x8x1x?xf32>, tensor<1x8x1x1xf32>) outs(%73 : tensor<1x8x1x?xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.subf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x8x1x?xf32>
    %82 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%81 : tensor<1x8x1x?xf32>) outs(%73 : tensor<1x8x1x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = math.exp %in : f32
      linalg.yield %176 : f32
    } -> tensor<1x8x1x?xf32>
    %83 = tensor.empty() : tensor<1x8x1x1xf32>
    %84 = linalg.fill ins(%cst : f32) outs(%83 : tensor<1x8x1x1xf32>) -> tensor<1x8x1x1xf32>
    %85 = linalg.generic {indexing_maps = [#map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%82 : tensor<1x8x1x?xf32>) outs(%84 : tensor<1x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.addf %in, %out : f32
      linalg.yield %176 : f32
    } -> tensor<1x8x1x1xf32>
    %86 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%82, %85 : tensor<1x8x1x?xf32>, tensor<1x8x1x1xf32>) outs(%73 : tensor<1x8x1x?xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.divf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x8x1x?xf32>
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %87 = linalg.generic {indexing_maps = [#map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%73 : tensor<1x8x1x?xf32>) {
    ^bb0(%out: f32):
      %176 = linalg.index 1 : index
      %177 = linalg.index 3 : index
      %178 = arith.cmpi eq, %13, %c1 : index
      %179 = arith.select %178, %c0, %177 : index
      %extracted = tensor.extract %86[%c0, %176, %c0, %179] : tensor<1x8x1x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x8x1x?xf32>
    %collapsed_63 = tensor.collapse_shape %87 [[0, 1], [2], [3]] : tensor<1x8x1x?xf32> into tensor<8x1x?xf32>
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %88 = tensor.empty(%13) : tensor<1x8x?x32xf32>
    %89 = linalg.generic {indexing_maps = [#map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%88 : tensor<1x8x?x32xf32>) {
    ^bb0(%out: f32):
      %176 = linalg.index 1 : index
      %177 = linalg.index 2 : index
      %178 = linalg.index 3 : index
      %179 = arith.cmpi eq, %13, %c1 : index
      %180 = arith.select %179, %c0, %177 : index
      %extracted = tensor.extract %collapsed_57[%c0, %176, %180, %178] : tensor<1x8x?x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x8x?x32xf32>
    %collapsed_64 = tensor.collapse_shape %89 [[0, 1], [2], [3]] : tensor<1x8x?x32xf32> into tensor<8x?x32xf32>
    %90 = tensor.empty() : tensor<8x1x32xf32>
    %91 = linalg.fill ins(%cst : f32) outs(%90 : tensor<8x1x32xf32>) -> tensor<8x1x32xf32>
    %92 = linalg.batch_matmul ins(%collapsed_63, %collapsed_64 : tensor<8x1x?xf32>, tensor<8x?x32xf32>) outs(%91 : tensor<8x1x32xf32>) -> tensor<8x1x32xf32>
    %expanded_65 = tensor.expand_shape %92 [[0, 1], [2], [3]] output_shape [1, 8, 1, 32] : tensor<8x1x32xf32> into tensor<1x8x1x32xf32>
    %93 = tensor.empty() : tensor<1x1x8x32xf32>
    %transposed_66 = linalg.transpose ins(%expanded_65 : tensor<1x8x1x32xf32>) outs(%93 : tensor<1x1x8x32xf32>) permutation = [0, 2, 1, 3] 
    %transposed_67 = linalg.transpose ins(%cst_20 : tensor<256x256xf32>) outs(%42 : tensor<256x256xf32>) permutation = [1, 0] 
    %collapsed_68 = tensor.collapse_shape %transposed_66 [[0], [1, 2, 3]] : tensor<1x1x8x32xf32> into tensor<1x256xf32>
    %94 = linalg.matmul ins(%collapsed_68, %transposed_67 : tensor<1x256xf32>, tensor<256x256xf32>) outs(%44 : tensor<1x256xf32>) -> tensor<1x256xf32>
    %expanded_69 = tensor.expand_shape %94 [[0], [1, 2]] output_shape [1, 1, 256] : tensor<1x256xf32> into tensor<1x1x256xf32>
    %95 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%7, %expanded_69 : tensor<1x1x256xf32>, tensor<1x1x256xf32>) outs(%6 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.addf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x256xf32>
    %96 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95 : tensor<1x1x256xf32>) outs(%6 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %176 : f32
    } -> tensor<1x1x256xf32>
    %97 = linalg.generic {indexing_maps = [#map3, #map10], iterator_types = ["parallel", "parallel", "reduction"]} ins(%96 : tensor<1x1x256xf32>) outs(%35 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.addf %in, %out : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x1xf32>
    %98 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%97 : tensor<1x1x1xf32>) outs(%27 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.divf %in, %cst_29 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x1xf32>
    %99 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%98 : tensor<1x1x1xf32>) outs(%27 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.truncf %cst_26 : f64 to f32
      %177 = arith.addf %in, %176 : f32
      linalg.yield %177 : f32
    } -> tensor<1x1x1xf32>
    %100 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%99 : tensor<1x1x1xf32>) outs(%27 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = math.rsqrt %in : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x1xf32>
    %101 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95, %100 : tensor<1x1x256xf32>, tensor<1x1x1xf32>) outs(%6 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.mulf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x256xf32>
    %102 = linalg.generic {indexing_maps = [#map11, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_19, %101 : tensor<256xf32>, tensor<1x1x256xf32>) outs(%6 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.mulf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x256xf32>
    %103 = tensor.empty() : tensor<256x704xf32>
    %transposed_70 = linalg.transpose ins(%cst_18 : tensor<704x256xf32>) outs(%103 : tensor<256x704xf32>) permutation = [1, 0] 
    %collapsed_71 = tensor.collapse_shape %102 [[0], [1, 2]] : tensor<1x1x256xf32> into tensor<1x256xf32>
    %104 = tensor.empty() : tensor<1x704xf32>
    %105 = linalg.fill ins(%cst : f32) outs(%104 : tensor<1x704xf32>) -> tensor<1x704xf32>
    %106 = linalg.matmul ins(%collapsed_71, %transposed_70 : tensor<1x256xf32>, tensor<256x704xf32>) outs(%105 : tensor<1x704xf32>) -> tensor<1x704xf32>
    %expanded_72 = tensor.expand_shape %106 [[0], [1, 2]] output_shape [1, 1, 704] : tensor<1x704xf32> into tensor<1x1x704xf32>
    %107 = tensor.empty() : tensor<1x1x704xf32>
    %108 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_72 : tensor<1x1x704xf32>) outs(%107 : tensor<1x1x704xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.negf %in : f32
      %177 = math.exp %176 : f32
      %178 = arith.addf %177, %cst_1 : f32
      %179 = arith.divf %cst_1, %178 : f32
      linalg.yield %179 : f32
    } -> tensor<1x1x704xf32>
    %109 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_72, %108 : tensor<1x1x704xf32>, tensor<1x1x704xf32>) outs(%107 : tensor<1x1x704xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.mulf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x704xf32>
    %transposed_73 = linalg.transpose ins(%cst_17 : tensor<704x256xf32>) outs(%103 : tensor<256x704xf32>) permutation = [1, 0] 
    %110 = linalg.matmul ins(%collapsed_71, %transposed_73 : tensor<1x256xf32>, tensor<256x704xf32>) outs(%105 : tensor<1x704xf32>) -> tensor<1x704xf32>
    %expanded_74 = tensor.expand_shape %110 [[0], [1, 2]] output_shape [1, 1, 704] : tensor<1x704xf32> into tensor<1x1x704xf32>
    %111 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%109, %expanded_74 : tensor<1x1x704xf32>, tensor<1x1x704xf32>) outs(%107 : tensor<1x1x704xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.mulf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x704xf32>
    %112 = tensor.empty() : tensor<704x256xf32>
    %transposed_75 = linalg.transpose ins(%cst_16 : tensor<256x704xf32>) outs(%112 : tensor<704x256xf32>) permutation = [1, 0] 
    %collapsed_76 = tensor.collapse_shape %111 [[0], [1, 2]] : tensor<1x1x704xf32> into tensor<1x704xf32>
    %113 = linalg.matmul ins(%collapsed_76, %transposed_75 : tensor<1x704xf32>, tensor<704x256xf32>) outs(%44 : tensor<1x256xf32>) -> tensor<1x256xf32>
    %expanded_77 = tensor.expand_shape %113 [[0], [1, 2]] output_shape [1, 1, 256] : tensor<1x256xf32> into tensor<1x1x256xf32>
    %114 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95, %expanded_77 : tensor<1x1x256xf32>, tensor<1x1x256xf32>) outs(%6 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.addf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x256xf32>
    %115 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%114 : tensor<1x1x256xf32>) outs(%6 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %176 : f32
    } -> tensor<1x1x256xf32>
    %116 = linalg.generic {indexing_maps = [#map3, #map10], iterator_types = ["parallel", "parallel", "reduction"]} ins(%115 : tensor<1x1x256xf32>) outs(%35 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.addf %in, %out : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x1xf32>
    %117 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%116 : tensor<1x1x1xf32>) outs(%27 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.divf %in, %cst_29 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x1xf32>
    %118 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%117 : tensor<1x1x1xf32>) outs(%27 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.truncf %cst_26 : f64 to f32
      %177 = arith.addf %in, %176 : f32
      linalg.yield %177 : f32
    } -> tensor<1x1x1xf32>
    %119 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%118 : tensor<1x1x1xf32>) outs(%27 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = math.rsqrt %in : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x1xf32>
    %120 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%114, %119 : tensor<1x1x256xf32>, tensor<1x1x1xf32>) outs(%6 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.mulf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x256xf32>
    %121 = linalg.generic {indexing_maps = [#map11, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_15, %120 : tensor<256xf32>, tensor<1x1x256xf32>) outs(%6 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.mulf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x256xf32>
    %transposed_78 = linalg.transpose ins(%cst_14 : tensor<256x256xf32>) outs(%42 : tensor<256x256xf32>) permutation = [1, 0] 
    %collapsed_79 = tensor.collapse_shape %121 [[0], [1, 2]] : tensor<1x1x256xf32> into tensor<1x256xf32>
    %122 = linalg.matmul ins(%collapsed_79, %transposed_78 : tensor<1x256xf32>, tensor<256x256xf32>) outs(%44 : tensor<1x256xf32>) -> tensor<1x256xf32>
    %expanded_80 = tensor.expand_shape %122 [[0], [1, 2, 3]] output_shape [1, 1, 8, 32] : tensor<1x256xf32> into tensor<1x1x8x32xf32>
    %transposed_81 = linalg.transpose ins(%expanded_80 : tensor<1x1x8x32xf32>) outs(%46 : tensor<1x8x1x32xf32>) permutation = [0, 2, 1, 3] 
    %transposed_82 = linalg.transpose ins(%cst_13 : tensor<64x256xf32>) outs(%47 : tensor<256x64xf32>) permutation = [1, 0] 
    %123 = linalg.matmul ins(%collapsed_79, %transposed_82 : tensor<1x256xf32>, tensor<256x64xf32>) outs(%49 : tensor<1x64xf32>) -> tensor<1x64xf32>
    %expanded_83 = tensor.expand_shape %123 [[0], [1, 2, 3]] output_shape [1, 1, 2, 32] : tensor<1x64xf32> into tensor<1x1x2x32xf32>
    %transposed_84 = linalg.transpose ins(%expanded_83 : tensor<1x1x2x32xf32>) outs(%51 : tensor<1x2x1x32xf32>) permutation = [0, 2, 1, 3] 
    %transposed_85 = linalg.transpose ins(%cst_12 : tensor<64x256xf32>) outs(%47 : tensor<256x64xf32>) permutation = [1, 0] 
    %124 = linalg.matmul ins(%collapsed_79, %transposed_85 : tensor<1x256xf32>, tensor<256x64xf32>) outs(%49 : tensor<1x64xf32>) -> tensor<1x64xf32>
    %expanded_86 = tensor.expand_shape %124 [[0], [1, 2, 3]] output_shape [1, 1, 2, 32] : tensor<1x64xf32> into tensor<1x1x2x32xf32>
    %transposed_87 = linalg.transpose ins(%expanded_86 : tensor<1x1x2x32xf32>) outs(%51 : tensor<1x2x1x32xf32>) permutation = [0, 2, 1, 3] 
    %125 = linalg.generic {indexing_maps = [#map5, #map12, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_81, %expanded_43 : tensor<1x8x1x32xf32>, tensor<1x1x1x32xf32>) outs(%46 : tensor<1x8x1x32xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.mulf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x8x1x32xf32>
    %extracted_slice_88 = tensor.extract_slice %transposed_81[0, 0, 0, 0] [1, 8, 1, 16] [1, 1, 1, 1] : tensor<1x8x1x32xf32> to tensor<1x8x1x16xf32>
    %extracted_slice_89 = tensor.extract_slice %transposed_81[0, 0, 0, 16] [1, 8, 1, 16] [1, 1, 1, 1] : tensor<1x8x1x32xf32> to tensor<1x8x1x16xf32>
    %126 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_89 : tensor<1x8x1x16xf32>) outs(%54 : tensor<1x8x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.negf %in : f32
      linalg.yield %176 : f32
    } -> tensor<1x8x1x16xf32>
    %concat_90 = tensor.concat dim(3) %126, %extracted_slice_88 : (tensor<1x8x1x16xf32>, tensor<1x8x1x16xf32>) -> tensor<1x8x1x32xf32>
    %127 = linalg.generic {indexing_maps = [#map5, #map12, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_90, %expanded_44 : tensor<1x8x1x32xf32>, tensor<1x1x1x32xf32>) outs(%46 : tensor<1x8x1x32xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.mulf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x8x1x32xf32>
    %128 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%125, %127 : tensor<1x8x1x32xf32>, tensor<1x8x1x32xf32>) outs(%46 : tensor<1x8x1x32xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.addf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x8x1x32xf32>
    %129 = linalg.generic {indexing_maps = [#map5, #map12, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_84, %expanded_43 : tensor<1x2x1x32xf32>, tensor<1x1x1x32xf32>) outs(%51 : tensor<1x2x1x32xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.mulf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x2x1x32xf32>
    %extracted_slice_91 = tensor.extract_slice %transposed_84[0, 0, 0, 0] [1, 2, 1, 16] [1, 1, 1, 1] : tensor<1x2x1x32xf32> to tensor<1x2x1x16xf32>
    %extracted_slice_92 = tensor.extract_slice %transposed_84[0, 0, 0, 16] [1, 2, 1, 16] [1, 1, 1, 1] : tensor<1x2x1x32xf32> to tensor<1x2x1x16xf32>
    %130 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_92 : tensor<1x2x1x16xf32>) outs(%59 : tensor<1x2x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.negf %in : f32
      linalg.yield %176 : f32
    } -> tensor<1x2x1x16xf32>
    %concat_93 = tensor.concat dim(3) %130, %extracted_slice_91 : (tensor<1x2x1x16xf32>, tensor<1x2x1x16xf32>) -> tensor<1x2x1x32xf32>
    %131 = linalg.generic {indexing_maps = [#map5, #map12, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_93, %expanded_44 : tensor<1x2x1x32xf32>, tensor<1x1x1x32xf32>) outs(%51 : tensor<1x2x1x32xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.mulf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x2x1x32xf32>
    %132 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%129, %131 : tensor<1x2x1x32xf32>, tensor<1x2x1x32xf32>) outs(%51 : tensor<1x2x1x32xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.addf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x2x1x32xf32>
    %concat_94 = tensor.concat dim(2) %arg3, %132 : (tensor<1x2x?x32xf32>, tensor<1x2x1x32xf32>) -> tensor<1x2x?x32xf32>
    %concat_95 = tensor.concat dim(2) %arg4, %transposed_87 : (tensor<1x2x?x32xf32>, tensor<1x2x1x32xf32>) -> tensor<1x2x?x32xf32>
    %133 = affine.apply #map13()[%dim]
    %expanded_96 = tensor.expand_shape %concat_94 [[0], [1], [2, 3], [4]] output_shape [1, 2, 1, %133, 32] : tensor<1x2x?x32xf32> into tensor<1x2x1x?x32xf32>
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %134 = linalg.generic {indexing_maps = [#map14], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} outs(%64 : tensor<1x2x4x?x32xf32>) {
    ^bb0(%out: f32):
      %176 = linalg.index 1 : index
      %177 = linalg.index 3 : index
      %178 = linalg.index 4 : index
      %179 = arith.cmpi eq, %133, %c1 : index
      %180 = arith.select %179, %c0, %177 : index
      %extracted = tensor.extract %expanded_96[%c0, %176, %c0, %180, %178] : tensor<1x2x1x?x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x2x4x?x32xf32>
    %collapsed_97 = tensor.collapse_shape %134 [[0], [1, 2], [3], [4]] : tensor<1x2x4x?x32xf32> into tensor<1x8x?x32xf32>
    %dim_98 = tensor.dim %arg4, %c2 : tensor<1x2x?x32xf32>
    %135 = affine.apply #map13()[%dim_98]
    %expanded_99 = tensor.expand_shape %concat_95 [[0], [1], [2, 3], [4]] output_shape [1, 2, 1, %135, 32] : tensor<1x2x?x32xf32> into tensor<1x2x1x?x32xf32>
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %136 = linalg.generic {indexing_maps = [#map14], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} outs(%64 : tensor<1x2x4x?x32xf32>) {
    ^bb0(%out: f32):
      %176 = linalg.index 1 : index
      %177 = linalg.index 3 : index
      %178 = linalg.index 4 : index
      %179 = arith.cmpi eq, %135, %c1 : index
      %180 = arith.select %179, %c0, %177 : index
      %extracted = tensor.extract %expanded_99[%c0, %176, %c0, %180, %178] : tensor<1x2x1x?x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x2x4x?x32xf32>
    %collapsed_100 = tensor.collapse_shape %136 [[0], [1, 2], [3], [4]] : tensor<1x2x4x?x32xf32> into tensor<1x8x?x32xf32>
    %transposed_101 = linalg.transpose ins(%collapsed_97 : tensor<1x8x?x32xf32>) outs(%68 : tensor<1x8x32x?xf32>) permutation = [0, 1, 3, 2] 
    %collapsed_102 = tensor.collapse_shape %128 [[0, 1], [2], [3]] : tensor<1x8x1x32xf32> into tensor<8x1x32xf32>
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %137 = linalg.generic {indexing_maps = [#map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%68 : tensor<1x8x32x?xf32>) {
    ^bb0(%out: f32):
      %176 = linalg.index 1 : index
      %177 = linalg.index 2 : index
      %178 = linalg.index 3 : index
      %179 = arith.cmpi eq, %13, %c1 : index
      %180 = arith.select %179, %c0, %178 : index
      %extracted = tensor.extract %transposed_101[%c0, %176, %177, %180] : tensor<1x8x32x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x8x32x?xf32>
    %collapsed_103 = tensor.collapse_shape %137 [[0, 1], [2], [3]] : tensor<1x8x32x?xf32> into tensor<8x32x?xf32>
    %138 = linalg.batch_matmul ins(%collapsed_102, %collapsed_103 : tensor<8x1x32xf32>, tensor<8x32x?xf32>) outs(%71 : tensor<8x1x?xf32>) -> tensor<8x1x?xf32>
    %expanded_104 = tensor.expand_shape %138 [[0, 1], [2], [3]] output_shape [1, 8, 1, %13] : tensor<8x1x?xf32> into tensor<1x8x1x?xf32>
    %139 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_104 : tensor<1x8x1x?xf32>) outs(%73 : tensor<1x8x1x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.truncf %cst_21 : f64 to f32
      %177 = arith.mulf %in, %176 : f32
      linalg.yield %177 : f32
    } -> tensor<1x8x1x?xf32>
    %140 = linalg.generic {indexing_maps = [#map5, #map12, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%139, %26 : tensor<1x8x1x?xf32>, tensor<1x1x1x?xf32>) outs(%73 : tensor<1x8x1x?xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.addf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x8x1x?xf32>
    %141:2 = linalg.generic {indexing_maps = [#map5, #map15, #map15], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%140 : tensor<1x8x1x?xf32>) outs(%79, %77 : tensor<1x8x1xf32>, tensor<1x8x1xi64>) {
    ^bb0(%in: f32, %out: f32, %out_124: i64):
      %176 = linalg.index 3 : index
      %177 = arith.index_cast %176 : index to i64
      %178 = arith.maximumf %in, %out : f32
      %179 = arith.cmpf ogt, %in, %out : f32
      %180 = arith.select %179, %177, %out_124 : i64
      linalg.yield %178, %180 : f32, i64
    } -> (tensor<1x8x1xf32>, tensor<1x8x1xi64>)
    %expanded_105 = tensor.expand_shape %141#0 [[0], [1], [2, 3]] output_shape [1, 8, 1, 1] : tensor<1x8x1xf32> into tensor<1x8x1x1xf32>
    %142 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%140, %expanded_105 : tensor<1x8x1x?xf32>, tensor<1x8x1x1xf32>) outs(%73 : tensor<1x8x1x?xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.subf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x8x1x?xf32>
    %143 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%142 : tensor<1x8x1x?xf32>) outs(%73 : tensor<1x8x1x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = math.exp %in : f32
      linalg.yield %176 : f32
    } -> tensor<1x8x1x?xf32>
    %144 = linalg.generic {indexing_maps = [#map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%143 : tensor<1x8x1x?xf32>) outs(%84 : tensor<1x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.addf %in, %out : f32
      linalg.yield %176 : f32
    } -> tensor<1x8x1x1xf32>
    %145 = linalg.generic {indexing_maps = [#map5, #map6, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%143, %144 : tensor<1x8x1x?xf32>, tensor<1x8x1x1xf32>) outs(%73 : tensor<1x8x1x?xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.divf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x8x1x?xf32>
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %146 = linalg.generic {indexing_maps = [#map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%73 : tensor<1x8x1x?xf32>) {
    ^bb0(%out: f32):
      %176 = linalg.index 1 : index
      %177 = linalg.index 3 : index
      %178 = arith.cmpi eq, %13, %c1 : index
      %179 = arith.select %178, %c0, %177 : index
      %extracted = tensor.extract %145[%c0, %176, %c0, %179] : tensor<1x8x1x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x8x1x?xf32>
    %collapsed_106 = tensor.collapse_shape %146 [[0, 1], [2], [3]] : tensor<1x8x1x?xf32> into tensor<8x1x?xf32>
    cf.assert %23, "unimplemented: dynamic negative broadcast sizes"
    %147 = linalg.generic {indexing_maps = [#map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%88 : tensor<1x8x?x32xf32>) {
    ^bb0(%out: f32):
      %176 = linalg.index 1 : index
      %177 = linalg.index 2 : index
      %178 = linalg.index 3 : index
      %179 = arith.cmpi eq, %13, %c1 : index
      %180 = arith.select %179, %c0, %177 : index
      %extracted = tensor.extract %collapsed_100[%c0, %176, %180, %178] : tensor<1x8x?x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x8x?x32xf32>
    %collapsed_107 = tensor.collapse_shape %147 [[0, 1], [2], [3]] : tensor<1x8x?x32xf32> into tensor<8x?x32xf32>
    %148 = linalg.batch_matmul ins(%collapsed_106, %collapsed_107 : tensor<8x1x?xf32>, tensor<8x?x32xf32>) outs(%91 : tensor<8x1x32xf32>) -> tensor<8x1x32xf32>
    %expanded_108 = tensor.expand_shape %148 [[0, 1], [2], [3]] output_shape [1, 8, 1, 32] : tensor<8x1x32xf32> into tensor<1x8x1x32xf32>
    %transposed_109 = linalg.transpose ins(%expanded_108 : tensor<1x8x1x32xf32>) outs(%93 : tensor<1x1x8x32xf32>) permutation = [0, 2, 1, 3] 
    %transposed_110 = linalg.transpose ins(%cst_11 : tensor<256x256xf32>) outs(%42 : tensor<256x256xf32>) permutation = [1, 0] 
    %collapsed_111 = tensor.collapse_shape %transposed_109 [[0], [1, 2, 3]] : tensor<1x1x8x32xf32> into tensor<1x256xf32>
    %149 = linalg.matmul ins(%collapsed_111, %transposed_110 : tensor<1x256xf32>, tensor<256x256xf32>) outs(%44 : tensor<1x256xf32>) -> tensor<1x256xf32>
    %expanded_112 = tensor.expand_shape %149 [[0], [1, 2]] output_shape [1, 1, 256] : tensor<1x256xf32> into tensor<1x1x256xf32>
    %150 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%114, %expanded_112 : tensor<1x1x256xf32>, tensor<1x1x256xf32>) outs(%6 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.addf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x256xf32>
    %151 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%150 : tensor<1x1x256xf32>) outs(%6 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %176 : f32
    } -> tensor<1x1x256xf32>
    %152 = linalg.generic {indexing_maps = [#map3, #map10], iterator_types = ["parallel", "parallel", "reduction"]} ins(%151 : tensor<1x1x256xf32>) outs(%35 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.addf %in, %out : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x1xf32>
    %153 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%152 : tensor<1x1x1xf32>) outs(%27 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.divf %in, %cst_29 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x1xf32>
    %154 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%153 : tensor<1x1x1xf32>) outs(%27 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.truncf %cst_26 : f64 to f32
      %177 = arith.addf %in, %176 : f32
      linalg.yield %177 : f32
    } -> tensor<1x1x1xf32>
    %155 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%154 : tensor<1x1x1xf32>) outs(%27 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = math.rsqrt %in : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x1xf32>
    %156 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%150, %155 : tensor<1x1x256xf32>, tensor<1x1x1xf32>) outs(%6 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.mulf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x256xf32>
    %157 = linalg.generic {indexing_maps = [#map11, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_10, %156 : tensor<256xf32>, tensor<1x1x256xf32>) outs(%6 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.mulf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x256xf32>
    %transposed_113 = linalg.transpose ins(%cst_9 : tensor<704x256xf32>) outs(%103 : tensor<256x704xf32>) permutation = [1, 0] 
    %collapsed_114 = tensor.collapse_shape %157 [[0], [1, 2]] : tensor<1x1x256xf32> into tensor<1x256xf32>
    %158 = linalg.matmul ins(%collapsed_114, %transposed_113 : tensor<1x256xf32>, tensor<256x704xf32>) outs(%105 : tensor<1x704xf32>) -> tensor<1x704xf32>
    %expanded_115 = tensor.expand_shape %158 [[0], [1, 2]] output_shape [1, 1, 704] : tensor<1x704xf32> into tensor<1x1x704xf32>
    %159 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_115 : tensor<1x1x704xf32>) outs(%107 : tensor<1x1x704xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.negf %in : f32
      %177 = math.exp %176 : f32
      %178 = arith.addf %177, %cst_1 : f32
      %179 = arith.divf %cst_1, %178 : f32
      linalg.yield %179 : f32
    } -> tensor<1x1x704xf32>
    %160 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_115, %159 : tensor<1x1x704xf32>, tensor<1x1x704xf32>) outs(%107 : tensor<1x1x704xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.mulf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x704xf32>
    %transposed_116 = linalg.transpose ins(%cst_8 : tensor<704x256xf32>) outs(%103 : tensor<256x704xf32>) permutation = [1, 0] 
    %161 = linalg.matmul ins(%collapsed_114, %transposed_116 : tensor<1x256xf32>, tensor<256x704xf32>) outs(%105 : tensor<1x704xf32>) -> tensor<1x704xf32>
    %expanded_117 = tensor.expand_shape %161 [[0], [1, 2]] output_shape [1, 1, 704] : tensor<1x704xf32> into tensor<1x1x704xf32>
    %162 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%160, %expanded_117 : tensor<1x1x704xf32>, tensor<1x1x704xf32>) outs(%107 : tensor<1x1x704xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.mulf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x704xf32>
    %transposed_118 = linalg.transpose ins(%cst_7 : tensor<256x704xf32>) outs(%112 : tensor<704x256xf32>) permutation = [1, 0] 
    %collapsed_119 = tensor.collapse_shape %162 [[0], [1, 2]] : tensor<1x1x704xf32> into tensor<1x704xf32>
    %163 = linalg.matmul ins(%collapsed_119, %transposed_118 : tensor<1x704xf32>, tensor<704x256xf32>) outs(%44 : tensor<1x256xf32>) -> tensor<1x256xf32>
    %expanded_120 = tensor.expand_shape %163 [[0], [1, 2]] output_shape [1, 1, 256] : tensor<1x256xf32> into tensor<1x1x256xf32>
    %164 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%150, %expanded_120 : tensor<1x1x256xf32>, tensor<1x1x256xf32>) outs(%6 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.addf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x256xf32>
    %165 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%164 : tensor<1x1x256xf32>) outs(%6 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %176 : f32
    } -> tensor<1x1x256xf32>
    %166 = linalg.generic {indexing_maps = [#map3, #map10], iterator_types = ["parallel", "parallel", "reduction"]} ins(%165 : tensor<1x1x256xf32>) outs(%35 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.addf %in, %out : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x1xf32>
    %167 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%166 : tensor<1x1x1xf32>) outs(%27 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.divf %in, %cst_29 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x1xf32>
    %168 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%167 : tensor<1x1x1xf32>) outs(%27 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = arith.truncf %cst_26 : f64 to f32
      %177 = arith.addf %in, %176 : f32
      linalg.yield %177 : f32
    } -> tensor<1x1x1xf32>
    %169 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%168 : tensor<1x1x1xf32>) outs(%27 : tensor<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %176 = math.rsqrt %in : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x1xf32>
    %170 = linalg.generic {indexing_maps = [#map3, #map10, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%164, %169 : tensor<1x1x256xf32>, tensor<1x1x1xf32>) outs(%6 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.mulf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x256xf32>
    %171 = linalg.generic {indexing_maps = [#map11, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_6, %170 : tensor<256xf32>, tensor<1x1x256xf32>) outs(%6 : tensor<1x1x256xf32>) {
    ^bb0(%in: f32, %in_124: f32, %out: f32):
      %176 = arith.mulf %in, %in_124 : f32
      linalg.yield %176 : f32
    } -> tensor<1x1x256xf32>
    %172 = tensor.empty() : tensor<256x4096xf32>
    %transposed_121 = linalg.transpose ins(%cst_5 : tensor<4096x256xf32>) outs(%172 : tensor<256x4096xf32>) permutation = [1, 0] 
    %collapsed_122 = tensor.collapse_shape %171 [[0], [1, 2]] : tensor<1x1x256xf32> into tensor<1x256xf32>
    %173 = tensor.empty() : tensor<1x4096xf32>
    %174 = linalg.fill ins(%cst : f32) outs(%173 : tensor<1x4096xf32>) -> tensor<1x4096xf32>
    %175 = linalg.matmul ins(%collapsed_122, %transposed_121 : tensor<1x256xf32>, tensor<256x4096xf32>) outs(%174 : tensor<1x4096xf32>) -> tensor<1x4096xf32>
    %expanded_123 = tensor.expand_shape %175 [[0], [1, 2]] output_shape [1, 1, 4096] : tensor<1x4096xf32> into tensor<1x1x4096xf32>
    return %expanded_123, %concat_50, %concat_51, %concat_94, %concat_95 : tensor<1x1x4096xf32>, tensor<1x2x?x32xf32>, tensor<1x2x?x32xf32>, tensor<1x2x?x32xf32>, tensor<1x2x?x32xf32>
  }
}
