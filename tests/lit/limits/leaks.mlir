// What a loop leaks adds up, in a callee too, and so does a buffer whose flag is not always set.
// RUN: opt-tool %s --memory-report=- --memory-report-all -o /dev/null 2>&1 | FileCheck %s
// RUN: not opt-run %s | FileCheck %s --check-prefix=RUNS

// CHECK-LABEL: memory of @main
// CHECK: peak: 2304 bytes{{( \(.*B\))?$}}
// RUNS: peak: 2048 bytes
!v = memref<64xf32>
func.func private @leak(%x: !v) {
  %t = memref.alloc() : !v
  memref.copy %x, %t : !v to !v
  return
}

func.func @main(%x: !v) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %false = arith.constant false
  %last:2 = scf.for %i = %c0 to %c4 step %c1 iter_args(%state = %x, %owned = %false) -> (!v, i1) {
    func.call @leak(%x) : (!v) -> ()
    scf.if %owned {
      memref.dealloc %state : !v
    }
    %next = memref.alloc() : !v
    scf.yield %next, %false : !v, i1
  }
  return
}
