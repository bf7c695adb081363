// A buffer that is live at many exits keeps its one free, or else the output would grow with the square of the input.
// RUN: opt-tool --optimize-allocation-liveness %s | FileCheck %s

// CHECK: %[[FIRST:.*]] = memref.alloc
// CHECK-COUNT-14: memref.alloc
// CHECK-NEXT: %[[LAST:.*]] = memref.alloc
// CHECK-NEXT: memref.copy %[[FIRST]],
// CHECK-NEXT: memref.dealloc %[[FIRST]] :
// CHECK-NOT: memref.dealloc %[[LAST]] :
// CHECK: memref.copy %[[LAST]],
// CHECK: memref.dealloc %[[LAST]] :
// CHECK-NOT: memref.dealloc %[[LAST]] :
func.func @main(%p: i1, %out: memref<4xf32>) {
  %b0 = memref.alloc() : memref<4xf32>
  %b1 = memref.alloc() : memref<4xf32>
  %b2 = memref.alloc() : memref<4xf32>
  %b3 = memref.alloc() : memref<4xf32>
  %b4 = memref.alloc() : memref<4xf32>
  %b5 = memref.alloc() : memref<4xf32>
  %b6 = memref.alloc() : memref<4xf32>
  %b7 = memref.alloc() : memref<4xf32>
  %b8 = memref.alloc() : memref<4xf32>
  %b9 = memref.alloc() : memref<4xf32>
  %b10 = memref.alloc() : memref<4xf32>
  %b11 = memref.alloc() : memref<4xf32>
  %b12 = memref.alloc() : memref<4xf32>
  %b13 = memref.alloc() : memref<4xf32>
  %b14 = memref.alloc() : memref<4xf32>
  %b15 = memref.alloc() : memref<4xf32>
  memref.copy %b0, %out : memref<4xf32> to memref<4xf32>
  cf.cond_br %p, ^cleanup, ^next0
^next0:
  memref.copy %b1, %out : memref<4xf32> to memref<4xf32>
  cf.cond_br %p, ^cleanup, ^next1
^next1:
  memref.copy %b2, %out : memref<4xf32> to memref<4xf32>
  cf.cond_br %p, ^cleanup, ^next2
^next2:
  memref.copy %b3, %out : memref<4xf32> to memref<4xf32>
  cf.cond_br %p, ^cleanup, ^next3
^next3:
  memref.copy %b4, %out : memref<4xf32> to memref<4xf32>
  cf.cond_br %p, ^cleanup, ^next4
^next4:
  memref.copy %b5, %out : memref<4xf32> to memref<4xf32>
  cf.cond_br %p, ^cleanup, ^next5
^next5:
  memref.copy %b6, %out : memref<4xf32> to memref<4xf32>
  cf.cond_br %p, ^cleanup, ^next6
^next6:
  memref.copy %b7, %out : memref<4xf32> to memref<4xf32>
  cf.cond_br %p, ^cleanup, ^next7
^next7:
  memref.copy %b8, %out : memref<4xf32> to memref<4xf32>
  cf.cond_br %p, ^cleanup, ^next8
^next8:
  memref.copy %b9, %out : memref<4xf32> to memref<4xf32>
  cf.cond_br %p, ^cleanup, ^next9
^next9:
  memref.copy %b10, %out : memref<4xf32> to memref<4xf32>
  cf.cond_br %p, ^cleanup, ^next10
^next10:
  memref.copy %b11, %out : memref<4xf32> to memref<4xf32>
  cf.cond_br %p, ^cleanup, ^next11
^next11:
  memref.copy %b12, %out : memref<4xf32> to memref<4xf32>
  cf.cond_br %p, ^cleanup, ^next12
^next12:
  memref.copy %b13, %out : memref<4xf32> to memref<4xf32>
  cf.cond_br %p, ^cleanup, ^next13
^next13:
  memref.copy %b14, %out : memref<4xf32> to memref<4xf32>
  cf.cond_br %p, ^cleanup, ^next14
^next14:
  memref.copy %b15, %out : memref<4xf32> to memref<4xf32>
  cf.cond_br %p, ^cleanup, ^next15
^next15:
  cf.br ^cleanup
^cleanup:
  memref.dealloc %b0 : memref<4xf32>
  memref.dealloc %b1 : memref<4xf32>
  memref.dealloc %b2 : memref<4xf32>
  memref.dealloc %b3 : memref<4xf32>
  memref.dealloc %b4 : memref<4xf32>
  memref.dealloc %b5 : memref<4xf32>
  memref.dealloc %b6 : memref<4xf32>
  memref.dealloc %b7 : memref<4xf32>
  memref.dealloc %b8 : memref<4xf32>
  memref.dealloc %b9 : memref<4xf32>
  memref.dealloc %b10 : memref<4xf32>
  memref.dealloc %b11 : memref<4xf32>
  memref.dealloc %b12 : memref<4xf32>
  memref.dealloc %b13 : memref<4xf32>
  memref.dealloc %b14 : memref<4xf32>
  memref.dealloc %b15 : memref<4xf32>
  return
}
