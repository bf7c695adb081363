// What an op promises of a buffer, or does with it in the background, still holds afterwards.
// RUN: opt-tool %s --optimize-memory | FileCheck %s

// CHECK-LABEL: func @distinct
// CHECK: memref.copy %arg0, %[[COPY:.*]] :
// CHECK: memref.distinct_objects %arg0, %[[COPY]]
func.func @distinct(%a: memref<4xf32>, %i: index) -> f32 {
  %b = memref.alloc() : memref<4xf32>
  memref.copy %a, %b : memref<4xf32> to memref<4xf32>
  %x, %y = memref.distinct_objects %a, %b : memref<4xf32>, memref<4xf32>
  %u = memref.load %x[%i] : memref<4xf32>
  %v = memref.load %y[%i] : memref<4xf32>
  %s = arith.addf %u, %v : f32
  memref.dealloc %b : memref<4xf32>
  return %s : f32
}

// The source is a snapshot that lives until the wait, and the target is read anew after it.
// CHECK-LABEL: func @dma
// CHECK: memref.copy %arg0, %[[SOURCE:.*]] :
// CHECK: memref.dma_start %[[SOURCE]][
// CHECK-NOT: memref.dealloc
// CHECK: memref.dma_wait
// CHECK: memref.load
func.func @dma(%a: memref<4xf32>, %i: index, %v: f32) -> f32 {
  %b = memref.alloc() : memref<4xf32, 1>
  %c = memref.alloc() : memref<4xf32>
  %tag = memref.alloc() : memref<1xi32>
  memref.copy %a, %c : memref<4xf32> to memref<4xf32>
  memref.store %v, %b[%i] : memref<4xf32, 1>
  memref.dma_start %c[%i], %b[%i], %i, %tag[%i] : memref<4xf32>, memref<4xf32, 1>, memref<1xi32>
  memref.store %v, %a[%i] : memref<4xf32>
  memref.dma_wait %tag[%i], %i : memref<1xi32>
  %u = memref.load %b[%i] : memref<4xf32, 1>
  memref.dealloc %b : memref<4xf32, 1>
  memref.dealloc %c : memref<4xf32>
  memref.dealloc %tag : memref<1xi32>
  return %u : f32
}

// A clone may be its source's memory, so the copy can't give way to a buffer that is written later.
// CHECK-LABEL: func @clone
// CHECK: memref.copy %arg0, %[[COPY:.*]] :
// CHECK: bufferization.clone %[[COPY]]
func.func @clone(%a: memref<4xf32>, %i: index, %v: f32) -> f32 {
  %b = memref.alloc() : memref<4xf32>
  memref.copy %a, %b : memref<4xf32> to memref<4xf32>
  %c = bufferization.clone %b : memref<4xf32> to memref<4xf32>
  memref.dealloc %b : memref<4xf32>
  memref.store %v, %a[%i] : memref<4xf32>
  %u = memref.load %c[%i] : memref<4xf32>
  memref.dealloc %c : memref<4xf32>
  return %u : f32
}
