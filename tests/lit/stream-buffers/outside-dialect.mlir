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
