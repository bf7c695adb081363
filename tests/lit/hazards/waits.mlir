// An op that may wait stays, whatever else it does, and no read of a tensor moves past it.
// RUN: opt-tool --load-dialect=%S/Inputs/quiet.dialect --bufferize=fuse=true --canonicalize %s | FileCheck %s

// CHECK-LABEL: func @allocates_too
// CHECK: quiet.take_turn
func.func @allocates_too() {
  %a = "quiet.take_turn"() : () -> memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  return
}

!t = tensor<4xf32>
#each = {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}

// Past the signal another thread may write %m, and past the reset it may be gone. Logging changes nothing.
// CHECK-LABEL: func @fusion
// CHECK: math.exp
// CHECK: quiet.signal
// CHECK: math.sin
// CHECK: quiet.unwind
// CHECK: quiet.log
// CHECK: math.cos
// CHECK-NEXT: math.tan
func.func @fusion(%m: memref<4xf32>) -> !t {
  %x = bufferization.to_tensor %m restrict : memref<4xf32> to !t
  %empty = tensor.empty() : !t
  %a = linalg.generic #each ins(%x : !t) outs(%empty : !t) {
  ^bb0(%in: f32, %out: f32):
    %e = math.exp %in : f32
    linalg.yield %e : f32
  } -> !t
  "quiet.signal"() : () -> ()
  %b = linalg.generic #each ins(%a : !t) outs(%empty : !t) {
  ^bb0(%in: f32, %out: f32):
    %e = math.sin %in : f32
    linalg.yield %e : f32
  } -> !t
  "quiet.unwind"() : () -> ()
  %c = linalg.generic #each ins(%b : !t) outs(%empty : !t) {
  ^bb0(%in: f32, %out: f32):
    %e = math.cos %in : f32
    linalg.yield %e : f32
  } -> !t
  "quiet.log"() : () -> ()
  %d = linalg.generic #each ins(%c : !t) outs(%empty : !t) {
  ^bb0(%in: f32, %out: f32):
    %e = math.tan %in : f32
    linalg.yield %e : f32
  } -> !t
  return %d : !t
}
