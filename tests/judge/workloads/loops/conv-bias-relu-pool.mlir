// A 3x3 convolution, bias, ReLU and 2x2 max pooling in NCHW, each as its own affine nest.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 5120 %s
func.func @main(%input: memref<1x8x66x66xf32> {llvm.noalias}, %filter: memref<24x8x3x3xf32> {llvm.noalias}, %bias: memref<24xf32> {llvm.noalias}, %out: memref<1x24x32x32xf32> {llvm.noalias}) {
  %cst0 = arith.constant 0.0 : f32
  %cst1 = arith.constant 0xFF800000 : f32
  %conv = memref.alloc() : memref<1x24x64x64xf32>
  affine.for %n = 0 to 1 {
    affine.for %o = 0 to 24 {
      affine.for %y = 0 to 64 {
        affine.for %x = 0 to 64 {
          %sum = affine.for %c = 0 to 8 iter_args(%acc = %cst0) -> (f32) {
            %sum_1 = affine.for %ky = 0 to 3 iter_args(%acc_1 = %acc) -> (f32) {
              %sum_2 = affine.for %kx = 0 to 3 iter_args(%acc_2 = %acc_1) -> (f32) {
                %0 = affine.load %input[%n, %c, %y + %ky, %x + %kx] : memref<1x8x66x66xf32>
                %1 = affine.load %filter[%o, %c, %ky, %kx] : memref<24x8x3x3xf32>
                %2 = arith.mulf %0, %1 : f32
                %3 = arith.addf %acc_2, %2 : f32
                affine.yield %3 : f32
              }
              affine.yield %sum_2 : f32
            }
            affine.yield %sum_1 : f32
          }
          affine.store %sum, %conv[%n, %o, %y, %x] : memref<1x24x64x64xf32>
        }
      }
    }
  }
  %biased = memref.alloc() : memref<1x24x64x64xf32>
  affine.for %n_1 = 0 to 1 {
    affine.for %o = 0 to 24 {
      affine.for %y = 0 to 64 {
        affine.for %x = 0 to 64 {
          %4 = affine.load %conv[%n_1, %o, %y, %x] : memref<1x24x64x64xf32>
          %5 = affine.load %bias[%o] : memref<24xf32>
          %6 = arith.addf %4, %5 : f32
          affine.store %6, %biased[%n_1, %o, %y, %x] : memref<1x24x64x64xf32>
        }
      }
    }
  }
  %active = memref.alloc() : memref<1x24x64x64xf32>
  affine.for %n_2 = 0 to 1 {
    affine.for %o = 0 to 24 {
      affine.for %y = 0 to 64 {
        affine.for %x = 0 to 64 {
          %7 = affine.load %biased[%n_2, %o, %y, %x] : memref<1x24x64x64xf32>
          %8 = arith.maximumf %7, %cst0 : f32
          affine.store %8, %active[%n_2, %o, %y, %x] : memref<1x24x64x64xf32>
        }
      }
    }
  }
  affine.for %n_3 = 0 to 1 {
    affine.for %o = 0 to 24 {
      affine.for %y = 0 to 32 {
        affine.for %x = 0 to 32 {
          %sum = affine.for %ky = 0 to 2 iter_args(%acc = %cst1) -> (f32) {
            %sum_1 = affine.for %kx = 0 to 2 iter_args(%acc_1 = %acc) -> (f32) {
              %9 = affine.load %active[%n_3, %o, %y * 2 + %ky, %x * 2 + %kx] : memref<1x24x64x64xf32>
              %10 = arith.maximumf %acc_1, %9 : f32
              affine.yield %10 : f32
            }
            affine.yield %sum_1 : f32
          }
          affine.store %sum, %out[%n_3, %o, %y, %x] : memref<1x24x32x32xf32>
        }
      }
    }
  }
  memref.dealloc %conv : memref<1x24x64x64xf32>
  memref.dealloc %biased : memref<1x24x64x64xf32>
  memref.dealloc %active : memref<1x24x64x64xf32>
  return
}
