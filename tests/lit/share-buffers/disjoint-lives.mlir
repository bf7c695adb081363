// Buffers whose lives don't meet have one allocation, unless that raises the peak.
// RUN: opt-tool --share-buffers %s | FileCheck %s

!square = memref<2x2xf32>
!small = memref<2xi16>

// CHECK-LABEL: func @same_elements
// CHECK-NEXT:  %[[A:.*]] = memref.alloc() {alignment = 64 : i64}
// CHECK:       %[[B:.*]] = memref.expand_shape %[[A]]
// CHECK-NEXT:  memref.store %arg0, %[[B]]
// CHECK-NEXT:  memref.dealloc %[[A]]
// CHECK-NEXT:  return
func.func @same_elements(%v: f32, %i: index) {
  %a = memref.alloc() : memref<4xf32>
  memref.store %v, %a[%i] : memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  %b = memref.alloc() {alignment = 64} : !square
  memref.store %v, %b[%i, %i] : !square
  memref.dealloc %b : !square
  return
}

// CHECK-LABEL: func @other_elements
// CHECK-NEXT:  %[[BYTES:.*]] = memref.alloc() : memref<16xi8>
// CHECK:       memref.view %[[BYTES]]{{.*}} to memref<4xf32>
// CHECK:       memref.view %[[BYTES]]{{.*}} to memref<2xi16>
// CHECK:       memref.dealloc %[[BYTES]]
// CHECK-NEXT:  return
func.func @other_elements(%v: f32, %w: i16, %i: index) {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : !small
  memref.store %v, %a[%i] : memref<4xf32>
  memref.store %w, %b[%i] : !small
  memref.dealloc %a : memref<4xf32>
  memref.dealloc %b : !small
  return
}

// CHECK-LABEL:   func @peak_in_between
// CHECK-COUNT-3: memref.alloc
func.func @peak_in_between(%v: f32, %i: index) {
  %a = memref.alloc() : memref<4xf32>
  memref.store %v, %a[%i] : memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  %large = memref.alloc() : memref<64xf32, 1>
  memref.dealloc %large : memref<64xf32, 1>
  %b = memref.alloc() : memref<4xf32>
  memref.store %v, %b[%i] : memref<4xf32>
  memref.dealloc %b : memref<4xf32>
  return
}

// CHECK-LABEL:   func @lives_meet_in_a_loop
// CHECK-COUNT-2: memref.alloc
func.func @lives_meet_in_a_loop(%x: memref<4xf32>, %y: memref<f32>, %v: f32) {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  affine.for %i = 0 to 2 {
    linalg.dot ins(%a, %x : memref<4xf32>, memref<4xf32>) outs(%y : memref<f32>)
    linalg.fill ins(%v : f32) outs(%b : memref<4xf32>)
    linalg.dot ins(%b, %x : memref<4xf32>, memref<4xf32>) outs(%y : memref<f32>)
  }
  memref.dealloc %a : memref<4xf32>
  memref.dealloc %b : memref<4xf32>
  return
}
