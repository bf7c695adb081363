// Tensors that branches, loops and calls pass on keep their values, and every buffer is freed.
// RUN: opt-tool --bufferize --insert-deallocations %s -o %t && FileCheck %s --implicit-check-not=tensor < %t
// RUN: opt-run --compare --arg 1=0 %s %t && opt-run --compare --arg 1=1 %s %t && opt-run --compare --arg 1=4 %s %t
// RUN: opt-tool --optimize-memory %s -o %t && opt-run --compare --arg 1=0 %s %t && opt-run --compare --arg 1=3 %s %t

!t = tensor<4xf32>

// CHECK-LABEL: func private @recurse
// CHECK-SAME: (%{{.*}}: memref<4xf32>, %{{.*}}: index) -> memref<4xf32>
func.func private @recurse(%x: !t, %n: index) -> !t {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %done = arith.cmpi eq, %n, %c0 : index
  %r = scf.if %done -> !t {
    scf.yield %x : !t
  } else {
    %less = arith.subi %n, %c1 : index
    %inner = func.call @recurse(%x, %less) : (!t, index) -> !t
    %sum = arith.addf %inner, %x : !t
    scf.yield %sum : !t
  }
  return %r : !t
}

// CHECK-LABEL: func private @blocks
// CHECK: ^bb1(%{{.*}}: index, %{{.*}}: memref<4xf32>, %{{.*}}: memref<4xf32>):
func.func private @blocks(%x: !t, %n: index) -> (!t, !t) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  cf.br ^head(%c0, %x, %x : index, !t, !t)
^head(%i: index, %a: !t, %b: !t):
  %more = arith.cmpi ult, %i, %n : index
  cf.cond_br %more, ^body, ^end
^body:
  %sum = arith.addf %a, %b : !t
  %next = arith.addi %i, %c1 : index
  cf.br ^head(%next, %b, %sum : index, !t, !t)
^end:
  return %a, %b : !t, !t
}

// No edge leads into a loop that never runs, but its values are buffers all the same.
// CHECK-LABEL: func private @never
func.func private @never(%x: !t, %n: index) -> !t {
  %c1 = arith.constant 1 : index
  %r:2 = scf.for %i = %n to %n step %c1 iter_args(%a = %x, %b = %x) -> (!t, !t) {
    scf.yield %b, %a : !t, !t
  }
  return %r#1 : !t
}

// CHECK-LABEL: func @main
func.func @main(%x: !t, %n: index) -> (!t, !t) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = func.call @recurse(%x, %n) : (!t, index) -> !t
  %b:2 = func.call @blocks(%a, %n) : (!t, index) -> (!t, !t)
  %c = func.call @never(%b#1, %n) : (!t, index) -> !t
  %d = scf.index_switch %n -> !t
  case 1 {
    scf.yield %c : !t
  }
  default {
    %product = arith.mulf %a, %c : !t
    scf.yield %product : !t
  }
  %e = affine.for %i = 0 to %n iter_args(%state = %d) -> !t {
    %element = tensor.extract %b#0[%i] : !t
    %next = tensor.insert %element into %state[%i] : !t
    affine.yield %next : !t
  }
  %f:2 = scf.while (%i = %c0, %state = %e) : (index, !t) -> (index, !t) {
    %more = arith.cmpi ult, %i, %n : index
    scf.condition(%more) %i, %state : index, !t
  } do {
  ^bb0(%i: index, %state: !t):
    %sum = arith.addf %state, %e : !t
    %next = arith.addi %i, %c1 : index
    scf.yield %next, %sum : index, !t
  }
  return %f#1, %d : !t, !t
}
