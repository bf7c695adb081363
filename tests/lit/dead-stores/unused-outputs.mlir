// RUN: opt-tool --eliminate-dead-stores %s > %t
// RUN: FileCheck %s < %t
// A second run finds nothing to do.
// RUN: opt-tool --eliminate-dead-stores %t | diff - %t

#each = affine_map<(i) -> (i)>

// CHECK-LABEL: func @one_of_two
// CHECK:         ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
// CHECK-NEXT:    ^bb0(%[[IN:[a-z]*]]: f32, %{{[a-z]*}}: f32):
// CHECK-NEXT:      %[[NEGATED:.*]] = arith.negf %[[IN]]
// CHECK-NEXT:      linalg.yield %[[NEGATED]] : f32
func.func @one_of_two(%x: memref<4xf32>, %out: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  linalg.generic {indexing_maps = [#each, #each, #each], iterator_types = ["parallel"]} ins(%x : memref<4xf32>) outs(%a, %out : memref<4xf32>, memref<4xf32>) {
  ^bb0(%in: f32, %sum: f32, %old: f32):
    %more = arith.addf %sum, %in : f32
    %negated = arith.negf %in : f32
    linalg.yield %more, %negated : f32, f32
  }
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @the_assertion_stays
// CHECK:         ins(%arg0 : memref<4xi1>) {
// CHECK:           cf.assert
// CHECK-NEXT:      linalg.yield{{$}}
func.func @the_assertion_stays(%x: memref<4xi1>, %v: f32) {
  %a = memref.alloc() : memref<4xf32>
  linalg.generic {indexing_maps = [#each, #each], iterator_types = ["parallel"]} ins(%x : memref<4xi1>) outs(%a : memref<4xf32>) {
  ^bb0(%in: i1, %old: f32):
    cf.assert %in, "false"
    linalg.yield %v : f32
  }
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @another_output_depends_on_it
// CHECK:         outs(%alloc, %arg1 :
func.func @another_output_depends_on_it(%x: memref<4xf32>, %out: memref<4xf32>) {
  %a = memref.alloc() : memref<4xf32>
  memref.copy %x, %a : memref<4xf32> to memref<4xf32>
  linalg.generic {indexing_maps = [#each, #each, #each], iterator_types = ["parallel"]} ins(%x : memref<4xf32>) outs(%a, %out : memref<4xf32>, memref<4xf32>) {
  ^bb0(%in: f32, %sum: f32, %old: f32):
    %more = arith.addf %sum, %in : f32
    linalg.yield %more, %more : f32, f32
  }
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @it_alone_sizes_the_loop
// CHECK:         outs(%alloc :
func.func @it_alone_sizes_the_loop(%p: i1, %v: f32) {
  %a = memref.alloc() : memref<4xf32>
  linalg.generic {indexing_maps = [#each], iterator_types = ["parallel"]} outs(%a : memref<4xf32>) {
  ^bb0(%old: f32):
    cf.assert %p, "false"
    linalg.yield %v : f32
  }
  memref.dealloc %a : memref<4xf32>
  return
}
