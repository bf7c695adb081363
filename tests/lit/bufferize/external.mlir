// A function without a body may write its arguments unless it says otherwise, keeps none, and gives new results.
// RUN: opt-tool --bufferize --insert-deallocations %s | FileCheck %s

// CHECK: func.func private @update(memref<4xf32> {tenure.borrowed}) -> (memref<4xf32> {tenure.owned})
func.func private @update(tensor<4xf32>) -> tensor<4xf32>
func.func private @show(tensor<4xf32> {bufferization.access = "read"})
func.func private @any_rank(tensor<*xf32>)

// CHECK-LABEL: func @calls
// CHECK-NEXT: call @show(%arg0)
// CHECK-NEXT: %[[COPY:.*]] = memref.alloc
// CHECK-NEXT: memref.copy %arg0, %[[COPY]]
// CHECK-NEXT: %[[NEW:.*]] = call @update(%[[COPY]])
// CHECK-NEXT: memref.dealloc %[[COPY]]
// CHECK-NEXT: call @show(%[[NEW]])
// CHECK-NEXT: memref.dealloc %[[NEW]]
func.func @calls(%x: tensor<4xf32>) {
  call @show(%x) : (tensor<4xf32>) -> ()
  %y = call @update(%x) : (tensor<4xf32>) -> tensor<4xf32>
  call @show(%y) : (tensor<4xf32>) -> ()
  return
}

// CHECK-LABEL: func @unranked
// CHECK: memref.copy %arg0, %[[COPY:.*]] :
// CHECK-NEXT: %[[CAST:.*]] = memref.cast %[[COPY]]
// CHECK-NEXT: call @any_rank(%[[CAST]])
// CHECK-NEXT: memref.dealloc %[[COPY]]
func.func @unranked(%x: tensor<4xf32>) {
  %any = tensor.cast %x : tensor<4xf32> to tensor<*xf32>
  call @any_rank(%any) : (tensor<*xf32>) -> ()
  return
}
