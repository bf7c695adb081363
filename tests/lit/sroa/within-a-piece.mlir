// An access that lies within a wider one shares its piece, as when a struct is passed in a register.
// RUN: opt-tool %s --sroa | FileCheck %s --implicit-check-not=llvm.alloca
// RUN: opt-tool %s --sroa --mem2reg | FileCheck %s --check-prefix=VALUES --implicit-check-not=llvm.alloca

// CHECK: %[[PIECE:.*]] = llvm.alloca %{{.*}} x i64
// CHECK: %[[PART:.*]] = llvm.getelementptr %[[PIECE]][2]
// CHECK: llvm.load %[[PART]] {alignment = 2 : i64} : !llvm.ptr -> f32
// VALUES: llvm.lshr %arg0

llvm.func @f(%a: i64) -> f32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.struct<packed (i16, f32, ptr)> : (i32) -> !llvm.ptr
  llvm.store %a, %slot : i64, !llvm.ptr
  %member = llvm.getelementptr %slot[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<packed (i16, f32, ptr)>
  %r = llvm.load %member {alignment = 2} : !llvm.ptr -> f32
  llvm.return %r : f32
}
