// Iterations of a parallel loop may share what they only read, or only update atomically.
// RUN: not opt-run %s --entry shared_scratch 2>&1 | FileCheck %s --check-prefix=SHARED-SCRATCH
// RUN: not opt-run %s --entry neighbour 2>&1 | FileCheck %s --check-prefix=NEIGHBOUR
// RUN: not opt-run %s --entry outer_loop 2>&1 | FileCheck %s --check-prefix=OUTER-LOOP
// RUN: opt-run %s --entry independent 2>&1 | FileCheck %s --check-prefix=INDEPENDENT

func.func @shared_scratch(%x: memref<4xf32>) {
  %t = memref.alloca() : memref<f32>
  // SHARED-SCRATCH-DAG: :[[@LINE+1]]:{{[0-9]+}}: note: in this parallel loop
  scf.forall (%i) in (4) {
    %v = memref.load %x[%i] : memref<4xf32>
    // SHARED-SCRATCH-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: data race: iteration 1 writes byte 0 of a buffer, which iteration 0 wrote
    memref.store %v, %t[] : memref<f32>
  }
  return
}

func.func @neighbour(%x: memref<5xf32>) {
  affine.parallel (%i) = (0) to (4) {
    %v = affine.load %x[%i + 1] : memref<5xf32>
    // NEIGHBOUR-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: data race: iteration 1 writes byte 4 of a buffer, which iteration 0 read
    affine.store %v, %x[%i] : memref<5xf32>
  }
  return
}

func.func @outer_loop(%x: memref<2x64xf32>, %v: f32) {
  // OUTER-LOOP-DAG: :[[@LINE+1]]:{{[0-9]+}}: note: in this parallel loop
  scf.forall (%i) in (2) {
    scf.forall (%j) in (2) {
      %row = memref.subview %x[%j, 0] [1, 64] [1, 1] : memref<2x64xf32> to memref<64xf32, strided<[1], offset: ?>>
      // OUTER-LOOP-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: data race
      linalg.fill ins(%v : f32) outs(%row : memref<64xf32, strided<[1], offset: ?>>)
    }
  }
  return
}

// INDEPENDENT: (heap 4,
func.func @independent(%x: memref<f32>, %y: memref<4xf32>, %sum: memref<f32>) {
  scf.forall (%i) in (4) {
    %t = bufferization.clone %x : memref<f32> to memref<f32>
    %v = memref.load %t[] : memref<f32>
    memref.store %v, %y[%i] : memref<4xf32>
    %old = memref.atomic_rmw addf %v, %sum[] : (f32, memref<f32>) -> f32
    memref.dealloc %t : memref<f32>
  }
  return
}
