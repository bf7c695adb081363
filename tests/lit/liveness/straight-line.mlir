// RUN: opt-tool --optimize-allocation-liveness %s | FileCheck %s

// CHECK-LABEL: func @after_last_use
// CHECK:       %[[A:.*]] = memref.alloc
// CHECK-NEXT:  memref.copy %arg0, %[[A]]
// CHECK-NEXT:  %[[B:.*]] = memref.alloc
// CHECK-NEXT:  memref.copy %[[A]], %[[B]]
// CHECK-NEXT:  memref.dealloc %[[A]]
// CHECK-NEXT:  memref.copy %[[B]], %arg0
// CHECK-NEXT:  memref.dealloc %[[B]]
// CHECK-NEXT:  return
func.func @after_last_use(%io: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  memref.copy %io, %a : memref<4xf32> to memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  memref.copy %a, %b : memref<4xf32> to memref<4xf32>
  memref.copy %b, %io : memref<4xf32> to memref<4xf32>
  memref.dealloc %b : memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @use_of_a_view_in_a_region
// CHECK:       scf.if
// CHECK-NEXT:    memref.load
// CHECK-NEXT:  }
// CHECK-NEXT:  memref.dealloc
// CHECK-NEXT:  arith.constant 7
func.func @use_of_a_view_in_a_region(%p: i1, %i: index) -> i32 {
  %a = memref.alloc() : memref<4xf32>
  %v = memref.cast %a : memref<4xf32> to memref<?xf32>
  scf.if %p {
    %x = memref.load %v[%i] : memref<?xf32>
  }
  %r = arith.constant 7 : i32
  memref.dealloc %a : memref<4xf32>
  return %r : i32
}

// CHECK-LABEL: func @free_through_a_view
// CHECK:       memref.load %alloc
// CHECK-NEXT:  memref.dealloc %cast
// CHECK-NEXT:  arith.addf
func.func @free_through_a_view(%i: index) -> f32 {
  %a = memref.alloc() : memref<4xf32>
  %v = memref.cast %a : memref<4xf32> to memref<?xf32>
  %x = memref.load %a[%i] : memref<4xf32>
  %y = arith.addf %x, %x : f32
  memref.dealloc %v : memref<?xf32>
  return %y : f32
}

// The use after the first free can only be of the other buffer.
// CHECK-LABEL: func @alias_outlives_the_buffer
// CHECK:       arith.select
// CHECK-NEXT:  memref.dealloc %alloc :
// CHECK-NEXT:  arith.constant 7
func.func @alias_outlives_the_buffer(%p: i1, %other: memref<f32>) -> f32 {
  %a = memref.alloc() : memref<f32>
  %s = arith.select %p, %a, %other : memref<f32>
  %c = arith.constant 7 : i32
  memref.dealloc %a : memref<f32>
  %x = memref.load %s[] : memref<f32>
  return %x : f32
}

// CHECK-LABEL: func @conditional_free_stays_in_its_branch
// CHECK:       scf.if
// CHECK-NEXT:    memref.dealloc
// CHECK-NEXT:    memref.store
func.func @conditional_free_stays_in_its_branch(%p: i1, %x: f32, %out: memref<f32>) {
  %a = memref.alloc() : memref<f32>
  memref.store %x, %a[] : memref<f32>
  scf.if %p {
    memref.store %x, %out[] : memref<f32>
    memref.dealloc %a : memref<f32>
  }
  return
}

// An argument may alias the others.
// CHECK-LABEL: func @free_of_an_argument_stays
// CHECK:       memref.store %{{.*}}, %arg1
// CHECK-NEXT:  memref.dealloc %arg0
func.func @free_of_an_argument_stays(%a: memref<f32>, %b: memref<f32>, %x: f32) {
  memref.store %x, %a[] : memref<f32>
  memref.store %x, %b[] : memref<f32>
  memref.dealloc %a : memref<f32>
  return
}

// CHECK-LABEL: func @realloc_stays
// CHECK:       arith.addf
// CHECK-NEXT:  %[[BIG:.*]] = memref.realloc
// CHECK-NEXT:  memref.load %[[BIG]]
// CHECK-NEXT:  memref.dealloc %[[BIG]]
func.func @realloc_stays(%x: f32, %i: index) -> f32 {
  %a = memref.alloc() : memref<4xf32>
  memref.store %x, %a[%i] : memref<4xf32>
  %y = arith.addf %x, %x : f32
  %big = memref.realloc %a : memref<4xf32> to memref<8xf32>
  %z = memref.load %big[%i] : memref<8xf32>
  %r = arith.mulf %y, %z : f32
  memref.dealloc %big : memref<8xf32>
  return %r : f32
}

// CHECK-LABEL: func @unused_buffer_goes_at_once
// CHECK-NEXT:  %[[WINDOW:.*]] = memref.alloc
// CHECK-NEXT:  memref.dealloc %[[WINDOW]]
// CHECK-NEXT:  memref.store
func.func @unused_buffer_goes_at_once(%out: memref<f32>, %x: f32) {
  %window = memref.alloc() : memref<2x2xf32>
  memref.store %x, %out[] : memref<f32>
  memref.dealloc %window : memref<2x2xf32>
  return
}
