// Elementwise fusion copies a gather into its reader, and leaves the original for the sake of its assertion.
// RUN: opt-tool --stream-buffers %s -o %t && FileCheck %s < %t
// RUN: opt-run --compare %s %t

// CHECK:     memref.alloc() : memref<1x16xf32>
// CHECK:     scf.for
// CHECK:     cf.assert
// CHECK-NOT: memref<64x16xf32>
func.func @main(%ids: memref<64xi8>, %table: memref<256x16xf32>) {
  %rows = arith.constant 256 : index
  %unread = memref.alloc() : memref<64x16xf32>
  linalg.generic {indexing_maps = [affine_map<(m, n) -> (m)>, affine_map<(m, n) -> (m, n)>],
                  iterator_types = ["parallel", "parallel"]} ins(%ids : memref<64xi8>) outs(%unread : memref<64x16xf32>) {
  ^bb0(%id: i8, %old: f32):
    %row = arith.index_castui %id : i8 to index
    %is_inside = arith.cmpi ult, %row, %rows : index
    cf.assert %is_inside, "no such row"
    %column = linalg.index 1 : index
    %value = memref.load %table[%row, %column] : memref<256x16xf32>
    linalg.yield %value : f32
  }
  memref.dealloc %unread : memref<64x16xf32>
  return
}
