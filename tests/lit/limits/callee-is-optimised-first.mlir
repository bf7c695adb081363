// A callee can't know what its callers hold, so it goes as low as it can, and they count it as it is then.
// RUN: opt-tool %s --optimize-memory=budget=1200 -o %t && opt-run --compare %s %t
// RUN: opt-tool %s --pass-pipeline='builtin.module(func.func(optimize-memory{budget=1200}))' | diff %t -
// RUN: not opt-tool %s --optimize-memory='budget=1200 stream=false' 2>&1 | FileCheck %s

// CHECK: @main does not fit the budget of 1200 bytes
// CHECK: the peak holds 1024 bytes (1.00 KiB) for this func.call
!x = memref<32x2xf32>
func.func private @sums(%x: !x, %w: memref<2x8xf32>, %y: memref<32xf32> {llvm.noalias}) {
  %zero = arith.constant 0.0 : f32
  %a = memref.alloc() : memref<32x8xf32>
  linalg.fill ins(%zero : f32) outs(%a : memref<32x8xf32>)
  linalg.matmul ins(%x, %w : !x, memref<2x8xf32>) outs(%a : memref<32x8xf32>)
  linalg.reduce { arith.addf } ins(%a : memref<32x8xf32>) outs(%y : memref<32xf32>) dimensions = [1]
  memref.dealloc %a : memref<32x8xf32>
  return
}

func.func @main(%x: !x, %w: memref<2x8xf32>, %y: memref<32xf32> {llvm.noalias}) {
  %t = memref.alloc() : !x
  linalg.abs ins(%x : !x) outs(%t : !x)
  call @sums(%t, %w, %y) : (!x, memref<2x8xf32>, memref<32xf32>) -> ()
  memref.dealloc %t : !x
  return
}
