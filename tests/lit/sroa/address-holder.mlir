// A slot that holds the address of an aggregate goes, so that the aggregate can split.
// RUN: opt-tool %s --sroa | FileCheck %s --implicit-check-not=llvm.alloca

// CHECK: llvm.alloca %{{.*}} x f32

llvm.func @f(%a: f32) -> f32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %s = llvm.alloca %one x !llvm.struct<(i32, f32, ptr)> : (i32) -> !llvm.ptr
  %p = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %s, %p : !llvm.ptr, !llvm.ptr
  %q = llvm.load %p : !llvm.ptr -> !llvm.ptr
  %m = llvm.getelementptr %q[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, f32, ptr)>
  llvm.store %a, %m : f32, !llvm.ptr
  %r = llvm.load %m : !llvm.ptr -> f32
  llvm.return %r : f32
}
