// RUN: opt-tool --max-shape=0:100x8 --plan-memory=capacity=8KiB %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t --shapes '100x8 100x8'
// RUN: opt-run --compare %s %t --shapes '7x8 7x8'
// RUN: not opt-run %t --shapes '101x8 101x8' 2>&1 | FileCheck %s --check-prefix=ABOVE
// RUN: opt-tool --max-shape=main:0:100x8 --optimize-memory=budget=3200 %s -o /dev/null
// RUN: not opt-tool --max-shape=0:200x8 --plan-memory=capacity=8KiB %s 2>&1 | FileCheck %s --check-prefix=FULL
// RUN: not opt-tool --max-shape=0:100x9 %s 2>&1 | FileCheck %s --check-prefix=TYPE
// RUN: not opt-tool --max-shape=0:100 %s 2>&1 | FileCheck %s --check-prefix=TYPE
// RUN: not opt-tool --max-shape=2:100x8 %s 2>&1 | FileCheck %s --check-prefix=ARGUMENT
// RUN: not opt-tool --max-shape=other:0:100x8 %s 2>&1 | FileCheck %s --check-prefix=FUNCTION
// RUN: not opt-tool --max-shape=0:-1x8 %s 2>&1 | FileCheck %s --check-prefix=MALFORMED

// CHECK: {tenure.max_shape = array<i64: 100, 8>}{{.*}}tenure.arena_size = 6400
// CHECK: cf.assert
// CHECK: memref.view %{{.*}}[%{{.*}}][%dim{{.*}}] : memref<6400xi8> to memref<?x8xf32>
// ABOVE: dimension 0 of argument 0 is above its bound of 100
// FULL: error: @main needs 12800 bytes
// TYPE: error: {{.*}}can't take --max-shape for argument 0
// ARGUMENT: there is no such argument
// FUNCTION: no function @other
// MALFORMED: expected an argument's position and its largest shape
func.func @main(%x: memref<?x8xf32>, %y: memref<?x8xf32>) {
  %c0 = arith.constant 0 : index
  %n = memref.dim %x, %c0 : memref<?x8xf32>
  %a = memref.alloc(%n) : memref<?x8xf32>
  linalg.exp ins(%x : memref<?x8xf32>) outs(%a : memref<?x8xf32>)
  %b = memref.alloc(%n) : memref<?x8xf32>
  linalg.negf ins(%a : memref<?x8xf32>) outs(%b : memref<?x8xf32>)
  memref.dealloc %a : memref<?x8xf32>
  %c = memref.alloc(%n) : memref<?x8xf32>
  linalg.abs ins(%b : memref<?x8xf32>) outs(%c : memref<?x8xf32>)
  memref.dealloc %b : memref<?x8xf32>
  memref.copy %c, %y : memref<?x8xf32> to memref<?x8xf32>
  memref.dealloc %c : memref<?x8xf32>
  return
}
