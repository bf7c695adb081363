// A transformer from JAX whose layers are a loop that carries its state. On tensors.
// RUN: judge.py --before bufferize --with 'opt-tool --optimize-memory' --at-most 728000 %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0, d1) -> ()>
#map3 = affine_map<() -> ()>
#map4 = affine_map<(d0, d1) -> (d0, 0)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d1, d0, d3)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d2, d0, d3)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map8 = affine_map<(d0, d1, d2) -> ()>
#map9 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map10 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map11 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map12 = affine_map<(d0, d1, d2) -> (d0, d1, 0)>
#map13 = affine_map<(d0, d1, d2, d3) -> (d3, d0, d1)>
#map14 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map15 = affine_map<(d0, d1, d2) -> (d1, d2, d0)>
module @jit_gpt_scan attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<512x64xf32>) -> (tensor<512x64xf32> {jax.result_info = "result"}) {
    %cst = arith.constant 0xFF800000 : f32
    %cst_0 = arith.constant -1.000000e+09 : f32
    %cst_1 = arith.constant 0.000000e+00 : f32
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %cst_2 = arith.constant dense<6.400000e+01> : tensor<f32>
    %cst_3 = arith.constant dense<9.99999974E-6> : tensor<f32>
    %cst_4 = arith.constant dense<2.500000e-01> : tensor<f32>
    %cst_5 = arith.constant dense<0xFF800000> : tensor<f32>
    %cst_6 = arith.constant dense<4.471500e-02> : tensor<f32>
    %cst_7 = arith.constant dense<0.797884583> : tensor<f32>
    %cst_8 = arith.constant dense<1.000000e+00> : tensor<f32>
    %cst_9 = arith.constant dense<5.000000e-01> : tensor<f32>
    %cst_10 = arith.constant dense_resource<weight_0> : tensor<4x64x192xf32>
    %cst_11 = arith.constant dense_resource<weight_1> : tensor<4x64x64xf32>
    %cst_12 = arith.constant dense_resource<weight_2> : tensor<4x64x256xf32>
    %cst_13 = arith.constant dense_resource<weight_3> : tensor<4x256x64xf32>
    %cst_14 = arith.constant dense<0> : tensor<i32>
    %c0_i32 = arith.constant 0 : i32
    %c4_i32 = arith.constant 4 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for %arg1 = %c0_i32 to %c4_i32 step %c1_i32 iter_args(%arg2 = %arg0) -> (tensor<512x64xf32>)  : i32 {
      %1 = arith.index_cast %arg1 : i32 to index
      %2 = arith.maxsi %1, %c0 : index
      %3 = arith.minsi %2, %c3 : index
      %extracted_slice = tensor.extract_slice %cst_10[%3, 0, 0] [1, 64, 192] [1, 1, 1] : tensor<4x64x192xf32> to tensor<1x64x192xf32>
      %collapsed = tensor.collapse_shape %extracted_slice [[0, 1], [2]] : tensor<1x64x192xf32> into tensor<64x192xf32>
      %4 = arith.index_cast %arg1 : i32 to index
      %5 = arith.maxsi %4, %c0 : index
      %6 = arith.minsi %5, %c3 : index
      %extracted_slice_15 = tensor.extract_slice %cst_11[%6, 0, 0] [1, 64, 64] [1, 1, 1] : tensor<4x64x64xf32> to tensor<1x64x64xf32>
      %collapsed_16 = tensor.collapse_shape %extracted_slice_15 [[0, 1], [2]] : tensor<1x64x64xf32> into tensor<64x64xf32>
      %7 = arith.index_cast %arg1 : i32 to index
      %8 = arith.maxsi %7, %c0 : index
      %9 = arith.minsi %8, %c3 : index
      %extracted_slice_17 = tensor.extract_slice %cst_12[%9, 0, 0] [1, 64, 256] [1, 1, 1] : tensor<4x64x256xf32> to tensor<1x64x256xf32>
      %collapsed_18 = tensor.collapse_shape %extracted_slice_17 [[0, 1], [2]] : tensor<1x64x256xf32> into tensor<64x256xf32>
      %10 = arith.index_cast %arg1 : i32 to index
      %11 = arith.maxsi %10, %c0 : index
      %12 = arith.minsi %11, %c3 : index
      %extracted_slice_19 = tensor.extract_slice %cst_13[%12, 0, 0] [1, 256, 64] [1, 1, 1] : tensor<4x256x64xf32> to tensor<1x256x64xf32>
      %collapsed_20 = tensor.collapse_shape %extracted_slice_19 [[0, 1], [2]] : tensor<1x256x64xf32> into tensor<256x64xf32>
      %13 = tensor.empty() : tensor<512xf32>
      %14 = linalg.fill ins(%cst_1 : f32) outs(%13 : tensor<512xf32>) -> tensor<512xf32>
      %15 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg2 : tensor<512x64xf32>) outs(%14 : tensor<512xf32>) {
      ^bb0(%in: f32, %out: f32):
        %197 = arith.addf %out, %in : f32
        linalg.yield %197 : f32
      } -> tensor<512xf32>
      %16 = tensor.empty() : tensor<512x1xf32>
      %17 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel"]} ins(%15 : tensor<512xf32>) outs(%16 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<512x1xf32>
      %18 = tensor.empty() : tensor<512x1xf32>
      %19 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_2 : tensor<f32>) outs(%18 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<512x1xf32>
      %20 = tensor.empty() : tensor<512x1xf32>
      %21 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%17, %19 : tensor<512x1xf32>, tensor<512x1xf32>) outs(%20 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.divf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x1xf32>
      %22 = tensor.empty() : tensor<512x64xf32>
      %23 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg2, %arg2 : tensor<512x64xf32>, tensor<512x64xf32>) outs(%22 : tensor<512x64xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.mulf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x64xf32>
      %24 = tensor.empty() : tensor<512xf32>
      %25 = linalg.fill ins(%cst_1 : f32) outs(%24 : tensor<512xf32>) -> tensor<512xf32>
      %26 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%23 : tensor<512x64xf32>) outs(%25 : tensor<512xf32>) {
      ^bb0(%in: f32, %out: f32):
        %197 = arith.addf %out, %in : f32
        linalg.yield %197 : f32
      } -> tensor<512xf32>
      %27 = tensor.empty() : tensor<512x1xf32>
      %28 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel"]} ins(%26 : tensor<512xf32>) outs(%27 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<512x1xf32>
      %29 = tensor.empty() : tensor<512x1xf32>
      %30 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_2 : tensor<f32>) outs(%29 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<512x1xf32>
      %31 = tensor.empty() : tensor<512x1xf32>
      %32 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%28, %30 : tensor<512x1xf32>, tensor<512x1xf32>) outs(%31 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.divf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x1xf32>
      %33 = tensor.empty() : tensor<512x1xf32>
      %34 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%21, %21 : tensor<512x1xf32>, tensor<512x1xf32>) outs(%33 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.mulf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x1xf32>
      %35 = tensor.empty() : tensor<512x1xf32>
      %36 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%32, %34 : tensor<512x1xf32>, tensor<512x1xf32>) outs(%35 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.subf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x1xf32>
      %37 = tensor.empty() : tensor<f32>
      %38 = linalg.generic {indexing_maps = [#map3], iterator_types = []} outs(%37 : tensor<f32>) {
      ^bb0(%out: f32):
        linalg.yield %cst_1 : f32
      } -> tensor<f32>
      %39 = tensor.empty() : tensor<512x1xf32>
      %40 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel"]} ins(%38 : tensor<f32>) outs(%39 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<512x1xf32>
      %41 = tensor.empty() : tensor<512x1xf32>
      %42 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%40, %36 : tensor<512x1xf32>, tensor<512x1xf32>) outs(%41 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.maximumf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x1xf32>
      %43 = tensor.empty() : tensor<512x64xf32>
      %44 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel"]} ins(%21 : tensor<512x1xf32>) outs(%43 : tensor<512x64xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<512x64xf32>
      %45 = tensor.empty() : tensor<512x64xf32>
      %46 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg2, %44 : tensor<512x64xf32>, tensor<512x64xf32>) outs(%45 : tensor<512x64xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.subf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x64xf32>
      %47 = tensor.empty() : tensor<512x1xf32>
      %48 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_3 : tensor<f32>) outs(%47 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<512x1xf32>
      %49 = tensor.empty() : tensor<512x1xf32>
      %50 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%42, %48 : tensor<512x1xf32>, tensor<512x1xf32>) outs(%49 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.addf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x1xf32>
      %51 = tensor.empty() : tensor<512x1xf32>
      %52 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%50 : tensor<512x1xf32>) outs(%51 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %out: f32):
        %197 = math.rsqrt %in : f32
        linalg.yield %197 : f32
      } -> tensor<512x1xf32>
      %53 = tensor.empty() : tensor<512x64xf32>
      %54 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel"]} ins(%52 : tensor<512x1xf32>) outs(%53 : tensor<512x64xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<512x64xf32>
      %55 = tensor.empty() : tensor<512x64xf32>
      %56 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%46, %54 : tensor<512x64xf32>, tensor<512x64xf32>) outs(%55 : tensor<512x64xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.mulf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x64xf32>
      %57 = tensor.empty() : tensor<512x192xf32>
      %58 = linalg.fill ins(%cst_1 : f32) outs(%57 : tensor<512x192xf32>) -> tensor<512x192xf32>
      %59 = linalg.matmul ins(%56, %collapsed : tensor<512x64xf32>, tensor<64x192xf32>) outs(%58 : tensor<512x192xf32>) -> tensor<512x192xf32>
      %extracted_slice_21 = tensor.extract_slice %59[0, 0] [512, 64] [1, 1] : tensor<512x192xf32> to tensor<512x64xf32>
      %extracted_slice_22 = tensor.extract_slice %59[0, 64] [512, 64] [1, 1] : tensor<512x192xf32> to tensor<512x64xf32>
      %extracted_slice_23 = tensor.extract_slice %59[0, 128] [512, 64] [1, 1] : tensor<512x192xf32> to tensor<512x64xf32>
      %expanded = tensor.expand_shape %extracted_slice_21 [[0], [1, 2]] output_shape [512, 4, 16] : tensor<512x64xf32> into tensor<512x4x16xf32>
      %expanded_24 = tensor.expand_shape %extracted_slice_22 [[0], [1, 2]] output_shape [512, 4, 16] : tensor<512x64xf32> into tensor<512x4x16xf32>
      %expanded_25 = tensor.expand_shape %extracted_slice_23 [[0], [1, 2]] output_shape [512, 4, 16] : tensor<512x64xf32> into tensor<512x4x16xf32>
      %60 = tensor.empty() : tensor<4x512x512xf32>
      %61 = linalg.fill ins(%cst_1 : f32) outs(%60 : tensor<4x512x512xf32>) -> tensor<4x512x512xf32>
      %62 = linalg.generic {indexing_maps = [#map5, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%expanded, %expanded_24 : tensor<512x4x16xf32>, tensor<512x4x16xf32>) outs(%61 : tensor<4x512x512xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.mulf %in, %in_27 : f32
        %198 = arith.addf %out, %197 : f32
        linalg.yield %198 : f32
      } -> tensor<4x512x512xf32>
      %63 = tensor.empty() : tensor<4x512x512xf32>
      %64 = linalg.generic {indexing_maps = [#map8, #map9], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst_4 : tensor<f32>) outs(%63 : tensor<4x512x512xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<4x512x512xf32>
      %65 = tensor.empty() : tensor<4x512x512xf32>
      %66 = linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel"]} ins(%62, %64 : tensor<4x512x512xf32>, tensor<4x512x512xf32>) outs(%65 : tensor<4x512x512xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.mulf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<4x512x512xf32>
      %67 = tensor.empty() : tensor<512x512xi32>
      %68 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%67 : tensor<512x512xi32>) {
      ^bb0(%out: i32):
        %197 = linalg.index 0 : index
        %198 = arith.index_cast %197 : index to i32
        linalg.yield %198 : i32
      } -> tensor<512x512xi32>
      %69 = tensor.empty() : tensor<512x512xi32>
      %70 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_14 : tensor<i32>) outs(%69 : tensor<512x512xi32>) {
      ^bb0(%in: i32, %out: i32):
        linalg.yield %in : i32
      } -> tensor<512x512xi32>
      %71 = tensor.empty() : tensor<512x512xi32>
      %72 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%68, %70 : tensor<512x512xi32>, tensor<512x512xi32>) outs(%71 : tensor<512x512xi32>) {
      ^bb0(%in: i32, %in_27: i32, %out: i32):
        %197 = arith.addi %in, %in_27 : i32
        linalg.yield %197 : i32
      } -> tensor<512x512xi32>
      %73 = tensor.empty() : tensor<512x512xi32>
      %74 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%73 : tensor<512x512xi32>) {
      ^bb0(%out: i32):
        %197 = linalg.index 1 : index
        %198 = arith.index_cast %197 : index to i32
        linalg.yield %198 : i32
      } -> tensor<512x512xi32>
      %75 = tensor.empty() : tensor<512x512xi1>
      %76 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%72, %74 : tensor<512x512xi32>, tensor<512x512xi32>) outs(%75 : tensor<512x512xi1>) {
      ^bb0(%in: i32, %in_27: i32, %out: i1):
        %197 = arith.cmpi sge, %in, %in_27 : i32
        linalg.yield %197 : i1
      } -> tensor<512x512xi1>
      %77 = tensor.empty() : tensor<f32>
      %78 = linalg.generic {indexing_maps = [#map3], iterator_types = []} outs(%77 : tensor<f32>) {
      ^bb0(%out: f32):
        linalg.yield %cst_0 : f32
      } -> tensor<f32>
      %79 = tensor.empty() : tensor<4x512x512xi1>
      %80 = linalg.generic {indexing_maps = [#map10, #map9], iterator_types = ["parallel", "parallel", "parallel"]} ins(%76 : tensor<512x512xi1>) outs(%79 : tensor<4x512x512xi1>) {
      ^bb0(%in: i1, %out: i1):
        linalg.yield %in : i1
      } -> tensor<4x512x512xi1>
      %81 = tensor.empty() : tensor<4x512x512xf32>
      %82 = linalg.generic {indexing_maps = [#map8, #map9], iterator_types = ["parallel", "parallel", "parallel"]} ins(%78 : tensor<f32>) outs(%81 : tensor<4x512x512xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<4x512x512xf32>
      %83 = tensor.empty() : tensor<4x512x512xf32>
      %84 = linalg.generic {indexing_maps = [#map9, #map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel"]} ins(%80, %66, %82 : tensor<4x512x512xi1>, tensor<4x512x512xf32>, tensor<4x512x512xf32>) outs(%83 : tensor<4x512x512xf32>) {
      ^bb0(%in: i1, %in_27: f32, %in_28: f32, %out: f32):
        %197 = arith.select %in, %in_27, %in_28 : f32
        linalg.yield %197 : f32
      } -> tensor<4x512x512xf32>
      %85 = tensor.empty() : tensor<4x512xf32>
      %86 = linalg.fill ins(%cst : f32) outs(%85 : tensor<4x512xf32>) -> tensor<4x512xf32>
      %87 = linalg.generic {indexing_maps = [#map9, #map11], iterator_types = ["parallel", "parallel", "reduction"]} ins(%84 : tensor<4x512x512xf32>) outs(%86 : tensor<4x512xf32>) {
      ^bb0(%in: f32, %out: f32):
        %197 = arith.maximumf %out, %in : f32
        linalg.yield %197 : f32
      } -> tensor<4x512xf32>
      %88 = tensor.empty() : tensor<4x512xf32>
      %89 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_5 : tensor<f32>) outs(%88 : tensor<4x512xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<4x512xf32>
      %90 = tensor.empty() : tensor<4x512xf32>
      %91 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%89, %87 : tensor<4x512xf32>, tensor<4x512xf32>) outs(%90 : tensor<4x512xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.maximumf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<4x512xf32>
      %92 = tensor.empty() : tensor<4x512x1xf32>
      %93 = linalg.generic {indexing_maps = [#map11, #map9], iterator_types = ["parallel", "parallel", "parallel"]} ins(%91 : tensor<4x512xf32>) outs(%92 : tensor<4x512x1xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<4x512x1xf32>
      %94 = tensor.empty() : tensor<4x512x512xf32>
      %95 = linalg.generic {indexing_maps = [#map12, #map9], iterator_types = ["parallel", "parallel", "parallel"]} ins(%93 : tensor<4x512x1xf32>) outs(%94 : tensor<4x512x512xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<4x512x512xf32>
      %96 = tensor.empty() : tensor<4x512x512xf32>
      %97 = linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel"]} ins(%84, %95 : tensor<4x512x512xf32>, tensor<4x512x512xf32>) outs(%96 : tensor<4x512x512xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.subf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<4x512x512xf32>
      %98 = tensor.empty() : tensor<4x512x512xf32>
      %99 = linalg.generic {indexing_maps = [#map9, #map9], iterator_types = ["parallel", "parallel", "parallel"]} ins(%97 : tensor<4x512x512xf32>) outs(%98 : tensor<4x512x512xf32>) {
      ^bb0(%in: f32, %out: f32):
        %197 = math.exp %in : f32
        linalg.yield %197 : f32
      } -> tensor<4x512x512xf32>
      %100 = tensor.empty() : tensor<4x512xf32>
      %101 = linalg.fill ins(%cst_1 : f32) outs(%100 : tensor<4x512xf32>) -> tensor<4x512xf32>
      %102 = linalg.generic {indexing_maps = [#map9, #map11], iterator_types = ["parallel", "parallel", "reduction"]} ins(%99 : tensor<4x512x512xf32>) outs(%101 : tensor<4x512xf32>) {
      ^bb0(%in: f32, %out: f32):
        %197 = arith.addf %out, %in : f32
        linalg.yield %197 : f32
      } -> tensor<4x512xf32>
      %103 = tensor.empty() : tensor<4x512x1xf32>
      %104 = linalg.generic {indexing_maps = [#map11, #map9], iterator_types = ["parallel", "parallel", "parallel"]} ins(%102 : tensor<4x512xf32>) outs(%103 : tensor<4x512x1xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<4x512x1xf32>
      %105 = tensor.empty() : tensor<4x512x512xf32>
      %106 = linalg.generic {indexing_maps = [#map12, #map9], iterator_types = ["parallel", "parallel", "parallel"]} ins(%104 : tensor<4x512x1xf32>) outs(%105 : tensor<4x512x512xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<4x512x512xf32>
      %107 = tensor.empty() : tensor<4x512x512xf32>
      %108 = linalg.generic {indexing_maps = [#map9, #map9, #map9], iterator_types = ["parallel", "parallel", "parallel"]} ins(%99, %106 : tensor<4x512x512xf32>, tensor<4x512x512xf32>) outs(%107 : tensor<4x512x512xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.divf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<4x512x512xf32>
      %109 = tensor.empty() : tensor<4x16x512xf32>
      %110 = linalg.fill ins(%cst_1 : f32) outs(%109 : tensor<4x16x512xf32>) -> tensor<4x16x512xf32>
      %111 = linalg.generic {indexing_maps = [#map13, #map14, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%expanded_25, %108 : tensor<512x4x16xf32>, tensor<4x512x512xf32>) outs(%110 : tensor<4x16x512xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.mulf %in, %in_27 : f32
        %198 = arith.addf %out, %197 : f32
        linalg.yield %198 : f32
      } -> tensor<4x16x512xf32>
      %112 = tensor.empty() : tensor<512x4x16xf32>
      %113 = linalg.generic {indexing_maps = [#map15, #map9], iterator_types = ["parallel", "parallel", "parallel"]} ins(%111 : tensor<4x16x512xf32>) outs(%112 : tensor<512x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<512x4x16xf32>
      %collapsed_26 = tensor.collapse_shape %113 [[0], [1, 2]] : tensor<512x4x16xf32> into tensor<512x64xf32>
      %114 = tensor.empty() : tensor<512x64xf32>
      %115 = linalg.fill ins(%cst_1 : f32) outs(%114 : tensor<512x64xf32>) -> tensor<512x64xf32>
      %116 = linalg.matmul ins(%collapsed_26, %collapsed_16 : tensor<512x64xf32>, tensor<64x64xf32>) outs(%115 : tensor<512x64xf32>) -> tensor<512x64xf32>
      %117 = tensor.empty() : tensor<512x64xf32>
      %118 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg2, %116 : tensor<512x64xf32>, tensor<512x64xf32>) outs(%117 : tensor<512x64xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.addf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x64xf32>
      %119 = tensor.empty() : tensor<512xf32>
      %120 = linalg.fill ins(%cst_1 : f32) outs(%119 : tensor<512xf32>) -> tensor<512xf32>
      %121 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%118 : tensor<512x64xf32>) outs(%120 : tensor<512xf32>) {
      ^bb0(%in: f32, %out: f32):
        %197 = arith.addf %out, %in : f32
        linalg.yield %197 : f32
      } -> tensor<512xf32>
      %122 = tensor.empty() : tensor<512x1xf32>
      %123 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel"]} ins(%121 : tensor<512xf32>) outs(%122 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<512x1xf32>
      %124 = tensor.empty() : tensor<512x1xf32>
      %125 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_2 : tensor<f32>) outs(%124 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<512x1xf32>
      %126 = tensor.empty() : tensor<512x1xf32>
      %127 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%123, %125 : tensor<512x1xf32>, tensor<512x1xf32>) outs(%126 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.divf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x1xf32>
      %128 = tensor.empty() : tensor<512x64xf32>
      %129 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%118, %118 : tensor<512x64xf32>, tensor<512x64xf32>) outs(%128 : tensor<512x64xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.mulf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x64xf32>
      %130 = tensor.empty() : tensor<512xf32>
      %131 = linalg.fill ins(%cst_1 : f32) outs(%130 : tensor<512xf32>) -> tensor<512xf32>
      %132 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%129 : tensor<512x64xf32>) outs(%131 : tensor<512xf32>) {
      ^bb0(%in: f32, %out: f32):
        %197 = arith.addf %out, %in : f32
        linalg.yield %197 : f32
      } -> tensor<512xf32>
      %133 = tensor.empty() : tensor<512x1xf32>
      %134 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel"]} ins(%132 : tensor<512xf32>) outs(%133 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<512x1xf32>
      %135 = tensor.empty() : tensor<512x1xf32>
      %136 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_2 : tensor<f32>) outs(%135 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<512x1xf32>
      %137 = tensor.empty() : tensor<512x1xf32>
      %138 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%134, %136 : tensor<512x1xf32>, tensor<512x1xf32>) outs(%137 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.divf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x1xf32>
      %139 = tensor.empty() : tensor<512x1xf32>
      %140 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%127, %127 : tensor<512x1xf32>, tensor<512x1xf32>) outs(%139 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.mulf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x1xf32>
      %141 = tensor.empty() : tensor<512x1xf32>
      %142 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%138, %140 : tensor<512x1xf32>, tensor<512x1xf32>) outs(%141 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.subf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x1xf32>
      %143 = tensor.empty() : tensor<f32>
      %144 = linalg.generic {indexing_maps = [#map3], iterator_types = []} outs(%143 : tensor<f32>) {
      ^bb0(%out: f32):
        linalg.yield %cst_1 : f32
      } -> tensor<f32>
      %145 = tensor.empty() : tensor<512x1xf32>
      %146 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel"]} ins(%144 : tensor<f32>) outs(%145 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<512x1xf32>
      %147 = tensor.empty() : tensor<512x1xf32>
      %148 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%146, %142 : tensor<512x1xf32>, tensor<512x1xf32>) outs(%147 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.maximumf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x1xf32>
      %149 = tensor.empty() : tensor<512x64xf32>
      %150 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel"]} ins(%127 : tensor<512x1xf32>) outs(%149 : tensor<512x64xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<512x64xf32>
      %151 = tensor.empty() : tensor<512x64xf32>
      %152 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%118, %150 : tensor<512x64xf32>, tensor<512x64xf32>) outs(%151 : tensor<512x64xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.subf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x64xf32>
      %153 = tensor.empty() : tensor<512x1xf32>
      %154 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_3 : tensor<f32>) outs(%153 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<512x1xf32>
      %155 = tensor.empty() : tensor<512x1xf32>
      %156 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%148, %154 : tensor<512x1xf32>, tensor<512x1xf32>) outs(%155 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.addf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x1xf32>
      %157 = tensor.empty() : tensor<512x1xf32>
      %158 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%156 : tensor<512x1xf32>) outs(%157 : tensor<512x1xf32>) {
      ^bb0(%in: f32, %out: f32):
        %197 = math.rsqrt %in : f32
        linalg.yield %197 : f32
      } -> tensor<512x1xf32>
      %159 = tensor.empty() : tensor<512x64xf32>
      %160 = linalg.generic {indexing_maps = [#map4, #map], iterator_types = ["parallel", "parallel"]} ins(%158 : tensor<512x1xf32>) outs(%159 : tensor<512x64xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<512x64xf32>
      %161 = tensor.empty() : tensor<512x64xf32>
      %162 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%152, %160 : tensor<512x64xf32>, tensor<512x64xf32>) outs(%161 : tensor<512x64xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.mulf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x64xf32>
      %163 = tensor.empty() : tensor<512x256xf32>
      %164 = linalg.fill ins(%cst_1 : f32) outs(%163 : tensor<512x256xf32>) -> tensor<512x256xf32>
      %165 = linalg.matmul ins(%162, %collapsed_18 : tensor<512x64xf32>, tensor<64x256xf32>) outs(%164 : tensor<512x256xf32>) -> tensor<512x256xf32>
      %166 = tensor.empty() : tensor<512x256xf32>
      %167 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%165, %165 : tensor<512x256xf32>, tensor<512x256xf32>) outs(%166 : tensor<512x256xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.mulf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x256xf32>
      %168 = tensor.empty() : tensor<512x256xf32>
      %169 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%167, %165 : tensor<512x256xf32>, tensor<512x256xf32>) outs(%168 : tensor<512x256xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.mulf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x256xf32>
      %170 = tensor.empty() : tensor<512x256xf32>
      %171 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_6 : tensor<f32>) outs(%170 : tensor<512x256xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<512x256xf32>
      %172 = tensor.empty() : tensor<512x256xf32>
      %173 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%171, %169 : tensor<512x256xf32>, tensor<512x256xf32>) outs(%172 : tensor<512x256xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.mulf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x256xf32>
      %174 = tensor.empty() : tensor<512x256xf32>
      %175 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%165, %173 : tensor<512x256xf32>, tensor<512x256xf32>) outs(%174 : tensor<512x256xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.addf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x256xf32>
      %176 = tensor.empty() : tensor<512x256xf32>
      %177 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_7 : tensor<f32>) outs(%176 : tensor<512x256xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<512x256xf32>
      %178 = tensor.empty() : tensor<512x256xf32>
      %179 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%177, %175 : tensor<512x256xf32>, tensor<512x256xf32>) outs(%178 : tensor<512x256xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.mulf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x256xf32>
      %180 = tensor.empty() : tensor<512x256xf32>
      %181 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%179 : tensor<512x256xf32>) outs(%180 : tensor<512x256xf32>) {
      ^bb0(%in: f32, %out: f32):
        %197 = math.tanh %in : f32
        linalg.yield %197 : f32
      } -> tensor<512x256xf32>
      %182 = tensor.empty() : tensor<512x256xf32>
      %183 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_8 : tensor<f32>) outs(%182 : tensor<512x256xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<512x256xf32>
      %184 = tensor.empty() : tensor<512x256xf32>
      %185 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%183, %181 : tensor<512x256xf32>, tensor<512x256xf32>) outs(%184 : tensor<512x256xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.addf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x256xf32>
      %186 = tensor.empty() : tensor<512x256xf32>
      %187 = linalg.generic {indexing_maps = [#map2, #map], iterator_types = ["parallel", "parallel"]} ins(%cst_9 : tensor<f32>) outs(%186 : tensor<512x256xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<512x256xf32>
      %188 = tensor.empty() : tensor<512x256xf32>
      %189 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%187, %185 : tensor<512x256xf32>, tensor<512x256xf32>) outs(%188 : tensor<512x256xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.mulf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x256xf32>
      %190 = tensor.empty() : tensor<512x256xf32>
      %191 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%165, %189 : tensor<512x256xf32>, tensor<512x256xf32>) outs(%190 : tensor<512x256xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.mulf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x256xf32>
      %192 = tensor.empty() : tensor<512x64xf32>
      %193 = linalg.fill ins(%cst_1 : f32) outs(%192 : tensor<512x64xf32>) -> tensor<512x64xf32>
      %194 = linalg.matmul ins(%191, %collapsed_20 : tensor<512x256xf32>, tensor<256x64xf32>) outs(%193 : tensor<512x64xf32>) -> tensor<512x64xf32>
      %195 = tensor.empty() : tensor<512x64xf32>
      %196 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%118, %194 : tensor<512x64xf32>, tensor<512x64xf32>) outs(%195 : tensor<512x64xf32>) {
      ^bb0(%in: f32, %in_27: f32, %out: f32):
        %197 = arith.addf %in, %in_27 : f32
        linalg.yield %197 : f32
      } -> tensor<512x64xf32>
      scf.yield %196 : tensor<512x64xf32>
    }
    return %0 : tensor<512x64xf32>
  }
}
