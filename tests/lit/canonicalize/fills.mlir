// RUN: opt-tool --canonicalize=test-convergence=true --allow-unregistered-dialect %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-tool --canonicalize --allow-unregistered-dialect %t | diff - %t

// CHECK-LABEL: func @moved_only_while_filled
// CHECK:         %[[A:.*]] = memref.alloc
// CHECK:         linalg.add ins(%arg0, %[[A]] :
// CHECK-NEXT:    linalg.sub ins(%[[A]], %arg0 :
// CHECK-NEXT:    memref.copy
// CHECK-NEXT:    linalg.add ins(%[[A]], %arg0 :
func.func @moved_only_while_filled(%x: memref<4xf32>) -> memref<4xf32> {
  %one = arith.constant 1.0 : f32
  %a = memref.alloc() : memref<4xf32>
  %out = memref.alloc() : memref<4xf32>
  linalg.fill ins(%one : f32) outs(%a : memref<4xf32>)
  linalg.add ins(%a, %x : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  linalg.sub ins(%a, %x : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  memref.copy %out, %a : memref<4xf32> to memref<4xf32>
  linalg.add ins(%a, %x : memref<4xf32>, memref<4xf32>) outs(%out : memref<4xf32>)
  memref.dealloc %a : memref<4xf32>
  return %out : memref<4xf32>
}

// CHECK-LABEL: func @splat
// CHECK:         linalg.mul ins(%arg0, %cst :
func.func @splat(%x: tensor<4xf32>) -> tensor<4xf32> {
  %two = arith.constant dense<2.0> : tensor<4xf32>
  %r = linalg.mul ins(%two, %x : tensor<4xf32>, tensor<4xf32>) outs(%x : tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}
