// Without a data layout, a slot still splits if it is only used member by member.
// RUN: opt-tool %s --sroa | FileCheck %s --implicit-check-not=llvm.alloca

// CHECK: llvm.alloca %{{.*}} x i32
// CHECK: llvm.alloca %{{.*}} x f64

llvm.func @f(%a: i32) -> f64 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.struct<(i32, array<2 x f64>)> : (i32) -> !llvm.ptr
  llvm.store %a, %slot : i32, !llvm.ptr
  %array = llvm.getelementptr %slot[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, array<2 x f64>)>
  %second = llvm.getelementptr %array[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x f64>
  %r = llvm.load %second : !llvm.ptr -> f64
  llvm.return %r : f64
}
