// A switch and a computed jump pass values to each of their targets.
// RUN: opt-tool %s --mem2reg | FileCheck %s --implicit-check-not=llvm.alloca --implicit-check-not=llvm.load --implicit-check-not=llvm.store

// CHECK: llvm.switch %arg0 : i32, ^bb2(%arg0 : i32) [
// CHECK-NEXT: 1: ^bb1,
// CHECK-NEXT: 2: ^bb2(%arg0 : i32)
// CHECK: llvm.indirectbr %arg2 : !llvm.ptr, [
// CHECK-NEXT: ^bb1,
// CHECK-NEXT: ^bb2(%arg1 : i32)

llvm.func @f(%a: i32, %b: i32, %to: !llvm.ptr) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %s = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %a, %s : i32, !llvm.ptr
  llvm.switch %a : i32, ^end [
    1: ^set,
    2: ^end
  ]
^set:
  llvm.store %b, %s : i32, !llvm.ptr
  llvm.indirectbr %to : !llvm.ptr, [
  ^set,
  ^end
  ]
^end:
  %r = llvm.load %s : !llvm.ptr -> i32
  llvm.return %r : i32
}
