// What lowered before lowers afterwards, by the same route.
// RUN: opt-tool --optimize-memory %s | FileCheck %s

// A strided `memref.copy` would call MLIR's run-time library.
// CHECK-LABEL: func @padded
// CHECK-NOT: memref.copy
// CHECK: linalg.copy
// CHECK-NOT: memref.copy
!m = memref<6x6xf32>
!inner = memref<6x6xf32, strided<[8, 1], offset: 9>>
func.func @padded(%x: !m) -> memref<8x8xf32> {
  %zero = arith.constant 0.0 : f32
  %staged = memref.alloc() : !m
  memref.copy %x, %staged : !m to !m
  %padded = memref.alloc() : memref<8x8xf32>
  linalg.fill ins(%zero : f32) outs(%padded : memref<8x8xf32>)
  %inner = memref.subview %padded[1, 1] [6, 6] [1, 1] : memref<8x8xf32> to !inner
  linalg.add ins(%staged, %x : !m, !m) outs(%staged : !m)
  linalg.copy ins(%staged : !m) outs(%inner : !inner)
  memref.dealloc %staged : !m
  return %padded : memref<8x8xf32>
}

// With bare pointers, the caller frees the address that it is given.
// CHECK-LABEL: func @squares
// CHECK-NEXT: memref.alloc() : memref<64xi32>
// CHECK-NEXT: linalg.mul
// CHECK-NEXT: return
!v = memref<64xi32>
func.func @squares(%x: !v) -> !v {
  %t = memref.alloc() {alignment = 4096 : i64} : !v
  linalg.mul ins(%x, %x : !v, !v) outs(%t : !v)
  %r = memref.alloc() : !v
  memref.copy %t, %r : !v to !v
  memref.dealloc %t : !v
  return %r : !v
}

// Nor does a buffer take over an alignment whose padding would raise the peak.
// CHECK-LABEL: func @padding_at_the_peak
// CHECK-NOT: alignment
// CHECK: return
func.func @padding_at_the_peak(%x: memref<8xf32>, %w: memref<8x64xf32>, %y: memref<8x64xf32>) {
  %t = memref.alloc() {alignment = 64} : memref<8xf32>
  linalg.exp ins(%x : memref<8xf32>) outs(%t : memref<8xf32>)
  %a = memref.alloc() : memref<8xf32>
  memref.copy %t, %a : memref<8xf32> to memref<8xf32>
  memref.dealloc %t : memref<8xf32>
  %wide = memref.alloc() : memref<8x64xf32>
  linalg.softmax dimension(1) ins(%w : memref<8x64xf32>) outs(%wide : memref<8x64xf32>)
  linalg.softmax dimension(0) ins(%wide : memref<8x64xf32>) outs(%y : memref<8x64xf32>)
  memref.dealloc %wide : memref<8x64xf32>
  linalg.add ins(%a, %x : memref<8xf32>, memref<8xf32>) outs(%x : memref<8xf32>)
  memref.dealloc %a : memref<8xf32>
  return
}
