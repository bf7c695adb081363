// Self-copies, identity views and the unused rest of a buffer go.
// RUN: opt-tool --eliminate-copies %s | FileCheck %s
// RUN: opt-tool --eliminate-copies --mlir-pass-statistics %s -o %t 2>&1 | FileCheck --check-prefix=STATS %s

!padded = memref<6xf32>
!inner = memref<4xf32, strided<[1], offset: 1>>

// STATS: 1 buffers-shrunk
// STATS: 1 identity-views-removed
// STATS: 1 self-copies-removed

// CHECK-LABEL: func @self_copy
// CHECK-NEXT:  return
func.func @self_copy(%x: !padded) {
  %a = memref.subview %x[1] [4] [1] : !padded to !inner
  %b = memref.subview %x[1] [4] [1] : !padded to !inner
  memref.copy %a, %b : !inner to !inner
  return
}

// CHECK-LABEL: func @identity_view
// CHECK-NEXT:  linalg.exp ins(%arg0
func.func @identity_view(%x: !inner) {
  %all = memref.subview %x[0] [4] [1] : !inner to !inner
  linalg.exp ins(%all : !inner) outs(%all : !inner)
  return
}

// CHECK-LABEL: func @only_a_slice_is_used
// CHECK-NEXT:  %[[SMALL:.*]] = memref.alloc() : memref<4xf32>
// CHECK-NEXT:  linalg.exp {{.*}} outs(%[[SMALL]]
// CHECK-NEXT:  linalg.log ins(%[[SMALL]]
// CHECK-NEXT:  memref.dealloc %[[SMALL]]
func.func @only_a_slice_is_used(%x: memref<4xf32>) {
  %p = memref.alloc() : !padded
  %inner = memref.subview %p[1] [4] [1] : !padded to !inner
  linalg.exp ins(%x : memref<4xf32>) outs(%inner : !inner)
  linalg.log ins(%inner : !inner) outs(%x : memref<4xf32>)
  memref.dealloc %p : !padded
  return
}
