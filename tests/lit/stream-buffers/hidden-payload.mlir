// RUN: opt-tool --stream-buffers %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t

// Each number comes from the element's row and column in the whole output. The op's name stands for a payload that
// counts from 0, so its slices are plain nests, which keep its attributes.
// CHECK:     scf.for
// CHECK-NOT:   linalg.fill_rng_2d
// CHECK:       linalg.generic {{.*}} outs(%{{.*}} : memref<1x96xf32>) attrs = {{ *}}{backend.unit = 2 : i64}
// CHECK:         affine.apply
!big = memref<128x96xf32>
func.func @main(%x: !big) -> memref<128xf32> {
  %low = arith.constant -1.0 : f64
  %high = arith.constant 1.0 : f64
  %seed = arith.constant 7 : i32
  %zero = arith.constant 0.0 : f32
  %noise = memref.alloc() : !big
  linalg.fill_rng_2d {backend.unit = 2} ins(%low, %high, %seed : f64, f64, i32) outs(%noise : !big)
  %noisy = memref.alloc() : !big
  linalg.mul ins(%noise, %x : !big, !big) outs(%noisy : !big)
  %sums = memref.alloc() : memref<128xf32>
  linalg.fill ins(%zero : f32) outs(%sums : memref<128xf32>)
  linalg.reduce { arith.addf } ins(%noisy : !big) outs(%sums : memref<128xf32>) dimensions = [1]
  memref.dealloc %noise : !big
  memref.dealloc %noisy : !big
  return %sums : memref<128xf32>
}
