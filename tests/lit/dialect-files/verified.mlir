// RUN: opt-tool --load-dialect=%S/every-clause.dialect %s --split-input-file --verify-diagnostics
// RUN: not opt-tool --load-dialect=%s %s 2>&1 | FileCheck %s
// CHECK: verified.mlir:5:1: error: expected 'dialect NAME'

func.func @sizes(%m: memref<4x4xf32>, %v: memref<3xf32>, %out: memref<4xf32>) {
  // expected-error @+1 {{dimension #0 of operand #1 has size 3, but its loop has 4 iterations}}
  "demo.matvec"(%m, %v, %out) : (memref<4x4xf32>, memref<3xf32>, memref<4xf32>) -> ()
  return
}

// -----

func.func @types(%x: f32) {
  // expected-error @+1 {{operand #0 must be memref or a type of a dialect, but got 'f32'}}
  demo.free %x : f32
  return
}
