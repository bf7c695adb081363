// A load follows a loop through several lists of indices, also if one is computed in the place of another.
// RUN: opt-tool --stream-buffers %s -o %t && FileCheck %s < %t && opt-run --compare %s %t

#list = affine_map<(i) -> (i)>
#rows = affine_map<(i, j) -> (i)>
#same = affine_map<(i, j) -> (i, j)>

// CHECK-LABEL: func @main
// CHECK-NOT: memref.alloc() : memref<64x32xf32>
// CHECK: scf.for
// CHECK-NOT: memref.alloc() : memref<64x32xf32>
// CHECK: return
func.func @main(%x: memref<64x32xf32>, %y: memref<128x32xf32> {llvm.noalias}) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c63 = arith.constant 63 : index
  %half = memref.alloc() : memref<128xindex>
  linalg.generic {indexing_maps = [#list], iterator_types = ["parallel"]} outs(%half : memref<128xindex>) {
  ^bb0(%out: index):
    %i = linalg.index 0 : index
    %row = arith.divui %i, %c2 : index
    linalg.yield %row : index
  }
  %next = memref.alloc() : memref<128xindex>
  linalg.generic {indexing_maps = [#list, #list], iterator_types = ["parallel"]}
      ins(%half : memref<128xindex>) outs(%next : memref<128xindex>) {
  ^bb0(%in: index, %out: index):
    %row = arith.addi %in, %c1 : index
    linalg.yield %row : index
  }
  linalg.generic {indexing_maps = [#list, #list], iterator_types = ["parallel"]}
      ins(%next : memref<128xindex>) outs(%next : memref<128xindex>) {
  ^bb0(%in: index, %out: index):
    %row = arith.minui %in, %c63 : index
    linalg.yield %row : index
  }
  %a = memref.alloc() : memref<64x32xf32>
  linalg.exp ins(%x : memref<64x32xf32>) outs(%a : memref<64x32xf32>)
  linalg.generic {indexing_maps = [#rows, #same], iterator_types = ["parallel", "parallel"]}
      ins(%next : memref<128xindex>) outs(%y : memref<128x32xf32>) {
  ^bb0(%row: index, %out: f32):
    %j = linalg.index 1 : index
    %left = memref.load %a[%row, %j] : memref<64x32xf32>
    %first = memref.load %a[%row, %c1] : memref<64x32xf32>
    %sum = arith.addf %left, %first : f32
    linalg.yield %sum : f32
  }
  memref.dealloc %a : memref<64x32xf32>
  memref.dealloc %next : memref<128xindex>
  memref.dealloc %half : memref<128xindex>
  return
}
