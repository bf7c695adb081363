// A fill gives each piece its repeated byte.
// RUN: opt-tool %s --sroa --mem2reg | FileCheck %s --implicit-check-not=llvm.alloca --implicit-check-not=llvm.load --implicit-check-not=llvm.store --implicit-check-not=intr.memset

// CHECK: %[[ZERO:.*]] = llvm.mlir.zero : !llvm.ptr
// CHECK: llvm.return %[[ZERO]] :
// CHECK: %[[BITS:.*]] = llvm.mlir.constant(-16843010 : i32)
// CHECK: llvm.bitcast %[[BITS]] : i32 to f32
// CHECK: %[[ONE:.*]] = llvm.zext %arg0 : i8 to i32
// CHECK-NEXT: %[[BY:.*]] = llvm.mlir.constant(8 : i32)
// CHECK-NEXT: %[[UP:.*]] = llvm.shl %[[ONE]], %[[BY]]
// CHECK-NEXT: %[[TWO:.*]] = llvm.or %[[ONE]], %[[UP]]
// CHECK-NEXT: %[[BY:.*]] = llvm.mlir.constant(16 : i32)
// CHECK-NEXT: %[[UP:.*]] = llvm.shl %[[TWO]], %[[BY]]
// CHECK-NEXT: %[[FOUR:.*]] = llvm.or %[[TWO]], %[[UP]]
// CHECK-NEXT: llvm.return %[[FOUR]]

llvm.func @zero(%a: i8) -> !llvm.ptr {
  %one = llvm.mlir.constant(1 : i32) : i32
  %n = llvm.mlir.constant(16 : i64) : i64
  %b = llvm.mlir.constant(0 : i8) : i8
  %s = llvm.alloca %one x !llvm.struct<(i32, f32, ptr)> : (i32) -> !llvm.ptr
  "llvm.intr.memset"(%s, %b, %n) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  %m = llvm.getelementptr %s[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, f32, ptr)>
  %r = llvm.load %m : !llvm.ptr -> !llvm.ptr
  llvm.return %r : !llvm.ptr
}

llvm.func @known(%a: i8) -> f32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %n = llvm.mlir.constant(16 : i64) : i64
  %b = llvm.mlir.constant(-2 : i8) : i8
  %s = llvm.alloca %one x !llvm.struct<(i32, f32, ptr)> : (i32) -> !llvm.ptr
  "llvm.intr.memset"(%s, %b, %n) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  %m = llvm.getelementptr %s[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, f32, ptr)>
  %r = llvm.load %m : !llvm.ptr -> f32
  llvm.return %r : f32
}

llvm.func @unknown(%a: i8) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %n = llvm.mlir.constant(16 : i64) : i64
  %s = llvm.alloca %one x !llvm.struct<(i32, f32, ptr)> : (i32) -> !llvm.ptr
  "llvm.intr.memset"(%s, %a, %n) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  %r = llvm.load %s : !llvm.ptr -> i32
  llvm.return %r : i32
}
