// RUN: opt-tool --optimize-memory %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t --shapes '4x66 3x3 0x62'
// RUN: opt-run --compare %s %t --shapes '5x66 3x3 1x62'
// RUN: opt-run --compare %s %t --shapes '41x66 3x3 37x62'

// Two convolutions on an image of dynamic height keep a few rows between them.
// CHECK-NOT: memref.alloc(%
// CHECK:     memref.alloc() : memref<{{[0-9]+}}x64xf32>
// CHECK-NOT: memref.alloc(%
func.func @main(%x: memref<?x66xf32>, %k: memref<3x3xf32>, %y: memref<?x62xf32> {llvm.noalias}) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %zero = arith.constant 0.0 : f32
  %rows = memref.dim %y, %c0 : memref<?x62xf32>
  %more = arith.addi %rows, %c2 : index
  %a = memref.alloc(%more) : memref<?x64xf32>
  linalg.fill ins(%zero : f32) outs(%a : memref<?x64xf32>)
  linalg.conv_2d ins(%x, %k : memref<?x66xf32>, memref<3x3xf32>) outs(%a : memref<?x64xf32>)
  linalg.conv_2d ins(%a, %k : memref<?x64xf32>, memref<3x3xf32>) outs(%y : memref<?x62xf32>)
  memref.dealloc %a : memref<?x64xf32>
  return
}
