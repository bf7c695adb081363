// An access that promises an alignment gets no memory that may lack it.
// RUN: opt-tool --eliminate-copies %s -o %t && FileCheck %s < %t
// RUN: opt-run --entry=slice --compare %s %t
// RUN: opt-run --entry=reallocated --compare %s %t
// RUN: opt-run --entry=filled --compare %s %t

// CHECK-LABEL: func.func @slice(
// CHECK: memref.alloc() {alignment = 64 : i64} : memref<16xf32>
func.func @slice(%x: memref<8xf32>) -> vector<4xf32> {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %t = memref.alloc() {alignment = 64} : memref<16xf32>
  %s = memref.subview %t[%c3][8][1] : memref<16xf32> to memref<8xf32, strided<[1], offset: ?>>
  linalg.negf ins(%x : memref<8xf32>) outs(%s : memref<8xf32, strided<[1], offset: ?>>)
  %v = vector.load %s[%c1] {alignment = 16} : memref<8xf32, strided<[1], offset: ?>>, vector<4xf32>
  memref.dealloc %t : memref<16xf32>
  return %v : vector<4xf32>
}

// CHECK-LABEL: func.func @reallocated(
// CHECK: memref.copy
func.func @reallocated(%x: memref<16xf32>) -> (memref<16xf32>, vector<4xf32>) {
  %c0 = arith.constant 0 : index
  %a = memref.alloc() : memref<32xf32>
  %h = memref.realloc %a : memref<32xf32> to memref<16xf32>
  %t = memref.alloc() {alignment = 4096} : memref<16xf32>
  linalg.negf ins(%x : memref<16xf32>) outs(%t : memref<16xf32>)
  %v = vector.load %t[%c0] {alignment = 4096} : memref<16xf32>, vector<4xf32>
  memref.copy %t, %h : memref<16xf32> to memref<16xf32>
  memref.dealloc %t : memref<16xf32>
  return %h, %v : memref<16xf32>, vector<4xf32>
}

// CHECK-LABEL: func.func @filled(
// CHECK: memref.copy
func.func @filled(%o: memref<1x1xf32>, %v: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = memref.alloc() {alignment = 4096} : memref<1x1xf32>
  scf.for %i = %c0 to %c1 step %c1 {
    memref.store %v, %t[%i, %c0] {alignment = 4096} : memref<1x1xf32>
  }
  memref.copy %t, %o : memref<1x1xf32> to memref<1x1xf32>
  memref.dealloc %t : memref<1x1xf32>
  return
}
