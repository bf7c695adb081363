// Volatile and atomic accesses stay, with their slots, and no shared value is carried past one.
// RUN: opt-tool %s -o %t.before
// RUN: opt-tool %s --sroa --mem2reg --forward-stores -o %t.after
// RUN: diff %t.before %t.after

"llvm.func"() <{sym_name = "volatile", function_type = !llvm.func<i32 (i32)>}> ({
^entry(%a: i32):
  %one = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
  %s = "llvm.alloca"(%one) <{elem_type = i32}> : (i32) -> !llvm.ptr
  "llvm.store"(%a, %s) <{volatile_}> : (i32, !llvm.ptr) -> ()
  %unused = "llvm.load"(%s) <{volatile_}> : (!llvm.ptr) -> i32
  %r = "llvm.load"(%s) : (!llvm.ptr) -> i32
  "llvm.return"(%r) : (i32) -> ()
}) : () -> ()

"llvm.func"() <{sym_name = "atomic", function_type = !llvm.func<i32 (i32, ptr, ptr)>}> ({
^entry(%a: i32, %p: !llvm.ptr, %flag: !llvm.ptr):
  "llvm.store"(%a, %p) : (i32, !llvm.ptr) -> ()
  %unused = "llvm.load"(%flag) <{alignment = 4, ordering = 4}> : (!llvm.ptr) -> i32
  %r = "llvm.load"(%p) : (!llvm.ptr) -> i32
  "llvm.return"(%r) : (i32) -> ()
}) : () -> ()

"llvm.func"() <{sym_name = "volatile_copy", function_type = !llvm.func<i32 (ptr)>}> ({
^entry(%p: !llvm.ptr):
  %one = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
  %n = "llvm.mlir.constant"() <{value = 4 : i64}> : () -> i64
  %s = "llvm.alloca"(%one) <{elem_type = i32}> : (i32) -> !llvm.ptr
  "llvm.intr.memcpy"(%s, %p, %n) <{isVolatile = true}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %r = "llvm.load"(%s) : (!llvm.ptr) -> i32
  "llvm.return"(%r) : (i32) -> ()
}) : () -> ()
