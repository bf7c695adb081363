// RUN: opt-tool --stream-buffers %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t

// Two strides of 2 make the first op run four rows for each of the result's. The ops take turns in an inner loop, so
// its window has three rows, not five.
// CHECK-DAG: memref.alloc() : memref<1x3x31x1xf32>
// CHECK-DAG: memref.alloc() : memref<1x3x15x1xf32>
// CHECK:     scf.for
// CHECK:       scf.for
// CHECK:         linalg.exp
!kernel = memref<3x3x1x1xf32>
!large = memref<1x63x31x1xf32>
!medium = memref<1x31x15x1xf32>
!small = memref<1x15x7x1xf32>
func.func @main(%x: !large, %k: !kernel, %y: !small {llvm.noalias}) {
  %zero = arith.constant 0.0 : f32
  %a = memref.alloc() : !large
  linalg.exp ins(%x : !large) outs(%a : !large)
  %b = memref.alloc() : !medium
  linalg.fill ins(%zero : f32) outs(%b : !medium)
  linalg.conv_2d_nhwc_hwcf {strides = dense<2> : vector<2xi64>} ins(%a, %k : !large, !kernel) outs(%b : !medium)
  memref.dealloc %a : !large
  linalg.conv_2d_nhwc_hwcf {strides = dense<2> : vector<2xi64>} ins(%b, %k : !medium, !kernel) outs(%y : !small)
  memref.dealloc %b : !medium
  return
}
