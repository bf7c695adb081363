// What is neither freed nor returned is reported where it was allocated.
// RUN: not opt-run %s --entry in_loop 2>&1 | FileCheck %s --check-prefix=IN-LOOP
// RUN: opt-run %s --entry returned 2>&1 | FileCheck %s --check-prefix=RETURNED

func.func @in_loop() {
  affine.for %i = 0 to 3 {
    // IN-LOOP-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: leak: 48 bytes in 3 buffers
    %a = memref.alloc() : memref<4xf32>
  }
  return
}

// RETURNED: peak: 16 bytes
func.func @returned(%x: memref<4xf32>) -> memref<4xf32> {
  %a = bufferization.clone %x : memref<4xf32> to memref<4xf32>
  return %a : memref<4xf32>
}
