// Each load sees the store before it, one before any store sees poison, and a free goes with its slot.
// RUN: opt-tool %s --mem2reg | FileCheck %s --implicit-check-not=memref.

// CHECK: %[[POISON:.*]] = ub.poison : f32
// CHECK: return %[[POISON]], %arg0, %arg1

func.func @f(%a: f32, %b: f32) -> (f32, f32, f32) {
  %slot = memref.alloc() : memref<f32>
  %early = memref.load %slot[] : memref<f32>
  memref.store %a, %slot[] : memref<f32>
  %x = memref.load %slot[] : memref<f32>
  affine.store %b, %slot[] : memref<f32>
  %y = affine.load %slot[] : memref<f32>
  memref.dealloc %slot : memref<f32>
  return %early, %x, %y : f32, f32, f32
}
