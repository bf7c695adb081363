// A load or a store of a part of a number shifts and masks. What may be poison is frozen before it could spread.
// RUN: opt-tool %s --split-input-file --mem2reg | FileCheck %s --implicit-check-not=llvm.alloca --implicit-check-not=llvm.freeze

// CHECK-LABEL: func @high_half
// CHECK: %[[BITS:.*]] = llvm.bitcast %arg0 : f64 to i64
// CHECK: %[[BY:.*]] = llvm.mlir.constant(32 : i64)
// CHECK: %[[DOWN:.*]] = llvm.lshr %[[BITS]], %[[BY]]
// CHECK: %[[HALF:.*]] = llvm.trunc %[[DOWN]] : i64 to i32
// CHECK: llvm.return %[[HALF]]
llvm.func @high_half(%x: f64) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x f64 : (i32) -> !llvm.ptr
  llvm.store %x, %slot : f64, !llvm.ptr
  %high = llvm.getelementptr %slot[4] : (!llvm.ptr) -> !llvm.ptr, i8
  %r = llvm.load %high : !llvm.ptr -> i32
  llvm.return %r : i32
}

// CHECK-LABEL: func @second_byte
// CHECK: %[[BYTE:.*]] = llvm.freeze %arg1
// CHECK: %[[OLD:.*]] = llvm.freeze %arg0
// CHECK: %[[WIDE:.*]] = llvm.zext %[[BYTE]] : i8 to i32
// CHECK: %[[BY:.*]] = llvm.mlir.constant(8 : i32)
// CHECK: %[[UP:.*]] = llvm.shl %[[WIDE]], %[[BY]]
// CHECK: %[[MASK:.*]] = llvm.mlir.constant(-65281 : i32)
// CHECK: %[[REST:.*]] = llvm.and %[[OLD]], %[[MASK]]
// CHECK: %[[NEW:.*]] = llvm.or %[[REST]], %[[UP]]
// CHECK: llvm.return %[[NEW]]
llvm.func @second_byte(%a: i32, %b: i8) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %a, %slot : i32, !llvm.ptr
  %second = llvm.getelementptr %slot[1] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.store %b, %second : i8, !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %r : i32
}

// A lane needs no bits. Other parts of a vector must not depend on the lanes beside them.
// CHECK-LABEL: func @lanes
// CHECK: llvm.extractelement %arg0
// CHECK: %[[FROZEN:.*]] = llvm.freeze %arg0
// CHECK: llvm.bitcast %[[FROZEN]] : vector<2xf32> to i64
llvm.func @lanes(%v: vector<2xf32>) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x vector<2xf32> : (i32) -> !llvm.ptr
  llvm.store %v, %slot : vector<2xf32>, !llvm.ptr
  %lane = llvm.load %slot : !llvm.ptr -> f32
  %bits = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %bits : i32
}

// CHECK-LABEL: func @member
// CHECK: %[[ADDRESS:.*]] = llvm.inttoptr %arg1
// CHECK: %[[NEW:.*]] = llvm.insertvalue %[[ADDRESS]], %arg0[1]
// CHECK: llvm.return %[[NEW]]
llvm.func @member(%s: !llvm.struct<(i8, ptr)>, %a: i64) -> !llvm.struct<(i8, ptr)> {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.struct<(i8, ptr)> : (i32) -> !llvm.ptr
  llvm.store %s, %slot : !llvm.struct<(i8, ptr)>, !llvm.ptr
  %member = llvm.getelementptr %slot[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, ptr)>
  llvm.store %a, %member : i64, !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> !llvm.struct<(i8, ptr)>
  llvm.return %r : !llvm.struct<(i8, ptr)>
}

// -----

// CHECK-LABEL: func @big_endian
// CHECK: %[[BY:.*]] = llvm.mlir.constant(24 : i32)
// CHECK: llvm.lshr %arg0, %[[BY]]
module attributes {llvm.data_layout = "E-p:32:32"} {
  llvm.func @big_endian(%a: i32) -> i8 {
    %one = llvm.mlir.constant(1 : i32) : i32
    %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
    llvm.store %a, %slot : i32, !llvm.ptr
    %r = llvm.load %slot : !llvm.ptr -> i8
    llvm.return %r : i8
  }
}

// -----

// The triple and the default layout disagree on the order of bytes.
// CHECK-LABEL: func @unknown_order
// CHECK: llvm.alloca
module attributes {llvm.target_triple = "s390x-linux-gnu"} {
  llvm.func @unknown_order(%a: i32) -> i8 {
    %one = llvm.mlir.constant(1 : i32) : i32
    %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
    llvm.store %a, %slot : i32, !llvm.ptr
    %r = llvm.load %slot : !llvm.ptr -> i8
    llvm.return %r : i8
  }
}
