// RUN: opt-tool --stream-buffers %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t

// Between two convolutions only three rows are kept. The first runs two rows ahead, and no row is computed twice.
// CHECK:      %[[WINDOW:.*]] = memref.alloc() : memref<3x6xf32>
// CHECK:      scf.for %{{.*}} = %c-2 to %c28 step %c1
// CHECK:        linalg.conv_2d ins({{.*}} : memref<3x8xf32, {{.*}} outs({{.*}} : memref<1x6xf32,
// CHECK:        scf.for
// CHECK:          linalg.conv_2d ins(%[[WINDOW]],
// CHECK-NEXT:   }
// CHECK-COUNT-2: linalg.copy
// CHECK-NEXT: }
// CHECK-NEXT: memref.dealloc %[[WINDOW]]
func.func @main(%x: memref<32x8xf32>, %k: memref<3x3xf32>) -> memref<28x4xf32> {
  %zero = arith.constant 0.0 : f32
  %a = memref.alloc() : memref<30x6xf32>
  linalg.fill ins(%zero : f32) outs(%a : memref<30x6xf32>)
  linalg.conv_2d ins(%x, %k : memref<32x8xf32>, memref<3x3xf32>) outs(%a : memref<30x6xf32>)
  %y = memref.alloc() : memref<28x4xf32>
  linalg.fill ins(%zero : f32) outs(%y : memref<28x4xf32>)
  linalg.conv_2d ins(%a, %k : memref<30x6xf32>, memref<3x3xf32>) outs(%y : memref<28x4xf32>)
  memref.dealloc %a : memref<30x6xf32>
  return %y : memref<28x4xf32>
}
