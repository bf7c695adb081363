// RUN: opt-tool --print-buffer-aliases --eliminate-dead-stores %s | FileCheck %s

// A terminator that doesn't say what it does may return any buffer, so a store to the result may be seen.

// CHECK-LABEL: buffers of @main
// CHECK-NEXT:  %0 (unknown
// CHECK-NEXT:  %1 (unknown
// CHECK-NEXT:  %2 (unknown

func.func private @leaves() -> memref<f32> {
  "other.leave"() : () -> ()
}

func.func private @may_leave() -> memref<f32> {
  cf.br ^again
^again:
  "other.leave_or_branch"()[^again] : () -> ()
}

// CHECK-LABEL: func @main
// CHECK:       memref.store %arg0, %0[]
// CHECK:       memref.store %arg0, %1[]
// CHECK:       memref.store %arg0, %2[]
func.func @main(%x: f32) {
  %first = call @leaves() : () -> memref<f32>
  %second = call @may_leave() : () -> memref<f32>
  %third = scf.execute_region -> memref<f32> {
    cf.br ^again
  ^again:
    "other.leave_or_branch"()[^again] : () -> ()
  }
  memref.store %x, %first[] : memref<f32>
  memref.store %x, %second[] : memref<f32>
  memref.store %x, %third[] : memref<f32>
  return
}
