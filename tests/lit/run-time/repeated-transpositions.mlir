// A transposition that many sums read is not made again for each of them, unless time is no concern.
// RUN: opt-tool --optimize-memory=stream=false %s | FileCheck %s
// RUN: opt-tool --optimize-memory %s | FileCheck %s
// RUN: opt-tool --optimize-memory='stream=false slowdown=any' %s | FileCheck %s --check-prefix=ANY

#transposed = affine_map<(i, j) -> (j, i)>
#same = affine_map<(i, j) -> (i, j)>
#transposition = {indexing_maps = [#transposed, #same], iterator_types = ["parallel", "parallel"]}
!weights = memref<256x256xf32>
!state = memref<1x256xf32>

// CHECK-COUNT-2: memref.alloc() : memref<256x256xf32>
// CHECK-NOT: memref.alloc() : memref<256x256xf32>
// CHECK-NOT: memref.transpose
// ANY-NOT: memref.alloc() : memref<256x256xf32>
// ANY: return
func.func @steps(%u: !weights {llvm.noalias}, %v: !weights {llvm.noalias}, %x0: !state {llvm.noalias}) -> !state {
  %zero = arith.constant 0.0 : f32
  %ut = memref.alloc() : !weights
  linalg.generic #transposition ins(%u : !weights) outs(%ut : !weights) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  }
  %vt = memref.alloc() : !weights
  linalg.generic #transposition ins(%v : !weights) outs(%vt : !weights) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  }
  %x1 = memref.alloc() : !state
  linalg.fill ins(%zero : f32) outs(%x1 : !state)
  linalg.matmul ins(%x0, %ut : !state, !weights) outs(%x1 : !state)
  %x2 = memref.alloc() : !state
  linalg.fill ins(%zero : f32) outs(%x2 : !state)
  linalg.matmul ins(%x1, %vt : !state, !weights) outs(%x2 : !state)
  %x3 = memref.alloc() : !state
  linalg.fill ins(%zero : f32) outs(%x3 : !state)
  linalg.matmul ins(%x2, %ut : !state, !weights) outs(%x3 : !state)
  %x4 = memref.alloc() : !state
  linalg.fill ins(%zero : f32) outs(%x4 : !state)
  linalg.matmul ins(%x3, %vt : !state, !weights) outs(%x4 : !state)
  %x5 = memref.alloc() : !state
  linalg.fill ins(%zero : f32) outs(%x5 : !state)
  linalg.matmul ins(%x4, %ut : !state, !weights) outs(%x5 : !state)
  %x6 = memref.alloc() : !state
  linalg.fill ins(%zero : f32) outs(%x6 : !state)
  linalg.matmul ins(%x5, %vt : !state, !weights) outs(%x6 : !state)
  %x7 = memref.alloc() : !state
  linalg.fill ins(%zero : f32) outs(%x7 : !state)
  linalg.matmul ins(%x6, %ut : !state, !weights) outs(%x7 : !state)
  %x8 = memref.alloc() : !state
  linalg.fill ins(%zero : f32) outs(%x8 : !state)
  linalg.matmul ins(%x7, %vt : !state, !weights) outs(%x8 : !state)
  return %x8 : !state
}
