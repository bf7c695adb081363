// Loss and gradients of a transformer, on a batch of two. On tensors.
// RUN: judge.py --before bufferize --with 'opt-tool --optimize-memory' --at-most 7280000 %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1) -> (d1)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map8 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map9 = affine_map<(d0, d1) -> ()>
#map10 = affine_map<() -> ()>
#map11 = affine_map<(d0, d1) -> (0, d1)>
#map12 = affine_map<(d0, d1, d2) -> ()>
#map13 = affine_map<(d0, d1, d2) -> (0, 0, d2)>
module {
  func.func @main(%arg0: tensor<2x256x48xf32>, %arg1: tensor<2x256x256xf32>) -> (tensor<f32>, tensor<48xf32>, tensor<48xf32>, tensor<144x48xf32>, tensor<144xf32>, tensor<48x48xf32>, tensor<48xf32>, tensor<192x48xf32>, tensor<192xf32>, tensor<48x192xf32>, tensor<48xf32>, tensor<192x48xf32>, tensor<192xf32>, tensor<48xf32>, tensor<48xf32>, tensor<144x48xf32>, tensor<144xf32>, tensor<48x48xf32>, tensor<48xf32>, tensor<192x48xf32>, tensor<192xf32>, tensor<48x192xf32>, tensor<48xf32>, tensor<192x48xf32>, tensor<192xf32>, tensor<48xf32>, tensor<48xf32>, tensor<144x48xf32>, tensor<144xf32>, tensor<48x48xf32>, tensor<48xf32>, tensor<192x48xf32>, tensor<192xf32>, tensor<48x192xf32>, tensor<48xf32>, tensor<192x48xf32>, tensor<192xf32>, tensor<256x48xf32>, tensor<256xf32>) {
    %c3_i64 = arith.constant 3 : i64
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    %c2_i64 = arith.constant 2 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant 1.000000e+00 : f32
    %cst_2 = arith.constant dense<1.000000e+00> : tensor<f32>
    %cst_3 = arith.constant dense_resource<torch_tensor_256_torch.float32> : tensor<256xf32>
    %cst_4 = arith.constant dense_resource<torch_tensor_256_48_torch.float32> : tensor<256x48xf32>
    %cst_5 = arith.constant dense_resource<torch_tensor_48_torch.float32_11> : tensor<48xf32>
    %cst_6 = arith.constant dense_resource<torch_tensor_48_192_torch.float32_2> : tensor<48x192xf32>
    %cst_7 = arith.constant dense_resource<torch_tensor_192_torch.float32_5> : tensor<192xf32>
    %cst_8 = arith.constant dense_resource<torch_tensor_192_48_torch.float32_5> : tensor<192x48xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_192_torch.float32_4> : tensor<192xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_192_48_torch.float32_4> : tensor<192x48xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_48_torch.float32_10> : tensor<48xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_48_torch.float32_9> : tensor<48xf32>
    %cst_13 = arith.constant dense_resource<torch_tensor_48_48_torch.float32_2> : tensor<48x48xf32>
    %cst_14 = arith.constant dense_resource<torch_tensor_144_torch.float32_2> : tensor<144xf32>
    %cst_15 = arith.constant dense_resource<torch_tensor_144_48_torch.float32_2> : tensor<144x48xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_48_torch.float32_8> : tensor<48xf32>
    %cst_17 = arith.constant dense_resource<torch_tensor_48_torch.float32_7> : tensor<48xf32>
    %cst_18 = arith.constant dense_resource<torch_tensor_48_192_torch.float32_1> : tensor<48x192xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_192_torch.float32_3> : tensor<192xf32>
    %cst_20 = arith.constant dense_resource<torch_tensor_192_48_torch.float32_3> : tensor<192x48xf32>
    %cst_21 = arith.constant dense_resource<torch_tensor_192_torch.float32_2> : tensor<192xf32>
    %cst_22 = arith.constant dense_resource<torch_tensor_192_48_torch.float32_2> : tensor<192x48xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_48_torch.float32_6> : tensor<48xf32>
    %cst_24 = arith.constant dense_resource<torch_tensor_48_torch.float32_5> : tensor<48xf32>
    %cst_25 = arith.constant dense_resource<torch_tensor_48_48_torch.float32_1> : tensor<48x48xf32>
    %cst_26 = arith.constant dense_resource<torch_tensor_144_torch.float32_1> : tensor<144xf32>
    %cst_27 = arith.constant dense_resource<torch_tensor_144_48_torch.float32_1> : tensor<144x48xf32>
    %cst_28 = arith.constant dense_resource<torch_tensor_48_torch.float32_4> : tensor<48xf32>
    %cst_29 = arith.constant dense_resource<torch_tensor_48_torch.float32_3> : tensor<48xf32>
    %cst_30 = arith.constant dense_resource<torch_tensor_48_192_torch.float32> : tensor<48x192xf32>
    %cst_31 = arith.constant dense_resource<torch_tensor_192_torch.float32_1> : tensor<192xf32>
    %cst_32 = arith.constant dense_resource<torch_tensor_192_48_torch.float32_1> : tensor<192x48xf32>
    %cst_33 = arith.constant dense_resource<torch_tensor_192_torch.float32> : tensor<192xf32>
    %cst_34 = arith.constant dense_resource<torch_tensor_192_48_torch.float32> : tensor<192x48xf32>
    %cst_35 = arith.constant dense_resource<torch_tensor_48_torch.float32_2> : tensor<48xf32>
    %cst_36 = arith.constant dense_resource<torch_tensor_48_torch.float32_1> : tensor<48xf32>
    %cst_37 = arith.constant dense_resource<torch_tensor_48_48_torch.float32> : tensor<48x48xf32>
    %cst_38 = arith.constant 0.20412414523193151 : f64
    %cst_39 = arith.constant dense_resource<torch_tensor_144_torch.float32> : tensor<144xf32>
    %cst_40 = arith.constant dense_resource<torch_tensor_144_48_torch.float32> : tensor<144x48xf32>
    %cst_41 = arith.constant dense_resource<torch_tensor_48_torch.float32> : tensor<48xf32>
    %cst_42 = arith.constant 4.800000e+01 : f32
    %cst_43 = arith.constant 9.99999974E-6 : f32
    %cst_44 = arith.constant 5.120000e+02 : f32
    %cst_45 = arith.constant -5.000000e-01 : f32
    %cst_46 = arith.constant 2.000000e+00 : f32
    %cst_47 = arith.constant dense<1> : tensor<i64>
    %0 = tensor.empty() : tensor<2x256x48xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %2 = tensor.empty() : tensor<2x256x1xf32>
    %3 = linalg.fill ins(%cst : f32) outs(%2 : tensor<2x256x1xf32>) -> tensor<2x256x1xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1 : tensor<2x256x48xf32>) outs(%3 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%4 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.divf %in, %cst_42 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %cst_43 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%6 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.rsqrt %in : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %8 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %7 : tensor<2x256x48xf32>, tensor<2x256x1xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %9 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %cst_41 : tensor<2x256x48xf32>, tensor<48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %collapsed = tensor.collapse_shape %9 [[0, 1], [2]] : tensor<2x256x48xf32> into tensor<512x48xf32>
    %10 = tensor.empty() : tensor<48x144xf32>
    %transposed = linalg.transpose ins(%cst_40 : tensor<144x48xf32>) outs(%10 : tensor<48x144xf32>) permutation = [1, 0] 
    %11 = tensor.empty() : tensor<512x144xf32>
    %12 = linalg.fill ins(%cst : f32) outs(%11 : tensor<512x144xf32>) -> tensor<512x144xf32>
    %13 = linalg.matmul ins(%collapsed, %transposed : tensor<512x48xf32>, tensor<48x144xf32>) outs(%12 : tensor<512x144xf32>) -> tensor<512x144xf32>
    %14 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%13, %cst_39 : tensor<512x144xf32>, tensor<144xf32>) outs(%11 : tensor<512x144xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<512x144xf32>
    %expanded = tensor.expand_shape %14 [[0, 1], [2]] output_shape [2, 256, 144] : tensor<512x144xf32> into tensor<2x256x144xf32>
    %extracted_slice = tensor.extract_slice %expanded[0, 0, 0] [2, 256, 48] [1, 1, 1] : tensor<2x256x144xf32> to tensor<2x256x48xf32>
    %extracted_slice_48 = tensor.extract_slice %expanded[0, 0, 48] [2, 256, 48] [1, 1, 1] : tensor<2x256x144xf32> to tensor<2x256x48xf32>
    %extracted_slice_49 = tensor.extract_slice %expanded[0, 0, 96] [2, 256, 48] [1, 1, 1] : tensor<2x256x144xf32> to tensor<2x256x48xf32>
    %expanded_50 = tensor.expand_shape %extracted_slice [[0], [1], [2, 3]] output_shape [2, 256, 2, 24] : tensor<2x256x48xf32> into tensor<2x256x2x24xf32>
    %15 = tensor.empty() : tensor<2x2x256x24xf32>
    %transposed_51 = linalg.transpose ins(%expanded_50 : tensor<2x256x2x24xf32>) outs(%15 : tensor<2x2x256x24xf32>) permutation = [0, 2, 1, 3] 
    %expanded_52 = tensor.expand_shape %extracted_slice_48 [[0], [1], [2, 3]] output_shape [2, 256, 2, 24] : tensor<2x256x48xf32> into tensor<2x256x2x24xf32>
    %expanded_53 = tensor.expand_shape %extracted_slice_49 [[0], [1], [2, 3]] output_shape [2, 256, 2, 24] : tensor<2x256x48xf32> into tensor<2x256x2x24xf32>
    %transposed_54 = linalg.transpose ins(%expanded_53 : tensor<2x256x2x24xf32>) outs(%15 : tensor<2x2x256x24xf32>) permutation = [0, 2, 1, 3] 
    %16 = tensor.empty() : tensor<2x2x24x256xf32>
    %transposed_55 = linalg.transpose ins(%expanded_52 : tensor<2x256x2x24xf32>) outs(%16 : tensor<2x2x24x256xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_56 = tensor.collapse_shape %transposed_51 [[0, 1], [2], [3]] : tensor<2x2x256x24xf32> into tensor<4x256x24xf32>
    %collapsed_57 = tensor.collapse_shape %transposed_55 [[0, 1], [2], [3]] : tensor<2x2x24x256xf32> into tensor<4x24x256xf32>
    %17 = tensor.empty() : tensor<4x256x256xf32>
    %18 = linalg.fill ins(%cst : f32) outs(%17 : tensor<4x256x256xf32>) -> tensor<4x256x256xf32>
    %19 = linalg.batch_matmul ins(%collapsed_56, %collapsed_57 : tensor<4x256x24xf32>, tensor<4x24x256xf32>) outs(%18 : tensor<4x256x256xf32>) -> tensor<4x256x256xf32>
    %expanded_58 = tensor.expand_shape %19 [[0, 1], [2], [3]] output_shape [2, 2, 256, 256] : tensor<4x256x256xf32> into tensor<2x2x256x256xf32>
    %20 = tensor.empty() : tensor<2x2x256x256xf32>
    %21 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_58 : tensor<2x2x256x256xf32>) outs(%20 : tensor<2x2x256x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.truncf %cst_38 : f64 to f32
      %377 = arith.mulf %in, %376 : f32
      linalg.yield %377 : f32
    } -> tensor<2x2x256x256xf32>
    %22 = tensor.empty() : tensor<2x2x256xi64>
    %23 = linalg.fill ins(%c0_i64 : i64) outs(%22 : tensor<2x2x256xi64>) -> tensor<2x2x256xi64>
    %24 = tensor.empty() : tensor<2x2x256xf32>
    %25 = linalg.fill ins(%cst_0 : f32) outs(%24 : tensor<2x2x256xf32>) -> tensor<2x2x256xf32>
    %26:2 = linalg.generic {indexing_maps = [#map5, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%21 : tensor<2x2x256x256xf32>) outs(%25, %23 : tensor<2x2x256xf32>, tensor<2x2x256xi64>) {
    ^bb0(%in: f32, %out: f32, %out_268: i64):
      %376 = linalg.index 3 : index
      %377 = arith.index_cast %376 : index to i64
      %378 = arith.maximumf %in, %out : f32
      %379 = arith.cmpf ogt, %in, %out : f32
      %380 = arith.select %379, %377, %out_268 : i64
      linalg.yield %378, %380 : f32, i64
    } -> (tensor<2x2x256xf32>, tensor<2x2x256xi64>)
    %expanded_59 = tensor.expand_shape %26#0 [[0], [1], [2, 3]] output_shape [2, 2, 256, 1] : tensor<2x2x256xf32> into tensor<2x2x256x1xf32>
    %27 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%21, %expanded_59 : tensor<2x2x256x256xf32>, tensor<2x2x256x1xf32>) outs(%20 : tensor<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.subf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x2x256x256xf32>
    %28 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%27 : tensor<2x2x256x256xf32>) outs(%20 : tensor<2x2x256x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.exp %in : f32
      linalg.yield %376 : f32
    } -> tensor<2x2x256x256xf32>
    %29 = tensor.empty() : tensor<2x2x256x1xf32>
    %30 = linalg.fill ins(%cst : f32) outs(%29 : tensor<2x2x256x1xf32>) -> tensor<2x2x256x1xf32>
    %31 = linalg.generic {indexing_maps = [#map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%28 : tensor<2x2x256x256xf32>) outs(%30 : tensor<2x2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<2x2x256x1xf32>
    %32 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%28, %31 : tensor<2x2x256x256xf32>, tensor<2x2x256x1xf32>) outs(%20 : tensor<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.divf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x2x256x256xf32>
    %collapsed_60 = tensor.collapse_shape %32 [[0, 1], [2], [3]] : tensor<2x2x256x256xf32> into tensor<4x256x256xf32>
    %collapsed_61 = tensor.collapse_shape %transposed_54 [[0, 1], [2], [3]] : tensor<2x2x256x24xf32> into tensor<4x256x24xf32>
    %33 = tensor.empty() : tensor<4x256x24xf32>
    %34 = linalg.fill ins(%cst : f32) outs(%33 : tensor<4x256x24xf32>) -> tensor<4x256x24xf32>
    %35 = linalg.batch_matmul ins(%collapsed_60, %collapsed_61 : tensor<4x256x256xf32>, tensor<4x256x24xf32>) outs(%34 : tensor<4x256x24xf32>) -> tensor<4x256x24xf32>
    %expanded_62 = tensor.expand_shape %35 [[0, 1], [2], [3]] output_shape [2, 2, 256, 24] : tensor<4x256x24xf32> into tensor<2x2x256x24xf32>
    %36 = tensor.empty() : tensor<2x256x2x24xf32>
    %transposed_63 = linalg.transpose ins(%expanded_62 : tensor<2x2x256x24xf32>) outs(%36 : tensor<2x256x2x24xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_64 = tensor.collapse_shape %transposed_63 [[0, 1], [2, 3]] : tensor<2x256x2x24xf32> into tensor<512x48xf32>
    %37 = tensor.empty() : tensor<48x48xf32>
    %transposed_65 = linalg.transpose ins(%cst_37 : tensor<48x48xf32>) outs(%37 : tensor<48x48xf32>) permutation = [1, 0] 
    %38 = tensor.empty() : tensor<512x48xf32>
    %39 = linalg.fill ins(%cst : f32) outs(%38 : tensor<512x48xf32>) -> tensor<512x48xf32>
    %40 = linalg.matmul ins(%collapsed_64, %transposed_65 : tensor<512x48xf32>, tensor<48x48xf32>) outs(%39 : tensor<512x48xf32>) -> tensor<512x48xf32>
    %41 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%40, %cst_36 : tensor<512x48xf32>, tensor<48xf32>) outs(%38 : tensor<512x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<512x48xf32>
    %expanded_66 = tensor.expand_shape %41 [[0, 1], [2]] output_shape [2, 256, 48] : tensor<512x48xf32> into tensor<2x256x48xf32>
    %42 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %expanded_66 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %43 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%42 : tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %44 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%43 : tensor<2x256x48xf32>) outs(%3 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %45 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%44 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.divf %in, %cst_42 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %46 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%45 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %cst_43 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %47 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%46 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.rsqrt %in : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %48 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%42, %47 : tensor<2x256x48xf32>, tensor<2x256x1xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %49 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%48, %cst_35 : tensor<2x256x48xf32>, tensor<48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %collapsed_67 = tensor.collapse_shape %49 [[0, 1], [2]] : tensor<2x256x48xf32> into tensor<512x48xf32>
    %50 = tensor.empty() : tensor<48x192xf32>
    %transposed_68 = linalg.transpose ins(%cst_34 : tensor<192x48xf32>) outs(%50 : tensor<48x192xf32>) permutation = [1, 0] 
    %51 = tensor.empty() : tensor<512x192xf32>
    %52 = linalg.fill ins(%cst : f32) outs(%51 : tensor<512x192xf32>) -> tensor<512x192xf32>
    %53 = linalg.matmul ins(%collapsed_67, %transposed_68 : tensor<512x48xf32>, tensor<48x192xf32>) outs(%52 : tensor<512x192xf32>) -> tensor<512x192xf32>
    %54 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%53, %cst_33 : tensor<512x192xf32>, tensor<192xf32>) outs(%51 : tensor<512x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<512x192xf32>
    %expanded_69 = tensor.expand_shape %54 [[0, 1], [2]] output_shape [2, 256, 192] : tensor<512x192xf32> into tensor<2x256x192xf32>
    %55 = tensor.empty() : tensor<2x256x192xf32>
    %56 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_69 : tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.negf %in : f32
      %377 = math.exp %376 : f32
      %378 = arith.addf %377, %cst_1 : f32
      %379 = arith.divf %cst_1, %378 : f32
      linalg.yield %379 : f32
    } -> tensor<2x256x192xf32>
    %57 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_69, %56 : tensor<2x256x192xf32>, tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x192xf32>
    %transposed_70 = linalg.transpose ins(%cst_32 : tensor<192x48xf32>) outs(%50 : tensor<48x192xf32>) permutation = [1, 0] 
    %58 = linalg.matmul ins(%collapsed_67, %transposed_70 : tensor<512x48xf32>, tensor<48x192xf32>) outs(%52 : tensor<512x192xf32>) -> tensor<512x192xf32>
    %59 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%58, %cst_31 : tensor<512x192xf32>, tensor<192xf32>) outs(%51 : tensor<512x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<512x192xf32>
    %expanded_71 = tensor.expand_shape %59 [[0, 1], [2]] output_shape [2, 256, 192] : tensor<512x192xf32> into tensor<2x256x192xf32>
    %60 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%57, %expanded_71 : tensor<2x256x192xf32>, tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x192xf32>
    %collapsed_72 = tensor.collapse_shape %60 [[0, 1], [2]] : tensor<2x256x192xf32> into tensor<512x192xf32>
    %61 = tensor.empty() : tensor<192x48xf32>
    %transposed_73 = linalg.transpose ins(%cst_30 : tensor<48x192xf32>) outs(%61 : tensor<192x48xf32>) permutation = [1, 0] 
    %62 = linalg.matmul ins(%collapsed_72, %transposed_73 : tensor<512x192xf32>, tensor<192x48xf32>) outs(%39 : tensor<512x48xf32>) -> tensor<512x48xf32>
    %63 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%62, %cst_29 : tensor<512x48xf32>, tensor<48xf32>) outs(%38 : tensor<512x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<512x48xf32>
    %expanded_74 = tensor.expand_shape %63 [[0, 1], [2]] output_shape [2, 256, 48] : tensor<512x48xf32> into tensor<2x256x48xf32>
    %64 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%42, %expanded_74 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %65 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%64 : tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %66 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%65 : tensor<2x256x48xf32>) outs(%3 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %67 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%66 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.divf %in, %cst_42 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %68 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%67 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %cst_43 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %69 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%68 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.rsqrt %in : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %70 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%64, %69 : tensor<2x256x48xf32>, tensor<2x256x1xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %71 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%70, %cst_28 : tensor<2x256x48xf32>, tensor<48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %collapsed_75 = tensor.collapse_shape %71 [[0, 1], [2]] : tensor<2x256x48xf32> into tensor<512x48xf32>
    %transposed_76 = linalg.transpose ins(%cst_27 : tensor<144x48xf32>) outs(%10 : tensor<48x144xf32>) permutation = [1, 0] 
    %72 = linalg.matmul ins(%collapsed_75, %transposed_76 : tensor<512x48xf32>, tensor<48x144xf32>) outs(%12 : tensor<512x144xf32>) -> tensor<512x144xf32>
    %73 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%72, %cst_26 : tensor<512x144xf32>, tensor<144xf32>) outs(%11 : tensor<512x144xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<512x144xf32>
    %expanded_77 = tensor.expand_shape %73 [[0, 1], [2]] output_shape [2, 256, 144] : tensor<512x144xf32> into tensor<2x256x144xf32>
    %extracted_slice_78 = tensor.extract_slice %expanded_77[0, 0, 0] [2, 256, 48] [1, 1, 1] : tensor<2x256x144xf32> to tensor<2x256x48xf32>
    %extracted_slice_79 = tensor.extract_slice %expanded_77[0, 0, 48] [2, 256, 48] [1, 1, 1] : tensor<2x256x144xf32> to tensor<2x256x48xf32>
    %extracted_slice_80 = tensor.extract_slice %expanded_77[0, 0, 96] [2, 256, 48] [1, 1, 1] : tensor<2x256x144xf32> to tensor<2x256x48xf32>
    %expanded_81 = tensor.expand_shape %extracted_slice_78 [[0], [1], [2, 3]] output_shape [2, 256, 2, 24] : tensor<2x256x48xf32> into tensor<2x256x2x24xf32>
    %transposed_82 = linalg.transpose ins(%expanded_81 : tensor<2x256x2x24xf32>) outs(%15 : tensor<2x2x256x24xf32>) permutation = [0, 2, 1, 3] 
    %expanded_83 = tensor.expand_shape %extracted_slice_79 [[0], [1], [2, 3]] output_shape [2, 256, 2, 24] : tensor<2x256x48xf32> into tensor<2x256x2x24xf32>
    %expanded_84 = tensor.expand_shape %extracted_slice_80 [[0], [1], [2, 3]] output_shape [2, 256, 2, 24] : tensor<2x256x48xf32> into tensor<2x256x2x24xf32>
    %transposed_85 = linalg.transpose ins(%expanded_84 : tensor<2x256x2x24xf32>) outs(%15 : tensor<2x2x256x24xf32>) permutation = [0, 2, 1, 3] 
    %transposed_86 = linalg.transpose ins(%expanded_83 : tensor<2x256x2x24xf32>) outs(%16 : tensor<2x2x24x256xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_87 = tensor.collapse_shape %transposed_82 [[0, 1], [2], [3]] : tensor<2x2x256x24xf32> into tensor<4x256x24xf32>
    %collapsed_88 = tensor.collapse_shape %transposed_86 [[0, 1], [2], [3]] : tensor<2x2x24x256xf32> into tensor<4x24x256xf32>
    %74 = linalg.batch_matmul ins(%collapsed_87, %collapsed_88 : tensor<4x256x24xf32>, tensor<4x24x256xf32>) outs(%18 : tensor<4x256x256xf32>) -> tensor<4x256x256xf32>
    %expanded_89 = tensor.expand_shape %74 [[0, 1], [2], [3]] output_shape [2, 2, 256, 256] : tensor<4x256x256xf32> into tensor<2x2x256x256xf32>
    %75 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_89 : tensor<2x2x256x256xf32>) outs(%20 : tensor<2x2x256x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.truncf %cst_38 : f64 to f32
      %377 = arith.mulf %in, %376 : f32
      linalg.yield %377 : f32
    } -> tensor<2x2x256x256xf32>
    %76:2 = linalg.generic {indexing_maps = [#map5, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%75 : tensor<2x2x256x256xf32>) outs(%25, %23 : tensor<2x2x256xf32>, tensor<2x2x256xi64>) {
    ^bb0(%in: f32, %out: f32, %out_268: i64):
      %376 = linalg.index 3 : index
      %377 = arith.index_cast %376 : index to i64
      %378 = arith.maximumf %in, %out : f32
      %379 = arith.cmpf ogt, %in, %out : f32
      %380 = arith.select %379, %377, %out_268 : i64
      linalg.yield %378, %380 : f32, i64
    } -> (tensor<2x2x256xf32>, tensor<2x2x256xi64>)
    %expanded_90 = tensor.expand_shape %76#0 [[0], [1], [2, 3]] output_shape [2, 2, 256, 1] : tensor<2x2x256xf32> into tensor<2x2x256x1xf32>
    %77 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%75, %expanded_90 : tensor<2x2x256x256xf32>, tensor<2x2x256x1xf32>) outs(%20 : tensor<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.subf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x2x256x256xf32>
    %78 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%77 : tensor<2x2x256x256xf32>) outs(%20 : tensor<2x2x256x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.exp %in : f32
      linalg.yield %376 : f32
    } -> tensor<2x2x256x256xf32>
    %79 = linalg.generic {indexing_maps = [#map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%78 : tensor<2x2x256x256xf32>) outs(%30 : tensor<2x2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<2x2x256x1xf32>
    %80 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%78, %79 : tensor<2x2x256x256xf32>, tensor<2x2x256x1xf32>) outs(%20 : tensor<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.divf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x2x256x256xf32>
    %collapsed_91 = tensor.collapse_shape %80 [[0, 1], [2], [3]] : tensor<2x2x256x256xf32> into tensor<4x256x256xf32>
    %collapsed_92 = tensor.collapse_shape %transposed_85 [[0, 1], [2], [3]] : tensor<2x2x256x24xf32> into tensor<4x256x24xf32>
    %81 = linalg.batch_matmul ins(%collapsed_91, %collapsed_92 : tensor<4x256x256xf32>, tensor<4x256x24xf32>) outs(%34 : tensor<4x256x24xf32>) -> tensor<4x256x24xf32>
    %expanded_93 = tensor.expand_shape %81 [[0, 1], [2], [3]] output_shape [2, 2, 256, 24] : tensor<4x256x24xf32> into tensor<2x2x256x24xf32>
    %transposed_94 = linalg.transpose ins(%expanded_93 : tensor<2x2x256x24xf32>) outs(%36 : tensor<2x256x2x24xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_95 = tensor.collapse_shape %transposed_94 [[0, 1], [2, 3]] : tensor<2x256x2x24xf32> into tensor<512x48xf32>
    %transposed_96 = linalg.transpose ins(%cst_25 : tensor<48x48xf32>) outs(%37 : tensor<48x48xf32>) permutation = [1, 0] 
    %82 = linalg.matmul ins(%collapsed_95, %transposed_96 : tensor<512x48xf32>, tensor<48x48xf32>) outs(%39 : tensor<512x48xf32>) -> tensor<512x48xf32>
    %83 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%82, %cst_24 : tensor<512x48xf32>, tensor<48xf32>) outs(%38 : tensor<512x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<512x48xf32>
    %expanded_97 = tensor.expand_shape %83 [[0, 1], [2]] output_shape [2, 256, 48] : tensor<512x48xf32> into tensor<2x256x48xf32>
    %84 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%64, %expanded_97 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %85 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%84 : tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %86 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%85 : tensor<2x256x48xf32>) outs(%3 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %87 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%86 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.divf %in, %cst_42 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %88 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%87 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %cst_43 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %89 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%88 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.rsqrt %in : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %90 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%84, %89 : tensor<2x256x48xf32>, tensor<2x256x1xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %91 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%90, %cst_23 : tensor<2x256x48xf32>, tensor<48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %collapsed_98 = tensor.collapse_shape %91 [[0, 1], [2]] : tensor<2x256x48xf32> into tensor<512x48xf32>
    %transposed_99 = linalg.transpose ins(%cst_22 : tensor<192x48xf32>) outs(%50 : tensor<48x192xf32>) permutation = [1, 0] 
    %92 = linalg.matmul ins(%collapsed_98, %transposed_99 : tensor<512x48xf32>, tensor<48x192xf32>) outs(%52 : tensor<512x192xf32>) -> tensor<512x192xf32>
    %93 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%92, %cst_21 : tensor<512x192xf32>, tensor<192xf32>) outs(%51 : tensor<512x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<512x192xf32>
    %expanded_100 = tensor.expand_shape %93 [[0, 1], [2]] output_shape [2, 256, 192] : tensor<512x192xf32> into tensor<2x256x192xf32>
    %94 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_100 : tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.negf %in : f32
      %377 = math.exp %376 : f32
      %378 = arith.addf %377, %cst_1 : f32
      %379 = arith.divf %cst_1, %378 : f32
      linalg.yield %379 : f32
    } -> tensor<2x256x192xf32>
    %95 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_100, %94 : tensor<2x256x192xf32>, tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x192xf32>
    %transposed_101 = linalg.transpose ins(%cst_20 : tensor<192x48xf32>) outs(%50 : tensor<48x192xf32>) permutation = [1, 0] 
    %96 = linalg.matmul ins(%collapsed_98, %transposed_101 : tensor<512x48xf32>, tensor<48x192xf32>) outs(%52 : tensor<512x192xf32>) -> tensor<512x192xf32>
    %97 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%96, %cst_19 : tensor<512x192xf32>, tensor<192xf32>) outs(%51 : tensor<512x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<512x192xf32>
    %expanded_102 = tensor.expand_shape %97 [[0, 1], [2]] output_shape [2, 256, 192] : tensor<512x192xf32> into tensor<2x256x192xf32>
    %98 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%95, %expanded_102 : tensor<2x256x192xf32>, tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x192xf32>
    %collapsed_103 = tensor.collapse_shape %98 [[0, 1], [2]] : tensor<2x256x192xf32> into tensor<512x192xf32>
    %transposed_104 = linalg.transpose ins(%cst_18 : tensor<48x192xf32>) outs(%61 : tensor<192x48xf32>) permutation = [1, 0] 
    %99 = linalg.matmul ins(%collapsed_103, %transposed_104 : tensor<512x192xf32>, tensor<192x48xf32>) outs(%39 : tensor<512x48xf32>) -> tensor<512x48xf32>
    %100 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%99, %cst_17 : tensor<512x48xf32>, tensor<48xf32>) outs(%38 : tensor<512x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<512x48xf32>
    %expanded_105 = tensor.expand_shape %100 [[0, 1], [2]] output_shape [2, 256, 48] : tensor<512x48xf32> into tensor<2x256x48xf32>
    %101 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%84, %expanded_105 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %102 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%101 : tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %103 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%102 : tensor<2x256x48xf32>) outs(%3 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %104 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%103 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.divf %in, %cst_42 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %105 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%104 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %cst_43 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %106 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%105 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.rsqrt %in : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %107 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%101, %106 : tensor<2x256x48xf32>, tensor<2x256x1xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %108 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%107, %cst_16 : tensor<2x256x48xf32>, tensor<48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %collapsed_106 = tensor.collapse_shape %108 [[0, 1], [2]] : tensor<2x256x48xf32> into tensor<512x48xf32>
    %transposed_107 = linalg.transpose ins(%cst_15 : tensor<144x48xf32>) outs(%10 : tensor<48x144xf32>) permutation = [1, 0] 
    %109 = linalg.matmul ins(%collapsed_106, %transposed_107 : tensor<512x48xf32>, tensor<48x144xf32>) outs(%12 : tensor<512x144xf32>) -> tensor<512x144xf32>
    %110 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%109, %cst_14 : tensor<512x144xf32>, tensor<144xf32>) outs(%11 : tensor<512x144xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<512x144xf32>
    %expanded_108 = tensor.expand_shape %110 [[0, 1], [2]] output_shape [2, 256, 144] : tensor<512x144xf32> into tensor<2x256x144xf32>
    %extracted_slice_109 = tensor.extract_slice %expanded_108[0, 0, 0] [2, 256, 48] [1, 1, 1] : tensor<2x256x144xf32> to tensor<2x256x48xf32>
    %extracted_slice_110 = tensor.extract_slice %expanded_108[0, 0, 48] [2, 256, 48] [1, 1, 1] : tensor<2x256x144xf32> to tensor<2x256x48xf32>
    %extracted_slice_111 = tensor.extract_slice %expanded_108[0, 0, 96] [2, 256, 48] [1, 1, 1] : tensor<2x256x144xf32> to tensor<2x256x48xf32>
    %expanded_112 = tensor.expand_shape %extracted_slice_109 [[0], [1], [2, 3]] output_shape [2, 256, 2, 24] : tensor<2x256x48xf32> into tensor<2x256x2x24xf32>
    %transposed_113 = linalg.transpose ins(%expanded_112 : tensor<2x256x2x24xf32>) outs(%15 : tensor<2x2x256x24xf32>) permutation = [0, 2, 1, 3] 
    %expanded_114 = tensor.expand_shape %extracted_slice_110 [[0], [1], [2, 3]] output_shape [2, 256, 2, 24] : tensor<2x256x48xf32> into tensor<2x256x2x24xf32>
    %expanded_115 = tensor.expand_shape %extracted_slice_111 [[0], [1], [2, 3]] output_shape [2, 256, 2, 24] : tensor<2x256x48xf32> into tensor<2x256x2x24xf32>
    %transposed_116 = linalg.transpose ins(%expanded_115 : tensor<2x256x2x24xf32>) outs(%15 : tensor<2x2x256x24xf32>) permutation = [0, 2, 1, 3] 
    %transposed_117 = linalg.transpose ins(%expanded_114 : tensor<2x256x2x24xf32>) outs(%16 : tensor<2x2x24x256xf32>) permutation = [0, 2, 3, 1] 
    %collapsed_118 = tensor.collapse_shape %transposed_113 [[0, 1], [2], [3]] : tensor<2x2x256x24xf32> into tensor<4x256x24xf32>
    %collapsed_119 = tensor.collapse_shape %transposed_117 [[0, 1], [2], [3]] : tensor<2x2x24x256xf32> into tensor<4x24x256xf32>
    %111 = linalg.batch_matmul ins(%collapsed_118, %collapsed_119 : tensor<4x256x24xf32>, tensor<4x24x256xf32>) outs(%18 : tensor<4x256x256xf32>) -> tensor<4x256x256xf32>
    %expanded_120 = tensor.expand_shape %111 [[0, 1], [2], [3]] output_shape [2, 2, 256, 256] : tensor<4x256x256xf32> into tensor<2x2x256x256xf32>
    %112 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_120 : tensor<2x2x256x256xf32>) outs(%20 : tensor<2x2x256x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.truncf %cst_38 : f64 to f32
      %377 = arith.mulf %in, %376 : f32
      linalg.yield %377 : f32
    } -> tensor<2x2x256x256xf32>
    %113:2 = linalg.generic {indexing_maps = [#map5, #map6, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%112 : tensor<2x2x256x256xf32>) outs(%25, %23 : tensor<2x2x256xf32>, tensor<2x2x256xi64>) {
    ^bb0(%in: f32, %out: f32, %out_268: i64):
      %376 = linalg.index 3 : index
      %377 = arith.index_cast %376 : index to i64
      %378 = arith.maximumf %in, %out : f32
      %379 = arith.cmpf ogt, %in, %out : f32
      %380 = arith.select %379, %377, %out_268 : i64
      linalg.yield %378, %380 : f32, i64
    } -> (tensor<2x2x256xf32>, tensor<2x2x256xi64>)
    %expanded_121 = tensor.expand_shape %113#0 [[0], [1], [2, 3]] output_shape [2, 2, 256, 1] : tensor<2x2x256xf32> into tensor<2x2x256x1xf32>
    %114 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%112, %expanded_121 : tensor<2x2x256x256xf32>, tensor<2x2x256x1xf32>) outs(%20 : tensor<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.subf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x2x256x256xf32>
    %115 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%114 : tensor<2x2x256x256xf32>) outs(%20 : tensor<2x2x256x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.exp %in : f32
      linalg.yield %376 : f32
    } -> tensor<2x2x256x256xf32>
    %116 = linalg.generic {indexing_maps = [#map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%115 : tensor<2x2x256x256xf32>) outs(%30 : tensor<2x2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<2x2x256x1xf32>
    %117 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%115, %116 : tensor<2x2x256x256xf32>, tensor<2x2x256x1xf32>) outs(%20 : tensor<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.divf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x2x256x256xf32>
    %collapsed_122 = tensor.collapse_shape %117 [[0, 1], [2], [3]] : tensor<2x2x256x256xf32> into tensor<4x256x256xf32>
    %collapsed_123 = tensor.collapse_shape %transposed_116 [[0, 1], [2], [3]] : tensor<2x2x256x24xf32> into tensor<4x256x24xf32>
    %118 = linalg.batch_matmul ins(%collapsed_122, %collapsed_123 : tensor<4x256x256xf32>, tensor<4x256x24xf32>) outs(%34 : tensor<4x256x24xf32>) -> tensor<4x256x24xf32>
    %expanded_124 = tensor.expand_shape %118 [[0, 1], [2], [3]] output_shape [2, 2, 256, 24] : tensor<4x256x24xf32> into tensor<2x2x256x24xf32>
    %transposed_125 = linalg.transpose ins(%expanded_124 : tensor<2x2x256x24xf32>) outs(%36 : tensor<2x256x2x24xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_126 = tensor.collapse_shape %transposed_125 [[0, 1], [2, 3]] : tensor<2x256x2x24xf32> into tensor<512x48xf32>
    %transposed_127 = linalg.transpose ins(%cst_13 : tensor<48x48xf32>) outs(%37 : tensor<48x48xf32>) permutation = [1, 0] 
    %119 = linalg.matmul ins(%collapsed_126, %transposed_127 : tensor<512x48xf32>, tensor<48x48xf32>) outs(%39 : tensor<512x48xf32>) -> tensor<512x48xf32>
    %120 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%119, %cst_12 : tensor<512x48xf32>, tensor<48xf32>) outs(%38 : tensor<512x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<512x48xf32>
    %expanded_128 = tensor.expand_shape %120 [[0, 1], [2]] output_shape [2, 256, 48] : tensor<512x48xf32> into tensor<2x256x48xf32>
    %121 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%101, %expanded_128 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %122 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%121 : tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.fpowi %in, %c2_i64 : f32, i64
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %123 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%122 : tensor<2x256x48xf32>) outs(%3 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %124 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%123 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.divf %in, %cst_42 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %125 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%124 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %cst_43 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %126 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%125 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.rsqrt %in : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %127 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%121, %126 : tensor<2x256x48xf32>, tensor<2x256x1xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %128 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%127, %cst_11 : tensor<2x256x48xf32>, tensor<48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %collapsed_129 = tensor.collapse_shape %128 [[0, 1], [2]] : tensor<2x256x48xf32> into tensor<512x48xf32>
    %transposed_130 = linalg.transpose ins(%cst_10 : tensor<192x48xf32>) outs(%50 : tensor<48x192xf32>) permutation = [1, 0] 
    %129 = linalg.matmul ins(%collapsed_129, %transposed_130 : tensor<512x48xf32>, tensor<48x192xf32>) outs(%52 : tensor<512x192xf32>) -> tensor<512x192xf32>
    %130 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%129, %cst_9 : tensor<512x192xf32>, tensor<192xf32>) outs(%51 : tensor<512x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<512x192xf32>
    %expanded_131 = tensor.expand_shape %130 [[0, 1], [2]] output_shape [2, 256, 192] : tensor<512x192xf32> into tensor<2x256x192xf32>
    %131 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_131 : tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.negf %in : f32
      %377 = math.exp %376 : f32
      %378 = arith.addf %377, %cst_1 : f32
      %379 = arith.divf %cst_1, %378 : f32
      linalg.yield %379 : f32
    } -> tensor<2x256x192xf32>
    %132 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_131, %131 : tensor<2x256x192xf32>, tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x192xf32>
    %transposed_132 = linalg.transpose ins(%cst_8 : tensor<192x48xf32>) outs(%50 : tensor<48x192xf32>) permutation = [1, 0] 
    %133 = linalg.matmul ins(%collapsed_129, %transposed_132 : tensor<512x48xf32>, tensor<48x192xf32>) outs(%52 : tensor<512x192xf32>) -> tensor<512x192xf32>
    %134 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%133, %cst_7 : tensor<512x192xf32>, tensor<192xf32>) outs(%51 : tensor<512x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<512x192xf32>
    %expanded_133 = tensor.expand_shape %134 [[0, 1], [2]] output_shape [2, 256, 192] : tensor<512x192xf32> into tensor<2x256x192xf32>
    %135 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%132, %expanded_133 : tensor<2x256x192xf32>, tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x192xf32>
    %collapsed_134 = tensor.collapse_shape %135 [[0, 1], [2]] : tensor<2x256x192xf32> into tensor<512x192xf32>
    %transposed_135 = linalg.transpose ins(%cst_6 : tensor<48x192xf32>) outs(%61 : tensor<192x48xf32>) permutation = [1, 0] 
    %136 = linalg.matmul ins(%collapsed_134, %transposed_135 : tensor<512x192xf32>, tensor<192x48xf32>) outs(%39 : tensor<512x48xf32>) -> tensor<512x48xf32>
    %137 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%136, %cst_5 : tensor<512x48xf32>, tensor<48xf32>) outs(%38 : tensor<512x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<512x48xf32>
    %expanded_136 = tensor.expand_shape %137 [[0, 1], [2]] output_shape [2, 256, 48] : tensor<512x48xf32> into tensor<2x256x48xf32>
    %138 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%121, %expanded_136 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %collapsed_137 = tensor.collapse_shape %138 [[0, 1], [2]] : tensor<2x256x48xf32> into tensor<512x48xf32>
    %139 = tensor.empty() : tensor<48x256xf32>
    %transposed_138 = linalg.transpose ins(%cst_4 : tensor<256x48xf32>) outs(%139 : tensor<48x256xf32>) permutation = [1, 0] 
    %140 = tensor.empty() : tensor<512x256xf32>
    %141 = linalg.fill ins(%cst : f32) outs(%140 : tensor<512x256xf32>) -> tensor<512x256xf32>
    %142 = linalg.matmul ins(%collapsed_137, %transposed_138 : tensor<512x48xf32>, tensor<48x256xf32>) outs(%141 : tensor<512x256xf32>) -> tensor<512x256xf32>
    %143 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%142, %cst_3 : tensor<512x256xf32>, tensor<256xf32>) outs(%140 : tensor<512x256xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<512x256xf32>
    %expanded_139 = tensor.expand_shape %143 [[0, 1], [2]] output_shape [2, 256, 256] : tensor<512x256xf32> into tensor<2x256x256xf32>
    %144 = tensor.empty() : tensor<2x256xi64>
    %145 = linalg.fill ins(%c0_i64 : i64) outs(%144 : tensor<2x256xi64>) -> tensor<2x256xi64>
    %146 = tensor.empty() : tensor<2x256xf32>
    %147 = linalg.fill ins(%cst_0 : f32) outs(%146 : tensor<2x256xf32>) -> tensor<2x256xf32>
    %148:2 = linalg.generic {indexing_maps = [#map, #map8, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%expanded_139 : tensor<2x256x256xf32>) outs(%147, %145 : tensor<2x256xf32>, tensor<2x256xi64>) {
    ^bb0(%in: f32, %out: f32, %out_268: i64):
      %376 = linalg.index 2 : index
      %377 = arith.index_cast %376 : index to i64
      %378 = arith.maximumf %in, %out : f32
      %379 = arith.cmpf ogt, %in, %out : f32
      %380 = arith.select %379, %377, %out_268 : i64
      linalg.yield %378, %380 : f32, i64
    } -> (tensor<2x256xf32>, tensor<2x256xi64>)
    %expanded_140 = tensor.expand_shape %148#0 [[0], [1, 2]] output_shape [2, 256, 1] : tensor<2x256xf32> into tensor<2x256x1xf32>
    %149 = tensor.empty() : tensor<2x256x256xf32>
    %150 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_139, %expanded_140 : tensor<2x256x256xf32>, tensor<2x256x1xf32>) outs(%149 : tensor<2x256x256xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.subf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x256xf32>
    %151 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%150 : tensor<2x256x256xf32>) outs(%149 : tensor<2x256x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.exp %in : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x256xf32>
    %152 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%151 : tensor<2x256x256xf32>) outs(%3 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %153 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%152 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.log %in : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %154 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%150, %153 : tensor<2x256x256xf32>, tensor<2x256x1xf32>) outs(%149 : tensor<2x256x256xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.subf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x256xf32>
    %155 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%154, %arg1 : tensor<2x256x256xf32>, tensor<2x256x256xf32>) outs(%149 : tensor<2x256x256xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x256xf32>
    %156 = linalg.fill ins(%cst : f32) outs(%146 : tensor<2x256xf32>) -> tensor<2x256xf32>
    %157 = linalg.generic {indexing_maps = [#map, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%155 : tensor<2x256x256xf32>) outs(%156 : tensor<2x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<2x256xf32>
    %158 = tensor.empty() : tensor<f32>
    %159 = linalg.fill ins(%cst : f32) outs(%158 : tensor<f32>) -> tensor<f32>
    %160 = linalg.generic {indexing_maps = [#map3, #map9], iterator_types = ["reduction", "reduction"]} ins(%157 : tensor<2x256xf32>) outs(%159 : tensor<f32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<f32>
    %161 = linalg.generic {indexing_maps = [#map10, #map10], iterator_types = []} ins(%160 : tensor<f32>) outs(%158 : tensor<f32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.divf %in, %cst_44 : f32
      linalg.yield %376 : f32
    } -> tensor<f32>
    %162 = linalg.generic {indexing_maps = [#map10, #map10], iterator_types = []} ins(%161 : tensor<f32>) outs(%158 : tensor<f32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.negf %in : f32
      linalg.yield %376 : f32
    } -> tensor<f32>
    %163 = linalg.generic {indexing_maps = [#map10, #map10], iterator_types = []} ins(%cst_2 : tensor<f32>) outs(%158 : tensor<f32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.negf %in : f32
      linalg.yield %376 : f32
    } -> tensor<f32>
    %164 = linalg.generic {indexing_maps = [#map9, #map3], iterator_types = ["parallel", "parallel"]} ins(%163 : tensor<f32>) outs(%146 : tensor<2x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x256xf32>
    %165 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%164 : tensor<2x256xf32>) outs(%146 : tensor<2x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.divf %in, %cst_44 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256xf32>
    %166 = linalg.generic {indexing_maps = [#map8, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%165 : tensor<2x256xf32>) outs(%149 : tensor<2x256x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x256x256xf32>
    %167 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%166, %arg1 : tensor<2x256x256xf32>, tensor<2x256x256xf32>) outs(%149 : tensor<2x256x256xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x256xf32>
    %168 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%154 : tensor<2x256x256xf32>) outs(%149 : tensor<2x256x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.exp %in : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x256xf32>
    %169 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%167 : tensor<2x256x256xf32>) outs(%3 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %170 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%168, %169 : tensor<2x256x256xf32>, tensor<2x256x1xf32>) outs(%149 : tensor<2x256x256xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x256xf32>
    %171 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%167, %170 : tensor<2x256x256xf32>, tensor<2x256x256xf32>) outs(%149 : tensor<2x256x256xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.subf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x256xf32>
    %collapsed_141 = tensor.collapse_shape %171 [[0, 1], [2]] : tensor<2x256x256xf32> into tensor<512x256xf32>
    %172 = linalg.matmul ins(%collapsed_141, %cst_4 : tensor<512x256xf32>, tensor<256x48xf32>) outs(%39 : tensor<512x48xf32>) -> tensor<512x48xf32>
    %173 = tensor.empty() : tensor<256x512xf32>
    %transposed_142 = linalg.transpose ins(%collapsed_141 : tensor<512x256xf32>) outs(%173 : tensor<256x512xf32>) permutation = [1, 0] 
    %174 = tensor.empty() : tensor<256x48xf32>
    %175 = linalg.fill ins(%cst : f32) outs(%174 : tensor<256x48xf32>) -> tensor<256x48xf32>
    %176 = linalg.matmul ins(%transposed_142, %collapsed_137 : tensor<256x512xf32>, tensor<512x48xf32>) outs(%175 : tensor<256x48xf32>) -> tensor<256x48xf32>
    %177 = tensor.empty() : tensor<1x256xf32>
    %178 = linalg.fill ins(%cst : f32) outs(%177 : tensor<1x256xf32>) -> tensor<1x256xf32>
    %179 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["reduction", "parallel"]} ins(%collapsed_141 : tensor<512x256xf32>) outs(%178 : tensor<1x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<1x256xf32>
    %collapsed_143 = tensor.collapse_shape %179 [[0, 1]] : tensor<1x256xf32> into tensor<256xf32>
    %expanded_144 = tensor.expand_shape %172 [[0, 1], [2]] output_shape [2, 256, 48] : tensor<512x48xf32> into tensor<2x256x48xf32>
    %180 = linalg.matmul ins(%172, %cst_6 : tensor<512x48xf32>, tensor<48x192xf32>) outs(%52 : tensor<512x192xf32>) -> tensor<512x192xf32>
    %181 = tensor.empty() : tensor<48x512xf32>
    %transposed_145 = linalg.transpose ins(%172 : tensor<512x48xf32>) outs(%181 : tensor<48x512xf32>) permutation = [1, 0] 
    %182 = linalg.fill ins(%cst : f32) outs(%50 : tensor<48x192xf32>) -> tensor<48x192xf32>
    %183 = linalg.matmul ins(%transposed_145, %collapsed_134 : tensor<48x512xf32>, tensor<512x192xf32>) outs(%182 : tensor<48x192xf32>) -> tensor<48x192xf32>
    %184 = tensor.empty() : tensor<1x48xf32>
    %185 = linalg.fill ins(%cst : f32) outs(%184 : tensor<1x48xf32>) -> tensor<1x48xf32>
    %186 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["reduction", "parallel"]} ins(%172 : tensor<512x48xf32>) outs(%185 : tensor<1x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<1x48xf32>
    %collapsed_146 = tensor.collapse_shape %186 [[0, 1]] : tensor<1x48xf32> into tensor<48xf32>
    %expanded_147 = tensor.expand_shape %180 [[0, 1], [2]] output_shape [2, 256, 192] : tensor<512x192xf32> into tensor<2x256x192xf32>
    %187 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_147, %132 : tensor<2x256x192xf32>, tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x192xf32>
    %188 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_147, %expanded_133 : tensor<2x256x192xf32>, tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x192xf32>
    %collapsed_148 = tensor.collapse_shape %187 [[0, 1], [2]] : tensor<2x256x192xf32> into tensor<512x192xf32>
    %189 = linalg.matmul ins(%collapsed_148, %cst_8 : tensor<512x192xf32>, tensor<192x48xf32>) outs(%39 : tensor<512x48xf32>) -> tensor<512x48xf32>
    %190 = tensor.empty() : tensor<192x512xf32>
    %transposed_149 = linalg.transpose ins(%collapsed_148 : tensor<512x192xf32>) outs(%190 : tensor<192x512xf32>) permutation = [1, 0] 
    %191 = linalg.fill ins(%cst : f32) outs(%61 : tensor<192x48xf32>) -> tensor<192x48xf32>
    %192 = linalg.matmul ins(%transposed_149, %collapsed_129 : tensor<192x512xf32>, tensor<512x48xf32>) outs(%191 : tensor<192x48xf32>) -> tensor<192x48xf32>
    %193 = tensor.empty() : tensor<1x192xf32>
    %194 = linalg.fill ins(%cst : f32) outs(%193 : tensor<1x192xf32>) -> tensor<1x192xf32>
    %195 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["reduction", "parallel"]} ins(%collapsed_148 : tensor<512x192xf32>) outs(%194 : tensor<1x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<1x192xf32>
    %collapsed_150 = tensor.collapse_shape %195 [[0, 1]] : tensor<1x192xf32> into tensor<192xf32>
    %expanded_151 = tensor.expand_shape %189 [[0, 1], [2]] output_shape [2, 256, 48] : tensor<512x48xf32> into tensor<2x256x48xf32>
    %196 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%188, %131 : tensor<2x256x192xf32>, tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x192xf32>
    %197 = linalg.generic {indexing_maps = [#map12, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_47, %131 : tensor<i64>, tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: i64, %in_268: f32, %out: f32):
      %376 = arith.sitofp %in : i64 to f32
      %377 = arith.subf %376, %in_268 : f32
      linalg.yield %377 : f32
    } -> tensor<2x256x192xf32>
    %198 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_131, %197 : tensor<2x256x192xf32>, tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x192xf32>
    %199 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%198 : tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %cst_1 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x192xf32>
    %200 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%196, %199 : tensor<2x256x192xf32>, tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x192xf32>
    %collapsed_152 = tensor.collapse_shape %200 [[0, 1], [2]] : tensor<2x256x192xf32> into tensor<512x192xf32>
    %201 = linalg.matmul ins(%collapsed_152, %cst_10 : tensor<512x192xf32>, tensor<192x48xf32>) outs(%39 : tensor<512x48xf32>) -> tensor<512x48xf32>
    %transposed_153 = linalg.transpose ins(%collapsed_152 : tensor<512x192xf32>) outs(%190 : tensor<192x512xf32>) permutation = [1, 0] 
    %202 = linalg.matmul ins(%transposed_153, %collapsed_129 : tensor<192x512xf32>, tensor<512x48xf32>) outs(%191 : tensor<192x48xf32>) -> tensor<192x48xf32>
    %203 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["reduction", "parallel"]} ins(%collapsed_152 : tensor<512x192xf32>) outs(%194 : tensor<1x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<1x192xf32>
    %collapsed_154 = tensor.collapse_shape %203 [[0, 1]] : tensor<1x192xf32> into tensor<192xf32>
    %expanded_155 = tensor.expand_shape %201 [[0, 1], [2]] output_shape [2, 256, 48] : tensor<512x48xf32> into tensor<2x256x48xf32>
    %204 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_151, %expanded_155 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %205 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%204, %127 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %206 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%204, %cst_11 : tensor<2x256x48xf32>, tensor<48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %207 = tensor.empty() : tensor<1x1x48xf32>
    %208 = linalg.fill ins(%cst : f32) outs(%207 : tensor<1x1x48xf32>) -> tensor<1x1x48xf32>
    %209 = linalg.generic {indexing_maps = [#map, #map13], iterator_types = ["reduction", "reduction", "parallel"]} ins(%205 : tensor<2x256x48xf32>) outs(%208 : tensor<1x1x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<1x1x48xf32>
    %collapsed_156 = tensor.collapse_shape %209 [[0, 1, 2]] : tensor<1x1x48xf32> into tensor<48xf32>
    %210 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%206, %121 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %211 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%206, %126 : tensor<2x256x48xf32>, tensor<2x256x1xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %212 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%210 : tensor<2x256x48xf32>) outs(%3 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %213 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_144, %211 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %214 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%126 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %215 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%212 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.mulf %in, %cst_45 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %216 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%215, %214 : tensor<2x256x1xf32>, tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %collapsed_157 = tensor.collapse_shape %216 [[0], [1, 2]] : tensor<2x256x1xf32> into tensor<2x256xf32>
    %217 = linalg.generic {indexing_maps = [#map8, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_157 : tensor<2x256xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x256x48xf32>
    %218 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%217 : tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.divf %in, %cst_42 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %219 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%121 : tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.fpowi %in, %c1_i64 : f32, i64
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %220 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%219 : tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.mulf %in, %cst_46 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %221 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%218, %220 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %222 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%213, %221 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %collapsed_158 = tensor.collapse_shape %222 [[0, 1], [2]] : tensor<2x256x48xf32> into tensor<512x48xf32>
    %223 = linalg.matmul ins(%collapsed_158, %cst_13 : tensor<512x48xf32>, tensor<48x48xf32>) outs(%39 : tensor<512x48xf32>) -> tensor<512x48xf32>
    %transposed_159 = linalg.transpose ins(%collapsed_158 : tensor<512x48xf32>) outs(%181 : tensor<48x512xf32>) permutation = [1, 0] 
    %224 = linalg.fill ins(%cst : f32) outs(%37 : tensor<48x48xf32>) -> tensor<48x48xf32>
    %225 = linalg.matmul ins(%transposed_159, %collapsed_126 : tensor<48x512xf32>, tensor<512x48xf32>) outs(%224 : tensor<48x48xf32>) -> tensor<48x48xf32>
    %226 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["reduction", "parallel"]} ins(%collapsed_158 : tensor<512x48xf32>) outs(%185 : tensor<1x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<1x48xf32>
    %collapsed_160 = tensor.collapse_shape %226 [[0, 1]] : tensor<1x48xf32> into tensor<48xf32>
    %expanded_161 = tensor.expand_shape %223 [[0, 1], [2, 3]] output_shape [2, 256, 2, 24] : tensor<512x48xf32> into tensor<2x256x2x24xf32>
    %transposed_162 = linalg.transpose ins(%expanded_161 : tensor<2x256x2x24xf32>) outs(%15 : tensor<2x2x256x24xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_163 = tensor.collapse_shape %transposed_162 [[0, 1], [2], [3]] : tensor<2x2x256x24xf32> into tensor<4x256x24xf32>
    %transposed_164 = linalg.transpose ins(%collapsed_122 : tensor<4x256x256xf32>) outs(%17 : tensor<4x256x256xf32>) permutation = [0, 2, 1] 
    %227 = linalg.batch_matmul ins(%transposed_164, %collapsed_163 : tensor<4x256x256xf32>, tensor<4x256x24xf32>) outs(%34 : tensor<4x256x24xf32>) -> tensor<4x256x24xf32>
    %228 = tensor.empty() : tensor<4x24x256xf32>
    %transposed_165 = linalg.transpose ins(%collapsed_123 : tensor<4x256x24xf32>) outs(%228 : tensor<4x24x256xf32>) permutation = [0, 2, 1] 
    %229 = linalg.batch_matmul ins(%collapsed_163, %transposed_165 : tensor<4x256x24xf32>, tensor<4x24x256xf32>) outs(%18 : tensor<4x256x256xf32>) -> tensor<4x256x256xf32>
    %expanded_166 = tensor.expand_shape %227 [[0, 1], [2], [3]] output_shape [2, 2, 256, 24] : tensor<4x256x24xf32> into tensor<2x2x256x24xf32>
    %expanded_167 = tensor.expand_shape %229 [[0, 1], [2], [3]] output_shape [2, 2, 256, 256] : tensor<4x256x256xf32> into tensor<2x2x256x256xf32>
    %230 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_167, %117 : tensor<2x2x256x256xf32>, tensor<2x2x256x256xf32>) outs(%20 : tensor<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x2x256x256xf32>
    %231 = linalg.generic {indexing_maps = [#map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%230 : tensor<2x2x256x256xf32>) outs(%30 : tensor<2x2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<2x2x256x1xf32>
    %232 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%117, %231 : tensor<2x2x256x256xf32>, tensor<2x2x256x1xf32>) outs(%20 : tensor<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x2x256x256xf32>
    %233 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%230, %232 : tensor<2x2x256x256xf32>, tensor<2x2x256x256xf32>) outs(%20 : tensor<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.subf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x2x256x256xf32>
    %234 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%233 : tensor<2x2x256x256xf32>) outs(%20 : tensor<2x2x256x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.truncf %cst_38 : f64 to f32
      %377 = arith.mulf %in, %376 : f32
      linalg.yield %377 : f32
    } -> tensor<2x2x256x256xf32>
    %collapsed_168 = tensor.collapse_shape %234 [[0, 1], [2], [3]] : tensor<2x2x256x256xf32> into tensor<4x256x256xf32>
    %transposed_169 = linalg.transpose ins(%collapsed_118 : tensor<4x256x24xf32>) outs(%228 : tensor<4x24x256xf32>) permutation = [0, 2, 1] 
    %235 = linalg.fill ins(%cst : f32) outs(%228 : tensor<4x24x256xf32>) -> tensor<4x24x256xf32>
    %236 = linalg.batch_matmul ins(%transposed_169, %collapsed_168 : tensor<4x24x256xf32>, tensor<4x256x256xf32>) outs(%235 : tensor<4x24x256xf32>) -> tensor<4x24x256xf32>
    %transposed_170 = linalg.transpose ins(%collapsed_119 : tensor<4x24x256xf32>) outs(%33 : tensor<4x256x24xf32>) permutation = [0, 2, 1] 
    %237 = linalg.batch_matmul ins(%collapsed_168, %transposed_170 : tensor<4x256x256xf32>, tensor<4x256x24xf32>) outs(%34 : tensor<4x256x24xf32>) -> tensor<4x256x24xf32>
    %expanded_171 = tensor.expand_shape %236 [[0, 1], [2], [3]] output_shape [2, 2, 24, 256] : tensor<4x24x256xf32> into tensor<2x2x24x256xf32>
    %expanded_172 = tensor.expand_shape %237 [[0, 1], [2], [3]] output_shape [2, 2, 256, 24] : tensor<4x256x24xf32> into tensor<2x2x256x24xf32>
    %transposed_173 = linalg.transpose ins(%expanded_166 : tensor<2x2x256x24xf32>) outs(%36 : tensor<2x256x2x24xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_174 = tensor.collapse_shape %transposed_173 [[0], [1], [2, 3]] : tensor<2x256x2x24xf32> into tensor<2x256x48xf32>
    %transposed_175 = linalg.transpose ins(%expanded_171 : tensor<2x2x24x256xf32>) outs(%36 : tensor<2x256x2x24xf32>) permutation = [0, 3, 1, 2] 
    %collapsed_176 = tensor.collapse_shape %transposed_175 [[0], [1], [2, 3]] : tensor<2x256x2x24xf32> into tensor<2x256x48xf32>
    %transposed_177 = linalg.transpose ins(%expanded_172 : tensor<2x2x256x24xf32>) outs(%36 : tensor<2x256x2x24xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_178 = tensor.collapse_shape %transposed_177 [[0], [1], [2, 3]] : tensor<2x256x2x24xf32> into tensor<2x256x48xf32>
    %concat = tensor.concat dim(2) %collapsed_178, %collapsed_176, %collapsed_174 : (tensor<2x256x48xf32>, tensor<2x256x48xf32>, tensor<2x256x48xf32>) -> tensor<2x256x144xf32>
    %collapsed_179 = tensor.collapse_shape %concat [[0, 1], [2]] : tensor<2x256x144xf32> into tensor<512x144xf32>
    %238 = linalg.matmul ins(%collapsed_179, %cst_15 : tensor<512x144xf32>, tensor<144x48xf32>) outs(%39 : tensor<512x48xf32>) -> tensor<512x48xf32>
    %239 = tensor.empty() : tensor<144x512xf32>
    %transposed_180 = linalg.transpose ins(%collapsed_179 : tensor<512x144xf32>) outs(%239 : tensor<144x512xf32>) permutation = [1, 0] 
    %240 = tensor.empty() : tensor<144x48xf32>
    %241 = linalg.fill ins(%cst : f32) outs(%240 : tensor<144x48xf32>) -> tensor<144x48xf32>
    %242 = linalg.matmul ins(%transposed_180, %collapsed_106 : tensor<144x512xf32>, tensor<512x48xf32>) outs(%241 : tensor<144x48xf32>) -> tensor<144x48xf32>
    %243 = tensor.empty() : tensor<1x144xf32>
    %244 = linalg.fill ins(%cst : f32) outs(%243 : tensor<1x144xf32>) -> tensor<1x144xf32>
    %245 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["reduction", "parallel"]} ins(%collapsed_179 : tensor<512x144xf32>) outs(%244 : tensor<1x144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<1x144xf32>
    %collapsed_181 = tensor.collapse_shape %245 [[0, 1]] : tensor<1x144xf32> into tensor<144xf32>
    %expanded_182 = tensor.expand_shape %238 [[0, 1], [2]] output_shape [2, 256, 48] : tensor<512x48xf32> into tensor<2x256x48xf32>
    %246 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_182, %107 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %247 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_182, %cst_16 : tensor<2x256x48xf32>, tensor<48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %248 = linalg.generic {indexing_maps = [#map, #map13], iterator_types = ["reduction", "reduction", "parallel"]} ins(%246 : tensor<2x256x48xf32>) outs(%208 : tensor<1x1x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<1x1x48xf32>
    %collapsed_183 = tensor.collapse_shape %248 [[0, 1, 2]] : tensor<1x1x48xf32> into tensor<48xf32>
    %249 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%247, %101 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %250 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%247, %106 : tensor<2x256x48xf32>, tensor<2x256x1xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %251 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%249 : tensor<2x256x48xf32>) outs(%3 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %252 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%222, %250 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %253 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%106 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %254 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%251 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.mulf %in, %cst_45 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %255 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%254, %253 : tensor<2x256x1xf32>, tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %collapsed_184 = tensor.collapse_shape %255 [[0], [1, 2]] : tensor<2x256x1xf32> into tensor<2x256xf32>
    %256 = linalg.generic {indexing_maps = [#map8, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_184 : tensor<2x256xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x256x48xf32>
    %257 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%256 : tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.divf %in, %cst_42 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %258 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%101 : tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.fpowi %in, %c1_i64 : f32, i64
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %259 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%258 : tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.mulf %in, %cst_46 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %260 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%257, %259 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %261 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%252, %260 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %collapsed_185 = tensor.collapse_shape %261 [[0, 1], [2]] : tensor<2x256x48xf32> into tensor<512x48xf32>
    %262 = linalg.matmul ins(%collapsed_185, %cst_18 : tensor<512x48xf32>, tensor<48x192xf32>) outs(%52 : tensor<512x192xf32>) -> tensor<512x192xf32>
    %transposed_186 = linalg.transpose ins(%collapsed_185 : tensor<512x48xf32>) outs(%181 : tensor<48x512xf32>) permutation = [1, 0] 
    %263 = linalg.matmul ins(%transposed_186, %collapsed_103 : tensor<48x512xf32>, tensor<512x192xf32>) outs(%182 : tensor<48x192xf32>) -> tensor<48x192xf32>
    %264 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["reduction", "parallel"]} ins(%collapsed_185 : tensor<512x48xf32>) outs(%185 : tensor<1x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<1x48xf32>
    %collapsed_187 = tensor.collapse_shape %264 [[0, 1]] : tensor<1x48xf32> into tensor<48xf32>
    %expanded_188 = tensor.expand_shape %262 [[0, 1], [2]] output_shape [2, 256, 192] : tensor<512x192xf32> into tensor<2x256x192xf32>
    %265 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_188, %95 : tensor<2x256x192xf32>, tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x192xf32>
    %266 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_188, %expanded_102 : tensor<2x256x192xf32>, tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x192xf32>
    %collapsed_189 = tensor.collapse_shape %265 [[0, 1], [2]] : tensor<2x256x192xf32> into tensor<512x192xf32>
    %267 = linalg.matmul ins(%collapsed_189, %cst_20 : tensor<512x192xf32>, tensor<192x48xf32>) outs(%39 : tensor<512x48xf32>) -> tensor<512x48xf32>
    %transposed_190 = linalg.transpose ins(%collapsed_189 : tensor<512x192xf32>) outs(%190 : tensor<192x512xf32>) permutation = [1, 0] 
    %268 = linalg.matmul ins(%transposed_190, %collapsed_98 : tensor<192x512xf32>, tensor<512x48xf32>) outs(%191 : tensor<192x48xf32>) -> tensor<192x48xf32>
    %269 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["reduction", "parallel"]} ins(%collapsed_189 : tensor<512x192xf32>) outs(%194 : tensor<1x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<1x192xf32>
    %collapsed_191 = tensor.collapse_shape %269 [[0, 1]] : tensor<1x192xf32> into tensor<192xf32>
    %expanded_192 = tensor.expand_shape %267 [[0, 1], [2]] output_shape [2, 256, 48] : tensor<512x48xf32> into tensor<2x256x48xf32>
    %270 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%266, %94 : tensor<2x256x192xf32>, tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x192xf32>
    %271 = linalg.generic {indexing_maps = [#map12, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_47, %94 : tensor<i64>, tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: i64, %in_268: f32, %out: f32):
      %376 = arith.sitofp %in : i64 to f32
      %377 = arith.subf %376, %in_268 : f32
      linalg.yield %377 : f32
    } -> tensor<2x256x192xf32>
    %272 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_100, %271 : tensor<2x256x192xf32>, tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x192xf32>
    %273 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%272 : tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %cst_1 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x192xf32>
    %274 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%270, %273 : tensor<2x256x192xf32>, tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x192xf32>
    %collapsed_193 = tensor.collapse_shape %274 [[0, 1], [2]] : tensor<2x256x192xf32> into tensor<512x192xf32>
    %275 = linalg.matmul ins(%collapsed_193, %cst_22 : tensor<512x192xf32>, tensor<192x48xf32>) outs(%39 : tensor<512x48xf32>) -> tensor<512x48xf32>
    %transposed_194 = linalg.transpose ins(%collapsed_193 : tensor<512x192xf32>) outs(%190 : tensor<192x512xf32>) permutation = [1, 0] 
    %276 = linalg.matmul ins(%transposed_194, %collapsed_98 : tensor<192x512xf32>, tensor<512x48xf32>) outs(%191 : tensor<192x48xf32>) -> tensor<192x48xf32>
    %277 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["reduction", "parallel"]} ins(%collapsed_193 : tensor<512x192xf32>) outs(%194 : tensor<1x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<1x192xf32>
    %collapsed_195 = tensor.collapse_shape %277 [[0, 1]] : tensor<1x192xf32> into tensor<192xf32>
    %expanded_196 = tensor.expand_shape %275 [[0, 1], [2]] output_shape [2, 256, 48] : tensor<512x48xf32> into tensor<2x256x48xf32>
    %278 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_192, %expanded_196 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %279 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%278, %90 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %280 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%278, %cst_23 : tensor<2x256x48xf32>, tensor<48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %281 = linalg.generic {indexing_maps = [#map, #map13], iterator_types = ["reduction", "reduction", "parallel"]} ins(%279 : tensor<2x256x48xf32>) outs(%208 : tensor<1x1x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<1x1x48xf32>
    %collapsed_197 = tensor.collapse_shape %281 [[0, 1, 2]] : tensor<1x1x48xf32> into tensor<48xf32>
    %282 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%280, %84 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %283 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%280, %89 : tensor<2x256x48xf32>, tensor<2x256x1xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %284 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%282 : tensor<2x256x48xf32>) outs(%3 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %285 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%261, %283 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %286 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%89 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %287 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%284 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.mulf %in, %cst_45 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %288 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%287, %286 : tensor<2x256x1xf32>, tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %collapsed_198 = tensor.collapse_shape %288 [[0], [1, 2]] : tensor<2x256x1xf32> into tensor<2x256xf32>
    %289 = linalg.generic {indexing_maps = [#map8, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_198 : tensor<2x256xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x256x48xf32>
    %290 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%289 : tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.divf %in, %cst_42 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %291 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%84 : tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.fpowi %in, %c1_i64 : f32, i64
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %292 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%291 : tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.mulf %in, %cst_46 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %293 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%290, %292 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %294 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%285, %293 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %collapsed_199 = tensor.collapse_shape %294 [[0, 1], [2]] : tensor<2x256x48xf32> into tensor<512x48xf32>
    %295 = linalg.matmul ins(%collapsed_199, %cst_25 : tensor<512x48xf32>, tensor<48x48xf32>) outs(%39 : tensor<512x48xf32>) -> tensor<512x48xf32>
    %transposed_200 = linalg.transpose ins(%collapsed_199 : tensor<512x48xf32>) outs(%181 : tensor<48x512xf32>) permutation = [1, 0] 
    %296 = linalg.matmul ins(%transposed_200, %collapsed_95 : tensor<48x512xf32>, tensor<512x48xf32>) outs(%224 : tensor<48x48xf32>) -> tensor<48x48xf32>
    %297 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["reduction", "parallel"]} ins(%collapsed_199 : tensor<512x48xf32>) outs(%185 : tensor<1x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<1x48xf32>
    %collapsed_201 = tensor.collapse_shape %297 [[0, 1]] : tensor<1x48xf32> into tensor<48xf32>
    %expanded_202 = tensor.expand_shape %295 [[0, 1], [2, 3]] output_shape [2, 256, 2, 24] : tensor<512x48xf32> into tensor<2x256x2x24xf32>
    %transposed_203 = linalg.transpose ins(%expanded_202 : tensor<2x256x2x24xf32>) outs(%15 : tensor<2x2x256x24xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_204 = tensor.collapse_shape %transposed_203 [[0, 1], [2], [3]] : tensor<2x2x256x24xf32> into tensor<4x256x24xf32>
    %transposed_205 = linalg.transpose ins(%collapsed_91 : tensor<4x256x256xf32>) outs(%17 : tensor<4x256x256xf32>) permutation = [0, 2, 1] 
    %298 = linalg.batch_matmul ins(%transposed_205, %collapsed_204 : tensor<4x256x256xf32>, tensor<4x256x24xf32>) outs(%34 : tensor<4x256x24xf32>) -> tensor<4x256x24xf32>
    %transposed_206 = linalg.transpose ins(%collapsed_92 : tensor<4x256x24xf32>) outs(%228 : tensor<4x24x256xf32>) permutation = [0, 2, 1] 
    %299 = linalg.batch_matmul ins(%collapsed_204, %transposed_206 : tensor<4x256x24xf32>, tensor<4x24x256xf32>) outs(%18 : tensor<4x256x256xf32>) -> tensor<4x256x256xf32>
    %expanded_207 = tensor.expand_shape %298 [[0, 1], [2], [3]] output_shape [2, 2, 256, 24] : tensor<4x256x24xf32> into tensor<2x2x256x24xf32>
    %expanded_208 = tensor.expand_shape %299 [[0, 1], [2], [3]] output_shape [2, 2, 256, 256] : tensor<4x256x256xf32> into tensor<2x2x256x256xf32>
    %300 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_208, %80 : tensor<2x2x256x256xf32>, tensor<2x2x256x256xf32>) outs(%20 : tensor<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x2x256x256xf32>
    %301 = linalg.generic {indexing_maps = [#map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%300 : tensor<2x2x256x256xf32>) outs(%30 : tensor<2x2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<2x2x256x1xf32>
    %302 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%80, %301 : tensor<2x2x256x256xf32>, tensor<2x2x256x1xf32>) outs(%20 : tensor<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x2x256x256xf32>
    %303 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%300, %302 : tensor<2x2x256x256xf32>, tensor<2x2x256x256xf32>) outs(%20 : tensor<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.subf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x2x256x256xf32>
    %304 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%303 : tensor<2x2x256x256xf32>) outs(%20 : tensor<2x2x256x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.truncf %cst_38 : f64 to f32
      %377 = arith.mulf %in, %376 : f32
      linalg.yield %377 : f32
    } -> tensor<2x2x256x256xf32>
    %collapsed_209 = tensor.collapse_shape %304 [[0, 1], [2], [3]] : tensor<2x2x256x256xf32> into tensor<4x256x256xf32>
    %transposed_210 = linalg.transpose ins(%collapsed_87 : tensor<4x256x24xf32>) outs(%228 : tensor<4x24x256xf32>) permutation = [0, 2, 1] 
    %305 = linalg.batch_matmul ins(%transposed_210, %collapsed_209 : tensor<4x24x256xf32>, tensor<4x256x256xf32>) outs(%235 : tensor<4x24x256xf32>) -> tensor<4x24x256xf32>
    %transposed_211 = linalg.transpose ins(%collapsed_88 : tensor<4x24x256xf32>) outs(%33 : tensor<4x256x24xf32>) permutation = [0, 2, 1] 
    %306 = linalg.batch_matmul ins(%collapsed_209, %transposed_211 : tensor<4x256x256xf32>, tensor<4x256x24xf32>) outs(%34 : tensor<4x256x24xf32>) -> tensor<4x256x24xf32>
    %expanded_212 = tensor.expand_shape %305 [[0, 1], [2], [3]] output_shape [2, 2, 24, 256] : tensor<4x24x256xf32> into tensor<2x2x24x256xf32>
    %expanded_213 = tensor.expand_shape %306 [[0, 1], [2], [3]] output_shape [2, 2, 256, 24] : tensor<4x256x24xf32> into tensor<2x2x256x24xf32>
    %transposed_214 = linalg.transpose ins(%expanded_207 : tensor<2x2x256x24xf32>) outs(%36 : tensor<2x256x2x24xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_215 = tensor.collapse_shape %transposed_214 [[0], [1], [2, 3]] : tensor<2x256x2x24xf32> into tensor<2x256x48xf32>
    %transposed_216 = linalg.transpose ins(%expanded_212 : tensor<2x2x24x256xf32>) outs(%36 : tensor<2x256x2x24xf32>) permutation = [0, 3, 1, 2] 
    %collapsed_217 = tensor.collapse_shape %transposed_216 [[0], [1], [2, 3]] : tensor<2x256x2x24xf32> into tensor<2x256x48xf32>
    %transposed_218 = linalg.transpose ins(%expanded_213 : tensor<2x2x256x24xf32>) outs(%36 : tensor<2x256x2x24xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_219 = tensor.collapse_shape %transposed_218 [[0], [1], [2, 3]] : tensor<2x256x2x24xf32> into tensor<2x256x48xf32>
    %concat_220 = tensor.concat dim(2) %collapsed_219, %collapsed_217, %collapsed_215 : (tensor<2x256x48xf32>, tensor<2x256x48xf32>, tensor<2x256x48xf32>) -> tensor<2x256x144xf32>
    %collapsed_221 = tensor.collapse_shape %concat_220 [[0, 1], [2]] : tensor<2x256x144xf32> into tensor<512x144xf32>
    %307 = linalg.matmul ins(%collapsed_221, %cst_27 : tensor<512x144xf32>, tensor<144x48xf32>) outs(%39 : tensor<512x48xf32>) -> tensor<512x48xf32>
    %transposed_222 = linalg.transpose ins(%collapsed_221 : tensor<512x144xf32>) outs(%239 : tensor<144x512xf32>) permutation = [1, 0] 
    %308 = linalg.matmul ins(%transposed_222, %collapsed_75 : tensor<144x512xf32>, tensor<512x48xf32>) outs(%241 : tensor<144x48xf32>) -> tensor<144x48xf32>
    %309 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["reduction", "parallel"]} ins(%collapsed_221 : tensor<512x144xf32>) outs(%244 : tensor<1x144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<1x144xf32>
    %collapsed_223 = tensor.collapse_shape %309 [[0, 1]] : tensor<1x144xf32> into tensor<144xf32>
    %expanded_224 = tensor.expand_shape %307 [[0, 1], [2]] output_shape [2, 256, 48] : tensor<512x48xf32> into tensor<2x256x48xf32>
    %310 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_224, %70 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %311 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_224, %cst_28 : tensor<2x256x48xf32>, tensor<48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %312 = linalg.generic {indexing_maps = [#map, #map13], iterator_types = ["reduction", "reduction", "parallel"]} ins(%310 : tensor<2x256x48xf32>) outs(%208 : tensor<1x1x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<1x1x48xf32>
    %collapsed_225 = tensor.collapse_shape %312 [[0, 1, 2]] : tensor<1x1x48xf32> into tensor<48xf32>
    %313 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%311, %64 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %314 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%311, %69 : tensor<2x256x48xf32>, tensor<2x256x1xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %315 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%313 : tensor<2x256x48xf32>) outs(%3 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %316 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%294, %314 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %317 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%69 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %318 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%315 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.mulf %in, %cst_45 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %319 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%318, %317 : tensor<2x256x1xf32>, tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %collapsed_226 = tensor.collapse_shape %319 [[0], [1, 2]] : tensor<2x256x1xf32> into tensor<2x256xf32>
    %320 = linalg.generic {indexing_maps = [#map8, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_226 : tensor<2x256xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x256x48xf32>
    %321 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%320 : tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.divf %in, %cst_42 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %322 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%64 : tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.fpowi %in, %c1_i64 : f32, i64
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %323 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%322 : tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.mulf %in, %cst_46 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %324 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%321, %323 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %325 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%316, %324 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %collapsed_227 = tensor.collapse_shape %325 [[0, 1], [2]] : tensor<2x256x48xf32> into tensor<512x48xf32>
    %326 = linalg.matmul ins(%collapsed_227, %cst_30 : tensor<512x48xf32>, tensor<48x192xf32>) outs(%52 : tensor<512x192xf32>) -> tensor<512x192xf32>
    %transposed_228 = linalg.transpose ins(%collapsed_227 : tensor<512x48xf32>) outs(%181 : tensor<48x512xf32>) permutation = [1, 0] 
    %327 = linalg.matmul ins(%transposed_228, %collapsed_72 : tensor<48x512xf32>, tensor<512x192xf32>) outs(%182 : tensor<48x192xf32>) -> tensor<48x192xf32>
    %328 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["reduction", "parallel"]} ins(%collapsed_227 : tensor<512x48xf32>) outs(%185 : tensor<1x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<1x48xf32>
    %collapsed_229 = tensor.collapse_shape %328 [[0, 1]] : tensor<1x48xf32> into tensor<48xf32>
    %expanded_230 = tensor.expand_shape %326 [[0, 1], [2]] output_shape [2, 256, 192] : tensor<512x192xf32> into tensor<2x256x192xf32>
    %329 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_230, %57 : tensor<2x256x192xf32>, tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x192xf32>
    %330 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_230, %expanded_71 : tensor<2x256x192xf32>, tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x192xf32>
    %collapsed_231 = tensor.collapse_shape %329 [[0, 1], [2]] : tensor<2x256x192xf32> into tensor<512x192xf32>
    %331 = linalg.matmul ins(%collapsed_231, %cst_32 : tensor<512x192xf32>, tensor<192x48xf32>) outs(%39 : tensor<512x48xf32>) -> tensor<512x48xf32>
    %transposed_232 = linalg.transpose ins(%collapsed_231 : tensor<512x192xf32>) outs(%190 : tensor<192x512xf32>) permutation = [1, 0] 
    %332 = linalg.matmul ins(%transposed_232, %collapsed_67 : tensor<192x512xf32>, tensor<512x48xf32>) outs(%191 : tensor<192x48xf32>) -> tensor<192x48xf32>
    %333 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["reduction", "parallel"]} ins(%collapsed_231 : tensor<512x192xf32>) outs(%194 : tensor<1x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<1x192xf32>
    %collapsed_233 = tensor.collapse_shape %333 [[0, 1]] : tensor<1x192xf32> into tensor<192xf32>
    %expanded_234 = tensor.expand_shape %331 [[0, 1], [2]] output_shape [2, 256, 48] : tensor<512x48xf32> into tensor<2x256x48xf32>
    %334 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%330, %56 : tensor<2x256x192xf32>, tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x192xf32>
    %335 = linalg.generic {indexing_maps = [#map12, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_47, %56 : tensor<i64>, tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: i64, %in_268: f32, %out: f32):
      %376 = arith.sitofp %in : i64 to f32
      %377 = arith.subf %376, %in_268 : f32
      linalg.yield %377 : f32
    } -> tensor<2x256x192xf32>
    %336 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_69, %335 : tensor<2x256x192xf32>, tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x192xf32>
    %337 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%336 : tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %cst_1 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x192xf32>
    %338 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%334, %337 : tensor<2x256x192xf32>, tensor<2x256x192xf32>) outs(%55 : tensor<2x256x192xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x192xf32>
    %collapsed_235 = tensor.collapse_shape %338 [[0, 1], [2]] : tensor<2x256x192xf32> into tensor<512x192xf32>
    %339 = linalg.matmul ins(%collapsed_235, %cst_34 : tensor<512x192xf32>, tensor<192x48xf32>) outs(%39 : tensor<512x48xf32>) -> tensor<512x48xf32>
    %transposed_236 = linalg.transpose ins(%collapsed_235 : tensor<512x192xf32>) outs(%190 : tensor<192x512xf32>) permutation = [1, 0] 
    %340 = linalg.matmul ins(%transposed_236, %collapsed_67 : tensor<192x512xf32>, tensor<512x48xf32>) outs(%191 : tensor<192x48xf32>) -> tensor<192x48xf32>
    %341 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["reduction", "parallel"]} ins(%collapsed_235 : tensor<512x192xf32>) outs(%194 : tensor<1x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<1x192xf32>
    %collapsed_237 = tensor.collapse_shape %341 [[0, 1]] : tensor<1x192xf32> into tensor<192xf32>
    %expanded_238 = tensor.expand_shape %339 [[0, 1], [2]] output_shape [2, 256, 48] : tensor<512x48xf32> into tensor<2x256x48xf32>
    %342 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_234, %expanded_238 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %343 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%342, %48 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %344 = linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%342, %cst_35 : tensor<2x256x48xf32>, tensor<48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %345 = linalg.generic {indexing_maps = [#map, #map13], iterator_types = ["reduction", "reduction", "parallel"]} ins(%343 : tensor<2x256x48xf32>) outs(%208 : tensor<1x1x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<1x1x48xf32>
    %collapsed_239 = tensor.collapse_shape %345 [[0, 1, 2]] : tensor<1x1x48xf32> into tensor<48xf32>
    %346 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%344, %42 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %347 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%344, %47 : tensor<2x256x48xf32>, tensor<2x256x1xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %348 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%346 : tensor<2x256x48xf32>) outs(%3 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %349 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%325, %347 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %350 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%47 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.fpowi %in, %c3_i64 : f32, i64
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %351 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%348 : tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.mulf %in, %cst_45 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %352 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%351, %350 : tensor<2x256x1xf32>, tensor<2x256x1xf32>) outs(%2 : tensor<2x256x1xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x1xf32>
    %collapsed_240 = tensor.collapse_shape %352 [[0], [1, 2]] : tensor<2x256x1xf32> into tensor<2x256xf32>
    %353 = linalg.generic {indexing_maps = [#map8, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%collapsed_240 : tensor<2x256xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<2x256x48xf32>
    %354 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%353 : tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.divf %in, %cst_42 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %355 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%42 : tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = math.fpowi %in, %c1_i64 : f32, i64
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %356 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%355 : tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.mulf %in, %cst_46 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %357 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%354, %356 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %358 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%349, %357 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.addf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %collapsed_241 = tensor.collapse_shape %358 [[0, 1], [2]] : tensor<2x256x48xf32> into tensor<512x48xf32>
    %359 = linalg.matmul ins(%collapsed_241, %cst_37 : tensor<512x48xf32>, tensor<48x48xf32>) outs(%39 : tensor<512x48xf32>) -> tensor<512x48xf32>
    %transposed_242 = linalg.transpose ins(%collapsed_241 : tensor<512x48xf32>) outs(%181 : tensor<48x512xf32>) permutation = [1, 0] 
    %360 = linalg.matmul ins(%transposed_242, %collapsed_64 : tensor<48x512xf32>, tensor<512x48xf32>) outs(%224 : tensor<48x48xf32>) -> tensor<48x48xf32>
    %361 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["reduction", "parallel"]} ins(%collapsed_241 : tensor<512x48xf32>) outs(%185 : tensor<1x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<1x48xf32>
    %collapsed_243 = tensor.collapse_shape %361 [[0, 1]] : tensor<1x48xf32> into tensor<48xf32>
    %expanded_244 = tensor.expand_shape %359 [[0, 1], [2, 3]] output_shape [2, 256, 2, 24] : tensor<512x48xf32> into tensor<2x256x2x24xf32>
    %transposed_245 = linalg.transpose ins(%expanded_244 : tensor<2x256x2x24xf32>) outs(%15 : tensor<2x2x256x24xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_246 = tensor.collapse_shape %transposed_245 [[0, 1], [2], [3]] : tensor<2x2x256x24xf32> into tensor<4x256x24xf32>
    %transposed_247 = linalg.transpose ins(%collapsed_60 : tensor<4x256x256xf32>) outs(%17 : tensor<4x256x256xf32>) permutation = [0, 2, 1] 
    %362 = linalg.batch_matmul ins(%transposed_247, %collapsed_246 : tensor<4x256x256xf32>, tensor<4x256x24xf32>) outs(%34 : tensor<4x256x24xf32>) -> tensor<4x256x24xf32>
    %transposed_248 = linalg.transpose ins(%collapsed_61 : tensor<4x256x24xf32>) outs(%228 : tensor<4x24x256xf32>) permutation = [0, 2, 1] 
    %363 = linalg.batch_matmul ins(%collapsed_246, %transposed_248 : tensor<4x256x24xf32>, tensor<4x24x256xf32>) outs(%18 : tensor<4x256x256xf32>) -> tensor<4x256x256xf32>
    %expanded_249 = tensor.expand_shape %362 [[0, 1], [2], [3]] output_shape [2, 2, 256, 24] : tensor<4x256x24xf32> into tensor<2x2x256x24xf32>
    %expanded_250 = tensor.expand_shape %363 [[0, 1], [2], [3]] output_shape [2, 2, 256, 256] : tensor<4x256x256xf32> into tensor<2x2x256x256xf32>
    %364 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_250, %32 : tensor<2x2x256x256xf32>, tensor<2x2x256x256xf32>) outs(%20 : tensor<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x2x256x256xf32>
    %365 = linalg.generic {indexing_maps = [#map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%364 : tensor<2x2x256x256xf32>) outs(%30 : tensor<2x2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<2x2x256x1xf32>
    %366 = linalg.generic {indexing_maps = [#map5, #map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%32, %365 : tensor<2x2x256x256xf32>, tensor<2x2x256x1xf32>) outs(%20 : tensor<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x2x256x256xf32>
    %367 = linalg.generic {indexing_maps = [#map5, #map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%364, %366 : tensor<2x2x256x256xf32>, tensor<2x2x256x256xf32>) outs(%20 : tensor<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.subf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x2x256x256xf32>
    %368 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%367 : tensor<2x2x256x256xf32>) outs(%20 : tensor<2x2x256x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.truncf %cst_38 : f64 to f32
      %377 = arith.mulf %in, %376 : f32
      linalg.yield %377 : f32
    } -> tensor<2x2x256x256xf32>
    %collapsed_251 = tensor.collapse_shape %368 [[0, 1], [2], [3]] : tensor<2x2x256x256xf32> into tensor<4x256x256xf32>
    %transposed_252 = linalg.transpose ins(%collapsed_56 : tensor<4x256x24xf32>) outs(%228 : tensor<4x24x256xf32>) permutation = [0, 2, 1] 
    %369 = linalg.batch_matmul ins(%transposed_252, %collapsed_251 : tensor<4x24x256xf32>, tensor<4x256x256xf32>) outs(%235 : tensor<4x24x256xf32>) -> tensor<4x24x256xf32>
    %transposed_253 = linalg.transpose ins(%collapsed_57 : tensor<4x24x256xf32>) outs(%33 : tensor<4x256x24xf32>) permutation = [0, 2, 1] 
    %370 = linalg.batch_matmul ins(%collapsed_251, %transposed_253 : tensor<4x256x256xf32>, tensor<4x256x24xf32>) outs(%34 : tensor<4x256x24xf32>) -> tensor<4x256x24xf32>
    %expanded_254 = tensor.expand_shape %369 [[0, 1], [2], [3]] output_shape [2, 2, 24, 256] : tensor<4x24x256xf32> into tensor<2x2x24x256xf32>
    %expanded_255 = tensor.expand_shape %370 [[0, 1], [2], [3]] output_shape [2, 2, 256, 24] : tensor<4x256x24xf32> into tensor<2x2x256x24xf32>
    %transposed_256 = linalg.transpose ins(%expanded_249 : tensor<2x2x256x24xf32>) outs(%36 : tensor<2x256x2x24xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_257 = tensor.collapse_shape %transposed_256 [[0], [1], [2, 3]] : tensor<2x256x2x24xf32> into tensor<2x256x48xf32>
    %transposed_258 = linalg.transpose ins(%expanded_254 : tensor<2x2x24x256xf32>) outs(%36 : tensor<2x256x2x24xf32>) permutation = [0, 3, 1, 2] 
    %collapsed_259 = tensor.collapse_shape %transposed_258 [[0], [1], [2, 3]] : tensor<2x256x2x24xf32> into tensor<2x256x48xf32>
    %transposed_260 = linalg.transpose ins(%expanded_255 : tensor<2x2x256x24xf32>) outs(%36 : tensor<2x256x2x24xf32>) permutation = [0, 2, 1, 3] 
    %collapsed_261 = tensor.collapse_shape %transposed_260 [[0], [1], [2, 3]] : tensor<2x256x2x24xf32> into tensor<2x256x48xf32>
    %concat_262 = tensor.concat dim(2) %collapsed_261, %collapsed_259, %collapsed_257 : (tensor<2x256x48xf32>, tensor<2x256x48xf32>, tensor<2x256x48xf32>) -> tensor<2x256x144xf32>
    %collapsed_263 = tensor.collapse_shape %concat_262 [[0, 1], [2]] : tensor<2x256x144xf32> into tensor<512x144xf32>
    %371 = linalg.matmul ins(%collapsed_263, %cst_40 : tensor<512x144xf32>, tensor<144x48xf32>) outs(%39 : tensor<512x48xf32>) -> tensor<512x48xf32>
    %transposed_264 = linalg.transpose ins(%collapsed_263 : tensor<512x144xf32>) outs(%239 : tensor<144x512xf32>) permutation = [1, 0] 
    %372 = linalg.matmul ins(%transposed_264, %collapsed : tensor<144x512xf32>, tensor<512x48xf32>) outs(%241 : tensor<144x48xf32>) -> tensor<144x48xf32>
    %373 = linalg.generic {indexing_maps = [#map3, #map11], iterator_types = ["reduction", "parallel"]} ins(%collapsed_263 : tensor<512x144xf32>) outs(%244 : tensor<1x144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<1x144xf32>
    %collapsed_265 = tensor.collapse_shape %373 [[0, 1]] : tensor<1x144xf32> into tensor<144xf32>
    %expanded_266 = tensor.expand_shape %371 [[0, 1], [2]] output_shape [2, 256, 48] : tensor<512x48xf32> into tensor<2x256x48xf32>
    %374 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expanded_266, %8 : tensor<2x256x48xf32>, tensor<2x256x48xf32>) outs(%0 : tensor<2x256x48xf32>) {
    ^bb0(%in: f32, %in_268: f32, %out: f32):
      %376 = arith.mulf %in, %in_268 : f32
      linalg.yield %376 : f32
    } -> tensor<2x256x48xf32>
    %375 = linalg.generic {indexing_maps = [#map, #map13], iterator_types = ["reduction", "reduction", "parallel"]} ins(%374 : tensor<2x256x48xf32>) outs(%208 : tensor<1x1x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %376 = arith.addf %in, %out : f32
      linalg.yield %376 : f32
    } -> tensor<1x1x48xf32>
    %collapsed_267 = tensor.collapse_shape %375 [[0, 1, 2]] : tensor<1x1x48xf32> into tensor<48xf32>
    return %162, %collapsed_267, %collapsed_239, %372, %collapsed_265, %360, %collapsed_243, %332, %collapsed_233, %327, %collapsed_229, %340, %collapsed_237, %collapsed_225, %collapsed_197, %308, %collapsed_223, %296, %collapsed_201, %268, %collapsed_191, %263, %collapsed_187, %276, %collapsed_195, %collapsed_183, %collapsed_156, %242, %collapsed_181, %225, %collapsed_160, %192, %collapsed_150, %183, %collapsed_146, %202, %collapsed_154, %176, %collapsed_143 : tensor<f32>, tensor<48xf32>, tensor<48xf32>, tensor<144x48xf32>, tensor<144xf32>, tensor<48x48xf32>, tensor<48xf32>, tensor<192x48xf32>, tensor<192xf32>, tensor<48x192xf32>, tensor<48xf32>, tensor<192x48xf32>, tensor<192xf32>, tensor<48xf32>, tensor<48xf32>, tensor<144x48xf32>, tensor<144xf32>, tensor<48x48xf32>, tensor<48xf32>, tensor<192x48xf32>, tensor<192xf32>, tensor<48x192xf32>, tensor<48xf32>, tensor<192x48xf32>, tensor<192xf32>, tensor<48xf32>, tensor<48xf32>, tensor<144x48xf32>, tensor<144xf32>, tensor<48x48xf32>, tensor<48xf32>, tensor<192x48xf32>, tensor<192xf32>, tensor<48x192xf32>, tensor<48xf32>, tensor<192x48xf32>, tensor<192xf32>, tensor<256x48xf32>, tensor<256xf32>
  }
}
