// A dialect file says what a library's functions do, and the module's text stays as it is.
// RUN: opt-tool --load-dialect=%S/Inputs/library.dialect %s --optimize-memory -o %t && FileCheck %s < %t
// RUN: opt-run --load-dialect=%S/Inputs/library.dialect %s --entry update --compare %t

!row = memref<64xf32>
// CHECK: func.func private @axpy(f32, memref<64xf32>, memref<64xf32>){{$}}
func.func private @axpy(f32, !row, !row)
func.func private @release(!row)
func.func private @register(!row)
func.func private @make.row() -> !row
func.func private @outdated(!row, index)
func.func private @unknown()

// CHECK-LABEL: func @update
// CHECK-NEXT: call @axpy(%arg0, %arg1, %arg2)
// CHECK-NEXT: return
func.func @update(%alpha: f32, %x: !row {llvm.noalias}, %y: !row {llvm.noalias}) {
  %a = memref.alloc() : !row
  memref.copy %x, %a : !row to !row
  call @axpy(%alpha, %a, %y) : (f32, !row, !row) -> ()
  memref.dealloc %a : !row
  return
}

// CHECK-LABEL: func @owned
// CHECK: call @axpy
// CHECK-NEXT: memref.dealloc
func.func @owned(%alpha: f32, %y: !row) {
  %a = call @make.row() : () -> !row
  call @axpy(%alpha, %a, %y) : (f32, !row, !row) -> ()
  call @unknown() : () -> ()
  return
}

// CHECK-LABEL: func @freed
// CHECK: call @release
// CHECK-NEXT: return
func.func @freed(%x: !row) {
  %a = memref.alloc() : !row
  memref.copy %x, %a : !row to !row
  call @release(%a) : (!row) -> ()
  return
}

// CHECK-LABEL: func @kept
// CHECK: call @unknown
// CHECK-NEXT: memref.dealloc
// CHECK-NEXT: memref.dealloc
func.func @kept(%n: index) {
  %a = memref.alloc() : !row
  %b = memref.alloc() : !row
  call @register(%a) : (!row) -> ()
  call @outdated(%b, %n) : (!row, index) -> ()
  call @unknown() : () -> ()
  memref.dealloc %a : !row
  memref.dealloc %b : !row
  return
}
