// A producer writes straight into the slice that its result was copied to.
// RUN: opt-tool --eliminate-copies %s | FileCheck %s

!padded = memref<6xf32>
!inner = memref<4xf32, strided<[1], offset: 1>>
!pair = memref<8xf32>
!low = memref<4xf32, strided<[1]>>
!high = memref<4xf32, strided<[1], offset: 4>>
!wide = memref<10xf32>
!middle = memref<8xf32, strided<[1], offset: 1>>
!somewhere = memref<4xf32, strided<[1], offset: ?>>

// CHECK-LABEL: func @padding
// CHECK-NEXT:  %[[PADDED:.*]] = memref.alloc() : memref<6xf32>
// CHECK-NEXT:  %[[INNER:.*]] = memref.subview %[[PADDED]][1] [4] [1]
// CHECK-NEXT:  linalg.fill {{.*}} outs(%[[PADDED]]
// CHECK-NEXT:  linalg.exp {{.*}} outs(%[[INNER]]
// CHECK-NEXT:  linalg.log ins(%[[INNER]] {{.*}} outs(%[[INNER]]
// CHECK-NEXT:  return %[[PADDED]]
func.func @padding(%x: memref<4xf32>, %zero: f32) -> !padded {
  %a = memref.alloc() {alignment = 64} : memref<4xf32>
  linalg.exp ins(%x : memref<4xf32>) outs(%a : memref<4xf32>)
  linalg.log ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  %p = memref.alloc() : !padded
  linalg.fill ins(%zero : f32) outs(%p : !padded)
  %inner = memref.subview %p[1] [4] [1] : !padded to !inner
  memref.copy %a, %inner : memref<4xf32> to !inner
  memref.dealloc %a : memref<4xf32>
  return %p : !padded
}

// The border's fill has to pass both producers.
// CHECK-LABEL: func @padded_concatenation
// CHECK:       memref.alloc() : memref<10xf32>
// CHECK-NOT:   {{memref.alloc|linalg.exp|linalg.log}}
// CHECK:       linalg.fill
// CHECK:       linalg.exp {{.*}} offset: 1>
// CHECK:       linalg.log {{.*}} offset: 5>
// CHECK-NEXT:  return
func.func @padded_concatenation(%x: memref<4xf32>, %zero: f32) -> !wide {
  %a = memref.alloc() : memref<4xf32>
  linalg.exp ins(%x : memref<4xf32>) outs(%a : memref<4xf32>)
  %b = memref.alloc() : memref<4xf32>
  linalg.log ins(%x : memref<4xf32>) outs(%b : memref<4xf32>)
  %c = memref.alloc() : !pair
  %low = memref.subview %c[0] [4] [1] : !pair to !low
  memref.copy %a, %low : memref<4xf32> to !low
  %high = memref.subview %c[4] [4] [1] : !pair to !high
  memref.copy %b, %high : memref<4xf32> to !high
  %p = memref.alloc() : !wide
  linalg.fill ins(%zero : f32) outs(%p : !wide)
  %middle = memref.subview %p[1] [8] [1] : !wide to !middle
  memref.copy %c, %middle : !pair to !middle
  memref.dealloc %a : memref<4xf32>
  memref.dealloc %b : memref<4xf32>
  memref.dealloc %c : !pair
  return %p : !wide
}

// CHECK-LABEL: func @border_filled_by_a_loop
// CHECK:       affine.for
// CHECK:       linalg.exp {{.*}} offset: 1>
// CHECK-NEXT:  return
func.func @border_filled_by_a_loop(%x: memref<4xf32>, %zero: f32) -> !padded {
  %a = memref.alloc() : memref<4xf32>
  linalg.exp ins(%x : memref<4xf32>) outs(%a : memref<4xf32>)
  %p = memref.alloc() : !padded
  affine.for %i = 0 to 6 {
    affine.store %zero, %p[%i] : !padded
  }
  %inner = memref.subview %p[1] [4] [1] : !padded to !inner
  memref.copy %a, %inner : memref<4xf32> to !inner
  memref.dealloc %a : memref<4xf32>
  return %p : !padded
}

