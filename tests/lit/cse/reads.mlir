// RUN: opt-tool --cse %s | FileCheck %s

// CHECK-LABEL: func @until_a_write
// CHECK-NEXT:    %[[A:.*]] = memref.load
// CHECK-NEXT:    scf.if
// CHECK-NEXT:      memref.store %[[A]]
// CHECK:         %[[C:.*]] = memref.load
// CHECK-NEXT:    return %[[A]], %[[C]]
func.func @until_a_write(%p: i1, %m: memref<f32>, %alias: memref<f32>) -> (f32, f32) {
  %a = memref.load %m[] : memref<f32>
  scf.if %p {
    %b = memref.load %m[] : memref<f32>
    memref.store %b, %alias[] : memref<f32>
  }
  %c = memref.load %m[] : memref<f32>
  return %a, %c : f32, f32
}

// CHECK-LABEL: func @written_by_the_last_iteration
// CHECK:         affine.for
// CHECK-NEXT:      memref.load
func.func @written_by_the_last_iteration(%m: memref<f32>) {
  %a = memref.load %m[] : memref<f32>
  affine.for %i = 0 to 4 {
    %b = memref.load %m[] : memref<f32>
    %c = arith.addf %a, %b : f32
    memref.store %c, %m[] : memref<f32>
  }
  return
}

// CHECK-LABEL: func @written_on_one_path
// CHECK:       ^bb2:
// CHECK-NEXT:    memref.load
func.func @written_on_one_path(%p: i1, %m: memref<f32>, %x: f32) -> (f32, f32) {
  %a = memref.load %m[] : memref<f32>
  cf.cond_br %p, ^writes, ^end
^writes:
  memref.store %x, %m[] : memref<f32>
  cf.br ^end
^end:
  %b = memref.load %m[] : memref<f32>
  return %a, %b : f32, f32
}

// CHECK-LABEL: func @written_by_the_op_around
// CHECK:         linalg.generic
// CHECK:           memref.load
func.func @written_by_the_op_around(%m: memref<4xf32>, %i: index) {
  %a = memref.load %m[%i] : memref<4xf32>
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%m : memref<4xf32>) {
  ^bb0(%old: f32):
    %b = memref.load %m[%i] : memref<4xf32>
    %c = arith.addf %a, %b : f32
    linalg.yield %c : f32
  }
  return
}
