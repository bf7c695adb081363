// A slot that is written after a call that returns twice stays, and is read again after the call.
// RUN: opt-tool %s --sroa --mem2reg --forward-stores | FileCheck %s --implicit-check-not=llvm.alloca --implicit-check-not=llvm.load --implicit-check-not=llvm.store

// CHECK-LABEL: func @written_after
// CHECK: llvm.alloca
// CHECK: llvm.store
// CHECK: llvm.call @mark
// CHECK-NEXT: llvm.load
// CHECK: llvm.store
// CHECK-LABEL: func @written_before
// CHECK: llvm.return %arg0 :

llvm.func @mark() attributes {passthrough = ["returns_twice"]}

llvm.func @jump()

llvm.func @written_after(%a: i32, %b: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %s = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %a, %s : i32, !llvm.ptr
  llvm.call @mark() : () -> ()
  %r = llvm.load %s : !llvm.ptr -> i32
  llvm.store %b, %s : i32, !llvm.ptr
  llvm.call @jump() : () -> ()
  llvm.return %r : i32
}

llvm.func @written_before(%a: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %s = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %a, %s : i32, !llvm.ptr
  llvm.call @mark() : () -> ()
  %r = llvm.load %s : !llvm.ptr -> i32
  llvm.return %r : i32
}
