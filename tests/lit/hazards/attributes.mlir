// An op that is made anew keeps what it tells the back end. One that a library implements is not made anew.
// RUN: opt-tool --optimize-memory %s | FileCheck %s

// CHECK-LABEL: func @bias
// CHECK: linalg.broadcast
// CHECK: doc = "adds a bias"{{.*}}library_call = "bias_add"{{.*}}backend.unit = 2
#id = affine_map<(i, j) -> (i, j)>
!m = memref<8x16xf32>
func.func @bias(%x: !m, %bias: memref<16xf32> {llvm.noalias}, %y: !m) {
  %wide = memref.alloc() : !m
  linalg.broadcast ins(%bias : memref<16xf32>) outs(%wide : !m) dimensions = [0]
  linalg.generic {doc = "adds a bias", library_call = "bias_add", indexing_maps = [#id, #id, #id],
                  iterator_types = ["parallel", "parallel"]}
      ins(%x, %wide : !m, !m) outs(%y : !m) attrs = {backend.unit = 2 : i64} {
  ^bb0(%a: f32, %b: f32, %o: f32):
    %s = arith.addf %a, %b : f32
    linalg.yield %s : f32
  }
  memref.dealloc %wide : !m
  return
}

// CHECK-LABEL: func @annotated
// CHECK-NOT: linalg.broadcast
// CHECK: doc = "adds a bias"{{.*}}backend.unit = 2
func.func @annotated(%x: !m, %bias: memref<16xf32> {llvm.noalias}, %y: !m) {
  %wide = memref.alloc() : !m
  linalg.broadcast ins(%bias : memref<16xf32>) outs(%wide : !m) dimensions = [0]
  linalg.generic {doc = "adds a bias", indexing_maps = [#id, #id, #id],
                  iterator_types = ["parallel", "parallel"]}
      ins(%x, %wide : !m, !m) outs(%y : !m) attrs = {backend.unit = 2 : i64} {
  ^bb0(%a: f32, %b: f32, %o: f32):
    %s = arith.addf %a, %b : f32
    linalg.yield %s : f32
  }
  memref.dealloc %wide : !m
  return
}
