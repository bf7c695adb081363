// RUN: opt-tool --stream-buffers %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t

// The rows to load come from a buffer that was filled with its own indices.
// CHECK-LABEL: func @main
// CHECK:         memref.alloc() : memref<1x40xf32>
// CHECK-LABEL: func @changed
// CHECK:         memref.alloc() : memref<12x{{[0-9]+}}xf32>
#each = affine_map<(i) -> (i)>
#maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>]

func.func @main(%x: memref<12x40xf32>, %y: memref<24x40xf32> {llvm.noalias}) {
  %two = arith.constant 2 : index
  %rows = memref.alloc() : memref<24xindex>
  linalg.generic {indexing_maps = [#each], iterator_types = ["parallel"]} outs(%rows : memref<24xindex>) {
  ^bb0(%old: index):
    %i = linalg.index 0 : index
    %half = arith.divui %i, %two : index
    linalg.yield %half : index
  }
  %a = memref.alloc() : memref<12x40xf32>
  linalg.exp ins(%x : memref<12x40xf32>) outs(%a : memref<12x40xf32>)
  linalg.generic {indexing_maps = #maps, iterator_types = ["parallel", "parallel"]}
    ins(%rows : memref<24xindex>) outs(%y : memref<24x40xf32>) {
  ^bb0(%row: index, %old: f32):
    %j = linalg.index 1 : index
    %u = memref.load %a[%row, %j] : memref<12x40xf32>
    linalg.yield %u : f32
  }
  memref.dealloc %a : memref<12x40xf32>
  memref.dealloc %rows : memref<24xindex>
  return
}

// A second write makes them data, so only columns can be cut.
func.func @changed(%x: memref<12x40xf32>, %y: memref<24x40xf32> {llvm.noalias}) {
  %two = arith.constant 2 : index
  %rows = memref.alloc() : memref<24xindex>
  linalg.generic {indexing_maps = [#each], iterator_types = ["parallel"]} outs(%rows : memref<24xindex>) {
  ^bb0(%old: index):
    %i = linalg.index 0 : index
    %half = arith.divui %i, %two : index
    linalg.yield %half : index
  }
  %last = arith.constant 23 : index
  memref.store %two, %rows[%last] : memref<24xindex>
  %a = memref.alloc() : memref<12x40xf32>
  linalg.exp ins(%x : memref<12x40xf32>) outs(%a : memref<12x40xf32>)
  linalg.generic {indexing_maps = #maps, iterator_types = ["parallel", "parallel"]}
    ins(%rows : memref<24xindex>) outs(%y : memref<24x40xf32>) {
  ^bb0(%row: index, %old: f32):
    %j = linalg.index 1 : index
    %u = memref.load %a[%row, %j] : memref<12x40xf32>
    linalg.yield %u : f32
  }
  memref.dealloc %a : memref<12x40xf32>
  memref.dealloc %rows : memref<24xindex>
  return
}
