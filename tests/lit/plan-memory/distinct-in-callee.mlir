// Buffers that a callee promises to be separate allocations stay so.
// RUN: opt-tool --plan-memory %s -o %t && FileCheck %s < %t

func.func private @add(%a: memref<16xf32>, %b: memref<16xf32>, %r: memref<16xf32>) {
  %p, %q = memref.distinct_objects %a, %b : memref<16xf32>, memref<16xf32>
  linalg.add ins(%p, %q : memref<16xf32>, memref<16xf32>) outs(%r : memref<16xf32>)
  return
}
// CHECK-LABEL: func.func @main(
// CHECK-NOT: memref.view
// CHECK-COUNT-2: memref.alloc() : memref<16xf32>
func.func @main(%x: memref<16xf32>, %r: memref<16xf32>) {
  %a = memref.alloc() : memref<16xf32>
  %b = memref.alloc() : memref<16xf32>
  linalg.negf ins(%x : memref<16xf32>) outs(%a : memref<16xf32>)
  memref.copy %a, %b : memref<16xf32> to memref<16xf32>
  call @add(%a, %b, %r) : (memref<16xf32>, memref<16xf32>, memref<16xf32>) -> ()
  memref.dealloc %a : memref<16xf32>
  memref.dealloc %b : memref<16xf32>
  return
}
