// RUN: opt-tool --stream-buffers %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t && opt-run --compare %s %t --entry other_stretch --arg 1=0

!rows = memref<32x16xf32>
!batch = memref<2x16x16xf32>
!matrix = memref<16x16xf32>

// Only the batch is common to all ops, and they count it in rows or in samples. The loop's body is cut along rows, though
// it reads and writes its sample of %x through different views.
// CHECK-LABEL: func @main
// CHECK: scf.for
// CHECK: memref.alloc() : memref<16x16xf32>
// CHECK-NOT: memref.alloc() : memref<{{(1x)?}}16x16xf32>
// CHECK: scf.for
// CHECK: linalg.matmul
// CHECK: linalg.batch_matmul
// CHECK: linalg.add
func.func @main(%x: !batch {llvm.noalias}, %w: !matrix, %v: !matrix) {
  %zero = arith.constant 0.0 : f32
  %flat = memref.collapse_shape %x [[0, 1], [2]] : !batch into !rows
  %keys = memref.alloc() : !rows
  linalg.fill ins(%zero : f32) outs(%keys : !rows)
  linalg.matmul ins(%flat, %w : !rows, !matrix) outs(%keys : !rows)
  %queries = memref.alloc() : !rows
  linalg.fill ins(%zero : f32) outs(%queries : !rows)
  linalg.matmul ins(%flat, %v : !rows, !matrix) outs(%queries : !rows)
  %k = memref.expand_shape %keys [[0, 1], [2]] output_shape [2, 16, 16] : !rows into !batch
  %q = memref.expand_shape %queries [[0, 1], [2]] output_shape [2, 16, 16] : !rows into !batch
  %scores = memref.alloc() : !batch
  linalg.fill ins(%zero : f32) outs(%scores : !batch)
  linalg.batch_matmul ins(%q, %k : !batch, !batch) outs(%scores : !batch)
  memref.dealloc %keys : !rows
  memref.dealloc %queries : !rows
  linalg.add ins(%scores, %x : !batch, !batch) outs(%x : !batch)
  memref.dealloc %scores : !batch
  return
}

// The second view starts a row later, so it overwrites what the first has yet to give.
// CHECK-LABEL: func @other_stretch
// CHECK: memref.alloc() : memref<16x16xf32>
// CHECK-NOT: scf.for
!slice = memref<16x16xf32, strided<[16, 1], offset: ?>>
func.func @other_stretch(%x: !rows, %row: index) {
  %next = affine.apply affine_map<(i) -> (i + 1)>(%row)
  %from = memref.subview %x[%row, 0] [16, 16] [1, 1] : !rows to !slice
  %to = memref.subview %x[%next, 0] [16, 16] [1, 1] : !rows to !slice
  %a = memref.alloc() : !matrix
  linalg.exp ins(%from : !slice) outs(%a : !matrix)
  linalg.negf ins(%a : !matrix) outs(%to : !slice)
  memref.dealloc %a : !matrix
  return
}
