// Types and metadata that are spelt in different ways are the same.
// RUN: opt-tool %s | FileCheck %s

// CHECK: #llvm.di_lexical_block<scope = #di_file, column = 2>
// CHECK-NOT: di_lexical_block<
// CHECK: llvm.func @f(%arg0: !llvm.struct<(ptr, array<0 x i8>)>) -> !llvm.struct<(ptr, array<0 x i8>)>
// CHECK-SAME: {a = #di_lexical_block, b = #di_lexical_block}

// CHECK: llvm.func @g(!llvm.array<1 x !llvm.ppc_fp128>)

!bytes = !llvm.array<0xi8>
#file = #llvm.di_file<"a.c" in "">

llvm.func ccc @f(%a: !llvm.struct<(!llvm.ptr<0>, !bytes)>) -> !llvm<struct<(ptr, array<0 x i8>)>> attributes {
  a = #llvm.di_lexical_block<column = 2, line = 0, scope = #file>, b = #llvm.di_lexical_block<scope = #file, column = 2>
} {
  llvm.return %a : !llvm.struct<(ptr, array<0 x i8>)>
}

llvm.func @g(!llvm.array<1 x ppc_fp128>)
