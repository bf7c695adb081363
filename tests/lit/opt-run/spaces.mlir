// Each memory space has a peak of its own, in which an allocation's alignment counts.
// RUN: opt-run %s | FileCheck %s

// CHECK:      peak: 140 bytes (heap 128, stack and globals 12)
// CHECK:      in the default space: 132 bytes (heap 128, stack 4, globals 0)
// CHECK-NEXT: in space 1{{.*}}: 24 bytes (heap 16, stack 0, globals 8)
memref.global "private" @state : memref<2xf32, 1> = dense<0.0>
func.func @main() {
  %slot = memref.alloca() : memref<f32>
  %a = memref.alloc() {alignment = 64} : memref<16xf32>
  memref.dealloc %a : memref<16xf32>
  %b = memref.alloc() : memref<4xf32, 1>
  memref.dealloc %b : memref<4xf32, 1>
  return
}
