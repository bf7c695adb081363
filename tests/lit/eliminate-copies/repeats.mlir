// Heads that share their keys: the transposition of the repeated keys holds each matrix once.
// RUN: opt-tool --optimize-memory=stream=false %s -o %t && FileCheck %s < %t && opt-run --compare %s %t

#repeat = {indexing_maps = [affine_map<(h, i, j) -> (h floordiv 3, j, i)>, affine_map<(h, i, j) -> (h, i, j)>],
           iterator_types = ["parallel", "parallel", "parallel"]}

// CHECK-LABEL: func @main
// CHECK-NOT: memref<6x4x8xf32>
// CHECK: memref.alloc() : memref<2x4x8xf32>
// CHECK-NOT: memref<6x4x8xf32>
// CHECK: return
func.func @main(%keys: memref<2x8x4xf32>, %queries: memref<6x8x4xf32>, %scores: memref<6x8x8xf32>) {
  %turned = memref.alloc() : memref<6x4x8xf32>
  linalg.generic #repeat ins(%keys : memref<2x8x4xf32>) outs(%turned : memref<6x4x8xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  }
  linalg.batch_matmul ins(%queries, %turned : memref<6x8x4xf32>, memref<6x4x8xf32>) outs(%scores : memref<6x8x8xf32>)
  memref.dealloc %turned : memref<6x4x8xf32>
  return
}

// CHECK-LABEL: func @one_repeat_changes
// CHECK: memref.alloc() : memref<6x4x8xf32>
func.func @one_repeat_changes(%keys: memref<2x8x4xf32>, %queries: memref<6x8x4xf32>, %scores: memref<6x8x8xf32>,
                              %v: f32, %i: index) {
  %turned = memref.alloc() : memref<6x4x8xf32>
  linalg.generic #repeat ins(%keys : memref<2x8x4xf32>) outs(%turned : memref<6x4x8xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  }
  memref.store %v, %turned[%i, %i, %i] : memref<6x4x8xf32>
  linalg.batch_matmul ins(%queries, %turned : memref<6x8x4xf32>, memref<6x4x8xf32>) outs(%scores : memref<6x8x8xf32>)
  memref.dealloc %turned : memref<6x4x8xf32>
  return
}

// The small source takes the place of its broadcast, though the peak lies between that and its reader.
// CHECK-LABEL: func @source_outlasts_the_peak
// CHECK-NOT: memref.alloc() : memref<6x8xf32>
func.func @source_outlasts_the_peak(%x: memref<8xf32>, %y: memref<6x8xf32>, %z: memref<64xf32>) {
  %small = memref.alloc() : memref<8xf32>
  linalg.exp ins(%x : memref<8xf32>) outs(%small : memref<8xf32>)
  %wide = memref.alloc() : memref<6x8xf32>
  linalg.broadcast ins(%small : memref<8xf32>) outs(%wide : memref<6x8xf32>) dimensions = [0]
  memref.dealloc %small : memref<8xf32>
  %large = memref.alloc() : memref<64x64xf32>
  linalg.matvec ins(%large, %z : memref<64x64xf32>, memref<64xf32>) outs(%z : memref<64xf32>)
  memref.dealloc %large : memref<64x64xf32>
  linalg.add ins(%wide, %y : memref<6x8xf32>, memref<6x8xf32>) outs(%y : memref<6x8xf32>)
  memref.dealloc %wide : memref<6x8xf32>
  return
}
