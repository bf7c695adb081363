// Bounds are no reason to take more at smaller sizes. With the second half's product first, the result would be made later
// and the peak at the bounds be 4 bytes lower, but at these sizes it would be two fifths higher.
// RUN: opt-tool --optimize-memory %s -o %t
// RUN: opt-run --compare %s %t --arg 0=0 | FileCheck %s
// SHAPES: - - - 16x16 6x4x6 4x0 4x4

// CHECK: same: peak [[BYTES:[0-9]+]] -> [[BYTES]] bytes
#map = affine_map<()[s0] -> (s0 * 2)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1 * 2 + d2)>
#map3 = affine_map<(d0, d1, d2) -> (d2)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map5 = affine_map<(d0) -> ()>
#map6 = affine_map<()[s0] -> (s0 + 2)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d2)>
#map8 = affine_map<(d0, d1, d2, d3) -> (d1, d3)>
#map9 = affine_map<(d0, d1, d2, d3) -> (d0, d1)>
#map10 = affine_map<(d0, d1) -> (d0, d1)>
#map11 = affine_map<(d0, d1) -> ()>
module {
  func.func @main(%arg0: index, %arg1: i32, %arg2: memref<i32> {llvm.noalias}, %arg3: memref<?x16xi32>, %arg4: memref<6x4x6xi32>, %arg5: memref<?x?xi32> {tenure.max_shape = array<i64: 19, 10>}, %arg6: memref<?x4xi32> {tenure.max_shape = array<i64: 19, 4>}) -> (i32, memref<1xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %dim = memref.dim %arg6, %c0 : memref<?x4xi32>
    %0 = affine.apply #map()[%dim]
    %alloc = memref.alloc(%0) : memref<?x4xi32>
    %alloc_0 = memref.alloc() : memref<1xi32>
    linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel"]} outs(%alloc_0 : memref<1xi32>) {
    ^bb0(%out: i32):
      linalg.yield %arg1 : i32
    }
    %alloc_1 = memref.alloc(%0) : memref<?x2xi32>
    linalg.generic {indexing_maps = [#map2, #map3, #map4], iterator_types = ["parallel", "parallel", "reduction"]} ins(%alloc, %alloc_0 : memref<?x4xi32>, memref<1xi32>) outs(%alloc_1 : memref<?x2xi32>) {
    ^bb0(%in: i32, %in_11: i32, %out: i32):
      linalg.yield %arg1 : i32
    }
    %1 = arith.muli %0, %c2 : index
    %alloc_2 = memref.alloc() : memref<1xindex>
    memref.store %1, %alloc_2[%c0] : memref<1xindex>
    %reshape = memref.reshape %alloc_1(%alloc_2) : (memref<?x2xi32>, memref<1xindex>) -> memref<?xi32>
    linalg.generic {indexing_maps = [#map1, #map5], iterator_types = ["reduction"]} ins(%reshape : memref<?xi32>) outs(%arg2 : memref<i32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    }
    memref.dealloc %alloc : memref<?x4xi32>
    memref.dealloc %alloc_1 : memref<?x2xi32>
    memref.dealloc %alloc_2 : memref<1xindex>
    %dim_3 = memref.dim %arg5, %c0 : memref<?x?xi32>
    %dim_4 = memref.dim %arg5, %c1 : memref<?x?xi32>
    %dim_5 = memref.dim %arg6, %c0 : memref<?x4xi32>
    %2 = affine.apply #map6()[%dim_3]
    %alloc_6 = memref.alloc(%2, %dim_4) : memref<?x?xi32>
    %subview = memref.subview %alloc_6[0, 0] [%dim_3, %dim_4] [1, 1] : memref<?x?xi32> to memref<?x?xi32, strided<[?, 1]>>
    memref.copy %arg5, %subview : memref<?x?xi32> to memref<?x?xi32, strided<[?, 1]>>
    %alloc_7 = memref.alloc(%2, %dim_5) : memref<?x?xi32>
    linalg.generic {indexing_maps = [#map7, #map8, #map9], iterator_types = ["parallel", "parallel", "reduction", "reduction"]} ins(%alloc_6, %arg6 : memref<?x?xi32>, memref<?x4xi32>) outs(%alloc_7 : memref<?x?xi32>) {
    ^bb0(%in: i32, %in_11: i32, %out: i32):
      linalg.yield %in : i32
    }
    %alloc_8 = memref.alloc(%2, %2) : memref<?x?xi32>
    %subview_9 = memref.subview %alloc_8[0, 0] [%2, %dim_5] [1, 1] : memref<?x?xi32> to memref<?x?xi32, strided<[?, 1]>>
    %subview_10 = memref.subview %alloc_8[0, %dim_5] [%2, 2] [1, 1] : memref<?x?xi32> to memref<?x2xi32, strided<[?, 1], offset: ?>>
    memref.copy %alloc_7, %subview_9 : memref<?x?xi32> to memref<?x?xi32, strided<[?, 1]>>
    linalg.generic {indexing_maps = [#map10], iterator_types = ["parallel", "parallel"]} outs(%subview_10 : memref<?x2xi32, strided<[?, 1], offset: ?>>) {
    ^bb0(%out: i32):
      linalg.yield %arg1 : i32
    }
    linalg.generic {indexing_maps = [#map10, #map11], iterator_types = ["reduction", "reduction"]} ins(%alloc_8 : memref<?x?xi32>) outs(%arg2 : memref<i32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    }
    memref.dealloc %alloc_6 : memref<?x?xi32>
    memref.dealloc %alloc_7 : memref<?x?xi32>
    memref.dealloc %alloc_8 : memref<?x?xi32>
    return %arg1, %alloc_0 : i32, memref<1xi32>
  }
}
