// RUN: opt-tool %s --optimize-memory -o %t --mlir-print-local-scope
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t
// RUN: opt-run --compare %s %t --entry=window
// RUN: opt-tool %s --optimize-memory=interchange=false | FileCheck %s --check-prefix=OFF

// OFF-NOT: "reduction", "parallel"

#x = affine_map<(m, n, k) -> (m, k)>
#w = affine_map<(m, n, k) -> (k, n)>
#y = affine_map<(m, n, k) -> (m, n)>
#product = {indexing_maps = [#x, #w, #y], iterator_types = ["parallel", "parallel", "reduction"]}

// A row of sums is added up together, and what the back end is told stays.
// CHECK-LABEL: func.func @main
// CHECK-NEXT: doc = "kept"
// CHECK-SAME: -> (d0, d1)>, {{.*}} -> (d1, d2)>, {{.*}} -> (d0, d2)>]
// CHECK-SAME: ["parallel", "reduction", "parallel"]
func.func @main(%x: memref<4x32xf32>, %w: memref<32x16xf32>, %y: memref<4x16xf32> {llvm.noalias}) {
  linalg.generic {doc = "kept", indexing_maps = [#x, #w, #y], iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%x, %w : memref<4x32xf32>, memref<32x16xf32>) outs(%y : memref<4x16xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    %product = arith.mulf %a, %b : f32
    %next = arith.addf %sum, %product : f32
    linalg.yield %next : f32
  }
  return
}

// The loops that sum keep their order.
// CHECK-LABEL: func.func @window
// CHECK-NEXT: -> (d0, d{{[12]}} + d{{[12]}})>, {{.*}} -> (d0, d1)>, {{.*}} -> (d2)>]
// CHECK-SAME: ["reduction", "reduction", "parallel"]
func.func @window(%x: memref<8x18xf32>, %w: memref<8x3xf32>, %y: memref<16xf32> {llvm.noalias}) {
  linalg.generic {
    indexing_maps = [affine_map<(i, c, k) -> (c, i + k)>, affine_map<(i, c, k) -> (c, k)>, affine_map<(i, c, k) -> (i)>],
    iterator_types = ["parallel", "reduction", "reduction"]
  } ins(%x, %w : memref<8x18xf32>, memref<8x3xf32>) outs(%y : memref<16xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    %product = arith.mulf %a, %b : f32
    %next = arith.addf %sum, %product : f32
    linalg.yield %next : f32
  }
  return
}

// None of these changes.
// CHECK-NOT: "reduction", "parallel"

func.func @may_overlap(%x: memref<4x32xf32>, %w: memref<32x16xf32>, %y: memref<4x16xf32>) {
  linalg.generic #product ins(%x, %w : memref<4x32xf32>, memref<32x16xf32>) outs(%y : memref<4x16xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    %product = arith.mulf %a, %b : f32
    %next = arith.addf %sum, %product : f32
    linalg.yield %next : f32
  }
  return
}

func.func @prints(%x: memref<4x32xf32>, %w: memref<32x16xf32>, %y: memref<4x16xf32> {llvm.noalias}) {
  linalg.generic #product ins(%x, %w : memref<4x32xf32>, memref<32x16xf32>) outs(%y : memref<4x16xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    vector.print %b : f32
    %next = arith.addf %sum, %a : f32
    linalg.yield %next : f32
  }
  return
}

func.func @uses_index(%x: memref<4x32xf32>, %w: memref<32x16xf32>, %y: memref<4x16xf32> {llvm.noalias}) {
  linalg.generic #product ins(%x, %w : memref<4x32xf32>, memref<32x16xf32>) outs(%y : memref<4x16xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    %m = linalg.index 0 : index
    %k = linalg.index 2 : index
    %is_seen = arith.cmpi ule, %k, %m : index
    %term = arith.select %is_seen, %a, %b : f32
    %next = arith.addf %sum, %term : f32
    linalg.yield %next : f32
  }
  return
}

// A back end may reorder a sum of integers itself.
func.func @integers(%x: memref<4x32xi32>, %w: memref<32x16xi32>, %y: memref<4x16xi32> {llvm.noalias}) {
  linalg.generic #product ins(%x, %w : memref<4x32xi32>, memref<32x16xi32>) outs(%y : memref<4x16xi32>) {
  ^bb0(%a: i32, %b: i32, %sum: i32):
    %product = arith.muli %a, %b : i32
    %next = arith.addi %sum, %product : i32
    linalg.yield %next : i32
  }
  return
}

func.func @gathers(%x: memref<4x32xf32>, %w: memref<32x16xf32, strided<[1, 32]>>, %y: memref<4x16xf32> {llvm.noalias}) {
  linalg.generic #product ins(%x, %w : memref<4x32xf32>, memref<32x16xf32, strided<[1, 32]>>) outs(%y : memref<4x16xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    %product = arith.mulf %a, %b : f32
    %next = arith.addf %sum, %product : f32
    linalg.yield %next : f32
  }
  return
}

// CHECK-LABEL: func.func @named
// CHECK-NEXT: linalg.matmul
func.func @named(%x: memref<4x32xf32>, %w: memref<32x16xf32>, %y: memref<4x16xf32> {llvm.noalias}) {
  linalg.matmul ins(%x, %w : memref<4x32xf32>, memref<32x16xf32>) outs(%y : memref<4x16xf32>)
  return
}
