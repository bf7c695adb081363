// What a region uses that may run later, or what an op keeps, stays allocated until an op that may wait for it.
// RUN: opt-tool --load-dialect=%S/Inputs/quiet.dialect --optimize-memory %s | FileCheck %s
// RUN: opt-tool --load-dialect=%S/Inputs/quiet.dialect --optimize-allocation-liveness %s | FileCheck %s

// CHECK-LABEL: func @square
// CHECK: async.execute
// CHECK-NOT: memref.dealloc
// CHECK: async.await
func.func @square(%x: memref<64xf32>, %y: memref<64xf32>) {
  %a = memref.alloc() : memref<64xf32>
  linalg.exp ins(%x : memref<64xf32>) outs(%a : memref<64xf32>)
  %token = "async.execute"() <{operandSegmentSizes = array<i32: 0, 0>}> ({
    linalg.mul ins(%a, %a : memref<64xf32>, memref<64xf32>) outs(%y : memref<64xf32>)
    "async.yield"() : () -> ()
  }) : () -> !async.token
  "async.await"(%token) : (!async.token) -> ()
  memref.dealloc %a : memref<64xf32>
  return
}

// CHECK-LABEL: func @silent_region(
// CHECK: quiet.signal
// CHECK-NEXT: memref.dealloc
func.func @silent_region(%x: memref<4xf32>, %y: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  linalg.exp ins(%x : memref<4xf32>) outs(%a : memref<4xf32>)
  "quiet.task"() ({
    linalg.add ins(%a, %x : memref<4xf32>, memref<4xf32>) outs(%y : memref<4xf32>)
  }) : () -> ()
  "quiet.signal"() : () -> ()
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @region_that_runs_once(
// CHECK: memref.dealloc
// CHECK-NEXT: quiet.signal
func.func @region_that_runs_once(%x: memref<4xf32>, %y: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  linalg.exp ins(%x : memref<4xf32>) outs(%a : memref<4xf32>)
  "quiet.block"() ({
    linalg.add ins(%a, %x : memref<4xf32>, memref<4xf32>) outs(%y : memref<4xf32>)
  }) : () -> ()
  "quiet.signal"() : () -> ()
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @kept(
// CHECK: quiet.signal
// CHECK-NEXT: memref.dealloc
func.func @kept(%x: memref<4xf32>, %y: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  linalg.exp ins(%x : memref<4xf32>) outs(%a : memref<4xf32>)
  "quiet.remember"(%a) : (memref<4xf32>) -> ()
  "quiet.signal"() : () -> ()
  memref.dealloc %a : memref<4xf32>
  return
}
