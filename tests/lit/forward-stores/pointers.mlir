// Addresses that are computed alike are the same, and other members of a struct are apart.
// RUN: opt-tool %s --forward-stores | FileCheck %s --implicit-check-not=llvm.load

// CHECK: "llvm.return"(%arg1)

"llvm.func"() <{sym_name = "f", function_type = !llvm.func<f32 (ptr, f32, i32)>}> ({
^entry(%p: !llvm.ptr, %a: f32, %b: i32):
  %m = "llvm.getelementptr"(%p) <{elem_type = !llvm.struct<(i32, f32, ptr)>, rawConstantIndices = array<i32: 0, 1>}> : (!llvm.ptr) -> !llvm.ptr
  "llvm.store"(%a, %m) : (f32, !llvm.ptr) -> ()
  "llvm.store"(%b, %p) : (i32, !llvm.ptr) -> ()
  %again = "llvm.getelementptr"(%p) <{elem_type = !llvm.struct<(i32, f32, ptr)>, rawConstantIndices = array<i32: 0, 1>}> : (!llvm.ptr) -> !llvm.ptr
  %r = "llvm.load"(%again) : (!llvm.ptr) -> f32
  "llvm.return"(%r) : (f32) -> ()
}) : () -> ()
