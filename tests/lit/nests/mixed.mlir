// RUN: opt-tool --optimize-memory %s > %t
// RUN: FileCheck %s --implicit-check-not='memref.alloc() : memref<6{{[0-9]}}x' < %t
// RUN: opt-run --compare %s %t

// One chain has a parallel nest, a structured op on tiles, vectors, and an imperfect nest with a guard.
// CHECK: scf.for
// CHECK:   scf.parallel
// CHECK:   linalg.negf
// CHECK:   vector.load
// CHECK:   scf.if
!tile = memref<2x32xf32, strided<[32, 1], offset: ?>>
func.func @main(%x: memref<64x32xf32>, %y: memref<64xf32> {llvm.noalias}) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  %c32 = arith.constant 32 : index
  %c64 = arith.constant 64 : index
  %zero = arith.constant 0.0 : f32
  %a = memref.alloc() : memref<64x32xf32>
  scf.parallel (%i, %j) = (%c0, %c0) to (%c64, %c32) step (%c1, %c1) {
    %v = memref.load %x[%i, %j] : memref<64x32xf32>
    %square = arith.mulf %v, %v : f32
    memref.store %square, %a[%i, %j] : memref<64x32xf32>
  }
  %b = memref.alloc() : memref<64x32xf32>
  scf.for %i = %c0 to %c64 step %c2 {
    %from = memref.subview %a[%i, 0] [2, 32] [1, 1] : memref<64x32xf32> to !tile
    %to = memref.subview %b[%i, 0] [2, 32] [1, 1] : memref<64x32xf32> to !tile
    linalg.negf ins(%from : !tile) outs(%to : !tile)
  }
  %c = memref.alloc() : memref<64x32xf32>
  scf.for %i = %c0 to %c64 step %c1 {
    scf.for %j = %c0 to %c32 step %c8 {
      %v = vector.load %b[%i, %j] : memref<64x32xf32>, vector<8xf32>
      %twice = arith.addf %v, %v : vector<8xf32>
      vector.store %twice, %c[%i, %j] : memref<64x32xf32>, vector<8xf32>
    }
  }
  scf.for %i = %c0 to %c64 step %c1 {
    memref.store %zero, %y[%i] : memref<64xf32>
    scf.for %j = %c0 to %c32 step %c1 {
      %has_previous = arith.cmpi sgt, %i, %c0 : index
      scf.if %has_previous {
        %previous = arith.subi %i, %c1 : index
        %v = memref.load %c[%previous, %j] : memref<64x32xf32>
        %before = memref.load %y[%i] : memref<64xf32>
        %after = arith.addf %before, %v : f32
        memref.store %after, %y[%i] : memref<64xf32>
      }
    }
  }
  memref.dealloc %a : memref<64x32xf32>
  memref.dealloc %b : memref<64x32xf32>
  memref.dealloc %c : memref<64x32xf32>
  return
}
