// RUN: opt-tool --stream-buffers %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t

// Expansion, padding and a depthwise convolution run a channel at a time. Named ops keep their names.
// CHECK:      %[[WIDE:.*]] = memref.alloc() {alignment = 64 : i64} : memref<1x1x8x8xf32>
// CHECK:      %[[PADDED:.*]] = memref.alloc() : memref<1x1x10x10xf32>
// CHECK:      scf.for %[[C:.*]] = %c0 to %c12 step %c1
// CHECK-NEXT:   linalg.fill {{.*}} outs(%[[WIDE]] :
// CHECK-NEXT:   memref.subview %arg1[%[[C]], 0, 0, 0] [1, 2, 1, 1]
// CHECK-NEXT:   linalg.conv_2d_nchw_fchw
// CHECK-NEXT:   linalg.fill {{.*}} outs(%[[PADDED]] :
// CHECK-NEXT:   memref.subview %[[PADDED]][0, 0, 1, 1] [1, 1, 8, 8]
// CHECK-NEXT:   linalg.copy ins(%[[WIDE]] :
// CHECK:        linalg.depthwise_conv_2d_nchw_chw {{.*}} ins(%[[PADDED]],
// CHECK-NEXT: }
!inner = memref<1x12x8x8xf32, strided<[1200, 100, 10, 1], offset: 11>>
func.func @main(%x: memref<1x2x8x8xf32>, %w: memref<12x2x1x1xf32>, %k: memref<12x3x3xf32>) -> memref<1x12x4x4xf32> {
  %zero = arith.constant 0.0 : f32
  %wide = memref.alloc() {alignment = 64} : memref<1x12x8x8xf32>
  linalg.fill ins(%zero : f32) outs(%wide : memref<1x12x8x8xf32>)
  linalg.conv_2d_nchw_fchw ins(%x, %w : memref<1x2x8x8xf32>, memref<12x2x1x1xf32>) outs(%wide : memref<1x12x8x8xf32>)
  %padded = memref.alloc() : memref<1x12x10x10xf32>
  linalg.fill ins(%zero : f32) outs(%padded : memref<1x12x10x10xf32>)
  %inner = memref.subview %padded[0, 0, 1, 1] [1, 12, 8, 8] [1, 1, 1, 1] : memref<1x12x10x10xf32> to !inner
  memref.copy %wide, %inner : memref<1x12x8x8xf32> to !inner
  %y = memref.alloc() : memref<1x12x4x4xf32>
  linalg.fill ins(%zero : f32) outs(%y : memref<1x12x4x4xf32>)
  linalg.depthwise_conv_2d_nchw_chw {strides = dense<2> : vector<2xi64>}
    ins(%padded, %k : memref<1x12x10x10xf32>, memref<12x3x3xf32>) outs(%y : memref<1x12x4x4xf32>)
  memref.dealloc %wide : memref<1x12x8x8xf32>
  memref.dealloc %padded : memref<1x12x10x10xf32>
  return %y : memref<1x12x4x4xf32>
}
