// Nested members split, however their addresses are spelled, and a declaration becomes fragments.
// RUN: opt-tool %s --sroa --mem2reg | FileCheck %s --implicit-check-not=llvm.alloca --implicit-check-not=llvm.load --implicit-check-not=llvm.store

// CHECK: dbg.value"(%arg0) <{locationExpr = #llvm.di_expression<[DW_OP_LLVM_fragment(0, 32)]>
// CHECK: dbg.value"(%arg1) <{locationExpr = #llvm.di_expression<[DW_OP_LLVM_fragment(64, 32)]>
// CHECK: "llvm.return"(%arg1)

#variable = #llvm.di_local_variable<scope = #llvm.di_file<"a.c" in "">, name = "x">

"llvm.func"() <{sym_name = "f", function_type = !llvm.func<f32 (i32, f32)>}> ({
^entry(%a: i32, %b: f32):
  %one = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
  %s = "llvm.alloca"(%one) <{elem_type = !llvm.struct<(i32, array<2 x f32>)>}> : (i32) -> !llvm.ptr
  "llvm.intr.dbg.declare"(%s) <{locationExpr = #llvm.di_expression<>, varInfo = #variable}> : (!llvm.ptr) -> ()
  "llvm.store"(%a, %s) : (i32, !llvm.ptr) -> ()
  %array = "llvm.getelementptr"(%s) <{elem_type = !llvm.struct<(i32, array<2 x f32>)>, rawConstantIndices = array<i32: 0, 1>}> : (!llvm.ptr) -> !llvm.ptr
  %second = "llvm.getelementptr"(%array) <{elem_type = f32, rawConstantIndices = array<i32: 1>}> : (!llvm.ptr) -> !llvm.ptr
  "llvm.store"(%b, %second) : (f32, !llvm.ptr) -> ()
  %bytes = "llvm.getelementptr"(%s) <{elem_type = i8, rawConstantIndices = array<i32: 8>}> : (!llvm.ptr) -> !llvm.ptr
  %r = "llvm.load"(%bytes) : (!llvm.ptr) -> f32
  "llvm.return"(%r) : (f32) -> ()
}) : () -> ()
