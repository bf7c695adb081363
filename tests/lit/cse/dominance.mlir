// RUN: opt-tool --cse %s | FileCheck %s

// CHECK-LABEL: func @only_from_above
// CHECK-NEXT:    %[[SUM:.*]] = arith.addi
// CHECK-NEXT:    cf.cond_br
// CHECK:         arith.muli %[[SUM]], %[[SUM]]
// CHECK:         arith.muli %[[SUM]], %[[SUM]]
func.func @only_from_above(%p: i1, %x: i32, %y: i32) -> i32 {
  %a = arith.addi %x, %y : i32
  cf.cond_br %p, ^left, ^right
^left:
  %b = arith.addi %y, %x : i32
  %c = arith.muli %a, %b : i32
  return %c : i32
^right:
  %d = arith.muli %a, %a : i32
  return %d : i32
}

// CHECK-LABEL: func @regions
// CHECK:         return %[[A:[0-9]+]], %[[A]], %1
func.func @regions(%p: i1, %x: i32, %y: i32) -> (i32, i32, i32) {
  %a = scf.if %p -> i32 { %0 = arith.subi %x, %y : i32  scf.yield %0 : i32 } else { scf.yield %x : i32 }
  %b = scf.if %p -> i32 { %0 = arith.subi %x, %y : i32  scf.yield %0 : i32 } else { scf.yield %x : i32 }
  %c = scf.if %p -> i32 { %0 = arith.subi %y, %x : i32  scf.yield %0 : i32 } else { scf.yield %x : i32 }
  return %a, %b, %c : i32, i32, i32
}

// CHECK-LABEL: func @allocations_differ
// CHECK-COUNT-2: memref.alloc
func.func @allocations_differ() -> (memref<f32>, memref<f32>) {
  %a = memref.alloc() : memref<f32>
  %b = memref.alloc() : memref<f32>
  return %a, %b : memref<f32>, memref<f32>
}

// CHECK-LABEL: func @each_payload_has_its_own_index
// CHECK-COUNT-2: linalg.index
func.func @each_payload_has_its_own_index(%m: memref<4xindex>, %n: memref<4xindex>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%m : memref<4xindex>) {
  ^bb0(%a: index):
    %i = linalg.index 0 : index
    linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%n : memref<4xindex>) {
    ^bb0(%b: index):
      %j = linalg.index 0 : index
      linalg.yield %j : index
    }
    linalg.yield %i : index
  }
  return
}
