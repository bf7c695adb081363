// A load of a member becomes an extraction, and one of another type of the same width a cast.
// RUN: opt-tool %s --mem2reg | FileCheck %s --implicit-check-not=llvm.alloca --implicit-check-not=llvm.load --implicit-check-not=llvm.store

// CHECK: %[[M:.*]] = "llvm.extractvalue"(%arg0) <{position = array<i64: 1, 1>}>
// CHECK: %[[B:.*]] = "llvm.bitcast"(%[[M]]) : (f32) -> i32
// CHECK: "llvm.return"(%[[B]])

"llvm.func"() <{sym_name = "f", function_type = !llvm.func<i32 (struct<(i32, array<2 x f32>)>)>}> ({
^entry(%a: !llvm.struct<(i32, array<2 x f32>)>):
  %one = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
  %s = "llvm.alloca"(%one) <{elem_type = !llvm.struct<(i32, array<2 x f32>)>}> : (i32) -> !llvm.ptr
  "llvm.store"(%a, %s) : (!llvm.struct<(i32, array<2 x f32>)>, !llvm.ptr) -> ()
  %m = "llvm.getelementptr"(%s) <{elem_type = !llvm.struct<(i32, array<2 x f32>)>, rawConstantIndices = array<i32: 0, 1, 1>}> : (!llvm.ptr) -> !llvm.ptr
  %r = "llvm.load"(%m) : (!llvm.ptr) -> i32
  "llvm.return"(%r) : (i32) -> ()
}) : () -> ()
