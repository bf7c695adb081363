// An elementwise op moves into its only reader, if that computes nothing twice.
// RUN: opt-tool --bufferize=fuse=true --insert-deallocations %s -o %t && FileCheck %s < %t && opt-run --compare %s %t
// RUN: opt-tool --bufferize %s | FileCheck %s --check-prefix=WHOLE
// RUN: opt-tool --optimize-memory=stream=false %s | FileCheck %s --check-prefix=WHOLE

#same = affine_map<(i, j) -> (i, j)>
#turned = affine_map<(i, j) -> (j, i)>
#row = affine_map<(i, j) -> (i)>
#list = affine_map<(i) -> (i)>

// CHECK-LABEL: func @main
// CHECK: linalg.generic
// CHECK: linalg.index 1
// CHECK: arith.addi
// CHECK-NEXT: arith.xori
// CHECK-NOT: linalg.generic
// WHOLE-LABEL: func @main
// WHOLE-COUNT-2: linalg.generic
// WHOLE-LABEL: func @broadcast
func.func @main(%x: tensor<3x5xindex>, %start: tensor<5xindex>) -> tensor<5xindex> {
  %empty = tensor.empty() : tensor<3x5xindex>
  %a = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%x : tensor<3x5xindex>) outs(%empty : tensor<3x5xindex>) {
  ^bb0(%in: index, %out: index):
    %i = linalg.index 0 : index
    %sum = arith.addi %in, %i : index
    linalg.yield %sum : index
  } -> tensor<3x5xindex>
  %b = linalg.generic {indexing_maps = [#turned, #row], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<3x5xindex>) outs(%start : tensor<5xindex>) {
  ^bb0(%in: index, %out: index):
    %mixed = arith.xori %in, %out : index
    linalg.yield %mixed : index
  } -> tensor<5xindex>
  return %b : tensor<5xindex>
}

// CHECK-LABEL: func @broadcast
// CHECK-COUNT-2: linalg.generic
func.func @broadcast(%x: tensor<3xf32>, %y: tensor<3x5xf32>) -> tensor<3x5xf32> {
  %a = linalg.generic {indexing_maps = [#list, #list], iterator_types = ["parallel"]}
      ins(%x : tensor<3xf32>) outs(%x : tensor<3xf32>) {
  ^bb0(%in: f32, %out: f32):
    %e = math.exp %in : f32
    linalg.yield %e : f32
  } -> tensor<3xf32>
  %b = linalg.generic {indexing_maps = [#row, #same], iterator_types = ["parallel", "parallel"]}
      ins(%a : tensor<3xf32>) outs(%y : tensor<3x5xf32>) {
  ^bb0(%in: f32, %out: f32):
    %sum = arith.addf %in, %out : f32
    linalg.yield %sum : f32
  } -> tensor<3x5xf32>
  return %b : tensor<3x5xf32>
}

// CHECK-LABEL: func @input_is_overwritten
// CHECK: linalg.generic
// CHECK: memref.store
// CHECK: linalg.generic
func.func @input_is_overwritten(%m: memref<3xf32>, %y: tensor<3xf32>, %v: f32, %i: index) -> tensor<3xf32> {
  %x = bufferization.to_tensor %m restrict : memref<3xf32> to tensor<3xf32>
  %a = linalg.generic {indexing_maps = [#list, #list], iterator_types = ["parallel"]}
      ins(%x : tensor<3xf32>) outs(%y : tensor<3xf32>) {
  ^bb0(%in: f32, %out: f32):
    %e = math.exp %in : f32
    linalg.yield %e : f32
  } -> tensor<3xf32>
  memref.store %v, %m[%i] : memref<3xf32>
  %b = linalg.generic {indexing_maps = [#list, #list], iterator_types = ["parallel"]}
      ins(%a : tensor<3xf32>) outs(%y : tensor<3xf32>) {
  ^bb0(%in: f32, %out: f32):
    %sum = arith.addf %in, %out : f32
    linalg.yield %sum : f32
  } -> tensor<3xf32>
  return %b : tensor<3xf32>
}

// CHECK-LABEL: func @narrow_weights
// CHECK: linalg.generic {{.*}} ins(%{{.*}} : memref<2x2xi8>, memref<3x2xi32>)
// CHECK: arith.extsi
// CHECK-NEXT: arith.muli
func.func @narrow_weights(%x: tensor<3x2xi32>) -> tensor<3x2xi32> {
  %narrow = arith.constant dense<[[1, -2], [3, 4]]> : tensor<2x2xi8>
  %empty = tensor.empty() : tensor<2x2xi32>
  %wide = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%narrow : tensor<2x2xi8>) outs(%empty : tensor<2x2xi32>) {
  ^bb0(%in: i8, %out: i32):
    %e = arith.extsi %in : i8 to i32
    linalg.yield %e : i32
  } -> tensor<2x2xi32>
  %zero = arith.constant 0 : i32
  %rows = tensor.extract_slice %x[0, 0] [2, 2] [1, 1] : tensor<3x2xi32> to tensor<2x2xi32>
  %padded = tensor.pad %rows low[1, 0] high[0, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : i32
  } : tensor<2x2xi32> to tensor<3x2xi32>
  %y = linalg.matmul ins(%padded, %wide : tensor<3x2xi32>, tensor<2x2xi32>) outs(%x : tensor<3x2xi32>) -> tensor<3x2xi32>
  return %y : tensor<3x2xi32>
}
