// Unknown ops, types, attributes, properties and fields are printed as they were read.
// RUN: opt-tool %s | opt-tool | FileCheck %s

// CHECK: #llvm.di_basic_type<name = "int", bits = 3, count = 4 : i32, kind = Novel, parts = #di_null_type, #di_null_type>
// CHECK: "llvm.novel"(%arg0) <{kind = #llvm.novel<1>}> : (!llvm.ptr<3>) -> !llvm.novel<"t">
// CHECK: "llvm.load"(%arg0) <{novel = #llvm.novel<2>, ordering = 0 : i64}> {note = #di_basic_type} :

#none = #llvm.di_null_type
#type = #llvm.di_basic_type<bits = 3, count = 4 : i32, kind = Novel, parts = #none, #none, name = "int">

llvm.func @f(%p: !llvm.ptr<3>) -> i32 {
  %t = "llvm.novel"(%p) <{kind = #llvm.novel<1>}> : (!llvm.ptr<3>) -> !llvm.novel<"t">
  %r = "llvm.load"(%p) <{novel = #llvm.novel<2>}> {note = #type} : (!llvm.ptr<3>) -> i32
  llvm.return %r : i32
}
