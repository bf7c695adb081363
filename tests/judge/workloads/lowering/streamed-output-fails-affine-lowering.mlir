// The output lowers to affine loops, as the input does: slices of unequal length must not get sizes that are no
// affine symbols.
// RUN: mlir-opt --convert-linalg-to-affine-loops %s -o /dev/null
// RUN: opt-tool --optimize-memory %s | mlir-opt --convert-linalg-to-affine-loops -o /dev/null
func.func @main(%x: memref<31x8xf32>, %k: memref<3x3xf32>, %y: memref<14x2xf32> {llvm.noalias}) {
  %z = arith.constant 0.0 : f32
  %a = memref.alloc() : memref<29x6xf32>
  linalg.fill ins(%z : f32) outs(%a : memref<29x6xf32>)
  linalg.conv_2d ins(%x, %k : memref<31x8xf32>, memref<3x3xf32>) outs(%a : memref<29x6xf32>)
  linalg.generic {
    indexing_maps = [affine_map<(i, j, p, q) -> (2 * i + p, 2 * j + q)>, affine_map<(i, j, p, q) -> (p, q)>,
                     affine_map<(i, j, p, q) -> (i, j)>],
    iterator_types = ["parallel", "parallel", "reduction", "reduction"]
  } ins(%a, %k : memref<29x6xf32>, memref<3x3xf32>) outs(%y : memref<14x2xf32>) {
  ^bb0(%element: f32, %weight: f32, %sum: f32):
    %product = arith.mulf %element, %weight : f32
    %next = arith.addf %sum, %product : f32
    linalg.yield %next : f32
  }
  memref.dealloc %a : memref<29x6xf32>
  return
}
