// A decoder with instance normalisation and nearest upsampling. On tensors.
// RUN: judge.py --before bufferize --with 'opt-tool --optimize-memory' --at-most 2780000 %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (0, d1, 0, 0)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, 0)>
module {
  func.func @main(%arg0: tensor<1x4x40x56xf32>) -> tensor<1x3x160x224xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : f64
    %cst_1 = arith.constant 1.000000e+00 : f32
    %cst_2 = arith.constant dense_resource<torch_tensor_3_torch.float32> : tensor<3xf32>
    %cst_3 = arith.constant dense_resource<torch_tensor_3_12_3_3_torch.float32> : tensor<3x12x3x3xf32>
    %cst_4 = arith.constant dense_resource<torch_tensor_12_torch.float32> : tensor<12xf32>
    %cst_5 = arith.constant dense_resource<torch_tensor_12_24_3_3_torch.float32> : tensor<12x24x3x3xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_24_torch.float32_2> : tensor<24xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_24_24_3_3_torch.float32_1> : tensor<24x24x3x3xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_24_torch.float32_1> : tensor<24xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_24_24_3_3_torch.float32> : tensor<24x24x3x3xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_24_torch.float32> : tensor<24xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_24_32_3_3_torch.float32> : tensor<24x32x3x3xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_32_torch.float32_2> : tensor<32xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_32_32_3_3_torch.float32_1> : tensor<32x32x3x3xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_32_torch.float32_1> : tensor<32xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_32_32_3_3_torch.float32> : tensor<32x32x3x3xf32>
    %cst_16 = arith.constant 1.000000e-05 : f64
    %cst_17 = arith.constant dense_resource<torch_tensor_32_4_3_3_torch.float32> : tensor<32x4x3x3xf32>
    %cst_18 = arith.constant dense_resource<torch_tensor_32_torch.float32> : tensor<32xf32>
    %cst_19 = arith.constant 2.240000e+03 : f64
    %cst_20 = arith.constant 2.240000e+03 : f32
    %cst_21 = arith.constant 2.000000e+00 : f32
    %cst_22 = arith.constant 8.960000e+03 : f64
    %cst_23 = arith.constant 8.960000e+03 : f32
    %cst_24 = arith.constant 3.584000e+04 : f64
    %cst_25 = arith.constant 3.584000e+04 : f32
    %c0 = arith.constant 0 : index
    %cst_26 = arith.constant 3.900000e+01 : f32
    %cst_27 = arith.constant 5.500000e+01 : f32
    %cst_28 = arith.constant 7.900000e+01 : f32
    %cst_29 = arith.constant 1.110000e+02 : f32
    %padded = tensor.pad %arg0 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x4x40x56xf32> to tensor<1x4x42x58xf32>
    %0 = tensor.empty() : tensor<1x32x40x56xf32>
    %broadcasted = linalg.broadcast ins(%cst_18 : tensor<32xf32>) outs(%0 : tensor<1x32x40x56xf32>) dimensions = [0, 2, 3] 
    %1 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded, %cst_17 : tensor<1x4x42x58xf32>, tensor<32x4x3x3xf32>) outs(%broadcasted : tensor<1x32x40x56xf32>) -> tensor<1x32x40x56xf32>
    %2 = tensor.empty() : tensor<1x32x40x56xf64>
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1 : tensor<1x32x40x56xf32>) outs(%2 : tensor<1x32x40x56xf64>) {
    ^bb0(%in: f32, %out: f64):
      %113 = arith.extf %in : f32 to f64
      linalg.yield %113 : f64
    } -> tensor<1x32x40x56xf64>
    %4 = tensor.empty() : tensor<1x32x1x1xf64>
    %5 = linalg.fill ins(%cst_0 : f64) outs(%4 : tensor<1x32x1x1xf64>) -> tensor<1x32x1x1xf64>
    %6 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%3 : tensor<1x32x40x56xf64>) outs(%5 : tensor<1x32x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.addf %in, %out : f64
      linalg.yield %113 : f64
    } -> tensor<1x32x1x1xf64>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%6 : tensor<1x32x1x1xf64>) outs(%4 : tensor<1x32x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.divf %in, %cst_19 : f64
      linalg.yield %113 : f64
    } -> tensor<1x32x1x1xf64>
    %8 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%3, %7 : tensor<1x32x40x56xf64>, tensor<1x32x1x1xf64>) outs(%2 : tensor<1x32x40x56xf64>) {
    ^bb0(%in: f64, %in_44: f64, %out: f64):
      %113 = arith.subf %in, %in_44 : f64
      linalg.yield %113 : f64
    } -> tensor<1x32x40x56xf64>
    %9 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%8, %8 : tensor<1x32x40x56xf64>, tensor<1x32x40x56xf64>) outs(%2 : tensor<1x32x40x56xf64>) {
    ^bb0(%in: f64, %in_44: f64, %out: f64):
      %113 = arith.mulf %in, %in_44 : f64
      linalg.yield %113 : f64
    } -> tensor<1x32x40x56xf64>
    %10 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%9 : tensor<1x32x40x56xf64>) outs(%5 : tensor<1x32x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.addf %in, %out : f64
      linalg.yield %113 : f64
    } -> tensor<1x32x1x1xf64>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%10 : tensor<1x32x1x1xf64>) outs(%4 : tensor<1x32x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.divf %in, %cst_19 : f64
      linalg.yield %113 : f64
    } -> tensor<1x32x1x1xf64>
    %12 = tensor.empty() : tensor<1x32x1x1xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%11 : tensor<1x32x1x1xf64>) outs(%12 : tensor<1x32x1x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %113 = arith.truncf %in : f64 to f32
      linalg.yield %113 : f32
    } -> tensor<1x32x1x1xf32>
    %14 = linalg.fill ins(%cst : f32) outs(%12 : tensor<1x32x1x1xf32>) -> tensor<1x32x1x1xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%1 : tensor<1x32x40x56xf32>) outs(%14 : tensor<1x32x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %out : f32
      linalg.yield %113 : f32
    } -> tensor<1x32x1x1xf32>
    %16 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%15 : tensor<1x32x1x1xf32>) outs(%12 : tensor<1x32x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.divf %in, %cst_20 : f32
      linalg.yield %113 : f32
    } -> tensor<1x32x1x1xf32>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%13 : tensor<1x32x1x1xf32>) outs(%12 : tensor<1x32x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.truncf %cst_16 : f64 to f32
      %114 = arith.addf %in, %113 : f32
      linalg.yield %114 : f32
    } -> tensor<1x32x1x1xf32>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%17 : tensor<1x32x1x1xf32>) outs(%12 : tensor<1x32x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.rsqrt %in : f32
      linalg.yield %113 : f32
    } -> tensor<1x32x1x1xf32>
    %19 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1, %16 : tensor<1x32x40x56xf32>, tensor<1x32x1x1xf32>) outs(%0 : tensor<1x32x40x56xf32>) {
    ^bb0(%in: f32, %in_44: f32, %out: f32):
      %113 = arith.subf %in, %in_44 : f32
      linalg.yield %113 : f32
    } -> tensor<1x32x40x56xf32>
    %20 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%19, %18 : tensor<1x32x40x56xf32>, tensor<1x32x1x1xf32>) outs(%0 : tensor<1x32x40x56xf32>) {
    ^bb0(%in: f32, %in_44: f32, %out: f32):
      %113 = arith.mulf %in, %in_44 : f32
      linalg.yield %113 : f32
    } -> tensor<1x32x40x56xf32>
    %21 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%20 : tensor<1x32x40x56xf32>) outs(%0 : tensor<1x32x40x56xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.negf %in : f32
      %114 = math.exp %113 : f32
      %115 = arith.addf %114, %cst_1 : f32
      %116 = arith.divf %cst_1, %115 : f32
      linalg.yield %116 : f32
    } -> tensor<1x32x40x56xf32>
    %22 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%20, %21 : tensor<1x32x40x56xf32>, tensor<1x32x40x56xf32>) outs(%0 : tensor<1x32x40x56xf32>) {
    ^bb0(%in: f32, %in_44: f32, %out: f32):
      %113 = arith.mulf %in, %in_44 : f32
      linalg.yield %113 : f32
    } -> tensor<1x32x40x56xf32>
    %padded_30 = tensor.pad %22 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x32x40x56xf32> to tensor<1x32x42x58xf32>
    %broadcasted_31 = linalg.broadcast ins(%cst_14 : tensor<32xf32>) outs(%0 : tensor<1x32x40x56xf32>) dimensions = [0, 2, 3] 
    %23 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_30, %cst_15 : tensor<1x32x42x58xf32>, tensor<32x32x3x3xf32>) outs(%broadcasted_31 : tensor<1x32x40x56xf32>) -> tensor<1x32x40x56xf32>
    %24 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%23 : tensor<1x32x40x56xf32>) outs(%2 : tensor<1x32x40x56xf64>) {
    ^bb0(%in: f32, %out: f64):
      %113 = arith.extf %in : f32 to f64
      linalg.yield %113 : f64
    } -> tensor<1x32x40x56xf64>
    %25 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%24 : tensor<1x32x40x56xf64>) outs(%5 : tensor<1x32x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.addf %in, %out : f64
      linalg.yield %113 : f64
    } -> tensor<1x32x1x1xf64>
    %26 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%25 : tensor<1x32x1x1xf64>) outs(%4 : tensor<1x32x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.divf %in, %cst_19 : f64
      linalg.yield %113 : f64
    } -> tensor<1x32x1x1xf64>
    %27 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%24, %26 : tensor<1x32x40x56xf64>, tensor<1x32x1x1xf64>) outs(%2 : tensor<1x32x40x56xf64>) {
    ^bb0(%in: f64, %in_44: f64, %out: f64):
      %113 = arith.subf %in, %in_44 : f64
      linalg.yield %113 : f64
    } -> tensor<1x32x40x56xf64>
    %28 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%27, %27 : tensor<1x32x40x56xf64>, tensor<1x32x40x56xf64>) outs(%2 : tensor<1x32x40x56xf64>) {
    ^bb0(%in: f64, %in_44: f64, %out: f64):
      %113 = arith.mulf %in, %in_44 : f64
      linalg.yield %113 : f64
    } -> tensor<1x32x40x56xf64>
    %29 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%28 : tensor<1x32x40x56xf64>) outs(%5 : tensor<1x32x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.addf %in, %out : f64
      linalg.yield %113 : f64
    } -> tensor<1x32x1x1xf64>
    %30 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%29 : tensor<1x32x1x1xf64>) outs(%4 : tensor<1x32x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.divf %in, %cst_19 : f64
      linalg.yield %113 : f64
    } -> tensor<1x32x1x1xf64>
    %31 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%30 : tensor<1x32x1x1xf64>) outs(%12 : tensor<1x32x1x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %113 = arith.truncf %in : f64 to f32
      linalg.yield %113 : f32
    } -> tensor<1x32x1x1xf32>
    %32 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%23 : tensor<1x32x40x56xf32>) outs(%14 : tensor<1x32x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %out : f32
      linalg.yield %113 : f32
    } -> tensor<1x32x1x1xf32>
    %33 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%32 : tensor<1x32x1x1xf32>) outs(%12 : tensor<1x32x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.divf %in, %cst_20 : f32
      linalg.yield %113 : f32
    } -> tensor<1x32x1x1xf32>
    %34 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%31 : tensor<1x32x1x1xf32>) outs(%12 : tensor<1x32x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.truncf %cst_16 : f64 to f32
      %114 = arith.addf %in, %113 : f32
      linalg.yield %114 : f32
    } -> tensor<1x32x1x1xf32>
    %35 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%34 : tensor<1x32x1x1xf32>) outs(%12 : tensor<1x32x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.rsqrt %in : f32
      linalg.yield %113 : f32
    } -> tensor<1x32x1x1xf32>
    %36 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%23, %33 : tensor<1x32x40x56xf32>, tensor<1x32x1x1xf32>) outs(%0 : tensor<1x32x40x56xf32>) {
    ^bb0(%in: f32, %in_44: f32, %out: f32):
      %113 = arith.subf %in, %in_44 : f32
      linalg.yield %113 : f32
    } -> tensor<1x32x40x56xf32>
    %37 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%36, %35 : tensor<1x32x40x56xf32>, tensor<1x32x1x1xf32>) outs(%0 : tensor<1x32x40x56xf32>) {
    ^bb0(%in: f32, %in_44: f32, %out: f32):
      %113 = arith.mulf %in, %in_44 : f32
      linalg.yield %113 : f32
    } -> tensor<1x32x40x56xf32>
    %38 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%37 : tensor<1x32x40x56xf32>) outs(%0 : tensor<1x32x40x56xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.negf %in : f32
      %114 = math.exp %113 : f32
      %115 = arith.addf %114, %cst_1 : f32
      %116 = arith.divf %cst_1, %115 : f32
      linalg.yield %116 : f32
    } -> tensor<1x32x40x56xf32>
    %39 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%37, %38 : tensor<1x32x40x56xf32>, tensor<1x32x40x56xf32>) outs(%0 : tensor<1x32x40x56xf32>) {
    ^bb0(%in: f32, %in_44: f32, %out: f32):
      %113 = arith.mulf %in, %in_44 : f32
      linalg.yield %113 : f32
    } -> tensor<1x32x40x56xf32>
    %padded_32 = tensor.pad %39 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x32x40x56xf32> to tensor<1x32x42x58xf32>
    %broadcasted_33 = linalg.broadcast ins(%cst_12 : tensor<32xf32>) outs(%0 : tensor<1x32x40x56xf32>) dimensions = [0, 2, 3] 
    %40 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_32, %cst_13 : tensor<1x32x42x58xf32>, tensor<32x32x3x3xf32>) outs(%broadcasted_33 : tensor<1x32x40x56xf32>) -> tensor<1x32x40x56xf32>
    %41 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1, %40 : tensor<1x32x40x56xf32>, tensor<1x32x40x56xf32>) outs(%0 : tensor<1x32x40x56xf32>) {
    ^bb0(%in: f32, %in_44: f32, %out: f32):
      %113 = arith.addf %in, %in_44 : f32
      linalg.yield %113 : f32
    } -> tensor<1x32x40x56xf32>
    %42 = tensor.empty() : tensor<1x32x80x112xf32>
    %43 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%42 : tensor<1x32x80x112xf32>) {
    ^bb0(%out: f32):
      %113 = linalg.index 1 : index
      %114 = linalg.index 2 : index
      %115 = linalg.index 3 : index
      %116 = arith.index_cast %114 : index to i64
      %117 = arith.sitofp %116 : i64 to f32
      %118 = arith.divf %117, %cst_21 : f32
      %119 = math.floor %118 : f32
      %120 = arith.maximumf %119, %cst : f32
      %121 = arith.minimumf %120, %cst_26 : f32
      %122 = arith.fptosi %121 : f32 to i64
      %123 = arith.index_cast %122 : i64 to index
      %124 = arith.index_cast %115 : index to i64
      %125 = arith.sitofp %124 : i64 to f32
      %126 = arith.divf %125, %cst_21 : f32
      %127 = math.floor %126 : f32
      %128 = arith.maximumf %127, %cst : f32
      %129 = arith.minimumf %128, %cst_27 : f32
      %130 = arith.fptosi %129 : f32 to i64
      %131 = arith.index_cast %130 : i64 to index
      %extracted = tensor.extract %41[%c0, %113, %123, %131] : tensor<1x32x40x56xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x32x80x112xf32>
    %padded_34 = tensor.pad %43 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x32x80x112xf32> to tensor<1x32x82x114xf32>
    %44 = tensor.empty() : tensor<1x24x80x112xf32>
    %broadcasted_35 = linalg.broadcast ins(%cst_10 : tensor<24xf32>) outs(%44 : tensor<1x24x80x112xf32>) dimensions = [0, 2, 3] 
    %45 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_34, %cst_11 : tensor<1x32x82x114xf32>, tensor<24x32x3x3xf32>) outs(%broadcasted_35 : tensor<1x24x80x112xf32>) -> tensor<1x24x80x112xf32>
    %46 = tensor.empty() : tensor<1x24x80x112xf64>
    %47 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%45 : tensor<1x24x80x112xf32>) outs(%46 : tensor<1x24x80x112xf64>) {
    ^bb0(%in: f32, %out: f64):
      %113 = arith.extf %in : f32 to f64
      linalg.yield %113 : f64
    } -> tensor<1x24x80x112xf64>
    %48 = tensor.empty() : tensor<1x24x1x1xf64>
    %49 = linalg.fill ins(%cst_0 : f64) outs(%48 : tensor<1x24x1x1xf64>) -> tensor<1x24x1x1xf64>
    %50 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%47 : tensor<1x24x80x112xf64>) outs(%49 : tensor<1x24x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.addf %in, %out : f64
      linalg.yield %113 : f64
    } -> tensor<1x24x1x1xf64>
    %51 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%50 : tensor<1x24x1x1xf64>) outs(%48 : tensor<1x24x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.divf %in, %cst_22 : f64
      linalg.yield %113 : f64
    } -> tensor<1x24x1x1xf64>
    %52 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%47, %51 : tensor<1x24x80x112xf64>, tensor<1x24x1x1xf64>) outs(%46 : tensor<1x24x80x112xf64>) {
    ^bb0(%in: f64, %in_44: f64, %out: f64):
      %113 = arith.subf %in, %in_44 : f64
      linalg.yield %113 : f64
    } -> tensor<1x24x80x112xf64>
    %53 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%52, %52 : tensor<1x24x80x112xf64>, tensor<1x24x80x112xf64>) outs(%46 : tensor<1x24x80x112xf64>) {
    ^bb0(%in: f64, %in_44: f64, %out: f64):
      %113 = arith.mulf %in, %in_44 : f64
      linalg.yield %113 : f64
    } -> tensor<1x24x80x112xf64>
    %54 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%53 : tensor<1x24x80x112xf64>) outs(%49 : tensor<1x24x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.addf %in, %out : f64
      linalg.yield %113 : f64
    } -> tensor<1x24x1x1xf64>
    %55 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%54 : tensor<1x24x1x1xf64>) outs(%48 : tensor<1x24x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.divf %in, %cst_22 : f64
      linalg.yield %113 : f64
    } -> tensor<1x24x1x1xf64>
    %56 = tensor.empty() : tensor<1x24x1x1xf32>
    %57 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%55 : tensor<1x24x1x1xf64>) outs(%56 : tensor<1x24x1x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %113 = arith.truncf %in : f64 to f32
      linalg.yield %113 : f32
    } -> tensor<1x24x1x1xf32>
    %58 = linalg.fill ins(%cst : f32) outs(%56 : tensor<1x24x1x1xf32>) -> tensor<1x24x1x1xf32>
    %59 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%45 : tensor<1x24x80x112xf32>) outs(%58 : tensor<1x24x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %out : f32
      linalg.yield %113 : f32
    } -> tensor<1x24x1x1xf32>
    %60 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%59 : tensor<1x24x1x1xf32>) outs(%56 : tensor<1x24x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.divf %in, %cst_23 : f32
      linalg.yield %113 : f32
    } -> tensor<1x24x1x1xf32>
    %61 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%57 : tensor<1x24x1x1xf32>) outs(%56 : tensor<1x24x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.truncf %cst_16 : f64 to f32
      %114 = arith.addf %in, %113 : f32
      linalg.yield %114 : f32
    } -> tensor<1x24x1x1xf32>
    %62 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%61 : tensor<1x24x1x1xf32>) outs(%56 : tensor<1x24x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.rsqrt %in : f32
      linalg.yield %113 : f32
    } -> tensor<1x24x1x1xf32>
    %63 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%45, %60 : tensor<1x24x80x112xf32>, tensor<1x24x1x1xf32>) outs(%44 : tensor<1x24x80x112xf32>) {
    ^bb0(%in: f32, %in_44: f32, %out: f32):
      %113 = arith.subf %in, %in_44 : f32
      linalg.yield %113 : f32
    } -> tensor<1x24x80x112xf32>
    %64 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%63, %62 : tensor<1x24x80x112xf32>, tensor<1x24x1x1xf32>) outs(%44 : tensor<1x24x80x112xf32>) {
    ^bb0(%in: f32, %in_44: f32, %out: f32):
      %113 = arith.mulf %in, %in_44 : f32
      linalg.yield %113 : f32
    } -> tensor<1x24x80x112xf32>
    %65 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%64 : tensor<1x24x80x112xf32>) outs(%44 : tensor<1x24x80x112xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.negf %in : f32
      %114 = math.exp %113 : f32
      %115 = arith.addf %114, %cst_1 : f32
      %116 = arith.divf %cst_1, %115 : f32
      linalg.yield %116 : f32
    } -> tensor<1x24x80x112xf32>
    %66 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%64, %65 : tensor<1x24x80x112xf32>, tensor<1x24x80x112xf32>) outs(%44 : tensor<1x24x80x112xf32>) {
    ^bb0(%in: f32, %in_44: f32, %out: f32):
      %113 = arith.mulf %in, %in_44 : f32
      linalg.yield %113 : f32
    } -> tensor<1x24x80x112xf32>
    %padded_36 = tensor.pad %66 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x24x80x112xf32> to tensor<1x24x82x114xf32>
    %broadcasted_37 = linalg.broadcast ins(%cst_8 : tensor<24xf32>) outs(%44 : tensor<1x24x80x112xf32>) dimensions = [0, 2, 3] 
    %67 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_36, %cst_9 : tensor<1x24x82x114xf32>, tensor<24x24x3x3xf32>) outs(%broadcasted_37 : tensor<1x24x80x112xf32>) -> tensor<1x24x80x112xf32>
    %68 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%67 : tensor<1x24x80x112xf32>) outs(%46 : tensor<1x24x80x112xf64>) {
    ^bb0(%in: f32, %out: f64):
      %113 = arith.extf %in : f32 to f64
      linalg.yield %113 : f64
    } -> tensor<1x24x80x112xf64>
    %69 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%68 : tensor<1x24x80x112xf64>) outs(%49 : tensor<1x24x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.addf %in, %out : f64
      linalg.yield %113 : f64
    } -> tensor<1x24x1x1xf64>
    %70 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%69 : tensor<1x24x1x1xf64>) outs(%48 : tensor<1x24x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.divf %in, %cst_22 : f64
      linalg.yield %113 : f64
    } -> tensor<1x24x1x1xf64>
    %71 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%68, %70 : tensor<1x24x80x112xf64>, tensor<1x24x1x1xf64>) outs(%46 : tensor<1x24x80x112xf64>) {
    ^bb0(%in: f64, %in_44: f64, %out: f64):
      %113 = arith.subf %in, %in_44 : f64
      linalg.yield %113 : f64
    } -> tensor<1x24x80x112xf64>
    %72 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%71, %71 : tensor<1x24x80x112xf64>, tensor<1x24x80x112xf64>) outs(%46 : tensor<1x24x80x112xf64>) {
    ^bb0(%in: f64, %in_44: f64, %out: f64):
      %113 = arith.mulf %in, %in_44 : f64
      linalg.yield %113 : f64
    } -> tensor<1x24x80x112xf64>
    %73 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%72 : tensor<1x24x80x112xf64>) outs(%49 : tensor<1x24x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.addf %in, %out : f64
      linalg.yield %113 : f64
    } -> tensor<1x24x1x1xf64>
    %74 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%73 : tensor<1x24x1x1xf64>) outs(%48 : tensor<1x24x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.divf %in, %cst_22 : f64
      linalg.yield %113 : f64
    } -> tensor<1x24x1x1xf64>
    %75 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%74 : tensor<1x24x1x1xf64>) outs(%56 : tensor<1x24x1x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %113 = arith.truncf %in : f64 to f32
      linalg.yield %113 : f32
    } -> tensor<1x24x1x1xf32>
    %76 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%67 : tensor<1x24x80x112xf32>) outs(%58 : tensor<1x24x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %out : f32
      linalg.yield %113 : f32
    } -> tensor<1x24x1x1xf32>
    %77 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%76 : tensor<1x24x1x1xf32>) outs(%56 : tensor<1x24x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.divf %in, %cst_23 : f32
      linalg.yield %113 : f32
    } -> tensor<1x24x1x1xf32>
    %78 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%75 : tensor<1x24x1x1xf32>) outs(%56 : tensor<1x24x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.truncf %cst_16 : f64 to f32
      %114 = arith.addf %in, %113 : f32
      linalg.yield %114 : f32
    } -> tensor<1x24x1x1xf32>
    %79 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%78 : tensor<1x24x1x1xf32>) outs(%56 : tensor<1x24x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.rsqrt %in : f32
      linalg.yield %113 : f32
    } -> tensor<1x24x1x1xf32>
    %80 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%67, %77 : tensor<1x24x80x112xf32>, tensor<1x24x1x1xf32>) outs(%44 : tensor<1x24x80x112xf32>) {
    ^bb0(%in: f32, %in_44: f32, %out: f32):
      %113 = arith.subf %in, %in_44 : f32
      linalg.yield %113 : f32
    } -> tensor<1x24x80x112xf32>
    %81 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%80, %79 : tensor<1x24x80x112xf32>, tensor<1x24x1x1xf32>) outs(%44 : tensor<1x24x80x112xf32>) {
    ^bb0(%in: f32, %in_44: f32, %out: f32):
      %113 = arith.mulf %in, %in_44 : f32
      linalg.yield %113 : f32
    } -> tensor<1x24x80x112xf32>
    %82 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%81 : tensor<1x24x80x112xf32>) outs(%44 : tensor<1x24x80x112xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.negf %in : f32
      %114 = math.exp %113 : f32
      %115 = arith.addf %114, %cst_1 : f32
      %116 = arith.divf %cst_1, %115 : f32
      linalg.yield %116 : f32
    } -> tensor<1x24x80x112xf32>
    %83 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%81, %82 : tensor<1x24x80x112xf32>, tensor<1x24x80x112xf32>) outs(%44 : tensor<1x24x80x112xf32>) {
    ^bb0(%in: f32, %in_44: f32, %out: f32):
      %113 = arith.mulf %in, %in_44 : f32
      linalg.yield %113 : f32
    } -> tensor<1x24x80x112xf32>
    %padded_38 = tensor.pad %83 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x24x80x112xf32> to tensor<1x24x82x114xf32>
    %broadcasted_39 = linalg.broadcast ins(%cst_6 : tensor<24xf32>) outs(%44 : tensor<1x24x80x112xf32>) dimensions = [0, 2, 3] 
    %84 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_38, %cst_7 : tensor<1x24x82x114xf32>, tensor<24x24x3x3xf32>) outs(%broadcasted_39 : tensor<1x24x80x112xf32>) -> tensor<1x24x80x112xf32>
    %85 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%45, %84 : tensor<1x24x80x112xf32>, tensor<1x24x80x112xf32>) outs(%44 : tensor<1x24x80x112xf32>) {
    ^bb0(%in: f32, %in_44: f32, %out: f32):
      %113 = arith.addf %in, %in_44 : f32
      linalg.yield %113 : f32
    } -> tensor<1x24x80x112xf32>
    %86 = tensor.empty() : tensor<1x24x160x224xf32>
    %87 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%86 : tensor<1x24x160x224xf32>) {
    ^bb0(%out: f32):
      %113 = linalg.index 1 : index
      %114 = linalg.index 2 : index
      %115 = linalg.index 3 : index
      %116 = arith.index_cast %114 : index to i64
      %117 = arith.sitofp %116 : i64 to f32
      %118 = arith.divf %117, %cst_21 : f32
      %119 = math.floor %118 : f32
      %120 = arith.maximumf %119, %cst : f32
      %121 = arith.minimumf %120, %cst_28 : f32
      %122 = arith.fptosi %121 : f32 to i64
      %123 = arith.index_cast %122 : i64 to index
      %124 = arith.index_cast %115 : index to i64
      %125 = arith.sitofp %124 : i64 to f32
      %126 = arith.divf %125, %cst_21 : f32
      %127 = math.floor %126 : f32
      %128 = arith.maximumf %127, %cst : f32
      %129 = arith.minimumf %128, %cst_29 : f32
      %130 = arith.fptosi %129 : f32 to i64
      %131 = arith.index_cast %130 : i64 to index
      %extracted = tensor.extract %85[%c0, %113, %123, %131] : tensor<1x24x80x112xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x24x160x224xf32>
    %padded_40 = tensor.pad %87 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x24x160x224xf32> to tensor<1x24x162x226xf32>
    %88 = tensor.empty() : tensor<1x12x160x224xf32>
    %broadcasted_41 = linalg.broadcast ins(%cst_4 : tensor<12xf32>) outs(%88 : tensor<1x12x160x224xf32>) dimensions = [0, 2, 3] 
    %89 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_40, %cst_5 : tensor<1x24x162x226xf32>, tensor<12x24x3x3xf32>) outs(%broadcasted_41 : tensor<1x12x160x224xf32>) -> tensor<1x12x160x224xf32>
    %90 = tensor.empty() : tensor<1x12x160x224xf64>
    %91 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%89 : tensor<1x12x160x224xf32>) outs(%90 : tensor<1x12x160x224xf64>) {
    ^bb0(%in: f32, %out: f64):
      %113 = arith.extf %in : f32 to f64
      linalg.yield %113 : f64
    } -> tensor<1x12x160x224xf64>
    %92 = tensor.empty() : tensor<1x12x1x1xf64>
    %93 = linalg.fill ins(%cst_0 : f64) outs(%92 : tensor<1x12x1x1xf64>) -> tensor<1x12x1x1xf64>
    %94 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%91 : tensor<1x12x160x224xf64>) outs(%93 : tensor<1x12x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.addf %in, %out : f64
      linalg.yield %113 : f64
    } -> tensor<1x12x1x1xf64>
    %95 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%94 : tensor<1x12x1x1xf64>) outs(%92 : tensor<1x12x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.divf %in, %cst_24 : f64
      linalg.yield %113 : f64
    } -> tensor<1x12x1x1xf64>
    %96 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%91, %95 : tensor<1x12x160x224xf64>, tensor<1x12x1x1xf64>) outs(%90 : tensor<1x12x160x224xf64>) {
    ^bb0(%in: f64, %in_44: f64, %out: f64):
      %113 = arith.subf %in, %in_44 : f64
      linalg.yield %113 : f64
    } -> tensor<1x12x160x224xf64>
    %97 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%96, %96 : tensor<1x12x160x224xf64>, tensor<1x12x160x224xf64>) outs(%90 : tensor<1x12x160x224xf64>) {
    ^bb0(%in: f64, %in_44: f64, %out: f64):
      %113 = arith.mulf %in, %in_44 : f64
      linalg.yield %113 : f64
    } -> tensor<1x12x160x224xf64>
    %98 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%97 : tensor<1x12x160x224xf64>) outs(%93 : tensor<1x12x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.addf %in, %out : f64
      linalg.yield %113 : f64
    } -> tensor<1x12x1x1xf64>
    %99 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%98 : tensor<1x12x1x1xf64>) outs(%92 : tensor<1x12x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %113 = arith.divf %in, %cst_24 : f64
      linalg.yield %113 : f64
    } -> tensor<1x12x1x1xf64>
    %100 = tensor.empty() : tensor<1x12x1x1xf32>
    %101 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%99 : tensor<1x12x1x1xf64>) outs(%100 : tensor<1x12x1x1xf32>) {
    ^bb0(%in: f64, %out: f32):
      %113 = arith.truncf %in : f64 to f32
      linalg.yield %113 : f32
    } -> tensor<1x12x1x1xf32>
    %102 = linalg.fill ins(%cst : f32) outs(%100 : tensor<1x12x1x1xf32>) -> tensor<1x12x1x1xf32>
    %103 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%89 : tensor<1x12x160x224xf32>) outs(%102 : tensor<1x12x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.addf %in, %out : f32
      linalg.yield %113 : f32
    } -> tensor<1x12x1x1xf32>
    %104 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%103 : tensor<1x12x1x1xf32>) outs(%100 : tensor<1x12x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.divf %in, %cst_25 : f32
      linalg.yield %113 : f32
    } -> tensor<1x12x1x1xf32>
    %105 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%101 : tensor<1x12x1x1xf32>) outs(%100 : tensor<1x12x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.truncf %cst_16 : f64 to f32
      %114 = arith.addf %in, %113 : f32
      linalg.yield %114 : f32
    } -> tensor<1x12x1x1xf32>
    %106 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%105 : tensor<1x12x1x1xf32>) outs(%100 : tensor<1x12x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = math.rsqrt %in : f32
      linalg.yield %113 : f32
    } -> tensor<1x12x1x1xf32>
    %107 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%89, %104 : tensor<1x12x160x224xf32>, tensor<1x12x1x1xf32>) outs(%88 : tensor<1x12x160x224xf32>) {
    ^bb0(%in: f32, %in_44: f32, %out: f32):
      %113 = arith.subf %in, %in_44 : f32
      linalg.yield %113 : f32
    } -> tensor<1x12x160x224xf32>
    %108 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%107, %106 : tensor<1x12x160x224xf32>, tensor<1x12x1x1xf32>) outs(%88 : tensor<1x12x160x224xf32>) {
    ^bb0(%in: f32, %in_44: f32, %out: f32):
      %113 = arith.mulf %in, %in_44 : f32
      linalg.yield %113 : f32
    } -> tensor<1x12x160x224xf32>
    %109 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%108 : tensor<1x12x160x224xf32>) outs(%88 : tensor<1x12x160x224xf32>) {
    ^bb0(%in: f32, %out: f32):
      %113 = arith.negf %in : f32
      %114 = math.exp %113 : f32
      %115 = arith.addf %114, %cst_1 : f32
      %116 = arith.divf %cst_1, %115 : f32
      linalg.yield %116 : f32
    } -> tensor<1x12x160x224xf32>
    %110 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%108, %109 : tensor<1x12x160x224xf32>, tensor<1x12x160x224xf32>) outs(%88 : tensor<1x12x160x224xf32>) {
    ^bb0(%in: f32, %in_44: f32, %out: f32):
      %113 = arith.mulf %in, %in_44 : f32
      linalg.yield %113 : f32
    } -> tensor<1x12x160x224xf32>
    %padded_42 = tensor.pad %110 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x12x160x224xf32> to tensor<1x12x162x226xf32>
    %111 = tensor.empty() : tensor<1x3x160x224xf32>
    %broadcasted_43 = linalg.broadcast ins(%cst_2 : tensor<3xf32>) outs(%111 : tensor<1x3x160x224xf32>) dimensions = [0, 2, 3] 
    %112 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_42, %cst_3 : tensor<1x12x162x226xf32>, tensor<3x12x3x3xf32>) outs(%broadcasted_43 : tensor<1x3x160x224xf32>) -> tensor<1x3x160x224xf32>
    return %112 : tensor<1x3x160x224xf32>
  }
}
