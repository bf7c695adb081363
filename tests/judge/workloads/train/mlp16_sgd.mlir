// Forward pass, backward pass and update of a 16-layer perceptron.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 795000 %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> ()>
#map3 = affine_map<() -> ()>
#map4 = affine_map<(d0, d1) -> (0, d1)>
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
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    linalg.transpose ins(%31 : memref<96x96xf32>) outs(%alloc : memref<96x96xf32>) permutation = [1, 0] 
    %alloc_4 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    %alloc_5 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_5 : memref<2048x96xf32>)
    %alloc_6 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_6 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%arg0, %alloc : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_6 : memref<2048x96xf32>)
    %alloc_7 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_6, %30 : memref<2048x96xf32>, memref<96xf32>) outs(%alloc_7 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.addf %in, %in_143 : f32
      %33 = arith.cmpf ugt, %32, %cst_2 : f32
      %34 = arith.select %33, %32, %cst_2 : f32
      linalg.yield %34 : f32
    }
    linalg.transpose ins(%29 : memref<96x96xf32>) outs(%alloc : memref<96x96xf32>) permutation = [1, 0] 
    %alloc_8 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_8 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_7, %alloc : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_8 : memref<2048x96xf32>)
    %alloc_9 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_8, %28 : memref<2048x96xf32>, memref<96xf32>) outs(%alloc_9 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.addf %in, %in_143 : f32
      %33 = arith.cmpf ugt, %32, %cst_2 : f32
      %34 = arith.select %33, %32, %cst_2 : f32
      linalg.yield %34 : f32
    }
    linalg.transpose ins(%27 : memref<96x96xf32>) outs(%alloc : memref<96x96xf32>) permutation = [1, 0] 
    %alloc_10 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_10 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_9, %alloc : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_10 : memref<2048x96xf32>)
    %alloc_11 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_10, %26 : memref<2048x96xf32>, memref<96xf32>) outs(%alloc_11 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.addf %in, %in_143 : f32
      %33 = arith.cmpf ugt, %32, %cst_2 : f32
      %34 = arith.select %33, %32, %cst_2 : f32
      linalg.yield %34 : f32
    }
    linalg.transpose ins(%25 : memref<96x96xf32>) outs(%alloc : memref<96x96xf32>) permutation = [1, 0] 
    %alloc_12 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_12 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_11, %alloc : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_12 : memref<2048x96xf32>)
    %alloc_13 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_12, %24 : memref<2048x96xf32>, memref<96xf32>) outs(%alloc_13 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.addf %in, %in_143 : f32
      %33 = arith.cmpf ugt, %32, %cst_2 : f32
      %34 = arith.select %33, %32, %cst_2 : f32
      linalg.yield %34 : f32
    }
    linalg.transpose ins(%23 : memref<96x96xf32>) outs(%alloc : memref<96x96xf32>) permutation = [1, 0] 
    %alloc_14 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_14 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_13, %alloc : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_14 : memref<2048x96xf32>)
    %alloc_15 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_14, %22 : memref<2048x96xf32>, memref<96xf32>) outs(%alloc_15 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.addf %in, %in_143 : f32
      %33 = arith.cmpf ugt, %32, %cst_2 : f32
      %34 = arith.select %33, %32, %cst_2 : f32
      linalg.yield %34 : f32
    }
    linalg.transpose ins(%21 : memref<96x96xf32>) outs(%alloc : memref<96x96xf32>) permutation = [1, 0] 
    %alloc_16 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_16 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_15, %alloc : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_16 : memref<2048x96xf32>)
    %alloc_17 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_16, %20 : memref<2048x96xf32>, memref<96xf32>) outs(%alloc_17 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.addf %in, %in_143 : f32
      %33 = arith.cmpf ugt, %32, %cst_2 : f32
      %34 = arith.select %33, %32, %cst_2 : f32
      linalg.yield %34 : f32
    }
    linalg.transpose ins(%19 : memref<96x96xf32>) outs(%alloc : memref<96x96xf32>) permutation = [1, 0] 
    %alloc_18 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_18 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_17, %alloc : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_18 : memref<2048x96xf32>)
    %alloc_19 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_18, %18 : memref<2048x96xf32>, memref<96xf32>) outs(%alloc_19 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.addf %in, %in_143 : f32
      %33 = arith.cmpf ugt, %32, %cst_2 : f32
      %34 = arith.select %33, %32, %cst_2 : f32
      linalg.yield %34 : f32
    }
    linalg.transpose ins(%17 : memref<96x96xf32>) outs(%alloc : memref<96x96xf32>) permutation = [1, 0] 
    %alloc_20 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_20 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_19, %alloc : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_20 : memref<2048x96xf32>)
    %alloc_21 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_20, %16 : memref<2048x96xf32>, memref<96xf32>) outs(%alloc_21 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.addf %in, %in_143 : f32
      %33 = arith.cmpf ugt, %32, %cst_2 : f32
      %34 = arith.select %33, %32, %cst_2 : f32
      linalg.yield %34 : f32
    }
    linalg.transpose ins(%15 : memref<96x96xf32>) outs(%alloc : memref<96x96xf32>) permutation = [1, 0] 
    %alloc_22 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_22 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_21, %alloc : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_22 : memref<2048x96xf32>)
    %alloc_23 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_22, %14 : memref<2048x96xf32>, memref<96xf32>) outs(%alloc_23 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.addf %in, %in_143 : f32
      %33 = arith.cmpf ugt, %32, %cst_2 : f32
      %34 = arith.select %33, %32, %cst_2 : f32
      linalg.yield %34 : f32
    }
    linalg.transpose ins(%13 : memref<96x96xf32>) outs(%alloc : memref<96x96xf32>) permutation = [1, 0] 
    %alloc_24 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_24 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_23, %alloc : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_24 : memref<2048x96xf32>)
    %alloc_25 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_24, %12 : memref<2048x96xf32>, memref<96xf32>) outs(%alloc_25 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.addf %in, %in_143 : f32
      %33 = arith.cmpf ugt, %32, %cst_2 : f32
      %34 = arith.select %33, %32, %cst_2 : f32
      linalg.yield %34 : f32
    }
    linalg.transpose ins(%11 : memref<96x96xf32>) outs(%alloc : memref<96x96xf32>) permutation = [1, 0] 
    %alloc_26 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_26 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_25, %alloc : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_26 : memref<2048x96xf32>)
    %alloc_27 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_26, %10 : memref<2048x96xf32>, memref<96xf32>) outs(%alloc_27 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.addf %in, %in_143 : f32
      %33 = arith.cmpf ugt, %32, %cst_2 : f32
      %34 = arith.select %33, %32, %cst_2 : f32
      linalg.yield %34 : f32
    }
    linalg.transpose ins(%9 : memref<96x96xf32>) outs(%alloc : memref<96x96xf32>) permutation = [1, 0] 
    %alloc_28 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_28 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_27, %alloc : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_28 : memref<2048x96xf32>)
    %alloc_29 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_28, %8 : memref<2048x96xf32>, memref<96xf32>) outs(%alloc_29 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.addf %in, %in_143 : f32
      %33 = arith.cmpf ugt, %32, %cst_2 : f32
      %34 = arith.select %33, %32, %cst_2 : f32
      linalg.yield %34 : f32
    }
    linalg.transpose ins(%7 : memref<96x96xf32>) outs(%alloc : memref<96x96xf32>) permutation = [1, 0] 
    %alloc_30 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_30 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_29, %alloc : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_30 : memref<2048x96xf32>)
    %alloc_31 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_30, %6 : memref<2048x96xf32>, memref<96xf32>) outs(%alloc_31 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.addf %in, %in_143 : f32
      %33 = arith.cmpf ugt, %32, %cst_2 : f32
      %34 = arith.select %33, %32, %cst_2 : f32
      linalg.yield %34 : f32
    }
    linalg.transpose ins(%5 : memref<96x96xf32>) outs(%alloc : memref<96x96xf32>) permutation = [1, 0] 
    %alloc_32 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_32 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_31, %alloc : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_32 : memref<2048x96xf32>)
    %alloc_33 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_32, %4 : memref<2048x96xf32>, memref<96xf32>) outs(%alloc_33 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.addf %in, %in_143 : f32
      %33 = arith.cmpf ugt, %32, %cst_2 : f32
      %34 = arith.select %33, %32, %cst_2 : f32
      linalg.yield %34 : f32
    }
    linalg.transpose ins(%3 : memref<96x96xf32>) outs(%alloc : memref<96x96xf32>) permutation = [1, 0] 
    %alloc_34 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_34 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_33, %alloc : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_34 : memref<2048x96xf32>)
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_34, %2 : memref<2048x96xf32>, memref<96xf32>) outs(%alloc_4 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.addf %in, %in_143 : f32
      %33 = arith.cmpf ugt, %32, %cst_2 : f32
      %34 = arith.select %33, %32, %cst_2 : f32
      linalg.yield %34 : f32
    }
    %alloc_35 = memref.alloc() {alignment = 64 : i64} : memref<96x8xf32>
    linalg.transpose ins(%1 : memref<8x96xf32>) outs(%alloc_35 : memref<96x8xf32>) permutation = [1, 0] 
    %alloc_36 = memref.alloc() {alignment = 64 : i64} : memref<2048x8xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_36 : memref<2048x8xf32>)
    linalg.matmul ins(%alloc_4, %alloc_35 : memref<2048x96xf32>, memref<96x8xf32>) outs(%alloc_36 : memref<2048x8xf32>)
    linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_36, %0, %arg1 : memref<2048x8xf32>, memref<8xf32>, memref<2048x8xf32>) outs(%alloc_36 : memref<2048x8xf32>) {
    ^bb0(%in: f32, %in_143: f32, %in_144: f32, %out: f32):
      %32 = arith.addf %in, %in_143 : f32
      %33 = arith.subf %32, %in_144 : f32
      linalg.yield %33 : f32
    }
    %alloc_37 = memref.alloc() {alignment = 64 : i64} : memref<f32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_37 : memref<f32>)
    linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction", "reduction"]} ins(%alloc_36 : memref<2048x8xf32>) outs(%alloc_37 : memref<f32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = math.fpowi %in, %c2_i64 : f32, i64
      %33 = arith.addf %32, %out : f32
      linalg.yield %33 : f32
    }
    linalg.generic {indexing_maps = [#map3, #map3], iterator_types = []} ins(%alloc_37 : memref<f32>) outs(%alloc_37 : memref<f32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = arith.divf %in, %cst_0 : f32
      linalg.yield %32 : f32
    }
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_36 : memref<2048x8xf32>) outs(%alloc_36 : memref<2048x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = math.fpowi %in, %c1_i64 : f32, i64
      %33 = arith.mulf %32, %cst : f32
      %34 = arith.mulf %33, %cst_1 : f32
      linalg.yield %34 : f32
    }
    %alloc_38 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_38 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_36, %1 : memref<2048x8xf32>, memref<8x96xf32>) outs(%alloc_38 : memref<2048x96xf32>)
    %alloc_39 = memref.alloc() {alignment = 64 : i64} : memref<8x2048xf32>
    linalg.transpose ins(%alloc_36 : memref<2048x8xf32>) outs(%alloc_39 : memref<8x2048xf32>) permutation = [1, 0] 
    %alloc_40 = memref.alloc() {alignment = 64 : i64} : memref<8x96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_40 : memref<8x96xf32>)
    linalg.matmul ins(%alloc_39, %alloc_4 : memref<8x2048xf32>, memref<2048x96xf32>) outs(%alloc_40 : memref<8x96xf32>)
    %alloc_41 = memref.alloc() {alignment = 64 : i64} : memref<1x8xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_41 : memref<1x8xf32>)
    linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_36 : memref<2048x8xf32>) outs(%alloc_41 : memref<1x8xf32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = arith.addf %in, %out : f32
      linalg.yield %32 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_4, %alloc_38 : memref<2048x96xf32>, memref<2048x96xf32>) outs(%alloc_4 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.cmpf ole, %in, %cst_2 : f32
      %33 = arith.select %32, %cst_2, %in_143 : f32
      linalg.yield %33 : f32
    }
    %alloc_42 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_42 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_4, %3 : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_42 : memref<2048x96xf32>)
    %alloc_43 = memref.alloc() {alignment = 64 : i64} : memref<96x2048xf32>
    linalg.transpose ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_43 : memref<96x2048xf32>) permutation = [1, 0] 
    linalg.fill ins(%cst_2 : f32) outs(%alloc : memref<96x96xf32>)
    %alloc_44 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    memref.copy %alloc, %alloc_44 : memref<96x96xf32> to memref<96x96xf32>
    linalg.matmul ins(%alloc_43, %alloc_33 : memref<96x2048xf32>, memref<2048x96xf32>) outs(%alloc_44 : memref<96x96xf32>)
    %alloc_45 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_45 : memref<1x96xf32>)
    %alloc_46 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    memref.copy %alloc_45, %alloc_46 : memref<1x96xf32> to memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_46 : memref<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = arith.addf %in, %out : f32
      linalg.yield %32 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_33, %alloc_42 : memref<2048x96xf32>, memref<2048x96xf32>) outs(%alloc_4 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.cmpf ole, %in, %cst_2 : f32
      %33 = arith.select %32, %cst_2, %in_143 : f32
      linalg.yield %33 : f32
    }
    %alloc_47 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_47 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_4, %5 : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_47 : memref<2048x96xf32>)
    linalg.transpose ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_43 : memref<96x2048xf32>) permutation = [1, 0] 
    %alloc_48 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    memref.copy %alloc, %alloc_48 : memref<96x96xf32> to memref<96x96xf32>
    linalg.matmul ins(%alloc_43, %alloc_31 : memref<96x2048xf32>, memref<2048x96xf32>) outs(%alloc_48 : memref<96x96xf32>)
    %alloc_49 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    memref.copy %alloc_45, %alloc_49 : memref<1x96xf32> to memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_49 : memref<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = arith.addf %in, %out : f32
      linalg.yield %32 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_31, %alloc_47 : memref<2048x96xf32>, memref<2048x96xf32>) outs(%alloc_4 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.cmpf ole, %in, %cst_2 : f32
      %33 = arith.select %32, %cst_2, %in_143 : f32
      linalg.yield %33 : f32
    }
    %alloc_50 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_50 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_4, %7 : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_50 : memref<2048x96xf32>)
    linalg.transpose ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_43 : memref<96x2048xf32>) permutation = [1, 0] 
    %alloc_51 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    memref.copy %alloc, %alloc_51 : memref<96x96xf32> to memref<96x96xf32>
    linalg.matmul ins(%alloc_43, %alloc_29 : memref<96x2048xf32>, memref<2048x96xf32>) outs(%alloc_51 : memref<96x96xf32>)
    %alloc_52 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    memref.copy %alloc_45, %alloc_52 : memref<1x96xf32> to memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_52 : memref<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = arith.addf %in, %out : f32
      linalg.yield %32 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_29, %alloc_50 : memref<2048x96xf32>, memref<2048x96xf32>) outs(%alloc_4 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.cmpf ole, %in, %cst_2 : f32
      %33 = arith.select %32, %cst_2, %in_143 : f32
      linalg.yield %33 : f32
    }
    %alloc_53 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_53 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_4, %9 : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_53 : memref<2048x96xf32>)
    linalg.transpose ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_43 : memref<96x2048xf32>) permutation = [1, 0] 
    %alloc_54 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    memref.copy %alloc, %alloc_54 : memref<96x96xf32> to memref<96x96xf32>
    linalg.matmul ins(%alloc_43, %alloc_27 : memref<96x2048xf32>, memref<2048x96xf32>) outs(%alloc_54 : memref<96x96xf32>)
    %alloc_55 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    memref.copy %alloc_45, %alloc_55 : memref<1x96xf32> to memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_55 : memref<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = arith.addf %in, %out : f32
      linalg.yield %32 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_27, %alloc_53 : memref<2048x96xf32>, memref<2048x96xf32>) outs(%alloc_4 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.cmpf ole, %in, %cst_2 : f32
      %33 = arith.select %32, %cst_2, %in_143 : f32
      linalg.yield %33 : f32
    }
    %alloc_56 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_56 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_4, %11 : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_56 : memref<2048x96xf32>)
    linalg.transpose ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_43 : memref<96x2048xf32>) permutation = [1, 0] 
    %alloc_57 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    memref.copy %alloc, %alloc_57 : memref<96x96xf32> to memref<96x96xf32>
    linalg.matmul ins(%alloc_43, %alloc_25 : memref<96x2048xf32>, memref<2048x96xf32>) outs(%alloc_57 : memref<96x96xf32>)
    %alloc_58 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    memref.copy %alloc_45, %alloc_58 : memref<1x96xf32> to memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_58 : memref<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = arith.addf %in, %out : f32
      linalg.yield %32 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_25, %alloc_56 : memref<2048x96xf32>, memref<2048x96xf32>) outs(%alloc_4 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.cmpf ole, %in, %cst_2 : f32
      %33 = arith.select %32, %cst_2, %in_143 : f32
      linalg.yield %33 : f32
    }
    %alloc_59 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_59 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_4, %13 : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_59 : memref<2048x96xf32>)
    linalg.transpose ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_43 : memref<96x2048xf32>) permutation = [1, 0] 
    %alloc_60 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    memref.copy %alloc, %alloc_60 : memref<96x96xf32> to memref<96x96xf32>
    linalg.matmul ins(%alloc_43, %alloc_23 : memref<96x2048xf32>, memref<2048x96xf32>) outs(%alloc_60 : memref<96x96xf32>)
    %alloc_61 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    memref.copy %alloc_45, %alloc_61 : memref<1x96xf32> to memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_61 : memref<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = arith.addf %in, %out : f32
      linalg.yield %32 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_23, %alloc_59 : memref<2048x96xf32>, memref<2048x96xf32>) outs(%alloc_4 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.cmpf ole, %in, %cst_2 : f32
      %33 = arith.select %32, %cst_2, %in_143 : f32
      linalg.yield %33 : f32
    }
    %alloc_62 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_62 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_4, %15 : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_62 : memref<2048x96xf32>)
    linalg.transpose ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_43 : memref<96x2048xf32>) permutation = [1, 0] 
    %alloc_63 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    memref.copy %alloc, %alloc_63 : memref<96x96xf32> to memref<96x96xf32>
    linalg.matmul ins(%alloc_43, %alloc_21 : memref<96x2048xf32>, memref<2048x96xf32>) outs(%alloc_63 : memref<96x96xf32>)
    %alloc_64 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    memref.copy %alloc_45, %alloc_64 : memref<1x96xf32> to memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_64 : memref<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = arith.addf %in, %out : f32
      linalg.yield %32 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_21, %alloc_62 : memref<2048x96xf32>, memref<2048x96xf32>) outs(%alloc_4 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.cmpf ole, %in, %cst_2 : f32
      %33 = arith.select %32, %cst_2, %in_143 : f32
      linalg.yield %33 : f32
    }
    %alloc_65 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_65 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_4, %17 : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_65 : memref<2048x96xf32>)
    linalg.transpose ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_43 : memref<96x2048xf32>) permutation = [1, 0] 
    %alloc_66 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    memref.copy %alloc, %alloc_66 : memref<96x96xf32> to memref<96x96xf32>
    linalg.matmul ins(%alloc_43, %alloc_19 : memref<96x2048xf32>, memref<2048x96xf32>) outs(%alloc_66 : memref<96x96xf32>)
    %alloc_67 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    memref.copy %alloc_45, %alloc_67 : memref<1x96xf32> to memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_67 : memref<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = arith.addf %in, %out : f32
      linalg.yield %32 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_19, %alloc_65 : memref<2048x96xf32>, memref<2048x96xf32>) outs(%alloc_4 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.cmpf ole, %in, %cst_2 : f32
      %33 = arith.select %32, %cst_2, %in_143 : f32
      linalg.yield %33 : f32
    }
    %alloc_68 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_68 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_4, %19 : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_68 : memref<2048x96xf32>)
    linalg.transpose ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_43 : memref<96x2048xf32>) permutation = [1, 0] 
    %alloc_69 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    memref.copy %alloc, %alloc_69 : memref<96x96xf32> to memref<96x96xf32>
    linalg.matmul ins(%alloc_43, %alloc_17 : memref<96x2048xf32>, memref<2048x96xf32>) outs(%alloc_69 : memref<96x96xf32>)
    %alloc_70 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    memref.copy %alloc_45, %alloc_70 : memref<1x96xf32> to memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_70 : memref<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = arith.addf %in, %out : f32
      linalg.yield %32 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_17, %alloc_68 : memref<2048x96xf32>, memref<2048x96xf32>) outs(%alloc_4 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.cmpf ole, %in, %cst_2 : f32
      %33 = arith.select %32, %cst_2, %in_143 : f32
      linalg.yield %33 : f32
    }
    %alloc_71 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_71 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_4, %21 : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_71 : memref<2048x96xf32>)
    linalg.transpose ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_43 : memref<96x2048xf32>) permutation = [1, 0] 
    %alloc_72 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    memref.copy %alloc, %alloc_72 : memref<96x96xf32> to memref<96x96xf32>
    linalg.matmul ins(%alloc_43, %alloc_15 : memref<96x2048xf32>, memref<2048x96xf32>) outs(%alloc_72 : memref<96x96xf32>)
    %alloc_73 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    memref.copy %alloc_45, %alloc_73 : memref<1x96xf32> to memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_73 : memref<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = arith.addf %in, %out : f32
      linalg.yield %32 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_15, %alloc_71 : memref<2048x96xf32>, memref<2048x96xf32>) outs(%alloc_4 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.cmpf ole, %in, %cst_2 : f32
      %33 = arith.select %32, %cst_2, %in_143 : f32
      linalg.yield %33 : f32
    }
    %alloc_74 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_74 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_4, %23 : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_74 : memref<2048x96xf32>)
    linalg.transpose ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_43 : memref<96x2048xf32>) permutation = [1, 0] 
    %alloc_75 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    memref.copy %alloc, %alloc_75 : memref<96x96xf32> to memref<96x96xf32>
    linalg.matmul ins(%alloc_43, %alloc_13 : memref<96x2048xf32>, memref<2048x96xf32>) outs(%alloc_75 : memref<96x96xf32>)
    %alloc_76 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    memref.copy %alloc_45, %alloc_76 : memref<1x96xf32> to memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_76 : memref<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = arith.addf %in, %out : f32
      linalg.yield %32 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_13, %alloc_74 : memref<2048x96xf32>, memref<2048x96xf32>) outs(%alloc_4 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.cmpf ole, %in, %cst_2 : f32
      %33 = arith.select %32, %cst_2, %in_143 : f32
      linalg.yield %33 : f32
    }
    %alloc_77 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_77 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_4, %25 : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_77 : memref<2048x96xf32>)
    linalg.transpose ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_43 : memref<96x2048xf32>) permutation = [1, 0] 
    %alloc_78 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    memref.copy %alloc, %alloc_78 : memref<96x96xf32> to memref<96x96xf32>
    linalg.matmul ins(%alloc_43, %alloc_11 : memref<96x2048xf32>, memref<2048x96xf32>) outs(%alloc_78 : memref<96x96xf32>)
    %alloc_79 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    memref.copy %alloc_45, %alloc_79 : memref<1x96xf32> to memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_79 : memref<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = arith.addf %in, %out : f32
      linalg.yield %32 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_11, %alloc_77 : memref<2048x96xf32>, memref<2048x96xf32>) outs(%alloc_4 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.cmpf ole, %in, %cst_2 : f32
      %33 = arith.select %32, %cst_2, %in_143 : f32
      linalg.yield %33 : f32
    }
    %alloc_80 = memref.alloc() {alignment = 64 : i64} : memref<2048x96xf32>
    memref.copy %alloc_5, %alloc_80 : memref<2048x96xf32> to memref<2048x96xf32>
    linalg.matmul ins(%alloc_4, %27 : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_80 : memref<2048x96xf32>)
    linalg.transpose ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_43 : memref<96x2048xf32>) permutation = [1, 0] 
    %alloc_81 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    memref.copy %alloc, %alloc_81 : memref<96x96xf32> to memref<96x96xf32>
    linalg.matmul ins(%alloc_43, %alloc_9 : memref<96x2048xf32>, memref<2048x96xf32>) outs(%alloc_81 : memref<96x96xf32>)
    %alloc_82 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    memref.copy %alloc_45, %alloc_82 : memref<1x96xf32> to memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_82 : memref<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = arith.addf %in, %out : f32
      linalg.yield %32 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_9, %alloc_80 : memref<2048x96xf32>, memref<2048x96xf32>) outs(%alloc_4 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.cmpf ole, %in, %cst_2 : f32
      %33 = arith.select %32, %cst_2, %in_143 : f32
      linalg.yield %33 : f32
    }
    linalg.matmul ins(%alloc_4, %29 : memref<2048x96xf32>, memref<96x96xf32>) outs(%alloc_5 : memref<2048x96xf32>)
    linalg.transpose ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_43 : memref<96x2048xf32>) permutation = [1, 0] 
    %alloc_83 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    memref.copy %alloc, %alloc_83 : memref<96x96xf32> to memref<96x96xf32>
    linalg.matmul ins(%alloc_43, %alloc_7 : memref<96x2048xf32>, memref<2048x96xf32>) outs(%alloc_83 : memref<96x96xf32>)
    %alloc_84 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    memref.copy %alloc_45, %alloc_84 : memref<1x96xf32> to memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_84 : memref<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = arith.addf %in, %out : f32
      linalg.yield %32 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_7, %alloc_5 : memref<2048x96xf32>, memref<2048x96xf32>) outs(%alloc_4 : memref<2048x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.cmpf ole, %in, %cst_2 : f32
      %33 = arith.select %32, %cst_2, %in_143 : f32
      linalg.yield %33 : f32
    }
    linalg.transpose ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_43 : memref<96x2048xf32>) permutation = [1, 0] 
    linalg.matmul ins(%alloc_43, %arg0 : memref<96x2048xf32>, memref<2048x96xf32>) outs(%alloc : memref<96x96xf32>)
    linalg.generic {indexing_maps = [#map, #map4], iterator_types = ["reduction", "parallel"]} ins(%alloc_4 : memref<2048x96xf32>) outs(%alloc_45 : memref<1x96xf32>) {
    ^bb0(%in: f32, %out: f32):
      %32 = arith.addf %in, %out : f32
      linalg.yield %32 : f32
    }
    %alloc_85 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%31, %alloc : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_85 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %expand_shape = memref.expand_shape %30 [[0, 1]] output_shape [1, 96] : memref<96xf32> into memref<1x96xf32>
    %alloc_86 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%expand_shape, %alloc_45 : memref<1x96xf32>, memref<1x96xf32>) outs(%alloc_86 : memref<1x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %collapse_shape = memref.collapse_shape %alloc_86 [[0, 1]] : memref<1x96xf32> into memref<96xf32>
    %alloc_87 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%29, %alloc_83 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_87 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %expand_shape_88 = memref.expand_shape %28 [[0, 1]] output_shape [1, 96] : memref<96xf32> into memref<1x96xf32>
    %alloc_89 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%expand_shape_88, %alloc_84 : memref<1x96xf32>, memref<1x96xf32>) outs(%alloc_89 : memref<1x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %collapse_shape_90 = memref.collapse_shape %alloc_89 [[0, 1]] : memref<1x96xf32> into memref<96xf32>
    %alloc_91 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%27, %alloc_81 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_91 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %expand_shape_92 = memref.expand_shape %26 [[0, 1]] output_shape [1, 96] : memref<96xf32> into memref<1x96xf32>
    %alloc_93 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%expand_shape_92, %alloc_82 : memref<1x96xf32>, memref<1x96xf32>) outs(%alloc_93 : memref<1x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %collapse_shape_94 = memref.collapse_shape %alloc_93 [[0, 1]] : memref<1x96xf32> into memref<96xf32>
    %alloc_95 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%25, %alloc_78 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_95 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %expand_shape_96 = memref.expand_shape %24 [[0, 1]] output_shape [1, 96] : memref<96xf32> into memref<1x96xf32>
    %alloc_97 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%expand_shape_96, %alloc_79 : memref<1x96xf32>, memref<1x96xf32>) outs(%alloc_97 : memref<1x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %collapse_shape_98 = memref.collapse_shape %alloc_97 [[0, 1]] : memref<1x96xf32> into memref<96xf32>
    %alloc_99 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%23, %alloc_75 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_99 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %expand_shape_100 = memref.expand_shape %22 [[0, 1]] output_shape [1, 96] : memref<96xf32> into memref<1x96xf32>
    %alloc_101 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%expand_shape_100, %alloc_76 : memref<1x96xf32>, memref<1x96xf32>) outs(%alloc_101 : memref<1x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %collapse_shape_102 = memref.collapse_shape %alloc_101 [[0, 1]] : memref<1x96xf32> into memref<96xf32>
    %alloc_103 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%21, %alloc_72 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_103 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %expand_shape_104 = memref.expand_shape %20 [[0, 1]] output_shape [1, 96] : memref<96xf32> into memref<1x96xf32>
    %alloc_105 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%expand_shape_104, %alloc_73 : memref<1x96xf32>, memref<1x96xf32>) outs(%alloc_105 : memref<1x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %collapse_shape_106 = memref.collapse_shape %alloc_105 [[0, 1]] : memref<1x96xf32> into memref<96xf32>
    %alloc_107 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%19, %alloc_69 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_107 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %expand_shape_108 = memref.expand_shape %18 [[0, 1]] output_shape [1, 96] : memref<96xf32> into memref<1x96xf32>
    %alloc_109 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%expand_shape_108, %alloc_70 : memref<1x96xf32>, memref<1x96xf32>) outs(%alloc_109 : memref<1x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %collapse_shape_110 = memref.collapse_shape %alloc_109 [[0, 1]] : memref<1x96xf32> into memref<96xf32>
    %alloc_111 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%17, %alloc_66 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_111 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %expand_shape_112 = memref.expand_shape %16 [[0, 1]] output_shape [1, 96] : memref<96xf32> into memref<1x96xf32>
    %alloc_113 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%expand_shape_112, %alloc_67 : memref<1x96xf32>, memref<1x96xf32>) outs(%alloc_113 : memref<1x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %collapse_shape_114 = memref.collapse_shape %alloc_113 [[0, 1]] : memref<1x96xf32> into memref<96xf32>
    %alloc_115 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%15, %alloc_63 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_115 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %expand_shape_116 = memref.expand_shape %14 [[0, 1]] output_shape [1, 96] : memref<96xf32> into memref<1x96xf32>
    %alloc_117 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%expand_shape_116, %alloc_64 : memref<1x96xf32>, memref<1x96xf32>) outs(%alloc_117 : memref<1x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %collapse_shape_118 = memref.collapse_shape %alloc_117 [[0, 1]] : memref<1x96xf32> into memref<96xf32>
    %alloc_119 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%13, %alloc_60 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_119 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %expand_shape_120 = memref.expand_shape %12 [[0, 1]] output_shape [1, 96] : memref<96xf32> into memref<1x96xf32>
    %alloc_121 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%expand_shape_120, %alloc_61 : memref<1x96xf32>, memref<1x96xf32>) outs(%alloc_121 : memref<1x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %collapse_shape_122 = memref.collapse_shape %alloc_121 [[0, 1]] : memref<1x96xf32> into memref<96xf32>
    %alloc_123 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%11, %alloc_57 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_123 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %expand_shape_124 = memref.expand_shape %10 [[0, 1]] output_shape [1, 96] : memref<96xf32> into memref<1x96xf32>
    %alloc_125 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%expand_shape_124, %alloc_58 : memref<1x96xf32>, memref<1x96xf32>) outs(%alloc_125 : memref<1x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %collapse_shape_126 = memref.collapse_shape %alloc_125 [[0, 1]] : memref<1x96xf32> into memref<96xf32>
    %alloc_127 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%9, %alloc_54 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_127 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %expand_shape_128 = memref.expand_shape %8 [[0, 1]] output_shape [1, 96] : memref<96xf32> into memref<1x96xf32>
    %alloc_129 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%expand_shape_128, %alloc_55 : memref<1x96xf32>, memref<1x96xf32>) outs(%alloc_129 : memref<1x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %collapse_shape_130 = memref.collapse_shape %alloc_129 [[0, 1]] : memref<1x96xf32> into memref<96xf32>
    %alloc_131 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%7, %alloc_51 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_131 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %expand_shape_132 = memref.expand_shape %6 [[0, 1]] output_shape [1, 96] : memref<96xf32> into memref<1x96xf32>
    %alloc_133 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%expand_shape_132, %alloc_52 : memref<1x96xf32>, memref<1x96xf32>) outs(%alloc_133 : memref<1x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %collapse_shape_134 = memref.collapse_shape %alloc_133 [[0, 1]] : memref<1x96xf32> into memref<96xf32>
    %alloc_135 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%5, %alloc_48 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc_135 : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %expand_shape_136 = memref.expand_shape %4 [[0, 1]] output_shape [1, 96] : memref<96xf32> into memref<1x96xf32>
    %alloc_137 = memref.alloc() {alignment = 64 : i64} : memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%expand_shape_136, %alloc_49 : memref<1x96xf32>, memref<1x96xf32>) outs(%alloc_137 : memref<1x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %collapse_shape_138 = memref.collapse_shape %alloc_137 [[0, 1]] : memref<1x96xf32> into memref<96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%3, %alloc_44 : memref<96x96xf32>, memref<96x96xf32>) outs(%alloc : memref<96x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %expand_shape_139 = memref.expand_shape %2 [[0, 1]] output_shape [1, 96] : memref<96xf32> into memref<1x96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%expand_shape_139, %alloc_46 : memref<1x96xf32>, memref<1x96xf32>) outs(%alloc_45 : memref<1x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %collapse_shape_140 = memref.collapse_shape %alloc_45 [[0, 1]] : memref<1x96xf32> into memref<96xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%1, %alloc_40 : memref<8x96xf32>, memref<8x96xf32>) outs(%alloc_40 : memref<8x96xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %expand_shape_141 = memref.expand_shape %0 [[0, 1]] output_shape [1, 8] : memref<8xf32> into memref<1x8xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%expand_shape_141, %alloc_41 : memref<1x8xf32>, memref<1x8xf32>) outs(%alloc_41 : memref<1x8xf32>) {
    ^bb0(%in: f32, %in_143: f32, %out: f32):
      %32 = arith.truncf %cst_3 : f64 to f32
      %33 = arith.mulf %in_143, %32 : f32
      %34 = arith.subf %in, %33 : f32
      linalg.yield %34 : f32
    }
    %collapse_shape_142 = memref.collapse_shape %alloc_41 [[0, 1]] : memref<1x8xf32> into memref<8xf32>
    memref.dealloc %alloc_4 : memref<2048x96xf32>
    memref.dealloc %alloc_5 : memref<2048x96xf32>
    memref.dealloc %alloc_6 : memref<2048x96xf32>
    memref.dealloc %alloc_7 : memref<2048x96xf32>
    memref.dealloc %alloc_8 : memref<2048x96xf32>
    memref.dealloc %alloc_9 : memref<2048x96xf32>
    memref.dealloc %alloc_10 : memref<2048x96xf32>
    memref.dealloc %alloc_11 : memref<2048x96xf32>
    memref.dealloc %alloc_12 : memref<2048x96xf32>
    memref.dealloc %alloc_13 : memref<2048x96xf32>
    memref.dealloc %alloc_14 : memref<2048x96xf32>
    memref.dealloc %alloc_15 : memref<2048x96xf32>
    memref.dealloc %alloc_16 : memref<2048x96xf32>
    memref.dealloc %alloc_17 : memref<2048x96xf32>
    memref.dealloc %alloc_18 : memref<2048x96xf32>
    memref.dealloc %alloc_19 : memref<2048x96xf32>
    memref.dealloc %alloc_20 : memref<2048x96xf32>
    memref.dealloc %alloc_21 : memref<2048x96xf32>
    memref.dealloc %alloc_22 : memref<2048x96xf32>
    memref.dealloc %alloc_23 : memref<2048x96xf32>
    memref.dealloc %alloc_24 : memref<2048x96xf32>
    memref.dealloc %alloc_25 : memref<2048x96xf32>
    memref.dealloc %alloc_26 : memref<2048x96xf32>
    memref.dealloc %alloc_27 : memref<2048x96xf32>
    memref.dealloc %alloc_28 : memref<2048x96xf32>
    memref.dealloc %alloc_29 : memref<2048x96xf32>
    memref.dealloc %alloc_30 : memref<2048x96xf32>
    memref.dealloc %alloc_31 : memref<2048x96xf32>
    memref.dealloc %alloc_32 : memref<2048x96xf32>
    memref.dealloc %alloc_33 : memref<2048x96xf32>
    memref.dealloc %alloc_34 : memref<2048x96xf32>
    memref.dealloc %alloc_35 : memref<96x8xf32>
    memref.dealloc %alloc_36 : memref<2048x8xf32>
    memref.dealloc %alloc_38 : memref<2048x96xf32>
    memref.dealloc %alloc_39 : memref<8x2048xf32>
    memref.dealloc %alloc_42 : memref<2048x96xf32>
    memref.dealloc %alloc_43 : memref<96x2048xf32>
    memref.dealloc %alloc_44 : memref<96x96xf32>
    memref.dealloc %alloc_46 : memref<1x96xf32>
    memref.dealloc %alloc_47 : memref<2048x96xf32>
    memref.dealloc %alloc_48 : memref<96x96xf32>
    memref.dealloc %alloc_49 : memref<1x96xf32>
    memref.dealloc %alloc_50 : memref<2048x96xf32>
    memref.dealloc %alloc_51 : memref<96x96xf32>
    memref.dealloc %alloc_52 : memref<1x96xf32>
    memref.dealloc %alloc_53 : memref<2048x96xf32>
    memref.dealloc %alloc_54 : memref<96x96xf32>
    memref.dealloc %alloc_55 : memref<1x96xf32>
    memref.dealloc %alloc_56 : memref<2048x96xf32>
    memref.dealloc %alloc_57 : memref<96x96xf32>
    memref.dealloc %alloc_58 : memref<1x96xf32>
    memref.dealloc %alloc_59 : memref<2048x96xf32>
    memref.dealloc %alloc_60 : memref<96x96xf32>
    memref.dealloc %alloc_61 : memref<1x96xf32>
    memref.dealloc %alloc_62 : memref<2048x96xf32>
    memref.dealloc %alloc_63 : memref<96x96xf32>
    memref.dealloc %alloc_64 : memref<1x96xf32>
    memref.dealloc %alloc_65 : memref<2048x96xf32>
    memref.dealloc %alloc_66 : memref<96x96xf32>
    memref.dealloc %alloc_67 : memref<1x96xf32>
    memref.dealloc %alloc_68 : memref<2048x96xf32>
    memref.dealloc %alloc_69 : memref<96x96xf32>
    memref.dealloc %alloc_70 : memref<1x96xf32>
    memref.dealloc %alloc_71 : memref<2048x96xf32>
    memref.dealloc %alloc_72 : memref<96x96xf32>
    memref.dealloc %alloc_73 : memref<1x96xf32>
    memref.dealloc %alloc_74 : memref<2048x96xf32>
    memref.dealloc %alloc_75 : memref<96x96xf32>
    memref.dealloc %alloc_76 : memref<1x96xf32>
    memref.dealloc %alloc_77 : memref<2048x96xf32>
    memref.dealloc %alloc_78 : memref<96x96xf32>
    memref.dealloc %alloc_79 : memref<1x96xf32>
    memref.dealloc %alloc_80 : memref<2048x96xf32>
    memref.dealloc %alloc_81 : memref<96x96xf32>
    memref.dealloc %alloc_82 : memref<1x96xf32>
    memref.dealloc %alloc_83 : memref<96x96xf32>
    memref.dealloc %alloc_84 : memref<1x96xf32>
    return %alloc_37, %alloc_85, %collapse_shape, %alloc_87, %collapse_shape_90, %alloc_91, %collapse_shape_94, %alloc_95, %collapse_shape_98, %alloc_99, %collapse_shape_102, %alloc_103, %collapse_shape_106, %alloc_107, %collapse_shape_110, %alloc_111, %collapse_shape_114, %alloc_115, %collapse_shape_118, %alloc_119, %collapse_shape_122, %alloc_123, %collapse_shape_126, %alloc_127, %collapse_shape_130, %alloc_131, %collapse_shape_134, %alloc_135, %collapse_shape_138, %alloc, %collapse_shape_140, %alloc_40, %collapse_shape_142 : memref<f32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<96x96xf32>, memref<96xf32>, memref<8x96xf32>, memref<8xf32>
  }
}
