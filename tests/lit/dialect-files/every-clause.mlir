// RUN: opt-tool --load-dialect=%S/every-clause.dialect %s --verify-roundtrip --print-memory-effects \
// RUN:   --print-buffer-aliases --optimize-allocation-liveness | FileCheck %s

// CHECK-LABEL: effects of @main
// CHECK-NEXT:  demo.alloc {{.*}}: allocate %0{{$}}
// CHECK-NEXT:  demo.scratch {{.*}}: allocate %1 on the stack
// CHECK-NEXT:  demo.splat {{.*}}: write %0 (whole)
// CHECK-NEXT:  demo.map {{.*}}: may read %0 (part), write %1 (whole)
// CHECK-NEXT:  demo.matvec {{.*}}: read %arg0 (whole), read %1 (whole), read %arg1 (whole), write %arg1 (whole)
// CHECK-NEXT:  demo.move {{.*}}: read %1 (whole), write %arg1 (whole)
// CHECK-NEXT:  demo.peek {{.*}}: read %2 (part)
// CHECK-NEXT:  demo.scatter {{.*}}: read %4 (whole), write %arg1 (part), may write %arg0 (part), observable
// CHECK-NEXT:  demo.unlisted {{.*}}: unknown
// CHECK-NEXT:  demo.free {{.*}}: free %0

// CHECK-LABEL: buffers of @main
// CHECK:       %0 (heap): %2
// CHECK-NEXT:  %1 (stack): %4

// CHECK-LABEL: func @main
// CHECK-NEXT:  demo.alloc() {align = 64 : i64} : memref<8xf32>
// CHECK:       demo.peek %2[%arg3] cached tries 3 : memref<2xf32, strided<[1], offset: ?>>
// CHECK-NEXT:  demo.free %0
// CHECK:       "demo.scatter"{{.*}} <{undeclared = 1 : i64}>
func.func @main(%m: memref<4x4xf32>, %out: memref<4xf32>, %x: f32, %i: index, %s: !demo.stream) -> f32 {
  %a = demo.alloc() {align = 64} : memref<8xf32>
  %b = "demo.scratch"() : () -> memref<4xf32>
  "demo.splat"(%a, %x) : (memref<8xf32>, f32) -> ()
  "demo.map"(%a, %b) ({
  ^bb0(%in: f32, %old: f32):
    "demo.yield"(%in) : (f32) -> ()
  }) : (memref<8xf32>, memref<4xf32>) -> ()
  "demo.matvec"(%m, %b, %out) : (memref<4x4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  "demo.move"(%b, %out) : (memref<4xf32>, memref<4xf32>) -> ()
  %t = "demo.tile"(%a, %i) <{shape = array<i64: 2>}> : (memref<8xf32>, index) -> memref<2xf32, strided<[1], offset: ?>>
  %v = demo.peek %t[%i] cached tries 3 : memref<2xf32, strided<[1], offset: ?>>
  %e = "demo.either"(%b, %out) : (memref<4xf32>, memref<4xf32>) -> memref<4xf32>
  "demo.scatter"(%e, %out, %m, %s) <{undeclared = 1}> : (memref<4xf32>, memref<4xf32>, memref<4x4xf32>, !demo.stream) -> ()
  "demo.unlisted"() : () -> ()
  demo.free %a : memref<8xf32>
  return %v : f32
}
