// Two buffers stay two if an op asks, or promises, that they are.
// RUN: opt-tool --eliminate-copies %s -o %t && FileCheck %s < %t
// RUN: opt-run --entry=retained --compare %s %t

// CHECK-LABEL: func.func @retained(
// CHECK: memref.copy
func.func @retained(%x: memref<16xf32>) -> (i1, f32, f32) {
  %c0 = arith.constant 0 : index
  %true = arith.constant true
  %a = memref.alloc() : memref<16xf32>
  %b = memref.alloc() : memref<16xf32>
  linalg.negf ins(%x : memref<16xf32>) outs(%a : memref<16xf32>)
  memref.copy %a, %b : memref<16xf32> to memref<16xf32>
  %r:2 = bufferization.dealloc (%a : memref<16xf32>) if (%true) retain (%a, %b : memref<16xf32>, memref<16xf32>)
  %v = memref.load %b[%c0] : memref<16xf32>
  %w = memref.load %a[%c0] : memref<16xf32>
  memref.store %w, %x[%c0] : memref<16xf32>
  %u = memref.load %a[%c0] : memref<16xf32>
  memref.dealloc %a : memref<16xf32>
  memref.dealloc %b : memref<16xf32>
  return %r#1, %v, %u : i1, f32, f32
}

func.func private @add(%a: memref<16xf32>, %b: memref<16xf32>, %r: memref<16xf32>) {
  %p, %q = memref.distinct_objects %a, %b : memref<16xf32>, memref<16xf32>
  linalg.add ins(%p, %q : memref<16xf32>, memref<16xf32>) outs(%r : memref<16xf32>)
  return
}
// CHECK-LABEL: func.func @distinct_in_callee(
// CHECK: memref.copy
func.func @distinct_in_callee(%x: memref<16xf32>, %r: memref<16xf32>) {
  %a = memref.alloc() : memref<16xf32>
  %b = memref.alloc() : memref<16xf32>
  linalg.negf ins(%x : memref<16xf32>) outs(%a : memref<16xf32>)
  memref.copy %a, %b : memref<16xf32> to memref<16xf32>
  call @add(%a, %b, %r) : (memref<16xf32>, memref<16xf32>, memref<16xf32>) -> ()
  memref.dealloc %a : memref<16xf32>
  memref.dealloc %b : memref<16xf32>
  return
}
