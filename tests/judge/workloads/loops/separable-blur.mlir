// A 5x5 binomial blur as a horizontal and then a vertical affine nest, with a whole image between them.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 24576 %s
func.func @main(%image: memref<388x516xf32> {llvm.noalias}, %out: memref<384x512xf32> {llvm.noalias}) {
  %cst0 = arith.constant 0.0625 : f32
  %cst1 = arith.constant 0.25 : f32
  %cst2 = arith.constant 0.375 : f32
  %across = memref.alloc() : memref<388x512xf32>
  affine.for %y = 0 to 388 {
    affine.for %x = 0 to 512 {
      %0 = affine.load %image[%y, %x] : memref<388x516xf32>
      %1 = arith.mulf %0, %cst0 : f32
      %2 = affine.load %image[%y, %x + 1] : memref<388x516xf32>
      %3 = arith.mulf %2, %cst1 : f32
      %4 = arith.addf %1, %3 : f32
      %5 = affine.load %image[%y, %x + 2] : memref<388x516xf32>
      %6 = arith.mulf %5, %cst2 : f32
      %7 = arith.addf %4, %6 : f32
      %8 = affine.load %image[%y, %x + 3] : memref<388x516xf32>
      %9 = arith.mulf %8, %cst1 : f32
      %10 = arith.addf %7, %9 : f32
      %11 = affine.load %image[%y, %x + 4] : memref<388x516xf32>
      %12 = arith.mulf %11, %cst0 : f32
      %13 = arith.addf %10, %12 : f32
      affine.store %13, %across[%y, %x] : memref<388x512xf32>
    }
  }
  affine.for %y_1 = 0 to 384 {
    affine.for %x = 0 to 512 {
      %14 = affine.load %across[%y_1, %x] : memref<388x512xf32>
      %15 = arith.mulf %14, %cst0 : f32
      %16 = affine.load %across[%y_1 + 1, %x] : memref<388x512xf32>
      %17 = arith.mulf %16, %cst1 : f32
      %18 = arith.addf %15, %17 : f32
      %19 = affine.load %across[%y_1 + 2, %x] : memref<388x512xf32>
      %20 = arith.mulf %19, %cst2 : f32
      %21 = arith.addf %18, %20 : f32
      %22 = affine.load %across[%y_1 + 3, %x] : memref<388x512xf32>
      %23 = arith.mulf %22, %cst1 : f32
      %24 = arith.addf %21, %23 : f32
      %25 = affine.load %across[%y_1 + 4, %x] : memref<388x512xf32>
      %26 = arith.mulf %25, %cst0 : f32
      %27 = arith.addf %24, %26 : f32
      affine.store %27, %out[%y_1, %x] : memref<384x512xf32>
    }
  }
  memref.dealloc %across : memref<388x512xf32>
  return
}
