// RUN: opt-tool --plan-memory %s | FileCheck %s --implicit-check-not=memref.view

// CHECK-LABEL: func @size_from_data
// CHECK:       memref.alloc(%{{.*}}) : memref<?xf32>
func.func @size_from_data(%count: memref<index>, %v: f32) {
  %n = memref.load %count[] : memref<index>
  %a = memref.alloc(%n) : memref<?xf32>
  linalg.fill ins(%v : f32) outs(%a : memref<?xf32>)
  memref.dealloc %a : memref<?xf32>
  return
}

// An arena with room for the square would be far larger than all that a long input needs.
// CHECK-LABEL: func @only_if_short
// CHECK:       memref.alloc(%{{.*}}) : memref<?x?xf32>
func.func @only_if_short(%x: memref<?xf32>, %v: f32) {
  %c0 = arith.constant 0 : index
  %c64 = arith.constant 64 : index
  %n = memref.dim %x, %c0 : memref<?xf32>
  %is_short = arith.cmpi slt, %n, %c64 : index
  scf.if %is_short {
    %a = memref.alloc(%n, %n) : memref<?x?xf32>
    linalg.fill ins(%v : f32) outs(%a : memref<?x?xf32>)
    memref.dealloc %a : memref<?x?xf32>
  }
  return
}
