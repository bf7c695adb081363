// A fill gives each piece its repeated byte.
// RUN: opt-tool %s --sroa --mem2reg | FileCheck %s --implicit-check-not=llvm.alloca --implicit-check-not=llvm.load --implicit-check-not=llvm.store --implicit-check-not=intr.memset

// CHECK: %[[ZERO:.*]] = "llvm.mlir.zero"() : () -> !llvm.ptr
// CHECK: "llvm.return"(%[[ZERO]])
// CHECK: %[[BITS:.*]] = "llvm.mlir.constant"() <{value = -16843010 : i32}>
// CHECK: "llvm.bitcast"(%[[BITS]]) : (i32) -> f32
// CHECK: "llvm.zext"(%arg0)
// CHECK: value = 16843009 : i32
// CHECK: llvm.mul

"llvm.func"() <{sym_name = "zero", function_type = !llvm.func<ptr (i8)>}> ({
^entry(%a: i8):
  %one = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
  %n = "llvm.mlir.constant"() <{value = 16 : i64}> : () -> i64
  %b = "llvm.mlir.constant"() <{value = 0 : i8}> : () -> i8
  %s = "llvm.alloca"(%one) <{elem_type = !llvm.struct<(i32, f32, ptr)>}> : (i32) -> !llvm.ptr
  "llvm.intr.memset"(%s, %b, %n) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  %m = "llvm.getelementptr"(%s) <{elem_type = !llvm.struct<(i32, f32, ptr)>, rawConstantIndices = array<i32: 0, 2>}> : (!llvm.ptr) -> !llvm.ptr
  %r = "llvm.load"(%m) : (!llvm.ptr) -> !llvm.ptr
  "llvm.return"(%r) : (!llvm.ptr) -> ()
}) : () -> ()

"llvm.func"() <{sym_name = "known", function_type = !llvm.func<f32 (i8)>}> ({
^entry(%a: i8):
  %one = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
  %n = "llvm.mlir.constant"() <{value = 16 : i64}> : () -> i64
  %b = "llvm.mlir.constant"() <{value = -2 : i8}> : () -> i8
  %s = "llvm.alloca"(%one) <{elem_type = !llvm.struct<(i32, f32, ptr)>}> : (i32) -> !llvm.ptr
  "llvm.intr.memset"(%s, %b, %n) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  %m = "llvm.getelementptr"(%s) <{elem_type = !llvm.struct<(i32, f32, ptr)>, rawConstantIndices = array<i32: 0, 1>}> : (!llvm.ptr) -> !llvm.ptr
  %r = "llvm.load"(%m) : (!llvm.ptr) -> f32
  "llvm.return"(%r) : (f32) -> ()
}) : () -> ()

"llvm.func"() <{sym_name = "unknown", function_type = !llvm.func<i32 (i8)>}> ({
^entry(%a: i8):
  %one = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
  %n = "llvm.mlir.constant"() <{value = 16 : i64}> : () -> i64
  %s = "llvm.alloca"(%one) <{elem_type = !llvm.struct<(i32, f32, ptr)>}> : (i32) -> !llvm.ptr
  "llvm.intr.memset"(%s, %a, %n) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  %r = "llvm.load"(%s) : (!llvm.ptr) -> i32
  "llvm.return"(%r) : (i32) -> ()
}) : () -> ()
