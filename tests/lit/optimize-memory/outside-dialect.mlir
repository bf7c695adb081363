// Ops that the passes know only by their declarations: allocation, copies, fills, views and in-place pairs.
// RUN: opt-tool --load-dialect=%S/../../../examples/npu/npu.dialect --optimize-memory=stream=false %s | FileCheck %s

!tile = memref<2x2xf32>
!inner = memref<2x2xf32, strided<[4, 1], offset: 5>>

// CHECK-LABEL: func @padding
// CHECK-NEXT:  %[[PADDED:.*]] = npu.alloc : memref<4x4xf32>
// CHECK-NEXT:  npu.splat %arg1 -> %[[PADDED]]
// CHECK-NEXT:  %[[INNER:.*]] = npu.tile %[[PADDED]]
// CHECK-NEXT:  npu.add %arg0, %arg0 -> %[[INNER]]
// CHECK-NEXT:  npu.relu %[[INNER]] -> %[[INNER]]
// CHECK-NEXT:  return %[[PADDED]]
func.func @padding(%x: !tile, %zero: f32) -> memref<4x4xf32> {
  %a = npu.alloc : !tile
  npu.add %x, %x -> %a : !tile, !tile -> !tile
  %b = npu.alloc : !tile
  npu.relu %a -> %b : !tile -> !tile
  %p = npu.alloc : memref<4x4xf32>
  npu.splat %zero -> %p : memref<4x4xf32>
  %inner = npu.tile %p [1, 1] [2, 2] : memref<4x4xf32> -> !inner
  npu.dma %b -> %inner : !tile -> !inner
  npu.free %a : !tile
  npu.free %b : !tile
  return %p : memref<4x4xf32>
}

// CHECK-LABEL: func @needs_contiguous_operands
// CHECK:       npu.dma
func.func @needs_contiguous_operands(%x: !tile) -> memref<4x4xf32> {
  %a = npu.alloc : !tile
  npu.softmax %x -> %a : !tile
  %p = npu.alloc : memref<4x4xf32>
  %inner = npu.tile %p [1, 1] [2, 2] : memref<4x4xf32> -> !inner
  npu.dma %a -> %inner : !tile -> !inner
  npu.free %a : !tile
  return %p : memref<4x4xf32>
}

// CHECK-LABEL: func @template
// CHECK-NEXT:  %[[RESULT:.*]] = npu.alloc
// CHECK-NEXT:  npu.splat %arg0 -> %[[RESULT]]
// CHECK-NEXT:  return %[[RESULT]]
func.func @template(%zero: f32) -> !tile {
  %t = npu.alloc : !tile
  npu.splat %zero -> %t : !tile
  %x = npu.alloc : !tile
  npu.dma %t -> %x : !tile -> !tile
  npu.free %t : !tile
  return %x : !tile
}

// The unit can't fill the caller's memory itself.
// CHECK-LABEL: func @template_for_the_host
// CHECK:       npu.splat %arg1 -> %[[STAGED:.*]] :
// CHECK-NEXT:  npu.dma %[[STAGED]] -> %arg0
func.func @template_for_the_host(%x: !tile, %zero: f32) {
  %t = npu.alloc : !tile
  npu.splat %zero -> %t : !tile
  npu.dma %t -> %x : !tile -> !tile
  npu.free %t : !tile
  return
}
