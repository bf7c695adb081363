// A slot that is never read goes with its writers, whatever its size and subscripts.
// RUN: opt-tool %s --mem2reg | FileCheck %s

// CHECK: func.func @f
// CHECK-NEXT: return

func.func @f(%a: f32, %n: index, %i: index) {
  %slot = memref.alloca(%n) : memref<?xf32>
  memref.store %a, %slot[%i] : memref<?xf32>
  return
}
