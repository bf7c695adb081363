// Every op reads back from both of its forms.
// RUN: opt-tool %s | FileCheck %s
// RUN: opt-tool %s | opt-tool | FileCheck %s
// RUN: opt-tool --mlir-print-op-generic %s | opt-tool | FileCheck %s

func.func @floats(%a: f32, %b: f32, %n: i32, %v: vector<2xf64>) {
  %r0 = math.absf %a : f32
  %r1 = math.ceil %a : f32
  %r2 = math.floor %a : f32
  %r3 = math.round %a : f32
  %r4 = math.roundeven %a : f32
  %r5 = math.trunc %a : f32
  %r6 = math.sqrt %a : f32
  %r7 = math.rsqrt %a : f32
  %r8 = math.cbrt %a : f32
  %r9 = math.exp %a : f32
  %r10 = math.exp2 %a : f32
  %r11 = math.expm1 %a : f32
  %r12 = math.log %a : f32
  %r13 = math.log2 %a : f32
  %r14 = math.log10 %a : f32
  %r15 = math.log1p %a : f32
  %r16 = math.sin %a : f32
  %r17 = math.cos %a : f32
  %r18 = math.tan %a : f32
  %r19 = math.asin %a : f32
  %r20 = math.acos %a : f32
  %r21 = math.atan %a : f32
  %r22 = math.sinh %a : f32
  %r23 = math.cosh %a : f32
  %r24 = math.tanh %a : f32
  %r25 = math.asinh %a : f32
  %r26 = math.acosh %a : f32
  %r27 = math.atanh %a : f32
  %r28 = math.erf %a : f32
  %r29 = math.erfc %a : f32
  %r30:2 = math.sincos %a : f32
  %r31 = math.isfinite %a : f32
  %r32 = math.isinf %a : f32
  %r33 = math.isnormal %a : f32
  %r34 = math.atan2 %a, %b : f32
  %r35 = math.copysign %a, %b : f32
  %r36 = math.powf %a, %b : f32
  %r37 = math.fma %a, %b, %a fastmath<afn> : f32
  %r38 = math.clampf %a to [%b, %a] fastmath<nnan> : f32
  %r39 = math.fpowi %a, %n : f32, i32
  %r40 = math.isnan %v {fastmath = #arith.fastmath<ninf>} : vector<2xf64>
  return
}

func.func @integers(%a: i32, %t: tensor<3xi64>) {
  %r0 = math.absi %a : i32
  %r1 = math.ctlz %a : i32
  %r2 = math.cttz %a : i32
  %r3 = math.ctpop %a : i32
  %r4 = math.ipowi %t, %t : tensor<3xi64>
  return
}

// CHECK:      module {
// CHECK-NEXT: func.func @floats(%arg0: f32, %arg1: f32, %arg2: i32, %arg3: vector<2xf64>) {
// CHECK-NEXT: %0 = math.absf %arg0 : f32
// CHECK-NEXT: %1 = math.ceil %arg0 : f32
// CHECK-NEXT: %2 = math.floor %arg0 : f32
// CHECK-NEXT: %3 = math.round %arg0 : f32
// CHECK-NEXT: %4 = math.roundeven %arg0 : f32
// CHECK-NEXT: %5 = math.trunc %arg0 : f32
// CHECK-NEXT: %6 = math.sqrt %arg0 : f32
// CHECK-NEXT: %7 = math.rsqrt %arg0 : f32
// CHECK-NEXT: %8 = math.cbrt %arg0 : f32
// CHECK-NEXT: %9 = math.exp %arg0 : f32
// CHECK-NEXT: %10 = math.exp2 %arg0 : f32
// CHECK-NEXT: %11 = math.expm1 %arg0 : f32
// CHECK-NEXT: %12 = math.log %arg0 : f32
// CHECK-NEXT: %13 = math.log2 %arg0 : f32
// CHECK-NEXT: %14 = math.log10 %arg0 : f32
// CHECK-NEXT: %15 = math.log1p %arg0 : f32
// CHECK-NEXT: %16 = math.sin %arg0 : f32
// CHECK-NEXT: %17 = math.cos %arg0 : f32
// CHECK-NEXT: %18 = math.tan %arg0 : f32
// CHECK-NEXT: %19 = math.asin %arg0 : f32
// CHECK-NEXT: %20 = math.acos %arg0 : f32
// CHECK-NEXT: %21 = math.atan %arg0 : f32
// CHECK-NEXT: %22 = math.sinh %arg0 : f32
// CHECK-NEXT: %23 = math.cosh %arg0 : f32
// CHECK-NEXT: %24 = math.tanh %arg0 : f32
// CHECK-NEXT: %25 = math.asinh %arg0 : f32
// CHECK-NEXT: %26 = math.acosh %arg0 : f32
// CHECK-NEXT: %27 = math.atanh %arg0 : f32
// CHECK-NEXT: %28 = math.erf %arg0 : f32
// CHECK-NEXT: %29 = math.erfc %arg0 : f32
// CHECK-NEXT: %sin, %cos = math.sincos %arg0 : f32
// CHECK-NEXT: %30 = math.isfinite %arg0 : f32
// CHECK-NEXT: %31 = math.isinf %arg0 : f32
// CHECK-NEXT: %32 = math.isnormal %arg0 : f32
// CHECK-NEXT: %33 = math.atan2 %arg0, %arg1 : f32
// CHECK-NEXT: %34 = math.copysign %arg0, %arg1 : f32
// CHECK-NEXT: %35 = math.powf %arg0, %arg1 : f32
// CHECK-NEXT: %36 = math.fma %arg0, %arg1, %arg0 fastmath<afn> : f32
// CHECK-NEXT: %37 = math.clampf %arg0 to [%arg1, %arg0] fastmath<nnan> : f32
// CHECK-NEXT: %38 = math.fpowi %arg0, %arg2 : f32, i32
// CHECK-NEXT: %39 = math.isnan %arg3 {fastmath = #arith.fastmath<ninf>} : vector<2xf64>
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: func.func @integers(%arg0: i32, %arg1: tensor<3xi64>) {
// CHECK-NEXT: %0 = math.absi %arg0 : i32
// CHECK-NEXT: %1 = math.ctlz %arg0 : i32
// CHECK-NEXT: %2 = math.cttz %arg0 : i32
// CHECK-NEXT: %3 = math.ctpop %arg0 : i32
// CHECK-NEXT: %4 = math.ipowi %arg1, %arg1 : tensor<3xi64>
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: }
