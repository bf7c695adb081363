// The training step, with the same bits and within the limit of mlp16_sgd.mlir.
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1) -> (d1)>
#map5 = affine_map<(d0, d1) -> ()>
#map6 = affine_map<(d0, d1, d2) -> (d2, d0)>
#map7 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map8 = affine_map<() -> ()>
#map9 = affine_map<(d0) -> (d0)>
module {
  memref.global "private" constant @__constant_96x96xf32_27 : memref<96x96xf32> = dense_resource<torch_tensor_96_96_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96xf32_26 : memref<96xf32> = dense_resource<torch_tensor_96_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96x96xf32_25 : memref<96x96xf32> = dense_resource<torch_tensor_96_96_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96xf32_24 : memref<96xf32> = dense_resource<torch_tensor_96_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96x96xf32_23 : memref<96x96xf32> = dense_resource<torch_tensor_96_96_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96xf32_22 : memref<96xf32> = dense_resource<torch_tensor_96_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96x96xf32_21 : memref<96x96xf32> = dense_resource<torch_tensor_96_96_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96xf32_20 : memref<96xf32> = dense_resource<torch_tensor_96_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96x96xf32_19 : memref<96x96xf32> = dense_resource<torch_tensor_96_96_torch.float32_4> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96xf32_18 : memref<96xf32> = dense_resource<torch_tensor_96_torch.float32_4> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96x96xf32_17 : memref<96x96xf32> = dense_resource<torch_tensor_96_96_torch.float32_5> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96xf32_16 : memref<96xf32> = dense_resource<torch_tensor_96_torch.float32_5> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96x96xf32_15 : memref<96x96xf32> = dense_resource<torch_tensor_96_96_torch.float32_6> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96xf32_14 : memref<96xf32> = dense_resource<torch_tensor_96_torch.float32_6> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96x96xf32_13 : memref<96x96xf32> = dense_resource<torch_tensor_96_96_torch.float32_7> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96xf32_12 : memref<96xf32> = dense_resource<torch_tensor_96_torch.float32_7> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96x96xf32_11 : memref<96x96xf32> = dense_resource<torch_tensor_96_96_torch.float32_8> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96xf32_10 : memref<96xf32> = dense_resource<torch_tensor_96_torch.float32_8> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96x96xf32_9 : memref<96x96xf32> = dense_resource<torch_tensor_96_96_torch.float32_9> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96xf32_8 : memref<96xf32> = dense_resource<torch_tensor_96_torch.float32_9> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96x96xf32_7 : memref<96x96xf32> = dense_resource<torch_tensor_96_96_torch.float32_10> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96xf32_6 : memref<96xf32> = dense_resource<torch_tensor_96_torch.float32_10> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96x96xf32_5 : memref<96x96xf32> = dense_resource<torch_tensor_96_96_torch.float32_11> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96xf32_4 : memref<96xf32> = dense_resource<torch_tensor_96_torch.float32_11> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96x96xf32_3 : memref<96x96xf32> = dense_resource<torch_tensor_96_96_torch.float32_12> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96xf32_2 : memref<96xf32> = dense_resource<torch_tensor_96_torch.float32_12> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96x96xf32_1 : memref<96x96xf32> = dense_resource<torch_tensor_96_96_torch.float32_13> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96xf32_0 : memref<96xf32> = dense_resource<torch_tensor_96_torch.float32_13> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96x96xf32 : memref<96x96xf32> = dense_resource<torch_tensor_96_96_torch.float32_14> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96xf32 : memref<96xf32> = dense_resource<torch_tensor_96_torch.float32_14> {alignment = 64 : i64}
  memref.global "private" constant @__constant_8x96xf32 : memref<8x96xf32> = dense_resource<torch_tensor_8_96_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_8xf32 : memref<8xf32> = dense_resource<torch_tensor_8_torch.float32> {alignment = 64 : i64}
  func.func @main(%arg0: memref<2048x96xf32>, %arg1: memref<2048x8xf32>) -> (memref<f32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<8x96xf32>, memref<8xf32>) {
    %cst = arith.constant 2.000000e+00 : f32
    %cst_0 = arith.constant 1.638400e+04 : f32
    %cst_1 = arith.constant 6.10351563E-5 : f32
    %c2_i64 = arith.constant 2 : i64
    %c1_i64 = arith.constant 1 : i64
    %cst_2 = arith.constant 0.000000e+00 : f32
    %cst_3 = arith.constant 1.000000e-02 : f64
    %0 = memref.get_global @__constant_8xf32 : memref<8xf32>
    %1 = memref.get_global @__constant_8x96xf32 : memref<8x96xf32>
    %2 = memref.get_global @__constant_96xf32 : memref<96xf32>
    %3 = memref.get_global @__constant_96x96xf32 : memref<96x96xf32>
    %4 = memref.get_global @__constant_96xf32_0 : memref<96xf32>
    %5 = memref.get_global @__constant_96x96xf32_1 : memref<96x96xf32>
    %6 = memref.get_global @__constant_96xf32_2 : memref<96xf32>
    %7 = memref.get_global @__constant_96x96xf32_3 : memref<96x96xf32>
    %8 = memref.get_global @__constant_96xf32_4 : memref<96xf32>
    %9 = memref.get_global @__constant_96x96xf32_5 : memref<96x96xf32>
    %10 = memref.get_global @__constant_96xf32_6 : memref<96xf32>
    %11 = memref.get_global @__constant_96x96xf32_7 : memref<96x96xf32>
    %12 = memref.get_global @__constant_96xf32_8 : memref<96xf32>
    %13 = memref.get_global @__constant_96x96xf32_9 : memref<96x96xf32>
    %14 = memref.get_global @__constant_96xf32_10 : memref<96xf32>
    %15 = memref.get_global @__constant_96x96xf32_11 : memref<96x96xf32>
    %16 = memref.get_global @__constant_96xf32_12 : memref<96xf32>
    %17 = memref.get_global @__constant_96x96xf32_13 : memref<96x96xf32>
    %18 = memref.get_global @__constant_96xf32_14 : memref<96xf32>
    %19 = memref.get_global @__constant_96x96xf32_15 : memref<96x96xf32>
    %20 = memref.get_global @__constant_96xf32_16 : memref<96xf32>
    %21 = memref.get_global @__constant_96x96xf32_17 : memref<96x96xf32>
    %22 = memref.get_global @__constant_96xf32_18 : memref<96xf32>
    %23 = memref.get_global @__constant_96x96xf32_19 : memref<96x96xf32>
    %24 = memref.get_global @__constant_96xf32_20 : memref<96xf32>
    %25 = memref.get_global @__constant_96x96xf32_21 : memref<96x96xf32>
    %26 = memref.get_global @__constant_96xf32_22 : memref<96xf32>
    %27 = memref.get_global @__constant_96x96xf32_23 : memref<96x96xf32>
    %28 = memref.get_global @__constant_96xf32_24 : memref<96xf32>
    %29 = memref.get_global @__constant_96x96xf32_25 : memref<96x96xf32>
    %30 = memref.get_global @__constant_96xf32_26 : memref<96xf32>
    %31 = memref.get_global @__constant_96x96xf32_27 : memref<96x96xf32>
    %alloc = memref.alloc() : memref<f32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc : memref<f32>)
    %alloc_4 = memref.alloc() : memref<96x96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_4 : memref<96x96xf32>)
    %alloc_5 = memref.alloc() : memref<96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_5 : memref<96xf32>)
    %alloc_6 = memref.alloc() : memref<8x96xf32>
    %alloc_7 = memref.alloc() : memref<96x96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_7 : memref<96x96xf32>)
    %alloc_8 = memref.alloc() : memref<96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_8 : memref<96xf32>)
    %alloc_9 = memref.alloc() : memref<8x96xf32>
    %alloc_10 = memref.alloc() : memref<96x96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_10 : memref<96x96xf32>)
    %alloc_11 = memref.alloc() : memref<96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_11 : memref<96xf32>)
    %alloc_12 = memref.alloc() : memref<8x96xf32>
    %alloc_13 = memref.alloc() : memref<96x96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_13 : memref<96x96xf32>)
    %alloc_14 = memref.alloc() : memref<96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_14 : memref<96xf32>)
    %alloc_15 = memref.alloc() : memref<8x96xf32>
    %alloc_16 = memref.alloc() : memref<96x96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_16 : memref<96x96xf32>)
    %alloc_17 = memref.alloc() : memref<96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_17 : memref<96xf32>)
    %alloc_18 = memref.alloc() : memref<8x96xf32>
    %alloc_19 = memref.alloc() : memref<96x96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_19 : memref<96x96xf32>)
    %alloc_20 = memref.alloc() : memref<96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_20 : memref<96xf32>)
    %alloc_21 = memref.alloc() : memref<8x96xf32>
    %alloc_22 = memref.alloc() : memref<96x96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_22 : memref<96x96xf32>)
    %alloc_23 = memref.alloc() : memref<96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_23 : memref<96xf32>)
    %alloc_24 = memref.alloc() : memref<8x96xf32>
    %alloc_25 = memref.alloc() : memref<96x96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_25 : memref<96x96xf32>)
    %alloc_26 = memref.alloc() : memref<96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_26 : memref<96xf32>)
    %alloc_27 = memref.alloc() : memref<8x96xf32>
    %alloc_28 = memref.alloc() : memref<96x96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_28 : memref<96x96xf32>)
    %alloc_29 = memref.alloc() : memref<96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_29 : memref<96xf32>)
    %alloc_30 = memref.alloc() : memref<8x96xf32>
    %alloc_31 = memref.alloc() : memref<96x96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_31 : memref<96x96xf32>)
    %alloc_32 = memref.alloc() : memref<96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_32 : memref<96xf32>)
    %alloc_33 = memref.alloc() : memref<8x96xf32>
    %alloc_34 = memref.alloc() : memref<96x96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_34 : memref<96x96xf32>)
    %alloc_35 = memref.alloc() : memref<96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_35 : memref<96xf32>)
    %alloc_36 = memref.alloc() : memref<8x96xf32>
    %alloc_37 = memref.alloc() : memref<96x96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_37 : memref<96x96xf32>)
    %alloc_38 = memref.alloc() : memref<96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_38 : memref<96xf32>)
    %alloc_39 = memref.alloc() : memref<8x96xf32>
    %alloc_40 = memref.alloc() : memref<96x96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_40 : memref<96x96xf32>)
    %alloc_41 = memref.alloc() : memref<96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_41 : memref<96xf32>)
    %alloc_42 = memref.alloc() : memref<8x96xf32>
    %alloc_43 = memref.alloc() : memref<96x96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_43 : memref<96x96xf32>)
    %alloc_44 = memref.alloc() : memref<96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_44 : memref<96xf32>)
    %alloc_45 = memref.alloc() : memref<8x96xf32>
    %alloc_46 = memref.alloc() : memref<96x96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_46 : memref<96x96xf32>)
    %alloc_47 = memref.alloc() : memref<96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_47 : memref<96xf32>)
    %alloc_48 = memref.alloc() : memref<8x96xf32>
    %alloc_49 = memref.alloc() : memref<8x96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_49 : memref<8x96xf32>)
    %alloc_50 = memref.alloc() : memref<8xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_50 : memref<8xf32>)
    %alloc_51 = memref.alloc() : memref<8x8xf32>
    %alloc_52 = memref.alloc() : memref<8x96xf32>
    %c0 = arith.constant 0 : index
    %c2048 = arith.constant 2048 : index
    %c8 = arith.constant 8 : index
    scf.for %arg2 = %c0 to %c2048 step %c8 {
      %subview = memref.subview %arg0[%arg2, 0] [8, 96] [1, 1] : memref<2048x96xf32> to memref<8x96xf32, strided<[96, 1], offset: ?>>
      %subview_53 = memref.subview %arg1[%arg2, 0] [8, 8] [1, 1] : memref<2048x8xf32> to memref<8x8xf32, strided<[8, 1], offset: ?>>
      linalg.fill ins(%cst_2 : f32) outs(%alloc_6 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%subview, %31 : memref<8x96xf32, strided<[96, 1], offset: ?>>, memref<96x96xf32>) outs(%alloc_6 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_6, %30 : memref<8x96xf32>, memref<96xf32>) outs(%alloc_6 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.addf %in, %in_54 : f32
        %33 = arith.cmpf ugt, %32, %cst_2 : f32
        %34 = arith.select %33, %32, %cst_2 : f32
        linalg.yield %34 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_9 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_6, %29 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_9 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_9, %28 : memref<8x96xf32>, memref<96xf32>) outs(%alloc_9 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.addf %in, %in_54 : f32
        %33 = arith.cmpf ugt, %32, %cst_2 : f32
        %34 = arith.select %33, %32, %cst_2 : f32
        linalg.yield %34 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_12 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_9, %27 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_12 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_12, %26 : memref<8x96xf32>, memref<96xf32>) outs(%alloc_12 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.addf %in, %in_54 : f32
        %33 = arith.cmpf ugt, %32, %cst_2 : f32
        %34 = arith.select %33, %32, %cst_2 : f32
        linalg.yield %34 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_15 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_12, %25 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_15 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_15, %24 : memref<8x96xf32>, memref<96xf32>) outs(%alloc_15 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.addf %in, %in_54 : f32
        %33 = arith.cmpf ugt, %32, %cst_2 : f32
        %34 = arith.select %33, %32, %cst_2 : f32
        linalg.yield %34 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_18 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_15, %23 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_18 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_18, %22 : memref<8x96xf32>, memref<96xf32>) outs(%alloc_18 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.addf %in, %in_54 : f32
        %33 = arith.cmpf ugt, %32, %cst_2 : f32
        %34 = arith.select %33, %32, %cst_2 : f32
        linalg.yield %34 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_21 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_18, %21 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_21 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_21, %20 : memref<8x96xf32>, memref<96xf32>) outs(%alloc_21 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.addf %in, %in_54 : f32
        %33 = arith.cmpf ugt, %32, %cst_2 : f32
        %34 = arith.select %33, %32, %cst_2 : f32
        linalg.yield %34 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_24 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_21, %19 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_24 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_24, %18 : memref<8x96xf32>, memref<96xf32>) outs(%alloc_24 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.addf %in, %in_54 : f32
        %33 = arith.cmpf ugt, %32, %cst_2 : f32
        %34 = arith.select %33, %32, %cst_2 : f32
        linalg.yield %34 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_27 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_24, %17 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_27 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_27, %16 : memref<8x96xf32>, memref<96xf32>) outs(%alloc_27 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.addf %in, %in_54 : f32
        %33 = arith.cmpf ugt, %32, %cst_2 : f32
        %34 = arith.select %33, %32, %cst_2 : f32
        linalg.yield %34 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_30 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_27, %15 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_30 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_30, %14 : memref<8x96xf32>, memref<96xf32>) outs(%alloc_30 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.addf %in, %in_54 : f32
        %33 = arith.cmpf ugt, %32, %cst_2 : f32
        %34 = arith.select %33, %32, %cst_2 : f32
        linalg.yield %34 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_33 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_30, %13 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_33 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_33, %12 : memref<8x96xf32>, memref<96xf32>) outs(%alloc_33 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.addf %in, %in_54 : f32
        %33 = arith.cmpf ugt, %32, %cst_2 : f32
        %34 = arith.select %33, %32, %cst_2 : f32
        linalg.yield %34 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_36 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_33, %11 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_36 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_36, %10 : memref<8x96xf32>, memref<96xf32>) outs(%alloc_36 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.addf %in, %in_54 : f32
        %33 = arith.cmpf ugt, %32, %cst_2 : f32
        %34 = arith.select %33, %32, %cst_2 : f32
        linalg.yield %34 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_39 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_36, %9 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_39 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_39, %8 : memref<8x96xf32>, memref<96xf32>) outs(%alloc_39 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.addf %in, %in_54 : f32
        %33 = arith.cmpf ugt, %32, %cst_2 : f32
        %34 = arith.select %33, %32, %cst_2 : f32
        linalg.yield %34 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_42 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_39, %7 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_42 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_42, %6 : memref<8x96xf32>, memref<96xf32>) outs(%alloc_42 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.addf %in, %in_54 : f32
        %33 = arith.cmpf ugt, %32, %cst_2 : f32
        %34 = arith.select %33, %32, %cst_2 : f32
        linalg.yield %34 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_45 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_42, %5 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_45 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_45, %4 : memref<8x96xf32>, memref<96xf32>) outs(%alloc_45 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.addf %in, %in_54 : f32
        %33 = arith.cmpf ugt, %32, %cst_2 : f32
        %34 = arith.select %33, %32, %cst_2 : f32
        linalg.yield %34 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_48 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_45, %3 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_48 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_48, %2 : memref<8x96xf32>, memref<96xf32>) outs(%alloc_48 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.addf %in, %in_54 : f32
        %33 = arith.cmpf ugt, %32, %cst_2 : f32
        %34 = arith.select %33, %32, %cst_2 : f32
        linalg.yield %34 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_51 : memref<8x8xf32>)
      linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_48, %1 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_51 : memref<8x8xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_51, %0, %subview_53 : memref<8x8xf32>, memref<8xf32>, memref<8x8xf32, strided<[8, 1], offset: ?>>) outs(%alloc_51 : memref<8x8xf32>) {
      ^bb0(%in: f32, %in_54: f32, %in_55: f32, %out: f32):
        %32 = arith.addf %in, %in_54 : f32
        %33 = arith.subf %32, %in_55 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map5], iterator_types = ["reduction", "reduction"]} ins(%alloc_51 : memref<8x8xf32>) outs(%alloc : memref<f32>) {
      ^bb0(%in: f32, %out: f32):
        %32 = math.fpowi %in, %c2_i64 : f32, i64
        %33 = arith.addf %32, %out : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_51 : memref<8x8xf32>) outs(%alloc_51 : memref<8x8xf32>) {
      ^bb0(%in: f32, %out: f32):
        %32 = math.fpowi %in, %c1_i64 : f32, i64
        %33 = arith.mulf %32, %cst : f32
        %34 = arith.mulf %33, %cst_1 : f32
        linalg.yield %34 : f32
      }
      linalg.generic {indexing_maps = [#map6, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_51, %alloc_48 : memref<8x8xf32>, memref<8x96xf32>) outs(%alloc_49 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_51 : memref<8x8xf32>) outs(%alloc_50 : memref<8xf32>) {
      ^bb0(%in: f32, %out: f32):
        %32 = arith.addf %in, %out : f32
        linalg.yield %32 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_52 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_51, %1 : memref<8x8xf32>, memref<8x96xf32>) outs(%alloc_52 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_48, %alloc_52 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_48 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.cmpf ole, %in, %cst_2 : f32
        %33 = arith.select %32, %cst_2, %in_54 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map6, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_48, %alloc_45 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_46 : memref<96x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_48 : memref<8x96xf32>) outs(%alloc_47 : memref<96xf32>) {
      ^bb0(%in: f32, %out: f32):
        %32 = arith.addf %in, %out : f32
        linalg.yield %32 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_52 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_48, %3 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_52 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_45, %alloc_52 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_45 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.cmpf ole, %in, %cst_2 : f32
        %33 = arith.select %32, %cst_2, %in_54 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map6, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_45, %alloc_42 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_43 : memref<96x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_45 : memref<8x96xf32>) outs(%alloc_44 : memref<96xf32>) {
      ^bb0(%in: f32, %out: f32):
        %32 = arith.addf %in, %out : f32
        linalg.yield %32 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_52 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_45, %5 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_52 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_42, %alloc_52 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_42 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.cmpf ole, %in, %cst_2 : f32
        %33 = arith.select %32, %cst_2, %in_54 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map6, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_42, %alloc_39 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_40 : memref<96x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_42 : memref<8x96xf32>) outs(%alloc_41 : memref<96xf32>) {
      ^bb0(%in: f32, %out: f32):
        %32 = arith.addf %in, %out : f32
        linalg.yield %32 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_52 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_42, %7 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_52 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_39, %alloc_52 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_39 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.cmpf ole, %in, %cst_2 : f32
        %33 = arith.select %32, %cst_2, %in_54 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map6, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_39, %alloc_36 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_37 : memref<96x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_39 : memref<8x96xf32>) outs(%alloc_38 : memref<96xf32>) {
      ^bb0(%in: f32, %out: f32):
        %32 = arith.addf %in, %out : f32
        linalg.yield %32 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_52 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_39, %9 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_52 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_36, %alloc_52 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_36 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.cmpf ole, %in, %cst_2 : f32
        %33 = arith.select %32, %cst_2, %in_54 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map6, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_36, %alloc_33 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_34 : memref<96x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_36 : memref<8x96xf32>) outs(%alloc_35 : memref<96xf32>) {
      ^bb0(%in: f32, %out: f32):
        %32 = arith.addf %in, %out : f32
        linalg.yield %32 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_52 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_36, %11 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_52 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_33, %alloc_52 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_33 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.cmpf ole, %in, %cst_2 : f32
        %33 = arith.select %32, %cst_2, %in_54 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map6, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_33, %alloc_30 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_31 : memref<96x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_33 : memref<8x96xf32>) outs(%alloc_32 : memref<96xf32>) {
      ^bb0(%in: f32, %out: f32):
        %32 = arith.addf %in, %out : f32
        linalg.yield %32 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_52 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_33, %13 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_52 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_30, %alloc_52 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_30 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.cmpf ole, %in, %cst_2 : f32
        %33 = arith.select %32, %cst_2, %in_54 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map6, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_30, %alloc_27 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_28 : memref<96x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_30 : memref<8x96xf32>) outs(%alloc_29 : memref<96xf32>) {
      ^bb0(%in: f32, %out: f32):
        %32 = arith.addf %in, %out : f32
        linalg.yield %32 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_52 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_30, %15 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_52 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_27, %alloc_52 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_27 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.cmpf ole, %in, %cst_2 : f32
        %33 = arith.select %32, %cst_2, %in_54 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map6, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_27, %alloc_24 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_25 : memref<96x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_27 : memref<8x96xf32>) outs(%alloc_26 : memref<96xf32>) {
      ^bb0(%in: f32, %out: f32):
        %32 = arith.addf %in, %out : f32
        linalg.yield %32 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_52 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_27, %17 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_52 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_24, %alloc_52 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_24 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.cmpf ole, %in, %cst_2 : f32
        %33 = arith.select %32, %cst_2, %in_54 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map6, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_24, %alloc_21 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_22 : memref<96x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_24 : memref<8x96xf32>) outs(%alloc_23 : memref<96xf32>) {
      ^bb0(%in: f32, %out: f32):
        %32 = arith.addf %in, %out : f32
        linalg.yield %32 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_52 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_24, %19 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_52 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_21, %alloc_52 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_21 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.cmpf ole, %in, %cst_2 : f32
        %33 = arith.select %32, %cst_2, %in_54 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map6, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_21, %alloc_18 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_19 : memref<96x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_21 : memref<8x96xf32>) outs(%alloc_20 : memref<96xf32>) {
      ^bb0(%in: f32, %out: f32):
        %32 = arith.addf %in, %out : f32
        linalg.yield %32 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_52 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_21, %21 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_52 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_18, %alloc_52 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_18 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.cmpf ole, %in, %cst_2 : f32
        %33 = arith.select %32, %cst_2, %in_54 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map6, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_18, %alloc_15 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_16 : memref<96x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_18 : memref<8x96xf32>) outs(%alloc_17 : memref<96xf32>) {
      ^bb0(%in: f32, %out: f32):
        %32 = arith.addf %in, %out : f32
        linalg.yield %32 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_52 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_18, %23 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_52 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_15, %alloc_52 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_15 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.cmpf ole, %in, %cst_2 : f32
        %33 = arith.select %32, %cst_2, %in_54 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map6, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_15, %alloc_12 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_13 : memref<96x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_15 : memref<8x96xf32>) outs(%alloc_14 : memref<96xf32>) {
      ^bb0(%in: f32, %out: f32):
        %32 = arith.addf %in, %out : f32
        linalg.yield %32 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_52 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_15, %25 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_52 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_12, %alloc_52 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_12 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.cmpf ole, %in, %cst_2 : f32
        %33 = arith.select %32, %cst_2, %in_54 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map6, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_12, %alloc_9 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_10 : memref<96x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_12 : memref<8x96xf32>) outs(%alloc_11 : memref<96xf32>) {
      ^bb0(%in: f32, %out: f32):
        %32 = arith.addf %in, %out : f32
        linalg.yield %32 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_52 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_12, %27 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_52 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_9, %alloc_52 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_9 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.cmpf ole, %in, %cst_2 : f32
        %33 = arith.select %32, %cst_2, %in_54 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map6, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_9, %alloc_6 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_7 : memref<96x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_9 : memref<8x96xf32>) outs(%alloc_8 : memref<96xf32>) {
      ^bb0(%in: f32, %out: f32):
        %32 = arith.addf %in, %out : f32
        linalg.yield %32 : f32
      }
      linalg.fill ins(%cst_2 : f32) outs(%alloc_52 : memref<8x96xf32>)
      linalg.generic {indexing_maps = [#map, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_9, %29 : memref<8x96xf32>, memref<96x96xf32>) outs(%alloc_52 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%alloc_6, %alloc_52 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_6 : memref<8x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.cmpf ole, %in, %cst_2 : f32
        %33 = arith.select %32, %cst_2, %in_54 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map6, #map7, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_6, %subview : memref<8x96xf32>, memref<8x96xf32, strided<[96, 1], offset: ?>>) outs(%alloc_4 : memref<96x96xf32>) {
      ^bb0(%in: f32, %in_54: f32, %out: f32):
        %32 = arith.mulf %in, %in_54 : f32
        %33 = arith.addf %out, %32 : f32
        linalg.yield %33 : f32
      }
      linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_6 : memref<8x96xf32>) outs(%alloc_5 : memref<96xf32>) {
      ^bb0(%in: f32, %out: f32):
        %32 = arith.addf %in, %out : f32
        linalg.yield %32 : f32
      }
    }
    memref.dealloc %alloc_52 : memref<8x96xf32>
    memref.dealloc %alloc_6 : memref<8x96xf32>
    memref.dealloc %alloc_9 : memref<8x96xf32>
    memref.dealloc %alloc_12 : memref<8x96xf32>
    memref.dealloc %alloc_15 : memref<8x96xf32>
    memref.dealloc %alloc_18 : memref<8x96xf32>
    memref.dealloc %alloc_21 : memref<8x96xf32>
    memref.dealloc %alloc_24 : memref<8x96xf32>
    memref.dealloc %alloc_27 : memref<8x96xf32>
    memref.dealloc %alloc_30 : memref<8x96xf32>
    memref.dealloc %alloc_33 : memref<8x96xf32>
    memref.dealloc %alloc_36 : memref<8x96xf32>
    memref.dealloc %alloc_39 : memref<8x96xf32>
    memref.dealloc %alloc_42 : memref<8x96xf32>
    memref.dealloc %alloc_45 : memref<8x96xf32>
    memref.dealloc %alloc_48 : memref<8x96xf32>
    memref.dealloc %alloc_51 : memref<8x8xf32>
    linalg.generic {indexing_maps = [#map8, #map8], iterator_types = []} ins(%alloc : memref<f32>) outs(%alloc : memref<f32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = arith.divf %in, %cst_0 : f32
      linalg.yield %32 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%31, %alloc_4 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_4 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel"]} ins(%30, %alloc_5 : memref<96xf32>, memref<96xf32>) outs(%alloc_5 : memref<96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%29, %alloc_7 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_7 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel"]} ins(%28, %alloc_8 : memref<96xf32>, memref<96xf32>) outs(%alloc_8 : memref<96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%27, %alloc_10 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_10 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel"]} ins(%26, %alloc_11 : memref<96xf32>, memref<96xf32>) outs(%alloc_11 : memref<96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%25, %alloc_13 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_13 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel"]} ins(%24, %alloc_14 : memref<96xf32>, memref<96xf32>) outs(%alloc_14 : memref<96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%23, %alloc_16 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_16 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel"]} ins(%22, %alloc_17 : memref<96xf32>, memref<96xf32>) outs(%alloc_17 : memref<96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%21, %alloc_19 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_19 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel"]} ins(%20, %alloc_20 : memref<96xf32>, memref<96xf32>) outs(%alloc_20 : memref<96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%19, %alloc_22 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_22 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel"]} ins(%18, %alloc_23 : memref<96xf32>, memref<96xf32>) outs(%alloc_23 : memref<96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%17, %alloc_25 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_25 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel"]} ins(%16, %alloc_26 : memref<96xf32>, memref<96xf32>) outs(%alloc_26 : memref<96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%15, %alloc_28 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_28 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel"]} ins(%14, %alloc_29 : memref<96xf32>, memref<96xf32>) outs(%alloc_29 : memref<96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%13, %alloc_31 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_31 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel"]} ins(%12, %alloc_32 : memref<96xf32>, memref<96xf32>) outs(%alloc_32 : memref<96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%11, %alloc_34 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_34 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel"]} ins(%10, %alloc_35 : memref<96xf32>, memref<96xf32>) outs(%alloc_35 : memref<96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%9, %alloc_37 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_37 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel"]} ins(%8, %alloc_38 : memref<96xf32>, memref<96xf32>) outs(%alloc_38 : memref<96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%7, %alloc_40 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_40 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel"]} ins(%6, %alloc_41 : memref<96xf32>, memref<96xf32>) outs(%alloc_41 : memref<96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%5, %alloc_43 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_43 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel"]} ins(%4, %alloc_44 : memref<96xf32>, memref<96xf32>) outs(%alloc_44 : memref<96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%3, %alloc_46 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_46 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel"]} ins(%2, %alloc_47 : memref<96xf32>, memref<96xf32>) outs(%alloc_47 : memref<96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%1, %alloc_49 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_49 : memref<8x96xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel"]} ins(%0, %alloc_50 : memref<8xf32>, memref<8xf32>) outs(%alloc_50 : memref<8xf32>) {
    ^bb0(%in: f32, %in_53: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_53, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    return %alloc, %alloc_4, %alloc_5, %alloc_7, %alloc_8, %alloc_10, %alloc_11, %alloc_13, %alloc_14, %alloc_16, %alloc_17, %alloc_19, %alloc_20, %alloc_22, %alloc_23, %alloc_25, %alloc_26, %alloc_28, %alloc_29, %alloc_31, %alloc_32, %alloc_34, %alloc_35, %alloc_37, %alloc_38, %alloc_40, %alloc_41, %alloc_43, %alloc_44, %alloc_46, %alloc_47, %alloc_49, %alloc_50 : memref<f32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<8x96xf32>, memref<8xf32>
  }
}

