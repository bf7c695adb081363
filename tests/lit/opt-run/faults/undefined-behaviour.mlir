// Other behaviour that MLIR leaves undefined.
// RUN: not opt-run %s --entry division --arg 0=0 2>&1 | FileCheck %s --check-prefix=DIVISION
// RUN: not opt-run %s --entry cast --shapes 5 2>&1 | FileCheck %s --check-prefix=CAST
// RUN: not opt-run %s --entry overlap --alias 1=0+3 2>&1 | FileCheck %s --check-prefix=OVERLAP
// RUN: not opt-run %s --entry unreachable 2>&1 | FileCheck %s --check-prefix=UNREACHABLE

func.func @division(%x: i32) -> i32 {
  // DIVISION-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: undefined behaviour: division by zero
  %y = arith.divsi %x, %x : i32
  return %y : i32
}

func.func @cast(%a: memref<?xf32>) {
  // CAST-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: undefined behaviour: a buffer of shape [5]
  %b = memref.cast %a : memref<?xf32> to memref<4xf32>
  return
}

func.func @overlap(%a: memref<4xf32>, %b: memref<4xf32>) {
  // OVERLAP-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: undefined behaviour: the source and the target of a copy overlap
  memref.copy %a, %b : memref<4xf32> to memref<4xf32>
  return
}

func.func @unreachable() {
  // UNREACHABLE-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: undefined behaviour: control reaches
  ub.unreachable
}
