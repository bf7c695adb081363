// What the interpreter cannot run is an error that names it, and only if control gets there.
// RUN: not opt-run %s --entry unknown_op 2>&1 | FileCheck %s --check-prefix=UNKNOWN-OP
// RUN: not opt-run %s --entry declaration 2>&1 | FileCheck %s --check-prefix=DECLARATION
// RUN: not opt-run %s --entry tensor 2>&1 | FileCheck %s --check-prefix=TENSOR
// RUN: not opt-run %s --entry no_shape 2>&1 | FileCheck %s --check-prefix=NO-SHAPE
// RUN: not opt-run %s --entry other_lanes 2>&1 | FileCheck %s --check-prefix=OTHER-LANES
// RUN: not opt-run %s --entry longer_rows 2>&1 | FileCheck %s --check-prefix=LONGER-ROWS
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
  // TENSOR-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: cannot run: values of type 'tensor<4xcomplex<f32>>' are not supported
  %t = tensor.empty() : tensor<4xcomplex<f32>>
  return
}

// NO-SHAPE-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: cannot run: argument 0 is a 'memref<?xf32>', and no shape that fits it is given
func.func @no_shape(%a: memref<?xf32>) {
  return
}

func.func @other_lanes(%bytes: memref<16xi8>, %i: index, %padding: i8) {
  // OTHER-LANES: :[[@LINE+1]]:{{[0-9]+}}: error: cannot run: a transfer of 'i8' as 'vector<2xi32>' is not supported
  %v = vector.transfer_read %bytes[%i], %padding : memref<16xi8>, vector<2xi32>
  return
}

func.func @longer_rows(%rows: memref<8xvector<4xf32>>, %i: index, %padding: vector<4xf32>) -> f32 {
  // LONGER-ROWS: :[[@LINE+1]]:{{[0-9]+}}: error: cannot run: a transfer of 'vector<4xf32>' as 'vector<2x8xf32>' is not
  %v = vector.transfer_read %rows[%i], %padding : memref<8xvector<4xf32>>, vector<2x8xf32>
  %last = vector.extract %v[1, 7] : f32 from vector<2x8xf32>
  return %last : f32
}

// NOT-REACHED: peak: 0 bytes
func.func @not_reached(%c: i1) {
  scf.if %c {
    "other.op"() : () -> ()
  }
  return
}
