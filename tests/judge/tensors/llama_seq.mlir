// A Llama with a dynamic sequence length. On tensors.
// RUN: judge.py --before bufferize --with 'opt-tool --optimize-memory' --at-most 1040000 %s
// SHAPES: 1x512
#map = affine_map<(d0, d1) -> ()>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map4 = affine_map<(d0) -> (d0)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, d3)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map8 = affine_map<(d0, d1, d2, d3) -> ()>
#map9 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, 0)>
#map10 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, d3)>
#map11 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map12 = affine_map<(d0, d1, d2) -> (d2)>
#map13 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map14 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map15 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @main(%arg0: tensor<1x?xi64>) -> tensor<1x?x96xf32> {
    %c2_i64 = arith.constant 2 : i64
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1024 = arith.constant 1024 : index
    %c3 = arith.constant 3 : index
    %cst = arith.constant 0.000000e+00 : f32
    %c24_i64 = arith.constant 24 : i64
    %c4_i64 = arith.constant 4 : i64
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant 1.000000e+00 : f32
    %cst_2 = arith.constant dense<-3.40282347E+38> : tensor<f32>
    %cst_3 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_4 = arith.constant dense<true> : tensor<i1>
    %cst_5 = arith.constant dense_resource<torch_tensor_96_torch.float32_4> : tensor<96xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_96_264_torch.float32_1> : tensor<96x264xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_264_96_torch.float32_3> : tensor<264x96xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_264_96_torch.float32_2> : tensor<264x96xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_96_torch.float32_3> : tensor<96xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_96_96_torch.float32_3> : tensor<96x96xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_48_96_torch.float32_3> : tensor<48x96xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_48_96_torch.float32_2> : tensor<48x96xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_96_96_torch.float32_2> : tensor<96x96xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_96_torch.float32_2> : tensor<96xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_96_264_torch.float32> : tensor<96x264xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_264_96_torch.float32_1> : tensor<264x96xf32>
    %cst_17 = arith.constant dense_resource<torch_tensor_264_96_torch.float32> : tensor<264x96xf32>
    %cst_18 = arith.constant dense_resource<torch_tensor_96_torch.float32_1> : tensor<96xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_96_96_torch.float32_1> : tensor<96x96xf32>
    %cst_20 = arith.constant 0.20412414523193151 : f64
    %cst_21 = arith.constant dense_resource<torch_tensor_48_96_torch.float32_1> : tensor<48x96xf32>
    %cst_22 = arith.constant dense_resource<torch_tensor_48_96_torch.float32> : tensor<48x96xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_96_96_torch.float32> : tensor<96x96xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_96_torch.float32> : tensor<96xf32>
    %cst_25 = arith.constant 9.9999999999999995E-7 : f64
    %cst_26 = arith.constant dense_resource<torch_tensor_12_torch.float32> : tensor<12xf32>
    %cst_27 = arith.constant dense_resource<torch_tensor_1024_96_torch.float32> : tensor<1024x96xf32>
    %cst_28 = arith.constant 9.600000e+01 : f32
    %c96_i64 = arith.constant 96 : i64
    %c48_i64 = arith.constant 48 : i64
    %cst_29 = arith.constant dense<1> : tensor<i64>
    %c2 = arith.constant 2 : index
    %dim = tensor.dim %arg0, %c1 : tensor<1x?xi64>
    %0 = arith.index_cast %dim : index to i64
    %1 = arith.cmpi sge, %0, %c0_i64 : i64
    cf.assert %1, "negative values not allowed in new dimensions"
    %2 = tensor.empty(%dim) : tensor<1x?xi64>
    %3 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_29 : tensor<i64>) outs(%2 : tensor<1x?xi64>) {
    ^bb0(%in: i64, %out: i64):
      linalg.yield %in : i64
    } -> tensor<1x?xi64>
    %4 = tensor.empty(%dim) : tensor<1x?x96xf32>
    %5 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x?xi64>) outs(%4 : tensor<1x?x96xf32>) {
    ^bb0(%in: i64, %out: f32):
      %218 = arith.index_cast %in : i64 to index
      %219 = linalg.index 2 : index
      %220 = arith.cmpi slt, %218, %c1024 : index
      cf.assert %220, "index must be smaller than dim size"
      %221 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %221, "index must be larger or equal to 0"
      %extracted = tensor.extract %cst_27[%218, %219] : tensor<1024x96xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x?x96xf32>
    %6 = tensor.empty(%dim) : tensor<?xi64>
    %7 = linalg.generic {indexing_maps = [#map4], iterator_types = ["parallel"]} outs(%6 : tensor<?xi64>) {
    ^bb0(%out: i64):
      %218 = linalg.index 0 : index
      %219 = arith.index_cast %218 : index to i64
      linalg.yield %219 : i64
    } -> tensor<?xi64>
    %8 = tensor.empty(%dim) : tensor<1x?xi1>
    %9 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%3 : tensor<1x?xi64>) outs(%8 : tensor<1x?xi1>) {
    ^bb0(%in: i64, %out: i1):
      %218 = arith.cmpi ne, %in, %c0_i64 : i64
      linalg.yield %218 : i1
    } -> tensor<1x?xi1>
    %10 = tensor.empty() : tensor<1xi64>
    %11 = linalg.generic {indexing_maps = [#map4], iterator_types = ["parallel"]} outs(%10 : tensor<1xi64>) {
    ^bb0(%out: i64):
      linalg.yield %c0_i64 : i64
    } -> tensor<1xi64>
    %expanded = tensor.expand_shape %11 [[0, 1, 2, 3]] output_shape [1, 1, 1, 1] : tensor<1xi64> into tensor<1x1x1x1xi64>
    %expanded_30 = tensor.expand_shape %7 [[0, 1, 2, 3]] output_shape [1, 1, %dim, 1] : tensor<?xi64> into tensor<1x1x?x1xi64>
    %expanded_31 = tensor.expand_shape %7 [[0, 1, 2, 3]] output_shape [1, 1, 1, %dim] : tensor<?xi64> into tensor<1x1x1x?xi64>
    %12 = tensor.empty(%dim, %dim) : tensor<1x1x?x?xi1>
    %13 = linalg.generic {indexing_maps = [#map5, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_31, %expanded_30 : tensor<1x1x1x?xi64>, tensor<1x1x?x1xi64>) outs(%12 : tensor<1x1x?x?xi1>) {
    ^bb0(%in: i64, %in_129: i64, %out: i1):
      %218 = arith.cmpi sle, %in, %in_129 : i64
      linalg.yield %218 : i1
    } -> tensor<1x1x?x?xi1>
    %14 = linalg.generic {indexing_maps = [#map8, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_4, %13 : tensor<i1>, tensor<1x1x?x?xi1>) outs(%12 : tensor<1x1x?x?xi1>) {
    ^bb0(%in: i1, %in_129: i1, %out: i1):
      %218 = arith.andi %in, %in_129 : i1
      linalg.yield %218 : i1
    } -> tensor<1x1x?x?xi1>
    %dim_32 = tensor.dim %expanded_31, %c3 : tensor<1x1x1x?xi64>
    %15 = tensor.empty(%dim_32) : tensor<1x1x1x?xi1>
    %16 = linalg.generic {indexing_maps = [#map9, #map10, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded, %expanded_31 : tensor<1x1x1x1xi64>, tensor<1x1x1x?xi64>) outs(%15 : tensor<1x1x1x?xi1>) {
    ^bb0(%in: i64, %in_129: i64, %out: i1):
      %218 = arith.cmpi slt, %in, %c0_i64 : i64
      %219 = arith.addi %in, %c1_i64 : i64
      %220 = arith.select %218, %219, %in : i64
      %221 = arith.index_cast %220 : i64 to index
      %222 = arith.cmpi slt, %in_129, %c0_i64 : i64
      %223 = arith.addi %in_129, %0 : i64
      %224 = arith.select %222, %223, %in_129 : i64
      %225 = arith.index_cast %224 : i64 to index
      %extracted = tensor.extract %9[%221, %225] : tensor<1x?xi1>
      linalg.yield %extracted : i1
    } -> tensor<1x1x1x?xi1>
    %17 = arith.cmpi eq, %dim, %dim_32 : index
    cf.assert %17, "mismatched size for broadcast"
    %18 = linalg.generic {indexing_maps = [#map7, #map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%14, %16 : tensor<1x1x?x?xi1>, tensor<1x1x1x?xi1>) outs(%12 : tensor<1x1x?x?xi1>) {
    ^bb0(%in: i1, %in_129: i1, %out: i1):
      %218 = arith.andi %in, %in_129 : i1
      linalg.yield %218 : i1
    } -> tensor<1x1x?x?xi1>
    cf.assert %1, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %1, "unimplemented: dynamic negative broadcast sizes"
    %19 = tensor.empty(%dim, %dim) : tensor<1x1x?x?xi1>
    %20 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%19 : tensor<1x1x?x?xi1>) {
    ^bb0(%out: i1):
      %218 = linalg.index 2 : index
      %219 = linalg.index 3 : index
      %220 = arith.cmpi eq, %dim, %c1 : index
      %221 = arith.select %220, %c0, %218 : index
      %222 = arith.select %220, %c0, %219 : index
      %extracted = tensor.extract %18[%c0, %c0, %221, %222] : tensor<1x1x?x?xi1>
      linalg.yield %extracted : i1
    } -> tensor<1x1x?x?xi1>
    %21 = tensor.empty(%dim, %dim) : tensor<1x1x?x?xf32>
    %22 = linalg.generic {indexing_maps = [#map7, #map8, #map8, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%20, %cst_3, %cst_2 : tensor<1x1x?x?xi1>, tensor<f32>, tensor<f32>) outs(%21 : tensor<1x1x?x?xf32>) {
    ^bb0(%in: i1, %in_129: f32, %in_130: f32, %out: f32):
      %218 = arith.select %in, %in_129, %in_130 : f32
      linalg.yield %218 : f32
    } -> tensor<1x1x?x?xf32>
    %expanded_33 = tensor.expand_shape %7 [[0, 1, 2]] output_shape [1, %dim, 1] : tensor<?xi64> into tensor<1x?x1xi64>
    %23 = tensor.empty(%dim) : tensor<1x?x1xf32>
    %24 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_33 : tensor<1x?x1xi64>) outs(%23 : tensor<1x?x1xf32>) {
    ^bb0(%in: i64, %out: f32):
      %218 = arith.sitofp %in : i64 to f32
      linalg.yield %218 : f32
    } -> tensor<1x?x1xf32>
    %25 = tensor.empty(%dim) : tensor<1x?x12xf32>
    %26 = linalg.generic {indexing_maps = [#map11, #map12, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24, %cst_26 : tensor<1x?x1xf32>, tensor<12xf32>) outs(%25 : tensor<1x?x12xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.mulf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x12xf32>
    %concat = tensor.concat dim(2) %26, %26 : (tensor<1x?x12xf32>, tensor<1x?x12xf32>) -> tensor<1x?x24xf32>
    %dim_34 = tensor.dim %26, %c1 : tensor<1x?x12xf32>
    %27 = tensor.empty(%dim_34) : tensor<1x?x24xf32>
    %28 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat : tensor<1x?x24xf32>) outs(%27 : tensor<1x?x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = math.cos %in : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x24xf32>
    %29 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%concat : tensor<1x?x24xf32>) outs(%27 : tensor<1x?x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = math.sin %in : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x24xf32>
    %30 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5 : tensor<1x?x96xf32>) outs(%4 : tensor<1x?x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %218 : f32
    } -> tensor<1x?x96xf32>
    %31 = linalg.fill ins(%cst : f32) outs(%23 : tensor<1x?x1xf32>) -> tensor<1x?x1xf32>
    %32 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["parallel", "parallel", "reduction"]} ins(%30 : tensor<1x?x96xf32>) outs(%31 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.addf %in, %out : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x1xf32>
    %33 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%32 : tensor<1x?x1xf32>) outs(%23 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.divf %in, %cst_28 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x1xf32>
    %34 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%33 : tensor<1x?x1xf32>) outs(%23 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.truncf %cst_25 : f64 to f32
      %219 = arith.addf %in, %218 : f32
      linalg.yield %219 : f32
    } -> tensor<1x?x1xf32>
    %35 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%34 : tensor<1x?x1xf32>) outs(%23 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = math.rsqrt %in : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x1xf32>
    %36 = linalg.generic {indexing_maps = [#map3, #map11, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5, %35 : tensor<1x?x96xf32>, tensor<1x?x1xf32>) outs(%4 : tensor<1x?x96xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.mulf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x96xf32>
    %37 = linalg.generic {indexing_maps = [#map12, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_24, %36 : tensor<96xf32>, tensor<1x?x96xf32>) outs(%4 : tensor<1x?x96xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.mulf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x96xf32>
    %38 = tensor.empty() : tensor<96x96xf32>
    %transposed = linalg.transpose ins(%cst_23 : tensor<96x96xf32>) outs(%38 : tensor<96x96xf32>) permutation = [1, 0] 
    %collapsed = tensor.collapse_shape %37 [[0, 1], [2]] : tensor<1x?x96xf32> into tensor<?x96xf32>
    %39 = tensor.empty(%dim) : tensor<?x96xf32>
    %40 = linalg.fill ins(%cst : f32) outs(%39 : tensor<?x96xf32>) -> tensor<?x96xf32>
    %41 = linalg.matmul ins(%collapsed, %transposed : tensor<?x96xf32>, tensor<96x96xf32>) outs(%40 : tensor<?x96xf32>) -> tensor<?x96xf32>
    %expanded_35 = tensor.expand_shape %41 [[0, 1], [2]] output_shape [1, %dim, 96] : tensor<?x96xf32> into tensor<1x?x96xf32>
    %42 = arith.cmpi slt, %0, %c0_i64 : i64
    %43 = arith.select %42, %c1_i64, %0 : i64
    %44 = arith.extui %42 : i1 to i64
    %45 = arith.addi %44, %c1_i64 : i64
    %46 = arith.muli %43, %c24_i64 : i64
    %47 = arith.cmpi sle, %45, %c1_i64 : i64
    cf.assert %47, "must have at most one inferred (negative) dimension"
    %48 = arith.muli %0, %c96_i64 : i64
    %49 = arith.divsi %48, %46 : i64
    %50 = arith.select %42, %49, %0 : i64
    %from_elements = tensor.from_elements %c1_i64, %50, %49, %c24_i64 : tensor<4xi64>
    %reshape = tensor.reshape %expanded_35(%from_elements) : (tensor<1x?x96xf32>, tensor<4xi64>) -> tensor<1x?x4x24xf32>
    %51 = arith.index_cast %50 : i64 to index
    %52 = tensor.empty(%51) : tensor<1x4x?x24xf32>
    %transposed_36 = linalg.transpose ins(%reshape : tensor<1x?x4x24xf32>) outs(%52 : tensor<1x4x?x24xf32>) permutation = [0, 2, 1, 3] 
    %53 = tensor.empty() : tensor<96x48xf32>
    %transposed_37 = linalg.transpose ins(%cst_22 : tensor<48x96xf32>) outs(%53 : tensor<96x48xf32>) permutation = [1, 0] 
    %54 = tensor.empty(%dim) : tensor<?x48xf32>
    %55 = linalg.fill ins(%cst : f32) outs(%54 : tensor<?x48xf32>) -> tensor<?x48xf32>
    %56 = linalg.matmul ins(%collapsed, %transposed_37 : tensor<?x96xf32>, tensor<96x48xf32>) outs(%55 : tensor<?x48xf32>) -> tensor<?x48xf32>
    %expanded_38 = tensor.expand_shape %56 [[0, 1], [2]] output_shape [1, %dim, 48] : tensor<?x48xf32> into tensor<1x?x48xf32>
    cf.assert %47, "must have at most one inferred (negative) dimension"
    %57 = arith.muli %0, %c48_i64 : i64
    %58 = arith.divsi %57, %46 : i64
    %59 = arith.select %42, %58, %0 : i64
    %from_elements_39 = tensor.from_elements %c1_i64, %59, %58, %c24_i64 : tensor<4xi64>
    %reshape_40 = tensor.reshape %expanded_38(%from_elements_39) : (tensor<1x?x48xf32>, tensor<4xi64>) -> tensor<1x?x2x24xf32>
    %60 = arith.index_cast %59 : i64 to index
    %61 = tensor.empty(%60) : tensor<1x2x?x24xf32>
    %transposed_41 = linalg.transpose ins(%reshape_40 : tensor<1x?x2x24xf32>) outs(%61 : tensor<1x2x?x24xf32>) permutation = [0, 2, 1, 3] 
    %transposed_42 = linalg.transpose ins(%cst_21 : tensor<48x96xf32>) outs(%53 : tensor<96x48xf32>) permutation = [1, 0] 
    %62 = linalg.matmul ins(%collapsed, %transposed_42 : tensor<?x96xf32>, tensor<96x48xf32>) outs(%55 : tensor<?x48xf32>) -> tensor<?x48xf32>
    %expanded_43 = tensor.expand_shape %62 [[0, 1], [2]] output_shape [1, %dim, 48] : tensor<?x48xf32> into tensor<1x?x48xf32>
    cf.assert %47, "must have at most one inferred (negative) dimension"
    %reshape_44 = tensor.reshape %expanded_43(%from_elements_39) : (tensor<1x?x48xf32>, tensor<4xi64>) -> tensor<1x?x2x24xf32>
    %transposed_45 = linalg.transpose ins(%reshape_44 : tensor<1x?x2x24xf32>) outs(%61 : tensor<1x2x?x24xf32>) permutation = [0, 2, 1, 3] 
    %expanded_46 = tensor.expand_shape %28 [[0], [1, 2], [3]] output_shape [1, 1, %dim_34, 24] : tensor<1x?x24xf32> into tensor<1x1x?x24xf32>
    %expanded_47 = tensor.expand_shape %29 [[0], [1, 2], [3]] output_shape [1, 1, %dim_34, 24] : tensor<1x?x24xf32> into tensor<1x1x?x24xf32>
    %63 = arith.cmpi eq, %51, %dim_34 : index
    cf.assert %63, "mismatched size for broadcast"
    %64 = linalg.generic {indexing_maps = [#map7, #map13, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_36, %expanded_46 : tensor<1x4x?x24xf32>, tensor<1x1x?x24xf32>) outs(%52 : tensor<1x4x?x24xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.mulf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x4x?x24xf32>
    %extracted_slice = tensor.extract_slice %transposed_36[0, 0, 0, 0] [1, 4, %51, 12] [1, 1, 1, 1] : tensor<1x4x?x24xf32> to tensor<1x4x?x12xf32>
    %extracted_slice_48 = tensor.extract_slice %transposed_36[0, 0, 0, 12] [1, 4, %51, 12] [1, 1, 1, 1] : tensor<1x4x?x24xf32> to tensor<1x4x?x12xf32>
    %65 = tensor.empty(%51) : tensor<1x4x?x12xf32>
    %66 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_48 : tensor<1x4x?x12xf32>) outs(%65 : tensor<1x4x?x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.negf %in : f32
      linalg.yield %218 : f32
    } -> tensor<1x4x?x12xf32>
    %concat_49 = tensor.concat dim(3) %66, %extracted_slice : (tensor<1x4x?x12xf32>, tensor<1x4x?x12xf32>) -> tensor<1x4x?x24xf32>
    %dim_50 = tensor.dim %66, %c2 : tensor<1x4x?x12xf32>
    %67 = arith.cmpi eq, %dim_50, %dim_34 : index
    cf.assert %67, "mismatched size for broadcast"
    %68 = tensor.empty(%dim_50) : tensor<1x4x?x24xf32>
    %69 = linalg.generic {indexing_maps = [#map7, #map13, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_49, %expanded_47 : tensor<1x4x?x24xf32>, tensor<1x1x?x24xf32>) outs(%68 : tensor<1x4x?x24xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.mulf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x4x?x24xf32>
    %70 = arith.cmpi eq, %51, %dim_50 : index
    cf.assert %70, "mismatched size for broadcast"
    %71 = linalg.generic {indexing_maps = [#map7, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%64, %69 : tensor<1x4x?x24xf32>, tensor<1x4x?x24xf32>) outs(%52 : tensor<1x4x?x24xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.addf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x4x?x24xf32>
    %72 = arith.cmpi eq, %60, %dim_34 : index
    cf.assert %72, "mismatched size for broadcast"
    %73 = linalg.generic {indexing_maps = [#map7, #map13, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_41, %expanded_46 : tensor<1x2x?x24xf32>, tensor<1x1x?x24xf32>) outs(%61 : tensor<1x2x?x24xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.mulf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x2x?x24xf32>
    %extracted_slice_51 = tensor.extract_slice %transposed_41[0, 0, 0, 0] [1, 2, %60, 12] [1, 1, 1, 1] : tensor<1x2x?x24xf32> to tensor<1x2x?x12xf32>
    %extracted_slice_52 = tensor.extract_slice %transposed_41[0, 0, 0, 12] [1, 2, %60, 12] [1, 1, 1, 1] : tensor<1x2x?x24xf32> to tensor<1x2x?x12xf32>
    %74 = tensor.empty(%60) : tensor<1x2x?x12xf32>
    %75 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_52 : tensor<1x2x?x12xf32>) outs(%74 : tensor<1x2x?x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.negf %in : f32
      linalg.yield %218 : f32
    } -> tensor<1x2x?x12xf32>
    %concat_53 = tensor.concat dim(3) %75, %extracted_slice_51 : (tensor<1x2x?x12xf32>, tensor<1x2x?x12xf32>) -> tensor<1x2x?x24xf32>
    %dim_54 = tensor.dim %75, %c2 : tensor<1x2x?x12xf32>
    %76 = arith.cmpi eq, %dim_54, %dim_34 : index
    cf.assert %76, "mismatched size for broadcast"
    %77 = tensor.empty(%dim_54) : tensor<1x2x?x24xf32>
    %78 = linalg.generic {indexing_maps = [#map7, #map13, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_53, %expanded_47 : tensor<1x2x?x24xf32>, tensor<1x1x?x24xf32>) outs(%77 : tensor<1x2x?x24xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.mulf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x2x?x24xf32>
    %79 = arith.cmpi eq, %60, %dim_54 : index
    cf.assert %79, "mismatched size for broadcast"
    %80 = linalg.generic {indexing_maps = [#map7, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%73, %78 : tensor<1x2x?x24xf32>, tensor<1x2x?x24xf32>) outs(%61 : tensor<1x2x?x24xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.addf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x2x?x24xf32>
    %expanded_55 = tensor.expand_shape %80 [[0], [1], [2, 3], [4]] output_shape [1, 2, 1, %60, 24] : tensor<1x2x?x24xf32> into tensor<1x2x1x?x24xf32>
    cf.assert %1, "unimplemented: dynamic negative broadcast sizes"
    %81 = tensor.empty(%dim) : tensor<1x2x2x?x24xf32>
    %82 = linalg.generic {indexing_maps = [#map14], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} outs(%81 : tensor<1x2x2x?x24xf32>) {
    ^bb0(%out: f32):
      %218 = linalg.index 1 : index
      %219 = linalg.index 3 : index
      %220 = linalg.index 4 : index
      %221 = arith.cmpi eq, %60, %c1 : index
      %222 = arith.select %221, %c0, %219 : index
      %extracted = tensor.extract %expanded_55[%c0, %218, %c0, %222, %220] : tensor<1x2x1x?x24xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x2x2x?x24xf32>
    %collapsed_56 = tensor.collapse_shape %82 [[0], [1, 2], [3], [4]] : tensor<1x2x2x?x24xf32> into tensor<1x4x?x24xf32>
    %expanded_57 = tensor.expand_shape %transposed_45 [[0], [1], [2, 3], [4]] output_shape [1, 2, 1, %60, 24] : tensor<1x2x?x24xf32> into tensor<1x2x1x?x24xf32>
    cf.assert %1, "unimplemented: dynamic negative broadcast sizes"
    %83 = linalg.generic {indexing_maps = [#map14], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} outs(%81 : tensor<1x2x2x?x24xf32>) {
    ^bb0(%out: f32):
      %218 = linalg.index 1 : index
      %219 = linalg.index 3 : index
      %220 = linalg.index 4 : index
      %221 = arith.cmpi eq, %60, %c1 : index
      %222 = arith.select %221, %c0, %219 : index
      %extracted = tensor.extract %expanded_57[%c0, %218, %c0, %222, %220] : tensor<1x2x1x?x24xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x2x2x?x24xf32>
    %collapsed_58 = tensor.collapse_shape %83 [[0], [1, 2], [3], [4]] : tensor<1x2x2x?x24xf32> into tensor<1x4x?x24xf32>
    %84 = tensor.empty(%dim) : tensor<1x4x24x?xf32>
    %transposed_59 = linalg.transpose ins(%collapsed_56 : tensor<1x4x?x24xf32>) outs(%84 : tensor<1x4x24x?xf32>) permutation = [0, 1, 3, 2] 
    cf.assert %1, "unimplemented: dynamic negative broadcast sizes"
    %85 = tensor.empty(%dim) : tensor<1x4x?x24xf32>
    %86 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%85 : tensor<1x4x?x24xf32>) {
    ^bb0(%out: f32):
      %218 = linalg.index 1 : index
      %219 = linalg.index 2 : index
      %220 = linalg.index 3 : index
      %221 = arith.cmpi eq, %51, %c1 : index
      %222 = arith.select %221, %c0, %219 : index
      %extracted = tensor.extract %71[%c0, %218, %222, %220] : tensor<1x4x?x24xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x4x?x24xf32>
    %collapsed_60 = tensor.collapse_shape %86 [[0, 1], [2], [3]] : tensor<1x4x?x24xf32> into tensor<4x?x24xf32>
    cf.assert %1, "unimplemented: dynamic negative broadcast sizes"
    %87 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%84 : tensor<1x4x24x?xf32>) {
    ^bb0(%out: f32):
      %218 = linalg.index 1 : index
      %219 = linalg.index 2 : index
      %220 = linalg.index 3 : index
      %221 = arith.cmpi eq, %dim, %c1 : index
      %222 = arith.select %221, %c0, %220 : index
      %extracted = tensor.extract %transposed_59[%c0, %218, %219, %222] : tensor<1x4x24x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x4x24x?xf32>
    %collapsed_61 = tensor.collapse_shape %87 [[0, 1], [2], [3]] : tensor<1x4x24x?xf32> into tensor<4x24x?xf32>
    %88 = tensor.empty(%dim, %dim) : tensor<4x?x?xf32>
    %89 = linalg.fill ins(%cst : f32) outs(%88 : tensor<4x?x?xf32>) -> tensor<4x?x?xf32>
    %90 = linalg.batch_matmul ins(%collapsed_60, %collapsed_61 : tensor<4x?x24xf32>, tensor<4x24x?xf32>) outs(%89 : tensor<4x?x?xf32>) -> tensor<4x?x?xf32>
    %91 = arith.muli %0, %c4_i64 : i64
    %92 = arith.select %42, %c4_i64, %91 : i64
    %93 = arith.muli %92, %0 : i64
    %94 = arith.select %42, %c4_i64, %93 : i64
    %95 = arith.select %42, %45, %44 : i64
    %96 = arith.cmpi sle, %95, %c1_i64 : i64
    cf.assert %96, "must have at most one inferred (negative) dimension"
    %97 = arith.muli %91, %0 : i64
    %98 = arith.divsi %97, %94 : i64
    %99 = arith.select %42, %98, %0 : i64
    %from_elements_62 = tensor.from_elements %c1_i64, %c4_i64, %99, %99 : tensor<4xi64>
    %reshape_63 = tensor.reshape %90(%from_elements_62) : (tensor<4x?x?xf32>, tensor<4xi64>) -> tensor<1x4x?x?xf32>
    %100 = arith.index_cast %99 : i64 to index
    %101 = tensor.empty(%100, %100) : tensor<1x4x?x?xf32>
    %102 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_63 : tensor<1x4x?x?xf32>) outs(%101 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.truncf %cst_20 : f64 to f32
      %219 = arith.mulf %in, %218 : f32
      linalg.yield %219 : f32
    } -> tensor<1x4x?x?xf32>
    %103 = arith.cmpi eq, %100, %dim : index
    cf.assert %103, "mismatched size for broadcast"
    cf.assert %103, "mismatched size for broadcast"
    %104 = linalg.generic {indexing_maps = [#map7, #map13, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%102, %22 : tensor<1x4x?x?xf32>, tensor<1x1x?x?xf32>) outs(%101 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.addf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x4x?x?xf32>
    %105 = tensor.empty(%100) : tensor<1x4x?xi64>
    %106 = linalg.fill ins(%c0_i64 : i64) outs(%105 : tensor<1x4x?xi64>) -> tensor<1x4x?xi64>
    %107 = tensor.empty(%100) : tensor<1x4x?xf32>
    %108 = linalg.fill ins(%cst_0 : f32) outs(%107 : tensor<1x4x?xf32>) -> tensor<1x4x?xf32>
    %109:2 = linalg.generic {indexing_maps = [#map7, #map15, #map15], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%104 : tensor<1x4x?x?xf32>) outs(%108, %106 : tensor<1x4x?xf32>, tensor<1x4x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_129: i64):
      %218 = linalg.index 3 : index
      %219 = arith.index_cast %218 : index to i64
      %220 = arith.maximumf %in, %out : f32
      %221 = arith.cmpf ogt, %in, %out : f32
      %222 = arith.select %221, %219, %out_129 : i64
      linalg.yield %220, %222 : f32, i64
    } -> (tensor<1x4x?xf32>, tensor<1x4x?xi64>)
    %expanded_64 = tensor.expand_shape %109#0 [[0], [1], [2, 3]] output_shape [1, 4, %100, 1] : tensor<1x4x?xf32> into tensor<1x4x?x1xf32>
    %110 = linalg.generic {indexing_maps = [#map7, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%104, %expanded_64 : tensor<1x4x?x?xf32>, tensor<1x4x?x1xf32>) outs(%101 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.subf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x4x?x?xf32>
    %111 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%110 : tensor<1x4x?x?xf32>) outs(%101 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = math.exp %in : f32
      linalg.yield %218 : f32
    } -> tensor<1x4x?x?xf32>
    %112 = tensor.empty(%100) : tensor<1x4x?x1xf32>
    %113 = linalg.fill ins(%cst : f32) outs(%112 : tensor<1x4x?x1xf32>) -> tensor<1x4x?x1xf32>
    %114 = linalg.generic {indexing_maps = [#map7, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%111 : tensor<1x4x?x?xf32>) outs(%113 : tensor<1x4x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.addf %in, %out : f32
      linalg.yield %218 : f32
    } -> tensor<1x4x?x1xf32>
    %115 = linalg.generic {indexing_maps = [#map7, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%111, %114 : tensor<1x4x?x?xf32>, tensor<1x4x?x1xf32>) outs(%101 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.divf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x4x?x?xf32>
    cf.assert %1, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %1, "unimplemented: dynamic negative broadcast sizes"
    %116 = tensor.empty(%dim, %dim) : tensor<1x4x?x?xf32>
    %117 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%116 : tensor<1x4x?x?xf32>) {
    ^bb0(%out: f32):
      %218 = linalg.index 1 : index
      %219 = linalg.index 2 : index
      %220 = linalg.index 3 : index
      %221 = arith.cmpi eq, %100, %c1 : index
      %222 = arith.select %221, %c0, %219 : index
      %223 = arith.select %221, %c0, %220 : index
      %extracted = tensor.extract %115[%c0, %218, %222, %223] : tensor<1x4x?x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x4x?x?xf32>
    cf.assert %96, "must have at most one inferred (negative) dimension"
    %from_elements_65 = tensor.from_elements %c4_i64, %99, %99 : tensor<3xi64>
    %reshape_66 = tensor.reshape %117(%from_elements_65) : (tensor<1x4x?x?xf32>, tensor<3xi64>) -> tensor<4x?x?xf32>
    cf.assert %1, "unimplemented: dynamic negative broadcast sizes"
    %118 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%85 : tensor<1x4x?x24xf32>) {
    ^bb0(%out: f32):
      %218 = linalg.index 1 : index
      %219 = linalg.index 2 : index
      %220 = linalg.index 3 : index
      %221 = arith.cmpi eq, %dim, %c1 : index
      %222 = arith.select %221, %c0, %219 : index
      %extracted = tensor.extract %collapsed_58[%c0, %218, %222, %220] : tensor<1x4x?x24xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x4x?x24xf32>
    %collapsed_67 = tensor.collapse_shape %118 [[0, 1], [2], [3]] : tensor<1x4x?x24xf32> into tensor<4x?x24xf32>
    %119 = arith.cmpi eq, %99, %0 : i64
    cf.assert %119, "mismatching contracting dimension"
    %120 = tensor.empty(%100) : tensor<4x?x24xf32>
    %121 = linalg.fill ins(%cst : f32) outs(%120 : tensor<4x?x24xf32>) -> tensor<4x?x24xf32>
    %122 = linalg.batch_matmul ins(%reshape_66, %collapsed_67 : tensor<4x?x?xf32>, tensor<4x?x24xf32>) outs(%121 : tensor<4x?x24xf32>) -> tensor<4x?x24xf32>
    %expanded_68 = tensor.expand_shape %122 [[0, 1], [2], [3]] output_shape [1, 4, %100, 24] : tensor<4x?x24xf32> into tensor<1x4x?x24xf32>
    %123 = tensor.empty(%100) : tensor<1x?x4x24xf32>
    %transposed_69 = linalg.transpose ins(%expanded_68 : tensor<1x4x?x24xf32>) outs(%123 : tensor<1x?x4x24xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %47, "must have at most one inferred (negative) dimension"
    %124 = arith.muli %99, %c96_i64 : i64
    %125 = arith.divsi %124, %43 : i64
    %126 = arith.select %42, %125, %0 : i64
    %from_elements_70 = tensor.from_elements %c1_i64, %126, %125 : tensor<3xi64>
    %reshape_71 = tensor.reshape %transposed_69(%from_elements_70) : (tensor<1x?x4x24xf32>, tensor<3xi64>) -> tensor<1x?x96xf32>
    %transposed_72 = linalg.transpose ins(%cst_19 : tensor<96x96xf32>) outs(%38 : tensor<96x96xf32>) permutation = [1, 0] 
    %collapsed_73 = tensor.collapse_shape %reshape_71 [[0, 1], [2]] : tensor<1x?x96xf32> into tensor<?x96xf32>
    %127 = arith.index_cast %126 : i64 to index
    %128 = tensor.empty(%127) : tensor<?x96xf32>
    %129 = linalg.fill ins(%cst : f32) outs(%128 : tensor<?x96xf32>) -> tensor<?x96xf32>
    %130 = linalg.matmul ins(%collapsed_73, %transposed_72 : tensor<?x96xf32>, tensor<96x96xf32>) outs(%129 : tensor<?x96xf32>) -> tensor<?x96xf32>
    %expanded_74 = tensor.expand_shape %130 [[0, 1], [2]] output_shape [1, %127, 96] : tensor<?x96xf32> into tensor<1x?x96xf32>
    %131 = arith.cmpi eq, %dim, %127 : index
    cf.assert %131, "mismatched size for broadcast"
    %132 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5, %expanded_74 : tensor<1x?x96xf32>, tensor<1x?x96xf32>) outs(%4 : tensor<1x?x96xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.addf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x96xf32>
    %133 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%132 : tensor<1x?x96xf32>) outs(%4 : tensor<1x?x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %218 : f32
    } -> tensor<1x?x96xf32>
    %134 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["parallel", "parallel", "reduction"]} ins(%133 : tensor<1x?x96xf32>) outs(%31 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.addf %in, %out : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x1xf32>
    %135 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%134 : tensor<1x?x1xf32>) outs(%23 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.divf %in, %cst_28 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x1xf32>
    %136 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%135 : tensor<1x?x1xf32>) outs(%23 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.truncf %cst_25 : f64 to f32
      %219 = arith.addf %in, %218 : f32
      linalg.yield %219 : f32
    } -> tensor<1x?x1xf32>
    %137 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%136 : tensor<1x?x1xf32>) outs(%23 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = math.rsqrt %in : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x1xf32>
    %138 = linalg.generic {indexing_maps = [#map3, #map11, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%132, %137 : tensor<1x?x96xf32>, tensor<1x?x1xf32>) outs(%4 : tensor<1x?x96xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.mulf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x96xf32>
    %139 = linalg.generic {indexing_maps = [#map12, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_18, %138 : tensor<96xf32>, tensor<1x?x96xf32>) outs(%4 : tensor<1x?x96xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.mulf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x96xf32>
    %140 = tensor.empty() : tensor<96x264xf32>
    %transposed_75 = linalg.transpose ins(%cst_17 : tensor<264x96xf32>) outs(%140 : tensor<96x264xf32>) permutation = [1, 0] 
    %collapsed_76 = tensor.collapse_shape %139 [[0, 1], [2]] : tensor<1x?x96xf32> into tensor<?x96xf32>
    %141 = tensor.empty(%dim) : tensor<?x264xf32>
    %142 = linalg.fill ins(%cst : f32) outs(%141 : tensor<?x264xf32>) -> tensor<?x264xf32>
    %143 = linalg.matmul ins(%collapsed_76, %transposed_75 : tensor<?x96xf32>, tensor<96x264xf32>) outs(%142 : tensor<?x264xf32>) -> tensor<?x264xf32>
    %expanded_77 = tensor.expand_shape %143 [[0, 1], [2]] output_shape [1, %dim, 264] : tensor<?x264xf32> into tensor<1x?x264xf32>
    %144 = tensor.empty(%dim) : tensor<1x?x264xf32>
    %145 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_77 : tensor<1x?x264xf32>) outs(%144 : tensor<1x?x264xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.negf %in : f32
      %219 = math.exp %218 : f32
      %220 = arith.addf %219, %cst_1 : f32
      %221 = arith.divf %cst_1, %220 : f32
      linalg.yield %221 : f32
    } -> tensor<1x?x264xf32>
    %146 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_77, %145 : tensor<1x?x264xf32>, tensor<1x?x264xf32>) outs(%144 : tensor<1x?x264xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.mulf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x264xf32>
    %transposed_78 = linalg.transpose ins(%cst_16 : tensor<264x96xf32>) outs(%140 : tensor<96x264xf32>) permutation = [1, 0] 
    %147 = linalg.matmul ins(%collapsed_76, %transposed_78 : tensor<?x96xf32>, tensor<96x264xf32>) outs(%142 : tensor<?x264xf32>) -> tensor<?x264xf32>
    %expanded_79 = tensor.expand_shape %147 [[0, 1], [2]] output_shape [1, %dim, 264] : tensor<?x264xf32> into tensor<1x?x264xf32>
    %148 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%146, %expanded_79 : tensor<1x?x264xf32>, tensor<1x?x264xf32>) outs(%144 : tensor<1x?x264xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.mulf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x264xf32>
    %149 = tensor.empty() : tensor<264x96xf32>
    %transposed_80 = linalg.transpose ins(%cst_15 : tensor<96x264xf32>) outs(%149 : tensor<264x96xf32>) permutation = [1, 0] 
    %collapsed_81 = tensor.collapse_shape %148 [[0, 1], [2]] : tensor<1x?x264xf32> into tensor<?x264xf32>
    %150 = linalg.matmul ins(%collapsed_81, %transposed_80 : tensor<?x264xf32>, tensor<264x96xf32>) outs(%40 : tensor<?x96xf32>) -> tensor<?x96xf32>
    %expanded_82 = tensor.expand_shape %150 [[0, 1], [2]] output_shape [1, %dim, 96] : tensor<?x96xf32> into tensor<1x?x96xf32>
    %151 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%132, %expanded_82 : tensor<1x?x96xf32>, tensor<1x?x96xf32>) outs(%4 : tensor<1x?x96xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.addf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x96xf32>
    %152 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%151 : tensor<1x?x96xf32>) outs(%4 : tensor<1x?x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %218 : f32
    } -> tensor<1x?x96xf32>
    %153 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["parallel", "parallel", "reduction"]} ins(%152 : tensor<1x?x96xf32>) outs(%31 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.addf %in, %out : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x1xf32>
    %154 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%153 : tensor<1x?x1xf32>) outs(%23 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.divf %in, %cst_28 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x1xf32>
    %155 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%154 : tensor<1x?x1xf32>) outs(%23 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.truncf %cst_25 : f64 to f32
      %219 = arith.addf %in, %218 : f32
      linalg.yield %219 : f32
    } -> tensor<1x?x1xf32>
    %156 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%155 : tensor<1x?x1xf32>) outs(%23 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = math.rsqrt %in : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x1xf32>
    %157 = linalg.generic {indexing_maps = [#map3, #map11, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%151, %156 : tensor<1x?x96xf32>, tensor<1x?x1xf32>) outs(%4 : tensor<1x?x96xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.mulf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x96xf32>
    %158 = linalg.generic {indexing_maps = [#map12, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_14, %157 : tensor<96xf32>, tensor<1x?x96xf32>) outs(%4 : tensor<1x?x96xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.mulf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x96xf32>
    %transposed_83 = linalg.transpose ins(%cst_13 : tensor<96x96xf32>) outs(%38 : tensor<96x96xf32>) permutation = [1, 0] 
    %collapsed_84 = tensor.collapse_shape %158 [[0, 1], [2]] : tensor<1x?x96xf32> into tensor<?x96xf32>
    %159 = linalg.matmul ins(%collapsed_84, %transposed_83 : tensor<?x96xf32>, tensor<96x96xf32>) outs(%40 : tensor<?x96xf32>) -> tensor<?x96xf32>
    %expanded_85 = tensor.expand_shape %159 [[0, 1], [2]] output_shape [1, %dim, 96] : tensor<?x96xf32> into tensor<1x?x96xf32>
    cf.assert %47, "must have at most one inferred (negative) dimension"
    %reshape_86 = tensor.reshape %expanded_85(%from_elements) : (tensor<1x?x96xf32>, tensor<4xi64>) -> tensor<1x?x4x24xf32>
    %transposed_87 = linalg.transpose ins(%reshape_86 : tensor<1x?x4x24xf32>) outs(%52 : tensor<1x4x?x24xf32>) permutation = [0, 2, 1, 3] 
    %transposed_88 = linalg.transpose ins(%cst_12 : tensor<48x96xf32>) outs(%53 : tensor<96x48xf32>) permutation = [1, 0] 
    %160 = linalg.matmul ins(%collapsed_84, %transposed_88 : tensor<?x96xf32>, tensor<96x48xf32>) outs(%55 : tensor<?x48xf32>) -> tensor<?x48xf32>
    %expanded_89 = tensor.expand_shape %160 [[0, 1], [2]] output_shape [1, %dim, 48] : tensor<?x48xf32> into tensor<1x?x48xf32>
    cf.assert %47, "must have at most one inferred (negative) dimension"
    %reshape_90 = tensor.reshape %expanded_89(%from_elements_39) : (tensor<1x?x48xf32>, tensor<4xi64>) -> tensor<1x?x2x24xf32>
    %transposed_91 = linalg.transpose ins(%reshape_90 : tensor<1x?x2x24xf32>) outs(%61 : tensor<1x2x?x24xf32>) permutation = [0, 2, 1, 3] 
    %transposed_92 = linalg.transpose ins(%cst_11 : tensor<48x96xf32>) outs(%53 : tensor<96x48xf32>) permutation = [1, 0] 
    %161 = linalg.matmul ins(%collapsed_84, %transposed_92 : tensor<?x96xf32>, tensor<96x48xf32>) outs(%55 : tensor<?x48xf32>) -> tensor<?x48xf32>
    %expanded_93 = tensor.expand_shape %161 [[0, 1], [2]] output_shape [1, %dim, 48] : tensor<?x48xf32> into tensor<1x?x48xf32>
    cf.assert %47, "must have at most one inferred (negative) dimension"
    %reshape_94 = tensor.reshape %expanded_93(%from_elements_39) : (tensor<1x?x48xf32>, tensor<4xi64>) -> tensor<1x?x2x24xf32>
    %transposed_95 = linalg.transpose ins(%reshape_94 : tensor<1x?x2x24xf32>) outs(%61 : tensor<1x2x?x24xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %63, "mismatched size for broadcast"
    %162 = linalg.generic {indexing_maps = [#map7, #map13, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_87, %expanded_46 : tensor<1x4x?x24xf32>, tensor<1x1x?x24xf32>) outs(%52 : tensor<1x4x?x24xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.mulf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x4x?x24xf32>
    %extracted_slice_96 = tensor.extract_slice %transposed_87[0, 0, 0, 0] [1, 4, %51, 12] [1, 1, 1, 1] : tensor<1x4x?x24xf32> to tensor<1x4x?x12xf32>
    %extracted_slice_97 = tensor.extract_slice %transposed_87[0, 0, 0, 12] [1, 4, %51, 12] [1, 1, 1, 1] : tensor<1x4x?x24xf32> to tensor<1x4x?x12xf32>
    %163 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_97 : tensor<1x4x?x12xf32>) outs(%65 : tensor<1x4x?x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.negf %in : f32
      linalg.yield %218 : f32
    } -> tensor<1x4x?x12xf32>
    %concat_98 = tensor.concat dim(3) %163, %extracted_slice_96 : (tensor<1x4x?x12xf32>, tensor<1x4x?x12xf32>) -> tensor<1x4x?x24xf32>
    %dim_99 = tensor.dim %163, %c2 : tensor<1x4x?x12xf32>
    %164 = arith.cmpi eq, %dim_99, %dim_34 : index
    cf.assert %164, "mismatched size for broadcast"
    %165 = tensor.empty(%dim_99) : tensor<1x4x?x24xf32>
    %166 = linalg.generic {indexing_maps = [#map7, #map13, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_98, %expanded_47 : tensor<1x4x?x24xf32>, tensor<1x1x?x24xf32>) outs(%165 : tensor<1x4x?x24xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.mulf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x4x?x24xf32>
    %167 = arith.cmpi eq, %51, %dim_99 : index
    cf.assert %167, "mismatched size for broadcast"
    %168 = linalg.generic {indexing_maps = [#map7, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%162, %166 : tensor<1x4x?x24xf32>, tensor<1x4x?x24xf32>) outs(%52 : tensor<1x4x?x24xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.addf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x4x?x24xf32>
    cf.assert %72, "mismatched size for broadcast"
    %169 = linalg.generic {indexing_maps = [#map7, #map13, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_91, %expanded_46 : tensor<1x2x?x24xf32>, tensor<1x1x?x24xf32>) outs(%61 : tensor<1x2x?x24xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.mulf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x2x?x24xf32>
    %extracted_slice_100 = tensor.extract_slice %transposed_91[0, 0, 0, 0] [1, 2, %60, 12] [1, 1, 1, 1] : tensor<1x2x?x24xf32> to tensor<1x2x?x12xf32>
    %extracted_slice_101 = tensor.extract_slice %transposed_91[0, 0, 0, 12] [1, 2, %60, 12] [1, 1, 1, 1] : tensor<1x2x?x24xf32> to tensor<1x2x?x12xf32>
    %170 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%extracted_slice_101 : tensor<1x2x?x12xf32>) outs(%74 : tensor<1x2x?x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.negf %in : f32
      linalg.yield %218 : f32
    } -> tensor<1x2x?x12xf32>
    %concat_102 = tensor.concat dim(3) %170, %extracted_slice_100 : (tensor<1x2x?x12xf32>, tensor<1x2x?x12xf32>) -> tensor<1x2x?x24xf32>
    %dim_103 = tensor.dim %170, %c2 : tensor<1x2x?x12xf32>
    %171 = arith.cmpi eq, %dim_103, %dim_34 : index
    cf.assert %171, "mismatched size for broadcast"
    %172 = tensor.empty(%dim_103) : tensor<1x2x?x24xf32>
    %173 = linalg.generic {indexing_maps = [#map7, #map13, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%concat_102, %expanded_47 : tensor<1x2x?x24xf32>, tensor<1x1x?x24xf32>) outs(%172 : tensor<1x2x?x24xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.mulf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x2x?x24xf32>
    %174 = arith.cmpi eq, %60, %dim_103 : index
    cf.assert %174, "mismatched size for broadcast"
    %175 = linalg.generic {indexing_maps = [#map7, #map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%169, %173 : tensor<1x2x?x24xf32>, tensor<1x2x?x24xf32>) outs(%61 : tensor<1x2x?x24xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.addf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x2x?x24xf32>
    %expanded_104 = tensor.expand_shape %175 [[0], [1], [2, 3], [4]] output_shape [1, 2, 1, %60, 24] : tensor<1x2x?x24xf32> into tensor<1x2x1x?x24xf32>
    cf.assert %1, "unimplemented: dynamic negative broadcast sizes"
    %176 = linalg.generic {indexing_maps = [#map14], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} outs(%81 : tensor<1x2x2x?x24xf32>) {
    ^bb0(%out: f32):
      %218 = linalg.index 1 : index
      %219 = linalg.index 3 : index
      %220 = linalg.index 4 : index
      %221 = arith.cmpi eq, %60, %c1 : index
      %222 = arith.select %221, %c0, %219 : index
      %extracted = tensor.extract %expanded_104[%c0, %218, %c0, %222, %220] : tensor<1x2x1x?x24xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x2x2x?x24xf32>
    %collapsed_105 = tensor.collapse_shape %176 [[0], [1, 2], [3], [4]] : tensor<1x2x2x?x24xf32> into tensor<1x4x?x24xf32>
    %expanded_106 = tensor.expand_shape %transposed_95 [[0], [1], [2, 3], [4]] output_shape [1, 2, 1, %60, 24] : tensor<1x2x?x24xf32> into tensor<1x2x1x?x24xf32>
    cf.assert %1, "unimplemented: dynamic negative broadcast sizes"
    %177 = linalg.generic {indexing_maps = [#map14], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} outs(%81 : tensor<1x2x2x?x24xf32>) {
    ^bb0(%out: f32):
      %218 = linalg.index 1 : index
      %219 = linalg.index 3 : index
      %220 = linalg.index 4 : index
      %221 = arith.cmpi eq, %60, %c1 : index
      %222 = arith.select %221, %c0, %219 : index
      %extracted = tensor.extract %expanded_106[%c0, %218, %c0, %222, %220] : tensor<1x2x1x?x24xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x2x2x?x24xf32>
    %collapsed_107 = tensor.collapse_shape %177 [[0], [1, 2], [3], [4]] : tensor<1x2x2x?x24xf32> into tensor<1x4x?x24xf32>
    %transposed_108 = linalg.transpose ins(%collapsed_105 : tensor<1x4x?x24xf32>) outs(%84 : tensor<1x4x24x?xf32>) permutation = [0, 1, 3, 2] 
    cf.assert %1, "unimplemented: dynamic negative broadcast sizes"
    %178 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%85 : tensor<1x4x?x24xf32>) {
    ^bb0(%out: f32):
      %218 = linalg.index 1 : index
      %219 = linalg.index 2 : index
      %220 = linalg.index 3 : index
      %221 = arith.cmpi eq, %51, %c1 : index
      %222 = arith.select %221, %c0, %219 : index
      %extracted = tensor.extract %168[%c0, %218, %222, %220] : tensor<1x4x?x24xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x4x?x24xf32>
    %collapsed_109 = tensor.collapse_shape %178 [[0, 1], [2], [3]] : tensor<1x4x?x24xf32> into tensor<4x?x24xf32>
    cf.assert %1, "unimplemented: dynamic negative broadcast sizes"
    %179 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%84 : tensor<1x4x24x?xf32>) {
    ^bb0(%out: f32):
      %218 = linalg.index 1 : index
      %219 = linalg.index 2 : index
      %220 = linalg.index 3 : index
      %221 = arith.cmpi eq, %dim, %c1 : index
      %222 = arith.select %221, %c0, %220 : index
      %extracted = tensor.extract %transposed_108[%c0, %218, %219, %222] : tensor<1x4x24x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x4x24x?xf32>
    %collapsed_110 = tensor.collapse_shape %179 [[0, 1], [2], [3]] : tensor<1x4x24x?xf32> into tensor<4x24x?xf32>
    %180 = linalg.batch_matmul ins(%collapsed_109, %collapsed_110 : tensor<4x?x24xf32>, tensor<4x24x?xf32>) outs(%89 : tensor<4x?x?xf32>) -> tensor<4x?x?xf32>
    cf.assert %96, "must have at most one inferred (negative) dimension"
    %reshape_111 = tensor.reshape %180(%from_elements_62) : (tensor<4x?x?xf32>, tensor<4xi64>) -> tensor<1x4x?x?xf32>
    %181 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_111 : tensor<1x4x?x?xf32>) outs(%101 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.truncf %cst_20 : f64 to f32
      %219 = arith.mulf %in, %218 : f32
      linalg.yield %219 : f32
    } -> tensor<1x4x?x?xf32>
    cf.assert %103, "mismatched size for broadcast"
    cf.assert %103, "mismatched size for broadcast"
    %182 = linalg.generic {indexing_maps = [#map7, #map13, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%181, %22 : tensor<1x4x?x?xf32>, tensor<1x1x?x?xf32>) outs(%101 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.addf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x4x?x?xf32>
    %183:2 = linalg.generic {indexing_maps = [#map7, #map15, #map15], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%182 : tensor<1x4x?x?xf32>) outs(%108, %106 : tensor<1x4x?xf32>, tensor<1x4x?xi64>) {
    ^bb0(%in: f32, %out: f32, %out_129: i64):
      %218 = linalg.index 3 : index
      %219 = arith.index_cast %218 : index to i64
      %220 = arith.maximumf %in, %out : f32
      %221 = arith.cmpf ogt, %in, %out : f32
      %222 = arith.select %221, %219, %out_129 : i64
      linalg.yield %220, %222 : f32, i64
    } -> (tensor<1x4x?xf32>, tensor<1x4x?xi64>)
    %expanded_112 = tensor.expand_shape %183#0 [[0], [1], [2, 3]] output_shape [1, 4, %100, 1] : tensor<1x4x?xf32> into tensor<1x4x?x1xf32>
    %184 = linalg.generic {indexing_maps = [#map7, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%182, %expanded_112 : tensor<1x4x?x?xf32>, tensor<1x4x?x1xf32>) outs(%101 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.subf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x4x?x?xf32>
    %185 = linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%184 : tensor<1x4x?x?xf32>) outs(%101 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = math.exp %in : f32
      linalg.yield %218 : f32
    } -> tensor<1x4x?x?xf32>
    %186 = linalg.generic {indexing_maps = [#map7, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%185 : tensor<1x4x?x?xf32>) outs(%113 : tensor<1x4x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.addf %in, %out : f32
      linalg.yield %218 : f32
    } -> tensor<1x4x?x1xf32>
    %187 = linalg.generic {indexing_maps = [#map7, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%185, %186 : tensor<1x4x?x?xf32>, tensor<1x4x?x1xf32>) outs(%101 : tensor<1x4x?x?xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.divf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x4x?x?xf32>
    cf.assert %1, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %1, "unimplemented: dynamic negative broadcast sizes"
    %188 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%116 : tensor<1x4x?x?xf32>) {
    ^bb0(%out: f32):
      %218 = linalg.index 1 : index
      %219 = linalg.index 2 : index
      %220 = linalg.index 3 : index
      %221 = arith.cmpi eq, %100, %c1 : index
      %222 = arith.select %221, %c0, %219 : index
      %223 = arith.select %221, %c0, %220 : index
      %extracted = tensor.extract %187[%c0, %218, %222, %223] : tensor<1x4x?x?xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x4x?x?xf32>
    cf.assert %96, "must have at most one inferred (negative) dimension"
    %reshape_113 = tensor.reshape %188(%from_elements_65) : (tensor<1x4x?x?xf32>, tensor<3xi64>) -> tensor<4x?x?xf32>
    cf.assert %1, "unimplemented: dynamic negative broadcast sizes"
    %189 = linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%85 : tensor<1x4x?x24xf32>) {
    ^bb0(%out: f32):
      %218 = linalg.index 1 : index
      %219 = linalg.index 2 : index
      %220 = linalg.index 3 : index
      %221 = arith.cmpi eq, %dim, %c1 : index
      %222 = arith.select %221, %c0, %219 : index
      %extracted = tensor.extract %collapsed_107[%c0, %218, %222, %220] : tensor<1x4x?x24xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x4x?x24xf32>
    %collapsed_114 = tensor.collapse_shape %189 [[0, 1], [2], [3]] : tensor<1x4x?x24xf32> into tensor<4x?x24xf32>
    cf.assert %119, "mismatching contracting dimension"
    %190 = linalg.batch_matmul ins(%reshape_113, %collapsed_114 : tensor<4x?x?xf32>, tensor<4x?x24xf32>) outs(%121 : tensor<4x?x24xf32>) -> tensor<4x?x24xf32>
    %expanded_115 = tensor.expand_shape %190 [[0, 1], [2], [3]] output_shape [1, 4, %100, 24] : tensor<4x?x24xf32> into tensor<1x4x?x24xf32>
    %transposed_116 = linalg.transpose ins(%expanded_115 : tensor<1x4x?x24xf32>) outs(%123 : tensor<1x?x4x24xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %47, "must have at most one inferred (negative) dimension"
    %reshape_117 = tensor.reshape %transposed_116(%from_elements_70) : (tensor<1x?x4x24xf32>, tensor<3xi64>) -> tensor<1x?x96xf32>
    %transposed_118 = linalg.transpose ins(%cst_10 : tensor<96x96xf32>) outs(%38 : tensor<96x96xf32>) permutation = [1, 0] 
    %collapsed_119 = tensor.collapse_shape %reshape_117 [[0, 1], [2]] : tensor<1x?x96xf32> into tensor<?x96xf32>
    %191 = arith.index_cast %126 : i64 to index
    %192 = tensor.empty(%191) : tensor<?x96xf32>
    %193 = linalg.fill ins(%cst : f32) outs(%192 : tensor<?x96xf32>) -> tensor<?x96xf32>
    %194 = linalg.matmul ins(%collapsed_119, %transposed_118 : tensor<?x96xf32>, tensor<96x96xf32>) outs(%193 : tensor<?x96xf32>) -> tensor<?x96xf32>
    %expanded_120 = tensor.expand_shape %194 [[0, 1], [2]] output_shape [1, %191, 96] : tensor<?x96xf32> into tensor<1x?x96xf32>
    %195 = arith.cmpi eq, %dim, %191 : index
    cf.assert %195, "mismatched size for broadcast"
    %196 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%151, %expanded_120 : tensor<1x?x96xf32>, tensor<1x?x96xf32>) outs(%4 : tensor<1x?x96xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.addf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x96xf32>
    %197 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%196 : tensor<1x?x96xf32>) outs(%4 : tensor<1x?x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %218 : f32
    } -> tensor<1x?x96xf32>
    %198 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["parallel", "parallel", "reduction"]} ins(%197 : tensor<1x?x96xf32>) outs(%31 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.addf %in, %out : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x1xf32>
    %199 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%198 : tensor<1x?x1xf32>) outs(%23 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.divf %in, %cst_28 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x1xf32>
    %200 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%199 : tensor<1x?x1xf32>) outs(%23 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.truncf %cst_25 : f64 to f32
      %219 = arith.addf %in, %218 : f32
      linalg.yield %219 : f32
    } -> tensor<1x?x1xf32>
    %201 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%200 : tensor<1x?x1xf32>) outs(%23 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = math.rsqrt %in : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x1xf32>
    %202 = linalg.generic {indexing_maps = [#map3, #map11, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%196, %201 : tensor<1x?x96xf32>, tensor<1x?x1xf32>) outs(%4 : tensor<1x?x96xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.mulf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x96xf32>
    %203 = linalg.generic {indexing_maps = [#map12, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_9, %202 : tensor<96xf32>, tensor<1x?x96xf32>) outs(%4 : tensor<1x?x96xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.mulf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x96xf32>
    %transposed_121 = linalg.transpose ins(%cst_8 : tensor<264x96xf32>) outs(%140 : tensor<96x264xf32>) permutation = [1, 0] 
    %collapsed_122 = tensor.collapse_shape %203 [[0, 1], [2]] : tensor<1x?x96xf32> into tensor<?x96xf32>
    %204 = linalg.matmul ins(%collapsed_122, %transposed_121 : tensor<?x96xf32>, tensor<96x264xf32>) outs(%142 : tensor<?x264xf32>) -> tensor<?x264xf32>
    %expanded_123 = tensor.expand_shape %204 [[0, 1], [2]] output_shape [1, %dim, 264] : tensor<?x264xf32> into tensor<1x?x264xf32>
    %205 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_123 : tensor<1x?x264xf32>) outs(%144 : tensor<1x?x264xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.negf %in : f32
      %219 = math.exp %218 : f32
      %220 = arith.addf %219, %cst_1 : f32
      %221 = arith.divf %cst_1, %220 : f32
      linalg.yield %221 : f32
    } -> tensor<1x?x264xf32>
    %206 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_123, %205 : tensor<1x?x264xf32>, tensor<1x?x264xf32>) outs(%144 : tensor<1x?x264xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.mulf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x264xf32>
    %transposed_124 = linalg.transpose ins(%cst_7 : tensor<264x96xf32>) outs(%140 : tensor<96x264xf32>) permutation = [1, 0] 
    %207 = linalg.matmul ins(%collapsed_122, %transposed_124 : tensor<?x96xf32>, tensor<96x264xf32>) outs(%142 : tensor<?x264xf32>) -> tensor<?x264xf32>
    %expanded_125 = tensor.expand_shape %207 [[0, 1], [2]] output_shape [1, %dim, 264] : tensor<?x264xf32> into tensor<1x?x264xf32>
    %208 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%206, %expanded_125 : tensor<1x?x264xf32>, tensor<1x?x264xf32>) outs(%144 : tensor<1x?x264xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.mulf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x264xf32>
    %transposed_126 = linalg.transpose ins(%cst_6 : tensor<96x264xf32>) outs(%149 : tensor<264x96xf32>) permutation = [1, 0] 
    %collapsed_127 = tensor.collapse_shape %208 [[0, 1], [2]] : tensor<1x?x264xf32> into tensor<?x264xf32>
    %209 = linalg.matmul ins(%collapsed_127, %transposed_126 : tensor<?x264xf32>, tensor<264x96xf32>) outs(%40 : tensor<?x96xf32>) -> tensor<?x96xf32>
    %expanded_128 = tensor.expand_shape %209 [[0, 1], [2]] output_shape [1, %dim, 96] : tensor<?x96xf32> into tensor<1x?x96xf32>
    %210 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%196, %expanded_128 : tensor<1x?x96xf32>, tensor<1x?x96xf32>) outs(%4 : tensor<1x?x96xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.addf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x96xf32>
    %211 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%210 : tensor<1x?x96xf32>) outs(%4 : tensor<1x?x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %218 : f32
    } -> tensor<1x?x96xf32>
    %212 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["parallel", "parallel", "reduction"]} ins(%211 : tensor<1x?x96xf32>) outs(%31 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.addf %in, %out : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x1xf32>
    %213 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%212 : tensor<1x?x1xf32>) outs(%23 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.divf %in, %cst_28 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x1xf32>
    %214 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%213 : tensor<1x?x1xf32>) outs(%23 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = arith.truncf %cst_25 : f64 to f32
      %219 = arith.addf %in, %218 : f32
      linalg.yield %219 : f32
    } -> tensor<1x?x1xf32>
    %215 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%214 : tensor<1x?x1xf32>) outs(%23 : tensor<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %218 = math.rsqrt %in : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x1xf32>
    %216 = linalg.generic {indexing_maps = [#map3, #map11, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%210, %215 : tensor<1x?x96xf32>, tensor<1x?x1xf32>) outs(%4 : tensor<1x?x96xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.mulf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x96xf32>
    %217 = linalg.generic {indexing_maps = [#map12, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_5, %216 : tensor<96xf32>, tensor<1x?x96xf32>) outs(%4 : tensor<1x?x96xf32>) {
    ^bb0(%in: f32, %in_129: f32, %out: f32):
      %218 = arith.mulf %in, %in_129 : f32
      linalg.yield %218 : f32
    } -> tensor<1x?x96xf32>
    return %217 : tensor<1x?x96xf32>
  }
}
