// Every op reads back from both of its forms.
// RUN: opt-tool %s | FileCheck %s
// RUN: opt-tool %s | opt-tool | FileCheck %s
// RUN: opt-tool --mlir-print-op-generic %s | opt-tool | FileCheck %s

func.func @branches(%c: i1, %x: i32, %y: f32) {
  cf.assert %c, "a \"quoted\" word"
  cf.cond_br %c weights([3, 1]), ^loop(%x, %y : i32, f32), ^done
^loop(%i: i32, %f: f32):
  cf.cond_br %c, ^again, ^loop(%i, %y : i32, f32) {note}
^again:
  cf.br ^loop(%x, %f : i32, f32)
^done:
  return
}

func.func @switches(%n: i8, %x: i32, %y: i32) {
  cf.switch %n : i8, [default: ^one(%x : i32), -1: ^none, 4: ^two(%x, %y : i32, i32), 5: ^one(%y : i32)]
^one(%a: i32):
  cf.switch %n : i8, [default: ^none] {note}
^two(%b: i32, %c: i32):
  cf.br ^none
^none:
  return
}

// CHECK:      module {
// CHECK-NEXT: func.func @branches(%arg0: i1, %arg1: i32, %arg2: f32) {
// CHECK-NEXT: cf.assert %arg0, "a \22quoted\22 word"
// CHECK-NEXT: cf.cond_br %arg0 weights([3, 1]), ^bb1(%arg1, %arg2 : i32, f32), ^bb3
// CHECK-NEXT: ^bb1(%0: i32, %1: f32):  // 3 preds: ^bb0, ^bb1, ^bb2
// CHECK-NEXT: cf.cond_br %arg0, ^bb2, ^bb1(%0, %arg2 : i32, f32) {note}
// CHECK-NEXT: ^bb2:  // pred: ^bb1
// CHECK-NEXT: cf.br ^bb1(%arg1, %1 : i32, f32)
// CHECK-NEXT: ^bb3:  // pred: ^bb0
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: func.func @switches(%arg0: i8, %arg1: i32, %arg2: i32) {
// CHECK-NEXT: cf.switch %arg0 : i8, [
// CHECK-NEXT: default: ^bb1(%arg1 : i32),
// CHECK-NEXT: 255: ^bb3,
// CHECK-NEXT: 4: ^bb2(%arg1, %arg2 : i32, i32),
// CHECK-NEXT: 5: ^bb1(%arg2 : i32)
// CHECK-NEXT: ]
// CHECK-NEXT: ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb0
// CHECK-NEXT: cf.switch %arg0 : i8, [
// CHECK-NEXT: default: ^bb3] {note}
// CHECK-NEXT: ^bb2(%1: i32, %2: i32):  // pred: ^bb0
// CHECK-NEXT: cf.br ^bb3
// CHECK-NEXT: ^bb3:  // 3 preds: ^bb0, ^bb1, ^bb2
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: }
