// RUN: opt-tool --load-dialect %S/../../../examples/npu/npu.dialect %s --plan-memory | FileCheck %s
// RUN: opt-tool --load-dialect %S/../../../examples/npu/npu.dialect %s --plan-memory=arena=global | FileCheck %s

// The arena comes from the dialect's own ops, even where a global is asked for.
// CHECK: %[[ARENA:.*]] = npu.alloc {{.*}} : memref<32xi8>
// CHECK: memref.view %[[ARENA]]
// CHECK: npu.free %[[ARENA]] :
func.func @own_ops(%x: memref<8xf32>) {
  %a = npu.alloc : memref<8xf32>
  npu.dma %x -> %a : memref<8xf32> -> memref<8xf32>
  npu.free %a : memref<8xf32>
  return
}

// CHECK: @no_known_free{{.*}}tenure.arena_size = 0 :
func.func @no_known_free(%x: memref<8xf32>) {
  %a = npu.alloc : memref<8xf32>
  npu.dma %x -> %a : memref<8xf32> -> memref<8xf32>
  return
}
