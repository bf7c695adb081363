// Every op of the dialect survives its custom and its generic form.
// RUN: opt-tool %s --mlir-print-local-scope | FileCheck %s
// RUN: opt-tool %s --mlir-print-op-generic | opt-tool --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func.func @counted(
// CHECK-NEXT: affine.for %arg2 = -2 to %arg0 step 3 {
// CHECK-NEXT:   %0 = affine.for %arg3 = max affine_map<(d0) -> (d0, 0)>(%arg2) to affine_map<(d0)[s0] -> (d0 + s0)>(%arg2)[%arg0] iter_args(%arg4 = %arg1) -> (f32) {
// CHECK-NEXT:     affine.yield %arg4 : f32
// CHECK-NEXT:   }
// CHECK-NEXT: } {tiled}
func.func @counted(%n: index, %x: f32) {
  affine.for %i = -2 to %n step 3 {
    %sum = affine.for %j = max affine_map<(i) -> (i, 0)>(%i) to affine_map<(i)[n] -> (i + n)>(%i)[%n] iter_args(%a = %x) -> f32 {
      affine.yield %a : f32
    }
  } {tiled}
  return
}

// CHECK-LABEL: func.func @choices(
// CHECK-NEXT: affine.if affine_set<()[s0] : (s0 - 4 >= 0)>()[%arg0] {
// CHECK-NEXT: }
// CHECK-NEXT: %0 = affine.if affine_set<(d0) : (d0 mod 2 == 0)>(%arg0) -> f32 {
// CHECK-NEXT:   affine.yield %arg1 : f32
// CHECK-NEXT: } else {
// CHECK-NEXT:   affine.yield %arg1 : f32
// CHECK-NEXT: }
func.func @choices(%n: index, %x: f32) {
  affine.if affine_set<()[n] : (n >= 4)>()[%n] {
  }
  %picked = affine.if affine_set<(i) : (i mod 2 == 0)>(%n) -> f32 {
    affine.yield %x : f32
  } else {
    affine.yield %x : f32
  }
  return
}

// CHECK-LABEL: func.func @grid(
// CHECK-NEXT: affine.parallel (%arg3) = (0) to (8) {
// CHECK-NEXT: }
// CHECK-NEXT: %0 = affine.parallel (%arg3, %arg4) = (max(%arg0, %arg1), %arg1) to (symbol(%arg0), min(%arg1 + 4, 16)) step (2, 1) reduce ("mulf") -> (f32) {
// CHECK-NEXT:   affine.yield %arg2 : f32
// CHECK-NEXT: }
func.func @grid(%n: index, %m: index, %x: f32) {
  affine.parallel (%i) = (0) to (8) step (1) {
  }
  %total = affine.parallel (%i, %j) = (max(%n, %m), %m) to (symbol(%n), min(%m + 4, 16)) step (2, 1) reduce ("mulf") -> f32 {
    affine.yield %x : f32
  }
  return
}

// CHECK-LABEL: func.func @accesses(
// CHECK-NEXT: %0 = affine.load %arg0[%arg1 floordiv 2, %arg1 + symbol(%arg2)] {hot} : memref<8x8xf32>
// CHECK-NEXT: affine.store %0, %arg0[0, %arg2 - 1] : memref<8x8xf32>
// CHECK-NEXT: %1 = affine.vector_load %arg0[%arg1, 0] : memref<8x8xf32>, vector<8xf32>
// CHECK-NEXT: affine.vector_store %1, %arg0[7, 0] : memref<8x8xf32>, vector<8xf32>
// CHECK-NEXT: affine.prefetch %arg0[%arg1 + 1, 0], write, locality<2>, instr : memref<8x8xf32>
func.func @accesses(%buffer: memref<8x8xf32>, %i: index, %n: index) {
  %x = affine.load %buffer[%i floordiv 2, %i + symbol(%n)] {hot} : memref<8x8xf32>
  affine.store %x, %buffer[0, %n - 1] : memref<8x8xf32>
  %row = affine.vector_load %buffer[%i, 0] : memref<8x8xf32>, vector<8xf32>
  affine.vector_store %row, %buffer[7, 0] : memref<8x8xf32>, vector<8xf32>
  affine.prefetch %buffer[%i + 1, 0], write, locality<2>, instr : memref<8x8xf32>
  return
}

// CHECK-LABEL: func.func @results_of_one_op(
// CHECK-NEXT: %0:2 = affine.delinearize_index %arg1 into (8, %arg1) : index, index
// CHECK-NEXT: %1 = affine.load %arg0[%0#1, %arg1] : memref<8x8xf32>
func.func @results_of_one_op(%buffer: memref<8x8xf32>, %n: index) {
  %at:2 = affine.delinearize_index %n into (8, %n) : index, index
  %x = affine.load %buffer[%at#1, %n] : memref<8x8xf32>
  return
}

// CHECK-LABEL: func.func @transfers(
// CHECK-NEXT: affine.dma_start %arg0[%arg3 * 8], %arg1[0], %arg2[0], %arg3 : memref<64xf32>, memref<8xf32, 1>, memref<1xi32>
// CHECK-NEXT: affine.dma_start %arg1[0], %arg0[symbol(%arg3)], %arg2[0], %arg3, %arg3, %arg3 : memref<8xf32, 1>, memref<64xf32>, memref<1xi32>
// CHECK-NEXT: affine.dma_wait %arg2[0], %arg3 : memref<1xi32>
func.func @transfers(%far: memref<64xf32>, %near: memref<8xf32, 1>, %tag: memref<1xi32>, %n: index) {
  affine.dma_start %far[%n * 8], %near[0], %tag[0], %n : memref<64xf32>, memref<8xf32, 1>, memref<1xi32>
  affine.dma_start %near[0], %far[symbol(%n)], %tag[0], %n, %n, %n : memref<8xf32, 1>, memref<64xf32>, memref<1xi32>
  affine.dma_wait %tag[0], %n : memref<1xi32>
  return
}

// CHECK-LABEL: func.func @arithmetic(
// CHECK-NEXT: %0 = affine.apply affine_map<(d0)[s0] -> (d0 * 4 + s0)>(%arg0)[%arg1]
// CHECK-NEXT: %1 = affine.min affine_map<(d0) -> (d0, 4)>(%0)
// CHECK-NEXT: %2 = affine.max affine_map<()[s0] -> (s0, 0)>()[%1]
// CHECK-NEXT: %3 = affine.linearize_index [%0, %1] by (%arg1) : index
// CHECK-NEXT: %4 = affine.linearize_index disjoint [%2, %3] by (2, 4) : index
func.func @arithmetic(%i: index, %n: index) {
  %a = affine.apply affine_map<(i)[n] -> (i * 4 + n)>(%i)[%n]
  %b = affine.min affine_map<(i) -> (i, 4)>(%a)
  %c = affine.max affine_map<()[n] -> (n, 0)>()[%b]
  %d = affine.linearize_index [%a, %b] by (%n) : index
  %e = affine.linearize_index disjoint [%c, %d] by (2, 4) : index
  return
}
