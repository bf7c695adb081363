// Every op of the dialect survives its custom and its generic form.
// RUN: opt-tool %s --mlir-print-local-scope | FileCheck %s
// RUN: opt-tool %s --mlir-print-op-generic | opt-tool --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func.func @counted(
// CHECK-NEXT: scf.for %arg3 = %arg0 to %arg0 step %arg0 {
// CHECK-NEXT: } {unrolled}
// CHECK-NEXT: %0:2 = scf.for unsigned %arg3 = %arg1 to %arg1 step %arg1 iter_args(%arg4 = %arg2, %arg5 = %arg0) -> (f32, index)  : i16 {
// CHECK-NEXT:   scf.yield %arg4, %arg5 : f32, index
// CHECK-NEXT: }
func.func @counted(%n: index, %w: i16, %x: f32) {
  scf.for %i = %n to %n step %n {
  } {unrolled}
  %sum:2 = scf.for unsigned %i = %w to %w step %w iter_args(%a = %x, %b = %n) -> (f32, index) : i16 {
    scf.yield %a, %b : f32, index
  }
  return
}

// CHECK-LABEL: func.func @conditional_loop(
// CHECK-NEXT: %0 = scf.while (%arg3 = %arg1) : (index) -> f32 {
// CHECK-NEXT:   scf.condition(%arg0) %arg2 : f32
// CHECK-NEXT: } do {
// CHECK-NEXT: ^bb0(%arg3: f32):
// CHECK-NEXT:   scf.yield %arg1 : index
// CHECK-NEXT: } attributes {tag}
// CHECK-NEXT: scf.while : () -> () {
// CHECK-NEXT:   scf.condition(%arg0)
// CHECK-NEXT: } do {
// CHECK-NEXT:   scf.yield
// CHECK-NEXT: }
func.func @conditional_loop(%go: i1, %n: index, %x: f32) {
  %last = scf.while (%k = %n) : (index) -> f32 {
    scf.condition(%go) %x : f32
  } do {
  ^bb0(%y: f32):
    scf.yield %n : index
  } attributes {tag}
  scf.while : () -> () {
    scf.condition(%go)
  } do {
    scf.yield
  }
  return
}

// CHECK-LABEL: func.func @choices(
// CHECK-NEXT: scf.if %arg0 {
// CHECK-NEXT: }
// CHECK-NEXT: %0 = scf.if %arg0 -> (f32) {
// CHECK-NEXT:   scf.yield %arg2 : f32
// CHECK-NEXT: } else {
// CHECK-NEXT:   scf.yield %arg2 : f32
// CHECK-NEXT: } {likely}
// CHECK-NEXT: %1 = scf.index_switch %arg1 {dense} -> f32
// CHECK-NEXT: case -3 {
// CHECK-NEXT:   scf.yield %arg2 : f32
// CHECK-NEXT: }
// CHECK-NEXT: default {
// CHECK-NEXT:   scf.yield %0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: scf.index_switch %arg1
// CHECK-NEXT: default {
// CHECK-NEXT: }
func.func @choices(%go: i1, %n: index, %x: f32) {
  scf.if %go {
  }
  %picked = scf.if %go -> f32 {
    scf.yield %x : f32
  } else {
    scf.yield %x : f32
  } {likely}
  %case = scf.index_switch %n {dense} -> f32
  case -3 {
    scf.yield %x : f32
  }
  default {
    scf.yield %picked : f32
  }
  scf.index_switch %n default {
  }
  return
}

// CHECK-LABEL: func.func @several_blocks(
// CHECK-NEXT: %0 = scf.execute_region -> f32 no_inline {
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:  // pred: ^bb0
// CHECK-NEXT:   scf.yield %arg1 : f32
// CHECK-NEXT: ^bb2:  // pred: ^bb0
// CHECK-NEXT:   ub.unreachable
// CHECK-NEXT: }
func.func @several_blocks(%go: i1, %x: f32) {
  %out = scf.execute_region -> f32 no_inline {
    cf.cond_br %go, ^done, ^never
  ^done:
    scf.yield %x : f32
  ^never:
    ub.unreachable
  }
  return
}

// CHECK-LABEL: func.func @reductions(
// CHECK-NEXT: scf.parallel (%arg2, %arg3) = (%arg0, %arg0) to (%arg0, %arg0) step (%arg0, %arg0) {
// CHECK-NEXT:   scf.reduce
// CHECK-NEXT: }
// CHECK-NEXT: %0 = scf.parallel (%arg2) = (%arg0) to (%arg0) step (%arg0) init (%arg1) -> f32 {
// CHECK-NEXT:   scf.reduce(%arg1 : f32) {
// CHECK-NEXT:   ^bb0(%arg3: f32, %arg4: f32):
// CHECK-NEXT:     scf.reduce.return %arg4 : f32
// CHECK-NEXT:   }
// CHECK-NEXT: }
func.func @reductions(%n: index, %x: f32) {
  scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) {
  }
  %total = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      scf.reduce.return %b : f32
    }
  }
  return
}

// CHECK-LABEL: func.func @shared_tensors(
// CHECK-NEXT: scf.forall (%arg3, %arg4) in (3, %arg0) {
// CHECK-NEXT: }
// CHECK-NEXT: %0 = scf.forall (%arg3) = (%arg0) to (8) step (2) shared_outs(%arg4 = %arg2) -> (tensor<8xf32>) {
// CHECK-NEXT:   scf.forall.in_parallel {
// CHECK-NEXT:     tensor.parallel_insert_slice %arg1 into %arg4[%arg3] [2] [1] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT:   }
// CHECK-NEXT: } {mapping = [#gpu.block<x>]}
func.func @shared_tensors(%n: index, %part: tensor<2xf32>, %all: tensor<8xf32>) {
  scf.forall (%i, %j) = (0, 0) to (3, %n) step (1, 1) {
  }
  %filled = scf.forall (%i) = (%n) to (8) step (2) shared_outs(%out = %all) -> tensor<8xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %out[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
    }
  } {mapping = [#gpu.block<x>]}
  return
}
