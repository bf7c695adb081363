// A load of a member becomes an extraction, and one of another type of the same width a cast.
// RUN: opt-tool %s --mem2reg | FileCheck %s --implicit-check-not=llvm.alloca --implicit-check-not=llvm.load --implicit-check-not=llvm.store

// CHECK: %[[M:.*]] = llvm.extractvalue %arg0[1, 1]
// CHECK: %[[B:.*]] = llvm.bitcast %[[M]] : f32 to i32
// CHECK: llvm.return %[[B]] :

llvm.func @f(%a: !llvm.struct<(i32, array<2 x f32>)>) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %s = llvm.alloca %one x !llvm.struct<(i32, array<2 x f32>)> : (i32) -> !llvm.ptr
  llvm.store %a, %s : !llvm.struct<(i32, array<2 x f32>)>, !llvm.ptr
  %m = llvm.getelementptr %s[0, 1, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, array<2 x f32>)>
  %r = llvm.load %m : !llvm.ptr -> i32
  llvm.return %r : i32
}
