// A tensor is computed once for its statistics and once more to be normalised, with all that it is made from.
// RUN: opt-tool --optimize-memory %s 2>&1 | FileCheck %s --check-prefixes=ONCE,CHANGED
// RUN: opt-tool --optimize-memory=extra-work=30% %s 2>&1 | FileCheck %s --check-prefixes=ONCE,CHANGED
// RUN: opt-tool --optimize-memory=extra-work=100% %s -o %t
// RUN: FileCheck %s --check-prefixes=TWICE,CHANGED < %t
// RUN: opt-run --compare %s %t --entry normalise
// RUN: opt-run --compare %s %t --entry input_changes

!rows = memref<256x32xf32>
!m = memref<32x32xf32>
!row = memref<32xf32>
#scale = {
  indexing_maps = [affine_map<(m, n) -> (n)>, affine_map<(m, n) -> (m, n)>],
  iterator_types = ["parallel", "parallel"]
}

// ONCE-LABEL:    func @normalise
// ONCE:          memref.alloc() : memref<256x32xf32>
// TWICE-LABEL:   func @normalise
// TWICE-NOT:     memref.alloc() : memref<256x32xf32>
// TWICE:         linalg.tanh
// TWICE-NOT:     memref.alloc() : memref<256x32xf32>
// TWICE:         linalg.tanh
// TWICE-NOT:     memref.alloc() : memref<256x32xf32>
func.func @normalise(%x: !rows {llvm.noalias}, %w: !m {llvm.noalias}, %y: !rows {llvm.noalias}) {
  %zero = arith.constant 0.0 : f32
  %a = memref.alloc() : !rows
  linalg.fill ins(%zero : f32) outs(%a : !rows)
  linalg.matmul ins(%x, %w : !rows, !m) outs(%a : !rows)
  linalg.tanh ins(%a : !rows) outs(%a : !rows)
  %b = memref.alloc() : !rows
  linalg.fill ins(%zero : f32) outs(%b : !rows)
  linalg.matmul ins(%a, %w : !rows, !m) outs(%b : !rows)
  memref.dealloc %a : !rows
  %sums = memref.alloc() : !row
  linalg.fill ins(%zero : f32) outs(%sums : !row)
  linalg.reduce { arith.addf } ins(%b : !rows) outs(%sums : !row) dimensions = [0]
  linalg.generic #scale ins(%sums : !row) outs(%b : !rows) {
  ^bb0(%sum: f32, %old: f32):
    %new = arith.divf %old, %sum : f32
    linalg.yield %new : f32
  }
  memref.dealloc %sums : !row
  linalg.matmul ins(%b, %w : !rows, !m) outs(%y : !rows)
  memref.dealloc %b : !rows
  return
}

// CHANGED-LABEL: func @input_changes
// CHANGED:       linalg.tanh
// CHANGED-NOT:   linalg.tanh
func.func @input_changes(%x: !rows {llvm.noalias}, %w: !m {llvm.noalias}, %y: !rows {llvm.noalias}) {
  %zero = arith.constant 0.0 : f32
  %b = memref.alloc() : !rows
  linalg.fill ins(%zero : f32) outs(%b : !rows)
  linalg.matmul ins(%x, %w : !rows, !m) outs(%b : !rows)
  linalg.tanh ins(%b : !rows) outs(%b : !rows)
  linalg.exp ins(%x : !rows) outs(%x : !rows)
  %sums = memref.alloc() : !row
  linalg.fill ins(%zero : f32) outs(%sums : !row)
  linalg.reduce { arith.addf } ins(%b : !rows) outs(%sums : !row) dimensions = [0]
  linalg.generic #scale ins(%sums : !row) outs(%b : !rows) {
  ^bb0(%sum: f32, %old: f32):
    %new = arith.divf %old, %sum : f32
    linalg.yield %new : f32
  }
  memref.dealloc %sums : !row
  linalg.matmul ins(%b, %w : !rows, !m) outs(%y : !rows)
  memref.dealloc %b : !rows
  return
}
