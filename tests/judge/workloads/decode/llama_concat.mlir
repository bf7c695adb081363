// One decoding step of a Llama that concatenates to its cache and returns it.
// RUN: judge.py --before 'mlir-opt --buffer-results-to-out-params=modify-public-functions' \
// RUN:   --with 'opt-tool --optimize-memory=results=arguments' --at-most 110000 %s
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map6 = affine_map<(d0, d1, d2) -> (d2)>
#map7 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d4)>
#map8 = affine_map<(d0, d1, d2, d3, d4) -> (d4, d1, d2, d3)>
#map9 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
#map10 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map11 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3, d4)>
#map12 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map13 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d4)>
#map14 = affine_map<(d0, d1, d2, d3, d4) -> (d0, 0, d2, d4)>
#map15 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d4, d3)>
#map16 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, 0)>
#map17 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d3, d4, d5)>
#map18 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d3, d4, d5, d1, d2)>
#map19 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2)>
#map20 = affine_map<(d0, d1, d2, d3) -> (d0, d3)>
#map21 = affine_map<(d0, d1, d2, d3) -> (d3, d1, d2)>
#map22 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map23 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d3, d4)>
#map24 = affine_map<(d0, d1, d2, d3, d4) -> (d3, d4, d1, d2)>
#map25 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>
#map26 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map27 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map28 = affine_map<(d0, d1, d2, d3) -> (d0, d2, 0)>
#map29 = affine_map<(d0, d1, d2, d3) -> (d2, d3, d1)>
#map30 = affine_map<(d0, d1, d2, d3) -> (d0, d1)>
module {
  memref.global "private" constant @__constant_4096x256xf32_32 : memref<4096x256xf32> = dense_resource<torch_tensor_4096_256_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16xf32 : memref<16xf32> = dense_resource<torch_tensor_16_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256xf32_31 : memref<256xf32> = dense_resource<torch_tensor_256_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256x256xf32_30 : memref<256x256xf32> = dense_resource<torch_tensor_256_256_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64x256xf32_29 : memref<64x256xf32> = dense_resource<torch_tensor_64_256_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64x256xf32_28 : memref<64x256xf32> = dense_resource<torch_tensor_64_256_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256x256xf32_27 : memref<256x256xf32> = dense_resource<torch_tensor_256_256_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256xf32_26 : memref<256xf32> = dense_resource<torch_tensor_256_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_704x256xf32_25 : memref<704x256xf32> = dense_resource<torch_tensor_704_256_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_704x256xf32_24 : memref<704x256xf32> = dense_resource<torch_tensor_704_256_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256x704xf32_23 : memref<256x704xf32> = dense_resource<torch_tensor_256_704_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256xf32_22 : memref<256xf32> = dense_resource<torch_tensor_256_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256x256xf32_21 : memref<256x256xf32> = dense_resource<torch_tensor_256_256_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64x256xf32_20 : memref<64x256xf32> = dense_resource<torch_tensor_64_256_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64x256xf32_19 : memref<64x256xf32> = dense_resource<torch_tensor_64_256_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256x256xf32_18 : memref<256x256xf32> = dense_resource<torch_tensor_256_256_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256xf32_17 : memref<256xf32> = dense_resource<torch_tensor_256_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_704x256xf32_16 : memref<704x256xf32> = dense_resource<torch_tensor_704_256_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_704x256xf32_15 : memref<704x256xf32> = dense_resource<torch_tensor_704_256_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256x704xf32_14 : memref<256x704xf32> = dense_resource<torch_tensor_256_704_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256xf32_13 : memref<256xf32> = dense_resource<torch_tensor_256_torch.float32_4> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256x256xf32_12 : memref<256x256xf32> = dense_resource<torch_tensor_256_256_torch.float32_4> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64x256xf32_11 : memref<64x256xf32> = dense_resource<torch_tensor_64_256_torch.float32_4> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64x256xf32_10 : memref<64x256xf32> = dense_resource<torch_tensor_64_256_torch.float32_5> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256x256xf32_9 : memref<256x256xf32> = dense_resource<torch_tensor_256_256_torch.float32_5> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256xf32_8 : memref<256xf32> = dense_resource<torch_tensor_256_torch.float32_5> {alignment = 64 : i64}
  memref.global "private" constant @__constant_704x256xf32_7 : memref<704x256xf32> = dense_resource<torch_tensor_704_256_torch.float32_4> {alignment = 64 : i64}
  memref.global "private" constant @__constant_704x256xf32_6 : memref<704x256xf32> = dense_resource<torch_tensor_704_256_torch.float32_5> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256x704xf32_5 : memref<256x704xf32> = dense_resource<torch_tensor_256_704_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256xf32_4 : memref<256xf32> = dense_resource<torch_tensor_256_torch.float32_6> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256x256xf32_3 : memref<256x256xf32> = dense_resource<torch_tensor_256_256_torch.float32_6> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64x256xf32_2 : memref<64x256xf32> = dense_resource<torch_tensor_64_256_torch.float32_6> {alignment = 64 : i64}
  memref.global "private" constant @__constant_64x256xf32 : memref<64x256xf32> = dense_resource<torch_tensor_64_256_torch.float32_7> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256x256xf32 : memref<256x256xf32> = dense_resource<torch_tensor_256_256_torch.float32_7> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256xf32_1 : memref<256xf32> = dense_resource<torch_tensor_256_torch.float32_7> {alignment = 64 : i64}
  memref.global "private" constant @__constant_704x256xf32_0 : memref<704x256xf32> = dense_resource<torch_tensor_704_256_torch.float32_6> {alignment = 64 : i64}
  memref.global "private" constant @__constant_704x256xf32 : memref<704x256xf32> = dense_resource<torch_tensor_704_256_torch.float32_7> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256x704xf32 : memref<256x704xf32> = dense_resource<torch_tensor_256_704_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256xf32 : memref<256xf32> = dense_resource<torch_tensor_256_torch.float32_8> {alignment = 64 : i64}
  memref.global "private" constant @__constant_4096x256xf32 : memref<4096x256xf32> = dense_resource<torch_tensor_4096_256_torch.float32_1> {alignment = 64 : i64}
  func.func @main(%arg0: memref<1x1xi64>, %arg1: memref<1x2x2047x32xf32>, %arg2: memref<1x2x2047x32xf32>, %arg3: memref<1x2x2047x32xf32>, %arg4: memref<1x2x2047x32xf32>, %arg5: memref<1x2x2047x32xf32>, %arg6: memref<1x2x2047x32xf32>, %arg7: memref<1x2x2047x32xf32>, %arg8: memref<1x2x2047x32xf32>) -> (memref<1x1x4096xf32>, memref<1x2x2048x32xf32>, memref<1x2x2048x32xf32>, memref<1x2x2048x32xf32>, memref<1x2x2048x32xf32>, memref<1x2x2048x32xf32>, memref<1x2x2048x32xf32>, memref<1x2x2048x32xf32>, memref<1x2x2048x32xf32>) {
    %cst = arith.constant 2.560000e+02 : f32
    %cst_0 = arith.constant 9.9999999999999995E-7 : f64
    %cst_1 = arith.constant 0.17677669529663689 : f64
    %c2047_i64 = arith.constant 2047 : i64
    %cst_2 = arith.constant -3.40282347E+38 : f32
    %c2_i64 = arith.constant 2 : i64
    %c0_i64 = arith.constant 0 : i64
    %c4096 = arith.constant 4096 : index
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
    %20 = memref.get_global @__constant_256x704xf32_14 : memref<256x704xf32>
    %21 = memref.get_global @__constant_704x256xf32_15 : memref<704x256xf32>
    %22 = memref.get_global @__constant_704x256xf32_16 : memref<704x256xf32>
    %23 = memref.get_global @__constant_256xf32_17 : memref<256xf32>
    %24 = memref.get_global @__constant_256x256xf32_18 : memref<256x256xf32>
    %25 = memref.get_global @__constant_64x256xf32_19 : memref<64x256xf32>
    %26 = memref.get_global @__constant_64x256xf32_20 : memref<64x256xf32>
    %27 = memref.get_global @__constant_256x256xf32_21 : memref<256x256xf32>
    %28 = memref.get_global @__constant_256xf32_22 : memref<256xf32>
    %29 = memref.get_global @__constant_256x704xf32_23 : memref<256x704xf32>
    %30 = memref.get_global @__constant_704x256xf32_24 : memref<704x256xf32>
    %31 = memref.get_global @__constant_704x256xf32_25 : memref<704x256xf32>
    %32 = memref.get_global @__constant_256xf32_26 : memref<256xf32>
    %33 = memref.get_global @__constant_256x256xf32_27 : memref<256x256xf32>
    %34 = memref.get_global @__constant_64x256xf32_28 : memref<64x256xf32>
    %35 = memref.get_global @__constant_64x256xf32_29 : memref<64x256xf32>
    %36 = memref.get_global @__constant_256x256xf32_30 : memref<256x256xf32>
    %37 = memref.get_global @__constant_256xf32_31 : memref<256xf32>
    %38 = memref.get_global @__constant_16xf32 : memref<16xf32>
    %39 = memref.get_global @__constant_4096x256xf32_32 : memref<4096x256xf32>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<1x1x256xf32>
    %alloc_6 = memref.alloc() {alignment = 64 : i64} : memref<1x1x256xf32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : memref<1x1xi64>) outs(%alloc_6 : memref<1x1x256xf32>) {
    ^bb0(%in: i64, %out: f32):
      %40 = arith.index_cast %in : i64 to index
      %41 = linalg.index 2 : index
      %42 = arith.cmpi slt, %40, %c4096 : index
      cf.assert %42, "index must be smaller than dim size"
      %43 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %43, "index must be larger or equal to 0"
      %44 = memref.load %39[%40, %41] : memref<4096x256xf32>
      linalg.yield %44 : f32
    }
    %alloc_7 = memref.alloc() {alignment = 64 : i64} : memref<1xi64>
    linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%alloc_7 : memref<1xi64>) {
    ^bb0(%out: i64):
      linalg.yield %c2047_i64 : i64
    }
    %expand_shape = memref.expand_shape %alloc_7 [[0, 1, 2, 3]] output_shape [1, 1, 1, 1] : memref<1xi64> into memref<1x1x1x1xi64>
    %alloc_8 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1x2048xf32>
    linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape : memref<1x1x1x1xi64>) outs(%alloc_8 : memref<1x1x1x2048xf32>) {
    ^bb0(%in: i64, %out: f32):
      %40 = linalg.index 3 : index
      %41 = arith.index_cast %40 : index to i64
      %42 = arith.cmpi sle, %41, %in : i64
      %43 = arith.select %42, %cst_3, %cst_2 : f32
      linalg.yield %43 : f32
    }
    %expand_shape_9 = memref.expand_shape %alloc_7 [[0, 1, 2]] output_shape [1, 1, 1] : memref<1xi64> into memref<1x1x1xi64>
    %alloc_10 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1xf32>
    %alloc_11 = memref.alloc() {alignment = 64 : i64} : memref<1x1x16xf32>
    linalg.generic {indexing_maps = [#map5, #map6, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expand_shape_9, %38 : memref<1x1x1xi64>, memref<16xf32>) outs(%alloc_11 : memref<1x1x16xf32>) {
    ^bb0(%in: i64, %in_195: f32, %out: f32):
      %40 = arith.sitofp %in : i64 to f32
      %41 = arith.mulf %40, %in_195 : f32
      linalg.yield %41 : f32
    }
    %alloc_12 = memref.alloc() {alignment = 64 : i64} : memref<1x1x32xf32>
    %subview = memref.subview %alloc_12[0, 0, 0] [1, 1, 16] [1, 1, 1] : memref<1x1x32xf32> to memref<1x1x16xf32, strided<[32, 32, 1]>>
    memref.copy %alloc_11, %subview : memref<1x1x16xf32> to memref<1x1x16xf32, strided<[32, 32, 1]>>
    %subview_13 = memref.subview %alloc_12[0, 0, 16] [1, 1, 16] [1, 1, 1] : memref<1x1x32xf32> to memref<1x1x16xf32, strided<[32, 32, 1], offset: 16>>
    memref.copy %alloc_11, %subview_13 : memref<1x1x16xf32> to memref<1x1x16xf32, strided<[32, 32, 1], offset: 16>>
    %expand_shape_14 = memref.expand_shape %alloc_12 [[0], [1, 2], [3]] output_shape [1, 1, 1, 32] : memref<1x1x32xf32> into memref<1x1x1x32xf32>
    %alloc_15 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1x32xf32>
    %alloc_16 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1x32xf32>
    linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_14 : memref<1x1x1x32xf32>) outs(%alloc_16 : memref<1x1x1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = math.cos %in : f32
      linalg.yield %40 : f32
    }
    linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_14 : memref<1x1x1x32xf32>) outs(%alloc_15 : memref<1x1x1x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = math.sin %in : f32
      linalg.yield %40 : f32
    }
    linalg.fill ins(%cst_3 : f32) outs(%alloc_10 : memref<1x1x1xf32>)
    %alloc_17 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1xf32>
    memref.copy %alloc_10, %alloc_17 : memref<1x1x1xf32> to memref<1x1x1xf32>
    linalg.generic {indexing_maps = [#map1, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_6 : memref<1x1x256xf32>) outs(%alloc_17 : memref<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = math.fpowi %in, %c2_i64 : f32, i64
      %41 = arith.addf %40, %out : f32
      linalg.yield %41 : f32
    }
    linalg.generic {indexing_maps = [#map6, #map1, #map5, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%37, %alloc_6, %alloc_17 : memref<256xf32>, memref<1x1x256xf32>, memref<1x1x1xf32>) outs(%alloc : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %out: f32):
      %40 = arith.divf %in_196, %cst : f32
      %41 = arith.truncf %cst_0 : f64 to f32
      %42 = arith.addf %40, %41 : f32
      %43 = math.rsqrt %42 : f32
      %44 = arith.mulf %in_195, %43 : f32
      %45 = arith.mulf %in, %44 : f32
      linalg.yield %45 : f32
    }
    %alloc_18 = memref.alloc() {alignment = 64 : i64} : memref<256x256xf32>
    %expand_shape_19 = memref.expand_shape %36 [[0, 1, 2], [3]] output_shape [1, 8, 32, 256] : memref<256x256xf32> into memref<1x8x32x256xf32>
    %expand_shape_20 = memref.expand_shape %alloc_18 [[0], [1, 2, 3]] output_shape [256, 1, 8, 32] : memref<256x256xf32> into memref<256x1x8x32xf32>
    linalg.transpose ins(%expand_shape_19 : memref<1x8x32x256xf32>) outs(%expand_shape_20 : memref<256x1x8x32xf32>) permutation = [3, 0, 1, 2] 
    %collapse_shape = memref.collapse_shape %alloc [[0], [1, 2]] : memref<1x1x256xf32> into memref<1x256xf32>
    %alloc_21 = memref.alloc() {alignment = 64 : i64} : memref<1x256xf32>
    %alloc_22 = memref.alloc() {alignment = 64 : i64} : memref<1x1x8x32xf32>
    linalg.fill ins(%cst_3 : f32) outs(%alloc_22 : memref<1x1x8x32xf32>)
    %alloc_23 = memref.alloc() {alignment = 64 : i64} : memref<1x1x8x32xf32>
    memref.copy %alloc_22, %alloc_23 : memref<1x1x8x32xf32> to memref<1x1x8x32xf32>
    linalg.generic {indexing_maps = [#map7, #map8, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_20 : memref<1x256xf32>, memref<256x1x8x32xf32>) outs(%alloc_23 : memref<1x1x8x32xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.mulf %in, %in_195 : f32
      %41 = arith.addf %out, %40 : f32
      linalg.yield %41 : f32
    }
    %alloc_24 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x32xf32>
    linalg.transpose ins(%alloc_23 : memref<1x1x8x32xf32>) outs(%alloc_24 : memref<1x8x1x32xf32>) permutation = [0, 2, 1, 3] 
    %alloc_25 = memref.alloc() {alignment = 64 : i64} : memref<256x64xf32>
    %expand_shape_26 = memref.expand_shape %35 [[0, 1, 2], [3]] output_shape [1, 2, 32, 256] : memref<64x256xf32> into memref<1x2x32x256xf32>
    %expand_shape_27 = memref.expand_shape %alloc_25 [[0], [1, 2, 3]] output_shape [256, 1, 2, 32] : memref<256x64xf32> into memref<256x1x2x32xf32>
    linalg.transpose ins(%expand_shape_26 : memref<1x2x32x256xf32>) outs(%expand_shape_27 : memref<256x1x2x32xf32>) permutation = [3, 0, 1, 2] 
    %alloc_28 = memref.alloc() {alignment = 64 : i64} : memref<1x64xf32>
    %expand_shape_29 = memref.expand_shape %alloc_28 [[0], [1, 2, 3]] output_shape [1, 1, 2, 32] : memref<1x64xf32> into memref<1x1x2x32xf32>
    linalg.fill ins(%cst_3 : f32) outs(%expand_shape_29 : memref<1x1x2x32xf32>)
    %alloc_30 = memref.alloc() {alignment = 64 : i64} : memref<1x1x2x32xf32>
    memref.copy %expand_shape_29, %alloc_30 : memref<1x1x2x32xf32> to memref<1x1x2x32xf32>
    linalg.generic {indexing_maps = [#map7, #map8, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_27 : memref<1x256xf32>, memref<256x1x2x32xf32>) outs(%alloc_30 : memref<1x1x2x32xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.mulf %in, %in_195 : f32
      %41 = arith.addf %out, %40 : f32
      linalg.yield %41 : f32
    }
    %alloc_31 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1x32xf32>
    linalg.transpose ins(%alloc_30 : memref<1x1x2x32xf32>) outs(%alloc_31 : memref<1x2x1x32xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_32 = memref.expand_shape %34 [[0, 1, 2], [3]] output_shape [1, 2, 32, 256] : memref<64x256xf32> into memref<1x2x32x256xf32>
    linalg.transpose ins(%expand_shape_32 : memref<1x2x32x256xf32>) outs(%expand_shape_27 : memref<256x1x2x32xf32>) permutation = [3, 0, 1, 2] 
    %alloc_33 = memref.alloc() {alignment = 64 : i64} : memref<1x1x2x32xf32>
    memref.copy %expand_shape_29, %alloc_33 : memref<1x1x2x32xf32> to memref<1x1x2x32xf32>
    linalg.generic {indexing_maps = [#map7, #map8, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_27 : memref<1x256xf32>, memref<256x1x2x32xf32>) outs(%alloc_33 : memref<1x1x2x32xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.mulf %in, %in_195 : f32
      %41 = arith.addf %out, %40 : f32
      linalg.yield %41 : f32
    }
    %alloc_34 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1x32xf32>
    linalg.transpose ins(%alloc_33 : memref<1x1x2x32xf32>) outs(%alloc_34 : memref<1x2x1x32xf32>) permutation = [0, 2, 1, 3] 
    %subview_35 = memref.subview %alloc_24[0, 0, 0, 0] [1, 8, 1, 16] [1, 1, 1, 1] : memref<1x8x1x32xf32> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1]>>
    %subview_36 = memref.subview %alloc_24[0, 0, 0, 16] [1, 8, 1, 16] [1, 1, 1, 1] : memref<1x8x1x32xf32> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1], offset: 16>>
    %alloc_37 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x16xf32>
    linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%subview_36 : memref<1x8x1x16xf32, strided<[256, 32, 32, 1], offset: 16>>) outs(%alloc_37 : memref<1x8x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = arith.negf %in : f32
      linalg.yield %40 : f32
    }
    %alloc_38 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x32xf32>
    %subview_39 = memref.subview %alloc_38[0, 0, 0, 0] [1, 8, 1, 16] [1, 1, 1, 1] : memref<1x8x1x32xf32> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1]>>
    memref.copy %alloc_37, %subview_39 : memref<1x8x1x16xf32> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1]>>
    %subview_40 = memref.subview %alloc_38[0, 0, 0, 16] [1, 8, 1, 16] [1, 1, 1, 1] : memref<1x8x1x32xf32> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1], offset: 16>>
    memref.copy %subview_35, %subview_40 : memref<1x8x1x16xf32, strided<[256, 32, 32, 1]>> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1], offset: 16>>
    %subview_41 = memref.subview %alloc_31[0, 0, 0, 0] [1, 2, 1, 16] [1, 1, 1, 1] : memref<1x2x1x32xf32> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1]>>
    %subview_42 = memref.subview %alloc_31[0, 0, 0, 16] [1, 2, 1, 16] [1, 1, 1, 1] : memref<1x2x1x32xf32> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1], offset: 16>>
    %alloc_43 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1x16xf32>
    linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%subview_42 : memref<1x2x1x16xf32, strided<[64, 32, 32, 1], offset: 16>>) outs(%alloc_43 : memref<1x2x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = arith.negf %in : f32
      linalg.yield %40 : f32
    }
    %alloc_44 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1x32xf32>
    %subview_45 = memref.subview %alloc_44[0, 0, 0, 0] [1, 2, 1, 16] [1, 1, 1, 1] : memref<1x2x1x32xf32> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1]>>
    memref.copy %alloc_43, %subview_45 : memref<1x2x1x16xf32> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1]>>
    %subview_46 = memref.subview %alloc_44[0, 0, 0, 16] [1, 2, 1, 16] [1, 1, 1, 1] : memref<1x2x1x32xf32> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1], offset: 16>>
    memref.copy %subview_41, %subview_46 : memref<1x2x1x16xf32, strided<[64, 32, 32, 1]>> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1], offset: 16>>
    linalg.generic {indexing_maps = [#map4, #map10, #map4, #map10, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_31, %alloc_16, %alloc_44, %alloc_15 : memref<1x2x1x32xf32>, memref<1x1x1x32xf32>, memref<1x2x1x32xf32>, memref<1x1x1x32xf32>) outs(%alloc_31 : memref<1x2x1x32xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %in_197: f32, %out: f32):
      %40 = arith.mulf %in_196, %in_197 : f32
      %41 = arith.mulf %in, %in_195 : f32
      %42 = arith.addf %41, %40 : f32
      linalg.yield %42 : f32
    }
    %alloc_47 = memref.alloc() {alignment = 64 : i64} : memref<1x2x2048x32xf32>
    %subview_48 = memref.subview %alloc_47[0, 0, 0, 0] [1, 2, 2047, 32] [1, 1, 1, 1] : memref<1x2x2048x32xf32> to memref<1x2x2047x32xf32, strided<[131072, 65536, 32, 1]>>
    memref.copy %arg1, %subview_48 : memref<1x2x2047x32xf32> to memref<1x2x2047x32xf32, strided<[131072, 65536, 32, 1]>>
    %subview_49 = memref.subview %alloc_47[0, 0, 2047, 0] [1, 2, 1, 32] [1, 1, 1, 1] : memref<1x2x2048x32xf32> to memref<1x2x1x32xf32, strided<[131072, 65536, 32, 1], offset: 65504>>
    memref.copy %alloc_31, %subview_49 : memref<1x2x1x32xf32> to memref<1x2x1x32xf32, strided<[131072, 65536, 32, 1], offset: 65504>>
    %alloc_50 = memref.alloc() {alignment = 64 : i64} : memref<1x2x2048x32xf32>
    %subview_51 = memref.subview %alloc_50[0, 0, 0, 0] [1, 2, 2047, 32] [1, 1, 1, 1] : memref<1x2x2048x32xf32> to memref<1x2x2047x32xf32, strided<[131072, 65536, 32, 1]>>
    memref.copy %arg2, %subview_51 : memref<1x2x2047x32xf32> to memref<1x2x2047x32xf32, strided<[131072, 65536, 32, 1]>>
    %subview_52 = memref.subview %alloc_50[0, 0, 2047, 0] [1, 2, 1, 32] [1, 1, 1, 1] : memref<1x2x2048x32xf32> to memref<1x2x1x32xf32, strided<[131072, 65536, 32, 1], offset: 65504>>
    memref.copy %alloc_34, %subview_52 : memref<1x2x1x32xf32> to memref<1x2x1x32xf32, strided<[131072, 65536, 32, 1], offset: 65504>>
    %alloc_53 = memref.alloc() {alignment = 64 : i64} : memref<1x2x4x2048x32xf32>
    %alloc_54 = memref.alloc() {alignment = 64 : i64} : memref<1x2x4x2048x32xf32>
    linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%alloc_47 : memref<1x2x2048x32xf32>) outs(%alloc_54 : memref<1x2x4x2048x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%alloc_50 : memref<1x2x2048x32xf32>) outs(%alloc_53 : memref<1x2x4x2048x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %alloc_55 = memref.alloc() {alignment = 64 : i64} : memref<1x8x32x2048xf32>
    %expand_shape_56 = memref.expand_shape %alloc_55 [[0], [1, 2], [3], [4]] output_shape [1, 2, 4, 32, 2048] : memref<1x8x32x2048xf32> into memref<1x2x4x32x2048xf32>
    linalg.transpose ins(%alloc_54 : memref<1x2x4x2048x32xf32>) outs(%expand_shape_56 : memref<1x2x4x32x2048xf32>) permutation = [0, 1, 2, 4, 3] 
    %alloc_57 = memref.alloc() {alignment = 64 : i64} : memref<8x1x2048xf32>
    %expand_shape_58 = memref.expand_shape %alloc_57 [[0, 1], [2], [3]] output_shape [1, 8, 1, 2048] : memref<8x1x2048xf32> into memref<1x8x1x2048xf32>
    linalg.fill ins(%cst_3 : f32) outs(%expand_shape_58 : memref<1x8x1x2048xf32>)
    %alloc_59 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x2048xf32>
    memref.copy %expand_shape_58, %alloc_59 : memref<1x8x1x2048xf32> to memref<1x8x1x2048xf32>
    linalg.generic {indexing_maps = [#map13, #map14, #map13, #map14, #map15, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_24, %alloc_16, %alloc_38, %alloc_15, %alloc_55 : memref<1x8x1x32xf32>, memref<1x1x1x32xf32>, memref<1x8x1x32xf32>, memref<1x1x1x32xf32>, memref<1x8x32x2048xf32>) outs(%alloc_59 : memref<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %in_197: f32, %in_198: f32, %out: f32):
      %40 = arith.mulf %in_196, %in_197 : f32
      %41 = arith.mulf %in, %in_195 : f32
      %42 = arith.addf %41, %40 : f32
      %43 = arith.mulf %42, %in_198 : f32
      %44 = arith.addf %out, %43 : f32
      linalg.yield %44 : f32
    }
    %alloc_60 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x2048xf32>
    linalg.generic {indexing_maps = [#map4, #map10, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_59, %alloc_8 : memref<1x8x1x2048xf32>, memref<1x1x1x2048xf32>) outs(%alloc_60 : memref<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.truncf %cst_1 : f64 to f32
      %41 = arith.mulf %in, %40 : f32
      %42 = arith.addf %41, %in_195 : f32
      linalg.yield %42 : f32
    }
    %alloc_61 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1xf32>
    %expand_shape_62 = memref.expand_shape %alloc_60 [[0], [1], [2, 3], [4]] output_shape [1, 8, 1, 1, 2048] : memref<1x8x1x2048xf32> into memref<1x8x1x1x2048xf32>
    %expand_shape_63 = memref.expand_shape %alloc_61 [[0], [1], [2, 3]] output_shape [1, 8, 1, 1] : memref<1x8x1xf32> into memref<1x8x1x1xf32>
    linalg.fill ins(%cst_4 : f32) outs(%expand_shape_63 : memref<1x8x1x1xf32>)
    %alloc_64 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x1xf32>
    memref.copy %expand_shape_63, %alloc_64 : memref<1x8x1x1xf32> to memref<1x8x1x1xf32>
    linalg.generic {indexing_maps = [#map12, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_62 : memref<1x8x1x1x2048xf32>) outs(%alloc_64 : memref<1x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = arith.maximumf %in, %out : f32
      linalg.yield %40 : f32
    }
    linalg.generic {indexing_maps = [#map4, #map3, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_60, %alloc_64 : memref<1x8x1x2048xf32>, memref<1x8x1x1xf32>) outs(%alloc_60 : memref<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.subf %in, %in_195 : f32
      %41 = math.exp %40 : f32
      linalg.yield %41 : f32
    }
    %alloc_65 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x1xf32>
    linalg.fill ins(%cst_3 : f32) outs(%alloc_65 : memref<1x8x1x1xf32>)
    %alloc_66 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x1xf32>
    memref.copy %alloc_65, %alloc_66 : memref<1x8x1x1xf32> to memref<1x8x1x1xf32>
    linalg.generic {indexing_maps = [#map4, #map3], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_60 : memref<1x8x1x2048xf32>) outs(%alloc_66 : memref<1x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = arith.addf %in, %out : f32
      linalg.yield %40 : f32
    }
    %alloc_67 = memref.alloc() {alignment = 64 : i64} : memref<8x1x32xf32>
    %collapse_shape_68 = memref.collapse_shape %alloc_53 [[0], [1, 2], [3], [4]] : memref<1x2x4x2048x32xf32> into memref<1x8x2048x32xf32>
    %expand_shape_69 = memref.expand_shape %alloc_67 [[0, 1], [2], [3]] output_shape [1, 8, 1, 32] : memref<8x1x32xf32> into memref<1x8x1x32xf32>
    linalg.fill ins(%cst_3 : f32) outs(%expand_shape_69 : memref<1x8x1x32xf32>)
    %alloc_70 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x32xf32>
    memref.copy %expand_shape_69, %alloc_70 : memref<1x8x1x32xf32> to memref<1x8x1x32xf32>
    linalg.generic {indexing_maps = [#map13, #map16, #map15, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_60, %alloc_66, %collapse_shape_68 : memref<1x8x1x2048xf32>, memref<1x8x1x1xf32>, memref<1x8x2048x32xf32>) outs(%alloc_70 : memref<1x8x1x32xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %out: f32):
      %40 = arith.divf %in, %in_195 : f32
      %41 = arith.mulf %40, %in_196 : f32
      %42 = arith.addf %out, %41 : f32
      linalg.yield %42 : f32
    }
    %alloc_71 = memref.alloc() {alignment = 64 : i64} : memref<1x1x8x32xf32>
    linalg.transpose ins(%alloc_70 : memref<1x8x1x32xf32>) outs(%alloc_71 : memref<1x1x8x32xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_72 = memref.expand_shape %33 [[0, 1], [2, 3, 4]] output_shape [1, 256, 1, 8, 32] : memref<256x256xf32> into memref<1x256x1x8x32xf32>
    %expand_shape_73 = memref.expand_shape %alloc_18 [[0, 1, 2], [3, 4]] output_shape [1, 8, 32, 1, 256] : memref<256x256xf32> into memref<1x8x32x1x256xf32>
    linalg.transpose ins(%expand_shape_72 : memref<1x256x1x8x32xf32>) outs(%expand_shape_73 : memref<1x8x32x1x256xf32>) permutation = [2, 3, 4, 0, 1] 
    %expand_shape_74 = memref.expand_shape %alloc_21 [[0], [1, 2]] output_shape [1, 1, 256] : memref<1x256xf32> into memref<1x1x256xf32>
    linalg.fill ins(%cst_3 : f32) outs(%expand_shape_74 : memref<1x1x256xf32>)
    %alloc_75 = memref.alloc() {alignment = 64 : i64} : memref<1x1x256xf32>
    memref.copy %expand_shape_74, %alloc_75 : memref<1x1x256xf32> to memref<1x1x256xf32>
    linalg.generic {indexing_maps = [#map17, #map18, #map19], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%alloc_71, %expand_shape_73 : memref<1x1x8x32xf32>, memref<1x8x32x1x256xf32>) outs(%alloc_75 : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.mulf %in, %in_195 : f32
      %41 = arith.addf %out, %40 : f32
      linalg.yield %41 : f32
    }
    %alloc_76 = memref.alloc() {alignment = 64 : i64} : memref<1x1x256xf32>
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_6, %alloc_75 : memref<1x1x256xf32>, memref<1x1x256xf32>) outs(%alloc_76 : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.addf %in, %in_195 : f32
      linalg.yield %40 : f32
    }
    %alloc_77 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1xf32>
    memref.copy %alloc_10, %alloc_77 : memref<1x1x1xf32> to memref<1x1x1xf32>
    linalg.generic {indexing_maps = [#map1, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_76 : memref<1x1x256xf32>) outs(%alloc_77 : memref<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = math.fpowi %in, %c2_i64 : f32, i64
      %41 = arith.addf %40, %out : f32
      linalg.yield %41 : f32
    }
    linalg.generic {indexing_maps = [#map6, #map1, #map5, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%32, %alloc_76, %alloc_77 : memref<256xf32>, memref<1x1x256xf32>, memref<1x1x1xf32>) outs(%alloc : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %out: f32):
      %40 = arith.divf %in_196, %cst : f32
      %41 = arith.truncf %cst_0 : f64 to f32
      %42 = arith.addf %40, %41 : f32
      %43 = math.rsqrt %42 : f32
      %44 = arith.mulf %in_195, %43 : f32
      %45 = arith.mulf %in, %44 : f32
      linalg.yield %45 : f32
    }
    %alloc_78 = memref.alloc() {alignment = 64 : i64} : memref<256x704xf32>
    %expand_shape_79 = memref.expand_shape %31 [[0, 1], [2]] output_shape [1, 704, 256] : memref<704x256xf32> into memref<1x704x256xf32>
    %expand_shape_80 = memref.expand_shape %alloc_78 [[0], [1, 2]] output_shape [256, 1, 704] : memref<256x704xf32> into memref<256x1x704xf32>
    linalg.transpose ins(%expand_shape_79 : memref<1x704x256xf32>) outs(%expand_shape_80 : memref<256x1x704xf32>) permutation = [2, 0, 1] 
    %alloc_81 = memref.alloc() {alignment = 64 : i64} : memref<1x704xf32>
    %expand_shape_82 = memref.expand_shape %alloc_81 [[0], [1, 2]] output_shape [1, 1, 704] : memref<1x704xf32> into memref<1x1x704xf32>
    linalg.fill ins(%cst_3 : f32) outs(%expand_shape_82 : memref<1x1x704xf32>)
    %alloc_83 = memref.alloc() {alignment = 64 : i64} : memref<1x1x704xf32>
    memref.copy %expand_shape_82, %alloc_83 : memref<1x1x704xf32> to memref<1x1x704xf32>
    linalg.generic {indexing_maps = [#map20, #map21, #map22], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_80 : memref<1x256xf32>, memref<256x1x704xf32>) outs(%alloc_83 : memref<1x1x704xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.mulf %in, %in_195 : f32
      %41 = arith.addf %out, %40 : f32
      linalg.yield %41 : f32
    }
    %expand_shape_84 = memref.expand_shape %30 [[0, 1], [2]] output_shape [1, 704, 256] : memref<704x256xf32> into memref<1x704x256xf32>
    linalg.transpose ins(%expand_shape_84 : memref<1x704x256xf32>) outs(%expand_shape_80 : memref<256x1x704xf32>) permutation = [2, 0, 1] 
    %alloc_85 = memref.alloc() {alignment = 64 : i64} : memref<1x1x704xf32>
    memref.copy %expand_shape_82, %alloc_85 : memref<1x1x704xf32> to memref<1x1x704xf32>
    linalg.generic {indexing_maps = [#map20, #map21, #map22], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_80 : memref<1x256xf32>, memref<256x1x704xf32>) outs(%alloc_85 : memref<1x1x704xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.mulf %in, %in_195 : f32
      %41 = arith.addf %out, %40 : f32
      linalg.yield %41 : f32
    }
    %alloc_86 = memref.alloc() {alignment = 64 : i64} : memref<704x256xf32>
    %expand_shape_87 = memref.expand_shape %29 [[0, 1], [2, 3]] output_shape [1, 256, 1, 704] : memref<256x704xf32> into memref<1x256x1x704xf32>
    %expand_shape_88 = memref.expand_shape %alloc_86 [[0, 1], [2, 3]] output_shape [1, 704, 1, 256] : memref<704x256xf32> into memref<1x704x1x256xf32>
    linalg.transpose ins(%expand_shape_87 : memref<1x256x1x704xf32>) outs(%expand_shape_88 : memref<1x704x1x256xf32>) permutation = [2, 3, 0, 1] 
    %alloc_89 = memref.alloc() {alignment = 64 : i64} : memref<1x1x256xf32>
    memref.copy %expand_shape_74, %alloc_89 : memref<1x1x256xf32> to memref<1x1x256xf32>
    linalg.generic {indexing_maps = [#map23, #map23, #map24, #map25], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%alloc_83, %alloc_85, %expand_shape_88 : memref<1x1x704xf32>, memref<1x1x704xf32>, memref<1x704x1x256xf32>) outs(%alloc_89 : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %out: f32):
      %40 = arith.negf %in : f32
      %41 = math.exp %40 : f32
      %42 = arith.addf %41, %cst_5 : f32
      %43 = arith.divf %cst_5, %42 : f32
      %44 = arith.mulf %in, %43 : f32
      %45 = arith.mulf %44, %in_195 : f32
      %46 = arith.mulf %45, %in_196 : f32
      %47 = arith.addf %out, %46 : f32
      linalg.yield %47 : f32
    }
    %alloc_90 = memref.alloc() {alignment = 64 : i64} : memref<1x1x256xf32>
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_76, %alloc_89 : memref<1x1x256xf32>, memref<1x1x256xf32>) outs(%alloc_90 : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.addf %in, %in_195 : f32
      linalg.yield %40 : f32
    }
    %alloc_91 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1xf32>
    memref.copy %alloc_10, %alloc_91 : memref<1x1x1xf32> to memref<1x1x1xf32>
    linalg.generic {indexing_maps = [#map1, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_90 : memref<1x1x256xf32>) outs(%alloc_91 : memref<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = math.fpowi %in, %c2_i64 : f32, i64
      %41 = arith.addf %40, %out : f32
      linalg.yield %41 : f32
    }
    linalg.generic {indexing_maps = [#map6, #map1, #map5, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%28, %alloc_90, %alloc_91 : memref<256xf32>, memref<1x1x256xf32>, memref<1x1x1xf32>) outs(%alloc : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %out: f32):
      %40 = arith.divf %in_196, %cst : f32
      %41 = arith.truncf %cst_0 : f64 to f32
      %42 = arith.addf %40, %41 : f32
      %43 = math.rsqrt %42 : f32
      %44 = arith.mulf %in_195, %43 : f32
      %45 = arith.mulf %in, %44 : f32
      linalg.yield %45 : f32
    }
    %expand_shape_92 = memref.expand_shape %27 [[0, 1, 2], [3]] output_shape [1, 8, 32, 256] : memref<256x256xf32> into memref<1x8x32x256xf32>
    linalg.transpose ins(%expand_shape_92 : memref<1x8x32x256xf32>) outs(%expand_shape_20 : memref<256x1x8x32xf32>) permutation = [3, 0, 1, 2] 
    %alloc_93 = memref.alloc() {alignment = 64 : i64} : memref<1x1x8x32xf32>
    memref.copy %alloc_22, %alloc_93 : memref<1x1x8x32xf32> to memref<1x1x8x32xf32>
    linalg.generic {indexing_maps = [#map7, #map8, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_20 : memref<1x256xf32>, memref<256x1x8x32xf32>) outs(%alloc_93 : memref<1x1x8x32xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.mulf %in, %in_195 : f32
      %41 = arith.addf %out, %40 : f32
      linalg.yield %41 : f32
    }
    linalg.transpose ins(%alloc_93 : memref<1x1x8x32xf32>) outs(%alloc_24 : memref<1x8x1x32xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_94 = memref.expand_shape %26 [[0, 1, 2], [3]] output_shape [1, 2, 32, 256] : memref<64x256xf32> into memref<1x2x32x256xf32>
    linalg.transpose ins(%expand_shape_94 : memref<1x2x32x256xf32>) outs(%expand_shape_27 : memref<256x1x2x32xf32>) permutation = [3, 0, 1, 2] 
    %alloc_95 = memref.alloc() {alignment = 64 : i64} : memref<1x1x2x32xf32>
    memref.copy %expand_shape_29, %alloc_95 : memref<1x1x2x32xf32> to memref<1x1x2x32xf32>
    linalg.generic {indexing_maps = [#map7, #map8, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_27 : memref<1x256xf32>, memref<256x1x2x32xf32>) outs(%alloc_95 : memref<1x1x2x32xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.mulf %in, %in_195 : f32
      %41 = arith.addf %out, %40 : f32
      linalg.yield %41 : f32
    }
    linalg.transpose ins(%alloc_95 : memref<1x1x2x32xf32>) outs(%alloc_31 : memref<1x2x1x32xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_96 = memref.expand_shape %25 [[0, 1, 2], [3]] output_shape [1, 2, 32, 256] : memref<64x256xf32> into memref<1x2x32x256xf32>
    linalg.transpose ins(%expand_shape_96 : memref<1x2x32x256xf32>) outs(%expand_shape_27 : memref<256x1x2x32xf32>) permutation = [3, 0, 1, 2] 
    %alloc_97 = memref.alloc() {alignment = 64 : i64} : memref<1x1x2x32xf32>
    memref.copy %expand_shape_29, %alloc_97 : memref<1x1x2x32xf32> to memref<1x1x2x32xf32>
    linalg.generic {indexing_maps = [#map7, #map8, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_27 : memref<1x256xf32>, memref<256x1x2x32xf32>) outs(%alloc_97 : memref<1x1x2x32xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.mulf %in, %in_195 : f32
      %41 = arith.addf %out, %40 : f32
      linalg.yield %41 : f32
    }
    %alloc_98 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1x32xf32>
    linalg.transpose ins(%alloc_97 : memref<1x1x2x32xf32>) outs(%alloc_98 : memref<1x2x1x32xf32>) permutation = [0, 2, 1, 3] 
    linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%subview_36 : memref<1x8x1x16xf32, strided<[256, 32, 32, 1], offset: 16>>) outs(%alloc_37 : memref<1x8x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = arith.negf %in : f32
      linalg.yield %40 : f32
    }
    %alloc_99 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x32xf32>
    %subview_100 = memref.subview %alloc_99[0, 0, 0, 0] [1, 8, 1, 16] [1, 1, 1, 1] : memref<1x8x1x32xf32> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1]>>
    memref.copy %alloc_37, %subview_100 : memref<1x8x1x16xf32> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1]>>
    %subview_101 = memref.subview %alloc_99[0, 0, 0, 16] [1, 8, 1, 16] [1, 1, 1, 1] : memref<1x8x1x32xf32> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1], offset: 16>>
    memref.copy %subview_35, %subview_101 : memref<1x8x1x16xf32, strided<[256, 32, 32, 1]>> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1], offset: 16>>
    linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%subview_42 : memref<1x2x1x16xf32, strided<[64, 32, 32, 1], offset: 16>>) outs(%alloc_43 : memref<1x2x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = arith.negf %in : f32
      linalg.yield %40 : f32
    }
    %alloc_102 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1x32xf32>
    %subview_103 = memref.subview %alloc_102[0, 0, 0, 0] [1, 2, 1, 16] [1, 1, 1, 1] : memref<1x2x1x32xf32> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1]>>
    memref.copy %alloc_43, %subview_103 : memref<1x2x1x16xf32> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1]>>
    %subview_104 = memref.subview %alloc_102[0, 0, 0, 16] [1, 2, 1, 16] [1, 1, 1, 1] : memref<1x2x1x32xf32> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1], offset: 16>>
    memref.copy %subview_41, %subview_104 : memref<1x2x1x16xf32, strided<[64, 32, 32, 1]>> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1], offset: 16>>
    linalg.generic {indexing_maps = [#map4, #map10, #map4, #map10, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_31, %alloc_16, %alloc_102, %alloc_15 : memref<1x2x1x32xf32>, memref<1x1x1x32xf32>, memref<1x2x1x32xf32>, memref<1x1x1x32xf32>) outs(%alloc_31 : memref<1x2x1x32xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %in_197: f32, %out: f32):
      %40 = arith.mulf %in_196, %in_197 : f32
      %41 = arith.mulf %in, %in_195 : f32
      %42 = arith.addf %41, %40 : f32
      linalg.yield %42 : f32
    }
    %alloc_105 = memref.alloc() {alignment = 64 : i64} : memref<1x2x2048x32xf32>
    %subview_106 = memref.subview %alloc_105[0, 0, 0, 0] [1, 2, 2047, 32] [1, 1, 1, 1] : memref<1x2x2048x32xf32> to memref<1x2x2047x32xf32, strided<[131072, 65536, 32, 1]>>
    memref.copy %arg3, %subview_106 : memref<1x2x2047x32xf32> to memref<1x2x2047x32xf32, strided<[131072, 65536, 32, 1]>>
    %subview_107 = memref.subview %alloc_105[0, 0, 2047, 0] [1, 2, 1, 32] [1, 1, 1, 1] : memref<1x2x2048x32xf32> to memref<1x2x1x32xf32, strided<[131072, 65536, 32, 1], offset: 65504>>
    memref.copy %alloc_31, %subview_107 : memref<1x2x1x32xf32> to memref<1x2x1x32xf32, strided<[131072, 65536, 32, 1], offset: 65504>>
    %alloc_108 = memref.alloc() {alignment = 64 : i64} : memref<1x2x2048x32xf32>
    %subview_109 = memref.subview %alloc_108[0, 0, 0, 0] [1, 2, 2047, 32] [1, 1, 1, 1] : memref<1x2x2048x32xf32> to memref<1x2x2047x32xf32, strided<[131072, 65536, 32, 1]>>
    memref.copy %arg4, %subview_109 : memref<1x2x2047x32xf32> to memref<1x2x2047x32xf32, strided<[131072, 65536, 32, 1]>>
    %subview_110 = memref.subview %alloc_108[0, 0, 2047, 0] [1, 2, 1, 32] [1, 1, 1, 1] : memref<1x2x2048x32xf32> to memref<1x2x1x32xf32, strided<[131072, 65536, 32, 1], offset: 65504>>
    memref.copy %alloc_98, %subview_110 : memref<1x2x1x32xf32> to memref<1x2x1x32xf32, strided<[131072, 65536, 32, 1], offset: 65504>>
    %alloc_111 = memref.alloc() {alignment = 64 : i64} : memref<1x2x4x2048x32xf32>
    linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%alloc_105 : memref<1x2x2048x32xf32>) outs(%alloc_111 : memref<1x2x4x2048x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%alloc_108 : memref<1x2x2048x32xf32>) outs(%alloc_53 : memref<1x2x4x2048x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    linalg.transpose ins(%alloc_111 : memref<1x2x4x2048x32xf32>) outs(%expand_shape_56 : memref<1x2x4x32x2048xf32>) permutation = [0, 1, 2, 4, 3] 
    %alloc_112 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x2048xf32>
    memref.copy %expand_shape_58, %alloc_112 : memref<1x8x1x2048xf32> to memref<1x8x1x2048xf32>
    linalg.generic {indexing_maps = [#map13, #map14, #map13, #map14, #map15, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_24, %alloc_16, %alloc_99, %alloc_15, %alloc_55 : memref<1x8x1x32xf32>, memref<1x1x1x32xf32>, memref<1x8x1x32xf32>, memref<1x1x1x32xf32>, memref<1x8x32x2048xf32>) outs(%alloc_112 : memref<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %in_197: f32, %in_198: f32, %out: f32):
      %40 = arith.mulf %in_196, %in_197 : f32
      %41 = arith.mulf %in, %in_195 : f32
      %42 = arith.addf %41, %40 : f32
      %43 = arith.mulf %42, %in_198 : f32
      %44 = arith.addf %out, %43 : f32
      linalg.yield %44 : f32
    }
    linalg.generic {indexing_maps = [#map4, #map10, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_112, %alloc_8 : memref<1x8x1x2048xf32>, memref<1x1x1x2048xf32>) outs(%alloc_60 : memref<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.truncf %cst_1 : f64 to f32
      %41 = arith.mulf %in, %40 : f32
      %42 = arith.addf %41, %in_195 : f32
      linalg.yield %42 : f32
    }
    %alloc_113 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x1xf32>
    memref.copy %expand_shape_63, %alloc_113 : memref<1x8x1x1xf32> to memref<1x8x1x1xf32>
    linalg.generic {indexing_maps = [#map12, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_62 : memref<1x8x1x1x2048xf32>) outs(%alloc_113 : memref<1x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = arith.maximumf %in, %out : f32
      linalg.yield %40 : f32
    }
    linalg.generic {indexing_maps = [#map4, #map3, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_60, %alloc_113 : memref<1x8x1x2048xf32>, memref<1x8x1x1xf32>) outs(%alloc_60 : memref<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.subf %in, %in_195 : f32
      %41 = math.exp %40 : f32
      linalg.yield %41 : f32
    }
    %alloc_114 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x1xf32>
    memref.copy %alloc_65, %alloc_114 : memref<1x8x1x1xf32> to memref<1x8x1x1xf32>
    linalg.generic {indexing_maps = [#map4, #map3], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_60 : memref<1x8x1x2048xf32>) outs(%alloc_114 : memref<1x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = arith.addf %in, %out : f32
      linalg.yield %40 : f32
    }
    %alloc_115 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x32xf32>
    memref.copy %expand_shape_69, %alloc_115 : memref<1x8x1x32xf32> to memref<1x8x1x32xf32>
    linalg.generic {indexing_maps = [#map13, #map16, #map15, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_60, %alloc_114, %collapse_shape_68 : memref<1x8x1x2048xf32>, memref<1x8x1x1xf32>, memref<1x8x2048x32xf32>) outs(%alloc_115 : memref<1x8x1x32xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %out: f32):
      %40 = arith.divf %in, %in_195 : f32
      %41 = arith.mulf %40, %in_196 : f32
      %42 = arith.addf %out, %41 : f32
      linalg.yield %42 : f32
    }
    linalg.transpose ins(%alloc_115 : memref<1x8x1x32xf32>) outs(%alloc_71 : memref<1x1x8x32xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_116 = memref.expand_shape %24 [[0, 1], [2, 3, 4]] output_shape [1, 256, 1, 8, 32] : memref<256x256xf32> into memref<1x256x1x8x32xf32>
    linalg.transpose ins(%expand_shape_116 : memref<1x256x1x8x32xf32>) outs(%expand_shape_73 : memref<1x8x32x1x256xf32>) permutation = [2, 3, 4, 0, 1] 
    %alloc_117 = memref.alloc() {alignment = 64 : i64} : memref<1x1x256xf32>
    memref.copy %expand_shape_74, %alloc_117 : memref<1x1x256xf32> to memref<1x1x256xf32>
    linalg.generic {indexing_maps = [#map17, #map18, #map19], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%alloc_71, %expand_shape_73 : memref<1x1x8x32xf32>, memref<1x8x32x1x256xf32>) outs(%alloc_117 : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.mulf %in, %in_195 : f32
      %41 = arith.addf %out, %40 : f32
      linalg.yield %41 : f32
    }
    %alloc_118 = memref.alloc() {alignment = 64 : i64} : memref<1x1x256xf32>
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_90, %alloc_117 : memref<1x1x256xf32>, memref<1x1x256xf32>) outs(%alloc_118 : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.addf %in, %in_195 : f32
      linalg.yield %40 : f32
    }
    %alloc_119 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1xf32>
    memref.copy %alloc_10, %alloc_119 : memref<1x1x1xf32> to memref<1x1x1xf32>
    linalg.generic {indexing_maps = [#map1, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_118 : memref<1x1x256xf32>) outs(%alloc_119 : memref<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = math.fpowi %in, %c2_i64 : f32, i64
      %41 = arith.addf %40, %out : f32
      linalg.yield %41 : f32
    }
    linalg.generic {indexing_maps = [#map6, #map1, #map5, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%23, %alloc_118, %alloc_119 : memref<256xf32>, memref<1x1x256xf32>, memref<1x1x1xf32>) outs(%alloc : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %out: f32):
      %40 = arith.divf %in_196, %cst : f32
      %41 = arith.truncf %cst_0 : f64 to f32
      %42 = arith.addf %40, %41 : f32
      %43 = math.rsqrt %42 : f32
      %44 = arith.mulf %in_195, %43 : f32
      %45 = arith.mulf %in, %44 : f32
      linalg.yield %45 : f32
    }
    %expand_shape_120 = memref.expand_shape %22 [[0, 1], [2]] output_shape [1, 704, 256] : memref<704x256xf32> into memref<1x704x256xf32>
    linalg.transpose ins(%expand_shape_120 : memref<1x704x256xf32>) outs(%expand_shape_80 : memref<256x1x704xf32>) permutation = [2, 0, 1] 
    %alloc_121 = memref.alloc() {alignment = 64 : i64} : memref<1x1x704xf32>
    memref.copy %expand_shape_82, %alloc_121 : memref<1x1x704xf32> to memref<1x1x704xf32>
    linalg.generic {indexing_maps = [#map20, #map21, #map22], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_80 : memref<1x256xf32>, memref<256x1x704xf32>) outs(%alloc_121 : memref<1x1x704xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.mulf %in, %in_195 : f32
      %41 = arith.addf %out, %40 : f32
      linalg.yield %41 : f32
    }
    %expand_shape_122 = memref.expand_shape %21 [[0, 1], [2]] output_shape [1, 704, 256] : memref<704x256xf32> into memref<1x704x256xf32>
    linalg.transpose ins(%expand_shape_122 : memref<1x704x256xf32>) outs(%expand_shape_80 : memref<256x1x704xf32>) permutation = [2, 0, 1] 
    %alloc_123 = memref.alloc() {alignment = 64 : i64} : memref<1x1x704xf32>
    memref.copy %expand_shape_82, %alloc_123 : memref<1x1x704xf32> to memref<1x1x704xf32>
    linalg.generic {indexing_maps = [#map20, #map21, #map22], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_80 : memref<1x256xf32>, memref<256x1x704xf32>) outs(%alloc_123 : memref<1x1x704xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.mulf %in, %in_195 : f32
      %41 = arith.addf %out, %40 : f32
      linalg.yield %41 : f32
    }
    %expand_shape_124 = memref.expand_shape %20 [[0, 1], [2, 3]] output_shape [1, 256, 1, 704] : memref<256x704xf32> into memref<1x256x1x704xf32>
    linalg.transpose ins(%expand_shape_124 : memref<1x256x1x704xf32>) outs(%expand_shape_88 : memref<1x704x1x256xf32>) permutation = [2, 3, 0, 1] 
    %alloc_125 = memref.alloc() {alignment = 64 : i64} : memref<1x1x256xf32>
    memref.copy %expand_shape_74, %alloc_125 : memref<1x1x256xf32> to memref<1x1x256xf32>
    linalg.generic {indexing_maps = [#map23, #map23, #map24, #map25], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%alloc_121, %alloc_123, %expand_shape_88 : memref<1x1x704xf32>, memref<1x1x704xf32>, memref<1x704x1x256xf32>) outs(%alloc_125 : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %out: f32):
      %40 = arith.negf %in : f32
      %41 = math.exp %40 : f32
      %42 = arith.addf %41, %cst_5 : f32
      %43 = arith.divf %cst_5, %42 : f32
      %44 = arith.mulf %in, %43 : f32
      %45 = arith.mulf %44, %in_195 : f32
      %46 = arith.mulf %45, %in_196 : f32
      %47 = arith.addf %out, %46 : f32
      linalg.yield %47 : f32
    }
    %alloc_126 = memref.alloc() {alignment = 64 : i64} : memref<1x1x256xf32>
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_118, %alloc_125 : memref<1x1x256xf32>, memref<1x1x256xf32>) outs(%alloc_126 : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.addf %in, %in_195 : f32
      linalg.yield %40 : f32
    }
    %alloc_127 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1xf32>
    memref.copy %alloc_10, %alloc_127 : memref<1x1x1xf32> to memref<1x1x1xf32>
    linalg.generic {indexing_maps = [#map1, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_126 : memref<1x1x256xf32>) outs(%alloc_127 : memref<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = math.fpowi %in, %c2_i64 : f32, i64
      %41 = arith.addf %40, %out : f32
      linalg.yield %41 : f32
    }
    linalg.generic {indexing_maps = [#map6, #map1, #map5, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19, %alloc_126, %alloc_127 : memref<256xf32>, memref<1x1x256xf32>, memref<1x1x1xf32>) outs(%alloc : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %out: f32):
      %40 = arith.divf %in_196, %cst : f32
      %41 = arith.truncf %cst_0 : f64 to f32
      %42 = arith.addf %40, %41 : f32
      %43 = math.rsqrt %42 : f32
      %44 = arith.mulf %in_195, %43 : f32
      %45 = arith.mulf %in, %44 : f32
      linalg.yield %45 : f32
    }
    %expand_shape_128 = memref.expand_shape %18 [[0, 1, 2], [3]] output_shape [1, 8, 32, 256] : memref<256x256xf32> into memref<1x8x32x256xf32>
    linalg.transpose ins(%expand_shape_128 : memref<1x8x32x256xf32>) outs(%expand_shape_20 : memref<256x1x8x32xf32>) permutation = [3, 0, 1, 2] 
    %alloc_129 = memref.alloc() {alignment = 64 : i64} : memref<1x1x8x32xf32>
    memref.copy %alloc_22, %alloc_129 : memref<1x1x8x32xf32> to memref<1x1x8x32xf32>
    linalg.generic {indexing_maps = [#map7, #map8, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_20 : memref<1x256xf32>, memref<256x1x8x32xf32>) outs(%alloc_129 : memref<1x1x8x32xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.mulf %in, %in_195 : f32
      %41 = arith.addf %out, %40 : f32
      linalg.yield %41 : f32
    }
    linalg.transpose ins(%alloc_129 : memref<1x1x8x32xf32>) outs(%alloc_24 : memref<1x8x1x32xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_130 = memref.expand_shape %17 [[0, 1, 2], [3]] output_shape [1, 2, 32, 256] : memref<64x256xf32> into memref<1x2x32x256xf32>
    linalg.transpose ins(%expand_shape_130 : memref<1x2x32x256xf32>) outs(%expand_shape_27 : memref<256x1x2x32xf32>) permutation = [3, 0, 1, 2] 
    %alloc_131 = memref.alloc() {alignment = 64 : i64} : memref<1x1x2x32xf32>
    memref.copy %expand_shape_29, %alloc_131 : memref<1x1x2x32xf32> to memref<1x1x2x32xf32>
    linalg.generic {indexing_maps = [#map7, #map8, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_27 : memref<1x256xf32>, memref<256x1x2x32xf32>) outs(%alloc_131 : memref<1x1x2x32xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.mulf %in, %in_195 : f32
      %41 = arith.addf %out, %40 : f32
      linalg.yield %41 : f32
    }
    linalg.transpose ins(%alloc_131 : memref<1x1x2x32xf32>) outs(%alloc_31 : memref<1x2x1x32xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_132 = memref.expand_shape %16 [[0, 1, 2], [3]] output_shape [1, 2, 32, 256] : memref<64x256xf32> into memref<1x2x32x256xf32>
    linalg.transpose ins(%expand_shape_132 : memref<1x2x32x256xf32>) outs(%expand_shape_27 : memref<256x1x2x32xf32>) permutation = [3, 0, 1, 2] 
    %alloc_133 = memref.alloc() {alignment = 64 : i64} : memref<1x1x2x32xf32>
    memref.copy %expand_shape_29, %alloc_133 : memref<1x1x2x32xf32> to memref<1x1x2x32xf32>
    linalg.generic {indexing_maps = [#map7, #map8, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_27 : memref<1x256xf32>, memref<256x1x2x32xf32>) outs(%alloc_133 : memref<1x1x2x32xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.mulf %in, %in_195 : f32
      %41 = arith.addf %out, %40 : f32
      linalg.yield %41 : f32
    }
    %alloc_134 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1x32xf32>
    linalg.transpose ins(%alloc_133 : memref<1x1x2x32xf32>) outs(%alloc_134 : memref<1x2x1x32xf32>) permutation = [0, 2, 1, 3] 
    linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%subview_36 : memref<1x8x1x16xf32, strided<[256, 32, 32, 1], offset: 16>>) outs(%alloc_37 : memref<1x8x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = arith.negf %in : f32
      linalg.yield %40 : f32
    }
    %alloc_135 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x32xf32>
    %subview_136 = memref.subview %alloc_135[0, 0, 0, 0] [1, 8, 1, 16] [1, 1, 1, 1] : memref<1x8x1x32xf32> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1]>>
    memref.copy %alloc_37, %subview_136 : memref<1x8x1x16xf32> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1]>>
    %subview_137 = memref.subview %alloc_135[0, 0, 0, 16] [1, 8, 1, 16] [1, 1, 1, 1] : memref<1x8x1x32xf32> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1], offset: 16>>
    memref.copy %subview_35, %subview_137 : memref<1x8x1x16xf32, strided<[256, 32, 32, 1]>> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1], offset: 16>>
    linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%subview_42 : memref<1x2x1x16xf32, strided<[64, 32, 32, 1], offset: 16>>) outs(%alloc_43 : memref<1x2x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = arith.negf %in : f32
      linalg.yield %40 : f32
    }
    %alloc_138 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1x32xf32>
    %subview_139 = memref.subview %alloc_138[0, 0, 0, 0] [1, 2, 1, 16] [1, 1, 1, 1] : memref<1x2x1x32xf32> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1]>>
    memref.copy %alloc_43, %subview_139 : memref<1x2x1x16xf32> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1]>>
    %subview_140 = memref.subview %alloc_138[0, 0, 0, 16] [1, 2, 1, 16] [1, 1, 1, 1] : memref<1x2x1x32xf32> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1], offset: 16>>
    memref.copy %subview_41, %subview_140 : memref<1x2x1x16xf32, strided<[64, 32, 32, 1]>> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1], offset: 16>>
    linalg.generic {indexing_maps = [#map4, #map10, #map4, #map10, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_31, %alloc_16, %alloc_138, %alloc_15 : memref<1x2x1x32xf32>, memref<1x1x1x32xf32>, memref<1x2x1x32xf32>, memref<1x1x1x32xf32>) outs(%alloc_31 : memref<1x2x1x32xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %in_197: f32, %out: f32):
      %40 = arith.mulf %in_196, %in_197 : f32
      %41 = arith.mulf %in, %in_195 : f32
      %42 = arith.addf %41, %40 : f32
      linalg.yield %42 : f32
    }
    %alloc_141 = memref.alloc() {alignment = 64 : i64} : memref<1x2x2048x32xf32>
    %subview_142 = memref.subview %alloc_141[0, 0, 0, 0] [1, 2, 2047, 32] [1, 1, 1, 1] : memref<1x2x2048x32xf32> to memref<1x2x2047x32xf32, strided<[131072, 65536, 32, 1]>>
    memref.copy %arg5, %subview_142 : memref<1x2x2047x32xf32> to memref<1x2x2047x32xf32, strided<[131072, 65536, 32, 1]>>
    %subview_143 = memref.subview %alloc_141[0, 0, 2047, 0] [1, 2, 1, 32] [1, 1, 1, 1] : memref<1x2x2048x32xf32> to memref<1x2x1x32xf32, strided<[131072, 65536, 32, 1], offset: 65504>>
    memref.copy %alloc_31, %subview_143 : memref<1x2x1x32xf32> to memref<1x2x1x32xf32, strided<[131072, 65536, 32, 1], offset: 65504>>
    %alloc_144 = memref.alloc() {alignment = 64 : i64} : memref<1x2x2048x32xf32>
    %subview_145 = memref.subview %alloc_144[0, 0, 0, 0] [1, 2, 2047, 32] [1, 1, 1, 1] : memref<1x2x2048x32xf32> to memref<1x2x2047x32xf32, strided<[131072, 65536, 32, 1]>>
    memref.copy %arg6, %subview_145 : memref<1x2x2047x32xf32> to memref<1x2x2047x32xf32, strided<[131072, 65536, 32, 1]>>
    %subview_146 = memref.subview %alloc_144[0, 0, 2047, 0] [1, 2, 1, 32] [1, 1, 1, 1] : memref<1x2x2048x32xf32> to memref<1x2x1x32xf32, strided<[131072, 65536, 32, 1], offset: 65504>>
    memref.copy %alloc_134, %subview_146 : memref<1x2x1x32xf32> to memref<1x2x1x32xf32, strided<[131072, 65536, 32, 1], offset: 65504>>
    %alloc_147 = memref.alloc() {alignment = 64 : i64} : memref<1x2x4x2048x32xf32>
    linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%alloc_141 : memref<1x2x2048x32xf32>) outs(%alloc_147 : memref<1x2x4x2048x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%alloc_144 : memref<1x2x2048x32xf32>) outs(%alloc_53 : memref<1x2x4x2048x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    linalg.transpose ins(%alloc_147 : memref<1x2x4x2048x32xf32>) outs(%expand_shape_56 : memref<1x2x4x32x2048xf32>) permutation = [0, 1, 2, 4, 3] 
    %alloc_148 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x2048xf32>
    memref.copy %expand_shape_58, %alloc_148 : memref<1x8x1x2048xf32> to memref<1x8x1x2048xf32>
    linalg.generic {indexing_maps = [#map13, #map14, #map13, #map14, #map15, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_24, %alloc_16, %alloc_135, %alloc_15, %alloc_55 : memref<1x8x1x32xf32>, memref<1x1x1x32xf32>, memref<1x8x1x32xf32>, memref<1x1x1x32xf32>, memref<1x8x32x2048xf32>) outs(%alloc_148 : memref<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %in_197: f32, %in_198: f32, %out: f32):
      %40 = arith.mulf %in_196, %in_197 : f32
      %41 = arith.mulf %in, %in_195 : f32
      %42 = arith.addf %41, %40 : f32
      %43 = arith.mulf %42, %in_198 : f32
      %44 = arith.addf %out, %43 : f32
      linalg.yield %44 : f32
    }
    linalg.generic {indexing_maps = [#map4, #map10, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_148, %alloc_8 : memref<1x8x1x2048xf32>, memref<1x1x1x2048xf32>) outs(%alloc_60 : memref<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.truncf %cst_1 : f64 to f32
      %41 = arith.mulf %in, %40 : f32
      %42 = arith.addf %41, %in_195 : f32
      linalg.yield %42 : f32
    }
    %alloc_149 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x1xf32>
    memref.copy %expand_shape_63, %alloc_149 : memref<1x8x1x1xf32> to memref<1x8x1x1xf32>
    linalg.generic {indexing_maps = [#map12, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_62 : memref<1x8x1x1x2048xf32>) outs(%alloc_149 : memref<1x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = arith.maximumf %in, %out : f32
      linalg.yield %40 : f32
    }
    linalg.generic {indexing_maps = [#map4, #map3, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_60, %alloc_149 : memref<1x8x1x2048xf32>, memref<1x8x1x1xf32>) outs(%alloc_60 : memref<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.subf %in, %in_195 : f32
      %41 = math.exp %40 : f32
      linalg.yield %41 : f32
    }
    %alloc_150 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x1xf32>
    memref.copy %alloc_65, %alloc_150 : memref<1x8x1x1xf32> to memref<1x8x1x1xf32>
    linalg.generic {indexing_maps = [#map4, #map3], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_60 : memref<1x8x1x2048xf32>) outs(%alloc_150 : memref<1x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = arith.addf %in, %out : f32
      linalg.yield %40 : f32
    }
    %alloc_151 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x32xf32>
    memref.copy %expand_shape_69, %alloc_151 : memref<1x8x1x32xf32> to memref<1x8x1x32xf32>
    linalg.generic {indexing_maps = [#map13, #map16, #map15, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_60, %alloc_150, %collapse_shape_68 : memref<1x8x1x2048xf32>, memref<1x8x1x1xf32>, memref<1x8x2048x32xf32>) outs(%alloc_151 : memref<1x8x1x32xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %out: f32):
      %40 = arith.divf %in, %in_195 : f32
      %41 = arith.mulf %40, %in_196 : f32
      %42 = arith.addf %out, %41 : f32
      linalg.yield %42 : f32
    }
    linalg.transpose ins(%alloc_151 : memref<1x8x1x32xf32>) outs(%alloc_71 : memref<1x1x8x32xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_152 = memref.expand_shape %15 [[0, 1], [2, 3, 4]] output_shape [1, 256, 1, 8, 32] : memref<256x256xf32> into memref<1x256x1x8x32xf32>
    linalg.transpose ins(%expand_shape_152 : memref<1x256x1x8x32xf32>) outs(%expand_shape_73 : memref<1x8x32x1x256xf32>) permutation = [2, 3, 4, 0, 1] 
    %alloc_153 = memref.alloc() {alignment = 64 : i64} : memref<1x1x256xf32>
    memref.copy %expand_shape_74, %alloc_153 : memref<1x1x256xf32> to memref<1x1x256xf32>
    linalg.generic {indexing_maps = [#map17, #map18, #map19], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%alloc_71, %expand_shape_73 : memref<1x1x8x32xf32>, memref<1x8x32x1x256xf32>) outs(%alloc_153 : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.mulf %in, %in_195 : f32
      %41 = arith.addf %out, %40 : f32
      linalg.yield %41 : f32
    }
    %alloc_154 = memref.alloc() {alignment = 64 : i64} : memref<1x1x256xf32>
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_126, %alloc_153 : memref<1x1x256xf32>, memref<1x1x256xf32>) outs(%alloc_154 : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.addf %in, %in_195 : f32
      linalg.yield %40 : f32
    }
    %alloc_155 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1xf32>
    memref.copy %alloc_10, %alloc_155 : memref<1x1x1xf32> to memref<1x1x1xf32>
    linalg.generic {indexing_maps = [#map1, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_154 : memref<1x1x256xf32>) outs(%alloc_155 : memref<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = math.fpowi %in, %c2_i64 : f32, i64
      %41 = arith.addf %40, %out : f32
      linalg.yield %41 : f32
    }
    linalg.generic {indexing_maps = [#map6, #map1, #map5, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%14, %alloc_154, %alloc_155 : memref<256xf32>, memref<1x1x256xf32>, memref<1x1x1xf32>) outs(%alloc : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %out: f32):
      %40 = arith.divf %in_196, %cst : f32
      %41 = arith.truncf %cst_0 : f64 to f32
      %42 = arith.addf %40, %41 : f32
      %43 = math.rsqrt %42 : f32
      %44 = arith.mulf %in_195, %43 : f32
      %45 = arith.mulf %in, %44 : f32
      linalg.yield %45 : f32
    }
    %expand_shape_156 = memref.expand_shape %13 [[0, 1], [2]] output_shape [1, 704, 256] : memref<704x256xf32> into memref<1x704x256xf32>
    linalg.transpose ins(%expand_shape_156 : memref<1x704x256xf32>) outs(%expand_shape_80 : memref<256x1x704xf32>) permutation = [2, 0, 1] 
    %alloc_157 = memref.alloc() {alignment = 64 : i64} : memref<1x1x704xf32>
    memref.copy %expand_shape_82, %alloc_157 : memref<1x1x704xf32> to memref<1x1x704xf32>
    linalg.generic {indexing_maps = [#map20, #map21, #map22], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_80 : memref<1x256xf32>, memref<256x1x704xf32>) outs(%alloc_157 : memref<1x1x704xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.mulf %in, %in_195 : f32
      %41 = arith.addf %out, %40 : f32
      linalg.yield %41 : f32
    }
    %expand_shape_158 = memref.expand_shape %12 [[0, 1], [2]] output_shape [1, 704, 256] : memref<704x256xf32> into memref<1x704x256xf32>
    linalg.transpose ins(%expand_shape_158 : memref<1x704x256xf32>) outs(%expand_shape_80 : memref<256x1x704xf32>) permutation = [2, 0, 1] 
    %alloc_159 = memref.alloc() {alignment = 64 : i64} : memref<1x1x704xf32>
    memref.copy %expand_shape_82, %alloc_159 : memref<1x1x704xf32> to memref<1x1x704xf32>
    linalg.generic {indexing_maps = [#map20, #map21, #map22], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_80 : memref<1x256xf32>, memref<256x1x704xf32>) outs(%alloc_159 : memref<1x1x704xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.mulf %in, %in_195 : f32
      %41 = arith.addf %out, %40 : f32
      linalg.yield %41 : f32
    }
    %expand_shape_160 = memref.expand_shape %11 [[0, 1], [2, 3]] output_shape [1, 256, 1, 704] : memref<256x704xf32> into memref<1x256x1x704xf32>
    linalg.transpose ins(%expand_shape_160 : memref<1x256x1x704xf32>) outs(%expand_shape_88 : memref<1x704x1x256xf32>) permutation = [2, 3, 0, 1] 
    %alloc_161 = memref.alloc() {alignment = 64 : i64} : memref<1x1x256xf32>
    memref.copy %expand_shape_74, %alloc_161 : memref<1x1x256xf32> to memref<1x1x256xf32>
    linalg.generic {indexing_maps = [#map23, #map23, #map24, #map25], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%alloc_157, %alloc_159, %expand_shape_88 : memref<1x1x704xf32>, memref<1x1x704xf32>, memref<1x704x1x256xf32>) outs(%alloc_161 : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %out: f32):
      %40 = arith.negf %in : f32
      %41 = math.exp %40 : f32
      %42 = arith.addf %41, %cst_5 : f32
      %43 = arith.divf %cst_5, %42 : f32
      %44 = arith.mulf %in, %43 : f32
      %45 = arith.mulf %44, %in_195 : f32
      %46 = arith.mulf %45, %in_196 : f32
      %47 = arith.addf %out, %46 : f32
      linalg.yield %47 : f32
    }
    %alloc_162 = memref.alloc() {alignment = 64 : i64} : memref<1x1x256xf32>
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_154, %alloc_161 : memref<1x1x256xf32>, memref<1x1x256xf32>) outs(%alloc_162 : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.addf %in, %in_195 : f32
      linalg.yield %40 : f32
    }
    %alloc_163 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1xf32>
    memref.copy %alloc_10, %alloc_163 : memref<1x1x1xf32> to memref<1x1x1xf32>
    linalg.generic {indexing_maps = [#map1, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_162 : memref<1x1x256xf32>) outs(%alloc_163 : memref<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = math.fpowi %in, %c2_i64 : f32, i64
      %41 = arith.addf %40, %out : f32
      linalg.yield %41 : f32
    }
    linalg.generic {indexing_maps = [#map6, #map1, #map5, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10, %alloc_162, %alloc_163 : memref<256xf32>, memref<1x1x256xf32>, memref<1x1x1xf32>) outs(%alloc : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %out: f32):
      %40 = arith.divf %in_196, %cst : f32
      %41 = arith.truncf %cst_0 : f64 to f32
      %42 = arith.addf %40, %41 : f32
      %43 = math.rsqrt %42 : f32
      %44 = arith.mulf %in_195, %43 : f32
      %45 = arith.mulf %in, %44 : f32
      linalg.yield %45 : f32
    }
    %expand_shape_164 = memref.expand_shape %9 [[0, 1, 2], [3]] output_shape [1, 8, 32, 256] : memref<256x256xf32> into memref<1x8x32x256xf32>
    linalg.transpose ins(%expand_shape_164 : memref<1x8x32x256xf32>) outs(%expand_shape_20 : memref<256x1x8x32xf32>) permutation = [3, 0, 1, 2] 
    linalg.generic {indexing_maps = [#map7, #map8, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_20 : memref<1x256xf32>, memref<256x1x8x32xf32>) outs(%alloc_22 : memref<1x1x8x32xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.mulf %in, %in_195 : f32
      %41 = arith.addf %out, %40 : f32
      linalg.yield %41 : f32
    }
    linalg.transpose ins(%alloc_22 : memref<1x1x8x32xf32>) outs(%alloc_24 : memref<1x8x1x32xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_165 = memref.expand_shape %8 [[0, 1, 2], [3]] output_shape [1, 2, 32, 256] : memref<64x256xf32> into memref<1x2x32x256xf32>
    linalg.transpose ins(%expand_shape_165 : memref<1x2x32x256xf32>) outs(%expand_shape_27 : memref<256x1x2x32xf32>) permutation = [3, 0, 1, 2] 
    %alloc_166 = memref.alloc() {alignment = 64 : i64} : memref<1x1x2x32xf32>
    memref.copy %expand_shape_29, %alloc_166 : memref<1x1x2x32xf32> to memref<1x1x2x32xf32>
    linalg.generic {indexing_maps = [#map7, #map8, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_27 : memref<1x256xf32>, memref<256x1x2x32xf32>) outs(%alloc_166 : memref<1x1x2x32xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.mulf %in, %in_195 : f32
      %41 = arith.addf %out, %40 : f32
      linalg.yield %41 : f32
    }
    linalg.transpose ins(%alloc_166 : memref<1x1x2x32xf32>) outs(%alloc_31 : memref<1x2x1x32xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_167 = memref.expand_shape %7 [[0, 1, 2], [3]] output_shape [1, 2, 32, 256] : memref<64x256xf32> into memref<1x2x32x256xf32>
    linalg.transpose ins(%expand_shape_167 : memref<1x2x32x256xf32>) outs(%expand_shape_27 : memref<256x1x2x32xf32>) permutation = [3, 0, 1, 2] 
    linalg.generic {indexing_maps = [#map7, #map8, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_27 : memref<1x256xf32>, memref<256x1x2x32xf32>) outs(%expand_shape_29 : memref<1x1x2x32xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.mulf %in, %in_195 : f32
      %41 = arith.addf %out, %40 : f32
      linalg.yield %41 : f32
    }
    %alloc_168 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1x32xf32>
    linalg.transpose ins(%expand_shape_29 : memref<1x1x2x32xf32>) outs(%alloc_168 : memref<1x2x1x32xf32>) permutation = [0, 2, 1, 3] 
    linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%subview_36 : memref<1x8x1x16xf32, strided<[256, 32, 32, 1], offset: 16>>) outs(%alloc_37 : memref<1x8x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = arith.negf %in : f32
      linalg.yield %40 : f32
    }
    %alloc_169 = memref.alloc() {alignment = 64 : i64} : memref<1x8x1x32xf32>
    %subview_170 = memref.subview %alloc_169[0, 0, 0, 0] [1, 8, 1, 16] [1, 1, 1, 1] : memref<1x8x1x32xf32> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1]>>
    memref.copy %alloc_37, %subview_170 : memref<1x8x1x16xf32> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1]>>
    %subview_171 = memref.subview %alloc_169[0, 0, 0, 16] [1, 8, 1, 16] [1, 1, 1, 1] : memref<1x8x1x32xf32> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1], offset: 16>>
    memref.copy %subview_35, %subview_171 : memref<1x8x1x16xf32, strided<[256, 32, 32, 1]>> to memref<1x8x1x16xf32, strided<[256, 32, 32, 1], offset: 16>>
    linalg.generic {indexing_maps = [#map4, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%subview_42 : memref<1x2x1x16xf32, strided<[64, 32, 32, 1], offset: 16>>) outs(%alloc_43 : memref<1x2x1x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = arith.negf %in : f32
      linalg.yield %40 : f32
    }
    %alloc_172 = memref.alloc() {alignment = 64 : i64} : memref<1x2x1x32xf32>
    %subview_173 = memref.subview %alloc_172[0, 0, 0, 0] [1, 2, 1, 16] [1, 1, 1, 1] : memref<1x2x1x32xf32> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1]>>
    memref.copy %alloc_43, %subview_173 : memref<1x2x1x16xf32> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1]>>
    %subview_174 = memref.subview %alloc_172[0, 0, 0, 16] [1, 2, 1, 16] [1, 1, 1, 1] : memref<1x2x1x32xf32> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1], offset: 16>>
    memref.copy %subview_41, %subview_174 : memref<1x2x1x16xf32, strided<[64, 32, 32, 1]>> to memref<1x2x1x16xf32, strided<[64, 32, 32, 1], offset: 16>>
    linalg.generic {indexing_maps = [#map4, #map10, #map4, #map10, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_31, %alloc_16, %alloc_172, %alloc_15 : memref<1x2x1x32xf32>, memref<1x1x1x32xf32>, memref<1x2x1x32xf32>, memref<1x1x1x32xf32>) outs(%alloc_31 : memref<1x2x1x32xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %in_197: f32, %out: f32):
      %40 = arith.mulf %in_196, %in_197 : f32
      %41 = arith.mulf %in, %in_195 : f32
      %42 = arith.addf %41, %40 : f32
      linalg.yield %42 : f32
    }
    %alloc_175 = memref.alloc() {alignment = 64 : i64} : memref<1x2x2048x32xf32>
    %subview_176 = memref.subview %alloc_175[0, 0, 0, 0] [1, 2, 2047, 32] [1, 1, 1, 1] : memref<1x2x2048x32xf32> to memref<1x2x2047x32xf32, strided<[131072, 65536, 32, 1]>>
    memref.copy %arg7, %subview_176 : memref<1x2x2047x32xf32> to memref<1x2x2047x32xf32, strided<[131072, 65536, 32, 1]>>
    %subview_177 = memref.subview %alloc_175[0, 0, 2047, 0] [1, 2, 1, 32] [1, 1, 1, 1] : memref<1x2x2048x32xf32> to memref<1x2x1x32xf32, strided<[131072, 65536, 32, 1], offset: 65504>>
    memref.copy %alloc_31, %subview_177 : memref<1x2x1x32xf32> to memref<1x2x1x32xf32, strided<[131072, 65536, 32, 1], offset: 65504>>
    %alloc_178 = memref.alloc() {alignment = 64 : i64} : memref<1x2x2048x32xf32>
    %subview_179 = memref.subview %alloc_178[0, 0, 0, 0] [1, 2, 2047, 32] [1, 1, 1, 1] : memref<1x2x2048x32xf32> to memref<1x2x2047x32xf32, strided<[131072, 65536, 32, 1]>>
    memref.copy %arg8, %subview_179 : memref<1x2x2047x32xf32> to memref<1x2x2047x32xf32, strided<[131072, 65536, 32, 1]>>
    %subview_180 = memref.subview %alloc_178[0, 0, 2047, 0] [1, 2, 1, 32] [1, 1, 1, 1] : memref<1x2x2048x32xf32> to memref<1x2x1x32xf32, strided<[131072, 65536, 32, 1], offset: 65504>>
    memref.copy %alloc_168, %subview_180 : memref<1x2x1x32xf32> to memref<1x2x1x32xf32, strided<[131072, 65536, 32, 1], offset: 65504>>
    %alloc_181 = memref.alloc() {alignment = 64 : i64} : memref<1x2x4x2048x32xf32>
    linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%alloc_175 : memref<1x2x2048x32xf32>) outs(%alloc_181 : memref<1x2x4x2048x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    linalg.generic {indexing_maps = [#map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%alloc_178 : memref<1x2x2048x32xf32>) outs(%alloc_53 : memref<1x2x4x2048x32xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    linalg.transpose ins(%alloc_181 : memref<1x2x4x2048x32xf32>) outs(%expand_shape_56 : memref<1x2x4x32x2048xf32>) permutation = [0, 1, 2, 4, 3] 
    linalg.generic {indexing_maps = [#map13, #map14, #map13, #map14, #map15, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_24, %alloc_16, %alloc_169, %alloc_15, %alloc_55 : memref<1x8x1x32xf32>, memref<1x1x1x32xf32>, memref<1x8x1x32xf32>, memref<1x1x1x32xf32>, memref<1x8x32x2048xf32>) outs(%expand_shape_58 : memref<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %in_197: f32, %in_198: f32, %out: f32):
      %40 = arith.mulf %in_196, %in_197 : f32
      %41 = arith.mulf %in, %in_195 : f32
      %42 = arith.addf %41, %40 : f32
      %43 = arith.mulf %42, %in_198 : f32
      %44 = arith.addf %out, %43 : f32
      linalg.yield %44 : f32
    }
    linalg.generic {indexing_maps = [#map4, #map10, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_58, %alloc_8 : memref<1x8x1x2048xf32>, memref<1x1x1x2048xf32>) outs(%alloc_60 : memref<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.truncf %cst_1 : f64 to f32
      %41 = arith.mulf %in, %40 : f32
      %42 = arith.addf %41, %in_195 : f32
      linalg.yield %42 : f32
    }
    linalg.generic {indexing_maps = [#map12, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_62 : memref<1x8x1x1x2048xf32>) outs(%expand_shape_63 : memref<1x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = arith.maximumf %in, %out : f32
      linalg.yield %40 : f32
    }
    linalg.generic {indexing_maps = [#map4, #map3, #map4], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_60, %expand_shape_63 : memref<1x8x1x2048xf32>, memref<1x8x1x1xf32>) outs(%alloc_60 : memref<1x8x1x2048xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.subf %in, %in_195 : f32
      %41 = math.exp %40 : f32
      linalg.yield %41 : f32
    }
    linalg.generic {indexing_maps = [#map4, #map3], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_60 : memref<1x8x1x2048xf32>) outs(%alloc_65 : memref<1x8x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = arith.addf %in, %out : f32
      linalg.yield %40 : f32
    }
    linalg.generic {indexing_maps = [#map13, #map16, #map15, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_60, %alloc_65, %collapse_shape_68 : memref<1x8x1x2048xf32>, memref<1x8x1x1xf32>, memref<1x8x2048x32xf32>) outs(%expand_shape_69 : memref<1x8x1x32xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %out: f32):
      %40 = arith.divf %in, %in_195 : f32
      %41 = arith.mulf %40, %in_196 : f32
      %42 = arith.addf %out, %41 : f32
      linalg.yield %42 : f32
    }
    linalg.transpose ins(%expand_shape_69 : memref<1x8x1x32xf32>) outs(%alloc_71 : memref<1x1x8x32xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_182 = memref.expand_shape %6 [[0, 1], [2, 3, 4]] output_shape [1, 256, 1, 8, 32] : memref<256x256xf32> into memref<1x256x1x8x32xf32>
    linalg.transpose ins(%expand_shape_182 : memref<1x256x1x8x32xf32>) outs(%expand_shape_73 : memref<1x8x32x1x256xf32>) permutation = [2, 3, 4, 0, 1] 
    %alloc_183 = memref.alloc() {alignment = 64 : i64} : memref<1x1x256xf32>
    memref.copy %expand_shape_74, %alloc_183 : memref<1x1x256xf32> to memref<1x1x256xf32>
    linalg.generic {indexing_maps = [#map17, #map18, #map19], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%alloc_71, %expand_shape_73 : memref<1x1x8x32xf32>, memref<1x8x32x1x256xf32>) outs(%alloc_183 : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.mulf %in, %in_195 : f32
      %41 = arith.addf %out, %40 : f32
      linalg.yield %41 : f32
    }
    %alloc_184 = memref.alloc() {alignment = 64 : i64} : memref<1x1x256xf32>
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_162, %alloc_183 : memref<1x1x256xf32>, memref<1x1x256xf32>) outs(%alloc_184 : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.addf %in, %in_195 : f32
      linalg.yield %40 : f32
    }
    %alloc_185 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1xf32>
    memref.copy %alloc_10, %alloc_185 : memref<1x1x1xf32> to memref<1x1x1xf32>
    linalg.generic {indexing_maps = [#map1, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_184 : memref<1x1x256xf32>) outs(%alloc_185 : memref<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = math.fpowi %in, %c2_i64 : f32, i64
      %41 = arith.addf %40, %out : f32
      linalg.yield %41 : f32
    }
    linalg.generic {indexing_maps = [#map6, #map1, #map5, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5, %alloc_184, %alloc_185 : memref<256xf32>, memref<1x1x256xf32>, memref<1x1x1xf32>) outs(%alloc : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %out: f32):
      %40 = arith.divf %in_196, %cst : f32
      %41 = arith.truncf %cst_0 : f64 to f32
      %42 = arith.addf %40, %41 : f32
      %43 = math.rsqrt %42 : f32
      %44 = arith.mulf %in_195, %43 : f32
      %45 = arith.mulf %in, %44 : f32
      linalg.yield %45 : f32
    }
    %expand_shape_186 = memref.expand_shape %4 [[0, 1], [2]] output_shape [1, 704, 256] : memref<704x256xf32> into memref<1x704x256xf32>
    linalg.transpose ins(%expand_shape_186 : memref<1x704x256xf32>) outs(%expand_shape_80 : memref<256x1x704xf32>) permutation = [2, 0, 1] 
    %alloc_187 = memref.alloc() {alignment = 64 : i64} : memref<1x1x704xf32>
    memref.copy %expand_shape_82, %alloc_187 : memref<1x1x704xf32> to memref<1x1x704xf32>
    linalg.generic {indexing_maps = [#map20, #map21, #map22], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_80 : memref<1x256xf32>, memref<256x1x704xf32>) outs(%alloc_187 : memref<1x1x704xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.mulf %in, %in_195 : f32
      %41 = arith.addf %out, %40 : f32
      linalg.yield %41 : f32
    }
    %expand_shape_188 = memref.expand_shape %3 [[0, 1], [2]] output_shape [1, 704, 256] : memref<704x256xf32> into memref<1x704x256xf32>
    linalg.transpose ins(%expand_shape_188 : memref<1x704x256xf32>) outs(%expand_shape_80 : memref<256x1x704xf32>) permutation = [2, 0, 1] 
    linalg.generic {indexing_maps = [#map20, #map21, #map22], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%collapse_shape, %expand_shape_80 : memref<1x256xf32>, memref<256x1x704xf32>) outs(%expand_shape_82 : memref<1x1x704xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.mulf %in, %in_195 : f32
      %41 = arith.addf %out, %40 : f32
      linalg.yield %41 : f32
    }
    %expand_shape_189 = memref.expand_shape %2 [[0, 1], [2, 3]] output_shape [1, 256, 1, 704] : memref<256x704xf32> into memref<1x256x1x704xf32>
    linalg.transpose ins(%expand_shape_189 : memref<1x256x1x704xf32>) outs(%expand_shape_88 : memref<1x704x1x256xf32>) permutation = [2, 3, 0, 1] 
    linalg.generic {indexing_maps = [#map23, #map23, #map24, #map25], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%alloc_187, %expand_shape_82, %expand_shape_88 : memref<1x1x704xf32>, memref<1x1x704xf32>, memref<1x704x1x256xf32>) outs(%expand_shape_74 : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %out: f32):
      %40 = arith.negf %in : f32
      %41 = math.exp %40 : f32
      %42 = arith.addf %41, %cst_5 : f32
      %43 = arith.divf %cst_5, %42 : f32
      %44 = arith.mulf %in, %43 : f32
      %45 = arith.mulf %44, %in_195 : f32
      %46 = arith.mulf %45, %in_196 : f32
      %47 = arith.addf %out, %46 : f32
      linalg.yield %47 : f32
    }
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_184, %expand_shape_74 : memref<1x1x256xf32>, memref<1x1x256xf32>) outs(%alloc : memref<1x1x256xf32>) {
    ^bb0(%in: f32, %in_195: f32, %out: f32):
      %40 = arith.addf %in, %in_195 : f32
      linalg.yield %40 : f32
    }
    linalg.generic {indexing_maps = [#map1, #map5], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc : memref<1x1x256xf32>) outs(%alloc_10 : memref<1x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %40 = math.fpowi %in, %c2_i64 : f32, i64
      %41 = arith.addf %40, %out : f32
      linalg.yield %41 : f32
    }
    %alloc_190 = memref.alloc() {alignment = 64 : i64} : memref<256x4096xf32>
    %expand_shape_191 = memref.expand_shape %0 [[0], [1, 2]] output_shape [4096, 1, 256] : memref<4096x256xf32> into memref<4096x1x256xf32>
    %expand_shape_192 = memref.expand_shape %alloc_190 [[0, 1], [2]] output_shape [1, 256, 4096] : memref<256x4096xf32> into memref<1x256x4096xf32>
    linalg.transpose ins(%expand_shape_191 : memref<4096x1x256xf32>) outs(%expand_shape_192 : memref<1x256x4096xf32>) permutation = [1, 2, 0] 
    %alloc_193 = memref.alloc() {alignment = 64 : i64} : memref<1x4096xf32>
    linalg.fill ins(%cst_3 : f32) outs(%alloc_193 : memref<1x4096xf32>)
    linalg.generic {indexing_maps = [#map26, #map27, #map28, #map29, #map30], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%1, %alloc, %alloc_10, %expand_shape_192 : memref<256xf32>, memref<1x1x256xf32>, memref<1x1x1xf32>, memref<1x256x4096xf32>) outs(%alloc_193 : memref<1x4096xf32>) {
    ^bb0(%in: f32, %in_195: f32, %in_196: f32, %in_197: f32, %out: f32):
      %40 = arith.divf %in_196, %cst : f32
      %41 = arith.truncf %cst_0 : f64 to f32
      %42 = arith.addf %40, %41 : f32
      %43 = math.rsqrt %42 : f32
      %44 = arith.mulf %in_195, %43 : f32
      %45 = arith.mulf %in, %44 : f32
      %46 = arith.mulf %45, %in_197 : f32
      %47 = arith.addf %out, %46 : f32
      linalg.yield %47 : f32
    }
    %expand_shape_194 = memref.expand_shape %alloc_193 [[0], [1, 2]] output_shape [1, 1, 4096] : memref<1x4096xf32> into memref<1x1x4096xf32>
    memref.dealloc %alloc : memref<1x1x256xf32>
    memref.dealloc %alloc_6 : memref<1x1x256xf32>
    memref.dealloc %alloc_7 : memref<1xi64>
    memref.dealloc %alloc_8 : memref<1x1x1x2048xf32>
    memref.dealloc %alloc_10 : memref<1x1x1xf32>
    memref.dealloc %alloc_11 : memref<1x1x16xf32>
    memref.dealloc %alloc_12 : memref<1x1x32xf32>
    memref.dealloc %alloc_15 : memref<1x1x1x32xf32>
    memref.dealloc %alloc_16 : memref<1x1x1x32xf32>
    memref.dealloc %alloc_17 : memref<1x1x1xf32>
    memref.dealloc %alloc_18 : memref<256x256xf32>
    memref.dealloc %alloc_21 : memref<1x256xf32>
    memref.dealloc %alloc_22 : memref<1x1x8x32xf32>
    memref.dealloc %alloc_23 : memref<1x1x8x32xf32>
    memref.dealloc %alloc_24 : memref<1x8x1x32xf32>
    memref.dealloc %alloc_25 : memref<256x64xf32>
    memref.dealloc %alloc_28 : memref<1x64xf32>
    memref.dealloc %alloc_30 : memref<1x1x2x32xf32>
    memref.dealloc %alloc_31 : memref<1x2x1x32xf32>
    memref.dealloc %alloc_33 : memref<1x1x2x32xf32>
    memref.dealloc %alloc_34 : memref<1x2x1x32xf32>
    memref.dealloc %alloc_37 : memref<1x8x1x16xf32>
    memref.dealloc %alloc_38 : memref<1x8x1x32xf32>
    memref.dealloc %alloc_43 : memref<1x2x1x16xf32>
    memref.dealloc %alloc_44 : memref<1x2x1x32xf32>
    memref.dealloc %alloc_53 : memref<1x2x4x2048x32xf32>
    memref.dealloc %alloc_54 : memref<1x2x4x2048x32xf32>
    memref.dealloc %alloc_55 : memref<1x8x32x2048xf32>
    memref.dealloc %alloc_57 : memref<8x1x2048xf32>
    memref.dealloc %alloc_59 : memref<1x8x1x2048xf32>
    memref.dealloc %alloc_60 : memref<1x8x1x2048xf32>
    memref.dealloc %alloc_61 : memref<1x8x1xf32>
    memref.dealloc %alloc_64 : memref<1x8x1x1xf32>
    memref.dealloc %alloc_65 : memref<1x8x1x1xf32>
    memref.dealloc %alloc_66 : memref<1x8x1x1xf32>
    memref.dealloc %alloc_67 : memref<8x1x32xf32>
    memref.dealloc %alloc_70 : memref<1x8x1x32xf32>
    memref.dealloc %alloc_71 : memref<1x1x8x32xf32>
    memref.dealloc %alloc_75 : memref<1x1x256xf32>
    memref.dealloc %alloc_76 : memref<1x1x256xf32>
    memref.dealloc %alloc_77 : memref<1x1x1xf32>
    memref.dealloc %alloc_78 : memref<256x704xf32>
    memref.dealloc %alloc_81 : memref<1x704xf32>
    memref.dealloc %alloc_83 : memref<1x1x704xf32>
    memref.dealloc %alloc_85 : memref<1x1x704xf32>
    memref.dealloc %alloc_86 : memref<704x256xf32>
    memref.dealloc %alloc_89 : memref<1x1x256xf32>
    memref.dealloc %alloc_90 : memref<1x1x256xf32>
    memref.dealloc %alloc_91 : memref<1x1x1xf32>
    memref.dealloc %alloc_93 : memref<1x1x8x32xf32>
    memref.dealloc %alloc_95 : memref<1x1x2x32xf32>
    memref.dealloc %alloc_97 : memref<1x1x2x32xf32>
    memref.dealloc %alloc_98 : memref<1x2x1x32xf32>
    memref.dealloc %alloc_99 : memref<1x8x1x32xf32>
    memref.dealloc %alloc_102 : memref<1x2x1x32xf32>
    memref.dealloc %alloc_111 : memref<1x2x4x2048x32xf32>
    memref.dealloc %alloc_112 : memref<1x8x1x2048xf32>
    memref.dealloc %alloc_113 : memref<1x8x1x1xf32>
    memref.dealloc %alloc_114 : memref<1x8x1x1xf32>
    memref.dealloc %alloc_115 : memref<1x8x1x32xf32>
    memref.dealloc %alloc_117 : memref<1x1x256xf32>
    memref.dealloc %alloc_118 : memref<1x1x256xf32>
    memref.dealloc %alloc_119 : memref<1x1x1xf32>
    memref.dealloc %alloc_121 : memref<1x1x704xf32>
    memref.dealloc %alloc_123 : memref<1x1x704xf32>
    memref.dealloc %alloc_125 : memref<1x1x256xf32>
    memref.dealloc %alloc_126 : memref<1x1x256xf32>
    memref.dealloc %alloc_127 : memref<1x1x1xf32>
    memref.dealloc %alloc_129 : memref<1x1x8x32xf32>
    memref.dealloc %alloc_131 : memref<1x1x2x32xf32>
    memref.dealloc %alloc_133 : memref<1x1x2x32xf32>
    memref.dealloc %alloc_134 : memref<1x2x1x32xf32>
    memref.dealloc %alloc_135 : memref<1x8x1x32xf32>
    memref.dealloc %alloc_138 : memref<1x2x1x32xf32>
    memref.dealloc %alloc_147 : memref<1x2x4x2048x32xf32>
    memref.dealloc %alloc_148 : memref<1x8x1x2048xf32>
    memref.dealloc %alloc_149 : memref<1x8x1x1xf32>
    memref.dealloc %alloc_150 : memref<1x8x1x1xf32>
    memref.dealloc %alloc_151 : memref<1x8x1x32xf32>
    memref.dealloc %alloc_153 : memref<1x1x256xf32>
    memref.dealloc %alloc_154 : memref<1x1x256xf32>
    memref.dealloc %alloc_155 : memref<1x1x1xf32>
    memref.dealloc %alloc_157 : memref<1x1x704xf32>
    memref.dealloc %alloc_159 : memref<1x1x704xf32>
    memref.dealloc %alloc_161 : memref<1x1x256xf32>
    memref.dealloc %alloc_162 : memref<1x1x256xf32>
    memref.dealloc %alloc_163 : memref<1x1x1xf32>
    memref.dealloc %alloc_166 : memref<1x1x2x32xf32>
    memref.dealloc %alloc_168 : memref<1x2x1x32xf32>
    memref.dealloc %alloc_169 : memref<1x8x1x32xf32>
    memref.dealloc %alloc_172 : memref<1x2x1x32xf32>
    memref.dealloc %alloc_181 : memref<1x2x4x2048x32xf32>
    memref.dealloc %alloc_183 : memref<1x1x256xf32>
    memref.dealloc %alloc_184 : memref<1x1x256xf32>
    memref.dealloc %alloc_185 : memref<1x1x1xf32>
    memref.dealloc %alloc_187 : memref<1x1x704xf32>
    memref.dealloc %alloc_190 : memref<256x4096xf32>
    return %expand_shape_194, %alloc_47, %alloc_50, %alloc_105, %alloc_108, %alloc_141, %alloc_144, %alloc_175, %alloc_178 : memref<1x1x4096xf32>, memref<1x2x2048x32xf32>, memref<1x2x2048x32xf32>, memref<1x2x2048x32xf32>, memref<1x2x2048x32xf32>, memref<1x2x2048x32xf32>, memref<1x2x2048x32xf32>, memref<1x2x2048x32xf32>, memref<1x2x2048x32xf32>
  }
}
