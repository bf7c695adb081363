// A two-layer block with a residual connection, as a simple code generator would emit it:
// a new buffer for each result, and every free at the end.
!rows = memref<256x64xf32>
!wide = memref<256x256xf32>

func.func @main(%x: !rows, %up: memref<64x256xf32>, %down: memref<256x64xf32>) -> !rows {
  %zero = arith.constant 0.0 : f32
  %staged = npu.alloc : !rows
  npu.dma %x -> %staged : !rows -> !rows

  %hidden = npu.alloc : !wide
  npu.splat %zero -> %hidden : !wide
  npu.matmul %staged, %up -> %hidden : !rows, memref<64x256xf32> -> !wide
  %active = npu.alloc : !wide
  npu.relu %hidden -> %active : !wide -> !wide

  // Kept for a debugger that is not attached.
  %snapshot = npu.alloc : !wide
  npu.dma %active -> %snapshot : !wide -> !wide

  %projected = npu.alloc : !rows
  npu.splat %zero -> %projected : !rows
  npu.matmul %active, %down -> %projected : !wide, memref<256x64xf32> -> !rows
  %sum = npu.alloc : !rows
  npu.add %projected, %staged -> %sum : !rows, !rows -> !rows
  %result = npu.alloc : !rows
  npu.softmax %sum -> %result : !rows

  npu.free %staged : !rows
  npu.free %hidden : !wide
  npu.free %active : !wide
  npu.free %snapshot : !wide
  npu.free %projected : !rows
  npu.free %sum : !rows
  return %result : !rows
}
