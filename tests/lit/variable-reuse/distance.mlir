// RUN: opt-tool --print-variable-reuse="max-distance=3 low-pressure=0" %s -o %t | FileCheck %s --check-prefix=SHARED
// RUN: opt-tool --print-variable-reuse="max-distance=2 low-pressure=12" %s -o %t | FileCheck %s --check-prefix=APART
// RUN: opt-tool --print-variable-reuse="max-distance=2 low-pressure=13" %s -o %t | FileCheck %s --check-prefix=SHARED
// RUN: not opt-tool --print-variable-reuse="max-distance=far" %s 2>&1 | FileCheck %s --check-prefix=BAD

// %0 lives for three ops, and 12 bytes are live at most. Below `low-pressure` the distance doesn't count.
// SHARED: %arg0: f32, starts on entry, holds %0 at 0
// APART-NOT: holds
// APART: live bytes: 12 before
// BAD: max-distance
func.func @far(%a: f32) -> (f32, i32, i32) {
  %0 = arith.negf %a : f32
  %1 = arith.constant 1 : i32
  %2 = arith.constant 2 : i32
  return %0, %1, %2 : f32, i32, i32
}
