// Addresses that are computed alike are the same, and other members of a struct are apart.
// RUN: opt-tool %s --forward-stores | FileCheck %s --implicit-check-not=llvm.load

// CHECK: llvm.return %arg1 :

llvm.func @f(%p: !llvm.ptr, %a: f32, %b: i32) -> f32 {
  %m = llvm.getelementptr %p[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, f32, ptr)>
  llvm.store %a, %m : f32, !llvm.ptr
  llvm.store %b, %p : i32, !llvm.ptr
  %again = llvm.getelementptr %p[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, f32, ptr)>
  %r = llvm.load %again : !llvm.ptr -> f32
  llvm.return %r : f32
}
