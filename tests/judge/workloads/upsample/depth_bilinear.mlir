// A decoder whose bilinear upsampling loads its source in a payload.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 546000 %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d1, 0, 0)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0, d1, d2, d3) -> (0, 0, 0, 0)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d2, 0)>
module {
  memref.global "private" constant @__constant_1x1x192x256xf32 : memref<1x1x192x256xf32> = dense<-0.271403909> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48x64x3x3xf32 : memref<48x64x3x3xf32> = dense_resource<torch_tensor_48_64_3_3_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48xf32_11 : memref<48xf32> = dense_resource<torch_tensor_48_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48xf32_10 : memref<48xf32> = dense_resource<torch_tensor_48_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48xf32_9 : memref<48xf32> = dense_resource<torch_tensor_48_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_48xf32 : memref<48xf32> = dense_resource<torch_tensor_48_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_32x48x3x3xf32 : memref<32x48x3x3xf32> = dense_resource<torch_tensor_32_48_3_3_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_32xf32_8 : memref<32xf32> = dense_resource<torch_tensor_32_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_32xf32_7 : memref<32xf32> = dense_resource<torch_tensor_32_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_32xf32_6 : memref<32xf32> = dense_resource<torch_tensor_32_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_32xf32 : memref<32xf32> = dense_resource<torch_tensor_32_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16x32x3x3xf32 : memref<16x32x3x3xf32> = dense_resource<torch_tensor_16_32_3_3_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16xf32_5 : memref<16xf32> = dense_resource<torch_tensor_16_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16xf32_4 : memref<16xf32> = dense_resource<torch_tensor_16_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16xf32_3 : memref<16xf32> = dense_resource<torch_tensor_16_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_16xf32 : memref<16xf32> = dense_resource<torch_tensor_16_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_8x16x3x3xf32 : memref<8x16x3x3xf32> = dense_resource<torch_tensor_8_16_3_3_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_8xf32_2 : memref<8xf32> = dense_resource<torch_tensor_8_torch.float32> {alignment = 64 : i64}
  memref.global "private" constant @__constant_8xf32_1 : memref<8xf32> = dense_resource<torch_tensor_8_torch.float32_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_8xf32_0 : memref<8xf32> = dense_resource<torch_tensor_8_torch.float32_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_8xf32 : memref<8xf32> = dense_resource<torch_tensor_8_torch.float32_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_1x8x1x1xf32 : memref<1x8x1x1xf32> = dense_resource<torch_tensor_1_8_1_1_torch.float32> {alignment = 64 : i64}
  func.func @main(%arg0: memref<1x64x24x32xf32>) -> memref<1x1x192x256xf32> {
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e-05 : f64
    %cst_1 = arith.constant 0.48936170212765956 : f64
    %cst_2 = arith.constant 0.49206349206349204 : f64
    %cst_3 = arith.constant 0.49473684210526314 : f64
    %cst_4 = arith.constant 0.49606299212598426 : f64
    %cst_5 = arith.constant 0.49738219895287961 : f64
    %cst_6 = arith.constant 0.49803921568627452 : f64
    %c16_i64 = arith.constant 16 : i64
    %c32_i64 = arith.constant 32 : i64
    %c127_i64 = arith.constant 127 : i64
    %c95_i64 = arith.constant 95 : i64
    %c63_i64 = arith.constant 63 : i64
    %c128_i64 = arith.constant 128 : i64
    %c47_i64 = arith.constant 47 : i64
    %c96_i64 = arith.constant 96 : i64
    %c31_i64 = arith.constant 31 : i64
    %c64_i64 = arith.constant 64 : i64
    %c23_i64 = arith.constant 23 : i64
    %c48_i64 = arith.constant 48 : i64
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    %cst_7 = arith.constant 0.000000e+00 : f32
    %c24_i64 = arith.constant 24 : i64
    %0 = memref.get_global @__constant_1x8x1x1xf32 : memref<1x8x1x1xf32>
    %1 = memref.get_global @__constant_8xf32 : memref<8xf32>
    %2 = memref.get_global @__constant_8xf32_0 : memref<8xf32>
    %3 = memref.get_global @__constant_8xf32_1 : memref<8xf32>
    %4 = memref.get_global @__constant_8xf32_2 : memref<8xf32>
    %5 = memref.get_global @__constant_8x16x3x3xf32 : memref<8x16x3x3xf32>
    %6 = memref.get_global @__constant_16xf32 : memref<16xf32>
    %7 = memref.get_global @__constant_16xf32_3 : memref<16xf32>
    %8 = memref.get_global @__constant_16xf32_4 : memref<16xf32>
    %9 = memref.get_global @__constant_16xf32_5 : memref<16xf32>
    %10 = memref.get_global @__constant_16x32x3x3xf32 : memref<16x32x3x3xf32>
    %11 = memref.get_global @__constant_32xf32 : memref<32xf32>
    %12 = memref.get_global @__constant_32xf32_6 : memref<32xf32>
    %13 = memref.get_global @__constant_32xf32_7 : memref<32xf32>
    %14 = memref.get_global @__constant_32xf32_8 : memref<32xf32>
    %15 = memref.get_global @__constant_32x48x3x3xf32 : memref<32x48x3x3xf32>
    %16 = memref.get_global @__constant_48xf32 : memref<48xf32>
    %17 = memref.get_global @__constant_48xf32_9 : memref<48xf32>
    %18 = memref.get_global @__constant_48xf32_10 : memref<48xf32>
    %19 = memref.get_global @__constant_48xf32_11 : memref<48xf32>
    %20 = memref.get_global @__constant_48x64x3x3xf32 : memref<48x64x3x3xf32>
    %21 = memref.get_global @__constant_1x1x192x256xf32 : memref<1x1x192x256xf32>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<1x64x26x34xf32>
    linalg.map outs(%alloc : memref<1x64x26x34xf32>)
      (%init: f32) {
        linalg.yield %cst_7 : f32
      }
    %subview = memref.subview %alloc[0, 0, 1, 1] [1, 64, 24, 32] [1, 1, 1, 1] : memref<1x64x26x34xf32> to memref<1x64x24x32xf32, strided<[56576, 884, 34, 1], offset: 35>>
    memref.copy %arg0, %subview : memref<1x64x24x32xf32> to memref<1x64x24x32xf32, strided<[56576, 884, 34, 1], offset: 35>>
    %alloc_8 = memref.alloc() {alignment = 64 : i64} : memref<1x48x24x32xf32>
    linalg.fill ins(%cst_7 : f32) outs(%alloc_8 : memref<1x48x24x32xf32>)
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc, %20 : memref<1x64x26x34xf32>, memref<48x64x3x3xf32>) outs(%alloc_8 : memref<1x48x24x32xf32>)
    %expand_shape = memref.expand_shape %18 [[0, 1, 2]] output_shape [48, 1, 1] : memref<48xf32> into memref<48x1x1xf32>
    %expand_shape_9 = memref.expand_shape %19 [[0, 1, 2]] output_shape [48, 1, 1] : memref<48xf32> into memref<48x1x1xf32>
    %expand_shape_10 = memref.expand_shape %17 [[0, 1, 2]] output_shape [48, 1, 1] : memref<48xf32> into memref<48x1x1xf32>
    %expand_shape_11 = memref.expand_shape %16 [[0, 1, 2]] output_shape [48, 1, 1] : memref<48xf32> into memref<48x1x1xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map1, #map1, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_8, %expand_shape_9, %expand_shape, %expand_shape_10, %expand_shape_11 : memref<1x48x24x32xf32>, memref<48x1x1xf32>, memref<48x1x1xf32>, memref<48x1x1xf32>, memref<48x1x1xf32>) outs(%alloc_8 : memref<1x48x24x32xf32>) {
    ^bb0(%in: f32, %in_41: f32, %in_42: f32, %in_43: f32, %in_44: f32, %out: f32):
      %22 = arith.truncf %cst_0 : f64 to f32
      %23 = arith.addf %in_42, %22 : f32
      %24 = math.rsqrt %23 : f32
      %25 = arith.subf %in, %in_41 : f32
      %26 = arith.mulf %25, %24 : f32
      %27 = arith.mulf %26, %in_43 : f32
      %28 = arith.addf %27, %in_44 : f32
      %29 = arith.cmpf ugt, %28, %cst_7 : f32
      %30 = arith.select %29, %28, %cst_7 : f32
      linalg.yield %30 : f32
    }
    %alloc_12 = memref.alloc() {alignment = 64 : i64} : memref<48xi64>
    linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel"]} outs(%alloc_12 : memref<48xi64>) {
    ^bb0(%out: i64):
      %22 = linalg.index 0 : index
      %23 = arith.index_cast %22 : index to i64
      linalg.yield %23 : i64
    }
    %expand_shape_13 = memref.expand_shape %alloc_12 [[0, 1]] output_shape [48, 1] : memref<48xi64> into memref<48x1xi64>
    %expand_shape_14 = memref.expand_shape %alloc_12 [[0, 1, 2]] output_shape [48, 1, 1] : memref<48xi64> into memref<48x1x1xi64>
    %alloc_15 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1x1xi64>
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%alloc_15 : memref<1x1x1x1xi64>) {
    ^bb0(%out: i64):
      linalg.yield %c0_i64 : i64
    }
    %alloc_16 = memref.alloc() {alignment = 64 : i64} : memref<1x48x48x64xf32>
    linalg.generic {indexing_maps = [#map3, #map1, #map4, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_15, %expand_shape_14, %expand_shape_13 : memref<1x1x1x1xi64>, memref<48x1x1xi64>, memref<48x1xi64>) outs(%alloc_16 : memref<1x48x48x64xf32>) {
    ^bb0(%in: i64, %in_41: i64, %in_42: i64, %out: f32):
      %22 = linalg.index 3 : index
      %23 = arith.index_cast %22 : index to i64
      %24 = arith.sitofp %23 : i64 to f32
      %25 = arith.truncf %cst_2 : f64 to f32
      %26 = arith.mulf %24, %25 : f32
      %27 = arith.cmpf ult, %26, %cst_7 : f32
      %28 = arith.select %27, %cst_7, %26 : f32
      %29 = arith.fptosi %28 : f32 to i64
      %30 = arith.sitofp %in_42 : i64 to f32
      %31 = arith.truncf %cst_1 : f64 to f32
      %32 = arith.mulf %30, %31 : f32
      %33 = arith.cmpf ult, %32, %cst_7 : f32
      %34 = arith.select %33, %cst_7, %32 : f32
      %35 = arith.sitofp %29 : i64 to f32
      %36 = arith.subf %28, %35 : f32
      %37 = arith.cmpf ult, %36, %cst_7 : f32
      %38 = arith.select %37, %cst_7, %36 : f32
      %39 = arith.cmpf ugt, %38, %cst : f32
      %40 = arith.select %39, %cst, %38 : f32
      %41 = arith.addi %29, %c1_i64 : i64
      %42 = arith.minsi %41, %c31_i64 : i64
      %43 = arith.fptosi %34 : f32 to i64
      %44 = arith.cmpi slt, %in, %c0_i64 : i64
      %45 = arith.addi %in, %c1_i64 : i64
      %46 = arith.select %44, %45, %in : i64
      %47 = arith.index_cast %46 : i64 to index
      %48 = arith.cmpi slt, %in_41, %c0_i64 : i64
      %49 = arith.addi %in_41, %c48_i64 : i64
      %50 = arith.select %48, %49, %in_41 : i64
      %51 = arith.index_cast %50 : i64 to index
      %52 = arith.cmpi slt, %43, %c0_i64 : i64
      %53 = arith.addi %43, %c24_i64 : i64
      %54 = arith.select %52, %53, %43 : i64
      %55 = arith.index_cast %54 : i64 to index
      %56 = arith.cmpi slt, %29, %c0_i64 : i64
      %57 = arith.addi %29, %c32_i64 : i64
      %58 = arith.select %56, %57, %29 : i64
      %59 = arith.index_cast %58 : i64 to index
      %60 = memref.load %alloc_8[%47, %51, %55, %59] : memref<1x48x24x32xf32>
      %61 = arith.cmpi slt, %42, %c0_i64 : i64
      %62 = arith.addi %42, %c32_i64 : i64
      %63 = arith.select %61, %62, %42 : i64
      %64 = arith.index_cast %63 : i64 to index
      %65 = memref.load %alloc_8[%47, %51, %55, %64] : memref<1x48x24x32xf32>
      %66 = arith.subf %65, %60 : f32
      %67 = arith.mulf %66, %40 : f32
      %68 = arith.addf %60, %67 : f32
      %69 = arith.sitofp %43 : i64 to f32
      %70 = arith.subf %34, %69 : f32
      %71 = arith.cmpf ult, %70, %cst_7 : f32
      %72 = arith.select %71, %cst_7, %70 : f32
      %73 = arith.cmpf ugt, %72, %cst : f32
      %74 = arith.select %73, %cst, %72 : f32
      %75 = arith.addi %43, %c1_i64 : i64
      %76 = arith.minsi %75, %c23_i64 : i64
      %77 = arith.cmpi slt, %76, %c0_i64 : i64
      %78 = arith.addi %76, %c24_i64 : i64
      %79 = arith.select %77, %78, %76 : i64
      %80 = arith.index_cast %79 : i64 to index
      %81 = memref.load %alloc_8[%47, %51, %80, %59] : memref<1x48x24x32xf32>
      %82 = memref.load %alloc_8[%47, %51, %80, %64] : memref<1x48x24x32xf32>
      %83 = arith.subf %82, %81 : f32
      %84 = arith.mulf %83, %40 : f32
      %85 = arith.addf %81, %84 : f32
      %86 = arith.subf %85, %68 : f32
      %87 = arith.mulf %86, %74 : f32
      %88 = arith.addf %68, %87 : f32
      linalg.yield %88 : f32
    }
    %alloc_17 = memref.alloc() {alignment = 64 : i64} : memref<1x48x50x66xf32>
    linalg.map outs(%alloc_17 : memref<1x48x50x66xf32>)
      (%init: f32) {
        linalg.yield %cst_7 : f32
      }
    %subview_18 = memref.subview %alloc_17[0, 0, 1, 1] [1, 48, 48, 64] [1, 1, 1, 1] : memref<1x48x50x66xf32> to memref<1x48x48x64xf32, strided<[158400, 3300, 66, 1], offset: 67>>
    memref.copy %alloc_16, %subview_18 : memref<1x48x48x64xf32> to memref<1x48x48x64xf32, strided<[158400, 3300, 66, 1], offset: 67>>
    %alloc_19 = memref.alloc() {alignment = 64 : i64} : memref<1x32x48x64xf32>
    linalg.fill ins(%cst_7 : f32) outs(%alloc_19 : memref<1x32x48x64xf32>)
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_17, %15 : memref<1x48x50x66xf32>, memref<32x48x3x3xf32>) outs(%alloc_19 : memref<1x32x48x64xf32>)
    %expand_shape_20 = memref.expand_shape %13 [[0, 1, 2]] output_shape [32, 1, 1] : memref<32xf32> into memref<32x1x1xf32>
    %expand_shape_21 = memref.expand_shape %14 [[0, 1, 2]] output_shape [32, 1, 1] : memref<32xf32> into memref<32x1x1xf32>
    %expand_shape_22 = memref.expand_shape %12 [[0, 1, 2]] output_shape [32, 1, 1] : memref<32xf32> into memref<32x1x1xf32>
    %expand_shape_23 = memref.expand_shape %11 [[0, 1, 2]] output_shape [32, 1, 1] : memref<32xf32> into memref<32x1x1xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map1, #map1, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_19, %expand_shape_21, %expand_shape_20, %expand_shape_22, %expand_shape_23 : memref<1x32x48x64xf32>, memref<32x1x1xf32>, memref<32x1x1xf32>, memref<32x1x1xf32>, memref<32x1x1xf32>) outs(%alloc_19 : memref<1x32x48x64xf32>) {
    ^bb0(%in: f32, %in_41: f32, %in_42: f32, %in_43: f32, %in_44: f32, %out: f32):
      %22 = arith.truncf %cst_0 : f64 to f32
      %23 = arith.addf %in_42, %22 : f32
      %24 = math.rsqrt %23 : f32
      %25 = arith.subf %in, %in_41 : f32
      %26 = arith.mulf %25, %24 : f32
      %27 = arith.mulf %26, %in_43 : f32
      %28 = arith.addf %27, %in_44 : f32
      %29 = arith.cmpf ugt, %28, %cst_7 : f32
      %30 = arith.select %29, %28, %cst_7 : f32
      linalg.yield %30 : f32
    }
    %alloc_24 = memref.alloc() {alignment = 64 : i64} : memref<1x32x96x128xf32>
    linalg.generic {indexing_maps = [#map3, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_15 : memref<1x1x1x1xi64>) outs(%alloc_24 : memref<1x32x96x128xf32>) {
    ^bb0(%in: i64, %out: f32):
      %22 = linalg.index 3 : index
      %23 = arith.index_cast %22 : index to i64
      %24 = arith.sitofp %23 : i64 to f32
      %25 = arith.truncf %cst_4 : f64 to f32
      %26 = arith.mulf %24, %25 : f32
      %27 = arith.cmpf ult, %26, %cst_7 : f32
      %28 = arith.select %27, %cst_7, %26 : f32
      %29 = arith.fptosi %28 : f32 to i64
      %30 = linalg.index 2 : index
      %31 = arith.index_cast %30 : index to i64
      %32 = arith.sitofp %31 : i64 to f32
      %33 = arith.truncf %cst_3 : f64 to f32
      %34 = arith.mulf %32, %33 : f32
      %35 = arith.cmpf ult, %34, %cst_7 : f32
      %36 = arith.select %35, %cst_7, %34 : f32
      %37 = arith.sitofp %29 : i64 to f32
      %38 = arith.subf %28, %37 : f32
      %39 = arith.cmpf ult, %38, %cst_7 : f32
      %40 = arith.select %39, %cst_7, %38 : f32
      %41 = arith.cmpf ugt, %40, %cst : f32
      %42 = arith.select %41, %cst, %40 : f32
      %43 = arith.addi %29, %c1_i64 : i64
      %44 = arith.minsi %43, %c63_i64 : i64
      %45 = arith.fptosi %36 : f32 to i64
      %46 = linalg.index 1 : index
      %47 = arith.index_cast %46 : index to i64
      %48 = arith.cmpi slt, %in, %c0_i64 : i64
      %49 = arith.addi %in, %c1_i64 : i64
      %50 = arith.select %48, %49, %in : i64
      %51 = arith.index_cast %50 : i64 to index
      %52 = arith.cmpi slt, %47, %c0_i64 : i64
      %53 = arith.addi %47, %c32_i64 : i64
      %54 = arith.select %52, %53, %47 : i64
      %55 = arith.index_cast %54 : i64 to index
      %56 = arith.cmpi slt, %45, %c0_i64 : i64
      %57 = arith.addi %45, %c48_i64 : i64
      %58 = arith.select %56, %57, %45 : i64
      %59 = arith.index_cast %58 : i64 to index
      %60 = arith.cmpi slt, %29, %c0_i64 : i64
      %61 = arith.addi %29, %c64_i64 : i64
      %62 = arith.select %60, %61, %29 : i64
      %63 = arith.index_cast %62 : i64 to index
      %64 = memref.load %alloc_19[%51, %55, %59, %63] : memref<1x32x48x64xf32>
      %65 = arith.cmpi slt, %44, %c0_i64 : i64
      %66 = arith.addi %44, %c64_i64 : i64
      %67 = arith.select %65, %66, %44 : i64
      %68 = arith.index_cast %67 : i64 to index
      %69 = memref.load %alloc_19[%51, %55, %59, %68] : memref<1x32x48x64xf32>
      %70 = arith.subf %69, %64 : f32
      %71 = arith.mulf %70, %42 : f32
      %72 = arith.addf %64, %71 : f32
      %73 = arith.sitofp %45 : i64 to f32
      %74 = arith.subf %36, %73 : f32
      %75 = arith.cmpf ult, %74, %cst_7 : f32
      %76 = arith.select %75, %cst_7, %74 : f32
      %77 = arith.cmpf ugt, %76, %cst : f32
      %78 = arith.select %77, %cst, %76 : f32
      %79 = arith.addi %45, %c1_i64 : i64
      %80 = arith.minsi %79, %c47_i64 : i64
      %81 = arith.cmpi slt, %80, %c0_i64 : i64
      %82 = arith.addi %80, %c48_i64 : i64
      %83 = arith.select %81, %82, %80 : i64
      %84 = arith.index_cast %83 : i64 to index
      %85 = memref.load %alloc_19[%51, %55, %84, %63] : memref<1x32x48x64xf32>
      %86 = memref.load %alloc_19[%51, %55, %84, %68] : memref<1x32x48x64xf32>
      %87 = arith.subf %86, %85 : f32
      %88 = arith.mulf %87, %42 : f32
      %89 = arith.addf %85, %88 : f32
      %90 = arith.subf %89, %72 : f32
      %91 = arith.mulf %90, %78 : f32
      %92 = arith.addf %72, %91 : f32
      linalg.yield %92 : f32
    }
    %alloc_25 = memref.alloc() {alignment = 64 : i64} : memref<1x32x98x130xf32>
    linalg.map outs(%alloc_25 : memref<1x32x98x130xf32>)
      (%init: f32) {
        linalg.yield %cst_7 : f32
      }
    %subview_26 = memref.subview %alloc_25[0, 0, 1, 1] [1, 32, 96, 128] [1, 1, 1, 1] : memref<1x32x98x130xf32> to memref<1x32x96x128xf32, strided<[407680, 12740, 130, 1], offset: 131>>
    memref.copy %alloc_24, %subview_26 : memref<1x32x96x128xf32> to memref<1x32x96x128xf32, strided<[407680, 12740, 130, 1], offset: 131>>
    %alloc_27 = memref.alloc() {alignment = 64 : i64} : memref<1x16x96x128xf32>
    linalg.fill ins(%cst_7 : f32) outs(%alloc_27 : memref<1x16x96x128xf32>)
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_25, %10 : memref<1x32x98x130xf32>, memref<16x32x3x3xf32>) outs(%alloc_27 : memref<1x16x96x128xf32>)
    %expand_shape_28 = memref.expand_shape %8 [[0, 1, 2]] output_shape [16, 1, 1] : memref<16xf32> into memref<16x1x1xf32>
    %expand_shape_29 = memref.expand_shape %9 [[0, 1, 2]] output_shape [16, 1, 1] : memref<16xf32> into memref<16x1x1xf32>
    %expand_shape_30 = memref.expand_shape %7 [[0, 1, 2]] output_shape [16, 1, 1] : memref<16xf32> into memref<16x1x1xf32>
    %expand_shape_31 = memref.expand_shape %6 [[0, 1, 2]] output_shape [16, 1, 1] : memref<16xf32> into memref<16x1x1xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map1, #map1, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_27, %expand_shape_29, %expand_shape_28, %expand_shape_30, %expand_shape_31 : memref<1x16x96x128xf32>, memref<16x1x1xf32>, memref<16x1x1xf32>, memref<16x1x1xf32>, memref<16x1x1xf32>) outs(%alloc_27 : memref<1x16x96x128xf32>) {
    ^bb0(%in: f32, %in_41: f32, %in_42: f32, %in_43: f32, %in_44: f32, %out: f32):
      %22 = arith.truncf %cst_0 : f64 to f32
      %23 = arith.addf %in_42, %22 : f32
      %24 = math.rsqrt %23 : f32
      %25 = arith.subf %in, %in_41 : f32
      %26 = arith.mulf %25, %24 : f32
      %27 = arith.mulf %26, %in_43 : f32
      %28 = arith.addf %27, %in_44 : f32
      %29 = arith.cmpf ugt, %28, %cst_7 : f32
      %30 = arith.select %29, %28, %cst_7 : f32
      linalg.yield %30 : f32
    }
    %alloc_32 = memref.alloc() {alignment = 64 : i64} : memref<1x16x192x256xf32>
    linalg.generic {indexing_maps = [#map3, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_15 : memref<1x1x1x1xi64>) outs(%alloc_32 : memref<1x16x192x256xf32>) {
    ^bb0(%in: i64, %out: f32):
      %22 = linalg.index 3 : index
      %23 = arith.index_cast %22 : index to i64
      %24 = arith.sitofp %23 : i64 to f32
      %25 = arith.truncf %cst_6 : f64 to f32
      %26 = arith.mulf %24, %25 : f32
      %27 = arith.cmpf ult, %26, %cst_7 : f32
      %28 = arith.select %27, %cst_7, %26 : f32
      %29 = arith.fptosi %28 : f32 to i64
      %30 = linalg.index 2 : index
      %31 = arith.index_cast %30 : index to i64
      %32 = arith.sitofp %31 : i64 to f32
      %33 = arith.truncf %cst_5 : f64 to f32
      %34 = arith.mulf %32, %33 : f32
      %35 = arith.cmpf ult, %34, %cst_7 : f32
      %36 = arith.select %35, %cst_7, %34 : f32
      %37 = arith.sitofp %29 : i64 to f32
      %38 = arith.subf %28, %37 : f32
      %39 = arith.cmpf ult, %38, %cst_7 : f32
      %40 = arith.select %39, %cst_7, %38 : f32
      %41 = arith.cmpf ugt, %40, %cst : f32
      %42 = arith.select %41, %cst, %40 : f32
      %43 = arith.addi %29, %c1_i64 : i64
      %44 = arith.minsi %43, %c127_i64 : i64
      %45 = arith.fptosi %36 : f32 to i64
      %46 = linalg.index 1 : index
      %47 = arith.index_cast %46 : index to i64
      %48 = arith.cmpi slt, %in, %c0_i64 : i64
      %49 = arith.addi %in, %c1_i64 : i64
      %50 = arith.select %48, %49, %in : i64
      %51 = arith.index_cast %50 : i64 to index
      %52 = arith.cmpi slt, %47, %c0_i64 : i64
      %53 = arith.addi %47, %c16_i64 : i64
      %54 = arith.select %52, %53, %47 : i64
      %55 = arith.index_cast %54 : i64 to index
      %56 = arith.cmpi slt, %45, %c0_i64 : i64
      %57 = arith.addi %45, %c96_i64 : i64
      %58 = arith.select %56, %57, %45 : i64
      %59 = arith.index_cast %58 : i64 to index
      %60 = arith.cmpi slt, %29, %c0_i64 : i64
      %61 = arith.addi %29, %c128_i64 : i64
      %62 = arith.select %60, %61, %29 : i64
      %63 = arith.index_cast %62 : i64 to index
      %64 = memref.load %alloc_27[%51, %55, %59, %63] : memref<1x16x96x128xf32>
      %65 = arith.cmpi slt, %44, %c0_i64 : i64
      %66 = arith.addi %44, %c128_i64 : i64
      %67 = arith.select %65, %66, %44 : i64
      %68 = arith.index_cast %67 : i64 to index
      %69 = memref.load %alloc_27[%51, %55, %59, %68] : memref<1x16x96x128xf32>
      %70 = arith.subf %69, %64 : f32
      %71 = arith.mulf %70, %42 : f32
      %72 = arith.addf %64, %71 : f32
      %73 = arith.sitofp %45 : i64 to f32
      %74 = arith.subf %36, %73 : f32
      %75 = arith.cmpf ult, %74, %cst_7 : f32
      %76 = arith.select %75, %cst_7, %74 : f32
      %77 = arith.cmpf ugt, %76, %cst : f32
      %78 = arith.select %77, %cst, %76 : f32
      %79 = arith.addi %45, %c1_i64 : i64
      %80 = arith.minsi %79, %c95_i64 : i64
      %81 = arith.cmpi slt, %80, %c0_i64 : i64
      %82 = arith.addi %80, %c96_i64 : i64
      %83 = arith.select %81, %82, %80 : i64
      %84 = arith.index_cast %83 : i64 to index
      %85 = memref.load %alloc_27[%51, %55, %84, %63] : memref<1x16x96x128xf32>
      %86 = memref.load %alloc_27[%51, %55, %84, %68] : memref<1x16x96x128xf32>
      %87 = arith.subf %86, %85 : f32
      %88 = arith.mulf %87, %42 : f32
      %89 = arith.addf %85, %88 : f32
      %90 = arith.subf %89, %72 : f32
      %91 = arith.mulf %90, %78 : f32
      %92 = arith.addf %72, %91 : f32
      linalg.yield %92 : f32
    }
    %alloc_33 = memref.alloc() {alignment = 64 : i64} : memref<1x16x194x258xf32>
    linalg.map outs(%alloc_33 : memref<1x16x194x258xf32>)
      (%init: f32) {
        linalg.yield %cst_7 : f32
      }
    %subview_34 = memref.subview %alloc_33[0, 0, 1, 1] [1, 16, 192, 256] [1, 1, 1, 1] : memref<1x16x194x258xf32> to memref<1x16x192x256xf32, strided<[800832, 50052, 258, 1], offset: 259>>
    memref.copy %alloc_32, %subview_34 : memref<1x16x192x256xf32> to memref<1x16x192x256xf32, strided<[800832, 50052, 258, 1], offset: 259>>
    %alloc_35 = memref.alloc() {alignment = 64 : i64} : memref<1x8x192x256xf32>
    linalg.fill ins(%cst_7 : f32) outs(%alloc_35 : memref<1x8x192x256xf32>)
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_33, %5 : memref<1x16x194x258xf32>, memref<8x16x3x3xf32>) outs(%alloc_35 : memref<1x8x192x256xf32>)
    %expand_shape_36 = memref.expand_shape %3 [[0, 1, 2]] output_shape [8, 1, 1] : memref<8xf32> into memref<8x1x1xf32>
    %expand_shape_37 = memref.expand_shape %4 [[0, 1, 2]] output_shape [8, 1, 1] : memref<8xf32> into memref<8x1x1xf32>
    %expand_shape_38 = memref.expand_shape %2 [[0, 1, 2]] output_shape [8, 1, 1] : memref<8xf32> into memref<8x1x1xf32>
    %expand_shape_39 = memref.expand_shape %1 [[0, 1, 2]] output_shape [8, 1, 1] : memref<8xf32> into memref<8x1x1xf32>
    linalg.generic {indexing_maps = [#map, #map1, #map1, #map1, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%alloc_35, %expand_shape_37, %expand_shape_36, %expand_shape_38, %expand_shape_39 : memref<1x8x192x256xf32>, memref<8x1x1xf32>, memref<8x1x1xf32>, memref<8x1x1xf32>, memref<8x1x1xf32>) outs(%alloc_35 : memref<1x8x192x256xf32>) {
    ^bb0(%in: f32, %in_41: f32, %in_42: f32, %in_43: f32, %in_44: f32, %out: f32):
      %22 = arith.truncf %cst_0 : f64 to f32
      %23 = arith.addf %in_42, %22 : f32
      %24 = math.rsqrt %23 : f32
      %25 = arith.subf %in, %in_41 : f32
      %26 = arith.mulf %25, %24 : f32
      %27 = arith.mulf %26, %in_43 : f32
      %28 = arith.addf %27, %in_44 : f32
      %29 = arith.cmpf ugt, %28, %cst_7 : f32
      %30 = arith.select %29, %28, %cst_7 : f32
      linalg.yield %30 : f32
    }
    %alloc_40 = memref.alloc() {alignment = 64 : i64} : memref<1x1x192x256xf32>
    memref.copy %21, %alloc_40 : memref<1x1x192x256xf32> to memref<1x1x192x256xf32>
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%alloc_35, %0 : memref<1x8x192x256xf32>, memref<1x8x1x1xf32>) outs(%alloc_40 : memref<1x1x192x256xf32>)
    memref.dealloc %alloc : memref<1x64x26x34xf32>
    memref.dealloc %alloc_8 : memref<1x48x24x32xf32>
    memref.dealloc %alloc_12 : memref<48xi64>
    memref.dealloc %alloc_15 : memref<1x1x1x1xi64>
    memref.dealloc %alloc_16 : memref<1x48x48x64xf32>
    memref.dealloc %alloc_17 : memref<1x48x50x66xf32>
    memref.dealloc %alloc_19 : memref<1x32x48x64xf32>
    memref.dealloc %alloc_24 : memref<1x32x96x128xf32>
    memref.dealloc %alloc_25 : memref<1x32x98x130xf32>
    memref.dealloc %alloc_27 : memref<1x16x96x128xf32>
    memref.dealloc %alloc_32 : memref<1x16x192x256xf32>
    memref.dealloc %alloc_33 : memref<1x16x194x258xf32>
    memref.dealloc %alloc_35 : memref<1x8x192x256xf32>
    return %alloc_40 : memref<1x1x192x256xf32>
  }
}
