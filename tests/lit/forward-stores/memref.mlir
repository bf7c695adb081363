// A store reaches loads that it dominates, past writes elsewhere. Repeated loads merge, and dead code goes.
// RUN: opt-tool %s --forward-stores | FileCheck %s
// RUN: opt-tool %s --forward-stores -o %t
// RUN: opt-run --compare %s %t

// CHECK: %[[X:.*]] = memref.load %arg0[%c1]
// CHECK-NOT: memref.load
// CHECK-NOT: arith.addi
// CHECK: return %arg1, %[[X]], %[[X]]

func.func @main(%buffer: memref<4xf32>, %a: f32, %c: i1) -> (f32, f32, f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %local = memref.alloca() : memref<4xf32>
  %x = memref.load %buffer[%c1] : memref<4xf32>
  memref.store %a, %buffer[%c0] : memref<4xf32>
  cf.cond_br %c, ^side, ^join
^side:
  memref.store %a, %local[%c0] : memref<4xf32>
  cf.br ^join
^join:
  %y = affine.load %buffer[0] : memref<4xf32>
  %z = memref.load %buffer[%c1] : memref<4xf32>
  %i = arith.addi %c1, %c1 : index
  %unused = memref.load %buffer[%i] : memref<4xf32>
  return %y, %x, %z : f32, f32, f32
}
