// Structured ops give what their loops give in order, whether or not their points can run in batches.
// The digest is the one that LLVM's compiled code gives.
// RUN: opt-run %s | FileCheck %s
// CHECK: digest: 8648d06c57e08797
#both = affine_map<(i, j) -> (i, j)>
#column = affine_map<(i, j) -> (j)>
func.func @main(%x: memref<20x30xf32>, %w: memref<30x20xf32>, %y: memref<20x20xf32>, %p: memref<300xf32>, %q:
    memref<300xf32>) {
  linalg.matmul ins(%x, %w : memref<20x30xf32>, memref<30x20xf32>) outs(%y : memref<20x20xf32>)
  // The output is also an input, at other points.
  linalg.transpose ins(%y : memref<20x20xf32>) outs(%y : memref<20x20xf32>) permutation = [1, 0]
  %head = memref.subview %p[0] [299] [1] : memref<300xf32> to memref<299xf32, strided<[1]>>
  %tail = memref.subview %p[1] [299] [1] : memref<300xf32> to memref<299xf32, strided<[1], offset: 1>>
  linalg.add ins(%head, %tail : memref<299xf32, strided<[1]>>, memref<299xf32, strided<[1], offset: 1>>)
    outs(%tail : memref<299xf32, strided<[1], offset: 1>>)
  linalg.mul ins(%q, %p : memref<300xf32>, memref<300xf32>) outs(%q : memref<300xf32>)
  // Several points write one element.
  linalg.generic {indexing_maps = [#both, affine_map<(i, j) -> (i + j)>], iterator_types = ["reduction", "reduction"]}
    ins(%x : memref<20x30xf32>) outs(%p : memref<300xf32>) {
  ^bb0(%a: f32, %old: f32):
    %new = arith.subf %a, %old : f32
    linalg.yield %new : f32
  }
  // Two accumulators change places at each step, and the payload uses both loops' indices.
  %first = memref.subview %q[0] [20] [2] : memref<300xf32> to memref<20xf32, strided<[2]>>
  %second = memref.subview %q[1] [20] [2] : memref<300xf32> to memref<20xf32, strided<[2], offset: 1>>
  linalg.generic {indexing_maps = [#both, #column, #column], iterator_types = ["reduction", "parallel"]}
    ins(%w : memref<30x20xf32>)
    outs(%first, %second : memref<20xf32, strided<[2]>>, memref<20xf32, strided<[2], offset: 1>>) {
  ^bb0(%a: f32, %one: f32, %other: f32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %above = arith.cmpi ult, %i, %j : index
    %sum = arith.addf %a, %other : f32
    %new = arith.select %above, %sum, %other : f32
    linalg.yield %new, %one : f32, f32
  }
  return
}
