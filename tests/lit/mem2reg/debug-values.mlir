// A declaration becomes a value at each store and merge. Lifetime markers go. An llvm slot starts as undef.
// RUN: opt-tool %s --mem2reg | FileCheck %s --implicit-check-not=llvm.alloca --implicit-check-not=llvm.load --implicit-check-not=llvm.store --implicit-check-not=dbg.declare --implicit-check-not=lifetime

// CHECK: %[[UNDEF:.*]] = "llvm.mlir.undef"
// CHECK: "llvm.cond_br"(%arg0, %[[UNDEF]])
// CHECK: "llvm.intr.dbg.value"(%arg1) <{locationExpr = #llvm.di_expression<>, varInfo =
// CHECK: ^bb2(%[[X:.*]]: i32):
// CHECK-NEXT: "llvm.intr.dbg.value"(%[[X]])

#variable = #llvm.di_local_variable<scope = #llvm.di_file<"a.c" in "">, name = "x">

"llvm.func"() <{sym_name = "f", function_type = !llvm.func<i32 (i1, i32)>}> ({
^entry(%c: i1, %a: i32):
  %one = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
  %s = "llvm.alloca"(%one) <{elem_type = i32}> : (i32) -> !llvm.ptr
  "llvm.intr.lifetime.start"(%s) : (!llvm.ptr) -> ()
  "llvm.intr.dbg.declare"(%s) <{locationExpr = #llvm.di_expression<>, varInfo = #variable}> : (!llvm.ptr) -> ()
  "llvm.cond_br"(%c)[^set, ^join] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
^set:
  "llvm.store"(%a, %s) : (i32, !llvm.ptr) -> ()
  "llvm.br"()[^join] : () -> ()
^join:
  %r = "llvm.load"(%s) : (!llvm.ptr) -> i32
  "llvm.intr.lifetime.end"(%s) : (!llvm.ptr) -> ()
  "llvm.return"(%r) : (i32) -> ()
}) : () -> ()
