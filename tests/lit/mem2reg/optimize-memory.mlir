// The scalar passes are part of --optimize-memory.
// RUN: opt-tool %s --optimize-memory | FileCheck %s --implicit-check-not=memref.

// CHECK: return %arg0
func.func @f(%a: f32) -> f32 {
  %pair = memref.alloca() : memref<2xf32>
  affine.store %a, %pair[1] : memref<2xf32>
  %x = affine.load %pair[1] : memref<2xf32>
  return %x : f32
}
