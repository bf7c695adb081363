// The custom forms of the structured ops that have a syntax of their own.
// RUN: opt-tool %s --mlir-print-local-scope | FileCheck %s
// RUN: opt-tool %s --mlir-print-op-generic | opt-tool --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func.func @generic
// CHECK-NEXT: %0:2 = linalg.generic {doc = "sums", indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"], library_call = "sums"} ins(%arg0 : tensor<4x8xf32>) outs(%arg1, %arg1 : tensor<4xf32>, tensor<4xf32>) attrs =  {tag} {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32, %out_0: f32):
// CHECK-NEXT: linalg.yield %in, %out {last} : f32, f32
// CHECK-NEXT: } -> (tensor<4xf32>, tensor<4xf32>)
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg2 : memref<4xf32>) {
// CHECK-NEXT: ^bb0(%in: f32):
// CHECK-NEXT: %1 = linalg.index 0 : index
// CHECK-NEXT: linalg.yield
// CHECK-NEXT: }
func.func @generic(%a: tensor<4x8xf32>, %b: tensor<4xf32>, %m: memref<4xf32>) {
  %0:2 = linalg.generic {doc = "sums", indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"], library_call = "sums"} ins(%a : tensor<4x8xf32>) outs(%b, %b : tensor<4xf32>, tensor<4xf32>) attrs = {tag} {
  ^bb0(%x: f32, %y: f32, %z: f32):
    linalg.yield %x, %y {last} : f32, f32
  } -> (tensor<4xf32>, tensor<4xf32>)
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%m : memref<4xf32>) {
  ^bb0(%x: f32):
    %i = linalg.index 0 : index
    linalg.yield
  }
  return
}

