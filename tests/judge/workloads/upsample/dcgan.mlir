// A generator of transposed convolutions, each of which writes a stride-2 view of a zeroed buffer.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 1040000 %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d1, 0, 0)>
module {
  memref.global "private" constant @__constant_64x48x4x4xf32 : memref<64x48x4x4xf32> = dense_resource<torch_tensor_64_48_4_4_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48xf32_8 : memref<48xf32> = dense_resource<torch_tensor_48_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48xf32_7 : memref<48xf32> = dense_resource<torch_tensor_48_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48xf32_6 : memref<48xf32> = dense_resource<torch_tensor_48_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48xf32 : memref<48xf32> = dense_resource<torch_tensor_48_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48x32x4x4xf32 : memref<48x32x4x4xf32> = dense_resource<torch_tensor_48_32_4_4_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_32xf32_5 : memref<32xf32> = dense_resource<torch_tensor_32_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_32xf32_4 : memref<32xf32> = dense_resource<torch_tensor_32_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_32xf32_3 : memref<32xf32> = dense_resource<torch_tensor_32_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_32xf32 : memref<32xf32> = dense_resource<torch_tensor_32_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_32x16x4x4xf32 : memref<32x16x4x4xf32> = dense_resource<torch_tensor_32_16_4_4_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16xf32_2 : memref<16xf32> = dense_resource<torch_tensor_16_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16xf32_1 : memref<16xf32> = dense_resource<torch_tensor_16_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16xf32_0 : memref<16xf32> = dense_resource<torch_tensor_16_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16xf32 : memref<16xf32> = dense_resource<torch_tensor_16_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16x3x4x4xf32 : memref<16x3x4x4xf32> = dense_resource<torch_tensor_16_3_4_4_torch.float32> {alignment = 64 : i64}
  func.func @main(%arg0: memref<1x64x12x12xf32>) -> memref<1x3x192x192xf32> {
    %c3 = arith.constant 3 : index
    %cst = arith.constant 1.000000e-05 : f64
    %cst_0 = arith.constant 0.000000e+00 : f32
    %0 = memref.get_global @__constant_16x3x4x4xf32 : memref<16x3x4x4xf32>
    %1 = memref.get_global @__constant_16xf32 : memref<16xf32>
    %2 = memref.get_global @__constant_16xf32_0 : memref<16xf32>
    %3 = memref.get_global @__constant_16xf32_1 : memref<16xf32>
    %4 = memref.get_global @__constant_16xf32_2 : memref<16xf32>
    %5 = memref.get_global @__constant_32x16x4x4xf32 : memref<32x16x4x4xf32>
    %6 = memref.get_global @__constant_32xf32 : memref<32xf32>
    %7 = memref.get_global @__constant_32xf32_3 : memref<32xf32>
    %8 = memref.get_global @__constant_32xf32_4 : memref<32xf32>
    %9 = memref.get_global @__constant_32xf32_5 : memref<32xf32>
    %10 = memref.get_global @__constant_48x32x4x4xf32 : memref<48x32x4x4xf32>
    %11 = memref.get_global @__constant_48xf32 : memref<48xf32>
    %12 = memref.get_global @__constant_48xf32_6 : memref<48xf32>
    %13 = memref.get_global @__constant_48xf32_7 : memref<48xf32>
    %14 = memref.get_global @__constant_48xf32_8 : memref<48xf32>
    %15 = memref.get_global @__constant_64x48x4x4xf32 : memref<64x48x4x4xf32>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<48x64x4x4xf32>
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc : memref<48x64x4x4xf32>) {
    ^bb0(%out: f32):
      %16 = linalg.index 0 : index
      %17 = linalg.index 1 : index
      %18 = linalg.index 2 : index
      %19 = linalg.index 3 : index
      %20 = arith.subi %c3, %18 : index
      %21 = arith.subi %c3, %19 : index
      %22 = memref.load %15[%17, %16, %20, %21] : memref<64x48x4x4xf32>
      linalg.yield %22 : f32
    }
    %alloc_1 = memref.alloc() {alignment = 64 : i64} : memref<1x64x27x27xf32>
    linalg.fill ins(%cst_0 : f32) outs(%alloc_1 : memref<1x64x27x27xf32>)
    %subview = memref.subview %alloc_1[0, 0, 2, 2] [1, 64, 12, 12] [1, 1, 2, 2] : memref<1x64x27x27xf32> to memref<1x64x12x12xf32, strided<[46656, 729, 54, 2], offset: 56>>
    memref.copy %arg0, %subview : memref<1x64x12x12xf32> to memref<1x64x12x12xf32, strided<[46656, 729, 54, 2], offset: 56>>
    %alloc_2 = memref.alloc() {alignment = 64 : i64} : memref<1x48x24x24xf32>
    linalg.fill ins(%cst_0 : f32) outs(%alloc_2 : memref<1x48x24x24xf32>)
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_1, %alloc : memref<1x64x27x27xf32>, memref<48x64x4x4xf32>) outs(%alloc_2 : memref<1x48x24x24xf32>)
    %expand_shape = memref.expand_shape %13 [[0, 1, 2]] output_shape [48, 1, 1] : memref<48xf32> into memref<48x1x1xf32>
    %expand_shape_3 = memref.expand_shape %14 [[0, 1, 2]] output_shape [48, 1, 1] : memref<48xf32> into memref<48x1x1xf32>
    %expand_shape_4 = memref.expand_shape %12 [[0, 1, 2]] output_shape [48, 1, 1] : memref<48xf32> into memref<48x1x1xf32>
    %expand_shape_5 = memref.expand_shape %11 [[0, 1, 2]] output_shape [48, 1, 1] : memref<48xf32> into memref<48x1x1xf32>
    %alloc_6 = memref.alloc() {alignment = 64 : i64} : memref<1x48x51x51xf32>
    linalg.fill ins(%cst_0 : f32) outs(%alloc_6 : memref<1x48x51x51xf32>)
    %subview_7 = memref.subview %alloc_6[0, 0, 2, 2] [1, 48, 24, 24] [1, 1, 2, 2] : memref<1x48x51x51xf32> to memref<1x48x24x24xf32, strided<[124848, 2601, 102, 2], offset: 104>>
    linalg.generic {indexing_maps = [#map, #map1, #map1, #map1, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_2, %expand_shape_3, %expand_shape, %expand_shape_4, %expand_shape_5 : memref<1x48x24x24xf32>, memref<48x1x1xf32>, memref<48x1x1xf32>, memref<48x1x1xf32>, memref<48x1x1xf32>) outs(%subview_7 : memref<1x48x24x24xf32, strided<[124848, 2601, 102, 2], offset: 104>>) {
    ^bb0(%in: f32, %in_26: f32, %in_27: f32, %in_28: f32, %in_29: f32, %out: f32):
      %16 = arith.truncf %cst : f64 to f32
      %17 = arith.addf %in_27, %16 : f32
      %18 = math.rsqrt %17 : f32
      %19 = arith.subf %in, %in_26 : f32
      %20 = arith.mulf %19, %18 : f32
      %21 = arith.mulf %20, %in_28 : f32
      %22 = arith.addf %21, %in_29 : f32
      %23 = arith.cmpf ugt, %22, %cst_0 : f32
      %24 = arith.select %23, %22, %cst_0 : f32
      linalg.yield %24 : f32
    }
    %alloc_8 = memref.alloc() {alignment = 64 : i64} : memref<32x48x4x4xf32>
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_8 : memref<32x48x4x4xf32>) {
    ^bb0(%out: f32):
      %16 = linalg.index 0 : index
      %17 = linalg.index 1 : index
      %18 = linalg.index 2 : index
      %19 = linalg.index 3 : index
      %20 = arith.subi %c3, %18 : index
      %21 = arith.subi %c3, %19 : index
      %22 = memref.load %10[%17, %16, %20, %21] : memref<48x32x4x4xf32>
      linalg.yield %22 : f32
    }
    %alloc_9 = memref.alloc() {alignment = 64 : i64} : memref<1x32x48x48xf32>
    linalg.fill ins(%cst_0 : f32) outs(%alloc_9 : memref<1x32x48x48xf32>)
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_6, %alloc_8 : memref<1x48x51x51xf32>, memref<32x48x4x4xf32>) outs(%alloc_9 : memref<1x32x48x48xf32>)
    %expand_shape_10 = memref.expand_shape %8 [[0, 1, 2]] output_shape [32, 1, 1] : memref<32xf32> into memref<32x1x1xf32>
    %expand_shape_11 = memref.expand_shape %9 [[0, 1, 2]] output_shape [32, 1, 1] : memref<32xf32> into memref<32x1x1xf32>
    %expand_shape_12 = memref.expand_shape %7 [[0, 1, 2]] output_shape [32, 1, 1] : memref<32xf32> into memref<32x1x1xf32>
    %expand_shape_13 = memref.expand_shape %6 [[0, 1, 2]] output_shape [32, 1, 1] : memref<32xf32> into memref<32x1x1xf32>
    %alloc_14 = memref.alloc() {alignment = 64 : i64} : memref<1x32x99x99xf32>
    linalg.fill ins(%cst_0 : f32) outs(%alloc_14 : memref<1x32x99x99xf32>)
    %subview_15 = memref.subview %alloc_14[0, 0, 2, 2] [1, 32, 48, 48] [1, 1, 2, 2] : memref<1x32x99x99xf32> to memref<1x32x48x48xf32, strided<[313632, 9801, 198, 2], offset: 200>>
    linalg.generic {indexing_maps = [#map, #map1, #map1, #map1, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_9, %expand_shape_11, %expand_shape_10, %expand_shape_12, %expand_shape_13 : memref<1x32x48x48xf32>, memref<32x1x1xf32>, memref<32x1x1xf32>, memref<32x1x1xf32>, memref<32x1x1xf32>) outs(%subview_15 : memref<1x32x48x48xf32, strided<[313632, 9801, 198, 2], offset: 200>>) {
    ^bb0(%in: f32, %in_26: f32, %in_27: f32, %in_28: f32, %in_29: f32, %out: f32):
      %16 = arith.truncf %cst : f64 to f32
      %17 = arith.addf %in_27, %16 : f32
      %18 = math.rsqrt %17 : f32
      %19 = arith.subf %in, %in_26 : f32
      %20 = arith.mulf %19, %18 : f32
      %21 = arith.mulf %20, %in_28 : f32
      %22 = arith.addf %21, %in_29 : f32
      %23 = arith.cmpf ugt, %22, %cst_0 : f32
      %24 = arith.select %23, %22, %cst_0 : f32
      linalg.yield %24 : f32
    }
    %alloc_16 = memref.alloc() {alignment = 64 : i64} : memref<16x32x4x4xf32>
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_16 : memref<16x32x4x4xf32>) {
    ^bb0(%out: f32):
      %16 = linalg.index 0 : index
      %17 = linalg.index 1 : index
      %18 = linalg.index 2 : index
      %19 = linalg.index 3 : index
      %20 = arith.subi %c3, %18 : index
      %21 = arith.subi %c3, %19 : index
      %22 = memref.load %5[%17, %16, %20, %21] : memref<32x16x4x4xf32>
      linalg.yield %22 : f32
    }
    %alloc_17 = memref.alloc() {alignment = 64 : i64} : memref<1x16x96x96xf32>
    linalg.fill ins(%cst_0 : f32) outs(%alloc_17 : memref<1x16x96x96xf32>)
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_14, %alloc_16 : memref<1x32x99x99xf32>, memref<16x32x4x4xf32>) outs(%alloc_17 : memref<1x16x96x96xf32>)
    %expand_shape_18 = memref.expand_shape %3 [[0, 1, 2]] output_shape [16, 1, 1] : memref<16xf32> into memref<16x1x1xf32>
    %expand_shape_19 = memref.expand_shape %4 [[0, 1, 2]] output_shape [16, 1, 1] : memref<16xf32> into memref<16x1x1xf32>
    %expand_shape_20 = memref.expand_shape %2 [[0, 1, 2]] output_shape [16, 1, 1] : memref<16xf32> into memref<16x1x1xf32>
    %expand_shape_21 = memref.expand_shape %1 [[0, 1, 2]] output_shape [16, 1, 1] : memref<16xf32> into memref<16x1x1xf32>
    %alloc_22 = memref.alloc() {alignment = 64 : i64} : memref<1x16x195x195xf32>
    linalg.fill ins(%cst_0 : f32) outs(%alloc_22 : memref<1x16x195x195xf32>)
    %subview_23 = memref.subview %alloc_22[0, 0, 2, 2] [1, 16, 96, 96] [1, 1, 2, 2] : memref<1x16x195x195xf32> to memref<1x16x96x96xf32, strided<[608400, 38025, 390, 2], offset: 392>>
    linalg.generic {indexing_maps = [#map, #map1, #map1, #map1, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_17, %expand_shape_19, %expand_shape_18, %expand_shape_20, %expand_shape_21 : memref<1x16x96x96xf32>, memref<16x1x1xf32>, memref<16x1x1xf32>, memref<16x1x1xf32>, memref<16x1x1xf32>) outs(%subview_23 : memref<1x16x96x96xf32, strided<[608400, 38025, 390, 2], offset: 392>>) {
    ^bb0(%in: f32, %in_26: f32, %in_27: f32, %in_28: f32, %in_29: f32, %out: f32):
      %16 = arith.truncf %cst : f64 to f32
      %17 = arith.addf %in_27, %16 : f32
      %18 = math.rsqrt %17 : f32
      %19 = arith.subf %in, %in_26 : f32
      %20 = arith.mulf %19, %18 : f32
      %21 = arith.mulf %20, %in_28 : f32
      %22 = arith.addf %21, %in_29 : f32
      %23 = arith.cmpf ugt, %22, %cst_0 : f32
      %24 = arith.select %23, %22, %cst_0 : f32
      linalg.yield %24 : f32
    }
    %alloc_24 = memref.alloc() {alignment = 64 : i64} : memref<3x16x4x4xf32>
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_24 : memref<3x16x4x4xf32>) {
    ^bb0(%out: f32):
      %16 = linalg.index 0 : index
      %17 = linalg.index 1 : index
      %18 = linalg.index 2 : index
      %19 = linalg.index 3 : index
      %20 = arith.subi %c3, %18 : index
      %21 = arith.subi %c3, %19 : index
      %22 = memref.load %0[%17, %16, %20, %21] : memref<16x3x4x4xf32>
      linalg.yield %22 : f32
    }
    %alloc_25 = memref.alloc() {alignment = 64 : i64} : memref<1x3x192x192xf32>
    linalg.fill ins(%cst_0 : f32) outs(%alloc_25 : memref<1x3x192x192xf32>)
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_22, %alloc_24 : memref<1x16x195x195xf32>, memref<3x16x4x4xf32>) outs(%alloc_25 : memref<1x3x192x192xf32>)
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_25 : memref<1x3x192x192xf32>) outs(%alloc_25 : memref<1x3x192x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %16 = math.tanh %in : f32
      linalg.yield %16 : f32
    }
    memref.dealloc %alloc : memref<48x64x4x4xf32>
    memref.dealloc %alloc_1 : memref<1x64x27x27xf32>
    memref.dealloc %alloc_2 : memref<1x48x24x24xf32>
    memref.dealloc %alloc_6 : memref<1x48x51x51xf32>
    memref.dealloc %alloc_8 : memref<32x48x4x4xf32>
    memref.dealloc %alloc_9 : memref<1x32x48x48xf32>
    memref.dealloc %alloc_14 : memref<1x32x99x99xf32>
    memref.dealloc %alloc_16 : memref<16x32x4x4xf32>
    memref.dealloc %alloc_17 : memref<1x16x96x96xf32>
    memref.dealloc %alloc_22 : memref<1x16x195x195xf32>
    memref.dealloc %alloc_24 : memref<3x16x4x4xf32>
    return %alloc_25 : memref<1x3x192x192xf32>
  }
}
