// LLVM 22 can't lower a free in another memory space, so this program frees through a cast. Its arena must lower too.
// RUN: judge.py --with 'opt-tool --plan-memory' %s
func.func @main(%x: memref<4x4xf32>) {
  %fast = memref.alloc() : memref<4x4xf32, 3>
  linalg.exp ins(%x : memref<4x4xf32>) outs(%fast : memref<4x4xf32, 3>)
  linalg.transpose ins(%fast : memref<4x4xf32, 3>) outs(%x : memref<4x4xf32>) permutation = [1, 0]
  %plain = memref.memory_space_cast %fast : memref<4x4xf32, 3> to memref<4x4xf32>
  memref.dealloc %plain : memref<4x4xf32>
  return
}
