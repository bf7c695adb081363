// The attributes of a declaration say what its calls do.
// RUN: opt-tool %s --optimize-allocation-liveness | FileCheck %s
// RUN: opt-tool %s --optimize-memory -o %t && FileCheck %s --check-prefix=ALL < %t
// RUN: opt-run %s --entry not_kept --compare %t && opt-run %s --entry only_read --compare %t

!row = memref<64xf32>
func.func private @unknown()
func.func private @consume(!row {llvm.nocapture, llvm.readonly})
func.func private @produce(!row {llvm.nocapture, llvm.writeonly})
func.func private @remember(!row {llvm.readonly})
func.func private @was_tensor(!row {bufferization.access = "read"})
func.func private @may_give_back(!row {bufferization.access = "read"}) -> !row
func.func private @descriptor(memref<*xf32> {llvm.nocapture, llvm.readonly})
func.func private @make() -> (!row {llvm.noalias})
func.func private @square(f32) -> f32 attributes {llvm.readnone}

// CHECK-LABEL: func @not_kept
// CHECK: call @consume
// CHECK-NEXT: memref.dealloc
// CHECK-NEXT: call @consume
func.func @not_kept(%x: f32, %other: !row) {
  %a = memref.alloc() : !row
  linalg.fill ins(%x : f32) outs(%a : !row)
  call @consume(%a) : (!row) -> ()
  call @consume(%other) : (!row) -> ()
  memref.dealloc %a : !row
  return
}

// To read only is no promise to let go, and an unranked memref's attributes are about its descriptor.
// CHECK-LABEL: func @kept
// CHECK: call @unknown
// CHECK-NEXT: memref.dealloc
// CHECK-NEXT: memref.dealloc
func.func @kept() {
  %a = memref.alloc() : !row
  %b = memref.alloc() : !row
  call @remember(%a) : (!row) -> ()
  %unranked = memref.cast %b : !row to memref<*xf32>
  call @descriptor(%unranked) : (memref<*xf32>) -> ()
  call @unknown() : () -> ()
  memref.dealloc %a : !row
  memref.dealloc %b : !row
  return
}

// CHECK-LABEL: func @given_back
// CHECK: memref.copy
// CHECK-NEXT: memref.dealloc
// CHECK-NEXT: call @consume
func.func @given_back(%out: !row) {
  %a = memref.alloc() : !row
  %same = call @may_give_back(%a) : (!row) -> !row
  memref.copy %same, %out : !row to !row
  call @consume(%out) : (!row) -> ()
  memref.dealloc %a : !row
  return
}

// CHECK-LABEL: func @new_result
// CHECK: call @consume
// CHECK-NEXT: memref.dealloc
func.func @new_result() {
  %a = call @make() : () -> !row
  call @consume(%a) : (!row) -> ()
  call @unknown() : () -> ()
  memref.dealloc %a : !row
  return
}

// ALL-LABEL: func @only_read
// ALL-NEXT: call @was_tensor(%arg0)
// ALL-NEXT: return
func.func @only_read(%x: !row {llvm.noalias}) {
  %a = memref.alloc() : !row
  memref.copy %x, %a : !row to !row
  call @was_tensor(%a) : (!row) -> ()
  memref.dealloc %a : !row
  return
}

// A function that only writes need not write all.
// ALL-LABEL: func @partly_written
// ALL: linalg.fill
// ALL-NEXT: call @produce
func.func @partly_written(%x: f32) {
  %a = memref.alloc() : !row
  linalg.fill ins(%x : f32) outs(%a : !row)
  call @produce(%a) : (!row) -> ()
  call @consume(%a) : (!row) -> ()
  memref.dealloc %a : !row
  return
}

// ALL-LABEL: func @touches_nothing
// ALL-NOT: memref.load
// ALL: return
func.func @touches_nothing(%cell: memref<f32>, %x: f32) -> (f32, f32) {
  memref.store %x, %cell[] : memref<f32>
  %y = call @square(%x) : (f32) -> f32
  %z = memref.load %cell[] : memref<f32>
  return %y, %z : f32, f32
}
