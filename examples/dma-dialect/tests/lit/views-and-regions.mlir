// RUN: dma-opt --optimize-allocation-liveness %s | FileCheck %s

// The buffer is used through its view and inside the region, so it is freed right after that.
// CHECK-LABEL: func @freed_after_the_burst
// CHECK:       dma.burst %arg2 {
// CHECK-NEXT:    dma.move
// CHECK-NEXT:  }
// CHECK-NEXT:  dma.release %staged
func.func @freed_after_the_burst(%in: memref<64xf32>, %out: memref<64xf32>, %channel: !dma.channel) {
  %staged = dma.stage : memref<8x8xf32>
  %flat = dma.flatten %staged : memref<8x8xf32> to memref<64xf32>
  dma.burst %channel {
    dma.move %in to %flat via %channel : memref<64xf32>
  }
  dma.move %in to %out via %channel : memref<64xf32>
  dma.release %staged : memref<8x8xf32>
  return
}
