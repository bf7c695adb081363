// Strips of columns narrow the windows of a chain. Each computes its halo again.
// RUN: opt-tool --optimize-memory %s | FileCheck %s --check-prefixes=ROWS,UPDATED
// RUN: opt-tool --optimize-memory="extra-work=3% stream=false" %s | FileCheck %s --check-prefix=WHOLE
// RUN: opt-tool --optimize-memory=extra-work=3% %s -o %t
// RUN: FileCheck %s --check-prefixes=STRIPS,UPDATED < %t
// RUN: opt-run --compare %s %t --entry blur
// RUN: opt-run --compare %s %t --entry input_is_updated

!w = memref<3x3xf32>
!x = memref<36x68xf32>
!a = memref<34x66xf32>
!y = memref<32x64xf32>
!inside = memref<32x64xf32, strided<[68, 1], offset: 138>>

// ROWS-LABEL:   func @blur
// ROWS:         memref.alloc() : memref<3x66xf32>
// WHOLE-LABEL:  func @blur
// WHOLE:        memref.alloc() : memref<34x66xf32>
// STRIPS-LABEL: func @blur
// STRIPS-SAME:  tenure.extra_work_per_mille = 17
// STRIPS:       memref.alloc() : memref<3x34xf32>
// STRIPS-NOT:   memref.alloc() : memref<3x66xf32>
func.func @blur(%x: !x {llvm.noalias}, %w: !w {llvm.noalias}, %y: !y {llvm.noalias}) {
  %zero = arith.constant 0.0 : f32
  %a = memref.alloc() : !a
  linalg.fill ins(%zero : f32) outs(%a : !a)
  linalg.conv_2d ins(%x, %w : !x, !w) outs(%a : !a)
  linalg.conv_2d ins(%a, %w : !a, !w) outs(%y : !y)
  memref.dealloc %a : !a
  return
}

// The second strip would read what the first has written.
// UPDATED-LABEL: func @input_is_updated
// UPDATED:       memref.alloc() : memref<3x66xf32>
func.func @input_is_updated(%x: !x {llvm.noalias}, %w: !w {llvm.noalias}) {
  %zero = arith.constant 0.0 : f32
  %a = memref.alloc() : !a
  linalg.fill ins(%zero : f32) outs(%a : !a)
  linalg.conv_2d ins(%x, %w : !x, !w) outs(%a : !a)
  %y = memref.subview %x[2, 2] [32, 64] [1, 1] : !x to !inside
  linalg.conv_2d ins(%a, %w : !a, !w) outs(%y : !inside)
  memref.dealloc %a : !a
  return
}
