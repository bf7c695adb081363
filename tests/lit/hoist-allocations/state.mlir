// The state that a loop copies to a new buffer in each round is updated in place, or swaps between two.
// RUN: opt-tool --hoist-allocations %s -o %t && FileCheck %s < %t && opt-run --compare %s %t

!m = memref<4x4xf32>

// CHECK-LABEL: func private @in_place
// CHECK: %[[STATE:.*]] = memref.alloc
// CHECK-NOT: memref.alloc
// CHECK: linalg.add ins(%[[STATE]], %arg0 : {{.*}}) outs(%[[STATE]]
// CHECK-NOT: memref.dealloc
// CHECK: return %[[STATE]]
func.func private @in_place(%x: !m) -> !m {
  %first = memref.alloc() : !m
  memref.copy %x, %first : !m to !m
  %last = affine.for %i = 0 to 5 iter_args(%old = %first) -> !m {
    %new = memref.alloc() : !m
    linalg.add ins(%old, %x : !m, !m) outs(%new : !m)
    memref.dealloc %old : !m
    affine.yield %new : !m
  }
  return %last : !m
}

// CHECK-LABEL: func @main
// CHECK: %[[R:.*]]:2 = affine.for {{.*}} iter_args(%[[OLD:.*]] = %{{.*}}, %[[SPARE:.*]] = %{{.*}})
// CHECK-NEXT: linalg.transpose ins(%[[OLD]] : {{.*}}) outs(%[[SPARE]]
// CHECK-NEXT: affine.yield %[[SPARE]], %[[OLD]]
// CHECK: memref.dealloc %[[R]]#1
func.func @main(%x: !m) -> (!m, !m) {
  %sum = call @in_place(%x) : (!m) -> !m
  %first = memref.alloc() : !m
  memref.copy %x, %first : !m to !m
  %last = affine.for %i = 0 to 5 iter_args(%old = %first) -> !m {
    %new = memref.alloc() : !m
    linalg.transpose ins(%old : !m) outs(%new : !m) permutation = [1, 0]
    memref.dealloc %old : !m
    affine.yield %new : !m
  }
  return %sum, %last : !m, !m
}

// The state of the round before is still read, under another name.
// CHECK-LABEL: func @two_rounds
// CHECK: affine.for
// CHECK-NEXT: memref.alloc
func.func @two_rounds(%x: !m) -> !m {
  %r:2 = affine.for %i = 0 to 5 iter_args(%older = %x, %old = %x) -> (!m, !m) {
    %new = memref.alloc() : !m
    linalg.add ins(%old, %older : !m, !m) outs(%new : !m)
    affine.yield %old, %new : !m, !m
  }
  return %r#1 : !m
}
