// RUN: opt-tool %s --optimize-memory=results=arguments -o %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t
// RUN: opt-run --compare %s %t --entry=caller
// RUN: opt-run --compare %s %t --entry=two_exits
// RUN: opt-tool %t --optimize-memory=results=arguments | FileCheck %s
// RUN: opt-tool %s --optimize-memory=results=arguments --plan-memory=arena=global -o %t.planned
// RUN: FileCheck %s --check-prefix=PLANNED --implicit-check-not=memref.alloc < %t.planned
// RUN: opt-run --compare %s %t.planned --entry=caller

// A result is computed in its argument. One that is given twice, or is the caller's anyway, is copied and not freed.
// CHECK-LABEL: func.func @main(
// CHECK-SAME: %[[X:[^:]*]]: memref<8xf32>, %[[A:[^:]*]]: memref<8xf32> {llvm.noalias, tenure.result = 0 : i64},
// CHECK-SAME: %[[B:[^:]*]]: memref<8xf32> {llvm.noalias, tenure.result = 2 : i64},
// CHECK-SAME: %[[C:[^:]*]]: memref<4xf32> {llvm.noalias, tenure.result = 3 : i64}) -> f32
// CHECK-NOT: memref.alloc
// CHECK: linalg.negf ins(%[[X]] : memref<8xf32>)
// CHECK: linalg.copy ins({{.*}}) outs(%[[C]] :
// CHECK-NOT: memref.dealloc
// CHECK: return %{{.*}} : f32
func.func @main(%x: memref<8xf32>) -> (memref<8xf32>, f32, memref<8xf32>, memref<4xf32, strided<[2]>>) {
  %c0 = arith.constant 0 : index
  %a = memref.alloc() : memref<8xf32>
  linalg.negf ins(%x : memref<8xf32>) outs(%a : memref<8xf32>)
  %first = memref.load %a[%c0] : memref<8xf32>
  %even = memref.subview %x[0] [4] [2] : memref<8xf32> to memref<4xf32, strided<[2]>>
  return %a, %first, %a, %even : memref<8xf32>, f32, memref<8xf32>, memref<4xf32, strided<[2]>>
}

// A private function keeps its signature, unless an arena is to take what its callers allocate.
// CHECK-LABEL: func.func private @helper(%{{.*}}: memref<8xf32>) -> memref<8xf32>
// PLANNED-LABEL: func.func private @helper(
// PLANNED-SAME: tenure.result = 0
func.func private @helper(%x: memref<8xf32>) -> memref<8xf32> {
  %a = memref.alloc() : memref<8xf32>
  linalg.abs ins(%x : memref<8xf32>) outs(%a : memref<8xf32>)
  return %a : memref<8xf32>
}

// CHECK-LABEL: func.func @called(
// CHECK-SAME: tenure.result = 0 : i64}) {
func.func @called(%x: memref<8xf32>) -> memref<8xf32> {
  %a = call @helper(%x) : (memref<8xf32>) -> memref<8xf32>
  return %a : memref<8xf32>
}

// CHECK-LABEL: func.func @caller(
// CHECK: call @called(%{{.*}}, %{{.*}}) : (memref<8xf32>, memref<8xf32>) -> ()
func.func @caller(%x: memref<8xf32>) -> memref<2x4xf32> {
  %a = call @called(%x) : (memref<8xf32>) -> memref<8xf32>
  %b = memref.expand_shape %a [[0, 1]] output_shape [2, 4] : memref<8xf32> into memref<2x4xf32>
  return %b : memref<2x4xf32>
}

// CHECK-LABEL: func.func @two_exits(
// CHECK-SAME: tenure.result = 0 : i64}) {
func.func @two_exits(%x: memref<8xf32>, %p: i1) -> memref<8xf32> {
  cf.cond_br %p, ^own, ^same
^own:
  %a = memref.alloc() : memref<8xf32>
  linalg.abs ins(%x : memref<8xf32>) outs(%a : memref<8xf32>)
  return %a : memref<8xf32>
^same:
  return %x : memref<8xf32>
}
