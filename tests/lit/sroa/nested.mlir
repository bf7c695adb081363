// Nested members split, however their addresses are spelled, and a declaration becomes fragments.
// RUN: opt-tool %s --sroa --mem2reg | FileCheck %s --implicit-check-not=llvm.alloca --implicit-check-not=llvm.load --implicit-check-not=llvm.store

// CHECK: dbg.value #di_local_variable #llvm.di_expression<[DW_OP_LLVM_fragment(0, 32)]> = %arg0
// CHECK: dbg.value #di_local_variable #llvm.di_expression<[DW_OP_LLVM_fragment(64, 32)]> = %arg1
// CHECK: llvm.return %arg1 :

#variable = #llvm.di_local_variable<scope = #llvm.di_file<"a.c" in "">, name = "x">

llvm.func @f(%a: i32, %b: f32) -> f32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %s = llvm.alloca %one x !llvm.struct<(i32, array<2 x f32>)> : (i32) -> !llvm.ptr
  llvm.intr.dbg.declare #variable = %s : !llvm.ptr
  llvm.store %a, %s : i32, !llvm.ptr
  %array = llvm.getelementptr %s[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, array<2 x f32>)>
  %second = llvm.getelementptr %array[1] : (!llvm.ptr) -> !llvm.ptr, f32
  llvm.store %b, %second : f32, !llvm.ptr
  %bytes = llvm.getelementptr %s[8] : (!llvm.ptr) -> !llvm.ptr, i8
  %r = llvm.load %bytes : !llvm.ptr -> f32
  llvm.return %r : f32
}
