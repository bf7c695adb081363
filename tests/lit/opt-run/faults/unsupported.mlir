// What the interpreter cannot run is an error that names it, and only if control gets there.
// RUN: not opt-run %s --entry unknown_op 2>&1 | FileCheck %s --check-prefix=UNKNOWN-OP
// RUN: not opt-run %s --entry declaration 2>&1 | FileCheck %s --check-prefix=DECLARATION
// RUN: not opt-run %s --entry tensor 2>&1 | FileCheck %s --check-prefix=TENSOR
// RUN: not opt-run %s --entry no_shape 2>&1 | FileCheck %s --check-prefix=NO-SHAPE
// RUN: opt-run %s --entry not_reached --arg 0=0 2>&1 | FileCheck %s --check-prefix=NOT-REACHED

func.func private @external()

func.func @unknown_op() {
  // UNKNOWN-OP-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: cannot run: 'other.op' has no execution
  "other.op"() : () -> ()
  return
}

func.func @declaration() {
  // DECLARATION-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: cannot run: the function @external has no body
  call @external() : () -> ()
  return
}

func.func @tensor() {
  // TENSOR-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: cannot run: values of type 'tensor<4xf32>' are not supported
  %t = tensor.empty() : tensor<4xf32>
  return
}

// NO-SHAPE-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: cannot run: argument 0 is a 'memref<?xf32>', and no shape that fits it is given
func.func @no_shape(%a: memref<?xf32>) {
  return
}

// NOT-REACHED: peak: 0 bytes
func.func @not_reached(%c: i1) {
  scf.if %c {
    "other.op"() : () -> ()
  }
  return
}
