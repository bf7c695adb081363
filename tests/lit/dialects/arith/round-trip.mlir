// Every op reads back from both of its forms.
// RUN: opt-tool %s | FileCheck %s
// RUN: opt-tool %s | opt-tool | FileCheck %s
// RUN: opt-tool --mlir-print-op-generic %s | opt-tool | FileCheck %s

func.func @constants() {
  %r0 = arith.constant true
  %r1 = arith.constant false
  %r2 = arith.constant -3 : i32
  %r3 = arith.constant 7 : index
  %r4 = arith.constant 7 : index
  %r5 = arith.constant 255 : i8
  %r6 = arith.constant 36893488147419103232 : i128
  %r7 = arith.constant 1.5 : f32
  %r8 = arith.constant dense<[1, 2]> : tensor<2xi32>
  %r9 = arith.constant dense<0.0> : vector<[4]xf32>
  %r10 = arith.constant {note} 1 : i64
  return
}

func.func @integers(%a: i32, %b: i32, %v: vector<4xi8>) {
  %r0 = arith.addi %a, %b : i32
  %r1 = arith.subi %a, %b : i32
  %r2 = arith.muli %a, %b : i32
  %r3 = arith.shli %a, %b : i32
  %r4 = arith.divui %a, %b : i32
  %r5 = arith.divsi %a, %b : i32
  %r6 = arith.shrui %a, %b : i32
  %r7 = arith.shrsi %a, %b : i32
  %r8 = arith.ceildivui %a, %b : i32
  %r9 = arith.ceildivsi %a, %b : i32
  %r10 = arith.floordivsi %a, %b : i32
  %r11 = arith.remui %a, %b : i32
  %r12 = arith.remsi %a, %b : i32
  %r13 = arith.andi %a, %b : i32
  %r14 = arith.ori %a, %b : i32
  %r15 = arith.xori %a, %b : i32
  %r16 = arith.maxsi %a, %b : i32
  %r17 = arith.maxui %a, %b : i32
  %r18 = arith.minsi %a, %b : i32
  %r19 = arith.minui %a, %b : i32
  %r20:2 = arith.mulsi_extended %a, %b : i32
  %r21:2 = arith.mului_extended %a, %b : i32
  %r22:2 = arith.addui_extended %v, %v : vector<4xi8>, vector<4xi1>
  %r23 = arith.addi %a, %b overflow<nuw, nsw> : i32
  %r24 = arith.shli %a, %b overflow<none> : i32
  %r25 = arith.divsi %v, %v exact {note} : vector<4xi8>
  return
}

func.func @floats(%a: f32, %b: f32, %t: tensor<?xf16>) {
  %r0 = arith.negf %a : f32
  %r1 = arith.addf %a, %b : f32
  %r2 = arith.subf %a, %b : f32
  %r3 = arith.mulf %a, %b : f32
  %r4 = arith.divf %a, %b : f32
  %r5 = arith.remf %a, %b : f32
  %r6 = arith.maximumf %a, %b : f32
  %r7 = arith.minimumf %a, %b : f32
  %r8 = arith.maxnumf %a, %b : f32
  %r9 = arith.minnumf %a, %b : f32
  %r10 = arith.addf %t, %t fastmath<ninf, nnan> : tensor<?xf16>
  %r11 = arith.negf %a fastmath<fast> : f32
  return
}

func.func @casts(%i: i32, %f: f32, %s: f8E8M0FNU, %m: memref<4xi32>) {
  %r0 = arith.extui %i : i32 to i64
  %r1 = arith.extsi %i : i32 to i64
  %r2 = arith.trunci %i overflow<nsw> : i32 to i8
  %r3 = arith.extf %f fastmath<contract> : f32 to f64
  %r4 = arith.truncf %f : f32 to bf16
  %r5 = arith.truncf %f toward_zero fastmath<nsz> : f32 to f16
  %r6 = arith.scaling_extf %f, %s : f32, f8E8M0FNU to f64
  %r7 = arith.scaling_truncf %f, %s upward : f32, f8E8M0FNU to f4E2M1FN
  %r8 = arith.uitofp %i : i32 to f32
  %r9 = arith.sitofp %i : i32 to f16
  %r10 = arith.fptoui %f : f32 to i8
  %r11 = arith.fptosi %f : f32 to i64
  %r12 = arith.index_cast %i : i32 to index
  %r13 = arith.index_castui %m : memref<4xi32> to memref<4xindex>
  %r14 = arith.bitcast %i : i32 to f32
  return
}

