// A convolutional network with dynamic height and width.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 692000 %s
// SHAPES: 1x3x120x160
#map = affine_map<()[s0] -> (s0 + 2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, 0, 0)>
module {
  memref.global "private" constant @__constant_24x3x3x3xf32 : memref<24x3x3x3xf32> = dense_resource<torch_tensor_24_3_3_3_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24xf32_21 : memref<24xf32> = dense_resource<torch_tensor_24_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24xf32_20 : memref<24xf32> = dense_resource<torch_tensor_24_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24xf32_19 : memref<24xf32> = dense_resource<torch_tensor_24_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24xf32_18 : memref<24xf32> = dense_resource<torch_tensor_24_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24x24x3x3xf32_17 : memref<24x24x3x3xf32> = dense_resource<torch_tensor_24_24_3_3_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24xf32_16 : memref<24xf32> = dense_resource<torch_tensor_24_torch.float32_4> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24xf32_15 : memref<24xf32> = dense_resource<torch_tensor_24_torch.float32_5> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24xf32_14 : memref<24xf32> = dense_resource<torch_tensor_24_torch.float32_6> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24xf32_13 : memref<24xf32> = dense_resource<torch_tensor_24_torch.float32_7> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24x24x3x3xf32_12 : memref<24x24x3x3xf32> = dense_resource<torch_tensor_24_24_3_3_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24xf32_11 : memref<24xf32> = dense_resource<torch_tensor_24_torch.float32_8> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24xf32_10 : memref<24xf32> = dense_resource<torch_tensor_24_torch.float32_9> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24xf32_9 : memref<24xf32> = dense_resource<torch_tensor_24_torch.float32_10> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24xf32_8 : memref<24xf32> = dense_resource<torch_tensor_24_torch.float32_11> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24x24x3x3xf32_7 : memref<24x24x3x3xf32> = dense_resource<torch_tensor_24_24_3_3_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24xf32_6 : memref<24xf32> = dense_resource<torch_tensor_24_torch.float32_12> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24xf32_5 : memref<24xf32> = dense_resource<torch_tensor_24_torch.float32_13> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24xf32_4 : memref<24xf32> = dense_resource<torch_tensor_24_torch.float32_14> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24xf32_3 : memref<24xf32> = dense_resource<torch_tensor_24_torch.float32_15> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24x24x3x3xf32 : memref<24x24x3x3xf32> = dense_resource<torch_tensor_24_24_3_3_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24xf32_2 : memref<24xf32> = dense_resource<torch_tensor_24_torch.float32_16> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24xf32_1 : memref<24xf32> = dense_resource<torch_tensor_24_torch.float32_17> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24xf32_0 : memref<24xf32> = dense_resource<torch_tensor_24_torch.float32_18> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24xf32 : memref<24xf32> = dense_resource<torch_tensor_24_torch.float32_19> {alignment = 64 : i64}
  memref.global "private" constant @__constant_3x24x3x3xf32 : memref<3x24x3x3xf32> = dense_resource<torch_tensor_3_24_3_3_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_3xf32 : memref<3xf32> = dense_resource<torch_tensor_3_torch.float32> {alignment = 64 : i64}
  func.func @main(%arg0: memref<1x3x?x?xf32>) -> memref<1x3x?x?xf32> {
    %cst = arith.constant 1.000000e-05 : f64
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %cst_0 = arith.constant 0.000000e+00 : f32
    %0 = memref.get_global @__constant_3xf32 : memref<3xf32>
    %1 = memref.get_global @__constant_3x24x3x3xf32 : memref<3x24x3x3xf32>
    %2 = memref.get_global @__constant_24xf32 : memref<24xf32>
    %3 = memref.get_global @__constant_24xf32_0 : memref<24xf32>
    %4 = memref.get_global @__constant_24xf32_1 : memref<24xf32>
    %5 = memref.get_global @__constant_24xf32_2 : memref<24xf32>
    %6 = memref.get_global @__constant_24x24x3x3xf32 : memref<24x24x3x3xf32>
    %7 = memref.get_global @__constant_24xf32_3 : memref<24xf32>
    %8 = memref.get_global @__constant_24xf32_4 : memref<24xf32>
    %9 = memref.get_global @__constant_24xf32_5 : memref<24xf32>
    %10 = memref.get_global @__constant_24xf32_6 : memref<24xf32>
    %11 = memref.get_global @__constant_24x24x3x3xf32_7 : memref<24x24x3x3xf32>
    %12 = memref.get_global @__constant_24xf32_8 : memref<24xf32>
    %13 = memref.get_global @__constant_24xf32_9 : memref<24xf32>
    %14 = memref.get_global @__constant_24xf32_10 : memref<24xf32>
    %15 = memref.get_global @__constant_24xf32_11 : memref<24xf32>
    %16 = memref.get_global @__constant_24x24x3x3xf32_12 : memref<24x24x3x3xf32>
    %17 = memref.get_global @__constant_24xf32_13 : memref<24xf32>
    %18 = memref.get_global @__constant_24xf32_14 : memref<24xf32>
    %19 = memref.get_global @__constant_24xf32_15 : memref<24xf32>
    %20 = memref.get_global @__constant_24xf32_16 : memref<24xf32>
    %21 = memref.get_global @__constant_24x24x3x3xf32_17 : memref<24x24x3x3xf32>
    %22 = memref.get_global @__constant_24xf32_18 : memref<24xf32>
    %23 = memref.get_global @__constant_24xf32_19 : memref<24xf32>
    %24 = memref.get_global @__constant_24xf32_20 : memref<24xf32>
    %25 = memref.get_global @__constant_24xf32_21 : memref<24xf32>
    %26 = memref.get_global @__constant_24x3x3x3xf32 : memref<24x3x3x3xf32>
    %dim = memref.dim %arg0, %c2 : memref<1x3x?x?xf32>
    %dim_1 = memref.dim %arg0, %c3 : memref<1x3x?x?xf32>
    %27 = affine.apply #map()[%dim]
    %28 = affine.apply #map()[%dim_1]
    %alloc = memref.alloc(%27, %28) {alignment = 64 : i64} : memref<1x3x?x?xf32>
    linalg.map outs(%alloc : memref<1x3x?x?xf32>)
      (%init: f32) {
        linalg.yield %cst_0 : f32
      }
    %subview = memref.subview %alloc[0, 0, 1, 1] [1, 3, %dim, %dim_1] [1, 1, 1, 1] : memref<1x3x?x?xf32> to memref<1x3x?x?xf32, strided<[?, ?, ?, 1], offset: ?>>
    memref.copy %arg0, %subview : memref<1x3x?x?xf32> to memref<1x3x?x?xf32, strided<[?, ?, ?, 1], offset: ?>>
    %alloc_2 = memref.alloc(%dim, %dim_1) {alignment = 64 : i64} : memref<1x24x?x?xf32>
    %alloc_3 = memref.alloc(%dim, %dim_1) {alignment = 64 : i64} : memref<1x24x?x?xf32>
    linalg.fill ins(%cst_0 : f32) outs(%alloc_3 : memref<1x24x?x?xf32>)
    %alloc_4 = memref.alloc(%dim, %dim_1) {alignment = 64 : i64} : memref<1x24x?x?xf32>
    memref.copy %alloc_3, %alloc_4 : memref<1x24x?x?xf32> to memref<1x24x?x?xf32>
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc, %26 : memref<1x3x?x?xf32>, memref<24x3x3x3xf32>) outs(%alloc_4 : memref<1x24x?x?xf32>)
    %expand_shape = memref.expand_shape %24 [[0, 1, 2]] output_shape [24, 1, 1] : memref<24xf32> into memref<24x1x1xf32>
    %expand_shape_5 = memref.expand_shape %25 [[0, 1, 2]] output_shape [24, 1, 1] : memref<24xf32> into memref<24x1x1xf32>
    %expand_shape_6 = memref.expand_shape %23 [[0, 1, 2]] output_shape [24, 1, 1] : memref<24xf32> into memref<24x1x1xf32>
    %expand_shape_7 = memref.expand_shape %22 [[0, 1, 2]] output_shape [24, 1, 1] : memref<24xf32> into memref<24x1x1xf32>
    linalg.generic {indexing_maps = [#map1, #map2, #map2, #map2, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_4, %expand_shape_5, %expand_shape, %expand_shape_6, %expand_shape_7 : memref<1x24x?x?xf32>, memref<24x1x1xf32>, memref<24x1x1xf32>, memref<24x1x1xf32>, memref<24x1x1xf32>) outs(%alloc_2 : memref<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_38: f32, %in_39: f32, %in_40: f32, %in_41: f32, %out: f32):
      %29 = arith.truncf %cst : f64 to f32
      %30 = arith.addf %in_39, %29 : f32
      %31 = math.rsqrt %30 : f32
      %32 = arith.subf %in, %in_38 : f32
      %33 = arith.mulf %32, %31 : f32
      %34 = arith.mulf %33, %in_40 : f32
      %35 = arith.addf %34, %in_41 : f32
      %36 = arith.cmpf ugt, %35, %cst_0 : f32
      %37 = arith.select %36, %35, %cst_0 : f32
      linalg.yield %37 : f32
    }
    %alloc_8 = memref.alloc(%27, %28) {alignment = 64 : i64} : memref<1x24x?x?xf32>
    linalg.map outs(%alloc_8 : memref<1x24x?x?xf32>)
      (%init: f32) {
        linalg.yield %cst_0 : f32
      }
    %subview_9 = memref.subview %alloc_8[0, 0, 1, 1] [1, 24, %dim, %dim_1] [1, 1, 1, 1] : memref<1x24x?x?xf32> to memref<1x24x?x?xf32, strided<[?, ?, ?, 1], offset: ?>>
    memref.copy %alloc_2, %subview_9 : memref<1x24x?x?xf32> to memref<1x24x?x?xf32, strided<[?, ?, ?, 1], offset: ?>>
    %alloc_10 = memref.alloc(%dim, %dim_1) {alignment = 64 : i64} : memref<1x24x?x?xf32>
    memref.copy %alloc_3, %alloc_10 : memref<1x24x?x?xf32> to memref<1x24x?x?xf32>
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_8, %21 : memref<1x24x?x?xf32>, memref<24x24x3x3xf32>) outs(%alloc_10 : memref<1x24x?x?xf32>)
    %expand_shape_11 = memref.expand_shape %19 [[0, 1, 2]] output_shape [24, 1, 1] : memref<24xf32> into memref<24x1x1xf32>
    %expand_shape_12 = memref.expand_shape %20 [[0, 1, 2]] output_shape [24, 1, 1] : memref<24xf32> into memref<24x1x1xf32>
    %expand_shape_13 = memref.expand_shape %18 [[0, 1, 2]] output_shape [24, 1, 1] : memref<24xf32> into memref<24x1x1xf32>
    %expand_shape_14 = memref.expand_shape %17 [[0, 1, 2]] output_shape [24, 1, 1] : memref<24xf32> into memref<24x1x1xf32>
    linalg.generic {indexing_maps = [#map1, #map2, #map2, #map2, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_10, %expand_shape_12, %expand_shape_11, %expand_shape_13, %expand_shape_14 : memref<1x24x?x?xf32>, memref<24x1x1xf32>, memref<24x1x1xf32>, memref<24x1x1xf32>, memref<24x1x1xf32>) outs(%alloc_2 : memref<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_38: f32, %in_39: f32, %in_40: f32, %in_41: f32, %out: f32):
      %29 = arith.truncf %cst : f64 to f32
      %30 = arith.addf %in_39, %29 : f32
      %31 = math.rsqrt %30 : f32
      %32 = arith.subf %in, %in_38 : f32
      %33 = arith.mulf %32, %31 : f32
      %34 = arith.mulf %33, %in_40 : f32
      %35 = arith.addf %34, %in_41 : f32
      %36 = arith.cmpf ugt, %35, %cst_0 : f32
      %37 = arith.select %36, %35, %cst_0 : f32
      linalg.yield %37 : f32
    }
    %alloc_15 = memref.alloc(%27, %28) {alignment = 64 : i64} : memref<1x24x?x?xf32>
    linalg.map outs(%alloc_15 : memref<1x24x?x?xf32>)
      (%init: f32) {
        linalg.yield %cst_0 : f32
      }
    %subview_16 = memref.subview %alloc_15[0, 0, 1, 1] [1, 24, %dim, %dim_1] [1, 1, 1, 1] : memref<1x24x?x?xf32> to memref<1x24x?x?xf32, strided<[?, ?, ?, 1], offset: ?>>
    memref.copy %alloc_2, %subview_16 : memref<1x24x?x?xf32> to memref<1x24x?x?xf32, strided<[?, ?, ?, 1], offset: ?>>
    %alloc_17 = memref.alloc(%dim, %dim_1) {alignment = 64 : i64} : memref<1x24x?x?xf32>
    memref.copy %alloc_3, %alloc_17 : memref<1x24x?x?xf32> to memref<1x24x?x?xf32>
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_15, %16 : memref<1x24x?x?xf32>, memref<24x24x3x3xf32>) outs(%alloc_17 : memref<1x24x?x?xf32>)
    %expand_shape_18 = memref.expand_shape %14 [[0, 1, 2]] output_shape [24, 1, 1] : memref<24xf32> into memref<24x1x1xf32>
    %expand_shape_19 = memref.expand_shape %15 [[0, 1, 2]] output_shape [24, 1, 1] : memref<24xf32> into memref<24x1x1xf32>
    %expand_shape_20 = memref.expand_shape %13 [[0, 1, 2]] output_shape [24, 1, 1] : memref<24xf32> into memref<24x1x1xf32>
    %expand_shape_21 = memref.expand_shape %12 [[0, 1, 2]] output_shape [24, 1, 1] : memref<24xf32> into memref<24x1x1xf32>
    linalg.generic {indexing_maps = [#map1, #map2, #map2, #map2, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_17, %expand_shape_19, %expand_shape_18, %expand_shape_20, %expand_shape_21 : memref<1x24x?x?xf32>, memref<24x1x1xf32>, memref<24x1x1xf32>, memref<24x1x1xf32>, memref<24x1x1xf32>) outs(%alloc_2 : memref<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_38: f32, %in_39: f32, %in_40: f32, %in_41: f32, %out: f32):
      %29 = arith.truncf %cst : f64 to f32
      %30 = arith.addf %in_39, %29 : f32
      %31 = math.rsqrt %30 : f32
      %32 = arith.subf %in, %in_38 : f32
      %33 = arith.mulf %32, %31 : f32
      %34 = arith.mulf %33, %in_40 : f32
      %35 = arith.addf %34, %in_41 : f32
      %36 = arith.cmpf ugt, %35, %cst_0 : f32
      %37 = arith.select %36, %35, %cst_0 : f32
      linalg.yield %37 : f32
    }
    %alloc_22 = memref.alloc(%27, %28) {alignment = 64 : i64} : memref<1x24x?x?xf32>
    linalg.map outs(%alloc_22 : memref<1x24x?x?xf32>)
      (%init: f32) {
        linalg.yield %cst_0 : f32
      }
    %subview_23 = memref.subview %alloc_22[0, 0, 1, 1] [1, 24, %dim, %dim_1] [1, 1, 1, 1] : memref<1x24x?x?xf32> to memref<1x24x?x?xf32, strided<[?, ?, ?, 1], offset: ?>>
    memref.copy %alloc_2, %subview_23 : memref<1x24x?x?xf32> to memref<1x24x?x?xf32, strided<[?, ?, ?, 1], offset: ?>>
    %alloc_24 = memref.alloc(%dim, %dim_1) {alignment = 64 : i64} : memref<1x24x?x?xf32>
    memref.copy %alloc_3, %alloc_24 : memref<1x24x?x?xf32> to memref<1x24x?x?xf32>
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_22, %11 : memref<1x24x?x?xf32>, memref<24x24x3x3xf32>) outs(%alloc_24 : memref<1x24x?x?xf32>)
    %expand_shape_25 = memref.expand_shape %9 [[0, 1, 2]] output_shape [24, 1, 1] : memref<24xf32> into memref<24x1x1xf32>
    %expand_shape_26 = memref.expand_shape %10 [[0, 1, 2]] output_shape [24, 1, 1] : memref<24xf32> into memref<24x1x1xf32>
    %expand_shape_27 = memref.expand_shape %8 [[0, 1, 2]] output_shape [24, 1, 1] : memref<24xf32> into memref<24x1x1xf32>
    %expand_shape_28 = memref.expand_shape %7 [[0, 1, 2]] output_shape [24, 1, 1] : memref<24xf32> into memref<24x1x1xf32>
    linalg.generic {indexing_maps = [#map1, #map2, #map2, #map2, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_24, %expand_shape_26, %expand_shape_25, %expand_shape_27, %expand_shape_28 : memref<1x24x?x?xf32>, memref<24x1x1xf32>, memref<24x1x1xf32>, memref<24x1x1xf32>, memref<24x1x1xf32>) outs(%alloc_2 : memref<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_38: f32, %in_39: f32, %in_40: f32, %in_41: f32, %out: f32):
      %29 = arith.truncf %cst : f64 to f32
      %30 = arith.addf %in_39, %29 : f32
      %31 = math.rsqrt %30 : f32
      %32 = arith.subf %in, %in_38 : f32
      %33 = arith.mulf %32, %31 : f32
      %34 = arith.mulf %33, %in_40 : f32
      %35 = arith.addf %34, %in_41 : f32
      %36 = arith.cmpf ugt, %35, %cst_0 : f32
      %37 = arith.select %36, %35, %cst_0 : f32
      linalg.yield %37 : f32
    }
    %alloc_29 = memref.alloc(%27, %28) {alignment = 64 : i64} : memref<1x24x?x?xf32>
    linalg.map outs(%alloc_29 : memref<1x24x?x?xf32>)
      (%init: f32) {
        linalg.yield %cst_0 : f32
      }
    %subview_30 = memref.subview %alloc_29[0, 0, 1, 1] [1, 24, %dim, %dim_1] [1, 1, 1, 1] : memref<1x24x?x?xf32> to memref<1x24x?x?xf32, strided<[?, ?, ?, 1], offset: ?>>
    memref.copy %alloc_2, %subview_30 : memref<1x24x?x?xf32> to memref<1x24x?x?xf32, strided<[?, ?, ?, 1], offset: ?>>
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_29, %6 : memref<1x24x?x?xf32>, memref<24x24x3x3xf32>) outs(%alloc_3 : memref<1x24x?x?xf32>)
    %expand_shape_31 = memref.expand_shape %4 [[0, 1, 2]] output_shape [24, 1, 1] : memref<24xf32> into memref<24x1x1xf32>
    %expand_shape_32 = memref.expand_shape %5 [[0, 1, 2]] output_shape [24, 1, 1] : memref<24xf32> into memref<24x1x1xf32>
    %expand_shape_33 = memref.expand_shape %3 [[0, 1, 2]] output_shape [24, 1, 1] : memref<24xf32> into memref<24x1x1xf32>
    %expand_shape_34 = memref.expand_shape %2 [[0, 1, 2]] output_shape [24, 1, 1] : memref<24xf32> into memref<24x1x1xf32>
    linalg.generic {indexing_maps = [#map1, #map2, #map2, #map2, #map2, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_3, %expand_shape_32, %expand_shape_31, %expand_shape_33, %expand_shape_34 : memref<1x24x?x?xf32>, memref<24x1x1xf32>, memref<24x1x1xf32>, memref<24x1x1xf32>, memref<24x1x1xf32>) outs(%alloc_2 : memref<1x24x?x?xf32>) {
    ^bb0(%in: f32, %in_38: f32, %in_39: f32, %in_40: f32, %in_41: f32, %out: f32):
      %29 = arith.truncf %cst : f64 to f32
      %30 = arith.addf %in_39, %29 : f32
      %31 = math.rsqrt %30 : f32
      %32 = arith.subf %in, %in_38 : f32
      %33 = arith.mulf %32, %31 : f32
      %34 = arith.mulf %33, %in_40 : f32
      %35 = arith.addf %34, %in_41 : f32
      %36 = arith.cmpf ugt, %35, %cst_0 : f32
      %37 = arith.select %36, %35, %cst_0 : f32
      linalg.yield %37 : f32
    }
    %alloc_35 = memref.alloc(%27, %28) {alignment = 64 : i64} : memref<1x24x?x?xf32>
    linalg.map outs(%alloc_35 : memref<1x24x?x?xf32>)
      (%init: f32) {
        linalg.yield %cst_0 : f32
      }
    %subview_36 = memref.subview %alloc_35[0, 0, 1, 1] [1, 24, %dim, %dim_1] [1, 1, 1, 1] : memref<1x24x?x?xf32> to memref<1x24x?x?xf32, strided<[?, ?, ?, 1], offset: ?>>
    memref.copy %alloc_2, %subview_36 : memref<1x24x?x?xf32> to memref<1x24x?x?xf32, strided<[?, ?, ?, 1], offset: ?>>
    %alloc_37 = memref.alloc(%dim, %dim_1) {alignment = 64 : i64} : memref<1x3x?x?xf32>
    linalg.broadcast ins(%0 : memref<3xf32>) outs(%alloc_37 : memref<1x3x?x?xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_35, %1 : memref<1x24x?x?xf32>, memref<3x24x3x3xf32>) outs(%alloc_37 : memref<1x3x?x?xf32>)
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg0, %alloc_37 : memref<1x3x?x?xf32>, memref<1x3x?x?xf32>) outs(%alloc_37 : memref<1x3x?x?xf32>) {
    ^bb0(%in: f32, %in_38: f32, %out: f32):
      %29 = arith.addf %in, %in_38 : f32
      linalg.yield %29 : f32
    }
    memref.dealloc %alloc : memref<1x3x?x?xf32>
    memref.dealloc %alloc_2 : memref<1x24x?x?xf32>
    memref.dealloc %alloc_3 : memref<1x24x?x?xf32>
    memref.dealloc %alloc_4 : memref<1x24x?x?xf32>
    memref.dealloc %alloc_8 : memref<1x24x?x?xf32>
    memref.dealloc %alloc_10 : memref<1x24x?x?xf32>
    memref.dealloc %alloc_15 : memref<1x24x?x?xf32>
    memref.dealloc %alloc_17 : memref<1x24x?x?xf32>
    memref.dealloc %alloc_22 : memref<1x24x?x?xf32>
    memref.dealloc %alloc_24 : memref<1x24x?x?xf32>
    memref.dealloc %alloc_29 : memref<1x24x?x?xf32>
    memref.dealloc %alloc_35 : memref<1x24x?x?xf32>
    return %alloc_37 : memref<1x3x?x?xf32>
  }
}
