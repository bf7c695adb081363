// A view as vectors keeps the dimensions that don't move into them.
// RUN: opt-run %s | FileCheck %s
// CHECK: result 0: 4xi32 = [5, 6, 7, 8]
memref.global "private" constant @rows : memref<2x4xi32> = dense<[[1, 2, 3, 4], [5, 6, 7, 8]]> {alignment = 16}

func.func @main() -> vector<4xi32> {
  %c1 = arith.constant 1 : index
  %rows = memref.get_global @rows : memref<2x4xi32>
  %vectors = vector.type_cast %rows : memref<2x4xi32> to memref<2xvector<4xi32>>
  %second = memref.load %vectors[%c1] : memref<2xvector<4xi32>>
  return %second : vector<4xi32>
}
