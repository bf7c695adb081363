// RUN: opt-tool --stream-buffers %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t

// A label picks the column, so the load needs all of its row, and no other. The assertion stops the program sooner
// or later than it did, but nothing that is written by then can be seen.
// CHECK: %[[ROW:.*]] = memref.alloc() : memref<1x16xf32>
// CHECK: scf.for
// CHECK:   cf.assert
// CHECK:   memref.load %[[ROW]][
memref.global "private" constant @labels : memref<6xi64> = dense<[3, 15, 0, 9, 9, 12]>
#each = affine_map<(i) -> (i)>
func.func @main(%x: memref<6x16xf32>) -> memref<6xf32> {
  %columns = arith.constant 16 : index
  %labels = memref.get_global @labels : memref<6xi64>
  %scores = memref.alloc() : memref<6x16xf32>
  linalg.exp ins(%x : memref<6x16xf32>) outs(%scores : memref<6x16xf32>)
  %losses = memref.alloc() : memref<6xf32>
  linalg.generic {indexing_maps = [#each, #each], iterator_types = ["parallel"]}
    ins(%labels : memref<6xi64>) outs(%losses : memref<6xf32>) {
  ^bb0(%label: i64, %old: f32):
    %row = linalg.index 0 : index
    %column = arith.index_cast %label : i64 to index
    %is_inside = arith.cmpi ult, %column, %columns : index
    cf.assert %is_inside, "no such label"
    %score = memref.load %scores[%row, %column] : memref<6x16xf32>
    linalg.yield %score : f32
  }
  memref.dealloc %scores : memref<6x16xf32>
  return %losses : memref<6xf32>
}
