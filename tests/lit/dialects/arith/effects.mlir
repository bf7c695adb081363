// A cast or a choice of buffers has no effects, but its result refers to their memory.
// RUN: opt-tool %s --print-memory-effects | FileCheck %s

// CHECK-LABEL: effects of @casts
// CHECK-NEXT:  memref.dealloc {{.*}}: free %1
// CHECK-NEXT:  effects of @caller
// CHECK-NEXT:  func.call {{.*}}: may free %arg1, may free %arg2

func.func @casts(%c: i1, %a: memref<4xi32>, %b: memref<4xf32>) {
  %same = arith.bitcast %a : memref<4xi32> to memref<4xf32>
  %either = arith.select %c, %same, %b : memref<4xf32>
  memref.dealloc %either : memref<4xf32>
  return
}

func.func @caller(%c: i1, %a: memref<4xi32>, %b: memref<4xf32>) {
  call @casts(%c, %a, %b) : (i1, memref<4xi32>, memref<4xf32>) -> ()
  return
}
