// Arithmetic on floats.
// The digest is the one that LLVM's compiled code gives.
// RUN: opt-run %s | FileCheck %s
// CHECK: digest: 64aad6c30e0053e4
func.func @main(%x: memref<3xf32>) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, i1, i1, i1, i1, i1,
    i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32,
    f32, f32, f32, f32, f32, f64, f64, f16, i32) {
  %a = affine.load %x[0] : memref<3xf32>
  %b = affine.load %x[1] : memref<3xf32>
  %c = affine.load %x[2] : memref<3xf32>
  %nan = arith.constant 0x7FC00000 : f32
  %zero = arith.constant 0.0 : f32
  %minus = arith.negf %zero : f32
  %tie = arith.constant -2.5 : f32
  %r0 = arith.addf %a, %b : f32
  %r1 = arith.subf %a, %b : f32
  %r2 = arith.mulf %a, %b : f32
  %r3 = arith.divf %a, %b : f32
  %r4 = arith.remf %a, %b : f32
  %r5 = arith.maximumf %a, %b : f32
  %r6 = arith.minimumf %a, %b : f32
  %r7 = arith.maximumf %minus, %zero : f32
  %r8 = arith.minimumf %zero, %minus : f32
  %r9 = arith.maxnumf %nan, %a : f32
  %r10 = arith.minnumf %a, %nan : f32
  %r11 = arith.cmpf oeq, %a, %b : f32
  %r12 = arith.cmpf oeq, %a, %nan : f32
  %r13 = arith.cmpf ogt, %a, %b : f32
  %r14 = arith.cmpf ogt, %a, %nan : f32
  %r15 = arith.cmpf ole, %a, %b : f32
  %r16 = arith.cmpf ole, %a, %nan : f32
  %r17 = arith.cmpf one, %a, %b : f32
  %r18 = arith.cmpf one, %a, %nan : f32
  %r19 = arith.cmpf ord, %a, %b : f32
  %r20 = arith.cmpf ord, %a, %nan : f32
  %r21 = arith.cmpf ueq, %a, %b : f32
  %r22 = arith.cmpf ueq, %a, %nan : f32
  %r23 = arith.cmpf ult, %a, %b : f32
  %r24 = arith.cmpf ult, %a, %nan : f32
  %r25 = arith.cmpf uge, %a, %b : f32
  %r26 = arith.cmpf uge, %a, %nan : f32
  %r27 = arith.cmpf une, %a, %b : f32
  %r28 = arith.cmpf une, %a, %nan : f32
  %r29 = arith.cmpf uno, %a, %b : f32
  %r30 = arith.cmpf uno, %a, %nan : f32
  %r31 = math.absf %tie : f32
  %r32 = math.ceil %tie : f32
  %r33 = math.floor %tie : f32
  %r34 = math.round %tie : f32
  %r35 = math.roundeven %tie : f32
  %r36 = math.trunc %tie : f32
  %r37 = math.copysign %tie, %zero : f32
  %r38 = math.fma %a, %b, %c : f32
  %size = math.absf %a : f32
  %r39 = math.sqrt %size : f32
  %r40 = math.rsqrt %size : f32
  %r41 = math.exp %a : f32
  %r42 = math.log %size : f32
  %r43 = math.sin %a : f32
  %n = arith.fptosi %tie : f32 to i32
  %r44 = math.fpowi %a, %n : f32, i32
  %odd = arith.constant 0x4000004000000001 : i64
  %r45 = arith.sitofp %odd : i64 to f32
  %r46 = arith.uitofp %n : i32 to f64
  %r47 = arith.extf %a : f32 to f64
  %r48 = arith.truncf %a : f32 to f16
  %r49 = arith.bitcast %a : f32 to i32
  return %r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8, %r9, %r10, %r11, %r12, %r13, %r14, %r15, %r16, %r17, %r18,
    %r19, %r20, %r21, %r22, %r23, %r24, %r25, %r26, %r27, %r28, %r29, %r30, %r31, %r32, %r33, %r34, %r35, %r36,
    %r37, %r38, %r39, %r40, %r41, %r42, %r43, %r44, %r45, %r46, %r47, %r48, %r49 : f32, f32, f32, f32, f32, f32,
    f32, f32, f32, f32, f32, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, f32,
    f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f64, f64, f16, i32
}
