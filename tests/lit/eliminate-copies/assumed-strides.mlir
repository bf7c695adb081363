// A type with dynamic strides takes any memory, but what uses it may count on the strides that it had.
// RUN: opt-tool --eliminate-copies %s -o %t && FileCheck %s < %t
// RUN: opt-run --entry=cast_back --compare %s %t
// RUN: opt-run --entry=collapse --compare %s %t
// RUN: opt-run --entry=gather --compare %s %t
// RUN: opt-run --entry=callee_casts --compare %s %t
// RUN: opt-run --entry=callee_collapses --compare %s %t
// RUN: opt-run --entry=callee_ranks --compare %s %t

// CHECK-LABEL: func.func @cast_back(
// CHECK-NOT: to memref<4x4xf32>
// CHECK: return
func.func @cast_back(%o: memref<8x8xf32>) -> memref<4x4xf32> {
  %t = memref.alloc() : memref<4x4xf32>
  %s = memref.subview %o[1,1][4,4][1,1] : memref<8x8xf32> to memref<4x4xf32, strided<[8,1], offset: 9>>
  memref.copy %s, %t : memref<4x4xf32, strided<[8,1], offset: 9>> to memref<4x4xf32>
  %c = memref.cast %t : memref<4x4xf32> to memref<4x4xf32, strided<[?, ?], offset: ?>>
  %f = memref.cast %c : memref<4x4xf32, strided<[?, ?], offset: ?>> to memref<4x4xf32>
  %r = memref.alloc() : memref<4x4xf32>
  linalg.negf ins(%f : memref<4x4xf32>) outs(%r : memref<4x4xf32>)
  memref.dealloc %t : memref<4x4xf32>
  return %r : memref<4x4xf32>
}

// CHECK-LABEL: func.func @collapse(
// CHECK: memref.copy
func.func @collapse(%x: memref<4x4xf32>, %o: memref<8x8xf32>, %y: memref<16xf32>) {
  %t = memref.alloc() : memref<4x4xf32>
  %s = memref.subview %o[0,0][4,4][1,1] : memref<8x8xf32> to memref<4x4xf32, strided<[8,1]>>
  memref.copy %s, %t : memref<4x4xf32, strided<[8,1]>> to memref<4x4xf32>
  %c = memref.cast %t : memref<4x4xf32> to memref<4x4xf32, strided<[?, ?], offset: ?>>
  %f = memref.collapse_shape %c [[0,1]] : memref<4x4xf32, strided<[?, ?], offset: ?>> into memref<16xf32, strided<[?], offset: ?>>
  %r = memref.alloc() : memref<16xf32>
  linalg.negf ins(%f : memref<16xf32, strided<[?], offset: ?>>) outs(%r : memref<16xf32>)
  memref.dealloc %t : memref<4x4xf32>
  linalg.add ins(%r, %y : memref<16xf32>, memref<16xf32>) outs(%y : memref<16xf32>)
  memref.dealloc %r : memref<16xf32>
  return
}

// CHECK-LABEL: func.func @gather(
// CHECK: memref.copy
func.func @gather(%o: memref<8x8xf32>) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %t = memref.alloc() : memref<4x4xf32>
  %s = memref.subview %o[1,1][4,4][1,1] : memref<8x8xf32> to memref<4x4xf32, strided<[8,1], offset: 9>>
  memref.copy %s, %t : memref<4x4xf32, strided<[8,1], offset: 9>> to memref<4x4xf32>
  %d = memref.cast %t : memref<4x4xf32> to memref<4x4xf32, strided<[?,1], offset: ?>>
  %i = arith.constant dense<[0,5,10,15]> : vector<4xi32>
  %m = arith.constant dense<true> : vector<4xi1>
  %z = arith.constant dense<0.0> : vector<4xf32>
  %v = vector.gather %d[%c0, %c0][%i], %m, %z : memref<4x4xf32, strided<[?,1], offset: ?>>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  memref.dealloc %t : memref<4x4xf32>
  return %v : vector<4xf32>
}

