// `linalg.fill_rng_2d` makes each number from the seed and the element's row and column in its whole output.
// A slice of that output must get the numbers of its own rows, not those of the first rows again.
// RUN: judge.py --with 'opt-tool --optimize-memory' %s
!big = memref<128x96xf32>
func.func @main(%x: !big) -> memref<128xf32> {
  %low = arith.constant -1.0 : f64
  %high = arith.constant 1.0 : f64
  %seed = arith.constant 7 : i32
  %zero = arith.constant 0.0 : f32
  %noise = memref.alloc() : !big
  linalg.fill_rng_2d ins(%low, %high, %seed : f64, f64, i32) outs(%noise : !big)
  %noisy = memref.alloc() : !big
  linalg.mul ins(%noise, %x : !big, !big) outs(%noisy : !big)
  %sums = memref.alloc() : memref<128xf32>
  linalg.fill ins(%zero : f32) outs(%sums : memref<128xf32>)
  linalg.reduce { arith.addf } ins(%noisy : !big) outs(%sums : memref<128xf32>) dimensions = [1]
  memref.dealloc %noise : !big
  memref.dealloc %noisy : !big
  return %sums : memref<128xf32>
}
