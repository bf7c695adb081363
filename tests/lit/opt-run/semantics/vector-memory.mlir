// Moving vectors to and from memory.
// The digest is the one that LLVM's compiled code gives.
// RUN: opt-run %s | FileCheck %s
// CHECK: digest: 6f0deca0053b1770
#swap = affine_map<(i, j) -> (j, i)>
#repeat = affine_map<(i, j) -> (i, 0)>
func.func @main(%x: memref<3x5xf32>, %y: memref<4x6xf32>, %z: memref<16xf32>) -> (vector<2x4xf32>, vector<2x4xf32>,
    vector<4x2xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<2xf32>, vector<4xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %pad = arith.constant 9.0 : f32
  %mask = arith.constant dense<[true, false, true, true]> : vector<4xi1>
  %corner = vector.create_mask %c3, %c1 : vector<4x2xi1>
  %steps = arith.constant dense<[7, 100, 2, 11]> : vector<4xi32>
  %v = vector.load %x[%c1, %c1] : memref<3x5xf32>, vector<4xf32>
  %edge = vector.transfer_read %x[%c2, %c2], %pad : memref<3x5xf32>, vector<2x4xf32>
  %r1 = vector.transfer_read %x[%c0, %c1], %pad, %corner {permutation_map = #swap} : memref<3x5xf32>, vector<2x4xf32>
  %r2 = vector.transfer_read %x[%c1, %c3], %pad {permutation_map = #repeat, in_bounds = [false, true]} : memref<3x5xf32>, vector<4x2xf32>
  %r3 = vector.mask %mask { vector.transfer_read %z[%c3], %pad : memref<16xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  %r4 = vector.maskedload %z[%c2], %mask, %v : memref<16xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %r5 = vector.expandload %z[%c2], %mask, %v : memref<16xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %r6 = vector.gather %z[%c1][%steps], %mask, %v : memref<16xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %r7 = affine.vector_load %y[1, 2] : memref<4x6xf32>, vector<2xf32>
  %r8 = vector.fma %v, %v, %v : vector<4xf32>
  vector.transfer_write %edge, %y[%c1, %c3] {permutation_map = #swap} : vector<2x4xf32>, memref<4x6xf32>
  vector.maskedstore %y[%c0, %c0], %mask, %v : memref<4x6xf32>, vector<4xi1>, vector<4xf32>
  vector.compressstore %z[%c0], %mask, %v : memref<16xf32>, vector<4xi1>, vector<4xf32>
  vector.scatter %z[%c3][%steps], %mask, %v : memref<16xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  vector.store %v, %x[%c0, %c1] : memref<3x5xf32>, vector<4xf32>
  return %edge, %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8 : vector<2x4xf32>, vector<2x4xf32>, vector<4x2xf32>,
    vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<2xf32>, vector<4xf32>
}
