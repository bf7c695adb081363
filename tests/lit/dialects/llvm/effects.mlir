// Unused values go, unless computing them orders memory, may unwind, or marks something.
// RUN: opt-tool %s --cse --canonicalize | FileCheck %s

// CHECK-LABEL: func @f
// CHECK-NEXT: llvm.load volatile
// CHECK-NEXT: llvm.atomicrmw
// CHECK-NEXT: llvm.intr.launder.invariant.group
// CHECK-NEXT: llvm.intr.launder.invariant.group
// CHECK-NEXT: llvm.intr.invariant.start
// CHECK-NEXT: llvm.va_arg
// CHECK-NEXT: llvm.inline_asm
// CHECK-NEXT: llvm.return
llvm.func @f(%p: !llvm.ptr, %a: i32, %x: f32) {
  %0 = llvm.load volatile %p : !llvm.ptr -> i32
  %1 = llvm.load %p : !llvm.ptr -> i32
  %2 = llvm.atomicrmw add %p, %a monotonic : !llvm.ptr, i32
  %3 = llvm.intr.sqrt(%x) : (f32) -> f32
  %4 = llvm.intr.launder.invariant.group %p : !llvm.ptr
  %5 = llvm.intr.launder.invariant.group %p : !llvm.ptr
  %6 = llvm.intr.invariant.start 4, %p : !llvm.ptr
  %7 = llvm.sdiv %a, %a : i32
  %8 = llvm.va_arg %p : (!llvm.ptr) -> i32
  %9 = llvm.inline_asm "", "=r" : () -> i32
  llvm.return
}

llvm.func @personality(...) -> i32

// The block that passes the call's result on can't be skipped.
// CHECK-LABEL: func @unwinds
// CHECK: %[[RESULT:.*]] = llvm.invoke %arg0() to ^[[NEXT:bb[0-9]]] unwind
// CHECK: ^[[NEXT]]:
// CHECK-NEXT: llvm.br ^{{.*}}(%[[RESULT]] : i32)
llvm.func @unwinds(%callee: !llvm.ptr, %a: i32) -> i32 attributes {personality = @personality} {
  %result = llvm.invoke %callee() to ^next unwind ^pad : !llvm.ptr, () -> i32
^next:
  llvm.br ^end(%result : i32)
^pad:
  %exception = llvm.landingpad cleanup : i32
  llvm.br ^end(%a : i32)
^end(%either: i32):
  llvm.return %either : i32
}
