// RUN: opt-tool %s | opt-tool | FileCheck %s
// RUN: opt-tool %s --mlir-print-op-generic | opt-tool | FileCheck %s

// CHECK-LABEL: func.func @creation(
// CHECK-NEXT: %0 = tensor.empty(%arg2) : tensor<3x?xf32>
// CHECK-NEXT: %splat = tensor.splat %arg1 : tensor<3x2xf32>
// CHECK-NEXT: %splat_0 = tensor.splat %arg1[%arg2] : tensor<?xf32>
// CHECK-NEXT: %from_elements = tensor.from_elements %arg1, %arg1 : tensor<2x1xf32>
// CHECK-NEXT: %generated = tensor.generate %arg2 {
// CHECK-NEXT: ^bb0(%arg3: index, %arg4: index):
// CHECK-NEXT: tensor.yield %arg4 : index
// CHECK-NEXT: } : tensor<?x5xindex>
// CHECK-NEXT: %padded = tensor.pad %arg0 nofold low[1, %arg2] high[2, 0] {
// CHECK-NEXT: ^bb0(%arg3: index, %arg4: index):
// CHECK-NEXT: tensor.yield %arg1 : f32
// CHECK-NEXT: } : tensor<3x?xf32> to tensor<6x?xf32>
// CHECK-NEXT: %concat = tensor.concat dim(0) %arg0, %splat : (tensor<3x?xf32>, tensor<3x2xf32>) -> tensor<6x2xf32>
func.func @creation(%t: tensor<3x?xf32>, %f: f32, %n: index) {
  %0 = tensor.empty(%n) : tensor<3x?xf32>
  %1 = tensor.splat %f : tensor<3x2xf32>
  %2 = tensor.splat %f[%n] : tensor<?xf32>
  %3 = tensor.from_elements %f, %f : tensor<2x1xf32>
  %4 = tensor.generate %n {
  ^bb0(%i: index, %j: index):
    tensor.yield %j : index
  } : tensor<?x5xindex>
  %5 = tensor.pad %t nofold low[1, %n] high[2, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %f : f32
  } : tensor<3x?xf32> to tensor<6x?xf32>
  %6 = tensor.concat dim(0) %t, %1 : (tensor<3x?xf32>, tensor<3x2xf32>) -> tensor<6x2xf32>
  return
}

// CHECK-LABEL: func.func @elements(
// CHECK-NEXT: %extracted = tensor.extract %arg0[%arg2, %arg2] : tensor<5x6xf32>
// CHECK-NEXT: %inserted = tensor.insert %extracted into %arg0[%arg2, %arg2] : tensor<5x6xf32>
// CHECK-NEXT: %gather = tensor.gather %arg0[%arg1] gather_dims([1]) : (tensor<5x6xf32>, tensor<7x1xi32>) -> tensor<7x5x1xf32>
// CHECK-NEXT: %gather_0 = tensor.gather %arg0[%arg1] gather_dims([0]) unique : (tensor<5x6xf32>, tensor<7x1xi32>) -> tensor<7x6xf32>
// CHECK-NEXT: %scatter = tensor.scatter %gather_0 into %arg0[%arg1] scatter_dims([0]) unique : (tensor<7x6xf32>, tensor<5x6xf32>, tensor<7x1xi32>) -> tensor<5x6xf32>
func.func @elements(%t: tensor<5x6xf32>, %at: tensor<7x1xi32>, %i: index) {
  %0 = tensor.extract %t[%i, %i] : tensor<5x6xf32>
  %1 = tensor.insert %0 into %t[%i, %i] : tensor<5x6xf32>
  %2 = tensor.gather %t[%at] gather_dims([1]) : (tensor<5x6xf32>, tensor<7x1xi32>) -> tensor<7x5x1xf32>
  %3 = tensor.gather %t[%at] gather_dims([0]) unique : (tensor<5x6xf32>, tensor<7x1xi32>) -> tensor<7x6xf32>
  %4 = tensor.scatter %3 into %t[%at] scatter_dims([0]) unique : (tensor<7x6xf32>, tensor<5x6xf32>, tensor<7x1xi32>) -> tensor<5x6xf32>
  return
}

// CHECK-LABEL: func.func @shape(
// CHECK-NEXT: %dim = tensor.dim %arg0, %arg2 : tensor<?x6xf32>
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<?x6xf32> to tensor<*xf32>
// CHECK-NEXT: %rank = tensor.rank %cast : tensor<*xf32>
// CHECK-NEXT: %0 = tensor.bitcast %arg0 : tensor<?x6xf32> to tensor<?x6xui32>
// CHECK-NEXT: %reshape = tensor.reshape %arg0(%arg1) : (tensor<?x6xf32>, tensor<1xi64>) -> tensor<?xf32>
// CHECK-NEXT{LITERAL}: %expanded = tensor.expand_shape %arg0 [[0], [1, 2]] output_shape [%dim, 2, 3] : tensor<?x6xf32> into tensor<?x2x3xf32>
// CHECK-NEXT{LITERAL}: %collapsed = tensor.collapse_shape %expanded [[0, 1], [2]] : tensor<?x2x3xf32> into tensor<?x3xf32>
func.func @shape(%t: tensor<?x6xf32>, %s: tensor<1xi64>, %i: index) {
  %0 = tensor.dim %t, %i : tensor<?x6xf32>
  %1 = tensor.cast %t : tensor<?x6xf32> to tensor<*xf32>
  %2 = tensor.rank %1 : tensor<*xf32>
  %3 = tensor.bitcast %t : tensor<?x6xf32> to tensor<?x6xui32>
  %4 = tensor.reshape %t(%s) : (tensor<?x6xf32>, tensor<1xi64>) -> tensor<?xf32>
  %5 = tensor.expand_shape %t [[0], [1, 2]] output_shape [%0, 2, 3] : tensor<?x6xf32> into tensor<?x2x3xf32>
  %6 = tensor.collapse_shape %5 [[0, 1], [2]] : tensor<?x2x3xf32> into tensor<?x3xf32>
  return
}

// CHECK-LABEL: func.func @slices(
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg0[%arg1, 0] [1, 3] [1, 2] : tensor<5x6xf32> to tensor<3xf32>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %extracted_slice into %arg0[2, 5] [3, 1] [1, 1] : tensor<3xf32> into tensor<5x6xf32>
// CHECK-NEXT: %0 = scf.forall (%arg2) in (5) shared_outs(%arg3 = %arg0) -> (tensor<5x6xf32>) {
// CHECK-NEXT: scf.forall.in_parallel {
// CHECK-NEXT: tensor.parallel_insert_slice %extracted_slice into %arg3[%arg2, 1] [1, 3] [1, 1] : tensor<3xf32> into tensor<5x6xf32>
// CHECK-NEXT: }
// CHECK-NEXT: }
func.func @slices(%t: tensor<5x6xf32>, %i: index) {
  %0 = tensor.extract_slice %t[%i, 0] [1, 3] [1, 2] : tensor<5x6xf32> to tensor<3xf32>
  %1 = tensor.insert_slice %0 into %t[2, 5] [3, 1] [1, 1] : tensor<3xf32> into tensor<5x6xf32>
  %2 = scf.forall (%j) in (5) shared_outs(%o = %t) -> (tensor<5x6xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %0 into %o[%j, 1] [1, 3] [1, 1] : tensor<3xf32> into tensor<5x6xf32>
    }
  }
  return
}
