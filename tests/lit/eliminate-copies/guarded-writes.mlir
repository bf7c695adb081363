// No write moves ahead of an assertion that may be what keeps it in bounds.
// RUN: opt-tool --eliminate-copies %s -o %t && FileCheck %s < %t

// CHECK-LABEL: func.func @sizes(
// CHECK: cf.assert
// CHECK: memref.copy
func.func @sizes(%x: memref<?xf32>, %y: memref<?xf32>) -> memref<?xf32> {
  %c0 = arith.constant 0 : index
  %n = memref.dim %x, %c0 : memref<?xf32>
  %m = memref.dim %y, %c0 : memref<?xf32>
  %o = memref.alloc(%m) : memref<?xf32>
  %t = memref.alloc(%n) : memref<?xf32>
  linalg.negf ins(%x : memref<?xf32>) outs(%t : memref<?xf32>)
  %e = arith.cmpi eq, %n, %m : index
  cf.assert %e, "sizes"
  memref.copy %t, %o : memref<?xf32> to memref<?xf32>
  memref.dealloc %t : memref<?xf32>
  return %o : memref<?xf32>
}

// CHECK-LABEL: func.func @other_slice(
// CHECK: cf.assert
// CHECK: linalg.fill
func.func @other_slice(%x: memref<4xf32>, %k: index) -> memref<16xf32> {
  %z = arith.constant 0.0 : f32
  %c12 = arith.constant 12 : index
  %c99 = arith.constant 99 : index
  %i = arith.addi %k, %c99 : index
  %o = memref.alloc() : memref<16xf32>
  linalg.fill ins(%z : f32) outs(%o : memref<16xf32>)
  %t = memref.alloc() : memref<4xf32>
  linalg.negf ins(%x : memref<4xf32>) outs(%t : memref<4xf32>)
  %ok = arith.cmpi ule, %i, %c12 : index
  cf.assert %ok, "range"
  %p = memref.subview %o[%i][4][1] : memref<16xf32> to memref<4xf32, strided<[1], offset: ?>>
  linalg.fill ins(%z : f32) outs(%p : memref<4xf32, strided<[1], offset: ?>>)
  %s = memref.subview %o[0][4][1] : memref<16xf32> to memref<4xf32, strided<[1]>>
  memref.copy %t, %s : memref<4xf32> to memref<4xf32, strided<[1]>>
  memref.dealloc %t : memref<4xf32>
  return %o : memref<16xf32>
}

// CHECK-LABEL: func.func @constant_offset(
// CHECK: cf.assert
// CHECK: memref.copy
func.func @constant_offset(%x: memref<4xf32>, %k: index) -> memref<16xf32> {
  %c12 = arith.constant 12 : index
  %c99 = arith.constant 99 : index
  %o = memref.alloc() : memref<16xf32>
  %t = memref.alloc() : memref<4xf32>
  %ok = arith.cmpi ule, %c99, %c12 : index
  linalg.negf ins(%x : memref<4xf32>) outs(%t : memref<4xf32>)
  cf.assert %ok, "range"
  %p = memref.subview %o[%c99][4][1] : memref<16xf32> to memref<4xf32, strided<[1], offset: ?>>
  memref.copy %t, %p : memref<4xf32> to memref<4xf32, strided<[1], offset: ?>>
  memref.dealloc %t : memref<4xf32>
  return %o : memref<16xf32>
}

// CHECK-LABEL: func.func @chosen(
// CHECK: cf.assert
// CHECK: memref.copy
func.func @chosen(%x: memref<16xf32>, %y: memref<?xf32> {llvm.noalias}) {
  %c0 = arith.constant 0 : index
  %n = arith.constant 16 : index
  %m = memref.dim %y, %c0 : memref<?xf32>
  %t = memref.alloc() : memref<16xf32>
  linalg.negf ins(%x : memref<16xf32>) outs(%t : memref<16xf32>)
  %e = arith.cmpi eq, %n, %m : index
  cf.assert %e, "sizes"
  %c = memref.subview %y[0][16][1] : memref<?xf32> to memref<16xf32, strided<[1]>>
  %s = arith.select %e, %c, %c : memref<16xf32, strided<[1]>>
  memref.copy %t, %s : memref<16xf32> to memref<16xf32, strided<[1]>>
  memref.dealloc %t : memref<16xf32>
  return
}
