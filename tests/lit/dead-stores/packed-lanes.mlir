// A vector of `i1` packs its lanes, so storing one doesn't set as many elements.
// RUN: opt-tool %s --eliminate-dead-stores | FileCheck %s

// CHECK-LABEL: func @packed
// CHECK: memref.store
// CHECK: affine.vector_store
func.func @packed(%flags: memref<8xi1>, %flag: i1, %lanes: vector<8xi1>) {
  %c5 = arith.constant 5 : index
  memref.store %flag, %flags[%c5] : memref<8xi1>
  affine.vector_store %lanes, %flags[0] : memref<8xi1>, vector<8xi1>
  return
}

// CHECK-LABEL: func @whole_bytes
// CHECK-NOT: memref.store
// CHECK: affine.vector_store
func.func @whole_bytes(%bytes: memref<8xi8>, %byte: i8, %lanes: vector<8xi8>) {
  %c5 = arith.constant 5 : index
  memref.store %byte, %bytes[%c5] : memref<8xi8>
  affine.vector_store %lanes, %bytes[0] : memref<8xi8>, vector<8xi8>
  return
}
