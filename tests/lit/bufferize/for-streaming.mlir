// What fusion does so that streaming can do more.
// RUN: opt-tool --bufferize=fuse=true --insert-deallocations %s -o %t && FileCheck %s < %t
// RUN: opt-run --compare %s %t && opt-run --compare %s %t --entry lookups
// RUN: opt-tool --bufferize %s | FileCheck %s --check-prefix=WHOLE

// A skip connection reads the padded copy, and the padded tensor is then no longer updated in place.
// CHECK-LABEL: func @main
// CHECK: %[[PADDED:.*]] = memref.alloc() : memref<34xf32>
// CHECK: %[[INSIDE:.*]] = memref.subview %[[PADDED]][1]
// CHECK: memref.copy %[[PADDED]],
// CHECK: linalg.add ins(%[[INSIDE]], %[[INSIDE]]
// WHOLE-LABEL: func @main
// WHOLE: linalg.exp {{.*}} outs(%[[A:[a-z_0-9]*]] :
// WHOLE: linalg.add ins(%[[A]], %[[A]]
func.func @main(%x: tensor<32xf32>, %v: f32) -> (tensor<34xf32>, tensor<32xf32>) {
  %empty = tensor.empty() : tensor<32xf32>
  %a = linalg.exp ins(%x : tensor<32xf32>) outs(%empty : tensor<32xf32>) -> tensor<32xf32>
  %padded = tensor.pad %a low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<32xf32> to tensor<34xf32>
  %i = arith.constant 5 : index
  %b = tensor.insert %v into %padded[%i] : tensor<34xf32>
  %c = linalg.add ins(%a, %a : tensor<32xf32>, tensor<32xf32>) outs(%empty : tensor<32xf32>) -> tensor<32xf32>
  return %b, %c : tensor<34xf32>, tensor<32xf32>
}

!ids = tensor<8xindex>
!t = tensor<8xf32>
#list = affine_map<(i) -> (i)>
#one = {indexing_maps = [#list, #list], iterator_types = ["parallel"]}

// No loop could take in both assertions. The first stays where it is, and its lookup moves into the sum.
// CHECK-LABEL: func @lookups
// CHECK: cf.assert {{.*}} "word"
// CHECK: cf.assert {{.*}} "kind"
// CHECK: linalg.generic
// CHECK-NOT: cf.assert
// CHECK: memref.load
// CHECK-NEXT: arith.addf
func.func @lookups(%words: !ids, %kinds: !ids, %table: tensor<4xf32>) -> !t {
  %four = arith.constant 4 : index
  %empty = tensor.empty() : !t
  %a = linalg.generic #one ins(%words : !ids) outs(%empty : !t) {
  ^bb0(%id: index, %out: f32):
    %fits = arith.cmpi ult, %id, %four : index
    cf.assert %fits, "word"
    %e = tensor.extract %table[%id] : tensor<4xf32>
    linalg.yield %e : f32
  } -> !t
  %b = linalg.generic #one ins(%kinds : !ids) outs(%empty : !t) {
  ^bb0(%id: index, %out: f32):
    %fits = arith.cmpi ult, %id, %four : index
    cf.assert %fits, "kind"
    %e = tensor.extract %table[%id] : tensor<4xf32>
    linalg.yield %e : f32
  } -> !t
  %sum = linalg.generic {indexing_maps = [#list, #list, #list], iterator_types = ["parallel"]}
      ins(%a, %b : !t, !t) outs(%empty : !t) {
  ^bb0(%left: f32, %right: f32, %out: f32):
    %e = arith.addf %left, %right : f32
    linalg.yield %e : f32
  } -> !t
  return %sum : !t
}
