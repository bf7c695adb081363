// RUN: opt-tool --sink-allocations %s > %t
// RUN: FileCheck %s < %t
// A second run finds nothing to do.
// RUN: opt-tool --sink-allocations %t | diff - %t

// CHECK-LABEL: func @between_intervals
// CHECK-NEXT:    %[[A:.*]] = memref.alloc(%arg0) {alignment = 64 : i64} : memref<?xf32, 1>
// CHECK-NEXT:    memref.copy %arg1, %[[A]]
// CHECK-NEXT:    memref.copy %[[A]], %arg2
// CHECK-NEXT:    memref.dealloc %[[A]]
// CHECK-NEXT:    memref.copy %arg1, %arg2
// CHECK-NEXT:    %[[B:.*]] = memref.alloc(%arg0) {alignment = 64 : i64} : memref<?xf32, 1>
// CHECK-NEXT:    memref.copy %arg1, %[[B]]
// CHECK-NEXT:    memref.copy %[[B]], %arg2
// CHECK-NEXT:    memref.dealloc %[[B]]
func.func @between_intervals(%n: index, %x: memref<4xf32>, %out: memref<4xf32>) {
  %a = memref.alloc(%n) {alignment = 64} : memref<?xf32, 1>
  memref.copy %x, %a : memref<4xf32> to memref<?xf32, 1>
  memref.copy %a, %out : memref<?xf32, 1> to memref<4xf32>
  memref.copy %x, %out : memref<4xf32> to memref<4xf32>
  memref.copy %x, %a : memref<4xf32> to memref<?xf32, 1>
  memref.copy %a, %out : memref<?xf32, 1> to memref<4xf32>
  memref.dealloc %a : memref<?xf32, 1>
  return
}

// CHECK-LABEL: func @through_views
// CHECK:         %[[A:.*]] = memref.alloc()
// CHECK-NEXT:    memref.expand_shape %[[A]]
// CHECK:         memref.dealloc %[[A]]
// CHECK-NEXT:    %[[B:.*]] = memref.alloc()
// CHECK-NEXT:    %[[SQUARE:.*]] = memref.expand_shape %[[B]]
// CHECK-NEXT:    linalg.fill {{.*}} outs(%[[SQUARE]]
// CHECK-NEXT:    memref.copy %[[B]]
// CHECK-NEXT:    memref.dealloc %[[B]]
func.func @through_views(%v: f32, %out: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  %square = memref.expand_shape %a [[0, 1]] output_shape [2, 2] : memref<4xf32> into memref<2x2xf32>
  linalg.fill ins(%v : f32) outs(%square : memref<2x2xf32>)
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  linalg.fill ins(%v : f32) outs(%square : memref<2x2xf32>)
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @the_last_piece_is_returned
// CHECK:         memref.dealloc
// CHECK-NEXT:    %[[B:.*]] = memref.alloc()
// CHECK-NEXT:    linalg.fill
// CHECK-NEXT:    return %[[B]]
func.func @the_last_piece_is_returned(%v: f32, %out: memref<4xf32>) -> memref<4xf32> {
  %a = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  return %a : memref<4xf32>
}

// CHECK-LABEL: func @overwritten_by_a_loop
// CHECK:         memref.dealloc
// CHECK-NEXT:    memref.alloc(%arg0)
// CHECK-NEXT:    scf.for
func.func @overwritten_by_a_loop(%n: index, %v: f32, %out: memref<?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.alloc(%n) : memref<?xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<?xf32>)
  memref.copy %a, %out : memref<?xf32> to memref<?xf32>
  scf.for %i = %c0 to %n step %c1 {
    memref.store %v, %a[%i] : memref<?xf32>
  }
  memref.copy %a, %out : memref<?xf32> to memref<?xf32>
  memref.dealloc %a : memref<?xf32>
  return
}

// CHECK-LABEL: func @overwritten_by_a_loop_of_blocks
// CHECK:         memref.dealloc
// CHECK-NEXT:    %[[B:.*]] = memref.alloc()
// CHECK-NEXT:    cf.br
// CHECK:         memref.store %arg0, %[[B]]
// CHECK:         memref.dealloc %[[B]]
func.func @overwritten_by_a_loop_of_blocks(%v: f32, %out: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %a = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  cf.br ^test(%c0 : index)
^test(%i: index):
  %more = arith.cmpi slt, %i, %c4 : index
  cf.cond_br %more, ^body, ^end
^body:
  memref.store %v, %a[%i] : memref<4xf32>
  %next = arith.addi %i, %c1 : index
  cf.br ^test(%next : index)
^end:
  memref.copy %a, %out : memref<4xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
}
