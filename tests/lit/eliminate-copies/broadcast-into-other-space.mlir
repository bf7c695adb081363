// The readers of a broadcast go on reading the memory space that they did.
// RUN: opt-tool --eliminate-copies %s -o %t && FileCheck %s < %t

// CHECK-LABEL: func.func @main(
// CHECK: linalg.broadcast
func.func @main(%x: memref<4xf32>) -> memref<4x4xf32, 1> {
  %a = memref.alloc() : memref<4x4xf32, 1>
  %r = memref.alloc() : memref<4x4xf32, 1>
  linalg.broadcast ins(%x : memref<4xf32>) outs(%a : memref<4x4xf32, 1>) dimensions = [0]
  linalg.negf ins(%a : memref<4x4xf32, 1>) outs(%r : memref<4x4xf32, 1>)
  memref.dealloc %a : memref<4x4xf32, 1>
  return %r : memref<4x4xf32, 1>
}
