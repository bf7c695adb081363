// A Llama over 1,024 tokens. Its causal mask is made once from an iota buffer and read by every layer.
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, d3)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map6 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map7 = affine_map<(d0, d1, d2) -> (d2)>
#map8 = affine_map<(d0, d1) -> (d0, d1)>
#map9 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d4)>
#map10 = affine_map<(d0, d1, d2, d3, d4) -> (d2, d3, d4)>
#map11 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
#map12 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1, d3)>
#map13 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map14 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3, d4)>
#map15 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map16 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d4, d3)>
#map17 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d4)>
#map18 = affine_map<(d0, d1, d2, d3, d4) -> (d0, 0, d2, d4)>
#map19 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, 0)>
#map20 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d3, d1, d4)>
#map21 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>
#map22 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map23 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map24 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map25 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d3, d4)>
#map26 = affine_map<(d0, d1, d2, d3, d4) -> (d1, d2, d3, d4)>
module {
  memref.global "private" constant @__constant_1024x64xf32_14 : memref<1024x64xf32> = dense_resource<torch_tensor_1024_64_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_8xf32 : memref<8xf32> = dense_resource<torch_tensor_8_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64xf32_13 : memref<64xf32> = dense_resource<torch_tensor_64_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64x64xf32_12 : memref<64x64xf32> = dense_resource<torch_tensor_64_64_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_32x64xf32_11 : memref<32x64xf32> = dense_resource<torch_tensor_32_64_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_32x64xf32_10 : memref<32x64xf32> = dense_resource<torch_tensor_32_64_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64x64xf32_9 : memref<64x64xf32> = dense_resource<torch_tensor_64_64_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64xf32_8 : memref<64xf32> = dense_resource<torch_tensor_64_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_176x64xf32_7 : memref<176x64xf32> = dense_resource<torch_tensor_176_64_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_176x64xf32_6 : memref<176x64xf32> = dense_resource<torch_tensor_176_64_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64x176xf32_5 : memref<64x176xf32> = dense_resource<torch_tensor_64_176_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64xf32_4 : memref<64xf32> = dense_resource<torch_tensor_64_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64x64xf32_3 : memref<64x64xf32> = dense_resource<torch_tensor_64_64_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_32x64xf32_2 : memref<32x64xf32> = dense_resource<torch_tensor_32_64_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_32x64xf32 : memref<32x64xf32> = dense_resource<torch_tensor_32_64_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64x64xf32 : memref<64x64xf32> = dense_resource<torch_tensor_64_64_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64xf32_1 : memref<64xf32> = dense_resource<torch_tensor_64_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_176x64xf32_0 : memref<176x64xf32> = dense_resource<torch_tensor_176_64_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_176x64xf32 : memref<176x64xf32> = dense_resource<torch_tensor_176_64_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64x176xf32 : memref<64x176xf32> = dense_resource<torch_tensor_64_176_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64xf32 : memref<64xf32> = dense_resource<torch_tensor_64_torch.float32_4> {alignment = 64 : i64}
  memref.global "private" constant @__constant_1024x64xf32 : memref<1024x64xf32> = dense_resource<torch_tensor_1024_64_torch.float32_1> {alignment = 64 : i64}
  func.func @main(%arg0: memref<1x1024xi64>) -> (memref<1x1x1024xf32>, memref<1x2x1024x16xf32>, memref<1x2x1024x16xf32>, memref<1x2x1024x16xf32>, memref<1x2x1024x16xf32>) {
    %cst = arith.constant 2.500000e-01 : f32
    %cst_0 = arith.constant 6.400000e+01 : f32
    %cst_1 = arith.constant 9.9999999999999995E-7 : f64
    %cst_2 = arith.constant 0xFF800000 : f32
    %cst_3 = arith.constant -3.40282347E+38 : f32
    %cst_4 = arith.constant 0.000000e+00 : f32
    %c2_i64 = arith.constant 2 : i64
    %c0_i64 = arith.constant 0 : i64
    %c1024 = arith.constant 1024 : index
    %cst_5 = arith.constant 1.000000e+00 : f32
    %0 = memref.get_global @__constant_1024x64xf32 : memref<1024x64xf32>
    %1 = memref.get_global @__constant_64xf32 : memref<64xf32>
    %2 = memref.get_global @__constant_64x176xf32 : memref<64x176xf32>
    %3 = memref.get_global @__constant_176x64xf32 : memref<176x64xf32>
    %4 = memref.get_global @__constant_176x64xf32_0 : memref<176x64xf32>
    %5 = memref.get_global @__constant_64xf32_1 : memref<64xf32>
    %6 = memref.get_global @__constant_64x64xf32 : memref<64x64xf32>
    %7 = memref.get_global @__constant_32x64xf32 : memref<32x64xf32>
    %8 = memref.get_global @__constant_32x64xf32_2 : memref<32x64xf32>
    %9 = memref.get_global @__constant_64x64xf32_3 : memref<64x64xf32>
    %10 = memref.get_global @__constant_64xf32_4 : memref<64xf32>
    %11 = memref.get_global @__constant_64x176xf32_5 : memref<64x176xf32>
    %12 = memref.get_global @__constant_176x64xf32_6 : memref<176x64xf32>
    %13 = memref.get_global @__constant_176x64xf32_7 : memref<176x64xf32>
    %14 = memref.get_global @__constant_64xf32_8 : memref<64xf32>
    %15 = memref.get_global @__constant_64x64xf32_9 : memref<64x64xf32>
    %16 = memref.get_global @__constant_32x64xf32_10 : memref<32x64xf32>
    %17 = memref.get_global @__constant_32x64xf32_11 : memref<32x64xf32>
    %18 = memref.get_global @__constant_64x64xf32_12 : memref<64x64xf32>
    %19 = memref.get_global @__constant_64xf32_13 : memref<64xf32>
    %20 = memref.get_global @__constant_8xf32 : memref<8xf32>
    %21 = memref.get_global @__constant_1024x64xf32_14 : memref<1024x64xf32>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<1x1024x64xf32>
    %alloc_6 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x64xf32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : memref<1x1024xi64>) outs(%alloc_6 : memref<1x1024x64xf32>) {
    ^bb0(%in: i64, %out: f32):
      %22 = arith.index_cast %in : i64 to index
      %23 = linalg.index 2 : index
      %24 = arith.cmpi slt, %22, %c1024 : index
      cf.assert %24, "index must be smaller than dim size"
      %25 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %25, "index must be larger or equal to 0"
      %26 = memref.load %21[%22, %23] : memref<1024x64xf32>
      linalg.yield %26 : f32
    }
    %alloc_7 = memref.alloc() {alignment = 64 : i64} : memref<1024xi64>
    linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%alloc_7 : memref<1024xi64>) {
    ^bb0(%out: i64):
      %22 = linalg.index 0 : index
      %23 = arith.index_cast %22 : index to i64
      linalg.yield %23 : i64
    }
    %expand_shape = memref.expand_shape %alloc_7 [[0, 1, 2, 3]] output_shape [1, 1, 1024, 1] : memref<1024xi64> into memref<1x1x1024x1xi64>
    %expand_shape_8 = memref.expand_shape %alloc_7 [[0, 1, 2, 3]] output_shape [1, 1, 1, 1024] : memref<1024xi64> into memref<1x1x1x1024xi64>
    %alloc_9 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1024x1024xf32>
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_8, %expand_shape : memref<1x1x1x1024xi64>, memref<1x1x1024x1xi64>) outs(%alloc_9 : memref<1x1x1024x1024xf32>) {
    ^bb0(%in: i64, %in_91: i64, %out: f32):
      %22 = arith.cmpi sle, %in, %in_91 : i64
      %23 = arith.select %22, %cst_4, %cst_3 : f32
      linalg.yield %23 : f32
    }
    %expand_shape_10 = memref.expand_shape %alloc_7 [[0, 1, 2]] output_shape [1, 1024, 1] : memref<1024xi64> into memref<1x1024x1xi64>
    %alloc_11 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x1xf32>
    %alloc_12 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x16xf32>
    %alloc_13 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x8xf32>
    linalg.generic {indexing_maps = [#map6, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expand_shape_10, %20 : memref<1x1024x1xi64>, memref<8xf32>) outs(%alloc_13 : memref<1x1024x8xf32>) {
    ^bb0(%in: i64, %in_91: f32, %out: f32):
      %22 = arith.sitofp %in : i64 to f32
      %23 = arith.mulf %22, %in_91 : f32
      linalg.yield %23 : f32
    }
    %subview = memref.subview %alloc_12[0, 0, 0] [1, 1024, 8] [1, 1, 1] : memref<1x1024x16xf32> to memref<1x1024x8xf32, strided<[16384, 16, 1]>>
    memref.copy %alloc_13, %subview : memref<1x1024x8xf32> to memref<1x1024x8xf32, strided<[16384, 16, 1]>>
    %subview_14 = memref.subview %alloc_12[0, 0, 8] [1, 1024, 8] [1, 1, 1] : memref<1x1024x16xf32> to memref<1x1024x8xf32, strided<[16384, 16, 1], offset: 8>>
    memref.copy %alloc_13, %subview_14 : memref<1x1024x8xf32> to memref<1x1024x8xf32, strided<[16384, 16, 1], offset: 8>>
    %expand_shape_15 = memref.expand_shape %alloc_12 [[0], [1, 2], [3]] output_shape [1, 1, 1024, 16] : memref<1x1024x16xf32> into memref<1x1x1024x16xf32>
    %alloc_16 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1024x16xf32>
    %alloc_17 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1024x16xf32>
    linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_15 : memref<1x1x1024x16xf32>) outs(%alloc_17 : memref<1x1x1024x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = math.cos %in : f32
      linalg.yield %22 : f32
    }
    linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_15 : memref<1x1x1024x16xf32>) outs(%alloc_16 : memref<1x1x1024x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = math.sin %in : f32
      linalg.yield %22 : f32
    }
    linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel", "parallel", "parallel"]} outs(%alloc_11 : memref<1x1024x1xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_4 : f32
    }
    %alloc_18 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x1xf32>
    memref.copy %alloc_11, %alloc_18 : memref<1x1024x1xf32> to memref<1x1024x1xf32>
    linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_6 : memref<1x1024x64xf32>) outs(%alloc_18 : memref<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = math.fpowi %in, %c2_i64 : f32, i64
      %23 = arith.addf %22, %out : f32
      linalg.yield %23 : f32
    }
    linalg.generic {indexing_maps = [#map7, #map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %alloc_6, %alloc_18 : memref<64xf32>, memref<1x1024x64xf32>, memref<1x1024x1xf32>) outs(%alloc : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_91: f32, %in_92: f32, %out: f32):
      %22 = arith.divf %in_92, %cst_0 : f32
      %23 = arith.truncf %cst_1 : f64 to f32
      %24 = arith.addf %22, %23 : f32
      %25 = math.rsqrt %24 : f32
      %26 = arith.mulf %in_91, %25 : f32
      %27 = arith.mulf %in, %26 : f32
      linalg.yield %27 : f32
    }
    %alloc_19 = memref.alloc() {alignment = 64 : i64} : memref<1024x64xf32>
    linalg.generic {indexing_maps = [#map8], iterator_types = ["parallel", "parallel"]} outs(%alloc_19 : memref<1024x64xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_4 : f32
    }
    %expand_shape_20 = memref.expand_shape %18 [[0, 1], [2]] output_shape [4, 16, 64] : memref<64x64xf32> into memref<4x16x64xf32>
    %expand_shape_21 = memref.expand_shape %alloc_19 [[0, 1], [2, 3]] output_shape [1, 1024, 4, 16] : memref<1024x64xf32> into memref<1x1024x4x16xf32>
    %alloc_22 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x4x16xf32>
    memref.copy %expand_shape_21, %alloc_22 : memref<1x1024x4x16xf32> to memref<1x1024x4x16xf32>
    %alloc_23 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x4x16xf32>
    memref.copy %alloc_22, %alloc_23 : memref<1x1024x4x16xf32> to memref<1x1024x4x16xf32>
    linalg.generic {indexing_maps = [#map9, #map10, #map11], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %expand_shape_20 : memref<1x1024x64xf32>, memref<4x16x64xf32>) outs(%alloc_23 : memref<1x1024x4x16xf32>) {
    ^bb0(%in: f32, %in_91: f32, %out: f32):
      %22 = arith.mulf %in, %in_91 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    %alloc_24 = memref.alloc() {alignment = 64 : i64} : memref<1x4x1024x16xf32>
    linalg.generic {indexing_maps = [#map12, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_23 : memref<1x1024x4x16xf32>) outs(%alloc_24 : memref<1x4x1024x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %alloc_25 = memref.alloc() {alignment = 64 : i64} : memref<1024x32xf32>
    linalg.generic {indexing_maps = [#map8], iterator_types = ["parallel", "parallel"]} outs(%alloc_25 : memref<1024x32xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_4 : f32
    }
    %expand_shape_26 = memref.expand_shape %17 [[0, 1], [2]] output_shape [2, 16, 64] : memref<32x64xf32> into memref<2x16x64xf32>
    %expand_shape_27 = memref.expand_shape %alloc_25 [[0, 1], [2, 3]] output_shape [1, 1024, 2, 16] : memref<1024x32xf32> into memref<1x1024x2x16xf32>
    %alloc_28 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x2x16xf32>
    memref.copy %expand_shape_27, %alloc_28 : memref<1x1024x2x16xf32> to memref<1x1024x2x16xf32>
    linalg.generic {indexing_maps = [#map9, #map10, #map11], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %expand_shape_26 : memref<1x1024x64xf32>, memref<2x16x64xf32>) outs(%alloc_28 : memref<1x1024x2x16xf32>) {
    ^bb0(%in: f32, %in_91: f32, %out: f32):
      %22 = arith.mulf %in, %in_91 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    %alloc_29 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1024x16xf32>
    linalg.generic {indexing_maps = [#map12, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_28 : memref<1x1024x2x16xf32>) outs(%alloc_29 : memref<1x2x1024x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %expand_shape_30 = memref.expand_shape %16 [[0, 1], [2]] output_shape [2, 16, 64] : memref<32x64xf32> into memref<2x16x64xf32>
    %alloc_31 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x2x16xf32>
    memref.copy %expand_shape_27, %alloc_31 : memref<1x1024x2x16xf32> to memref<1x1024x2x16xf32>
    linalg.generic {indexing_maps = [#map9, #map10, #map11], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %expand_shape_30 : memref<1x1024x64xf32>, memref<2x16x64xf32>) outs(%alloc_31 : memref<1x1024x2x16xf32>) {
    ^bb0(%in: f32, %in_91: f32, %out: f32):
      %22 = arith.mulf %in, %in_91 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    %alloc_32 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1024x16xf32>
    linalg.generic {indexing_maps = [#map12, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_31 : memref<1x1024x2x16xf32>) outs(%alloc_32 : memref<1x2x1024x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %subview_33 = memref.subview %alloc_24[0, 0, 0, 0] [1, 4, 1024, 8] [1, 1, 1, 1] : memref<1x4x1024x16xf32> to memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1]>>
    %subview_34 = memref.subview %alloc_24[0, 0, 0, 8] [1, 4, 1024, 8] [1, 1, 1, 1] : memref<1x4x1024x16xf32> to memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1], offset: 8>>
    %alloc_35 = memref.alloc() {alignment = 64 : i64} : memref<1x4x1024x16xf32>
    %subview_36 = memref.subview %alloc_35[0, 0, 0, 0] [1, 4, 1024, 8] [1, 1, 1, 1] : memref<1x4x1024x16xf32> to memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1]>>
    linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%subview_34 : memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1], offset: 8>>) outs(%subview_36 : memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1]>>) {
    ^bb0(%in: f32, %out: f32):
      %22 = arith.negf %in : f32
      linalg.yield %22 : f32
    }
    %subview_37 = memref.subview %alloc_35[0, 0, 0, 8] [1, 4, 1024, 8] [1, 1, 1, 1] : memref<1x4x1024x16xf32> to memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1], offset: 8>>
    memref.copy %subview_33, %subview_37 : memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1]>> to memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1], offset: 8>>
    %subview_38 = memref.subview %alloc_29[0, 0, 0, 0] [1, 2, 1024, 8] [1, 1, 1, 1] : memref<1x2x1024x16xf32> to memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1]>>
    %subview_39 = memref.subview %alloc_29[0, 0, 0, 8] [1, 2, 1024, 8] [1, 1, 1, 1] : memref<1x2x1024x16xf32> to memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1], offset: 8>>
    %alloc_40 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1024x16xf32>
    %subview_41 = memref.subview %alloc_40[0, 0, 0, 0] [1, 2, 1024, 8] [1, 1, 1, 1] : memref<1x2x1024x16xf32> to memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1]>>
    linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%subview_39 : memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1], offset: 8>>) outs(%subview_41 : memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1]>>) {
    ^bb0(%in: f32, %out: f32):
      %22 = arith.negf %in : f32
      linalg.yield %22 : f32
    }
    %subview_42 = memref.subview %alloc_40[0, 0, 0, 8] [1, 2, 1024, 8] [1, 1, 1, 1] : memref<1x2x1024x16xf32> to memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1], offset: 8>>
    memref.copy %subview_38, %subview_42 : memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1]>> to memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1], offset: 8>>
    %alloc_43 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1024x16xf32>
    linalg.generic {indexing_maps = [#map5, #map13, #map5, #map13, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_29, %alloc_17, %alloc_40, %alloc_16 : memref<1x2x1024x16xf32>, memref<1x1x1024x16xf32>, memref<1x2x1024x16xf32>, memref<1x1x1024x16xf32>) outs(%alloc_43 : memref<1x2x1024x16xf32>) {
    ^bb0(%in: f32, %in_91: f32, %in_92: f32, %in_93: f32, %out: f32):
      %22 = arith.mulf %in_92, %in_93 : f32
      %23 = arith.mulf %in, %in_91 : f32
      %24 = arith.addf %23, %22 : f32
      linalg.yield %24 : f32
    }
    %alloc_44 = memref.alloc() {alignment = 64 : i64} : memref<1x2x2x1024x16xf32>
    linalg.generic {indexing_maps = [#map14, #map15], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%alloc_32 : memref<1x2x1024x16xf32>) outs(%alloc_44 : memref<1x2x2x1024x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %alloc_45 = memref.alloc() {alignment = 64 : i64} : memref<1x2x2x16x1024xf32>
    linalg.generic {indexing_maps = [#map16, #map15], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%alloc_43 : memref<1x2x1024x16xf32>) outs(%alloc_45 : memref<1x2x2x16x1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %alloc_46 = memref.alloc() {alignment = 64 : i64} : memref<4x1024x1024xf32>
    linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel", "parallel", "parallel"]} outs(%alloc_46 : memref<4x1024x1024xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_4 : f32
    }
    %collapse_shape = memref.collapse_shape %alloc_45 [[0], [1, 2], [3], [4]] : memref<1x2x2x16x1024xf32> into memref<1x4x16x1024xf32>
    %expand_shape_47 = memref.expand_shape %alloc_46 [[0, 1], [2], [3]] output_shape [1, 4, 1024, 1024] : memref<4x1024x1024xf32> into memref<1x4x1024x1024xf32>
    %alloc_48 = memref.alloc() {alignment = 64 : i64} : memref<1x4x1024x1024xf32>
    memref.copy %expand_shape_47, %alloc_48 : memref<1x4x1024x1024xf32> to memref<1x4x1024x1024xf32>
    linalg.generic {indexing_maps = [#map17, #map18, #map17, #map18, #map16, #map11], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_24, %alloc_17, %alloc_35, %alloc_16, %collapse_shape : memref<1x4x1024x16xf32>, memref<1x1x1024x16xf32>, memref<1x4x1024x16xf32>, memref<1x1x1024x16xf32>, memref<1x4x16x1024xf32>) outs(%alloc_48 : memref<1x4x1024x1024xf32>) {
    ^bb0(%in: f32, %in_91: f32, %in_92: f32, %in_93: f32, %in_94: f32, %out: f32):
      %22 = arith.mulf %in_92, %in_93 : f32
      %23 = arith.mulf %in, %in_91 : f32
      %24 = arith.addf %23, %22 : f32
      %25 = arith.mulf %24, %in_94 : f32
      %26 = arith.addf %out, %25 : f32
      linalg.yield %26 : f32
    }
    %alloc_49 = memref.alloc() {alignment = 64 : i64} : memref<1x4x1024x1024xf32>
    linalg.generic {indexing_maps = [#map5, #map13, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_48, %alloc_9 : memref<1x4x1024x1024xf32>, memref<1x1x1024x1024xf32>) outs(%alloc_49 : memref<1x4x1024x1024xf32>) {
    ^bb0(%in: f32, %in_91: f32, %out: f32):
      %22 = arith.mulf %in, %cst : f32
      %23 = arith.addf %22, %in_91 : f32
      linalg.yield %23 : f32
    }
    %alloc_50 = memref.alloc() {alignment = 64 : i64} : memref<1x4x1024xf32>
    linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel", "parallel", "parallel"]} outs(%alloc_50 : memref<1x4x1024xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_2 : f32
    }
    %expand_shape_51 = memref.expand_shape %alloc_49 [[0], [1], [2, 3], [4]] output_shape [1, 4, 1024, 1, 1024] : memref<1x4x1024x1024xf32> into memref<1x4x1024x1x1024xf32>
    %expand_shape_52 = memref.expand_shape %alloc_50 [[0], [1], [2, 3]] output_shape [1, 4, 1024, 1] : memref<1x4x1024xf32> into memref<1x4x1024x1xf32>
    %alloc_53 = memref.alloc() {alignment = 64 : i64} : memref<1x4x1024x1xf32>
    memref.copy %expand_shape_52, %alloc_53 : memref<1x4x1024x1xf32> to memref<1x4x1024x1xf32>
    linalg.generic {indexing_maps = [#map15, #map11], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_51 : memref<1x4x1024x1x1024xf32>) outs(%alloc_53 : memref<1x4x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = arith.maximumf %in, %out : f32
      linalg.yield %22 : f32
    }
    linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_49, %alloc_53 : memref<1x4x1024x1024xf32>, memref<1x4x1024x1xf32>) outs(%alloc_49 : memref<1x4x1024x1024xf32>) {
    ^bb0(%in: f32, %in_91: f32, %out: f32):
      %22 = arith.subf %in, %in_91 : f32
      %23 = math.exp %22 : f32
      linalg.yield %23 : f32
    }
    %alloc_54 = memref.alloc() {alignment = 64 : i64} : memref<1x4x1024x1xf32>
    linalg.generic {indexing_maps = [#map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_54 : memref<1x4x1024x1xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_4 : f32
    }
    %alloc_55 = memref.alloc() {alignment = 64 : i64} : memref<1x4x1024x1xf32>
    memref.copy %alloc_54, %alloc_55 : memref<1x4x1024x1xf32> to memref<1x4x1024x1xf32>
    linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_49 : memref<1x4x1024x1024xf32>) outs(%alloc_55 : memref<1x4x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = arith.addf %in, %out : f32
      linalg.yield %22 : f32
    }
    %alloc_56 = memref.alloc() {alignment = 64 : i64} : memref<4x1024x16xf32>
    linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel", "parallel", "parallel"]} outs(%alloc_56 : memref<4x1024x16xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_4 : f32
    }
    %collapse_shape_57 = memref.collapse_shape %alloc_44 [[0], [1, 2], [3], [4]] : memref<1x2x2x1024x16xf32> into memref<1x4x1024x16xf32>
    %expand_shape_58 = memref.expand_shape %alloc_56 [[0, 1], [2], [3]] output_shape [1, 4, 1024, 16] : memref<4x1024x16xf32> into memref<1x4x1024x16xf32>
    %alloc_59 = memref.alloc() {alignment = 64 : i64} : memref<1x4x1024x16xf32>
    memref.copy %expand_shape_58, %alloc_59 : memref<1x4x1024x16xf32> to memref<1x4x1024x16xf32>
    linalg.generic {indexing_maps = [#map17, #map19, #map16, #map11], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_49, %alloc_55, %collapse_shape_57 : memref<1x4x1024x1024xf32>, memref<1x4x1024x1xf32>, memref<1x4x1024x16xf32>) outs(%alloc_59 : memref<1x4x1024x16xf32>) {
    ^bb0(%in: f32, %in_91: f32, %in_92: f32, %out: f32):
      %22 = arith.divf %in, %in_91 : f32
      %23 = arith.mulf %22, %in_92 : f32
      %24 = arith.addf %out, %23 : f32
      linalg.yield %24 : f32
    }
    %expand_shape_60 = memref.expand_shape %15 [[0], [1, 2]] output_shape [64, 4, 16] : memref<64x64xf32> into memref<64x4x16xf32>
    %expand_shape_61 = memref.expand_shape %alloc_19 [[0, 1], [2]] output_shape [1, 1024, 64] : memref<1024x64xf32> into memref<1x1024x64xf32>
    %alloc_62 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x64xf32>
    memref.copy %expand_shape_61, %alloc_62 : memref<1x1024x64xf32> to memref<1x1024x64xf32>
    linalg.generic {indexing_maps = [#map20, #map10, #map21], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%alloc_59, %expand_shape_60 : memref<1x4x1024x16xf32>, memref<64x4x16xf32>) outs(%alloc_62 : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_91: f32, %out: f32):
      %22 = arith.mulf %in, %in_91 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    %alloc_63 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x64xf32>
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_6, %alloc_62 : memref<1x1024x64xf32>, memref<1x1024x64xf32>) outs(%alloc_63 : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_91: f32, %out: f32):
      %22 = arith.addf %in, %in_91 : f32
      linalg.yield %22 : f32
    }
    %alloc_64 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x1xf32>
    memref.copy %alloc_11, %alloc_64 : memref<1x1024x1xf32> to memref<1x1024x1xf32>
    linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_63 : memref<1x1024x64xf32>) outs(%alloc_64 : memref<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = math.fpowi %in, %c2_i64 : f32, i64
      %23 = arith.addf %22, %out : f32
      linalg.yield %23 : f32
    }
    linalg.generic {indexing_maps = [#map7, #map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%14, %alloc_63, %alloc_64 : memref<64xf32>, memref<1x1024x64xf32>, memref<1x1024x1xf32>) outs(%alloc : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_91: f32, %in_92: f32, %out: f32):
      %22 = arith.divf %in_92, %cst_0 : f32
      %23 = arith.truncf %cst_1 : f64 to f32
      %24 = arith.addf %22, %23 : f32
      %25 = math.rsqrt %24 : f32
      %26 = arith.mulf %in_91, %25 : f32
      %27 = arith.mulf %in, %26 : f32
      linalg.yield %27 : f32
    }
    %alloc_65 = memref.alloc() {alignment = 64 : i64} : memref<1024x176xf32>
    linalg.generic {indexing_maps = [#map8], iterator_types = ["parallel", "parallel"]} outs(%alloc_65 : memref<1024x176xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_4 : f32
    }
    %expand_shape_66 = memref.expand_shape %alloc_65 [[0, 1], [2]] output_shape [1, 1024, 176] : memref<1024x176xf32> into memref<1x1024x176xf32>
    %alloc_67 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x176xf32>
    memref.copy %expand_shape_66, %alloc_67 : memref<1x1024x176xf32> to memref<1x1024x176xf32>
    linalg.generic {indexing_maps = [#map22, #map23, #map24], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %13 : memref<1x1024x64xf32>, memref<176x64xf32>) outs(%alloc_67 : memref<1x1024x176xf32>) {
    ^bb0(%in: f32, %in_91: f32, %out: f32):
      %22 = arith.mulf %in, %in_91 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    %alloc_68 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x176xf32>
    memref.copy %expand_shape_66, %alloc_68 : memref<1x1024x176xf32> to memref<1x1024x176xf32>
    linalg.generic {indexing_maps = [#map22, #map23, #map24], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %12 : memref<1x1024x64xf32>, memref<176x64xf32>) outs(%alloc_68 : memref<1x1024x176xf32>) {
    ^bb0(%in: f32, %in_91: f32, %out: f32):
      %22 = arith.mulf %in, %in_91 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    %alloc_69 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x64xf32>
    memref.copy %expand_shape_61, %alloc_69 : memref<1x1024x64xf32> to memref<1x1024x64xf32>
    linalg.generic {indexing_maps = [#map22, #map22, #map23, #map24], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_67, %alloc_68, %11 : memref<1x1024x176xf32>, memref<1x1024x176xf32>, memref<64x176xf32>) outs(%alloc_69 : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_91: f32, %in_92: f32, %out: f32):
      %22 = arith.negf %in : f32
      %23 = math.exp %22 : f32
      %24 = arith.addf %23, %cst_5 : f32
      %25 = arith.divf %cst_5, %24 : f32
      %26 = arith.mulf %in, %25 : f32
      %27 = arith.mulf %26, %in_91 : f32
      %28 = arith.mulf %27, %in_92 : f32
      %29 = arith.addf %out, %28 : f32
      linalg.yield %29 : f32
    }
    %alloc_70 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x64xf32>
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_63, %alloc_69 : memref<1x1024x64xf32>, memref<1x1024x64xf32>) outs(%alloc_70 : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_91: f32, %out: f32):
      %22 = arith.addf %in, %in_91 : f32
      linalg.yield %22 : f32
    }
    %alloc_71 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x1xf32>
    memref.copy %alloc_11, %alloc_71 : memref<1x1024x1xf32> to memref<1x1024x1xf32>
    linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_70 : memref<1x1024x64xf32>) outs(%alloc_71 : memref<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = math.fpowi %in, %c2_i64 : f32, i64
      %23 = arith.addf %22, %out : f32
      linalg.yield %23 : f32
    }
    linalg.generic {indexing_maps = [#map7, #map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10, %alloc_70, %alloc_71 : memref<64xf32>, memref<1x1024x64xf32>, memref<1x1024x1xf32>) outs(%alloc : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_91: f32, %in_92: f32, %out: f32):
      %22 = arith.divf %in_92, %cst_0 : f32
      %23 = arith.truncf %cst_1 : f64 to f32
      %24 = arith.addf %22, %23 : f32
      %25 = math.rsqrt %24 : f32
      %26 = arith.mulf %in_91, %25 : f32
      %27 = arith.mulf %in, %26 : f32
      linalg.yield %27 : f32
    }
    %expand_shape_72 = memref.expand_shape %9 [[0, 1], [2]] output_shape [4, 16, 64] : memref<64x64xf32> into memref<4x16x64xf32>
    linalg.generic {indexing_maps = [#map9, #map10, #map11], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %expand_shape_72 : memref<1x1024x64xf32>, memref<4x16x64xf32>) outs(%alloc_22 : memref<1x1024x4x16xf32>) {
    ^bb0(%in: f32, %in_91: f32, %out: f32):
      %22 = arith.mulf %in, %in_91 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    linalg.generic {indexing_maps = [#map12, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_22 : memref<1x1024x4x16xf32>) outs(%alloc_24 : memref<1x4x1024x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %expand_shape_73 = memref.expand_shape %8 [[0, 1], [2]] output_shape [2, 16, 64] : memref<32x64xf32> into memref<2x16x64xf32>
    %alloc_74 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x2x16xf32>
    memref.copy %expand_shape_27, %alloc_74 : memref<1x1024x2x16xf32> to memref<1x1024x2x16xf32>
    linalg.generic {indexing_maps = [#map9, #map10, #map11], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %expand_shape_73 : memref<1x1024x64xf32>, memref<2x16x64xf32>) outs(%alloc_74 : memref<1x1024x2x16xf32>) {
    ^bb0(%in: f32, %in_91: f32, %out: f32):
      %22 = arith.mulf %in, %in_91 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    linalg.generic {indexing_maps = [#map12, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_74 : memref<1x1024x2x16xf32>) outs(%alloc_29 : memref<1x2x1024x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %expand_shape_75 = memref.expand_shape %7 [[0, 1], [2]] output_shape [2, 16, 64] : memref<32x64xf32> into memref<2x16x64xf32>
    linalg.generic {indexing_maps = [#map9, #map10, #map11], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %expand_shape_75 : memref<1x1024x64xf32>, memref<2x16x64xf32>) outs(%expand_shape_27 : memref<1x1024x2x16xf32>) {
    ^bb0(%in: f32, %in_91: f32, %out: f32):
      %22 = arith.mulf %in, %in_91 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    %alloc_76 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1024x16xf32>
    linalg.generic {indexing_maps = [#map12, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_27 : memref<1x1024x2x16xf32>) outs(%alloc_76 : memref<1x2x1024x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %alloc_77 = memref.alloc() {alignment = 64 : i64} : memref<1x4x1024x16xf32>
    %subview_78 = memref.subview %alloc_77[0, 0, 0, 0] [1, 4, 1024, 8] [1, 1, 1, 1] : memref<1x4x1024x16xf32> to memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1]>>
    linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%subview_34 : memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1], offset: 8>>) outs(%subview_78 : memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1]>>) {
    ^bb0(%in: f32, %out: f32):
      %22 = arith.negf %in : f32
      linalg.yield %22 : f32
    }
    %subview_79 = memref.subview %alloc_77[0, 0, 0, 8] [1, 4, 1024, 8] [1, 1, 1, 1] : memref<1x4x1024x16xf32> to memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1], offset: 8>>
    memref.copy %subview_33, %subview_79 : memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1]>> to memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1], offset: 8>>
    %alloc_80 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1024x16xf32>
    %subview_81 = memref.subview %alloc_80[0, 0, 0, 0] [1, 2, 1024, 8] [1, 1, 1, 1] : memref<1x2x1024x16xf32> to memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1]>>
    linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%subview_39 : memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1], offset: 8>>) outs(%subview_81 : memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1]>>) {
    ^bb0(%in: f32, %out: f32):
      %22 = arith.negf %in : f32
      linalg.yield %22 : f32
    }
    %subview_82 = memref.subview %alloc_80[0, 0, 0, 8] [1, 2, 1024, 8] [1, 1, 1, 1] : memref<1x2x1024x16xf32> to memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1], offset: 8>>
    memref.copy %subview_38, %subview_82 : memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1]>> to memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1], offset: 8>>
    linalg.generic {indexing_maps = [#map5, #map13, #map5, #map13, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_29, %alloc_17, %alloc_80, %alloc_16 : memref<1x2x1024x16xf32>, memref<1x1x1024x16xf32>, memref<1x2x1024x16xf32>, memref<1x1x1024x16xf32>) outs(%alloc_29 : memref<1x2x1024x16xf32>) {
    ^bb0(%in: f32, %in_91: f32, %in_92: f32, %in_93: f32, %out: f32):
      %22 = arith.mulf %in_92, %in_93 : f32
      %23 = arith.mulf %in, %in_91 : f32
      %24 = arith.addf %23, %22 : f32
      linalg.yield %24 : f32
    }
    linalg.generic {indexing_maps = [#map14, #map15], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%alloc_76 : memref<1x2x1024x16xf32>) outs(%alloc_44 : memref<1x2x2x1024x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    linalg.generic {indexing_maps = [#map16, #map15], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%alloc_29 : memref<1x2x1024x16xf32>) outs(%alloc_45 : memref<1x2x2x16x1024xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    linalg.generic {indexing_maps = [#map17, #map18, #map17, #map18, #map16, #map11], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_24, %alloc_17, %alloc_77, %alloc_16, %collapse_shape : memref<1x4x1024x16xf32>, memref<1x1x1024x16xf32>, memref<1x4x1024x16xf32>, memref<1x1x1024x16xf32>, memref<1x4x16x1024xf32>) outs(%expand_shape_47 : memref<1x4x1024x1024xf32>) {
    ^bb0(%in: f32, %in_91: f32, %in_92: f32, %in_93: f32, %in_94: f32, %out: f32):
      %22 = arith.mulf %in_92, %in_93 : f32
      %23 = arith.mulf %in, %in_91 : f32
      %24 = arith.addf %23, %22 : f32
      %25 = arith.mulf %24, %in_94 : f32
      %26 = arith.addf %out, %25 : f32
      linalg.yield %26 : f32
    }
    linalg.generic {indexing_maps = [#map5, #map13, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_47, %alloc_9 : memref<1x4x1024x1024xf32>, memref<1x1x1024x1024xf32>) outs(%alloc_49 : memref<1x4x1024x1024xf32>) {
    ^bb0(%in: f32, %in_91: f32, %out: f32):
      %22 = arith.mulf %in, %cst : f32
      %23 = arith.addf %22, %in_91 : f32
      linalg.yield %23 : f32
    }
    linalg.generic {indexing_maps = [#map15, #map11], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_51 : memref<1x4x1024x1x1024xf32>) outs(%expand_shape_52 : memref<1x4x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = arith.maximumf %in, %out : f32
      linalg.yield %22 : f32
    }
    linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_49, %expand_shape_52 : memref<1x4x1024x1024xf32>, memref<1x4x1024x1xf32>) outs(%alloc_49 : memref<1x4x1024x1024xf32>) {
    ^bb0(%in: f32, %in_91: f32, %out: f32):
      %22 = arith.subf %in, %in_91 : f32
      %23 = math.exp %22 : f32
      linalg.yield %23 : f32
    }
    linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_49 : memref<1x4x1024x1024xf32>) outs(%alloc_54 : memref<1x4x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = arith.addf %in, %out : f32
      linalg.yield %22 : f32
    }
    linalg.generic {indexing_maps = [#map17, #map19, #map16, #map11], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_49, %alloc_54, %collapse_shape_57 : memref<1x4x1024x1024xf32>, memref<1x4x1024x1xf32>, memref<1x4x1024x16xf32>) outs(%expand_shape_58 : memref<1x4x1024x16xf32>) {
    ^bb0(%in: f32, %in_91: f32, %in_92: f32, %out: f32):
      %22 = arith.divf %in, %in_91 : f32
      %23 = arith.mulf %22, %in_92 : f32
      %24 = arith.addf %out, %23 : f32
      linalg.yield %24 : f32
    }
    %expand_shape_83 = memref.expand_shape %6 [[0], [1, 2]] output_shape [64, 4, 16] : memref<64x64xf32> into memref<64x4x16xf32>
    %alloc_84 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x64xf32>
    memref.copy %expand_shape_61, %alloc_84 : memref<1x1024x64xf32> to memref<1x1024x64xf32>
    linalg.generic {indexing_maps = [#map20, #map10, #map21], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%expand_shape_58, %expand_shape_83 : memref<1x4x1024x16xf32>, memref<64x4x16xf32>) outs(%alloc_84 : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_91: f32, %out: f32):
      %22 = arith.mulf %in, %in_91 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    %alloc_85 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x64xf32>
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_70, %alloc_84 : memref<1x1024x64xf32>, memref<1x1024x64xf32>) outs(%alloc_85 : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_91: f32, %out: f32):
      %22 = arith.addf %in, %in_91 : f32
      linalg.yield %22 : f32
    }
    %alloc_86 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x1xf32>
    memref.copy %alloc_11, %alloc_86 : memref<1x1024x1xf32> to memref<1x1024x1xf32>
    linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_85 : memref<1x1024x64xf32>) outs(%alloc_86 : memref<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = math.fpowi %in, %c2_i64 : f32, i64
      %23 = arith.addf %22, %out : f32
      linalg.yield %23 : f32
    }
    linalg.generic {indexing_maps = [#map7, #map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5, %alloc_85, %alloc_86 : memref<64xf32>, memref<1x1024x64xf32>, memref<1x1024x1xf32>) outs(%alloc : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_91: f32, %in_92: f32, %out: f32):
      %22 = arith.divf %in_92, %cst_0 : f32
      %23 = arith.truncf %cst_1 : f64 to f32
      %24 = arith.addf %22, %23 : f32
      %25 = math.rsqrt %24 : f32
      %26 = arith.mulf %in_91, %25 : f32
      %27 = arith.mulf %in, %26 : f32
      linalg.yield %27 : f32
    }
    %alloc_87 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x176xf32>
    memref.copy %expand_shape_66, %alloc_87 : memref<1x1024x176xf32> to memref<1x1024x176xf32>
    linalg.generic {indexing_maps = [#map22, #map23, #map24], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %4 : memref<1x1024x64xf32>, memref<176x64xf32>) outs(%alloc_87 : memref<1x1024x176xf32>) {
    ^bb0(%in: f32, %in_91: f32, %out: f32):
      %22 = arith.mulf %in, %in_91 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    linalg.generic {indexing_maps = [#map22, #map23, #map24], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %3 : memref<1x1024x64xf32>, memref<176x64xf32>) outs(%expand_shape_66 : memref<1x1024x176xf32>) {
    ^bb0(%in: f32, %in_91: f32, %out: f32):
      %22 = arith.mulf %in, %in_91 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    linalg.generic {indexing_maps = [#map22, #map22, #map23, #map24], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_87, %expand_shape_66, %2 : memref<1x1024x176xf32>, memref<1x1024x176xf32>, memref<64x176xf32>) outs(%expand_shape_61 : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_91: f32, %in_92: f32, %out: f32):
      %22 = arith.negf %in : f32
      %23 = math.exp %22 : f32
      %24 = arith.addf %23, %cst_5 : f32
      %25 = arith.divf %cst_5, %24 : f32
      %26 = arith.mulf %in, %25 : f32
      %27 = arith.mulf %26, %in_91 : f32
      %28 = arith.mulf %27, %in_92 : f32
      %29 = arith.addf %out, %28 : f32
      linalg.yield %29 : f32
    }
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_85, %expand_shape_61 : memref<1x1024x64xf32>, memref<1x1024x64xf32>) outs(%alloc : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_91: f32, %out: f32):
      %22 = arith.addf %in, %in_91 : f32
      linalg.yield %22 : f32
    }
    linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc : memref<1x1024x64xf32>) outs(%alloc_11 : memref<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = math.fpowi %in, %c2_i64 : f32, i64
      %23 = arith.addf %22, %out : f32
      linalg.yield %23 : f32
    }
    linalg.generic {indexing_maps = [#map7, #map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %alloc, %alloc_11 : memref<64xf32>, memref<1x1024x64xf32>, memref<1x1024x1xf32>) outs(%alloc : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_91: f32, %in_92: f32, %out: f32):
      %22 = arith.divf %in_92, %cst_0 : f32
      %23 = arith.truncf %cst_1 : f64 to f32
      %24 = arith.addf %22, %23 : f32
      %25 = math.rsqrt %24 : f32
      %26 = arith.mulf %in_91, %25 : f32
      %27 = arith.mulf %in, %26 : f32
      linalg.yield %27 : f32
    }
    %subview_88 = memref.subview %alloc[0, 1023, 0] [1, 1, 64] [1, 1, 1] : memref<1x1024x64xf32> to memref<1x1x64xf32, strided<[65536, 64, 1], offset: 65472>>
    %alloc_89 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1024xf32>
    linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel", "parallel", "parallel"]} outs(%alloc_89 : memref<1x1x1024xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_4 : f32
    }
    %expand_shape_90 = memref.expand_shape %0 [[0, 1], [2, 3]] output_shape [1, 1024, 1, 64] : memref<1024x64xf32> into memref<1x1024x1x64xf32>
    linalg.generic {indexing_maps = [#map25, #map26, #map21], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%subview_88, %expand_shape_90 : memref<1x1x64xf32, strided<[65536, 64, 1], offset: 65472>>, memref<1x1024x1x64xf32>) outs(%alloc_89 : memref<1x1x1024xf32>) {
    ^bb0(%in: f32, %in_91: f32, %out: f32):
      %22 = arith.mulf %in, %in_91 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    memref.dealloc %alloc : memref<1x1024x64xf32>
    memref.dealloc %alloc_6 : memref<1x1024x64xf32>
    memref.dealloc %alloc_7 : memref<1024xi64>
    memref.dealloc %alloc_9 : memref<1x1x1024x1024xf32>
    memref.dealloc %alloc_11 : memref<1x1024x1xf32>
    memref.dealloc %alloc_12 : memref<1x1024x16xf32>
    memref.dealloc %alloc_13 : memref<1x1024x8xf32>
    memref.dealloc %alloc_16 : memref<1x1x1024x16xf32>
    memref.dealloc %alloc_17 : memref<1x1x1024x16xf32>
    memref.dealloc %alloc_18 : memref<1x1024x1xf32>
    memref.dealloc %alloc_19 : memref<1024x64xf32>
    memref.dealloc %alloc_22 : memref<1x1024x4x16xf32>
    memref.dealloc %alloc_23 : memref<1x1024x4x16xf32>
    memref.dealloc %alloc_24 : memref<1x4x1024x16xf32>
    memref.dealloc %alloc_25 : memref<1024x32xf32>
    memref.dealloc %alloc_28 : memref<1x1024x2x16xf32>
    memref.dealloc %alloc_31 : memref<1x1024x2x16xf32>
    memref.dealloc %alloc_35 : memref<1x4x1024x16xf32>
    memref.dealloc %alloc_40 : memref<1x2x1024x16xf32>
    memref.dealloc %alloc_44 : memref<1x2x2x1024x16xf32>
    memref.dealloc %alloc_45 : memref<1x2x2x16x1024xf32>
    memref.dealloc %alloc_46 : memref<4x1024x1024xf32>
    memref.dealloc %alloc_48 : memref<1x4x1024x1024xf32>
    memref.dealloc %alloc_49 : memref<1x4x1024x1024xf32>
    memref.dealloc %alloc_50 : memref<1x4x1024xf32>
    memref.dealloc %alloc_53 : memref<1x4x1024x1xf32>
    memref.dealloc %alloc_54 : memref<1x4x1024x1xf32>
    memref.dealloc %alloc_55 : memref<1x4x1024x1xf32>
    memref.dealloc %alloc_56 : memref<4x1024x16xf32>
    memref.dealloc %alloc_59 : memref<1x4x1024x16xf32>
    memref.dealloc %alloc_62 : memref<1x1024x64xf32>
    memref.dealloc %alloc_63 : memref<1x1024x64xf32>
    memref.dealloc %alloc_64 : memref<1x1024x1xf32>
    memref.dealloc %alloc_65 : memref<1024x176xf32>
    memref.dealloc %alloc_67 : memref<1x1024x176xf32>
    memref.dealloc %alloc_68 : memref<1x1024x176xf32>
    memref.dealloc %alloc_69 : memref<1x1024x64xf32>
    memref.dealloc %alloc_70 : memref<1x1024x64xf32>
    memref.dealloc %alloc_71 : memref<1x1024x1xf32>
    memref.dealloc %alloc_74 : memref<1x1024x2x16xf32>
    memref.dealloc %alloc_77 : memref<1x4x1024x16xf32>
    memref.dealloc %alloc_80 : memref<1x2x1024x16xf32>
    memref.dealloc %alloc_84 : memref<1x1024x64xf32>
    memref.dealloc %alloc_85 : memref<1x1024x64xf32>
    memref.dealloc %alloc_86 : memref<1x1024x1xf32>
    memref.dealloc %alloc_87 : memref<1x1024x176xf32>
    return %alloc_89, %alloc_43, %alloc_32, %alloc_29, %alloc_76 : memref<1x1x1024xf32>, memref<1x2x1024x16xf32>, memref<1x2x1024x16xf32>, memref<1x2x1024x16xf32>, memref<1x2x1024x16xf32>
  }
}
