// A Llama with a dynamic sequence length.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 1040000 %s
// RUN: judge.py --with 'opt-tool --max-shape=0:1x512 --optimize-memory=budget=1300000 --plan-memory' --at-most 1300000 %s
// SHAPES: 1x512
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 0, d3)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, 0)>
#map6 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, d3)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map8 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map9 = affine_map<(d0, d1, d2) -> (d2)>
#map10 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map11 = affine_map<(d0, d1, d2, d3) -> (d3, d2)>
#map12 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map13 = affine_map<(d0, d1, d2, d3) -> (d0, 0, d2, d3)>
#map14 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map15 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d4)>
#map16 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d4, d3)>
#map17 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
module {
  memref.global "private" constant @__constant_1024x96xf32 : memref<1024x96xf32> = dense_resource<torch_tensor_1024_96_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_12xf32 : memref<12xf32> = dense_resource<torch_tensor_12_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96xf32_13 : memref<96xf32> = dense_resource<torch_tensor_96_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96x96xf32_12 : memref<96x96xf32> = dense_resource<torch_tensor_96_96_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48x96xf32_11 : memref<48x96xf32> = dense_resource<torch_tensor_48_96_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48x96xf32_10 : memref<48x96xf32> = dense_resource<torch_tensor_48_96_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96x96xf32_9 : memref<96x96xf32> = dense_resource<torch_tensor_96_96_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96xf32_8 : memref<96xf32> = dense_resource<torch_tensor_96_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_264x96xf32_7 : memref<264x96xf32> = dense_resource<torch_tensor_264_96_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_264x96xf32_6 : memref<264x96xf32> = dense_resource<torch_tensor_264_96_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96x264xf32_5 : memref<96x264xf32> = dense_resource<torch_tensor_96_264_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96xf32_4 : memref<96xf32> = dense_resource<torch_tensor_96_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96x96xf32_3 : memref<96x96xf32> = dense_resource<torch_tensor_96_96_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48x96xf32_2 : memref<48x96xf32> = dense_resource<torch_tensor_48_96_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48x96xf32 : memref<48x96xf32> = dense_resource<torch_tensor_48_96_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96x96xf32 : memref<96x96xf32> = dense_resource<torch_tensor_96_96_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96xf32_1 : memref<96xf32> = dense_resource<torch_tensor_96_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_264x96xf32_0 : memref<264x96xf32> = dense_resource<torch_tensor_264_96_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_264x96xf32 : memref<264x96xf32> = dense_resource<torch_tensor_264_96_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96x264xf32 : memref<96x264xf32> = dense_resource<torch_tensor_96_264_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_96xf32 : memref<96xf32> = dense_resource<torch_tensor_96_torch.float32_4> {alignment = 64 : i64}
  func.func @main(%arg0: memref<1x?xi64>) -> memref<1x?x96xf32> {
    %true = arith.constant true
    %c2 = arith.constant 2 : index
    %c48_i64 = arith.constant 48 : i64
    %c96_i64 = arith.constant 96 : i64
    %cst = arith.constant 9.600000e+01 : f32
    %cst_0 = arith.constant 9.9999999999999995E-7 : f64
    %cst_1 = arith.constant 0.20412414523193151 : f64
    %cst_2 = arith.constant -3.40282347E+38 : f32
    %c2_i64 = arith.constant 2 : i64
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1024 = arith.constant 1024 : index
    %c3 = arith.constant 3 : index
    %cst_3 = arith.constant 0.000000e+00 : f32
    %c24_i64 = arith.constant 24 : i64
    %c4_i64 = arith.constant 4 : i64
    %cst_4 = arith.constant 0xFF800000 : f32
    %cst_5 = arith.constant 1.000000e+00 : f32
    %0 = memref.get_global @__constant_96xf32 : memref<96xf32>
    %1 = memref.get_global @__constant_96x264xf32 : memref<96x264xf32>
    %2 = memref.get_global @__constant_264x96xf32 : memref<264x96xf32>
    %3 = memref.get_global @__constant_264x96xf32_0 : memref<264x96xf32>
    %4 = memref.get_global @__constant_96xf32_1 : memref<96xf32>
    %5 = memref.get_global @__constant_96x96xf32 : memref<96x96xf32>
    %6 = memref.get_global @__constant_48x96xf32 : memref<48x96xf32>
    %7 = memref.get_global @__constant_48x96xf32_2 : memref<48x96xf32>
    %8 = memref.get_global @__constant_96x96xf32_3 : memref<96x96xf32>
    %9 = memref.get_global @__constant_96xf32_4 : memref<96xf32>
    %10 = memref.get_global @__constant_96x264xf32_5 : memref<96x264xf32>
    %11 = memref.get_global @__constant_264x96xf32_6 : memref<264x96xf32>
    %12 = memref.get_global @__constant_264x96xf32_7 : memref<264x96xf32>
    %13 = memref.get_global @__constant_96xf32_8 : memref<96xf32>
    %14 = memref.get_global @__constant_96x96xf32_9 : memref<96x96xf32>
    %15 = memref.get_global @__constant_48x96xf32_10 : memref<48x96xf32>
    %16 = memref.get_global @__constant_48x96xf32_11 : memref<48x96xf32>
    %17 = memref.get_global @__constant_96x96xf32_12 : memref<96x96xf32>
    %18 = memref.get_global @__constant_96xf32_13 : memref<96xf32>
    %19 = memref.get_global @__constant_12xf32 : memref<12xf32>
    %20 = memref.get_global @__constant_1024x96xf32 : memref<1024x96xf32>
    %dim = memref.dim %arg0, %c1 : memref<1x?xi64>
    %21 = arith.index_cast %dim : index to i64
    %22 = arith.cmpi sge, %21, %c0_i64 : i64
    cf.assert %22, "negative values not allowed in new dimensions"
    %alloc = memref.alloc(%dim) {alignment = 64 : i64} : memref<1x?x96xf32>
    %alloc_6 = memref.alloc(%dim) {alignment = 64 : i64} : memref<1x?x96xf32>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : memref<1x?xi64>) outs(%alloc_6 : memref<1x?x96xf32>) {
    ^bb0(%in: i64, %out: f32):
      %57 = arith.index_cast %in : i64 to index
      %58 = linalg.index 2 : index
      %59 = arith.cmpi slt, %57, %c1024 : index
      cf.assert %59, "index must be smaller than dim size"
      %60 = arith.cmpi sge, %in, %c0_i64 : i64
      cf.assert %60, "index must be larger or equal to 0"
      %61 = memref.load %20[%57, %58] : memref<1024x96xf32>
      linalg.yield %61 : f32
    }
    %alloc_7 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?xi64>
    linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%alloc_7 : memref<?xi64>) {
    ^bb0(%out: i64):
      %57 = linalg.index 0 : index
      %58 = arith.index_cast %57 : index to i64
      linalg.yield %58 : i64
    }
    %alloc_8 = memref.alloc(%dim) {alignment = 64 : i64} : memref<1x?xi1>
    linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel", "parallel"]} outs(%alloc_8 : memref<1x?xi1>) {
    ^bb0(%out: i1):
      linalg.yield %true : i1
    }
    %expand_shape = memref.expand_shape %alloc_7 [[0, 1, 2, 3]] output_shape [1, 1, %dim, 1] : memref<?xi64> into memref<1x1x?x1xi64>
    %expand_shape_9 = memref.expand_shape %alloc_7 [[0, 1, 2, 3]] output_shape [1, 1, 1, %dim] : memref<?xi64> into memref<1x1x1x?xi64>
    %alloc_10 = memref.alloc(%dim, %dim) {alignment = 64 : i64} : memref<1x1x?x?xi1>
    %dim_11 = memref.dim %expand_shape_9, %c3 : memref<1x1x1x?xi64>
    %23 = arith.cmpi eq, %dim, %dim_11 : index
    cf.assert %23, "mismatched size for broadcast"
    linalg.generic {indexing_maps = [#map4, #map5, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_9, %expand_shape, %expand_shape_9 : memref<1x1x1x?xi64>, memref<1x1x?x1xi64>, memref<1x1x1x?xi64>) outs(%alloc_10 : memref<1x1x?x?xi1>) {
    ^bb0(%in: i64, %in_125: i64, %in_126: i64, %out: i1):
      %57 = arith.cmpi slt, %in_126, %c0_i64 : i64
      %58 = arith.addi %in_126, %21 : i64
      %59 = arith.select %57, %58, %in_126 : i64
      %60 = arith.index_cast %59 : i64 to index
      %61 = memref.load %alloc_8[%c0, %60] : memref<1x?xi1>
      %62 = arith.cmpi sle, %in, %in_125 : i64
      %63 = arith.andi %62, %61 : i1
      linalg.yield %63 : i1
    }
    cf.assert %22, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %22, "unimplemented: dynamic negative broadcast sizes"
    %alloc_12 = memref.alloc(%dim, %dim) {alignment = 64 : i64} : memref<1x1x?x?xf32>
    linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_12 : memref<1x1x?x?xf32>) {
    ^bb0(%out: f32):
      %57 = linalg.index 2 : index
      %58 = linalg.index 3 : index
      %59 = arith.cmpi eq, %dim, %c1 : index
      %60 = arith.select %59, %c0, %57 : index
      %61 = arith.select %59, %c0, %58 : index
      %62 = memref.load %alloc_10[%c0, %c0, %60, %61] : memref<1x1x?x?xi1>
      %63 = arith.select %62, %cst_3, %cst_2 : f32
      linalg.yield %63 : f32
    }
    %expand_shape_13 = memref.expand_shape %alloc_7 [[0, 1, 2]] output_shape [1, %dim, 1] : memref<?xi64> into memref<1x?x1xi64>
    %alloc_14 = memref.alloc(%dim) {alignment = 64 : i64} : memref<1x?x1xf32>
    %alloc_15 = memref.alloc(%dim) {alignment = 64 : i64} : memref<1x?x12xf32>
    linalg.generic {indexing_maps = [#map8, #map9, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%expand_shape_13, %19 : memref<1x?x1xi64>, memref<12xf32>) outs(%alloc_15 : memref<1x?x12xf32>) {
    ^bb0(%in: i64, %in_125: f32, %out: f32):
      %57 = arith.sitofp %in : i64 to f32
      %58 = arith.mulf %57, %in_125 : f32
      linalg.yield %58 : f32
    }
    %alloc_16 = memref.alloc(%dim) {alignment = 64 : i64} : memref<1x?x24xf32>
    %subview = memref.subview %alloc_16[0, 0, 0] [1, %dim, 12] [1, 1, 1] : memref<1x?x24xf32> to memref<1x?x12xf32, strided<[?, 24, 1]>>
    memref.copy %alloc_15, %subview : memref<1x?x12xf32> to memref<1x?x12xf32, strided<[?, 24, 1]>>
    %subview_17 = memref.subview %alloc_16[0, 0, 12] [1, %dim, 12] [1, 1, 1] : memref<1x?x24xf32> to memref<1x?x12xf32, strided<[?, 24, 1], offset: 12>>
    memref.copy %alloc_15, %subview_17 : memref<1x?x12xf32> to memref<1x?x12xf32, strided<[?, 24, 1], offset: 12>>
    %alloc_18 = memref.alloc(%dim) {alignment = 64 : i64} : memref<1x?x24xf32>
    %expand_shape_19 = memref.expand_shape %alloc_16 [[0], [1, 2], [3]] output_shape [1, 1, %dim, 24] : memref<1x?x24xf32> into memref<1x1x?x24xf32>
    %expand_shape_20 = memref.expand_shape %alloc_18 [[0], [1, 2], [3]] output_shape [1, 1, %dim, 24] : memref<1x?x24xf32> into memref<1x1x?x24xf32>
    %dim_21 = memref.dim %expand_shape_20, %c2 : memref<1x1x?x24xf32>
    %alloc_22 = memref.alloc(%dim_21) {alignment = 64 : i64} : memref<1x1x?x24xf32>
    %alloc_23 = memref.alloc(%dim_21) {alignment = 64 : i64} : memref<1x1x?x24xf32>
    linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_19 : memref<1x1x?x24xf32>) outs(%alloc_23 : memref<1x1x?x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = math.cos %in : f32
      linalg.yield %57 : f32
    }
    linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%expand_shape_19 : memref<1x1x?x24xf32>) outs(%alloc_22 : memref<1x1x?x24xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = math.sin %in : f32
      linalg.yield %57 : f32
    }
    linalg.fill ins(%cst_3 : f32) outs(%alloc_14 : memref<1x?x1xf32>)
    %alloc_24 = memref.alloc(%dim) {alignment = 64 : i64} : memref<1x?x1xf32>
    memref.copy %alloc_14, %alloc_24 : memref<1x?x1xf32> to memref<1x?x1xf32>
    linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_6 : memref<1x?x96xf32>) outs(%alloc_24 : memref<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = math.fpowi %in, %c2_i64 : f32, i64
      %58 = arith.addf %57, %out : f32
      linalg.yield %58 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18, %alloc_6, %alloc_24 : memref<96xf32>, memref<1x?x96xf32>, memref<1x?x1xf32>) outs(%alloc : memref<1x?x96xf32>) {
    ^bb0(%in: f32, %in_125: f32, %in_126: f32, %out: f32):
      %57 = arith.divf %in_126, %cst : f32
      %58 = arith.truncf %cst_0 : f64 to f32
      %59 = arith.addf %57, %58 : f32
      %60 = math.rsqrt %59 : f32
      %61 = arith.mulf %in_125, %60 : f32
      %62 = arith.mulf %in, %61 : f32
      linalg.yield %62 : f32
    }
    %alloc_25 = memref.alloc() {alignment = 64 : i64} : memref<96x96xf32>
    linalg.transpose ins(%17 : memref<96x96xf32>) outs(%alloc_25 : memref<96x96xf32>) permutation = [1, 0] 
    %alloc_26 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?x96xf32>
    %expand_shape_27 = memref.expand_shape %alloc_26 [[0, 1], [2]] output_shape [1, %dim, 96] : memref<?x96xf32> into memref<1x?x96xf32>
    linalg.fill ins(%cst_3 : f32) outs(%expand_shape_27 : memref<1x?x96xf32>)
    %dim_28 = memref.dim %expand_shape_27, %c1 : memref<1x?x96xf32>
    %alloc_29 = memref.alloc(%dim_28) {alignment = 64 : i64} : memref<1x?x96xf32>
    memref.copy %expand_shape_27, %alloc_29 : memref<1x?x96xf32> to memref<1x?x96xf32>
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %alloc_25 : memref<1x?x96xf32>, memref<96x96xf32>) outs(%alloc_29 : memref<1x?x96xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.mulf %in, %in_125 : f32
      %58 = arith.addf %out, %57 : f32
      linalg.yield %58 : f32
    }
    %24 = arith.cmpi slt, %21, %c0_i64 : i64
    %25 = arith.select %24, %c1_i64, %21 : i64
    %26 = arith.extui %24 : i1 to i64
    %27 = arith.addi %26, %c1_i64 : i64
    %28 = arith.muli %25, %c24_i64 : i64
    %29 = arith.cmpi sle, %27, %c1_i64 : i64
    cf.assert %29, "must have at most one inferred (negative) dimension"
    %30 = arith.muli %21, %c96_i64 : i64
    %31 = arith.divsi %30, %28 : i64
    %32 = arith.select %24, %31, %21 : i64
    %alloc_30 = memref.alloc() {alignment = 64 : i64} : memref<4xi64>
    memref.store %c1_i64, %alloc_30[%c0] : memref<4xi64>
    memref.store %32, %alloc_30[%c1] : memref<4xi64>
    memref.store %31, %alloc_30[%c2] : memref<4xi64>
    memref.store %c24_i64, %alloc_30[%c3] : memref<4xi64>
    %reshape = memref.reshape %alloc_29(%alloc_30) : (memref<1x?x96xf32>, memref<4xi64>) -> memref<1x?x4x24xf32>
    %33 = arith.index_cast %32 : i64 to index
    %alloc_31 = memref.alloc(%33) {alignment = 64 : i64} : memref<1x4x?x24xf32>
    linalg.transpose ins(%reshape : memref<1x?x4x24xf32>) outs(%alloc_31 : memref<1x4x?x24xf32>) permutation = [0, 2, 1, 3] 
    %alloc_32 = memref.alloc() {alignment = 64 : i64} : memref<96x48xf32>
    linalg.transpose ins(%16 : memref<48x96xf32>) outs(%alloc_32 : memref<96x48xf32>) permutation = [1, 0] 
    %alloc_33 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?x48xf32>
    %expand_shape_34 = memref.expand_shape %alloc_33 [[0, 1], [2]] output_shape [1, %dim, 48] : memref<?x48xf32> into memref<1x?x48xf32>
    linalg.fill ins(%cst_3 : f32) outs(%expand_shape_34 : memref<1x?x48xf32>)
    %dim_35 = memref.dim %expand_shape_34, %c1 : memref<1x?x48xf32>
    %alloc_36 = memref.alloc(%dim_35) {alignment = 64 : i64} : memref<1x?x48xf32>
    memref.copy %expand_shape_34, %alloc_36 : memref<1x?x48xf32> to memref<1x?x48xf32>
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %alloc_32 : memref<1x?x96xf32>, memref<96x48xf32>) outs(%alloc_36 : memref<1x?x48xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.mulf %in, %in_125 : f32
      %58 = arith.addf %out, %57 : f32
      linalg.yield %58 : f32
    }
    cf.assert %29, "must have at most one inferred (negative) dimension"
    %34 = arith.muli %21, %c48_i64 : i64
    %35 = arith.divsi %34, %28 : i64
    %36 = arith.select %24, %35, %21 : i64
    %alloc_37 = memref.alloc() {alignment = 64 : i64} : memref<4xi64>
    memref.store %c1_i64, %alloc_37[%c0] : memref<4xi64>
    memref.store %36, %alloc_37[%c1] : memref<4xi64>
    memref.store %35, %alloc_37[%c2] : memref<4xi64>
    memref.store %c24_i64, %alloc_37[%c3] : memref<4xi64>
    %reshape_38 = memref.reshape %alloc_36(%alloc_37) : (memref<1x?x48xf32>, memref<4xi64>) -> memref<1x?x2x24xf32>
    %37 = arith.index_cast %36 : i64 to index
    %alloc_39 = memref.alloc(%37) {alignment = 64 : i64} : memref<1x2x?x24xf32>
    linalg.transpose ins(%reshape_38 : memref<1x?x2x24xf32>) outs(%alloc_39 : memref<1x2x?x24xf32>) permutation = [0, 2, 1, 3] 
    linalg.transpose ins(%15 : memref<48x96xf32>) outs(%alloc_32 : memref<96x48xf32>) permutation = [1, 0] 
    %alloc_40 = memref.alloc(%dim_35) {alignment = 64 : i64} : memref<1x?x48xf32>
    memref.copy %expand_shape_34, %alloc_40 : memref<1x?x48xf32> to memref<1x?x48xf32>
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %alloc_32 : memref<1x?x96xf32>, memref<96x48xf32>) outs(%alloc_40 : memref<1x?x48xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.mulf %in, %in_125 : f32
      %58 = arith.addf %out, %57 : f32
      linalg.yield %58 : f32
    }
    cf.assert %29, "must have at most one inferred (negative) dimension"
    %reshape_41 = memref.reshape %alloc_40(%alloc_37) : (memref<1x?x48xf32>, memref<4xi64>) -> memref<1x?x2x24xf32>
    %expand_shape_42 = memref.expand_shape %reshape_41 [[0], [1, 2], [3], [4]] output_shape [1, 1, %37, 2, 24] : memref<1x?x2x24xf32> into memref<1x1x?x2x24xf32>
    %alloc_43 = memref.alloc(%37) {alignment = 64 : i64} : memref<1x2x1x?x24xf32>
    linalg.transpose ins(%expand_shape_42 : memref<1x1x?x2x24xf32>) outs(%alloc_43 : memref<1x2x1x?x24xf32>) permutation = [0, 3, 1, 2, 4] 
    %38 = arith.cmpi eq, %33, %dim : index
    cf.assert %38, "mismatched size for broadcast"
    %subview_44 = memref.subview %alloc_31[0, 0, 0, 0] [1, 4, %33, 12] [1, 1, 1, 1] : memref<1x4x?x24xf32> to memref<1x4x?x12xf32, strided<[?, ?, 24, 1]>>
    %subview_45 = memref.subview %alloc_31[0, 0, 0, 12] [1, 4, %33, 12] [1, 1, 1, 1] : memref<1x4x?x24xf32> to memref<1x4x?x12xf32, strided<[?, ?, 24, 1], offset: 12>>
    %alloc_46 = memref.alloc(%33) {alignment = 64 : i64} : memref<1x4x?x12xf32>
    linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%subview_45 : memref<1x4x?x12xf32, strided<[?, ?, 24, 1], offset: 12>>) outs(%alloc_46 : memref<1x4x?x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = arith.negf %in : f32
      linalg.yield %57 : f32
    }
    %alloc_47 = memref.alloc(%33) {alignment = 64 : i64} : memref<1x4x?x24xf32>
    %subview_48 = memref.subview %alloc_47[0, 0, 0, 0] [1, 4, %33, 12] [1, 1, 1, 1] : memref<1x4x?x24xf32> to memref<1x4x?x12xf32, strided<[?, ?, 24, 1]>>
    memref.copy %alloc_46, %subview_48 : memref<1x4x?x12xf32> to memref<1x4x?x12xf32, strided<[?, ?, 24, 1]>>
    %subview_49 = memref.subview %alloc_47[0, 0, 0, 12] [1, 4, %33, 12] [1, 1, 1, 1] : memref<1x4x?x24xf32> to memref<1x4x?x12xf32, strided<[?, ?, 24, 1], offset: 12>>
    memref.copy %subview_44, %subview_49 : memref<1x4x?x12xf32, strided<[?, ?, 24, 1]>> to memref<1x4x?x12xf32, strided<[?, ?, 24, 1], offset: 12>>
    cf.assert %38, "mismatched size for broadcast"
    linalg.generic {indexing_maps = [#map7, #map13, #map7, #map13, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_31, %alloc_23, %alloc_47, %alloc_22 : memref<1x4x?x24xf32>, memref<1x1x?x24xf32>, memref<1x4x?x24xf32>, memref<1x1x?x24xf32>) outs(%alloc_31 : memref<1x4x?x24xf32>) {
    ^bb0(%in: f32, %in_125: f32, %in_126: f32, %in_127: f32, %out: f32):
      %57 = arith.mulf %in_126, %in_127 : f32
      %58 = arith.mulf %in, %in_125 : f32
      %59 = arith.addf %58, %57 : f32
      linalg.yield %59 : f32
    }
    %39 = arith.cmpi eq, %37, %dim : index
    cf.assert %39, "mismatched size for broadcast"
    %subview_50 = memref.subview %alloc_39[0, 0, 0, 0] [1, 2, %37, 12] [1, 1, 1, 1] : memref<1x2x?x24xf32> to memref<1x2x?x12xf32, strided<[?, ?, 24, 1]>>
    %subview_51 = memref.subview %alloc_39[0, 0, 0, 12] [1, 2, %37, 12] [1, 1, 1, 1] : memref<1x2x?x24xf32> to memref<1x2x?x12xf32, strided<[?, ?, 24, 1], offset: 12>>
    %alloc_52 = memref.alloc(%37) {alignment = 64 : i64} : memref<1x2x?x12xf32>
    linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%subview_51 : memref<1x2x?x12xf32, strided<[?, ?, 24, 1], offset: 12>>) outs(%alloc_52 : memref<1x2x?x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = arith.negf %in : f32
      linalg.yield %57 : f32
    }
    %alloc_53 = memref.alloc(%37) {alignment = 64 : i64} : memref<1x2x?x24xf32>
    %subview_54 = memref.subview %alloc_53[0, 0, 0, 0] [1, 2, %37, 12] [1, 1, 1, 1] : memref<1x2x?x24xf32> to memref<1x2x?x12xf32, strided<[?, ?, 24, 1]>>
    memref.copy %alloc_52, %subview_54 : memref<1x2x?x12xf32> to memref<1x2x?x12xf32, strided<[?, ?, 24, 1]>>
    %subview_55 = memref.subview %alloc_53[0, 0, 0, 12] [1, 2, %37, 12] [1, 1, 1, 1] : memref<1x2x?x24xf32> to memref<1x2x?x12xf32, strided<[?, ?, 24, 1], offset: 12>>
    memref.copy %subview_50, %subview_55 : memref<1x2x?x12xf32, strided<[?, ?, 24, 1]>> to memref<1x2x?x12xf32, strided<[?, ?, 24, 1], offset: 12>>
    cf.assert %39, "mismatched size for broadcast"
    linalg.generic {indexing_maps = [#map7, #map13, #map7, #map13, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_39, %alloc_23, %alloc_53, %alloc_22 : memref<1x2x?x24xf32>, memref<1x1x?x24xf32>, memref<1x2x?x24xf32>, memref<1x1x?x24xf32>) outs(%alloc_39 : memref<1x2x?x24xf32>) {
    ^bb0(%in: f32, %in_125: f32, %in_126: f32, %in_127: f32, %out: f32):
      %57 = arith.mulf %in_126, %in_127 : f32
      %58 = arith.mulf %in, %in_125 : f32
      %59 = arith.addf %58, %57 : f32
      linalg.yield %59 : f32
    }
    %expand_shape_56 = memref.expand_shape %alloc_39 [[0], [1], [2, 3], [4]] output_shape [1, 2, 1, %37, 24] : memref<1x2x?x24xf32> into memref<1x2x1x?x24xf32>
    cf.assert %22, "unimplemented: dynamic negative broadcast sizes"
    %alloc_57 = memref.alloc(%dim) {alignment = 64 : i64} : memref<1x2x2x?x24xf32>
    %alloc_58 = memref.alloc(%dim) {alignment = 64 : i64} : memref<1x2x2x?x24xf32>
    linalg.generic {indexing_maps = [#map14], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} outs(%alloc_58 : memref<1x2x2x?x24xf32>) {
    ^bb0(%out: f32):
      %57 = linalg.index 1 : index
      %58 = linalg.index 3 : index
      %59 = linalg.index 4 : index
      %60 = arith.cmpi eq, %37, %c1 : index
      %61 = arith.select %60, %c0, %58 : index
      %62 = memref.load %expand_shape_56[%c0, %57, %c0, %61, %59] : memref<1x2x1x?x24xf32>
      linalg.yield %62 : f32
    }
    cf.assert %22, "unimplemented: dynamic negative broadcast sizes"
    linalg.generic {indexing_maps = [#map14], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} outs(%alloc_57 : memref<1x2x2x?x24xf32>) {
    ^bb0(%out: f32):
      %57 = linalg.index 1 : index
      %58 = linalg.index 3 : index
      %59 = linalg.index 4 : index
      %60 = arith.cmpi eq, %37, %c1 : index
      %61 = arith.select %60, %c0, %58 : index
      %62 = memref.load %alloc_43[%c0, %57, %c0, %61, %59] : memref<1x2x1x?x24xf32>
      linalg.yield %62 : f32
    }
    %collapse_shape = memref.collapse_shape %alloc_57 [[0], [1, 2], [3], [4]] : memref<1x2x2x?x24xf32> into memref<1x4x?x24xf32>
    %alloc_59 = memref.alloc(%dim) {alignment = 64 : i64} : memref<1x4x24x?xf32>
    %alloc_60 = memref.alloc(%dim) {alignment = 64 : i64} : memref<1x2x2x24x?xf32>
    linalg.transpose ins(%alloc_58 : memref<1x2x2x?x24xf32>) outs(%alloc_60 : memref<1x2x2x24x?xf32>) permutation = [0, 1, 2, 4, 3] 
    %collapse_shape_61 = memref.collapse_shape %alloc_60 [[0], [1, 2], [3], [4]] : memref<1x2x2x24x?xf32> into memref<1x4x24x?xf32>
    cf.assert %22, "unimplemented: dynamic negative broadcast sizes"
    %alloc_62 = memref.alloc(%dim) {alignment = 64 : i64} : memref<1x4x?x24xf32>
    linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_62 : memref<1x4x?x24xf32>) {
    ^bb0(%out: f32):
      %57 = linalg.index 1 : index
      %58 = linalg.index 2 : index
      %59 = linalg.index 3 : index
      %60 = arith.cmpi eq, %33, %c1 : index
      %61 = arith.select %60, %c0, %58 : index
      %62 = memref.load %alloc_31[%c0, %57, %61, %59] : memref<1x4x?x24xf32>
      linalg.yield %62 : f32
    }
    cf.assert %22, "unimplemented: dynamic negative broadcast sizes"
    linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_59 : memref<1x4x24x?xf32>) {
    ^bb0(%out: f32):
      %57 = linalg.index 1 : index
      %58 = linalg.index 2 : index
      %59 = linalg.index 3 : index
      %60 = arith.cmpi eq, %dim, %c1 : index
      %61 = arith.select %60, %c0, %59 : index
      %62 = memref.load %collapse_shape_61[%c0, %57, %58, %61] : memref<1x4x24x?xf32>
      linalg.yield %62 : f32
    }
    %collapse_shape_63 = memref.collapse_shape %alloc_59 [[0, 1], [2], [3]] : memref<1x4x24x?xf32> into memref<4x24x?xf32>
    %alloc_64 = memref.alloc(%dim, %dim) {alignment = 64 : i64} : memref<4x?x?xf32>
    %dim_65 = memref.dim %collapse_shape_63, %c2 : memref<4x24x?xf32>
    %expand_shape_66 = memref.expand_shape %alloc_64 [[0, 1], [2], [3]] output_shape [1, 4, %dim, %dim_65] : memref<4x?x?xf32> into memref<1x4x?x?xf32>
    linalg.fill ins(%cst_3 : f32) outs(%expand_shape_66 : memref<1x4x?x?xf32>)
    linalg.generic {indexing_maps = [#map15, #map16, #map17], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_62, %alloc_59 : memref<1x4x?x24xf32>, memref<1x4x24x?xf32>) outs(%expand_shape_66 : memref<1x4x?x?xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.mulf %in, %in_125 : f32
      %58 = arith.addf %out, %57 : f32
      linalg.yield %58 : f32
    }
    %40 = arith.muli %21, %c4_i64 : i64
    %41 = arith.select %24, %c4_i64, %40 : i64
    %42 = arith.muli %41, %21 : i64
    %43 = arith.select %24, %c4_i64, %42 : i64
    %44 = arith.select %24, %27, %26 : i64
    %45 = arith.cmpi sle, %44, %c1_i64 : i64
    cf.assert %45, "must have at most one inferred (negative) dimension"
    %46 = arith.muli %40, %21 : i64
    %47 = arith.divsi %46, %43 : i64
    %48 = arith.select %24, %47, %21 : i64
    %alloc_67 = memref.alloc() {alignment = 64 : i64} : memref<4xi64>
    memref.store %c1_i64, %alloc_67[%c0] : memref<4xi64>
    memref.store %c4_i64, %alloc_67[%c1] : memref<4xi64>
    memref.store %48, %alloc_67[%c2] : memref<4xi64>
    memref.store %48, %alloc_67[%c3] : memref<4xi64>
    %reshape_68 = memref.reshape %alloc_64(%alloc_67) : (memref<4x?x?xf32>, memref<4xi64>) -> memref<1x4x?x?xf32>
    %49 = arith.index_cast %48 : i64 to index
    %alloc_69 = memref.alloc(%49, %49) {alignment = 64 : i64} : memref<1x4x?x?xf32>
    %50 = arith.cmpi eq, %49, %dim : index
    cf.assert %50, "mismatched size for broadcast"
    cf.assert %50, "mismatched size for broadcast"
    linalg.generic {indexing_maps = [#map7, #map13, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_68, %alloc_12 : memref<1x4x?x?xf32>, memref<1x1x?x?xf32>) outs(%alloc_69 : memref<1x4x?x?xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.truncf %cst_1 : f64 to f32
      %58 = arith.mulf %in, %57 : f32
      %59 = arith.addf %58, %in_125 : f32
      linalg.yield %59 : f32
    }
    %alloc_70 = memref.alloc(%49) {alignment = 64 : i64} : memref<1x4x?xf32>
    %expand_shape_71 = memref.expand_shape %alloc_69 [[0], [1], [2, 3], [4]] output_shape [1, 4, %49, 1, %49] : memref<1x4x?x?xf32> into memref<1x4x?x1x?xf32>
    %expand_shape_72 = memref.expand_shape %alloc_70 [[0], [1], [2, 3]] output_shape [1, 4, %49, 1] : memref<1x4x?xf32> into memref<1x4x?x1xf32>
    linalg.fill ins(%cst_4 : f32) outs(%expand_shape_72 : memref<1x4x?x1xf32>)
    %dim_73 = memref.dim %expand_shape_72, %c2 : memref<1x4x?x1xf32>
    %alloc_74 = memref.alloc(%dim_73) {alignment = 64 : i64} : memref<1x4x?x1xf32>
    memref.copy %expand_shape_72, %alloc_74 : memref<1x4x?x1xf32> to memref<1x4x?x1xf32>
    linalg.generic {indexing_maps = [#map14, #map17], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_71 : memref<1x4x?x1x?xf32>) outs(%alloc_74 : memref<1x4x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = arith.maximumf %in, %out : f32
      linalg.yield %57 : f32
    }
    linalg.generic {indexing_maps = [#map7, #map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_69, %alloc_74 : memref<1x4x?x?xf32>, memref<1x4x?x1xf32>) outs(%alloc_69 : memref<1x4x?x?xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.subf %in, %in_125 : f32
      %58 = math.exp %57 : f32
      linalg.yield %58 : f32
    }
    %alloc_75 = memref.alloc(%49) {alignment = 64 : i64} : memref<1x4x?x1xf32>
    linalg.fill ins(%cst_3 : f32) outs(%alloc_75 : memref<1x4x?x1xf32>)
    %alloc_76 = memref.alloc(%49) {alignment = 64 : i64} : memref<1x4x?x1xf32>
    memref.copy %alloc_75, %alloc_76 : memref<1x4x?x1xf32> to memref<1x4x?x1xf32>
    linalg.generic {indexing_maps = [#map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_69 : memref<1x4x?x?xf32>) outs(%alloc_76 : memref<1x4x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = arith.addf %in, %out : f32
      linalg.yield %57 : f32
    }
    linalg.generic {indexing_maps = [#map7, #map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_69, %alloc_76 : memref<1x4x?x?xf32>, memref<1x4x?x1xf32>) outs(%alloc_69 : memref<1x4x?x?xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.divf %in, %in_125 : f32
      linalg.yield %57 : f32
    }
    cf.assert %22, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %22, "unimplemented: dynamic negative broadcast sizes"
    %alloc_77 = memref.alloc(%dim, %dim) {alignment = 64 : i64} : memref<1x4x?x?xf32>
    linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_77 : memref<1x4x?x?xf32>) {
    ^bb0(%out: f32):
      %57 = linalg.index 1 : index
      %58 = linalg.index 2 : index
      %59 = linalg.index 3 : index
      %60 = arith.cmpi eq, %49, %c1 : index
      %61 = arith.select %60, %c0, %58 : index
      %62 = arith.select %60, %c0, %59 : index
      %63 = memref.load %alloc_69[%c0, %57, %61, %62] : memref<1x4x?x?xf32>
      linalg.yield %63 : f32
    }
    cf.assert %45, "must have at most one inferred (negative) dimension"
    %alloc_78 = memref.alloc() {alignment = 64 : i64} : memref<3xi64>
    memref.store %c4_i64, %alloc_78[%c0] : memref<3xi64>
    memref.store %48, %alloc_78[%c1] : memref<3xi64>
    memref.store %48, %alloc_78[%c2] : memref<3xi64>
    %reshape_79 = memref.reshape %alloc_77(%alloc_78) : (memref<1x4x?x?xf32>, memref<3xi64>) -> memref<4x?x?xf32>
    cf.assert %22, "unimplemented: dynamic negative broadcast sizes"
    linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_62 : memref<1x4x?x24xf32>) {
    ^bb0(%out: f32):
      %57 = linalg.index 1 : index
      %58 = linalg.index 2 : index
      %59 = linalg.index 3 : index
      %60 = arith.cmpi eq, %dim, %c1 : index
      %61 = arith.select %60, %c0, %58 : index
      %62 = memref.load %collapse_shape[%c0, %57, %61, %59] : memref<1x4x?x24xf32>
      linalg.yield %62 : f32
    }
    %51 = arith.cmpi eq, %48, %21 : i64
    cf.assert %51, "mismatching contracting dimension"
    %alloc_80 = memref.alloc(%49) {alignment = 64 : i64} : memref<4x?x24xf32>
    %expand_shape_81 = memref.expand_shape %reshape_79 [[0, 1], [2], [3]] output_shape [1, 4, %49, %dim] : memref<4x?x?xf32> into memref<1x4x?x?xf32>
    %expand_shape_82 = memref.expand_shape %alloc_80 [[0, 1], [2], [3]] output_shape [1, 4, %49, 24] : memref<4x?x24xf32> into memref<1x4x?x24xf32>
    linalg.fill ins(%cst_3 : f32) outs(%expand_shape_82 : memref<1x4x?x24xf32>)
    %dim_83 = memref.dim %expand_shape_82, %c2 : memref<1x4x?x24xf32>
    %alloc_84 = memref.alloc(%dim_83) {alignment = 64 : i64} : memref<1x4x?x24xf32>
    memref.copy %expand_shape_82, %alloc_84 : memref<1x4x?x24xf32> to memref<1x4x?x24xf32>
    linalg.generic {indexing_maps = [#map15, #map16, #map17], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_81, %alloc_62 : memref<1x4x?x?xf32>, memref<1x4x?x24xf32>) outs(%alloc_84 : memref<1x4x?x24xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.mulf %in, %in_125 : f32
      %58 = arith.addf %out, %57 : f32
      linalg.yield %58 : f32
    }
    %alloc_85 = memref.alloc(%49) {alignment = 64 : i64} : memref<1x?x4x24xf32>
    linalg.transpose ins(%alloc_84 : memref<1x4x?x24xf32>) outs(%alloc_85 : memref<1x?x4x24xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %29, "must have at most one inferred (negative) dimension"
    %52 = arith.muli %48, %c96_i64 : i64
    %53 = arith.divsi %52, %25 : i64
    %54 = arith.select %24, %53, %21 : i64
    %alloc_86 = memref.alloc() {alignment = 64 : i64} : memref<3xi64>
    memref.store %c1_i64, %alloc_86[%c0] : memref<3xi64>
    memref.store %54, %alloc_86[%c1] : memref<3xi64>
    memref.store %53, %alloc_86[%c2] : memref<3xi64>
    %reshape_87 = memref.reshape %alloc_85(%alloc_86) : (memref<1x?x4x24xf32>, memref<3xi64>) -> memref<1x?x96xf32>
    linalg.transpose ins(%14 : memref<96x96xf32>) outs(%alloc_25 : memref<96x96xf32>) permutation = [1, 0] 
    %55 = arith.index_cast %54 : i64 to index
    %alloc_88 = memref.alloc(%55) {alignment = 64 : i64} : memref<?x96xf32>
    %expand_shape_89 = memref.expand_shape %alloc_88 [[0, 1], [2]] output_shape [1, %55, 96] : memref<?x96xf32> into memref<1x?x96xf32>
    linalg.fill ins(%cst_3 : f32) outs(%expand_shape_89 : memref<1x?x96xf32>)
    %dim_90 = memref.dim %expand_shape_89, %c1 : memref<1x?x96xf32>
    %alloc_91 = memref.alloc(%dim_90) {alignment = 64 : i64} : memref<1x?x96xf32>
    memref.copy %expand_shape_89, %alloc_91 : memref<1x?x96xf32> to memref<1x?x96xf32>
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%reshape_87, %alloc_25 : memref<1x?x96xf32>, memref<96x96xf32>) outs(%alloc_91 : memref<1x?x96xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.mulf %in, %in_125 : f32
      %58 = arith.addf %out, %57 : f32
      linalg.yield %58 : f32
    }
    %56 = arith.cmpi eq, %dim, %55 : index
    cf.assert %56, "mismatched size for broadcast"
    %alloc_92 = memref.alloc(%dim) {alignment = 64 : i64} : memref<1x?x96xf32>
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_6, %alloc_91 : memref<1x?x96xf32>, memref<1x?x96xf32>) outs(%alloc_92 : memref<1x?x96xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.addf %in, %in_125 : f32
      linalg.yield %57 : f32
    }
    %alloc_93 = memref.alloc(%dim) {alignment = 64 : i64} : memref<1x?x1xf32>
    memref.copy %alloc_14, %alloc_93 : memref<1x?x1xf32> to memref<1x?x1xf32>
    linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_92 : memref<1x?x96xf32>) outs(%alloc_93 : memref<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = math.fpowi %in, %c2_i64 : f32, i64
      %58 = arith.addf %57, %out : f32
      linalg.yield %58 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13, %alloc_92, %alloc_93 : memref<96xf32>, memref<1x?x96xf32>, memref<1x?x1xf32>) outs(%alloc : memref<1x?x96xf32>) {
    ^bb0(%in: f32, %in_125: f32, %in_126: f32, %out: f32):
      %57 = arith.divf %in_126, %cst : f32
      %58 = arith.truncf %cst_0 : f64 to f32
      %59 = arith.addf %57, %58 : f32
      %60 = math.rsqrt %59 : f32
      %61 = arith.mulf %in_125, %60 : f32
      %62 = arith.mulf %in, %61 : f32
      linalg.yield %62 : f32
    }
    %alloc_94 = memref.alloc() {alignment = 64 : i64} : memref<96x264xf32>
    linalg.transpose ins(%12 : memref<264x96xf32>) outs(%alloc_94 : memref<96x264xf32>) permutation = [1, 0] 
    %alloc_95 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?x264xf32>
    %expand_shape_96 = memref.expand_shape %alloc_95 [[0, 1], [2]] output_shape [1, %dim, 264] : memref<?x264xf32> into memref<1x?x264xf32>
    linalg.fill ins(%cst_3 : f32) outs(%expand_shape_96 : memref<1x?x264xf32>)
    %dim_97 = memref.dim %expand_shape_96, %c1 : memref<1x?x264xf32>
    %alloc_98 = memref.alloc(%dim_97) {alignment = 64 : i64} : memref<1x?x264xf32>
    memref.copy %expand_shape_96, %alloc_98 : memref<1x?x264xf32> to memref<1x?x264xf32>
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %alloc_94 : memref<1x?x96xf32>, memref<96x264xf32>) outs(%alloc_98 : memref<1x?x264xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.mulf %in, %in_125 : f32
      %58 = arith.addf %out, %57 : f32
      linalg.yield %58 : f32
    }
    %alloc_99 = memref.alloc(%dim) {alignment = 64 : i64} : memref<1x?x264xf32>
    linalg.transpose ins(%11 : memref<264x96xf32>) outs(%alloc_94 : memref<96x264xf32>) permutation = [1, 0] 
    %alloc_100 = memref.alloc(%dim_97) {alignment = 64 : i64} : memref<1x?x264xf32>
    memref.copy %expand_shape_96, %alloc_100 : memref<1x?x264xf32> to memref<1x?x264xf32>
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %alloc_94 : memref<1x?x96xf32>, memref<96x264xf32>) outs(%alloc_100 : memref<1x?x264xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.mulf %in, %in_125 : f32
      %58 = arith.addf %out, %57 : f32
      linalg.yield %58 : f32
    }
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_98, %alloc_100 : memref<1x?x264xf32>, memref<1x?x264xf32>) outs(%alloc_99 : memref<1x?x264xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.negf %in : f32
      %58 = math.exp %57 : f32
      %59 = arith.addf %58, %cst_5 : f32
      %60 = arith.divf %cst_5, %59 : f32
      %61 = arith.mulf %in, %60 : f32
      %62 = arith.mulf %61, %in_125 : f32
      linalg.yield %62 : f32
    }
    %alloc_101 = memref.alloc() {alignment = 64 : i64} : memref<264x96xf32>
    linalg.transpose ins(%10 : memref<96x264xf32>) outs(%alloc_101 : memref<264x96xf32>) permutation = [1, 0] 
    %alloc_102 = memref.alloc(%dim_28) {alignment = 64 : i64} : memref<1x?x96xf32>
    memref.copy %expand_shape_27, %alloc_102 : memref<1x?x96xf32> to memref<1x?x96xf32>
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_99, %alloc_101 : memref<1x?x264xf32>, memref<264x96xf32>) outs(%alloc_102 : memref<1x?x96xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.mulf %in, %in_125 : f32
      %58 = arith.addf %out, %57 : f32
      linalg.yield %58 : f32
    }
    %alloc_103 = memref.alloc(%dim) {alignment = 64 : i64} : memref<1x?x96xf32>
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_92, %alloc_102 : memref<1x?x96xf32>, memref<1x?x96xf32>) outs(%alloc_103 : memref<1x?x96xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.addf %in, %in_125 : f32
      linalg.yield %57 : f32
    }
    %alloc_104 = memref.alloc(%dim) {alignment = 64 : i64} : memref<1x?x1xf32>
    memref.copy %alloc_14, %alloc_104 : memref<1x?x1xf32> to memref<1x?x1xf32>
    linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_103 : memref<1x?x96xf32>) outs(%alloc_104 : memref<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = math.fpowi %in, %c2_i64 : f32, i64
      %58 = arith.addf %57, %out : f32
      linalg.yield %58 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%9, %alloc_103, %alloc_104 : memref<96xf32>, memref<1x?x96xf32>, memref<1x?x1xf32>) outs(%alloc : memref<1x?x96xf32>) {
    ^bb0(%in: f32, %in_125: f32, %in_126: f32, %out: f32):
      %57 = arith.divf %in_126, %cst : f32
      %58 = arith.truncf %cst_0 : f64 to f32
      %59 = arith.addf %57, %58 : f32
      %60 = math.rsqrt %59 : f32
      %61 = arith.mulf %in_125, %60 : f32
      %62 = arith.mulf %in, %61 : f32
      linalg.yield %62 : f32
    }
    linalg.transpose ins(%8 : memref<96x96xf32>) outs(%alloc_25 : memref<96x96xf32>) permutation = [1, 0] 
    %alloc_105 = memref.alloc(%dim_28) {alignment = 64 : i64} : memref<1x?x96xf32>
    memref.copy %expand_shape_27, %alloc_105 : memref<1x?x96xf32> to memref<1x?x96xf32>
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %alloc_25 : memref<1x?x96xf32>, memref<96x96xf32>) outs(%alloc_105 : memref<1x?x96xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.mulf %in, %in_125 : f32
      %58 = arith.addf %out, %57 : f32
      linalg.yield %58 : f32
    }
    cf.assert %29, "must have at most one inferred (negative) dimension"
    %reshape_106 = memref.reshape %alloc_105(%alloc_30) : (memref<1x?x96xf32>, memref<4xi64>) -> memref<1x?x4x24xf32>
    linalg.transpose ins(%reshape_106 : memref<1x?x4x24xf32>) outs(%alloc_31 : memref<1x4x?x24xf32>) permutation = [0, 2, 1, 3] 
    linalg.transpose ins(%7 : memref<48x96xf32>) outs(%alloc_32 : memref<96x48xf32>) permutation = [1, 0] 
    %alloc_107 = memref.alloc(%dim_35) {alignment = 64 : i64} : memref<1x?x48xf32>
    memref.copy %expand_shape_34, %alloc_107 : memref<1x?x48xf32> to memref<1x?x48xf32>
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %alloc_32 : memref<1x?x96xf32>, memref<96x48xf32>) outs(%alloc_107 : memref<1x?x48xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.mulf %in, %in_125 : f32
      %58 = arith.addf %out, %57 : f32
      linalg.yield %58 : f32
    }
    cf.assert %29, "must have at most one inferred (negative) dimension"
    %reshape_108 = memref.reshape %alloc_107(%alloc_37) : (memref<1x?x48xf32>, memref<4xi64>) -> memref<1x?x2x24xf32>
    linalg.transpose ins(%reshape_108 : memref<1x?x2x24xf32>) outs(%alloc_39 : memref<1x2x?x24xf32>) permutation = [0, 2, 1, 3] 
    linalg.transpose ins(%6 : memref<48x96xf32>) outs(%alloc_32 : memref<96x48xf32>) permutation = [1, 0] 
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %alloc_32 : memref<1x?x96xf32>, memref<96x48xf32>) outs(%expand_shape_34 : memref<1x?x48xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.mulf %in, %in_125 : f32
      %58 = arith.addf %out, %57 : f32
      linalg.yield %58 : f32
    }
    cf.assert %29, "must have at most one inferred (negative) dimension"
    %reshape_109 = memref.reshape %expand_shape_34(%alloc_37) : (memref<1x?x48xf32>, memref<4xi64>) -> memref<1x?x2x24xf32>
    %expand_shape_110 = memref.expand_shape %reshape_109 [[0], [1, 2], [3], [4]] output_shape [1, 1, %37, 2, 24] : memref<1x?x2x24xf32> into memref<1x1x?x2x24xf32>
    linalg.transpose ins(%expand_shape_110 : memref<1x1x?x2x24xf32>) outs(%alloc_43 : memref<1x2x1x?x24xf32>) permutation = [0, 3, 1, 2, 4] 
    cf.assert %38, "mismatched size for broadcast"
    linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%subview_45 : memref<1x4x?x12xf32, strided<[?, ?, 24, 1], offset: 12>>) outs(%alloc_46 : memref<1x4x?x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = arith.negf %in : f32
      linalg.yield %57 : f32
    }
    %alloc_111 = memref.alloc(%33) {alignment = 64 : i64} : memref<1x4x?x24xf32>
    %subview_112 = memref.subview %alloc_111[0, 0, 0, 0] [1, 4, %33, 12] [1, 1, 1, 1] : memref<1x4x?x24xf32> to memref<1x4x?x12xf32, strided<[?, ?, 24, 1]>>
    memref.copy %alloc_46, %subview_112 : memref<1x4x?x12xf32> to memref<1x4x?x12xf32, strided<[?, ?, 24, 1]>>
    %subview_113 = memref.subview %alloc_111[0, 0, 0, 12] [1, 4, %33, 12] [1, 1, 1, 1] : memref<1x4x?x24xf32> to memref<1x4x?x12xf32, strided<[?, ?, 24, 1], offset: 12>>
    memref.copy %subview_44, %subview_113 : memref<1x4x?x12xf32, strided<[?, ?, 24, 1]>> to memref<1x4x?x12xf32, strided<[?, ?, 24, 1], offset: 12>>
    cf.assert %38, "mismatched size for broadcast"
    linalg.generic {indexing_maps = [#map7, #map13, #map7, #map13, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_31, %alloc_23, %alloc_111, %alloc_22 : memref<1x4x?x24xf32>, memref<1x1x?x24xf32>, memref<1x4x?x24xf32>, memref<1x1x?x24xf32>) outs(%alloc_31 : memref<1x4x?x24xf32>) {
    ^bb0(%in: f32, %in_125: f32, %in_126: f32, %in_127: f32, %out: f32):
      %57 = arith.mulf %in_126, %in_127 : f32
      %58 = arith.mulf %in, %in_125 : f32
      %59 = arith.addf %58, %57 : f32
      linalg.yield %59 : f32
    }
    cf.assert %39, "mismatched size for broadcast"
    linalg.generic {indexing_maps = [#map7, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%subview_51 : memref<1x2x?x12xf32, strided<[?, ?, 24, 1], offset: 12>>) outs(%alloc_52 : memref<1x2x?x12xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = arith.negf %in : f32
      linalg.yield %57 : f32
    }
    %alloc_114 = memref.alloc(%37) {alignment = 64 : i64} : memref<1x2x?x24xf32>
    %subview_115 = memref.subview %alloc_114[0, 0, 0, 0] [1, 2, %37, 12] [1, 1, 1, 1] : memref<1x2x?x24xf32> to memref<1x2x?x12xf32, strided<[?, ?, 24, 1]>>
    memref.copy %alloc_52, %subview_115 : memref<1x2x?x12xf32> to memref<1x2x?x12xf32, strided<[?, ?, 24, 1]>>
    %subview_116 = memref.subview %alloc_114[0, 0, 0, 12] [1, 2, %37, 12] [1, 1, 1, 1] : memref<1x2x?x24xf32> to memref<1x2x?x12xf32, strided<[?, ?, 24, 1], offset: 12>>
    memref.copy %subview_50, %subview_116 : memref<1x2x?x12xf32, strided<[?, ?, 24, 1]>> to memref<1x2x?x12xf32, strided<[?, ?, 24, 1], offset: 12>>
    cf.assert %39, "mismatched size for broadcast"
    linalg.generic {indexing_maps = [#map7, #map13, #map7, #map13, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_39, %alloc_23, %alloc_114, %alloc_22 : memref<1x2x?x24xf32>, memref<1x1x?x24xf32>, memref<1x2x?x24xf32>, memref<1x1x?x24xf32>) outs(%alloc_39 : memref<1x2x?x24xf32>) {
    ^bb0(%in: f32, %in_125: f32, %in_126: f32, %in_127: f32, %out: f32):
      %57 = arith.mulf %in_126, %in_127 : f32
      %58 = arith.mulf %in, %in_125 : f32
      %59 = arith.addf %58, %57 : f32
      linalg.yield %59 : f32
    }
    cf.assert %22, "unimplemented: dynamic negative broadcast sizes"
    %alloc_117 = memref.alloc(%dim) {alignment = 64 : i64} : memref<1x2x2x?x24xf32>
    linalg.generic {indexing_maps = [#map14], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} outs(%alloc_117 : memref<1x2x2x?x24xf32>) {
    ^bb0(%out: f32):
      %57 = linalg.index 1 : index
      %58 = linalg.index 3 : index
      %59 = linalg.index 4 : index
      %60 = arith.cmpi eq, %37, %c1 : index
      %61 = arith.select %60, %c0, %58 : index
      %62 = memref.load %expand_shape_56[%c0, %57, %c0, %61, %59] : memref<1x2x1x?x24xf32>
      linalg.yield %62 : f32
    }
    cf.assert %22, "unimplemented: dynamic negative broadcast sizes"
    linalg.generic {indexing_maps = [#map14], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} outs(%alloc_57 : memref<1x2x2x?x24xf32>) {
    ^bb0(%out: f32):
      %57 = linalg.index 1 : index
      %58 = linalg.index 3 : index
      %59 = linalg.index 4 : index
      %60 = arith.cmpi eq, %37, %c1 : index
      %61 = arith.select %60, %c0, %58 : index
      %62 = memref.load %alloc_43[%c0, %57, %c0, %61, %59] : memref<1x2x1x?x24xf32>
      linalg.yield %62 : f32
    }
    linalg.transpose ins(%alloc_117 : memref<1x2x2x?x24xf32>) outs(%alloc_60 : memref<1x2x2x24x?xf32>) permutation = [0, 1, 2, 4, 3] 
    cf.assert %22, "unimplemented: dynamic negative broadcast sizes"
    linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_62 : memref<1x4x?x24xf32>) {
    ^bb0(%out: f32):
      %57 = linalg.index 1 : index
      %58 = linalg.index 2 : index
      %59 = linalg.index 3 : index
      %60 = arith.cmpi eq, %33, %c1 : index
      %61 = arith.select %60, %c0, %58 : index
      %62 = memref.load %alloc_31[%c0, %57, %61, %59] : memref<1x4x?x24xf32>
      linalg.yield %62 : f32
    }
    cf.assert %22, "unimplemented: dynamic negative broadcast sizes"
    linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_59 : memref<1x4x24x?xf32>) {
    ^bb0(%out: f32):
      %57 = linalg.index 1 : index
      %58 = linalg.index 2 : index
      %59 = linalg.index 3 : index
      %60 = arith.cmpi eq, %dim, %c1 : index
      %61 = arith.select %60, %c0, %59 : index
      %62 = memref.load %collapse_shape_61[%c0, %57, %58, %61] : memref<1x4x24x?xf32>
      linalg.yield %62 : f32
    }
    linalg.fill ins(%cst_3 : f32) outs(%expand_shape_66 : memref<1x4x?x?xf32>)
    linalg.generic {indexing_maps = [#map15, #map16, #map17], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%alloc_62, %alloc_59 : memref<1x4x?x24xf32>, memref<1x4x24x?xf32>) outs(%expand_shape_66 : memref<1x4x?x?xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.mulf %in, %in_125 : f32
      %58 = arith.addf %out, %57 : f32
      linalg.yield %58 : f32
    }
    cf.assert %45, "must have at most one inferred (negative) dimension"
    %reshape_118 = memref.reshape %alloc_64(%alloc_67) : (memref<4x?x?xf32>, memref<4xi64>) -> memref<1x4x?x?xf32>
    cf.assert %50, "mismatched size for broadcast"
    cf.assert %50, "mismatched size for broadcast"
    linalg.generic {indexing_maps = [#map7, #map13, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%reshape_118, %alloc_12 : memref<1x4x?x?xf32>, memref<1x1x?x?xf32>) outs(%alloc_69 : memref<1x4x?x?xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.truncf %cst_1 : f64 to f32
      %58 = arith.mulf %in, %57 : f32
      %59 = arith.addf %58, %in_125 : f32
      linalg.yield %59 : f32
    }
    linalg.generic {indexing_maps = [#map14, #map17], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_71 : memref<1x4x?x1x?xf32>) outs(%expand_shape_72 : memref<1x4x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = arith.maximumf %in, %out : f32
      linalg.yield %57 : f32
    }
    linalg.generic {indexing_maps = [#map7, #map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_69, %expand_shape_72 : memref<1x4x?x?xf32>, memref<1x4x?x1xf32>) outs(%alloc_69 : memref<1x4x?x?xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.subf %in, %in_125 : f32
      %58 = math.exp %57 : f32
      linalg.yield %58 : f32
    }
    linalg.generic {indexing_maps = [#map7, #map5], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_69 : memref<1x4x?x?xf32>) outs(%alloc_75 : memref<1x4x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = arith.addf %in, %out : f32
      linalg.yield %57 : f32
    }
    linalg.generic {indexing_maps = [#map7, #map5, #map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_69, %alloc_75 : memref<1x4x?x?xf32>, memref<1x4x?x1xf32>) outs(%alloc_69 : memref<1x4x?x?xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.divf %in, %in_125 : f32
      linalg.yield %57 : f32
    }
    cf.assert %22, "unimplemented: dynamic negative broadcast sizes"
    cf.assert %22, "unimplemented: dynamic negative broadcast sizes"
    linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_77 : memref<1x4x?x?xf32>) {
    ^bb0(%out: f32):
      %57 = linalg.index 1 : index
      %58 = linalg.index 2 : index
      %59 = linalg.index 3 : index
      %60 = arith.cmpi eq, %49, %c1 : index
      %61 = arith.select %60, %c0, %58 : index
      %62 = arith.select %60, %c0, %59 : index
      %63 = memref.load %alloc_69[%c0, %57, %61, %62] : memref<1x4x?x?xf32>
      linalg.yield %63 : f32
    }
    cf.assert %45, "must have at most one inferred (negative) dimension"
    %reshape_119 = memref.reshape %alloc_77(%alloc_78) : (memref<1x4x?x?xf32>, memref<3xi64>) -> memref<4x?x?xf32>
    cf.assert %22, "unimplemented: dynamic negative broadcast sizes"
    linalg.generic {indexing_maps = [#map7], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_62 : memref<1x4x?x24xf32>) {
    ^bb0(%out: f32):
      %57 = linalg.index 1 : index
      %58 = linalg.index 2 : index
      %59 = linalg.index 3 : index
      %60 = arith.cmpi eq, %dim, %c1 : index
      %61 = arith.select %60, %c0, %58 : index
      %62 = memref.load %collapse_shape[%c0, %57, %61, %59] : memref<1x4x?x24xf32>
      linalg.yield %62 : f32
    }
    cf.assert %51, "mismatching contracting dimension"
    %expand_shape_120 = memref.expand_shape %reshape_119 [[0, 1], [2], [3]] output_shape [1, 4, %49, %dim] : memref<4x?x?xf32> into memref<1x4x?x?xf32>
    linalg.generic {indexing_maps = [#map15, #map16, #map17], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_120, %alloc_62 : memref<1x4x?x?xf32>, memref<1x4x?x24xf32>) outs(%expand_shape_82 : memref<1x4x?x24xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.mulf %in, %in_125 : f32
      %58 = arith.addf %out, %57 : f32
      linalg.yield %58 : f32
    }
    linalg.transpose ins(%expand_shape_82 : memref<1x4x?x24xf32>) outs(%alloc_85 : memref<1x?x4x24xf32>) permutation = [0, 2, 1, 3] 
    cf.assert %29, "must have at most one inferred (negative) dimension"
    %reshape_121 = memref.reshape %alloc_85(%alloc_86) : (memref<1x?x4x24xf32>, memref<3xi64>) -> memref<1x?x96xf32>
    linalg.transpose ins(%5 : memref<96x96xf32>) outs(%alloc_25 : memref<96x96xf32>) permutation = [1, 0] 
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%reshape_121, %alloc_25 : memref<1x?x96xf32>, memref<96x96xf32>) outs(%expand_shape_89 : memref<1x?x96xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.mulf %in, %in_125 : f32
      %58 = arith.addf %out, %57 : f32
      linalg.yield %58 : f32
    }
    cf.assert %56, "mismatched size for broadcast"
    %alloc_122 = memref.alloc(%dim) {alignment = 64 : i64} : memref<1x?x96xf32>
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_103, %expand_shape_89 : memref<1x?x96xf32>, memref<1x?x96xf32>) outs(%alloc_122 : memref<1x?x96xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.addf %in, %in_125 : f32
      linalg.yield %57 : f32
    }
    %alloc_123 = memref.alloc(%dim) {alignment = 64 : i64} : memref<1x?x1xf32>
    memref.copy %alloc_14, %alloc_123 : memref<1x?x1xf32> to memref<1x?x1xf32>
    linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_122 : memref<1x?x96xf32>) outs(%alloc_123 : memref<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = math.fpowi %in, %c2_i64 : f32, i64
      %58 = arith.addf %57, %out : f32
      linalg.yield %58 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%4, %alloc_122, %alloc_123 : memref<96xf32>, memref<1x?x96xf32>, memref<1x?x1xf32>) outs(%alloc : memref<1x?x96xf32>) {
    ^bb0(%in: f32, %in_125: f32, %in_126: f32, %out: f32):
      %57 = arith.divf %in_126, %cst : f32
      %58 = arith.truncf %cst_0 : f64 to f32
      %59 = arith.addf %57, %58 : f32
      %60 = math.rsqrt %59 : f32
      %61 = arith.mulf %in_125, %60 : f32
      %62 = arith.mulf %in, %61 : f32
      linalg.yield %62 : f32
    }
    linalg.transpose ins(%3 : memref<264x96xf32>) outs(%alloc_94 : memref<96x264xf32>) permutation = [1, 0] 
    %alloc_124 = memref.alloc(%dim_97) {alignment = 64 : i64} : memref<1x?x264xf32>
    memref.copy %expand_shape_96, %alloc_124 : memref<1x?x264xf32> to memref<1x?x264xf32>
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %alloc_94 : memref<1x?x96xf32>, memref<96x264xf32>) outs(%alloc_124 : memref<1x?x264xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.mulf %in, %in_125 : f32
      %58 = arith.addf %out, %57 : f32
      linalg.yield %58 : f32
    }
    linalg.transpose ins(%2 : memref<264x96xf32>) outs(%alloc_94 : memref<96x264xf32>) permutation = [1, 0] 
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc, %alloc_94 : memref<1x?x96xf32>, memref<96x264xf32>) outs(%expand_shape_96 : memref<1x?x264xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.mulf %in, %in_125 : f32
      %58 = arith.addf %out, %57 : f32
      linalg.yield %58 : f32
    }
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_124, %expand_shape_96 : memref<1x?x264xf32>, memref<1x?x264xf32>) outs(%alloc_99 : memref<1x?x264xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.negf %in : f32
      %58 = math.exp %57 : f32
      %59 = arith.addf %58, %cst_5 : f32
      %60 = arith.divf %cst_5, %59 : f32
      %61 = arith.mulf %in, %60 : f32
      %62 = arith.mulf %61, %in_125 : f32
      linalg.yield %62 : f32
    }
    linalg.transpose ins(%1 : memref<96x264xf32>) outs(%alloc_101 : memref<264x96xf32>) permutation = [1, 0] 
    linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%alloc_99, %alloc_101 : memref<1x?x264xf32>, memref<264x96xf32>) outs(%expand_shape_27 : memref<1x?x96xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.mulf %in, %in_125 : f32
      %58 = arith.addf %out, %57 : f32
      linalg.yield %58 : f32
    }
    linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_122, %expand_shape_27 : memref<1x?x96xf32>, memref<1x?x96xf32>) outs(%alloc : memref<1x?x96xf32>) {
    ^bb0(%in: f32, %in_125: f32, %out: f32):
      %57 = arith.addf %in, %in_125 : f32
      linalg.yield %57 : f32
    }
    linalg.generic {indexing_maps = [#map1, #map8], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc : memref<1x?x96xf32>) outs(%alloc_14 : memref<1x?x1xf32>) {
    ^bb0(%in: f32, %out: f32):
      %57 = math.fpowi %in, %c2_i64 : f32, i64
      %58 = arith.addf %57, %out : f32
      linalg.yield %58 : f32
    }
    linalg.generic {indexing_maps = [#map9, #map1, #map8, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%0, %alloc, %alloc_14 : memref<96xf32>, memref<1x?x96xf32>, memref<1x?x1xf32>) outs(%alloc : memref<1x?x96xf32>) {
    ^bb0(%in: f32, %in_125: f32, %in_126: f32, %out: f32):
      %57 = arith.divf %in_126, %cst : f32
      %58 = arith.truncf %cst_0 : f64 to f32
      %59 = arith.addf %57, %58 : f32
      %60 = math.rsqrt %59 : f32
      %61 = arith.mulf %in_125, %60 : f32
      %62 = arith.mulf %in, %61 : f32
      linalg.yield %62 : f32
    }
    memref.dealloc %alloc_6 : memref<1x?x96xf32>
    memref.dealloc %alloc_7 : memref<?xi64>
    memref.dealloc %alloc_8 : memref<1x?xi1>
    memref.dealloc %alloc_10 : memref<1x1x?x?xi1>
    memref.dealloc %alloc_12 : memref<1x1x?x?xf32>
    memref.dealloc %alloc_14 : memref<1x?x1xf32>
    memref.dealloc %alloc_15 : memref<1x?x12xf32>
    memref.dealloc %alloc_16 : memref<1x?x24xf32>
    memref.dealloc %alloc_18 : memref<1x?x24xf32>
    memref.dealloc %alloc_22 : memref<1x1x?x24xf32>
    memref.dealloc %alloc_23 : memref<1x1x?x24xf32>
    memref.dealloc %alloc_24 : memref<1x?x1xf32>
    memref.dealloc %alloc_25 : memref<96x96xf32>
    memref.dealloc %alloc_26 : memref<?x96xf32>
    memref.dealloc %alloc_29 : memref<1x?x96xf32>
    memref.dealloc %alloc_30 : memref<4xi64>
    memref.dealloc %alloc_31 : memref<1x4x?x24xf32>
    memref.dealloc %alloc_32 : memref<96x48xf32>
    memref.dealloc %alloc_33 : memref<?x48xf32>
    memref.dealloc %alloc_36 : memref<1x?x48xf32>
    memref.dealloc %alloc_37 : memref<4xi64>
    memref.dealloc %alloc_39 : memref<1x2x?x24xf32>
    memref.dealloc %alloc_40 : memref<1x?x48xf32>
    memref.dealloc %alloc_43 : memref<1x2x1x?x24xf32>
    memref.dealloc %alloc_46 : memref<1x4x?x12xf32>
    memref.dealloc %alloc_47 : memref<1x4x?x24xf32>
    memref.dealloc %alloc_52 : memref<1x2x?x12xf32>
    memref.dealloc %alloc_53 : memref<1x2x?x24xf32>
    memref.dealloc %alloc_57 : memref<1x2x2x?x24xf32>
    memref.dealloc %alloc_58 : memref<1x2x2x?x24xf32>
    memref.dealloc %alloc_59 : memref<1x4x24x?xf32>
    memref.dealloc %alloc_60 : memref<1x2x2x24x?xf32>
    memref.dealloc %alloc_62 : memref<1x4x?x24xf32>
    memref.dealloc %alloc_64 : memref<4x?x?xf32>
    memref.dealloc %alloc_67 : memref<4xi64>
    memref.dealloc %alloc_69 : memref<1x4x?x?xf32>
    memref.dealloc %alloc_70 : memref<1x4x?xf32>
    memref.dealloc %alloc_74 : memref<1x4x?x1xf32>
    memref.dealloc %alloc_75 : memref<1x4x?x1xf32>
    memref.dealloc %alloc_76 : memref<1x4x?x1xf32>
    memref.dealloc %alloc_77 : memref<1x4x?x?xf32>
    memref.dealloc %alloc_78 : memref<3xi64>
    memref.dealloc %alloc_80 : memref<4x?x24xf32>
    memref.dealloc %alloc_84 : memref<1x4x?x24xf32>
    memref.dealloc %alloc_85 : memref<1x?x4x24xf32>
    memref.dealloc %alloc_86 : memref<3xi64>
    memref.dealloc %alloc_88 : memref<?x96xf32>
    memref.dealloc %alloc_91 : memref<1x?x96xf32>
    memref.dealloc %alloc_92 : memref<1x?x96xf32>
    memref.dealloc %alloc_93 : memref<1x?x1xf32>
    memref.dealloc %alloc_94 : memref<96x264xf32>
    memref.dealloc %alloc_95 : memref<?x264xf32>
    memref.dealloc %alloc_98 : memref<1x?x264xf32>
    memref.dealloc %alloc_99 : memref<1x?x264xf32>
    memref.dealloc %alloc_100 : memref<1x?x264xf32>
    memref.dealloc %alloc_101 : memref<264x96xf32>
    memref.dealloc %alloc_102 : memref<1x?x96xf32>
    memref.dealloc %alloc_103 : memref<1x?x96xf32>
    memref.dealloc %alloc_104 : memref<1x?x1xf32>
    memref.dealloc %alloc_105 : memref<1x?x96xf32>
    memref.dealloc %alloc_107 : memref<1x?x48xf32>
    memref.dealloc %alloc_111 : memref<1x4x?x24xf32>
    memref.dealloc %alloc_114 : memref<1x2x?x24xf32>
    memref.dealloc %alloc_117 : memref<1x2x2x?x24xf32>
    memref.dealloc %alloc_122 : memref<1x?x96xf32>
    memref.dealloc %alloc_123 : memref<1x?x1xf32>
    memref.dealloc %alloc_124 : memref<1x?x264xf32>
    return %alloc : memref<1x?x96xf32>
  }
}
