// Super-resolution with a pixel shuffle.
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  memref.global "private" constant @__constant_16xf32_12 : memref<16xf32> = dense_resource<torch_tensor_16_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16x3x3x3xf32 : memref<16x3x3x3xf32> = dense_resource<torch_tensor_16_3_3_3_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16x16x3x3xf32_11 : memref<16x16x3x3xf32> = dense_resource<torch_tensor_16_16_3_3_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16xf32_10 : memref<16xf32> = dense_resource<torch_tensor_16_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16x16x3x3xf32_9 : memref<16x16x3x3xf32> = dense_resource<torch_tensor_16_16_3_3_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16xf32_8 : memref<16xf32> = dense_resource<torch_tensor_16_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16x16x3x3xf32_7 : memref<16x16x3x3xf32> = dense_resource<torch_tensor_16_16_3_3_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16xf32_6 : memref<16xf32> = dense_resource<torch_tensor_16_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16x16x3x3xf32_5 : memref<16x16x3x3xf32> = dense_resource<torch_tensor_16_16_3_3_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16xf32_4 : memref<16xf32> = dense_resource<torch_tensor_16_torch.float32_4> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16x16x3x3xf32_3 : memref<16x16x3x3xf32> = dense_resource<torch_tensor_16_16_3_3_torch.float32_4> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16xf32_2 : memref<16xf32> = dense_resource<torch_tensor_16_torch.float32_5> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16x16x3x3xf32 : memref<16x16x3x3xf32> = dense_resource<torch_tensor_16_16_3_3_torch.float32_5> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16xf32 : memref<16xf32> = dense_resource<torch_tensor_16_torch.float32_6> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64x16x3x3xf32_1 : memref<64x16x3x3xf32> = dense_resource<torch_tensor_64_16_3_3_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64xf32_0 : memref<64xf32> = dense_resource<torch_tensor_64_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64x16x3x3xf32 : memref<64x16x3x3xf32> = dense_resource<torch_tensor_64_16_3_3_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64xf32 : memref<64xf32> = dense_resource<torch_tensor_64_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_3x16x3x3xf32 : memref<3x16x3x3xf32> = dense_resource<torch_tensor_3_16_3_3_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_3xf32 : memref<3xf32> = dense_resource<torch_tensor_3_torch.float32> {alignment = 64 : i64}
  func.func @main(%arg0: memref<1x3x64x64xf32>) -> memref<1x3x256x256xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %0 = memref.get_global @__constant_3xf32 : memref<3xf32>
    %1 = memref.get_global @__constant_3x16x3x3xf32 : memref<3x16x3x3xf32>
    %2 = memref.get_global @__constant_64xf32 : memref<64xf32>
    %3 = memref.get_global @__constant_64x16x3x3xf32 : memref<64x16x3x3xf32>
    %4 = memref.get_global @__constant_64xf32_0 : memref<64xf32>
    %5 = memref.get_global @__constant_64x16x3x3xf32_1 : memref<64x16x3x3xf32>
    %6 = memref.get_global @__constant_16xf32 : memref<16xf32>
    %7 = memref.get_global @__constant_16x16x3x3xf32 : memref<16x16x3x3xf32>
    %8 = memref.get_global @__constant_16xf32_2 : memref<16xf32>
    %9 = memref.get_global @__constant_16x16x3x3xf32_3 : memref<16x16x3x3xf32>
    %10 = memref.get_global @__constant_16xf32_4 : memref<16xf32>
    %11 = memref.get_global @__constant_16x16x3x3xf32_5 : memref<16x16x3x3xf32>
    %12 = memref.get_global @__constant_16xf32_6 : memref<16xf32>
    %13 = memref.get_global @__constant_16x16x3x3xf32_7 : memref<16x16x3x3xf32>
    %14 = memref.get_global @__constant_16xf32_8 : memref<16xf32>
    %15 = memref.get_global @__constant_16x16x3x3xf32_9 : memref<16x16x3x3xf32>
    %16 = memref.get_global @__constant_16xf32_10 : memref<16xf32>
    %17 = memref.get_global @__constant_16x16x3x3xf32_11 : memref<16x16x3x3xf32>
    %18 = memref.get_global @__constant_16x3x3x3xf32 : memref<16x3x3x3xf32>
    %19 = memref.get_global @__constant_16xf32_12 : memref<16xf32>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<1x3x66x66xf32>
    linalg.map outs(%alloc : memref<1x3x66x66xf32>)
      (%init: f32) {
        linalg.yield %cst : f32
      }
    %subview = memref.subview %alloc[0, 0, 1, 1] [1, 3, 64, 64] [1, 1, 1, 1] : memref<1x3x66x66xf32> to memref<1x3x64x64xf32, strided<[13068, 4356, 66, 1], offset: 67>>
    memref.copy %arg0, %subview : memref<1x3x64x64xf32> to memref<1x3x64x64xf32, strided<[13068, 4356, 66, 1], offset: 67>>
    %alloc_0 = memref.alloc() {alignment = 64 : i64} : memref<1x16x64x64xf32>
    %alloc_1 = memref.alloc() {alignment = 64 : i64} : memref<1x16x64x64xf32>
    linalg.broadcast ins(%19 : memref<16xf32>) outs(%alloc_1 : memref<1x16x64x64xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc, %18 : memref<1x3x66x66xf32>, memref<16x3x3x3xf32>) outs(%alloc_1 : memref<1x16x64x64xf32>)
    %alloc_2 = memref.alloc() {alignment = 64 : i64} : memref<1x16x66x66xf32>
    linalg.map outs(%alloc_2 : memref<1x16x66x66xf32>)
      (%init: f32) {
        linalg.yield %cst : f32
      }
    %subview_3 = memref.subview %alloc_2[0, 0, 1, 1] [1, 16, 64, 64] [1, 1, 1, 1] : memref<1x16x66x66xf32> to memref<1x16x64x64xf32, strided<[69696, 4356, 66, 1], offset: 67>>
    memref.copy %alloc_1, %subview_3 : memref<1x16x64x64xf32> to memref<1x16x64x64xf32, strided<[69696, 4356, 66, 1], offset: 67>>
    linalg.broadcast ins(%16 : memref<16xf32>) outs(%alloc_0 : memref<1x16x64x64xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_2, %17 : memref<1x16x66x66xf32>, memref<16x16x3x3xf32>) outs(%alloc_0 : memref<1x16x64x64xf32>)
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_0 : memref<1x16x64x64xf32>) outs(%alloc_0 : memref<1x16x64x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %20 = arith.cmpf ugt, %in, %cst : f32
      %21 = arith.select %20, %in, %cst : f32
      linalg.yield %21 : f32
    }
    %alloc_4 = memref.alloc() {alignment = 64 : i64} : memref<1x16x66x66xf32>
    linalg.map outs(%alloc_4 : memref<1x16x66x66xf32>)
      (%init: f32) {
        linalg.yield %cst : f32
      }
    %subview_5 = memref.subview %alloc_4[0, 0, 1, 1] [1, 16, 64, 64] [1, 1, 1, 1] : memref<1x16x66x66xf32> to memref<1x16x64x64xf32, strided<[69696, 4356, 66, 1], offset: 67>>
    memref.copy %alloc_0, %subview_5 : memref<1x16x64x64xf32> to memref<1x16x64x64xf32, strided<[69696, 4356, 66, 1], offset: 67>>
    linalg.broadcast ins(%14 : memref<16xf32>) outs(%alloc_0 : memref<1x16x64x64xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_4, %15 : memref<1x16x66x66xf32>, memref<16x16x3x3xf32>) outs(%alloc_0 : memref<1x16x64x64xf32>)
    %alloc_6 = memref.alloc() {alignment = 64 : i64} : memref<1x16x64x64xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_1, %alloc_0 : memref<1x16x64x64xf32>, memref<1x16x64x64xf32>) outs(%alloc_6 : memref<1x16x64x64xf32>) {
    ^bb0(%in: f32, %in_29: f32, %out: f32):
      %20 = arith.addf %in, %in_29 : f32
      linalg.yield %20 : f32
    }
    %alloc_7 = memref.alloc() {alignment = 64 : i64} : memref<1x16x66x66xf32>
    linalg.map outs(%alloc_7 : memref<1x16x66x66xf32>)
      (%init: f32) {
        linalg.yield %cst : f32
      }
    %subview_8 = memref.subview %alloc_7[0, 0, 1, 1] [1, 16, 64, 64] [1, 1, 1, 1] : memref<1x16x66x66xf32> to memref<1x16x64x64xf32, strided<[69696, 4356, 66, 1], offset: 67>>
    memref.copy %alloc_6, %subview_8 : memref<1x16x64x64xf32> to memref<1x16x64x64xf32, strided<[69696, 4356, 66, 1], offset: 67>>
    linalg.broadcast ins(%12 : memref<16xf32>) outs(%alloc_0 : memref<1x16x64x64xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_7, %13 : memref<1x16x66x66xf32>, memref<16x16x3x3xf32>) outs(%alloc_0 : memref<1x16x64x64xf32>)
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_0 : memref<1x16x64x64xf32>) outs(%alloc_0 : memref<1x16x64x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %20 = arith.cmpf ugt, %in, %cst : f32
      %21 = arith.select %20, %in, %cst : f32
      linalg.yield %21 : f32
    }
    %alloc_9 = memref.alloc() {alignment = 64 : i64} : memref<1x16x66x66xf32>
    linalg.map outs(%alloc_9 : memref<1x16x66x66xf32>)
      (%init: f32) {
        linalg.yield %cst : f32
      }
    %subview_10 = memref.subview %alloc_9[0, 0, 1, 1] [1, 16, 64, 64] [1, 1, 1, 1] : memref<1x16x66x66xf32> to memref<1x16x64x64xf32, strided<[69696, 4356, 66, 1], offset: 67>>
    memref.copy %alloc_0, %subview_10 : memref<1x16x64x64xf32> to memref<1x16x64x64xf32, strided<[69696, 4356, 66, 1], offset: 67>>
    linalg.broadcast ins(%10 : memref<16xf32>) outs(%alloc_0 : memref<1x16x64x64xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_9, %11 : memref<1x16x66x66xf32>, memref<16x16x3x3xf32>) outs(%alloc_0 : memref<1x16x64x64xf32>)
    %alloc_11 = memref.alloc() {alignment = 64 : i64} : memref<1x16x64x64xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_6, %alloc_0 : memref<1x16x64x64xf32>, memref<1x16x64x64xf32>) outs(%alloc_11 : memref<1x16x64x64xf32>) {
    ^bb0(%in: f32, %in_29: f32, %out: f32):
      %20 = arith.addf %in, %in_29 : f32
      linalg.yield %20 : f32
    }
    %alloc_12 = memref.alloc() {alignment = 64 : i64} : memref<1x16x66x66xf32>
    linalg.map outs(%alloc_12 : memref<1x16x66x66xf32>)
      (%init: f32) {
        linalg.yield %cst : f32
      }
    %subview_13 = memref.subview %alloc_12[0, 0, 1, 1] [1, 16, 64, 64] [1, 1, 1, 1] : memref<1x16x66x66xf32> to memref<1x16x64x64xf32, strided<[69696, 4356, 66, 1], offset: 67>>
    memref.copy %alloc_11, %subview_13 : memref<1x16x64x64xf32> to memref<1x16x64x64xf32, strided<[69696, 4356, 66, 1], offset: 67>>
    linalg.broadcast ins(%8 : memref<16xf32>) outs(%alloc_0 : memref<1x16x64x64xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_12, %9 : memref<1x16x66x66xf32>, memref<16x16x3x3xf32>) outs(%alloc_0 : memref<1x16x64x64xf32>)
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_0 : memref<1x16x64x64xf32>) outs(%alloc_0 : memref<1x16x64x64xf32>) {
    ^bb0(%in: f32, %out: f32):
      %20 = arith.cmpf ugt, %in, %cst : f32
      %21 = arith.select %20, %in, %cst : f32
      linalg.yield %21 : f32
    }
    %alloc_14 = memref.alloc() {alignment = 64 : i64} : memref<1x16x66x66xf32>
    linalg.map outs(%alloc_14 : memref<1x16x66x66xf32>)
      (%init: f32) {
        linalg.yield %cst : f32
      }
    %subview_15 = memref.subview %alloc_14[0, 0, 1, 1] [1, 16, 64, 64] [1, 1, 1, 1] : memref<1x16x66x66xf32> to memref<1x16x64x64xf32, strided<[69696, 4356, 66, 1], offset: 67>>
    memref.copy %alloc_0, %subview_15 : memref<1x16x64x64xf32> to memref<1x16x64x64xf32, strided<[69696, 4356, 66, 1], offset: 67>>
    linalg.broadcast ins(%6 : memref<16xf32>) outs(%alloc_0 : memref<1x16x64x64xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_14, %7 : memref<1x16x66x66xf32>, memref<16x16x3x3xf32>) outs(%alloc_0 : memref<1x16x64x64xf32>)
    linalg.generic {indexing_maps = [#map, #map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_1, %alloc_11, %alloc_0 : memref<1x16x64x64xf32>, memref<1x16x64x64xf32>, memref<1x16x64x64xf32>) outs(%alloc_0 : memref<1x16x64x64xf32>) {
    ^bb0(%in: f32, %in_29: f32, %in_30: f32, %out: f32):
      %20 = arith.addf %in_29, %in_30 : f32
      %21 = arith.addf %in, %20 : f32
      linalg.yield %21 : f32
    }
    %alloc_16 = memref.alloc() {alignment = 64 : i64} : memref<1x16x66x66xf32>
    linalg.map outs(%alloc_16 : memref<1x16x66x66xf32>)
      (%init: f32) {
        linalg.yield %cst : f32
      }
    %subview_17 = memref.subview %alloc_16[0, 0, 1, 1] [1, 16, 64, 64] [1, 1, 1, 1] : memref<1x16x66x66xf32> to memref<1x16x64x64xf32, strided<[69696, 4356, 66, 1], offset: 67>>
    memref.copy %alloc_0, %subview_17 : memref<1x16x64x64xf32> to memref<1x16x64x64xf32, strided<[69696, 4356, 66, 1], offset: 67>>
    %alloc_18 = memref.alloc() {alignment = 64 : i64} : memref<1x64x64x64xf32>
    linalg.broadcast ins(%4 : memref<64xf32>) outs(%alloc_18 : memref<1x64x64x64xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_16, %5 : memref<1x16x66x66xf32>, memref<64x16x3x3xf32>) outs(%alloc_18 : memref<1x64x64x64xf32>)
    %expand_shape = memref.expand_shape %alloc_18 [[0], [1, 2, 3], [4], [5]] output_shape [1, 16, 2, 2, 64, 64] : memref<1x64x64x64xf32> into memref<1x16x2x2x64x64xf32>
    %alloc_19 = memref.alloc() {alignment = 64 : i64} : memref<1x16x64x2x64x2xf32>
    linalg.transpose ins(%expand_shape : memref<1x16x2x2x64x64xf32>) outs(%alloc_19 : memref<1x16x64x2x64x2xf32>) permutation = [0, 1, 4, 2, 5, 3] 
    %collapse_shape = memref.collapse_shape %alloc_19 [[0], [1], [2, 3], [4, 5]] : memref<1x16x64x2x64x2xf32> into memref<1x16x128x128xf32>
    %alloc_20 = memref.alloc() {alignment = 64 : i64} : memref<1x16x130x130xf32>
    linalg.map outs(%alloc_20 : memref<1x16x130x130xf32>)
      (%init: f32) {
        linalg.yield %cst : f32
      }
    %subview_21 = memref.subview %alloc_20[0, 0, 1, 1] [1, 16, 128, 128] [1, 1, 1, 1] : memref<1x16x130x130xf32> to memref<1x16x128x128xf32, strided<[270400, 16900, 130, 1], offset: 131>>
    memref.copy %collapse_shape, %subview_21 : memref<1x16x128x128xf32> to memref<1x16x128x128xf32, strided<[270400, 16900, 130, 1], offset: 131>>
    %alloc_22 = memref.alloc() {alignment = 64 : i64} : memref<1x64x128x128xf32>
    linalg.broadcast ins(%2 : memref<64xf32>) outs(%alloc_22 : memref<1x64x128x128xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_20, %3 : memref<1x16x130x130xf32>, memref<64x16x3x3xf32>) outs(%alloc_22 : memref<1x64x128x128xf32>)
    %expand_shape_23 = memref.expand_shape %alloc_22 [[0], [1, 2, 3], [4], [5]] output_shape [1, 16, 2, 2, 128, 128] : memref<1x64x128x128xf32> into memref<1x16x2x2x128x128xf32>
    %alloc_24 = memref.alloc() {alignment = 64 : i64} : memref<1x16x128x2x128x2xf32>
    linalg.transpose ins(%expand_shape_23 : memref<1x16x2x2x128x128xf32>) outs(%alloc_24 : memref<1x16x128x2x128x2xf32>) permutation = [0, 1, 4, 2, 5, 3] 
    %collapse_shape_25 = memref.collapse_shape %alloc_24 [[0], [1], [2, 3], [4, 5]] : memref<1x16x128x2x128x2xf32> into memref<1x16x256x256xf32>
    %alloc_26 = memref.alloc() {alignment = 64 : i64} : memref<1x16x258x258xf32>
    linalg.map outs(%alloc_26 : memref<1x16x258x258xf32>)
      (%init: f32) {
        linalg.yield %cst : f32
      }
    %subview_27 = memref.subview %alloc_26[0, 0, 1, 1] [1, 16, 256, 256] [1, 1, 1, 1] : memref<1x16x258x258xf32> to memref<1x16x256x256xf32, strided<[1065024, 66564, 258, 1], offset: 259>>
    memref.copy %collapse_shape_25, %subview_27 : memref<1x16x256x256xf32> to memref<1x16x256x256xf32, strided<[1065024, 66564, 258, 1], offset: 259>>
    %alloc_28 = memref.alloc() {alignment = 64 : i64} : memref<1x3x256x256xf32>
    linalg.broadcast ins(%0 : memref<3xf32>) outs(%alloc_28 : memref<1x3x256x256xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_26, %1 : memref<1x16x258x258xf32>, memref<3x16x3x3xf32>) outs(%alloc_28 : memref<1x3x256x256xf32>)
    memref.dealloc %alloc : memref<1x3x66x66xf32>
    memref.dealloc %alloc_0 : memref<1x16x64x64xf32>
    memref.dealloc %alloc_1 : memref<1x16x64x64xf32>
    memref.dealloc %alloc_2 : memref<1x16x66x66xf32>
    memref.dealloc %alloc_4 : memref<1x16x66x66xf32>
    memref.dealloc %alloc_6 : memref<1x16x64x64xf32>
    memref.dealloc %alloc_7 : memref<1x16x66x66xf32>
    memref.dealloc %alloc_9 : memref<1x16x66x66xf32>
    memref.dealloc %alloc_11 : memref<1x16x64x64xf32>
    memref.dealloc %alloc_12 : memref<1x16x66x66xf32>
    memref.dealloc %alloc_14 : memref<1x16x66x66xf32>
    memref.dealloc %alloc_16 : memref<1x16x66x66xf32>
    memref.dealloc %alloc_18 : memref<1x64x64x64xf32>
    memref.dealloc %alloc_19 : memref<1x16x64x2x64x2xf32>
    memref.dealloc %alloc_20 : memref<1x16x130x130xf32>
    memref.dealloc %alloc_22 : memref<1x64x128x128xf32>
    memref.dealloc %alloc_24 : memref<1x16x128x2x128x2xf32>
    memref.dealloc %alloc_26 : memref<1x16x258x258xf32>
    return %alloc_28 : memref<1x3x256x256xf32>
  }
}
