// RUN: opt-tool --print-live-intervals -o /dev/null %s 2>&1 | FileCheck %s

// CHECK-LABEL: live intervals of @overwrites_and_partial_writes
// CHECK-NEXT:    %alloc: 16 bytes, allocated [1, 14]
// CHECK-NEXT:      live [4, 5] from memref.copy {{.*}} to memref.copy
// CHECK-NEXT:      live [8, 11] from memref.copy {{.*}} to memref.copy
// CHECK-NEXT:    peak: 16 bytes at memref.alloc {{.*}}: %alloc{{$}}
func.func @overwrites_and_partial_writes(%v: f32, %x: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  memref.copy %x, %a : memref<4xf32> to memref<4xf32>
  memref.copy %a, %x : memref<4xf32> to memref<4xf32>
  memref.copy %x, %a : memref<4xf32> to memref<4xf32>
  affine.store %v, %a[0] : memref<4xf32>
  memref.copy %a, %x : memref<4xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: live intervals of @around_a_loop
// CHECK-NEXT:    %alloc:
// CHECK-NEXT:      live [4, 11] from memref.copy {{.*}} to affine.yield
// CHECK-NEXT:    peak
func.func @around_a_loop(%x: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  memref.copy %x, %a : memref<4xf32> to memref<4xf32>
  affine.for %i = 0 to 4 {
    memref.copy %a, %x : memref<4xf32> to memref<4xf32>
    memref.copy %x, %a : memref<4xf32> to memref<4xf32>
  }
  memref.dealloc %a : memref<4xf32>
  return
}

// The block that reads is written first, and runs last.
// CHECK-LABEL: live intervals of @blocks_out_of_order
// CHECK-NEXT:    %alloc:
// CHECK-NEXT:      live [6, 9] from memref.copy {{.*}} to memref.copy
// CHECK-NEXT:    peak
func.func @blocks_out_of_order(%x: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  cf.br ^writes
^reads:
  memref.copy %a, %x : memref<4xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
^writes:
  memref.copy %x, %a : memref<4xf32> to memref<4xf32>
  cf.br ^reads
}

// CHECK-LABEL: live intervals of @stack_dynamic_and_aliased
// CHECK-NEXT:    %alloc: dynamic size, allocated [1, 12]
// CHECK-NEXT:    %alloc_0: 16 bytes, allocated [3, 8]
// CHECK-NEXT:      may be reached under other names
// CHECK-NEXT:    %alloca: 16 bytes, allocated [0, 15]
// CHECK-NEXT:    peak: 32 bytes at memref.alloc {{.*}}: %alloc_0, %alloca, plus the dynamic size of %alloc{{$}}
func.func @stack_dynamic_and_aliased(%p: i1, %n: index) {
  %a = memref.alloc(%n) : memref<?xf32>
  %b = memref.alloc() : memref<4xf32>
  %same = arith.select %p, %b, %b : memref<4xf32>
  memref.dealloc %same : memref<4xf32>
  %c = memref.alloca() : memref<4xf32>
  memref.dealloc %a : memref<?xf32>
  return
}
