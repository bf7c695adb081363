// RUN: opt-tool --mlir-print-debuginfo %s | FileCheck %s

// The attributes of a named argument get no aliases, while those of a declaration do.
// CHECK:     #map = affine_map<() -> (2)>
// CHECK-NOT: #map1
// CHECK:     @defined(%arg0: i32 {toy.map = affine_map<() -> (1)>} loc("x"))
// CHECK:     affine.for %arg1 loc("i") = 0 to 2
// CHECK:     @declared(i32 {toy.map = #map})
func.func @defined(%x: i32 {toy.map = affine_map<() -> (1)>} loc("x")) {
  affine.for %i loc("i") = 0 to 2 {
  }
  return
}
func.func private @declared(i32 {toy.map = affine_map<() -> (2)>})