// CHECK-LABEL: func.func @map_and_reduce
// CHECK-NEXT: %mapped = linalg.map { arith.addf {fastmath = #arith.fastmath<fast>} } ins(%arg1, %arg1 : tensor<4xf32>, tensor<4xf32>) outs(%arg1 : tensor<4xf32>)
// CHECK-NEXT: linalg.map { math.exp } ins(%arg2 : memref<4xf32>) outs(%arg2 : memref<4xf32>)
// CHECK-NEXT: linalg.map outs(%arg2 : memref<4xf32>)
// CHECK-NEXT: (%init: f32) {
// CHECK-NEXT: linalg.yield %arg3 : f32
// CHECK-NEXT: }
// CHECK-NEXT: %reduced = linalg.reduce { arith.maximumf } ins(%arg0 : tensor<4x8xf32>) outs(%arg1 : tensor<4xf32>) dimensions = [1]
// CHECK-NEXT: %reduced_0 = linalg.reduce ins(%arg0 : tensor<4x8xf32>) outs(%arg1 : tensor<4xf32>) dimensions = [1]
// CHECK-NEXT: (%in: f32, %init: f32) {
// CHECK-NEXT: %0 = arith.subf %in, %init : f32
// CHECK-NEXT: linalg.yield %0 : f32
// CHECK-NEXT: }
func.func @map_and_reduce(%a: tensor<4x8xf32>, %b: tensor<4xf32>, %m: memref<4xf32>, %s: f32) {
  %0 = linalg.map { arith.addf {fastmath = #arith.fastmath<fast>} } ins(%b, %b : tensor<4xf32>, tensor<4xf32>) outs(%b : tensor<4xf32>)
  linalg.map ins(%m : memref<4xf32>) outs(%m : memref<4xf32>) (%x: f32, %y: f32) {
    %e = math.exp %x : f32
    linalg.yield %e : f32
  }
  linalg.map outs(%m : memref<4xf32>) (%y: f32) {
    linalg.yield %s : f32
  }
  %1 = linalg.reduce { arith.maximumf } ins(%a : tensor<4x8xf32>) outs(%b : tensor<4xf32>) dimensions = [1]
  %2 = linalg.reduce ins(%a : tensor<4x8xf32>) outs(%b : tensor<4xf32>) dimensions = [1] (%x: f32, %y: f32) {
    %d = arith.subf %x, %y : f32
    linalg.yield %d : f32
  }
  return
}

// CHECK-LABEL: func.func @moves
// CHECK-NEXT: %transposed = linalg.transpose ins(%arg0 : tensor<2x3x4xf32>) outs(%arg1 : tensor<3x4x2xf32>) permutation = [1, 2, 0]
// CHECK-NEXT: %broadcasted = linalg.broadcast ins(%arg2 : tensor<3xf32>) outs(%arg0 : tensor<2x3x4xf32>) dimensions = [0, 2]  {tag}
// CHECK-NEXT: %0 = linalg.fill ins(%arg4 : f32) outs(%arg2 : tensor<3xf32>) -> tensor<3xf32>
// CHECK-NEXT: %1 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%arg3 : tensor<3xi8>) outs(%arg2 : tensor<3xf32>) -> tensor<3xf32>
func.func @moves(%a: tensor<2x3x4xf32>, %b: tensor<3x4x2xf32>, %c: tensor<3xf32>, %d: tensor<3xi8>, %s: f32) {
  %0 = linalg.transpose ins(%a : tensor<2x3x4xf32>) outs(%b : tensor<3x4x2xf32>) permutation = [1, 2, 0]
  %1 = linalg.broadcast ins(%c : tensor<3xf32>) outs(%a : tensor<2x3x4xf32>) dimensions = [0, 2] {tag}
  %2 = linalg.fill ins(%s : f32) outs(%c : tensor<3xf32>) -> tensor<3xf32>
  %3 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%d : tensor<3xi8>) outs(%c : tensor<3xf32>) -> tensor<3xf32>
  return
}

// CHECK-LABEL: func.func @elementwise
// CHECK-NEXT: linalg.elementwise kind=#linalg.elementwise_kind<tanh> ins(%arg1 : memref<8xf32>) outs(%arg1 : memref<8xf32>)
// CHECK-NEXT: linalg.elementwise kind=#linalg.elementwise_kind<sub> indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>] ins(%arg0, %arg1 : memref<4x8xf32>, memref<8xf32>) outs(%arg0 : memref<4x8xf32>)
func.func @elementwise(%a: memref<4x8xf32>, %b: memref<8xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<tanh> ins(%b : memref<8xf32>) outs(%b : memref<8xf32>)
  linalg.elementwise kind=#linalg.elementwise_kind<sub> indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>] ins(%a, %b : memref<4x8xf32>, memref<8xf32>) outs(%a : memref<4x8xf32>)
  return
}

// CHECK-LABEL: func.func @products
// CHECK-NEXT: linalg.matmul ins(%arg0, %arg1 : memref<2x3xf32>, memref<3x3xf32>) outs(%arg0 : memref<2x3xf32>)
// CHECK-NEXT: linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%arg0, %arg0 : memref<2x3xf32>, memref<2x3xf32>) outs(%arg1 : memref<3x3xf32>)
// CHECK-NEXT: linalg.batch_matmul ins(%arg2, %arg3 : memref<5x2x3xf32>, memref<5x3x3xf32>) outs(%arg2 : memref<5x2x3xf32>)
// CHECK-NEXT: linalg.batch_matmul indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>] ins(%arg2, %arg1 : memref<5x2x3xf32>, memref<3x3xf32>) outs(%arg2 : memref<5x2x3xf32>)
// CHECK-NEXT: linalg.batch_reduce_matmul ins(%arg2, %arg3 : memref<5x2x3xf32>, memref<5x3x3xf32>) outs(%arg0 : memref<2x3xf32>)
// CHECK-NEXT: linalg.contract indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%arg0, %arg1 : memref<2x3xf32>, memref<3x3xf32>) outs(%arg0 : memref<2x3xf32>)
func.func @products(%a: memref<2x3xf32>, %b: memref<3x3xf32>, %c: memref<5x2x3xf32>, %d: memref<5x3x3xf32>) {
  linalg.matmul ins(%a, %b : memref<2x3xf32>, memref<3x3xf32>) outs(%a : memref<2x3xf32>)
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %a : memref<2x3xf32>, memref<2x3xf32>) outs(%b : memref<3x3xf32>)
  linalg.batch_matmul ins(%c, %d : memref<5x2x3xf32>, memref<5x3x3xf32>) outs(%c : memref<5x2x3xf32>)
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>] ins(%c, %b : memref<5x2x3xf32>, memref<3x3xf32>) outs(%c : memref<5x2x3xf32>)
  linalg.batch_reduce_matmul ins(%c, %d : memref<5x2x3xf32>, memref<5x3x3xf32>) outs(%a : memref<2x3xf32>)
  linalg.contract indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %b : memref<2x3xf32>, memref<3x3xf32>) outs(%a : memref<2x3xf32>)
  return
}
