// A Llama over 1,024 tokens. Its causal mask is made once from an iota buffer and read by every layer.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 1430000 %s
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, d3)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map6 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map7 = affine_map<(d0, d1, d2) -> (d2)>
#map8 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d4)>
#map9 = affine_map<(d0, d1, d2, d3, d4) -> (d4, d2, d3)>
#map10 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
#map11 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map12 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3, d4)>
#map13 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map14 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d4)>
#map15 = affine_map<(d0, d1, d2, d3, d4) -> (d0, 0, d2, d4)>
#map16 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d4, d3)>
#map17 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, 0)>
#map18 = affine_map<(d0, d1, d2, d3, d4) -> (d3, d4, d2)>
#map19 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>
#map20 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map21 = affine_map<(d0, d1, d2, d3) -> (d3, d2)>
#map22 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map23 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d3, d4)>
#map24 = affine_map<(d0, d1, d2, d3, d4) -> (d3, d4, d1, d2)>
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
    %cst_2 = arith.constant -3.40282347E+38 : f32
    %c2_i64 = arith.constant 2 : i64
    %c0_i64 = arith.constant 0 : i64
    %c1024 = arith.constant 1024 : index
    %cst_3 = arith.constant 0.000000e+00 : f32
    %cst_4 = arith.constant 0xFF800000 : f32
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
    ^bb0(%in: i64, %in_105: i64, %out: f32):
      %22 = arith.cmpi sle, %in, %in_105 : i64
      %23 = arith.select %22, %cst_3, %cst_2 : f32
      linalg.yield %23 : f32
    }
    %expand_shape_10 = memref.expand_shape %alloc_7 [[0, 1, 2]] output_shape [1, 1024, 1] : memref<1024xi64> into memref<1x1024x1xi64>
    %alloc_11 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x1xf32>
    %alloc_12 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x8xf32>
    linalg.generic {indexing_maps = [#map6, #map7, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expand_shape_10, %20 : memref<1x1024x1xi64>, memref<8xf32>) outs(%alloc_12 : memref<1x1024x8xf32>) {
    ^bb0(%in: i64, %in_105: f32, %out: f32):
      %22 = arith.sitofp %in : i64 to f32
      %23 = arith.mulf %22, %in_105 : f32
      linalg.yield %23 : f32
    }
    %alloc_13 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x16xf32>
    %subview = memref.subview %alloc_13[0, 0, 0] [1, 1024, 8] [1, 1, 1] : memref<1x1024x16xf32> to memref<1x1024x8xf32, strided<[16384, 16, 1]>>
    memref.copy %alloc_12, %subview : memref<1x1024x8xf32> to memref<1x1024x8xf32, strided<[16384, 16, 1]>>
    %subview_14 = memref.subview %alloc_13[0, 0, 8] [1, 1024, 8] [1, 1, 1] : memref<1x1024x16xf32> to memref<1x1024x8xf32, strided<[16384, 16, 1], offset: 8>>
    memref.copy %alloc_12, %subview_14 : memref<1x1024x8xf32> to memref<1x1024x8xf32, strided<[16384, 16, 1], offset: 8>>
    %expand_shape_15 = memref.expand_shape %alloc_13 [[0], [1, 2], [3]] output_shape [1, 1, 1024, 16] : memref<1x1024x16xf32> into memref<1x1x1024x16xf32>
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
    linalg.fill ins(%cst_3 : f32) outs(%alloc_11 : memref<1x1024x1xf32>)
    %alloc_18 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x1xf32>
    memref.copy %alloc_11, %alloc_18 : memref<1x1024x1xf32> to memref<1x1024x1xf32>
    linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_6 : memref<1x1024x64xf32>) outs(%alloc_18 : memref<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = math.fpowi %in, %c2_i64 : f32, i64
      %23 = arith.addf %22, %out : f32
      linalg.yield %23 : f32
    }
    linalg.generic {indexing_maps = [#map7, #map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %alloc_6, %alloc_18 : memref<64xf32>, memref<1x1024x64xf32>, memref<1x1024x1xf32>) outs(%alloc : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_105: f32, %in_106: f32, %out: f32):
      %22 = arith.divf %in_106, %cst_0 : f32
      %23 = arith.truncf %cst_1 : f64 to f32
      %24 = arith.addf %22, %23 : f32
      %25 = math.rsqrt %24 : f32
      %26 = arith.mulf %in_105, %25 : f32
      %27 = arith.mulf %in, %26 : f32
      linalg.yield %27 : f32
    }
    %alloc_19 = memref.alloc() {alignment = 64 : i64} : memref<64x64xf32>
    %expand_shape_20 = memref.expand_shape %18 [[0, 1], [2]] output_shape [4, 16, 64] : memref<64x64xf32> into memref<4x16x64xf32>
    %expand_shape_21 = memref.expand_shape %alloc_19 [[0], [1, 2]] output_shape [64, 4, 16] : memref<64x64xf32> into memref<64x4x16xf32>
    linalg.transpose ins(%expand_shape_20 : memref<4x16x64xf32>) outs(%expand_shape_21 : memref<64x4x16xf32>) permutation = [2, 0, 1] 
    %alloc_22 = memref.alloc() {alignment = 64 : i64} : memref<1024x64xf32>
    %alloc_23 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x4x16xf32>
    linalg.fill ins(%cst_3 : f32) outs(%alloc_23 : memref<1x1024x4x16xf32>)
    %alloc_24 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x4x16xf32>
    memref.copy %alloc_23, %alloc_24 : memref<1x1024x4x16xf32> to memref<1x1024x4x16xf32>
    linalg.generic {indexing_maps = [#map8, #map9, #map10], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %expand_shape_21 : memref<1x1024x64xf32>, memref<64x4x16xf32>) outs(%alloc_24 : memref<1x1024x4x16xf32>) {
    ^bb0(%in: f32, %in_105: f32, %out: f32):
      %22 = arith.mulf %in, %in_105 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    %alloc_25 = memref.alloc() {alignment = 64 : i64} : memref<1x4x1024x16xf32>
    linalg.transpose ins(%alloc_24 : memref<1x1024x4x16xf32>) outs(%alloc_25 : memref<1x4x1024x16xf32>) permutation = [0, 2, 1, 3] 
    %alloc_26 = memref.alloc() {alignment = 64 : i64} : memref<64x32xf32>
    %expand_shape_27 = memref.expand_shape %17 [[0, 1], [2]] output_shape [2, 16, 64] : memref<32x64xf32> into memref<2x16x64xf32>
    %expand_shape_28 = memref.expand_shape %alloc_26 [[0], [1, 2]] output_shape [64, 2, 16] : memref<64x32xf32> into memref<64x2x16xf32>
    linalg.transpose ins(%expand_shape_27 : memref<2x16x64xf32>) outs(%expand_shape_28 : memref<64x2x16xf32>) permutation = [2, 0, 1] 
    %alloc_29 = memref.alloc() {alignment = 64 : i64} : memref<1024x32xf32>
    %expand_shape_30 = memref.expand_shape %alloc_29 [[0, 1], [2, 3]] output_shape [1, 1024, 2, 16] : memref<1024x32xf32> into memref<1x1024x2x16xf32>
    linalg.fill ins(%cst_3 : f32) outs(%expand_shape_30 : memref<1x1024x2x16xf32>)
    %alloc_31 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x2x16xf32>
    memref.copy %expand_shape_30, %alloc_31 : memref<1x1024x2x16xf32> to memref<1x1024x2x16xf32>
    linalg.generic {indexing_maps = [#map8, #map9, #map10], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %expand_shape_28 : memref<1x1024x64xf32>, memref<64x2x16xf32>) outs(%alloc_31 : memref<1x1024x2x16xf32>) {
    ^bb0(%in: f32, %in_105: f32, %out: f32):
      %22 = arith.mulf %in, %in_105 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    %alloc_32 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1024x16xf32>
    linalg.transpose ins(%alloc_31 : memref<1x1024x2x16xf32>) outs(%alloc_32 : memref<1x2x1024x16xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_33 = memref.expand_shape %16 [[0, 1], [2]] output_shape [2, 16, 64] : memref<32x64xf32> into memref<2x16x64xf32>
    linalg.transpose ins(%expand_shape_33 : memref<2x16x64xf32>) outs(%expand_shape_28 : memref<64x2x16xf32>) permutation = [2, 0, 1] 
    %alloc_34 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x2x16xf32>
    memref.copy %expand_shape_30, %alloc_34 : memref<1x1024x2x16xf32> to memref<1x1024x2x16xf32>
    linalg.generic {indexing_maps = [#map8, #map9, #map10], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %expand_shape_28 : memref<1x1024x64xf32>, memref<64x2x16xf32>) outs(%alloc_34 : memref<1x1024x2x16xf32>) {
    ^bb0(%in: f32, %in_105: f32, %out: f32):
      %22 = arith.mulf %in, %in_105 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    %alloc_35 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1024x16xf32>
    linalg.transpose ins(%alloc_34 : memref<1x1024x2x16xf32>) outs(%alloc_35 : memref<1x2x1024x16xf32>) permutation = [0, 2, 1, 3] 
    %subview_36 = memref.subview %alloc_25[0, 0, 0, 0] [1, 4, 1024, 8] [1, 1, 1, 1] : memref<1x4x1024x16xf32> to memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1]>>
    %subview_37 = memref.subview %alloc_25[0, 0, 0, 8] [1, 4, 1024, 8] [1, 1, 1, 1] : memref<1x4x1024x16xf32> to memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1], offset: 8>>
    %alloc_38 = memref.alloc() {alignment = 64 : i64} : memref<1x4x1024x8xf32>
    linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%subview_37 : memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1], offset: 8>>) outs(%alloc_38 : memref<1x4x1024x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = arith.negf %in : f32
      linalg.yield %22 : f32
    }
    %alloc_39 = memref.alloc() {alignment = 64 : i64} : memref<1x4x1024x16xf32>
    %subview_40 = memref.subview %alloc_39[0, 0, 0, 0] [1, 4, 1024, 8] [1, 1, 1, 1] : memref<1x4x1024x16xf32> to memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1]>>
    memref.copy %alloc_38, %subview_40 : memref<1x4x1024x8xf32> to memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1]>>
    %subview_41 = memref.subview %alloc_39[0, 0, 0, 8] [1, 4, 1024, 8] [1, 1, 1, 1] : memref<1x4x1024x16xf32> to memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1], offset: 8>>
    memref.copy %subview_36, %subview_41 : memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1]>> to memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1], offset: 8>>
    %subview_42 = memref.subview %alloc_32[0, 0, 0, 0] [1, 2, 1024, 8] [1, 1, 1, 1] : memref<1x2x1024x16xf32> to memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1]>>
    %subview_43 = memref.subview %alloc_32[0, 0, 0, 8] [1, 2, 1024, 8] [1, 1, 1, 1] : memref<1x2x1024x16xf32> to memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1], offset: 8>>
    %alloc_44 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1024x8xf32>
    linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%subview_43 : memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1], offset: 8>>) outs(%alloc_44 : memref<1x2x1024x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = arith.negf %in : f32
      linalg.yield %22 : f32
    }
    %alloc_45 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1024x16xf32>
    %subview_46 = memref.subview %alloc_45[0, 0, 0, 0] [1, 2, 1024, 8] [1, 1, 1, 1] : memref<1x2x1024x16xf32> to memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1]>>
    memref.copy %alloc_44, %subview_46 : memref<1x2x1024x8xf32> to memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1]>>
    %subview_47 = memref.subview %alloc_45[0, 0, 0, 8] [1, 2, 1024, 8] [1, 1, 1, 1] : memref<1x2x1024x16xf32> to memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1], offset: 8>>
    memref.copy %subview_42, %subview_47 : memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1]>> to memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1], offset: 8>>
    %alloc_48 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1024x16xf32>
    linalg.generic {indexing_maps = [#map5, #map11, #map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_32, %alloc_17, %alloc_45, %alloc_16 : memref<1x2x1024x16xf32>, memref<1x1x1024x16xf32>, memref<1x2x1024x16xf32>, memref<1x1x1024x16xf32>) outs(%alloc_48 : memref<1x2x1024x16xf32>) {
    ^bb0(%in: f32, %in_105: f32, %in_106: f32, %in_107: f32, %out: f32):
      %22 = arith.mulf %in_106, %in_107 : f32
      %23 = arith.mulf %in, %in_105 : f32
      %24 = arith.addf %23, %22 : f32
      linalg.yield %24 : f32
    }
    %alloc_49 = memref.alloc() {alignment = 64 : i64} : memref<1x2x2x1024x16xf32>
    %alloc_50 = memref.alloc() {alignment = 64 : i64} : memref<1x2x2x1024x16xf32>
    linalg.generic {indexing_maps = [#map12, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%alloc_48 : memref<1x2x1024x16xf32>) outs(%alloc_50 : memref<1x2x2x1024x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    linalg.generic {indexing_maps = [#map12, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%alloc_35 : memref<1x2x1024x16xf32>) outs(%alloc_49 : memref<1x2x2x1024x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %alloc_51 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16x1024xf32>
    %expand_shape_52 = memref.expand_shape %alloc_51 [[0], [1, 2], [3], [4]] output_shape [1, 2, 2, 16, 1024] : memref<1x4x16x1024xf32> into memref<1x2x2x16x1024xf32>
    linalg.transpose ins(%alloc_50 : memref<1x2x2x1024x16xf32>) outs(%expand_shape_52 : memref<1x2x2x16x1024xf32>) permutation = [0, 1, 2, 4, 3] 
    %alloc_53 = memref.alloc() {alignment = 64 : i64} : memref<4x1024x1024xf32>
    %expand_shape_54 = memref.expand_shape %alloc_53 [[0, 1], [2], [3]] output_shape [1, 4, 1024, 1024] : memref<4x1024x1024xf32> into memref<1x4x1024x1024xf32>
    linalg.fill ins(%cst_3 : f32) outs(%expand_shape_54 : memref<1x4x1024x1024xf32>)
    %alloc_55 = memref.alloc() {alignment = 64 : i64} : memref<1x4x1024x1024xf32>
    memref.copy %expand_shape_54, %alloc_55 : memref<1x4x1024x1024xf32> to memref<1x4x1024x1024xf32>
    linalg.generic {indexing_maps = [#map14, #map15, #map14, #map15, #map16, #map10], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_25, %alloc_17, %alloc_39, %alloc_16, %alloc_51 : memref<1x4x1024x16xf32>, memref<1x1x1024x16xf32>, memref<1x4x1024x16xf32>, memref<1x1x1024x16xf32>, memref<1x4x16x1024xf32>) outs(%alloc_55 : memref<1x4x1024x1024xf32>) {
    ^bb0(%in: f32, %in_105: f32, %in_106: f32, %in_107: f32, %in_108: f32, %out: f32):
      %22 = arith.mulf %in_106, %in_107 : f32
      %23 = arith.mulf %in, %in_105 : f32
      %24 = arith.addf %23, %22 : f32
      %25 = arith.mulf %24, %in_108 : f32
      %26 = arith.addf %out, %25 : f32
      linalg.yield %26 : f32
    }
    %alloc_56 = memref.alloc() {alignment = 64 : i64} : memref<1x4x1024x1024xf32>
    linalg.generic {indexing_maps = [#map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_55, %alloc_9 : memref<1x4x1024x1024xf32>, memref<1x1x1024x1024xf32>) outs(%alloc_56 : memref<1x4x1024x1024xf32>) {
    ^bb0(%in: f32, %in_105: f32, %out: f32):
      %22 = arith.mulf %in, %cst : f32
      %23 = arith.addf %22, %in_105 : f32
      linalg.yield %23 : f32
    }
    %alloc_57 = memref.alloc() {alignment = 64 : i64} : memref<1x4x1024xf32>
    %expand_shape_58 = memref.expand_shape %alloc_56 [[0], [1], [2, 3], [4]] output_shape [1, 4, 1024, 1, 1024] : memref<1x4x1024x1024xf32> into memref<1x4x1024x1x1024xf32>
    %expand_shape_59 = memref.expand_shape %alloc_57 [[0], [1], [2, 3]] output_shape [1, 4, 1024, 1] : memref<1x4x1024xf32> into memref<1x4x1024x1xf32>
    linalg.fill ins(%cst_4 : f32) outs(%expand_shape_59 : memref<1x4x1024x1xf32>)
    %alloc_60 = memref.alloc() {alignment = 64 : i64} : memref<1x4x1024x1xf32>
    memref.copy %expand_shape_59, %alloc_60 : memref<1x4x1024x1xf32> to memref<1x4x1024x1xf32>
    linalg.generic {indexing_maps = [#map13, #map10], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_58 : memref<1x4x1024x1x1024xf32>) outs(%alloc_60 : memref<1x4x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = arith.maximumf %in, %out : f32
      linalg.yield %22 : f32
    }
    linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_56, %alloc_60 : memref<1x4x1024x1024xf32>, memref<1x4x1024x1xf32>) outs(%alloc_56 : memref<1x4x1024x1024xf32>) {
    ^bb0(%in: f32, %in_105: f32, %out: f32):
      %22 = arith.subf %in, %in_105 : f32
      %23 = math.exp %22 : f32
      linalg.yield %23 : f32
    }
    %alloc_61 = memref.alloc() {alignment = 64 : i64} : memref<1x4x1024x1xf32>
    linalg.fill ins(%cst_3 : f32) outs(%alloc_61 : memref<1x4x1024x1xf32>)
    %alloc_62 = memref.alloc() {alignment = 64 : i64} : memref<1x4x1024x1xf32>
    memref.copy %alloc_61, %alloc_62 : memref<1x4x1024x1xf32> to memref<1x4x1024x1xf32>
    linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_56 : memref<1x4x1024x1024xf32>) outs(%alloc_62 : memref<1x4x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = arith.addf %in, %out : f32
      linalg.yield %22 : f32
    }
    %alloc_63 = memref.alloc() {alignment = 64 : i64} : memref<4x1024x16xf32>
    %collapse_shape = memref.collapse_shape %alloc_49 [[0], [1, 2], [3], [4]] : memref<1x2x2x1024x16xf32> into memref<1x4x1024x16xf32>
    %expand_shape_64 = memref.expand_shape %alloc_63 [[0, 1], [2], [3]] output_shape [1, 4, 1024, 16] : memref<4x1024x16xf32> into memref<1x4x1024x16xf32>
    linalg.fill ins(%cst_3 : f32) outs(%expand_shape_64 : memref<1x4x1024x16xf32>)
    %alloc_65 = memref.alloc() {alignment = 64 : i64} : memref<1x4x1024x16xf32>
    memref.copy %expand_shape_64, %alloc_65 : memref<1x4x1024x16xf32> to memref<1x4x1024x16xf32>
    linalg.generic {indexing_maps = [#map14, #map17, #map16, #map10], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_56, %alloc_62, %collapse_shape : memref<1x4x1024x1024xf32>, memref<1x4x1024x1xf32>, memref<1x4x1024x16xf32>) outs(%alloc_65 : memref<1x4x1024x16xf32>) {
    ^bb0(%in: f32, %in_105: f32, %in_106: f32, %out: f32):
      %22 = arith.divf %in, %in_105 : f32
      %23 = arith.mulf %22, %in_106 : f32
      %24 = arith.addf %out, %23 : f32
      linalg.yield %24 : f32
    }
    %alloc_66 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x4x16xf32>
    linalg.transpose ins(%alloc_65 : memref<1x4x1024x16xf32>) outs(%alloc_66 : memref<1x1024x4x16xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_67 = memref.expand_shape %15 [[0], [1, 2]] output_shape [64, 4, 16] : memref<64x64xf32> into memref<64x4x16xf32>
    %expand_shape_68 = memref.expand_shape %alloc_19 [[0, 1], [2]] output_shape [4, 16, 64] : memref<64x64xf32> into memref<4x16x64xf32>
    linalg.transpose ins(%expand_shape_67 : memref<64x4x16xf32>) outs(%expand_shape_68 : memref<4x16x64xf32>) permutation = [1, 2, 0] 
    %expand_shape_69 = memref.expand_shape %alloc_22 [[0, 1], [2]] output_shape [1, 1024, 64] : memref<1024x64xf32> into memref<1x1024x64xf32>
    linalg.fill ins(%cst_3 : f32) outs(%expand_shape_69 : memref<1x1024x64xf32>)
    %alloc_70 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x64xf32>
    memref.copy %expand_shape_69, %alloc_70 : memref<1x1024x64xf32> to memref<1x1024x64xf32>
    linalg.generic {indexing_maps = [#map12, #map18, #map19], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%alloc_66, %expand_shape_68 : memref<1x1024x4x16xf32>, memref<4x16x64xf32>) outs(%alloc_70 : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_105: f32, %out: f32):
      %22 = arith.mulf %in, %in_105 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    %alloc_71 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x64xf32>
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_6, %alloc_70 : memref<1x1024x64xf32>, memref<1x1024x64xf32>) outs(%alloc_71 : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_105: f32, %out: f32):
      %22 = arith.addf %in, %in_105 : f32
      linalg.yield %22 : f32
    }
    %alloc_72 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x1xf32>
    memref.copy %alloc_11, %alloc_72 : memref<1x1024x1xf32> to memref<1x1024x1xf32>
    linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_71 : memref<1x1024x64xf32>) outs(%alloc_72 : memref<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = math.fpowi %in, %c2_i64 : f32, i64
      %23 = arith.addf %22, %out : f32
      linalg.yield %23 : f32
    }
    linalg.generic {indexing_maps = [#map7, #map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%14, %alloc_71, %alloc_72 : memref<64xf32>, memref<1x1024x64xf32>, memref<1x1024x1xf32>) outs(%alloc : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_105: f32, %in_106: f32, %out: f32):
      %22 = arith.divf %in_106, %cst_0 : f32
      %23 = arith.truncf %cst_1 : f64 to f32
      %24 = arith.addf %22, %23 : f32
      %25 = math.rsqrt %24 : f32
      %26 = arith.mulf %in_105, %25 : f32
      %27 = arith.mulf %in, %26 : f32
      linalg.yield %27 : f32
    }
    %alloc_73 = memref.alloc() {alignment = 64 : i64} : memref<64x176xf32>
    linalg.transpose ins(%13 : memref<176x64xf32>) outs(%alloc_73 : memref<64x176xf32>) permutation = [1, 0] 
    %alloc_74 = memref.alloc() {alignment = 64 : i64} : memref<1024x176xf32>
    %expand_shape_75 = memref.expand_shape %alloc_74 [[0, 1], [2]] output_shape [1, 1024, 176] : memref<1024x176xf32> into memref<1x1024x176xf32>
    linalg.fill ins(%cst_3 : f32) outs(%expand_shape_75 : memref<1x1024x176xf32>)
    %alloc_76 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x176xf32>
    memref.copy %expand_shape_75, %alloc_76 : memref<1x1024x176xf32> to memref<1x1024x176xf32>
    linalg.generic {indexing_maps = [#map20, #map21, #map22], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %alloc_73 : memref<1x1024x64xf32>, memref<64x176xf32>) outs(%alloc_76 : memref<1x1024x176xf32>) {
    ^bb0(%in: f32, %in_105: f32, %out: f32):
      %22 = arith.mulf %in, %in_105 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    linalg.transpose ins(%12 : memref<176x64xf32>) outs(%alloc_73 : memref<64x176xf32>) permutation = [1, 0] 
    %alloc_77 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x176xf32>
    memref.copy %expand_shape_75, %alloc_77 : memref<1x1024x176xf32> to memref<1x1024x176xf32>
    linalg.generic {indexing_maps = [#map20, #map21, #map22], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %alloc_73 : memref<1x1024x64xf32>, memref<64x176xf32>) outs(%alloc_77 : memref<1x1024x176xf32>) {
    ^bb0(%in: f32, %in_105: f32, %out: f32):
      %22 = arith.mulf %in, %in_105 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    %alloc_78 = memref.alloc() {alignment = 64 : i64} : memref<176x64xf32>
    linalg.transpose ins(%11 : memref<64x176xf32>) outs(%alloc_78 : memref<176x64xf32>) permutation = [1, 0] 
    %alloc_79 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x64xf32>
    memref.copy %expand_shape_69, %alloc_79 : memref<1x1024x64xf32> to memref<1x1024x64xf32>
    linalg.generic {indexing_maps = [#map20, #map20, #map21, #map22], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_76, %alloc_77, %alloc_78 : memref<1x1024x176xf32>, memref<1x1024x176xf32>, memref<176x64xf32>) outs(%alloc_79 : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_105: f32, %in_106: f32, %out: f32):
      %22 = arith.negf %in : f32
      %23 = math.exp %22 : f32
      %24 = arith.addf %23, %cst_5 : f32
      %25 = arith.divf %cst_5, %24 : f32
      %26 = arith.mulf %in, %25 : f32
      %27 = arith.mulf %26, %in_105 : f32
      %28 = arith.mulf %27, %in_106 : f32
      %29 = arith.addf %out, %28 : f32
      linalg.yield %29 : f32
    }
    %alloc_80 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x64xf32>
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_71, %alloc_79 : memref<1x1024x64xf32>, memref<1x1024x64xf32>) outs(%alloc_80 : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_105: f32, %out: f32):
      %22 = arith.addf %in, %in_105 : f32
      linalg.yield %22 : f32
    }
    %alloc_81 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x1xf32>
    memref.copy %alloc_11, %alloc_81 : memref<1x1024x1xf32> to memref<1x1024x1xf32>
    linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_80 : memref<1x1024x64xf32>) outs(%alloc_81 : memref<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = math.fpowi %in, %c2_i64 : f32, i64
      %23 = arith.addf %22, %out : f32
      linalg.yield %23 : f32
    }
    linalg.generic {indexing_maps = [#map7, #map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10, %alloc_80, %alloc_81 : memref<64xf32>, memref<1x1024x64xf32>, memref<1x1024x1xf32>) outs(%alloc : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_105: f32, %in_106: f32, %out: f32):
      %22 = arith.divf %in_106, %cst_0 : f32
      %23 = arith.truncf %cst_1 : f64 to f32
      %24 = arith.addf %22, %23 : f32
      %25 = math.rsqrt %24 : f32
      %26 = arith.mulf %in_105, %25 : f32
      %27 = arith.mulf %in, %26 : f32
      linalg.yield %27 : f32
    }
    %expand_shape_82 = memref.expand_shape %9 [[0, 1], [2]] output_shape [4, 16, 64] : memref<64x64xf32> into memref<4x16x64xf32>
    linalg.transpose ins(%expand_shape_82 : memref<4x16x64xf32>) outs(%expand_shape_21 : memref<64x4x16xf32>) permutation = [2, 0, 1] 
    linalg.generic {indexing_maps = [#map8, #map9, #map10], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %expand_shape_21 : memref<1x1024x64xf32>, memref<64x4x16xf32>) outs(%alloc_23 : memref<1x1024x4x16xf32>) {
    ^bb0(%in: f32, %in_105: f32, %out: f32):
      %22 = arith.mulf %in, %in_105 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    linalg.transpose ins(%alloc_23 : memref<1x1024x4x16xf32>) outs(%alloc_25 : memref<1x4x1024x16xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_83 = memref.expand_shape %8 [[0, 1], [2]] output_shape [2, 16, 64] : memref<32x64xf32> into memref<2x16x64xf32>
    linalg.transpose ins(%expand_shape_83 : memref<2x16x64xf32>) outs(%expand_shape_28 : memref<64x2x16xf32>) permutation = [2, 0, 1] 
    %alloc_84 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x2x16xf32>
    memref.copy %expand_shape_30, %alloc_84 : memref<1x1024x2x16xf32> to memref<1x1024x2x16xf32>
    linalg.generic {indexing_maps = [#map8, #map9, #map10], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %expand_shape_28 : memref<1x1024x64xf32>, memref<64x2x16xf32>) outs(%alloc_84 : memref<1x1024x2x16xf32>) {
    ^bb0(%in: f32, %in_105: f32, %out: f32):
      %22 = arith.mulf %in, %in_105 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    linalg.transpose ins(%alloc_84 : memref<1x1024x2x16xf32>) outs(%alloc_32 : memref<1x2x1024x16xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_85 = memref.expand_shape %7 [[0, 1], [2]] output_shape [2, 16, 64] : memref<32x64xf32> into memref<2x16x64xf32>
    linalg.transpose ins(%expand_shape_85 : memref<2x16x64xf32>) outs(%expand_shape_28 : memref<64x2x16xf32>) permutation = [2, 0, 1] 
    linalg.generic {indexing_maps = [#map8, #map9, #map10], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %expand_shape_28 : memref<1x1024x64xf32>, memref<64x2x16xf32>) outs(%expand_shape_30 : memref<1x1024x2x16xf32>) {
    ^bb0(%in: f32, %in_105: f32, %out: f32):
      %22 = arith.mulf %in, %in_105 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    %alloc_86 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1024x16xf32>
    linalg.transpose ins(%expand_shape_30 : memref<1x1024x2x16xf32>) outs(%alloc_86 : memref<1x2x1024x16xf32>) permutation = [0, 2, 1, 3] 
    linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%subview_37 : memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1], offset: 8>>) outs(%alloc_38 : memref<1x4x1024x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = arith.negf %in : f32
      linalg.yield %22 : f32
    }
    %alloc_87 = memref.alloc() {alignment = 64 : i64} : memref<1x4x1024x16xf32>
    %subview_88 = memref.subview %alloc_87[0, 0, 0, 0] [1, 4, 1024, 8] [1, 1, 1, 1] : memref<1x4x1024x16xf32> to memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1]>>
    memref.copy %alloc_38, %subview_88 : memref<1x4x1024x8xf32> to memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1]>>
    %subview_89 = memref.subview %alloc_87[0, 0, 0, 8] [1, 4, 1024, 8] [1, 1, 1, 1] : memref<1x4x1024x16xf32> to memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1], offset: 8>>
    memref.copy %subview_36, %subview_89 : memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1]>> to memref<1x4x1024x8xf32, strided<[65536, 16384, 16, 1], offset: 8>>
    linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%subview_43 : memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1], offset: 8>>) outs(%alloc_44 : memref<1x2x1024x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = arith.negf %in : f32
      linalg.yield %22 : f32
    }
    %alloc_90 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1024x16xf32>
    %subview_91 = memref.subview %alloc_90[0, 0, 0, 0] [1, 2, 1024, 8] [1, 1, 1, 1] : memref<1x2x1024x16xf32> to memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1]>>
    memref.copy %alloc_44, %subview_91 : memref<1x2x1024x8xf32> to memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1]>>
    %subview_92 = memref.subview %alloc_90[0, 0, 0, 8] [1, 2, 1024, 8] [1, 1, 1, 1] : memref<1x2x1024x16xf32> to memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1], offset: 8>>
    memref.copy %subview_42, %subview_92 : memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1]>> to memref<1x2x1024x8xf32, strided<[32768, 16384, 16, 1], offset: 8>>
    linalg.generic {indexing_maps = [#map5, #map11, #map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_32, %alloc_17, %alloc_90, %alloc_16 : memref<1x2x1024x16xf32>, memref<1x1x1024x16xf32>, memref<1x2x1024x16xf32>, memref<1x1x1024x16xf32>) outs(%alloc_32 : memref<1x2x1024x16xf32>) {
    ^bb0(%in: f32, %in_105: f32, %in_106: f32, %in_107: f32, %out: f32):
      %22 = arith.mulf %in_106, %in_107 : f32
      %23 = arith.mulf %in, %in_105 : f32
      %24 = arith.addf %23, %22 : f32
      linalg.yield %24 : f32
    }
    %alloc_93 = memref.alloc() {alignment = 64 : i64} : memref<1x2x2x1024x16xf32>
    linalg.generic {indexing_maps = [#map12, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%alloc_32 : memref<1x2x1024x16xf32>) outs(%alloc_93 : memref<1x2x2x1024x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    linalg.generic {indexing_maps = [#map12, #map13], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%alloc_86 : memref<1x2x1024x16xf32>) outs(%alloc_49 : memref<1x2x2x1024x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    linalg.transpose ins(%alloc_93 : memref<1x2x2x1024x16xf32>) outs(%expand_shape_52 : memref<1x2x2x16x1024xf32>) permutation = [0, 1, 2, 4, 3] 
    linalg.generic {indexing_maps = [#map14, #map15, #map14, #map15, #map16, #map10], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_25, %alloc_17, %alloc_87, %alloc_16, %alloc_51 : memref<1x4x1024x16xf32>, memref<1x1x1024x16xf32>, memref<1x4x1024x16xf32>, memref<1x1x1024x16xf32>, memref<1x4x16x1024xf32>) outs(%expand_shape_54 : memref<1x4x1024x1024xf32>) {
    ^bb0(%in: f32, %in_105: f32, %in_106: f32, %in_107: f32, %in_108: f32, %out: f32):
      %22 = arith.mulf %in_106, %in_107 : f32
      %23 = arith.mulf %in, %in_105 : f32
      %24 = arith.addf %23, %22 : f32
      %25 = arith.mulf %24, %in_108 : f32
      %26 = arith.addf %out, %25 : f32
      linalg.yield %26 : f32
    }
    linalg.generic {indexing_maps = [#map5, #map11, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_54, %alloc_9 : memref<1x4x1024x1024xf32>, memref<1x1x1024x1024xf32>) outs(%alloc_56 : memref<1x4x1024x1024xf32>) {
    ^bb0(%in: f32, %in_105: f32, %out: f32):
      %22 = arith.mulf %in, %cst : f32
      %23 = arith.addf %22, %in_105 : f32
      linalg.yield %23 : f32
    }
    linalg.generic {indexing_maps = [#map13, #map10], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_58 : memref<1x4x1024x1x1024xf32>) outs(%expand_shape_59 : memref<1x4x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = arith.maximumf %in, %out : f32
      linalg.yield %22 : f32
    }
    linalg.generic {indexing_maps = [#map5, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_56, %expand_shape_59 : memref<1x4x1024x1024xf32>, memref<1x4x1024x1xf32>) outs(%alloc_56 : memref<1x4x1024x1024xf32>) {
    ^bb0(%in: f32, %in_105: f32, %out: f32):
      %22 = arith.subf %in, %in_105 : f32
      %23 = math.exp %22 : f32
      linalg.yield %23 : f32
    }
    linalg.generic {indexing_maps = [#map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_56 : memref<1x4x1024x1024xf32>) outs(%alloc_61 : memref<1x4x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = arith.addf %in, %out : f32
      linalg.yield %22 : f32
    }
    linalg.generic {indexing_maps = [#map14, #map17, #map16, #map10], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_56, %alloc_61, %collapse_shape : memref<1x4x1024x1024xf32>, memref<1x4x1024x1xf32>, memref<1x4x1024x16xf32>) outs(%expand_shape_64 : memref<1x4x1024x16xf32>) {
    ^bb0(%in: f32, %in_105: f32, %in_106: f32, %out: f32):
      %22 = arith.divf %in, %in_105 : f32
      %23 = arith.mulf %22, %in_106 : f32
      %24 = arith.addf %out, %23 : f32
      linalg.yield %24 : f32
    }
    linalg.transpose ins(%expand_shape_64 : memref<1x4x1024x16xf32>) outs(%alloc_66 : memref<1x1024x4x16xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_94 = memref.expand_shape %6 [[0], [1, 2]] output_shape [64, 4, 16] : memref<64x64xf32> into memref<64x4x16xf32>
    linalg.transpose ins(%expand_shape_94 : memref<64x4x16xf32>) outs(%expand_shape_68 : memref<4x16x64xf32>) permutation = [1, 2, 0] 
    %alloc_95 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x64xf32>
    memref.copy %expand_shape_69, %alloc_95 : memref<1x1024x64xf32> to memref<1x1024x64xf32>
    linalg.generic {indexing_maps = [#map12, #map18, #map19], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%alloc_66, %expand_shape_68 : memref<1x1024x4x16xf32>, memref<4x16x64xf32>) outs(%alloc_95 : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_105: f32, %out: f32):
      %22 = arith.mulf %in, %in_105 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    %alloc_96 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x64xf32>
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_80, %alloc_95 : memref<1x1024x64xf32>, memref<1x1024x64xf32>) outs(%alloc_96 : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_105: f32, %out: f32):
      %22 = arith.addf %in, %in_105 : f32
      linalg.yield %22 : f32
    }
    %alloc_97 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x1xf32>
    memref.copy %alloc_11, %alloc_97 : memref<1x1024x1xf32> to memref<1x1024x1xf32>
    linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_96 : memref<1x1024x64xf32>) outs(%alloc_97 : memref<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = math.fpowi %in, %c2_i64 : f32, i64
      %23 = arith.addf %22, %out : f32
      linalg.yield %23 : f32
    }
    linalg.generic {indexing_maps = [#map7, #map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5, %alloc_96, %alloc_97 : memref<64xf32>, memref<1x1024x64xf32>, memref<1x1024x1xf32>) outs(%alloc : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_105: f32, %in_106: f32, %out: f32):
      %22 = arith.divf %in_106, %cst_0 : f32
      %23 = arith.truncf %cst_1 : f64 to f32
      %24 = arith.addf %22, %23 : f32
      %25 = math.rsqrt %24 : f32
      %26 = arith.mulf %in_105, %25 : f32
      %27 = arith.mulf %in, %26 : f32
      linalg.yield %27 : f32
    }
    linalg.transpose ins(%4 : memref<176x64xf32>) outs(%alloc_73 : memref<64x176xf32>) permutation = [1, 0] 
    %alloc_98 = memref.alloc() {alignment = 64 : i64} : memref<1x1024x176xf32>
    memref.copy %expand_shape_75, %alloc_98 : memref<1x1024x176xf32> to memref<1x1024x176xf32>
    linalg.generic {indexing_maps = [#map20, #map21, #map22], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %alloc_73 : memref<1x1024x64xf32>, memref<64x176xf32>) outs(%alloc_98 : memref<1x1024x176xf32>) {
    ^bb0(%in: f32, %in_105: f32, %out: f32):
      %22 = arith.mulf %in, %in_105 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    linalg.transpose ins(%3 : memref<176x64xf32>) outs(%alloc_73 : memref<64x176xf32>) permutation = [1, 0] 
    linalg.generic {indexing_maps = [#map20, #map21, #map22], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %alloc_73 : memref<1x1024x64xf32>, memref<64x176xf32>) outs(%expand_shape_75 : memref<1x1024x176xf32>) {
    ^bb0(%in: f32, %in_105: f32, %out: f32):
      %22 = arith.mulf %in, %in_105 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    linalg.transpose ins(%2 : memref<64x176xf32>) outs(%alloc_78 : memref<176x64xf32>) permutation = [1, 0] 
    linalg.generic {indexing_maps = [#map20, #map20, #map21, #map22], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_98, %expand_shape_75, %alloc_78 : memref<1x1024x176xf32>, memref<1x1024x176xf32>, memref<176x64xf32>) outs(%expand_shape_69 : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_105: f32, %in_106: f32, %out: f32):
      %22 = arith.negf %in : f32
      %23 = math.exp %22 : f32
      %24 = arith.addf %23, %cst_5 : f32
      %25 = arith.divf %cst_5, %24 : f32
      %26 = arith.mulf %in, %25 : f32
      %27 = arith.mulf %26, %in_105 : f32
      %28 = arith.mulf %27, %in_106 : f32
      %29 = arith.addf %out, %28 : f32
      linalg.yield %29 : f32
    }
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_96, %expand_shape_69 : memref<1x1024x64xf32>, memref<1x1024x64xf32>) outs(%alloc : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_105: f32, %out: f32):
      %22 = arith.addf %in, %in_105 : f32
      linalg.yield %22 : f32
    }
    linalg.generic {indexing_maps = [#map1, #map6], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc : memref<1x1024x64xf32>) outs(%alloc_11 : memref<1x1024x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %22 = math.fpowi %in, %c2_i64 : f32, i64
      %23 = arith.addf %22, %out : f32
      linalg.yield %23 : f32
    }
    linalg.generic {indexing_maps = [#map7, #map1, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%1, %alloc, %alloc_11 : memref<64xf32>, memref<1x1024x64xf32>, memref<1x1024x1xf32>) outs(%alloc : memref<1x1024x64xf32>) {
    ^bb0(%in: f32, %in_105: f32, %in_106: f32, %out: f32):
      %22 = arith.divf %in_106, %cst_0 : f32
      %23 = arith.truncf %cst_1 : f64 to f32
      %24 = arith.addf %22, %23 : f32
      %25 = math.rsqrt %24 : f32
      %26 = arith.mulf %in_105, %25 : f32
      %27 = arith.mulf %in, %26 : f32
      linalg.yield %27 : f32
    }
    %subview_99 = memref.subview %alloc[0, 1023, 0] [1, 1, 64] [1, 1, 1] : memref<1x1024x64xf32> to memref<1x1x64xf32, strided<[65536, 64, 1], offset: 65472>>
    %alloc_100 = memref.alloc() {alignment = 64 : i64} : memref<64x1024xf32>
    %expand_shape_101 = memref.expand_shape %0 [[0, 1], [2, 3]] output_shape [1, 1024, 1, 64] : memref<1024x64xf32> into memref<1x1024x1x64xf32>
    %expand_shape_102 = memref.expand_shape %alloc_100 [[0, 1], [2, 3]] output_shape [1, 64, 1, 1024] : memref<64x1024xf32> into memref<1x64x1x1024xf32>
    linalg.transpose ins(%expand_shape_101 : memref<1x1024x1x64xf32>) outs(%expand_shape_102 : memref<1x64x1x1024xf32>) permutation = [2, 3, 0, 1] 
    %alloc_103 = memref.alloc() {alignment = 64 : i64} : memref<1x1024xf32>
    %expand_shape_104 = memref.expand_shape %alloc_103 [[0], [1, 2]] output_shape [1, 1, 1024] : memref<1x1024xf32> into memref<1x1x1024xf32>
    linalg.fill ins(%cst_3 : f32) outs(%expand_shape_104 : memref<1x1x1024xf32>)
    linalg.generic {indexing_maps = [#map23, #map24, #map19], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%subview_99, %expand_shape_102 : memref<1x1x64xf32, strided<[65536, 64, 1], offset: 65472>>, memref<1x64x1x1024xf32>) outs(%expand_shape_104 : memref<1x1x1024xf32>) {
    ^bb0(%in: f32, %in_105: f32, %out: f32):
      %22 = arith.mulf %in, %in_105 : f32
      %23 = arith.addf %out, %22 : f32
      linalg.yield %23 : f32
    }
    memref.dealloc %alloc : memref<1x1024x64xf32>
    memref.dealloc %alloc_6 : memref<1x1024x64xf32>
    memref.dealloc %alloc_7 : memref<1024xi64>
    memref.dealloc %alloc_9 : memref<1x1x1024x1024xf32>
    memref.dealloc %alloc_11 : memref<1x1024x1xf32>
    memref.dealloc %alloc_12 : memref<1x1024x8xf32>
    memref.dealloc %alloc_13 : memref<1x1024x16xf32>
    memref.dealloc %alloc_16 : memref<1x1x1024x16xf32>
    memref.dealloc %alloc_17 : memref<1x1x1024x16xf32>
    memref.dealloc %alloc_18 : memref<1x1024x1xf32>
    memref.dealloc %alloc_19 : memref<64x64xf32>
    memref.dealloc %alloc_22 : memref<1024x64xf32>
    memref.dealloc %alloc_23 : memref<1x1024x4x16xf32>
    memref.dealloc %alloc_24 : memref<1x1024x4x16xf32>
    memref.dealloc %alloc_25 : memref<1x4x1024x16xf32>
    memref.dealloc %alloc_26 : memref<64x32xf32>
    memref.dealloc %alloc_29 : memref<1024x32xf32>
    memref.dealloc %alloc_31 : memref<1x1024x2x16xf32>
    memref.dealloc %alloc_34 : memref<1x1024x2x16xf32>
    memref.dealloc %alloc_38 : memref<1x4x1024x8xf32>
    memref.dealloc %alloc_39 : memref<1x4x1024x16xf32>
    memref.dealloc %alloc_44 : memref<1x2x1024x8xf32>
    memref.dealloc %alloc_45 : memref<1x2x1024x16xf32>
    memref.dealloc %alloc_49 : memref<1x2x2x1024x16xf32>
    memref.dealloc %alloc_50 : memref<1x2x2x1024x16xf32>
    memref.dealloc %alloc_51 : memref<1x4x16x1024xf32>
    memref.dealloc %alloc_53 : memref<4x1024x1024xf32>
    memref.dealloc %alloc_55 : memref<1x4x1024x1024xf32>
    memref.dealloc %alloc_56 : memref<1x4x1024x1024xf32>
    memref.dealloc %alloc_57 : memref<1x4x1024xf32>
    memref.dealloc %alloc_60 : memref<1x4x1024x1xf32>
    memref.dealloc %alloc_61 : memref<1x4x1024x1xf32>
    memref.dealloc %alloc_62 : memref<1x4x1024x1xf32>
    memref.dealloc %alloc_63 : memref<4x1024x16xf32>
    memref.dealloc %alloc_65 : memref<1x4x1024x16xf32>
    memref.dealloc %alloc_66 : memref<1x1024x4x16xf32>
    memref.dealloc %alloc_70 : memref<1x1024x64xf32>
    memref.dealloc %alloc_71 : memref<1x1024x64xf32>
    memref.dealloc %alloc_72 : memref<1x1024x1xf32>
    memref.dealloc %alloc_73 : memref<64x176xf32>
    memref.dealloc %alloc_74 : memref<1024x176xf32>
    memref.dealloc %alloc_76 : memref<1x1024x176xf32>
    memref.dealloc %alloc_77 : memref<1x1024x176xf32>
    memref.dealloc %alloc_78 : memref<176x64xf32>
    memref.dealloc %alloc_79 : memref<1x1024x64xf32>
    memref.dealloc %alloc_80 : memref<1x1024x64xf32>
    memref.dealloc %alloc_81 : memref<1x1024x1xf32>
    memref.dealloc %alloc_84 : memref<1x1024x2x16xf32>
    memref.dealloc %alloc_87 : memref<1x4x1024x16xf32>
    memref.dealloc %alloc_90 : memref<1x2x1024x16xf32>
    memref.dealloc %alloc_93 : memref<1x2x2x1024x16xf32>
    memref.dealloc %alloc_95 : memref<1x1024x64xf32>
    memref.dealloc %alloc_96 : memref<1x1024x64xf32>
    memref.dealloc %alloc_97 : memref<1x1024x1xf32>
    memref.dealloc %alloc_98 : memref<1x1024x176xf32>
    memref.dealloc %alloc_100 : memref<64x1024xf32>
    return %expand_shape_104, %alloc_48, %alloc_35, %alloc_32, %alloc_86 : memref<1x1x1024xf32>, memref<1x2x1024x16xf32>, memref<1x2x1024x16xf32>, memref<1x2x1024x16xf32>, memref<1x2x1024x16xf32>
  }
}
