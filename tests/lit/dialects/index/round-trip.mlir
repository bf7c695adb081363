// Every op reads back from both of its forms.
// RUN: opt-tool %s | FileCheck %s
// RUN: opt-tool %s | opt-tool | FileCheck %s
// RUN: opt-tool --mlir-print-op-generic %s | opt-tool | FileCheck %s

func.func @all(%a: index, %b: index, %n: ui8) {
  %r0 = index.add %a, %b
  %r1 = index.sub %a, %b
  %r2 = index.mul %a, %b
  %r3 = index.divs %a, %b
  %r4 = index.divu %a, %b
  %r5 = index.ceildivs %a, %b
  %r6 = index.ceildivu %a, %b
  %r7 = index.floordivs %a, %b
  %r8 = index.rems %a, %b
  %r9 = index.remu %a, %b
  %r10 = index.maxs %a, %b
  %r11 = index.maxu %a, %b
  %r12 = index.mins %a, %b
  %r13 = index.minu %a, %b
  %r14 = index.shl %a, %b
  %r15 = index.shrs %a, %b
  %r16 = index.shru %a, %b
  %r17 = index.and %a, %b
  %r18 = index.or %a, %b
  %r19 = index.xor %a, %b
  %r20 = index.casts %a : index to i32
  %r21 = index.castu %n : ui8 to index
  %r22 = index.cmp uge(%a, %b)
  %r23 = index.sizeof
  %r24 = index.constant -8
  %r25 = index.bool.constant false
  return
}

// CHECK:      module {
// CHECK-NEXT: func.func @all(%arg0: index, %arg1: index, %arg2: ui8) {
// CHECK-NEXT: %0 = index.add %arg0, %arg1
// CHECK-NEXT: %1 = index.sub %arg0, %arg1
// CHECK-NEXT: %2 = index.mul %arg0, %arg1
// CHECK-NEXT: %3 = index.divs %arg0, %arg1
// CHECK-NEXT: %4 = index.divu %arg0, %arg1
// CHECK-NEXT: %5 = index.ceildivs %arg0, %arg1
// CHECK-NEXT: %6 = index.ceildivu %arg0, %arg1
// CHECK-NEXT: %7 = index.floordivs %arg0, %arg1
// CHECK-NEXT: %8 = index.rems %arg0, %arg1
// CHECK-NEXT: %9 = index.remu %arg0, %arg1
// CHECK-NEXT: %10 = index.maxs %arg0, %arg1
// CHECK-NEXT: %11 = index.maxu %arg0, %arg1
// CHECK-NEXT: %12 = index.mins %arg0, %arg1
// CHECK-NEXT: %13 = index.minu %arg0, %arg1
// CHECK-NEXT: %14 = index.shl %arg0, %arg1
// CHECK-NEXT: %15 = index.shrs %arg0, %arg1
// CHECK-NEXT: %16 = index.shru %arg0, %arg1
// CHECK-NEXT: %17 = index.and %arg0, %arg1
// CHECK-NEXT: %18 = index.or %arg0, %arg1
// CHECK-NEXT: %19 = index.xor %arg0, %arg1
// CHECK-NEXT: %20 = index.casts %arg0 : index to i32
// CHECK-NEXT: %21 = index.castu %arg2 : ui8 to index
// CHECK-NEXT: %22 = index.cmp uge(%arg0, %arg1)
// CHECK-NEXT: %23 = index.sizeof
// CHECK-NEXT: %idx-8 = index.constant -8
// CHECK-NEXT: %false = index.bool.constant false
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: }
