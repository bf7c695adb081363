// RUN: dma-opt --canonicalize --record-largest-transfer --split-input-file --verify-diagnostics %s | FileCheck %s

// The small move becomes a copy, which the attached interface still sizes.
// CHECK-LABEL: func @small
// CHECK-SAME:  dma.largest_transfer = 16
// CHECK-NEXT:  memref.copy %arg0, %arg1
func.func @small(%in: memref<4xf32>, %out: memref<4xf32>, %channel: !dma.channel) {
  dma.move %in to %out via %channel : memref<4xf32>
  return
}

// CHECK-LABEL: func @large
// CHECK-SAME:  dma.largest_transfer = 20
// CHECK-NEXT:  dma.move %arg0 to %arg1 via %arg2 : memref<5xf32>
func.func @large(%in: memref<5xf32>, %out: memref<5xf32>, %channel: !dma.channel) {
  dma.move %in to %out via %channel priority<low> : memref<5xf32>
  return
}

// -----

func.func @dynamic(%in: memref<?xf32>, %out: memref<?xf32>, %channel: !dma.channel) {
  // expected-error @+1 {{'dma.move' op moves an unknown number of bytes}}
  dma.move %in to %out via %channel : memref<?xf32>
  return
}
