// Loss and gradients of a transformer, on a batch of two.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 7280000 %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d3, d2)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map6 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d4)>
#map7 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d4, d3)>
#map8 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
#map9 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map10 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map11 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map12 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3, d4)>
#map13 = affine_map<(d0, d1, d2, d3, d4) -> (d3, d4, d2)>
#map14 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>
#map15 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map16 = affine_map<(d0, d1) -> (d0, d1)>
#map17 = affine_map<(d0, d1) -> ()>
#map18 = affine_map<() -> ()>
#map19 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map20 = affine_map<(d0, d1, d2, d3) -> (d2, d3, d1)>
#map21 = affine_map<(d0, d1, d2, d3) -> (d0, d1)>
#map22 = affine_map<(d0, d1) -> (0, d1)>
#map23 = affine_map<(d0, d1, d2) -> (0, 0, d2)>
#map24 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d4)>
#map25 = affine_map<(d0, d1, d2, d3, d4) -> (d4, d2, d3)>
#map26 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d3, d4)>
#map27 = affine_map<(d0, d1, d2, d3, d4) -> (d3, d4, d1, d2)>
module {
  memref.global "private" constant @__constant_48xf32_28 : memref<48xf32> = dense_resource<torch_tensor_48_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_144x48xf32_27 : memref<144x48xf32> = dense_resource<torch_tensor_144_48_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_144xf32_26 : memref<144xf32> = dense_resource<torch_tensor_144_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48x48xf32_25 : memref<48x48xf32> = dense_resource<torch_tensor_48_48_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48xf32_24 : memref<48xf32> = dense_resource<torch_tensor_48_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48xf32_23 : memref<48xf32> = dense_resource<torch_tensor_48_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_192x48xf32_22 : memref<192x48xf32> = dense_resource<torch_tensor_192_48_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_192xf32_21 : memref<192xf32> = dense_resource<torch_tensor_192_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_192x48xf32_20 : memref<192x48xf32> = dense_resource<torch_tensor_192_48_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_192xf32_19 : memref<192xf32> = dense_resource<torch_tensor_192_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48x192xf32_18 : memref<48x192xf32> = dense_resource<torch_tensor_48_192_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48xf32_17 : memref<48xf32> = dense_resource<torch_tensor_48_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48xf32_16 : memref<48xf32> = dense_resource<torch_tensor_48_torch.float32_4> {alignment = 64 : i64}
  memref.global "private" constant @__constant_144x48xf32_15 : memref<144x48xf32> = dense_resource<torch_tensor_144_48_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_144xf32_14 : memref<144xf32> = dense_resource<torch_tensor_144_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48x48xf32_13 : memref<48x48xf32> = dense_resource<torch_tensor_48_48_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48xf32_12 : memref<48xf32> = dense_resource<torch_tensor_48_torch.float32_5> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48xf32_11 : memref<48xf32> = dense_resource<torch_tensor_48_torch.float32_6> {alignment = 64 : i64}
  memref.global "private" constant @__constant_192x48xf32_10 : memref<192x48xf32> = dense_resource<torch_tensor_192_48_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_192xf32_9 : memref<192xf32> = dense_resource<torch_tensor_192_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_192x48xf32_8 : memref<192x48xf32> = dense_resource<torch_tensor_192_48_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_192xf32_7 : memref<192xf32> = dense_resource<torch_tensor_192_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48x192xf32_6 : memref<48x192xf32> = dense_resource<torch_tensor_48_192_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48xf32_5 : memref<48xf32> = dense_resource<torch_tensor_48_torch.float32_7> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48xf32_4 : memref<48xf32> = dense_resource<torch_tensor_48_torch.float32_8> {alignment = 64 : i64}
  memref.global "private" constant @__constant_144x48xf32 : memref<144x48xf32> = dense_resource<torch_tensor_144_48_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_144xf32 : memref<144xf32> = dense_resource<torch_tensor_144_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48x48xf32 : memref<48x48xf32> = dense_resource<torch_tensor_48_48_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48xf32_3 : memref<48xf32> = dense_resource<torch_tensor_48_torch.float32_9> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48xf32_2 : memref<48xf32> = dense_resource<torch_tensor_48_torch.float32_10> {alignment = 64 : i64}
  memref.global "private" constant @__constant_192x48xf32_1 : memref<192x48xf32> = dense_resource<torch_tensor_192_48_torch.float32_4> {alignment = 64 : i64}
  memref.global "private" constant @__constant_192xf32_0 : memref<192xf32> = dense_resource<torch_tensor_192_torch.float32_4> {alignment = 64 : i64}
  memref.global "private" constant @__constant_192x48xf32 : memref<192x48xf32> = dense_resource<torch_tensor_192_48_torch.float32_5> {alignment = 64 : i64}
  memref.global "private" constant @__constant_192xf32 : memref<192xf32> = dense_resource<torch_tensor_192_torch.float32_5> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48x192xf32 : memref<48x192xf32> = dense_resource<torch_tensor_48_192_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48xf32 : memref<48xf32> = dense_resource<torch_tensor_48_torch.float32_11> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256x48xf32 : memref<256x48xf32> = dense_resource<torch_tensor_256_48_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_256xf32 : memref<256xf32> = dense_resource<torch_tensor_256_torch.float32> {alignment = 64 : i64}
  func.func @main(%arg0: memref<2x256x48xf32>, %arg1: memref<2x256x256xf32>) -> (memref<f32>, memref<48xf32>, memref<48xf32>, memref<144x48xf32>, memref<144xf32>, memref<48x48xf32>, memref<48xf32>, memref<192x48xf32>, memref<192xf32>, memref<48x192xf32>, memref<48xf32>, memref<192x48xf32>, memref<192xf32>, memref<48xf32>, memref<48xf32>, memref<144x48xf32>, memref<144xf32>, memref<48x48xf32>, memref<48xf32>, memref<192x48xf32>, memref<192xf32>, memref<48x192xf32>, memref<48xf32>, memref<192x48xf32>, memref<192xf32>, memref<48xf32>, memref<48xf32>, memref<144x48xf32>, memref<144xf32>, memref<48x48xf32>, memref<48xf32>, memref<192x48xf32>, memref<192xf32>, memref<48x192xf32>, memref<48xf32>, memref<192x48xf32>, memref<192xf32>, memref<256x48xf32>, memref<256xf32>) {
    %cst = arith.constant 2.000000e+00 : f32
    %cst_0 = arith.constant -5.000000e-01 : f32
    %cst_1 = arith.constant 5.120000e+02 : f32
    %cst_2 = arith.constant 9.99999974E-6 : f32
    %cst_3 = arith.constant 4.800000e+01 : f32
    %cst_4 = arith.constant 0.20412414523193151 : f64
    %cst_5 = arith.constant -0.001953125 : f32
    %c3_i64 = arith.constant 3 : i64
    %c1_i64 = arith.constant 1 : i64
    %c2_i64 = arith.constant 2 : i64
    %cst_6 = arith.constant 0.000000e+00 : f32
    %cst_7 = arith.constant 0xFF800000 : f32
    %cst_8 = arith.constant 1.000000e+00 : f32
    %0 = memref.get_global @__constant_256xf32 : memref<256xf32>
    %1 = memref.get_global @__constant_256x48xf32 : memref<256x48xf32>
    %2 = memref.get_global @__constant_48xf32 : memref<48xf32>
    %3 = memref.get_global @__constant_48x192xf32 : memref<48x192xf32>
    %4 = memref.get_global @__constant_192xf32 : memref<192xf32>
    %5 = memref.get_global @__constant_192x48xf32 : memref<192x48xf32>
    %6 = memref.get_global @__constant_192xf32_0 : memref<192xf32>
    %7 = memref.get_global @__constant_192x48xf32_1 : memref<192x48xf32>
    %8 = memref.get_global @__constant_48xf32_2 : memref<48xf32>
    %9 = memref.get_global @__constant_48xf32_3 : memref<48xf32>
    %10 = memref.get_global @__constant_48x48xf32 : memref<48x48xf32>
    %11 = memref.get_global @__constant_144xf32 : memref<144xf32>
    %12 = memref.get_global @__constant_144x48xf32 : memref<144x48xf32>
    %13 = memref.get_global @__constant_48xf32_4 : memref<48xf32>
    %14 = memref.get_global @__constant_48xf32_5 : memref<48xf32>
    %15 = memref.get_global @__constant_48x192xf32_6 : memref<48x192xf32>
    %16 = memref.get_global @__constant_192xf32_7 : memref<192xf32>
    %17 = memref.get_global @__constant_192x48xf32_8 : memref<192x48xf32>
    %18 = memref.get_global @__constant_192xf32_9 : memref<192xf32>
    %19 = memref.get_global @__constant_192x48xf32_10 : memref<192x48xf32>
    %20 = memref.get_global @__constant_48xf32_11 : memref<48xf32>
    %21 = memref.get_global @__constant_48xf32_12 : memref<48xf32>
    %22 = memref.get_global @__constant_48x48xf32_13 : memref<48x48xf32>
    %23 = memref.get_global @__constant_144xf32_14 : memref<144xf32>
    %24 = memref.get_global @__constant_144x48xf32_15 : memref<144x48xf32>
    %25 = memref.get_global @__constant_48xf32_16 : memref<48xf32>
    %26 = memref.get_global @__constant_48xf32_17 : memref<48xf32>
    %27 = memref.get_global @__constant_48x192xf32_18 : memref<48x192xf32>
    %28 = memref.get_global @__constant_192xf32_19 : memref<192xf32>
    %29 = memref.get_global @__constant_192x48xf32_20 : memref<192x48xf32>
    %30 = memref.get_global @__constant_192xf32_21 : memref<192xf32>
    %31 = memref.get_global @__constant_192x48xf32_22 : memref<192x48xf32>
    %32 = memref.get_global @__constant_48xf32_23 : memref<48xf32>
    %33 = memref.get_global @__constant_48xf32_24 : memref<48xf32>
    %34 = memref.get_global @__constant_48x48xf32_25 : memref<48x48xf32>
    %35 = memref.get_global @__constant_144xf32_26 : memref<144xf32>
    %36 = memref.get_global @__constant_144x48xf32_27 : memref<144x48xf32>
    %37 = memref.get_global @__constant_48xf32_28 : memref<48xf32>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    %alloc_9 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    %alloc_10 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    linalg.fill ins(%cst_6 : f32) outs(%alloc_10 : memref<2x256x1xf32>)
    %alloc_11 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    memref.copy %alloc_10, %alloc_11 : memref<2x256x1xf32> to memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0 : memref<2x256x48xf32>) outs(%alloc_11 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = math.fpowi %in, %c2_i64 : f32, i64
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %alloc_12 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %alloc_11 : memref<2x256x48xf32>, memref<2x256x1xf32>) outs(%alloc_12 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.divf %in_294, %cst_3 : f32
      %39 = arith.addf %38, %cst_2 : f32
      %40 = math.rsqrt %39 : f32
      %41 = arith.mulf %in, %40 : f32
      linalg.yield %41 : f32
    }
    %alloc_13 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_12, %37 : memref<2x256x48xf32>, memref<48xf32>) outs(%alloc_13 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_14 = memref.alloc() {alignment = 64 : i64} : memref<48x144xf32>
    linalg.transpose ins(%36 : memref<144x48xf32>) outs(%alloc_14 : memref<48x144xf32>) permutation = [1, 0] 
    %alloc_15 = memref.alloc() {alignment = 64 : i64} : memref<512x144xf32>
    %expand_shape = memref.expand_shape %alloc_15 [[0, 1], [2]] output_shape [2, 256, 144] : memref<512x144xf32> into memref<2x256x144xf32>
    linalg.fill ins(%cst_6 : f32) outs(%expand_shape : memref<2x256x144xf32>)
    %alloc_16 = memref.alloc() {alignment = 64 : i64} : memref<2x256x144xf32>
    memref.copy %expand_shape, %alloc_16 : memref<2x256x144xf32> to memref<2x256x144xf32>
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_13, %alloc_14 : memref<2x256x48xf32>, memref<48x144xf32>) outs(%alloc_16 : memref<2x256x144xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_17 = memref.alloc() {alignment = 64 : i64} : memref<2x256x144xf32>
    %alloc_18 = memref.alloc() {alignment = 64 : i64} : memref<2x256x144xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_16, %35 : memref<2x256x144xf32>, memref<144xf32>) outs(%alloc_18 : memref<2x256x144xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.addf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %subview = memref.subview %alloc_18[0, 0, 0] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1]>>
    %subview_19 = memref.subview %alloc_18[0, 0, 48] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 48>>
    %subview_20 = memref.subview %alloc_18[0, 0, 96] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 96>>
    %expand_shape_21 = memref.expand_shape %subview [[0], [1], [2, 3]] output_shape [2, 256, 2, 24] : memref<2x256x48xf32, strided<[36864, 144, 1]>> into memref<2x256x2x24xf32, strided<[36864, 144, 24, 1]>>
    %alloc_22 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    %alloc_23 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    linalg.transpose ins(%expand_shape_21 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1]>>) outs(%alloc_23 : memref<2x2x256x24xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_24 = memref.expand_shape %subview_19 [[0], [1], [2, 3]] output_shape [2, 256, 2, 24] : memref<2x256x48xf32, strided<[36864, 144, 1], offset: 48>> into memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 48>>
    %expand_shape_25 = memref.expand_shape %subview_20 [[0], [1], [2, 3]] output_shape [2, 256, 2, 24] : memref<2x256x48xf32, strided<[36864, 144, 1], offset: 96>> into memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 96>>
    linalg.transpose ins(%expand_shape_25 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 96>>) outs(%alloc_22 : memref<2x2x256x24xf32>) permutation = [0, 2, 1, 3] 
    %alloc_26 = memref.alloc() {alignment = 64 : i64} : memref<2x2x24x256xf32>
    linalg.transpose ins(%expand_shape_24 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 48>>) outs(%alloc_26 : memref<2x2x24x256xf32>) permutation = [0, 2, 3, 1] 
    %alloc_27 = memref.alloc() {alignment = 64 : i64} : memref<4x256x256xf32>
    %expand_shape_28 = memref.expand_shape %alloc_27 [[0, 1], [2], [3]] output_shape [2, 2, 256, 256] : memref<4x256x256xf32> into memref<2x2x256x256xf32>
    %alloc_29 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x256xf32>
    linalg.fill ins(%cst_6 : f32) outs(%alloc_29 : memref<2x2x256x256xf32>)
    %alloc_30 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x256xf32>
    memref.copy %alloc_29, %alloc_30 : memref<2x2x256x256xf32> to memref<2x2x256x256xf32>
    linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_23, %alloc_26 : memref<2x2x256x24xf32>, memref<2x2x24x256xf32>) outs(%alloc_30 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_31 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x256xf32>
    linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_30 : memref<2x2x256x256xf32>) outs(%alloc_31 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.truncf %cst_4 : f64 to f32
      %39 = arith.mulf %in, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_32 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256xf32>
    %expand_shape_33 = memref.expand_shape %alloc_31 [[0], [1], [2, 3], [4]] output_shape [2, 2, 256, 1, 256] : memref<2x2x256x256xf32> into memref<2x2x256x1x256xf32>
    %expand_shape_34 = memref.expand_shape %alloc_32 [[0], [1], [2, 3]] output_shape [2, 2, 256, 1] : memref<2x2x256xf32> into memref<2x2x256x1xf32>
    linalg.fill ins(%cst_7 : f32) outs(%expand_shape_34 : memref<2x2x256x1xf32>)
    %alloc_35 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x1xf32>
    memref.copy %expand_shape_34, %alloc_35 : memref<2x2x256x1xf32> to memref<2x2x256x1xf32>
    linalg.generic {indexing_maps = [#map10, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_33 : memref<2x2x256x1x256xf32>) outs(%alloc_35 : memref<2x2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.maximumf %in, %out : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map11, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_31, %alloc_35 : memref<2x2x256x256xf32>, memref<2x2x256x1xf32>) outs(%alloc_31 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.subf %in, %in_294 : f32
      %39 = math.exp %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_36 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x1xf32>
    linalg.fill ins(%cst_6 : f32) outs(%alloc_36 : memref<2x2x256x1xf32>)
    %alloc_37 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x1xf32>
    memref.copy %alloc_36, %alloc_37 : memref<2x2x256x1xf32> to memref<2x2x256x1xf32>
    linalg.generic {indexing_maps = [#map9, #map11], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_31 : memref<2x2x256x256xf32>) outs(%alloc_37 : memref<2x2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %alloc_38 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x256xf32>
    linalg.generic {indexing_maps = [#map9, #map11, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_31, %alloc_37 : memref<2x2x256x256xf32>, memref<2x2x256x1xf32>) outs(%alloc_38 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.divf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_39 = memref.alloc() {alignment = 64 : i64} : memref<4x256x24xf32>
    %expand_shape_40 = memref.expand_shape %alloc_39 [[0, 1], [2], [3]] output_shape [2, 2, 256, 24] : memref<4x256x24xf32> into memref<2x2x256x24xf32>
    %alloc_41 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    linalg.fill ins(%cst_6 : f32) outs(%alloc_41 : memref<2x2x256x24xf32>)
    %alloc_42 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    memref.copy %alloc_41, %alloc_42 : memref<2x2x256x24xf32> to memref<2x2x256x24xf32>
    linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_38, %alloc_22 : memref<2x2x256x256xf32>, memref<2x2x256x24xf32>) outs(%alloc_42 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_43 = memref.alloc() {alignment = 64 : i64} : memref<2x256x2x24xf32>
    %alloc_44 = memref.alloc() {alignment = 64 : i64} : memref<2x256x2x24xf32>
    linalg.transpose ins(%alloc_42 : memref<2x2x256x24xf32>) outs(%alloc_44 : memref<2x256x2x24xf32>) permutation = [0, 2, 1, 3] 
    %alloc_45 = memref.alloc() {alignment = 64 : i64} : memref<48x48xf32>
    %expand_shape_46 = memref.expand_shape %34 [[0], [1, 2]] output_shape [48, 2, 24] : memref<48x48xf32> into memref<48x2x24xf32>
    %expand_shape_47 = memref.expand_shape %alloc_45 [[0, 1], [2]] output_shape [2, 24, 48] : memref<48x48xf32> into memref<2x24x48xf32>
    linalg.transpose ins(%expand_shape_46 : memref<48x2x24xf32>) outs(%expand_shape_47 : memref<2x24x48xf32>) permutation = [1, 2, 0] 
    %alloc_48 = memref.alloc() {alignment = 64 : i64} : memref<512x48xf32>
    linalg.fill ins(%cst_6 : f32) outs(%alloc_48 : memref<512x48xf32>)
    %alloc_49 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.fill ins(%cst_6 : f32) outs(%alloc_49 : memref<2x256x48xf32>)
    %alloc_50 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_49, %alloc_50 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map12, #map13, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%alloc_44, %expand_shape_47 : memref<2x256x2x24xf32>, memref<2x24x48xf32>) outs(%alloc_50 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_51 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %alloc_50, %33 : memref<2x256x48xf32>, memref<2x256x48xf32>, memref<48xf32>) outs(%alloc_51 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %in_295: f32, %out: f32):
      %38 = arith.addf %in_294, %in_295 : f32
      %39 = arith.addf %in, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_52 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    memref.copy %alloc_10, %alloc_52 : memref<2x256x1xf32> to memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_51 : memref<2x256x48xf32>) outs(%alloc_52 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = math.fpowi %in, %c2_i64 : f32, i64
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %alloc_53 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_52 : memref<2x256x1xf32>) outs(%alloc_53 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.divf %in, %cst_3 : f32
      %39 = arith.addf %38, %cst_2 : f32
      %40 = math.rsqrt %39 : f32
      linalg.yield %40 : f32
    }
    %alloc_54 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_51, %alloc_53 : memref<2x256x48xf32>, memref<2x256x1xf32>) outs(%alloc_54 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_55 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_54, %32 : memref<2x256x48xf32>, memref<48xf32>) outs(%alloc_55 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %collapse_shape = memref.collapse_shape %alloc_55 [[0, 1], [2]] : memref<2x256x48xf32> into memref<512x48xf32>
    %alloc_56 = memref.alloc() {alignment = 64 : i64} : memref<48x192xf32>
    linalg.transpose ins(%31 : memref<192x48xf32>) outs(%alloc_56 : memref<48x192xf32>) permutation = [1, 0] 
    %alloc_57 = memref.alloc() {alignment = 64 : i64} : memref<512x192xf32>
    %expand_shape_58 = memref.expand_shape %alloc_57 [[0, 1], [2]] output_shape [2, 256, 192] : memref<512x192xf32> into memref<2x256x192xf32>
    linalg.fill ins(%cst_6 : f32) outs(%expand_shape_58 : memref<2x256x192xf32>)
    %alloc_59 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    memref.copy %expand_shape_58, %alloc_59 : memref<2x256x192xf32> to memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_55, %alloc_56 : memref<2x256x48xf32>, memref<48x192xf32>) outs(%alloc_59 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_60 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    %alloc_61 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_59, %30 : memref<2x256x192xf32>, memref<192xf32>) outs(%alloc_61 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.addf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_62 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_61 : memref<2x256x192xf32>) outs(%alloc_62 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.negf %in : f32
      %39 = math.exp %38 : f32
      %40 = arith.addf %39, %cst_8 : f32
      %41 = arith.divf %cst_8, %40 : f32
      linalg.yield %41 : f32
    }
    %alloc_63 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_61, %alloc_62 : memref<2x256x192xf32>, memref<2x256x192xf32>) outs(%alloc_63 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    linalg.transpose ins(%29 : memref<192x48xf32>) outs(%alloc_56 : memref<48x192xf32>) permutation = [1, 0] 
    %alloc_64 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    memref.copy %expand_shape_58, %alloc_64 : memref<2x256x192xf32> to memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_55, %alloc_56 : memref<2x256x48xf32>, memref<48x192xf32>) outs(%alloc_64 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_65 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_64, %28 : memref<2x256x192xf32>, memref<192xf32>) outs(%alloc_65 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.addf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_66 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_63, %alloc_65 : memref<2x256x192xf32>, memref<2x256x192xf32>) outs(%alloc_66 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_67 = memref.alloc() {alignment = 64 : i64} : memref<192x48xf32>
    linalg.transpose ins(%27 : memref<48x192xf32>) outs(%alloc_67 : memref<192x48xf32>) permutation = [1, 0] 
    %alloc_68 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_49, %alloc_68 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_66, %alloc_67 : memref<2x256x192xf32>, memref<192x48xf32>) outs(%alloc_68 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_69 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_51, %alloc_68, %26 : memref<2x256x48xf32>, memref<2x256x48xf32>, memref<48xf32>) outs(%alloc_69 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %in_295: f32, %out: f32):
      %38 = arith.addf %in_294, %in_295 : f32
      %39 = arith.addf %in, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_70 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    memref.copy %alloc_10, %alloc_70 : memref<2x256x1xf32> to memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_69 : memref<2x256x48xf32>) outs(%alloc_70 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = math.fpowi %in, %c2_i64 : f32, i64
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %alloc_71 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_70 : memref<2x256x1xf32>) outs(%alloc_71 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.divf %in, %cst_3 : f32
      %39 = arith.addf %38, %cst_2 : f32
      %40 = math.rsqrt %39 : f32
      linalg.yield %40 : f32
    }
    %alloc_72 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_69, %alloc_71 : memref<2x256x48xf32>, memref<2x256x1xf32>) outs(%alloc_72 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_73 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_72, %25 : memref<2x256x48xf32>, memref<48xf32>) outs(%alloc_73 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    linalg.transpose ins(%24 : memref<144x48xf32>) outs(%alloc_14 : memref<48x144xf32>) permutation = [1, 0] 
    %alloc_74 = memref.alloc() {alignment = 64 : i64} : memref<2x256x144xf32>
    memref.copy %expand_shape, %alloc_74 : memref<2x256x144xf32> to memref<2x256x144xf32>
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_73, %alloc_14 : memref<2x256x48xf32>, memref<48x144xf32>) outs(%alloc_74 : memref<2x256x144xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_75 = memref.alloc() {alignment = 64 : i64} : memref<2x256x144xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_74, %23 : memref<2x256x144xf32>, memref<144xf32>) outs(%alloc_75 : memref<2x256x144xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.addf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %subview_76 = memref.subview %alloc_75[0, 0, 0] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1]>>
    %subview_77 = memref.subview %alloc_75[0, 0, 48] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 48>>
    %subview_78 = memref.subview %alloc_75[0, 0, 96] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 96>>
    %expand_shape_79 = memref.expand_shape %subview_76 [[0], [1], [2, 3]] output_shape [2, 256, 2, 24] : memref<2x256x48xf32, strided<[36864, 144, 1]>> into memref<2x256x2x24xf32, strided<[36864, 144, 24, 1]>>
    %alloc_80 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    linalg.transpose ins(%expand_shape_79 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1]>>) outs(%alloc_80 : memref<2x2x256x24xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_81 = memref.expand_shape %subview_77 [[0], [1], [2, 3]] output_shape [2, 256, 2, 24] : memref<2x256x48xf32, strided<[36864, 144, 1], offset: 48>> into memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 48>>
    %expand_shape_82 = memref.expand_shape %subview_78 [[0], [1], [2, 3]] output_shape [2, 256, 2, 24] : memref<2x256x48xf32, strided<[36864, 144, 1], offset: 96>> into memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 96>>
    linalg.transpose ins(%expand_shape_82 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 96>>) outs(%alloc_22 : memref<2x2x256x24xf32>) permutation = [0, 2, 1, 3] 
    linalg.transpose ins(%expand_shape_81 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 48>>) outs(%alloc_26 : memref<2x2x24x256xf32>) permutation = [0, 2, 3, 1] 
    %alloc_83 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x256xf32>
    memref.copy %alloc_29, %alloc_83 : memref<2x2x256x256xf32> to memref<2x2x256x256xf32>
    linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_80, %alloc_26 : memref<2x2x256x24xf32>, memref<2x2x24x256xf32>) outs(%alloc_83 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_83 : memref<2x2x256x256xf32>) outs(%alloc_31 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.truncf %cst_4 : f64 to f32
      %39 = arith.mulf %in, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_84 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x1xf32>
    memref.copy %expand_shape_34, %alloc_84 : memref<2x2x256x1xf32> to memref<2x2x256x1xf32>
    linalg.generic {indexing_maps = [#map10, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_33 : memref<2x2x256x1x256xf32>) outs(%alloc_84 : memref<2x2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.maximumf %in, %out : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map11, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_31, %alloc_84 : memref<2x2x256x256xf32>, memref<2x2x256x1xf32>) outs(%alloc_31 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.subf %in, %in_294 : f32
      %39 = math.exp %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_85 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x1xf32>
    memref.copy %alloc_36, %alloc_85 : memref<2x2x256x1xf32> to memref<2x2x256x1xf32>
    linalg.generic {indexing_maps = [#map9, #map11], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_31 : memref<2x2x256x256xf32>) outs(%alloc_85 : memref<2x2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %alloc_86 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x256xf32>
    linalg.generic {indexing_maps = [#map9, #map11, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_31, %alloc_85 : memref<2x2x256x256xf32>, memref<2x2x256x1xf32>) outs(%alloc_86 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.divf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_87 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    memref.copy %alloc_41, %alloc_87 : memref<2x2x256x24xf32> to memref<2x2x256x24xf32>
    linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_86, %alloc_22 : memref<2x2x256x256xf32>, memref<2x2x256x24xf32>) outs(%alloc_87 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_88 = memref.alloc() {alignment = 64 : i64} : memref<2x256x2x24xf32>
    linalg.transpose ins(%alloc_87 : memref<2x2x256x24xf32>) outs(%alloc_88 : memref<2x256x2x24xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_89 = memref.expand_shape %22 [[0], [1, 2]] output_shape [48, 2, 24] : memref<48x48xf32> into memref<48x2x24xf32>
    linalg.transpose ins(%expand_shape_89 : memref<48x2x24xf32>) outs(%expand_shape_47 : memref<2x24x48xf32>) permutation = [1, 2, 0] 
    %alloc_90 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_49, %alloc_90 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map12, #map13, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%alloc_88, %expand_shape_47 : memref<2x256x2x24xf32>, memref<2x24x48xf32>) outs(%alloc_90 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_91 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_69, %alloc_90, %21 : memref<2x256x48xf32>, memref<2x256x48xf32>, memref<48xf32>) outs(%alloc_91 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %in_295: f32, %out: f32):
      %38 = arith.addf %in_294, %in_295 : f32
      %39 = arith.addf %in, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_92 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    memref.copy %alloc_10, %alloc_92 : memref<2x256x1xf32> to memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_91 : memref<2x256x48xf32>) outs(%alloc_92 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = math.fpowi %in, %c2_i64 : f32, i64
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %alloc_93 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_92 : memref<2x256x1xf32>) outs(%alloc_93 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.divf %in, %cst_3 : f32
      %39 = arith.addf %38, %cst_2 : f32
      %40 = math.rsqrt %39 : f32
      linalg.yield %40 : f32
    }
    %alloc_94 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_91, %alloc_93 : memref<2x256x48xf32>, memref<2x256x1xf32>) outs(%alloc_94 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_95 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_94, %20 : memref<2x256x48xf32>, memref<48xf32>) outs(%alloc_95 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_96 = memref.collapse_shape %alloc_95 [[0, 1], [2]] : memref<2x256x48xf32> into memref<512x48xf32>
    linalg.transpose ins(%19 : memref<192x48xf32>) outs(%alloc_56 : memref<48x192xf32>) permutation = [1, 0] 
    %alloc_97 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    memref.copy %expand_shape_58, %alloc_97 : memref<2x256x192xf32> to memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_95, %alloc_56 : memref<2x256x48xf32>, memref<48x192xf32>) outs(%alloc_97 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_98 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_97, %18 : memref<2x256x192xf32>, memref<192xf32>) outs(%alloc_98 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.addf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_99 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_98 : memref<2x256x192xf32>) outs(%alloc_99 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.negf %in : f32
      %39 = math.exp %38 : f32
      %40 = arith.addf %39, %cst_8 : f32
      %41 = arith.divf %cst_8, %40 : f32
      linalg.yield %41 : f32
    }
    %alloc_100 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_98, %alloc_99 : memref<2x256x192xf32>, memref<2x256x192xf32>) outs(%alloc_100 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    linalg.transpose ins(%17 : memref<192x48xf32>) outs(%alloc_56 : memref<48x192xf32>) permutation = [1, 0] 
    %alloc_101 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    memref.copy %expand_shape_58, %alloc_101 : memref<2x256x192xf32> to memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_95, %alloc_56 : memref<2x256x48xf32>, memref<48x192xf32>) outs(%alloc_101 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_102 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_101, %16 : memref<2x256x192xf32>, memref<192xf32>) outs(%alloc_102 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.addf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_103 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_100, %alloc_102 : memref<2x256x192xf32>, memref<2x256x192xf32>) outs(%alloc_103 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    linalg.transpose ins(%15 : memref<48x192xf32>) outs(%alloc_67 : memref<192x48xf32>) permutation = [1, 0] 
    %alloc_104 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_49, %alloc_104 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_103, %alloc_67 : memref<2x256x192xf32>, memref<192x48xf32>) outs(%alloc_104 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_105 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_91, %alloc_104, %14 : memref<2x256x48xf32>, memref<2x256x48xf32>, memref<48xf32>) outs(%alloc_105 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %in_295: f32, %out: f32):
      %38 = arith.addf %in_294, %in_295 : f32
      %39 = arith.addf %in, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_106 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    memref.copy %alloc_10, %alloc_106 : memref<2x256x1xf32> to memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_105 : memref<2x256x48xf32>) outs(%alloc_106 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = math.fpowi %in, %c2_i64 : f32, i64
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %alloc_107 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_106 : memref<2x256x1xf32>) outs(%alloc_107 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.divf %in, %cst_3 : f32
      %39 = arith.addf %38, %cst_2 : f32
      %40 = math.rsqrt %39 : f32
      linalg.yield %40 : f32
    }
    %alloc_108 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_105, %alloc_107 : memref<2x256x48xf32>, memref<2x256x1xf32>) outs(%alloc_108 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_109 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_108, %13 : memref<2x256x48xf32>, memref<48xf32>) outs(%alloc_109 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    linalg.transpose ins(%12 : memref<144x48xf32>) outs(%alloc_14 : memref<48x144xf32>) permutation = [1, 0] 
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_109, %alloc_14 : memref<2x256x48xf32>, memref<48x144xf32>) outs(%expand_shape : memref<2x256x144xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expand_shape, %11 : memref<2x256x144xf32>, memref<144xf32>) outs(%alloc_17 : memref<2x256x144xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.addf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %subview_110 = memref.subview %alloc_17[0, 0, 0] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1]>>
    %subview_111 = memref.subview %alloc_17[0, 0, 48] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 48>>
    %subview_112 = memref.subview %alloc_17[0, 0, 96] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 96>>
    %expand_shape_113 = memref.expand_shape %subview_110 [[0], [1], [2, 3]] output_shape [2, 256, 2, 24] : memref<2x256x48xf32, strided<[36864, 144, 1]>> into memref<2x256x2x24xf32, strided<[36864, 144, 24, 1]>>
    %alloc_114 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    linalg.transpose ins(%expand_shape_113 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1]>>) outs(%alloc_114 : memref<2x2x256x24xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_115 = memref.expand_shape %subview_111 [[0], [1], [2, 3]] output_shape [2, 256, 2, 24] : memref<2x256x48xf32, strided<[36864, 144, 1], offset: 48>> into memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 48>>
    %expand_shape_116 = memref.expand_shape %subview_112 [[0], [1], [2, 3]] output_shape [2, 256, 2, 24] : memref<2x256x48xf32, strided<[36864, 144, 1], offset: 96>> into memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 96>>
    linalg.transpose ins(%expand_shape_116 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 96>>) outs(%alloc_22 : memref<2x2x256x24xf32>) permutation = [0, 2, 1, 3] 
    linalg.transpose ins(%expand_shape_115 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 48>>) outs(%alloc_26 : memref<2x2x24x256xf32>) permutation = [0, 2, 3, 1] 
    %alloc_117 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x256xf32>
    memref.copy %alloc_29, %alloc_117 : memref<2x2x256x256xf32> to memref<2x2x256x256xf32>
    linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_114, %alloc_26 : memref<2x2x256x24xf32>, memref<2x2x24x256xf32>) outs(%alloc_117 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_117 : memref<2x2x256x256xf32>) outs(%alloc_31 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.truncf %cst_4 : f64 to f32
      %39 = arith.mulf %in, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map10, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_33 : memref<2x2x256x1x256xf32>) outs(%expand_shape_34 : memref<2x2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.maximumf %in, %out : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map11, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_31, %expand_shape_34 : memref<2x2x256x256xf32>, memref<2x2x256x1xf32>) outs(%alloc_31 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.subf %in, %in_294 : f32
      %39 = math.exp %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_118 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x1xf32>
    memref.copy %alloc_36, %alloc_118 : memref<2x2x256x1xf32> to memref<2x2x256x1xf32>
    linalg.generic {indexing_maps = [#map9, #map11], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_31 : memref<2x2x256x256xf32>) outs(%alloc_118 : memref<2x2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %alloc_119 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x256xf32>
    linalg.generic {indexing_maps = [#map9, #map11, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_31, %alloc_118 : memref<2x2x256x256xf32>, memref<2x2x256x1xf32>) outs(%alloc_119 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.divf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_120 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    memref.copy %alloc_41, %alloc_120 : memref<2x2x256x24xf32> to memref<2x2x256x24xf32>
    linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_119, %alloc_22 : memref<2x2x256x256xf32>, memref<2x2x256x24xf32>) outs(%alloc_120 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.transpose ins(%alloc_120 : memref<2x2x256x24xf32>) outs(%alloc_43 : memref<2x256x2x24xf32>) permutation = [0, 2, 1, 3] 
    %expand_shape_121 = memref.expand_shape %10 [[0], [1, 2]] output_shape [48, 2, 24] : memref<48x48xf32> into memref<48x2x24xf32>
    linalg.transpose ins(%expand_shape_121 : memref<48x2x24xf32>) outs(%expand_shape_47 : memref<2x24x48xf32>) permutation = [1, 2, 0] 
    %alloc_122 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_49, %alloc_122 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map12, #map13, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%alloc_43, %expand_shape_47 : memref<2x256x2x24xf32>, memref<2x24x48xf32>) outs(%alloc_122 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_123 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_105, %alloc_122, %9 : memref<2x256x48xf32>, memref<2x256x48xf32>, memref<48xf32>) outs(%alloc_123 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %in_295: f32, %out: f32):
      %38 = arith.addf %in_294, %in_295 : f32
      %39 = arith.addf %in, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_124 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    memref.copy %alloc_10, %alloc_124 : memref<2x256x1xf32> to memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_123 : memref<2x256x48xf32>) outs(%alloc_124 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = math.fpowi %in, %c2_i64 : f32, i64
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_124 : memref<2x256x1xf32>) outs(%alloc_9 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.divf %in, %cst_3 : f32
      %39 = arith.addf %38, %cst_2 : f32
      %40 = math.rsqrt %39 : f32
      linalg.yield %40 : f32
    }
    %alloc_125 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_123, %alloc_9 : memref<2x256x48xf32>, memref<2x256x1xf32>) outs(%alloc_125 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_126 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_125, %8 : memref<2x256x48xf32>, memref<48xf32>) outs(%alloc_126 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_127 = memref.collapse_shape %alloc_126 [[0, 1], [2]] : memref<2x256x48xf32> into memref<512x48xf32>
    linalg.transpose ins(%7 : memref<192x48xf32>) outs(%alloc_56 : memref<48x192xf32>) permutation = [1, 0] 
    %alloc_128 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    memref.copy %expand_shape_58, %alloc_128 : memref<2x256x192xf32> to memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_126, %alloc_56 : memref<2x256x48xf32>, memref<48x192xf32>) outs(%alloc_128 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_129 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_128, %6 : memref<2x256x192xf32>, memref<192xf32>) outs(%alloc_129 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.addf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_130 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_129 : memref<2x256x192xf32>) outs(%alloc_130 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.negf %in : f32
      %39 = math.exp %38 : f32
      %40 = arith.addf %39, %cst_8 : f32
      %41 = arith.divf %cst_8, %40 : f32
      linalg.yield %41 : f32
    }
    %alloc_131 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_129, %alloc_130 : memref<2x256x192xf32>, memref<2x256x192xf32>) outs(%alloc_131 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    linalg.transpose ins(%5 : memref<192x48xf32>) outs(%alloc_56 : memref<48x192xf32>) permutation = [1, 0] 
    %alloc_132 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    memref.copy %expand_shape_58, %alloc_132 : memref<2x256x192xf32> to memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_126, %alloc_56 : memref<2x256x48xf32>, memref<48x192xf32>) outs(%alloc_132 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_133 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_132, %4 : memref<2x256x192xf32>, memref<192xf32>) outs(%alloc_133 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.addf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_131, %alloc_133 : memref<2x256x192xf32>, memref<2x256x192xf32>) outs(%alloc_60 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    linalg.transpose ins(%3 : memref<48x192xf32>) outs(%alloc_67 : memref<192x48xf32>) permutation = [1, 0] 
    %alloc_134 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_49, %alloc_134 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_60, %alloc_67 : memref<2x256x192xf32>, memref<192x48xf32>) outs(%alloc_134 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_123, %alloc_134, %2 : memref<2x256x48xf32>, memref<2x256x48xf32>, memref<48xf32>) outs(%alloc : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %in_295: f32, %out: f32):
      %38 = arith.addf %in_294, %in_295 : f32
      %39 = arith.addf %in, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_135 = memref.alloc() {alignment = 64 : i64} : memref<48x256xf32>
    linalg.transpose ins(%1 : memref<256x48xf32>) outs(%alloc_135 : memref<48x256xf32>) permutation = [1, 0] 
    %alloc_136 = memref.alloc() {alignment = 64 : i64} : memref<512x256xf32>
    %expand_shape_137 = memref.expand_shape %alloc_136 [[0, 1], [2]] output_shape [2, 256, 256] : memref<512x256xf32> into memref<2x256x256xf32>
    linalg.fill ins(%cst_6 : f32) outs(%expand_shape_137 : memref<2x256x256xf32>)
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %alloc_135 : memref<2x256x48xf32>, memref<48x256xf32>) outs(%expand_shape_137 : memref<2x256x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_138 = memref.alloc() {alignment = 64 : i64} : memref<2x256x256xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expand_shape_137, %0 : memref<2x256x256xf32>, memref<256xf32>) outs(%alloc_138 : memref<2x256x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.addf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_139 = memref.alloc() {alignment = 64 : i64} : memref<2x256xf32>
    %expand_shape_140 = memref.expand_shape %alloc_139 [[0], [1, 2]] output_shape [2, 256, 1] : memref<2x256xf32> into memref<2x256x1xf32>
    linalg.fill ins(%cst_7 : f32) outs(%expand_shape_140 : memref<2x256x1xf32>)
    %expand_shape_141 = memref.expand_shape %alloc_138 [[0], [1, 2], [3]] output_shape [2, 256, 1, 256] : memref<2x256x256xf32> into memref<2x256x1x256xf32>
    linalg.generic {indexing_maps = [#map9, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_141 : memref<2x256x1x256xf32>) outs(%expand_shape_140 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.maximumf %in, %out : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_138, %expand_shape_140 : memref<2x256x256xf32>, memref<2x256x1xf32>) outs(%alloc_138 : memref<2x256x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.subf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_142 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    memref.copy %alloc_10, %alloc_142 : memref<2x256x1xf32> to memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_138 : memref<2x256x256xf32>) outs(%alloc_142 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = math.exp %in : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %alloc_143 = memref.alloc() {alignment = 64 : i64} : memref<2x256x256xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_138, %alloc_142 : memref<2x256x256xf32>, memref<2x256x1xf32>) outs(%alloc_143 : memref<2x256x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = math.log %in_294 : f32
      %39 = arith.subf %in, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.fill ins(%cst_6 : f32) outs(%alloc_139 : memref<2x256xf32>)
    linalg.generic {indexing_maps = [#map, #map, #map15], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_143, %arg1 : memref<2x256x256xf32>, memref<2x256x256xf32>) outs(%alloc_139 : memref<2x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %alloc_144 = memref.alloc() {alignment = 64 : i64} : memref<f32>
    linalg.fill ins(%cst_6 : f32) outs(%alloc_144 : memref<f32>)
    linalg.generic {indexing_maps = [#map16, #map17], iterator_types = ["reduction", "reduction"]} ins(%alloc_139 : memref<2x256xf32>) outs(%alloc_144 : memref<f32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map18, #map18], iterator_types = []} ins(%alloc_144 : memref<f32>) outs(%alloc_144 : memref<f32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.divf %in, %cst_1 : f32
      %39 = arith.negf %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1 : memref<2x256x256xf32>) outs(%alloc_138 : memref<2x256x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.mulf %in, %cst_5 : f32
      linalg.yield %38 : f32
    }
    %alloc_145 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    memref.copy %alloc_10, %alloc_145 : memref<2x256x1xf32> to memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_138 : memref<2x256x256xf32>) outs(%alloc_145 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_138, %alloc_143, %alloc_145 : memref<2x256x256xf32>, memref<2x256x256xf32>, memref<2x256x1xf32>) outs(%alloc_138 : memref<2x256x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %in_295: f32, %out: f32):
      %38 = math.exp %in_294 : f32
      %39 = arith.mulf %38, %in_295 : f32
      %40 = arith.subf %in, %39 : f32
      linalg.yield %40 : f32
    }
    %collapse_shape_146 = memref.collapse_shape %alloc_138 [[0, 1], [2]] : memref<2x256x256xf32> into memref<512x256xf32>
    linalg.matmul ins(%collapse_shape_146, %1 : memref<512x256xf32>, memref<256x48xf32>) outs(%alloc_48 : memref<512x48xf32>)
    %alloc_147 = memref.alloc() {alignment = 64 : i64} : memref<256x512xf32>
    %expand_shape_148 = memref.expand_shape %alloc_147 [[0], [1, 2]] output_shape [256, 2, 256] : memref<256x512xf32> into memref<256x2x256xf32>
    linalg.transpose ins(%alloc_138 : memref<2x256x256xf32>) outs(%expand_shape_148 : memref<256x2x256xf32>) permutation = [2, 0, 1] 
    %alloc_149 = memref.alloc() {alignment = 64 : i64} : memref<256x48xf32>
    linalg.fill ins(%cst_6 : f32) outs(%alloc_149 : memref<256x48xf32>)
    linalg.generic {indexing_maps = [#map19, #map20, #map21], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%expand_shape_148, %alloc : memref<256x2x256xf32>, memref<2x256x48xf32>) outs(%alloc_149 : memref<256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_150 = memref.alloc() {alignment = 64 : i64} : memref<1x256xf32>
    linalg.fill ins(%cst_6 : f32) outs(%alloc_150 : memref<1x256xf32>)
    linalg.generic {indexing_maps = [#map16, #map22], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_146 : memref<512x256xf32>) outs(%alloc_150 : memref<1x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_151 = memref.collapse_shape %alloc_150 [[0, 1]] : memref<1x256xf32> into memref<256xf32>
    %expand_shape_152 = memref.expand_shape %alloc_48 [[0, 1], [2]] output_shape [2, 256, 48] : memref<512x48xf32> into memref<2x256x48xf32>
    %alloc_153 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    memref.copy %expand_shape_58, %alloc_153 : memref<2x256x192xf32> to memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_152, %3 : memref<2x256x48xf32>, memref<48x192xf32>) outs(%alloc_153 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_154 = memref.alloc() {alignment = 64 : i64} : memref<48x512xf32>
    %expand_shape_155 = memref.expand_shape %alloc_154 [[0], [1, 2]] output_shape [48, 2, 256] : memref<48x512xf32> into memref<48x2x256xf32>
    linalg.transpose ins(%expand_shape_152 : memref<2x256x48xf32>) outs(%expand_shape_155 : memref<48x2x256xf32>) permutation = [2, 0, 1] 
    linalg.fill ins(%cst_6 : f32) outs(%alloc_56 : memref<48x192xf32>)
    %alloc_156 = memref.alloc() {alignment = 64 : i64} : memref<48x192xf32>
    memref.copy %alloc_56, %alloc_156 : memref<48x192xf32> to memref<48x192xf32>
    linalg.generic {indexing_maps = [#map19, #map20, #map21], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%expand_shape_155, %alloc_60 : memref<48x2x256xf32>, memref<2x256x192xf32>) outs(%alloc_156 : memref<48x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_157 = memref.alloc() {alignment = 64 : i64} : memref<1x48xf32>
    linalg.fill ins(%cst_6 : f32) outs(%alloc_157 : memref<1x48xf32>)
    %alloc_158 = memref.alloc() {alignment = 64 : i64} : memref<1x48xf32>
    memref.copy %alloc_157, %alloc_158 : memref<1x48xf32> to memref<1x48xf32>
    linalg.generic {indexing_maps = [#map16, #map22], iterator_types = ["reduction", "parallel"]} ins(%alloc_48 : memref<512x48xf32>) outs(%alloc_158 : memref<1x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_159 = memref.collapse_shape %alloc_158 [[0, 1]] : memref<1x48xf32> into memref<48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_153, %alloc_131 : memref<2x256x192xf32>, memref<2x256x192xf32>) outs(%alloc_60 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_160 = memref.collapse_shape %alloc_60 [[0, 1], [2]] : memref<2x256x192xf32> into memref<512x192xf32>
    %alloc_161 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_49, %alloc_161 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_60, %5 : memref<2x256x192xf32>, memref<192x48xf32>) outs(%alloc_161 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_162 = memref.alloc() {alignment = 64 : i64} : memref<192x512xf32>
    linalg.transpose ins(%collapse_shape_160 : memref<512x192xf32>) outs(%alloc_162 : memref<192x512xf32>) permutation = [1, 0] 
    linalg.fill ins(%cst_6 : f32) outs(%alloc_67 : memref<192x48xf32>)
    %alloc_163 = memref.alloc() {alignment = 64 : i64} : memref<192x48xf32>
    memref.copy %alloc_67, %alloc_163 : memref<192x48xf32> to memref<192x48xf32>
    linalg.matmul ins(%alloc_162, %collapse_shape_127 : memref<192x512xf32>, memref<512x48xf32>) outs(%alloc_163 : memref<192x48xf32>)
    %alloc_164 = memref.alloc() {alignment = 64 : i64} : memref<1x192xf32>
    linalg.fill ins(%cst_6 : f32) outs(%alloc_164 : memref<1x192xf32>)
    %alloc_165 = memref.alloc() {alignment = 64 : i64} : memref<1x192xf32>
    memref.copy %alloc_164, %alloc_165 : memref<1x192xf32> to memref<1x192xf32>
    linalg.generic {indexing_maps = [#map16, #map22], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_160 : memref<512x192xf32>) outs(%alloc_165 : memref<1x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_166 = memref.collapse_shape %alloc_165 [[0, 1]] : memref<1x192xf32> into memref<192xf32>
    linalg.generic {indexing_maps = [#map, #map, #map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_153, %alloc_133, %alloc_130, %alloc_129 : memref<2x256x192xf32>, memref<2x256x192xf32>, memref<2x256x192xf32>, memref<2x256x192xf32>) outs(%alloc_60 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %in_295: f32, %in_296: f32, %out: f32):
      %38 = arith.subf %cst_8, %in_295 : f32
      %39 = arith.mulf %in_296, %38 : f32
      %40 = arith.addf %39, %cst_8 : f32
      %41 = arith.mulf %in, %in_294 : f32
      %42 = arith.mulf %41, %in_295 : f32
      %43 = arith.mulf %42, %40 : f32
      linalg.yield %43 : f32
    }
    %alloc_167 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_49, %alloc_167 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_60, %7 : memref<2x256x192xf32>, memref<192x48xf32>) outs(%alloc_167 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.transpose ins(%collapse_shape_160 : memref<512x192xf32>) outs(%alloc_162 : memref<192x512xf32>) permutation = [1, 0] 
    %alloc_168 = memref.alloc() {alignment = 64 : i64} : memref<192x48xf32>
    memref.copy %alloc_67, %alloc_168 : memref<192x48xf32> to memref<192x48xf32>
    linalg.matmul ins(%alloc_162, %collapse_shape_127 : memref<192x512xf32>, memref<512x48xf32>) outs(%alloc_168 : memref<192x48xf32>)
    %alloc_169 = memref.alloc() {alignment = 64 : i64} : memref<1x192xf32>
    memref.copy %alloc_164, %alloc_169 : memref<1x192xf32> to memref<1x192xf32>
    linalg.generic {indexing_maps = [#map16, #map22], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_160 : memref<512x192xf32>) outs(%alloc_169 : memref<1x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_170 = memref.collapse_shape %alloc_169 [[0, 1]] : memref<1x192xf32> into memref<192xf32>
    %alloc_171 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_161, %alloc_167 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_171 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.addf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_171, %8 : memref<2x256x48xf32>, memref<48xf32>) outs(%alloc : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_172 = memref.alloc() {alignment = 64 : i64} : memref<1x1x48xf32>
    linalg.fill ins(%cst_6 : f32) outs(%alloc_172 : memref<1x1x48xf32>)
    %alloc_173 = memref.alloc() {alignment = 64 : i64} : memref<1x1x48xf32>
    memref.copy %alloc_172, %alloc_173 : memref<1x1x48xf32> to memref<1x1x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map23], iterator_types = ["reduction", "reduction", "parallel"]} ins(%alloc_171, %alloc_125 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_173 : memref<1x1x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %collapse_shape_174 = memref.collapse_shape %alloc_173 [[0, 1, 2]] : memref<1x1x48xf32> into memref<48xf32>
    %alloc_175 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    memref.copy %alloc_10, %alloc_175 : memref<2x256x1xf32> to memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc, %alloc_123 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_175 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %expand_shape_176 = memref.expand_shape %alloc_123 [[0], [1, 2], [3]] output_shape [2, 256, 1, 48] : memref<2x256x48xf32> into memref<2x256x1x48xf32>
    %alloc_177 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1x48xf32>
    linalg.generic {indexing_maps = [#map5, #map5, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_175, %alloc_9, %expand_shape_176 : memref<2x256x1xf32>, memref<2x256x1xf32>, memref<2x256x1x48xf32>) outs(%alloc_177 : memref<2x256x1x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %in_295: f32, %out: f32):
      %38 = math.fpowi %in_294, %c3_i64 : f32, i64
      %39 = arith.mulf %in, %cst_0 : f32
      %40 = arith.mulf %39, %38 : f32
      %41 = arith.divf %40, %cst_3 : f32
      %42 = math.fpowi %in_295, %c1_i64 : f32, i64
      %43 = arith.mulf %42, %cst : f32
      %44 = arith.mulf %41, %43 : f32
      linalg.yield %44 : f32
    }
    %collapse_shape_178 = memref.collapse_shape %alloc_177 [[0], [1, 2], [3]] : memref<2x256x1x48xf32> into memref<2x256x48xf32>
    %alloc_179 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expand_shape_152, %alloc, %alloc_9, %collapse_shape_178 : memref<2x256x48xf32>, memref<2x256x48xf32>, memref<2x256x1xf32>, memref<2x256x48xf32>) outs(%alloc_179 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %in_295: f32, %in_296: f32, %out: f32):
      %38 = arith.mulf %in_294, %in_295 : f32
      %39 = arith.addf %in, %38 : f32
      %40 = arith.addf %39, %in_296 : f32
      linalg.yield %40 : f32
    }
    %collapse_shape_180 = memref.collapse_shape %alloc_179 [[0, 1], [2]] : memref<2x256x48xf32> into memref<512x48xf32>
    %expand_shape_181 = memref.expand_shape %alloc_48 [[0, 1], [2, 3]] output_shape [2, 256, 2, 24] : memref<512x48xf32> into memref<2x256x2x24xf32>
    linalg.fill ins(%cst_6 : f32) outs(%expand_shape_181 : memref<2x256x2x24xf32>)
    %alloc_182 = memref.alloc() {alignment = 64 : i64} : memref<2x256x2x24xf32>
    memref.copy %expand_shape_181, %alloc_182 : memref<2x256x2x24xf32> to memref<2x256x2x24xf32>
    linalg.generic {indexing_maps = [#map24, #map25, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_179, %expand_shape_121 : memref<2x256x48xf32>, memref<48x2x24xf32>) outs(%alloc_182 : memref<2x256x2x24xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.transpose ins(%alloc_179 : memref<2x256x48xf32>) outs(%expand_shape_155 : memref<48x2x256xf32>) permutation = [2, 0, 1] 
    %expand_shape_183 = memref.expand_shape %alloc_45 [[0], [1, 2]] output_shape [48, 2, 24] : memref<48x48xf32> into memref<48x2x24xf32>
    linalg.fill ins(%cst_6 : f32) outs(%expand_shape_183 : memref<48x2x24xf32>)
    %alloc_184 = memref.alloc() {alignment = 64 : i64} : memref<48x2x24xf32>
    memref.copy %expand_shape_183, %alloc_184 : memref<48x2x24xf32> to memref<48x2x24xf32>
    linalg.generic {indexing_maps = [#map26, #map27, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%expand_shape_155, %alloc_43 : memref<48x2x256xf32>, memref<2x256x2x24xf32>) outs(%alloc_184 : memref<48x2x24xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %collapse_shape_185 = memref.collapse_shape %alloc_184 [[0], [1, 2]] : memref<48x2x24xf32> into memref<48x48xf32>
    %alloc_186 = memref.alloc() {alignment = 64 : i64} : memref<1x48xf32>
    memref.copy %alloc_157, %alloc_186 : memref<1x48xf32> to memref<1x48xf32>
    linalg.generic {indexing_maps = [#map16, #map22], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_180 : memref<512x48xf32>) outs(%alloc_186 : memref<1x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_187 = memref.collapse_shape %alloc_186 [[0, 1]] : memref<1x48xf32> into memref<48xf32>
    linalg.transpose ins(%alloc_182 : memref<2x256x2x24xf32>) outs(%alloc_22 : memref<2x2x256x24xf32>) permutation = [0, 2, 1, 3] 
    linalg.transpose ins(%alloc_119 : memref<2x2x256x256xf32>) outs(%expand_shape_28 : memref<2x2x256x256xf32>) permutation = [0, 1, 3, 2] 
    %alloc_188 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    memref.copy %alloc_41, %alloc_188 : memref<2x2x256x24xf32> to memref<2x2x256x24xf32>
    linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_28, %alloc_22 : memref<2x2x256x256xf32>, memref<2x2x256x24xf32>) outs(%alloc_188 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_189 = memref.alloc() {alignment = 64 : i64} : memref<4x24x256xf32>
    %expand_shape_190 = memref.expand_shape %alloc_189 [[0, 1], [2], [3]] output_shape [2, 2, 24, 256] : memref<4x24x256xf32> into memref<2x2x24x256xf32>
    linalg.transpose ins(%expand_shape_116 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 96>>) outs(%expand_shape_190 : memref<2x2x24x256xf32>) permutation = [0, 2, 3, 1] 
    %alloc_191 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x256xf32>
    memref.copy %alloc_29, %alloc_191 : memref<2x2x256x256xf32> to memref<2x2x256x256xf32>
    linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_22, %expand_shape_190 : memref<2x2x256x24xf32>, memref<2x2x24x256xf32>) outs(%alloc_191 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_191, %alloc_119 : memref<2x2x256x256xf32>, memref<2x2x256x256xf32>) outs(%alloc_31 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_192 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x1xf32>
    memref.copy %alloc_36, %alloc_192 : memref<2x2x256x1xf32> to memref<2x2x256x1xf32>
    linalg.generic {indexing_maps = [#map9, #map11], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_31 : memref<2x2x256x256xf32>) outs(%alloc_192 : memref<2x2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map9, #map11, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_31, %alloc_119, %alloc_192 : memref<2x2x256x256xf32>, memref<2x2x256x256xf32>, memref<2x2x256x1xf32>) outs(%alloc_31 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %in_295: f32, %out: f32):
      %38 = arith.mulf %in_294, %in_295 : f32
      %39 = arith.subf %in, %38 : f32
      %40 = arith.truncf %cst_4 : f64 to f32
      %41 = arith.mulf %39, %40 : f32
      linalg.yield %41 : f32
    }
    linalg.transpose ins(%expand_shape_113 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1]>>) outs(%expand_shape_190 : memref<2x2x24x256xf32>) permutation = [0, 2, 3, 1] 
    %alloc_193 = memref.alloc() {alignment = 64 : i64} : memref<2x2x24x256xf32>
    linalg.fill ins(%cst_6 : f32) outs(%alloc_193 : memref<2x2x24x256xf32>)
    %alloc_194 = memref.alloc() {alignment = 64 : i64} : memref<2x2x24x256xf32>
    memref.copy %alloc_193, %alloc_194 : memref<2x2x24x256xf32> to memref<2x2x24x256xf32>
    linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_190, %alloc_31 : memref<2x2x24x256xf32>, memref<2x2x256x256xf32>) outs(%alloc_194 : memref<2x2x24x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.transpose ins(%expand_shape_115 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 48>>) outs(%expand_shape_40 : memref<2x2x256x24xf32>) permutation = [0, 2, 1, 3] 
    %alloc_195 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    memref.copy %alloc_41, %alloc_195 : memref<2x2x256x24xf32> to memref<2x2x256x24xf32>
    linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_31, %expand_shape_40 : memref<2x2x256x256xf32>, memref<2x2x256x24xf32>) outs(%alloc_195 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_196 = memref.alloc() {alignment = 64 : i64} : memref<2x256x2x24xf32>
    linalg.transpose ins(%alloc_188 : memref<2x2x256x24xf32>) outs(%alloc_196 : memref<2x256x2x24xf32>) permutation = [0, 2, 1, 3] 
    %collapse_shape_197 = memref.collapse_shape %alloc_196 [[0], [1], [2, 3]] : memref<2x256x2x24xf32> into memref<2x256x48xf32>
    %alloc_198 = memref.alloc() {alignment = 64 : i64} : memref<2x256x2x24xf32>
    linalg.transpose ins(%alloc_194 : memref<2x2x24x256xf32>) outs(%alloc_198 : memref<2x256x2x24xf32>) permutation = [0, 3, 1, 2] 
    %collapse_shape_199 = memref.collapse_shape %alloc_198 [[0], [1], [2, 3]] : memref<2x256x2x24xf32> into memref<2x256x48xf32>
    linalg.transpose ins(%alloc_195 : memref<2x2x256x24xf32>) outs(%alloc_43 : memref<2x256x2x24xf32>) permutation = [0, 2, 1, 3] 
    %collapse_shape_200 = memref.collapse_shape %alloc_43 [[0], [1], [2, 3]] : memref<2x256x2x24xf32> into memref<2x256x48xf32>
    %alloc_201 = memref.alloc() {alignment = 64 : i64} : memref<2x256x144xf32>
    %subview_202 = memref.subview %alloc_201[0, 0, 0] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1]>>
    memref.copy %collapse_shape_200, %subview_202 : memref<2x256x48xf32> to memref<2x256x48xf32, strided<[36864, 144, 1]>>
    %subview_203 = memref.subview %alloc_201[0, 0, 48] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 48>>
    memref.copy %collapse_shape_199, %subview_203 : memref<2x256x48xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 48>>
    %subview_204 = memref.subview %alloc_201[0, 0, 96] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 96>>
    memref.copy %collapse_shape_197, %subview_204 : memref<2x256x48xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 96>>
    %collapse_shape_205 = memref.collapse_shape %alloc_201 [[0, 1], [2]] : memref<2x256x144xf32> into memref<512x144xf32>
    %alloc_206 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_49, %alloc_206 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_201, %12 : memref<2x256x144xf32>, memref<144x48xf32>) outs(%alloc_206 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_207 = memref.alloc() {alignment = 64 : i64} : memref<144x512xf32>
    %expand_shape_208 = memref.expand_shape %alloc_207 [[0], [1, 2]] output_shape [144, 2, 256] : memref<144x512xf32> into memref<144x2x256xf32>
    linalg.transpose ins(%alloc_201 : memref<2x256x144xf32>) outs(%expand_shape_208 : memref<144x2x256xf32>) permutation = [2, 0, 1] 
    %alloc_209 = memref.alloc() {alignment = 64 : i64} : memref<144x48xf32>
    linalg.fill ins(%cst_6 : f32) outs(%alloc_209 : memref<144x48xf32>)
    %alloc_210 = memref.alloc() {alignment = 64 : i64} : memref<144x48xf32>
    memref.copy %alloc_209, %alloc_210 : memref<144x48xf32> to memref<144x48xf32>
    linalg.generic {indexing_maps = [#map19, #map20, #map21], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%expand_shape_208, %alloc_109 : memref<144x2x256xf32>, memref<2x256x48xf32>) outs(%alloc_210 : memref<144x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_211 = memref.alloc() {alignment = 64 : i64} : memref<1x144xf32>
    linalg.fill ins(%cst_6 : f32) outs(%alloc_211 : memref<1x144xf32>)
    %alloc_212 = memref.alloc() {alignment = 64 : i64} : memref<1x144xf32>
    memref.copy %alloc_211, %alloc_212 : memref<1x144xf32> to memref<1x144xf32>
    linalg.generic {indexing_maps = [#map16, #map22], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_205 : memref<512x144xf32>) outs(%alloc_212 : memref<1x144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_213 = memref.collapse_shape %alloc_212 [[0, 1]] : memref<1x144xf32> into memref<144xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_206, %13 : memref<2x256x48xf32>, memref<48xf32>) outs(%alloc : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_214 = memref.alloc() {alignment = 64 : i64} : memref<1x1x48xf32>
    memref.copy %alloc_172, %alloc_214 : memref<1x1x48xf32> to memref<1x1x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map23], iterator_types = ["reduction", "reduction", "parallel"]} ins(%alloc_206, %alloc_108 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_214 : memref<1x1x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %collapse_shape_215 = memref.collapse_shape %alloc_214 [[0, 1, 2]] : memref<1x1x48xf32> into memref<48xf32>
    %alloc_216 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    memref.copy %alloc_10, %alloc_216 : memref<2x256x1xf32> to memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc, %alloc_105 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_216 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %expand_shape_217 = memref.expand_shape %alloc_105 [[0], [1, 2], [3]] output_shape [2, 256, 1, 48] : memref<2x256x48xf32> into memref<2x256x1x48xf32>
    linalg.generic {indexing_maps = [#map5, #map5, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_216, %alloc_107, %expand_shape_217 : memref<2x256x1xf32>, memref<2x256x1xf32>, memref<2x256x1x48xf32>) outs(%alloc_177 : memref<2x256x1x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %in_295: f32, %out: f32):
      %38 = math.fpowi %in_294, %c3_i64 : f32, i64
      %39 = arith.mulf %in, %cst_0 : f32
      %40 = arith.mulf %39, %38 : f32
      %41 = arith.divf %40, %cst_3 : f32
      %42 = math.fpowi %in_295, %c1_i64 : f32, i64
      %43 = arith.mulf %42, %cst : f32
      %44 = arith.mulf %41, %43 : f32
      linalg.yield %44 : f32
    }
    %alloc_218 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_179, %alloc, %alloc_107, %collapse_shape_178 : memref<2x256x48xf32>, memref<2x256x48xf32>, memref<2x256x1xf32>, memref<2x256x48xf32>) outs(%alloc_218 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %in_295: f32, %in_296: f32, %out: f32):
      %38 = arith.mulf %in_294, %in_295 : f32
      %39 = arith.addf %in, %38 : f32
      %40 = arith.addf %39, %in_296 : f32
      linalg.yield %40 : f32
    }
    %collapse_shape_219 = memref.collapse_shape %alloc_218 [[0, 1], [2]] : memref<2x256x48xf32> into memref<512x48xf32>
    %alloc_220 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    memref.copy %expand_shape_58, %alloc_220 : memref<2x256x192xf32> to memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_218, %15 : memref<2x256x48xf32>, memref<48x192xf32>) outs(%alloc_220 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.transpose ins(%alloc_218 : memref<2x256x48xf32>) outs(%expand_shape_155 : memref<48x2x256xf32>) permutation = [2, 0, 1] 
    %alloc_221 = memref.alloc() {alignment = 64 : i64} : memref<48x192xf32>
    memref.copy %alloc_56, %alloc_221 : memref<48x192xf32> to memref<48x192xf32>
    linalg.generic {indexing_maps = [#map19, #map20, #map21], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%expand_shape_155, %alloc_103 : memref<48x2x256xf32>, memref<2x256x192xf32>) outs(%alloc_221 : memref<48x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_222 = memref.alloc() {alignment = 64 : i64} : memref<1x48xf32>
    memref.copy %alloc_157, %alloc_222 : memref<1x48xf32> to memref<1x48xf32>
    linalg.generic {indexing_maps = [#map16, #map22], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_219 : memref<512x48xf32>) outs(%alloc_222 : memref<1x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_223 = memref.collapse_shape %alloc_222 [[0, 1]] : memref<1x48xf32> into memref<48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_220, %alloc_100 : memref<2x256x192xf32>, memref<2x256x192xf32>) outs(%alloc_60 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_224 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_49, %alloc_224 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_60, %17 : memref<2x256x192xf32>, memref<192x48xf32>) outs(%alloc_224 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.transpose ins(%collapse_shape_160 : memref<512x192xf32>) outs(%alloc_162 : memref<192x512xf32>) permutation = [1, 0] 
    %alloc_225 = memref.alloc() {alignment = 64 : i64} : memref<192x48xf32>
    memref.copy %alloc_67, %alloc_225 : memref<192x48xf32> to memref<192x48xf32>
    linalg.matmul ins(%alloc_162, %collapse_shape_96 : memref<192x512xf32>, memref<512x48xf32>) outs(%alloc_225 : memref<192x48xf32>)
    %alloc_226 = memref.alloc() {alignment = 64 : i64} : memref<1x192xf32>
    memref.copy %alloc_164, %alloc_226 : memref<1x192xf32> to memref<1x192xf32>
    linalg.generic {indexing_maps = [#map16, #map22], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_160 : memref<512x192xf32>) outs(%alloc_226 : memref<1x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_227 = memref.collapse_shape %alloc_226 [[0, 1]] : memref<1x192xf32> into memref<192xf32>
    linalg.generic {indexing_maps = [#map, #map, #map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_220, %alloc_102, %alloc_99, %alloc_98 : memref<2x256x192xf32>, memref<2x256x192xf32>, memref<2x256x192xf32>, memref<2x256x192xf32>) outs(%alloc_60 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %in_295: f32, %in_296: f32, %out: f32):
      %38 = arith.subf %cst_8, %in_295 : f32
      %39 = arith.mulf %in_296, %38 : f32
      %40 = arith.addf %39, %cst_8 : f32
      %41 = arith.mulf %in, %in_294 : f32
      %42 = arith.mulf %41, %in_295 : f32
      %43 = arith.mulf %42, %40 : f32
      linalg.yield %43 : f32
    }
    %alloc_228 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_49, %alloc_228 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_60, %19 : memref<2x256x192xf32>, memref<192x48xf32>) outs(%alloc_228 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.transpose ins(%collapse_shape_160 : memref<512x192xf32>) outs(%alloc_162 : memref<192x512xf32>) permutation = [1, 0] 
    %alloc_229 = memref.alloc() {alignment = 64 : i64} : memref<192x48xf32>
    memref.copy %alloc_67, %alloc_229 : memref<192x48xf32> to memref<192x48xf32>
    linalg.matmul ins(%alloc_162, %collapse_shape_96 : memref<192x512xf32>, memref<512x48xf32>) outs(%alloc_229 : memref<192x48xf32>)
    %alloc_230 = memref.alloc() {alignment = 64 : i64} : memref<1x192xf32>
    memref.copy %alloc_164, %alloc_230 : memref<1x192xf32> to memref<1x192xf32>
    linalg.generic {indexing_maps = [#map16, #map22], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_160 : memref<512x192xf32>) outs(%alloc_230 : memref<1x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_231 = memref.collapse_shape %alloc_230 [[0, 1]] : memref<1x192xf32> into memref<192xf32>
    %alloc_232 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_224, %alloc_228 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_232 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.addf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_232, %20 : memref<2x256x48xf32>, memref<48xf32>) outs(%alloc : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_233 = memref.alloc() {alignment = 64 : i64} : memref<1x1x48xf32>
    memref.copy %alloc_172, %alloc_233 : memref<1x1x48xf32> to memref<1x1x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map23], iterator_types = ["reduction", "reduction", "parallel"]} ins(%alloc_232, %alloc_94 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_233 : memref<1x1x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %collapse_shape_234 = memref.collapse_shape %alloc_233 [[0, 1, 2]] : memref<1x1x48xf32> into memref<48xf32>
    %alloc_235 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    memref.copy %alloc_10, %alloc_235 : memref<2x256x1xf32> to memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc, %alloc_91 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_235 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %expand_shape_236 = memref.expand_shape %alloc_91 [[0], [1, 2], [3]] output_shape [2, 256, 1, 48] : memref<2x256x48xf32> into memref<2x256x1x48xf32>
    linalg.generic {indexing_maps = [#map5, #map5, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_235, %alloc_93, %expand_shape_236 : memref<2x256x1xf32>, memref<2x256x1xf32>, memref<2x256x1x48xf32>) outs(%alloc_177 : memref<2x256x1x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %in_295: f32, %out: f32):
      %38 = math.fpowi %in_294, %c3_i64 : f32, i64
      %39 = arith.mulf %in, %cst_0 : f32
      %40 = arith.mulf %39, %38 : f32
      %41 = arith.divf %40, %cst_3 : f32
      %42 = math.fpowi %in_295, %c1_i64 : f32, i64
      %43 = arith.mulf %42, %cst : f32
      %44 = arith.mulf %41, %43 : f32
      linalg.yield %44 : f32
    }
    %alloc_237 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_218, %alloc, %alloc_93, %collapse_shape_178 : memref<2x256x48xf32>, memref<2x256x48xf32>, memref<2x256x1xf32>, memref<2x256x48xf32>) outs(%alloc_237 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %in_295: f32, %in_296: f32, %out: f32):
      %38 = arith.mulf %in_294, %in_295 : f32
      %39 = arith.addf %in, %38 : f32
      %40 = arith.addf %39, %in_296 : f32
      linalg.yield %40 : f32
    }
    %collapse_shape_238 = memref.collapse_shape %alloc_237 [[0, 1], [2]] : memref<2x256x48xf32> into memref<512x48xf32>
    %alloc_239 = memref.alloc() {alignment = 64 : i64} : memref<2x256x2x24xf32>
    memref.copy %expand_shape_181, %alloc_239 : memref<2x256x2x24xf32> to memref<2x256x2x24xf32>
    linalg.generic {indexing_maps = [#map24, #map25, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_237, %expand_shape_89 : memref<2x256x48xf32>, memref<48x2x24xf32>) outs(%alloc_239 : memref<2x256x2x24xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.transpose ins(%alloc_237 : memref<2x256x48xf32>) outs(%expand_shape_155 : memref<48x2x256xf32>) permutation = [2, 0, 1] 
    %alloc_240 = memref.alloc() {alignment = 64 : i64} : memref<48x2x24xf32>
    memref.copy %expand_shape_183, %alloc_240 : memref<48x2x24xf32> to memref<48x2x24xf32>
    linalg.generic {indexing_maps = [#map26, #map27, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%expand_shape_155, %alloc_88 : memref<48x2x256xf32>, memref<2x256x2x24xf32>) outs(%alloc_240 : memref<48x2x24xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %collapse_shape_241 = memref.collapse_shape %alloc_240 [[0], [1, 2]] : memref<48x2x24xf32> into memref<48x48xf32>
    %alloc_242 = memref.alloc() {alignment = 64 : i64} : memref<1x48xf32>
    memref.copy %alloc_157, %alloc_242 : memref<1x48xf32> to memref<1x48xf32>
    linalg.generic {indexing_maps = [#map16, #map22], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_238 : memref<512x48xf32>) outs(%alloc_242 : memref<1x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_243 = memref.collapse_shape %alloc_242 [[0, 1]] : memref<1x48xf32> into memref<48xf32>
    linalg.transpose ins(%alloc_239 : memref<2x256x2x24xf32>) outs(%alloc_22 : memref<2x2x256x24xf32>) permutation = [0, 2, 1, 3] 
    linalg.transpose ins(%alloc_86 : memref<2x2x256x256xf32>) outs(%expand_shape_28 : memref<2x2x256x256xf32>) permutation = [0, 1, 3, 2] 
    %alloc_244 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    memref.copy %alloc_41, %alloc_244 : memref<2x2x256x24xf32> to memref<2x2x256x24xf32>
    linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_28, %alloc_22 : memref<2x2x256x256xf32>, memref<2x2x256x24xf32>) outs(%alloc_244 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.transpose ins(%expand_shape_82 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 96>>) outs(%expand_shape_190 : memref<2x2x24x256xf32>) permutation = [0, 2, 3, 1] 
    %alloc_245 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x256xf32>
    memref.copy %alloc_29, %alloc_245 : memref<2x2x256x256xf32> to memref<2x2x256x256xf32>
    linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_22, %expand_shape_190 : memref<2x2x256x24xf32>, memref<2x2x24x256xf32>) outs(%alloc_245 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_245, %alloc_86 : memref<2x2x256x256xf32>, memref<2x2x256x256xf32>) outs(%alloc_31 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_246 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x1xf32>
    memref.copy %alloc_36, %alloc_246 : memref<2x2x256x1xf32> to memref<2x2x256x1xf32>
    linalg.generic {indexing_maps = [#map9, #map11], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_31 : memref<2x2x256x256xf32>) outs(%alloc_246 : memref<2x2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map9, #map11, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_31, %alloc_86, %alloc_246 : memref<2x2x256x256xf32>, memref<2x2x256x256xf32>, memref<2x2x256x1xf32>) outs(%alloc_31 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %in_295: f32, %out: f32):
      %38 = arith.mulf %in_294, %in_295 : f32
      %39 = arith.subf %in, %38 : f32
      %40 = arith.truncf %cst_4 : f64 to f32
      %41 = arith.mulf %39, %40 : f32
      linalg.yield %41 : f32
    }
    linalg.transpose ins(%expand_shape_79 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1]>>) outs(%expand_shape_190 : memref<2x2x24x256xf32>) permutation = [0, 2, 3, 1] 
    %alloc_247 = memref.alloc() {alignment = 64 : i64} : memref<2x2x24x256xf32>
    memref.copy %alloc_193, %alloc_247 : memref<2x2x24x256xf32> to memref<2x2x24x256xf32>
    linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_190, %alloc_31 : memref<2x2x24x256xf32>, memref<2x2x256x256xf32>) outs(%alloc_247 : memref<2x2x24x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.transpose ins(%expand_shape_81 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 48>>) outs(%expand_shape_40 : memref<2x2x256x24xf32>) permutation = [0, 2, 1, 3] 
    %alloc_248 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    memref.copy %alloc_41, %alloc_248 : memref<2x2x256x24xf32> to memref<2x2x256x24xf32>
    linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_31, %expand_shape_40 : memref<2x2x256x256xf32>, memref<2x2x256x24xf32>) outs(%alloc_248 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_249 = memref.alloc() {alignment = 64 : i64} : memref<2x256x2x24xf32>
    linalg.transpose ins(%alloc_244 : memref<2x2x256x24xf32>) outs(%alloc_249 : memref<2x256x2x24xf32>) permutation = [0, 2, 1, 3] 
    %collapse_shape_250 = memref.collapse_shape %alloc_249 [[0], [1], [2, 3]] : memref<2x256x2x24xf32> into memref<2x256x48xf32>
    %alloc_251 = memref.alloc() {alignment = 64 : i64} : memref<2x256x2x24xf32>
    linalg.transpose ins(%alloc_247 : memref<2x2x24x256xf32>) outs(%alloc_251 : memref<2x256x2x24xf32>) permutation = [0, 3, 1, 2] 
    %collapse_shape_252 = memref.collapse_shape %alloc_251 [[0], [1], [2, 3]] : memref<2x256x2x24xf32> into memref<2x256x48xf32>
    linalg.transpose ins(%alloc_248 : memref<2x2x256x24xf32>) outs(%alloc_43 : memref<2x256x2x24xf32>) permutation = [0, 2, 1, 3] 
    %alloc_253 = memref.alloc() {alignment = 64 : i64} : memref<2x256x144xf32>
    %subview_254 = memref.subview %alloc_253[0, 0, 0] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1]>>
    memref.copy %collapse_shape_200, %subview_254 : memref<2x256x48xf32> to memref<2x256x48xf32, strided<[36864, 144, 1]>>
    %subview_255 = memref.subview %alloc_253[0, 0, 48] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 48>>
    memref.copy %collapse_shape_252, %subview_255 : memref<2x256x48xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 48>>
    %subview_256 = memref.subview %alloc_253[0, 0, 96] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 96>>
    memref.copy %collapse_shape_250, %subview_256 : memref<2x256x48xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 96>>
    %collapse_shape_257 = memref.collapse_shape %alloc_253 [[0, 1], [2]] : memref<2x256x144xf32> into memref<512x144xf32>
    %alloc_258 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_49, %alloc_258 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_253, %24 : memref<2x256x144xf32>, memref<144x48xf32>) outs(%alloc_258 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.transpose ins(%alloc_253 : memref<2x256x144xf32>) outs(%expand_shape_208 : memref<144x2x256xf32>) permutation = [2, 0, 1] 
    %alloc_259 = memref.alloc() {alignment = 64 : i64} : memref<144x48xf32>
    memref.copy %alloc_209, %alloc_259 : memref<144x48xf32> to memref<144x48xf32>
    linalg.generic {indexing_maps = [#map19, #map20, #map21], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%expand_shape_208, %alloc_73 : memref<144x2x256xf32>, memref<2x256x48xf32>) outs(%alloc_259 : memref<144x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_260 = memref.alloc() {alignment = 64 : i64} : memref<1x144xf32>
    memref.copy %alloc_211, %alloc_260 : memref<1x144xf32> to memref<1x144xf32>
    linalg.generic {indexing_maps = [#map16, #map22], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_257 : memref<512x144xf32>) outs(%alloc_260 : memref<1x144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_261 = memref.collapse_shape %alloc_260 [[0, 1]] : memref<1x144xf32> into memref<144xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_258, %25 : memref<2x256x48xf32>, memref<48xf32>) outs(%alloc : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_262 = memref.alloc() {alignment = 64 : i64} : memref<1x1x48xf32>
    memref.copy %alloc_172, %alloc_262 : memref<1x1x48xf32> to memref<1x1x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map23], iterator_types = ["reduction", "reduction", "parallel"]} ins(%alloc_258, %alloc_72 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_262 : memref<1x1x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %collapse_shape_263 = memref.collapse_shape %alloc_262 [[0, 1, 2]] : memref<1x1x48xf32> into memref<48xf32>
    %alloc_264 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    memref.copy %alloc_10, %alloc_264 : memref<2x256x1xf32> to memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc, %alloc_69 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_264 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %expand_shape_265 = memref.expand_shape %alloc_69 [[0], [1, 2], [3]] output_shape [2, 256, 1, 48] : memref<2x256x48xf32> into memref<2x256x1x48xf32>
    linalg.generic {indexing_maps = [#map5, #map5, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_264, %alloc_71, %expand_shape_265 : memref<2x256x1xf32>, memref<2x256x1xf32>, memref<2x256x1x48xf32>) outs(%alloc_177 : memref<2x256x1x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %in_295: f32, %out: f32):
      %38 = math.fpowi %in_294, %c3_i64 : f32, i64
      %39 = arith.mulf %in, %cst_0 : f32
      %40 = arith.mulf %39, %38 : f32
      %41 = arith.divf %40, %cst_3 : f32
      %42 = math.fpowi %in_295, %c1_i64 : f32, i64
      %43 = arith.mulf %42, %cst : f32
      %44 = arith.mulf %41, %43 : f32
      linalg.yield %44 : f32
    }
    %alloc_266 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_237, %alloc, %alloc_71, %collapse_shape_178 : memref<2x256x48xf32>, memref<2x256x48xf32>, memref<2x256x1xf32>, memref<2x256x48xf32>) outs(%alloc_266 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %in_295: f32, %in_296: f32, %out: f32):
      %38 = arith.mulf %in_294, %in_295 : f32
      %39 = arith.addf %in, %38 : f32
      %40 = arith.addf %39, %in_296 : f32
      linalg.yield %40 : f32
    }
    %collapse_shape_267 = memref.collapse_shape %alloc_266 [[0, 1], [2]] : memref<2x256x48xf32> into memref<512x48xf32>
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_266, %27 : memref<2x256x48xf32>, memref<48x192xf32>) outs(%expand_shape_58 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.transpose ins(%alloc_266 : memref<2x256x48xf32>) outs(%expand_shape_155 : memref<48x2x256xf32>) permutation = [2, 0, 1] 
    linalg.generic {indexing_maps = [#map19, #map20, #map21], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%expand_shape_155, %alloc_66 : memref<48x2x256xf32>, memref<2x256x192xf32>) outs(%alloc_56 : memref<48x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_268 = memref.alloc() {alignment = 64 : i64} : memref<1x48xf32>
    memref.copy %alloc_157, %alloc_268 : memref<1x48xf32> to memref<1x48xf32>
    linalg.generic {indexing_maps = [#map16, #map22], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_267 : memref<512x48xf32>) outs(%alloc_268 : memref<1x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_269 = memref.collapse_shape %alloc_268 [[0, 1]] : memref<1x48xf32> into memref<48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expand_shape_58, %alloc_63 : memref<2x256x192xf32>, memref<2x256x192xf32>) outs(%alloc_60 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_270 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_49, %alloc_270 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_60, %29 : memref<2x256x192xf32>, memref<192x48xf32>) outs(%alloc_270 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.transpose ins(%collapse_shape_160 : memref<512x192xf32>) outs(%alloc_162 : memref<192x512xf32>) permutation = [1, 0] 
    %alloc_271 = memref.alloc() {alignment = 64 : i64} : memref<192x48xf32>
    memref.copy %alloc_67, %alloc_271 : memref<192x48xf32> to memref<192x48xf32>
    linalg.matmul ins(%alloc_162, %collapse_shape : memref<192x512xf32>, memref<512x48xf32>) outs(%alloc_271 : memref<192x48xf32>)
    %alloc_272 = memref.alloc() {alignment = 64 : i64} : memref<1x192xf32>
    memref.copy %alloc_164, %alloc_272 : memref<1x192xf32> to memref<1x192xf32>
    linalg.generic {indexing_maps = [#map16, #map22], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_160 : memref<512x192xf32>) outs(%alloc_272 : memref<1x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_273 = memref.collapse_shape %alloc_272 [[0, 1]] : memref<1x192xf32> into memref<192xf32>
    linalg.generic {indexing_maps = [#map, #map, #map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expand_shape_58, %alloc_65, %alloc_62, %alloc_61 : memref<2x256x192xf32>, memref<2x256x192xf32>, memref<2x256x192xf32>, memref<2x256x192xf32>) outs(%alloc_60 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_294: f32, %in_295: f32, %in_296: f32, %out: f32):
      %38 = arith.subf %cst_8, %in_295 : f32
      %39 = arith.mulf %in_296, %38 : f32
      %40 = arith.addf %39, %cst_8 : f32
      %41 = arith.mulf %in, %in_294 : f32
      %42 = arith.mulf %41, %in_295 : f32
      %43 = arith.mulf %42, %40 : f32
      linalg.yield %43 : f32
    }
    %alloc_274 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_49, %alloc_274 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_60, %31 : memref<2x256x192xf32>, memref<192x48xf32>) outs(%alloc_274 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.transpose ins(%collapse_shape_160 : memref<512x192xf32>) outs(%alloc_162 : memref<192x512xf32>) permutation = [1, 0] 
    linalg.matmul ins(%alloc_162, %collapse_shape : memref<192x512xf32>, memref<512x48xf32>) outs(%alloc_67 : memref<192x48xf32>)
    linalg.generic {indexing_maps = [#map16, #map22], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_160 : memref<512x192xf32>) outs(%alloc_164 : memref<1x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_275 = memref.collapse_shape %alloc_164 [[0, 1]] : memref<1x192xf32> into memref<192xf32>
    %alloc_276 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_270, %alloc_274 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_276 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.addf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_276, %32 : memref<2x256x48xf32>, memref<48xf32>) outs(%alloc : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    %alloc_277 = memref.alloc() {alignment = 64 : i64} : memref<1x1x48xf32>
    memref.copy %alloc_172, %alloc_277 : memref<1x1x48xf32> to memref<1x1x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map23], iterator_types = ["reduction", "reduction", "parallel"]} ins(%alloc_276, %alloc_54 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_277 : memref<1x1x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %collapse_shape_278 = memref.collapse_shape %alloc_277 [[0, 1, 2]] : memref<1x1x48xf32> into memref<48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc, %alloc_51 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_10 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %expand_shape_279 = memref.expand_shape %alloc_51 [[0], [1, 2], [3]] output_shape [2, 256, 1, 48] : memref<2x256x48xf32> into memref<2x256x1x48xf32>
    linalg.generic {indexing_maps = [#map5, #map5, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_10, %alloc_53, %expand_shape_279 : memref<2x256x1xf32>, memref<2x256x1xf32>, memref<2x256x1x48xf32>) outs(%alloc_177 : memref<2x256x1x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %in_295: f32, %out: f32):
      %38 = math.fpowi %in_294, %c3_i64 : f32, i64
      %39 = arith.mulf %in, %cst_0 : f32
      %40 = arith.mulf %39, %38 : f32
      %41 = arith.divf %40, %cst_3 : f32
      %42 = math.fpowi %in_295, %c1_i64 : f32, i64
      %43 = arith.mulf %42, %cst : f32
      %44 = arith.mulf %41, %43 : f32
      linalg.yield %44 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_266, %alloc, %alloc_53, %collapse_shape_178 : memref<2x256x48xf32>, memref<2x256x48xf32>, memref<2x256x1xf32>, memref<2x256x48xf32>) outs(%alloc : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %in_295: f32, %in_296: f32, %out: f32):
      %38 = arith.mulf %in_294, %in_295 : f32
      %39 = arith.addf %in, %38 : f32
      %40 = arith.addf %39, %in_296 : f32
      linalg.yield %40 : f32
    }
    %collapse_shape_280 = memref.collapse_shape %alloc [[0, 1], [2]] : memref<2x256x48xf32> into memref<512x48xf32>
    linalg.generic {indexing_maps = [#map24, #map25, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %expand_shape_46 : memref<2x256x48xf32>, memref<48x2x24xf32>) outs(%expand_shape_181 : memref<2x256x2x24xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.transpose ins(%alloc : memref<2x256x48xf32>) outs(%expand_shape_155 : memref<48x2x256xf32>) permutation = [2, 0, 1] 
    linalg.generic {indexing_maps = [#map26, #map27, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%expand_shape_155, %alloc_44 : memref<48x2x256xf32>, memref<2x256x2x24xf32>) outs(%expand_shape_183 : memref<48x2x24xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map16, #map22], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_280 : memref<512x48xf32>) outs(%alloc_157 : memref<1x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_281 = memref.collapse_shape %alloc_157 [[0, 1]] : memref<1x48xf32> into memref<48xf32>
    linalg.transpose ins(%expand_shape_181 : memref<2x256x2x24xf32>) outs(%alloc_22 : memref<2x2x256x24xf32>) permutation = [0, 2, 1, 3] 
    linalg.transpose ins(%alloc_38 : memref<2x2x256x256xf32>) outs(%expand_shape_28 : memref<2x2x256x256xf32>) permutation = [0, 1, 3, 2] 
    %alloc_282 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    memref.copy %alloc_41, %alloc_282 : memref<2x2x256x24xf32> to memref<2x2x256x24xf32>
    linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_28, %alloc_22 : memref<2x2x256x256xf32>, memref<2x2x256x24xf32>) outs(%alloc_282 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.transpose ins(%expand_shape_25 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 96>>) outs(%expand_shape_190 : memref<2x2x24x256xf32>) permutation = [0, 2, 3, 1] 
    linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_22, %expand_shape_190 : memref<2x2x256x24xf32>, memref<2x2x24x256xf32>) outs(%alloc_29 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_29, %alloc_38 : memref<2x2x256x256xf32>, memref<2x2x256x256xf32>) outs(%alloc_31 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map11], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_31 : memref<2x2x256x256xf32>) outs(%alloc_36 : memref<2x2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map9, #map11, #map9], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_31, %alloc_38, %alloc_36 : memref<2x2x256x256xf32>, memref<2x2x256x256xf32>, memref<2x2x256x1xf32>) outs(%alloc_31 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %in_295: f32, %out: f32):
      %38 = arith.mulf %in_294, %in_295 : f32
      %39 = arith.subf %in, %38 : f32
      %40 = arith.truncf %cst_4 : f64 to f32
      %41 = arith.mulf %39, %40 : f32
      linalg.yield %41 : f32
    }
    linalg.transpose ins(%expand_shape_21 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1]>>) outs(%expand_shape_190 : memref<2x2x24x256xf32>) permutation = [0, 2, 3, 1] 
    linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_190, %alloc_31 : memref<2x2x24x256xf32>, memref<2x2x256x256xf32>) outs(%alloc_193 : memref<2x2x24x256xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.transpose ins(%expand_shape_24 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 48>>) outs(%expand_shape_40 : memref<2x2x256x24xf32>) permutation = [0, 2, 1, 3] 
    linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_31, %expand_shape_40 : memref<2x2x256x256xf32>, memref<2x2x256x24xf32>) outs(%alloc_41 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_283 = memref.alloc() {alignment = 64 : i64} : memref<2x256x2x24xf32>
    linalg.transpose ins(%alloc_282 : memref<2x2x256x24xf32>) outs(%alloc_283 : memref<2x256x2x24xf32>) permutation = [0, 2, 1, 3] 
    %collapse_shape_284 = memref.collapse_shape %alloc_283 [[0], [1], [2, 3]] : memref<2x256x2x24xf32> into memref<2x256x48xf32>
    %alloc_285 = memref.alloc() {alignment = 64 : i64} : memref<2x256x2x24xf32>
    linalg.transpose ins(%alloc_193 : memref<2x2x24x256xf32>) outs(%alloc_285 : memref<2x256x2x24xf32>) permutation = [0, 3, 1, 2] 
    %collapse_shape_286 = memref.collapse_shape %alloc_285 [[0], [1], [2, 3]] : memref<2x256x2x24xf32> into memref<2x256x48xf32>
    linalg.transpose ins(%alloc_41 : memref<2x2x256x24xf32>) outs(%alloc_43 : memref<2x256x2x24xf32>) permutation = [0, 2, 1, 3] 
    %alloc_287 = memref.alloc() {alignment = 64 : i64} : memref<2x256x144xf32>
    %subview_288 = memref.subview %alloc_287[0, 0, 0] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1]>>
    memref.copy %collapse_shape_200, %subview_288 : memref<2x256x48xf32> to memref<2x256x48xf32, strided<[36864, 144, 1]>>
    %subview_289 = memref.subview %alloc_287[0, 0, 48] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 48>>
    memref.copy %collapse_shape_286, %subview_289 : memref<2x256x48xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 48>>
    %subview_290 = memref.subview %alloc_287[0, 0, 96] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 96>>
    memref.copy %collapse_shape_284, %subview_290 : memref<2x256x48xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 96>>
    %collapse_shape_291 = memref.collapse_shape %alloc_287 [[0, 1], [2]] : memref<2x256x144xf32> into memref<512x144xf32>
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_287, %36 : memref<2x256x144xf32>, memref<144x48xf32>) outs(%alloc_49 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.transpose ins(%alloc_287 : memref<2x256x144xf32>) outs(%expand_shape_208 : memref<144x2x256xf32>) permutation = [2, 0, 1] 
    linalg.generic {indexing_maps = [#map19, #map20, #map21], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%expand_shape_208, %alloc_13 : memref<144x2x256xf32>, memref<2x256x48xf32>) outs(%alloc_209 : memref<144x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map16, #map22], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_291 : memref<512x144xf32>) outs(%alloc_211 : memref<1x144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_292 = memref.collapse_shape %alloc_211 [[0, 1]] : memref<1x144xf32> into memref<144xf32>
    linalg.generic {indexing_maps = [#map, #map, #map23], iterator_types = ["reduction", "reduction", "parallel"]} ins(%alloc_49, %alloc_12 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_172 : memref<1x1x48xf32>) {
    ^bb0(%in: f32, %in_294: f32, %out: f32):
      %38 = arith.mulf %in, %in_294 : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %collapse_shape_293 = memref.collapse_shape %alloc_172 [[0, 1, 2]] : memref<1x1x48xf32> into memref<48xf32>
    memref.dealloc %alloc : memref<2x256x48xf32>
    memref.dealloc %alloc_9 : memref<2x256x1xf32>
    memref.dealloc %alloc_10 : memref<2x256x1xf32>
    memref.dealloc %alloc_11 : memref<2x256x1xf32>
    memref.dealloc %alloc_12 : memref<2x256x48xf32>
    memref.dealloc %alloc_13 : memref<2x256x48xf32>
    memref.dealloc %alloc_14 : memref<48x144xf32>
    memref.dealloc %alloc_15 : memref<512x144xf32>
    memref.dealloc %alloc_16 : memref<2x256x144xf32>
    memref.dealloc %alloc_17 : memref<2x256x144xf32>
    memref.dealloc %alloc_18 : memref<2x256x144xf32>
    memref.dealloc %alloc_22 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_23 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_26 : memref<2x2x24x256xf32>
    memref.dealloc %alloc_27 : memref<4x256x256xf32>
    memref.dealloc %alloc_29 : memref<2x2x256x256xf32>
    memref.dealloc %alloc_30 : memref<2x2x256x256xf32>
    memref.dealloc %alloc_31 : memref<2x2x256x256xf32>
    memref.dealloc %alloc_32 : memref<2x2x256xf32>
    memref.dealloc %alloc_35 : memref<2x2x256x1xf32>
    memref.dealloc %alloc_36 : memref<2x2x256x1xf32>
    memref.dealloc %alloc_37 : memref<2x2x256x1xf32>
    memref.dealloc %alloc_38 : memref<2x2x256x256xf32>
    memref.dealloc %alloc_39 : memref<4x256x24xf32>
    memref.dealloc %alloc_41 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_42 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_43 : memref<2x256x2x24xf32>
    memref.dealloc %alloc_44 : memref<2x256x2x24xf32>
    memref.dealloc %alloc_48 : memref<512x48xf32>
    memref.dealloc %alloc_49 : memref<2x256x48xf32>
    memref.dealloc %alloc_50 : memref<2x256x48xf32>
    memref.dealloc %alloc_51 : memref<2x256x48xf32>
    memref.dealloc %alloc_52 : memref<2x256x1xf32>
    memref.dealloc %alloc_53 : memref<2x256x1xf32>
    memref.dealloc %alloc_54 : memref<2x256x48xf32>
    memref.dealloc %alloc_55 : memref<2x256x48xf32>
    memref.dealloc %alloc_57 : memref<512x192xf32>
    memref.dealloc %alloc_59 : memref<2x256x192xf32>
    memref.dealloc %alloc_60 : memref<2x256x192xf32>
    memref.dealloc %alloc_61 : memref<2x256x192xf32>
    memref.dealloc %alloc_62 : memref<2x256x192xf32>
    memref.dealloc %alloc_63 : memref<2x256x192xf32>
    memref.dealloc %alloc_64 : memref<2x256x192xf32>
    memref.dealloc %alloc_65 : memref<2x256x192xf32>
    memref.dealloc %alloc_66 : memref<2x256x192xf32>
    memref.dealloc %alloc_68 : memref<2x256x48xf32>
    memref.dealloc %alloc_69 : memref<2x256x48xf32>
    memref.dealloc %alloc_70 : memref<2x256x1xf32>
    memref.dealloc %alloc_71 : memref<2x256x1xf32>
    memref.dealloc %alloc_72 : memref<2x256x48xf32>
    memref.dealloc %alloc_73 : memref<2x256x48xf32>
    memref.dealloc %alloc_74 : memref<2x256x144xf32>
    memref.dealloc %alloc_75 : memref<2x256x144xf32>
    memref.dealloc %alloc_80 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_83 : memref<2x2x256x256xf32>
    memref.dealloc %alloc_84 : memref<2x2x256x1xf32>
    memref.dealloc %alloc_85 : memref<2x2x256x1xf32>
    memref.dealloc %alloc_86 : memref<2x2x256x256xf32>
    memref.dealloc %alloc_87 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_88 : memref<2x256x2x24xf32>
    memref.dealloc %alloc_90 : memref<2x256x48xf32>
    memref.dealloc %alloc_91 : memref<2x256x48xf32>
    memref.dealloc %alloc_92 : memref<2x256x1xf32>
    memref.dealloc %alloc_93 : memref<2x256x1xf32>
    memref.dealloc %alloc_94 : memref<2x256x48xf32>
    memref.dealloc %alloc_95 : memref<2x256x48xf32>
    memref.dealloc %alloc_97 : memref<2x256x192xf32>
    memref.dealloc %alloc_98 : memref<2x256x192xf32>
    memref.dealloc %alloc_99 : memref<2x256x192xf32>
    memref.dealloc %alloc_100 : memref<2x256x192xf32>
    memref.dealloc %alloc_101 : memref<2x256x192xf32>
    memref.dealloc %alloc_102 : memref<2x256x192xf32>
    memref.dealloc %alloc_103 : memref<2x256x192xf32>
    memref.dealloc %alloc_104 : memref<2x256x48xf32>
    memref.dealloc %alloc_105 : memref<2x256x48xf32>
    memref.dealloc %alloc_106 : memref<2x256x1xf32>
    memref.dealloc %alloc_107 : memref<2x256x1xf32>
    memref.dealloc %alloc_108 : memref<2x256x48xf32>
    memref.dealloc %alloc_109 : memref<2x256x48xf32>
    memref.dealloc %alloc_114 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_117 : memref<2x2x256x256xf32>
    memref.dealloc %alloc_118 : memref<2x2x256x1xf32>
    memref.dealloc %alloc_119 : memref<2x2x256x256xf32>
    memref.dealloc %alloc_120 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_122 : memref<2x256x48xf32>
    memref.dealloc %alloc_123 : memref<2x256x48xf32>
    memref.dealloc %alloc_124 : memref<2x256x1xf32>
    memref.dealloc %alloc_125 : memref<2x256x48xf32>
    memref.dealloc %alloc_126 : memref<2x256x48xf32>
    memref.dealloc %alloc_128 : memref<2x256x192xf32>
    memref.dealloc %alloc_129 : memref<2x256x192xf32>
    memref.dealloc %alloc_130 : memref<2x256x192xf32>
    memref.dealloc %alloc_131 : memref<2x256x192xf32>
    memref.dealloc %alloc_132 : memref<2x256x192xf32>
    memref.dealloc %alloc_133 : memref<2x256x192xf32>
    memref.dealloc %alloc_134 : memref<2x256x48xf32>
    memref.dealloc %alloc_135 : memref<48x256xf32>
    memref.dealloc %alloc_136 : memref<512x256xf32>
    memref.dealloc %alloc_138 : memref<2x256x256xf32>
    memref.dealloc %alloc_139 : memref<2x256xf32>
    memref.dealloc %alloc_142 : memref<2x256x1xf32>
    memref.dealloc %alloc_143 : memref<2x256x256xf32>
    memref.dealloc %alloc_145 : memref<2x256x1xf32>
    memref.dealloc %alloc_147 : memref<256x512xf32>
    memref.dealloc %alloc_153 : memref<2x256x192xf32>
    memref.dealloc %alloc_154 : memref<48x512xf32>
    memref.dealloc %alloc_161 : memref<2x256x48xf32>
    memref.dealloc %alloc_162 : memref<192x512xf32>
    memref.dealloc %alloc_167 : memref<2x256x48xf32>
    memref.dealloc %alloc_171 : memref<2x256x48xf32>
    memref.dealloc %alloc_175 : memref<2x256x1xf32>
    memref.dealloc %alloc_177 : memref<2x256x1x48xf32>
    memref.dealloc %alloc_179 : memref<2x256x48xf32>
    memref.dealloc %alloc_182 : memref<2x256x2x24xf32>
    memref.dealloc %alloc_188 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_189 : memref<4x24x256xf32>
    memref.dealloc %alloc_191 : memref<2x2x256x256xf32>
    memref.dealloc %alloc_192 : memref<2x2x256x1xf32>
    memref.dealloc %alloc_193 : memref<2x2x24x256xf32>
    memref.dealloc %alloc_194 : memref<2x2x24x256xf32>
    memref.dealloc %alloc_195 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_196 : memref<2x256x2x24xf32>
    memref.dealloc %alloc_198 : memref<2x256x2x24xf32>
    memref.dealloc %alloc_201 : memref<2x256x144xf32>
    memref.dealloc %alloc_206 : memref<2x256x48xf32>
    memref.dealloc %alloc_207 : memref<144x512xf32>
    memref.dealloc %alloc_216 : memref<2x256x1xf32>
    memref.dealloc %alloc_218 : memref<2x256x48xf32>
    memref.dealloc %alloc_220 : memref<2x256x192xf32>
    memref.dealloc %alloc_224 : memref<2x256x48xf32>
    memref.dealloc %alloc_228 : memref<2x256x48xf32>
    memref.dealloc %alloc_232 : memref<2x256x48xf32>
    memref.dealloc %alloc_235 : memref<2x256x1xf32>
    memref.dealloc %alloc_237 : memref<2x256x48xf32>
    memref.dealloc %alloc_239 : memref<2x256x2x24xf32>
    memref.dealloc %alloc_244 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_245 : memref<2x2x256x256xf32>
    memref.dealloc %alloc_246 : memref<2x2x256x1xf32>
    memref.dealloc %alloc_247 : memref<2x2x24x256xf32>
    memref.dealloc %alloc_248 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_249 : memref<2x256x2x24xf32>
    memref.dealloc %alloc_251 : memref<2x256x2x24xf32>
    memref.dealloc %alloc_253 : memref<2x256x144xf32>
    memref.dealloc %alloc_258 : memref<2x256x48xf32>
    memref.dealloc %alloc_264 : memref<2x256x1xf32>
    memref.dealloc %alloc_266 : memref<2x256x48xf32>
    memref.dealloc %alloc_270 : memref<2x256x48xf32>
    memref.dealloc %alloc_274 : memref<2x256x48xf32>
    memref.dealloc %alloc_276 : memref<2x256x48xf32>
    memref.dealloc %alloc_282 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_283 : memref<2x256x2x24xf32>
    memref.dealloc %alloc_285 : memref<2x256x2x24xf32>
    memref.dealloc %alloc_287 : memref<2x256x144xf32>
    return %alloc_144, %collapse_shape_293, %collapse_shape_278, %alloc_209, %collapse_shape_292, %alloc_45, %collapse_shape_281, %alloc_271, %collapse_shape_273, %alloc_56, %collapse_shape_269, %alloc_67, %collapse_shape_275, %collapse_shape_263, %collapse_shape_234, %alloc_259, %collapse_shape_261, %collapse_shape_241, %collapse_shape_243, %alloc_225, %collapse_shape_227, %alloc_221, %collapse_shape_223, %alloc_229, %collapse_shape_231, %collapse_shape_215, %collapse_shape_174, %alloc_210, %collapse_shape_213, %collapse_shape_185, %collapse_shape_187, %alloc_163, %collapse_shape_166, %alloc_156, %collapse_shape_159, %alloc_168, %collapse_shape_170, %alloc_149, %collapse_shape_151 : memref<f32>, memref<48xf32>, memref<48xf32>, memref<144x48xf32>, memref<144xf32>, memref<48x48xf32>, memref<48xf32>, memref<192x48xf32>, memref<192xf32>, memref<48x192xf32>, memref<48xf32>, memref<192x48xf32>, memref<192xf32>, memref<48xf32>, memref<48xf32>, memref<144x48xf32>, memref<144xf32>, memref<48x48xf32>, memref<48xf32>, memref<192x48xf32>, memref<192xf32>, memref<48x192xf32>, memref<48xf32>, memref<192x48xf32>, memref<192xf32>, memref<48xf32>, memref<48xf32>, memref<144x48xf32>, memref<144xf32>, memref<48x48xf32>, memref<48xf32>, memref<192x48xf32>, memref<192xf32>, memref<48x192xf32>, memref<48xf32>, memref<192x48xf32>, memref<192xf32>, memref<256x48xf32>, memref<256xf32>
  }
}
