// RUN: opt-tool --stream-buffers %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t

// The scores exist for one query at a time. The keys are needed whole, so their op stays before the loop.
// CHECK:      linalg.exp {{.*}} outs(%{{.*}} : memref<2x16xf32>)
// CHECK-NOT:  memref<16x16xf32>
// CHECK:      memref.alloc() : memref<1x16xf32>
// CHECK:      scf.for
// CHECK:        linalg.negf
// CHECK-COUNT-2: linalg.matmul
// CHECK-NEXT: }
!rows = memref<16x2xf32>
!scores = memref<16x16xf32>
func.func @main(%x: !rows, %t: memref<2x16xf32>) -> !rows {
  %zero = arith.constant 0.0 : f32
  %q = memref.alloc() : !rows
  linalg.negf ins(%x : !rows) outs(%q : !rows)
  %k = memref.alloc() : memref<2x16xf32>
  linalg.exp ins(%t : memref<2x16xf32>) outs(%k : memref<2x16xf32>)
  %s = memref.alloc() : !scores
  linalg.fill ins(%zero : f32) outs(%s : !scores)
  linalg.matmul ins(%q, %k : !rows, memref<2x16xf32>) outs(%s : !scores)
  %sums = memref.alloc() : memref<16xf32>
  linalg.fill ins(%zero : f32) outs(%sums : memref<16xf32>)
  linalg.reduce { arith.addf } ins(%s : !scores) outs(%sums : memref<16xf32>) dimensions = [1]
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>],
    iterator_types = ["parallel", "parallel"]} ins(%sums : memref<16xf32>) outs(%s : !scores) {
  ^bb0(%sum: f32, %score: f32):
    %share = arith.divf %score, %sum : f32
    linalg.yield %share : f32
  }
  %y = memref.alloc() : !rows
  linalg.fill ins(%zero : f32) outs(%y : !rows)
  linalg.matmul ins(%s, %x : !scores, !rows) outs(%y : !rows)
  memref.dealloc %q : !rows
  memref.dealloc %k : memref<2x16xf32>
  memref.dealloc %s : !scores
  memref.dealloc %sums : memref<16xf32>
  return %y : !rows
}
