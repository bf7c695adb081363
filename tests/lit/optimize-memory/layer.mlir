// A zeroed template, a reused buffer, elementwise ops and padding all end up in one allocation.
// A second run finds nothing more.
// RUN: opt-tool --optimize-memory=stream=false %s -o %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t
// RUN: opt-tool --optimize-memory=stream=false %t | FileCheck %s

!padded = memref<6xf32>
!inner = memref<4xf32, strided<[1], offset: 1>>

// The border's fill comes before every op of the chain.
// CHECK-LABEL: func @main
// CHECK:       %[[PADDED:.*]] = memref.alloc() : memref<6xf32>
// CHECK-NEXT:  linalg.fill {{.*}} outs(%[[PADDED]]
// CHECK-NEXT:  %[[INNER:.*]] = memref.subview %[[PADDED]]
// CHECK-NEXT:  linalg.fill {{.*}} outs(%[[INNER]]
// CHECK-NEXT:  linalg.matvec {{.*}} outs(%[[INNER]]
// CHECK-NEXT:  linalg.abs ins(%[[INNER]] {{.*}} outs(%[[INNER]]
// CHECK-NEXT:  linalg.exp ins(%[[INNER]] {{.*}} outs(%[[INNER]]
// CHECK-NEXT:  return %[[PADDED]]
func.func @main(%w: memref<4x4xf32>, %x: memref<4xf32>) -> !padded {
  %zero = arith.constant 0.0 : f32
  %one = arith.constant 1.0 : f32
  %template = memref.alloc() : memref<4xf32>
  %sum = memref.alloc() : memref<4xf32>
  %size = memref.alloc() : memref<4xf32>
  linalg.fill ins(%zero : f32) outs(%template : memref<4xf32>)
  memref.copy %template, %sum : memref<4xf32> to memref<4xf32>
  linalg.matvec ins(%w, %x : memref<4x4xf32>, memref<4xf32>) outs(%sum : memref<4xf32>)
  linalg.abs ins(%sum : memref<4xf32>) outs(%size : memref<4xf32>)
  linalg.exp ins(%size : memref<4xf32>) outs(%sum : memref<4xf32>)
  %p = memref.alloc() : !padded
  linalg.fill ins(%one : f32) outs(%p : !padded)
  %inner = memref.subview %p[1] [4] [1] : !padded to !inner
  memref.copy %sum, %inner : memref<4xf32> to !inner
  memref.dealloc %template : memref<4xf32>
  memref.dealloc %sum : memref<4xf32>
  memref.dealloc %size : memref<4xf32>
  return %p : !padded
}
