// Unknown code may throw, and then the caller reads even an argument that aliases nothing.
// RUN: opt-tool %s --eliminate-dead-stores | FileCheck %s

func.func private @may_throw()

func.func private @calls_it() {
  call @may_throw() : () -> ()
  return
}

func.func private @idle() {
  return
}

// CHECK-LABEL: @until_thrown
// CHECK: memref.store
func.func @until_thrown(%out: memref<f32> {llvm.noalias}, %a: f32) {
  memref.store %a, %out[] : memref<f32>
  cf.br ^again
^again:
  call @may_throw() : () -> ()
  cf.br ^again
}

// CHECK-LABEL: @overwritten
// CHECK-NEXT: memref.store %arg1
// CHECK-NEXT: call @calls_it
// CHECK-NEXT: call @idle
// CHECK-NEXT: memref.store %arg1
func.func @overwritten(%out: memref<f32> {llvm.noalias}, %a: f32, %b: f32) {
  memref.store %a, %out[] : memref<f32>
  call @calls_it() : () -> ()
  memref.store %b, %out[] : memref<f32>
  call @idle() : () -> ()
  memref.store %a, %out[] : memref<f32>
  return
}
