// RUN: opt-tool --load-dialect=%S/outside-dialect.dialect --stream-buffers %s | FileCheck %s

!m = memref<8x8xf32>

// The dialect's own ops do the allocating, copying and computing.
// CHECK-LABEL: func @streamed
// CHECK:         "unit.alloc"() : () -> memref<1x8xf32>
// CHECK:         scf.for
// CHECK:           "unit.dma"
// CHECK:           "unit.matmul"
// CHECK-NEXT:    }
// CHECK-NEXT:    "unit.free"
func.func @streamed(%x: !m, %w: !m, %y: !m {llvm.noalias}) {
  %a = "unit.alloc"() : () -> !m
  "unit.dma"(%x, %a) : (!m, !m) -> ()
  "unit.matmul"(%a, %w, %y) : (!m, !m, !m) -> ()
  "unit.free"(%a) : (!m) -> ()
  return
}

// The slices have different types, which this op accepts only behind casts.
// CHECK-LABEL: func @same_types
// CHECK:         scf.for
// CHECK:           "unit.twin"{{.*}} : (memref<?x?xf32, strided<[?, ?], offset: ?>>, memref<?x?xf32,
func.func @same_types(%x: !m, %y: !m {llvm.noalias}) {
  %a = "unit.alloc"() : () -> !m
  "unit.dma"(%x, %a) : (!m, !m) -> ()
  "unit.twin"(%a, %y) : (!m, !m) -> ()
  "unit.free"(%a) : (!m) -> ()
  return
}

// CHECK-LABEL: func @needs_contiguous_operands
// CHECK-NOT:     scf.for
func.func @needs_contiguous_operands(%x: !m, %y: !m {llvm.noalias}) {
  %a = "unit.alloc"() : () -> !m
  "unit.dma"(%x, %a) : (!m, !m) -> ()
  "unit.dense"(%a, %y) : (!m, !m) -> ()
  "unit.free"(%a) : (!m) -> ()
  return
}

// What it computes depends on the row, and a slice would start at row 0 again.
// CHECK-LABEL: func @positional
// CHECK-NOT:     scf.for
func.func @positional(%x: !m, %y: !m {llvm.noalias}) {
  %a = "unit.alloc"() : () -> !m
  "unit.dma"(%x, %a) : (!m, !m) -> ()
  "unit.dither"(%a, %y) : (!m, !m) -> ()
  "unit.free"(%a) : (!m) -> ()
  return
}

// The host could move a halo only in its own memory.
// CHECK-LABEL: func @halo_in_a_pool
// CHECK-NOT:     scf.for
func.func @halo_in_a_pool(%x: !m, %k: memref<3x3xf32>, %y: memref<6x6xf32> {llvm.noalias}) {
  %zero = arith.constant 0.0 : f32
  linalg.fill ins(%zero : f32) outs(%y : memref<6x6xf32>)
  %a = "unit.alloc"() : () -> !m
  "unit.dma"(%x, %a) : (!m, !m) -> ()
  "unit.convolve"(%a, %k, %y) : (!m, memref<3x3xf32>, memref<6x6xf32>) -> ()
  "unit.free"(%a) : (!m) -> ()
  return
}

// CHECK-LABEL: func @halo_on_the_host
// CHECK:         memref.alloc() : memref<3x8xf32>
func.func @halo_on_the_host(%x: !m, %k: memref<3x3xf32>, %y: memref<6x6xf32> {llvm.noalias}) {
  %zero = arith.constant 0.0 : f32
  linalg.fill ins(%zero : f32) outs(%y : memref<6x6xf32>)
  %a = memref.alloc() : !m
  "unit.dma"(%x, %a) : (!m, !m) -> ()
  "unit.convolve"(%a, %k, %y) : (!m, memref<3x3xf32>, memref<6x6xf32>) -> ()
  memref.dealloc %a : !m
  return
}

// Moving a halo or a strided slice takes a linalg op or a library call, and this back end may have neither.
// CHECK-LABEL: func @halo_without_linalg
// CHECK-NOT:     scf.for
func.func @halo_without_linalg(%x: !m, %k: memref<3x3xf32>, %y: memref<6x6xf32> {llvm.noalias}) {
  %a = memref.alloc() : !m
  "unit.dma"(%x, %a) : (!m, !m) -> ()
  "unit.convolve"(%a, %k, %y) : (!m, memref<3x3xf32>, memref<6x6xf32>) -> ()
  memref.dealloc %a : !m
  return
}

// CHECK-LABEL: func @copy_without_linalg
// CHECK-NOT:     scf.for
func.func @copy_without_linalg(%x: !m, %y: !m {llvm.noalias}) {
  %a = memref.alloc() : !m
  memref.copy %x, %a : !m to !m
  "unit.twin"(%a, %y) : (!m, !m) -> ()
  memref.dealloc %a : !m
  return
}

// This pool has no smaller buffer, and the host's would not do.
// CHECK-LABEL: func @pool_of_one_shape
// CHECK-NOT:     scf.for
// CHECK-NOT:     memref.alloc
func.func @pool_of_one_shape(%x: !m, %y: !m {llvm.noalias}) {
  %a = "unit.tile"() : () -> !m
  "unit.dma"(%x, %a) : (!m, !m) -> ()
  "unit.twin"(%a, %y) : (!m, !m) -> ()
  "unit.free"(%a) : (!m) -> ()
  return
}
