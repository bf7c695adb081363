// Copying, transposing or broadcasting a filled buffer is filling.
// RUN: opt-tool --eliminate-copies %s | FileCheck %s

!square = memref<4x4xf32>

// CHECK-LABEL: func @template
// CHECK-NEXT:  linalg.fill ins(%arg0 : f32) outs(%arg1
// CHECK-NEXT:  linalg.fill ins(%arg0 : f32) outs(%arg2
// CHECK-NEXT:  linalg.fill ins(%arg0 : f32) outs(%arg3
// CHECK-NEXT:  return
func.func @template(%v: f32, %x: memref<4xf32>, %y: !square {llvm.noalias}, %z: !square) {
  %t = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%t : memref<4xf32>)
  memref.copy %t, %x : memref<4xf32> to memref<4xf32>
  linalg.broadcast ins(%t : memref<4xf32>) outs(%y : !square) dimensions = [0]
  linalg.transpose ins(%y : !square) outs(%z : !square) permutation = [1, 0]
  memref.dealloc %t : memref<4xf32>
  return
}

// CHECK-LABEL: func @last_user_accumulates
// CHECK:       linalg.exp
// CHECK-NEXT:  linalg.fill ins(%arg0 : f32) outs(%[[TEMPLATE:[a-z]*]]
// CHECK-NEXT:  linalg.add ins(%[[TEMPLATE]]
func.func @last_user_accumulates(%v: f32, %x: memref<4xf32>) -> memref<4xf32> {
  %t = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%t : memref<4xf32>)
  memref.copy %t, %x : memref<4xf32> to memref<4xf32>
  linalg.exp ins(%x : memref<4xf32>) outs(%x : memref<4xf32>)
  linalg.add ins(%t, %x : memref<4xf32>, memref<4xf32>) outs(%t : memref<4xf32>)
  return %t : memref<4xf32>
}

// CHECK-LABEL: func @loops_stay_loops
// CHECK-NEXT:  affine.for
// CHECK-NEXT:  affine.store %arg0, %arg1
// CHECK-NEXT:  }
// CHECK-NEXT:  return
func.func @loops_stay_loops(%v: f32, %x: memref<4xf32>) {
  %t = memref.alloc() : memref<4xf32>
  affine.for %i = 0 to 4 {
    affine.store %v, %t[%i] : memref<4xf32>
  }
  memref.copy %t, %x : memref<4xf32> to memref<4xf32>
  memref.dealloc %t : memref<4xf32>
  return
}

// CHECK-LABEL: func @written_later_in_the_loop
// CHECK:       memref.copy
func.func @written_later_in_the_loop(%v: f32, %x: memref<4xf32>, %y: memref<4xf32> {llvm.noalias}) {
  linalg.fill ins(%v : f32) outs(%x : memref<4xf32>)
  affine.for %i = 0 to 4 {
    memref.copy %x, %y : memref<4xf32> to memref<4xf32>
    linalg.exp ins(%x : memref<4xf32>) outs(%x : memref<4xf32>)
  }
  return
}

// CHECK-LABEL: func @filled_in_one_branch
// CHECK:       memref.copy
func.func @filled_in_one_branch(%v: f32, %x: memref<4xf32>, %y: memref<4xf32> {llvm.noalias}, %p: i1) {
  scf.if %p {
    linalg.fill ins(%v : f32) outs(%x : memref<4xf32>)
  }
  memref.copy %x, %y : memref<4xf32> to memref<4xf32>
  return
}

// CHECK-LABEL: func @filled_in_part
// CHECK:       memref.copy
func.func @filled_in_part(%v: f32, %x: memref<4xf32>, %y: memref<4xf32> {llvm.noalias}) {
  %half = memref.subview %x[0] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1]>>
  linalg.fill ins(%v : f32) outs(%half : memref<2xf32, strided<[1]>>)
  memref.copy %x, %y : memref<4xf32> to memref<4xf32>
  return
}
