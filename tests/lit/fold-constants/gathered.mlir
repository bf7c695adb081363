// A transposition that the exporter has fused into a sum.
// RUN: opt-tool %s --fold-constants --mlir-print-local-scope -o %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t

#x = affine_map<(m, n, k) -> (m, k)>
#w = affine_map<(m, n, k) -> (n, k)>
#y = affine_map<(m, n, k) -> (m, n)>
#product = {indexing_maps = [#x, #w, #y], iterator_types = ["parallel", "parallel", "reduction"]}

// CHECK:     @w_folded : memref<3x2xf32> = dense<{{\[\[}}4.000000e+00, 7.000000e+00], [5.000000e+00, 8.000000e+00], [6.0
// CHECK-NOT: @w :
// CHECK:     @public :
// CHECK-NOT: _folded :
memref.global "private" constant @w : memref<3x3xf32> = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]]>
memref.global constant @public : memref<4x3xf32> = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0], [0.0, 1.0, 0.0]]>
memref.global "private" @mutable : memref<2x3xf32> = dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]>

// CHECK-LABEL: func.func @main
// CHECK-NEXT:  %[[W:.*]] = memref.get_global @w_folded
// CHECK-NEXT:  linalg.generic {{.*}} -> (d2, d1)>, {{.*}} ins(%{{.*}}, %[[W]] :
func.func @main(%x: memref<5x3xf32>, %y: memref<5x2xf32>) {
  %all = memref.get_global @w : memref<3x3xf32>
  %w = memref.subview %all[1, 0] [2, 3] [1, 1] : memref<3x3xf32> to memref<2x3xf32, strided<[3, 1], offset: 3>>
  linalg.generic #product ins(%x, %w : memref<5x3xf32>, memref<2x3xf32, strided<[3, 1], offset: 3>>) outs(%y : memref<5x2xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    %product = arith.mulf %a, %b : f32
    %next = arith.addf %sum, %product : f32
    linalg.yield %next : f32
  }
  return
}

// A second copy would make the constants grow too much.
// CHECK-LABEL: func.func @stays_anyway
// CHECK-NEXT:  memref.get_global @public :
func.func @stays_anyway(%x: memref<5x3xf32>, %y: memref<5x4xf32>) {
  %w = memref.get_global @public : memref<4x3xf32>
  linalg.generic #product ins(%x, %w : memref<5x3xf32>, memref<4x3xf32>) outs(%y : memref<5x4xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    %product = arith.mulf %a, %b : f32
    %next = arith.addf %sum, %product : f32
    linalg.yield %next : f32
  }
  return
}

// CHECK-LABEL: func.func @may_change
// CHECK-NEXT:  memref.get_global @mutable :
func.func @may_change(%x: memref<5x3xf32>, %y: memref<5x2xf32>) {
  %w = memref.get_global @mutable : memref<2x3xf32>
  linalg.generic #product ins(%x, %w : memref<5x3xf32>, memref<2x3xf32>) outs(%y : memref<5x2xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    %product = arith.mulf %a, %b : f32
    %next = arith.addf %sum, %product : f32
    linalg.yield %next : f32
  }
  return
}
