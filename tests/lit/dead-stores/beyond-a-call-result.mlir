// RUN: opt-tool --eliminate-dead-stores %s | FileCheck %s

// A call may give a view of a larger allocation. Overwriting all of that view leaves the rest alive.

func.func private @head() -> memref<2xf32> {
  %all = memref.alloc() : memref<4xf32>
  %head = memref.reinterpret_cast %all to offset: [0], sizes: [2], strides: [1] : memref<4xf32> to memref<2xf32>
  return %head : memref<2xf32>
}

// CHECK-LABEL: func @main
// CHECK:       memref.store
// CHECK:       memref.load
func.func @main(%x: f32) -> f32 {
  %c3 = arith.constant 3 : index
  %head = call @head() : () -> memref<2xf32>
  %all = memref.reinterpret_cast %head to offset: [0], sizes: [4], strides: [1] : memref<2xf32> to memref<4xf32>
  memref.store %x, %all[%c3] : memref<4xf32>
  linalg.fill ins(%x : f32) outs(%head : memref<2xf32>)
  %last = memref.load %all[%c3] : memref<4xf32>
  memref.dealloc %head : memref<2xf32>
  return %last : f32
}
