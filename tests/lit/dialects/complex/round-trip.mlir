// The dialect survives its custom and its generic form.
// RUN: opt-tool %s --mlir-print-local-scope | FileCheck %s
// RUN: opt-tool %s --mlir-print-op-generic | opt-tool --mlir-print-local-scope | FileCheck %s
// Every pass leaves valid IR.
// RUN: opt-tool %s --canonicalize --cse --sroa --mem2reg --optimize-memory=results=arguments --plan-memory=arena=argument -o %t

func.func @numbers(%a: complex<f32>, %x: f32, %i: i32) {
  %0 = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  %1 = complex.add %a, %0 fastmath<fast> : complex<f32>
  %2 = complex.powi %a, %i : complex<f32>, i32
  %3 = complex.powi %a, %i fastmath<none> : complex<f32>, i32
  %4 = complex.re %a : complex<f32>
  %5 = complex.create %4, %x : complex<f32>
  %6 = complex.neq %5, %a : complex<f32>
  %7 = complex.bitcast %a : complex<f32> to i64
  %8 = complex.tanh %a fastmath<nnan> : complex<f32>
  return
}

// CHECK: module {
// CHECK-NEXT: func.func @numbers(%arg0: complex<f32>, %arg1: f32, %arg2: i32) {
// CHECK-NEXT: %cst = complex.constant [1.000000e+00 : f32, 2.000000e+00 : f32] : complex<f32>
// CHECK-NEXT: %0 = complex.add %arg0, %cst fastmath<fast> : complex<f32>
// CHECK-NEXT: %1 = complex.powi %arg0, %arg2 : complex<f32>, i32
// CHECK-NEXT: %2 = complex.powi %arg0, %arg2 fastmath<none> : complex<f32>, i32
// CHECK-NEXT: %3 = complex.re %arg0 : complex<f32>
// CHECK-NEXT: %4 = complex.create %3, %arg1 : complex<f32>
// CHECK-NEXT: %5 = complex.neq %4, %arg0 : complex<f32>
// CHECK-NEXT: %6 = complex.bitcast %arg0 : complex<f32> to i64
// CHECK-NEXT: %7 = complex.tanh %arg0 fastmath<nnan> : complex<f32>
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: }
