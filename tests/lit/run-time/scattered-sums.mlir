// A sum that wrote straight into every second column could not be tiled, so its copy stays.
// RUN: opt-tool %s --optimize-memory=stream=false | FileCheck %s
// RUN: opt-tool %s --optimize-memory='stream=false slowdown=any' | FileCheck %s --check-prefix=ANY

// CHECK: linalg.matmul {{.*}} outs(%{{.*}} : memref<64x64xf32>)
// CHECK: memref.copy
// ANY:     linalg.matmul {{.*}} outs(%{{.*}} : memref<64x64xf32, strided<[128, 2]>>)
// ANY-NOT: memref.copy
func.func @main(%x: memref<64x64xf32>, %w: memref<64x64xf32>, %y: memref<64x128xf32> {llvm.noalias}) {
  %zero = arith.constant 0.0 : f32
  %sums = memref.alloc() : memref<64x64xf32>
  linalg.fill ins(%zero : f32) outs(%sums : memref<64x64xf32>)
  linalg.matmul ins(%x, %w : memref<64x64xf32>, memref<64x64xf32>) outs(%sums : memref<64x64xf32>)
  %columns = memref.subview %y[0, 0] [64, 64] [1, 2] : memref<64x128xf32> to memref<64x64xf32, strided<[128, 2]>>
  memref.copy %sums, %columns : memref<64x64xf32> to memref<64x64xf32, strided<[128, 2]>>
  memref.dealloc %sums : memref<64x64xf32>
  return
}
