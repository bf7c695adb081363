// ((A B) C) D in scf loops. Each product is zeroed by one nest and accumulated in memory by the next.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 8192 %s
func.func @main(%a: memref<200x64xf32> {llvm.noalias}, %b: memref<64x256xf32> {llvm.noalias}, %c: memref<256x192xf32> {llvm.noalias}, %d: memref<192x48xf32> {llvm.noalias}, %out: memref<200x48xf32> {llvm.noalias}) {
  %c0 = arith.constant 0 : index
  %c200 = arith.constant 200 : index
  %c1 = arith.constant 1 : index
  %c256 = arith.constant 256 : index
  %cst0 = arith.constant 0.0 : f32
  %c64 = arith.constant 64 : index
  %c192 = arith.constant 192 : index
  %c48 = arith.constant 48 : index
  %ab = memref.alloc() : memref<200x256xf32>
  scf.for %i = %c0 to %c200 step %c1 {
    scf.for %j = %c0 to %c256 step %c1 {
      memref.store %cst0, %ab[%i, %j] : memref<200x256xf32>
    }
  }
  scf.for %i_1 = %c0 to %c200 step %c1 {
    scf.for %j = %c0 to %c256 step %c1 {
      scf.for %k = %c0 to %c64 step %c1 {
        %0 = memref.load %ab[%i_1, %j] : memref<200x256xf32>
        %1 = memref.load %a[%i_1, %k] : memref<200x64xf32>
        %2 = memref.load %b[%k, %j] : memref<64x256xf32>
        %3 = arith.mulf %1, %2 : f32
        %4 = arith.addf %0, %3 : f32
        memref.store %4, %ab[%i_1, %j] : memref<200x256xf32>
      }
    }
  }
  %abc = memref.alloc() : memref<200x192xf32>
  scf.for %i_2 = %c0 to %c200 step %c1 {
    scf.for %j = %c0 to %c192 step %c1 {
      memref.store %cst0, %abc[%i_2, %j] : memref<200x192xf32>
    }
  }
  scf.for %i_3 = %c0 to %c200 step %c1 {
    scf.for %j = %c0 to %c192 step %c1 {
      scf.for %k = %c0 to %c256 step %c1 {
        %5 = memref.load %abc[%i_3, %j] : memref<200x192xf32>
        %6 = memref.load %ab[%i_3, %k] : memref<200x256xf32>
        %7 = memref.load %c[%k, %j] : memref<256x192xf32>
        %8 = arith.mulf %6, %7 : f32
        %9 = arith.addf %5, %8 : f32
        memref.store %9, %abc[%i_3, %j] : memref<200x192xf32>
      }
    }
  }
  scf.for %i_4 = %c0 to %c200 step %c1 {
    scf.for %j = %c0 to %c48 step %c1 {
      memref.store %cst0, %out[%i_4, %j] : memref<200x48xf32>
    }
  }
  scf.for %i_5 = %c0 to %c200 step %c1 {
    scf.for %j = %c0 to %c48 step %c1 {
      scf.for %k = %c0 to %c192 step %c1 {
        %10 = memref.load %out[%i_5, %j] : memref<200x48xf32>
        %11 = memref.load %abc[%i_5, %k] : memref<200x192xf32>
        %12 = memref.load %d[%k, %j] : memref<192x48xf32>
        %13 = arith.mulf %11, %12 : f32
        %14 = arith.addf %10, %13 : f32
        memref.store %14, %out[%i_5, %j] : memref<200x48xf32>
      }
    }
  }
  memref.dealloc %ab : memref<200x256xf32>
  memref.dealloc %abc : memref<200x192xf32>
  return
}
