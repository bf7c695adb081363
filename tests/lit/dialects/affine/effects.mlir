// A plain subscript gives a known part, and a transfer in the background may do anything.
// RUN: opt-tool %s --print-memory-effects | FileCheck %s

// CHECK:      affine.load (line {{[0-9]+}}): read %arg0 (known part)
// CHECK-NEXT: affine.store (line {{[0-9]+}}): write %arg0 (part)
// CHECK-NEXT: affine.prefetch (line {{[0-9]+}}): read %arg0 (part), observable
// CHECK-NEXT: affine.dma_wait (line {{[0-9]+}}): unknown
func.func @accesses(%buffer: memref<8xf32>, %tag: memref<1xi32>, %i: index) {
  %x = affine.load %buffer[%i] : memref<8xf32>
  affine.store %x, %buffer[%i + 1] : memref<8xf32>
  affine.prefetch %buffer[0], read, locality<0>, data : memref<8xf32>
  affine.dma_wait %tag[0], %i : memref<1xi32>
  return
}
