// Forward pass, backward pass and update of a convolutional network. On tensors.
// RUN: judge.py --before bufferize --with 'opt-tool --optimize-memory' --at-most 949000 %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> ()>
#map2 = affine_map<() -> ()>
#map3 = affine_map<(d0, d1, d2, d3) -> (d1)>
#map4 = affine_map<(d0) -> (d0)>
module {
  func.func @main(%arg0: tensor<8x3x48x48xf32>, %arg1: tensor<8x3x48x48xf32>) -> (tensor<f32>, tensor<12x3x3x3xf32>, tensor<12xf32>, tensor<12x12x3x3xf32>, tensor<12xf32>, tensor<12x12x3x3xf32>, tensor<12xf32>, tensor<12x12x3x3xf32>, tensor<12xf32>, tensor<12x12x3x3xf32>, tensor<12xf32>, tensor<3x12x1x1xf32>, tensor<3xf32>) {
    %c2_i64 = arith.constant 2 : i64
    %c1_i64 = arith.constant 1 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<f32>
    %cst_1 = arith.constant dense<1.000000e+00> : tensor<8x3x48x48xf32>
    %cst_2 = arith.constant 1.000000e-02 : f64
    %cst_3 = arith.constant dense_resource<torch_tensor_3_torch.float32> : tensor<3xf32>
    %cst_4 = arith.constant dense_resource<torch_tensor_3_12_1_1_torch.float32> : tensor<3x12x1x1xf32>
    %cst_5 = arith.constant dense_resource<torch_tensor_12_torch.float32_4> : tensor<12xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_12_12_3_3_torch.float32_3> : tensor<12x12x3x3xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_12_torch.float32_3> : tensor<12xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_12_12_3_3_torch.float32_2> : tensor<12x12x3x3xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_12_torch.float32_2> : tensor<12xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_12_12_3_3_torch.float32_1> : tensor<12x12x3x3xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_12_torch.float32_1> : tensor<12xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_12_12_3_3_torch.float32> : tensor<12x12x3x3xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_12_3_3_3_torch.float32> : tensor<12x3x3x3xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_12_torch.float32> : tensor<12xf32>
    %cst_15 = arith.constant 5.529600e+04 : f32
    %cst_16 = arith.constant 2.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %padded = tensor.pad %arg0 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index, %arg5: index):
      tensor.yield %cst : f32
    } : tensor<8x3x48x48xf32> to tensor<8x3x50x50xf32>
    %0 = tensor.empty() : tensor<8x12x48x48xf32>
    %broadcasted = linalg.broadcast ins(%cst_14 : tensor<12xf32>) outs(%0 : tensor<8x12x48x48xf32>) dimensions = [0, 2, 3] 
    %1 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded, %cst_13 : tensor<8x3x50x50xf32>, tensor<12x3x3x3xf32>) outs(%broadcasted : tensor<8x12x48x48xf32>) -> tensor<8x12x48x48xf32>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1 : tensor<8x12x48x48xf32>) outs(%0 : tensor<8x12x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.cmpf ugt, %in, %cst : f32
      %98 = arith.select %97, %in, %cst : f32
      linalg.yield %98 : f32
    } -> tensor<8x12x48x48xf32>
    %padded_17 = tensor.pad %2 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index, %arg5: index):
      tensor.yield %cst : f32
    } : tensor<8x12x48x48xf32> to tensor<8x12x50x50xf32>
    %broadcasted_18 = linalg.broadcast ins(%cst_11 : tensor<12xf32>) outs(%0 : tensor<8x12x48x48xf32>) dimensions = [0, 2, 3] 
    %3 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_17, %cst_12 : tensor<8x12x50x50xf32>, tensor<12x12x3x3xf32>) outs(%broadcasted_18 : tensor<8x12x48x48xf32>) -> tensor<8x12x48x48xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%3 : tensor<8x12x48x48xf32>) outs(%0 : tensor<8x12x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.cmpf ugt, %in, %cst : f32
      %98 = arith.select %97, %in, %cst : f32
      linalg.yield %98 : f32
    } -> tensor<8x12x48x48xf32>
    %padded_19 = tensor.pad %4 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index, %arg5: index):
      tensor.yield %cst : f32
    } : tensor<8x12x48x48xf32> to tensor<8x12x50x50xf32>
    %broadcasted_20 = linalg.broadcast ins(%cst_9 : tensor<12xf32>) outs(%0 : tensor<8x12x48x48xf32>) dimensions = [0, 2, 3] 
    %5 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_19, %cst_10 : tensor<8x12x50x50xf32>, tensor<12x12x3x3xf32>) outs(%broadcasted_20 : tensor<8x12x48x48xf32>) -> tensor<8x12x48x48xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%5 : tensor<8x12x48x48xf32>) outs(%0 : tensor<8x12x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.cmpf ugt, %in, %cst : f32
      %98 = arith.select %97, %in, %cst : f32
      linalg.yield %98 : f32
    } -> tensor<8x12x48x48xf32>
    %padded_21 = tensor.pad %6 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index, %arg5: index):
      tensor.yield %cst : f32
    } : tensor<8x12x48x48xf32> to tensor<8x12x50x50xf32>
    %broadcasted_22 = linalg.broadcast ins(%cst_7 : tensor<12xf32>) outs(%0 : tensor<8x12x48x48xf32>) dimensions = [0, 2, 3] 
    %7 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_21, %cst_8 : tensor<8x12x50x50xf32>, tensor<12x12x3x3xf32>) outs(%broadcasted_22 : tensor<8x12x48x48xf32>) -> tensor<8x12x48x48xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%7 : tensor<8x12x48x48xf32>) outs(%0 : tensor<8x12x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.cmpf ugt, %in, %cst : f32
      %98 = arith.select %97, %in, %cst : f32
      linalg.yield %98 : f32
    } -> tensor<8x12x48x48xf32>
    %padded_23 = tensor.pad %8 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index, %arg5: index):
      tensor.yield %cst : f32
    } : tensor<8x12x48x48xf32> to tensor<8x12x50x50xf32>
    %broadcasted_24 = linalg.broadcast ins(%cst_5 : tensor<12xf32>) outs(%0 : tensor<8x12x48x48xf32>) dimensions = [0, 2, 3] 
    %9 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_23, %cst_6 : tensor<8x12x50x50xf32>, tensor<12x12x3x3xf32>) outs(%broadcasted_24 : tensor<8x12x48x48xf32>) -> tensor<8x12x48x48xf32>
    %10 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%9 : tensor<8x12x48x48xf32>) outs(%0 : tensor<8x12x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.cmpf ugt, %in, %cst : f32
      %98 = arith.select %97, %in, %cst : f32
      linalg.yield %98 : f32
    } -> tensor<8x12x48x48xf32>
    %11 = tensor.empty() : tensor<8x3x48x48xf32>
    %broadcasted_25 = linalg.broadcast ins(%cst_3 : tensor<3xf32>) outs(%11 : tensor<8x3x48x48xf32>) dimensions = [0, 2, 3] 
    %12 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%10, %cst_4 : tensor<8x12x48x48xf32>, tensor<3x12x1x1xf32>) outs(%broadcasted_25 : tensor<8x3x48x48xf32>) -> tensor<8x3x48x48xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%12, %arg1 : tensor<8x3x48x48xf32>, tensor<8x3x48x48xf32>) outs(%11 : tensor<8x3x48x48xf32>) {
    ^bb0(%in: f32, %in_51: f32, %out: f32):
      %97 = arith.subf %in, %in_51 : f32
      linalg.yield %97 : f32
    } -> tensor<8x3x48x48xf32>
    %14 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%13 : tensor<8x3x48x48xf32>) outs(%11 : tensor<8x3x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %97 : f32
    } -> tensor<8x3x48x48xf32>
    %15 = tensor.empty() : tensor<f32>
    %16 = linalg.fill ins(%cst : f32) outs(%15 : tensor<f32>) -> tensor<f32>
    %17 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "reduction", "reduction", "reduction"]} ins(%14 : tensor<8x3x48x48xf32>) outs(%16 : tensor<f32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.addf %in, %out : f32
      linalg.yield %97 : f32
    } -> tensor<f32>
    %18 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = []} ins(%17 : tensor<f32>) outs(%15 : tensor<f32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.divf %in, %cst_15 : f32
      linalg.yield %97 : f32
    } -> tensor<f32>
    %19 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_1 : tensor<8x3x48x48xf32>) outs(%11 : tensor<8x3x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.divf %in, %cst_15 : f32
      linalg.yield %97 : f32
    } -> tensor<8x3x48x48xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%13 : tensor<8x3x48x48xf32>) outs(%11 : tensor<8x3x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = math.fpowi %in, %c1_i64 : f32, i64
      linalg.yield %97 : f32
    } -> tensor<8x3x48x48xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%20 : tensor<8x3x48x48xf32>) outs(%11 : tensor<8x3x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.mulf %in, %cst_16 : f32
      linalg.yield %97 : f32
    } -> tensor<8x3x48x48xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%19, %21 : tensor<8x3x48x48xf32>, tensor<8x3x48x48xf32>) outs(%11 : tensor<8x3x48x48xf32>) {
    ^bb0(%in: f32, %in_51: f32, %out: f32):
      %97 = arith.mulf %in, %in_51 : f32
      linalg.yield %97 : f32
    } -> tensor<8x3x48x48xf32>
    %23 = tensor.empty() : tensor<12x3x1x1xf32>
    %24 = linalg.fill ins(%cst : f32) outs(%23 : tensor<12x3x1x1xf32>) -> tensor<12x3x1x1xf32>
    %25 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%24 : tensor<12x3x1x1xf32>) {
    ^bb0(%out: f32):
      %97 = linalg.index 0 : index
      %98 = linalg.index 1 : index
      %extracted = tensor.extract %cst_4[%98, %97, %c0, %c0] : tensor<3x12x1x1xf32>
      linalg.yield %extracted : f32
    } -> tensor<12x3x1x1xf32>
    %26 = linalg.fill ins(%cst : f32) outs(%0 : tensor<8x12x48x48xf32>) -> tensor<8x12x48x48xf32>
    %27 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%22, %25 : tensor<8x3x48x48xf32>, tensor<12x3x1x1xf32>) outs(%26 : tensor<8x12x48x48xf32>) -> tensor<8x12x48x48xf32>
    %28 = tensor.empty() : tensor<12x8x48x48xf32>
    %transposed = linalg.transpose ins(%10 : tensor<8x12x48x48xf32>) outs(%28 : tensor<12x8x48x48xf32>) permutation = [1, 0, 2, 3] 
    %29 = tensor.empty() : tensor<3x8x48x48xf32>
    %transposed_26 = linalg.transpose ins(%22 : tensor<8x3x48x48xf32>) outs(%29 : tensor<3x8x48x48xf32>) permutation = [1, 0, 2, 3] 
    %30 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%transposed, %transposed_26 : tensor<12x8x48x48xf32>, tensor<3x8x48x48xf32>) outs(%24 : tensor<12x3x1x1xf32>) -> tensor<12x3x1x1xf32>
    %31 = tensor.empty() : tensor<3x12x1x1xf32>
    %transposed_27 = linalg.transpose ins(%30 : tensor<12x3x1x1xf32>) outs(%31 : tensor<3x12x1x1xf32>) permutation = [1, 0, 2, 3] 
    %32 = tensor.empty() : tensor<3xf32>
    %33 = linalg.fill ins(%cst : f32) outs(%32 : tensor<3xf32>) -> tensor<3xf32>
    %34 = linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%22 : tensor<8x3x48x48xf32>) outs(%33 : tensor<3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.addf %in, %out : f32
      linalg.yield %97 : f32
    } -> tensor<3xf32>
    %35 = tensor.empty() : tensor<8x12x48x48xi1>
    %36 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%10 : tensor<8x12x48x48xf32>) outs(%35 : tensor<8x12x48x48xi1>) {
    ^bb0(%in: f32, %out: i1):
      %97 = arith.cmpf ole, %in, %cst : f32
      linalg.yield %97 : i1
    } -> tensor<8x12x48x48xi1>
    %37 = linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%36, %cst_0, %27 : tensor<8x12x48x48xi1>, tensor<f32>, tensor<8x12x48x48xf32>) outs(%0 : tensor<8x12x48x48xf32>) {
    ^bb0(%in: i1, %in_51: f32, %in_52: f32, %out: f32):
      %97 = arith.select %in, %in_51, %in_52 : f32
      linalg.yield %97 : f32
    } -> tensor<8x12x48x48xf32>
    %38 = tensor.empty() : tensor<12x12x3x3xf32>
    %39 = linalg.fill ins(%cst : f32) outs(%38 : tensor<12x12x3x3xf32>) -> tensor<12x12x3x3xf32>
    %40 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%39 : tensor<12x12x3x3xf32>) {
    ^bb0(%out: f32):
      %97 = linalg.index 0 : index
      %98 = linalg.index 1 : index
      %99 = linalg.index 2 : index
      %100 = linalg.index 3 : index
      %101 = arith.subi %c2, %99 : index
      %102 = arith.subi %c2, %100 : index
      %extracted = tensor.extract %cst_6[%98, %97, %101, %102] : tensor<12x12x3x3xf32>
      linalg.yield %extracted : f32
    } -> tensor<12x12x3x3xf32>
    %41 = tensor.empty() : tensor<8x12x50x50xf32>
    %42 = linalg.fill ins(%cst : f32) outs(%41 : tensor<8x12x50x50xf32>) -> tensor<8x12x50x50xf32>
    %inserted_slice = tensor.insert_slice %37 into %42[0, 0, 1, 1] [8, 12, 48, 48] [1, 1, 1, 1] : tensor<8x12x48x48xf32> into tensor<8x12x50x50xf32>
    %43 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%inserted_slice, %40 : tensor<8x12x50x50xf32>, tensor<12x12x3x3xf32>) outs(%26 : tensor<8x12x48x48xf32>) -> tensor<8x12x48x48xf32>
    %transposed_28 = linalg.transpose ins(%8 : tensor<8x12x48x48xf32>) outs(%28 : tensor<12x8x48x48xf32>) permutation = [1, 0, 2, 3] 
    %transposed_29 = linalg.transpose ins(%37 : tensor<8x12x48x48xf32>) outs(%28 : tensor<12x8x48x48xf32>) permutation = [1, 0, 2, 3] 
    %padded_30 = tensor.pad %transposed_28 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index, %arg5: index):
      tensor.yield %cst : f32
    } : tensor<12x8x48x48xf32> to tensor<12x8x50x50xf32>
    %44 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_30, %transposed_29 : tensor<12x8x50x50xf32>, tensor<12x8x48x48xf32>) outs(%39 : tensor<12x12x3x3xf32>) -> tensor<12x12x3x3xf32>
    %transposed_31 = linalg.transpose ins(%44 : tensor<12x12x3x3xf32>) outs(%38 : tensor<12x12x3x3xf32>) permutation = [1, 0, 2, 3] 
    %45 = tensor.empty() : tensor<12xf32>
    %46 = linalg.fill ins(%cst : f32) outs(%45 : tensor<12xf32>) -> tensor<12xf32>
    %47 = linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%37 : tensor<8x12x48x48xf32>) outs(%46 : tensor<12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.addf %in, %out : f32
      linalg.yield %97 : f32
    } -> tensor<12xf32>
    %48 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%8 : tensor<8x12x48x48xf32>) outs(%35 : tensor<8x12x48x48xi1>) {
    ^bb0(%in: f32, %out: i1):
      %97 = arith.cmpf ole, %in, %cst : f32
      linalg.yield %97 : i1
    } -> tensor<8x12x48x48xi1>
    %49 = linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%48, %cst_0, %43 : tensor<8x12x48x48xi1>, tensor<f32>, tensor<8x12x48x48xf32>) outs(%0 : tensor<8x12x48x48xf32>) {
    ^bb0(%in: i1, %in_51: f32, %in_52: f32, %out: f32):
      %97 = arith.select %in, %in_51, %in_52 : f32
      linalg.yield %97 : f32
    } -> tensor<8x12x48x48xf32>
    %50 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%39 : tensor<12x12x3x3xf32>) {
    ^bb0(%out: f32):
      %97 = linalg.index 0 : index
      %98 = linalg.index 1 : index
      %99 = linalg.index 2 : index
      %100 = linalg.index 3 : index
      %101 = arith.subi %c2, %99 : index
      %102 = arith.subi %c2, %100 : index
      %extracted = tensor.extract %cst_8[%98, %97, %101, %102] : tensor<12x12x3x3xf32>
      linalg.yield %extracted : f32
    } -> tensor<12x12x3x3xf32>
    %inserted_slice_32 = tensor.insert_slice %49 into %42[0, 0, 1, 1] [8, 12, 48, 48] [1, 1, 1, 1] : tensor<8x12x48x48xf32> into tensor<8x12x50x50xf32>
    %51 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%inserted_slice_32, %50 : tensor<8x12x50x50xf32>, tensor<12x12x3x3xf32>) outs(%26 : tensor<8x12x48x48xf32>) -> tensor<8x12x48x48xf32>
    %transposed_33 = linalg.transpose ins(%6 : tensor<8x12x48x48xf32>) outs(%28 : tensor<12x8x48x48xf32>) permutation = [1, 0, 2, 3] 
    %transposed_34 = linalg.transpose ins(%49 : tensor<8x12x48x48xf32>) outs(%28 : tensor<12x8x48x48xf32>) permutation = [1, 0, 2, 3] 
    %padded_35 = tensor.pad %transposed_33 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index, %arg5: index):
      tensor.yield %cst : f32
    } : tensor<12x8x48x48xf32> to tensor<12x8x50x50xf32>
    %52 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_35, %transposed_34 : tensor<12x8x50x50xf32>, tensor<12x8x48x48xf32>) outs(%39 : tensor<12x12x3x3xf32>) -> tensor<12x12x3x3xf32>
    %transposed_36 = linalg.transpose ins(%52 : tensor<12x12x3x3xf32>) outs(%38 : tensor<12x12x3x3xf32>) permutation = [1, 0, 2, 3] 
    %53 = linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%49 : tensor<8x12x48x48xf32>) outs(%46 : tensor<12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.addf %in, %out : f32
      linalg.yield %97 : f32
    } -> tensor<12xf32>
    %54 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%6 : tensor<8x12x48x48xf32>) outs(%35 : tensor<8x12x48x48xi1>) {
    ^bb0(%in: f32, %out: i1):
      %97 = arith.cmpf ole, %in, %cst : f32
      linalg.yield %97 : i1
    } -> tensor<8x12x48x48xi1>
    %55 = linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%54, %cst_0, %51 : tensor<8x12x48x48xi1>, tensor<f32>, tensor<8x12x48x48xf32>) outs(%0 : tensor<8x12x48x48xf32>) {
    ^bb0(%in: i1, %in_51: f32, %in_52: f32, %out: f32):
      %97 = arith.select %in, %in_51, %in_52 : f32
      linalg.yield %97 : f32
    } -> tensor<8x12x48x48xf32>
    %56 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%39 : tensor<12x12x3x3xf32>) {
    ^bb0(%out: f32):
      %97 = linalg.index 0 : index
      %98 = linalg.index 1 : index
      %99 = linalg.index 2 : index
      %100 = linalg.index 3 : index
      %101 = arith.subi %c2, %99 : index
      %102 = arith.subi %c2, %100 : index
      %extracted = tensor.extract %cst_10[%98, %97, %101, %102] : tensor<12x12x3x3xf32>
      linalg.yield %extracted : f32
    } -> tensor<12x12x3x3xf32>
    %inserted_slice_37 = tensor.insert_slice %55 into %42[0, 0, 1, 1] [8, 12, 48, 48] [1, 1, 1, 1] : tensor<8x12x48x48xf32> into tensor<8x12x50x50xf32>
    %57 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%inserted_slice_37, %56 : tensor<8x12x50x50xf32>, tensor<12x12x3x3xf32>) outs(%26 : tensor<8x12x48x48xf32>) -> tensor<8x12x48x48xf32>
    %transposed_38 = linalg.transpose ins(%4 : tensor<8x12x48x48xf32>) outs(%28 : tensor<12x8x48x48xf32>) permutation = [1, 0, 2, 3] 
    %transposed_39 = linalg.transpose ins(%55 : tensor<8x12x48x48xf32>) outs(%28 : tensor<12x8x48x48xf32>) permutation = [1, 0, 2, 3] 
    %padded_40 = tensor.pad %transposed_38 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index, %arg5: index):
      tensor.yield %cst : f32
    } : tensor<12x8x48x48xf32> to tensor<12x8x50x50xf32>
    %58 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_40, %transposed_39 : tensor<12x8x50x50xf32>, tensor<12x8x48x48xf32>) outs(%39 : tensor<12x12x3x3xf32>) -> tensor<12x12x3x3xf32>
    %transposed_41 = linalg.transpose ins(%58 : tensor<12x12x3x3xf32>) outs(%38 : tensor<12x12x3x3xf32>) permutation = [1, 0, 2, 3] 
    %59 = linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%55 : tensor<8x12x48x48xf32>) outs(%46 : tensor<12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.addf %in, %out : f32
      linalg.yield %97 : f32
    } -> tensor<12xf32>
    %60 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%4 : tensor<8x12x48x48xf32>) outs(%35 : tensor<8x12x48x48xi1>) {
    ^bb0(%in: f32, %out: i1):
      %97 = arith.cmpf ole, %in, %cst : f32
      linalg.yield %97 : i1
    } -> tensor<8x12x48x48xi1>
    %61 = linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%60, %cst_0, %57 : tensor<8x12x48x48xi1>, tensor<f32>, tensor<8x12x48x48xf32>) outs(%0 : tensor<8x12x48x48xf32>) {
    ^bb0(%in: i1, %in_51: f32, %in_52: f32, %out: f32):
      %97 = arith.select %in, %in_51, %in_52 : f32
      linalg.yield %97 : f32
    } -> tensor<8x12x48x48xf32>
    %62 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%39 : tensor<12x12x3x3xf32>) {
    ^bb0(%out: f32):
      %97 = linalg.index 0 : index
      %98 = linalg.index 1 : index
      %99 = linalg.index 2 : index
      %100 = linalg.index 3 : index
      %101 = arith.subi %c2, %99 : index
      %102 = arith.subi %c2, %100 : index
      %extracted = tensor.extract %cst_12[%98, %97, %101, %102] : tensor<12x12x3x3xf32>
      linalg.yield %extracted : f32
    } -> tensor<12x12x3x3xf32>
    %inserted_slice_42 = tensor.insert_slice %61 into %42[0, 0, 1, 1] [8, 12, 48, 48] [1, 1, 1, 1] : tensor<8x12x48x48xf32> into tensor<8x12x50x50xf32>
    %63 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%inserted_slice_42, %62 : tensor<8x12x50x50xf32>, tensor<12x12x3x3xf32>) outs(%26 : tensor<8x12x48x48xf32>) -> tensor<8x12x48x48xf32>
    %transposed_43 = linalg.transpose ins(%2 : tensor<8x12x48x48xf32>) outs(%28 : tensor<12x8x48x48xf32>) permutation = [1, 0, 2, 3] 
    %transposed_44 = linalg.transpose ins(%61 : tensor<8x12x48x48xf32>) outs(%28 : tensor<12x8x48x48xf32>) permutation = [1, 0, 2, 3] 
    %padded_45 = tensor.pad %transposed_43 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index, %arg5: index):
      tensor.yield %cst : f32
    } : tensor<12x8x48x48xf32> to tensor<12x8x50x50xf32>
    %64 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_45, %transposed_44 : tensor<12x8x50x50xf32>, tensor<12x8x48x48xf32>) outs(%39 : tensor<12x12x3x3xf32>) -> tensor<12x12x3x3xf32>
    %transposed_46 = linalg.transpose ins(%64 : tensor<12x12x3x3xf32>) outs(%38 : tensor<12x12x3x3xf32>) permutation = [1, 0, 2, 3] 
    %65 = linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%61 : tensor<8x12x48x48xf32>) outs(%46 : tensor<12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.addf %in, %out : f32
      linalg.yield %97 : f32
    } -> tensor<12xf32>
    %66 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%2 : tensor<8x12x48x48xf32>) outs(%35 : tensor<8x12x48x48xi1>) {
    ^bb0(%in: f32, %out: i1):
      %97 = arith.cmpf ole, %in, %cst : f32
      linalg.yield %97 : i1
    } -> tensor<8x12x48x48xi1>
    %67 = linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%66, %cst_0, %63 : tensor<8x12x48x48xi1>, tensor<f32>, tensor<8x12x48x48xf32>) outs(%0 : tensor<8x12x48x48xf32>) {
    ^bb0(%in: i1, %in_51: f32, %in_52: f32, %out: f32):
      %97 = arith.select %in, %in_51, %in_52 : f32
      linalg.yield %97 : f32
    } -> tensor<8x12x48x48xf32>
    %transposed_47 = linalg.transpose ins(%arg0 : tensor<8x3x48x48xf32>) outs(%29 : tensor<3x8x48x48xf32>) permutation = [1, 0, 2, 3] 
    %transposed_48 = linalg.transpose ins(%67 : tensor<8x12x48x48xf32>) outs(%28 : tensor<12x8x48x48xf32>) permutation = [1, 0, 2, 3] 
    %padded_49 = tensor.pad %transposed_47 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index, %arg5: index):
      tensor.yield %cst : f32
    } : tensor<3x8x48x48xf32> to tensor<3x8x50x50xf32>
    %68 = tensor.empty() : tensor<3x12x3x3xf32>
    %69 = linalg.fill ins(%cst : f32) outs(%68 : tensor<3x12x3x3xf32>) -> tensor<3x12x3x3xf32>
    %70 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_49, %transposed_48 : tensor<3x8x50x50xf32>, tensor<12x8x48x48xf32>) outs(%69 : tensor<3x12x3x3xf32>) -> tensor<3x12x3x3xf32>
    %71 = tensor.empty() : tensor<12x3x3x3xf32>
    %transposed_50 = linalg.transpose ins(%70 : tensor<3x12x3x3xf32>) outs(%71 : tensor<12x3x3x3xf32>) permutation = [1, 0, 2, 3] 
    %72 = linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%67 : tensor<8x12x48x48xf32>) outs(%46 : tensor<12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.addf %in, %out : f32
      linalg.yield %97 : f32
    } -> tensor<12xf32>
    %73 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_50 : tensor<12x3x3x3xf32>) outs(%71 : tensor<12x3x3x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.truncf %cst_2 : f64 to f32
      %98 = arith.mulf %in, %97 : f32
      linalg.yield %98 : f32
    } -> tensor<12x3x3x3xf32>
    %74 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_13, %73 : tensor<12x3x3x3xf32>, tensor<12x3x3x3xf32>) outs(%71 : tensor<12x3x3x3xf32>) {
    ^bb0(%in: f32, %in_51: f32, %out: f32):
      %97 = arith.subf %in, %in_51 : f32
      linalg.yield %97 : f32
    } -> tensor<12x3x3x3xf32>
    %75 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%72 : tensor<12xf32>) outs(%45 : tensor<12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.truncf %cst_2 : f64 to f32
      %98 = arith.mulf %in, %97 : f32
      linalg.yield %98 : f32
    } -> tensor<12xf32>
    %76 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel"]} ins(%cst_14, %75 : tensor<12xf32>, tensor<12xf32>) outs(%45 : tensor<12xf32>) {
    ^bb0(%in: f32, %in_51: f32, %out: f32):
      %97 = arith.subf %in, %in_51 : f32
      linalg.yield %97 : f32
    } -> tensor<12xf32>
    %77 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_46 : tensor<12x12x3x3xf32>) outs(%38 : tensor<12x12x3x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.truncf %cst_2 : f64 to f32
      %98 = arith.mulf %in, %97 : f32
      linalg.yield %98 : f32
    } -> tensor<12x12x3x3xf32>
    %78 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_12, %77 : tensor<12x12x3x3xf32>, tensor<12x12x3x3xf32>) outs(%38 : tensor<12x12x3x3xf32>) {
    ^bb0(%in: f32, %in_51: f32, %out: f32):
      %97 = arith.subf %in, %in_51 : f32
      linalg.yield %97 : f32
    } -> tensor<12x12x3x3xf32>
    %79 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%65 : tensor<12xf32>) outs(%45 : tensor<12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.truncf %cst_2 : f64 to f32
      %98 = arith.mulf %in, %97 : f32
      linalg.yield %98 : f32
    } -> tensor<12xf32>
    %80 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel"]} ins(%cst_11, %79 : tensor<12xf32>, tensor<12xf32>) outs(%45 : tensor<12xf32>) {
    ^bb0(%in: f32, %in_51: f32, %out: f32):
      %97 = arith.subf %in, %in_51 : f32
      linalg.yield %97 : f32
    } -> tensor<12xf32>
    %81 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_41 : tensor<12x12x3x3xf32>) outs(%38 : tensor<12x12x3x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.truncf %cst_2 : f64 to f32
      %98 = arith.mulf %in, %97 : f32
      linalg.yield %98 : f32
    } -> tensor<12x12x3x3xf32>
    %82 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_10, %81 : tensor<12x12x3x3xf32>, tensor<12x12x3x3xf32>) outs(%38 : tensor<12x12x3x3xf32>) {
    ^bb0(%in: f32, %in_51: f32, %out: f32):
      %97 = arith.subf %in, %in_51 : f32
      linalg.yield %97 : f32
    } -> tensor<12x12x3x3xf32>
    %83 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%59 : tensor<12xf32>) outs(%45 : tensor<12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.truncf %cst_2 : f64 to f32
      %98 = arith.mulf %in, %97 : f32
      linalg.yield %98 : f32
    } -> tensor<12xf32>
    %84 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel"]} ins(%cst_9, %83 : tensor<12xf32>, tensor<12xf32>) outs(%45 : tensor<12xf32>) {
    ^bb0(%in: f32, %in_51: f32, %out: f32):
      %97 = arith.subf %in, %in_51 : f32
      linalg.yield %97 : f32
    } -> tensor<12xf32>
    %85 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_36 : tensor<12x12x3x3xf32>) outs(%38 : tensor<12x12x3x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.truncf %cst_2 : f64 to f32
      %98 = arith.mulf %in, %97 : f32
      linalg.yield %98 : f32
    } -> tensor<12x12x3x3xf32>
    %86 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_8, %85 : tensor<12x12x3x3xf32>, tensor<12x12x3x3xf32>) outs(%38 : tensor<12x12x3x3xf32>) {
    ^bb0(%in: f32, %in_51: f32, %out: f32):
      %97 = arith.subf %in, %in_51 : f32
      linalg.yield %97 : f32
    } -> tensor<12x12x3x3xf32>
    %87 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%53 : tensor<12xf32>) outs(%45 : tensor<12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.truncf %cst_2 : f64 to f32
      %98 = arith.mulf %in, %97 : f32
      linalg.yield %98 : f32
    } -> tensor<12xf32>
    %88 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel"]} ins(%cst_7, %87 : tensor<12xf32>, tensor<12xf32>) outs(%45 : tensor<12xf32>) {
    ^bb0(%in: f32, %in_51: f32, %out: f32):
      %97 = arith.subf %in, %in_51 : f32
      linalg.yield %97 : f32
    } -> tensor<12xf32>
    %89 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_31 : tensor<12x12x3x3xf32>) outs(%38 : tensor<12x12x3x3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.truncf %cst_2 : f64 to f32
      %98 = arith.mulf %in, %97 : f32
      linalg.yield %98 : f32
    } -> tensor<12x12x3x3xf32>
    %90 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_6, %89 : tensor<12x12x3x3xf32>, tensor<12x12x3x3xf32>) outs(%38 : tensor<12x12x3x3xf32>) {
    ^bb0(%in: f32, %in_51: f32, %out: f32):
      %97 = arith.subf %in, %in_51 : f32
      linalg.yield %97 : f32
    } -> tensor<12x12x3x3xf32>
    %91 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%47 : tensor<12xf32>) outs(%45 : tensor<12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.truncf %cst_2 : f64 to f32
      %98 = arith.mulf %in, %97 : f32
      linalg.yield %98 : f32
    } -> tensor<12xf32>
    %92 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel"]} ins(%cst_5, %91 : tensor<12xf32>, tensor<12xf32>) outs(%45 : tensor<12xf32>) {
    ^bb0(%in: f32, %in_51: f32, %out: f32):
      %97 = arith.subf %in, %in_51 : f32
      linalg.yield %97 : f32
    } -> tensor<12xf32>
    %93 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%transposed_27 : tensor<3x12x1x1xf32>) outs(%31 : tensor<3x12x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.truncf %cst_2 : f64 to f32
      %98 = arith.mulf %in, %97 : f32
      linalg.yield %98 : f32
    } -> tensor<3x12x1x1xf32>
    %94 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%cst_4, %93 : tensor<3x12x1x1xf32>, tensor<3x12x1x1xf32>) outs(%31 : tensor<3x12x1x1xf32>) {
    ^bb0(%in: f32, %in_51: f32, %out: f32):
      %97 = arith.subf %in, %in_51 : f32
      linalg.yield %97 : f32
    } -> tensor<3x12x1x1xf32>
    %95 = linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel"]} ins(%34 : tensor<3xf32>) outs(%32 : tensor<3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %97 = arith.truncf %cst_2 : f64 to f32
      %98 = arith.mulf %in, %97 : f32
      linalg.yield %98 : f32
    } -> tensor<3xf32>
    %96 = linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel"]} ins(%cst_3, %95 : tensor<3xf32>, tensor<3xf32>) outs(%32 : tensor<3xf32>) {
    ^bb0(%in: f32, %in_51: f32, %out: f32):
      %97 = arith.subf %in, %in_51 : f32
      linalg.yield %97 : f32
    } -> tensor<3xf32>
    return %18, %74, %76, %78, %80, %82, %84, %86, %88, %90, %92, %94, %96 : tensor<f32>, tensor<12x3x3x3xf32>, tensor<12xf32>, tensor<12x12x3x3xf32>, tensor<12xf32>, tensor<12x12x3x3xf32>, tensor<12xf32>, tensor<12x12x3x3xf32>, tensor<12xf32>, tensor<12x12x3x3xf32>, tensor<12xf32>, tensor<3x12x1x1xf32>, tensor<3xf32>
  }
}
