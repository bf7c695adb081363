// RUN: opt-tool --load-dialect=%S/counting.dialect %s --verify-roundtrip --print-live-intervals -o %t | FileCheck %s

// The loop overwrites all of the buffer, so what it held before is an interval of its own.
// CHECK-LABEL: live intervals of @every_element
// CHECK:       live {{.*}} from linalg.fill {{.*}} to linalg.fill
// CHECK-NEXT:  live {{.*}} from demo.jump {{.*}} to memref.load
func.func @every_element(%n: index, %x: f32, %at: index) -> f32 {
  %c0 = arith.constant 0 : index
  %step = arith.constant 1 : index
  %a = demo.alloc(%n) : memref<?xf32>
  %old = arith.negf %x : f32
  linalg.fill ins(%old : f32) outs(%a : memref<?xf32>)
  demo.jump ^test(%c0 : index)
^test(%i: index):
  %more = demo.below %i, %n
  demo.choose %more, ^body, ^done
^body:
  memref.store %x, %a[%i] : memref<?xf32>
  %next = demo.add %i, %step
  demo.jump ^test(%next : index)
^done:
  %result = memref.load %a[%at] : memref<?xf32>
  return %result : f32
}

// CHECK-LABEL: live intervals of @every_other_element
// CHECK:       live {{.*}} from linalg.fill {{.*}} to memref.load
func.func @every_other_element(%n: index, %x: f32, %at: index) -> f32 {
  %c0 = arith.constant 0 : index
  %step = arith.constant 2 : index
  %a = demo.alloc(%n) : memref<?xf32>
  %old = arith.negf %x : f32
  linalg.fill ins(%old : f32) outs(%a : memref<?xf32>)
  demo.jump ^test(%c0 : index)
^test(%i: index):
  %more = demo.below %i, %n
  demo.choose %more, ^body, ^done
^body:
  memref.store %x, %a[%i] : memref<?xf32>
  %next = demo.add %i, %step
  demo.jump ^test(%next : index)
^done:
  %result = memref.load %a[%at] : memref<?xf32>
  return %result : f32
}
