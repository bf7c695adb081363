// Only a slot that is live after a join gets an argument there. Two edges from one branch each pass it.
// RUN: opt-tool %s --mem2reg | FileCheck %s --implicit-check-not=memref.
// RUN: opt-tool %s --mem2reg -o %t
// RUN: opt-run --compare %s %t

// CHECK: cf.switch
// CHECK-NEXT: default: ^bb2(%arg1 : i32)
// CHECK-NEXT: 0: ^bb1
// CHECK-NEXT: 1: ^bb2(%arg1 : i32)
// CHECK: cf.br ^bb2(%arg2 : i32)
// CHECK: ^bb2(%[[X:[0-9]+]]: i32):
// CHECK-NEXT: return %[[X]], %arg0

func.func @main(%k: i32, %a: i32, %b: i32) -> (i32, i32) {
  %live = memref.alloca() : memref<i32>
  %dead = memref.alloca() : memref<i32>
  memref.store %a, %live[] : memref<i32>
  cf.switch %k : i32, [default: ^join, 0: ^update, 1: ^join]
^update:
  memref.store %b, %live[] : memref<i32>
  memref.store %b, %dead[] : memref<i32>
  cf.br ^join
^join:
  memref.store %k, %dead[] : memref<i32>
  %x = memref.load %live[] : memref<i32>
  %y = memref.load %dead[] : memref<i32>
  return %x, %y : i32, i32
}
