// A call does what its callee does. Without a body to look at, it may do anything.
// RUN: opt-tool %s --print-memory-effects | FileCheck %s

// CHECK-LABEL: effects of @calls
// CHECK-NEXT:  func.call {{.*}}: unknown
// CHECK-NEXT:  func.call_indirect {{.*}}: unknown
// CHECK-NEXT:  func.call {{.*}}: may free %arg1{{$}}

func.func private @external(memref<4xf32>)

func.func @empties(%m: memref<4xf32>) {
  memref.dealloc %m : memref<4xf32>
  return
}

func.func @calls(%a: memref<4xf32>, %b: memref<4xf32>) {
  call @external(%a) : (memref<4xf32>) -> ()
  %f = constant @empties : (memref<4xf32>) -> ()
  call_indirect %f(%a) : (memref<4xf32>) -> ()
  call @empties(%b) : (memref<4xf32>) -> ()
  return
}
