// An attribute in the last place of a memref could be a layout, unless it is known as a memory space.
// RUN: opt-tool --load-dialect=%S/memory-spaces.dialect --optimize-memory --plan-memory %s | FileCheck %s

// CHECK-LABEL: func @declared
// CHECK: memref.alloc() {{.*}} : memref<{{[0-9]+}}xi8, #npu.dram<2>>
func.func @declared(%x: f32, %i: index) -> (f32, f32) {
  %big = memref.alloc() : memref<64x64xf32, #npu.dram<2>>
  %part = memref.alloc() : memref<64x64xf32, #npu.dram<2>>
  linalg.fill ins(%x : f32) outs(%big : memref<64x64xf32, #npu.dram<2>>)
  linalg.exp ins(%big : memref<64x64xf32, #npu.dram<2>>) outs(%part : memref<64x64xf32, #npu.dram<2>>)
  %a = memref.load %part[%i, %i] : memref<64x64xf32, #npu.dram<2>>
  %small = memref.alloc() : memref<8xf32, #npu.dram<2>>
  memref.store %a, %small[%i] : memref<8xf32, #npu.dram<2>>
  %c0 = arith.constant 0 : index
  %b = memref.load %small[%c0] : memref<8xf32, #npu.dram<2>>
  memref.dealloc %big : memref<64x64xf32, #npu.dram<2>>
  memref.dealloc %part : memref<64x64xf32, #npu.dram<2>>
  memref.dealloc %small : memref<8xf32, #npu.dram<2>>
  return %a, %b : f32, f32
}

// CHECK-LABEL: func @upstream
// CHECK: memref.alloc() {{.*}} : memref<{{[0-9]+}}xi8, #gpu.address_space<workgroup>>
func.func @upstream(%x: f32, %i: index) -> (f32, f32) {
  %big = memref.alloc() : memref<64x64xf32, #gpu.address_space<workgroup>>
  %part = memref.alloc() : memref<64x64xf32, #gpu.address_space<workgroup>>
  linalg.fill ins(%x : f32) outs(%big : memref<64x64xf32, #gpu.address_space<workgroup>>)
  linalg.exp ins(%big : memref<64x64xf32, #gpu.address_space<workgroup>>) outs(%part : memref<64x64xf32, #gpu.address_space<workgroup>>)
  %a = memref.load %part[%i, %i] : memref<64x64xf32, #gpu.address_space<workgroup>>
  %small = memref.alloc() : memref<8xf32, #gpu.address_space<workgroup>>
  memref.store %a, %small[%i] : memref<8xf32, #gpu.address_space<workgroup>>
  %c0 = arith.constant 0 : index
  %b = memref.load %small[%c0] : memref<8xf32, #gpu.address_space<workgroup>>
  memref.dealloc %big : memref<64x64xf32, #gpu.address_space<workgroup>>
  memref.dealloc %part : memref<64x64xf32, #gpu.address_space<workgroup>>
  memref.dealloc %small : memref<8xf32, #gpu.address_space<workgroup>>
  return %a, %b : f32, f32
}

// No buffer changes its type or is viewed, but each is still freed early.
// CHECK-LABEL: func @could_be_a_layout
// CHECK-NOT: {{xi8|view|strided}}
// CHECK: memref.dealloc %{{.*}} : memref<64x64xf32, #npu.tiled<8>>
// CHECK-NOT: {{xi8|view|strided}}
// CHECK: memref.alloc() : memref<8xf32, #npu.tiled<8>>
// CHECK-NOT: {{xi8|view|strided}}
func.func @could_be_a_layout(%x: f32, %i: index) -> (f32, f32) {
  %big = memref.alloc() : memref<64x64xf32, #npu.tiled<8>>
  %part = memref.alloc() : memref<64x64xf32, #npu.tiled<8>>
  linalg.fill ins(%x : f32) outs(%big : memref<64x64xf32, #npu.tiled<8>>)
  linalg.exp ins(%big : memref<64x64xf32, #npu.tiled<8>>) outs(%part : memref<64x64xf32, #npu.tiled<8>>)
  %a = memref.load %part[%i, %i] : memref<64x64xf32, #npu.tiled<8>>
  %small = memref.alloc() : memref<8xf32, #npu.tiled<8>>
  memref.store %a, %small[%i] : memref<8xf32, #npu.tiled<8>>
  %c0 = arith.constant 0 : index
  %b = memref.load %small[%c0] : memref<8xf32, #npu.tiled<8>>
  memref.dealloc %big : memref<64x64xf32, #npu.tiled<8>>
  memref.dealloc %part : memref<64x64xf32, #npu.tiled<8>>
  memref.dealloc %small : memref<8xf32, #npu.tiled<8>>
  return %a, %b : f32, f32
}

// Views that the program itself takes are still valid.
// CHECK-LABEL: func @viewed
// CHECK: memref.subview
func.func @viewed(%whole: memref<8xf32, #npu.near>) -> memref<4xf32, strided<[1], offset: 4>, #npu.near> {
  %half = memref.subview %whole[4] [4] [1] : memref<8xf32, #npu.near> to memref<4xf32, strided<[1], offset: 4>, #npu.near>
  return %half : memref<4xf32, strided<[1], offset: 4>, #npu.near>
}
