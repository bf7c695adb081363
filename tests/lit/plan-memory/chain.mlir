// RUN: opt-tool %s --plan-memory -o %t && FileCheck %s < %t && opt-run --compare %s %t
// RUN: opt-tool %t --plan-memory | diff %t -

// The first and the third share their bytes, though an op's input and output never do. A second run changes nothing.
// CHECK: attributes {tenure.arena_size = 64 : i64
// CHECK-NEXT: %[[ARENA:.*]] = memref.alloc() {{.*}} : memref<64xi8>
// CHECK-NOT: memref.alloc
// CHECK: memref.copy
// CHECK-NEXT: memref.dealloc %[[ARENA]] :
// CHECK-NEXT: return
func.func @main(%x: memref<8xf32>) {
  %a = memref.alloc() : memref<8xf32>
  %b = memref.alloc() : memref<8xf32>
  %c = memref.alloc() : memref<8xf32>
  linalg.mul ins(%x, %x : memref<8xf32>, memref<8xf32>) outs(%a : memref<8xf32>)
  linalg.mul ins(%a, %a : memref<8xf32>, memref<8xf32>) outs(%b : memref<8xf32>)
  linalg.mul ins(%b, %b : memref<8xf32>, memref<8xf32>) outs(%c : memref<8xf32>)
  memref.copy %c, %x : memref<8xf32> to memref<8xf32>
  memref.dealloc %a : memref<8xf32>
  memref.dealloc %b : memref<8xf32>
  memref.dealloc %c : memref<8xf32>
  return
}
