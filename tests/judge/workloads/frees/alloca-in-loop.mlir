// A 4 KiB staging tile is an alloca inside a loop of 4096 rounds, so the lowered code overflows an
// 8 MiB stack. The reference is this program with the alloca hoisted.
// RUN: ulimit -s 8192 && judge.py --before 'mlir-opt --buffer-loop-hoisting' --with 'opt-tool --optimize-memory' --at-most 12288 %s
func.func @main(%tiles: memref<64x32x32xf32> {llvm.noalias}, %out: memref<32x32xf32> {llvm.noalias}) {
  %c0 = arith.constant 0 : index
  %c4096 = arith.constant 4096 : index
  %c1 = arith.constant 1 : index
  %c32 = arith.constant 32 : index
  %c64 = arith.constant 64 : index
  %cst0 = arith.constant 0.5 : f32
  scf.for %round = %c0 to %c4096 step %c1 {
    %tile = memref.alloca() : memref<32x32xf32>
    scf.for %i = %c0 to %c32 step %c1 {
      scf.for %j = %c0 to %c32 step %c1 {
        %0 = arith.remui %round, %c64 : index
        %1 = memref.load %tiles[%0, %i, %j] : memref<64x32x32xf32>
        %2 = memref.load %out[%i, %j] : memref<32x32xf32>
        %3 = arith.addf %1, %2 : f32
        memref.store %3, %tile[%j, %i] : memref<32x32xf32>
      }
    }
    scf.for %i_1 = %c0 to %c32 step %c1 {
      scf.for %j = %c0 to %c32 step %c1 {
        %4 = memref.load %tile[%i_1, %j] : memref<32x32xf32>
        %5 = arith.mulf %4, %cst0 : f32
        memref.store %5, %out[%i_1, %j] : memref<32x32xf32>
      }
    }
  }
  return
}
