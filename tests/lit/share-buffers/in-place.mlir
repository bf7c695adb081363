// An op writes over an input that dies there, and results are computed where they are wanted.
// RUN: opt-tool --share-buffers %s | FileCheck %s

#same = affine_map<(i) -> (i)>
#mirrored = affine_map<(i) -> (3 - i)>

// CHECK-LABEL: func @chain
// CHECK-NEXT:  %[[A:.*]] = memref.alloc
// CHECK-NEXT:  linalg.exp ins(%arg0 {{.*}} outs(%[[A]]
// CHECK-NEXT:  linalg.log ins(%[[A]] {{.*}} outs(%[[A]]
// CHECK-NEXT:  linalg.add ins(%[[A]], %[[A]] {{.*}} outs(%[[A]]
// CHECK-NEXT:  return %[[A]]
func.func @chain(%x: memref<4xf32>) -> memref<4xf32> {
  %a = memref.alloc() : memref<4xf32>
  linalg.exp ins(%x : memref<4xf32>) outs(%a : memref<4xf32>)
  %b = memref.alloc() : memref<4xf32>
  linalg.log ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
  memref.dealloc %a : memref<4xf32>
  %c = memref.alloc() : memref<4xf32>
  linalg.add ins(%b, %b : memref<4xf32>, memref<4xf32>) outs(%c : memref<4xf32>)
  memref.dealloc %b : memref<4xf32>
  return %c : memref<4xf32>
}

// CHECK-LABEL: func @into_the_argument
// CHECK-NEXT:  linalg.exp ins(%arg0 {{.*}} outs(%arg0
// CHECK-NEXT:  return
func.func @into_the_argument(%x: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  linalg.exp ins(%x : memref<4xf32>) outs(%a : memref<4xf32>)
  memref.copy %a, %x : memref<4xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @arguments_may_overlap
// CHECK:       memref.copy
func.func @arguments_may_overlap(%x: memref<4xf32>, %y: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  linalg.exp ins(%x : memref<4xf32>) outs(%a : memref<4xf32>)
  memref.copy %a, %y : memref<4xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @input_from_outside_the_branch
// CHECK:       scf.if
// CHECK-NEXT:  linalg.log ins(%[[A:[a-z]*]] {{.*}} outs(%[[A]] :
func.func @input_from_outside_the_branch(%x: memref<4xf32>, %p: i1) {
  %a = memref.alloc() : memref<4xf32>
  linalg.exp ins(%x : memref<4xf32>) outs(%a : memref<4xf32>)
  scf.if %p {
    %b = memref.alloc() : memref<4xf32>
    linalg.log ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
    linalg.add ins(%b, %x : memref<4xf32>, memref<4xf32>) outs(%x : memref<4xf32>)
    memref.dealloc %b : memref<4xf32>
  }
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @next_iteration_reads_the_input
// CHECK:       affine.for
// CHECK-NEXT:  memref.alloc
func.func @next_iteration_reads_the_input(%x: memref<4xf32>, %y: memref<f32>) {
  %a = memref.alloc() : memref<4xf32>
  linalg.exp ins(%x : memref<4xf32>) outs(%a : memref<4xf32>)
  affine.for %i = 0 to 2 {
    %b = memref.alloc() : memref<4xf32>
    linalg.log ins(%a : memref<4xf32>) outs(%b : memref<4xf32>)
    linalg.dot ins(%b, %x : memref<4xf32>, memref<4xf32>) outs(%y : memref<f32>)
    memref.dealloc %b : memref<4xf32>
  }
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL:   func @input_also_read_elsewhere
// CHECK-COUNT-2: memref.alloc
func.func @input_also_read_elsewhere(%x: memref<4xf32>) -> memref<4xf32> {
  %a = memref.alloc() : memref<4xf32>
  linalg.exp ins(%x : memref<4xf32>) outs(%a : memref<4xf32>)
  %b = memref.alloc() : memref<4xf32>
  linalg.generic {indexing_maps = [#same, #mirrored, #same], iterator_types = ["parallel"]}
      ins(%a, %a : memref<4xf32>, memref<4xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%near: f32, %far: f32, %out: f32):
    %sum = arith.addf %near, %far : f32
    linalg.yield %sum : f32
  }
  memref.dealloc %a : memref<4xf32>
  return %b : memref<4xf32>
}

// CHECK-LABEL: func @two_outputs_and_one_input
// CHECK:       linalg.generic {{.*}} ins(%alloc : memref<4xf32>) outs(%alloc_0, %alloc :
// CHECK:       return %alloc_0, %alloc :
func.func @two_outputs_and_one_input(%x: memref<4xf32>) -> (memref<4xf32>, memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  linalg.exp ins(%x : memref<4xf32>) outs(%a : memref<4xf32>)
  %b = memref.alloc() : memref<4xf32>
  %c = memref.alloc() : memref<4xf32>
  linalg.generic {indexing_maps = [#same, #same, #same], iterator_types = ["parallel"]}
      ins(%a : memref<4xf32>) outs(%b, %c : memref<4xf32>, memref<4xf32>) {
  ^bb0(%in: f32, %first: f32, %second: f32):
    %negated = arith.negf %in : f32
    linalg.yield %in, %negated : f32, f32
  }
  memref.dealloc %a : memref<4xf32>
  return %b, %c : memref<4xf32>, memref<4xf32>
}
