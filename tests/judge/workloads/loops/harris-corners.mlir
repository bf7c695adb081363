// The Harris corner response, one affine nest and one whole image for each step: gradients, their
// products, 3x3 sums, determinant and trace.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 27648 %s
func.func @main(%image: memref<260x260xf32> {llvm.noalias}, %response: memref<256x256xf32> {llvm.noalias}) {
  %cst0 = arith.constant 2.0 : f32
  %cst1 = arith.constant 0.125 : f32
  %cst2 = arith.constant 0.04 : f32
  %gx = memref.alloc() : memref<258x258xf32>
  affine.for %y = 0 to 258 {
    affine.for %x = 0 to 258 {
      %0 = affine.load %image[%y, %x + 2] : memref<260x260xf32>
      %1 = affine.load %image[%y, %x] : memref<260x260xf32>
      %2 = arith.subf %0, %1 : f32
      %3 = affine.load %image[%y + 1, %x + 2] : memref<260x260xf32>
      %4 = affine.load %image[%y + 1, %x] : memref<260x260xf32>
      %5 = arith.subf %3, %4 : f32
      %6 = arith.mulf %5, %cst0 : f32
      %7 = arith.addf %2, %6 : f32
      %8 = affine.load %image[%y + 2, %x + 2] : memref<260x260xf32>
      %9 = affine.load %image[%y + 2, %x] : memref<260x260xf32>
      %10 = arith.subf %8, %9 : f32
      %11 = arith.addf %7, %10 : f32
      %12 = arith.mulf %11, %cst1 : f32
      affine.store %12, %gx[%y, %x] : memref<258x258xf32>
    }
  }
  %gy = memref.alloc() : memref<258x258xf32>
  affine.for %y_1 = 0 to 258 {
    affine.for %x = 0 to 258 {
      %13 = affine.load %image[%y_1 + 2, %x] : memref<260x260xf32>
      %14 = affine.load %image[%y_1, %x] : memref<260x260xf32>
      %15 = arith.subf %13, %14 : f32
      %16 = affine.load %image[%y_1 + 2, %x + 1] : memref<260x260xf32>
      %17 = affine.load %image[%y_1, %x + 1] : memref<260x260xf32>
      %18 = arith.subf %16, %17 : f32
      %19 = arith.mulf %18, %cst0 : f32
      %20 = arith.addf %15, %19 : f32
      %21 = affine.load %image[%y_1 + 2, %x + 2] : memref<260x260xf32>
      %22 = affine.load %image[%y_1, %x + 2] : memref<260x260xf32>
      %23 = arith.subf %21, %22 : f32
      %24 = arith.addf %20, %23 : f32
      %25 = arith.mulf %24, %cst1 : f32
      affine.store %25, %gy[%y_1, %x] : memref<258x258xf32>
    }
  }
  %gxx = memref.alloc() : memref<258x258xf32>
  affine.for %y_2 = 0 to 258 {
    affine.for %x = 0 to 258 {
      %26 = affine.load %gx[%y_2, %x] : memref<258x258xf32>
      %27 = affine.load %gx[%y_2, %x] : memref<258x258xf32>
      %28 = arith.mulf %26, %27 : f32
      affine.store %28, %gxx[%y_2, %x] : memref<258x258xf32>
    }
  }
  %gyy = memref.alloc() : memref<258x258xf32>
  affine.for %y_3 = 0 to 258 {
    affine.for %x = 0 to 258 {
      %29 = affine.load %gy[%y_3, %x] : memref<258x258xf32>
      %30 = affine.load %gy[%y_3, %x] : memref<258x258xf32>
      %31 = arith.mulf %29, %30 : f32
      affine.store %31, %gyy[%y_3, %x] : memref<258x258xf32>
    }
  }
  %gxy = memref.alloc() : memref<258x258xf32>
  affine.for %y_4 = 0 to 258 {
    affine.for %x = 0 to 258 {
      %32 = affine.load %gx[%y_4, %x] : memref<258x258xf32>
      %33 = affine.load %gy[%y_4, %x] : memref<258x258xf32>
      %34 = arith.mulf %32, %33 : f32
      affine.store %34, %gxy[%y_4, %x] : memref<258x258xf32>
    }
  }
  %sxx = memref.alloc() : memref<256x256xf32>
  affine.for %y_5 = 0 to 256 {
    affine.for %x = 0 to 256 {
      %35 = affine.load %gxx[%y_5, %x] : memref<258x258xf32>
      %36 = affine.load %gxx[%y_5, %x + 1] : memref<258x258xf32>
      %37 = arith.addf %35, %36 : f32
      %38 = affine.load %gxx[%y_5, %x + 2] : memref<258x258xf32>
      %39 = arith.addf %37, %38 : f32
      %40 = affine.load %gxx[%y_5 + 1, %x] : memref<258x258xf32>
      %41 = arith.addf %39, %40 : f32
      %42 = affine.load %gxx[%y_5 + 1, %x + 1] : memref<258x258xf32>
      %43 = arith.addf %41, %42 : f32
      %44 = affine.load %gxx[%y_5 + 1, %x + 2] : memref<258x258xf32>
      %45 = arith.addf %43, %44 : f32
      %46 = affine.load %gxx[%y_5 + 2, %x] : memref<258x258xf32>
      %47 = arith.addf %45, %46 : f32
      %48 = affine.load %gxx[%y_5 + 2, %x + 1] : memref<258x258xf32>
      %49 = arith.addf %47, %48 : f32
      %50 = affine.load %gxx[%y_5 + 2, %x + 2] : memref<258x258xf32>
      %51 = arith.addf %49, %50 : f32
      affine.store %51, %sxx[%y_5, %x] : memref<256x256xf32>
    }
  }
  %syy = memref.alloc() : memref<256x256xf32>
  affine.for %y_6 = 0 to 256 {
    affine.for %x = 0 to 256 {
      %52 = affine.load %gyy[%y_6, %x] : memref<258x258xf32>
      %53 = affine.load %gyy[%y_6, %x + 1] : memref<258x258xf32>
      %54 = arith.addf %52, %53 : f32
      %55 = affine.load %gyy[%y_6, %x + 2] : memref<258x258xf32>
      %56 = arith.addf %54, %55 : f32
      %57 = affine.load %gyy[%y_6 + 1, %x] : memref<258x258xf32>
      %58 = arith.addf %56, %57 : f32
      %59 = affine.load %gyy[%y_6 + 1, %x + 1] : memref<258x258xf32>
      %60 = arith.addf %58, %59 : f32
      %61 = affine.load %gyy[%y_6 + 1, %x + 2] : memref<258x258xf32>
      %62 = arith.addf %60, %61 : f32
      %63 = affine.load %gyy[%y_6 + 2, %x] : memref<258x258xf32>
      %64 = arith.addf %62, %63 : f32
      %65 = affine.load %gyy[%y_6 + 2, %x + 1] : memref<258x258xf32>
      %66 = arith.addf %64, %65 : f32
      %67 = affine.load %gyy[%y_6 + 2, %x + 2] : memref<258x258xf32>
      %68 = arith.addf %66, %67 : f32
      affine.store %68, %syy[%y_6, %x] : memref<256x256xf32>
    }
  }
  %sxy = memref.alloc() : memref<256x256xf32>
  affine.for %y_7 = 0 to 256 {
    affine.for %x = 0 to 256 {
      %69 = affine.load %gxy[%y_7, %x] : memref<258x258xf32>
      %70 = affine.load %gxy[%y_7, %x + 1] : memref<258x258xf32>
      %71 = arith.addf %69, %70 : f32
      %72 = affine.load %gxy[%y_7, %x + 2] : memref<258x258xf32>
      %73 = arith.addf %71, %72 : f32
      %74 = affine.load %gxy[%y_7 + 1, %x] : memref<258x258xf32>
      %75 = arith.addf %73, %74 : f32
      %76 = affine.load %gxy[%y_7 + 1, %x + 1] : memref<258x258xf32>
      %77 = arith.addf %75, %76 : f32
      %78 = affine.load %gxy[%y_7 + 1, %x + 2] : memref<258x258xf32>
      %79 = arith.addf %77, %78 : f32
      %80 = affine.load %gxy[%y_7 + 2, %x] : memref<258x258xf32>
      %81 = arith.addf %79, %80 : f32
      %82 = affine.load %gxy[%y_7 + 2, %x + 1] : memref<258x258xf32>
      %83 = arith.addf %81, %82 : f32
      %84 = affine.load %gxy[%y_7 + 2, %x + 2] : memref<258x258xf32>
      %85 = arith.addf %83, %84 : f32
      affine.store %85, %sxy[%y_7, %x] : memref<256x256xf32>
    }
  }
  %det = memref.alloc() : memref<256x256xf32>
  affine.for %y_8 = 0 to 256 {
    affine.for %x = 0 to 256 {
      %86 = affine.load %sxx[%y_8, %x] : memref<256x256xf32>
      %87 = affine.load %syy[%y_8, %x] : memref<256x256xf32>
      %88 = arith.mulf %86, %87 : f32
      %89 = affine.load %sxy[%y_8, %x] : memref<256x256xf32>
      %90 = affine.load %sxy[%y_8, %x] : memref<256x256xf32>
      %91 = arith.mulf %89, %90 : f32
      %92 = arith.subf %88, %91 : f32
      affine.store %92, %det[%y_8, %x] : memref<256x256xf32>
    }
  }
  %trace = memref.alloc() : memref<256x256xf32>
  affine.for %y_9 = 0 to 256 {
    affine.for %x = 0 to 256 {
      %93 = affine.load %sxx[%y_9, %x] : memref<256x256xf32>
      %94 = affine.load %syy[%y_9, %x] : memref<256x256xf32>
      %95 = arith.addf %93, %94 : f32
      affine.store %95, %trace[%y_9, %x] : memref<256x256xf32>
    }
  }
  affine.for %y_10 = 0 to 256 {
    affine.for %x = 0 to 256 {
      %96 = affine.load %det[%y_10, %x] : memref<256x256xf32>
      %97 = affine.load %trace[%y_10, %x] : memref<256x256xf32>
      %98 = affine.load %trace[%y_10, %x] : memref<256x256xf32>
      %99 = arith.mulf %97, %98 : f32
      %100 = arith.mulf %99, %cst2 : f32
      %101 = arith.subf %96, %100 : f32
      affine.store %101, %response[%y_10, %x] : memref<256x256xf32>
    }
  }
  memref.dealloc %gx : memref<258x258xf32>
  memref.dealloc %gy : memref<258x258xf32>
  memref.dealloc %gxx : memref<258x258xf32>
  memref.dealloc %gyy : memref<258x258xf32>
  memref.dealloc %gxy : memref<258x258xf32>
  memref.dealloc %sxx : memref<256x256xf32>
  memref.dealloc %syy : memref<256x256xf32>
  memref.dealloc %sxy : memref<256x256xf32>
  memref.dealloc %det : memref<256x256xf32>
  memref.dealloc %trace : memref<256x256xf32>
  return
}
