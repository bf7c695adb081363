// RUN: opt-tool --stream-buffers %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t

// One iteration of the producer feeds eight of the consumer, which sees the buffer in another shape.
// CHECK:      %[[A:.*]] = memref.alloc() : memref<1x8xf32>
// CHECK:      scf.for %{{.*}} = %c0 to %c6 step %c1
// CHECK:        linalg.exp {{.*}} outs(%[[A]] :
// CHECK:        memref.collapse_shape %[[A]] {{.*}} into memref<8xf32>
func.func @main(%x: memref<6x8xf32>) -> memref<48xf32> {
  %a = memref.alloc() : memref<6x8xf32>
  linalg.exp ins(%x : memref<6x8xf32>) outs(%a : memref<6x8xf32>)
  %flat = memref.collapse_shape %a [[0, 1]] : memref<6x8xf32> into memref<48xf32>
  %y = memref.alloc() : memref<48xf32>
  linalg.negf ins(%flat : memref<48xf32>) outs(%y : memref<48xf32>)
  memref.dealloc %a : memref<6x8xf32>
  return %y : memref<48xf32>
}
