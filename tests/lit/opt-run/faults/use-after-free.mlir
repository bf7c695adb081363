// Memory may not be touched once it is freed, or once its stack scope has ended. Its shape may be.
// RUN: not opt-run %s --entry through_view 2>&1 | FileCheck %s --check-prefix=THROUGH-VIEW
// RUN: not opt-run %s --entry structured 2>&1 | FileCheck %s --check-prefix=STRUCTURED
// RUN: not opt-run %s --entry stack 2>&1 | FileCheck %s --check-prefix=STACK
// RUN: not opt-run %s --entry returned 2>&1 | FileCheck %s --check-prefix=RETURNED
// RUN: opt-run %s --entry shape_only 2>&1 | FileCheck %s --check-prefix=SHAPE-ONLY

func.func @through_view() -> f32 {
  // THROUGH-VIEW-DAG: :[[@LINE+1]]:{{[0-9]+}}: note: allocated here
  %a = memref.alloc() : memref<4xf32>
  %v = memref.subview %a[1] [1] [1] : memref<4xf32> to memref<f32, strided<[], offset: 1>>
  // THROUGH-VIEW-DAG: :[[@LINE+1]]:{{[0-9]+}}: note: freed here
  memref.dealloc %a : memref<4xf32>
  // THROUGH-VIEW-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: use after free
  %x = memref.load %v[] : memref<f32, strided<[], offset: 1>>
  return %x : f32
}

func.func @structured(%x: memref<64xf32>) {
  %a = memref.alloc() : memref<64xf32>
  memref.dealloc %a : memref<64xf32>
  // STRUCTURED-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: use after free
  linalg.copy ins(%x : memref<64xf32>) outs(%a : memref<64xf32>)
  return
}

func.func @stack(%x: f32) {
  %a = memref.alloca_scope -> memref<f32> {
    %slot = memref.alloca() : memref<f32>
    // STACK-DAG: :[[@LINE+1]]:{{[0-9]+}}: note: its scope ended here
    memref.alloca_scope.return %slot : memref<f32>
  }
  // STACK-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: use after free: the buffer's stack scope has ended
  memref.store %x, %a[] : memref<f32>
  return
}

func.func @returned(%x: memref<4xf32>) -> memref<4xf32> {
  %a = bufferization.clone %x : memref<4xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  // RETURNED-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: use after free
  return %a : memref<4xf32>
}

// SHAPE-ONLY: result 0: index = 4
func.func @shape_only() -> index {
  %c0 = arith.constant 0 : index
  %a = memref.alloc() : memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  %n = memref.dim %a, %c0 : memref<4xf32>
  return %n : index
}
