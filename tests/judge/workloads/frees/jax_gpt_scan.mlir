// A transformer from JAX whose layers are a loop that carries its state.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 728000 %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d2, d3, d1)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d1)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d1, d0, d3)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d2, d0, d3)>
#map8 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map9 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map10 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map11 = affine_map<(d0, d1, d2, d3) -> (d3, d0, d1)>
#map12 = affine_map<(d0, d1, d2, d3) -> (d0, d2)>
#map13 = affine_map<(d0, d1, d2, d3) -> (d2, d3, d0)>
#map14 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d3, d4)>
#map15 = affine_map<(d0, d1, d2, d3, d4) -> (d0)>
#map16 = affine_map<(d0, d1, d2, d3, d4) -> (d3, d4, d1, d2)>
#map17 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>
module @jit_gpt_scan attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  memref.global "private" constant @__constant_4x256x64xf32 : memref<4x256x64xf32> = dense_resource<weight_3> {alignment = 64 : i64}
  memref.global "private" constant @__constant_4x64x256xf32 : memref<4x64x256xf32> = dense_resource<weight_2> {alignment = 64 : i64}
  memref.global "private" constant @__constant_4x64x64xf32 : memref<4x64x64xf32> = dense_resource<weight_1> {alignment = 64 : i64}
  memref.global "private" constant @__constant_4x64x192xf32 : memref<4x64x192xf32> = dense_resource<weight_0> {alignment = 64 : i64}
  func.func public @main(%arg0: memref<512x64xf32>) -> (memref<512x64xf32> {jax.result_info = "result"}) {
    %true = arith.constant true
    %false = arith.constant false
    %c1_i32 = arith.constant 1 : i32
    %c4_i32 = arith.constant 4 : i32
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant 5.000000e-01 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %cst_1 = arith.constant 0.797884583 : f32
    %cst_2 = arith.constant 4.471500e-02 : f32
    %cst_3 = arith.constant 2.500000e-01 : f32
    %cst_4 = arith.constant 9.99999974E-6 : f32
    %cst_5 = arith.constant 6.400000e+01 : f32
    %cst_6 = arith.constant 0xFF800000 : f32
    %cst_7 = arith.constant -1.000000e+09 : f32
    %cst_8 = arith.constant 0.000000e+00 : f32
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %0 = memref.get_global @__constant_4x64x192xf32 : memref<4x64x192xf32>
    %1 = memref.get_global @__constant_4x64x64xf32 : memref<4x64x64xf32>
    %2 = memref.get_global @__constant_4x64x256xf32 : memref<4x64x256xf32>
    %3 = memref.get_global @__constant_4x256x64xf32 : memref<4x256x64xf32>
    %4:2 = scf.for %arg1 = %c0_i32 to %c4_i32 step %c1_i32 iter_args(%arg2 = %arg0, %arg3 = %false) -> (memref<512x64xf32>, i1)  : i32 {
      %8 = arith.index_cast %arg1 : i32 to index
      %9 = arith.maxsi %8, %c0 : index
      %10 = arith.minsi %9, %c3 : index
      %subview = memref.subview %0[%10, 0, 0] [1, 64, 192] [1, 1, 1] : memref<4x64x192xf32> to memref<1x64x192xf32, strided<[12288, 192, 1], offset: ?>>
      %subview_10 = memref.subview %1[%10, 0, 0] [1, 64, 64] [1, 1, 1] : memref<4x64x64xf32> to memref<1x64x64xf32, strided<[4096, 64, 1], offset: ?>>
      %collapse_shape = memref.collapse_shape %subview_10 [[0, 1], [2]] : memref<1x64x64xf32, strided<[4096, 64, 1], offset: ?>> into memref<64x64xf32, strided<[64, 1], offset: ?>>
      %subview_11 = memref.subview %2[%10, 0, 0] [1, 64, 256] [1, 1, 1] : memref<4x64x256xf32> to memref<1x64x256xf32, strided<[16384, 256, 1], offset: ?>>
      %subview_12 = memref.subview %3[%10, 0, 0] [1, 256, 64] [1, 1, 1] : memref<4x256x64xf32> to memref<1x256x64xf32, strided<[16384, 64, 1], offset: ?>>
      %alloc = memref.alloc() {alignment = 64 : i64} : memref<512xf32>
      linalg.fill ins(%cst_8 : f32) outs(%alloc : memref<512xf32>)
      %alloc_13 = memref.alloc() {alignment = 64 : i64} : memref<512xf32>
      memref.copy %alloc, %alloc_13 : memref<512xf32> to memref<512xf32>
      linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg2 : memref<512x64xf32>) outs(%alloc_13 : memref<512xf32>) {
      ^bb0(%in: f32, %out: f32):
        %11 = arith.addf %out, %in : f32
        linalg.yield %11 : f32
      }
      %alloc_14 = memref.alloc() {alignment = 64 : i64} : memref<512xf32>
      memref.copy %alloc, %alloc_14 : memref<512xf32> to memref<512xf32>
      linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg2 : memref<512x64xf32>) outs(%alloc_14 : memref<512xf32>) {
      ^bb0(%in: f32, %out: f32):
        %11 = arith.mulf %in, %in : f32
        %12 = arith.addf %out, %11 : f32
        linalg.yield %12 : f32
      }
      %expand_shape = memref.expand_shape %arg2 [[0], [1, 2]] output_shape [512, 1, 64] : memref<512x64xf32> into memref<512x1x64xf32>
      %alloc_15 = memref.alloc() {alignment = 64 : i64} : memref<512x192xf32>
      linalg.fill ins(%cst_8 : f32) outs(%alloc_15 : memref<512x192xf32>)
      linalg.generic {indexing_maps = [#map2, #map3, #map3, #map4, #map5], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%expand_shape, %alloc_13, %alloc_14, %subview : memref<512x1x64xf32>, memref<512xf32>, memref<512xf32>, memref<1x64x192xf32, strided<[12288, 192, 1], offset: ?>>) outs(%alloc_15 : memref<512x192xf32>) {
      ^bb0(%in: f32, %in_38: f32, %in_39: f32, %in_40: f32, %out: f32):
        %11 = arith.divf %in_38, %cst_5 : f32
        %12 = arith.mulf %11, %11 : f32
        %13 = arith.divf %in_39, %cst_5 : f32
        %14 = arith.subf %13, %12 : f32
        %15 = arith.maximumf %14, %cst_8 : f32
        %16 = arith.addf %15, %cst_4 : f32
        %17 = math.rsqrt %16 : f32
        %18 = arith.subf %in, %11 : f32
        %19 = arith.mulf %18, %17 : f32
        %20 = arith.mulf %19, %in_40 : f32
        %21 = arith.addf %out, %20 : f32
        linalg.yield %21 : f32
      }
      %subview_16 = memref.subview %alloc_15[0, 0] [512, 64] [1, 1] : memref<512x192xf32> to memref<512x64xf32, strided<[192, 1]>>
      %subview_17 = memref.subview %alloc_15[0, 64] [512, 64] [1, 1] : memref<512x192xf32> to memref<512x64xf32, strided<[192, 1], offset: 64>>
      %subview_18 = memref.subview %alloc_15[0, 128] [512, 64] [1, 1] : memref<512x192xf32> to memref<512x64xf32, strided<[192, 1], offset: 128>>
      %expand_shape_19 = memref.expand_shape %subview_16 [[0], [1, 2]] output_shape [512, 4, 16] : memref<512x64xf32, strided<[192, 1]>> into memref<512x4x16xf32, strided<[192, 16, 1]>>
      %expand_shape_20 = memref.expand_shape %subview_17 [[0], [1, 2]] output_shape [512, 4, 16] : memref<512x64xf32, strided<[192, 1], offset: 64>> into memref<512x4x16xf32, strided<[192, 16, 1], offset: 64>>
      %expand_shape_21 = memref.expand_shape %subview_18 [[0], [1, 2]] output_shape [512, 4, 16] : memref<512x64xf32, strided<[192, 1], offset: 128>> into memref<512x4x16xf32, strided<[192, 16, 1], offset: 128>>
      %alloc_22 = memref.alloc() {alignment = 64 : i64} : memref<4x512x512xf32>
      linalg.fill ins(%cst_8 : f32) outs(%alloc_22 : memref<4x512x512xf32>)
      linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_19, %expand_shape_20 : memref<512x4x16xf32, strided<[192, 16, 1]>>, memref<512x4x16xf32, strided<[192, 16, 1], offset: 64>>) outs(%alloc_22 : memref<4x512x512xf32>) {
      ^bb0(%in: f32, %in_38: f32, %out: f32):
        %11 = arith.mulf %in, %in_38 : f32
        %12 = arith.addf %out, %11 : f32
        linalg.yield %12 : f32
      }
      linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_22 : memref<4x512x512xf32>) outs(%alloc_22 : memref<4x512x512xf32>) {
      ^bb0(%in: f32, %out: f32):
        %11 = arith.mulf %in, %cst_3 : f32
        %12 = linalg.index 1 : index
        %13 = linalg.index 2 : index
        %14 = arith.index_cast %13 : index to i32
        %15 = arith.index_cast %12 : index to i32
        %16 = arith.cmpi sge, %15, %14 : i32
        %17 = arith.select %16, %11, %cst_7 : f32
        linalg.yield %17 : f32
      }
      %alloc_23 = memref.alloc() {alignment = 64 : i64} : memref<4x512xf32>
      linalg.fill ins(%cst_6 : f32) outs(%alloc_23 : memref<4x512xf32>)
      linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_22 : memref<4x512x512xf32>) outs(%alloc_23 : memref<4x512xf32>) {
      ^bb0(%in: f32, %out: f32):
        %11 = arith.maximumf %out, %in : f32
        linalg.yield %11 : f32
      }
      linalg.generic {indexing_maps = [#map9, #map10, #map9], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_22, %alloc_23 : memref<4x512x512xf32>, memref<4x512xf32>) outs(%alloc_22 : memref<4x512x512xf32>) {
      ^bb0(%in: f32, %in_38: f32, %out: f32):
        %11 = arith.subf %in, %in_38 : f32
        %12 = math.exp %11 : f32
        linalg.yield %12 : f32
      }
      linalg.fill ins(%cst_8 : f32) outs(%alloc_23 : memref<4x512xf32>)
      linalg.generic {indexing_maps = [#map9, #map10], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc_22 : memref<4x512x512xf32>) outs(%alloc_23 : memref<4x512xf32>) {
      ^bb0(%in: f32, %out: f32):
        %11 = arith.addf %out, %in : f32
        linalg.yield %11 : f32
      }
      %alloc_24 = memref.alloc() {alignment = 64 : i64} : memref<4x16x512xf32>
      linalg.fill ins(%cst_8 : f32) outs(%alloc_24 : memref<4x16x512xf32>)
      linalg.generic {indexing_maps = [#map11, #map2, #map12, #map8], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%expand_shape_21, %alloc_22, %alloc_23 : memref<512x4x16xf32, strided<[192, 16, 1], offset: 128>>, memref<4x512x512xf32>, memref<4x512xf32>) outs(%alloc_24 : memref<4x16x512xf32>) {
      ^bb0(%in: f32, %in_38: f32, %in_39: f32, %out: f32):
        %11 = arith.divf %in_38, %in_39 : f32
        %12 = arith.mulf %in, %11 : f32
        %13 = arith.addf %out, %12 : f32
        linalg.yield %13 : f32
      }
      %alloc_25 = memref.alloc() {alignment = 64 : i64} : memref<512x64xf32>
      %alloc_26 = memref.alloc() {alignment = 64 : i64} : memref<512x64xf32>
      linalg.fill ins(%cst_8 : f32) outs(%alloc_26 : memref<512x64xf32>)
      %expand_shape_27 = memref.expand_shape %collapse_shape [[0, 1], [2]] output_shape [4, 16, 64] : memref<64x64xf32, strided<[64, 1], offset: ?>> into memref<4x16x64xf32, strided<[1024, 64, 1], offset: ?>>
      %alloc_28 = memref.alloc() {alignment = 64 : i64} : memref<512x64xf32>
      memref.copy %alloc_26, %alloc_28 : memref<512x64xf32> to memref<512x64xf32>
      linalg.generic {indexing_maps = [#map13, #map4, #map5], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%alloc_24, %expand_shape_27 : memref<4x16x512xf32>, memref<4x16x64xf32, strided<[1024, 64, 1], offset: ?>>) outs(%alloc_28 : memref<512x64xf32>) {
      ^bb0(%in: f32, %in_38: f32, %out: f32):
        %11 = arith.mulf %in, %in_38 : f32
        %12 = arith.addf %out, %11 : f32
        linalg.yield %12 : f32
      }
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg2, %alloc_28 : memref<512x64xf32>, memref<512x64xf32>) outs(%alloc_25 : memref<512x64xf32>) {
      ^bb0(%in: f32, %in_38: f32, %out: f32):
        %11 = arith.addf %in, %in_38 : f32
        linalg.yield %11 : f32
      }
      %alloc_29 = memref.alloc() {alignment = 64 : i64} : memref<512xf32>
      memref.copy %alloc, %alloc_29 : memref<512xf32> to memref<512xf32>
      linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%alloc_25 : memref<512x64xf32>) outs(%alloc_29 : memref<512xf32>) {
      ^bb0(%in: f32, %out: f32):
        %11 = arith.addf %out, %in : f32
        linalg.yield %11 : f32
      }
      linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%alloc_25 : memref<512x64xf32>) outs(%alloc : memref<512xf32>) {
      ^bb0(%in: f32, %out: f32):
        %11 = arith.mulf %in, %in : f32
        %12 = arith.addf %out, %11 : f32
        linalg.yield %12 : f32
      }
      %expand_shape_30 = memref.expand_shape %alloc_25 [[0], [1, 2]] output_shape [512, 1, 64] : memref<512x64xf32> into memref<512x1x64xf32>
      %alloc_31 = memref.alloc() {alignment = 64 : i64} : memref<512x256xf32>
      %expand_shape_32 = memref.expand_shape %alloc_31 [[0], [1, 2]] output_shape [512, 1, 256] : memref<512x256xf32> into memref<512x1x256xf32>
      linalg.fill ins(%cst_8 : f32) outs(%expand_shape_32 : memref<512x1x256xf32>)
      %expand_shape_33 = memref.expand_shape %subview_11 [[0], [1], [2, 3]] output_shape [1, 64, 1, 256] : memref<1x64x256xf32, strided<[16384, 256, 1], offset: ?>> into memref<1x64x1x256xf32, strided<[16384, 256, 256, 1], offset: ?>>
      linalg.generic {indexing_maps = [#map14, #map15, #map15, #map16, #map17], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%expand_shape_30, %alloc_29, %alloc, %expand_shape_33 : memref<512x1x64xf32>, memref<512xf32>, memref<512xf32>, memref<1x64x1x256xf32, strided<[16384, 256, 256, 1], offset: ?>>) outs(%expand_shape_32 : memref<512x1x256xf32>) {
      ^bb0(%in: f32, %in_38: f32, %in_39: f32, %in_40: f32, %out: f32):
        %11 = arith.divf %in_38, %cst_5 : f32
        %12 = arith.mulf %11, %11 : f32
        %13 = arith.divf %in_39, %cst_5 : f32
        %14 = arith.subf %13, %12 : f32
        %15 = arith.maximumf %14, %cst_8 : f32
        %16 = arith.addf %15, %cst_4 : f32
        %17 = math.rsqrt %16 : f32
        %18 = arith.subf %in, %11 : f32
        %19 = arith.mulf %18, %17 : f32
        %20 = arith.mulf %19, %in_40 : f32
        %21 = arith.addf %out, %20 : f32
        linalg.yield %21 : f32
      }
      linalg.generic {indexing_maps = [#map2, #map4, #map5], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%expand_shape_32, %subview_12 : memref<512x1x256xf32>, memref<1x256x64xf32, strided<[16384, 64, 1], offset: ?>>) outs(%alloc_26 : memref<512x64xf32>) {
      ^bb0(%in: f32, %in_38: f32, %out: f32):
        %11 = arith.mulf %in, %in : f32
        %12 = arith.mulf %11, %in : f32
        %13 = arith.mulf %12, %cst_2 : f32
        %14 = arith.addf %in, %13 : f32
        %15 = arith.mulf %14, %cst_1 : f32
        %16 = math.tanh %15 : f32
        %17 = arith.addf %16, %cst_0 : f32
        %18 = arith.mulf %17, %cst : f32
        %19 = arith.mulf %in, %18 : f32
        %20 = arith.mulf %19, %in_38 : f32
        %21 = arith.addf %out, %20 : f32
        linalg.yield %21 : f32
      }
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_25, %alloc_26 : memref<512x64xf32>, memref<512x64xf32>) outs(%alloc_25 : memref<512x64xf32>) {
      ^bb0(%in: f32, %in_38: f32, %out: f32):
        %11 = arith.addf %in, %in_38 : f32
        linalg.yield %11 : f32
      }
      %base_buffer_34, %offset_35, %sizes_36:2, %strides_37:2 = memref.extract_strided_metadata %arg2 : memref<512x64xf32> -> memref<f32>, index, index, index, index, index
      scf.if %arg3 {
        memref.dealloc %base_buffer_34 : memref<f32>
      }
      memref.dealloc %alloc : memref<512xf32>
      memref.dealloc %alloc_13 : memref<512xf32>
      memref.dealloc %alloc_14 : memref<512xf32>
      memref.dealloc %alloc_15 : memref<512x192xf32>
      memref.dealloc %alloc_22 : memref<4x512x512xf32>
      memref.dealloc %alloc_23 : memref<4x512xf32>
      memref.dealloc %alloc_24 : memref<4x16x512xf32>
      memref.dealloc %alloc_26 : memref<512x64xf32>
      memref.dealloc %alloc_28 : memref<512x64xf32>
      memref.dealloc %alloc_29 : memref<512xf32>
      memref.dealloc %alloc_31 : memref<512x256xf32>
      scf.yield %alloc_25, %true : memref<512x64xf32>, i1
    }
    %5 = scf.if %4#1 -> (memref<512x64xf32>) {
      scf.yield %4#0 : memref<512x64xf32>
    } else {
      %alloc = memref.alloc() : memref<512x64xf32>
      memref.copy %4#0, %alloc : memref<512x64xf32> to memref<512x64xf32>
      scf.yield %alloc : memref<512x64xf32>
    }
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %4#0 : memref<512x64xf32> -> memref<f32>, index, index, index, index, index
    %intptr = memref.extract_aligned_pointer_as_index %base_buffer : memref<f32> -> index
    %intptr_9 = memref.extract_aligned_pointer_as_index %5 : memref<512x64xf32> -> index
    %6 = arith.cmpi ne, %intptr, %intptr_9 : index
    %7 = arith.andi %6, %4#1 : i1
    scf.if %7 {
      memref.dealloc %base_buffer : memref<f32>
    }
    return %5 : memref<512x64xf32>
  }
}

