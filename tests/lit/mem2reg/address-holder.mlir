// A slot that holds the address of another goes, and then so does the other.
// RUN: opt-tool %s --mem2reg | FileCheck %s --implicit-check-not=llvm.alloca --implicit-check-not=llvm.load --implicit-check-not=llvm.store

// CHECK: llvm.return %arg0 :

llvm.func @f(%a: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %x = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %p = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  %pp = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %x, %p : !llvm.ptr, !llvm.ptr
  llvm.store %p, %pp : !llvm.ptr, !llvm.ptr
  %p2 = llvm.load %pp : !llvm.ptr -> !llvm.ptr
  %x2 = llvm.load %p2 : !llvm.ptr -> !llvm.ptr
  llvm.store %a, %x2 : i32, !llvm.ptr
  %r = llvm.load %x : !llvm.ptr -> i32
  llvm.return %r : i32
}
