// Forward pass, backward pass and update of a convolutional network.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 949000 %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> ()>
#map2 = affine_map<() -> ()>
#map3 = affine_map<(d0, d1, d2, d3) -> (d1)>
#map4 = affine_map<(d0) -> (d0)>
module {
  memref.global "private" constant @__constant_12xf32_6 : memref<12xf32> = dense_resource<torch_tensor_12_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_12x3x3x3xf32 : memref<12x3x3x3xf32> = dense_resource<torch_tensor_12_3_3_3_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_12x12x3x3xf32_5 : memref<12x12x3x3xf32> = dense_resource<torch_tensor_12_12_3_3_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_12xf32_4 : memref<12xf32> = dense_resource<torch_tensor_12_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_12x12x3x3xf32_3 : memref<12x12x3x3xf32> = dense_resource<torch_tensor_12_12_3_3_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_12xf32_2 : memref<12xf32> = dense_resource<torch_tensor_12_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_12x12x3x3xf32_1 : memref<12x12x3x3xf32> = dense_resource<torch_tensor_12_12_3_3_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_12xf32_0 : memref<12xf32> = dense_resource<torch_tensor_12_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_12x12x3x3xf32 : memref<12x12x3x3xf32> = dense_resource<torch_tensor_12_12_3_3_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_12xf32 : memref<12xf32> = dense_resource<torch_tensor_12_torch.float32_4> {alignment = 64 : i64}
  memref.global "private" constant @__constant_3x12x1x1xf32 : memref<3x12x1x1xf32> = dense_resource<torch_tensor_3_12_1_1_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_3xf32 : memref<3xf32> = dense_resource<torch_tensor_3_torch.float32> {alignment = 64 : i64}
  func.func @main(%arg0: memref<8x3x48x48xf32>, %arg1: memref<8x3x48x48xf32>) -> (memref<f32>, memref<12x3x3x3xf32>, memref<12xf32>, memref<12x12x3x3xf32>, memref<12xf32>, memref<12x12x3x3xf32>, memref<12xf32>, memref<12x12x3x3xf32>, memref<12xf32>, memref<12x12x3x3xf32>, memref<12xf32>, memref<3x12x1x1xf32>, memref<3xf32>) {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 2.000000e+00 : f32
    %cst_0 = arith.constant 5.529600e+04 : f32
    %cst_1 = arith.constant 1.80844909E-5 : f32
    %c2_i64 = arith.constant 2 : i64
    %c1_i64 = arith.constant 1 : i64
    %cst_2 = arith.constant 0.000000e+00 : f32
    %cst_3 = arith.constant 1.000000e-02 : f64
    %0 = memref.get_global @__constant_3xf32 : memref<3xf32>
    %1 = memref.get_global @__constant_3x12x1x1xf32 : memref<3x12x1x1xf32>
    %2 = memref.get_global @__constant_12xf32 : memref<12xf32>
    %3 = memref.get_global @__constant_12x12x3x3xf32 : memref<12x12x3x3xf32>
    %4 = memref.get_global @__constant_12xf32_0 : memref<12xf32>
    %5 = memref.get_global @__constant_12x12x3x3xf32_1 : memref<12x12x3x3xf32>
    %6 = memref.get_global @__constant_12xf32_2 : memref<12xf32>
    %7 = memref.get_global @__constant_12x12x3x3xf32_3 : memref<12x12x3x3xf32>
    %8 = memref.get_global @__constant_12xf32_4 : memref<12xf32>
    %9 = memref.get_global @__constant_12x12x3x3xf32_5 : memref<12x12x3x3xf32>
    %10 = memref.get_global @__constant_12x3x3x3xf32 : memref<12x3x3x3xf32>
    %11 = memref.get_global @__constant_12xf32_6 : memref<12xf32>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<8x3x50x50xf32>
    linalg.map outs(%alloc : memref<8x3x50x50xf32>)
      (%init: f32) {
        linalg.yield %cst_2 : f32
      }
    %subview = memref.subview %alloc[0, 0, 1, 1] [8, 3, 48, 48] [1, 1, 1, 1] : memref<8x3x50x50xf32> to memref<8x3x48x48xf32, strided<[7500, 2500, 50, 1], offset: 51>>
    memref.copy %arg0, %subview : memref<8x3x48x48xf32> to memref<8x3x48x48xf32, strided<[7500, 2500, 50, 1], offset: 51>>
    %alloc_4 = memref.alloc() {alignment = 64 : i64} : memref<8x12x48x48xf32>
    linalg.broadcast ins(%11 : memref<12xf32>) outs(%alloc_4 : memref<8x12x48x48xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc, %10 : memref<8x3x50x50xf32>, memref<12x3x3x3xf32>) outs(%alloc_4 : memref<8x12x48x48xf32>)
    %alloc_5 = memref.alloc() {alignment = 64 : i64} : memref<8x12x48x48xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_4 : memref<8x12x48x48xf32>) outs(%alloc_5 : memref<8x12x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %12 = arith.cmpf ugt, %in, %cst_2 : f32
      %13 = arith.select %12, %in, %cst_2 : f32
      linalg.yield %13 : f32
    }
    %alloc_6 = memref.alloc() {alignment = 64 : i64} : memref<8x12x50x50xf32>
    linalg.map outs(%alloc_6 : memref<8x12x50x50xf32>)
      (%init: f32) {
        linalg.yield %cst_2 : f32
      }
    %subview_7 = memref.subview %alloc_6[0, 0, 1, 1] [8, 12, 48, 48] [1, 1, 1, 1] : memref<8x12x50x50xf32> to memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>
    memref.copy %alloc_5, %subview_7 : memref<8x12x48x48xf32> to memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>
    linalg.broadcast ins(%8 : memref<12xf32>) outs(%alloc_4 : memref<8x12x48x48xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_6, %9 : memref<8x12x50x50xf32>, memref<12x12x3x3xf32>) outs(%alloc_4 : memref<8x12x48x48xf32>)
    %alloc_8 = memref.alloc() {alignment = 64 : i64} : memref<8x12x48x48xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_4 : memref<8x12x48x48xf32>) outs(%alloc_8 : memref<8x12x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %12 = arith.cmpf ugt, %in, %cst_2 : f32
      %13 = arith.select %12, %in, %cst_2 : f32
      linalg.yield %13 : f32
    }
    %alloc_9 = memref.alloc() {alignment = 64 : i64} : memref<8x12x50x50xf32>
    linalg.map outs(%alloc_9 : memref<8x12x50x50xf32>)
      (%init: f32) {
        linalg.yield %cst_2 : f32
      }
    %subview_10 = memref.subview %alloc_9[0, 0, 1, 1] [8, 12, 48, 48] [1, 1, 1, 1] : memref<8x12x50x50xf32> to memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>
    memref.copy %alloc_8, %subview_10 : memref<8x12x48x48xf32> to memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>
    linalg.broadcast ins(%6 : memref<12xf32>) outs(%alloc_4 : memref<8x12x48x48xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_9, %7 : memref<8x12x50x50xf32>, memref<12x12x3x3xf32>) outs(%alloc_4 : memref<8x12x48x48xf32>)
    %alloc_11 = memref.alloc() {alignment = 64 : i64} : memref<8x12x48x48xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_4 : memref<8x12x48x48xf32>) outs(%alloc_11 : memref<8x12x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %12 = arith.cmpf ugt, %in, %cst_2 : f32
      %13 = arith.select %12, %in, %cst_2 : f32
      linalg.yield %13 : f32
    }
    %alloc_12 = memref.alloc() {alignment = 64 : i64} : memref<8x12x50x50xf32>
    linalg.map outs(%alloc_12 : memref<8x12x50x50xf32>)
      (%init: f32) {
        linalg.yield %cst_2 : f32
      }
    %subview_13 = memref.subview %alloc_12[0, 0, 1, 1] [8, 12, 48, 48] [1, 1, 1, 1] : memref<8x12x50x50xf32> to memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>
    memref.copy %alloc_11, %subview_13 : memref<8x12x48x48xf32> to memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>
    linalg.broadcast ins(%4 : memref<12xf32>) outs(%alloc_4 : memref<8x12x48x48xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_12, %5 : memref<8x12x50x50xf32>, memref<12x12x3x3xf32>) outs(%alloc_4 : memref<8x12x48x48xf32>)
    %alloc_14 = memref.alloc() {alignment = 64 : i64} : memref<8x12x48x48xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_4 : memref<8x12x48x48xf32>) outs(%alloc_14 : memref<8x12x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %12 = arith.cmpf ugt, %in, %cst_2 : f32
      %13 = arith.select %12, %in, %cst_2 : f32
      linalg.yield %13 : f32
    }
    %alloc_15 = memref.alloc() {alignment = 64 : i64} : memref<8x12x50x50xf32>
    linalg.map outs(%alloc_15 : memref<8x12x50x50xf32>)
      (%init: f32) {
        linalg.yield %cst_2 : f32
      }
    %subview_16 = memref.subview %alloc_15[0, 0, 1, 1] [8, 12, 48, 48] [1, 1, 1, 1] : memref<8x12x50x50xf32> to memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>
    memref.copy %alloc_14, %subview_16 : memref<8x12x48x48xf32> to memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>
    linalg.broadcast ins(%2 : memref<12xf32>) outs(%alloc_4 : memref<8x12x48x48xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_15, %3 : memref<8x12x50x50xf32>, memref<12x12x3x3xf32>) outs(%alloc_4 : memref<8x12x48x48xf32>)
    %alloc_17 = memref.alloc() {alignment = 64 : i64} : memref<8x12x48x48xf32>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_4 : memref<8x12x48x48xf32>) outs(%alloc_17 : memref<8x12x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %12 = arith.cmpf ugt, %in, %cst_2 : f32
      %13 = arith.select %12, %in, %cst_2 : f32
      linalg.yield %13 : f32
    }
    %alloc_18 = memref.alloc() {alignment = 64 : i64} : memref<8x3x48x48xf32>
    linalg.broadcast ins(%0 : memref<3xf32>) outs(%alloc_18 : memref<8x3x48x48xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_17, %1 : memref<8x12x48x48xf32>, memref<3x12x1x1xf32>) outs(%alloc_18 : memref<8x3x48x48xf32>)
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_18, %arg1 : memref<8x3x48x48xf32>, memref<8x3x48x48xf32>) outs(%alloc_18 : memref<8x3x48x48xf32>) {
    ^bb0(%in: f32, %in_74: f32, %out: f32):
      %12 = arith.subf %in, %in_74 : f32
      linalg.yield %12 : f32
    }
    %alloc_19 = memref.alloc() {alignment = 64 : i64} : memref<f32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_19 : memref<f32>)
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "reduction", "reduction", "reduction"]} ins(%alloc_18 : memref<8x3x48x48xf32>) outs(%alloc_19 : memref<f32>) {
    ^bb0(%in: f32, %out: f32):
      %12 = math.fpowi %in, %c2_i64 : f32, i64
      %13 = arith.addf %12, %out : f32
      linalg.yield %13 : f32
    }
    linalg.generic {indexing_maps = [#map2, #map2], iterator_types = []} ins(%alloc_19 : memref<f32>) outs(%alloc_19 : memref<f32>) {
    ^bb0(%in: f32, %out: f32):
      %12 = arith.divf %in, %cst_0 : f32
      linalg.yield %12 : f32
    }
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_18 : memref<8x3x48x48xf32>) outs(%alloc_18 : memref<8x3x48x48xf32>) {
    ^bb0(%in: f32, %out: f32):
      %12 = math.fpowi %in, %c1_i64 : f32, i64
      %13 = arith.mulf %12, %cst : f32
      %14 = arith.mulf %13, %cst_1 : f32
      linalg.yield %14 : f32
    }
    %alloc_20 = memref.alloc() {alignment = 64 : i64} : memref<12x3x1x1xf32>
    %alloc_21 = memref.alloc() {alignment = 64 : i64} : memref<12x3x1x1xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_21 : memref<12x3x1x1xf32>)
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_20 : memref<12x3x1x1xf32>) {
    ^bb0(%out: f32):
      %12 = linalg.index 0 : index
      %13 = linalg.index 1 : index
      %14 = memref.load %1[%13, %12, %c0, %c0] : memref<3x12x1x1xf32>
      linalg.yield %14 : f32
    }
    linalg.fill ins(%cst_2 : f32) outs(%alloc_4 : memref<8x12x48x48xf32>)
    %alloc_22 = memref.alloc() {alignment = 64 : i64} : memref<8x12x48x48xf32>
    memref.copy %alloc_4, %alloc_22 : memref<8x12x48x48xf32> to memref<8x12x48x48xf32>
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_18, %alloc_20 : memref<8x3x48x48xf32>, memref<12x3x1x1xf32>) outs(%alloc_22 : memref<8x12x48x48xf32>)
    %alloc_23 = memref.alloc() {alignment = 64 : i64} : memref<12x8x48x48xf32>
    linalg.transpose ins(%alloc_17 : memref<8x12x48x48xf32>) outs(%alloc_23 : memref<12x8x48x48xf32>) permutation = [1, 0, 2, 3] 
    %alloc_24 = memref.alloc() {alignment = 64 : i64} : memref<3x8x48x48xf32>
    linalg.transpose ins(%alloc_18 : memref<8x3x48x48xf32>) outs(%alloc_24 : memref<3x8x48x48xf32>) permutation = [1, 0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_23, %alloc_24 : memref<12x8x48x48xf32>, memref<3x8x48x48xf32>) outs(%alloc_21 : memref<12x3x1x1xf32>)
    %alloc_25 = memref.alloc() {alignment = 64 : i64} : memref<3x12x1x1xf32>
    linalg.transpose ins(%alloc_21 : memref<12x3x1x1xf32>) outs(%alloc_25 : memref<3x12x1x1xf32>) permutation = [1, 0, 2, 3] 
    %alloc_26 = memref.alloc() {alignment = 64 : i64} : memref<3xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_26 : memref<3xf32>)
    linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%alloc_18 : memref<8x3x48x48xf32>) outs(%alloc_26 : memref<3xf32>) {
    ^bb0(%in: f32, %out: f32):
      %12 = arith.addf %in, %out : f32
      linalg.yield %12 : f32
    }
    %alloc_27 = memref.alloc() {alignment = 64 : i64} : memref<8x12x50x50xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_27 : memref<8x12x50x50xf32>)
    %subview_28 = memref.subview %alloc_27[0, 0, 1, 1] [8, 12, 48, 48] [1, 1, 1, 1] : memref<8x12x50x50xf32> to memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_17, %alloc_22 : memref<8x12x48x48xf32>, memref<8x12x48x48xf32>) outs(%subview_28 : memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>) {
    ^bb0(%in: f32, %in_74: f32, %out: f32):
      %12 = arith.cmpf ole, %in, %cst_2 : f32
      %13 = arith.select %12, %cst_2, %in_74 : f32
      linalg.yield %13 : f32
    }
    %alloc_29 = memref.alloc() {alignment = 64 : i64} : memref<12x12x3x3xf32>
    %alloc_30 = memref.alloc() {alignment = 64 : i64} : memref<12x12x3x3xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_30 : memref<12x12x3x3xf32>)
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_29 : memref<12x12x3x3xf32>) {
    ^bb0(%out: f32):
      %12 = linalg.index 0 : index
      %13 = linalg.index 1 : index
      %14 = linalg.index 2 : index
      %15 = linalg.index 3 : index
      %16 = arith.subi %c2, %14 : index
      %17 = arith.subi %c2, %15 : index
      %18 = memref.load %3[%13, %12, %16, %17] : memref<12x12x3x3xf32>
      linalg.yield %18 : f32
    }
    %alloc_31 = memref.alloc() {alignment = 64 : i64} : memref<8x12x50x50xf32>
    memref.copy %alloc_27, %alloc_31 : memref<8x12x50x50xf32> to memref<8x12x50x50xf32>
    %subview_32 = memref.subview %alloc_31[0, 0, 1, 1] [8, 12, 48, 48] [1, 1, 1, 1] : memref<8x12x50x50xf32> to memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>
    memref.copy %subview_28, %subview_32 : memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>> to memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>
    %alloc_33 = memref.alloc() {alignment = 64 : i64} : memref<8x12x48x48xf32>
    memref.copy %alloc_4, %alloc_33 : memref<8x12x48x48xf32> to memref<8x12x48x48xf32>
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_31, %alloc_29 : memref<8x12x50x50xf32>, memref<12x12x3x3xf32>) outs(%alloc_33 : memref<8x12x48x48xf32>)
    %alloc_34 = memref.alloc() {alignment = 64 : i64} : memref<12x8x48x48xf32>
    linalg.transpose ins(%alloc_14 : memref<8x12x48x48xf32>) outs(%alloc_34 : memref<12x8x48x48xf32>) permutation = [1, 0, 2, 3] 
    linalg.transpose ins(%subview_28 : memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>) outs(%alloc_23 : memref<12x8x48x48xf32>) permutation = [1, 0, 2, 3] 
    %alloc_35 = memref.alloc() {alignment = 64 : i64} : memref<12x8x50x50xf32>
    linalg.map outs(%alloc_35 : memref<12x8x50x50xf32>)
      (%init: f32) {
        linalg.yield %cst_2 : f32
      }
    %subview_36 = memref.subview %alloc_35[0, 0, 1, 1] [12, 8, 48, 48] [1, 1, 1, 1] : memref<12x8x50x50xf32> to memref<12x8x48x48xf32, strided<[20000, 2500, 50, 1], offset: 51>>
    memref.copy %alloc_34, %subview_36 : memref<12x8x48x48xf32> to memref<12x8x48x48xf32, strided<[20000, 2500, 50, 1], offset: 51>>
    %alloc_37 = memref.alloc() {alignment = 64 : i64} : memref<12x12x3x3xf32>
    memref.copy %alloc_30, %alloc_37 : memref<12x12x3x3xf32> to memref<12x12x3x3xf32>
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_35, %alloc_23 : memref<12x8x50x50xf32>, memref<12x8x48x48xf32>) outs(%alloc_37 : memref<12x12x3x3xf32>)
    %alloc_38 = memref.alloc() {alignment = 64 : i64} : memref<12x12x3x3xf32>
    linalg.transpose ins(%alloc_37 : memref<12x12x3x3xf32>) outs(%alloc_38 : memref<12x12x3x3xf32>) permutation = [1, 0, 2, 3] 
    %alloc_39 = memref.alloc() {alignment = 64 : i64} : memref<12xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_39 : memref<12xf32>)
    %alloc_40 = memref.alloc() {alignment = 64 : i64} : memref<12xf32>
    memref.copy %alloc_39, %alloc_40 : memref<12xf32> to memref<12xf32>
    linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%subview_28 : memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>) outs(%alloc_40 : memref<12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %12 = arith.addf %in, %out : f32
      linalg.yield %12 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_14, %alloc_33 : memref<8x12x48x48xf32>, memref<8x12x48x48xf32>) outs(%subview_28 : memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>) {
    ^bb0(%in: f32, %in_74: f32, %out: f32):
      %12 = arith.cmpf ole, %in, %cst_2 : f32
      %13 = arith.select %12, %cst_2, %in_74 : f32
      linalg.yield %13 : f32
    }
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_29 : memref<12x12x3x3xf32>) {
    ^bb0(%out: f32):
      %12 = linalg.index 0 : index
      %13 = linalg.index 1 : index
      %14 = linalg.index 2 : index
      %15 = linalg.index 3 : index
      %16 = arith.subi %c2, %14 : index
      %17 = arith.subi %c2, %15 : index
      %18 = memref.load %5[%13, %12, %16, %17] : memref<12x12x3x3xf32>
      linalg.yield %18 : f32
    }
    %alloc_41 = memref.alloc() {alignment = 64 : i64} : memref<8x12x50x50xf32>
    memref.copy %alloc_27, %alloc_41 : memref<8x12x50x50xf32> to memref<8x12x50x50xf32>
    %subview_42 = memref.subview %alloc_41[0, 0, 1, 1] [8, 12, 48, 48] [1, 1, 1, 1] : memref<8x12x50x50xf32> to memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>
    memref.copy %subview_28, %subview_42 : memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>> to memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>
    %alloc_43 = memref.alloc() {alignment = 64 : i64} : memref<8x12x48x48xf32>
    memref.copy %alloc_4, %alloc_43 : memref<8x12x48x48xf32> to memref<8x12x48x48xf32>
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_41, %alloc_29 : memref<8x12x50x50xf32>, memref<12x12x3x3xf32>) outs(%alloc_43 : memref<8x12x48x48xf32>)
    %alloc_44 = memref.alloc() {alignment = 64 : i64} : memref<12x8x48x48xf32>
    linalg.transpose ins(%alloc_11 : memref<8x12x48x48xf32>) outs(%alloc_44 : memref<12x8x48x48xf32>) permutation = [1, 0, 2, 3] 
    linalg.transpose ins(%subview_28 : memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>) outs(%alloc_23 : memref<12x8x48x48xf32>) permutation = [1, 0, 2, 3] 
    %alloc_45 = memref.alloc() {alignment = 64 : i64} : memref<12x8x50x50xf32>
    linalg.map outs(%alloc_45 : memref<12x8x50x50xf32>)
      (%init: f32) {
        linalg.yield %cst_2 : f32
      }
    %subview_46 = memref.subview %alloc_45[0, 0, 1, 1] [12, 8, 48, 48] [1, 1, 1, 1] : memref<12x8x50x50xf32> to memref<12x8x48x48xf32, strided<[20000, 2500, 50, 1], offset: 51>>
    memref.copy %alloc_44, %subview_46 : memref<12x8x48x48xf32> to memref<12x8x48x48xf32, strided<[20000, 2500, 50, 1], offset: 51>>
    %alloc_47 = memref.alloc() {alignment = 64 : i64} : memref<12x12x3x3xf32>
    memref.copy %alloc_30, %alloc_47 : memref<12x12x3x3xf32> to memref<12x12x3x3xf32>
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_45, %alloc_23 : memref<12x8x50x50xf32>, memref<12x8x48x48xf32>) outs(%alloc_47 : memref<12x12x3x3xf32>)
    %alloc_48 = memref.alloc() {alignment = 64 : i64} : memref<12x12x3x3xf32>
    linalg.transpose ins(%alloc_47 : memref<12x12x3x3xf32>) outs(%alloc_48 : memref<12x12x3x3xf32>) permutation = [1, 0, 2, 3] 
    %alloc_49 = memref.alloc() {alignment = 64 : i64} : memref<12xf32>
    memref.copy %alloc_39, %alloc_49 : memref<12xf32> to memref<12xf32>
    linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%subview_28 : memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>) outs(%alloc_49 : memref<12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %12 = arith.addf %in, %out : f32
      linalg.yield %12 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_11, %alloc_43 : memref<8x12x48x48xf32>, memref<8x12x48x48xf32>) outs(%subview_28 : memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>) {
    ^bb0(%in: f32, %in_74: f32, %out: f32):
      %12 = arith.cmpf ole, %in, %cst_2 : f32
      %13 = arith.select %12, %cst_2, %in_74 : f32
      linalg.yield %13 : f32
    }
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_29 : memref<12x12x3x3xf32>) {
    ^bb0(%out: f32):
      %12 = linalg.index 0 : index
      %13 = linalg.index 1 : index
      %14 = linalg.index 2 : index
      %15 = linalg.index 3 : index
      %16 = arith.subi %c2, %14 : index
      %17 = arith.subi %c2, %15 : index
      %18 = memref.load %7[%13, %12, %16, %17] : memref<12x12x3x3xf32>
      linalg.yield %18 : f32
    }
    %alloc_50 = memref.alloc() {alignment = 64 : i64} : memref<8x12x50x50xf32>
    memref.copy %alloc_27, %alloc_50 : memref<8x12x50x50xf32> to memref<8x12x50x50xf32>
    %subview_51 = memref.subview %alloc_50[0, 0, 1, 1] [8, 12, 48, 48] [1, 1, 1, 1] : memref<8x12x50x50xf32> to memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>
    memref.copy %subview_28, %subview_51 : memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>> to memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>
    %alloc_52 = memref.alloc() {alignment = 64 : i64} : memref<8x12x48x48xf32>
    memref.copy %alloc_4, %alloc_52 : memref<8x12x48x48xf32> to memref<8x12x48x48xf32>
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_50, %alloc_29 : memref<8x12x50x50xf32>, memref<12x12x3x3xf32>) outs(%alloc_52 : memref<8x12x48x48xf32>)
    %alloc_53 = memref.alloc() {alignment = 64 : i64} : memref<12x8x48x48xf32>
    linalg.transpose ins(%alloc_8 : memref<8x12x48x48xf32>) outs(%alloc_53 : memref<12x8x48x48xf32>) permutation = [1, 0, 2, 3] 
    linalg.transpose ins(%subview_28 : memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>) outs(%alloc_23 : memref<12x8x48x48xf32>) permutation = [1, 0, 2, 3] 
    %alloc_54 = memref.alloc() {alignment = 64 : i64} : memref<12x8x50x50xf32>
    linalg.map outs(%alloc_54 : memref<12x8x50x50xf32>)
      (%init: f32) {
        linalg.yield %cst_2 : f32
      }
    %subview_55 = memref.subview %alloc_54[0, 0, 1, 1] [12, 8, 48, 48] [1, 1, 1, 1] : memref<12x8x50x50xf32> to memref<12x8x48x48xf32, strided<[20000, 2500, 50, 1], offset: 51>>
    memref.copy %alloc_53, %subview_55 : memref<12x8x48x48xf32> to memref<12x8x48x48xf32, strided<[20000, 2500, 50, 1], offset: 51>>
    %alloc_56 = memref.alloc() {alignment = 64 : i64} : memref<12x12x3x3xf32>
    memref.copy %alloc_30, %alloc_56 : memref<12x12x3x3xf32> to memref<12x12x3x3xf32>
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_54, %alloc_23 : memref<12x8x50x50xf32>, memref<12x8x48x48xf32>) outs(%alloc_56 : memref<12x12x3x3xf32>)
    %alloc_57 = memref.alloc() {alignment = 64 : i64} : memref<12x12x3x3xf32>
    linalg.transpose ins(%alloc_56 : memref<12x12x3x3xf32>) outs(%alloc_57 : memref<12x12x3x3xf32>) permutation = [1, 0, 2, 3] 
    %alloc_58 = memref.alloc() {alignment = 64 : i64} : memref<12xf32>
    memref.copy %alloc_39, %alloc_58 : memref<12xf32> to memref<12xf32>
    linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%subview_28 : memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>) outs(%alloc_58 : memref<12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %12 = arith.addf %in, %out : f32
      linalg.yield %12 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_8, %alloc_52 : memref<8x12x48x48xf32>, memref<8x12x48x48xf32>) outs(%subview_28 : memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>) {
    ^bb0(%in: f32, %in_74: f32, %out: f32):
      %12 = arith.cmpf ole, %in, %cst_2 : f32
      %13 = arith.select %12, %cst_2, %in_74 : f32
      linalg.yield %13 : f32
    }
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_29 : memref<12x12x3x3xf32>) {
    ^bb0(%out: f32):
      %12 = linalg.index 0 : index
      %13 = linalg.index 1 : index
      %14 = linalg.index 2 : index
      %15 = linalg.index 3 : index
      %16 = arith.subi %c2, %14 : index
      %17 = arith.subi %c2, %15 : index
      %18 = memref.load %9[%13, %12, %16, %17] : memref<12x12x3x3xf32>
      linalg.yield %18 : f32
    }
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_27, %alloc_29 : memref<8x12x50x50xf32>, memref<12x12x3x3xf32>) outs(%alloc_4 : memref<8x12x48x48xf32>)
    %alloc_59 = memref.alloc() {alignment = 64 : i64} : memref<12x8x48x48xf32>
    linalg.transpose ins(%alloc_5 : memref<8x12x48x48xf32>) outs(%alloc_59 : memref<12x8x48x48xf32>) permutation = [1, 0, 2, 3] 
    linalg.transpose ins(%subview_28 : memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>) outs(%alloc_23 : memref<12x8x48x48xf32>) permutation = [1, 0, 2, 3] 
    %alloc_60 = memref.alloc() {alignment = 64 : i64} : memref<12x8x50x50xf32>
    linalg.map outs(%alloc_60 : memref<12x8x50x50xf32>)
      (%init: f32) {
        linalg.yield %cst_2 : f32
      }
    %subview_61 = memref.subview %alloc_60[0, 0, 1, 1] [12, 8, 48, 48] [1, 1, 1, 1] : memref<12x8x50x50xf32> to memref<12x8x48x48xf32, strided<[20000, 2500, 50, 1], offset: 51>>
    memref.copy %alloc_59, %subview_61 : memref<12x8x48x48xf32> to memref<12x8x48x48xf32, strided<[20000, 2500, 50, 1], offset: 51>>
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_60, %alloc_23 : memref<12x8x50x50xf32>, memref<12x8x48x48xf32>) outs(%alloc_30 : memref<12x12x3x3xf32>)
    linalg.transpose ins(%alloc_30 : memref<12x12x3x3xf32>) outs(%alloc_29 : memref<12x12x3x3xf32>) permutation = [1, 0, 2, 3] 
    %alloc_62 = memref.alloc() {alignment = 64 : i64} : memref<12xf32>
    memref.copy %alloc_39, %alloc_62 : memref<12xf32> to memref<12xf32>
    linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%subview_28 : memref<8x12x48x48xf32, strided<[30000, 2500, 50, 1], offset: 51>>) outs(%alloc_62 : memref<12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %12 = arith.addf %in, %out : f32
      linalg.yield %12 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_5, %alloc_4 : memref<8x12x48x48xf32>, memref<8x12x48x48xf32>) outs(%alloc_4 : memref<8x12x48x48xf32>) {
    ^bb0(%in: f32, %in_74: f32, %out: f32):
      %12 = arith.cmpf ole, %in, %cst_2 : f32
      %13 = arith.select %12, %cst_2, %in_74 : f32
      linalg.yield %13 : f32
    }
    linalg.transpose ins(%arg0 : memref<8x3x48x48xf32>) outs(%alloc_24 : memref<3x8x48x48xf32>) permutation = [1, 0, 2, 3] 
    linalg.transpose ins(%alloc_4 : memref<8x12x48x48xf32>) outs(%alloc_23 : memref<12x8x48x48xf32>) permutation = [1, 0, 2, 3] 
    %alloc_63 = memref.alloc() {alignment = 64 : i64} : memref<3x8x50x50xf32>
    linalg.map outs(%alloc_63 : memref<3x8x50x50xf32>)
      (%init: f32) {
        linalg.yield %cst_2 : f32
      }
    %subview_64 = memref.subview %alloc_63[0, 0, 1, 1] [3, 8, 48, 48] [1, 1, 1, 1] : memref<3x8x50x50xf32> to memref<3x8x48x48xf32, strided<[20000, 2500, 50, 1], offset: 51>>
    memref.copy %alloc_24, %subview_64 : memref<3x8x48x48xf32> to memref<3x8x48x48xf32, strided<[20000, 2500, 50, 1], offset: 51>>
    %alloc_65 = memref.alloc() {alignment = 64 : i64} : memref<3x12x3x3xf32>
    linalg.fill ins(%cst_2 : f32) outs(%alloc_65 : memref<3x12x3x3xf32>)
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_63, %alloc_23 : memref<3x8x50x50xf32>, memref<12x8x48x48xf32>) outs(%alloc_65 : memref<3x12x3x3xf32>)
    %alloc_66 = memref.alloc() {alignment = 64 : i64} : memref<12x3x3x3xf32>
    linalg.transpose ins(%alloc_65 : memref<3x12x3x3xf32>) outs(%alloc_66 : memref<12x3x3x3xf32>) permutation = [1, 0, 2, 3] 
    linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%alloc_4 : memref<8x12x48x48xf32>) outs(%alloc_39 : memref<12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %12 = arith.addf %in, %out : f32
      linalg.yield %12 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%10, %alloc_66 : memref<12x3x3x3xf32>, memref<12x3x3x3xf32>) outs(%alloc_66 : memref<12x3x3x3xf32>) {
    ^bb0(%in: f32, %in_74: f32, %out: f32):
      %12 = arith.truncf %cst_3 : f64 to f32
      %13 = arith.mulf %in_74, %12 : f32
      %14 = arith.subf %in, %13 : f32
      linalg.yield %14 : f32
    }
    %alloc_67 = memref.alloc() {alignment = 64 : i64} : memref<12xf32>
    linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel"]} ins(%11, %alloc_39 : memref<12xf32>, memref<12xf32>) outs(%alloc_67 : memref<12xf32>) {
    ^bb0(%in: f32, %in_74: f32, %out: f32):
      %12 = arith.truncf %cst_3 : f64 to f32
      %13 = arith.mulf %in_74, %12 : f32
      %14 = arith.subf %in, %13 : f32
      linalg.yield %14 : f32
    }
    %alloc_68 = memref.alloc() {alignment = 64 : i64} : memref<12x12x3x3xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%9, %alloc_29 : memref<12x12x3x3xf32>, memref<12x12x3x3xf32>) outs(%alloc_68 : memref<12x12x3x3xf32>) {
    ^bb0(%in: f32, %in_74: f32, %out: f32):
      %12 = arith.truncf %cst_3 : f64 to f32
      %13 = arith.mulf %in_74, %12 : f32
      %14 = arith.subf %in, %13 : f32
      linalg.yield %14 : f32
    }
    %alloc_69 = memref.alloc() {alignment = 64 : i64} : memref<12xf32>
    linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel"]} ins(%8, %alloc_62 : memref<12xf32>, memref<12xf32>) outs(%alloc_69 : memref<12xf32>) {
    ^bb0(%in: f32, %in_74: f32, %out: f32):
      %12 = arith.truncf %cst_3 : f64 to f32
      %13 = arith.mulf %in_74, %12 : f32
      %14 = arith.subf %in, %13 : f32
      linalg.yield %14 : f32
    }
    %alloc_70 = memref.alloc() {alignment = 64 : i64} : memref<12x12x3x3xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%7, %alloc_57 : memref<12x12x3x3xf32>, memref<12x12x3x3xf32>) outs(%alloc_70 : memref<12x12x3x3xf32>) {
    ^bb0(%in: f32, %in_74: f32, %out: f32):
      %12 = arith.truncf %cst_3 : f64 to f32
      %13 = arith.mulf %in_74, %12 : f32
      %14 = arith.subf %in, %13 : f32
      linalg.yield %14 : f32
    }
    %alloc_71 = memref.alloc() {alignment = 64 : i64} : memref<12xf32>
    linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel"]} ins(%6, %alloc_58 : memref<12xf32>, memref<12xf32>) outs(%alloc_71 : memref<12xf32>) {
    ^bb0(%in: f32, %in_74: f32, %out: f32):
      %12 = arith.truncf %cst_3 : f64 to f32
      %13 = arith.mulf %in_74, %12 : f32
      %14 = arith.subf %in, %13 : f32
      linalg.yield %14 : f32
    }
    %alloc_72 = memref.alloc() {alignment = 64 : i64} : memref<12x12x3x3xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%5, %alloc_48 : memref<12x12x3x3xf32>, memref<12x12x3x3xf32>) outs(%alloc_72 : memref<12x12x3x3xf32>) {
    ^bb0(%in: f32, %in_74: f32, %out: f32):
      %12 = arith.truncf %cst_3 : f64 to f32
      %13 = arith.mulf %in_74, %12 : f32
      %14 = arith.subf %in, %13 : f32
      linalg.yield %14 : f32
    }
    %alloc_73 = memref.alloc() {alignment = 64 : i64} : memref<12xf32>
    linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel"]} ins(%4, %alloc_49 : memref<12xf32>, memref<12xf32>) outs(%alloc_73 : memref<12xf32>) {
    ^bb0(%in: f32, %in_74: f32, %out: f32):
      %12 = arith.truncf %cst_3 : f64 to f32
      %13 = arith.mulf %in_74, %12 : f32
      %14 = arith.subf %in, %13 : f32
      linalg.yield %14 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%3, %alloc_38 : memref<12x12x3x3xf32>, memref<12x12x3x3xf32>) outs(%alloc_29 : memref<12x12x3x3xf32>) {
    ^bb0(%in: f32, %in_74: f32, %out: f32):
      %12 = arith.truncf %cst_3 : f64 to f32
      %13 = arith.mulf %in_74, %12 : f32
      %14 = arith.subf %in, %13 : f32
      linalg.yield %14 : f32
    }
    linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel"]} ins(%2, %alloc_40 : memref<12xf32>, memref<12xf32>) outs(%alloc_39 : memref<12xf32>) {
    ^bb0(%in: f32, %in_74: f32, %out: f32):
      %12 = arith.truncf %cst_3 : f64 to f32
      %13 = arith.mulf %in_74, %12 : f32
      %14 = arith.subf %in, %13 : f32
      linalg.yield %14 : f32
    }
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%1, %alloc_25 : memref<3x12x1x1xf32>, memref<3x12x1x1xf32>) outs(%alloc_25 : memref<3x12x1x1xf32>) {
    ^bb0(%in: f32, %in_74: f32, %out: f32):
      %12 = arith.truncf %cst_3 : f64 to f32
      %13 = arith.mulf %in_74, %12 : f32
      %14 = arith.subf %in, %13 : f32
      linalg.yield %14 : f32
    }
    linalg.generic {indexing_maps = [#map4, #map4, #map4], iterator_types = ["parallel"]} ins(%0, %alloc_26 : memref<3xf32>, memref<3xf32>) outs(%alloc_26 : memref<3xf32>) {
    ^bb0(%in: f32, %in_74: f32, %out: f32):
      %12 = arith.truncf %cst_3 : f64 to f32
      %13 = arith.mulf %in_74, %12 : f32
      %14 = arith.subf %in, %13 : f32
      linalg.yield %14 : f32
    }
    memref.dealloc %alloc : memref<8x3x50x50xf32>
    memref.dealloc %alloc_4 : memref<8x12x48x48xf32>
    memref.dealloc %alloc_5 : memref<8x12x48x48xf32>
    memref.dealloc %alloc_6 : memref<8x12x50x50xf32>
    memref.dealloc %alloc_8 : memref<8x12x48x48xf32>
    memref.dealloc %alloc_9 : memref<8x12x50x50xf32>
    memref.dealloc %alloc_11 : memref<8x12x48x48xf32>
    memref.dealloc %alloc_12 : memref<8x12x50x50xf32>
    memref.dealloc %alloc_14 : memref<8x12x48x48xf32>
    memref.dealloc %alloc_15 : memref<8x12x50x50xf32>
    memref.dealloc %alloc_17 : memref<8x12x48x48xf32>
    memref.dealloc %alloc_18 : memref<8x3x48x48xf32>
    memref.dealloc %alloc_20 : memref<12x3x1x1xf32>
    memref.dealloc %alloc_21 : memref<12x3x1x1xf32>
    memref.dealloc %alloc_22 : memref<8x12x48x48xf32>
    memref.dealloc %alloc_23 : memref<12x8x48x48xf32>
    memref.dealloc %alloc_24 : memref<3x8x48x48xf32>
    memref.dealloc %alloc_27 : memref<8x12x50x50xf32>
    memref.dealloc %alloc_30 : memref<12x12x3x3xf32>
    memref.dealloc %alloc_31 : memref<8x12x50x50xf32>
    memref.dealloc %alloc_33 : memref<8x12x48x48xf32>
    memref.dealloc %alloc_34 : memref<12x8x48x48xf32>
    memref.dealloc %alloc_35 : memref<12x8x50x50xf32>
    memref.dealloc %alloc_37 : memref<12x12x3x3xf32>
    memref.dealloc %alloc_38 : memref<12x12x3x3xf32>
    memref.dealloc %alloc_40 : memref<12xf32>
    memref.dealloc %alloc_41 : memref<8x12x50x50xf32>
    memref.dealloc %alloc_43 : memref<8x12x48x48xf32>
    memref.dealloc %alloc_44 : memref<12x8x48x48xf32>
    memref.dealloc %alloc_45 : memref<12x8x50x50xf32>
    memref.dealloc %alloc_47 : memref<12x12x3x3xf32>
    memref.dealloc %alloc_48 : memref<12x12x3x3xf32>
    memref.dealloc %alloc_49 : memref<12xf32>
    memref.dealloc %alloc_50 : memref<8x12x50x50xf32>
    memref.dealloc %alloc_52 : memref<8x12x48x48xf32>
    memref.dealloc %alloc_53 : memref<12x8x48x48xf32>
    memref.dealloc %alloc_54 : memref<12x8x50x50xf32>
    memref.dealloc %alloc_56 : memref<12x12x3x3xf32>
    memref.dealloc %alloc_57 : memref<12x12x3x3xf32>
    memref.dealloc %alloc_58 : memref<12xf32>
    memref.dealloc %alloc_59 : memref<12x8x48x48xf32>
    memref.dealloc %alloc_60 : memref<12x8x50x50xf32>
    memref.dealloc %alloc_62 : memref<12xf32>
    memref.dealloc %alloc_63 : memref<3x8x50x50xf32>
    memref.dealloc %alloc_65 : memref<3x12x3x3xf32>
    return %alloc_19, %alloc_66, %alloc_67, %alloc_68, %alloc_69, %alloc_70, %alloc_71, %alloc_72, %alloc_73, %alloc_29, %alloc_39, %alloc_25, %alloc_26 : memref<f32>, memref<12x3x3x3xf32>, memref<12xf32>, memref<12x12x3x3xf32>, memref<12xf32>, memref<12x12x3x3xf32>, memref<12xf32>, memref<12x12x3x3xf32>, memref<12xf32>, memref<12x12x3x3xf32>, memref<12xf32>, memref<3x12x1x1xf32>, memref<3xf32>
  }
}
