// A decoder whose bilinear upsampling loads its source in a payload. On tensors.
// RUN: judge.py --before bufferize --with 'opt-tool --optimize-memory' --at-most 546000 %s
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, 0, 0)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, 0)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d2, 0)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d3)>
module {
  func.func @main(%arg0: tensor<1x64x24x32xf32>) -> tensor<1x1x192x256xf32> {
    %c16_i64 = arith.constant 16 : i64
    %c32_i64 = arith.constant 32 : i64
    %c127_i64 = arith.constant 127 : i64
    %c95_i64 = arith.constant 95 : i64
    %c63_i64 = arith.constant 63 : i64
    %c128_i64 = arith.constant 128 : i64
    %c47_i64 = arith.constant 47 : i64
    %c96_i64 = arith.constant 96 : i64
    %c31_i64 = arith.constant 31 : i64
    %c64_i64 = arith.constant 64 : i64
    %c23_i64 = arith.constant 23 : i64
    %c48_i64 = arith.constant 48 : i64
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    %cst = arith.constant 0.000000e+00 : f32
    %c24_i64 = arith.constant 24 : i64
    %cst_0 = arith.constant dense_resource<torch_tensor_1_8_1_1_torch.float32> : tensor<1x8x1x1xf32>
    %cst_1 = arith.constant dense_resource<torch_tensor_8_torch.float32_3> : tensor<8xf32>
    %cst_2 = arith.constant dense_resource<torch_tensor_8_torch.float32_2> : tensor<8xf32>
    %cst_3 = arith.constant dense_resource<torch_tensor_8_torch.float32_1> : tensor<8xf32>
    %cst_4 = arith.constant dense_resource<torch_tensor_8_torch.float32> : tensor<8xf32>
    %cst_5 = arith.constant dense_resource<torch_tensor_8_16_3_3_torch.float32> : tensor<8x16x3x3xf32>
    %cst_6 = arith.constant 0.49803921568627452 : f64
    %cst_7 = arith.constant 0.49738219895287961 : f64
    %cst_8 = arith.constant dense_resource<torch_tensor_16_torch.float32_3> : tensor<16xf32>
    %cst_9 = arith.constant dense_resource<torch_tensor_16_torch.float32_2> : tensor<16xf32>
    %cst_10 = arith.constant dense_resource<torch_tensor_16_torch.float32_1> : tensor<16xf32>
    %cst_11 = arith.constant dense_resource<torch_tensor_16_torch.float32> : tensor<16xf32>
    %cst_12 = arith.constant dense_resource<torch_tensor_16_32_3_3_torch.float32> : tensor<16x32x3x3xf32>
    %cst_13 = arith.constant 0.49606299212598426 : f64
    %cst_14 = arith.constant 0.49473684210526314 : f64
    %cst_15 = arith.constant dense_resource<torch_tensor_32_torch.float32_3> : tensor<32xf32>
    %cst_16 = arith.constant dense_resource<torch_tensor_32_torch.float32_2> : tensor<32xf32>
    %cst_17 = arith.constant dense_resource<torch_tensor_32_torch.float32_1> : tensor<32xf32>
    %cst_18 = arith.constant dense_resource<torch_tensor_32_torch.float32> : tensor<32xf32>
    %cst_19 = arith.constant dense_resource<torch_tensor_32_48_3_3_torch.float32> : tensor<32x48x3x3xf32>
    %cst_20 = arith.constant 0.49206349206349204 : f64
    %cst_21 = arith.constant 0.48936170212765956 : f64
    %cst_22 = arith.constant dense_resource<torch_tensor_48_torch.float32_3> : tensor<48xf32>
    %cst_23 = arith.constant dense_resource<torch_tensor_48_torch.float32_2> : tensor<48xf32>
    %cst_24 = arith.constant 1.000000e-05 : f64
    %cst_25 = arith.constant dense_resource<torch_tensor_48_torch.float32_1> : tensor<48xf32>
    %cst_26 = arith.constant dense_resource<torch_tensor_48_torch.float32> : tensor<48xf32>
    %cst_27 = arith.constant dense_resource<torch_tensor_48_64_3_3_torch.float32> : tensor<48x64x3x3xf32>
    %cst_28 = arith.constant 1.000000e+00 : f32
    %cst_29 = arith.constant dense<-0.271403909> : tensor<1x1x192x256xf32>
    %padded = tensor.pad %arg0 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x64x24x32xf32> to tensor<1x64x26x34xf32>
    %0 = tensor.empty() : tensor<1x48x24x32xf32>
    %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<1x48x24x32xf32>) -> tensor<1x48x24x32xf32>
    %2 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded, %cst_27 : tensor<1x64x26x34xf32>, tensor<48x64x3x3xf32>) outs(%1 : tensor<1x48x24x32xf32>) -> tensor<1x48x24x32xf32>
    %3 = tensor.empty() : tensor<48xf32>
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_25 : tensor<48xf32>) outs(%3 : tensor<48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.truncf %cst_24 : f64 to f32
      %165 = arith.addf %in, %164 : f32
      linalg.yield %165 : f32
    } -> tensor<48xf32>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%4 : tensor<48xf32>) outs(%3 : tensor<48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = math.rsqrt %in : f32
      linalg.yield %164 : f32
    } -> tensor<48xf32>
    %expanded = tensor.expand_shape %cst_26 [[0, 1, 2]] output_shape [48, 1, 1] : tensor<48xf32> into tensor<48x1x1xf32>
    %expanded_30 = tensor.expand_shape %5 [[0, 1, 2]] output_shape [48, 1, 1] : tensor<48xf32> into tensor<48x1x1xf32>
    %6 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%2, %expanded : tensor<1x48x24x32xf32>, tensor<48x1x1xf32>) outs(%0 : tensor<1x48x24x32xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.subf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x48x24x32xf32>
    %7 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%6, %expanded_30 : tensor<1x48x24x32xf32>, tensor<48x1x1xf32>) outs(%0 : tensor<1x48x24x32xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.mulf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x48x24x32xf32>
    %expanded_31 = tensor.expand_shape %cst_23 [[0, 1, 2]] output_shape [48, 1, 1] : tensor<48xf32> into tensor<48x1x1xf32>
    %8 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%7, %expanded_31 : tensor<1x48x24x32xf32>, tensor<48x1x1xf32>) outs(%0 : tensor<1x48x24x32xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.mulf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x48x24x32xf32>
    %expanded_32 = tensor.expand_shape %cst_22 [[0, 1, 2]] output_shape [48, 1, 1] : tensor<48xf32> into tensor<48x1x1xf32>
    %9 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%8, %expanded_32 : tensor<1x48x24x32xf32>, tensor<48x1x1xf32>) outs(%0 : tensor<1x48x24x32xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.addf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x48x24x32xf32>
    %10 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%9 : tensor<1x48x24x32xf32>) outs(%0 : tensor<1x48x24x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.cmpf ugt, %in, %cst : f32
      %165 = arith.select %164, %in, %cst : f32
      linalg.yield %165 : f32
    } -> tensor<1x48x24x32xf32>
    %11 = tensor.empty() : tensor<48xi64>
    %12 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%11 : tensor<48xi64>) {
    ^bb0(%out: i64):
      %164 = linalg.index 0 : index
      %165 = arith.index_cast %164 : index to i64
      linalg.yield %165 : i64
    } -> tensor<48xi64>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%12 : tensor<48xi64>) outs(%3 : tensor<48xf32>) {
    ^bb0(%in: i64, %out: f32):
      %164 = arith.sitofp %in : i64 to f32
      linalg.yield %164 : f32
    } -> tensor<48xf32>
    %14 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%13 : tensor<48xf32>) outs(%3 : tensor<48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.truncf %cst_21 : f64 to f32
      %165 = arith.mulf %in, %164 : f32
      linalg.yield %165 : f32
    } -> tensor<48xf32>
    %15 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%14 : tensor<48xf32>) outs(%3 : tensor<48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.cmpf ult, %in, %cst : f32
      %165 = arith.select %164, %cst, %in : f32
      linalg.yield %165 : f32
    } -> tensor<48xf32>
    %expanded_33 = tensor.expand_shape %15 [[0, 1]] output_shape [48, 1] : tensor<48xf32> into tensor<48x1xf32>
    %16 = tensor.empty() : tensor<48x1xi64>
    %17 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%expanded_33 : tensor<48x1xf32>) outs(%16 : tensor<48x1xi64>) {
    ^bb0(%in: f32, %out: i64):
      %164 = arith.fptosi %in : f32 to i64
      linalg.yield %164 : i64
    } -> tensor<48x1xi64>
    %18 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%17 : tensor<48x1xi64>) outs(%16 : tensor<48x1xi64>) {
    ^bb0(%in: i64, %out: i64):
      %164 = arith.addi %in, %c1_i64 : i64
      linalg.yield %164 : i64
    } -> tensor<48x1xi64>
    %19 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%18 : tensor<48x1xi64>) outs(%16 : tensor<48x1xi64>) {
    ^bb0(%in: i64, %out: i64):
      %164 = arith.minsi %in, %c23_i64 : i64
      linalg.yield %164 : i64
    } -> tensor<48x1xi64>
    %20 = tensor.empty() : tensor<64xi64>
    %21 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%20 : tensor<64xi64>) {
    ^bb0(%out: i64):
      %164 = linalg.index 0 : index
      %165 = arith.index_cast %164 : index to i64
      linalg.yield %165 : i64
    } -> tensor<64xi64>
    %22 = tensor.empty() : tensor<64xf32>
    %23 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%21 : tensor<64xi64>) outs(%22 : tensor<64xf32>) {
    ^bb0(%in: i64, %out: f32):
      %164 = arith.sitofp %in : i64 to f32
      linalg.yield %164 : f32
    } -> tensor<64xf32>
    %24 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%23 : tensor<64xf32>) outs(%22 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.truncf %cst_20 : f64 to f32
      %165 = arith.mulf %in, %164 : f32
      linalg.yield %165 : f32
    } -> tensor<64xf32>
    %25 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%24 : tensor<64xf32>) outs(%22 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.cmpf ult, %in, %cst : f32
      %165 = arith.select %164, %cst, %in : f32
      linalg.yield %165 : f32
    } -> tensor<64xf32>
    %26 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%25 : tensor<64xf32>) outs(%20 : tensor<64xi64>) {
    ^bb0(%in: f32, %out: i64):
      %164 = arith.fptosi %in : f32 to i64
      linalg.yield %164 : i64
    } -> tensor<64xi64>
    %27 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%26 : tensor<64xi64>) outs(%20 : tensor<64xi64>) {
    ^bb0(%in: i64, %out: i64):
      %164 = arith.addi %in, %c1_i64 : i64
      linalg.yield %164 : i64
    } -> tensor<64xi64>
    %28 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%27 : tensor<64xi64>) outs(%20 : tensor<64xi64>) {
    ^bb0(%in: i64, %out: i64):
      %164 = arith.minsi %in, %c31_i64 : i64
      linalg.yield %164 : i64
    } -> tensor<64xi64>
    %expanded_34 = tensor.expand_shape %12 [[0, 1, 2]] output_shape [48, 1, 1] : tensor<48xi64> into tensor<48x1x1xi64>
    %29 = tensor.empty() : tensor<1xi64>
    %30 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%29 : tensor<1xi64>) {
    ^bb0(%out: i64):
      linalg.yield %c0_i64 : i64
    } -> tensor<1xi64>
    %expanded_35 = tensor.expand_shape %30 [[0, 1, 2, 3]] output_shape [1, 1, 1, 1] : tensor<1xi64> into tensor<1x1x1x1xi64>
    %31 = tensor.empty() : tensor<1x48x48x64xf32>
    %32 = linalg.generic {indexing_maps = [#map4, #map2, #map5, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_35, %expanded_34, %17, %26 : tensor<1x1x1x1xi64>, tensor<48x1x1xi64>, tensor<48x1xi64>, tensor<64xi64>) outs(%31 : tensor<1x48x48x64xf32>) {
    ^bb0(%in: i64, %in_55: i64, %in_56: i64, %in_57: i64, %out: f32):
      %164 = arith.cmpi slt, %in, %c0_i64 : i64
      %165 = arith.addi %in, %c1_i64 : i64
      %166 = arith.select %164, %165, %in : i64
      %167 = arith.index_cast %166 : i64 to index
      %168 = arith.cmpi slt, %in_55, %c0_i64 : i64
      %169 = arith.addi %in_55, %c48_i64 : i64
      %170 = arith.select %168, %169, %in_55 : i64
      %171 = arith.index_cast %170 : i64 to index
      %172 = arith.cmpi slt, %in_56, %c0_i64 : i64
      %173 = arith.addi %in_56, %c24_i64 : i64
      %174 = arith.select %172, %173, %in_56 : i64
      %175 = arith.index_cast %174 : i64 to index
      %176 = arith.cmpi slt, %in_57, %c0_i64 : i64
      %177 = arith.addi %in_57, %c32_i64 : i64
      %178 = arith.select %176, %177, %in_57 : i64
      %179 = arith.index_cast %178 : i64 to index
      %extracted = tensor.extract %10[%167, %171, %175, %179] : tensor<1x48x24x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x48x48x64xf32>
    %33 = linalg.generic {indexing_maps = [#map4, #map2, #map5, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_35, %expanded_34, %17, %28 : tensor<1x1x1x1xi64>, tensor<48x1x1xi64>, tensor<48x1xi64>, tensor<64xi64>) outs(%31 : tensor<1x48x48x64xf32>) {
    ^bb0(%in: i64, %in_55: i64, %in_56: i64, %in_57: i64, %out: f32):
      %164 = arith.cmpi slt, %in, %c0_i64 : i64
      %165 = arith.addi %in, %c1_i64 : i64
      %166 = arith.select %164, %165, %in : i64
      %167 = arith.index_cast %166 : i64 to index
      %168 = arith.cmpi slt, %in_55, %c0_i64 : i64
      %169 = arith.addi %in_55, %c48_i64 : i64
      %170 = arith.select %168, %169, %in_55 : i64
      %171 = arith.index_cast %170 : i64 to index
      %172 = arith.cmpi slt, %in_56, %c0_i64 : i64
      %173 = arith.addi %in_56, %c24_i64 : i64
      %174 = arith.select %172, %173, %in_56 : i64
      %175 = arith.index_cast %174 : i64 to index
      %176 = arith.cmpi slt, %in_57, %c0_i64 : i64
      %177 = arith.addi %in_57, %c32_i64 : i64
      %178 = arith.select %176, %177, %in_57 : i64
      %179 = arith.index_cast %178 : i64 to index
      %extracted = tensor.extract %10[%167, %171, %175, %179] : tensor<1x48x24x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x48x48x64xf32>
    %34 = linalg.generic {indexing_maps = [#map4, #map2, #map5, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_35, %expanded_34, %19, %26 : tensor<1x1x1x1xi64>, tensor<48x1x1xi64>, tensor<48x1xi64>, tensor<64xi64>) outs(%31 : tensor<1x48x48x64xf32>) {
    ^bb0(%in: i64, %in_55: i64, %in_56: i64, %in_57: i64, %out: f32):
      %164 = arith.cmpi slt, %in, %c0_i64 : i64
      %165 = arith.addi %in, %c1_i64 : i64
      %166 = arith.select %164, %165, %in : i64
      %167 = arith.index_cast %166 : i64 to index
      %168 = arith.cmpi slt, %in_55, %c0_i64 : i64
      %169 = arith.addi %in_55, %c48_i64 : i64
      %170 = arith.select %168, %169, %in_55 : i64
      %171 = arith.index_cast %170 : i64 to index
      %172 = arith.cmpi slt, %in_56, %c0_i64 : i64
      %173 = arith.addi %in_56, %c24_i64 : i64
      %174 = arith.select %172, %173, %in_56 : i64
      %175 = arith.index_cast %174 : i64 to index
      %176 = arith.cmpi slt, %in_57, %c0_i64 : i64
      %177 = arith.addi %in_57, %c32_i64 : i64
      %178 = arith.select %176, %177, %in_57 : i64
      %179 = arith.index_cast %178 : i64 to index
      %extracted = tensor.extract %10[%167, %171, %175, %179] : tensor<1x48x24x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x48x48x64xf32>
    %35 = linalg.generic {indexing_maps = [#map4, #map2, #map5, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_35, %expanded_34, %19, %28 : tensor<1x1x1x1xi64>, tensor<48x1x1xi64>, tensor<48x1xi64>, tensor<64xi64>) outs(%31 : tensor<1x48x48x64xf32>) {
    ^bb0(%in: i64, %in_55: i64, %in_56: i64, %in_57: i64, %out: f32):
      %164 = arith.cmpi slt, %in, %c0_i64 : i64
      %165 = arith.addi %in, %c1_i64 : i64
      %166 = arith.select %164, %165, %in : i64
      %167 = arith.index_cast %166 : i64 to index
      %168 = arith.cmpi slt, %in_55, %c0_i64 : i64
      %169 = arith.addi %in_55, %c48_i64 : i64
      %170 = arith.select %168, %169, %in_55 : i64
      %171 = arith.index_cast %170 : i64 to index
      %172 = arith.cmpi slt, %in_56, %c0_i64 : i64
      %173 = arith.addi %in_56, %c24_i64 : i64
      %174 = arith.select %172, %173, %in_56 : i64
      %175 = arith.index_cast %174 : i64 to index
      %176 = arith.cmpi slt, %in_57, %c0_i64 : i64
      %177 = arith.addi %in_57, %c32_i64 : i64
      %178 = arith.select %176, %177, %in_57 : i64
      %179 = arith.index_cast %178 : i64 to index
      %extracted = tensor.extract %10[%167, %171, %175, %179] : tensor<1x48x24x32xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x48x48x64xf32>
    %36 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%25, %26 : tensor<64xf32>, tensor<64xi64>) outs(%22 : tensor<64xf32>) {
    ^bb0(%in: f32, %in_55: i64, %out: f32):
      %164 = arith.sitofp %in_55 : i64 to f32
      %165 = arith.subf %in, %164 : f32
      linalg.yield %165 : f32
    } -> tensor<64xf32>
    %37 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%36 : tensor<64xf32>) outs(%22 : tensor<64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.cmpf ult, %in, %cst : f32
      %165 = arith.select %164, %cst, %in : f32
      %166 = arith.cmpf ugt, %165, %cst_28 : f32
      %167 = arith.select %166, %cst_28, %165 : f32
      linalg.yield %167 : f32
    } -> tensor<64xf32>
    %38 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%33, %32 : tensor<1x48x48x64xf32>, tensor<1x48x48x64xf32>) outs(%31 : tensor<1x48x48x64xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.subf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x48x48x64xf32>
    %39 = linalg.generic {indexing_maps = [#map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%38, %37 : tensor<1x48x48x64xf32>, tensor<64xf32>) outs(%31 : tensor<1x48x48x64xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.mulf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x48x48x64xf32>
    %40 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%32, %39 : tensor<1x48x48x64xf32>, tensor<1x48x48x64xf32>) outs(%31 : tensor<1x48x48x64xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.addf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x48x48x64xf32>
    %41 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%35, %34 : tensor<1x48x48x64xf32>, tensor<1x48x48x64xf32>) outs(%31 : tensor<1x48x48x64xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.subf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x48x48x64xf32>
    %42 = linalg.generic {indexing_maps = [#map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%41, %37 : tensor<1x48x48x64xf32>, tensor<64xf32>) outs(%31 : tensor<1x48x48x64xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.mulf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x48x48x64xf32>
    %43 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%34, %42 : tensor<1x48x48x64xf32>, tensor<1x48x48x64xf32>) outs(%31 : tensor<1x48x48x64xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.addf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x48x48x64xf32>
    %44 = tensor.empty() : tensor<48x1xf32>
    %45 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%expanded_33, %17 : tensor<48x1xf32>, tensor<48x1xi64>) outs(%44 : tensor<48x1xf32>) {
    ^bb0(%in: f32, %in_55: i64, %out: f32):
      %164 = arith.sitofp %in_55 : i64 to f32
      %165 = arith.subf %in, %164 : f32
      linalg.yield %165 : f32
    } -> tensor<48x1xf32>
    %46 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%45 : tensor<48x1xf32>) outs(%44 : tensor<48x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.cmpf ult, %in, %cst : f32
      %165 = arith.select %164, %cst, %in : f32
      %166 = arith.cmpf ugt, %165, %cst_28 : f32
      %167 = arith.select %166, %cst_28, %165 : f32
      linalg.yield %167 : f32
    } -> tensor<48x1xf32>
    %47 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%43, %40 : tensor<1x48x48x64xf32>, tensor<1x48x48x64xf32>) outs(%31 : tensor<1x48x48x64xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.subf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x48x48x64xf32>
    %48 = linalg.generic {indexing_maps = [#map1, #map5, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%47, %46 : tensor<1x48x48x64xf32>, tensor<48x1xf32>) outs(%31 : tensor<1x48x48x64xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.mulf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x48x48x64xf32>
    %49 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%40, %48 : tensor<1x48x48x64xf32>, tensor<1x48x48x64xf32>) outs(%31 : tensor<1x48x48x64xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.addf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x48x48x64xf32>
    %padded_36 = tensor.pad %49 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x48x48x64xf32> to tensor<1x48x50x66xf32>
    %50 = tensor.empty() : tensor<1x32x48x64xf32>
    %51 = linalg.fill ins(%cst : f32) outs(%50 : tensor<1x32x48x64xf32>) -> tensor<1x32x48x64xf32>
    %52 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_36, %cst_19 : tensor<1x48x50x66xf32>, tensor<32x48x3x3xf32>) outs(%51 : tensor<1x32x48x64xf32>) -> tensor<1x32x48x64xf32>
    %53 = tensor.empty() : tensor<32xf32>
    %54 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_17 : tensor<32xf32>) outs(%53 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.truncf %cst_24 : f64 to f32
      %165 = arith.addf %in, %164 : f32
      linalg.yield %165 : f32
    } -> tensor<32xf32>
    %55 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%54 : tensor<32xf32>) outs(%53 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = math.rsqrt %in : f32
      linalg.yield %164 : f32
    } -> tensor<32xf32>
    %expanded_37 = tensor.expand_shape %cst_18 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %expanded_38 = tensor.expand_shape %55 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %56 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%52, %expanded_37 : tensor<1x32x48x64xf32>, tensor<32x1x1xf32>) outs(%50 : tensor<1x32x48x64xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.subf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x32x48x64xf32>
    %57 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%56, %expanded_38 : tensor<1x32x48x64xf32>, tensor<32x1x1xf32>) outs(%50 : tensor<1x32x48x64xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.mulf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x32x48x64xf32>
    %expanded_39 = tensor.expand_shape %cst_16 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %58 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%57, %expanded_39 : tensor<1x32x48x64xf32>, tensor<32x1x1xf32>) outs(%50 : tensor<1x32x48x64xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.mulf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x32x48x64xf32>
    %expanded_40 = tensor.expand_shape %cst_15 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xf32> into tensor<32x1x1xf32>
    %59 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%58, %expanded_40 : tensor<1x32x48x64xf32>, tensor<32x1x1xf32>) outs(%50 : tensor<1x32x48x64xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.addf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x32x48x64xf32>
    %60 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%59 : tensor<1x32x48x64xf32>) outs(%50 : tensor<1x32x48x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.cmpf ugt, %in, %cst : f32
      %165 = arith.select %164, %in, %cst : f32
      linalg.yield %165 : f32
    } -> tensor<1x32x48x64xf32>
    %61 = tensor.empty() : tensor<96xi64>
    %62 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%61 : tensor<96xi64>) {
    ^bb0(%out: i64):
      %164 = linalg.index 0 : index
      %165 = arith.index_cast %164 : index to i64
      linalg.yield %165 : i64
    } -> tensor<96xi64>
    %63 = tensor.empty() : tensor<96xf32>
    %64 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%62 : tensor<96xi64>) outs(%63 : tensor<96xf32>) {
    ^bb0(%in: i64, %out: f32):
      %164 = arith.sitofp %in : i64 to f32
      linalg.yield %164 : f32
    } -> tensor<96xf32>
    %65 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%64 : tensor<96xf32>) outs(%63 : tensor<96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.truncf %cst_14 : f64 to f32
      %165 = arith.mulf %in, %164 : f32
      linalg.yield %165 : f32
    } -> tensor<96xf32>
    %66 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%65 : tensor<96xf32>) outs(%63 : tensor<96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.cmpf ult, %in, %cst : f32
      %165 = arith.select %164, %cst, %in : f32
      linalg.yield %165 : f32
    } -> tensor<96xf32>
    %expanded_41 = tensor.expand_shape %66 [[0, 1]] output_shape [96, 1] : tensor<96xf32> into tensor<96x1xf32>
    %67 = tensor.empty() : tensor<96x1xi64>
    %68 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%expanded_41 : tensor<96x1xf32>) outs(%67 : tensor<96x1xi64>) {
    ^bb0(%in: f32, %out: i64):
      %164 = arith.fptosi %in : f32 to i64
      linalg.yield %164 : i64
    } -> tensor<96x1xi64>
    %69 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%68 : tensor<96x1xi64>) outs(%67 : tensor<96x1xi64>) {
    ^bb0(%in: i64, %out: i64):
      %164 = arith.addi %in, %c1_i64 : i64
      linalg.yield %164 : i64
    } -> tensor<96x1xi64>
    %70 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%69 : tensor<96x1xi64>) outs(%67 : tensor<96x1xi64>) {
    ^bb0(%in: i64, %out: i64):
      %164 = arith.minsi %in, %c47_i64 : i64
      linalg.yield %164 : i64
    } -> tensor<96x1xi64>
    %71 = tensor.empty() : tensor<128xi64>
    %72 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%71 : tensor<128xi64>) {
    ^bb0(%out: i64):
      %164 = linalg.index 0 : index
      %165 = arith.index_cast %164 : index to i64
      linalg.yield %165 : i64
    } -> tensor<128xi64>
    %73 = tensor.empty() : tensor<128xf32>
    %74 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%72 : tensor<128xi64>) outs(%73 : tensor<128xf32>) {
    ^bb0(%in: i64, %out: f32):
      %164 = arith.sitofp %in : i64 to f32
      linalg.yield %164 : f32
    } -> tensor<128xf32>
    %75 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%74 : tensor<128xf32>) outs(%73 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.truncf %cst_13 : f64 to f32
      %165 = arith.mulf %in, %164 : f32
      linalg.yield %165 : f32
    } -> tensor<128xf32>
    %76 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%75 : tensor<128xf32>) outs(%73 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.cmpf ult, %in, %cst : f32
      %165 = arith.select %164, %cst, %in : f32
      linalg.yield %165 : f32
    } -> tensor<128xf32>
    %77 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%76 : tensor<128xf32>) outs(%71 : tensor<128xi64>) {
    ^bb0(%in: f32, %out: i64):
      %164 = arith.fptosi %in : f32 to i64
      linalg.yield %164 : i64
    } -> tensor<128xi64>
    %78 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%77 : tensor<128xi64>) outs(%71 : tensor<128xi64>) {
    ^bb0(%in: i64, %out: i64):
      %164 = arith.addi %in, %c1_i64 : i64
      linalg.yield %164 : i64
    } -> tensor<128xi64>
    %79 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%78 : tensor<128xi64>) outs(%71 : tensor<128xi64>) {
    ^bb0(%in: i64, %out: i64):
      %164 = arith.minsi %in, %c63_i64 : i64
      linalg.yield %164 : i64
    } -> tensor<128xi64>
    %80 = tensor.empty() : tensor<32xi64>
    %81 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%80 : tensor<32xi64>) {
    ^bb0(%out: i64):
      %164 = linalg.index 0 : index
      %165 = arith.index_cast %164 : index to i64
      linalg.yield %165 : i64
    } -> tensor<32xi64>
    %expanded_42 = tensor.expand_shape %81 [[0, 1, 2]] output_shape [32, 1, 1] : tensor<32xi64> into tensor<32x1x1xi64>
    %82 = tensor.empty() : tensor<1x32x96x128xf32>
    %83 = linalg.generic {indexing_maps = [#map4, #map2, #map5, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_35, %expanded_42, %68, %77 : tensor<1x1x1x1xi64>, tensor<32x1x1xi64>, tensor<96x1xi64>, tensor<128xi64>) outs(%82 : tensor<1x32x96x128xf32>) {
    ^bb0(%in: i64, %in_55: i64, %in_56: i64, %in_57: i64, %out: f32):
      %164 = arith.cmpi slt, %in, %c0_i64 : i64
      %165 = arith.addi %in, %c1_i64 : i64
      %166 = arith.select %164, %165, %in : i64
      %167 = arith.index_cast %166 : i64 to index
      %168 = arith.cmpi slt, %in_55, %c0_i64 : i64
      %169 = arith.addi %in_55, %c32_i64 : i64
      %170 = arith.select %168, %169, %in_55 : i64
      %171 = arith.index_cast %170 : i64 to index
      %172 = arith.cmpi slt, %in_56, %c0_i64 : i64
      %173 = arith.addi %in_56, %c48_i64 : i64
      %174 = arith.select %172, %173, %in_56 : i64
      %175 = arith.index_cast %174 : i64 to index
      %176 = arith.cmpi slt, %in_57, %c0_i64 : i64
      %177 = arith.addi %in_57, %c64_i64 : i64
      %178 = arith.select %176, %177, %in_57 : i64
      %179 = arith.index_cast %178 : i64 to index
      %extracted = tensor.extract %60[%167, %171, %175, %179] : tensor<1x32x48x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x32x96x128xf32>
    %84 = linalg.generic {indexing_maps = [#map4, #map2, #map5, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_35, %expanded_42, %68, %79 : tensor<1x1x1x1xi64>, tensor<32x1x1xi64>, tensor<96x1xi64>, tensor<128xi64>) outs(%82 : tensor<1x32x96x128xf32>) {
    ^bb0(%in: i64, %in_55: i64, %in_56: i64, %in_57: i64, %out: f32):
      %164 = arith.cmpi slt, %in, %c0_i64 : i64
      %165 = arith.addi %in, %c1_i64 : i64
      %166 = arith.select %164, %165, %in : i64
      %167 = arith.index_cast %166 : i64 to index
      %168 = arith.cmpi slt, %in_55, %c0_i64 : i64
      %169 = arith.addi %in_55, %c32_i64 : i64
      %170 = arith.select %168, %169, %in_55 : i64
      %171 = arith.index_cast %170 : i64 to index
      %172 = arith.cmpi slt, %in_56, %c0_i64 : i64
      %173 = arith.addi %in_56, %c48_i64 : i64
      %174 = arith.select %172, %173, %in_56 : i64
      %175 = arith.index_cast %174 : i64 to index
      %176 = arith.cmpi slt, %in_57, %c0_i64 : i64
      %177 = arith.addi %in_57, %c64_i64 : i64
      %178 = arith.select %176, %177, %in_57 : i64
      %179 = arith.index_cast %178 : i64 to index
      %extracted = tensor.extract %60[%167, %171, %175, %179] : tensor<1x32x48x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x32x96x128xf32>
    %85 = linalg.generic {indexing_maps = [#map4, #map2, #map5, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_35, %expanded_42, %70, %77 : tensor<1x1x1x1xi64>, tensor<32x1x1xi64>, tensor<96x1xi64>, tensor<128xi64>) outs(%82 : tensor<1x32x96x128xf32>) {
    ^bb0(%in: i64, %in_55: i64, %in_56: i64, %in_57: i64, %out: f32):
      %164 = arith.cmpi slt, %in, %c0_i64 : i64
      %165 = arith.addi %in, %c1_i64 : i64
      %166 = arith.select %164, %165, %in : i64
      %167 = arith.index_cast %166 : i64 to index
      %168 = arith.cmpi slt, %in_55, %c0_i64 : i64
      %169 = arith.addi %in_55, %c32_i64 : i64
      %170 = arith.select %168, %169, %in_55 : i64
      %171 = arith.index_cast %170 : i64 to index
      %172 = arith.cmpi slt, %in_56, %c0_i64 : i64
      %173 = arith.addi %in_56, %c48_i64 : i64
      %174 = arith.select %172, %173, %in_56 : i64
      %175 = arith.index_cast %174 : i64 to index
      %176 = arith.cmpi slt, %in_57, %c0_i64 : i64
      %177 = arith.addi %in_57, %c64_i64 : i64
      %178 = arith.select %176, %177, %in_57 : i64
      %179 = arith.index_cast %178 : i64 to index
      %extracted = tensor.extract %60[%167, %171, %175, %179] : tensor<1x32x48x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x32x96x128xf32>
    %86 = linalg.generic {indexing_maps = [#map4, #map2, #map5, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_35, %expanded_42, %70, %79 : tensor<1x1x1x1xi64>, tensor<32x1x1xi64>, tensor<96x1xi64>, tensor<128xi64>) outs(%82 : tensor<1x32x96x128xf32>) {
    ^bb0(%in: i64, %in_55: i64, %in_56: i64, %in_57: i64, %out: f32):
      %164 = arith.cmpi slt, %in, %c0_i64 : i64
      %165 = arith.addi %in, %c1_i64 : i64
      %166 = arith.select %164, %165, %in : i64
      %167 = arith.index_cast %166 : i64 to index
      %168 = arith.cmpi slt, %in_55, %c0_i64 : i64
      %169 = arith.addi %in_55, %c32_i64 : i64
      %170 = arith.select %168, %169, %in_55 : i64
      %171 = arith.index_cast %170 : i64 to index
      %172 = arith.cmpi slt, %in_56, %c0_i64 : i64
      %173 = arith.addi %in_56, %c48_i64 : i64
      %174 = arith.select %172, %173, %in_56 : i64
      %175 = arith.index_cast %174 : i64 to index
      %176 = arith.cmpi slt, %in_57, %c0_i64 : i64
      %177 = arith.addi %in_57, %c64_i64 : i64
      %178 = arith.select %176, %177, %in_57 : i64
      %179 = arith.index_cast %178 : i64 to index
      %extracted = tensor.extract %60[%167, %171, %175, %179] : tensor<1x32x48x64xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x32x96x128xf32>
    %87 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%76, %77 : tensor<128xf32>, tensor<128xi64>) outs(%73 : tensor<128xf32>) {
    ^bb0(%in: f32, %in_55: i64, %out: f32):
      %164 = arith.sitofp %in_55 : i64 to f32
      %165 = arith.subf %in, %164 : f32
      linalg.yield %165 : f32
    } -> tensor<128xf32>
    %88 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%87 : tensor<128xf32>) outs(%73 : tensor<128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.cmpf ult, %in, %cst : f32
      %165 = arith.select %164, %cst, %in : f32
      %166 = arith.cmpf ugt, %165, %cst_28 : f32
      %167 = arith.select %166, %cst_28, %165 : f32
      linalg.yield %167 : f32
    } -> tensor<128xf32>
    %89 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%84, %83 : tensor<1x32x96x128xf32>, tensor<1x32x96x128xf32>) outs(%82 : tensor<1x32x96x128xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.subf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x32x96x128xf32>
    %90 = linalg.generic {indexing_maps = [#map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%89, %88 : tensor<1x32x96x128xf32>, tensor<128xf32>) outs(%82 : tensor<1x32x96x128xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.mulf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x32x96x128xf32>
    %91 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%83, %90 : tensor<1x32x96x128xf32>, tensor<1x32x96x128xf32>) outs(%82 : tensor<1x32x96x128xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.addf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x32x96x128xf32>
    %92 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%86, %85 : tensor<1x32x96x128xf32>, tensor<1x32x96x128xf32>) outs(%82 : tensor<1x32x96x128xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.subf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x32x96x128xf32>
    %93 = linalg.generic {indexing_maps = [#map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%92, %88 : tensor<1x32x96x128xf32>, tensor<128xf32>) outs(%82 : tensor<1x32x96x128xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.mulf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x32x96x128xf32>
    %94 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%85, %93 : tensor<1x32x96x128xf32>, tensor<1x32x96x128xf32>) outs(%82 : tensor<1x32x96x128xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.addf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x32x96x128xf32>
    %95 = tensor.empty() : tensor<96x1xf32>
    %96 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%expanded_41, %68 : tensor<96x1xf32>, tensor<96x1xi64>) outs(%95 : tensor<96x1xf32>) {
    ^bb0(%in: f32, %in_55: i64, %out: f32):
      %164 = arith.sitofp %in_55 : i64 to f32
      %165 = arith.subf %in, %164 : f32
      linalg.yield %165 : f32
    } -> tensor<96x1xf32>
    %97 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%96 : tensor<96x1xf32>) outs(%95 : tensor<96x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.cmpf ult, %in, %cst : f32
      %165 = arith.select %164, %cst, %in : f32
      %166 = arith.cmpf ugt, %165, %cst_28 : f32
      %167 = arith.select %166, %cst_28, %165 : f32
      linalg.yield %167 : f32
    } -> tensor<96x1xf32>
    %98 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%94, %91 : tensor<1x32x96x128xf32>, tensor<1x32x96x128xf32>) outs(%82 : tensor<1x32x96x128xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.subf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x32x96x128xf32>
    %99 = linalg.generic {indexing_maps = [#map1, #map5, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%98, %97 : tensor<1x32x96x128xf32>, tensor<96x1xf32>) outs(%82 : tensor<1x32x96x128xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.mulf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x32x96x128xf32>
    %100 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%91, %99 : tensor<1x32x96x128xf32>, tensor<1x32x96x128xf32>) outs(%82 : tensor<1x32x96x128xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.addf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x32x96x128xf32>
    %padded_43 = tensor.pad %100 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x32x96x128xf32> to tensor<1x32x98x130xf32>
    %101 = tensor.empty() : tensor<1x16x96x128xf32>
    %102 = linalg.fill ins(%cst : f32) outs(%101 : tensor<1x16x96x128xf32>) -> tensor<1x16x96x128xf32>
    %103 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_43, %cst_12 : tensor<1x32x98x130xf32>, tensor<16x32x3x3xf32>) outs(%102 : tensor<1x16x96x128xf32>) -> tensor<1x16x96x128xf32>
    %104 = tensor.empty() : tensor<16xf32>
    %105 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_10 : tensor<16xf32>) outs(%104 : tensor<16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.truncf %cst_24 : f64 to f32
      %165 = arith.addf %in, %164 : f32
      linalg.yield %165 : f32
    } -> tensor<16xf32>
    %106 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%105 : tensor<16xf32>) outs(%104 : tensor<16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = math.rsqrt %in : f32
      linalg.yield %164 : f32
    } -> tensor<16xf32>
    %expanded_44 = tensor.expand_shape %cst_11 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %expanded_45 = tensor.expand_shape %106 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %107 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%103, %expanded_44 : tensor<1x16x96x128xf32>, tensor<16x1x1xf32>) outs(%101 : tensor<1x16x96x128xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.subf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x16x96x128xf32>
    %108 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%107, %expanded_45 : tensor<1x16x96x128xf32>, tensor<16x1x1xf32>) outs(%101 : tensor<1x16x96x128xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.mulf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x16x96x128xf32>
    %expanded_46 = tensor.expand_shape %cst_9 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %109 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%108, %expanded_46 : tensor<1x16x96x128xf32>, tensor<16x1x1xf32>) outs(%101 : tensor<1x16x96x128xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.mulf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x16x96x128xf32>
    %expanded_47 = tensor.expand_shape %cst_8 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xf32> into tensor<16x1x1xf32>
    %110 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%109, %expanded_47 : tensor<1x16x96x128xf32>, tensor<16x1x1xf32>) outs(%101 : tensor<1x16x96x128xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.addf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x16x96x128xf32>
    %111 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%110 : tensor<1x16x96x128xf32>) outs(%101 : tensor<1x16x96x128xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.cmpf ugt, %in, %cst : f32
      %165 = arith.select %164, %in, %cst : f32
      linalg.yield %165 : f32
    } -> tensor<1x16x96x128xf32>
    %112 = tensor.empty() : tensor<192xi64>
    %113 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%112 : tensor<192xi64>) {
    ^bb0(%out: i64):
      %164 = linalg.index 0 : index
      %165 = arith.index_cast %164 : index to i64
      linalg.yield %165 : i64
    } -> tensor<192xi64>
    %114 = tensor.empty() : tensor<192xf32>
    %115 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%113 : tensor<192xi64>) outs(%114 : tensor<192xf32>) {
    ^bb0(%in: i64, %out: f32):
      %164 = arith.sitofp %in : i64 to f32
      linalg.yield %164 : f32
    } -> tensor<192xf32>
    %116 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%115 : tensor<192xf32>) outs(%114 : tensor<192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.truncf %cst_7 : f64 to f32
      %165 = arith.mulf %in, %164 : f32
      linalg.yield %165 : f32
    } -> tensor<192xf32>
    %117 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%116 : tensor<192xf32>) outs(%114 : tensor<192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.cmpf ult, %in, %cst : f32
      %165 = arith.select %164, %cst, %in : f32
      linalg.yield %165 : f32
    } -> tensor<192xf32>
    %expanded_48 = tensor.expand_shape %117 [[0, 1]] output_shape [192, 1] : tensor<192xf32> into tensor<192x1xf32>
    %118 = tensor.empty() : tensor<192x1xi64>
    %119 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%expanded_48 : tensor<192x1xf32>) outs(%118 : tensor<192x1xi64>) {
    ^bb0(%in: f32, %out: i64):
      %164 = arith.fptosi %in : f32 to i64
      linalg.yield %164 : i64
    } -> tensor<192x1xi64>
    %120 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%119 : tensor<192x1xi64>) outs(%118 : tensor<192x1xi64>) {
    ^bb0(%in: i64, %out: i64):
      %164 = arith.addi %in, %c1_i64 : i64
      linalg.yield %164 : i64
    } -> tensor<192x1xi64>
    %121 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%120 : tensor<192x1xi64>) outs(%118 : tensor<192x1xi64>) {
    ^bb0(%in: i64, %out: i64):
      %164 = arith.minsi %in, %c95_i64 : i64
      linalg.yield %164 : i64
    } -> tensor<192x1xi64>
    %122 = tensor.empty() : tensor<256xi64>
    %123 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%122 : tensor<256xi64>) {
    ^bb0(%out: i64):
      %164 = linalg.index 0 : index
      %165 = arith.index_cast %164 : index to i64
      linalg.yield %165 : i64
    } -> tensor<256xi64>
    %124 = tensor.empty() : tensor<256xf32>
    %125 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%123 : tensor<256xi64>) outs(%124 : tensor<256xf32>) {
    ^bb0(%in: i64, %out: f32):
      %164 = arith.sitofp %in : i64 to f32
      linalg.yield %164 : f32
    } -> tensor<256xf32>
    %126 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%125 : tensor<256xf32>) outs(%124 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.truncf %cst_6 : f64 to f32
      %165 = arith.mulf %in, %164 : f32
      linalg.yield %165 : f32
    } -> tensor<256xf32>
    %127 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%126 : tensor<256xf32>) outs(%124 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.cmpf ult, %in, %cst : f32
      %165 = arith.select %164, %cst, %in : f32
      linalg.yield %165 : f32
    } -> tensor<256xf32>
    %128 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%127 : tensor<256xf32>) outs(%122 : tensor<256xi64>) {
    ^bb0(%in: f32, %out: i64):
      %164 = arith.fptosi %in : f32 to i64
      linalg.yield %164 : i64
    } -> tensor<256xi64>
    %129 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%128 : tensor<256xi64>) outs(%122 : tensor<256xi64>) {
    ^bb0(%in: i64, %out: i64):
      %164 = arith.addi %in, %c1_i64 : i64
      linalg.yield %164 : i64
    } -> tensor<256xi64>
    %130 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%129 : tensor<256xi64>) outs(%122 : tensor<256xi64>) {
    ^bb0(%in: i64, %out: i64):
      %164 = arith.minsi %in, %c127_i64 : i64
      linalg.yield %164 : i64
    } -> tensor<256xi64>
    %131 = tensor.empty() : tensor<16xi64>
    %132 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%131 : tensor<16xi64>) {
    ^bb0(%out: i64):
      %164 = linalg.index 0 : index
      %165 = arith.index_cast %164 : index to i64
      linalg.yield %165 : i64
    } -> tensor<16xi64>
    %expanded_49 = tensor.expand_shape %132 [[0, 1, 2]] output_shape [16, 1, 1] : tensor<16xi64> into tensor<16x1x1xi64>
    %133 = tensor.empty() : tensor<1x16x192x256xf32>
    %134 = linalg.generic {indexing_maps = [#map4, #map2, #map5, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_35, %expanded_49, %119, %128 : tensor<1x1x1x1xi64>, tensor<16x1x1xi64>, tensor<192x1xi64>, tensor<256xi64>) outs(%133 : tensor<1x16x192x256xf32>) {
    ^bb0(%in: i64, %in_55: i64, %in_56: i64, %in_57: i64, %out: f32):
      %164 = arith.cmpi slt, %in, %c0_i64 : i64
      %165 = arith.addi %in, %c1_i64 : i64
      %166 = arith.select %164, %165, %in : i64
      %167 = arith.index_cast %166 : i64 to index
      %168 = arith.cmpi slt, %in_55, %c0_i64 : i64
      %169 = arith.addi %in_55, %c16_i64 : i64
      %170 = arith.select %168, %169, %in_55 : i64
      %171 = arith.index_cast %170 : i64 to index
      %172 = arith.cmpi slt, %in_56, %c0_i64 : i64
      %173 = arith.addi %in_56, %c96_i64 : i64
      %174 = arith.select %172, %173, %in_56 : i64
      %175 = arith.index_cast %174 : i64 to index
      %176 = arith.cmpi slt, %in_57, %c0_i64 : i64
      %177 = arith.addi %in_57, %c128_i64 : i64
      %178 = arith.select %176, %177, %in_57 : i64
      %179 = arith.index_cast %178 : i64 to index
      %extracted = tensor.extract %111[%167, %171, %175, %179] : tensor<1x16x96x128xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x16x192x256xf32>
    %135 = linalg.generic {indexing_maps = [#map4, #map2, #map5, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_35, %expanded_49, %119, %130 : tensor<1x1x1x1xi64>, tensor<16x1x1xi64>, tensor<192x1xi64>, tensor<256xi64>) outs(%133 : tensor<1x16x192x256xf32>) {
    ^bb0(%in: i64, %in_55: i64, %in_56: i64, %in_57: i64, %out: f32):
      %164 = arith.cmpi slt, %in, %c0_i64 : i64
      %165 = arith.addi %in, %c1_i64 : i64
      %166 = arith.select %164, %165, %in : i64
      %167 = arith.index_cast %166 : i64 to index
      %168 = arith.cmpi slt, %in_55, %c0_i64 : i64
      %169 = arith.addi %in_55, %c16_i64 : i64
      %170 = arith.select %168, %169, %in_55 : i64
      %171 = arith.index_cast %170 : i64 to index
      %172 = arith.cmpi slt, %in_56, %c0_i64 : i64
      %173 = arith.addi %in_56, %c96_i64 : i64
      %174 = arith.select %172, %173, %in_56 : i64
      %175 = arith.index_cast %174 : i64 to index
      %176 = arith.cmpi slt, %in_57, %c0_i64 : i64
      %177 = arith.addi %in_57, %c128_i64 : i64
      %178 = arith.select %176, %177, %in_57 : i64
      %179 = arith.index_cast %178 : i64 to index
      %extracted = tensor.extract %111[%167, %171, %175, %179] : tensor<1x16x96x128xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x16x192x256xf32>
    %136 = linalg.generic {indexing_maps = [#map4, #map2, #map5, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_35, %expanded_49, %121, %128 : tensor<1x1x1x1xi64>, tensor<16x1x1xi64>, tensor<192x1xi64>, tensor<256xi64>) outs(%133 : tensor<1x16x192x256xf32>) {
    ^bb0(%in: i64, %in_55: i64, %in_56: i64, %in_57: i64, %out: f32):
      %164 = arith.cmpi slt, %in, %c0_i64 : i64
      %165 = arith.addi %in, %c1_i64 : i64
      %166 = arith.select %164, %165, %in : i64
      %167 = arith.index_cast %166 : i64 to index
      %168 = arith.cmpi slt, %in_55, %c0_i64 : i64
      %169 = arith.addi %in_55, %c16_i64 : i64
      %170 = arith.select %168, %169, %in_55 : i64
      %171 = arith.index_cast %170 : i64 to index
      %172 = arith.cmpi slt, %in_56, %c0_i64 : i64
      %173 = arith.addi %in_56, %c96_i64 : i64
      %174 = arith.select %172, %173, %in_56 : i64
      %175 = arith.index_cast %174 : i64 to index
      %176 = arith.cmpi slt, %in_57, %c0_i64 : i64
      %177 = arith.addi %in_57, %c128_i64 : i64
      %178 = arith.select %176, %177, %in_57 : i64
      %179 = arith.index_cast %178 : i64 to index
      %extracted = tensor.extract %111[%167, %171, %175, %179] : tensor<1x16x96x128xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x16x192x256xf32>
    %137 = linalg.generic {indexing_maps = [#map4, #map2, #map5, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expanded_35, %expanded_49, %121, %130 : tensor<1x1x1x1xi64>, tensor<16x1x1xi64>, tensor<192x1xi64>, tensor<256xi64>) outs(%133 : tensor<1x16x192x256xf32>) {
    ^bb0(%in: i64, %in_55: i64, %in_56: i64, %in_57: i64, %out: f32):
      %164 = arith.cmpi slt, %in, %c0_i64 : i64
      %165 = arith.addi %in, %c1_i64 : i64
      %166 = arith.select %164, %165, %in : i64
      %167 = arith.index_cast %166 : i64 to index
      %168 = arith.cmpi slt, %in_55, %c0_i64 : i64
      %169 = arith.addi %in_55, %c16_i64 : i64
      %170 = arith.select %168, %169, %in_55 : i64
      %171 = arith.index_cast %170 : i64 to index
      %172 = arith.cmpi slt, %in_56, %c0_i64 : i64
      %173 = arith.addi %in_56, %c96_i64 : i64
      %174 = arith.select %172, %173, %in_56 : i64
      %175 = arith.index_cast %174 : i64 to index
      %176 = arith.cmpi slt, %in_57, %c0_i64 : i64
      %177 = arith.addi %in_57, %c128_i64 : i64
      %178 = arith.select %176, %177, %in_57 : i64
      %179 = arith.index_cast %178 : i64 to index
      %extracted = tensor.extract %111[%167, %171, %175, %179] : tensor<1x16x96x128xf32>
      linalg.yield %extracted : f32
    } -> tensor<1x16x192x256xf32>
    %138 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%127, %128 : tensor<256xf32>, tensor<256xi64>) outs(%124 : tensor<256xf32>) {
    ^bb0(%in: f32, %in_55: i64, %out: f32):
      %164 = arith.sitofp %in_55 : i64 to f32
      %165 = arith.subf %in, %164 : f32
      linalg.yield %165 : f32
    } -> tensor<256xf32>
    %139 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%138 : tensor<256xf32>) outs(%124 : tensor<256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.cmpf ult, %in, %cst : f32
      %165 = arith.select %164, %cst, %in : f32
      %166 = arith.cmpf ugt, %165, %cst_28 : f32
      %167 = arith.select %166, %cst_28, %165 : f32
      linalg.yield %167 : f32
    } -> tensor<256xf32>
    %140 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%135, %134 : tensor<1x16x192x256xf32>, tensor<1x16x192x256xf32>) outs(%133 : tensor<1x16x192x256xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.subf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x16x192x256xf32>
    %141 = linalg.generic {indexing_maps = [#map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%140, %139 : tensor<1x16x192x256xf32>, tensor<256xf32>) outs(%133 : tensor<1x16x192x256xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.mulf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x16x192x256xf32>
    %142 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%134, %141 : tensor<1x16x192x256xf32>, tensor<1x16x192x256xf32>) outs(%133 : tensor<1x16x192x256xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.addf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x16x192x256xf32>
    %143 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%137, %136 : tensor<1x16x192x256xf32>, tensor<1x16x192x256xf32>) outs(%133 : tensor<1x16x192x256xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.subf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x16x192x256xf32>
    %144 = linalg.generic {indexing_maps = [#map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%143, %139 : tensor<1x16x192x256xf32>, tensor<256xf32>) outs(%133 : tensor<1x16x192x256xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.mulf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x16x192x256xf32>
    %145 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%136, %144 : tensor<1x16x192x256xf32>, tensor<1x16x192x256xf32>) outs(%133 : tensor<1x16x192x256xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.addf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x16x192x256xf32>
    %146 = tensor.empty() : tensor<192x1xf32>
    %147 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%expanded_48, %119 : tensor<192x1xf32>, tensor<192x1xi64>) outs(%146 : tensor<192x1xf32>) {
    ^bb0(%in: f32, %in_55: i64, %out: f32):
      %164 = arith.sitofp %in_55 : i64 to f32
      %165 = arith.subf %in, %164 : f32
      linalg.yield %165 : f32
    } -> tensor<192x1xf32>
    %148 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%147 : tensor<192x1xf32>) outs(%146 : tensor<192x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.cmpf ult, %in, %cst : f32
      %165 = arith.select %164, %cst, %in : f32
      %166 = arith.cmpf ugt, %165, %cst_28 : f32
      %167 = arith.select %166, %cst_28, %165 : f32
      linalg.yield %167 : f32
    } -> tensor<192x1xf32>
    %149 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%145, %142 : tensor<1x16x192x256xf32>, tensor<1x16x192x256xf32>) outs(%133 : tensor<1x16x192x256xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.subf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x16x192x256xf32>
    %150 = linalg.generic {indexing_maps = [#map1, #map5, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%149, %148 : tensor<1x16x192x256xf32>, tensor<192x1xf32>) outs(%133 : tensor<1x16x192x256xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.mulf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x16x192x256xf32>
    %151 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%142, %150 : tensor<1x16x192x256xf32>, tensor<1x16x192x256xf32>) outs(%133 : tensor<1x16x192x256xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.addf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x16x192x256xf32>
    %padded_50 = tensor.pad %151 low[0, 0, 1, 1] high[0, 0, 1, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f32
    } : tensor<1x16x192x256xf32> to tensor<1x16x194x258xf32>
    %152 = tensor.empty() : tensor<1x8x192x256xf32>
    %153 = linalg.fill ins(%cst : f32) outs(%152 : tensor<1x8x192x256xf32>) -> tensor<1x8x192x256xf32>
    %154 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded_50, %cst_5 : tensor<1x16x194x258xf32>, tensor<8x16x3x3xf32>) outs(%153 : tensor<1x8x192x256xf32>) -> tensor<1x8x192x256xf32>
    %155 = tensor.empty() : tensor<8xf32>
    %156 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cst_3 : tensor<8xf32>) outs(%155 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.truncf %cst_24 : f64 to f32
      %165 = arith.addf %in, %164 : f32
      linalg.yield %165 : f32
    } -> tensor<8xf32>
    %157 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%156 : tensor<8xf32>) outs(%155 : tensor<8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = math.rsqrt %in : f32
      linalg.yield %164 : f32
    } -> tensor<8xf32>
    %expanded_51 = tensor.expand_shape %cst_4 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %expanded_52 = tensor.expand_shape %157 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %158 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%154, %expanded_51 : tensor<1x8x192x256xf32>, tensor<8x1x1xf32>) outs(%152 : tensor<1x8x192x256xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.subf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x8x192x256xf32>
    %159 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%158, %expanded_52 : tensor<1x8x192x256xf32>, tensor<8x1x1xf32>) outs(%152 : tensor<1x8x192x256xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.mulf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x8x192x256xf32>
    %expanded_53 = tensor.expand_shape %cst_2 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %160 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%159, %expanded_53 : tensor<1x8x192x256xf32>, tensor<8x1x1xf32>) outs(%152 : tensor<1x8x192x256xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.mulf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x8x192x256xf32>
    %expanded_54 = tensor.expand_shape %cst_1 [[0, 1, 2]] output_shape [8, 1, 1] : tensor<8xf32> into tensor<8x1x1xf32>
    %161 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%160, %expanded_54 : tensor<1x8x192x256xf32>, tensor<8x1x1xf32>) outs(%152 : tensor<1x8x192x256xf32>) {
    ^bb0(%in: f32, %in_55: f32, %out: f32):
      %164 = arith.addf %in, %in_55 : f32
      linalg.yield %164 : f32
    } -> tensor<1x8x192x256xf32>
    %162 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%161 : tensor<1x8x192x256xf32>) outs(%152 : tensor<1x8x192x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %164 = arith.cmpf ugt, %in, %cst : f32
      %165 = arith.select %164, %in, %cst : f32
      linalg.yield %165 : f32
    } -> tensor<1x8x192x256xf32>
    %163 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%162, %cst_0 : tensor<1x8x192x256xf32>, tensor<1x8x1x1xf32>) outs(%cst_29 : tensor<1x1x192x256xf32>) -> tensor<1x1x192x256xf32>
    return %163 : tensor<1x1x192x256xf32>
  }
}
