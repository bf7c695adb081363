// Only the last user of a buffer that bufferization has made may write it.
// RUN: opt-tool --bufferize %s | FileCheck %s --implicit-check-not=tensor

// CHECK-LABEL: func @argument_is_copied
// CHECK-SAME: (%[[X:.*]]: memref<?xf32>, %{{.*}}: f32, %{{.*}}: index) -> memref<?xf32>
// CHECK: %[[NEW:.*]] = memref.alloc
// CHECK-NEXT: memref.copy %[[X]], %[[NEW]]
// CHECK-NEXT: memref.store %{{.*}}, %[[NEW]]
// CHECK-NEXT: memref.store %{{.*}}, %[[NEW]]
// CHECK-NEXT: return %[[NEW]]
func.func @argument_is_copied(%x: tensor<?xf32>, %v: f32, %i: index) -> tensor<?xf32> {
  %a = tensor.insert %v into %x[%i] : tensor<?xf32>
  %b = tensor.insert %v into %a[%i] : tensor<?xf32>
  return %b : tensor<?xf32>
}

// CHECK-LABEL: func @donated_is_written
// CHECK-NEXT: memref.store %{{.*}}, %arg0
func.func @donated_is_written(%x: tensor<4xf32> {tenure.donated}, %v: f32, %i: index, %j: index) -> f32 {
  %a = tensor.insert %v into %x[%i] : tensor<4xf32>
  %r = tensor.extract %a[%j] : tensor<4xf32>
  return %r : f32
}

// CHECK-LABEL: func @slice_is_read_later
// CHECK: %[[OLD:.*]] = memref.alloc
// CHECK: %[[VIEW:.*]] = memref.subview %[[OLD]]
// CHECK: memref.copy %[[OLD]], %[[NEW:.*]] :
// CHECK-NEXT: memref.store %{{.*}}, %[[NEW]]
// CHECK-NEXT: memref.load %[[VIEW]]
func.func @slice_is_read_later(%v: f32, %w: f32, %i: index) -> (tensor<4xf32>, f32) {
  %a = tensor.splat %v : tensor<4xf32>
  %s = tensor.extract_slice %a[1] [2] [1] : tensor<4xf32> to tensor<2xf32>
  %b = tensor.insert %w into %a[%i] : tensor<4xf32>
  %r = tensor.extract %s[%i] : tensor<2xf32>
  return %b, %r : tensor<4xf32>, f32
}

// Each round starts from the same contents of %a, while the carried value is updated where it is.
// CHECK-LABEL: func @in_a_loop
// CHECK: scf.for {{.*}} iter_args(%[[STATE:.*]] = %{{.*}}) -> (memref<4xf32>)
// CHECK-NEXT: %[[NEW:.*]] = memref.alloc
// CHECK-NEXT: memref.copy %{{.*}}, %[[NEW]]
// CHECK-NEXT: memref.store %{{.*}}, %[[NEW]]
// CHECK-NEXT: memref.load %[[NEW]]
// CHECK-NEXT: memref.store %{{.*}}, %[[STATE]]
// CHECK-NEXT: scf.yield %[[STATE]]
func.func @in_a_loop(%x: tensor<4xf32>, %v: f32, %w: f32, %first: index, %n: index, %step: index) -> tensor<4xf32> {
  %a = tensor.splat %v : tensor<4xf32>
  %r = scf.for %i = %first to %n step %step iter_args(%state = %x) -> tensor<4xf32> {
    %b = tensor.insert %w into %a[%i] : tensor<4xf32>
    %e = tensor.extract %b[%first] : tensor<4xf32>
    %next = tensor.insert %e into %state[%i] : tensor<4xf32>
    scf.yield %next : tensor<4xf32>
  }
  return %r : tensor<4xf32>
}

// The caller frees each result, so they are different allocations, and none is an argument or a constant.
// CHECK-LABEL: func @results_are_new
// CHECK-COUNT-3: memref.copy
// CHECK-NEXT: return
func.func @results_are_new(%x: tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) {
  %c = arith.constant dense<[1, 2]> : tensor<2xi32>
  return %x, %x, %c : tensor<2xi32>, tensor<2xi32>, tensor<2xi32>
}
