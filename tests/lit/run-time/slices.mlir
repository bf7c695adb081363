// RUN: opt-tool %s --optimize-memory -o %t 2>&1 | count 0
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t
// RUN: opt-tool %s --optimize-memory=slowdown=any | FileCheck %s --check-prefix=ROW
// RUN: opt-tool %s --optimize-memory --memory-report=- -o %t 2>&1 | FileCheck %s --check-prefix=ADVICE
// RUN: opt-tool %s --optimize-memory=budget=20000 --memory-report=- 2>&1 | FileCheck %s --check-prefix=LOOSE --implicit-check-not=slow
// RUN: opt-tool %s --optimize-memory=budget=3000 --memory-report=- -o %t.tight 2>&1 | FileCheck %s --check-prefix=TIGHT
// RUN: FileCheck %s --check-prefix=ROW < %t.tight
// RUN: opt-tool %t.tight --memory-report=%t.json -o %t
// RUN: FileCheck %s --check-prefix=JSON < %t.json
// RUN: not opt-tool %s --optimize-memory=slowdown=0.1 2>&1 | FileCheck %s --check-prefix=BAD

// Each row needs all of its product, so only rows can be cut. A tile of one row loads a vector for each that it adds.
// CHECK: linalg.matmul {{.*}} outs(%{{.*}} : memref<4x512xf32>)
// ROW:   linalg.matmul {{.*}} outs(%{{.*}} : memref<1x512xf32>)
// ADVICE: let it run slower, with --optimize-memory=slowdown=any
// LOOSE: linalg.matmul {{.*}} outs(%{{.*}} : memref<8x512xf32>)
// TIGHT: remark: to keep its budget, this function may run about [[PERCENT:[0-9]+]]% slower
// TIGHT: slower: by about [[PERCENT]]%, for its budget
// JSON:  "slowdown":{{ ?[1-9]}}
// BAD:   expected a whole number of percent, such as 10%, or any
#all = affine_map<(m, n) -> (m, n)>
#row = affine_map<(m, n) -> (m)>
func.func @main(%x: memref<64x256xf32> {llvm.noalias}, %w: memref<256x512xf32> {llvm.noalias}, %sums: memref<64xf32> {llvm.noalias}, %y: memref<64x512xf32> {llvm.noalias}) {
  %zero = arith.constant 0.0 : f32
  %p = memref.alloc() : memref<64x512xf32>
  linalg.fill ins(%zero : f32) outs(%p : memref<64x512xf32>)
  linalg.matmul ins(%x, %w : memref<64x256xf32>, memref<256x512xf32>) outs(%p : memref<64x512xf32>)
  linalg.reduce { arith.addf } ins(%p : memref<64x512xf32>) outs(%sums : memref<64xf32>) dimensions = [1]
  linalg.generic {indexing_maps = [#all, #row, #all], iterator_types = ["parallel", "parallel"]}
      ins(%p, %sums : memref<64x512xf32>, memref<64xf32>) outs(%y : memref<64x512xf32>) {
  ^bb0(%value: f32, %sum: f32, %old: f32):
    %share = arith.mulf %value, %sum : f32
    %new = arith.addf %old, %share : f32
    linalg.yield %new : f32
  }
  memref.dealloc %p : memref<64x512xf32>
  return
}
