// Once lowered, a loop takes new stack in each round, unless a scope gives it back.
// RUN: opt-tool %s --memory-report=- --memory-report-all -o /dev/null 2>&1 | FileCheck %s
// RUN: opt-run %s | FileCheck %s --check-prefix=RUNS

// CHECK-LABEL: memory of @main
// CHECK: peak: 1040 bytes{{( \(.*B\))?$}}
// RUNS: default space: 1040 bytes
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %c4 step %c1 {
    %grows = memref.alloca() : memref<64xf32>
    memref.alloca_scope {
      %released = memref.alloca() : memref<4xf32>
    }
  }
  return
}
