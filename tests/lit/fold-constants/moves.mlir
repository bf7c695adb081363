// RUN: opt-tool %s --fold-constants -o %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t
// RUN: opt-run --compare %s %t --entry=again
// RUN: opt-tool %s --optimize-memory | FileCheck %s --check-prefix=ALL
// RUN: opt-tool %s --optimize-memory=fold-constants=false | FileCheck %s --check-prefix=OFF

// ALL: @blob_folded
// OFF-NOT: folded

#same = affine_map<(i, j) -> (i, j)>

// CHECK-NOT: constant @blob :
// CHECK: constant @blob_folded : memref<3x2xi16> = dense_resource<weights_folded> {alignment = 64 : i64}
memref.global "private" constant @blob : memref<2x3xi16> = dense_resource<weights>
// CHECK-NEXT: constant @flipped_folded : memref<2x3xf32> = dense<{{\[\[}}3.000000e+00, 2.000000e+00, 1.000000e+00], [6.000000e+00, 5.000000e+00, 4.000000e+00]]>
memref.global "private" constant @flipped : memref<2x3xf32> = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]>
// CHECK-NEXT: constant @left_folded : memref<2x4xi8> = dense<{{\[\[}}1, 3, -1, 8], [2, 4, -1, 9]]>
memref.global "private" constant @left : memref<4xi8> = dense<[1, 2, 3, 4]>
memref.global "private" constant @right : memref<2x1xi8> = dense<[[8], [9]]>

// CHECK-NEXT: func.func @main
// CHECK-NOT: memref.alloc
// CHECK: return
func.func @main(%a: memref<3x2xi16>, %b: memref<2x3xf32>, %c: memref<2x4xi8>) {
  %blob = memref.get_global @blob : memref<2x3xi16>
  %t = memref.alloc() {alignment = 64} : memref<3x2xi16>
  linalg.transpose ins(%blob : memref<2x3xi16>) outs(%t : memref<3x2xi16>) permutation = [1, 0]
  linalg.add ins(%t, %a : memref<3x2xi16>, memref<3x2xi16>) outs(%a : memref<3x2xi16>)
  memref.dealloc %t : memref<3x2xi16>

  %two = arith.constant 2 : index
  %flipped = memref.get_global @flipped : memref<2x3xf32>
  %f = memref.alloc() : memref<2x3xf32>
  linalg.generic {indexing_maps = [#same], iterator_types = ["parallel", "parallel"]} outs(%f : memref<2x3xf32>) {
  ^bb0(%out: f32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %k = arith.subi %two, %j : index
    %v = memref.load %flipped[%i, %k] : memref<2x3xf32>
    linalg.yield %v : f32
  }
  linalg.add ins(%f, %b : memref<2x3xf32>, memref<2x3xf32>) outs(%b : memref<2x3xf32>)
  memref.dealloc %f : memref<2x3xf32>

  // A reshape, a transposition, and then a concatenation with a border.
  %left = memref.get_global @left : memref<4xi8>
  %right = memref.get_global @right : memref<2x1xi8>
  %square = memref.expand_shape %left [[0, 1]] output_shape [2, 2] : memref<4xi8> into memref<2x2xi8>
  %u = memref.alloc() : memref<2x2xi8>
  linalg.transpose ins(%square : memref<2x2xi8>) outs(%u : memref<2x2xi8>) permutation = [1, 0]
  %p = memref.alloc() : memref<2x4xi8>
  %border = arith.constant -1 : i8
  linalg.fill ins(%border : i8) outs(%p : memref<2x4xi8>)
  %p0 = memref.subview %p[0, 0] [2, 2] [1, 1] : memref<2x4xi8> to memref<2x2xi8, strided<[4, 1]>>
  memref.copy %u, %p0 : memref<2x2xi8> to memref<2x2xi8, strided<[4, 1]>>
  %p1 = memref.subview %p[0, 3] [2, 1] [1, 1] : memref<2x4xi8> to memref<2x1xi8, strided<[4, 1], offset: 3>>
  memref.copy %right, %p1 : memref<2x1xi8> to memref<2x1xi8, strided<[4, 1], offset: 3>>
  linalg.add ins(%p, %c : memref<2x4xi8>, memref<2x4xi8>) outs(%c : memref<2x4xi8>)
  memref.dealloc %u : memref<2x2xi8>
  memref.dealloc %p : memref<2x4xi8>
  return
}

// The same transposition is the same constant. The buffer stays for what it holds later.
// CHECK-LABEL: func.func @again
// CHECK: memref.alloc
// CHECK: memref.get_global @blob_folded
// CHECK-NOT: linalg.transpose
func.func @again(%a: memref<3x2xi16>) {
  %blob = memref.get_global @blob : memref<2x3xi16>
  %t = memref.alloc() : memref<3x2xi16>
  affine.for %i = 0 to 2 {
    linalg.transpose ins(%blob : memref<2x3xi16>) outs(%t : memref<3x2xi16>) permutation = [1, 0]
    linalg.add ins(%t, %a : memref<3x2xi16>, memref<3x2xi16>) outs(%a : memref<3x2xi16>)
    memref.copy %a, %t : memref<3x2xi16> to memref<3x2xi16>
    linalg.add ins(%t, %a : memref<3x2xi16>, memref<3x2xi16>) outs(%a : memref<3x2xi16>)
  }
  memref.dealloc %t : memref<3x2xi16>
  return
}

// CHECK: dialect_resources
// CHECK-NOT: weights:
// CHECK: weights_folded: "0x10000000010004000200050003000600"
// CHECK-NOT: weights:
{-#
  dialect_resources: {
    builtin: {
      weights: "0x02000000010002000300040005000600"
    }
  }
#-}
