// A tensor may lie in a buffer once it is bufferized, so its uses are the buffer's, and its promises still hold.
// RUN: opt-tool --optimize-memory=bufferize=false %s | FileCheck %s

// CHECK-LABEL: func @read_before_overwrite
// CHECK: tensor.extract
// CHECK-NEXT: memref.copy
func.func @read_before_overwrite(%state: memref<16xf32>, %x: memref<16xf32> {llvm.noalias}) -> f32 {
  %c3 = arith.constant 3 : index
  %old = bufferization.to_tensor %state restrict : memref<16xf32> to tensor<16xf32>
  %next = memref.alloc() : memref<16xf32>
  linalg.mul ins(%x, %x : memref<16xf32>, memref<16xf32>) outs(%next : memref<16xf32>)
  %v = tensor.extract %old[%c3] : tensor<16xf32>
  memref.copy %next, %state : memref<16xf32> to memref<16xf32>
  memref.dealloc %next : memref<16xf32>
  return %v : f32
}

// CHECK-LABEL: func @snapshot_of_writable
// CHECK: memref.copy
// CHECK-NEXT: linalg.add
func.func @snapshot_of_writable(%x: memref<16xf32>) -> (f32, f32) {
  %c5 = arith.constant 5 : index
  %t = bufferization.to_tensor %x restrict writable : memref<16xf32> to tensor<16xf32>
  %saved = memref.alloc() : memref<16xf32>
  memref.copy %x, %saved : memref<16xf32> to memref<16xf32>
  %u = linalg.add ins(%t, %t : tensor<16xf32>, tensor<16xf32>) outs(%t : tensor<16xf32>) -> tensor<16xf32>
  %new = tensor.extract %u[%c5] : tensor<16xf32>
  %old = memref.load %saved[%c5] : memref<16xf32>
  memref.dealloc %saved : memref<16xf32>
  return %new, %old : f32, f32
}

// CHECK-LABEL: func @snapshot_of_read_only
// CHECK: memref.copy
// CHECK-NEXT: tensor.insert
func.func @snapshot_of_read_only(%x: memref<8xf32>) -> (f32, f32) {
  %c2 = arith.constant 2 : index
  %nine = arith.constant 9.0 : f32
  %v = memref.load %x[%c2] : memref<8xf32>
  %e = tensor.empty() : tensor<8xf32>
  %t = linalg.fill ins(%v : f32) outs(%e : tensor<8xf32>) -> tensor<8xf32>
  %m = bufferization.to_buffer %t read_only : tensor<8xf32> to memref<8xf32>
  %saved = memref.alloc() : memref<8xf32>
  memref.copy %m, %saved : memref<8xf32> to memref<8xf32>
  %u = tensor.insert %nine into %t[%c2] : tensor<8xf32>
  %c3 = arith.constant 3 : index
  %new = tensor.extract %u[%c3] : tensor<8xf32>
  %old = memref.load %saved[%c2] : memref<8xf32>
  memref.dealloc %saved : memref<8xf32>
  return %new, %old : f32, f32
}

// Each destination stays an allocation of its own, and is there early enough for its source to be computed in it.
// CHECK-LABEL: func @restricted_destinations
// CHECK-COUNT-2: memref.alloc
// CHECK: linalg.mul
!m = memref<16xf32>
!t = tensor<16xf32>
func.func @restricted_destinations(%x: !m, %y: !m, %z: !m) {
  %in = bufferization.to_tensor %x restrict : !m to !t
  %a = memref.alloc() : !m
  %b = memref.alloc() : !m
  %e1 = bufferization.alloc_tensor() : !t
  %square = linalg.mul ins(%in, %in : !t, !t) outs(%e1 : !t) -> !t
  bufferization.materialize_in_destination %square in restrict writable %a : (!t, !m) -> ()
  %e2 = tensor.empty() : !t
  %twice = linalg.add ins(%in, %in : !t, !t) outs(%e2 : !t) -> !t
  linalg.add ins(%a, %y : !m, !m) outs(%y : !m)
  bufferization.materialize_in_destination %twice in restrict writable %b : (!t, !m) -> ()
  linalg.add ins(%b, %z : !m, !m) outs(%z : !m)
  memref.dealloc %a : !m
  memref.dealloc %b : !m
  return
}

// CHECK-LABEL: func @load_past_an_insertion
// CHECK: memref.load
// CHECK: tensor.insert
// CHECK: memref.load
func.func @load_past_an_insertion(%x: memref<8xf32>, %i: index, %v: f32) -> (f32, f32, tensor<8xf32>) {
  %t = bufferization.to_tensor %x restrict writable : memref<8xf32> to tensor<8xf32>
  %old = memref.load %x[%i] : memref<8xf32>
  %u = tensor.insert %v into %t[%i] : tensor<8xf32>
  %new = memref.load %x[%i] : memref<8xf32>
  return %old, %new, %u : f32, f32, tensor<8xf32>
}