// CHECK-LABEL: func @tile_taken_out_and_put_back
// CHECK-NEXT:  scf.forall
// CHECK-NEXT:  %[[TILE:.*]] = memref.subview
// CHECK-NEXT:  linalg.exp ins(%[[TILE]] {{.*}} outs(%[[TILE]]
// CHECK-NEXT:  }
func.func @tile_taken_out_and_put_back(%x: !pair) {
  scf.forall (%i) = (0) to (8) step (4) {
    %tile = memref.subview %x[%i] [4] [1] : !pair to !somewhere
    %t = memref.alloc() : memref<4xf32>
    memref.copy %tile, %t : !somewhere to memref<4xf32>
    linalg.exp ins(%t : memref<4xf32>) outs(%t : memref<4xf32>)
    memref.copy %t, %tile : memref<4xf32> to !somewhere
    memref.dealloc %t : memref<4xf32>
  }
  return
}

// CHECK-LABEL: func @slice_read_in_between
// CHECK:       memref.copy
func.func @slice_read_in_between(%x: memref<4xf32> {llvm.noalias}, %p: !padded, %i: index) -> f32 {
  %a = memref.alloc() : memref<4xf32>
  linalg.exp ins(%x : memref<4xf32>) outs(%a : memref<4xf32>)
  %old = memref.load %p[%i] : !padded
  %inner = memref.subview %p[1] [4] [1] : !padded to !inner
  memref.copy %a, %inner : memref<4xf32> to !inner
  memref.dealloc %a : memref<4xf32>
  return %old : f32
}

// CHECK-LABEL: func @border_value_not_known_yet
// CHECK:       memref.copy
func.func @border_value_not_known_yet(%x: memref<4xf32>, %i: index) -> !padded {
  %a = memref.alloc() : memref<4xf32>
  linalg.exp ins(%x : memref<4xf32>) outs(%a : memref<4xf32>)
  %edge = memref.load %a[%i] : memref<4xf32>
  %p = memref.alloc() : !padded
  linalg.fill ins(%edge : f32) outs(%p : !padded)
  %inner = memref.subview %p[1] [4] [1] : !padded to !inner
  memref.copy %a, %inner : memref<4xf32> to !inner
  memref.dealloc %a : memref<4xf32>
  return %p : !padded
}

// CHECK-LABEL: func @copy_in_one_branch
// CHECK:       memref.copy
func.func @copy_in_one_branch(%x: memref<4xf32> {llvm.noalias}, %y: memref<4xf32>, %p: i1) {
  %a = memref.alloc() : memref<4xf32>
  linalg.exp ins(%x : memref<4xf32>) outs(%a : memref<4xf32>)
  scf.if %p {
    memref.copy %a, %y : memref<4xf32> to memref<4xf32>
  }
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @check_guards_the_slice
// CHECK:       memref.copy
func.func @check_guards_the_slice(%x: memref<4xf32> {llvm.noalias}, %y: !pair, %i: index, %fits: i1) {
  %a = memref.alloc() : memref<4xf32>
  linalg.exp ins(%x : memref<4xf32>) outs(%a : memref<4xf32>)
  cf.assert %fits, "out of bounds"
  %part = memref.subview %y[%i] [4] [1] : !pair to !somewhere
  memref.copy %a, %part : memref<4xf32> to !somewhere
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @iterations_would_share
// CHECK:       memref.copy
func.func @iterations_would_share(%x: memref<4xf32> {llvm.noalias}, %y: memref<4xf32>) {
  scf.forall (%i) in (2) {
    %a = memref.alloc() : memref<4xf32>
    linalg.exp ins(%x : memref<4xf32>) outs(%a : memref<4xf32>)
    linalg.log ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
    memref.copy %a, %y : memref<4xf32> to memref<4xf32>
    memref.dealloc %a : memref<4xf32>
  }
  return
}

// CHECK-LABEL: func @elements_of_the_target_may_coincide
// CHECK:       memref.copy
func.func @elements_of_the_target_may_coincide(%x: memref<4xf32> {llvm.noalias}, %y: memref<4xf32, strided<[?]>>) {
  %a = memref.alloc() : memref<4xf32>
  linalg.exp ins(%x : memref<4xf32>) outs(%a : memref<4xf32>)
  linalg.log ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  memref.copy %a, %y : memref<4xf32> to memref<4xf32, strided<[?]>>
  memref.dealloc %a : memref<4xf32>
  return
}
