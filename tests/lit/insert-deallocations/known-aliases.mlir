// `bufferization.dealloc` becomes plain or guarded frees, but for buffers that may be the same.
// RUN: opt-tool --insert-deallocations %s | FileCheck %s --implicit-check-not=dealloc

!m = memref<4xf32>

// The program itself would leak %b unless %p holds.
// CHECK-LABEL: func @allocations
// CHECK: %[[A:.*]] = memref.alloc
// CHECK: %[[B:.*]] = memref.alloc
// CHECK: %[[C:.*]] = memref.alloc
// CHECK: memref.dealloc %[[A]]
// CHECK-NEXT: scf.if %arg0
// CHECK-NEXT: memref.dealloc %[[B]]
// CHECK-NEXT: else
// CHECK-NEXT: memref.dealloc %[[B]]
// CHECK: return %[[C]], %arg1
func.func @allocations(%p: i1, %q: i1) -> (!m, i1) {
  %true = arith.constant true
  %a = memref.alloc() : !m
  %b = memref.alloc() : !m
  %c = memref.alloc() : !m
  %owned = bufferization.dealloc (%a, %b, %c : !m, !m, !m) if (%true, %p, %q) retain (%c : !m)
  return %c, %owned : !m, i1
}

// CHECK-LABEL: func @arguments
// CHECK-NEXT: bufferization.dealloc (%arg0, %arg1 :
func.func @arguments(%a: !m, %b: !m, %p: i1) {
  bufferization.dealloc (%a, %b : !m, !m) if (%p, %p)
  return
}
