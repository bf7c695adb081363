// Super-resolution with a pixel shuffle. Removing its copies first makes a view that is hard to cut. On tensors.
// RUN: judge.py --before bufferize --with 'opt-tool --optimize-memory' --at-most 1680000 %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @main(%arg0: tensor<1x3x64x64xf32>) -> tensor<1x3x256x256xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant dense_resource<torch_tensor_3_torch.float32> : tensor<3xf32>
    %cst_1 = arith.constant dense_resource<torch_tensor_3_16_3_3_torch.float32> : tensor<3x16x3x3xf32>
    %cst_2 = arith.constant dense_resource<torch_tensor_64_torch.float32_1> : tensor<64xf32>
    %cst_3 = arith.constant dense_resource<torch_tensor_64_16_3_3_torch.float32_1> : tensor<64x16x3x3xf32>
    %cst_4 = arith.constant dense_resource<torch_tensor_64_torch.float32> : tensor<64xf32>
    %cst_5 = arith.constant dense_resource<torch_tensor_64_16_3_3_torch.float32> : tensor<64x16x3x3xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_16_torch.float32_6> : tensor<16xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_16_16_3_3_torch.float32_5> : tensor<16x16x3x3xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_16_torch.float32_5> : tensor<16xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_16_16_3_3_torch.float32_4> : tensor<16x16x3x3xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_16_torch.float32_4> : tensor<16xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_16_16_3_3_torch.float32_3> : tensor<16x16x3x3xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_16_torch.float32_3> : tensor<16xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_16_16_3_3_torch.float32_2> : tensor<16x16x3x3xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_16_torch.float32_2> : tensor<16xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_16_16_3_3_torch.float32_1> : tensor<16x16x3x3xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_16_torch.float32_1> : tensor<16xf32>
    %cst_17 = arith.constant dense_resource<torch_tensor_16_16_3_3_torch.float32> : tensor<16x16x3x3xf32>
    %cst_18 = arith.constant dense_resource<torch_tensor_16_3_3_3_torch.float32> : tensor<16x3x3x3xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_16_torch.float32> : tensor<16xf32>
    %padded = tensor.pad %arg0 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x3x64x64xf32> to tensor<1x3x66x66xf32>
    %0 = tensor.empty() : tensor<1x16x64x64xf32>
    %broadcasted = linalg.broadcast ins(%cst_19 : tensor<16xf32>) outs(%0 : tensor<1x16x64x64xf32>) dimensions = [0, 2, 3] 
    %1 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded, %cst_18 : tensor<1x3x66x66xf32>, tensor<16x3x3x3xf32>) outs(%broadcasted : tensor<1x16x64x64xf32>) -> tensor<1x16x64x64xf32>
    %padded_20 = tensor.pad %1 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x16x64x64xf32> to tensor<1x16x66x66xf32>
    %broadcasted_21 = linalg.broadcast ins(%cst_16 : tensor<16xf32>) outs(%0 : tensor<1x16x64x64xf32>) dimensions = [0, 2, 3] 
    %2 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_20, %cst_17 : tensor<1x16x66x66xf32>, tensor<16x16x3x3xf32>) outs(%broadcasted_21 : tensor<1x16x64x64xf32>) -> tensor<1x16x64x64xf32>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%2 : tensor<1x16x64x64xf32>) outs(%0 : tensor<1x16x64x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %23 = arith.cmpf ugt, %in, %cst : f32
      %24 = arith.select %23, %in, %cst : f32
      linalg.yield %24 : f32
    } -> tensor<1x16x64x64xf32>
    %padded_22 = tensor.pad %3 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x16x64x64xf32> to tensor<1x16x66x66xf32>
    %broadcasted_23 = linalg.broadcast ins(%cst_14 : tensor<16xf32>) outs(%0 : tensor<1x16x64x64xf32>) dimensions = [0, 2, 3] 
    %4 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_22, %cst_15 : tensor<1x16x66x66xf32>, tensor<16x16x3x3xf32>) outs(%broadcasted_23 : tensor<1x16x64x64xf32>) -> tensor<1x16x64x64xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1, %4 : tensor<1x16x64x64xf32>, tensor<1x16x64x64xf32>) outs(%0 : tensor<1x16x64x64xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %23 = arith.addf %in, %in_41 : f32
      linalg.yield %23 : f32
    } -> tensor<1x16x64x64xf32>
    %padded_24 = tensor.pad %5 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x16x64x64xf32> to tensor<1x16x66x66xf32>
    %broadcasted_25 = linalg.broadcast ins(%cst_12 : tensor<16xf32>) outs(%0 : tensor<1x16x64x64xf32>) dimensions = [0, 2, 3] 
    %6 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_24, %cst_13 : tensor<1x16x66x66xf32>, tensor<16x16x3x3xf32>) outs(%broadcasted_25 : tensor<1x16x64x64xf32>) -> tensor<1x16x64x64xf32>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%6 : tensor<1x16x64x64xf32>) outs(%0 : tensor<1x16x64x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %23 = arith.cmpf ugt, %in, %cst : f32
      %24 = arith.select %23, %in, %cst : f32
      linalg.yield %24 : f32
    } -> tensor<1x16x64x64xf32>
    %padded_26 = tensor.pad %7 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x16x64x64xf32> to tensor<1x16x66x66xf32>
    %broadcasted_27 = linalg.broadcast ins(%cst_10 : tensor<16xf32>) outs(%0 : tensor<1x16x64x64xf32>) dimensions = [0, 2, 3] 
    %8 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_26, %cst_11 : tensor<1x16x66x66xf32>, tensor<16x16x3x3xf32>) outs(%broadcasted_27 : tensor<1x16x64x64xf32>) -> tensor<1x16x64x64xf32>
    %9 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%5, %8 : tensor<1x16x64x64xf32>, tensor<1x16x64x64xf32>) outs(%0 : tensor<1x16x64x64xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %23 = arith.addf %in, %in_41 : f32
      linalg.yield %23 : f32
    } -> tensor<1x16x64x64xf32>
    %padded_28 = tensor.pad %9 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x16x64x64xf32> to tensor<1x16x66x66xf32>
    %broadcasted_29 = linalg.broadcast ins(%cst_8 : tensor<16xf32>) outs(%0 : tensor<1x16x64x64xf32>) dimensions = [0, 2, 3] 
    %10 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_28, %cst_9 : tensor<1x16x66x66xf32>, tensor<16x16x3x3xf32>) outs(%broadcasted_29 : tensor<1x16x64x64xf32>) -> tensor<1x16x64x64xf32>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%10 : tensor<1x16x64x64xf32>) outs(%0 : tensor<1x16x64x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %23 = arith.cmpf ugt, %in, %cst : f32
      %24 = arith.select %23, %in, %cst : f32
      linalg.yield %24 : f32
    } -> tensor<1x16x64x64xf32>
    %padded_30 = tensor.pad %11 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x16x64x64xf32> to tensor<1x16x66x66xf32>
    %broadcasted_31 = linalg.broadcast ins(%cst_6 : tensor<16xf32>) outs(%0 : tensor<1x16x64x64xf32>) dimensions = [0, 2, 3] 
    %12 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_30, %cst_7 : tensor<1x16x66x66xf32>, tensor<16x16x3x3xf32>) outs(%broadcasted_31 : tensor<1x16x64x64xf32>) -> tensor<1x16x64x64xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%9, %12 : tensor<1x16x64x64xf32>, tensor<1x16x64x64xf32>) outs(%0 : tensor<1x16x64x64xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %23 = arith.addf %in, %in_41 : f32
      linalg.yield %23 : f32
    } -> tensor<1x16x64x64xf32>
    %14 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1, %13 : tensor<1x16x64x64xf32>, tensor<1x16x64x64xf32>) outs(%0 : tensor<1x16x64x64xf32>) {
    ^bb0(%in: f32, %in_41: f32, %out: f32):
      %23 = arith.addf %in, %in_41 : f32
      linalg.yield %23 : f32
    } -> tensor<1x16x64x64xf32>
    %padded_32 = tensor.pad %14 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x16x64x64xf32> to tensor<1x16x66x66xf32>
    %15 = tensor.empty() : tensor<1x64x64x64xf32>
    %broadcasted_33 = linalg.broadcast ins(%cst_4 : tensor<64xf32>) outs(%15 : tensor<1x64x64x64xf32>) dimensions = [0, 2, 3] 
    %16 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_32, %cst_5 : tensor<1x16x66x66xf32>, tensor<64x16x3x3xf32>) outs(%broadcasted_33 : tensor<1x64x64x64xf32>) -> tensor<1x64x64x64xf32>
    %expanded = tensor.expand_shape %16 [[0], [1, 2, 3], [4], [5]] output_shape [1, 16, 2, 2, 64, 64] : tensor<1x64x64x64xf32> into tensor<1x16x2x2x64x64xf32>
    %17 = tensor.empty() : tensor<1x16x64x2x64x2xf32>
    %transposed = linalg.transpose ins(%expanded : tensor<1x16x2x2x64x64xf32>) outs(%17 : tensor<1x16x64x2x64x2xf32>) permutation = [0, 1, 4, 2, 5, 3] 
    %collapsed = tensor.collapse_shape %transposed [[0], [1], [2, 3], [4, 5]] : tensor<1x16x64x2x64x2xf32> into tensor<1x16x128x128xf32>
    %padded_34 = tensor.pad %collapsed low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x16x128x128xf32> to tensor<1x16x130x130xf32>
    %18 = tensor.empty() : tensor<1x64x128x128xf32>
    %broadcasted_35 = linalg.broadcast ins(%cst_2 : tensor<64xf32>) outs(%18 : tensor<1x64x128x128xf32>) dimensions = [0, 2, 3] 
    %19 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_34, %cst_3 : tensor<1x16x130x130xf32>, tensor<64x16x3x3xf32>) outs(%broadcasted_35 : tensor<1x64x128x128xf32>) -> tensor<1x64x128x128xf32>
    %expanded_36 = tensor.expand_shape %19 [[0], [1, 2, 3], [4], [5]] output_shape [1, 16, 2, 2, 128, 128] : tensor<1x64x128x128xf32> into tensor<1x16x2x2x128x128xf32>
    %20 = tensor.empty() : tensor<1x16x128x2x128x2xf32>
    %transposed_37 = linalg.transpose ins(%expanded_36 : tensor<1x16x2x2x128x128xf32>) outs(%20 : tensor<1x16x128x2x128x2xf32>) permutation = [0, 1, 4, 2, 5, 3] 
    %collapsed_38 = tensor.collapse_shape %transposed_37 [[0], [1], [2, 3], [4, 5]] : tensor<1x16x128x2x128x2xf32> into tensor<1x16x256x256xf32>
    %padded_39 = tensor.pad %collapsed_38 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x16x256x256xf32> to tensor<1x16x258x258xf32>
    %21 = tensor.empty() : tensor<1x3x256x256xf32>
    %broadcasted_40 = linalg.broadcast ins(%cst_0 : tensor<3xf32>) outs(%21 : tensor<1x3x256x256xf32>) dimensions = [0, 2, 3] 
    %22 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_39, %cst_1 : tensor<1x16x258x258xf32>, tensor<3x16x3x3xf32>) outs(%broadcasted_40 : tensor<1x3x256x256xf32>) -> tensor<1x3x256x256xf32>
    return %22 : tensor<1x3x256x256xf32>
  }
}
