// RUN: opt-tool --stream-buffers %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t

// The rows of bytes have a halo, and last for the whole loop. The wide sums are cut again, along their columns.
// CHECK: memref.alloc() : memref<3x256xi8>
// CHECK: scf.for
// CHECK:   memref.alloc() : memref<1x64xi32>
// CHECK:   scf.for
// CHECK:     arith.trunci
#id = affine_map<(i, j) -> (i, j)>
!wide = memref<400x256xi32>
!narrow = memref<400x256xi8>
func.func @main(%x: !wide, %k: memref<3x3xi8>, %y: memref<398x254xi8> {llvm.noalias}) {
  %sums = memref.alloc() : !wide
  linalg.add ins(%x, %x : !wide, !wide) outs(%sums : !wide)
  %bytes = memref.alloc() : !narrow
  linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]}
    ins(%sums : !wide) outs(%bytes : !narrow) {
  ^bb0(%sum: i32, %old: i8):
    %byte = arith.trunci %sum : i32 to i8
    linalg.yield %byte : i8
  }
  memref.dealloc %sums : !wide
  linalg.conv_2d ins(%bytes, %k : !narrow, memref<3x3xi8>) outs(%y : memref<398x254xi8>)
  memref.dealloc %bytes : !narrow
  return
}
