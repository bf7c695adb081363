// A loop is not cut if an affine access needs its index as a symbol.
// RUN: opt-tool --stream-buffers %s -o %t && FileCheck %s < %t
// RUN: opt-run --compare %s %t

// CHECK: %[[I:.*]] = linalg.index 0
// CHECK-NEXT: affine.load %{{.*}}[%[[I]]]
#i = affine_map<(i,j)->(i,j)>
func.func @main(%x: memref<64x64xf32>, %tab: memref<64xf32>) -> memref<64xf32> {
  %z = arith.constant 0.0 : f32
  %r = memref.alloc() : memref<64xf32>
  linalg.fill ins(%z : f32) outs(%r : memref<64xf32>)
  %t = memref.alloc() : memref<64x64xf32>
  linalg.generic {indexing_maps=[#i,#i], iterator_types=["parallel","parallel"]} ins(%x : memref<64x64xf32>) outs(%t : memref<64x64xf32>) {
  ^bb0(%a: f32, %b: f32):
    %i = linalg.index 0 : index
    %v = affine.load %tab[%i] : memref<64xf32>
    %s = arith.addf %a, %v : f32
    linalg.yield %s : f32
  }
  linalg.reduce { arith.addf } ins(%t : memref<64x64xf32>) outs(%r : memref<64xf32>) dimensions = [1]
  memref.dealloc %t : memref<64x64xf32>
  return %r : memref<64xf32>
}
