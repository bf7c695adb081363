// RUN: opt-tool --eliminate-dead-stores %s > %t
// RUN: FileCheck %s < %t
// A second run finds nothing to do.
// RUN: opt-tool --eliminate-dead-stores %t | diff - %t

// CHECK-LABEL: func @scalar
// CHECK-NEXT:    memref.store %arg1, %arg3[%arg2]
// CHECK-NEXT:    return
func.func @scalar(%v: f32, %w: f32, %i: index, %out: memref<4xf32>) {
  memref.store %v, %out[%i] : memref<4xf32>
  memref.store %w, %out[%i] : memref<4xf32>
  return
}

// CHECK-LABEL: func @a_chain_before_the_frees
// CHECK-NOT:     linalg
// CHECK-NOT:     memref.copy
// CHECK-NOT:     affine
// CHECK:         return
func.func @a_chain_before_the_frees(%v: f32) {
  %a = memref.alloc() : memref<4xf32>
  %b = memref.alloc() : memref<4xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<4xf32>)
  memref.copy %a, %b : memref<4xf32> to memref<4xf32>
  affine.for %i = 0 to 4 {
    %each = affine.load %b[%i] : memref<4xf32>
    affine.store %each, %a[%i] : memref<4xf32>
  }
  memref.dealloc %a : memref<4xf32>
  memref.dealloc %b : memref<4xf32>
  return
}

// CHECK-LABEL: func @in_both_branches
// CHECK-NEXT:    scf.if
// CHECK-COUNT-2:   linalg.fill
func.func @in_both_branches(%p: i1, %v: f32, %out: memref<4xf32>) {
  affine.store %v, %out[0] : memref<4xf32>
  scf.if %p {
    linalg.fill ins(%v : f32) outs(%out : memref<4xf32>)
  } else {
    linalg.fill ins(%v : f32) outs(%out : memref<4xf32>)
  }
  return
}

// CHECK-LABEL: func @across_blocks
// CHECK-NOT:     affine.store
// CHECK:         linalg.fill
func.func @across_blocks(%p: i1, %v: f32, %out: memref<4xf32>) {
  affine.store %v, %out[0] : memref<4xf32>
  cf.br ^loop
^loop:
  affine.store %v, %out[1] : memref<4xf32>
  cf.cond_br %p, ^loop, ^end
^end:
  linalg.fill ins(%v : f32) outs(%out : memref<4xf32>)
  return
}

// CHECK-LABEL: func @by_two_halves
// CHECK-NOT:     outs(%arg1
// CHECK-COUNT-2: linalg.fill {{.*}} outs(%subview
func.func @by_two_halves(%v: f32, %out: memref<4xf32>) {
  linalg.fill ins(%v : f32) outs(%out : memref<4xf32>)
  %low = memref.subview %out[0] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1]>>
  %high = memref.subview %out[2] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: 2>>
  linalg.fill ins(%v : f32) outs(%high : memref<2xf32, strided<[1], offset: 2>>)
  linalg.fill ins(%v : f32) outs(%low : memref<2xf32, strided<[1]>>)
  return
}

// CHECK-LABEL: func @by_a_loop
// CHECK-NEXT:    affine.for
// CHECK-NEXT:      affine.store
func.func @by_a_loop(%v: f32, %out: memref<4xf32>) {
  linalg.fill ins(%v : f32) outs(%out : memref<4xf32>)
  affine.for %i = 0 to 4 {
    affine.store %v, %out[%i] : memref<4xf32>
  }
  return
}

// CHECK-LABEL: func @only_other_elements_are_read
// CHECK:         affine.store %arg0, %{{.*}}[2]
// CHECK-NOT:     affine.store
// CHECK:         return
func.func @only_other_elements_are_read(%v: f32) -> f32 {
  %a = memref.alloca() : memref<4xf32>
  affine.store %v, %a[2] : memref<4xf32>
  affine.store %v, %a[0] : memref<4xf32>
  %high = memref.subview %a[2] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: 2>>
  %first = affine.load %high[0] : memref<2xf32, strided<[1], offset: 2>>
  return %first : f32
}

// CHECK-LABEL: func @arguments_that_do_not_alias
// CHECK-NEXT:    memref.copy
func.func @arguments_that_do_not_alias(%v: f32, %x: memref<4xf32>, %out: memref<4xf32> {llvm.noalias}) {
  linalg.fill ins(%v : f32) outs(%out : memref<4xf32>)
  memref.copy %x, %out : memref<4xf32> to memref<4xf32>
  return
}
