// A declaration becomes a value at each store and merge. Lifetime markers go. An llvm slot starts as undef.
// RUN: opt-tool %s --mem2reg | FileCheck %s --implicit-check-not=llvm.alloca --implicit-check-not=llvm.load --implicit-check-not=llvm.store --implicit-check-not=dbg.declare --implicit-check-not=lifetime

// CHECK: %[[UNDEF:.*]] = llvm.mlir.undef
// CHECK: llvm.cond_br %arg0, ^bb1, ^bb2(%[[UNDEF]] : i32)
// CHECK: llvm.intr.dbg.value #di_local_variable = %arg1 :
// CHECK: ^bb2(%[[X:.*]]: i32):
// CHECK-NEXT: llvm.intr.dbg.value #di_local_variable = %[[X]] :

#variable = #llvm.di_local_variable<scope = #llvm.di_file<"a.c" in "">, name = "x">

llvm.func @f(%c: i1, %a: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %s = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.intr.lifetime.start %s : !llvm.ptr
  llvm.intr.dbg.declare #variable = %s : !llvm.ptr
  llvm.cond_br %c, ^set, ^join
^set:
  llvm.store %a, %s : i32, !llvm.ptr
  llvm.br ^join
^join:
  %r = llvm.load %s : !llvm.ptr -> i32
  llvm.intr.lifetime.end %s : !llvm.ptr
  llvm.return %r : i32
}