func.func @choices(%c: i1, %i: index, %v: vector<4xf32>, %m: memref<4xf32>) {
  %r0 = arith.cmpf uno, %v, %v fastmath<nsz> : vector<4xf32>
  %r1 = arith.cmpi "sle", %i, %i : index
  %r2 = arith.select %r0, %v, %v : vector<4xi1>, vector<4xf32>
  %r3 = arith.select %c, %v, %v : vector<4xf32>
  %r4 = arith.select %r1, %m, %m : memref<4xf32>
  return
}

// CHECK:      module {
// CHECK-NEXT: func.func @constants() {
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %c-3_i32 = arith.constant -3 : i32
// CHECK-NEXT: %c7 = arith.constant 7 : index
// CHECK-NEXT: %c7_0 = arith.constant 7 : index
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c36893488147419103232_i128 = arith.constant 36893488147419103232 : i128
// CHECK-NEXT: %cst = arith.constant 1.500000e+00 : f32
// CHECK-NEXT: %cst_1 = arith.constant dense<[1, 2]> : tensor<2xi32>
// CHECK-NEXT: %cst_2 = arith.constant dense<0.000000e+00> : vector<[4]xf32>
// CHECK-NEXT: %c1_i64 = arith.constant {note} 1 : i64
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: func.func @integers(%arg0: i32, %arg1: i32, %arg2: vector<4xi8>) {
// CHECK-NEXT: %0 = arith.addi %arg0, %arg1 : i32
// CHECK-NEXT: %1 = arith.subi %arg0, %arg1 : i32
// CHECK-NEXT: %2 = arith.muli %arg0, %arg1 : i32
// CHECK-NEXT: %3 = arith.shli %arg0, %arg1 : i32
// CHECK-NEXT: %4 = arith.divui %arg0, %arg1 : i32
// CHECK-NEXT: %5 = arith.divsi %arg0, %arg1 : i32
// CHECK-NEXT: %6 = arith.shrui %arg0, %arg1 : i32
// CHECK-NEXT: %7 = arith.shrsi %arg0, %arg1 : i32
// CHECK-NEXT: %8 = arith.ceildivui %arg0, %arg1 : i32
// CHECK-NEXT: %9 = arith.ceildivsi %arg0, %arg1 : i32
// CHECK-NEXT: %10 = arith.floordivsi %arg0, %arg1 : i32
// CHECK-NEXT: %11 = arith.remui %arg0, %arg1 : i32
// CHECK-NEXT: %12 = arith.remsi %arg0, %arg1 : i32
// CHECK-NEXT: %13 = arith.andi %arg0, %arg1 : i32
// CHECK-NEXT: %14 = arith.ori %arg0, %arg1 : i32
// CHECK-NEXT: %15 = arith.xori %arg0, %arg1 : i32
// CHECK-NEXT: %16 = arith.maxsi %arg0, %arg1 : i32
// CHECK-NEXT: %17 = arith.maxui %arg0, %arg1 : i32
// CHECK-NEXT: %18 = arith.minsi %arg0, %arg1 : i32
// CHECK-NEXT: %19 = arith.minui %arg0, %arg1 : i32
// CHECK-NEXT: %low, %high = arith.mulsi_extended %arg0, %arg1 : i32
// CHECK-NEXT: %low_0, %high_1 = arith.mului_extended %arg0, %arg1 : i32
// CHECK-NEXT: %sum, %overflow = arith.addui_extended %arg2, %arg2 : vector<4xi8>, vector<4xi1>
// CHECK-NEXT: %20 = arith.addi %arg0, %arg1 overflow<nsw, nuw> : i32
// CHECK-NEXT: %21 = arith.shli %arg0, %arg1 : i32
// CHECK-NEXT: %22 = arith.divsi %arg2, %arg2 exact {note} : vector<4xi8>
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: func.func @floats(%arg0: f32, %arg1: f32, %arg2: tensor<?xf16>) {
// CHECK-NEXT: %0 = arith.negf %arg0 : f32
// CHECK-NEXT: %1 = arith.addf %arg0, %arg1 : f32
// CHECK-NEXT: %2 = arith.subf %arg0, %arg1 : f32
// CHECK-NEXT: %3 = arith.mulf %arg0, %arg1 : f32
// CHECK-NEXT: %4 = arith.divf %arg0, %arg1 : f32
// CHECK-NEXT: %5 = arith.remf %arg0, %arg1 : f32
// CHECK-NEXT: %6 = arith.maximumf %arg0, %arg1 : f32
// CHECK-NEXT: %7 = arith.minimumf %arg0, %arg1 : f32
// CHECK-NEXT: %8 = arith.maxnumf %arg0, %arg1 : f32
// CHECK-NEXT: %9 = arith.minnumf %arg0, %arg1 : f32
// CHECK-NEXT: %10 = arith.addf %arg2, %arg2 fastmath<nnan,ninf> : tensor<?xf16>
// CHECK-NEXT: %11 = arith.negf %arg0 fastmath<fast> : f32
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: func.func @casts(%arg0: i32, %arg1: f32, %arg2: f8E8M0FNU, %arg3: memref<4xi32>) {
// CHECK-NEXT: %0 = arith.extui %arg0 : i32 to i64
// CHECK-NEXT: %1 = arith.extsi %arg0 : i32 to i64
// CHECK-NEXT: %2 = arith.trunci %arg0 overflow<nsw> : i32 to i8
// CHECK-NEXT: %3 = arith.extf %arg1 fastmath<contract> : f32 to f64
// CHECK-NEXT: %4 = arith.truncf %arg1 : f32 to bf16
// CHECK-NEXT: %5 = arith.truncf %arg1 toward_zero fastmath<nsz> : f32 to f16
// CHECK-NEXT: %6 = arith.scaling_extf %arg1, %arg2 : f32, f8E8M0FNU to f64
// CHECK-NEXT: %7 = arith.scaling_truncf %arg1, %arg2 upward : f32, f8E8M0FNU to f4E2M1FN
// CHECK-NEXT: %8 = arith.uitofp %arg0 : i32 to f32
// CHECK-NEXT: %9 = arith.sitofp %arg0 : i32 to f16
// CHECK-NEXT: %10 = arith.fptoui %arg1 : f32 to i8
// CHECK-NEXT: %11 = arith.fptosi %arg1 : f32 to i64
// CHECK-NEXT: %12 = arith.index_cast %arg0 : i32 to index
// CHECK-NEXT: %13 = arith.index_castui %arg3 : memref<4xi32> to memref<4xindex>
// CHECK-NEXT: %14 = arith.bitcast %arg0 : i32 to f32
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: func.func @choices(%arg0: i1, %arg1: index, %arg2: vector<4xf32>, %arg3: memref<4xf32>) {
// CHECK-NEXT: %0 = arith.cmpf uno, %arg2, %arg2 fastmath<nsz> : vector<4xf32>
// CHECK-NEXT: %1 = arith.cmpi sle, %arg1, %arg1 : index
// CHECK-NEXT: %2 = arith.select %0, %arg2, %arg2 : vector<4xi1>, vector<4xf32>
// CHECK-NEXT: %3 = arith.select %arg0, %arg2, %arg2 : vector<4xf32>
// CHECK-NEXT: %4 = arith.select %1, %arg3, %arg3 : memref<4xf32>
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: }
