// A chain of matrix products whose temporaries are never freed. Some come from a callee, and some
// out of an scf.if that yields either a fresh buffer or an older one.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 151552 %s
#map0 = affine_map<(d0, d1) -> (d0, d1)>
func.func private @layer(%x: memref<96x96xf32>, %w: memref<96x96xf32>) -> memref<96x96xf32> {
  %cst0 = arith.constant 0.0 : f32
  %cst1 = arith.constant 0.2 : f32
  %product = memref.alloc() : memref<96x96xf32>
  linalg.fill ins(%cst0 : f32) outs(%product : memref<96x96xf32>)
  linalg.matmul ins(%w, %x : memref<96x96xf32>, memref<96x96xf32>) outs(%product : memref<96x96xf32>)
  %active = memref.alloc() : memref<96x96xf32>
  linalg.generic {indexing_maps = [#map0, #map0], iterator_types = ["parallel", "parallel"]} ins(%product : memref<96x96xf32>) outs(%active : memref<96x96xf32>) {
  ^bb0(%in: f32, %acc: f32):
    %0 = arith.mulf %in, %cst1 : f32
    %1 = math.tanh %0 : f32
    linalg.yield %1 : f32
  }
  return %active : memref<96x96xf32>
}
func.func @main(%x: memref<96x96xf32> {llvm.noalias}, %w: memref<96x96xf32> {llvm.noalias}, %flags: memref<2xf32> {llvm.noalias}, %out: memref<96x96xf32> {llvm.noalias}) {
  %cst0 = arith.constant 0.0 : f32
  %c0 = arith.constant 0 : index
  %true = arith.constant true
  %cst1 = arith.constant 0.2 : f32
  %first = memref.alloc() : memref<96x96xf32>
  linalg.fill ins(%cst0 : f32) outs(%first : memref<96x96xf32>)
  linalg.matmul ins(%x, %w : memref<96x96xf32>, memref<96x96xf32>) outs(%first : memref<96x96xf32>)
  %second = func.call @layer(%first, %w) : (memref<96x96xf32>, memref<96x96xf32>) -> memref<96x96xf32>
  %0 = memref.load %flags[%c0] : memref<2xf32>
  %1 = arith.cmpf ogt, %0, %cst0 : f32
  %2 = arith.xori %1, %true : i1
  %picked = scf.if %1 -> (memref<96x96xf32>) {
    %product = memref.alloc() : memref<96x96xf32>
    linalg.fill ins(%cst0 : f32) outs(%product : memref<96x96xf32>)
    linalg.matmul ins(%second, %w : memref<96x96xf32>, memref<96x96xf32>) outs(%product : memref<96x96xf32>)
    %scaled = memref.alloc() : memref<96x96xf32>
    linalg.generic {indexing_maps = [#map0, #map0], iterator_types = ["parallel", "parallel"]} ins(%product : memref<96x96xf32>) outs(%scaled : memref<96x96xf32>) {
    ^bb0(%in: f32, %acc: f32):
      %3 = arith.mulf %in, %cst1 : f32
      linalg.yield %3 : f32
    }
    scf.yield %scaled : memref<96x96xf32>
  } else {
    scf.yield %second : memref<96x96xf32>
  }
  %turned = memref.alloc() : memref<96x96xf32>
  linalg.transpose ins(%picked : memref<96x96xf32>) outs(%turned : memref<96x96xf32>) permutation = [1, 0]
  %next = func.call @layer(%turned, %w) : (memref<96x96xf32>, memref<96x96xf32>) -> memref<96x96xf32>
  %picked_1 = scf.if %2 -> (memref<96x96xf32>) {
    %product = memref.alloc() : memref<96x96xf32>
    linalg.fill ins(%cst0 : f32) outs(%product : memref<96x96xf32>)
    linalg.matmul ins(%next, %w : memref<96x96xf32>, memref<96x96xf32>) outs(%product : memref<96x96xf32>)
    %scaled = memref.alloc() : memref<96x96xf32>
    linalg.generic {indexing_maps = [#map0, #map0], iterator_types = ["parallel", "parallel"]} ins(%product : memref<96x96xf32>) outs(%scaled : memref<96x96xf32>) {
    ^bb0(%in: f32, %acc: f32):
      %4 = arith.mulf %in, %cst1 : f32
      linalg.yield %4 : f32
    }
    scf.yield %scaled : memref<96x96xf32>
  } else {
    scf.yield %next : memref<96x96xf32>
  }
  %turned_1 = memref.alloc() : memref<96x96xf32>
  linalg.transpose ins(%picked_1 : memref<96x96xf32>) outs(%turned_1 : memref<96x96xf32>) permutation = [1, 0]
  %next_1 = func.call @layer(%turned_1, %w) : (memref<96x96xf32>, memref<96x96xf32>) -> memref<96x96xf32>
  %gated = memref.alloc() : memref<96x96xf32>
  linalg.generic {indexing_maps = [#map0, #map0, #map0], iterator_types = ["parallel", "parallel"]} ins(%next_1, %x : memref<96x96xf32>, memref<96x96xf32>) outs(%gated : memref<96x96xf32>) {
  ^bb0(%in: f32, %in_1: f32, %acc: f32):
    %5 = arith.mulf %in, %in_1 : f32
    linalg.yield %5 : f32
  }
  linalg.fill ins(%cst0 : f32) outs(%out : memref<96x96xf32>)
  linalg.matmul ins(%gated, %w : memref<96x96xf32>, memref<96x96xf32>) outs(%out : memref<96x96xf32>)
  return
}
