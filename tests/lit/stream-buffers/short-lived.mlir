// RUN: opt-tool --stream-buffers %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t

// No later round needs these rows, so only two of the three exist at a time.
// CHECK:      scf.for
// CHECK:        %[[A:.*]] = memref.alloc() : memref<1x32xf32>
// CHECK:        %[[B:.*]] = memref.alloc() : memref<1x32xf32>
// CHECK:        memref.dealloc %[[A]]
// CHECK-NEXT:   %[[C:.*]] = memref.alloc() : memref<1x32xf32>
// CHECK:        memref.dealloc %[[B]]
// CHECK:        memref.dealloc %[[C]]
// CHECK-NEXT: }
!rows = memref<8x32xf32>
!weights = memref<32x32xf32>
func.func @main(%x: !rows, %w: !weights, %y: !rows {llvm.noalias}) {
  %a = memref.alloc() : !rows
  memref.copy %x, %a : !rows to !rows
  %b = memref.alloc() : !rows
  memref.copy %x, %b : !rows to !rows
  linalg.matmul ins(%a, %w : !rows, !weights) outs(%b : !rows)
  memref.dealloc %a : !rows
  %c = memref.alloc() : !rows
  memref.copy %x, %c : !rows to !rows
  linalg.matmul ins(%b, %w : !rows, !weights) outs(%c : !rows)
  memref.dealloc %b : !rows
  linalg.matmul ins(%c, %w : !rows, !weights) outs(%y : !rows)
  memref.dealloc %c : !rows
  return
}
