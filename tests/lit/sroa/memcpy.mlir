// A copy becomes an access for each piece, and what is only copied keeps its type.
// RUN: opt-tool %s --sroa --mem2reg | FileCheck %s --implicit-check-not=llvm.alloca --implicit-check-not=memcpy

// CHECK: llvm.load %arg0 {{.*}} -> i32
// CHECK: %[[F:.*]] = llvm.load {{.*}} -> f32
// CHECK: %[[P:.*]] = llvm.load {{.*}} -> !llvm.ptr
// CHECK: llvm.store %arg2, %arg1
// CHECK: llvm.store %[[F]],
// CHECK: llvm.store %[[P]],

llvm.func @f(%in: !llvm.ptr, %out: !llvm.ptr, %a: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %n = llvm.mlir.constant(16 : i64) : i64
  %s = llvm.alloca %one x !llvm.struct<(i32, f32, ptr)> : (i32) -> !llvm.ptr
  %t = llvm.alloca %one x !llvm.struct<(i32, f32, ptr)> : (i32) -> !llvm.ptr
  "llvm.intr.memcpy"(%s, %in, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memcpy"(%t, %s, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %r = llvm.load %t : !llvm.ptr -> i32
  llvm.store %a, %t : i32, !llvm.ptr
  "llvm.intr.memcpy"(%out, %t, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  llvm.return %r : i32
}
