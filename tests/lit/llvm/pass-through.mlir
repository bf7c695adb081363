// Unknown ops, types, attributes and properties are printed as they were read.
// RUN: opt-tool %s  | FileCheck %s

// CHECK: "llvm.novel"(%arg0) <{kind = #llvm.novel<1>}> : (!llvm.ptr<3>) -> !llvm.target<"t">
// CHECK: "llvm.load"(%arg0) <{novel = #llvm.novel<2>}> {note} :

"llvm.func"() <{sym_name = "f", function_type = !llvm.func<i32 (ptr<3>)>}> ({
^entry(%p: !llvm.ptr<3>):
  %t = "llvm.novel"(%p) <{kind = #llvm.novel<1>}> : (!llvm.ptr<3>) -> !llvm.target<"t">
  %r = "llvm.load"(%p) <{novel = #llvm.novel<2>}> {note} : (!llvm.ptr<3>) -> i32
  "llvm.return"(%r) : (i32) -> ()
}) : () -> ()
