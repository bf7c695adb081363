// The readers of a copy read its source, and a slice that is taken out becomes a view.
// RUN: opt-tool --eliminate-copies %s | FileCheck %s

!padded = memref<6xf32>
!inner = memref<4xf32, strided<[1], offset: 1>>

// CHECK-LABEL: func @slice_read_in_a_loop
// CHECK-NEXT:  %[[VIEW:.*]] = memref.subview
// CHECK-NEXT:  affine.for
// CHECK-NEXT:  affine.load %[[VIEW]]
// CHECK-NOT:   memref.dealloc
func.func @slice_read_in_a_loop(%x: !padded, %y: memref<4xf32> {llvm.noalias}) {
  %inner = memref.subview %x[1] [4] [1] : !padded to !inner
  %a = memref.alloc() : memref<4xf32>
  memref.copy %inner, %a : !inner to memref<4xf32>
  affine.for %i = 0 to 4 {
    %v = affine.load %a[%i] : memref<4xf32>
    affine.store %v, %y[3 - %i] : memref<4xf32>
  }
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @views_follow
// CHECK:       %[[SQUARE:.*]] = memref.expand_shape {{.*}} into memref<2x2xf32, strided<[2, 1], offset: 1>>
// CHECK-NEXT:  memref.load %[[SQUARE]]
func.func @views_follow(%x: !padded, %i: index) -> f32 {
  %inner = memref.subview %x[1] [4] [1] : !padded to !inner
  %a = memref.alloc() : memref<4xf32>
  memref.copy %inner, %a : !inner to memref<4xf32>
  %square = memref.expand_shape %a [[0, 1]] output_shape [2, 2] : memref<4xf32> into memref<2x2xf32>
  %v = memref.load %square[%i, %i] : memref<2x2xf32>
  memref.dealloc %a : memref<4xf32>
  return %v : f32
}

// CHECK-LABEL: func @read_in_another_block
// CHECK-NOT:   memref.copy
// CHECK:       memref.load %arg0
func.func @read_in_another_block(%x: memref<4xf32>, %i: index) -> f32 {
  %a = memref.alloc() : memref<4xf32>
  memref.copy %x, %a : memref<4xf32> to memref<4xf32>
  cf.br ^next
^next:
  %v = memref.load %a[%i] : memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return %v : f32
}

// CHECK-LABEL: func @source_written_later_in_the_loop
// CHECK:       memref.copy
func.func @source_written_later_in_the_loop(%x: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  memref.copy %x, %a : memref<4xf32> to memref<4xf32>
  affine.for %i = 0 to 4 {
    %v = affine.load %a[%i] : memref<4xf32>
    affine.store %v, %x[3 - %i] : memref<4xf32>
  }
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @reader_may_write_the_source
// CHECK:       memref.copy
func.func @reader_may_write_the_source(%x: memref<4xf32>, %y: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  memref.copy %x, %a : memref<4xf32> to memref<4xf32>
  linalg.exp ins(%a : memref<4xf32>) outs(%y : memref<4xf32>)
  memref.dealloc %a : memref<4xf32>
  return
}

func.func private @first(%x: memref<4xf32>, %i: index) -> f32 {
  %v = memref.load %x[%i] : memref<4xf32>
  return %v : f32
}

// CHECK-LABEL: func @callee_needs_its_layout
// CHECK:       memref.copy
func.func @callee_needs_its_layout(%x: !padded, %i: index) -> f32 {
  %inner = memref.subview %x[1] [4] [1] : !padded to !inner
  %a = memref.alloc() : memref<4xf32>
  memref.copy %inner, %a : !inner to memref<4xf32>
  %v = call @first(%a, %i) : (memref<4xf32>, index) -> f32
  memref.dealloc %a : memref<4xf32>
  return %v : f32
}

// CHECK-LABEL: func @prefix_has_that_layout
// CHECK:       %[[CAST:.*]] = memref.cast
// CHECK-NEXT:  call @first(%[[CAST]]
func.func @prefix_has_that_layout(%x: !padded, %i: index) -> f32 {
  %prefix = memref.subview %x[0] [4] [1] : !padded to memref<4xf32, strided<[1]>>
  %a = memref.alloc() : memref<4xf32>
  memref.copy %prefix, %a : memref<4xf32, strided<[1]>> to memref<4xf32>
  %v = call @first(%a, %i) : (memref<4xf32>, index) -> f32
  memref.dealloc %a : memref<4xf32>
  return %v : f32
}

// CHECK-LABEL: func @load_relies_on_the_alignment
// CHECK:       memref.copy
func.func @load_relies_on_the_alignment(%x: memref<4xf32>, %i: index) -> f32 {
  %a = memref.alloc() {alignment = 64} : memref<4xf32>
  memref.copy %x, %a : memref<4xf32> to memref<4xf32>
  %v = memref.load %a[%i] {alignment = 64} : memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return %v : f32
}

// CHECK-LABEL: func @other_memory_space
// CHECK:       memref.copy
func.func @other_memory_space(%x: memref<4xf32>, %i: index) -> f32 {
  %a = memref.alloc() : memref<4xf32, 3>
  memref.copy %x, %a : memref<4xf32> to memref<4xf32, 3>
  %v = memref.load %a[%i] : memref<4xf32, 3>
  memref.dealloc %a : memref<4xf32, 3>
  return %v : f32
}

func.func private @consume(%x: memref<4xf32>, %i: index) -> f32 {
  %v = memref.load %x[%i] : memref<4xf32>
  memref.dealloc %x : memref<4xf32>
  return %v : f32
}

// CHECK-LABEL: func @reader_frees_the_copy
// CHECK:       memref.copy
func.func @reader_frees_the_copy(%x: memref<4xf32>, %i: index) -> f32 {
  %a = memref.alloc() : memref<4xf32>
  memref.copy %x, %a : memref<4xf32> to memref<4xf32>
  %v = call @consume(%a, %i) : (memref<4xf32>, index) -> f32
  return %v : f32
}

// The size of the selected buffer would be no affine symbol.
// CHECK-LABEL: func @size_is_a_symbol
// CHECK:       memref.copy
func.func @size_is_a_symbol(%x: memref<?xf32>, %y: memref<?xf32>, %z: memref<?xf32> {llvm.noalias}, %n: index, %p: i1) {
  %c0 = arith.constant 0 : index
  %a = memref.alloc(%n) : memref<?xf32>
  affine.for %i = 0 to 2 {
    %chosen = arith.select %p, %x, %y : memref<?xf32>
    memref.copy %chosen, %a : memref<?xf32> to memref<?xf32>
    %size = memref.dim %a, %c0 : memref<?xf32>
    affine.for %j = 0 to %size {
      %v = affine.load %a[%j] : memref<?xf32>
      affine.store %v, %z[%j] : memref<?xf32>
      vector.print %v : f32
    }
  }
  memref.dealloc %a : memref<?xf32>
  return
}
