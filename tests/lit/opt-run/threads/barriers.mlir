// Iterations wait for each other at a barrier, also in a callee or a loop, and then see what the others wrote.
// RUN: opt-run %s --entry rotate | FileCheck %s --check-prefix=ROTATE
// RUN: not opt-run %s --entry one_barrier_short 2>&1 | FileCheck %s --check-prefix=SHORT
// RUN: not opt-run %s --entry divergent 2>&1 | FileCheck %s --check-prefix=DIVERGENT
// RUN: not opt-run %s --entry in_payload 2>&1 | FileCheck %s --check-prefix=PAYLOAD

#next = affine_map<(i) -> ((i + 1) mod 4)>
func.func private @sync() {
  "gpu.barrier"() : () -> ()
  return
}

// Each iteration's own buffer counts as it would if they ran one at a time.
// ROTATE: argument 0: 4xindex = [3, 0, 1, 2]
// ROTATE: (heap 8,
func.func @rotate(%x: memref<4xindex>) {
  scf.forall (%i) in (4) {
    %j = affine.apply #next(%i)
    %own = memref.alloc() : memref<index>
    memref.store %i, %x[%i] : memref<4xindex>
    affine.for %round = 0 to 3 {
      func.call @sync() : () -> ()
      %theirs = memref.load %x[%j] : memref<4xindex>
      memref.store %theirs, %own[] : memref<index>
      "gpu.barrier"() : () -> ()
      %kept = memref.load %own[] : memref<index>
      memref.store %kept, %x[%i] : memref<4xindex>
    }
    memref.dealloc %own : memref<index>
  }
  return
}

func.func @one_barrier_short(%x: memref<4xindex>) {
  scf.forall (%i) in (4) {
    %j = affine.apply #next(%i)
    memref.store %i, %x[%i] : memref<4xindex>
    "gpu.barrier"() : () -> ()
    %theirs = memref.load %x[%j] : memref<4xindex>
    // SHORT: error: data race: iteration 2 reads byte 24 of a buffer, which iteration 3 wrote
    memref.store %theirs, %x[%i] : memref<4xindex>
  }
  return
}

func.func @divergent() {
  // DIVERGENT: :[[@LINE+1]]:{{[0-9]+}}: error: deadlock: 2 of 4 iterations wait at a barrier, and the others have ended
  scf.forall (%i) in (4) {
    %odd = arith.index_cast %i : index to i1
    scf.if %odd {
      "gpu.barrier"() : () -> ()
    }
  }
  return
}

func.func @in_payload(%x: memref<4xf32>) {
  scf.forall (%i) in (2) {
    linalg.map outs(%x : memref<4xf32>) (%old: f32) {
      // PAYLOAD: :[[@LINE+1]]:{{[0-9]+}}: error: cannot run: a thread can't wait inside the op around this one
      "gpu.barrier"() : () -> ()
      linalg.yield %old : f32
    }
  }
  return
}

// RUN: not opt-run %s --entry leaks 2>&1 | FileCheck %s --check-prefix=LEAKS
// LEAKS: (heap 32,
func.func @leaks() {
  scf.forall (%i) in (4) {
    %own = memref.alloc() : memref<index>
    "gpu.barrier"() : () -> ()
  }
  return
}
