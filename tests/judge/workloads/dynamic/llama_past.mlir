// One decoding step with a cache of dynamic length.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 2910000 %s
// SHAPES: 1x1 1x2x2047x32 1x2x2047x32 1x2x2047x32 1x2x2047x32
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map6 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, 0)>
#map7 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, d3)>
#map8 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map9 = affine_map<(d0, d1, d2) -> (d2)>
#map10 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d4)>
#map11 = affine_map<(d0, d1, d2, d3, d4) -> (d4, d1, d2, d3)>
#map12 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
#map13 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map14 = affine_map<()[s0] -> (s0 + 1)>
#map15 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map16 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d4)>
#map17 = affine_map<(d0, d1, d2, d3, d4) -> (d0, 0, d2, d4)>
#map18 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d4, d3)>
#map19 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d3, d4, d5)>
#map20 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d3, d4, d5, d1, d2)>
#map21 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2)>
#map22 = affine_map<(d0, d1, d2, d3) -> (d0, d3)>
#map23 = affine_map<(d0, d1, d2, d3) -> (d3, d1, d2)>
#map24 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map25 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d3, d4)>
#map26 = affine_map<(d0, d1, d2, d3, d4) -> (d3, d4, d1, d2)>
#map27 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>
#map28 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map29 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map30 = affine_map<(d0, d1, d2, d3) -> (d0, d2, 0)>
#map31 = affine_map<(d0, d1, d2, d3) -> (d2, d3, d1)>
#map32 = affine_map<(d0, d1, d2, d3) -> (d0, d1)>
module {
  memref.global "private" constant @__constant_4096x256xf32_14 : memref<4096x256xf32> = dense_resource<torch_tensor_4096_256_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16xf32 : memref<16xf32> = dense_resource<torch_tensor_16_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256xf32_13 : memref<256xf32> = dense_resource<torch_tensor_256_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256x256xf32_12 : memref<256x256xf32> = dense_resource<torch_tensor_256_256_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64x256xf32_11 : memref<64x256xf32> = dense_resource<torch_tensor_64_256_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64x256xf32_10 : memref<64x256xf32> = dense_resource<torch_tensor_64_256_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256x256xf32_9 : memref<256x256xf32> = dense_resource<torch_tensor_256_256_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256xf32_8 : memref<256xf32> = dense_resource<torch_tensor_256_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_704x256xf32_7 : memref<704x256xf32> = dense_resource<torch_tensor_704_256_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_704x256xf32_6 : memref<704x256xf32> = dense_resource<torch_tensor_704_256_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256x704xf32_5 : memref<256x704xf32> = dense_resource<torch_tensor_256_704_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256xf32_4 : memref<256xf32> = dense_resource<torch_tensor_256_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256x256xf32_3 : memref<256x256xf32> = dense_resource<torch_tensor_256_256_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64x256xf32_2 : memref<64x256xf32> = dense_resource<torch_tensor_64_256_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64x256xf32 : memref<64x256xf32> = dense_resource<torch_tensor_64_256_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256x256xf32 : memref<256x256xf32> = dense_resource<torch_tensor_256_256_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256xf32_1 : memref<256xf32> = dense_resource<torch_tensor_256_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_704x256xf32_0 : memref<704x256xf32> = dense_resource<torch_tensor_704_256_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_704x256xf32 : memref<704x256xf32> = dense_resource<torch_tensor_704_256_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256x704xf32 : memref<256x704xf32> = dense_resource<torch_tensor_256_704_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256xf32 : memref<256xf32> = dense_resource<torch_tensor_256_torch.float32_4> {alignment = 64 : i64}
  memref.global "private" constant @__constant_4096x256xf32 : memref<4096x256xf32> = dense_resource<torch_tensor_4096_256_torch.float32_1> {alignment = 64 : i64}
  func.func @main(%arg0: memref<1x1xi64>, %arg1: memref<1x2x?x32xf32>, %arg2: memref<1x2x?x32xf32>, %arg3: memref<1x2x?x32xf32>, %arg4: memref<1x2x?x32xf32>) -> (memref<1x1x4096xf32>, memref<1x2x?x32xf32>, memref<1x2x?x32xf32>, memref<1x2x?x32xf32>, memref<1x2x?x32xf32>) {
    %true = arith.constant true
    %cst = arith.constant 2.560000e+02 : f32
    %cst_0 = arith.constant 9.9999999999999995E-7 : f64
    %cst_1 = arith.constant 0.17677669529663689 : f64
    %cst_2 = arith.constant -3.40282347E+38 : f32
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    %c2_i64 = arith.constant 2 : i64
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c4096 = arith.constant 4096 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %cst_3 = arith.constant 0.000000e+00 : f32
    %cst_4 = arith.constant 0xFF800000 : f32
    %cst_5 = arith.constant 1.000000e+00 : f32
    %0 = memref.get_global @__constant_4096x256xf32 : memref<4096x256xf32>
    %1 = memref.get_global @__constant_256xf32 : memref<256xf32>
    %2 = memref.get_global @__constant_256x704xf32 : memref<256x704xf32>
    %3 = memref.get_global @__constant_704x256xf32 : memref<704x256xf32>
    %4 = memref.get_global @__constant_704x256xf32_0 : memref<704x256xf32>
    %5 = memref.get_global @__constant_256xf32_1 : memref<256xf32>
    %6 = memref.get_global @__constant_256x256xf32 : memref<256x256xf32>
    %7 = memref.get_global @__constant_64x256xf32 : memref<64x256xf32>
    %8 = memref.get_global @__constant_64x256xf32_2 : memref<64x256xf32>
    %9 = memref.get_global @__constant_256x256xf32_3 : memref<256x256xf32>
    %10 = memref.get_global @__constant_256xf32_4 : memref<256xf32>
    %11 = memref.get_global @__constant_256x704xf32_5 : memref<256x704xf32>
    %12 = memref.get_global @__constant_704x256xf32_6 : memref<704x256xf32>
    %13 = memref.get_global @__constant_704x256xf32_7 : memref<704x256xf32>
    %14 = memref.get_global @__constant_256xf32_8 : memref<256xf32>
    %15 = memref.get_global @__constant_256x256xf32_9 : memref<256x256xf32>
    %16 = memref.get_global @__constant_64x256xf32_10 : memref<64x256xf32>
    %17 = memref.get_global @__constant_64x256xf32_11 : memref<64x256xf32>
    %18 = memref.get_global @__constant_256x256xf32_12 : memref<256x256xf32>
    %19 = memref.get_global @__constant_256xf32_13 : memref<256xf32>
    %20 = memref.get_global @__constant_16xf32 : memref<16xf32>
    %21 = memref.get_global @__constant_4096x256xf32_14 : memref<4096x256xf32>
    %dim = memref.dim %arg3, %c2 : memref<1x2x?x32xf32>
    %22 = arith.index_cast %dim : index to i64
    %23 = arith.addi %22, %c1_i64 : i64
    %24 = arith.cmpi sge, %23, %c0_i64 : i64
    cf.assert %24, "negative values not allowed in new dimensions"
    %25 = arith.index_cast %23 : i64 to index
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<1x1x256xf32>
    %alloc_6 = memref.alloc() {alignment = 64 : i64} : memref<1x1x256xf32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : memref<1x1xi64>) outs(%alloc_6 : memref<1x1x256xf32>) {
    ^bb0(%in: i64, %out: f32):
      %31 = arith.index_cast %in : i64 to index
      %32 = linalg.index 2 : index
      %33 = arith.cmpi slt, %31, %c4096 : index
      cf.assert %33, "index must be smaller than dim size"
      %34 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %34, "index must be larger or equal to 0"
      %35 = memref.load %21[%31, %32] : memref<4096x256xf32>
      linalg.yield %35 : f32
    }
    %alloc_7 = memref.alloc() {alignment = 64 : i64} : memref<1xi64>
    %alloc_8 = memref.alloc() {alignment = 64 : i64} : memref<1xi64>
    linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%alloc_8 : memref<1xi64>) {
    ^bb0(%out: i64):
      linalg.yield %c0_i64 : i64
    }
    linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel"]} ins(%alloc_8 : memref<1xi64>) outs(%alloc_7 : memref<1xi64>) {
    ^bb0(%in: i64, %out: i64):
      %31 = arith.addi %in, %22 : i64
      linalg.yield %31 : i64
    }
    %alloc_9 = memref.alloc(%25) {alignment = 64 : i64} : memref<1x?xi1>
    linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel", "parallel"]} outs(%alloc_9 : memref<1x?xi1>) {
    ^bb0(%out: i1):
      linalg.yield %true : i1
    }
    %alloc_10 = memref.alloc(%25) {alignment = 64 : i64} : memref<?xi64>
    %expand_shape = memref.expand_shape %alloc_10 [[0, 1, 2, 3]] output_shape [1, 1, 1, %25] : memref<?xi64> into memref<1x1x1x?xi64>
    %dim_11 = memref.dim %expand_shape, %c3 : memref<1x1x1x?xi64>
    %alloc_12 = memref.alloc(%dim_11) {alignment = 64 : i64} : memref<1x1x1x?xi64>
    linalg.generic {indexing_maps = [#map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_12 : memref<1x1x1x?xi64>) {
    ^bb0(%out: i64):
      %31 = linalg.index 3 : index
      %32 = arith.index_cast %31 : index to i64
      linalg.yield %32 : i64
    }
    %expand_shape_13 = memref.expand_shape %alloc_8 [[0, 1, 2, 3]] output_shape [1, 1, 1, 1] : memref<1xi64> into memref<1x1x1x1xi64>
    %expand_shape_14 = memref.expand_shape %alloc_7 [[0, 1, 2, 3]] output_shape [1, 1, 1, 1] : memref<1xi64> into memref<1x1x1x1xi64>
    %alloc_15 = memref.alloc(%25) {alignment = 64 : i64} : memref<1x1x1x?xi1>
    %26 = arith.cmpi eq, %25, %dim_11 : index
    cf.assert %26, "mismatched size for broadcast"
    linalg.generic {indexing_maps = [#map4, #map5, #map6, #map7, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_12, %expand_shape_14, %expand_shape_13, %alloc_12 : memref<1x1x1x?xi64>, memref<1x1x1x1xi64>, memref<1x1x1x1xi64>, memref<1x1x1x?xi64>) outs(%alloc_15 : memref<1x1x1x?xi1>) {
    ^bb0(%in: i64, %in_141: i64, %in_142: i64, %in_143: i64, %out: i1):
      %31 = arith.cmpi slt, %in_142, %c0_i64 : i64
      %32 = arith.addi %in_142, %c1_i64 : i64
      %33 = arith.select %31, %32, %in_142 : i64
      %34 = arith.index_cast %33 : i64 to index
      %35 = arith.cmpi slt, %in_143, %c0_i64 : i64
      %36 = arith.addi %in_143, %23 : i64
      %37 = arith.select %35, %36, %in_143 : i64
      %38 = arith.index_cast %37 : i64 to index
      %39 = memref.load %alloc_9[%34, %38] : memref<1x?xi1>
      %40 = arith.cmpi sle, %in, %in_141 : i64
      %41 = arith.andi %40, %39 : i1
      linalg.yield %41 : i1
    }
    cf.assert %24, "unimplemented: dynamic negative broadcast sizes"
    %alloc_16 = memref.alloc(%25) {alignment = 64 : i64} : memref<1x1x1x?xf32>
    linalg.generic {indexing_maps = [#map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_16 : memref<1x1x1x?xf32>) {
    ^bb0(%out: f32):
      %31 = linalg.index 3 : index
      %32 = arith.cmpi eq, %25, %c1 : index
      %33 = arith.select %32, %c0, %31 : index
      %34 = memref.load %alloc_15[%c0, %c0, %c0, %33] : memref<1x1x1x?xi1>
      %35 = arith.select %34, %cst_3, %cst_2 : f32
      linalg.yield %35 : f32
    }
    %expand_shape_17 = memref.expand_shape %alloc_7 [[0, 1, 2]] output_shape [1, 1, 1] : memref<1xi64> into memref<1x1x1xi64>
    %alloc_18 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1xf32>
    %alloc_19 = memref.alloc() {alignment = 64 : i64} : memref<1x1x16xf32>
    linalg.generic {indexing_maps = [#map8, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expand_shape_17, %20 : memref<1x1x1xi64>, memref<16xf32>) outs(%alloc_19 : memref<1x1x16xf32>) {
    ^bb0(%in: i64, %in_141: f32, %out: f32):
      %31 = arith.sitofp %in : i64 to f32
      %32 = arith.mulf %31, %in_141 : f32
      linalg.yield %32 : f32
    }
    %alloc_20 = memref.alloc() {alignment = 64 : i64} : memref<1x1x32xf32>
    %subview = memref.subview %alloc_20[0, 0, 0] [1, 1, 16] [1, 1, 1] : memref<1x1x32xf32> to memref<1x1x16xf32, strided<[32, 32, 1]>>
    memref.copy %alloc_19, %subview : memref<1x1x16xf32> to memref<1x1x16xf32, strided<[32, 32, 1]>>
    %subview_21 = memref.subview %alloc_20[0, 0, 16] [1, 1, 16] [1, 1, 1] : memref<1x1x32xf32> to memref<1x1x16xf32, strided<[32, 32, 1], offset: 16>>
    memref.copy %alloc_19, %subview_21 : memref<1x1x16xf32> to memref<1x1x16xf32, strided<[32, 32, 1], offset: 16>>
    %expand_shape_22 = memref.expand_shape %alloc_20 [[0], [1, 2], [3]] output_shape [1, 1, 1, 32] : memref<1x1x32xf32> into memref<1x1x1x32xf32>
    %alloc_23 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1x32xf32>
    %alloc_24 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1x32xf32>
    linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_22 : memref<1x1x1x32xf32>) outs(%alloc_24 : memref<1x1x1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %31 = math.cos %in : f32
      linalg.yield %31 : f32
    }
    linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_22 : memref<1x1x1x32xf32>) outs(%alloc_23 : memref<1x1x1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %31 = math.sin %in : f32
      linalg.yield %31 : f32
    }
    linalg.fill ins(%cst_3 : f32) outs(%alloc_18 : memref<1x1x1xf32>)
    %alloc_25 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1xf32>
    memref.copy %alloc_18, %alloc_25 : memref<1x1x1xf32> to memref<1x1x1xf32>
    linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_6 : memref<1x1x256xf32>) outs(%alloc_25 : memref<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %31 = math.fpowi %in, %c2_i64 : f32, i64
      %32 = arith.addf %31, %out : f32
      linalg.yield %32 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %alloc_6, %alloc_25 : memref<256xf32>, memref<1x1x256xf32>, memref<1x1x1xf32>) outs(%alloc : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_141: f32, %in_142: f32, %out: f32):
      %31 = arith.divf %in_142, %cst : f32
      %32 = arith.truncf %cst_0 : f64 to f32
      %33 = arith.addf %31, %32 : f32
      %34 = math.rsqrt %33 : f32
      %35 = arith.mulf %in_141, %34 : f32
      %36 = arith.mulf %in, %35 : f32
      linalg.yield %36 : f32
    }
    %alloc_26 = memref.alloc() {alignment = 64 : i64} : memref<256x256xf32>
    %expand_shape_27 = memref.expand_shape %18 [[0, 1, 2], [3]] output_shape [1, 8, 32, 256] : memref<256x256xf32> into memref<1x8x32x256xf32>
    %expand_shape_28 = memref.expand_shape %alloc_26 [[0], [1, 2, 3]] output_shape [256, 1, 8, 32] : memref<256x256xf32> into memref<256x1x8x32xf32>
    linalg.transpose ins(%expand_shape_27 : memref<1x8x32x256xf32>) outs(%expand_shape_28 : memref<256x1x8x32xf32>) permutation = [3, 0, 1, 2] 
    %collapse_shape = memref.collapse_shape %alloc [[0], [1, 2]] : memref<1x1x256xf32> into memref<1x256xf32>
    %alloc_29 = memref.alloc() {alignment = 64 : i64} : memref<1x256xf32>
    %alloc_30 = memref.alloc() {alignment = 64 : i64} : memref<1x1x8x32xf32>
    linalg.fill ins(%cst_3 : f32) outs(%alloc_30 : memref<1x1x8x32xf32>)
    %alloc_31 = memref.alloc() {alignment = 64 : i64} : memref<1x1x8x32xf32>
    memref.copy %alloc_30, %alloc_31 : memref<1x1x8x32xf32> to memref<1x1x8x32xf32>
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_28 : memref<1x256xf32>, memref<256x1x8x32xf32>) outs(%alloc_31 : memref<1x1x8x32xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %31 = arith.mulf %in, %in_141 : f32
      %32 = arith.addf %out, %31 : f32
      linalg.yield %32 : f32
    }
    %alloc_32 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x32xf32>
    linalg.transpose ins(%alloc_31 : memref<1x1x8x32xf32>) outs(%alloc_32 : memref<1x8x1x32xf32>) permutation = [0, 2, 1, 3] 
    %alloc_33 = memref.alloc() {alignment = 64 : i64} : memref<256x64xf32>
    %expand_shape_34 = memref.expand_shape %17 [[0, 1, 2], [3]] output_shape [1, 2, 32, 256] : memref<64x256xf32> into memref<1x2x32x256xf32>
    %expand_shape_35 = memref.expand_shape %alloc_33 [[0], [1, 2, 3]] output_shape [256, 1, 2, 32] : memref<256x64xf32> into memref<256x1x2x32xf32>
    linalg.transpose ins(%expand_shape_34 : memref<1x2x32x256xf32>) outs(%expand_shape_35 : memref<256x1x2x32xf32>) permutation = [3, 0, 1, 2] 
    %alloc_36 = memref.alloc() {alignment = 64 : i64} : memref<1x64xf32>
    %expand_shape_37 = memref.expand_shape %alloc_36 [[0], [1, 2, 3]] output_shape [1, 1, 2, 32] : memref<1x64xf32> into memref<1x1x2x32xf32>
    linalg.fill ins(%cst_3 : f32) outs(%expand_shape_37 : memref<1x1x2x32xf32>)
    %alloc_38 = memref.alloc() {alignment = 64 : i64} : memref<1x1x2x32xf32>
    memref.copy %expand_shape_37, %alloc_38 : memref<1x1x2x32xf32> to memref<1x1x2x32xf32>
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_35 : memref<1x256xf32>, memref<256x1x2x32xf32>) outs(%alloc_38 : memref<1x1x2x32xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %31 = arith.mulf %in, %in_141 : f32
      %32 = arith.addf %out, %31 : f32
      linalg.yield %32 : f32
    }
    %alloc_39 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1x32xf32>
    linalg.transpose ins(%alloc_38 : memref<1x1x2x32xf32>) outs(%alloc_39 : memref<1x2x1x32xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_40 = memref.expand_shape %16 [[0, 1, 2], [3]] output_shape [1, 2, 32, 256] : memref<64x256xf32> into memref<1x2x32x256xf32>
    linalg.transpose ins(%expand_shape_40 : memref<1x2x32x256xf32>) outs(%expand_shape_35 : memref<256x1x2x32xf32>) permutation = [3, 0, 1, 2] 
    %alloc_41 = memref.alloc() {alignment = 64 : i64} : memref<1x1x2x32xf32>
    memref.copy %expand_shape_37, %alloc_41 : memref<1x1x2x32xf32> to memref<1x1x2x32xf32>
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_35 : memref<1x256xf32>, memref<256x1x2x32xf32>) outs(%alloc_41 : memref<1x1x2x32xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %31 = arith.mulf %in, %in_141 : f32
      %32 = arith.addf %out, %31 : f32
      linalg.yield %32 : f32
    }
    %alloc_42 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1x32xf32>
    linalg.transpose ins(%alloc_41 : memref<1x1x2x32xf32>) outs(%alloc_42 : memref<1x2x1x32xf32>) permutation = [0, 2, 1, 3] 
    %subview_43 = memref.subview %alloc_32[0, 0, 0, 0] [1, 8, 1, 16] [1, 1, 1, 1] : memref<1x8x1x32xf32> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1]>>
    %subview_44 = memref.subview %alloc_32[0, 0, 0, 16] [1, 8, 1, 16] [1, 1, 1, 1] : memref<1x8x1x32xf32> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1], offset: 16>>
    %alloc_45 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x16xf32>
    linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%subview_44 : memref<1x8x1x16xf32, strided<[256, 32, 32, 1], offset: 16>>) outs(%alloc_45 : memref<1x8x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %31 = arith.negf %in : f32
      linalg.yield %31 : f32
    }
    %alloc_46 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x32xf32>
    %subview_47 = memref.subview %alloc_46[0, 0, 0, 0] [1, 8, 1, 16] [1, 1, 1, 1] : memref<1x8x1x32xf32> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1]>>
    memref.copy %alloc_45, %subview_47 : memref<1x8x1x16xf32> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1]>>
    %subview_48 = memref.subview %alloc_46[0, 0, 0, 16] [1, 8, 1, 16] [1, 1, 1, 1] : memref<1x8x1x32xf32> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1], offset: 16>>
    memref.copy %subview_43, %subview_48 : memref<1x8x1x16xf32, strided<[256, 32, 32, 1]>> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1], offset: 16>>
    %subview_49 = memref.subview %alloc_39[0, 0, 0, 0] [1, 2, 1, 16] [1, 1, 1, 1] : memref<1x2x1x32xf32> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1]>>
    %subview_50 = memref.subview %alloc_39[0, 0, 0, 16] [1, 2, 1, 16] [1, 1, 1, 1] : memref<1x2x1x32xf32> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1], offset: 16>>
    %alloc_51 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1x16xf32>
    linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%subview_50 : memref<1x2x1x16xf32, strided<[64, 32, 32, 1], offset: 16>>) outs(%alloc_51 : memref<1x2x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %31 = arith.negf %in : f32
      linalg.yield %31 : f32
    }
    %alloc_52 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1x32xf32>
    %subview_53 = memref.subview %alloc_52[0, 0, 0, 0] [1, 2, 1, 16] [1, 1, 1, 1] : memref<1x2x1x32xf32> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1]>>
    memref.copy %alloc_51, %subview_53 : memref<1x2x1x16xf32> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1]>>
    %subview_54 = memref.subview %alloc_52[0, 0, 0, 16] [1, 2, 1, 16] [1, 1, 1, 1] : memref<1x2x1x32xf32> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1], offset: 16>>
    memref.copy %subview_49, %subview_54 : memref<1x2x1x16xf32, strided<[64, 32, 32, 1]>> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1], offset: 16>>
    linalg.generic {indexing_maps = [#map4, #map13, #map4, #map13, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_39, %alloc_24, %alloc_52, %alloc_23 : memref<1x2x1x32xf32>, memref<1x1x1x32xf32>, memref<1x2x1x32xf32>, memref<1x1x1x32xf32>) outs(%alloc_39 : memref<1x2x1x32xf32>) {
    ^bb0(%in: f32, %in_141: f32, %in_142: f32, %in_143: f32, %out: f32):
      %31 = arith.mulf %in_142, %in_143 : f32
      %32 = arith.mulf %in, %in_141 : f32
      %33 = arith.addf %32, %31 : f32
      linalg.yield %33 : f32
    }
    %dim_55 = memref.dim %arg1, %c2 : memref<1x2x?x32xf32>
    %27 = affine.apply #map14()[%dim_55]
    %alloc_56 = memref.alloc(%27) {alignment = 64 : i64} : memref<1x2x?x32xf32>
    %subview_57 = memref.subview %alloc_56[0, 0, 0, 0] [1, 2, %dim_55, 32] [1, 1, 1, 1] : memref<1x2x?x32xf32> to memref<1x2x?x32xf32, strided<[?, ?, 32, 1]>>
    memref.copy %arg1, %subview_57 : memref<1x2x?x32xf32> to memref<1x2x?x32xf32, strided<[?, ?, 32, 1]>>
    %subview_58 = memref.subview %alloc_56[0, 0, %dim_55, 0] [1, 2, 1, 32] [1, 1, 1, 1] : memref<1x2x?x32xf32> to memref<1x2x1x32xf32, strided<[?, ?, 32, 1], offset: ?>>
    memref.copy %alloc_39, %subview_58 : memref<1x2x1x32xf32> to memref<1x2x1x32xf32, strided<[?, ?, 32, 1], offset: ?>>
    %dim_59 = memref.dim %arg2, %c2 : memref<1x2x?x32xf32>
    %28 = affine.apply #map14()[%dim_59]
    %alloc_60 = memref.alloc(%28) {alignment = 64 : i64} : memref<1x2x?x32xf32>
    %subview_61 = memref.subview %alloc_60[0, 0, 0, 0] [1, 2, %dim_59, 32] [1, 1, 1, 1] : memref<1x2x?x32xf32> to memref<1x2x?x32xf32, strided<[?, ?, 32, 1]>>
    memref.copy %arg2, %subview_61 : memref<1x2x?x32xf32> to memref<1x2x?x32xf32, strided<[?, ?, 32, 1]>>
    %subview_62 = memref.subview %alloc_60[0, 0, %dim_59, 0] [1, 2, 1, 32] [1, 1, 1, 1] : memref<1x2x?x32xf32> to memref<1x2x1x32xf32, strided<[?, ?, 32, 1], offset: ?>>
    memref.copy %alloc_42, %subview_62 : memref<1x2x1x32xf32> to memref<1x2x1x32xf32, strided<[?, ?, 32, 1], offset: ?>>
    %expand_shape_63 = memref.expand_shape %alloc_56 [[0], [1], [2, 3], [4]] output_shape [1, 2, 1, %27, 32] : memref<1x2x?x32xf32> into memref<1x2x1x?x32xf32>
    cf.assert %24, "unimplemented: dynamic negative broadcast sizes"
    %alloc_64 = memref.alloc(%25) {alignment = 64 : i64} : memref<1x2x4x?x32xf32>
    %alloc_65 = memref.alloc(%25) {alignment = 64 : i64} : memref<1x2x4x?x32xf32>
    linalg.generic {indexing_maps = [#map15], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} outs(%alloc_65 : memref<1x2x4x?x32xf32>) {
    ^bb0(%out: f32):
      %31 = linalg.index 1 : index
      %32 = linalg.index 3 : index
      %33 = linalg.index 4 : index
      %34 = arith.cmpi eq, %27, %c1 : index
      %35 = arith.select %34, %c0, %32 : index
      %36 = memref.load %expand_shape_63[%c0, %31, %c0, %35, %33] : memref<1x2x1x?x32xf32>
      linalg.yield %36 : f32
    }
    %expand_shape_66 = memref.expand_shape %alloc_60 [[0], [1], [2, 3], [4]] output_shape [1, 2, 1, %28, 32] : memref<1x2x?x32xf32> into memref<1x2x1x?x32xf32>
    cf.assert %24, "unimplemented: dynamic negative broadcast sizes"
    linalg.generic {indexing_maps = [#map15], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} outs(%alloc_64 : memref<1x2x4x?x32xf32>) {
    ^bb0(%out: f32):
      %31 = linalg.index 1 : index
      %32 = linalg.index 3 : index
      %33 = linalg.index 4 : index
      %34 = arith.cmpi eq, %28, %c1 : index
      %35 = arith.select %34, %c0, %32 : index
      %36 = memref.load %expand_shape_66[%c0, %31, %c0, %35, %33] : memref<1x2x1x?x32xf32>
      linalg.yield %36 : f32
    }
    %collapse_shape_67 = memref.collapse_shape %alloc_64 [[0], [1, 2], [3], [4]] : memref<1x2x4x?x32xf32> into memref<1x8x?x32xf32>
    %alloc_68 = memref.alloc(%25) {alignment = 64 : i64} : memref<1x8x32x?xf32>
    %alloc_69 = memref.alloc(%25) {alignment = 64 : i64} : memref<1x2x4x32x?xf32>
    linalg.transpose ins(%alloc_65 : memref<1x2x4x?x32xf32>) outs(%alloc_69 : memref<1x2x4x32x?xf32>) permutation = [0, 1, 2, 4, 3] 
    %collapse_shape_70 = memref.collapse_shape %alloc_69 [[0], [1, 2], [3], [4]] : memref<1x2x4x32x?xf32> into memref<1x8x32x?xf32>
    cf.assert %24, "unimplemented: dynamic negative broadcast sizes"
    linalg.generic {indexing_maps = [#map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_68 : memref<1x8x32x?xf32>) {
    ^bb0(%out: f32):
      %31 = linalg.index 1 : index
      %32 = linalg.index 2 : index
      %33 = linalg.index 3 : index
      %34 = arith.cmpi eq, %25, %c1 : index
      %35 = arith.select %34, %c0, %33 : index
      %36 = memref.load %collapse_shape_70[%c0, %31, %32, %35] : memref<1x8x32x?xf32>
      linalg.yield %36 : f32
    }
    %collapse_shape_71 = memref.collapse_shape %alloc_68 [[0, 1], [2], [3]] : memref<1x8x32x?xf32> into memref<8x32x?xf32>
    %alloc_72 = memref.alloc(%25) {alignment = 64 : i64} : memref<8x1x?xf32>
    %dim_73 = memref.dim %collapse_shape_71, %c2 : memref<8x32x?xf32>
    %expand_shape_74 = memref.expand_shape %alloc_72 [[0, 1], [2], [3]] output_shape [1, 8, 1, %dim_73] : memref<8x1x?xf32> into memref<1x8x1x?xf32>
    linalg.fill ins(%cst_3 : f32) outs(%expand_shape_74 : memref<1x8x1x?xf32>)
    linalg.generic {indexing_maps = [#map16, #map17, #map16, #map17, #map18, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_32, %alloc_24, %alloc_46, %alloc_23, %alloc_68 : memref<1x8x1x32xf32>, memref<1x1x1x32xf32>, memref<1x8x1x32xf32>, memref<1x1x1x32xf32>, memref<1x8x32x?xf32>) outs(%expand_shape_74 : memref<1x8x1x?xf32>) {
    ^bb0(%in: f32, %in_141: f32, %in_142: f32, %in_143: f32, %in_144: f32, %out: f32):
      %31 = arith.mulf %in_142, %in_143 : f32
      %32 = arith.mulf %in, %in_141 : f32
      %33 = arith.addf %32, %31 : f32
      %34 = arith.mulf %33, %in_144 : f32
      %35 = arith.addf %out, %34 : f32
      linalg.yield %35 : f32
    }
    %alloc_75 = memref.alloc(%25) {alignment = 64 : i64} : memref<1x8x1x?xf32>
    linalg.generic {indexing_maps = [#map4, #map13, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_74, %alloc_16 : memref<1x8x1x?xf32>, memref<1x1x1x?xf32>) outs(%alloc_75 : memref<1x8x1x?xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %31 = arith.truncf %cst_1 : f64 to f32
      %32 = arith.mulf %in, %31 : f32
      %33 = arith.addf %32, %in_141 : f32
      linalg.yield %33 : f32
    }
    %alloc_76 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1xf32>
    %expand_shape_77 = memref.expand_shape %alloc_75 [[0], [1], [2, 3], [4]] output_shape [1, 8, 1, 1, %25] : memref<1x8x1x?xf32> into memref<1x8x1x1x?xf32>
    %expand_shape_78 = memref.expand_shape %alloc_76 [[0], [1], [2, 3]] output_shape [1, 8, 1, 1] : memref<1x8x1xf32> into memref<1x8x1x1xf32>
    linalg.fill ins(%cst_4 : f32) outs(%expand_shape_78 : memref<1x8x1x1xf32>)
    %alloc_79 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x1xf32>
    memref.copy %expand_shape_78, %alloc_79 : memref<1x8x1x1xf32> to memref<1x8x1x1xf32>
    linalg.generic {indexing_maps = [#map15, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_77 : memref<1x8x1x1x?xf32>) outs(%alloc_79 : memref<1x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %31 = arith.maximumf %in, %out : f32
      linalg.yield %31 : f32
    }
    linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_75, %alloc_79 : memref<1x8x1x?xf32>, memref<1x8x1x1xf32>) outs(%alloc_75 : memref<1x8x1x?xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %31 = arith.subf %in, %in_141 : f32
      %32 = math.exp %31 : f32
      linalg.yield %32 : f32
    }
    %alloc_80 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x1xf32>
    linalg.fill ins(%cst_3 : f32) outs(%alloc_80 : memref<1x8x1x1xf32>)
    %alloc_81 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x1xf32>
    memref.copy %alloc_80, %alloc_81 : memref<1x8x1x1xf32> to memref<1x8x1x1xf32>
    linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_75 : memref<1x8x1x?xf32>) outs(%alloc_81 : memref<1x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %31 = arith.addf %in, %out : f32
      linalg.yield %31 : f32
    }
    linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_75, %alloc_81 : memref<1x8x1x?xf32>, memref<1x8x1x1xf32>) outs(%alloc_75 : memref<1x8x1x?xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %31 = arith.divf %in, %in_141 : f32
      linalg.yield %31 : f32
    }
    cf.assert %24, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %24, "unimplemented: dynamic negative broadcast sizes"
    %alloc_82 = memref.alloc(%25) {alignment = 64 : i64} : memref<1x8x?x32xf32>
    linalg.generic {indexing_maps = [#map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_82 : memref<1x8x?x32xf32>) {
    ^bb0(%out: f32):
      %31 = linalg.index 1 : index
      %32 = linalg.index 2 : index
      %33 = linalg.index 3 : index
      %34 = arith.cmpi eq, %25, %c1 : index
      %35 = arith.select %34, %c0, %32 : index
      %36 = memref.load %collapse_shape_67[%c0, %31, %35, %33] : memref<1x8x?x32xf32>
      linalg.yield %36 : f32
    }
    %alloc_83 = memref.alloc() {alignment = 64 : i64} : memref<8x1x32xf32>
    %expand_shape_84 = memref.expand_shape %alloc_83 [[0, 1], [2], [3]] output_shape [1, 8, 1, 32] : memref<8x1x32xf32> into memref<1x8x1x32xf32>
    linalg.fill ins(%cst_3 : f32) outs(%expand_shape_84 : memref<1x8x1x32xf32>)
    %alloc_85 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x32xf32>
    memref.copy %expand_shape_84, %alloc_85 : memref<1x8x1x32xf32> to memref<1x8x1x32xf32>
    linalg.generic {indexing_maps = [#map18, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_82 : memref<1x8x?x32xf32>) outs(%alloc_85 : memref<1x8x1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %31 = linalg.index 1 : index
      %32 = linalg.index 4 : index
      %33 = arith.cmpi eq, %25, %c1 : index
      %34 = arith.select %33, %c0, %32 : index
      %35 = memref.load %alloc_75[%c0, %31, %c0, %34] : memref<1x8x1x?xf32>
      %36 = arith.mulf %35, %in : f32
      %37 = arith.addf %out, %36 : f32
      linalg.yield %37 : f32
    }
    %alloc_86 = memref.alloc() {alignment = 64 : i64} : memref<1x1x8x32xf32>
    linalg.transpose ins(%alloc_85 : memref<1x8x1x32xf32>) outs(%alloc_86 : memref<1x1x8x32xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_87 = memref.expand_shape %15 [[0, 1], [2, 3, 4]] output_shape [1, 256, 1, 8, 32] : memref<256x256xf32> into memref<1x256x1x8x32xf32>
    %expand_shape_88 = memref.expand_shape %alloc_26 [[0, 1, 2], [3, 4]] output_shape [1, 8, 32, 1, 256] : memref<256x256xf32> into memref<1x8x32x1x256xf32>
    linalg.transpose ins(%expand_shape_87 : memref<1x256x1x8x32xf32>) outs(%expand_shape_88 : memref<1x8x32x1x256xf32>) permutation = [2, 3, 4, 0, 1] 
    %expand_shape_89 = memref.expand_shape %alloc_29 [[0], [1, 2]] output_shape [1, 1, 256] : memref<1x256xf32> into memref<1x1x256xf32>
    linalg.fill ins(%cst_3 : f32) outs(%expand_shape_89 : memref<1x1x256xf32>)
    %alloc_90 = memref.alloc() {alignment = 64 : i64} : memref<1x1x256xf32>
    memref.copy %expand_shape_89, %alloc_90 : memref<1x1x256xf32> to memref<1x1x256xf32>
    linalg.generic {indexing_maps = [#map19, #map20, #map21], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%alloc_86, %expand_shape_88 : memref<1x1x8x32xf32>, memref<1x8x32x1x256xf32>) outs(%alloc_90 : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %31 = arith.mulf %in, %in_141 : f32
      %32 = arith.addf %out, %31 : f32
      linalg.yield %32 : f32
    }
    %alloc_91 = memref.alloc() {alignment = 64 : i64} : memref<1x1x256xf32>
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_6, %alloc_90 : memref<1x1x256xf32>, memref<1x1x256xf32>) outs(%alloc_91 : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %31 = arith.addf %in, %in_141 : f32
      linalg.yield %31 : f32
    }
    %alloc_92 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1xf32>
    memref.copy %alloc_18, %alloc_92 : memref<1x1x1xf32> to memref<1x1x1xf32>
    linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_91 : memref<1x1x256xf32>) outs(%alloc_92 : memref<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %31 = math.fpowi %in, %c2_i64 : f32, i64
      %32 = arith.addf %31, %out : f32
      linalg.yield %32 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%14, %alloc_91, %alloc_92 : memref<256xf32>, memref<1x1x256xf32>, memref<1x1x1xf32>) outs(%alloc : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_141: f32, %in_142: f32, %out: f32):
      %31 = arith.divf %in_142, %cst : f32
      %32 = arith.truncf %cst_0 : f64 to f32
      %33 = arith.addf %31, %32 : f32
      %34 = math.rsqrt %33 : f32
      %35 = arith.mulf %in_141, %34 : f32
      %36 = arith.mulf %in, %35 : f32
      linalg.yield %36 : f32
    }
    %alloc_93 = memref.alloc() {alignment = 64 : i64} : memref<256x704xf32>
    %expand_shape_94 = memref.expand_shape %13 [[0, 1], [2]] output_shape [1, 704, 256] : memref<704x256xf32> into memref<1x704x256xf32>
    %expand_shape_95 = memref.expand_shape %alloc_93 [[0], [1, 2]] output_shape [256, 1, 704] : memref<256x704xf32> into memref<256x1x704xf32>
    linalg.transpose ins(%expand_shape_94 : memref<1x704x256xf32>) outs(%expand_shape_95 : memref<256x1x704xf32>) permutation = [2, 0, 1] 
    %alloc_96 = memref.alloc() {alignment = 64 : i64} : memref<1x704xf32>
    %expand_shape_97 = memref.expand_shape %alloc_96 [[0], [1, 2]] output_shape [1, 1, 704] : memref<1x704xf32> into memref<1x1x704xf32>
    linalg.fill ins(%cst_3 : f32) outs(%expand_shape_97 : memref<1x1x704xf32>)
    %alloc_98 = memref.alloc() {alignment = 64 : i64} : memref<1x1x704xf32>
    memref.copy %expand_shape_97, %alloc_98 : memref<1x1x704xf32> to memref<1x1x704xf32>
    linalg.generic {indexing_maps = [#map22, #map23, #map24], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_95 : memref<1x256xf32>, memref<256x1x704xf32>) outs(%alloc_98 : memref<1x1x704xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %31 = arith.mulf %in, %in_141 : f32
      %32 = arith.addf %out, %31 : f32
      linalg.yield %32 : f32
    }
    %expand_shape_99 = memref.expand_shape %12 [[0, 1], [2]] output_shape [1, 704, 256] : memref<704x256xf32> into memref<1x704x256xf32>
    linalg.transpose ins(%expand_shape_99 : memref<1x704x256xf32>) outs(%expand_shape_95 : memref<256x1x704xf32>) permutation = [2, 0, 1] 
    %alloc_100 = memref.alloc() {alignment = 64 : i64} : memref<1x1x704xf32>
    memref.copy %expand_shape_97, %alloc_100 : memref<1x1x704xf32> to memref<1x1x704xf32>
    linalg.generic {indexing_maps = [#map22, #map23, #map24], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_95 : memref<1x256xf32>, memref<256x1x704xf32>) outs(%alloc_100 : memref<1x1x704xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %31 = arith.mulf %in, %in_141 : f32
      %32 = arith.addf %out, %31 : f32
      linalg.yield %32 : f32
    }
    %alloc_101 = memref.alloc() {alignment = 64 : i64} : memref<704x256xf32>
    %expand_shape_102 = memref.expand_shape %11 [[0, 1], [2, 3]] output_shape [1, 256, 1, 704] : memref<256x704xf32> into memref<1x256x1x704xf32>
    %expand_shape_103 = memref.expand_shape %alloc_101 [[0, 1], [2, 3]] output_shape [1, 704, 1, 256] : memref<704x256xf32> into memref<1x704x1x256xf32>
    linalg.transpose ins(%expand_shape_102 : memref<1x256x1x704xf32>) outs(%expand_shape_103 : memref<1x704x1x256xf32>) permutation = [2, 3, 0, 1] 
    %alloc_104 = memref.alloc() {alignment = 64 : i64} : memref<1x1x256xf32>
    memref.copy %expand_shape_89, %alloc_104 : memref<1x1x256xf32> to memref<1x1x256xf32>
    linalg.generic {indexing_maps = [#map25, #map25, #map26, #map27], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%alloc_98, %alloc_100, %expand_shape_103 : memref<1x1x704xf32>, memref<1x1x704xf32>, memref<1x704x1x256xf32>) outs(%alloc_104 : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_141: f32, %in_142: f32, %out: f32):
      %31 = arith.negf %in : f32
      %32 = math.exp %31 : f32
      %33 = arith.addf %32, %cst_5 : f32
      %34 = arith.divf %cst_5, %33 : f32
      %35 = arith.mulf %in, %34 : f32
      %36 = arith.mulf %35, %in_141 : f32
      %37 = arith.mulf %36, %in_142 : f32
      %38 = arith.addf %out, %37 : f32
      linalg.yield %38 : f32
    }
    %alloc_105 = memref.alloc() {alignment = 64 : i64} : memref<1x1x256xf32>
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_91, %alloc_104 : memref<1x1x256xf32>, memref<1x1x256xf32>) outs(%alloc_105 : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %31 = arith.addf %in, %in_141 : f32
      linalg.yield %31 : f32
    }
    %alloc_106 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1xf32>
    memref.copy %alloc_18, %alloc_106 : memref<1x1x1xf32> to memref<1x1x1xf32>
    linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_105 : memref<1x1x256xf32>) outs(%alloc_106 : memref<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %31 = math.fpowi %in, %c2_i64 : f32, i64
      %32 = arith.addf %31, %out : f32
      linalg.yield %32 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10, %alloc_105, %alloc_106 : memref<256xf32>, memref<1x1x256xf32>, memref<1x1x1xf32>) outs(%alloc : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_141: f32, %in_142: f32, %out: f32):
      %31 = arith.divf %in_142, %cst : f32
      %32 = arith.truncf %cst_0 : f64 to f32
      %33 = arith.addf %31, %32 : f32
      %34 = math.rsqrt %33 : f32
      %35 = arith.mulf %in_141, %34 : f32
      %36 = arith.mulf %in, %35 : f32
      linalg.yield %36 : f32
    }
    %expand_shape_107 = memref.expand_shape %9 [[0, 1, 2], [3]] output_shape [1, 8, 32, 256] : memref<256x256xf32> into memref<1x8x32x256xf32>
    linalg.transpose ins(%expand_shape_107 : memref<1x8x32x256xf32>) outs(%expand_shape_28 : memref<256x1x8x32xf32>) permutation = [3, 0, 1, 2] 
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_28 : memref<1x256xf32>, memref<256x1x8x32xf32>) outs(%alloc_30 : memref<1x1x8x32xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %31 = arith.mulf %in, %in_141 : f32
      %32 = arith.addf %out, %31 : f32
      linalg.yield %32 : f32
    }
    linalg.transpose ins(%alloc_30 : memref<1x1x8x32xf32>) outs(%alloc_32 : memref<1x8x1x32xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_108 = memref.expand_shape %8 [[0, 1, 2], [3]] output_shape [1, 2, 32, 256] : memref<64x256xf32> into memref<1x2x32x256xf32>
    linalg.transpose ins(%expand_shape_108 : memref<1x2x32x256xf32>) outs(%expand_shape_35 : memref<256x1x2x32xf32>) permutation = [3, 0, 1, 2] 
    %alloc_109 = memref.alloc() {alignment = 64 : i64} : memref<1x1x2x32xf32>
    memref.copy %expand_shape_37, %alloc_109 : memref<1x1x2x32xf32> to memref<1x1x2x32xf32>
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_35 : memref<1x256xf32>, memref<256x1x2x32xf32>) outs(%alloc_109 : memref<1x1x2x32xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %31 = arith.mulf %in, %in_141 : f32
      %32 = arith.addf %out, %31 : f32
      linalg.yield %32 : f32
    }
    linalg.transpose ins(%alloc_109 : memref<1x1x2x32xf32>) outs(%alloc_39 : memref<1x2x1x32xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_110 = memref.expand_shape %7 [[0, 1, 2], [3]] output_shape [1, 2, 32, 256] : memref<64x256xf32> into memref<1x2x32x256xf32>
    linalg.transpose ins(%expand_shape_110 : memref<1x2x32x256xf32>) outs(%expand_shape_35 : memref<256x1x2x32xf32>) permutation = [3, 0, 1, 2] 
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_35 : memref<1x256xf32>, memref<256x1x2x32xf32>) outs(%expand_shape_37 : memref<1x1x2x32xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %31 = arith.mulf %in, %in_141 : f32
      %32 = arith.addf %out, %31 : f32
      linalg.yield %32 : f32
    }
    %alloc_111 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1x32xf32>
    linalg.transpose ins(%expand_shape_37 : memref<1x1x2x32xf32>) outs(%alloc_111 : memref<1x2x1x32xf32>) permutation = [0, 2, 1, 3] 
    linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%subview_44 : memref<1x8x1x16xf32, strided<[256, 32, 32, 1], offset: 16>>) outs(%alloc_45 : memref<1x8x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %31 = arith.negf %in : f32
      linalg.yield %31 : f32
    }
    %alloc_112 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x32xf32>
    %subview_113 = memref.subview %alloc_112[0, 0, 0, 0] [1, 8, 1, 16] [1, 1, 1, 1] : memref<1x8x1x32xf32> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1]>>
    memref.copy %alloc_45, %subview_113 : memref<1x8x1x16xf32> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1]>>
    %subview_114 = memref.subview %alloc_112[0, 0, 0, 16] [1, 8, 1, 16] [1, 1, 1, 1] : memref<1x8x1x32xf32> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1], offset: 16>>
    memref.copy %subview_43, %subview_114 : memref<1x8x1x16xf32, strided<[256, 32, 32, 1]>> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1], offset: 16>>
    linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%subview_50 : memref<1x2x1x16xf32, strided<[64, 32, 32, 1], offset: 16>>) outs(%alloc_51 : memref<1x2x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %31 = arith.negf %in : f32
      linalg.yield %31 : f32
    }
    %alloc_115 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1x32xf32>
    %subview_116 = memref.subview %alloc_115[0, 0, 0, 0] [1, 2, 1, 16] [1, 1, 1, 1] : memref<1x2x1x32xf32> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1]>>
    memref.copy %alloc_51, %subview_116 : memref<1x2x1x16xf32> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1]>>
    %subview_117 = memref.subview %alloc_115[0, 0, 0, 16] [1, 2, 1, 16] [1, 1, 1, 1] : memref<1x2x1x32xf32> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1], offset: 16>>
    memref.copy %subview_49, %subview_117 : memref<1x2x1x16xf32, strided<[64, 32, 32, 1]>> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1], offset: 16>>
    linalg.generic {indexing_maps = [#map4, #map13, #map4, #map13, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_39, %alloc_24, %alloc_115, %alloc_23 : memref<1x2x1x32xf32>, memref<1x1x1x32xf32>, memref<1x2x1x32xf32>, memref<1x1x1x32xf32>) outs(%alloc_39 : memref<1x2x1x32xf32>) {
    ^bb0(%in: f32, %in_141: f32, %in_142: f32, %in_143: f32, %out: f32):
      %31 = arith.mulf %in_142, %in_143 : f32
      %32 = arith.mulf %in, %in_141 : f32
      %33 = arith.addf %32, %31 : f32
      linalg.yield %33 : f32
    }
    %29 = affine.apply #map14()[%dim]
    %alloc_118 = memref.alloc(%29) {alignment = 64 : i64} : memref<1x2x?x32xf32>
    %subview_119 = memref.subview %alloc_118[0, 0, 0, 0] [1, 2, %dim, 32] [1, 1, 1, 1] : memref<1x2x?x32xf32> to memref<1x2x?x32xf32, strided<[?, ?, 32, 1]>>
    memref.copy %arg3, %subview_119 : memref<1x2x?x32xf32> to memref<1x2x?x32xf32, strided<[?, ?, 32, 1]>>
    %subview_120 = memref.subview %alloc_118[0, 0, %dim, 0] [1, 2, 1, 32] [1, 1, 1, 1] : memref<1x2x?x32xf32> to memref<1x2x1x32xf32, strided<[?, ?, 32, 1], offset: ?>>
    memref.copy %alloc_39, %subview_120 : memref<1x2x1x32xf32> to memref<1x2x1x32xf32, strided<[?, ?, 32, 1], offset: ?>>
    %dim_121 = memref.dim %arg4, %c2 : memref<1x2x?x32xf32>
    %30 = affine.apply #map14()[%dim_121]
    %alloc_122 = memref.alloc(%30) {alignment = 64 : i64} : memref<1x2x?x32xf32>
    %subview_123 = memref.subview %alloc_122[0, 0, 0, 0] [1, 2, %dim_121, 32] [1, 1, 1, 1] : memref<1x2x?x32xf32> to memref<1x2x?x32xf32, strided<[?, ?, 32, 1]>>
    memref.copy %arg4, %subview_123 : memref<1x2x?x32xf32> to memref<1x2x?x32xf32, strided<[?, ?, 32, 1]>>
    %subview_124 = memref.subview %alloc_122[0, 0, %dim_121, 0] [1, 2, 1, 32] [1, 1, 1, 1] : memref<1x2x?x32xf32> to memref<1x2x1x32xf32, strided<[?, ?, 32, 1], offset: ?>>
    memref.copy %alloc_111, %subview_124 : memref<1x2x1x32xf32> to memref<1x2x1x32xf32, strided<[?, ?, 32, 1], offset: ?>>
    %expand_shape_125 = memref.expand_shape %alloc_118 [[0], [1], [2, 3], [4]] output_shape [1, 2, 1, %29, 32] : memref<1x2x?x32xf32> into memref<1x2x1x?x32xf32>
    cf.assert %24, "unimplemented: dynamic negative broadcast sizes"
    %alloc_126 = memref.alloc(%25) {alignment = 64 : i64} : memref<1x2x4x?x32xf32>
    linalg.generic {indexing_maps = [#map15], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} outs(%alloc_126 : memref<1x2x4x?x32xf32>) {
    ^bb0(%out: f32):
      %31 = linalg.index 1 : index
      %32 = linalg.index 3 : index
      %33 = linalg.index 4 : index
      %34 = arith.cmpi eq, %29, %c1 : index
      %35 = arith.select %34, %c0, %32 : index
      %36 = memref.load %expand_shape_125[%c0, %31, %c0, %35, %33] : memref<1x2x1x?x32xf32>
      linalg.yield %36 : f32
    }
    %expand_shape_127 = memref.expand_shape %alloc_122 [[0], [1], [2, 3], [4]] output_shape [1, 2, 1, %30, 32] : memref<1x2x?x32xf32> into memref<1x2x1x?x32xf32>
    cf.assert %24, "unimplemented: dynamic negative broadcast sizes"
    linalg.generic {indexing_maps = [#map15], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} outs(%alloc_64 : memref<1x2x4x?x32xf32>) {
    ^bb0(%out: f32):
      %31 = linalg.index 1 : index
      %32 = linalg.index 3 : index
      %33 = linalg.index 4 : index
      %34 = arith.cmpi eq, %30, %c1 : index
      %35 = arith.select %34, %c0, %32 : index
      %36 = memref.load %expand_shape_127[%c0, %31, %c0, %35, %33] : memref<1x2x1x?x32xf32>
      linalg.yield %36 : f32
    }
    linalg.transpose ins(%alloc_126 : memref<1x2x4x?x32xf32>) outs(%alloc_69 : memref<1x2x4x32x?xf32>) permutation = [0, 1, 2, 4, 3] 
    cf.assert %24, "unimplemented: dynamic negative broadcast sizes"
    linalg.generic {indexing_maps = [#map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_68 : memref<1x8x32x?xf32>) {
    ^bb0(%out: f32):
      %31 = linalg.index 1 : index
      %32 = linalg.index 2 : index
      %33 = linalg.index 3 : index
      %34 = arith.cmpi eq, %25, %c1 : index
      %35 = arith.select %34, %c0, %33 : index
      %36 = memref.load %collapse_shape_70[%c0, %31, %32, %35] : memref<1x8x32x?xf32>
      linalg.yield %36 : f32
    }
    linalg.fill ins(%cst_3 : f32) outs(%expand_shape_74 : memref<1x8x1x?xf32>)
    linalg.generic {indexing_maps = [#map16, #map17, #map16, #map17, #map18, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_32, %alloc_24, %alloc_112, %alloc_23, %alloc_68 : memref<1x8x1x32xf32>, memref<1x1x1x32xf32>, memref<1x8x1x32xf32>, memref<1x1x1x32xf32>, memref<1x8x32x?xf32>) outs(%expand_shape_74 : memref<1x8x1x?xf32>) {
    ^bb0(%in: f32, %in_141: f32, %in_142: f32, %in_143: f32, %in_144: f32, %out: f32):
      %31 = arith.mulf %in_142, %in_143 : f32
      %32 = arith.mulf %in, %in_141 : f32
      %33 = arith.addf %32, %31 : f32
      %34 = arith.mulf %33, %in_144 : f32
      %35 = arith.addf %out, %34 : f32
      linalg.yield %35 : f32
    }
    linalg.generic {indexing_maps = [#map4, #map13, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_74, %alloc_16 : memref<1x8x1x?xf32>, memref<1x1x1x?xf32>) outs(%alloc_75 : memref<1x8x1x?xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %31 = arith.truncf %cst_1 : f64 to f32
      %32 = arith.mulf %in, %31 : f32
      %33 = arith.addf %32, %in_141 : f32
      linalg.yield %33 : f32
    }
    linalg.generic {indexing_maps = [#map15, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_77 : memref<1x8x1x1x?xf32>) outs(%expand_shape_78 : memref<1x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %31 = arith.maximumf %in, %out : f32
      linalg.yield %31 : f32
    }
    linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_75, %expand_shape_78 : memref<1x8x1x?xf32>, memref<1x8x1x1xf32>) outs(%alloc_75 : memref<1x8x1x?xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %31 = arith.subf %in, %in_141 : f32
      %32 = math.exp %31 : f32
      linalg.yield %32 : f32
    }
    linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_75 : memref<1x8x1x?xf32>) outs(%alloc_80 : memref<1x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %31 = arith.addf %in, %out : f32
      linalg.yield %31 : f32
    }
    linalg.generic {indexing_maps = [#map4, #map5, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_75, %alloc_80 : memref<1x8x1x?xf32>, memref<1x8x1x1xf32>) outs(%alloc_75 : memref<1x8x1x?xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %31 = arith.divf %in, %in_141 : f32
      linalg.yield %31 : f32
    }
    cf.assert %24, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %24, "unimplemented: dynamic negative broadcast sizes"
    linalg.generic {indexing_maps = [#map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_82 : memref<1x8x?x32xf32>) {
    ^bb0(%out: f32):
      %31 = linalg.index 1 : index
      %32 = linalg.index 2 : index
      %33 = linalg.index 3 : index
      %34 = arith.cmpi eq, %25, %c1 : index
      %35 = arith.select %34, %c0, %32 : index
      %36 = memref.load %collapse_shape_67[%c0, %31, %35, %33] : memref<1x8x?x32xf32>
      linalg.yield %36 : f32
    }
    linalg.generic {indexing_maps = [#map18, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_82 : memref<1x8x?x32xf32>) outs(%expand_shape_84 : memref<1x8x1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %31 = linalg.index 1 : index
      %32 = linalg.index 4 : index
      %33 = arith.cmpi eq, %25, %c1 : index
      %34 = arith.select %33, %c0, %32 : index
      %35 = memref.load %alloc_75[%c0, %31, %c0, %34] : memref<1x8x1x?xf32>
      %36 = arith.mulf %35, %in : f32
      %37 = arith.addf %out, %36 : f32
      linalg.yield %37 : f32
    }
    linalg.transpose ins(%expand_shape_84 : memref<1x8x1x32xf32>) outs(%alloc_86 : memref<1x1x8x32xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_128 = memref.expand_shape %6 [[0, 1], [2, 3, 4]] output_shape [1, 256, 1, 8, 32] : memref<256x256xf32> into memref<1x256x1x8x32xf32>
    linalg.transpose ins(%expand_shape_128 : memref<1x256x1x8x32xf32>) outs(%expand_shape_88 : memref<1x8x32x1x256xf32>) permutation = [2, 3, 4, 0, 1] 
    %alloc_129 = memref.alloc() {alignment = 64 : i64} : memref<1x1x256xf32>
    memref.copy %expand_shape_89, %alloc_129 : memref<1x1x256xf32> to memref<1x1x256xf32>
    linalg.generic {indexing_maps = [#map19, #map20, #map21], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%alloc_86, %expand_shape_88 : memref<1x1x8x32xf32>, memref<1x8x32x1x256xf32>) outs(%alloc_129 : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %31 = arith.mulf %in, %in_141 : f32
      %32 = arith.addf %out, %31 : f32
      linalg.yield %32 : f32
    }
    %alloc_130 = memref.alloc() {alignment = 64 : i64} : memref<1x1x256xf32>
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_105, %alloc_129 : memref<1x1x256xf32>, memref<1x1x256xf32>) outs(%alloc_130 : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %31 = arith.addf %in, %in_141 : f32
      linalg.yield %31 : f32
    }
    %alloc_131 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1xf32>
    memref.copy %alloc_18, %alloc_131 : memref<1x1x1xf32> to memref<1x1x1xf32>
    linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_130 : memref<1x1x256xf32>) outs(%alloc_131 : memref<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %31 = math.fpowi %in, %c2_i64 : f32, i64
      %32 = arith.addf %31, %out : f32
      linalg.yield %32 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5, %alloc_130, %alloc_131 : memref<256xf32>, memref<1x1x256xf32>, memref<1x1x1xf32>) outs(%alloc : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_141: f32, %in_142: f32, %out: f32):
      %31 = arith.divf %in_142, %cst : f32
      %32 = arith.truncf %cst_0 : f64 to f32
      %33 = arith.addf %31, %32 : f32
      %34 = math.rsqrt %33 : f32
      %35 = arith.mulf %in_141, %34 : f32
      %36 = arith.mulf %in, %35 : f32
      linalg.yield %36 : f32
    }
    %expand_shape_132 = memref.expand_shape %4 [[0, 1], [2]] output_shape [1, 704, 256] : memref<704x256xf32> into memref<1x704x256xf32>
    linalg.transpose ins(%expand_shape_132 : memref<1x704x256xf32>) outs(%expand_shape_95 : memref<256x1x704xf32>) permutation = [2, 0, 1] 
    %alloc_133 = memref.alloc() {alignment = 64 : i64} : memref<1x1x704xf32>
    memref.copy %expand_shape_97, %alloc_133 : memref<1x1x704xf32> to memref<1x1x704xf32>
    linalg.generic {indexing_maps = [#map22, #map23, #map24], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_95 : memref<1x256xf32>, memref<256x1x704xf32>) outs(%alloc_133 : memref<1x1x704xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %31 = arith.mulf %in, %in_141 : f32
      %32 = arith.addf %out, %31 : f32
      linalg.yield %32 : f32
    }
    %expand_shape_134 = memref.expand_shape %3 [[0, 1], [2]] output_shape [1, 704, 256] : memref<704x256xf32> into memref<1x704x256xf32>
    linalg.transpose ins(%expand_shape_134 : memref<1x704x256xf32>) outs(%expand_shape_95 : memref<256x1x704xf32>) permutation = [2, 0, 1] 
    linalg.generic {indexing_maps = [#map22, #map23, #map24], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_95 : memref<1x256xf32>, memref<256x1x704xf32>) outs(%expand_shape_97 : memref<1x1x704xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %31 = arith.mulf %in, %in_141 : f32
      %32 = arith.addf %out, %31 : f32
      linalg.yield %32 : f32
    }
    %expand_shape_135 = memref.expand_shape %2 [[0, 1], [2, 3]] output_shape [1, 256, 1, 704] : memref<256x704xf32> into memref<1x256x1x704xf32>
    linalg.transpose ins(%expand_shape_135 : memref<1x256x1x704xf32>) outs(%expand_shape_103 : memref<1x704x1x256xf32>) permutation = [2, 3, 0, 1] 
    linalg.generic {indexing_maps = [#map25, #map25, #map26, #map27], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%alloc_133, %expand_shape_97, %expand_shape_103 : memref<1x1x704xf32>, memref<1x1x704xf32>, memref<1x704x1x256xf32>) outs(%expand_shape_89 : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_141: f32, %in_142: f32, %out: f32):
      %31 = arith.negf %in : f32
      %32 = math.exp %31 : f32
      %33 = arith.addf %32, %cst_5 : f32
      %34 = arith.divf %cst_5, %33 : f32
      %35 = arith.mulf %in, %34 : f32
      %36 = arith.mulf %35, %in_141 : f32
      %37 = arith.mulf %36, %in_142 : f32
      %38 = arith.addf %out, %37 : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_130, %expand_shape_89 : memref<1x1x256xf32>, memref<1x1x256xf32>) outs(%alloc : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_141: f32, %out: f32):
      %31 = arith.addf %in, %in_141 : f32
      linalg.yield %31 : f32
    }
    linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc : memref<1x1x256xf32>) outs(%alloc_18 : memref<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %31 = math.fpowi %in, %c2_i64 : f32, i64
      %32 = arith.addf %31, %out : f32
      linalg.yield %32 : f32
    }
    %alloc_136 = memref.alloc() {alignment = 64 : i64} : memref<256x4096xf32>
    %expand_shape_137 = memref.expand_shape %0 [[0], [1, 2]] output_shape [4096, 1, 256] : memref<4096x256xf32> into memref<4096x1x256xf32>
    %expand_shape_138 = memref.expand_shape %alloc_136 [[0, 1], [2]] output_shape [1, 256, 4096] : memref<256x4096xf32> into memref<1x256x4096xf32>
    linalg.transpose ins(%expand_shape_137 : memref<4096x1x256xf32>) outs(%expand_shape_138 : memref<1x256x4096xf32>) permutation = [1, 2, 0] 
    %alloc_139 = memref.alloc() {alignment = 64 : i64} : memref<1x4096xf32>
    linalg.fill ins(%cst_3 : f32) outs(%alloc_139 : memref<1x4096xf32>)
    linalg.generic {indexing_maps = [#map28, #map29, #map30, #map31, #map32], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%1, %alloc, %alloc_18, %expand_shape_138 : memref<256xf32>, memref<1x1x256xf32>, memref<1x1x1xf32>, memref<1x256x4096xf32>) outs(%alloc_139 : memref<1x4096xf32>) {
    ^bb0(%in: f32, %in_141: f32, %in_142: f32, %in_143: f32, %out: f32):
      %31 = arith.divf %in_142, %cst : f32
      %32 = arith.truncf %cst_0 : f64 to f32
      %33 = arith.addf %31, %32 : f32
      %34 = math.rsqrt %33 : f32
      %35 = arith.mulf %in_141, %34 : f32
      %36 = arith.mulf %in, %35 : f32
      %37 = arith.mulf %36, %in_143 : f32
      %38 = arith.addf %out, %37 : f32
      linalg.yield %38 : f32
    }
    %expand_shape_140 = memref.expand_shape %alloc_139 [[0], [1, 2]] output_shape [1, 1, 4096] : memref<1x4096xf32> into memref<1x1x4096xf32>
    memref.dealloc %alloc : memref<1x1x256xf32>
    memref.dealloc %alloc_6 : memref<1x1x256xf32>
    memref.dealloc %alloc_7 : memref<1xi64>
    memref.dealloc %alloc_8 : memref<1xi64>
    memref.dealloc %alloc_9 : memref<1x?xi1>
    memref.dealloc %alloc_10 : memref<?xi64>
    memref.dealloc %alloc_12 : memref<1x1x1x?xi64>
    memref.dealloc %alloc_15 : memref<1x1x1x?xi1>
    memref.dealloc %alloc_16 : memref<1x1x1x?xf32>
    memref.dealloc %alloc_18 : memref<1x1x1xf32>
    memref.dealloc %alloc_19 : memref<1x1x16xf32>
    memref.dealloc %alloc_20 : memref<1x1x32xf32>
    memref.dealloc %alloc_23 : memref<1x1x1x32xf32>
    memref.dealloc %alloc_24 : memref<1x1x1x32xf32>
    memref.dealloc %alloc_25 : memref<1x1x1xf32>
    memref.dealloc %alloc_26 : memref<256x256xf32>
    memref.dealloc %alloc_29 : memref<1x256xf32>
    memref.dealloc %alloc_30 : memref<1x1x8x32xf32>
    memref.dealloc %alloc_31 : memref<1x1x8x32xf32>
    memref.dealloc %alloc_32 : memref<1x8x1x32xf32>
    memref.dealloc %alloc_33 : memref<256x64xf32>
    memref.dealloc %alloc_36 : memref<1x64xf32>
    memref.dealloc %alloc_38 : memref<1x1x2x32xf32>
    memref.dealloc %alloc_39 : memref<1x2x1x32xf32>
    memref.dealloc %alloc_41 : memref<1x1x2x32xf32>
    memref.dealloc %alloc_42 : memref<1x2x1x32xf32>
    memref.dealloc %alloc_45 : memref<1x8x1x16xf32>
    memref.dealloc %alloc_46 : memref<1x8x1x32xf32>
    memref.dealloc %alloc_51 : memref<1x2x1x16xf32>
    memref.dealloc %alloc_52 : memref<1x2x1x32xf32>
    memref.dealloc %alloc_64 : memref<1x2x4x?x32xf32>
    memref.dealloc %alloc_65 : memref<1x2x4x?x32xf32>
    memref.dealloc %alloc_68 : memref<1x8x32x?xf32>
    memref.dealloc %alloc_69 : memref<1x2x4x32x?xf32>
    memref.dealloc %alloc_72 : memref<8x1x?xf32>
    memref.dealloc %alloc_75 : memref<1x8x1x?xf32>
    memref.dealloc %alloc_76 : memref<1x8x1xf32>
    memref.dealloc %alloc_79 : memref<1x8x1x1xf32>
    memref.dealloc %alloc_80 : memref<1x8x1x1xf32>
    memref.dealloc %alloc_81 : memref<1x8x1x1xf32>
    memref.dealloc %alloc_82 : memref<1x8x?x32xf32>
    memref.dealloc %alloc_83 : memref<8x1x32xf32>
    memref.dealloc %alloc_85 : memref<1x8x1x32xf32>
    memref.dealloc %alloc_86 : memref<1x1x8x32xf32>
    memref.dealloc %alloc_90 : memref<1x1x256xf32>
    memref.dealloc %alloc_91 : memref<1x1x256xf32>
    memref.dealloc %alloc_92 : memref<1x1x1xf32>
    memref.dealloc %alloc_93 : memref<256x704xf32>
    memref.dealloc %alloc_96 : memref<1x704xf32>
    memref.dealloc %alloc_98 : memref<1x1x704xf32>
    memref.dealloc %alloc_100 : memref<1x1x704xf32>
    memref.dealloc %alloc_101 : memref<704x256xf32>
    memref.dealloc %alloc_104 : memref<1x1x256xf32>
    memref.dealloc %alloc_105 : memref<1x1x256xf32>
    memref.dealloc %alloc_106 : memref<1x1x1xf32>
    memref.dealloc %alloc_109 : memref<1x1x2x32xf32>
    memref.dealloc %alloc_111 : memref<1x2x1x32xf32>
    memref.dealloc %alloc_112 : memref<1x8x1x32xf32>
    memref.dealloc %alloc_115 : memref<1x2x1x32xf32>
    memref.dealloc %alloc_126 : memref<1x2x4x?x32xf32>
    memref.dealloc %alloc_129 : memref<1x1x256xf32>
    memref.dealloc %alloc_130 : memref<1x1x256xf32>
    memref.dealloc %alloc_131 : memref<1x1x1xf32>
    memref.dealloc %alloc_133 : memref<1x1x704xf32>
    memref.dealloc %alloc_136 : memref<256x4096xf32>
    return %expand_shape_140, %alloc_56, %alloc_60, %alloc_118, %alloc_122 : memref<1x1x4096xf32>, memref<1x2x?x32xf32>, memref<1x2x?x32xf32>, memref<1x2x?x32xf32>, memref<1x2x?x32xf32>
  }
}
