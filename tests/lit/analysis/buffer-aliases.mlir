// RUN: opt-tool --print-buffer-aliases %s -o %t | FileCheck %s --match-full-lines

memref.global @table : memref<4xf32>

// CHECK:      // buffers of @flows
// CHECK-NEXT: //   %arg1 (argument, returned): %1, %arg5, %2
// CHECK-NEXT: //   %alloc (heap, returned): %1, %arg5, %2
// CHECK-NEXT: //   %alloca (stack): %subview
// CHECK-NEXT: //   %0 (global @table): no aliases
func.func @flows(%p: i1, %in: memref<4xf32>, %from: index, %n: index) -> memref<4xf32> {
  %a = memref.alloc() : memref<4xf32>
  %s = memref.alloca() : memref<4xf32>
  %g = memref.get_global @table : memref<4xf32>
  %half = memref.subview %s[0] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1]>>
  %either = arith.select %p, %a, %in : memref<4xf32>
  %last = scf.for %i = %from to %n step %n iter_args(%carried = %either) -> memref<4xf32> {
    scf.yield %carried : memref<4xf32>
  }
  return %last : memref<4xf32>
}

// CHECK:      // buffers of @pong
func.func private @pong(%m: memref<f32>, %box: memref<memref<f32>>, %kept: memref<f32>) -> memref<f32> {
  memref.store %kept, %box[] : memref<memref<f32>>
  %r = func.call @ping(%m, %box, %kept) : (memref<f32>, memref<memref<f32>>, memref<f32>) -> memref<f32>
  return %r : memref<f32>
}

func.func private @ping(%m: memref<f32>, %box: memref<memref<f32>>, %kept: memref<f32>) -> memref<f32> {
  %done = arith.constant true
  cf.cond_br %done, ^stop, ^go
^go:
  %r = func.call @pong(%m, %box, %kept) : (memref<f32>, memref<memref<f32>>, memref<f32>) -> memref<f32>
  return %r : memref<f32>
^stop:
  return %m : memref<f32>
}

// Functions that call each other are summarised together.
// CHECK:      // buffers of @calls
// CHECK-NEXT: //   %arg0 (argument): no aliases
// CHECK-NEXT: //   %alloc (heap): %0
// CHECK-NEXT: //   %alloc_0 (heap, captured): no aliases
func.func @calls(%box: memref<memref<f32>>) {
  %a = memref.alloc() : memref<f32>
  %b = memref.alloc() : memref<f32>
  %r = call @pong(%a, %box, %b) : (memref<f32>, memref<memref<f32>>, memref<f32>) -> memref<f32>
  return
}

// CHECK:      // buffers of @unknown
// CHECK-NEXT: //   %alloc (heap, captured): no aliases
// CHECK-NEXT: //   %0 (unknown): no aliases
func.func @unknown() {
  %a = memref.alloc() : memref<f32>
  %b = "other.op"(%a) : (memref<f32>) -> memref<f32>
  return
}
