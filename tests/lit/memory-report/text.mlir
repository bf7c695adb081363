// RUN: opt-tool %s --plan-memory --memory-report=- --memory-report-all -o %t 2>&1 | FileCheck %s
// RUN: opt-tool %s --plan-memory --memory-report=%t.json | diff %t - && FileCheck %s --check-prefix=JSON < %t.json

// CHECK:      memory of @main at {{.*}}text.mlir:
// CHECK-NEXT: before:
// CHECK-NEXT:   peak: 96 bytes
// CHECK-NEXT:   lower bound: 64 bytes
// CHECK-NEXT:   arena: none
// CHECK-NEXT:   copied: 32 bytes
// CHECK-NEXT:   op at peak: linalg.mul at
// CHECK:          %alloc : memref<8xf32>, 32 bytes, at {{.*}}text.mlir:
// CHECK-NEXT:       not freed earlier: linalg.mul (line {{[0-9]+}}), the op at the peak, uses it
// CHECK-NEXT:       not shared: its last user, linalg.mul (line {{[0-9]+}}), could overwrite it
// CHECK:            not freed earlier: it is allocated early
// CHECK:      after:
// CHECK-NEXT:   peak: 80 bytes
// CHECK:        arena: 64 bytes, lower bound 64 bytes
// CHECK:          %view : memref<8xf32>, 32 bytes, offset {{0|32}} in the arena
// JSON: "arena_size":64,{{.*}}"peak":80,{{.*}}"arena_size":null,{{.*}}"peak":96,{{.*}}"version":1}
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
