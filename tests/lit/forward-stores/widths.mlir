// Only a load of the same type and width is replaced, and a partial write spoils the whole.
// RUN: opt-tool %s --forward-stores | FileCheck %s

// CHECK: %[[HALF:.*]] = vector.load {{.*}} vector<2xf32>
// CHECK: %[[LANE:.*]] = memref.load
// CHECK: %[[AFTER:.*]] = vector.load {{.*}} vector<4xf32>
// CHECK: return %arg1, %[[HALF]], %[[LANE]], %[[AFTER]]

func.func @f(%p: memref<4xf32>, %v: vector<4xf32>, %a: f32) -> (vector<4xf32>, vector<2xf32>, f32, vector<4xf32>) {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  vector.store %v, %p[%c0] : memref<4xf32>, vector<4xf32>
  %whole = vector.load %p[%c0] : memref<4xf32>, vector<4xf32>
  %half = vector.load %p[%c0] : memref<4xf32>, vector<2xf32>
  %lane = memref.load %p[%c0] : memref<4xf32>
  memref.store %a, %p[%c3] : memref<4xf32>
  %after = vector.load %p[%c0] : memref<4xf32>, vector<4xf32>
  return %whole, %half, %lane, %after : vector<4xf32>, vector<2xf32>, f32, vector<4xf32>
}
