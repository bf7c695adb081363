// A callee's memory counts on top of its caller's, with padding, and so do its stack and the module's globals.
// RUN: opt-tool %s --memory-report=- --memory-report-all -o /dev/null 2>&1 | FileCheck %s
// RUN: opt-run %s | FileCheck %s --check-prefix=RUNS

// CHECK-LABEL: memory of @main
// CHECK: peak: 624 bytes{{( \(.*B\))?$}}
// RUNS: peak: 624 bytes
!v = memref<64xf32>
memref.global "private" @state : memref<8xf32> = uninitialized

func.func private @step(%x: !v) {
  %c0 = arith.constant 0 : index
  %s = memref.alloca() : memref<4xf32>
  %g = memref.get_global @state : memref<8xf32>
  %t = memref.alloc() {alignment = 64} : !v
  memref.copy %x, %t : !v to !v
  memref.dealloc %t : !v
  return
}

func.func @main(%x: !v) {
  %a = memref.alloc() : !v
  memref.copy %x, %a : !v to !v
  call @step(%a) : (!v) -> ()
  memref.dealloc %a : !v
  return
}
