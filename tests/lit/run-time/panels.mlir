// RUN: opt-tool %s --optimize-memory -o %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t
// RUN: opt-run --compare %s %t --entry=one_row
// RUN: opt-tool %s --optimize-memory=slowdown=any | FileCheck %s --check-prefix=ANY --implicit-check-not=memref.alloc --implicit-check-not=scf.for

// The transposed weights are never whole, and the product still reads neighbours.
// CHECK-LABEL: func.func @main
// CHECK:      %[[PANEL:.*]] = memref.alloc() : memref<16x64xf32>
// CHECK-NEXT: scf.for
// CHECK-NEXT: scf.for
// CHECK:      linalg.copy
// CHECK:      linalg.matmul ins(%{{.*}}, %[[PANEL]] : memref<96x16xf32
// CHECK:      memref.dealloc %[[PANEL]]
// ANY-LABEL:  func.func @main
// ANY:        linalg.matmul {{.*}} memref<64x128xf32, strided<[1, 64]>>
func.func @main(%x: memref<96x64xf32> {llvm.noalias}, %w: memref<128x64xf32> {llvm.noalias}, %y: memref<96x128xf32> {llvm.noalias}) {
  %t = memref.alloc() : memref<64x128xf32>
  linalg.transpose ins(%w : memref<128x64xf32>) outs(%t : memref<64x128xf32>) permutation = [1, 0]
  linalg.matmul ins(%x, %t : memref<96x64xf32>, memref<64x128xf32>) outs(%y : memref<96x128xf32>)
  memref.dealloc %t : memref<64x128xf32>
  return
}

// One row reads each weight once, so a panel would gain nothing.
// CHECK-LABEL: func.func @one_row
// CHECK-NOT:  memref.alloc
// CHECK:      linalg.matmul {{.*}} strided<[1, 64]>
func.func @one_row(%x: memref<1x64xf32> {llvm.noalias}, %w: memref<128x64xf32> {llvm.noalias}, %y: memref<1x128xf32> {llvm.noalias}) {
  %t = memref.alloc() : memref<64x128xf32>
  linalg.transpose ins(%w : memref<128x64xf32>) outs(%t : memref<64x128xf32>) permutation = [1, 0]
  linalg.matmul ins(%x, %t : memref<1x64xf32>, memref<64x128xf32>) outs(%y : memref<1x128xf32>)
  memref.dealloc %t : memref<64x128xf32>
  return
}

// Tiles would change the order in which an output that may be the input is read, so the transposition stays.
// CHECK-LABEL: func.func @may_overlap
// CHECK:      linalg.transpose
// CHECK-NEXT: linalg.matmul {{.*}} memref<96x64xf32>, memref<64x128xf32>)
func.func @may_overlap(%x: memref<96x64xf32>, %w: memref<128x64xf32> {llvm.noalias}, %y: memref<96x128xf32>) {
  %t = memref.alloc() : memref<64x128xf32>
  linalg.transpose ins(%w : memref<128x64xf32>) outs(%t : memref<64x128xf32>) permutation = [1, 0]
  linalg.matmul ins(%x, %t : memref<96x64xf32>, memref<64x128xf32>) outs(%y : memref<96x128xf32>)
  memref.dealloc %t : memref<64x128xf32>
  return
}
