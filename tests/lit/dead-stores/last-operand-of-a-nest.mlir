// The assertion keeps the op, and MLIR can't read one with no operands, so its dead output stays.
// RUN: opt-tool --eliminate-dead-stores %s | opt-tool | FileCheck %s

// CHECK: linalg.generic {{.*}} outs(%alloc : memref<i32>)
func.func @main(%ok: i1, %x: i32) {
  %dead = memref.alloc() : memref<i32>
  linalg.generic {indexing_maps = [affine_map<() -> ()>], iterator_types = []} outs(%dead : memref<i32>) {
  ^bb0(%old: i32):
    cf.assert %ok, "no"
    linalg.yield %x : i32
  }
  memref.dealloc %dead : memref<i32>
  return
}
