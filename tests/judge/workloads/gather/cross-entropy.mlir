// Cross-entropy of 128 tokens over 4096 words: a matmul to logits, log-softmax, and a linalg.generic
// that loads the entry of each label.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 37888 %s
#map0 = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0) -> (d0)>
memref.global "private" constant @labels : memref<128xi64> = dense<[1100, 516, 2089, 965, 4058, 3682, 3868, 3109, 1719, 768, 3996, 232, 3193, 3545, 17, 3648, 2181, 1874, 837, 2600, 250, 182, 208, 75, 3122, 1774, 3457, 237, 1816, 3587, 4061, 1909, 2831, 1891, 1792, 3765, 2373, 176, 3409, 819, 1522, 2428, 990, 2725, 3457, 1555, 2485, 2327, 4090, 3222, 282, 3934, 1988, 3311, 3394, 1417, 3007, 3069, 708, 3595, 884, 1341, 3221, 3035, 4011, 242, 3844, 356, 2527, 3224, 1395, 1381, 1859, 100, 1634, 1901, 3313, 2816, 2894, 3761, 2205, 46, 3143, 1058, 1683, 3490, 459, 3941, 2987, 1637, 3386, 3972, 2922, 3394, 2835, 12, 2712, 3753, 229, 1880, 1451, 1480, 750, 2091, 265, 577, 681, 136, 3710, 119, 2303, 2044, 2200, 896, 1512, 2821, 2378, 569, 1371, 1307, 2090, 1377, 2235, 2412, 3724, 2637, 4067, 3881]>
func.func @main(%hidden: memref<128x32xf32> {llvm.noalias}, %head: memref<32x4096xf32> {llvm.noalias}, %losses: memref<128xf32> {llvm.noalias}) {
  %cst0 = arith.constant 0.0 : f32
  %cst1 = arith.constant 0xFF800000 : f32
  %labels = memref.get_global @labels : memref<128xi64>
  %logits = memref.alloc() : memref<128x4096xf32>
  linalg.fill ins(%cst0 : f32) outs(%logits : memref<128x4096xf32>)
  linalg.matmul ins(%hidden, %head : memref<128x32xf32>, memref<32x4096xf32>) outs(%logits : memref<128x4096xf32>)
  %largest = memref.alloc() : memref<128xf32>
  linalg.fill ins(%cst1 : f32) outs(%largest : memref<128xf32>)
  linalg.generic {indexing_maps = [#map0, #map1], iterator_types = ["parallel", "reduction"]} ins(%logits : memref<128x4096xf32>) outs(%largest : memref<128xf32>) {
  ^bb0(%in: f32, %acc: f32):
    %0 = arith.maximumf %acc, %in : f32
    linalg.yield %0 : f32
  }
  %shifted = memref.alloc() : memref<128x4096xf32>
  linalg.generic {indexing_maps = [#map0, #map1, #map0], iterator_types = ["parallel", "parallel"]} ins(%logits, %largest : memref<128x4096xf32>, memref<128xf32>) outs(%shifted : memref<128x4096xf32>) {
  ^bb0(%in: f32, %in_1: f32, %acc: f32):
    %1 = arith.subf %in, %in_1 : f32
    linalg.yield %1 : f32
  }
  %exps = memref.alloc() : memref<128x4096xf32>
  linalg.generic {indexing_maps = [#map0, #map0], iterator_types = ["parallel", "parallel"]} ins(%shifted : memref<128x4096xf32>) outs(%exps : memref<128x4096xf32>) {
  ^bb0(%in: f32, %acc: f32):
    %2 = math.exp %in : f32
    linalg.yield %2 : f32
  }
  %total = memref.alloc() : memref<128xf32>
  linalg.fill ins(%cst0 : f32) outs(%total : memref<128xf32>)
  linalg.generic {indexing_maps = [#map0, #map1], iterator_types = ["parallel", "reduction"]} ins(%exps : memref<128x4096xf32>) outs(%total : memref<128xf32>) {
  ^bb0(%in: f32, %acc: f32):
    %3 = arith.addf %acc, %in : f32
    linalg.yield %3 : f32
  }
  %log_total = memref.alloc() : memref<128xf32>
  linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel"]} ins(%total : memref<128xf32>) outs(%log_total : memref<128xf32>) {
  ^bb0(%in: f32, %acc: f32):
    %4 = math.log %in : f32
    linalg.yield %4 : f32
  }
  %log_probs = memref.alloc() : memref<128x4096xf32>
  linalg.generic {indexing_maps = [#map0, #map1, #map0], iterator_types = ["parallel", "parallel"]} ins(%shifted, %log_total : memref<128x4096xf32>, memref<128xf32>) outs(%log_probs : memref<128x4096xf32>) {
  ^bb0(%in: f32, %in_1: f32, %acc: f32):
    %5 = arith.subf %in, %in_1 : f32
    linalg.yield %5 : f32
  }
  linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel"]} ins(%labels : memref<128xi64>) outs(%losses : memref<128xf32>) {
  ^bb0(%in: i64, %acc: f32):
    %6 = linalg.index 0 : index
    %7 = arith.index_cast %in : i64 to index
    %8 = memref.load %log_probs[%6, %7] : memref<128x4096xf32>
    %9 = arith.negf %8 : f32
    linalg.yield %9 : f32
  }
  memref.dealloc %logits : memref<128x4096xf32>
  memref.dealloc %largest : memref<128xf32>
  memref.dealloc %shifted : memref<128x4096xf32>
  memref.dealloc %exps : memref<128x4096xf32>
  memref.dealloc %total : memref<128xf32>
  memref.dealloc %log_total : memref<128xf32>
  memref.dealloc %log_probs : memref<128x4096xf32>
  return
}
