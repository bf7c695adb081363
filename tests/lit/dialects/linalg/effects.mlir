// An operand is read only if the payload uses its element, and written whole only if the loops surely cover it.
// RUN: opt-tool %s --print-memory-effects 2>&1 | FileCheck %s

#same = affine_map<(i) -> (i)>

// CHECK-LABEL: effects of @overwrite_and_accumulate
// CHECK-NEXT: linalg.fill {{.*}}: write %arg0 (whole){{$}}
// CHECK-NEXT: linalg.exp {{.*}}: read %arg0 (whole), write %arg1 (whole){{$}}
// CHECK-NEXT: linalg.matmul {{.*}}: read %arg2 (whole), read %arg2 (whole), read %arg2 (whole), write %arg2 (whole){{$}}
// CHECK-NEXT: linalg.softmax {{.*}}: read %arg0 (whole), write %arg1 (whole){{$}}
func.func @overwrite_and_accumulate(%a: memref<?xf32>, %b: memref<?xf32>, %m: memref<4x4xf32>, %s: f32) {
  linalg.fill ins(%s : f32) outs(%a : memref<?xf32>)
  linalg.exp ins(%a : memref<?xf32>) outs(%b : memref<?xf32>)
  linalg.matmul ins(%m, %m : memref<4x4xf32>, memref<4x4xf32>) outs(%m : memref<4x4xf32>)
  linalg.softmax dimension(0) ins(%a : memref<?xf32>) outs(%b : memref<?xf32>)
  return
}

// CHECK-LABEL: effects of @reduction_may_be_empty
// CHECK-NEXT: linalg.reduce {{.*}}: read %arg0 (whole), may read %arg1 (part), may write %arg1 (part){{$}}
func.func @reduction_may_be_empty(%a: memref<4x?xf32>, %b: memref<4xf32>) {
  linalg.reduce { arith.addf } ins(%a : memref<4x?xf32>) outs(%b : memref<4xf32>) dimensions = [1]
  return
}

// CHECK-LABEL: effects of @diagonal
// CHECK-NEXT: linalg.generic {{.*}}: may write %arg0 (part){{$}}
func.func @diagonal(%m: memref<4x4xf32>, %s: f32) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]} outs(%m : memref<4x4xf32>) {
  ^bb0(%old: f32):
    linalg.yield %s : f32
  }
  return
}

// CHECK-LABEL: effects of @nested_use
// CHECK-NEXT: linalg.generic {{.*}}: read %arg0 (whole), write %arg0 (whole){{$}}
func.func @nested_use(%a: memref<4xf32>, %c: i1, %s: f32) {
  linalg.generic {indexing_maps = [#same], iterator_types = ["parallel"]} outs(%a : memref<4xf32>) {
  ^bb0(%old: f32):
    %new = scf.if %c -> f32 {
      scf.yield %old : f32
    } else {
      scf.yield %s : f32
    }
    linalg.yield %new : f32
  }
  return
}

// CHECK-LABEL: effects of @no_outputs
// CHECK-NEXT: linalg.generic {{.*}}: read %arg0 (whole){{$}}
// CHECK-NEXT: cf.assert {{.*}}: observable{{$}}
func.func @no_outputs(%a: memref<4xi1>, %unused: memref<4xf32>) {
  linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel"]} ins(%a, %unused : memref<4xi1>, memref<4xf32>) {
  ^bb0(%holds: i1, %x: f32):
    cf.assert %holds, "out of range"
    linalg.yield
  }
  return
}

// CHECK-LABEL: effects of @tensors
// CHECK-NOT: linalg.exp (line
func.func @tensors(%t: tensor<4xf32>) {
  %0 = linalg.exp ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return
}
