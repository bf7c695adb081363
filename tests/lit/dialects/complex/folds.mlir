// Only what keeps every bit is folded.
// RUN: opt-tool %s --canonicalize | FileCheck %s

// CHECK-LABEL: func @exact
// CHECK-NEXT: return %arg2, %arg0, %arg0
func.func @exact(%z: complex<f32>, %x: f32, %y: f32) -> (f32, complex<f32>, complex<f32>) {
  %made = complex.create %x, %y : complex<f32>
  %part = complex.im %made : complex<f32>
  %re = complex.re %z : complex<f32>
  %im = complex.im %z : complex<f32>
  %again = complex.create %re, %im : complex<f32>
  %once = complex.conj %z : complex<f32>
  %twice = complex.conj %once : complex<f32>
  return %part, %again, %twice : f32, complex<f32>, complex<f32>
}

// CHECK-LABEL: func @rounds
// CHECK-NEXT: complex.sub
// CHECK-NEXT: complex.add
func.func @rounds(%a: complex<f32>, %b: complex<f32>) -> complex<f32> {
  %difference = complex.sub %a, %b : complex<f32>
  %sum = complex.add %difference, %b : complex<f32>
  return %sum : complex<f32>
}
