// Control may come back to a call of `setjmp`, so what looks like a buffer's last use or a dead store is neither.
// RUN: opt-tool --optimize-allocation-liveness %s | FileCheck %s
// RUN: opt-tool --optimize-memory --plan-memory %s | FileCheck %s

llvm.func @setjmp(!llvm.ptr) -> i32
llvm.func @may_jump(f32)

// CHECK-LABEL: func @retry
// CHECK: %[[BUFFER:.*]] = memref.alloc() : memref<8xf32>
// CHECK: linalg.fill
// CHECK: @setjmp
// CHECK: memref.load %[[BUFFER]]
// CHECK: memref.store %{{.*}}, %[[BUFFER]]
// CHECK: @may_jump
// CHECK: memref.dealloc %[[BUFFER]]
func.func @retry(%state: !llvm.ptr, %x: f32, %i: index) {
  %tries = memref.alloc() : memref<8xf32>
  linalg.fill ins(%x : f32) outs(%tries : memref<8xf32>)
  %again = llvm.call @setjmp(%state) : (!llvm.ptr) -> i32
  %old = memref.load %tries[%i] : memref<8xf32>
  %new = arith.addf %old, %x : f32
  memref.store %new, %tries[%i] : memref<8xf32>
  llvm.call @may_jump(%new) : (f32) -> ()
  memref.dealloc %tries : memref<8xf32>
  return
}
