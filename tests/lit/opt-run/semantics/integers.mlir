// Arithmetic on integers and indices.
// The digest is the one that LLVM's compiled code gives.
// RUN: opt-run %s | FileCheck %s
// CHECK: digest: ea96d9fd37f48f9b
func.func @main() -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8,
    i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i8, i8, i8, i8, i8, i8, i8, i8, i1, i32, i64, i1, i1, index, index,
    index, index, index, index, index, index, index, index, index, index, index, index) {
  %a = arith.constant -77 : i8
  %b = arith.constant 5 : i8
  %m = arith.constant -3 : i8
  %r0 = arith.addi %a, %b : i8
  %r1 = arith.subi %a, %b : i8
  %r2 = arith.muli %a, %b : i8
  %r3 = arith.shli %a, %b : i8
  %r4 = arith.shrui %a, %b : i8
  %r5 = arith.shrsi %a, %b : i8
  %r6 = arith.divui %a, %b : i8
  %r7 = arith.divsi %a, %b : i8
  %r8 = arith.remui %a, %b : i8
  %r9 = arith.remsi %a, %b : i8
  %r10 = arith.ceildivui %a, %b : i8
  %r11 = arith.ceildivsi %a, %b : i8
  %r12 = arith.floordivsi %a, %b : i8
  %r13 = arith.andi %a, %b : i8
  %r14 = arith.ori %a, %b : i8
  %r15 = arith.xori %a, %b : i8
  %r16 = arith.maxsi %a, %b : i8
  %r17 = arith.maxui %a, %b : i8
  %r18 = arith.minsi %a, %b : i8
  %r19 = arith.minui %a, %b : i8
  %r20 = arith.ceildivsi %a, %m : i8
  %r21 = arith.floordivsi %a, %m : i8
  %r22 = arith.remsi %a, %m : i8
  %r23 = arith.cmpi eq, %a, %b : i8
  %r24 = arith.cmpi ne, %a, %b : i8
  %r25 = arith.cmpi slt, %a, %b : i8
  %r26 = arith.cmpi sle, %a, %b : i8
  %r27 = arith.cmpi sgt, %a, %b : i8
  %r28 = arith.cmpi sge, %a, %b : i8
  %r29 = arith.cmpi ult, %a, %b : i8
  %r30 = arith.cmpi ule, %a, %b : i8
  %r31 = arith.cmpi ugt, %a, %b : i8
  %r32 = arith.cmpi uge, %a, %b : i8
  %r33 = math.absi %a : i8
  %r34 = math.ctlz %a : i8
  %r35 = math.cttz %a : i8
  %r36 = math.ctpop %a : i8
  %low, %high = arith.mulsi_extended %a, %b : i8
  %ulow, %uhigh = arith.mului_extended %a, %m : i8
  %sum, %carry = arith.addui_extended %a, %m : i8, i1
  %r42 = arith.extsi %a : i8 to i32
  %r43 = arith.extui %a : i8 to i64
  %r44 = arith.trunci %a : i8 to i1
  %i = index.casts %a : i8 to index
  %j = index.castu %b : i8 to index
  %r45 = index.cmp slt(%i, %j)
  %r46 = index.add %i, %j
  %r47 = index.mul %i, %j
  %r48 = index.divs %i, %j
  %r49 = index.divu %i, %j
  %r50 = index.ceildivs %i, %j
  %r51 = index.floordivs %i, %j
  %r52 = index.rems %i, %j
  %r53 = index.remu %i, %j
  %r54 = index.maxs %i, %j
  %r55 = index.minu %i, %j
  %r56 = index.shl %i, %j
  %r57 = index.shrs %i, %j
  %r58 = index.shru %i, %j
  %r59 = index.xor %i, %j
  return %r0, %r1, %r2, %r3, %r4, %r5, %r6, %r7, %r8, %r9, %r10, %r11, %r12, %r13, %r14, %r15, %r16, %r17, %r18,
    %r19, %r20, %r21, %r22, %r23, %r24, %r25, %r26, %r27, %r28, %r29, %r30, %r31, %r32, %r33, %r34, %r35, %r36,
    %low, %high, %uhigh, %sum, %carry, %r42, %r43, %r44, %r45, %r46, %r47, %r48, %r49, %r50, %r51, %r52, %r53, %r54,
    %r55, %r56, %r57, %r58, %r59 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8,
    i8, i8, i8, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i8, i8, i8, i8, i8, i8, i8, i8, i1, i32, i64, i1, i1, index,
    index, index, index, index, index, index, index, index, index, index, index, index, index
}
