// The custom forms of the ops that are not one loop nest.
// RUN: opt-tool %s --mlir-print-local-scope | FileCheck %s
// RUN: opt-tool %s --mlir-print-op-generic | opt-tool --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func.func @softmax
// CHECK-NEXT: %0 = linalg.softmax dimension(1) ins(%arg0 : tensor<4x8xf32>) outs(%arg0 : tensor<4x8xf32>) -> tensor<4x8xf32>
// CHECK-NEXT: linalg.softmax dimension(0) ins(%arg1 : memref<4x?xf32>) outs(%arg1 : memref<4x?xf32>)
func.func @softmax(%a: tensor<4x8xf32>, %m: memref<4x?xf32>) {
  %0 = linalg.softmax dimension(1) ins(%a : tensor<4x8xf32>) outs(%a : tensor<4x8xf32>) -> tensor<4x8xf32>
  linalg.softmax dimension(0) ins(%m : memref<4x?xf32>) outs(%m : memref<4x?xf32>)
  return
}

// CHECK-LABEL: func.func @pack
// CHECK-NEXT: %pack = linalg.pack %arg0 padding_value(%arg3 : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [4] into %arg1 : tensor<7x6xf32> -> tensor<6x2x4xf32>
// CHECK-NEXT: %pack_0 = linalg.pack %arg0 inner_dims_pos = [1] inner_tiles = [%arg4] into %arg2 : tensor<7x6xf32> -> tensor<7x?x?xf32>
// CHECK-NEXT: %unpack = linalg.unpack %arg1 outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [4] into %arg0 : tensor<6x2x4xf32> -> tensor<7x6xf32>
func.func @pack(%a: tensor<7x6xf32>, %b: tensor<6x2x4xf32>, %c: tensor<7x?x?xf32>, %s: f32, %n: index) {
  %0 = linalg.pack %a padding_value(%s : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [4] into %b : tensor<7x6xf32> -> tensor<6x2x4xf32>
  %1 = linalg.pack %a inner_dims_pos = [1] inner_tiles = [%n] into %c : tensor<7x6xf32> -> tensor<7x?x?xf32>
  %2 = linalg.unpack %b outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [4] into %a : tensor<6x2x4xf32> -> tensor<7x6xf32>
  return
}

// CHECK-LABEL: func.func @winograd
// CHECK-NEXT: %0 = linalg.winograd_filter_transform fmr(F_2_3) ins(%arg0 : tensor<7x3x3x7xf32>) outs(%arg1 : tensor<4x4x7x7xf32>) -> tensor<4x4x7x7xf32>
// CHECK-NEXT: %1 = linalg.winograd_input_transform fmr(F_2_3) ins(%arg2 : tensor<1x8x8x7xf32>) outs(%arg3 : tensor<4x4x3x3x1x7xf32>) -> tensor<4x4x3x3x1x7xf32>
// CHECK-NEXT: %2 = linalg.winograd_output_transform fmr(F_2_3) ins(%arg3 : tensor<4x4x3x3x1x7xf32>) outs(%arg4 : tensor<1x6x6x7xf32>) -> tensor<1x6x6x7xf32>
func.func @winograd(%f: tensor<7x3x3x7xf32>, %g: tensor<4x4x7x7xf32>, %i: tensor<1x8x8x7xf32>, %t: tensor<4x4x3x3x1x7xf32>, %o: tensor<1x6x6x7xf32>) {
  %0 = linalg.winograd_filter_transform fmr(F_2_3) ins(%f : tensor<7x3x3x7xf32>) outs(%g : tensor<4x4x7x7xf32>) -> tensor<4x4x7x7xf32>
  %1 = linalg.winograd_input_transform fmr(F_2_3) ins(%i : tensor<1x8x8x7xf32>) outs(%t : tensor<4x4x3x3x1x7xf32>) -> tensor<4x4x3x3x1x7xf32>
  %2 = linalg.winograd_output_transform fmr(F_2_3) ins(%t : tensor<4x4x3x3x1x7xf32>) outs(%o : tensor<1x6x6x7xf32>) -> tensor<1x6x6x7xf32>
  return
}
