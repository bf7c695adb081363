// A slot stays whole unless every access is at a known place inside it, and no two overlap in part.
// RUN: opt-tool %s -o %t.before
// RUN: opt-tool %s --sroa -o %t.after
// RUN: diff %t.before %t.after

func.func @variable_index(%i: index) -> f32 {
  %slot = memref.alloca() : memref<2xf32>
  %x = memref.load %slot[%i] : memref<2xf32>
  return %x : f32
}

func.func @out_of_range() -> f32 {
  %slot = memref.alloca() : memref<2x2xf32>
  %x = affine.load %slot[0, 2] : memref<2x2xf32>
  return %x : f32
}

"llvm.func"() <{sym_name = "overlap", function_type = !llvm.func<f32 (i64)>}> ({
^entry(%a: i64):
  %one = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
  %s = "llvm.alloca"(%one) <{elem_type = !llvm.struct<(i32, f32, ptr)>}> : (i32) -> !llvm.ptr
  "llvm.store"(%a, %s) : (i64, !llvm.ptr) -> ()
  %m = "llvm.getelementptr"(%s) <{elem_type = !llvm.struct<(i32, f32, ptr)>, rawConstantIndices = array<i32: 0, 1>}> : (!llvm.ptr) -> !llvm.ptr
  %r = "llvm.load"(%m) : (!llvm.ptr) -> f32
  "llvm.return"(%r) : (f32) -> ()
}) : () -> ()

"llvm.func"() <{sym_name = "cut_by_copy", function_type = !llvm.func<i32 (ptr)>}> ({
^entry(%p: !llvm.ptr):
  %one = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
  %n = "llvm.mlir.constant"() <{value = 2 : i64}> : () -> i64
  %s = "llvm.alloca"(%one) <{elem_type = !llvm.struct<(i32, f32, ptr)>}> : (i32) -> !llvm.ptr
  "llvm.intr.memcpy"(%s, %p, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %r = "llvm.load"(%s) : (!llvm.ptr) -> i32
  "llvm.return"(%r) : (i32) -> ()
}) : () -> ()

"llvm.func"() <{sym_name = "copy_within", function_type = !llvm.func<f32 (ptr)>}> ({
^entry(%p: !llvm.ptr):
  %one = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
  %n = "llvm.mlir.constant"() <{value = 4 : i64}> : () -> i64
  %s = "llvm.alloca"(%one) <{elem_type = !llvm.struct<(i32, f32, ptr)>}> : (i32) -> !llvm.ptr
  %m = "llvm.getelementptr"(%s) <{elem_type = !llvm.struct<(i32, f32, ptr)>, rawConstantIndices = array<i32: 0, 1>}> : (!llvm.ptr) -> !llvm.ptr
  "llvm.intr.memcpy"(%m, %s, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %r = "llvm.load"(%m) : (!llvm.ptr) -> f32
  "llvm.return"(%r) : (f32) -> ()
}) : () -> ()

// No data layout says where the i64 lies.
"llvm.func"() <{sym_name = "unknown_layout", function_type = !llvm.func<i64 (i64)>}> ({
^entry(%a: i64):
  %one = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
  %s = "llvm.alloca"(%one) <{elem_type = !llvm.struct<(i32, i64)>}> : (i32) -> !llvm.ptr
  %m = "llvm.getelementptr"(%s) <{elem_type = !llvm.struct<(i32, i64)>, rawConstantIndices = array<i32: 0, 1>}> : (!llvm.ptr) -> !llvm.ptr
  %r = "llvm.load"(%m) : (!llvm.ptr) -> i64
  "llvm.return"(%r) : (i64) -> ()
}) : () -> ()
