// A slot that is written after a call that returns twice stays, and is read again after the call.
// RUN: opt-tool %s --sroa --mem2reg --forward-stores | FileCheck %s --implicit-check-not=llvm.alloca --implicit-check-not=llvm.load --implicit-check-not=llvm.store

// CHECK-LABEL: sym_name = "written_after"
// CHECK: llvm.alloca
// CHECK: llvm.store
// CHECK: callee = @mark
// CHECK-NEXT: llvm.load
// CHECK: llvm.store
// CHECK-LABEL: sym_name = "written_before"
// CHECK: "llvm.return"(%arg0)

"llvm.func"() <{sym_name = "mark", function_type = !llvm.func<void ()>, passthrough = ["returns_twice"]}> ({}) : () -> ()

"llvm.func"() <{sym_name = "jump", function_type = !llvm.func<void ()>}> ({}) : () -> ()

"llvm.func"() <{sym_name = "written_after", function_type = !llvm.func<i32 (i32, i32)>}> ({
^entry(%a: i32, %b: i32):
  %one = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
  %s = "llvm.alloca"(%one) <{elem_type = i32}> : (i32) -> !llvm.ptr
  "llvm.store"(%a, %s) : (i32, !llvm.ptr) -> ()
  "llvm.call"() <{callee = @mark, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  %r = "llvm.load"(%s) : (!llvm.ptr) -> i32
  "llvm.store"(%b, %s) : (i32, !llvm.ptr) -> ()
  "llvm.call"() <{callee = @jump, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  "llvm.return"(%r) : (i32) -> ()
}) : () -> ()

"llvm.func"() <{sym_name = "written_before", function_type = !llvm.func<i32 (i32)>}> ({
^entry(%a: i32):
  %one = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
  %s = "llvm.alloca"(%one) <{elem_type = i32}> : (i32) -> !llvm.ptr
  "llvm.store"(%a, %s) : (i32, !llvm.ptr) -> ()
  "llvm.call"() <{callee = @mark, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  %r = "llvm.load"(%s) : (!llvm.ptr) -> i32
  "llvm.return"(%r) : (i32) -> ()
}) : () -> ()
