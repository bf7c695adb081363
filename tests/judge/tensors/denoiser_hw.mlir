// A convolutional network with dynamic height and width. On tensors.
// RUN: judge.py --before bufferize --with 'opt-tool --optimize-memory' --at-most 692000 %s
// SHAPES: 1x3x120x160
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, 0, 0)>
module {
  func.func @main(%arg0: tensor<1x3x?x?xf32>) -> tensor<1x3x?x?xf32> {
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant dense_resource<torch_tensor_3_torch.float32> : tensor<3xf32>
    %cst_1 = arith.constant dense_resource<torch_tensor_3_24_3_3_torch.float32> : tensor<3x24x3x3xf32>
    %cst_2 = arith.constant dense_resource<torch_tensor_24_torch.float32_19> : tensor<24xf32>
    %cst_3 = arith.constant dense_resource<torch_tensor_24_torch.float32_18> : tensor<24xf32>
    %cst_4 = arith.constant dense_resource<torch_tensor_24_torch.float32_17> : tensor<24xf32>
    %cst_5 = arith.constant dense_resource<torch_tensor_24_torch.float32_16> : tensor<24xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_24_24_3_3_torch.float32_3> : tensor<24x24x3x3xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_24_torch.float32_15> : tensor<24xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_24_torch.float32_14> : tensor<24xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_24_torch.float32_13> : tensor<24xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_24_torch.float32_12> : tensor<24xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_24_24_3_3_torch.float32_2> : tensor<24x24x3x3xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_24_torch.float32_11> : tensor<24xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_24_torch.float32_10> : tensor<24xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_24_torch.float32_9> : tensor<24xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_24_torch.float32_8> : tensor<24xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_24_24_3_3_torch.float32_1> : tensor<24x24x3x3xf32>
    %cst_17 = arith.constant dense_resource<torch_tensor_24_torch.float32_7> : tensor<24xf32>
    %cst_18 = arith.constant dense_resource<torch_tensor_24_torch.float32_6> : tensor<24xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_24_torch.float32_5> : tensor<24xf32>
    %cst_20 = arith.constant dense_resource<torch_tensor_24_torch.float32_4> : tensor<24xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_24_24_3_3_torch.float32> : tensor<24x24x3x3xf32>
    %cst_22 = arith.constant dense_resource<torch_tensor_24_torch.float32_3> : tensor<24xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_24_torch.float32_2> : tensor<24xf32>
    %cst_24 = arith.constant 1.000000e-05 : f64
    %cst_25 = arith.constant dense_resource<torch_tensor_24_torch.float32_1> : tensor<24xf32>
    %cst_26 = arith.constant dense_resource<torch_tensor_24_torch.float32> : tensor<24xf32>
    %cst_27 = arith.constant dense_resource<torch_tensor_24_3_3_3_torch.float32> : tensor<24x3x3x3xf32>
    %dim = tensor.dim %arg0, %c2 : tensor<1x3x?x?xf32>
    %dim_28 = tensor.dim %arg0, %c3 : tensor<1x3x?x?xf32>
    %padded = tensor.pad %arg0 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x3x?x?xf32> to tensor<1x3x?x?xf32>
    %0 = tensor.empty(%dim, %dim_28) : tensor<1x24x?x?xf32>
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<1x24x?x?xf32>) -> tensor<1x24x?x?xf32>
    %2 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded, %cst_27 : tensor<1x3x?x?xf32>, tensor<24x3x3x3xf32>) outs(%1 : tensor<1x24x?x?xf32>) -> tensor<1x24x?x?xf32>
    %3 = tensor.empty() : tensor<24xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_25 : tensor<24xf32>) outs(%3 : tensor<24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %46 = arith.truncf %cst_24 : f64 to f32
      %47 = arith.addf %in, %46 : f32
      linalg.yield %47 : f32
    } -> tensor<24xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%4 : tensor<24xf32>) outs(%3 : tensor<24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %46 = math.rsqrt %in : f32
      linalg.yield %46 : f32
    } -> tensor<24xf32>
    %expanded = tensor.expand_shape %cst_26 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %expanded_29 = tensor.expand_shape %5 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %6 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%2, %expanded : tensor<1x24x?x?xf32>, tensor<24x1x1xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %46 = arith.subf %in, %in_53 : f32
      linalg.yield %46 : f32
    } -> tensor<1x24x?x?xf32>
    %7 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%6, %expanded_29 : tensor<1x24x?x?xf32>, tensor<24x1x1xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %46 = arith.mulf %in, %in_53 : f32
      linalg.yield %46 : f32
    } -> tensor<1x24x?x?xf32>
    %expanded_30 = tensor.expand_shape %cst_23 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %8 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%7, %expanded_30 : tensor<1x24x?x?xf32>, tensor<24x1x1xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %46 = arith.mulf %in, %in_53 : f32
      linalg.yield %46 : f32
    } -> tensor<1x24x?x?xf32>
    %expanded_31 = tensor.expand_shape %cst_22 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %9 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%8, %expanded_31 : tensor<1x24x?x?xf32>, tensor<24x1x1xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %46 = arith.addf %in, %in_53 : f32
      linalg.yield %46 : f32
    } -> tensor<1x24x?x?xf32>
    %10 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%9 : tensor<1x24x?x?xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %46 = arith.cmpf ugt, %in, %cst : f32
      %47 = arith.select %46, %in, %cst : f32
      linalg.yield %47 : f32
    } -> tensor<1x24x?x?xf32>
    %padded_32 = tensor.pad %10 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x24x?x?xf32> to tensor<1x24x?x?xf32>
    %11 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_32, %cst_21 : tensor<1x24x?x?xf32>, tensor<24x24x3x3xf32>) outs(%1 : tensor<1x24x?x?xf32>) -> tensor<1x24x?x?xf32>
    %12 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_19 : tensor<24xf32>) outs(%3 : tensor<24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %46 = arith.truncf %cst_24 : f64 to f32
      %47 = arith.addf %in, %46 : f32
      linalg.yield %47 : f32
    } -> tensor<24xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%12 : tensor<24xf32>) outs(%3 : tensor<24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %46 = math.rsqrt %in : f32
      linalg.yield %46 : f32
    } -> tensor<24xf32>
    %expanded_33 = tensor.expand_shape %cst_20 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %expanded_34 = tensor.expand_shape %13 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %14 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%11, %expanded_33 : tensor<1x24x?x?xf32>, tensor<24x1x1xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %46 = arith.subf %in, %in_53 : f32
      linalg.yield %46 : f32
    } -> tensor<1x24x?x?xf32>
    %15 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%14, %expanded_34 : tensor<1x24x?x?xf32>, tensor<24x1x1xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %46 = arith.mulf %in, %in_53 : f32
      linalg.yield %46 : f32
    } -> tensor<1x24x?x?xf32>
    %expanded_35 = tensor.expand_shape %cst_18 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %16 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%15, %expanded_35 : tensor<1x24x?x?xf32>, tensor<24x1x1xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %46 = arith.mulf %in, %in_53 : f32
      linalg.yield %46 : f32
    } -> tensor<1x24x?x?xf32>
    %expanded_36 = tensor.expand_shape %cst_17 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %17 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%16, %expanded_36 : tensor<1x24x?x?xf32>, tensor<24x1x1xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %46 = arith.addf %in, %in_53 : f32
      linalg.yield %46 : f32
    } -> tensor<1x24x?x?xf32>
    %18 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%17 : tensor<1x24x?x?xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %46 = arith.cmpf ugt, %in, %cst : f32
      %47 = arith.select %46, %in, %cst : f32
      linalg.yield %47 : f32
    } -> tensor<1x24x?x?xf32>
    %padded_37 = tensor.pad %18 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x24x?x?xf32> to tensor<1x24x?x?xf32>
    %19 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_37, %cst_16 : tensor<1x24x?x?xf32>, tensor<24x24x3x3xf32>) outs(%1 : tensor<1x24x?x?xf32>) -> tensor<1x24x?x?xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_14 : tensor<24xf32>) outs(%3 : tensor<24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %46 = arith.truncf %cst_24 : f64 to f32
      %47 = arith.addf %in, %46 : f32
      linalg.yield %47 : f32
    } -> tensor<24xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%20 : tensor<24xf32>) outs(%3 : tensor<24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %46 = math.rsqrt %in : f32
      linalg.yield %46 : f32
    } -> tensor<24xf32>
    %expanded_38 = tensor.expand_shape %cst_15 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %expanded_39 = tensor.expand_shape %21 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %22 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%19, %expanded_38 : tensor<1x24x?x?xf32>, tensor<24x1x1xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %46 = arith.subf %in, %in_53 : f32
      linalg.yield %46 : f32
    } -> tensor<1x24x?x?xf32>
    %23 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%22, %expanded_39 : tensor<1x24x?x?xf32>, tensor<24x1x1xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %46 = arith.mulf %in, %in_53 : f32
      linalg.yield %46 : f32
    } -> tensor<1x24x?x?xf32>
    %expanded_40 = tensor.expand_shape %cst_13 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %24 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%23, %expanded_40 : tensor<1x24x?x?xf32>, tensor<24x1x1xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %46 = arith.mulf %in, %in_53 : f32
      linalg.yield %46 : f32
    } -> tensor<1x24x?x?xf32>
    %expanded_41 = tensor.expand_shape %cst_12 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %25 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%24, %expanded_41 : tensor<1x24x?x?xf32>, tensor<24x1x1xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %46 = arith.addf %in, %in_53 : f32
      linalg.yield %46 : f32
    } -> tensor<1x24x?x?xf32>
    %26 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%25 : tensor<1x24x?x?xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %46 = arith.cmpf ugt, %in, %cst : f32
      %47 = arith.select %46, %in, %cst : f32
      linalg.yield %47 : f32
    } -> tensor<1x24x?x?xf32>
    %padded_42 = tensor.pad %26 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x24x?x?xf32> to tensor<1x24x?x?xf32>
    %27 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_42, %cst_11 : tensor<1x24x?x?xf32>, tensor<24x24x3x3xf32>) outs(%1 : tensor<1x24x?x?xf32>) -> tensor<1x24x?x?xf32>
    %28 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_9 : tensor<24xf32>) outs(%3 : tensor<24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %46 = arith.truncf %cst_24 : f64 to f32
      %47 = arith.addf %in, %46 : f32
      linalg.yield %47 : f32
    } -> tensor<24xf32>
    %29 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%28 : tensor<24xf32>) outs(%3 : tensor<24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %46 = math.rsqrt %in : f32
      linalg.yield %46 : f32
    } -> tensor<24xf32>
    %expanded_43 = tensor.expand_shape %cst_10 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %expanded_44 = tensor.expand_shape %29 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %30 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%27, %expanded_43 : tensor<1x24x?x?xf32>, tensor<24x1x1xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %46 = arith.subf %in, %in_53 : f32
      linalg.yield %46 : f32
    } -> tensor<1x24x?x?xf32>
    %31 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%30, %expanded_44 : tensor<1x24x?x?xf32>, tensor<24x1x1xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %46 = arith.mulf %in, %in_53 : f32
      linalg.yield %46 : f32
    } -> tensor<1x24x?x?xf32>
    %expanded_45 = tensor.expand_shape %cst_8 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %32 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%31, %expanded_45 : tensor<1x24x?x?xf32>, tensor<24x1x1xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %46 = arith.mulf %in, %in_53 : f32
      linalg.yield %46 : f32
    } -> tensor<1x24x?x?xf32>
    %expanded_46 = tensor.expand_shape %cst_7 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %33 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%32, %expanded_46 : tensor<1x24x?x?xf32>, tensor<24x1x1xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %46 = arith.addf %in, %in_53 : f32
      linalg.yield %46 : f32
    } -> tensor<1x24x?x?xf32>
    %34 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%33 : tensor<1x24x?x?xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %46 = arith.cmpf ugt, %in, %cst : f32
      %47 = arith.select %46, %in, %cst : f32
      linalg.yield %47 : f32
    } -> tensor<1x24x?x?xf32>
    %padded_47 = tensor.pad %34 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x24x?x?xf32> to tensor<1x24x?x?xf32>
    %35 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_47, %cst_6 : tensor<1x24x?x?xf32>, tensor<24x24x3x3xf32>) outs(%1 : tensor<1x24x?x?xf32>) -> tensor<1x24x?x?xf32>
    %36 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_4 : tensor<24xf32>) outs(%3 : tensor<24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %46 = arith.truncf %cst_24 : f64 to f32
      %47 = arith.addf %in, %46 : f32
      linalg.yield %47 : f32
    } -> tensor<24xf32>
    %37 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%36 : tensor<24xf32>) outs(%3 : tensor<24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %46 = math.rsqrt %in : f32
      linalg.yield %46 : f32
    } -> tensor<24xf32>
    %expanded_48 = tensor.expand_shape %cst_5 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %expanded_49 = tensor.expand_shape %37 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %38 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%35, %expanded_48 : tensor<1x24x?x?xf32>, tensor<24x1x1xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %46 = arith.subf %in, %in_53 : f32
      linalg.yield %46 : f32
    } -> tensor<1x24x?x?xf32>
    %39 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%38, %expanded_49 : tensor<1x24x?x?xf32>, tensor<24x1x1xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %46 = arith.mulf %in, %in_53 : f32
      linalg.yield %46 : f32
    } -> tensor<1x24x?x?xf32>
    %expanded_50 = tensor.expand_shape %cst_3 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %40 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%39, %expanded_50 : tensor<1x24x?x?xf32>, tensor<24x1x1xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %46 = arith.mulf %in, %in_53 : f32
      linalg.yield %46 : f32
    } -> tensor<1x24x?x?xf32>
    %expanded_51 = tensor.expand_shape %cst_2 [[0, 1, 2]] output_shape [24, 1, 1] : tensor<24xf32> into tensor<24x1x1xf32>
    %41 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%40, %expanded_51 : tensor<1x24x?x?xf32>, tensor<24x1x1xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %46 = arith.addf %in, %in_53 : f32
      linalg.yield %46 : f32
    } -> tensor<1x24x?x?xf32>
    %42 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%41 : tensor<1x24x?x?xf32>) outs(%0 : tensor<1x24x?x?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %46 = arith.cmpf ugt, %in, %cst : f32
      %47 = arith.select %46, %in, %cst : f32
      linalg.yield %47 : f32
    } -> tensor<1x24x?x?xf32>
    %padded_52 = tensor.pad %42 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x24x?x?xf32> to tensor<1x24x?x?xf32>
    %43 = tensor.empty(%dim, %dim_28) : tensor<1x3x?x?xf32>
    %broadcasted = linalg.broadcast ins(%cst_0 : tensor<3xf32>) outs(%43 : tensor<1x3x?x?xf32>) dimensions = [0, 2, 3] 
    %44 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_52, %cst_1 : tensor<1x24x?x?xf32>, tensor<3x24x3x3xf32>) outs(%broadcasted : tensor<1x3x?x?xf32>) -> tensor<1x3x?x?xf32>
    %45 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg0, %44 : tensor<1x3x?x?xf32>, tensor<1x3x?x?xf32>) outs(%43 : tensor<1x3x?x?xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %46 = arith.addf %in, %in_53 : f32
      linalg.yield %46 : f32
    } -> tensor<1x3x?x?xf32>
    return %45 : tensor<1x3x?x?xf32>
  }
}
