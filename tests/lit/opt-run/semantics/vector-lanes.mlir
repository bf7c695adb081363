// Moving lanes about, and combining them.
// The digest is the one that LLVM's compiled code gives.
// RUN: opt-run %s | FileCheck %s
// CHECK: digest: 8ca59c679bfaf0dd
#matmul = {
  indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
  iterator_types = ["parallel", "parallel", "reduction"]
}
func.func @main() -> (vector<4x2xi32>, vector<2x4xi32>, vector<2x4xi32>, vector<2x4xi32>, vector<2x2xi32>,
    vector<2x4xi32>, vector<4xi32>, vector<2x2xi32>, vector<2xi32>, vector<4xi32>, vector<2xi64>, vector<8xi8>,
    vector<2x4xi32>, i32, i32, i32, vector<2xi32>, vector<4xi32>, vector<2x4xi32>, vector<2x2xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %m = arith.constant dense<[[1, 2, 3, 4], [5, -6, 7, 8]]> : vector<2x4xi32>
  %row = vector.extract %m[%c1] : vector<4xi32> from vector<2x4xi32>
  %s = vector.extract %m[0, 2] : i32 from vector<2x4xi32>
  %pair = vector.extract_strided_slice %row {offsets = [1], sizes = [2], strides = [1]} : vector<4xi32> to vector<2xi32>
  %column = vector.shape_cast %pair : vector<2xi32> to vector<2x1xi32>
  %t = vector.transpose %m, [1, 0] : vector<2x4xi32> to vector<4x2xi32>
  %e:2 = vector.to_elements %pair : vector<2xi32>
  %even, %odd = vector.deinterleave %row : vector<4xi32> -> vector<2xi32>
  %square = vector.outerproduct %pair, %odd : vector<2xi32>, vector<2xi32>
  %mask = vector.create_mask %c3 : vector<4xi1>
  %corner = vector.constant_mask [1, 3] : vector<2x4xi1>
  %wide = vector.broadcast %column : vector<2x1xi32> to vector<2x4xi32>
  %r1 = vector.insert %s, %m[1, %c1] : i32 into vector<2x4xi32>
  %r2 = vector.insert %row, %m[0] : vector<4xi32> into vector<2x4xi32>
  %r3 = vector.broadcast %row : vector<4xi32> to vector<2x4xi32>
  %r4 = vector.extract_strided_slice %t {offsets = [1], sizes = [2], strides = [1]} : vector<4x2xi32> to vector<2x2xi32>
  %r5 = vector.insert_strided_slice %pair, %m {offsets = [1, 2], strides = [1]} : vector<2xi32> into vector<2x4xi32>
  %r6 = vector.shuffle %row, %pair [5, 0, 3, 4] : vector<4xi32>, vector<2xi32>
  %r7 = vector.shuffle %t, %square [4, 1] : vector<4x2xi32>, vector<2x2xi32>
  %r8 = vector.from_elements %e#1, %s : vector<2xi32>
  %r9 = vector.interleave %odd, %even : vector<2xi32> -> vector<4xi32>
  %r10 = vector.bitcast %row : vector<4xi32> to vector<2xi64>
  %r11 = vector.bitcast %pair : vector<2xi32> to vector<8xi8>
  %r12 = arith.select %corner, %m, %wide : vector<2x4xi1>, vector<2x4xi32>
  %r13 = vector.reduction <mul>, %row, %s : vector<4xi32> into i32
  %r14 = vector.reduction <maxui>, %row : vector<4xi32> into i32
  %r15 = vector.mask %mask { vector.reduction <add>, %row : vector<4xi32> into i32 } : vector<4xi1> -> i32
  %r16 = vector.multi_reduction <minsi>, %m, %pair [1] : vector<2x4xi32> to vector<2xi32>
  %r17 = vector.multi_reduction <add>, %m, %row [0] : vector<2x4xi32> to vector<4xi32>
  %r18 = vector.outerproduct %pair, %row, %m : vector<2xi32>, vector<4xi32>
  %r19 = vector.contract #matmul %m, %t, %square : vector<2x4xi32>, vector<4x2xi32> into vector<2x2xi32>
  return %t, %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8, %r9, %r10, %r11, %r12, %r13, %r14, %r15, %r16, %r17, %r18, %r19
    : vector<4x2xi32>, vector<2x4xi32>, vector<2x4xi32>, vector<2x4xi32>, vector<2x2xi32>, vector<2x4xi32>,
    vector<4xi32>, vector<2x2xi32>, vector<2xi32>, vector<4xi32>, vector<2xi64>, vector<8xi8>, vector<2x4xi32>, i32,
    i32, i32, vector<2xi32>, vector<4xi32>, vector<2x4xi32>, vector<2x2xi32>
}
