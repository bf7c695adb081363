// RUN: dma-opt --optimize-memory %s | FileCheck %s

// CHECK-LABEL: func @needless_staging
// CHECK-NEXT:  dma.move %arg0 to %arg1 via %arg2 priority<high>
// CHECK-NEXT:  return
func.func @needless_staging(%in: memref<64xf32> {llvm.noalias}, %out: memref<64xf32>, %channel: !dma.channel) {
  %staged = dma.stage : memref<64xf32>
  dma.move %in to %staged via %channel priority<high> : memref<64xf32>
  dma.move %staged to %out via %channel priority<high> : memref<64xf32>
  dma.release %staged : memref<64xf32>
  return
}
