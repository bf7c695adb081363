// RUN: test-opt --print-memory-effects %s -o %t | FileCheck %s

func.func private @overwrite(%from: memref<f32>, %to: memref<f32>) {
  memref.copy %from, %to : memref<f32> to memref<f32>
  return
}

func.func private @external(memref<f32>)

// CHECK-LABEL: effects of @main
func.func @main(%a: memref<f32>, %b: memref<f32>, %ok: i1) {
  // CHECK-NEXT: pool.take (line [[@LINE+1]]): allocate %0{{$}}
  %buffer = pool.take : !pool.buffer
  // CHECK-NEXT: pool.flush {{.*}}: read %0 (whole), may write %arg0 (part), free %0{{$}}
  pool.flush %buffer to %a : !pool.buffer, memref<f32>
  // CHECK-NEXT: func.call {{.*}}: may read %arg0, may write %arg1{{$}}
  call @overwrite(%a, %b) : (memref<f32>, memref<f32>) -> ()
  // CHECK-NEXT: func.call {{.*}}: unknown
  call @external(%a) : (memref<f32>) -> ()
  // CHECK-NEXT: cf.assert {{.*}}: observable
  cf.assert %ok, "no"
  // CHECK-NEXT: other.op {{.*}}: unknown
  "other.op"() : () -> ()
  // CHECK-NOT: {{.}}
  return
}
