// A contiguous `memref.copy` lowers to memcpy; a strided one to a call of `memrefCopy`, from MLIR's runtime library.
// This program links without that library, and must still do so once it is optimised.
// RUN: opt-tool --optimize-memory %s -o %t.mlir
// RUN: mlir-opt %t.mlir --convert-linalg-to-loops --expand-strided-metadata --lower-affine --convert-scf-to-cf --convert-to-llvm \
// RUN:   | FileCheck %s --implicit-check-not=memrefCopy
// RUN: judge.py --with "sh -c 'cat %t.mlir'" %s

// CHECK: llvm.func @main
!m = memref<6x6xf32>
!inner = memref<6x6xf32, strided<[8, 1], offset: 9>>
func.func @main(%x: !m) -> memref<8x8xf32> {
  %zero = arith.constant 0.0 : f32
  %staged = memref.alloc() : !m
  memref.copy %x, %staged : !m to !m
  %padded = memref.alloc() : memref<8x8xf32>
  linalg.fill ins(%zero : f32) outs(%padded : memref<8x8xf32>)
  %inner = memref.subview %padded[1, 1] [6, 6] [1, 1] : memref<8x8xf32> to !inner
  linalg.add ins(%staged, %x : !m, !m) outs(%staged : !m)
  linalg.copy ins(%staged : !m) outs(%inner : !inner)
  memref.dealloc %staged : !m
  return %padded : memref<8x8xf32>
}
