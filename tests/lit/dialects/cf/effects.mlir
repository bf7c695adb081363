// Branches and poison have no effects. An assertion and an unreachable end are observable.
// RUN: opt-tool %s --print-memory-effects | FileCheck %s

// CHECK-LABEL: effects of @branches
// CHECK-NEXT:  cf.assert {{.*}}: observable
// CHECK-NEXT:  ub.unreachable {{.*}}: observable

func.func @branches(%c: i1, %n: i32, %m: memref<4xf32>) {
  cf.assert %c, "holds"
  cf.cond_br %c, ^choose(%m : memref<4xf32>), ^never
^choose(%x: memref<4xf32>):
  cf.switch %n : i32, [default: ^never, 1: ^again]
^again:
  cf.br ^choose(%x : memref<4xf32>)
^never:
  %p = ub.poison : memref<4xf32>
  ub.unreachable
}