func.func private @cast(%c: memref<4x4xf32, strided<[?, ?], offset: ?>>, %r: memref<4x4xf32>) {
  %f = memref.cast %c : memref<4x4xf32, strided<[?, ?], offset: ?>> to memref<4x4xf32>
  linalg.negf ins(%f : memref<4x4xf32>) outs(%r : memref<4x4xf32>)
  return
}
// CHECK-LABEL: func.func @callee_casts(
// CHECK: memref.copy
func.func @callee_casts(%o: memref<8x8xf32>) -> memref<4x4xf32> {
  %t = memref.alloc() : memref<4x4xf32>
  %s = memref.subview %o[1,1][4,4][1,1] : memref<8x8xf32> to memref<4x4xf32, strided<[8,1], offset: 9>>
  memref.copy %s, %t : memref<4x4xf32, strided<[8,1], offset: 9>> to memref<4x4xf32>
  %c = memref.cast %t : memref<4x4xf32> to memref<4x4xf32, strided<[?, ?], offset: ?>>
  %r = memref.alloc() : memref<4x4xf32>
  call @cast(%c, %r) : (memref<4x4xf32, strided<[?, ?], offset: ?>>, memref<4x4xf32>) -> ()
  memref.dealloc %t : memref<4x4xf32>
  return %r : memref<4x4xf32>
}

func.func private @flatten(%c: memref<4x4xf32, strided<[?, ?], offset: ?>>, %r: memref<16xf32>) {
  %f = memref.collapse_shape %c [[0,1]] : memref<4x4xf32, strided<[?, ?], offset: ?>> into memref<16xf32, strided<[?], offset: ?>>
  linalg.negf ins(%f : memref<16xf32, strided<[?], offset: ?>>) outs(%r : memref<16xf32>)
  return
}
// CHECK-LABEL: func.func @callee_collapses(
// CHECK: memref.copy
func.func @callee_collapses(%o: memref<8x8xf32>) -> memref<16xf32> {
  %t = memref.alloc() : memref<4x4xf32>
  %s = memref.subview %o[1,1][4,4][1,1] : memref<8x8xf32> to memref<4x4xf32, strided<[8,1], offset: 9>>
  memref.copy %s, %t : memref<4x4xf32, strided<[8,1], offset: 9>> to memref<4x4xf32>
  %c = memref.cast %t : memref<4x4xf32> to memref<4x4xf32, strided<[?, ?], offset: ?>>
  %r = memref.alloc() : memref<16xf32>
  call @flatten(%c, %r) : (memref<4x4xf32, strided<[?, ?], offset: ?>>, memref<16xf32>) -> ()
  memref.dealloc %t : memref<4x4xf32>
  return %r : memref<16xf32>
}

func.func private @rank(%c: memref<*xf32>, %r: memref<4x4xf32>) {
  %f = memref.cast %c : memref<*xf32> to memref<4x4xf32>
  linalg.negf ins(%f : memref<4x4xf32>) outs(%r : memref<4x4xf32>)
  return
}
// CHECK-LABEL: func.func @callee_ranks(
// CHECK: memref.copy
func.func @callee_ranks(%o: memref<8x8xf32>) -> memref<4x4xf32> {
  %t = memref.alloc() : memref<4x4xf32>
  %s = memref.subview %o[1,1][4,4][1,1] : memref<8x8xf32> to memref<4x4xf32, strided<[8,1], offset: 9>>
  memref.copy %s, %t : memref<4x4xf32, strided<[8,1], offset: 9>> to memref<4x4xf32>
  %d = memref.cast %t : memref<4x4xf32> to memref<4x4xf32, strided<[?, ?], offset: ?>>
  %c = memref.cast %d : memref<4x4xf32, strided<[?, ?], offset: ?>> to memref<*xf32>
  %r = memref.alloc() : memref<4x4xf32>
  call @rank(%c, %r) : (memref<*xf32>, memref<4x4xf32>) -> ()
  memref.dealloc %t : memref<4x4xf32>
  return %r : memref<4x4xf32>
}
