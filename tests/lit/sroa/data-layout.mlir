// Offsets follow the module's data layout.
// RUN: opt-tool %s --sroa --mem2reg | FileCheck %s --implicit-check-not=llvm.alloca --implicit-check-not=llvm.load --implicit-check-not=llvm.store

// CHECK: llvm.return %arg0 :

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<32> : vector<4xi64>>} {
llvm.func @f(%a: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %s = llvm.alloca %one x !llvm.struct<(ptr, i32)> : (i32) -> !llvm.ptr
  %m = llvm.getelementptr %s[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i32)>
  llvm.store %a, %m : i32, !llvm.ptr
  %bytes = llvm.getelementptr %s[4] : (!llvm.ptr) -> !llvm.ptr, i8
  %r = llvm.load %bytes : !llvm.ptr -> i32
  llvm.return %r : i32
}
}
