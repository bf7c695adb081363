// RUN: opt-tool --stream-buffers %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t

// The sum takes its rows in the old order, and its accumulator is set once, before the loop.
// CHECK:      linalg.fill
// CHECK:      memref.alloc() : memref<1x16xf32>
// CHECK:      scf.for %{{.*}} = %c0 to %c4 step %c1
// CHECK-NOT:    linalg.fill
// CHECK:        linalg.exp
// CHECK-NEXT:   linalg.reduce
func.func @main(%x: memref<4x16xf32>) -> memref<f32> {
  %zero = arith.constant 0.0 : f32
  %a = memref.alloc() : memref<4x16xf32>
  linalg.exp ins(%x : memref<4x16xf32>) outs(%a : memref<4x16xf32>)
  %sum = memref.alloc() : memref<f32>
  linalg.fill ins(%zero : f32) outs(%sum : memref<f32>)
  linalg.reduce { arith.addf } ins(%a : memref<4x16xf32>) outs(%sum : memref<f32>) dimensions = [0, 1]
  memref.dealloc %a : memref<4x16xf32>
  return %sum : memref<f32>
}
