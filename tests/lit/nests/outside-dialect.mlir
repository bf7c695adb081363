// RUN: opt-tool --load-dialect=%S/outside-dialect.dialect --optimize-memory %s | FileCheck %s --implicit-check-not=linalg

// Loops and accesses that only a dialect file describes are streamed, and stay in their dialect. Only the halo is
// moved by standard ops.
// CHECK: memref.alloc() : memref<{{[0-9][0-9]?}}xf32>
// CHECK: fort.do
// CHECK: fort.put
// CHECK: fort.do
// CHECK: fort.get
func.func @main(%x: memref<4097xf32>, %y: memref<4096xf32> {llvm.noalias}) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4097 = arith.constant 4097 : index
  %a = memref.alloc() : memref<4097xf32>
  "fort.do"(%c0, %c4097, %c1) ({
  ^bb0(%i: index):
    %v = "fort.get"(%x, %i) : (memref<4097xf32>, index) -> f32
    %square = arith.mulf %v, %v : f32
    "fort.put"(%square, %a, %i) : (f32, memref<4097xf32>, index) -> ()
    "fort.end_do"() : () -> ()
  }) : (index, index, index) -> ()
  "fort.do"(%c1, %c4097, %c1) ({
  ^bb0(%i: index):
    %before = arith.subi %i, %c1 : index
    %left = "fort.get"(%a, %before) : (memref<4097xf32>, index) -> f32
    %right = "fort.get"(%a, %i) : (memref<4097xf32>, index) -> f32
    %slope = arith.subf %right, %left : f32
    "fort.put"(%slope, %y, %before) : (f32, memref<4096xf32>, index) -> ()
    "fort.end_do"() : () -> ()
  }) : (index, index, index) -> ()
  memref.dealloc %a : memref<4097xf32>
  return
}
