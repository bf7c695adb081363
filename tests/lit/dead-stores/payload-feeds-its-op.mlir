// RUN: opt-tool %s --eliminate-dead-stores | FileCheck %s

// A later iteration reads, through the op's input, what the payload has stored.
#each = affine_map<(i) -> (i)>
#one = affine_map<(i) -> ()>

// CHECK-LABEL: func.func @one_element
// CHECK: linalg.fill
// CHECK: memref.store
func.func @one_element(%out: memref<4xi32>, %old: i32, %new: i32) {
  %c2 = arith.constant 2 : index
  %a = memref.alloc() : memref<4xi32>
  linalg.fill ins(%old : i32) outs(%a : memref<4xi32>)
  linalg.generic {indexing_maps = [#each, #each], iterator_types = ["parallel"]}
      ins(%a : memref<4xi32>) outs(%out : memref<4xi32>) {
  ^bb0(%in: i32, %unused: i32):
    memref.store %new, %a[%c2] : memref<4xi32>
    linalg.yield %in : i32
  }
  memref.dealloc %a : memref<4xi32>
  return
}

// CHECK-LABEL: func.func @whole_buffer
// CHECK: memref.store
// CHECK: linalg.generic
// CHECK: memref.store
func.func @whole_buffer(%out: memref<4xi32>, %old: i32, %new: i32) {
  %a = memref.alloc() : memref<i32>
  memref.store %old, %a[] : memref<i32>
  linalg.generic {indexing_maps = [#one, #each], iterator_types = ["parallel"]}
      ins(%a : memref<i32>) outs(%out : memref<4xi32>) {
  ^bb0(%in: i32, %unused: i32):
    memref.store %new, %a[] : memref<i32>
    linalg.yield %in : i32
  }
  memref.dealloc %a : memref<i32>
  return
}
