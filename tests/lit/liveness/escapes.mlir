// RUN: opt-tool --optimize-allocation-liveness %s | FileCheck %s

// CHECK-LABEL: func @stored_and_loaded_again
// CHECK:       %[[LOADED:.*]] = memref.load %arg0[]
// CHECK-NEXT:  memref.load %[[LOADED]][]
// CHECK-NEXT:  memref.dealloc
// CHECK-NEXT:  arith.addf
func.func @stored_and_loaded_again(%box: memref<memref<f32>>) -> f32 {
  %a = memref.alloc() : memref<f32>
  memref.store %a, %box[] : memref<memref<f32>>
  %again = memref.load %box[] : memref<memref<f32>>
  %x = memref.load %again[] : memref<f32>
  %y = arith.addf %x, %x : f32
  memref.dealloc %a : memref<f32>
  return %y : f32
}

// CHECK-LABEL: func @unknown_ops_may_keep_it
// CHECK:       "dma.wait"
// CHECK-NEXT:  memref.dealloc
// CHECK-NEXT:  arith.constant
func.func @unknown_ops_may_keep_it() -> i32 {
  %a = memref.alloc() : memref<f32>
  "dma.start"(%a) : (memref<f32>) -> ()
  "dma.wait"() : () -> ()
  %r = arith.constant 7 : i32
  memref.dealloc %a : memref<f32>
  return %r : i32
}

// CHECK-LABEL: func @an_unknown_region_may_run_later
// CHECK:       "task.join"
// CHECK-NEXT:  memref.dealloc
func.func @an_unknown_region_may_run_later(%x: f32) {
  %a = memref.alloc() : memref<f32>
  "task.spawn"() ({
    memref.store %x, %a[] : memref<f32>
    "task.end"() : () -> ()
  }) : () -> ()
  "task.join"() : () -> ()
  memref.dealloc %a : memref<f32>
  return
}

// CHECK-LABEL: func @unknown_ops_cannot_reach_the_rest
// CHECK:       memref.store
// CHECK-NEXT:  memref.dealloc
// CHECK-NEXT:  "dma.wait"
func.func @unknown_ops_cannot_reach_the_rest(%x: f32) {
  %a = memref.alloc() : memref<f32>
  memref.store %x, %a[] : memref<f32>
  "dma.wait"() : () -> ()
  memref.dealloc %a : memref<f32>
  return
}

// With an earlier free the two addresses could be equal.
// CHECK-LABEL: func @addresses_are_compared
// CHECK:       memref.extract_aligned_pointer_as_index %alloc_0
// CHECK-NEXT:  memref.dealloc
// CHECK-NEXT:  memref.dealloc
func.func @addresses_are_compared() -> i1 {
  %a = memref.alloc() : memref<f32>
  %p = memref.extract_aligned_pointer_as_index %a : memref<f32> -> index
  %b = memref.alloc() : memref<f32>
  %q = memref.extract_aligned_pointer_as_index %b : memref<f32> -> index
  %same = arith.cmpi eq, %p, %q : index
  memref.dealloc %a : memref<f32>
  memref.dealloc %b : memref<f32>
  return %same : i1
}

func.func private @same(%m: memref<f32>) -> memref<f32> {
  return %m : memref<f32>
}

func.func private @make() -> memref<f32> {
  %m = memref.alloc() : memref<f32>
  return %m : memref<f32>
}

func.func private @external()

// CHECK-LABEL: func @callees_are_summarised
// CHECK:       %[[MADE:.*]] = call @make
// CHECK-NEXT:  %[[SAME:.*]] = call @same(%[[MADE]])
// CHECK-NEXT:  memref.load %[[SAME]]
// CHECK-NEXT:  memref.dealloc %[[MADE]]
// CHECK-NEXT:  call @external
func.func @callees_are_summarised() -> f32 {
  %a = call @make() : () -> memref<f32>
  %b = call @same(%a) : (memref<f32>) -> memref<f32>
  %x = memref.load %b[] : memref<f32>
  call @external() : () -> ()
  memref.dealloc %a : memref<f32>
  return %x : f32
}
