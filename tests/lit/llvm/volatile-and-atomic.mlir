// Volatile and atomic accesses stay, with their slots, and no shared value is carried past one.
// RUN: opt-tool %s -o %t.before
// RUN: opt-tool %s --sroa --mem2reg --forward-stores -o %t.after
// RUN: diff %t.before %t.after

llvm.func @volatile(%a: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %s = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store volatile %a, %s : i32, !llvm.ptr
  %unused = llvm.load volatile %s : !llvm.ptr -> i32
  %r = llvm.load %s : !llvm.ptr -> i32
  llvm.return %r : i32
}

llvm.func @atomic(%a: i32, %p: !llvm.ptr, %flag: !llvm.ptr) -> i32 {
  llvm.store %a, %p : i32, !llvm.ptr
  %unused = llvm.load %flag atomic acquire {alignment = 4 : i64} : !llvm.ptr -> i32
  %r = llvm.load %p : !llvm.ptr -> i32
  llvm.return %r : i32
}

llvm.func @volatile_copy(%p: !llvm.ptr) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %n = llvm.mlir.constant(4 : i64) : i64
  %s = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  "llvm.intr.memcpy"(%s, %p, %n) <{isVolatile = true}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %r = llvm.load %s : !llvm.ptr -> i32
  llvm.return %r : i32
}
