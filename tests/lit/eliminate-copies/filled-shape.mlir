// A filled buffer stays while a view of another takes its shape from it.
// RUN: opt-tool --eliminate-copies %s -o %t && FileCheck %s < %t
// RUN: opt-run --entry=main --compare %s %t

// CHECK-LABEL: func.func @main(
// CHECK: linalg.fill
// CHECK: memref.reshape
// CHECK: linalg.negf
func.func @main(%x: memref<16xf32>, %o: memref<2xindex>, %y: memref<4x4xf32>) {
  %c4 = arith.constant 4 : index
  %s = memref.alloc() : memref<2xindex>
  linalg.fill ins(%c4 : index) outs(%s : memref<2xindex>)
  memref.copy %s, %o : memref<2xindex> to memref<2xindex>
  %r = memref.reshape %x(%s) : (memref<16xf32>, memref<2xindex>) -> memref<4x4xf32>
  linalg.negf ins(%r : memref<4x4xf32>) outs(%y : memref<4x4xf32>)
  memref.dealloc %s : memref<2xindex>
  return
}
