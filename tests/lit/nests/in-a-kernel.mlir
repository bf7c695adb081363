// RUN: opt-tool --optimize-memory %s | FileCheck %s --implicit-check-not=poison

// Nothing tidies a kernel's region, so its nests are not read as structured ops.
// CHECK:      gpu.launch
// CHECK-NEXT:   scf.for
func.func @main(%n: index, %v: i32) -> memref<4xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %unused = memref.alloc() : memref<i32>
  linalg.fill ins(%v : i32) outs(%unused : memref<i32>)
  %a = memref.alloc() : memref<4xi32>
  linalg.fill ins(%v : i32) outs(%a : memref<4xi32>)
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {
    scf.for %i = %c0 to %n step %c1 {
      memref.store %v, %a[%c1] : memref<4xi32>
    }
    gpu.terminator
  }
  memref.dealloc %unused : memref<i32>
  return %a : memref<4xi32>
}
