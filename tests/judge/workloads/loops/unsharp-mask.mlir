// Unsharp masking of a planar colour image in scf loops: blur with clamped edges, sharpen, and keep
// the pixel where it differs little from the blur.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 14336 %s
func.func @main(%image: memref<3x192x256xf32> {llvm.noalias}, %out: memref<3x192x256xf32> {llvm.noalias}) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %c1 = arith.constant 1 : index
  %c192 = arith.constant 192 : index
  %c256 = arith.constant 256 : index
  %c2 = arith.constant 2 : index
  %c255 = arith.constant 255 : index
  %cst0 = arith.constant 0.0625 : f32
  %cst1 = arith.constant 0.25 : f32
  %cst2 = arith.constant 0.375 : f32
  %c191 = arith.constant 191 : index
  %cst3 = arith.constant 4.0 : f32
  %cst4 = arith.constant 3.0 : f32
  %across = memref.alloc() : memref<3x192x256xf32>
  scf.for %c = %c0 to %c3 step %c1 {
    scf.for %y = %c0 to %c192 step %c1 {
      scf.for %x = %c0 to %c256 step %c1 {
        %0 = arith.subi %x, %c2 : index
        %1 = arith.maxsi %0, %c0 : index
        %2 = arith.minsi %1, %c255 : index
        %3 = memref.load %image[%c, %y, %2] : memref<3x192x256xf32>
        %4 = arith.mulf %3, %cst0 : f32
        %5 = arith.subi %x, %c1 : index
        %6 = arith.maxsi %5, %c0 : index
        %7 = arith.minsi %6, %c255 : index
        %8 = memref.load %image[%c, %y, %7] : memref<3x192x256xf32>
        %9 = arith.mulf %8, %cst1 : f32
        %10 = arith.addf %4, %9 : f32
        %11 = memref.load %image[%c, %y, %x] : memref<3x192x256xf32>
        %12 = arith.mulf %11, %cst2 : f32
        %13 = arith.addf %10, %12 : f32
        %14 = arith.addi %x, %c1 : index
        %15 = arith.maxsi %14, %c0 : index
        %16 = arith.minsi %15, %c255 : index
        %17 = memref.load %image[%c, %y, %16] : memref<3x192x256xf32>
        %18 = arith.mulf %17, %cst1 : f32
        %19 = arith.addf %13, %18 : f32
        %20 = arith.addi %x, %c2 : index
        %21 = arith.maxsi %20, %c0 : index
        %22 = arith.minsi %21, %c255 : index
        %23 = memref.load %image[%c, %y, %22] : memref<3x192x256xf32>
        %24 = arith.mulf %23, %cst0 : f32
        %25 = arith.addf %19, %24 : f32
        memref.store %25, %across[%c, %y, %x] : memref<3x192x256xf32>
      }
    }
  }
  %blurred = memref.alloc() : memref<3x192x256xf32>
  scf.for %c_1 = %c0 to %c3 step %c1 {
    scf.for %y = %c0 to %c192 step %c1 {
      scf.for %x = %c0 to %c256 step %c1 {
        %26 = arith.subi %y, %c2 : index
        %27 = arith.maxsi %26, %c0 : index
        %28 = arith.minsi %27, %c191 : index
        %29 = memref.load %across[%c_1, %28, %x] : memref<3x192x256xf32>
        %30 = arith.mulf %29, %cst0 : f32
        %31 = arith.subi %y, %c1 : index
        %32 = arith.maxsi %31, %c0 : index
        %33 = arith.minsi %32, %c191 : index
        %34 = memref.load %across[%c_1, %33, %x] : memref<3x192x256xf32>
        %35 = arith.mulf %34, %cst1 : f32
        %36 = arith.addf %30, %35 : f32
        %37 = memref.load %across[%c_1, %y, %x] : memref<3x192x256xf32>
        %38 = arith.mulf %37, %cst2 : f32
        %39 = arith.addf %36, %38 : f32
        %40 = arith.addi %y, %c1 : index
        %41 = arith.maxsi %40, %c0 : index
        %42 = arith.minsi %41, %c191 : index
        %43 = memref.load %across[%c_1, %42, %x] : memref<3x192x256xf32>
        %44 = arith.mulf %43, %cst1 : f32
        %45 = arith.addf %39, %44 : f32
        %46 = arith.addi %y, %c2 : index
        %47 = arith.maxsi %46, %c0 : index
        %48 = arith.minsi %47, %c191 : index
        %49 = memref.load %across[%c_1, %48, %x] : memref<3x192x256xf32>
        %50 = arith.mulf %49, %cst0 : f32
        %51 = arith.addf %45, %50 : f32
        memref.store %51, %blurred[%c_1, %y, %x] : memref<3x192x256xf32>
      }
    }
  }
  %sharp = memref.alloc() : memref<3x192x256xf32>
  scf.for %c_2 = %c0 to %c3 step %c1 {
    scf.for %y = %c0 to %c192 step %c1 {
      scf.for %x = %c0 to %c256 step %c1 {
        %52 = memref.load %image[%c_2, %y, %x] : memref<3x192x256xf32>
        %53 = arith.mulf %52, %cst3 : f32
        %54 = memref.load %blurred[%c_2, %y, %x] : memref<3x192x256xf32>
        %55 = arith.mulf %54, %cst4 : f32
        %56 = arith.subf %53, %55 : f32
        memref.store %56, %sharp[%c_2, %y, %x] : memref<3x192x256xf32>
      }
    }
  }
  %contrast = memref.alloc() : memref<3x192x256xf32>
  scf.for %c_3 = %c0 to %c3 step %c1 {
    scf.for %y = %c0 to %c192 step %c1 {
      scf.for %x = %c0 to %c256 step %c1 {
        %57 = memref.load %image[%c_3, %y, %x] : memref<3x192x256xf32>
        %58 = memref.load %blurred[%c_3, %y, %x] : memref<3x192x256xf32>
        %59 = arith.subf %57, %58 : f32
        %60 = math.absf %59 : f32
        memref.store %60, %contrast[%c_3, %y, %x] : memref<3x192x256xf32>
      }
    }
  }
  scf.for %c_4 = %c0 to %c3 step %c1 {
    scf.for %y = %c0 to %c192 step %c1 {
      scf.for %x = %c0 to %c256 step %c1 {
        %61 = memref.load %contrast[%c_4, %y, %x] : memref<3x192x256xf32>
        %62 = arith.cmpf olt, %61, %cst1 : f32
        %63 = memref.load %image[%c_4, %y, %x] : memref<3x192x256xf32>
        %64 = memref.load %sharp[%c_4, %y, %x] : memref<3x192x256xf32>
        %65 = arith.select %62, %63, %64 : f32
        memref.store %65, %out[%c_4, %y, %x] : memref<3x192x256xf32>
      }
    }
  }
  memref.dealloc %across : memref<3x192x256xf32>
  memref.dealloc %blurred : memref<3x192x256xf32>
  memref.dealloc %sharp : memref<3x192x256xf32>
  memref.dealloc %contrast : memref<3x192x256xf32>
  return
}
