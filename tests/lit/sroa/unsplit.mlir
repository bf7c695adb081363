// A slot stays whole unless every access is at a known place inside it, and of two that overlap one holds the other.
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

llvm.func @overlap(%a: i64) -> i64 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %s = llvm.alloca %one x !llvm.struct<(i32, f32, ptr)> : (i32) -> !llvm.ptr
  llvm.store %a, %s : i64, !llvm.ptr
  %m = llvm.getelementptr %s[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, f32, ptr)>
  %r = llvm.load %m : !llvm.ptr -> i64
  llvm.return %r : i64
}

llvm.func @cut_by_copy(%p: !llvm.ptr) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %n = llvm.mlir.constant(2 : i64) : i64
  %s = llvm.alloca %one x !llvm.struct<(i32, f32, ptr)> : (i32) -> !llvm.ptr
  "llvm.intr.memcpy"(%s, %p, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %r = llvm.load %s : !llvm.ptr -> i32
  llvm.return %r : i32
}

llvm.func @copy_within(%p: !llvm.ptr) -> f32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %n = llvm.mlir.constant(4 : i64) : i64
  %s = llvm.alloca %one x !llvm.struct<(i32, f32, ptr)> : (i32) -> !llvm.ptr
  %m = llvm.getelementptr %s[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, f32, ptr)>
  "llvm.intr.memcpy"(%m, %s, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %r = llvm.load %m : !llvm.ptr -> f32
  llvm.return %r : f32
}

// No data layout says whether the byte is one of the i64.
llvm.func @unknown_layout(%a: i64) -> i64 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %s = llvm.alloca %one x !llvm.struct<(i32, i64)> : (i32) -> !llvm.ptr
  %m = llvm.getelementptr %s[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, i64)>
  %byte = llvm.getelementptr %s[4] : (!llvm.ptr) -> !llvm.ptr, i8
  %low = llvm.trunc %a : i64 to i8
  llvm.store %low, %byte : i8, !llvm.ptr
  %r = llvm.load %m : !llvm.ptr -> i64
  llvm.return %r : i64
}
