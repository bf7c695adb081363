// A generator of transposed convolutions, each of which writes a stride-2 view of a zeroed buffer. On tensors.
// RUN: judge.py --before bufferize --with 'opt-tool --optimize-memory' --at-most 1040000 %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, 0, 0)>
module {
  func.func @main(%arg0: tensor<1x64x12x12xf32>) -> tensor<1x3x192x192xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant dense_resource<torch_tensor_16_3_4_4_torch.float32> : tensor<16x3x4x4xf32>
    %cst_1 = arith.constant dense_resource<torch_tensor_16_torch.float32_3> : tensor<16xf32>
    %cst_2 = arith.constant dense_resource<torch_tensor_16_torch.float32_2> : tensor<16xf32>
    %cst_3 = arith.constant dense_resource<torch_tensor_16_torch.float32_1> : tensor<16xf32>
    %cst_4 = arith.constant dense_resource<torch_tensor_16_torch.float32> : tensor<16xf32>
    %cst_5 = arith.constant dense_resource<torch_tensor_32_16_4_4_torch.float32> : tensor<32x16x4x4xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_32_torch.float32_3> : tensor<32xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_32_torch.float32_2> : tensor<32xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_32_torch.float32_1> : tensor<32xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_32_torch.float32> : tensor<32xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_48_32_4_4_torch.float32> : tensor<48x32x4x4xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_48_torch.float32_3> : tensor<48xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_48_torch.float32_2> : tensor<48xf32>
    %cst_13 = arith.constant 1.000000e-05 : f64
    %cst_14 = arith.constant dense_resource<torch_tensor_48_torch.float32_1> : tensor<48xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_48_torch.float32> : tensor<48xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_64_48_4_4_torch.float32> : tensor<64x48x4x4xf32>
    %c3 = arith.constant 3 : index
    %0 = tensor.empty() : tensor<48x64x4x4xf32>
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<48x64x4x4xf32>) -> tensor<48x64x4x4xf32>
    %2 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%1 : tensor<48x64x4x4xf32>) {
    ^bb0(%out: f32):
      %57 = linalg.index 0 : index
      %58 = linalg.index 1 : index
      %59 = linalg.index 2 : index
      %60 = linalg.index 3 : index
      %61 = arith.subi %c3, %59 : index
      %62 = arith.subi %c3, %60 : index
      %extracted = tensor.extract %cst_16[%58, %57, %61, %62] : tensor<64x48x4x4xf32>
      linalg.yield %extracted : f32
    } -> tensor<48x64x4x4xf32>
    %3 = tensor.empty() : tensor<1x64x27x27xf32>
    %4 = linalg.fill ins(%cst : f32) outs(%3 : tensor<1x64x27x27xf32>) -> tensor<1x64x27x27xf32>
    %inserted_slice = tensor.insert_slice %arg0 into %4[0, 0, 2, 2] [1, 64, 12, 12] [1, 1, 2, 2] : tensor<1x64x12x12xf32> into tensor<1x64x27x27xf32>
    %5 = tensor.empty() : tensor<1x48x24x24xf32>
    %6 = linalg.fill ins(%cst : f32) outs(%5 : tensor<1x48x24x24xf32>) -> tensor<1x48x24x24xf32>
    %7 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%inserted_slice, %2 : tensor<1x64x27x27xf32>, tensor<48x64x4x4xf32>) outs(%6 : tensor<1x48x24x24xf32>) -> tensor<1x48x24x24xf32>
    %8 = tensor.empty() : tensor<48xf32>
    %9 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%cst_14 : tensor<48xf32>) outs(%8 : tensor<48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = arith.truncf %cst_13 : f64 to f32
      %58 = arith.addf %in, %57 : f32
      linalg.yield %58 : f32
    } -> tensor<48xf32>
    %10 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%9 : tensor<48xf32>) outs(%8 : tensor<48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = math.rsqrt %in : f32
      linalg.yield %57 : f32
    } -> tensor<48xf32>
    %expanded = tensor.expand_shape %cst_15 [[0, 1, 2]] output_shape [48, 1, 1] : tensor<48xf32> into tensor<48x1x1xf32>
    %expanded_17 = tensor.expand_shape %10 [[0, 1, 2]] output_shape [48, 1, 1] : tensor<48xf32> into tensor<48x1x1xf32>
    %11 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%7, %expanded : tensor<1x48x24x24xf32>, tensor<48x1x1xf32>) outs(%5 : tensor<1x48x24x24xf32>) {
    ^bb0(%in: f32, %in_31: f32, %out: f32):
      %57 = arith.subf %in, %in_31 : f32
      linalg.yield %57 : f32
    } -> tensor<1x48x24x24xf32>
    %12 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%11, %expanded_17 : tensor<1x48x24x24xf32>, tensor<48x1x1xf32>) outs(%5 : tensor<1x48x24x24xf32>) {
    ^bb0(%in: f32, %in_31: f32, %out: f32):
      %57 = arith.mulf %in, %in_31 : f32
      linalg.yield %57 : f32
    } -> tensor<1x48x24x24xf32>
    %expanded_18 = tensor.expand_shape %cst_12 [[0, 1, 2]] output_shape [48, 1, 1] : tensor<48xf32> into tensor<48x1x1xf32>
    %13 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%12, %expanded_18 : tensor<1x48x24x24xf32>, tensor<48x1x1xf32>) outs(%5 : tensor<1x48x24x24xf32>) {
    ^bb0(%in: f32, %in_31: f32, %out: f32):
      %57 = arith.mulf %in, %in_31 : f32
      linalg.yield %57 : f32
    } -> tensor<1x48x24x24xf32>
    %expanded_19 = tensor.expand_shape %cst_11 [[0, 1, 2]] output_shape [48, 1, 1] : tensor<48xf32> into tensor<48x1x1xf32>
    %14 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%13, %expanded_19 : tensor<1x48x24x24xf32>, tensor<48x1x1xf32>) outs(%5 : tensor<1x48x24x24xf32>) {
    ^bb0(%in: f32, %in_31: f32, %out: f32):
      %57 = arith.addf %in, %in_31 : f32
      linalg.yield %57 : f32
    } -> tensor<1x48x24x24xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%14 : tensor<1x48x24x24xf32>) outs(%5 : tensor<1x48x24x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = arith.cmpf ugt, %in, %cst : f32
      %58 = arith.select %57, %in, %cst : f32
      linalg.yield %58 : f32
    } -> tensor<1x48x24x24xf32>
    %16 = tensor.empty() : tensor<32x48x4x4xf32>
    %17 = linalg.fill ins(%cst : f32) outs(%16 : tensor<32x48x4x4xf32>) -> tensor<32x48x4x4xf32>
    %18 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%17 : tensor<32x48x4x4xf32>) {
    ^bb0(%out: f32):
      %57 = linalg.index 0 : index
      %58 = linalg.index 1 : index
      %59 = linalg.index 2 : index
      %60 = linalg.index 3 : index
      %61 = arith.subi %c3, %59 : index
      %62 = arith.subi %c3, %60 : index
      %extracted = tensor.extract %cst_10[%58, %57, %61, %62] : tensor<48x32x4x4xf32>
      linalg.yield %extracted : f32
    } -> tensor<32x48x4x4xf32>
    %19 = tensor.empty() : tensor<1x48x51x51xf32>
    %20 = linalg.fill ins(%cst : f32) outs(%19 : tensor<1x48x51x51xf32>) -> tensor<1x48x51x51xf32>
    %inserted_slice_20 = tensor.insert_slice %15 into %20[0, 0, 2, 2] [1, 48, 24, 24] [1, 1, 2, 2] : tensor<1x48x24x24xf32> into tensor<1x48x51x51xf32>
    %21 = tensor.empty() : tensor<1x32x48x48xf32>
    %22 = linalg.fill ins(%cst : f32) outs(%21 : tensor<1x32x48x48xf32>) -> tensor<1x32x48x48xf32>
    %23 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%inserted_slice_20, %18 : tensor<1x48x51x51xf32>, tensor<32x48x4x4xf32>) outs(%22 : tensor<1x32x48x48xf32>) -> tensor<1x32x48x48xf32>
    %24 = tensor.empty() : tensor<32xf32>
    %25 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%cst_8 : tensor<32xf32>) outs(%24 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = arith.truncf %cst_13 : f64 to f32
      %58 = arith.addf %in, %57 : f32
      linalg.yield %58 : f32
    } -> tensor<32xf32>
    %26 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%25 : tensor<32xf32>) outs(%24 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = math.rsqrt %in : f32
      linalg.yield %57 : f32
    } -> tensor<32xf32>
    %expanded_21 = tensor.expand_shape %cst_9 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %expanded_22 = tensor.expand_shape %26 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %27 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%23, %expanded_21 : tensor<1x32x48x48xf32>, tensor<32x1x1xf32>) outs(%21 : tensor<1x32x48x48xf32>) {
    ^bb0(%in: f32, %in_31: f32, %out: f32):
      %57 = arith.subf %in, %in_31 : f32
      linalg.yield %57 : f32
    } -> tensor<1x32x48x48xf32>
    %28 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%27, %expanded_22 : tensor<1x32x48x48xf32>, tensor<32x1x1xf32>) outs(%21 : tensor<1x32x48x48xf32>) {
    ^bb0(%in: f32, %in_31: f32, %out: f32):
      %57 = arith.mulf %in, %in_31 : f32
      linalg.yield %57 : f32
    } -> tensor<1x32x48x48xf32>
    %expanded_23 = tensor.expand_shape %cst_7 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %29 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%28, %expanded_23 : tensor<1x32x48x48xf32>, tensor<32x1x1xf32>) outs(%21 : tensor<1x32x48x48xf32>) {
    ^bb0(%in: f32, %in_31: f32, %out: f32):
      %57 = arith.mulf %in, %in_31 : f32
      linalg.yield %57 : f32
    } -> tensor<1x32x48x48xf32>
    %expanded_24 = tensor.expand_shape %cst_6 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %30 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%29, %expanded_24 : tensor<1x32x48x48xf32>, tensor<32x1x1xf32>) outs(%21 : tensor<1x32x48x48xf32>) {
    ^bb0(%in: f32, %in_31: f32, %out: f32):
      %57 = arith.addf %in, %in_31 : f32
      linalg.yield %57 : f32
    } -> tensor<1x32x48x48xf32>
    %31 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%30 : tensor<1x32x48x48xf32>) outs(%21 : tensor<1x32x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = arith.cmpf ugt, %in, %cst : f32
      %58 = arith.select %57, %in, %cst : f32
      linalg.yield %58 : f32
    } -> tensor<1x32x48x48xf32>
    %32 = tensor.empty() : tensor<16x32x4x4xf32>
    %33 = linalg.fill ins(%cst : f32) outs(%32 : tensor<16x32x4x4xf32>) -> tensor<16x32x4x4xf32>
    %34 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%33 : tensor<16x32x4x4xf32>) {
    ^bb0(%out: f32):
      %57 = linalg.index 0 : index
      %58 = linalg.index 1 : index
      %59 = linalg.index 2 : index
      %60 = linalg.index 3 : index
      %61 = arith.subi %c3, %59 : index
      %62 = arith.subi %c3, %60 : index
      %extracted = tensor.extract %cst_5[%58, %57, %61, %62] : tensor<32x16x4x4xf32>
      linalg.yield %extracted : f32
    } -> tensor<16x32x4x4xf32>
    %35 = tensor.empty() : tensor<1x32x99x99xf32>
    %36 = linalg.fill ins(%cst : f32) outs(%35 : tensor<1x32x99x99xf32>) -> tensor<1x32x99x99xf32>
    %inserted_slice_25 = tensor.insert_slice %31 into %36[0, 0, 2, 2] [1, 32, 48, 48] [1, 1, 2, 2] : tensor<1x32x48x48xf32> into tensor<1x32x99x99xf32>
    %37 = tensor.empty() : tensor<1x16x96x96xf32>
    %38 = linalg.fill ins(%cst : f32) outs(%37 : tensor<1x16x96x96xf32>) -> tensor<1x16x96x96xf32>
    %39 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%inserted_slice_25, %34 : tensor<1x32x99x99xf32>, tensor<16x32x4x4xf32>) outs(%38 : tensor<1x16x96x96xf32>) -> tensor<1x16x96x96xf32>
    %40 = tensor.empty() : tensor<16xf32>
    %41 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%cst_3 : tensor<16xf32>) outs(%40 : tensor<16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = arith.truncf %cst_13 : f64 to f32
      %58 = arith.addf %in, %57 : f32
      linalg.yield %58 : f32
    } -> tensor<16xf32>
    %42 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%41 : tensor<16xf32>) outs(%40 : tensor<16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = math.rsqrt %in : f32
      linalg.yield %57 : f32
    } -> tensor<16xf32>
    %expanded_26 = tensor.expand_shape %cst_4 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %expanded_27 = tensor.expand_shape %42 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %43 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%39, %expanded_26 : tensor<1x16x96x96xf32>, tensor<16x1x1xf32>) outs(%37 : tensor<1x16x96x96xf32>) {
    ^bb0(%in: f32, %in_31: f32, %out: f32):
      %57 = arith.subf %in, %in_31 : f32
      linalg.yield %57 : f32
    } -> tensor<1x16x96x96xf32>
    %44 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%43, %expanded_27 : tensor<1x16x96x96xf32>, tensor<16x1x1xf32>) outs(%37 : tensor<1x16x96x96xf32>) {
    ^bb0(%in: f32, %in_31: f32, %out: f32):
      %57 = arith.mulf %in, %in_31 : f32
      linalg.yield %57 : f32
    } -> tensor<1x16x96x96xf32>
    %expanded_28 = tensor.expand_shape %cst_2 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %45 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%44, %expanded_28 : tensor<1x16x96x96xf32>, tensor<16x1x1xf32>) outs(%37 : tensor<1x16x96x96xf32>) {
    ^bb0(%in: f32, %in_31: f32, %out: f32):
      %57 = arith.mulf %in, %in_31 : f32
      linalg.yield %57 : f32
    } -> tensor<1x16x96x96xf32>
    %expanded_29 = tensor.expand_shape %cst_1 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %46 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%45, %expanded_29 : tensor<1x16x96x96xf32>, tensor<16x1x1xf32>) outs(%37 : tensor<1x16x96x96xf32>) {
    ^bb0(%in: f32, %in_31: f32, %out: f32):
      %57 = arith.addf %in, %in_31 : f32
      linalg.yield %57 : f32
    } -> tensor<1x16x96x96xf32>
    %47 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%46 : tensor<1x16x96x96xf32>) outs(%37 : tensor<1x16x96x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = arith.cmpf ugt, %in, %cst : f32
      %58 = arith.select %57, %in, %cst : f32
      linalg.yield %58 : f32
    } -> tensor<1x16x96x96xf32>
    %48 = tensor.empty() : tensor<3x16x4x4xf32>
    %49 = linalg.fill ins(%cst : f32) outs(%48 : tensor<3x16x4x4xf32>) -> tensor<3x16x4x4xf32>
    %50 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%49 : tensor<3x16x4x4xf32>) {
    ^bb0(%out: f32):
      %57 = linalg.index 0 : index
      %58 = linalg.index 1 : index
      %59 = linalg.index 2 : index
      %60 = linalg.index 3 : index
      %61 = arith.subi %c3, %59 : index
      %62 = arith.subi %c3, %60 : index
      %extracted = tensor.extract %cst_0[%58, %57, %61, %62] : tensor<16x3x4x4xf32>
      linalg.yield %extracted : f32
    } -> tensor<3x16x4x4xf32>
    %51 = tensor.empty() : tensor<1x16x195x195xf32>
    %52 = linalg.fill ins(%cst : f32) outs(%51 : tensor<1x16x195x195xf32>) -> tensor<1x16x195x195xf32>
    %inserted_slice_30 = tensor.insert_slice %47 into %52[0, 0, 2, 2] [1, 16, 96, 96] [1, 1, 2, 2] : tensor<1x16x96x96xf32> into tensor<1x16x195x195xf32>
    %53 = tensor.empty() : tensor<1x3x192x192xf32>
    %54 = linalg.fill ins(%cst : f32) outs(%53 : tensor<1x3x192x192xf32>) -> tensor<1x3x192x192xf32>
    %55 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%inserted_slice_30, %50 : tensor<1x16x195x195xf32>, tensor<3x16x4x4xf32>) outs(%54 : tensor<1x3x192x192xf32>) -> tensor<1x3x192x192xf32>
    %56 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%55 : tensor<1x3x192x192xf32>) outs(%53 : tensor<1x3x192x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = math.tanh %in : f32
      linalg.yield %57 : f32
    } -> tensor<1x3x192x192xf32>
    return %56 : tensor<1x3x192x192xf32>
  }
}
