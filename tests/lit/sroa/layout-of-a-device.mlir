// An unknown op may be a module with a layout of its own. With pointers of 32 bits, the two stores don't overlap.
// RUN: opt-tool %s --sroa --mem2reg | FileCheck %s

// CHECK: "llvm.return"(%arg0)

"device.module"() ({
  "llvm.func"() <{sym_name = "f", function_type = !llvm.func<i32 (i32, i32)>}> ({
  ^entry(%a: i32, %b: i32):
    %one = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
    %s = "llvm.alloca"(%one) <{elem_type = !llvm.struct<(ptr, i32, i32)>}> : (i32) -> !llvm.ptr
    %member = "llvm.getelementptr"(%s) <{elem_type = !llvm.struct<(ptr, i32, i32)>, rawConstantIndices = array<i32: 0, 1>}> : (!llvm.ptr) -> !llvm.ptr
    %byte = "llvm.getelementptr"(%s) <{elem_type = i8, rawConstantIndices = array<i32: 8>}> : (!llvm.ptr) -> !llvm.ptr
    "llvm.store"(%a, %member) : (i32, !llvm.ptr) -> ()
    "llvm.store"(%b, %byte) : (i32, !llvm.ptr) -> ()
    %r = "llvm.load"(%member) : (!llvm.ptr) -> i32
    "llvm.return"(%r) : (i32) -> ()
  }) : () -> ()
}) {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<32> : vector<4xi64>>} : () -> ()
