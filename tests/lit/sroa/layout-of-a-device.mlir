// An unknown op may be a module with a layout of its own. With pointers of 32 bits, the two stores don't overlap.
// RUN: opt-tool %s --sroa --mem2reg | FileCheck %s

// CHECK: llvm.return %arg0 :

"device.module"() ({
  llvm.func @f(%a: i32, %b: i32) -> i32 {
    %one = llvm.mlir.constant(1 : i32) : i32
    %s = llvm.alloca %one x !llvm.struct<(ptr, i32, i32)> : (i32) -> !llvm.ptr
    %member = llvm.getelementptr %s[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i32, i32)>
    %byte = llvm.getelementptr %s[8] : (!llvm.ptr) -> !llvm.ptr, i8
    llvm.store %a, %member : i32, !llvm.ptr
    llvm.store %b, %byte : i32, !llvm.ptr
    %r = llvm.load %member : !llvm.ptr -> i32
    llvm.return %r : i32
  }
}) {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<32> : vector<4xi64>>} : () -> ()
