// A copy or a fill of a whole slot is a load or a store. Promises go with the slot, and groups hide nothing.
// RUN: opt-tool %s --mem2reg | FileCheck %s --implicit-check-not=llvm.alloca --implicit-check-not=llvm.intr

// CHECK-LABEL: func @copied
// CHECK: %[[VALUE:.*]] = llvm.load %arg0 {alignment = 2 : i64} : !llvm.ptr -> i32
// CHECK: llvm.store %[[VALUE]], %arg1 {alignment = 1 : i64}
llvm.func @copied(%in: !llvm.ptr, %out: !llvm.ptr) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %first = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %second = llvm.alloca %one x f32 : (i32) -> !llvm.ptr
  "llvm.intr.memcpy.inline"(%first, %in) <{arg_attrs = [{}, {llvm.align = 2}], isVolatile = false, len = 4}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memcpy.inline"(%second, %first) <{isVolatile = false, len = 4}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memcpy.inline"(%out, %first) <{isVolatile = false, len = 4}> : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

// CHECK-LABEL: func @filled
// CHECK: %[[BITS:.*]] = llvm.mlir.constant(18519084246547628289 : i72)
// CHECK: llvm.return %[[BITS]]
module attributes {llvm.data_layout = "e-i128:128"} {
  llvm.func @filled() -> i72 {
    %one = llvm.mlir.constant(1 : i8) : i8
    %slot = llvm.alloca %one x i72 : (i8) -> !llvm.ptr
    "llvm.intr.memset.inline"(%slot, %one) <{isVolatile = false, len = 9}> : (!llvm.ptr, i8) -> ()
    %r = llvm.load %slot : !llvm.ptr -> i72
    llvm.return %r : i72
  }
}

// CHECK-LABEL: func @promised
// CHECK: llvm.return %arg0
llvm.func @promised(%a: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %a, %slot invariant_group : i32, !llvm.ptr
  %promise = llvm.intr.invariant.start 4, %slot : !llvm.ptr
  %fresh = llvm.intr.launder.invariant.group %slot : !llvm.ptr
  %far = llvm.addrspacecast %fresh : !llvm.ptr to !llvm.ptr<5>
  %r = llvm.load %far : !llvm.ptr<5> -> i32
  llvm.intr.invariant.end %promise, 4, %slot : !llvm.ptr
  llvm.return %r : i32
}

llvm.func @personality(...) -> i32

// CHECK-LABEL: func @unwinding
// CHECK: llvm.invoke %arg0() to ^bb1 unwind ^bb2(%arg1 : i32)
// CHECK: llvm.invoke %arg0() to ^bb3(%arg2 : i32) unwind ^bb2(%arg2 : i32)
llvm.func @unwinding(%callee: !llvm.ptr, %a: i32, %b: i32) -> i32 attributes {personality = @personality} {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %a, %slot : i32, !llvm.ptr
  llvm.invoke %callee() to ^next unwind ^pad : !llvm.ptr, () -> ()
^next:
  llvm.store %b, %slot : i32, !llvm.ptr
  llvm.invoke %callee() to ^end unwind ^pad : !llvm.ptr, () -> ()
^pad:
  %exception = llvm.landingpad cleanup : i32
  llvm.br ^end
^end:
  %r = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %r : i32
}
