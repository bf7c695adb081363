// The buffer that the last round made is still there while this round makes the next, however many rounds there are.
// RUN: opt-tool %s --memory-report=- --memory-report-all -o /dev/null 2>&1 | FileCheck %s
// RUN: opt-run %s | FileCheck %s --check-prefix=RUNS

// CHECK-LABEL: memory of @main
// CHECK: peak: 512 bytes{{( \(.*B\))?$}}
// RUNS: peak: 512 bytes
!v = memref<64xf32>
func.func @main(%x: !v, %n: index) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %rounds = arith.addi %n, %c3 : index
  %true = arith.constant true
  %false = arith.constant false
  %last:2 = scf.for %i = %c0 to %rounds step %c1 iter_args(%state = %x, %owned = %false) -> (!v, i1) {
    %next = memref.alloc() : !v
    linalg.abs ins(%state : !v) outs(%next : !v)
    scf.if %owned {
      memref.dealloc %state : !v
    }
    scf.yield %next, %true : !v, i1
  }
  %r = memref.load %last#0[%c0] : !v
  bufferization.dealloc (%last#0 : !v) if (%last#1)
  return %r : f32
}
