// RUN: opt-tool --optimize-memory %s > %t
// RUN: FileCheck %s --implicit-check-not=affine --implicit-check-not=linalg. --implicit-check-not='memref.alloc(%' < %t
// RUN: opt-run --compare %s %t --shapes '0x16 0x16'
// RUN: opt-run --compare %s %t --shapes '1x16 1x16'
// RUN: opt-run --compare %s %t --shapes '37x16 37x16'

// The rows are counted from 1, and clamped at both ends. A program in scf and arith gets no other dialect.
// CHECK: memref.alloc() : memref<{{[0-9]+}}x16xf32>
func.func @main(%x: memref<?x16xf32>, %y: memref<?x16xf32> {llvm.noalias}) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c16 = arith.constant 16 : index
  %n = memref.dim %x, %c0 : memref<?x16xf32>
  %end = arith.addi %n, %c1 : index
  %last = arith.subi %n, %c1 : index
  %a = memref.alloc(%n) : memref<?x16xf32>
  scf.for %i = %c0 to %n step %c1 {
    scf.for %j = %c0 to %c16 step %c1 {
      %v = memref.load %x[%i, %j] : memref<?x16xf32>
      %square = arith.mulf %v, %v : f32
      memref.store %square, %a[%i, %j] : memref<?x16xf32>
    }
  }
  scf.for %i = %c1 to %end step %c1 {
    %own = arith.subi %i, %c1 : index
    %before = arith.subi %i, %c2 : index
    %above = arith.maxsi %before, %c0 : index
    %below = arith.minsi %i, %last : index
    scf.for %j = %c0 to %c16 step %c1 {
      %up = memref.load %a[%above, %j] : memref<?x16xf32>
      %down = memref.load %a[%below, %j] : memref<?x16xf32>
      %slope = arith.subf %down, %up : f32
      memref.store %slope, %y[%own, %j] : memref<?x16xf32>
    }
  }
  memref.dealloc %a : memref<?x16xf32>
  return
}
