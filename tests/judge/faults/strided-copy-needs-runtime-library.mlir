// The output needs no library that the input didn't. A copy that lowers to `memcpy` must not become a strided
// `memref.copy`, which calls `memrefCopy` in MLIR's runner library.
// RUN: mlir-opt --convert-linalg-to-loops --expand-strided-metadata --convert-scf-to-cf --convert-to-llvm %s -o %t.before
// RUN: not grep memrefCopy %t.before
// RUN: opt-tool --optimize-memory %s | mlir-opt --convert-linalg-to-loops --expand-strided-metadata --lower-affine \
// RUN:   --convert-scf-to-cf --convert-to-llvm -o %t.after
// RUN: not grep memrefCopy %t.after
!inner = memref<4x4xf32, strided<[6, 1], offset: 7>>
func.func @main(%x: memref<4x4xf32>) -> memref<6x6xf32> {
  %z = arith.constant 0.0 : f32
  %a = memref.alloc() : memref<4x4xf32>
  memref.copy %x, %a : memref<4x4xf32> to memref<4x4xf32>
  linalg.abs ins(%a : memref<4x4xf32>) outs(%a : memref<4x4xf32>)
  %padded = memref.alloc() : memref<6x6xf32>
  linalg.fill ins(%z : f32) outs(%padded : memref<6x6xf32>)
  %inner = memref.subview %padded[1, 1] [4, 4] [1, 1] : memref<6x6xf32> to !inner
  linalg.copy ins(%a : memref<4x4xf32>) outs(%inner : !inner)
  memref.dealloc %a : memref<4x4xf32>
  return %padded : memref<6x6xf32>
}
