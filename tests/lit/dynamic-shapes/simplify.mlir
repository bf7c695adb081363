// RUN: opt-tool --simplify-shapes %s | FileCheck %s

// CHECK-LABEL: func @reshape
// CHECK-NOT:   memref.reshape
// CHECK:       memref.collapse_shape %arg0
func.func @reshape(%x: memref<?x4x8xf32>, %y: memref<?x8xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c8 = arith.constant 8 : index
  %n = memref.dim %x, %c0 : memref<?x4x8xf32>
  %rows = arith.muli %n, %c4 : index
  %shape = memref.alloc() : memref<2xindex>
  memref.store %rows, %shape[%c0] : memref<2xindex>
  memref.store %c8, %shape[%c1] : memref<2xindex>
  %flat = memref.reshape %x(%shape) : (memref<?x4x8xf32>, memref<2xindex>) -> memref<?x8xf32>
  memref.copy %flat, %y : memref<?x8xf32> to memref<?x8xf32>
  memref.dealloc %shape : memref<2xindex>
  return
}

// An assertion that must hold goes. One that may fail stays, and from then on the two sizes are one.
// CHECK-LABEL: func @assertions
// CHECK:       cf.assert %{{.*}}, "may fail"
// CHECK-NOT:   cf.assert
func.func @assertions(%x: memref<?xf32>, %y: memref<?xf32>) {
  %c0 = arith.constant 0 : index
  %n = memref.dim %x, %c0 : memref<?xf32>
  %m = memref.dim %y, %c0 : memref<?xf32>
  %equal = arith.cmpi eq, %n, %m : index
  cf.assert %equal, "may fail"
  %a = memref.alloc(%m) : memref<?xf32>
  memref.copy %x, %a : memref<?xf32> to memref<?xf32>
  %size = memref.dim %a, %c0 : memref<?xf32>
  %again = arith.cmpi sle, %size, %n : index
  cf.assert %again, "holds"
  memref.copy %a, %y : memref<?xf32> to memref<?xf32>
  memref.dealloc %a : memref<?xf32>
  return
}

// A broadcast to the size that a buffer has already is a copy.
// CHECK-LABEL: func @broadcast
// CHECK:       ins(%arg0 : memref<?xf32>)
// CHECK-NOT:   memref.load
// CHECK-LABEL: func @real_broadcast
// CHECK:       memref.load %arg0
#id = affine_map<(d0) -> (d0)>
func.func @broadcast(%x: memref<?xf32>) -> memref<?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = memref.dim %x, %c0 : memref<?xf32>
  %y = memref.alloc(%n) : memref<?xf32>
  linalg.generic {indexing_maps = [#id], iterator_types = ["parallel"]} outs(%y : memref<?xf32>) {
  ^bb0(%old: f32):
    %i = linalg.index 0 : index
    %single = arith.cmpi eq, %n, %c1 : index
    %at = arith.select %single, %c0, %i : index
    %v = memref.load %x[%at] : memref<?xf32>
    linalg.yield %v : f32
  }
  return %y : memref<?xf32>
}

func.func @real_broadcast(%x: memref<?xf32>, %m: index) -> memref<?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = memref.dim %x, %c0 : memref<?xf32>
  %y = memref.alloc(%m) : memref<?xf32>
  linalg.generic {indexing_maps = [#id], iterator_types = ["parallel"]} outs(%y : memref<?xf32>) {
  ^bb0(%old: f32):
    %i = linalg.index 0 : index
    %single = arith.cmpi eq, %n, %c1 : index
    %at = arith.select %single, %c0, %i : index
    %v = memref.load %x[%at] : memref<?xf32>
    linalg.yield %v : f32
  }
  return %y : memref<?xf32>
}
