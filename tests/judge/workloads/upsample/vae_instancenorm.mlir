// A decoder with instance normalisation and nearest upsampling.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 2780000 %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (0, d1, 0, 0)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, 0)>
module {
  memref.global "private" constant @__constant_32xf32_5 : memref<32xf32> = dense_resource<torch_tensor_32_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_32x4x3x3xf32 : memref<32x4x3x3xf32> = dense_resource<torch_tensor_32_4_3_3_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_32x32x3x3xf32_4 : memref<32x32x3x3xf32> = dense_resource<torch_tensor_32_32_3_3_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_32xf32_3 : memref<32xf32> = dense_resource<torch_tensor_32_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_32x32x3x3xf32 : memref<32x32x3x3xf32> = dense_resource<torch_tensor_32_32_3_3_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_32xf32 : memref<32xf32> = dense_resource<torch_tensor_32_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24x32x3x3xf32 : memref<24x32x3x3xf32> = dense_resource<torch_tensor_24_32_3_3_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24xf32_2 : memref<24xf32> = dense_resource<torch_tensor_24_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24x24x3x3xf32_1 : memref<24x24x3x3xf32> = dense_resource<torch_tensor_24_24_3_3_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24xf32_0 : memref<24xf32> = dense_resource<torch_tensor_24_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24x24x3x3xf32 : memref<24x24x3x3xf32> = dense_resource<torch_tensor_24_24_3_3_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_24xf32 : memref<24xf32> = dense_resource<torch_tensor_24_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_12x24x3x3xf32 : memref<12x24x3x3xf32> = dense_resource<torch_tensor_12_24_3_3_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_12xf32 : memref<12xf32> = dense_resource<torch_tensor_12_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_3x12x3x3xf32 : memref<3x12x3x3xf32> = dense_resource<torch_tensor_3_12_3_3_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_3xf32 : memref<3xf32> = dense_resource<torch_tensor_3_torch.float32> {alignment = 64 : i64}
  func.func @main(%arg0: memref<1x4x40x56xf32>) -> memref<1x3x160x224xf32> {
    %cst = arith.constant 1.110000e+02 : f32
    %cst_0 = arith.constant 7.900000e+01 : f32
    %cst_1 = arith.constant 5.500000e+01 : f32
    %cst_2 = arith.constant 3.900000e+01 : f32
    %c0 = arith.constant 0 : index
    %cst_3 = arith.constant 3.584000e+04 : f32
    %cst_4 = arith.constant 3.584000e+04 : f64
    %cst_5 = arith.constant 8.960000e+03 : f32
    %cst_6 = arith.constant 8.960000e+03 : f64
    %cst_7 = arith.constant 2.000000e+00 : f32
    %cst_8 = arith.constant 2.240000e+03 : f32
    %cst_9 = arith.constant 2.240000e+03 : f64
    %cst_10 = arith.constant 1.000000e-05 : f64
    %cst_11 = arith.constant 0.000000e+00 : f32
    %cst_12 = arith.constant 0.000000e+00 : f64
    %cst_13 = arith.constant 1.000000e+00 : f32
    %0 = memref.get_global @__constant_3xf32 : memref<3xf32>
    %1 = memref.get_global @__constant_3x12x3x3xf32 : memref<3x12x3x3xf32>
    %2 = memref.get_global @__constant_12xf32 : memref<12xf32>
    %3 = memref.get_global @__constant_12x24x3x3xf32 : memref<12x24x3x3xf32>
    %4 = memref.get_global @__constant_24xf32 : memref<24xf32>
    %5 = memref.get_global @__constant_24x24x3x3xf32 : memref<24x24x3x3xf32>
    %6 = memref.get_global @__constant_24xf32_0 : memref<24xf32>
    %7 = memref.get_global @__constant_24x24x3x3xf32_1 : memref<24x24x3x3xf32>
    %8 = memref.get_global @__constant_24xf32_2 : memref<24xf32>
    %9 = memref.get_global @__constant_24x32x3x3xf32 : memref<24x32x3x3xf32>
    %10 = memref.get_global @__constant_32xf32 : memref<32xf32>
    %11 = memref.get_global @__constant_32x32x3x3xf32 : memref<32x32x3x3xf32>
    %12 = memref.get_global @__constant_32xf32_3 : memref<32xf32>
    %13 = memref.get_global @__constant_32x32x3x3xf32_4 : memref<32x32x3x3xf32>
    %14 = memref.get_global @__constant_32x4x3x3xf32 : memref<32x4x3x3xf32>
    %15 = memref.get_global @__constant_32xf32_5 : memref<32xf32>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<1x4x42x58xf32>
    linalg.map outs(%alloc : memref<1x4x42x58xf32>)
      (%init: f32) {
        linalg.yield %cst_11 : f32
      }
    %subview = memref.subview %alloc[0, 0, 1, 1] [1, 4, 40, 56] [1, 1, 1, 1] : memref<1x4x42x58xf32> to memref<1x4x40x56xf32, strided<[9744, 2436, 58, 1], offset: 59>>
    memref.copy %arg0, %subview : memref<1x4x40x56xf32> to memref<1x4x40x56xf32, strided<[9744, 2436, 58, 1], offset: 59>>
    %alloc_14 = memref.alloc() {alignment = 64 : i64} : memref<1x32x40x56xf32>
    %alloc_15 = memref.alloc() {alignment = 64 : i64} : memref<1x32x40x56xf32>
    linalg.broadcast ins(%15 : memref<32xf32>) outs(%alloc_15 : memref<1x32x40x56xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc, %14 : memref<1x4x42x58xf32>, memref<32x4x3x3xf32>) outs(%alloc_15 : memref<1x32x40x56xf32>)
    %alloc_16 = memref.alloc() {alignment = 64 : i64} : memref<1x32x40x56xf64>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_15 : memref<1x32x40x56xf32>) outs(%alloc_16 : memref<1x32x40x56xf64>) {
    ^bb0(%in: f32, %out: f64):
      %16 = arith.extf %in : f32 to f64
      linalg.yield %16 : f64
    }
    %alloc_17 = memref.alloc() {alignment = 64 : i64} : memref<1x32x1x1xf64>
    linalg.fill ins(%cst_12 : f64) outs(%alloc_17 : memref<1x32x1x1xf64>)
    %alloc_18 = memref.alloc() {alignment = 64 : i64} : memref<1x32x1x1xf64>
    memref.copy %alloc_17, %alloc_18 : memref<1x32x1x1xf64> to memref<1x32x1x1xf64>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%alloc_16 : memref<1x32x40x56xf64>) outs(%alloc_18 : memref<1x32x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %16 = arith.addf %in, %out : f64
      linalg.yield %16 : f64
    }
    %alloc_19 = memref.alloc() {alignment = 64 : i64} : memref<1x32x1x1xf64>
    memref.copy %alloc_17, %alloc_19 : memref<1x32x1x1xf64> to memref<1x32x1x1xf64>
    linalg.generic {indexing_maps = [#map, #map2, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%alloc_16, %alloc_18 : memref<1x32x40x56xf64>, memref<1x32x1x1xf64>) outs(%alloc_19 : memref<1x32x1x1xf64>) {
    ^bb0(%in: f64, %in_54: f64, %out: f64):
      %16 = arith.divf %in_54, %cst_9 : f64
      %17 = arith.subf %in, %16 : f64
      %18 = arith.mulf %17, %17 : f64
      %19 = arith.addf %18, %out : f64
      linalg.yield %19 : f64
    }
    %alloc_20 = memref.alloc() {alignment = 64 : i64} : memref<1x32x1x1xf32>
    linalg.fill ins(%cst_11 : f32) outs(%alloc_20 : memref<1x32x1x1xf32>)
    %alloc_21 = memref.alloc() {alignment = 64 : i64} : memref<1x32x1x1xf32>
    memref.copy %alloc_20, %alloc_21 : memref<1x32x1x1xf32> to memref<1x32x1x1xf32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%alloc_15 : memref<1x32x40x56xf32>) outs(%alloc_21 : memref<1x32x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %16 = arith.addf %in, %out : f32
      linalg.yield %16 : f32
    }
    linalg.generic {indexing_maps = [#map, #map2, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_15, %alloc_21, %alloc_19 : memref<1x32x40x56xf32>, memref<1x32x1x1xf32>, memref<1x32x1x1xf64>) outs(%alloc_14 : memref<1x32x40x56xf32>) {
    ^bb0(%in: f32, %in_54: f32, %in_55: f64, %out: f32):
      %16 = arith.divf %in_55, %cst_9 : f64
      %17 = arith.truncf %16 : f64 to f32
      %18 = arith.truncf %cst_10 : f64 to f32
      %19 = arith.addf %17, %18 : f32
      %20 = math.rsqrt %19 : f32
      %21 = arith.divf %in_54, %cst_8 : f32
      %22 = arith.subf %in, %21 : f32
      %23 = arith.mulf %22, %20 : f32
      %24 = arith.negf %23 : f32
      %25 = math.exp %24 : f32
      %26 = arith.addf %25, %cst_13 : f32
      %27 = arith.divf %cst_13, %26 : f32
      %28 = arith.mulf %23, %27 : f32
      linalg.yield %28 : f32
    }
    %alloc_22 = memref.alloc() {alignment = 64 : i64} : memref<1x32x42x58xf32>
    linalg.map outs(%alloc_22 : memref<1x32x42x58xf32>)
      (%init: f32) {
        linalg.yield %cst_11 : f32
      }
    %subview_23 = memref.subview %alloc_22[0, 0, 1, 1] [1, 32, 40, 56] [1, 1, 1, 1] : memref<1x32x42x58xf32> to memref<1x32x40x56xf32, strided<[77952, 2436, 58, 1], offset: 59>>
    memref.copy %alloc_14, %subview_23 : memref<1x32x40x56xf32> to memref<1x32x40x56xf32, strided<[77952, 2436, 58, 1], offset: 59>>
    linalg.broadcast ins(%12 : memref<32xf32>) outs(%alloc_14 : memref<1x32x40x56xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_22, %13 : memref<1x32x42x58xf32>, memref<32x32x3x3xf32>) outs(%alloc_14 : memref<1x32x40x56xf32>)
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_14 : memref<1x32x40x56xf32>) outs(%alloc_16 : memref<1x32x40x56xf64>) {
    ^bb0(%in: f32, %out: f64):
      %16 = arith.extf %in : f32 to f64
      linalg.yield %16 : f64
    }
    %alloc_24 = memref.alloc() {alignment = 64 : i64} : memref<1x32x1x1xf64>
    memref.copy %alloc_17, %alloc_24 : memref<1x32x1x1xf64> to memref<1x32x1x1xf64>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%alloc_16 : memref<1x32x40x56xf64>) outs(%alloc_24 : memref<1x32x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %16 = arith.addf %in, %out : f64
      linalg.yield %16 : f64
    }
    linalg.generic {indexing_maps = [#map, #map2, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%alloc_16, %alloc_24 : memref<1x32x40x56xf64>, memref<1x32x1x1xf64>) outs(%alloc_17 : memref<1x32x1x1xf64>) {
    ^bb0(%in: f64, %in_54: f64, %out: f64):
      %16 = arith.divf %in_54, %cst_9 : f64
      %17 = arith.subf %in, %16 : f64
      %18 = arith.mulf %17, %17 : f64
      %19 = arith.addf %18, %out : f64
      linalg.yield %19 : f64
    }
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%alloc_14 : memref<1x32x40x56xf32>) outs(%alloc_20 : memref<1x32x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %16 = arith.addf %in, %out : f32
      linalg.yield %16 : f32
    }
    linalg.generic {indexing_maps = [#map, #map2, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_14, %alloc_20, %alloc_17 : memref<1x32x40x56xf32>, memref<1x32x1x1xf32>, memref<1x32x1x1xf64>) outs(%alloc_14 : memref<1x32x40x56xf32>) {
    ^bb0(%in: f32, %in_54: f32, %in_55: f64, %out: f32):
      %16 = arith.divf %in_55, %cst_9 : f64
      %17 = arith.truncf %16 : f64 to f32
      %18 = arith.truncf %cst_10 : f64 to f32
      %19 = arith.addf %17, %18 : f32
      %20 = math.rsqrt %19 : f32
      %21 = arith.divf %in_54, %cst_8 : f32
      %22 = arith.subf %in, %21 : f32
      %23 = arith.mulf %22, %20 : f32
      %24 = arith.negf %23 : f32
      %25 = math.exp %24 : f32
      %26 = arith.addf %25, %cst_13 : f32
      %27 = arith.divf %cst_13, %26 : f32
      %28 = arith.mulf %23, %27 : f32
      linalg.yield %28 : f32
    }
    %alloc_25 = memref.alloc() {alignment = 64 : i64} : memref<1x32x42x58xf32>
    linalg.map outs(%alloc_25 : memref<1x32x42x58xf32>)
      (%init: f32) {
        linalg.yield %cst_11 : f32
      }
    %subview_26 = memref.subview %alloc_25[0, 0, 1, 1] [1, 32, 40, 56] [1, 1, 1, 1] : memref<1x32x42x58xf32> to memref<1x32x40x56xf32, strided<[77952, 2436, 58, 1], offset: 59>>
    memref.copy %alloc_14, %subview_26 : memref<1x32x40x56xf32> to memref<1x32x40x56xf32, strided<[77952, 2436, 58, 1], offset: 59>>
    linalg.broadcast ins(%10 : memref<32xf32>) outs(%alloc_14 : memref<1x32x40x56xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_25, %11 : memref<1x32x42x58xf32>, memref<32x32x3x3xf32>) outs(%alloc_14 : memref<1x32x40x56xf32>)
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_15, %alloc_14 : memref<1x32x40x56xf32>, memref<1x32x40x56xf32>) outs(%alloc_14 : memref<1x32x40x56xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %16 = arith.addf %in, %in_54 : f32
      linalg.yield %16 : f32
    }
    %alloc_27 = memref.alloc() {alignment = 64 : i64} : memref<1x32x80x112xf32>
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_27 : memref<1x32x80x112xf32>) {
    ^bb0(%out: f32):
      %16 = linalg.index 1 : index
      %17 = linalg.index 2 : index
      %18 = linalg.index 3 : index
      %19 = arith.index_cast %17 : index to i64
      %20 = arith.sitofp %19 : i64 to f32
      %21 = arith.divf %20, %cst_7 : f32
      %22 = math.floor %21 : f32
      %23 = arith.maximumf %22, %cst_11 : f32
      %24 = arith.minimumf %23, %cst_2 : f32
      %25 = arith.fptosi %24 : f32 to i64
      %26 = arith.index_cast %25 : i64 to index
      %27 = arith.index_cast %18 : index to i64
      %28 = arith.sitofp %27 : i64 to f32
      %29 = arith.divf %28, %cst_7 : f32
      %30 = math.floor %29 : f32
      %31 = arith.maximumf %30, %cst_11 : f32
      %32 = arith.minimumf %31, %cst_1 : f32
      %33 = arith.fptosi %32 : f32 to i64
      %34 = arith.index_cast %33 : i64 to index
      %35 = memref.load %alloc_14[%c0, %16, %26, %34] : memref<1x32x40x56xf32>
      linalg.yield %35 : f32
    }
    %alloc_28 = memref.alloc() {alignment = 64 : i64} : memref<1x32x82x114xf32>
    linalg.map outs(%alloc_28 : memref<1x32x82x114xf32>)
      (%init: f32) {
        linalg.yield %cst_11 : f32
      }
    %subview_29 = memref.subview %alloc_28[0, 0, 1, 1] [1, 32, 80, 112] [1, 1, 1, 1] : memref<1x32x82x114xf32> to memref<1x32x80x112xf32, strided<[299136, 9348, 114, 1], offset: 115>>
    memref.copy %alloc_27, %subview_29 : memref<1x32x80x112xf32> to memref<1x32x80x112xf32, strided<[299136, 9348, 114, 1], offset: 115>>
    %alloc_30 = memref.alloc() {alignment = 64 : i64} : memref<1x24x80x112xf32>
    %alloc_31 = memref.alloc() {alignment = 64 : i64} : memref<1x24x80x112xf32>
    linalg.broadcast ins(%8 : memref<24xf32>) outs(%alloc_31 : memref<1x24x80x112xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_28, %9 : memref<1x32x82x114xf32>, memref<24x32x3x3xf32>) outs(%alloc_31 : memref<1x24x80x112xf32>)
    %alloc_32 = memref.alloc() {alignment = 64 : i64} : memref<1x24x80x112xf64>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_31 : memref<1x24x80x112xf32>) outs(%alloc_32 : memref<1x24x80x112xf64>) {
    ^bb0(%in: f32, %out: f64):
      %16 = arith.extf %in : f32 to f64
      linalg.yield %16 : f64
    }
    %alloc_33 = memref.alloc() {alignment = 64 : i64} : memref<1x24x1x1xf64>
    linalg.fill ins(%cst_12 : f64) outs(%alloc_33 : memref<1x24x1x1xf64>)
    %alloc_34 = memref.alloc() {alignment = 64 : i64} : memref<1x24x1x1xf64>
    memref.copy %alloc_33, %alloc_34 : memref<1x24x1x1xf64> to memref<1x24x1x1xf64>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%alloc_32 : memref<1x24x80x112xf64>) outs(%alloc_34 : memref<1x24x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %16 = arith.addf %in, %out : f64
      linalg.yield %16 : f64
    }
    %alloc_35 = memref.alloc() {alignment = 64 : i64} : memref<1x24x1x1xf64>
    memref.copy %alloc_33, %alloc_35 : memref<1x24x1x1xf64> to memref<1x24x1x1xf64>
    linalg.generic {indexing_maps = [#map, #map2, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%alloc_32, %alloc_34 : memref<1x24x80x112xf64>, memref<1x24x1x1xf64>) outs(%alloc_35 : memref<1x24x1x1xf64>) {
    ^bb0(%in: f64, %in_54: f64, %out: f64):
      %16 = arith.divf %in_54, %cst_6 : f64
      %17 = arith.subf %in, %16 : f64
      %18 = arith.mulf %17, %17 : f64
      %19 = arith.addf %18, %out : f64
      linalg.yield %19 : f64
    }
    %alloc_36 = memref.alloc() {alignment = 64 : i64} : memref<1x24x1x1xf32>
    linalg.fill ins(%cst_11 : f32) outs(%alloc_36 : memref<1x24x1x1xf32>)
    %alloc_37 = memref.alloc() {alignment = 64 : i64} : memref<1x24x1x1xf32>
    memref.copy %alloc_36, %alloc_37 : memref<1x24x1x1xf32> to memref<1x24x1x1xf32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%alloc_31 : memref<1x24x80x112xf32>) outs(%alloc_37 : memref<1x24x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %16 = arith.addf %in, %out : f32
      linalg.yield %16 : f32
    }
    linalg.generic {indexing_maps = [#map, #map2, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_31, %alloc_37, %alloc_35 : memref<1x24x80x112xf32>, memref<1x24x1x1xf32>, memref<1x24x1x1xf64>) outs(%alloc_30 : memref<1x24x80x112xf32>) {
    ^bb0(%in: f32, %in_54: f32, %in_55: f64, %out: f32):
      %16 = arith.divf %in_55, %cst_6 : f64
      %17 = arith.truncf %16 : f64 to f32
      %18 = arith.truncf %cst_10 : f64 to f32
      %19 = arith.addf %17, %18 : f32
      %20 = math.rsqrt %19 : f32
      %21 = arith.divf %in_54, %cst_5 : f32
      %22 = arith.subf %in, %21 : f32
      %23 = arith.mulf %22, %20 : f32
      %24 = arith.negf %23 : f32
      %25 = math.exp %24 : f32
      %26 = arith.addf %25, %cst_13 : f32
      %27 = arith.divf %cst_13, %26 : f32
      %28 = arith.mulf %23, %27 : f32
      linalg.yield %28 : f32
    }
    %alloc_38 = memref.alloc() {alignment = 64 : i64} : memref<1x24x82x114xf32>
    linalg.map outs(%alloc_38 : memref<1x24x82x114xf32>)
      (%init: f32) {
        linalg.yield %cst_11 : f32
      }
    %subview_39 = memref.subview %alloc_38[0, 0, 1, 1] [1, 24, 80, 112] [1, 1, 1, 1] : memref<1x24x82x114xf32> to memref<1x24x80x112xf32, strided<[224352, 9348, 114, 1], offset: 115>>
    memref.copy %alloc_30, %subview_39 : memref<1x24x80x112xf32> to memref<1x24x80x112xf32, strided<[224352, 9348, 114, 1], offset: 115>>
    linalg.broadcast ins(%6 : memref<24xf32>) outs(%alloc_30 : memref<1x24x80x112xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_38, %7 : memref<1x24x82x114xf32>, memref<24x24x3x3xf32>) outs(%alloc_30 : memref<1x24x80x112xf32>)
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_30 : memref<1x24x80x112xf32>) outs(%alloc_32 : memref<1x24x80x112xf64>) {
    ^bb0(%in: f32, %out: f64):
      %16 = arith.extf %in : f32 to f64
      linalg.yield %16 : f64
    }
    %alloc_40 = memref.alloc() {alignment = 64 : i64} : memref<1x24x1x1xf64>
    memref.copy %alloc_33, %alloc_40 : memref<1x24x1x1xf64> to memref<1x24x1x1xf64>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%alloc_32 : memref<1x24x80x112xf64>) outs(%alloc_40 : memref<1x24x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %16 = arith.addf %in, %out : f64
      linalg.yield %16 : f64
    }
    linalg.generic {indexing_maps = [#map, #map2, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%alloc_32, %alloc_40 : memref<1x24x80x112xf64>, memref<1x24x1x1xf64>) outs(%alloc_33 : memref<1x24x1x1xf64>) {
    ^bb0(%in: f64, %in_54: f64, %out: f64):
      %16 = arith.divf %in_54, %cst_6 : f64
      %17 = arith.subf %in, %16 : f64
      %18 = arith.mulf %17, %17 : f64
      %19 = arith.addf %18, %out : f64
      linalg.yield %19 : f64
    }
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%alloc_30 : memref<1x24x80x112xf32>) outs(%alloc_36 : memref<1x24x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %16 = arith.addf %in, %out : f32
      linalg.yield %16 : f32
    }
    linalg.generic {indexing_maps = [#map, #map2, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_30, %alloc_36, %alloc_33 : memref<1x24x80x112xf32>, memref<1x24x1x1xf32>, memref<1x24x1x1xf64>) outs(%alloc_30 : memref<1x24x80x112xf32>) {
    ^bb0(%in: f32, %in_54: f32, %in_55: f64, %out: f32):
      %16 = arith.divf %in_55, %cst_6 : f64
      %17 = arith.truncf %16 : f64 to f32
      %18 = arith.truncf %cst_10 : f64 to f32
      %19 = arith.addf %17, %18 : f32
      %20 = math.rsqrt %19 : f32
      %21 = arith.divf %in_54, %cst_5 : f32
      %22 = arith.subf %in, %21 : f32
      %23 = arith.mulf %22, %20 : f32
      %24 = arith.negf %23 : f32
      %25 = math.exp %24 : f32
      %26 = arith.addf %25, %cst_13 : f32
      %27 = arith.divf %cst_13, %26 : f32
      %28 = arith.mulf %23, %27 : f32
      linalg.yield %28 : f32
    }
    %alloc_41 = memref.alloc() {alignment = 64 : i64} : memref<1x24x82x114xf32>
    linalg.map outs(%alloc_41 : memref<1x24x82x114xf32>)
      (%init: f32) {
        linalg.yield %cst_11 : f32
      }
    %subview_42 = memref.subview %alloc_41[0, 0, 1, 1] [1, 24, 80, 112] [1, 1, 1, 1] : memref<1x24x82x114xf32> to memref<1x24x80x112xf32, strided<[224352, 9348, 114, 1], offset: 115>>
    memref.copy %alloc_30, %subview_42 : memref<1x24x80x112xf32> to memref<1x24x80x112xf32, strided<[224352, 9348, 114, 1], offset: 115>>
    linalg.broadcast ins(%4 : memref<24xf32>) outs(%alloc_30 : memref<1x24x80x112xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_41, %5 : memref<1x24x82x114xf32>, memref<24x24x3x3xf32>) outs(%alloc_30 : memref<1x24x80x112xf32>)
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_31, %alloc_30 : memref<1x24x80x112xf32>, memref<1x24x80x112xf32>) outs(%alloc_30 : memref<1x24x80x112xf32>) {
    ^bb0(%in: f32, %in_54: f32, %out: f32):
      %16 = arith.addf %in, %in_54 : f32
      linalg.yield %16 : f32
    }
    %alloc_43 = memref.alloc() {alignment = 64 : i64} : memref<1x24x160x224xf32>
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_43 : memref<1x24x160x224xf32>) {
    ^bb0(%out: f32):
      %16 = linalg.index 1 : index
      %17 = linalg.index 2 : index
      %18 = linalg.index 3 : index
      %19 = arith.index_cast %17 : index to i64
      %20 = arith.sitofp %19 : i64 to f32
      %21 = arith.divf %20, %cst_7 : f32
      %22 = math.floor %21 : f32
      %23 = arith.maximumf %22, %cst_11 : f32
      %24 = arith.minimumf %23, %cst_0 : f32
      %25 = arith.fptosi %24 : f32 to i64
      %26 = arith.index_cast %25 : i64 to index
      %27 = arith.index_cast %18 : index to i64
      %28 = arith.sitofp %27 : i64 to f32
      %29 = arith.divf %28, %cst_7 : f32
      %30 = math.floor %29 : f32
      %31 = arith.maximumf %30, %cst_11 : f32
      %32 = arith.minimumf %31, %cst : f32
      %33 = arith.fptosi %32 : f32 to i64
      %34 = arith.index_cast %33 : i64 to index
      %35 = memref.load %alloc_30[%c0, %16, %26, %34] : memref<1x24x80x112xf32>
      linalg.yield %35 : f32
    }
    %alloc_44 = memref.alloc() {alignment = 64 : i64} : memref<1x24x162x226xf32>
    linalg.map outs(%alloc_44 : memref<1x24x162x226xf32>)
      (%init: f32) {
        linalg.yield %cst_11 : f32
      }
    %subview_45 = memref.subview %alloc_44[0, 0, 1, 1] [1, 24, 160, 224] [1, 1, 1, 1] : memref<1x24x162x226xf32> to memref<1x24x160x224xf32, strided<[878688, 36612, 226, 1], offset: 227>>
    memref.copy %alloc_43, %subview_45 : memref<1x24x160x224xf32> to memref<1x24x160x224xf32, strided<[878688, 36612, 226, 1], offset: 227>>
    %alloc_46 = memref.alloc() {alignment = 64 : i64} : memref<1x12x160x224xf32>
    linalg.broadcast ins(%2 : memref<12xf32>) outs(%alloc_46 : memref<1x12x160x224xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_44, %3 : memref<1x24x162x226xf32>, memref<12x24x3x3xf32>) outs(%alloc_46 : memref<1x12x160x224xf32>)
    %alloc_47 = memref.alloc() {alignment = 64 : i64} : memref<1x12x160x224xf64>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_46 : memref<1x12x160x224xf32>) outs(%alloc_47 : memref<1x12x160x224xf64>) {
    ^bb0(%in: f32, %out: f64):
      %16 = arith.extf %in : f32 to f64
      linalg.yield %16 : f64
    }
    %alloc_48 = memref.alloc() {alignment = 64 : i64} : memref<1x12x1x1xf64>
    linalg.fill ins(%cst_12 : f64) outs(%alloc_48 : memref<1x12x1x1xf64>)
    %alloc_49 = memref.alloc() {alignment = 64 : i64} : memref<1x12x1x1xf64>
    memref.copy %alloc_48, %alloc_49 : memref<1x12x1x1xf64> to memref<1x12x1x1xf64>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%alloc_47 : memref<1x12x160x224xf64>) outs(%alloc_49 : memref<1x12x1x1xf64>) {
    ^bb0(%in: f64, %out: f64):
      %16 = arith.addf %in, %out : f64
      linalg.yield %16 : f64
    }
    linalg.generic {indexing_maps = [#map, #map2, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%alloc_47, %alloc_49 : memref<1x12x160x224xf64>, memref<1x12x1x1xf64>) outs(%alloc_48 : memref<1x12x1x1xf64>) {
    ^bb0(%in: f64, %in_54: f64, %out: f64):
      %16 = arith.divf %in_54, %cst_4 : f64
      %17 = arith.subf %in, %16 : f64
      %18 = arith.mulf %17, %17 : f64
      %19 = arith.addf %18, %out : f64
      linalg.yield %19 : f64
    }
    %alloc_50 = memref.alloc() {alignment = 64 : i64} : memref<1x12x1x1xf32>
    linalg.fill ins(%cst_11 : f32) outs(%alloc_50 : memref<1x12x1x1xf32>)
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "reduction"]} ins(%alloc_46 : memref<1x12x160x224xf32>) outs(%alloc_50 : memref<1x12x1x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %16 = arith.addf %in, %out : f32
      linalg.yield %16 : f32
    }
    linalg.generic {indexing_maps = [#map, #map2, #map2, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_46, %alloc_50, %alloc_48 : memref<1x12x160x224xf32>, memref<1x12x1x1xf32>, memref<1x12x1x1xf64>) outs(%alloc_46 : memref<1x12x160x224xf32>) {
    ^bb0(%in: f32, %in_54: f32, %in_55: f64, %out: f32):
      %16 = arith.divf %in_55, %cst_4 : f64
      %17 = arith.truncf %16 : f64 to f32
      %18 = arith.truncf %cst_10 : f64 to f32
      %19 = arith.addf %17, %18 : f32
      %20 = math.rsqrt %19 : f32
      %21 = arith.divf %in_54, %cst_3 : f32
      %22 = arith.subf %in, %21 : f32
      %23 = arith.mulf %22, %20 : f32
      %24 = arith.negf %23 : f32
      %25 = math.exp %24 : f32
      %26 = arith.addf %25, %cst_13 : f32
      %27 = arith.divf %cst_13, %26 : f32
      %28 = arith.mulf %23, %27 : f32
      linalg.yield %28 : f32
    }
    %alloc_51 = memref.alloc() {alignment = 64 : i64} : memref<1x12x162x226xf32>
    linalg.map outs(%alloc_51 : memref<1x12x162x226xf32>)
      (%init: f32) {
        linalg.yield %cst_11 : f32
      }
    %subview_52 = memref.subview %alloc_51[0, 0, 1, 1] [1, 12, 160, 224] [1, 1, 1, 1] : memref<1x12x162x226xf32> to memref<1x12x160x224xf32, strided<[439344, 36612, 226, 1], offset: 227>>
    memref.copy %alloc_46, %subview_52 : memref<1x12x160x224xf32> to memref<1x12x160x224xf32, strided<[439344, 36612, 226, 1], offset: 227>>
    %alloc_53 = memref.alloc() {alignment = 64 : i64} : memref<1x3x160x224xf32>
    linalg.broadcast ins(%0 : memref<3xf32>) outs(%alloc_53 : memref<1x3x160x224xf32>) dimensions = [0, 2, 3] 
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_51, %1 : memref<1x12x162x226xf32>, memref<3x12x3x3xf32>) outs(%alloc_53 : memref<1x3x160x224xf32>)
    memref.dealloc %alloc : memref<1x4x42x58xf32>
    memref.dealloc %alloc_14 : memref<1x32x40x56xf32>
    memref.dealloc %alloc_15 : memref<1x32x40x56xf32>
    memref.dealloc %alloc_16 : memref<1x32x40x56xf64>
    memref.dealloc %alloc_17 : memref<1x32x1x1xf64>
    memref.dealloc %alloc_18 : memref<1x32x1x1xf64>
    memref.dealloc %alloc_19 : memref<1x32x1x1xf64>
    memref.dealloc %alloc_20 : memref<1x32x1x1xf32>
    memref.dealloc %alloc_21 : memref<1x32x1x1xf32>
    memref.dealloc %alloc_22 : memref<1x32x42x58xf32>
    memref.dealloc %alloc_24 : memref<1x32x1x1xf64>
    memref.dealloc %alloc_25 : memref<1x32x42x58xf32>
    memref.dealloc %alloc_27 : memref<1x32x80x112xf32>
    memref.dealloc %alloc_28 : memref<1x32x82x114xf32>
    memref.dealloc %alloc_30 : memref<1x24x80x112xf32>
    memref.dealloc %alloc_31 : memref<1x24x80x112xf32>
    memref.dealloc %alloc_32 : memref<1x24x80x112xf64>
    memref.dealloc %alloc_33 : memref<1x24x1x1xf64>
    memref.dealloc %alloc_34 : memref<1x24x1x1xf64>
    memref.dealloc %alloc_35 : memref<1x24x1x1xf64>
    memref.dealloc %alloc_36 : memref<1x24x1x1xf32>
    memref.dealloc %alloc_37 : memref<1x24x1x1xf32>
    memref.dealloc %alloc_38 : memref<1x24x82x114xf32>
    memref.dealloc %alloc_40 : memref<1x24x1x1xf64>
    memref.dealloc %alloc_41 : memref<1x24x82x114xf32>
    memref.dealloc %alloc_43 : memref<1x24x160x224xf32>
    memref.dealloc %alloc_44 : memref<1x24x162x226xf32>
    memref.dealloc %alloc_46 : memref<1x12x160x224xf32>
    memref.dealloc %alloc_47 : memref<1x12x160x224xf64>
    memref.dealloc %alloc_48 : memref<1x12x1x1xf64>
    memref.dealloc %alloc_49 : memref<1x12x1x1xf64>
    memref.dealloc %alloc_50 : memref<1x12x1x1xf32>
    memref.dealloc %alloc_51 : memref<1x12x162x226xf32>
    return %alloc_53 : memref<1x3x160x224xf32>
  }
}
