// RUN: opt-tool --optimize-memory %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t --shapes '0x16 16x2048 2048x16'
// RUN: opt-run --compare %s %t --shapes '1x16 16x2048 2048x16'
// RUN: opt-run --compare %s %t --shapes '13x16 16x2048 2048x16'
// RUN: opt-tool %s --memory-report=%t.json -o /dev/null
// RUN: FileCheck %s --check-prefix=FORMULA < %t.json

// A dynamic batch is cut into static slices, so only the result grows with it.
// FORMULA: "peak_formula":"8256 * arg0[0]"
// CHECK:     memref.alloc(%{{.*}}) : memref<?x16xf32>
// CHECK-NOT: memref<?x2048xf32>
// CHECK:     scf.for
// CHECK-NOT: memref<?x2048xf32>
// CHECK:     return
func.func @main(%x: memref<?x16xf32>, %up: memref<16x2048xf32>, %down: memref<2048x16xf32>) -> memref<?x16xf32> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %n = memref.dim %x, %c0 : memref<?x16xf32>
  %wide = memref.alloc(%n) : memref<?x2048xf32>
  linalg.fill ins(%zero : f32) outs(%wide : memref<?x2048xf32>)
  linalg.matmul ins(%x, %up : memref<?x16xf32>, memref<16x2048xf32>) outs(%wide : memref<?x2048xf32>)
  %y = memref.alloc(%n) : memref<?x16xf32>
  linalg.fill ins(%zero : f32) outs(%y : memref<?x16xf32>)
  linalg.matmul ins(%wide, %down : memref<?x2048xf32>, memref<2048x16xf32>) outs(%y : memref<?x16xf32>)
  memref.dealloc %wide : memref<?x2048xf32>
  return %y : memref<?x16xf32>
}
