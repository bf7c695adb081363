// LLVM 22 can't lower a free in another memory space, so an arena is freed as its buffers were.
// RUN: opt-tool --plan-memory %s | FileCheck %s

// CHECK: %[[ARENA:.*]] = memref.alloc() {{.*}} : memref<64xi8, 3>
// CHECK: %[[PLAIN:.*]] = memref.memory_space_cast %[[ARENA]] : memref<64xi8, 3> to memref<64xi8>
// CHECK-NEXT: memref.dealloc %[[PLAIN]]
func.func @main(%x: memref<4x4xf32>) {
  %fast = memref.alloc() : memref<4x4xf32, 3>
  linalg.exp ins(%x : memref<4x4xf32>) outs(%fast : memref<4x4xf32, 3>)
  linalg.transpose ins(%fast : memref<4x4xf32, 3>) outs(%x : memref<4x4xf32>) permutation = [1, 0]
  %plain = memref.memory_space_cast %fast : memref<4x4xf32, 3> to memref<4x4xf32>
  memref.dealloc %plain : memref<4x4xf32>
  return
}
