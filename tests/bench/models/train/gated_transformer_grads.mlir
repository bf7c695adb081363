// Loss and gradients of a transformer, on a batch of two.
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1, d3)>
#map8 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map9 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1, d2)>
#map10 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d4)>
#map11 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d4, d3)>
#map12 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
#map13 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map14 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map15 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3, d4)>
#map16 = affine_map<(d0, d1, d2, d3, d4) -> (d2, d3, d4)>
#map17 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>
#map18 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map19 = affine_map<() -> ()>
#map20 = affine_map<(d0, d1) -> ()>
#map21 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map22 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map23 = affine_map<(d0, d1, d2, d3) -> (d2, d3, d0)>
#map24 = affine_map<(d0, d1, d2, d3) -> (d2, d3, d1)>
#map25 = affine_map<(d0, d1, d2, d3) -> (d0, d1)>
#map26 = affine_map<(d0, d1) -> (0, d1)>
#map27 = affine_map<(d0, d1, d2, d3) -> (d3, d2)>
#map28 = affine_map<(d0, d1, d2) -> (d2, d0)>
#map29 = affine_map<(d0, d1, d2) -> (0, 0, d2)>
#map30 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d4)>
#map31 = affine_map<(d0, d1, d2, d3, d4) -> (d4, d2, d3)>
#map32 = affine_map<(d0, d1, d2, d3, d4) -> (d3, d4, d0)>
#map33 = affine_map<(d0, d1, d2, d3, d4) -> (d3, d4, d1, d2)>
#map34 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d4, d2)>
#map35 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3, d1)>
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
    %cst_6 = arith.constant 0xFF800000 : f32
    %cst_7 = arith.constant 0.000000e+00 : f32
    %c3_i64 = arith.constant 3 : i64
    %c1_i64 = arith.constant 1 : i64
    %c2_i64 = arith.constant 2 : i64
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
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%alloc_10 : memref<2x256x1xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_7 : f32
    }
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
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.divf %in_272, %cst_3 : f32
      %39 = arith.addf %38, %cst_2 : f32
      %40 = math.rsqrt %39 : f32
      %41 = arith.mulf %in, %40 : f32
      linalg.yield %41 : f32
    }
    %alloc_13 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_12, %37 : memref<2x256x48xf32>, memref<48xf32>) outs(%alloc_13 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_14 = memref.alloc() {alignment = 64 : i64} : memref<512x144xf32>
    linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel", "parallel"]} outs(%alloc_14 : memref<512x144xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_7 : f32
    }
    %expand_shape = memref.expand_shape %alloc_14 [[0, 1], [2]] output_shape [2, 256, 144] : memref<512x144xf32> into memref<2x256x144xf32>
    %alloc_15 = memref.alloc() {alignment = 64 : i64} : memref<2x256x144xf32>
    memref.copy %expand_shape, %alloc_15 : memref<2x256x144xf32> to memref<2x256x144xf32>
    linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_13, %36 : memref<2x256x48xf32>, memref<144x48xf32>) outs(%alloc_15 : memref<2x256x144xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_16 = memref.alloc() {alignment = 64 : i64} : memref<2x256x144xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_15, %35 : memref<2x256x144xf32>, memref<144xf32>) outs(%alloc_16 : memref<2x256x144xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.addf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %subview = memref.subview %alloc_16[0, 0, 0] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1]>>
    %subview_17 = memref.subview %alloc_16[0, 0, 48] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 48>>
    %subview_18 = memref.subview %alloc_16[0, 0, 96] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 96>>
    %expand_shape_19 = memref.expand_shape %subview [[0], [1], [2, 3]] output_shape [2, 256, 2, 24] : memref<2x256x48xf32, strided<[36864, 144, 1]>> into memref<2x256x2x24xf32, strided<[36864, 144, 24, 1]>>
    %alloc_20 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    %alloc_21 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    linalg.generic {indexing_maps = [#map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_19 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1]>>) outs(%alloc_21 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %expand_shape_22 = memref.expand_shape %subview_17 [[0], [1], [2, 3]] output_shape [2, 256, 2, 24] : memref<2x256x48xf32, strided<[36864, 144, 1], offset: 48>> into memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 48>>
    %expand_shape_23 = memref.expand_shape %subview_18 [[0], [1], [2, 3]] output_shape [2, 256, 2, 24] : memref<2x256x48xf32, strided<[36864, 144, 1], offset: 96>> into memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 96>>
    %alloc_24 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    linalg.generic {indexing_maps = [#map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_23 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 96>>) outs(%alloc_24 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %alloc_25 = memref.alloc() {alignment = 64 : i64} : memref<2x2x24x256xf32>
    %alloc_26 = memref.alloc() {alignment = 64 : i64} : memref<2x2x24x256xf32>
    linalg.generic {indexing_maps = [#map9, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_22 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 48>>) outs(%alloc_26 : memref<2x2x24x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %alloc_27 = memref.alloc() {alignment = 64 : i64} : memref<4x256x256xf32>
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%alloc_27 : memref<4x256x256xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_7 : f32
    }
    %expand_shape_28 = memref.expand_shape %alloc_27 [[0, 1], [2], [3]] output_shape [2, 2, 256, 256] : memref<4x256x256xf32> into memref<2x2x256x256xf32>
    %alloc_29 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x256xf32>
    memref.copy %expand_shape_28, %alloc_29 : memref<2x2x256x256xf32> to memref<2x2x256x256xf32>
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_21, %alloc_26 : memref<2x2x256x24xf32>, memref<2x2x24x256xf32>) outs(%alloc_29 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_30 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x256xf32>
    linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_29 : memref<2x2x256x256xf32>) outs(%alloc_30 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.truncf %cst_4 : f64 to f32
      %39 = arith.mulf %in, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_31 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256xf32>
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%alloc_31 : memref<2x2x256xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_6 : f32
    }
    %expand_shape_32 = memref.expand_shape %alloc_30 [[0], [1], [2, 3], [4]] output_shape [2, 2, 256, 1, 256] : memref<2x2x256x256xf32> into memref<2x2x256x1x256xf32>
    %expand_shape_33 = memref.expand_shape %alloc_31 [[0], [1], [2, 3]] output_shape [2, 2, 256, 1] : memref<2x2x256xf32> into memref<2x2x256x1xf32>
    %alloc_34 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x1xf32>
    memref.copy %expand_shape_33, %alloc_34 : memref<2x2x256x1xf32> to memref<2x2x256x1xf32>
    linalg.generic {indexing_maps = [#map13, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_32 : memref<2x2x256x1x256xf32>) outs(%alloc_34 : memref<2x2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.maximumf %in, %out : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map8, #map14, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_30, %alloc_34 : memref<2x2x256x256xf32>, memref<2x2x256x1xf32>) outs(%alloc_30 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.subf %in, %in_272 : f32
      %39 = math.exp %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_35 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x1xf32>
    linalg.generic {indexing_maps = [#map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_35 : memref<2x2x256x1xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_7 : f32
    }
    %alloc_36 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x1xf32>
    memref.copy %alloc_35, %alloc_36 : memref<2x2x256x1xf32> to memref<2x2x256x1xf32>
    linalg.generic {indexing_maps = [#map8, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_30 : memref<2x2x256x256xf32>) outs(%alloc_36 : memref<2x2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %alloc_37 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x256xf32>
    linalg.generic {indexing_maps = [#map8, #map14, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_30, %alloc_36 : memref<2x2x256x256xf32>, memref<2x2x256x1xf32>) outs(%alloc_37 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.divf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_38 = memref.alloc() {alignment = 64 : i64} : memref<4x256x24xf32>
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%alloc_38 : memref<4x256x24xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_7 : f32
    }
    %expand_shape_39 = memref.expand_shape %alloc_38 [[0, 1], [2], [3]] output_shape [2, 2, 256, 24] : memref<4x256x24xf32> into memref<2x2x256x24xf32>
    %alloc_40 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    memref.copy %expand_shape_39, %alloc_40 : memref<2x2x256x24xf32> to memref<2x2x256x24xf32>
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_37, %alloc_24 : memref<2x2x256x256xf32>, memref<2x2x256x24xf32>) outs(%alloc_40 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_41 = memref.alloc() {alignment = 64 : i64} : memref<2x256x2x24xf32>
    %alloc_42 = memref.alloc() {alignment = 64 : i64} : memref<2x256x2x24xf32>
    linalg.generic {indexing_maps = [#map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_40 : memref<2x2x256x24xf32>) outs(%alloc_42 : memref<2x256x2x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %alloc_43 = memref.alloc() {alignment = 64 : i64} : memref<48x48xf32>
    %alloc_44 = memref.alloc() {alignment = 64 : i64} : memref<512x48xf32>
    linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel", "parallel"]} outs(%alloc_44 : memref<512x48xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_7 : f32
    }
    %expand_shape_45 = memref.expand_shape %alloc_44 [[0, 1], [2]] output_shape [2, 256, 48] : memref<512x48xf32> into memref<2x256x48xf32>
    %alloc_46 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %expand_shape_45, %alloc_46 : memref<2x256x48xf32> to memref<2x256x48xf32>
    %expand_shape_47 = memref.expand_shape %34 [[0], [1, 2]] output_shape [48, 2, 24] : memref<48x48xf32> into memref<48x2x24xf32>
    %alloc_48 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_46, %alloc_48 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map15, #map16, #map17], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%alloc_42, %expand_shape_47 : memref<2x256x2x24xf32>, memref<48x2x24xf32>) outs(%alloc_48 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_49 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %alloc_48, %33 : memref<2x256x48xf32>, memref<2x256x48xf32>, memref<48xf32>) outs(%alloc_49 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %in_273: f32, %out: f32):
      %38 = arith.addf %in_272, %in_273 : f32
      %39 = arith.addf %in, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_50 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    memref.copy %alloc_10, %alloc_50 : memref<2x256x1xf32> to memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_49 : memref<2x256x48xf32>) outs(%alloc_50 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = math.fpowi %in, %c2_i64 : f32, i64
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %alloc_51 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_50 : memref<2x256x1xf32>) outs(%alloc_51 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.divf %in, %cst_3 : f32
      %39 = arith.addf %38, %cst_2 : f32
      %40 = math.rsqrt %39 : f32
      linalg.yield %40 : f32
    }
    %alloc_52 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_49, %alloc_51 : memref<2x256x48xf32>, memref<2x256x1xf32>) outs(%alloc_52 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_53 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_52, %32 : memref<2x256x48xf32>, memref<48xf32>) outs(%alloc_53 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %collapse_shape = memref.collapse_shape %alloc_53 [[0, 1], [2]] : memref<2x256x48xf32> into memref<512x48xf32>
    %alloc_54 = memref.alloc() {alignment = 64 : i64} : memref<48x192xf32>
    %alloc_55 = memref.alloc() {alignment = 64 : i64} : memref<512x192xf32>
    linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel", "parallel"]} outs(%alloc_55 : memref<512x192xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_7 : f32
    }
    %expand_shape_56 = memref.expand_shape %alloc_55 [[0, 1], [2]] output_shape [2, 256, 192] : memref<512x192xf32> into memref<2x256x192xf32>
    %alloc_57 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    memref.copy %expand_shape_56, %alloc_57 : memref<2x256x192xf32> to memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_53, %31 : memref<2x256x48xf32>, memref<192x48xf32>) outs(%alloc_57 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_58 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    %alloc_59 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_57, %30 : memref<2x256x192xf32>, memref<192xf32>) outs(%alloc_59 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.addf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_60 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_59 : memref<2x256x192xf32>) outs(%alloc_60 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.negf %in : f32
      %39 = math.exp %38 : f32
      %40 = arith.addf %39, %cst_8 : f32
      %41 = arith.divf %cst_8, %40 : f32
      linalg.yield %41 : f32
    }
    %alloc_61 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_59, %alloc_60 : memref<2x256x192xf32>, memref<2x256x192xf32>) outs(%alloc_61 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_62 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    memref.copy %expand_shape_56, %alloc_62 : memref<2x256x192xf32> to memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_53, %29 : memref<2x256x48xf32>, memref<192x48xf32>) outs(%alloc_62 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_63 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_62, %28 : memref<2x256x192xf32>, memref<192xf32>) outs(%alloc_63 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.addf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_64 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_61, %alloc_63 : memref<2x256x192xf32>, memref<2x256x192xf32>) outs(%alloc_64 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_65 = memref.alloc() {alignment = 64 : i64} : memref<192x48xf32>
    %alloc_66 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_46, %alloc_66 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_64, %27 : memref<2x256x192xf32>, memref<48x192xf32>) outs(%alloc_66 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_67 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_49, %alloc_66, %26 : memref<2x256x48xf32>, memref<2x256x48xf32>, memref<48xf32>) outs(%alloc_67 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %in_273: f32, %out: f32):
      %38 = arith.addf %in_272, %in_273 : f32
      %39 = arith.addf %in, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_68 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    memref.copy %alloc_10, %alloc_68 : memref<2x256x1xf32> to memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_67 : memref<2x256x48xf32>) outs(%alloc_68 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = math.fpowi %in, %c2_i64 : f32, i64
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %alloc_69 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_68 : memref<2x256x1xf32>) outs(%alloc_69 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.divf %in, %cst_3 : f32
      %39 = arith.addf %38, %cst_2 : f32
      %40 = math.rsqrt %39 : f32
      linalg.yield %40 : f32
    }
    %alloc_70 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_67, %alloc_69 : memref<2x256x48xf32>, memref<2x256x1xf32>) outs(%alloc_70 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_71 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_70, %25 : memref<2x256x48xf32>, memref<48xf32>) outs(%alloc_71 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_72 = memref.alloc() {alignment = 64 : i64} : memref<2x256x144xf32>
    memref.copy %expand_shape, %alloc_72 : memref<2x256x144xf32> to memref<2x256x144xf32>
    linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_71, %24 : memref<2x256x48xf32>, memref<144x48xf32>) outs(%alloc_72 : memref<2x256x144xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_72, %23 : memref<2x256x144xf32>, memref<144xf32>) outs(%alloc_16 : memref<2x256x144xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.addf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_73 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    linalg.generic {indexing_maps = [#map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_19 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1]>>) outs(%alloc_73 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %alloc_74 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    linalg.generic {indexing_maps = [#map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_23 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 96>>) outs(%alloc_74 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %alloc_75 = memref.alloc() {alignment = 64 : i64} : memref<2x2x24x256xf32>
    linalg.generic {indexing_maps = [#map9, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_22 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 48>>) outs(%alloc_75 : memref<2x2x24x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %alloc_76 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x256xf32>
    memref.copy %expand_shape_28, %alloc_76 : memref<2x2x256x256xf32> to memref<2x2x256x256xf32>
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_73, %alloc_75 : memref<2x2x256x24xf32>, memref<2x2x24x256xf32>) outs(%alloc_76 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_76 : memref<2x2x256x256xf32>) outs(%alloc_30 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.truncf %cst_4 : f64 to f32
      %39 = arith.mulf %in, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_77 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x1xf32>
    memref.copy %expand_shape_33, %alloc_77 : memref<2x2x256x1xf32> to memref<2x2x256x1xf32>
    linalg.generic {indexing_maps = [#map13, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_32 : memref<2x2x256x1x256xf32>) outs(%alloc_77 : memref<2x2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.maximumf %in, %out : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map8, #map14, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_30, %alloc_77 : memref<2x2x256x256xf32>, memref<2x2x256x1xf32>) outs(%alloc_30 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.subf %in, %in_272 : f32
      %39 = math.exp %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_78 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x1xf32>
    memref.copy %alloc_35, %alloc_78 : memref<2x2x256x1xf32> to memref<2x2x256x1xf32>
    linalg.generic {indexing_maps = [#map8, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_30 : memref<2x2x256x256xf32>) outs(%alloc_78 : memref<2x2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %alloc_79 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x256xf32>
    linalg.generic {indexing_maps = [#map8, #map14, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_30, %alloc_78 : memref<2x2x256x256xf32>, memref<2x2x256x1xf32>) outs(%alloc_79 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.divf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_80 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    memref.copy %expand_shape_39, %alloc_80 : memref<2x2x256x24xf32> to memref<2x2x256x24xf32>
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_79, %alloc_74 : memref<2x2x256x256xf32>, memref<2x2x256x24xf32>) outs(%alloc_80 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_81 = memref.alloc() {alignment = 64 : i64} : memref<2x256x2x24xf32>
    linalg.generic {indexing_maps = [#map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_80 : memref<2x2x256x24xf32>) outs(%alloc_81 : memref<2x256x2x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %expand_shape_82 = memref.expand_shape %22 [[0], [1, 2]] output_shape [48, 2, 24] : memref<48x48xf32> into memref<48x2x24xf32>
    %alloc_83 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_46, %alloc_83 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map15, #map16, #map17], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%alloc_81, %expand_shape_82 : memref<2x256x2x24xf32>, memref<48x2x24xf32>) outs(%alloc_83 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_84 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_67, %alloc_83, %21 : memref<2x256x48xf32>, memref<2x256x48xf32>, memref<48xf32>) outs(%alloc_84 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %in_273: f32, %out: f32):
      %38 = arith.addf %in_272, %in_273 : f32
      %39 = arith.addf %in, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_85 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    memref.copy %alloc_10, %alloc_85 : memref<2x256x1xf32> to memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_84 : memref<2x256x48xf32>) outs(%alloc_85 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = math.fpowi %in, %c2_i64 : f32, i64
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %alloc_86 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_85 : memref<2x256x1xf32>) outs(%alloc_86 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.divf %in, %cst_3 : f32
      %39 = arith.addf %38, %cst_2 : f32
      %40 = math.rsqrt %39 : f32
      linalg.yield %40 : f32
    }
    %alloc_87 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_84, %alloc_86 : memref<2x256x48xf32>, memref<2x256x1xf32>) outs(%alloc_87 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_88 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_87, %20 : memref<2x256x48xf32>, memref<48xf32>) outs(%alloc_88 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_89 = memref.collapse_shape %alloc_88 [[0, 1], [2]] : memref<2x256x48xf32> into memref<512x48xf32>
    %alloc_90 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    memref.copy %expand_shape_56, %alloc_90 : memref<2x256x192xf32> to memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_88, %19 : memref<2x256x48xf32>, memref<192x48xf32>) outs(%alloc_90 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_91 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_90, %18 : memref<2x256x192xf32>, memref<192xf32>) outs(%alloc_91 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.addf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_92 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_91 : memref<2x256x192xf32>) outs(%alloc_92 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.negf %in : f32
      %39 = math.exp %38 : f32
      %40 = arith.addf %39, %cst_8 : f32
      %41 = arith.divf %cst_8, %40 : f32
      linalg.yield %41 : f32
    }
    %alloc_93 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_91, %alloc_92 : memref<2x256x192xf32>, memref<2x256x192xf32>) outs(%alloc_93 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_94 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    memref.copy %expand_shape_56, %alloc_94 : memref<2x256x192xf32> to memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_88, %17 : memref<2x256x48xf32>, memref<192x48xf32>) outs(%alloc_94 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_95 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_94, %16 : memref<2x256x192xf32>, memref<192xf32>) outs(%alloc_95 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.addf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_96 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_93, %alloc_95 : memref<2x256x192xf32>, memref<2x256x192xf32>) outs(%alloc_96 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_97 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_46, %alloc_97 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_96, %15 : memref<2x256x192xf32>, memref<48x192xf32>) outs(%alloc_97 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_98 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_84, %alloc_97, %14 : memref<2x256x48xf32>, memref<2x256x48xf32>, memref<48xf32>) outs(%alloc_98 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %in_273: f32, %out: f32):
      %38 = arith.addf %in_272, %in_273 : f32
      %39 = arith.addf %in, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_99 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    memref.copy %alloc_10, %alloc_99 : memref<2x256x1xf32> to memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_98 : memref<2x256x48xf32>) outs(%alloc_99 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = math.fpowi %in, %c2_i64 : f32, i64
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %alloc_100 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_99 : memref<2x256x1xf32>) outs(%alloc_100 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.divf %in, %cst_3 : f32
      %39 = arith.addf %38, %cst_2 : f32
      %40 = math.rsqrt %39 : f32
      linalg.yield %40 : f32
    }
    %alloc_101 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_98, %alloc_100 : memref<2x256x48xf32>, memref<2x256x1xf32>) outs(%alloc_101 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_102 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_101, %13 : memref<2x256x48xf32>, memref<48xf32>) outs(%alloc_102 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_102, %12 : memref<2x256x48xf32>, memref<144x48xf32>) outs(%expand_shape : memref<2x256x144xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expand_shape, %11 : memref<2x256x144xf32>, memref<144xf32>) outs(%alloc_16 : memref<2x256x144xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.addf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_103 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    linalg.generic {indexing_maps = [#map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_19 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1]>>) outs(%alloc_103 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %alloc_104 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    linalg.generic {indexing_maps = [#map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_23 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 96>>) outs(%alloc_104 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    linalg.generic {indexing_maps = [#map9, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_22 : memref<2x256x2x24xf32, strided<[36864, 144, 24, 1], offset: 48>>) outs(%alloc_25 : memref<2x2x24x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %alloc_105 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x256xf32>
    memref.copy %expand_shape_28, %alloc_105 : memref<2x2x256x256xf32> to memref<2x2x256x256xf32>
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_103, %alloc_25 : memref<2x2x256x24xf32>, memref<2x2x24x256xf32>) outs(%alloc_105 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_105 : memref<2x2x256x256xf32>) outs(%alloc_30 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.truncf %cst_4 : f64 to f32
      %39 = arith.mulf %in, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map13, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_32 : memref<2x2x256x1x256xf32>) outs(%expand_shape_33 : memref<2x2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.maximumf %in, %out : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map8, #map14, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_30, %expand_shape_33 : memref<2x2x256x256xf32>, memref<2x2x256x1xf32>) outs(%alloc_30 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.subf %in, %in_272 : f32
      %39 = math.exp %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_106 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x1xf32>
    memref.copy %alloc_35, %alloc_106 : memref<2x2x256x1xf32> to memref<2x2x256x1xf32>
    linalg.generic {indexing_maps = [#map8, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_30 : memref<2x2x256x256xf32>) outs(%alloc_106 : memref<2x2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %alloc_107 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x256xf32>
    linalg.generic {indexing_maps = [#map8, #map14, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_30, %alloc_106 : memref<2x2x256x256xf32>, memref<2x2x256x1xf32>) outs(%alloc_107 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.divf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_108 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    memref.copy %expand_shape_39, %alloc_108 : memref<2x2x256x24xf32> to memref<2x2x256x24xf32>
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_107, %alloc_104 : memref<2x2x256x256xf32>, memref<2x2x256x24xf32>) outs(%alloc_108 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_108 : memref<2x2x256x24xf32>) outs(%alloc_41 : memref<2x256x2x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %expand_shape_109 = memref.expand_shape %10 [[0], [1, 2]] output_shape [48, 2, 24] : memref<48x48xf32> into memref<48x2x24xf32>
    %alloc_110 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_46, %alloc_110 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map15, #map16, #map17], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%alloc_41, %expand_shape_109 : memref<2x256x2x24xf32>, memref<48x2x24xf32>) outs(%alloc_110 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_111 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_98, %alloc_110, %9 : memref<2x256x48xf32>, memref<2x256x48xf32>, memref<48xf32>) outs(%alloc_111 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %in_273: f32, %out: f32):
      %38 = arith.addf %in_272, %in_273 : f32
      %39 = arith.addf %in, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_112 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    memref.copy %alloc_10, %alloc_112 : memref<2x256x1xf32> to memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_111 : memref<2x256x48xf32>) outs(%alloc_112 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = math.fpowi %in, %c2_i64 : f32, i64
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %alloc_113 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_112 : memref<2x256x1xf32>) outs(%alloc_113 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.divf %in, %cst_3 : f32
      %39 = arith.addf %38, %cst_2 : f32
      %40 = math.rsqrt %39 : f32
      linalg.yield %40 : f32
    }
    %alloc_114 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_111, %alloc_113 : memref<2x256x48xf32>, memref<2x256x1xf32>) outs(%alloc_114 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_115 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_114, %8 : memref<2x256x48xf32>, memref<48xf32>) outs(%alloc_115 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_116 = memref.collapse_shape %alloc_115 [[0, 1], [2]] : memref<2x256x48xf32> into memref<512x48xf32>
    %alloc_117 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    memref.copy %expand_shape_56, %alloc_117 : memref<2x256x192xf32> to memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_115, %7 : memref<2x256x48xf32>, memref<192x48xf32>) outs(%alloc_117 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_118 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_117, %6 : memref<2x256x192xf32>, memref<192xf32>) outs(%alloc_118 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.addf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_119 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_118 : memref<2x256x192xf32>) outs(%alloc_119 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.negf %in : f32
      %39 = math.exp %38 : f32
      %40 = arith.addf %39, %cst_8 : f32
      %41 = arith.divf %cst_8, %40 : f32
      linalg.yield %41 : f32
    }
    %alloc_120 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_118, %alloc_119 : memref<2x256x192xf32>, memref<2x256x192xf32>) outs(%alloc_120 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_121 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    memref.copy %expand_shape_56, %alloc_121 : memref<2x256x192xf32> to memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_115, %5 : memref<2x256x48xf32>, memref<192x48xf32>) outs(%alloc_121 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_122 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_121, %4 : memref<2x256x192xf32>, memref<192xf32>) outs(%alloc_122 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.addf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_120, %alloc_122 : memref<2x256x192xf32>, memref<2x256x192xf32>) outs(%alloc_58 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_123 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_46, %alloc_123 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_58, %3 : memref<2x256x192xf32>, memref<48x192xf32>) outs(%alloc_123 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_111, %alloc_123, %2 : memref<2x256x48xf32>, memref<2x256x48xf32>, memref<48xf32>) outs(%alloc : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %in_273: f32, %out: f32):
      %38 = arith.addf %in_272, %in_273 : f32
      %39 = arith.addf %in, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_124 = memref.alloc() {alignment = 64 : i64} : memref<2x256x256xf32>
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%alloc_124 : memref<2x256x256xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_7 : f32
    }
    linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %1 : memref<2x256x48xf32>, memref<256x48xf32>) outs(%alloc_124 : memref<2x256x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_124, %0 : memref<2x256x256xf32>, memref<256xf32>) outs(%alloc_124 : memref<2x256x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.addf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_125 = memref.alloc() {alignment = 64 : i64} : memref<2x256xf32>
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%alloc_9 : memref<2x256x1xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_6 : f32
    }
    %expand_shape_126 = memref.expand_shape %alloc_124 [[0], [1, 2], [3]] output_shape [2, 256, 1, 256] : memref<2x256x256xf32> into memref<2x256x1x256xf32>
    linalg.generic {indexing_maps = [#map8, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_126 : memref<2x256x1x256xf32>) outs(%alloc_9 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.maximumf %in, %out : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_124, %alloc_9 : memref<2x256x256xf32>, memref<2x256x1xf32>) outs(%alloc_124 : memref<2x256x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.subf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_127 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    memref.copy %alloc_10, %alloc_127 : memref<2x256x1xf32> to memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_124 : memref<2x256x256xf32>) outs(%alloc_127 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = math.exp %in : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %alloc_128 = memref.alloc() {alignment = 64 : i64} : memref<2x256x256xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_124, %alloc_127 : memref<2x256x256xf32>, memref<2x256x1xf32>) outs(%alloc_128 : memref<2x256x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = math.log %in_272 : f32
      %39 = arith.subf %in, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel", "parallel"]} outs(%alloc_125 : memref<2x256xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_7 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map18], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_128, %arg1 : memref<2x256x256xf32>, memref<2x256x256xf32>) outs(%alloc_125 : memref<2x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %alloc_129 = memref.alloc() {alignment = 64 : i64} : memref<f32>
    linalg.generic {indexing_maps = [#map19], iterator_types = []} outs(%alloc_129 : memref<f32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_7 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map20], iterator_types = ["reduction", "reduction"]} ins(%alloc_125 : memref<2x256xf32>) outs(%alloc_129 : memref<f32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map19, #map19], iterator_types = []} ins(%alloc_129 : memref<f32>) outs(%alloc_129 : memref<f32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.divf %in, %cst_1 : f32
      %39 = arith.negf %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1 : memref<2x256x256xf32>) outs(%alloc_124 : memref<2x256x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.mulf %in, %cst_5 : f32
      linalg.yield %38 : f32
    }
    %alloc_130 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    memref.copy %alloc_10, %alloc_130 : memref<2x256x1xf32> to memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_124 : memref<2x256x256xf32>) outs(%alloc_130 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_124, %alloc_128, %alloc_130 : memref<2x256x256xf32>, memref<2x256x256xf32>, memref<2x256x1xf32>) outs(%alloc_124 : memref<2x256x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %in_273: f32, %out: f32):
      %38 = math.exp %in_272 : f32
      %39 = arith.mulf %38, %in_273 : f32
      %40 = arith.subf %in, %39 : f32
      linalg.yield %40 : f32
    }
    %collapse_shape_131 = memref.collapse_shape %alloc_124 [[0, 1], [2]] : memref<2x256x256xf32> into memref<512x256xf32>
    %alloc_132 = memref.alloc() {alignment = 64 : i64} : memref<512x48xf32>
    memref.copy %alloc_44, %alloc_132 : memref<512x48xf32> to memref<512x48xf32>
    linalg.generic {indexing_maps = [#map21, #map22, #map18], iterator_types = ["parallel", "parallel", "reduction"]} ins(%collapse_shape_131, %1 : memref<512x256xf32>, memref<256x48xf32>) outs(%alloc_132 : memref<512x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_133 = memref.alloc() {alignment = 64 : i64} : memref<256x48xf32>
    linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel", "parallel"]} outs(%alloc_133 : memref<256x48xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_7 : f32
    }
    linalg.generic {indexing_maps = [#map23, #map24, #map25], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%alloc_124, %alloc : memref<2x256x256xf32>, memref<2x256x48xf32>) outs(%alloc_133 : memref<256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_134 = memref.alloc() {alignment = 64 : i64} : memref<1x256xf32>
    linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel", "parallel"]} outs(%alloc_134 : memref<1x256xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_7 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map26], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_131 : memref<512x256xf32>) outs(%alloc_134 : memref<1x256xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_135 = memref.collapse_shape %alloc_134 [[0, 1]] : memref<1x256xf32> into memref<256xf32>
    %expand_shape_136 = memref.expand_shape %alloc_132 [[0, 1], [2]] output_shape [2, 256, 48] : memref<512x48xf32> into memref<2x256x48xf32>
    %alloc_137 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    memref.copy %expand_shape_56, %alloc_137 : memref<2x256x192xf32> to memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map4, #map27, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_136, %3 : memref<2x256x48xf32>, memref<48x192xf32>) outs(%alloc_137 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel", "parallel"]} outs(%alloc_54 : memref<48x192xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_7 : f32
    }
    %alloc_138 = memref.alloc() {alignment = 64 : i64} : memref<48x192xf32>
    memref.copy %alloc_54, %alloc_138 : memref<48x192xf32> to memref<48x192xf32>
    linalg.generic {indexing_maps = [#map23, #map24, #map25], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%expand_shape_136, %alloc_58 : memref<2x256x48xf32>, memref<2x256x192xf32>) outs(%alloc_138 : memref<48x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_139 = memref.alloc() {alignment = 64 : i64} : memref<1x48xf32>
    linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel", "parallel"]} outs(%alloc_139 : memref<1x48xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_7 : f32
    }
    %alloc_140 = memref.alloc() {alignment = 64 : i64} : memref<1x48xf32>
    memref.copy %alloc_139, %alloc_140 : memref<1x48xf32> to memref<1x48xf32>
    linalg.generic {indexing_maps = [#map3, #map26], iterator_types = ["reduction", "parallel"]} ins(%alloc_132 : memref<512x48xf32>) outs(%alloc_140 : memref<1x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_141 = memref.collapse_shape %alloc_140 [[0, 1]] : memref<1x48xf32> into memref<48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_137, %alloc_120 : memref<2x256x192xf32>, memref<2x256x192xf32>) outs(%alloc_58 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_142 = memref.collapse_shape %alloc_58 [[0, 1], [2]] : memref<2x256x192xf32> into memref<512x192xf32>
    %alloc_143 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_46, %alloc_143 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map4, #map27, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_58, %5 : memref<2x256x192xf32>, memref<192x48xf32>) outs(%alloc_143 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel", "parallel"]} outs(%alloc_65 : memref<192x48xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_7 : f32
    }
    %alloc_144 = memref.alloc() {alignment = 64 : i64} : memref<192x48xf32>
    memref.copy %alloc_65, %alloc_144 : memref<192x48xf32> to memref<192x48xf32>
    linalg.generic {indexing_maps = [#map28, #map22, #map18], iterator_types = ["parallel", "parallel", "reduction"]} ins(%collapse_shape_142, %collapse_shape_116 : memref<512x192xf32>, memref<512x48xf32>) outs(%alloc_144 : memref<192x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_145 = memref.alloc() {alignment = 64 : i64} : memref<1x192xf32>
    linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel", "parallel"]} outs(%alloc_145 : memref<1x192xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_7 : f32
    }
    %alloc_146 = memref.alloc() {alignment = 64 : i64} : memref<1x192xf32>
    memref.copy %alloc_145, %alloc_146 : memref<1x192xf32> to memref<1x192xf32>
    linalg.generic {indexing_maps = [#map3, #map26], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_142 : memref<512x192xf32>) outs(%alloc_146 : memref<1x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_147 = memref.collapse_shape %alloc_146 [[0, 1]] : memref<1x192xf32> into memref<192xf32>
    linalg.generic {indexing_maps = [#map, #map, #map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_137, %alloc_122, %alloc_119, %alloc_118 : memref<2x256x192xf32>, memref<2x256x192xf32>, memref<2x256x192xf32>, memref<2x256x192xf32>) outs(%alloc_58 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %in_273: f32, %in_274: f32, %out: f32):
      %38 = arith.subf %cst_8, %in_273 : f32
      %39 = arith.mulf %in_274, %38 : f32
      %40 = arith.addf %39, %cst_8 : f32
      %41 = arith.mulf %in, %in_272 : f32
      %42 = arith.mulf %41, %in_273 : f32
      %43 = arith.mulf %42, %40 : f32
      linalg.yield %43 : f32
    }
    %alloc_148 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_46, %alloc_148 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map4, #map27, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_58, %7 : memref<2x256x192xf32>, memref<192x48xf32>) outs(%alloc_148 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_149 = memref.alloc() {alignment = 64 : i64} : memref<192x48xf32>
    memref.copy %alloc_65, %alloc_149 : memref<192x48xf32> to memref<192x48xf32>
    linalg.generic {indexing_maps = [#map28, #map22, #map18], iterator_types = ["parallel", "parallel", "reduction"]} ins(%collapse_shape_142, %collapse_shape_116 : memref<512x192xf32>, memref<512x48xf32>) outs(%alloc_149 : memref<192x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_150 = memref.alloc() {alignment = 64 : i64} : memref<1x192xf32>
    memref.copy %alloc_145, %alloc_150 : memref<1x192xf32> to memref<1x192xf32>
    linalg.generic {indexing_maps = [#map3, #map26], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_142 : memref<512x192xf32>) outs(%alloc_150 : memref<1x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_151 = memref.collapse_shape %alloc_150 [[0, 1]] : memref<1x192xf32> into memref<192xf32>
    %alloc_152 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_143, %alloc_148 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_152 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.addf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_152, %8 : memref<2x256x48xf32>, memref<48xf32>) outs(%alloc : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_153 = memref.alloc() {alignment = 64 : i64} : memref<1x1x48xf32>
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%alloc_153 : memref<1x1x48xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_7 : f32
    }
    %alloc_154 = memref.alloc() {alignment = 64 : i64} : memref<1x1x48xf32>
    memref.copy %alloc_153, %alloc_154 : memref<1x1x48xf32> to memref<1x1x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map29], iterator_types = ["reduction", "reduction", "parallel"]} ins(%alloc_152, %alloc_114 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_154 : memref<1x1x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %collapse_shape_155 = memref.collapse_shape %alloc_154 [[0, 1, 2]] : memref<1x1x48xf32> into memref<48xf32>
    %alloc_156 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    memref.copy %alloc_10, %alloc_156 : memref<2x256x1xf32> to memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc, %alloc_111 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_156 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %expand_shape_157 = memref.expand_shape %alloc_111 [[0], [1, 2], [3]] output_shape [2, 256, 1, 48] : memref<2x256x48xf32> into memref<2x256x1x48xf32>
    %alloc_158 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1x48xf32>
    linalg.generic {indexing_maps = [#map6, #map6, #map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_156, %alloc_113, %expand_shape_157 : memref<2x256x1xf32>, memref<2x256x1xf32>, memref<2x256x1x48xf32>) outs(%alloc_158 : memref<2x256x1x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %in_273: f32, %out: f32):
      %38 = math.fpowi %in_272, %c3_i64 : f32, i64
      %39 = arith.mulf %in, %cst_0 : f32
      %40 = arith.mulf %39, %38 : f32
      %41 = arith.divf %40, %cst_3 : f32
      %42 = math.fpowi %in_273, %c1_i64 : f32, i64
      %43 = arith.mulf %42, %cst : f32
      %44 = arith.mulf %41, %43 : f32
      linalg.yield %44 : f32
    }
    %collapse_shape_159 = memref.collapse_shape %alloc_158 [[0], [1, 2], [3]] : memref<2x256x1x48xf32> into memref<2x256x48xf32>
    %alloc_160 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expand_shape_136, %alloc, %alloc_113, %collapse_shape_159 : memref<2x256x48xf32>, memref<2x256x48xf32>, memref<2x256x1xf32>, memref<2x256x48xf32>) outs(%alloc_160 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %in_273: f32, %in_274: f32, %out: f32):
      %38 = arith.mulf %in_272, %in_273 : f32
      %39 = arith.addf %in, %38 : f32
      %40 = arith.addf %39, %in_274 : f32
      linalg.yield %40 : f32
    }
    %collapse_shape_161 = memref.collapse_shape %alloc_160 [[0, 1], [2]] : memref<2x256x48xf32> into memref<512x48xf32>
    %expand_shape_162 = memref.expand_shape %alloc_44 [[0, 1], [2, 3]] output_shape [2, 256, 2, 24] : memref<512x48xf32> into memref<2x256x2x24xf32>
    %alloc_163 = memref.alloc() {alignment = 64 : i64} : memref<2x256x2x24xf32>
    memref.copy %expand_shape_162, %alloc_163 : memref<2x256x2x24xf32> to memref<2x256x2x24xf32>
    linalg.generic {indexing_maps = [#map30, #map31, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_160, %expand_shape_109 : memref<2x256x48xf32>, memref<48x2x24xf32>) outs(%alloc_163 : memref<2x256x2x24xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel", "parallel"]} outs(%alloc_43 : memref<48x48xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_7 : f32
    }
    %expand_shape_164 = memref.expand_shape %alloc_43 [[0], [1, 2]] output_shape [48, 2, 24] : memref<48x48xf32> into memref<48x2x24xf32>
    %alloc_165 = memref.alloc() {alignment = 64 : i64} : memref<48x2x24xf32>
    memref.copy %expand_shape_164, %alloc_165 : memref<48x2x24xf32> to memref<48x2x24xf32>
    linalg.generic {indexing_maps = [#map32, #map33, #map17], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%alloc_160, %alloc_41 : memref<2x256x48xf32>, memref<2x256x2x24xf32>) outs(%alloc_165 : memref<48x2x24xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %collapse_shape_166 = memref.collapse_shape %alloc_165 [[0], [1, 2]] : memref<48x2x24xf32> into memref<48x48xf32>
    %alloc_167 = memref.alloc() {alignment = 64 : i64} : memref<1x48xf32>
    memref.copy %alloc_139, %alloc_167 : memref<1x48xf32> to memref<1x48xf32>
    linalg.generic {indexing_maps = [#map3, #map26], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_161 : memref<512x48xf32>) outs(%alloc_167 : memref<1x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_168 = memref.collapse_shape %alloc_167 [[0, 1]] : memref<1x48xf32> into memref<48xf32>
    linalg.generic {indexing_maps = [#map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_163 : memref<2x256x2x24xf32>) outs(%alloc_20 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %alloc_169 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    memref.copy %expand_shape_39, %alloc_169 : memref<2x2x256x24xf32> to memref<2x2x256x24xf32>
    linalg.generic {indexing_maps = [#map34, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_107, %alloc_20 : memref<2x2x256x256xf32>, memref<2x2x256x24xf32>) outs(%alloc_169 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_170 = memref.alloc() {alignment = 64 : i64} : memref<4x24x256xf32>
    %alloc_171 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x256xf32>
    memref.copy %expand_shape_28, %alloc_171 : memref<2x2x256x256xf32> to memref<2x2x256x256xf32>
    linalg.generic {indexing_maps = [#map10, #map15, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_20, %alloc_104 : memref<2x2x256x24xf32>, memref<2x2x256x24xf32>) outs(%alloc_171 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map8, #map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_171, %alloc_107 : memref<2x2x256x256xf32>, memref<2x2x256x256xf32>) outs(%alloc_30 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_172 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x1xf32>
    memref.copy %alloc_35, %alloc_172 : memref<2x2x256x1xf32> to memref<2x2x256x1xf32>
    linalg.generic {indexing_maps = [#map8, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_30 : memref<2x2x256x256xf32>) outs(%alloc_172 : memref<2x2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map8, #map8, #map14, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_30, %alloc_107, %alloc_172 : memref<2x2x256x256xf32>, memref<2x2x256x256xf32>, memref<2x2x256x1xf32>) outs(%alloc_30 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %in_273: f32, %out: f32):
      %38 = arith.mulf %in_272, %in_273 : f32
      %39 = arith.subf %in, %38 : f32
      %40 = arith.truncf %cst_4 : f64 to f32
      %41 = arith.mulf %39, %40 : f32
      linalg.yield %41 : f32
    }
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%alloc_170 : memref<4x24x256xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_7 : f32
    }
    %expand_shape_173 = memref.expand_shape %alloc_170 [[0, 1], [2], [3]] output_shape [2, 2, 24, 256] : memref<4x24x256xf32> into memref<2x2x24x256xf32>
    %alloc_174 = memref.alloc() {alignment = 64 : i64} : memref<2x2x24x256xf32>
    memref.copy %expand_shape_173, %alloc_174 : memref<2x2x24x256xf32> to memref<2x2x24x256xf32>
    linalg.generic {indexing_maps = [#map34, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_103, %alloc_30 : memref<2x2x256x24xf32>, memref<2x2x256x256xf32>) outs(%alloc_174 : memref<2x2x24x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_175 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    memref.copy %expand_shape_39, %alloc_175 : memref<2x2x256x24xf32> to memref<2x2x256x24xf32>
    linalg.generic {indexing_maps = [#map10, #map15, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_30, %alloc_25 : memref<2x2x256x256xf32>, memref<2x2x24x256xf32>) outs(%alloc_175 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_176 = memref.alloc() {alignment = 64 : i64} : memref<2x256x2x24xf32>
    linalg.generic {indexing_maps = [#map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_169 : memref<2x2x256x24xf32>) outs(%alloc_176 : memref<2x256x2x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %collapse_shape_177 = memref.collapse_shape %alloc_176 [[0], [1], [2, 3]] : memref<2x256x2x24xf32> into memref<2x256x48xf32>
    %alloc_178 = memref.alloc() {alignment = 64 : i64} : memref<2x256x2x24xf32>
    linalg.generic {indexing_maps = [#map35, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_174 : memref<2x2x24x256xf32>) outs(%alloc_178 : memref<2x256x2x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %collapse_shape_179 = memref.collapse_shape %alloc_178 [[0], [1], [2, 3]] : memref<2x256x2x24xf32> into memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_175 : memref<2x2x256x24xf32>) outs(%alloc_41 : memref<2x256x2x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %collapse_shape_180 = memref.collapse_shape %alloc_41 [[0], [1], [2, 3]] : memref<2x256x2x24xf32> into memref<2x256x48xf32>
    %alloc_181 = memref.alloc() {alignment = 64 : i64} : memref<2x256x144xf32>
    %subview_182 = memref.subview %alloc_181[0, 0, 0] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1]>>
    memref.copy %collapse_shape_180, %subview_182 : memref<2x256x48xf32> to memref<2x256x48xf32, strided<[36864, 144, 1]>>
    %subview_183 = memref.subview %alloc_181[0, 0, 48] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 48>>
    memref.copy %collapse_shape_179, %subview_183 : memref<2x256x48xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 48>>
    %subview_184 = memref.subview %alloc_181[0, 0, 96] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 96>>
    memref.copy %collapse_shape_177, %subview_184 : memref<2x256x48xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 96>>
    %collapse_shape_185 = memref.collapse_shape %alloc_181 [[0, 1], [2]] : memref<2x256x144xf32> into memref<512x144xf32>
    %alloc_186 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_46, %alloc_186 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map4, #map27, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_181, %12 : memref<2x256x144xf32>, memref<144x48xf32>) outs(%alloc_186 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_187 = memref.alloc() {alignment = 64 : i64} : memref<144x48xf32>
    linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel", "parallel"]} outs(%alloc_187 : memref<144x48xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_7 : f32
    }
    %alloc_188 = memref.alloc() {alignment = 64 : i64} : memref<144x48xf32>
    memref.copy %alloc_187, %alloc_188 : memref<144x48xf32> to memref<144x48xf32>
    linalg.generic {indexing_maps = [#map23, #map24, #map25], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%alloc_181, %alloc_102 : memref<2x256x144xf32>, memref<2x256x48xf32>) outs(%alloc_188 : memref<144x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_189 = memref.alloc() {alignment = 64 : i64} : memref<1x144xf32>
    linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel", "parallel"]} outs(%alloc_189 : memref<1x144xf32>) {
    ^bb0(%out: f32):
      linalg.yield %cst_7 : f32
    }
    %alloc_190 = memref.alloc() {alignment = 64 : i64} : memref<1x144xf32>
    memref.copy %alloc_189, %alloc_190 : memref<1x144xf32> to memref<1x144xf32>
    linalg.generic {indexing_maps = [#map3, #map26], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_185 : memref<512x144xf32>) outs(%alloc_190 : memref<1x144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_191 = memref.collapse_shape %alloc_190 [[0, 1]] : memref<1x144xf32> into memref<144xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_186, %13 : memref<2x256x48xf32>, memref<48xf32>) outs(%alloc : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_192 = memref.alloc() {alignment = 64 : i64} : memref<1x1x48xf32>
    memref.copy %alloc_153, %alloc_192 : memref<1x1x48xf32> to memref<1x1x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map29], iterator_types = ["reduction", "reduction", "parallel"]} ins(%alloc_186, %alloc_101 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_192 : memref<1x1x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %collapse_shape_193 = memref.collapse_shape %alloc_192 [[0, 1, 2]] : memref<1x1x48xf32> into memref<48xf32>
    %alloc_194 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    memref.copy %alloc_10, %alloc_194 : memref<2x256x1xf32> to memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc, %alloc_98 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_194 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %expand_shape_195 = memref.expand_shape %alloc_98 [[0], [1, 2], [3]] output_shape [2, 256, 1, 48] : memref<2x256x48xf32> into memref<2x256x1x48xf32>
    linalg.generic {indexing_maps = [#map6, #map6, #map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_194, %alloc_100, %expand_shape_195 : memref<2x256x1xf32>, memref<2x256x1xf32>, memref<2x256x1x48xf32>) outs(%alloc_158 : memref<2x256x1x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %in_273: f32, %out: f32):
      %38 = math.fpowi %in_272, %c3_i64 : f32, i64
      %39 = arith.mulf %in, %cst_0 : f32
      %40 = arith.mulf %39, %38 : f32
      %41 = arith.divf %40, %cst_3 : f32
      %42 = math.fpowi %in_273, %c1_i64 : f32, i64
      %43 = arith.mulf %42, %cst : f32
      %44 = arith.mulf %41, %43 : f32
      linalg.yield %44 : f32
    }
    %alloc_196 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_160, %alloc, %alloc_100, %collapse_shape_159 : memref<2x256x48xf32>, memref<2x256x48xf32>, memref<2x256x1xf32>, memref<2x256x48xf32>) outs(%alloc_196 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %in_273: f32, %in_274: f32, %out: f32):
      %38 = arith.mulf %in_272, %in_273 : f32
      %39 = arith.addf %in, %38 : f32
      %40 = arith.addf %39, %in_274 : f32
      linalg.yield %40 : f32
    }
    %collapse_shape_197 = memref.collapse_shape %alloc_196 [[0, 1], [2]] : memref<2x256x48xf32> into memref<512x48xf32>
    %alloc_198 = memref.alloc() {alignment = 64 : i64} : memref<2x256x192xf32>
    memref.copy %expand_shape_56, %alloc_198 : memref<2x256x192xf32> to memref<2x256x192xf32>
    linalg.generic {indexing_maps = [#map4, #map27, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_196, %15 : memref<2x256x48xf32>, memref<48x192xf32>) outs(%alloc_198 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_199 = memref.alloc() {alignment = 64 : i64} : memref<48x192xf32>
    memref.copy %alloc_54, %alloc_199 : memref<48x192xf32> to memref<48x192xf32>
    linalg.generic {indexing_maps = [#map23, #map24, #map25], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%alloc_196, %alloc_96 : memref<2x256x48xf32>, memref<2x256x192xf32>) outs(%alloc_199 : memref<48x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_200 = memref.alloc() {alignment = 64 : i64} : memref<1x48xf32>
    memref.copy %alloc_139, %alloc_200 : memref<1x48xf32> to memref<1x48xf32>
    linalg.generic {indexing_maps = [#map3, #map26], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_197 : memref<512x48xf32>) outs(%alloc_200 : memref<1x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_201 = memref.collapse_shape %alloc_200 [[0, 1]] : memref<1x48xf32> into memref<48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_198, %alloc_93 : memref<2x256x192xf32>, memref<2x256x192xf32>) outs(%alloc_58 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_202 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_46, %alloc_202 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map4, #map27, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_58, %17 : memref<2x256x192xf32>, memref<192x48xf32>) outs(%alloc_202 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_203 = memref.alloc() {alignment = 64 : i64} : memref<192x48xf32>
    memref.copy %alloc_65, %alloc_203 : memref<192x48xf32> to memref<192x48xf32>
    linalg.generic {indexing_maps = [#map28, #map22, #map18], iterator_types = ["parallel", "parallel", "reduction"]} ins(%collapse_shape_142, %collapse_shape_89 : memref<512x192xf32>, memref<512x48xf32>) outs(%alloc_203 : memref<192x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_204 = memref.alloc() {alignment = 64 : i64} : memref<1x192xf32>
    memref.copy %alloc_145, %alloc_204 : memref<1x192xf32> to memref<1x192xf32>
    linalg.generic {indexing_maps = [#map3, #map26], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_142 : memref<512x192xf32>) outs(%alloc_204 : memref<1x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_205 = memref.collapse_shape %alloc_204 [[0, 1]] : memref<1x192xf32> into memref<192xf32>
    linalg.generic {indexing_maps = [#map, #map, #map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_198, %alloc_95, %alloc_92, %alloc_91 : memref<2x256x192xf32>, memref<2x256x192xf32>, memref<2x256x192xf32>, memref<2x256x192xf32>) outs(%alloc_58 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %in_273: f32, %in_274: f32, %out: f32):
      %38 = arith.subf %cst_8, %in_273 : f32
      %39 = arith.mulf %in_274, %38 : f32
      %40 = arith.addf %39, %cst_8 : f32
      %41 = arith.mulf %in, %in_272 : f32
      %42 = arith.mulf %41, %in_273 : f32
      %43 = arith.mulf %42, %40 : f32
      linalg.yield %43 : f32
    }
    %alloc_206 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_46, %alloc_206 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map4, #map27, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_58, %19 : memref<2x256x192xf32>, memref<192x48xf32>) outs(%alloc_206 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_207 = memref.alloc() {alignment = 64 : i64} : memref<192x48xf32>
    memref.copy %alloc_65, %alloc_207 : memref<192x48xf32> to memref<192x48xf32>
    linalg.generic {indexing_maps = [#map28, #map22, #map18], iterator_types = ["parallel", "parallel", "reduction"]} ins(%collapse_shape_142, %collapse_shape_89 : memref<512x192xf32>, memref<512x48xf32>) outs(%alloc_207 : memref<192x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_208 = memref.alloc() {alignment = 64 : i64} : memref<1x192xf32>
    memref.copy %alloc_145, %alloc_208 : memref<1x192xf32> to memref<1x192xf32>
    linalg.generic {indexing_maps = [#map3, #map26], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_142 : memref<512x192xf32>) outs(%alloc_208 : memref<1x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_209 = memref.collapse_shape %alloc_208 [[0, 1]] : memref<1x192xf32> into memref<192xf32>
    %alloc_210 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_202, %alloc_206 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_210 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.addf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_210, %20 : memref<2x256x48xf32>, memref<48xf32>) outs(%alloc : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_211 = memref.alloc() {alignment = 64 : i64} : memref<1x1x48xf32>
    memref.copy %alloc_153, %alloc_211 : memref<1x1x48xf32> to memref<1x1x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map29], iterator_types = ["reduction", "reduction", "parallel"]} ins(%alloc_210, %alloc_87 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_211 : memref<1x1x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %collapse_shape_212 = memref.collapse_shape %alloc_211 [[0, 1, 2]] : memref<1x1x48xf32> into memref<48xf32>
    %alloc_213 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    memref.copy %alloc_10, %alloc_213 : memref<2x256x1xf32> to memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc, %alloc_84 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_213 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %expand_shape_214 = memref.expand_shape %alloc_84 [[0], [1, 2], [3]] output_shape [2, 256, 1, 48] : memref<2x256x48xf32> into memref<2x256x1x48xf32>
    linalg.generic {indexing_maps = [#map6, #map6, #map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_213, %alloc_86, %expand_shape_214 : memref<2x256x1xf32>, memref<2x256x1xf32>, memref<2x256x1x48xf32>) outs(%alloc_158 : memref<2x256x1x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %in_273: f32, %out: f32):
      %38 = math.fpowi %in_272, %c3_i64 : f32, i64
      %39 = arith.mulf %in, %cst_0 : f32
      %40 = arith.mulf %39, %38 : f32
      %41 = arith.divf %40, %cst_3 : f32
      %42 = math.fpowi %in_273, %c1_i64 : f32, i64
      %43 = arith.mulf %42, %cst : f32
      %44 = arith.mulf %41, %43 : f32
      linalg.yield %44 : f32
    }
    %alloc_215 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_196, %alloc, %alloc_86, %collapse_shape_159 : memref<2x256x48xf32>, memref<2x256x48xf32>, memref<2x256x1xf32>, memref<2x256x48xf32>) outs(%alloc_215 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %in_273: f32, %in_274: f32, %out: f32):
      %38 = arith.mulf %in_272, %in_273 : f32
      %39 = arith.addf %in, %38 : f32
      %40 = arith.addf %39, %in_274 : f32
      linalg.yield %40 : f32
    }
    %collapse_shape_216 = memref.collapse_shape %alloc_215 [[0, 1], [2]] : memref<2x256x48xf32> into memref<512x48xf32>
    %alloc_217 = memref.alloc() {alignment = 64 : i64} : memref<2x256x2x24xf32>
    memref.copy %expand_shape_162, %alloc_217 : memref<2x256x2x24xf32> to memref<2x256x2x24xf32>
    linalg.generic {indexing_maps = [#map30, #map31, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_215, %expand_shape_82 : memref<2x256x48xf32>, memref<48x2x24xf32>) outs(%alloc_217 : memref<2x256x2x24xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_218 = memref.alloc() {alignment = 64 : i64} : memref<48x2x24xf32>
    memref.copy %expand_shape_164, %alloc_218 : memref<48x2x24xf32> to memref<48x2x24xf32>
    linalg.generic {indexing_maps = [#map32, #map33, #map17], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%alloc_215, %alloc_81 : memref<2x256x48xf32>, memref<2x256x2x24xf32>) outs(%alloc_218 : memref<48x2x24xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %collapse_shape_219 = memref.collapse_shape %alloc_218 [[0], [1, 2]] : memref<48x2x24xf32> into memref<48x48xf32>
    %alloc_220 = memref.alloc() {alignment = 64 : i64} : memref<1x48xf32>
    memref.copy %alloc_139, %alloc_220 : memref<1x48xf32> to memref<1x48xf32>
    linalg.generic {indexing_maps = [#map3, #map26], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_216 : memref<512x48xf32>) outs(%alloc_220 : memref<1x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_221 = memref.collapse_shape %alloc_220 [[0, 1]] : memref<1x48xf32> into memref<48xf32>
    linalg.generic {indexing_maps = [#map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_217 : memref<2x256x2x24xf32>) outs(%alloc_20 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %alloc_222 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    memref.copy %expand_shape_39, %alloc_222 : memref<2x2x256x24xf32> to memref<2x2x256x24xf32>
    linalg.generic {indexing_maps = [#map34, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_79, %alloc_20 : memref<2x2x256x256xf32>, memref<2x2x256x24xf32>) outs(%alloc_222 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_223 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x256xf32>
    memref.copy %expand_shape_28, %alloc_223 : memref<2x2x256x256xf32> to memref<2x2x256x256xf32>
    linalg.generic {indexing_maps = [#map10, #map15, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_20, %alloc_74 : memref<2x2x256x24xf32>, memref<2x2x256x24xf32>) outs(%alloc_223 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map8, #map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_223, %alloc_79 : memref<2x2x256x256xf32>, memref<2x2x256x256xf32>) outs(%alloc_30 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_224 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x1xf32>
    memref.copy %alloc_35, %alloc_224 : memref<2x2x256x1xf32> to memref<2x2x256x1xf32>
    linalg.generic {indexing_maps = [#map8, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_30 : memref<2x2x256x256xf32>) outs(%alloc_224 : memref<2x2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map8, #map8, #map14, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_30, %alloc_79, %alloc_224 : memref<2x2x256x256xf32>, memref<2x2x256x256xf32>, memref<2x2x256x1xf32>) outs(%alloc_30 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %in_273: f32, %out: f32):
      %38 = arith.mulf %in_272, %in_273 : f32
      %39 = arith.subf %in, %38 : f32
      %40 = arith.truncf %cst_4 : f64 to f32
      %41 = arith.mulf %39, %40 : f32
      linalg.yield %41 : f32
    }
    %alloc_225 = memref.alloc() {alignment = 64 : i64} : memref<2x2x24x256xf32>
    memref.copy %expand_shape_173, %alloc_225 : memref<2x2x24x256xf32> to memref<2x2x24x256xf32>
    linalg.generic {indexing_maps = [#map34, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_73, %alloc_30 : memref<2x2x256x24xf32>, memref<2x2x256x256xf32>) outs(%alloc_225 : memref<2x2x24x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_226 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    memref.copy %expand_shape_39, %alloc_226 : memref<2x2x256x24xf32> to memref<2x2x256x24xf32>
    linalg.generic {indexing_maps = [#map10, #map15, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_30, %alloc_75 : memref<2x2x256x256xf32>, memref<2x2x24x256xf32>) outs(%alloc_226 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_227 = memref.alloc() {alignment = 64 : i64} : memref<2x256x2x24xf32>
    linalg.generic {indexing_maps = [#map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_222 : memref<2x2x256x24xf32>) outs(%alloc_227 : memref<2x256x2x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %collapse_shape_228 = memref.collapse_shape %alloc_227 [[0], [1], [2, 3]] : memref<2x256x2x24xf32> into memref<2x256x48xf32>
    %alloc_229 = memref.alloc() {alignment = 64 : i64} : memref<2x256x2x24xf32>
    linalg.generic {indexing_maps = [#map35, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_225 : memref<2x2x24x256xf32>) outs(%alloc_229 : memref<2x256x2x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %collapse_shape_230 = memref.collapse_shape %alloc_229 [[0], [1], [2, 3]] : memref<2x256x2x24xf32> into memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_226 : memref<2x2x256x24xf32>) outs(%alloc_41 : memref<2x256x2x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %alloc_231 = memref.alloc() {alignment = 64 : i64} : memref<2x256x144xf32>
    %subview_232 = memref.subview %alloc_231[0, 0, 0] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1]>>
    memref.copy %collapse_shape_180, %subview_232 : memref<2x256x48xf32> to memref<2x256x48xf32, strided<[36864, 144, 1]>>
    %subview_233 = memref.subview %alloc_231[0, 0, 48] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 48>>
    memref.copy %collapse_shape_230, %subview_233 : memref<2x256x48xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 48>>
    %subview_234 = memref.subview %alloc_231[0, 0, 96] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 96>>
    memref.copy %collapse_shape_228, %subview_234 : memref<2x256x48xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 96>>
    %collapse_shape_235 = memref.collapse_shape %alloc_231 [[0, 1], [2]] : memref<2x256x144xf32> into memref<512x144xf32>
    %alloc_236 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_46, %alloc_236 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map4, #map27, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_231, %24 : memref<2x256x144xf32>, memref<144x48xf32>) outs(%alloc_236 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_237 = memref.alloc() {alignment = 64 : i64} : memref<144x48xf32>
    memref.copy %alloc_187, %alloc_237 : memref<144x48xf32> to memref<144x48xf32>
    linalg.generic {indexing_maps = [#map23, #map24, #map25], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%alloc_231, %alloc_71 : memref<2x256x144xf32>, memref<2x256x48xf32>) outs(%alloc_237 : memref<144x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_238 = memref.alloc() {alignment = 64 : i64} : memref<1x144xf32>
    memref.copy %alloc_189, %alloc_238 : memref<1x144xf32> to memref<1x144xf32>
    linalg.generic {indexing_maps = [#map3, #map26], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_235 : memref<512x144xf32>) outs(%alloc_238 : memref<1x144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_239 = memref.collapse_shape %alloc_238 [[0, 1]] : memref<1x144xf32> into memref<144xf32>
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_236, %25 : memref<2x256x48xf32>, memref<48xf32>) outs(%alloc : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_240 = memref.alloc() {alignment = 64 : i64} : memref<1x1x48xf32>
    memref.copy %alloc_153, %alloc_240 : memref<1x1x48xf32> to memref<1x1x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map29], iterator_types = ["reduction", "reduction", "parallel"]} ins(%alloc_236, %alloc_70 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_240 : memref<1x1x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %collapse_shape_241 = memref.collapse_shape %alloc_240 [[0, 1, 2]] : memref<1x1x48xf32> into memref<48xf32>
    %alloc_242 = memref.alloc() {alignment = 64 : i64} : memref<2x256x1xf32>
    memref.copy %alloc_10, %alloc_242 : memref<2x256x1xf32> to memref<2x256x1xf32>
    linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc, %alloc_67 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_242 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %expand_shape_243 = memref.expand_shape %alloc_67 [[0], [1, 2], [3]] output_shape [2, 256, 1, 48] : memref<2x256x48xf32> into memref<2x256x1x48xf32>
    linalg.generic {indexing_maps = [#map6, #map6, #map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_242, %alloc_69, %expand_shape_243 : memref<2x256x1xf32>, memref<2x256x1xf32>, memref<2x256x1x48xf32>) outs(%alloc_158 : memref<2x256x1x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %in_273: f32, %out: f32):
      %38 = math.fpowi %in_272, %c3_i64 : f32, i64
      %39 = arith.mulf %in, %cst_0 : f32
      %40 = arith.mulf %39, %38 : f32
      %41 = arith.divf %40, %cst_3 : f32
      %42 = math.fpowi %in_273, %c1_i64 : f32, i64
      %43 = arith.mulf %42, %cst : f32
      %44 = arith.mulf %41, %43 : f32
      linalg.yield %44 : f32
    }
    %alloc_244 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_215, %alloc, %alloc_69, %collapse_shape_159 : memref<2x256x48xf32>, memref<2x256x48xf32>, memref<2x256x1xf32>, memref<2x256x48xf32>) outs(%alloc_244 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %in_273: f32, %in_274: f32, %out: f32):
      %38 = arith.mulf %in_272, %in_273 : f32
      %39 = arith.addf %in, %38 : f32
      %40 = arith.addf %39, %in_274 : f32
      linalg.yield %40 : f32
    }
    %collapse_shape_245 = memref.collapse_shape %alloc_244 [[0, 1], [2]] : memref<2x256x48xf32> into memref<512x48xf32>
    linalg.generic {indexing_maps = [#map4, #map27, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_244, %27 : memref<2x256x48xf32>, memref<48x192xf32>) outs(%expand_shape_56 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map23, #map24, #map25], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%alloc_244, %alloc_64 : memref<2x256x48xf32>, memref<2x256x192xf32>) outs(%alloc_54 : memref<48x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_246 = memref.alloc() {alignment = 64 : i64} : memref<1x48xf32>
    memref.copy %alloc_139, %alloc_246 : memref<1x48xf32> to memref<1x48xf32>
    linalg.generic {indexing_maps = [#map3, #map26], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_245 : memref<512x48xf32>) outs(%alloc_246 : memref<1x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_247 = memref.collapse_shape %alloc_246 [[0, 1]] : memref<1x48xf32> into memref<48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expand_shape_56, %alloc_61 : memref<2x256x192xf32>, memref<2x256x192xf32>) outs(%alloc_58 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_248 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_46, %alloc_248 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map4, #map27, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_58, %29 : memref<2x256x192xf32>, memref<192x48xf32>) outs(%alloc_248 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_249 = memref.alloc() {alignment = 64 : i64} : memref<192x48xf32>
    memref.copy %alloc_65, %alloc_249 : memref<192x48xf32> to memref<192x48xf32>
    linalg.generic {indexing_maps = [#map28, #map22, #map18], iterator_types = ["parallel", "parallel", "reduction"]} ins(%collapse_shape_142, %collapse_shape : memref<512x192xf32>, memref<512x48xf32>) outs(%alloc_249 : memref<192x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_250 = memref.alloc() {alignment = 64 : i64} : memref<1x192xf32>
    memref.copy %alloc_145, %alloc_250 : memref<1x192xf32> to memref<1x192xf32>
    linalg.generic {indexing_maps = [#map3, #map26], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_142 : memref<512x192xf32>) outs(%alloc_250 : memref<1x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_251 = memref.collapse_shape %alloc_250 [[0, 1]] : memref<1x192xf32> into memref<192xf32>
    linalg.generic {indexing_maps = [#map, #map, #map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expand_shape_56, %alloc_63, %alloc_60, %alloc_59 : memref<2x256x192xf32>, memref<2x256x192xf32>, memref<2x256x192xf32>, memref<2x256x192xf32>) outs(%alloc_58 : memref<2x256x192xf32>) {
    ^bb0(%in: f32, %in_272: f32, %in_273: f32, %in_274: f32, %out: f32):
      %38 = arith.subf %cst_8, %in_273 : f32
      %39 = arith.mulf %in_274, %38 : f32
      %40 = arith.addf %39, %cst_8 : f32
      %41 = arith.mulf %in, %in_272 : f32
      %42 = arith.mulf %41, %in_273 : f32
      %43 = arith.mulf %42, %40 : f32
      linalg.yield %43 : f32
    }
    %alloc_252 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    memref.copy %alloc_46, %alloc_252 : memref<2x256x48xf32> to memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map4, #map27, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_58, %31 : memref<2x256x192xf32>, memref<192x48xf32>) outs(%alloc_252 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map28, #map22, #map18], iterator_types = ["parallel", "parallel", "reduction"]} ins(%collapse_shape_142, %collapse_shape : memref<512x192xf32>, memref<512x48xf32>) outs(%alloc_65 : memref<192x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map26], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_142 : memref<512x192xf32>) outs(%alloc_145 : memref<1x192xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_253 = memref.collapse_shape %alloc_145 [[0, 1]] : memref<1x192xf32> into memref<192xf32>
    %alloc_254 = memref.alloc() {alignment = 64 : i64} : memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_248, %alloc_252 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_254 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.addf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_254, %32 : memref<2x256x48xf32>, memref<48xf32>) outs(%alloc : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    %alloc_255 = memref.alloc() {alignment = 64 : i64} : memref<1x1x48xf32>
    memref.copy %alloc_153, %alloc_255 : memref<1x1x48xf32> to memref<1x1x48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map29], iterator_types = ["reduction", "reduction", "parallel"]} ins(%alloc_254, %alloc_52 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_255 : memref<1x1x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %collapse_shape_256 = memref.collapse_shape %alloc_255 [[0, 1, 2]] : memref<1x1x48xf32> into memref<48xf32>
    linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc, %alloc_49 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_10 : memref<2x256x1xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %expand_shape_257 = memref.expand_shape %alloc_49 [[0], [1, 2], [3]] output_shape [2, 256, 1, 48] : memref<2x256x48xf32> into memref<2x256x1x48xf32>
    linalg.generic {indexing_maps = [#map6, #map6, #map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_10, %alloc_51, %expand_shape_257 : memref<2x256x1xf32>, memref<2x256x1xf32>, memref<2x256x1x48xf32>) outs(%alloc_158 : memref<2x256x1x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %in_273: f32, %out: f32):
      %38 = math.fpowi %in_272, %c3_i64 : f32, i64
      %39 = arith.mulf %in, %cst_0 : f32
      %40 = arith.mulf %39, %38 : f32
      %41 = arith.divf %40, %cst_3 : f32
      %42 = math.fpowi %in_273, %c1_i64 : f32, i64
      %43 = arith.mulf %42, %cst : f32
      %44 = arith.mulf %41, %43 : f32
      linalg.yield %44 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_244, %alloc, %alloc_51, %collapse_shape_159 : memref<2x256x48xf32>, memref<2x256x48xf32>, memref<2x256x1xf32>, memref<2x256x48xf32>) outs(%alloc : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %in_273: f32, %in_274: f32, %out: f32):
      %38 = arith.mulf %in_272, %in_273 : f32
      %39 = arith.addf %in, %38 : f32
      %40 = arith.addf %39, %in_274 : f32
      linalg.yield %40 : f32
    }
    %collapse_shape_258 = memref.collapse_shape %alloc [[0, 1], [2]] : memref<2x256x48xf32> into memref<512x48xf32>
    linalg.generic {indexing_maps = [#map30, #map31, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %expand_shape_47 : memref<2x256x48xf32>, memref<48x2x24xf32>) outs(%expand_shape_162 : memref<2x256x2x24xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map32, #map33, #map17], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%alloc, %alloc_42 : memref<2x256x48xf32>, memref<2x256x2x24xf32>) outs(%expand_shape_164 : memref<48x2x24xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map26], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_258 : memref<512x48xf32>) outs(%alloc_139 : memref<1x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_259 = memref.collapse_shape %alloc_139 [[0, 1]] : memref<1x48xf32> into memref<48xf32>
    linalg.generic {indexing_maps = [#map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_162 : memref<2x256x2x24xf32>) outs(%alloc_20 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %alloc_260 = memref.alloc() {alignment = 64 : i64} : memref<2x2x256x24xf32>
    memref.copy %expand_shape_39, %alloc_260 : memref<2x2x256x24xf32> to memref<2x2x256x24xf32>
    linalg.generic {indexing_maps = [#map34, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_37, %alloc_20 : memref<2x2x256x256xf32>, memref<2x2x256x24xf32>) outs(%alloc_260 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map10, #map15, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_20, %alloc_24 : memref<2x2x256x24xf32>, memref<2x2x256x24xf32>) outs(%expand_shape_28 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map8, #map8, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_28, %alloc_37 : memref<2x2x256x256xf32>, memref<2x2x256x256xf32>) outs(%alloc_30 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map8, #map14], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_30 : memref<2x2x256x256xf32>) outs(%alloc_35 : memref<2x2x256x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    linalg.generic {indexing_maps = [#map8, #map8, #map14, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_30, %alloc_37, %alloc_35 : memref<2x2x256x256xf32>, memref<2x2x256x256xf32>, memref<2x2x256x1xf32>) outs(%alloc_30 : memref<2x2x256x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %in_273: f32, %out: f32):
      %38 = arith.mulf %in_272, %in_273 : f32
      %39 = arith.subf %in, %38 : f32
      %40 = arith.truncf %cst_4 : f64 to f32
      %41 = arith.mulf %39, %40 : f32
      linalg.yield %41 : f32
    }
    linalg.generic {indexing_maps = [#map34, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_21, %alloc_30 : memref<2x2x256x24xf32>, memref<2x2x256x256xf32>) outs(%expand_shape_173 : memref<2x2x24x256xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map10, #map15, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_30, %alloc_26 : memref<2x2x256x256xf32>, memref<2x2x24x256xf32>) outs(%expand_shape_39 : memref<2x2x256x24xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    %alloc_261 = memref.alloc() {alignment = 64 : i64} : memref<2x256x2x24xf32>
    linalg.generic {indexing_maps = [#map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_260 : memref<2x2x256x24xf32>) outs(%alloc_261 : memref<2x256x2x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %collapse_shape_262 = memref.collapse_shape %alloc_261 [[0], [1], [2, 3]] : memref<2x256x2x24xf32> into memref<2x256x48xf32>
    %alloc_263 = memref.alloc() {alignment = 64 : i64} : memref<2x256x2x24xf32>
    linalg.generic {indexing_maps = [#map35, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_173 : memref<2x2x24x256xf32>) outs(%alloc_263 : memref<2x256x2x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %collapse_shape_264 = memref.collapse_shape %alloc_263 [[0], [1], [2, 3]] : memref<2x256x2x24xf32> into memref<2x256x48xf32>
    linalg.generic {indexing_maps = [#map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_39 : memref<2x2x256x24xf32>) outs(%alloc_41 : memref<2x256x2x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    %alloc_265 = memref.alloc() {alignment = 64 : i64} : memref<2x256x144xf32>
    %subview_266 = memref.subview %alloc_265[0, 0, 0] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1]>>
    memref.copy %collapse_shape_180, %subview_266 : memref<2x256x48xf32> to memref<2x256x48xf32, strided<[36864, 144, 1]>>
    %subview_267 = memref.subview %alloc_265[0, 0, 48] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 48>>
    memref.copy %collapse_shape_264, %subview_267 : memref<2x256x48xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 48>>
    %subview_268 = memref.subview %alloc_265[0, 0, 96] [2, 256, 48] [1, 1, 1] : memref<2x256x144xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 96>>
    memref.copy %collapse_shape_262, %subview_268 : memref<2x256x48xf32> to memref<2x256x48xf32, strided<[36864, 144, 1], offset: 96>>
    %collapse_shape_269 = memref.collapse_shape %alloc_265 [[0, 1], [2]] : memref<2x256x144xf32> into memref<512x144xf32>
    linalg.generic {indexing_maps = [#map4, #map27, #map6], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_265, %36 : memref<2x256x144xf32>, memref<144x48xf32>) outs(%alloc_46 : memref<2x256x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map23, #map24, #map25], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%alloc_265, %alloc_13 : memref<2x256x144xf32>, memref<2x256x48xf32>) outs(%alloc_187 : memref<144x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %out, %38 : f32
      linalg.yield %39 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map26], iterator_types = ["reduction", "parallel"]} ins(%collapse_shape_269 : memref<512x144xf32>) outs(%alloc_189 : memref<1x144xf32>) {
    ^bb0(%in: f32, %out: f32):
      %38 = arith.addf %in, %out : f32
      linalg.yield %38 : f32
    }
    %collapse_shape_270 = memref.collapse_shape %alloc_189 [[0, 1]] : memref<1x144xf32> into memref<144xf32>
    linalg.generic {indexing_maps = [#map, #map, #map29], iterator_types = ["reduction", "reduction", "parallel"]} ins(%alloc_46, %alloc_12 : memref<2x256x48xf32>, memref<2x256x48xf32>) outs(%alloc_153 : memref<1x1x48xf32>) {
    ^bb0(%in: f32, %in_272: f32, %out: f32):
      %38 = arith.mulf %in, %in_272 : f32
      %39 = arith.addf %38, %out : f32
      linalg.yield %39 : f32
    }
    %collapse_shape_271 = memref.collapse_shape %alloc_153 [[0, 1, 2]] : memref<1x1x48xf32> into memref<48xf32>
    memref.dealloc %alloc : memref<2x256x48xf32>
    memref.dealloc %alloc_9 : memref<2x256x1xf32>
    memref.dealloc %alloc_10 : memref<2x256x1xf32>
    memref.dealloc %alloc_11 : memref<2x256x1xf32>
    memref.dealloc %alloc_12 : memref<2x256x48xf32>
    memref.dealloc %alloc_13 : memref<2x256x48xf32>
    memref.dealloc %alloc_14 : memref<512x144xf32>
    memref.dealloc %alloc_15 : memref<2x256x144xf32>
    memref.dealloc %alloc_16 : memref<2x256x144xf32>
    memref.dealloc %alloc_20 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_21 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_24 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_25 : memref<2x2x24x256xf32>
    memref.dealloc %alloc_26 : memref<2x2x24x256xf32>
    memref.dealloc %alloc_27 : memref<4x256x256xf32>
    memref.dealloc %alloc_29 : memref<2x2x256x256xf32>
    memref.dealloc %alloc_30 : memref<2x2x256x256xf32>
    memref.dealloc %alloc_31 : memref<2x2x256xf32>
    memref.dealloc %alloc_34 : memref<2x2x256x1xf32>
    memref.dealloc %alloc_35 : memref<2x2x256x1xf32>
    memref.dealloc %alloc_36 : memref<2x2x256x1xf32>
    memref.dealloc %alloc_37 : memref<2x2x256x256xf32>
    memref.dealloc %alloc_38 : memref<4x256x24xf32>
    memref.dealloc %alloc_40 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_41 : memref<2x256x2x24xf32>
    memref.dealloc %alloc_42 : memref<2x256x2x24xf32>
    memref.dealloc %alloc_44 : memref<512x48xf32>
    memref.dealloc %alloc_46 : memref<2x256x48xf32>
    memref.dealloc %alloc_48 : memref<2x256x48xf32>
    memref.dealloc %alloc_49 : memref<2x256x48xf32>
    memref.dealloc %alloc_50 : memref<2x256x1xf32>
    memref.dealloc %alloc_51 : memref<2x256x1xf32>
    memref.dealloc %alloc_52 : memref<2x256x48xf32>
    memref.dealloc %alloc_53 : memref<2x256x48xf32>
    memref.dealloc %alloc_55 : memref<512x192xf32>
    memref.dealloc %alloc_57 : memref<2x256x192xf32>
    memref.dealloc %alloc_58 : memref<2x256x192xf32>
    memref.dealloc %alloc_59 : memref<2x256x192xf32>
    memref.dealloc %alloc_60 : memref<2x256x192xf32>
    memref.dealloc %alloc_61 : memref<2x256x192xf32>
    memref.dealloc %alloc_62 : memref<2x256x192xf32>
    memref.dealloc %alloc_63 : memref<2x256x192xf32>
    memref.dealloc %alloc_64 : memref<2x256x192xf32>
    memref.dealloc %alloc_66 : memref<2x256x48xf32>
    memref.dealloc %alloc_67 : memref<2x256x48xf32>
    memref.dealloc %alloc_68 : memref<2x256x1xf32>
    memref.dealloc %alloc_69 : memref<2x256x1xf32>
    memref.dealloc %alloc_70 : memref<2x256x48xf32>
    memref.dealloc %alloc_71 : memref<2x256x48xf32>
    memref.dealloc %alloc_72 : memref<2x256x144xf32>
    memref.dealloc %alloc_73 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_74 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_75 : memref<2x2x24x256xf32>
    memref.dealloc %alloc_76 : memref<2x2x256x256xf32>
    memref.dealloc %alloc_77 : memref<2x2x256x1xf32>
    memref.dealloc %alloc_78 : memref<2x2x256x1xf32>
    memref.dealloc %alloc_79 : memref<2x2x256x256xf32>
    memref.dealloc %alloc_80 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_81 : memref<2x256x2x24xf32>
    memref.dealloc %alloc_83 : memref<2x256x48xf32>
    memref.dealloc %alloc_84 : memref<2x256x48xf32>
    memref.dealloc %alloc_85 : memref<2x256x1xf32>
    memref.dealloc %alloc_86 : memref<2x256x1xf32>
    memref.dealloc %alloc_87 : memref<2x256x48xf32>
    memref.dealloc %alloc_88 : memref<2x256x48xf32>
    memref.dealloc %alloc_90 : memref<2x256x192xf32>
    memref.dealloc %alloc_91 : memref<2x256x192xf32>
    memref.dealloc %alloc_92 : memref<2x256x192xf32>
    memref.dealloc %alloc_93 : memref<2x256x192xf32>
    memref.dealloc %alloc_94 : memref<2x256x192xf32>
    memref.dealloc %alloc_95 : memref<2x256x192xf32>
    memref.dealloc %alloc_96 : memref<2x256x192xf32>
    memref.dealloc %alloc_97 : memref<2x256x48xf32>
    memref.dealloc %alloc_98 : memref<2x256x48xf32>
    memref.dealloc %alloc_99 : memref<2x256x1xf32>
    memref.dealloc %alloc_100 : memref<2x256x1xf32>
    memref.dealloc %alloc_101 : memref<2x256x48xf32>
    memref.dealloc %alloc_102 : memref<2x256x48xf32>
    memref.dealloc %alloc_103 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_104 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_105 : memref<2x2x256x256xf32>
    memref.dealloc %alloc_106 : memref<2x2x256x1xf32>
    memref.dealloc %alloc_107 : memref<2x2x256x256xf32>
    memref.dealloc %alloc_108 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_110 : memref<2x256x48xf32>
    memref.dealloc %alloc_111 : memref<2x256x48xf32>
    memref.dealloc %alloc_112 : memref<2x256x1xf32>
    memref.dealloc %alloc_113 : memref<2x256x1xf32>
    memref.dealloc %alloc_114 : memref<2x256x48xf32>
    memref.dealloc %alloc_115 : memref<2x256x48xf32>
    memref.dealloc %alloc_117 : memref<2x256x192xf32>
    memref.dealloc %alloc_118 : memref<2x256x192xf32>
    memref.dealloc %alloc_119 : memref<2x256x192xf32>
    memref.dealloc %alloc_120 : memref<2x256x192xf32>
    memref.dealloc %alloc_121 : memref<2x256x192xf32>
    memref.dealloc %alloc_122 : memref<2x256x192xf32>
    memref.dealloc %alloc_123 : memref<2x256x48xf32>
    memref.dealloc %alloc_124 : memref<2x256x256xf32>
    memref.dealloc %alloc_125 : memref<2x256xf32>
    memref.dealloc %alloc_127 : memref<2x256x1xf32>
    memref.dealloc %alloc_128 : memref<2x256x256xf32>
    memref.dealloc %alloc_130 : memref<2x256x1xf32>
    memref.dealloc %alloc_132 : memref<512x48xf32>
    memref.dealloc %alloc_137 : memref<2x256x192xf32>
    memref.dealloc %alloc_143 : memref<2x256x48xf32>
    memref.dealloc %alloc_148 : memref<2x256x48xf32>
    memref.dealloc %alloc_152 : memref<2x256x48xf32>
    memref.dealloc %alloc_156 : memref<2x256x1xf32>
    memref.dealloc %alloc_158 : memref<2x256x1x48xf32>
    memref.dealloc %alloc_160 : memref<2x256x48xf32>
    memref.dealloc %alloc_163 : memref<2x256x2x24xf32>
    memref.dealloc %alloc_169 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_170 : memref<4x24x256xf32>
    memref.dealloc %alloc_171 : memref<2x2x256x256xf32>
    memref.dealloc %alloc_172 : memref<2x2x256x1xf32>
    memref.dealloc %alloc_174 : memref<2x2x24x256xf32>
    memref.dealloc %alloc_175 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_176 : memref<2x256x2x24xf32>
    memref.dealloc %alloc_178 : memref<2x256x2x24xf32>
    memref.dealloc %alloc_181 : memref<2x256x144xf32>
    memref.dealloc %alloc_186 : memref<2x256x48xf32>
    memref.dealloc %alloc_194 : memref<2x256x1xf32>
    memref.dealloc %alloc_196 : memref<2x256x48xf32>
    memref.dealloc %alloc_198 : memref<2x256x192xf32>
    memref.dealloc %alloc_202 : memref<2x256x48xf32>
    memref.dealloc %alloc_206 : memref<2x256x48xf32>
    memref.dealloc %alloc_210 : memref<2x256x48xf32>
    memref.dealloc %alloc_213 : memref<2x256x1xf32>
    memref.dealloc %alloc_215 : memref<2x256x48xf32>
    memref.dealloc %alloc_217 : memref<2x256x2x24xf32>
    memref.dealloc %alloc_222 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_223 : memref<2x2x256x256xf32>
    memref.dealloc %alloc_224 : memref<2x2x256x1xf32>
    memref.dealloc %alloc_225 : memref<2x2x24x256xf32>
    memref.dealloc %alloc_226 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_227 : memref<2x256x2x24xf32>
    memref.dealloc %alloc_229 : memref<2x256x2x24xf32>
    memref.dealloc %alloc_231 : memref<2x256x144xf32>
    memref.dealloc %alloc_236 : memref<2x256x48xf32>
    memref.dealloc %alloc_242 : memref<2x256x1xf32>
    memref.dealloc %alloc_244 : memref<2x256x48xf32>
    memref.dealloc %alloc_248 : memref<2x256x48xf32>
    memref.dealloc %alloc_252 : memref<2x256x48xf32>
    memref.dealloc %alloc_254 : memref<2x256x48xf32>
    memref.dealloc %alloc_260 : memref<2x2x256x24xf32>
    memref.dealloc %alloc_261 : memref<2x256x2x24xf32>
    memref.dealloc %alloc_263 : memref<2x256x2x24xf32>
    memref.dealloc %alloc_265 : memref<2x256x144xf32>
    return %alloc_129, %collapse_shape_271, %collapse_shape_256, %alloc_187, %collapse_shape_270, %alloc_43, %collapse_shape_259, %alloc_249, %collapse_shape_251, %alloc_54, %collapse_shape_247, %alloc_65, %collapse_shape_253, %collapse_shape_241, %collapse_shape_212, %alloc_237, %collapse_shape_239, %collapse_shape_219, %collapse_shape_221, %alloc_203, %collapse_shape_205, %alloc_199, %collapse_shape_201, %alloc_207, %collapse_shape_209, %collapse_shape_193, %collapse_shape_155, %alloc_188, %collapse_shape_191, %collapse_shape_166, %collapse_shape_168, %alloc_144, %collapse_shape_147, %alloc_138, %collapse_shape_141, %alloc_149, %collapse_shape_151, %alloc_133, %collapse_shape_135 : memref<f32>, memref<48xf32>, memref<48xf32>, memref<144x48xf32>, memref<144xf32>, memref<48x48xf32>, memref<48xf32>, memref<192x48xf32>, memref<192xf32>, memref<48x192xf32>, memref<48xf32>, memref<192x48xf32>, memref<192xf32>, memref<48xf32>, memref<48xf32>, memref<144x48xf32>, memref<144xf32>, memref<48x48xf32>, memref<48xf32>, memref<192x48xf32>, memref<192xf32>, memref<48x192xf32>, memref<48xf32>, memref<192x48xf32>, memref<192xf32>, memref<48xf32>, memref<48xf32>, memref<144x48xf32>, memref<144xf32>, memref<48x48xf32>, memref<48xf32>, memref<192x48xf32>, memref<192xf32>, memref<48x192xf32>, memref<48xf32>, memref<192x48xf32>, memref<192xf32>, memref<256x48xf32>, memref<256xf32>
  }
}
