// RUN: opt-tool --stream-buffers %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t

// Rows are chosen by rounding and clamping in floats. Two rows of the output need two of the input, and one is kept.
// CHECK:         %[[WINDOW:.*]] = memref.alloc() : memref<2x40xf32>
// CHECK:         scf.for
// CHECK-COUNT-2:   memref.load %[[WINDOW]][
func.func @main(%x: memref<12x40xf32>, %y: memref<24x40xf32> {llvm.noalias}) {
  %half = arith.constant 0.5 : f32
  %one = arith.constant 1 : i64
  %last = arith.constant 11 : i64
  %a = memref.alloc() : memref<12x40xf32>
  linalg.exp ins(%x : memref<12x40xf32>) outs(%a : memref<12x40xf32>)
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
    outs(%y : memref<24x40xf32>) {
  ^bb0(%old: f32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %integer = arith.index_cast %i : index to i64
    %float = arith.sitofp %integer : i64 to f32
    %scaled = arith.mulf %float, %half : f32
    %above = arith.fptosi %scaled : f32 to i64
    %next = arith.addi %above, %one : i64
    %below = arith.minsi %next, %last : i64
    %i0 = arith.index_cast %above : i64 to index
    %i1 = arith.index_cast %below : i64 to index
    %u = memref.load %a[%i0, %j] : memref<12x40xf32>
    %v = memref.load %a[%i1, %j] : memref<12x40xf32>
    %sum = arith.addf %u, %v : f32
    linalg.yield %sum : f32
  }
  memref.dealloc %a : memref<12x40xf32>
  return
}
