// A recurrent cell over 200 steps. Each step allocates two temporaries, and nothing frees them.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 12288 %s
#map0 = affine_map<(d0, d1) -> (d0, d1)>
func.func @main(%inputs: memref<200x16x64xf32> {llvm.noalias}, %weights: memref<64x64xf32> {llvm.noalias}, %state: memref<16x64xf32> {llvm.noalias}) {
  %c0 = arith.constant 0 : index
  %c200 = arith.constant 200 : index
  %c1 = arith.constant 1 : index
  %cst0 = arith.constant 0.0 : f32
  %cst1 = arith.constant 0.125 : f32
  %cst2 = arith.constant 0.5 : f32
  scf.for %t = %c0 to %c200 step %c1 {
    %view = memref.subview %inputs[%t, 0, 0] [1, 16, 64] [1, 1, 1] : memref<200x16x64xf32> to memref<16x64xf32, strided<[64, 1], offset: ?>>
    %mixed = memref.alloc() : memref<16x64xf32>
    linalg.fill ins(%cst0 : f32) outs(%mixed : memref<16x64xf32>)
    linalg.matmul ins(%state, %weights : memref<16x64xf32>, memref<64x64xf32>) outs(%mixed : memref<16x64xf32>)
    %active = memref.alloc() : memref<16x64xf32>
    linalg.generic {indexing_maps = [#map0, #map0, #map0], iterator_types = ["parallel", "parallel"]} ins(%mixed, %view : memref<16x64xf32>, memref<16x64xf32, strided<[64, 1], offset: ?>>) outs(%active : memref<16x64xf32>) {
    ^bb0(%in: f32, %in_1: f32, %acc: f32):
      %0 = arith.mulf %in, %cst1 : f32
      %1 = arith.addf %0, %in_1 : f32
      %2 = math.tanh %1 : f32
      linalg.yield %2 : f32
    }
    linalg.generic {indexing_maps = [#map0, #map0, #map0], iterator_types = ["parallel", "parallel"]} ins(%state, %active : memref<16x64xf32>, memref<16x64xf32>) outs(%state : memref<16x64xf32>) {
    ^bb0(%in: f32, %in_1: f32, %acc: f32):
      %3 = arith.mulf %in, %cst2 : f32
      %4 = arith.mulf %in_1, %cst2 : f32
      %5 = arith.addf %3, %4 : f32
      linalg.yield %5 : f32
    }
  }
  return
}
