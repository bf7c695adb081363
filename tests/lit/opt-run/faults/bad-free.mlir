// Only heap memory is freed, and only once.
// RUN: not opt-run %s --entry twice 2>&1 | FileCheck %s --check-prefix=TWICE
// RUN: not opt-run %s --entry stack 2>&1 | FileCheck %s --check-prefix=STACK
// RUN: not opt-run %s --entry argument 2>&1 | FileCheck %s --check-prefix=ARGUMENT

func.func @twice() {
  // TWICE-DAG: :[[@LINE+1]]:{{[0-9]+}}: note: allocated here
  %a = memref.alloc() : memref<4xf32>
  %b = memref.cast %a : memref<4xf32> to memref<?xf32>
  // TWICE-DAG: :[[@LINE+1]]:{{[0-9]+}}: note: freed here
  memref.dealloc %a : memref<4xf32>
  // TWICE-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: double free
  memref.dealloc %b : memref<?xf32>
  return
}

func.func @stack() {
  %a = memref.alloca() : memref<4xf32>
  // STACK-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: invalid free: the buffer is on the stack
  memref.dealloc %a : memref<4xf32>
  return
}

func.func @argument(%a: memref<4xf32>) {
  // ARGUMENT-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: invalid free: the buffer belongs to the caller
  memref.dealloc %a : memref<4xf32>
  return
}
