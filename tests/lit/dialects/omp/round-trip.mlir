// The dialect survives its custom and its generic form.
// RUN: opt-tool %s --mlir-print-local-scope | FileCheck %s
// RUN: opt-tool %s --mlir-print-op-generic | opt-tool --mlir-print-local-scope | FileCheck %s
// Every pass leaves valid IR.
// RUN: opt-tool %s --canonicalize --cse --sroa --mem2reg --optimize-memory=results=arguments --plan-memory=arena=argument -o %t

omp.declare_reduction @sum : f32 init {
^bb0(%a: f32):
  omp.yield(%a : f32)
} combiner {
^bb0(%a: f32, %b: f32):
  omp.yield(%a : f32)
}
func.func @omp(%n: index, %i: i32, %c: i1, %p: !llvm.ptr) {
  omp.parallel if(%c) num_threads(%i : i32) reduction(byref @sum %p -> %q : !llvm.ptr) {
    omp.wsloop nowait {
      omp.loop_nest (%a, %b) : i32 = (%i, %i) to (%i, %i) inclusive step (%i, %i) collapse(2) tiles(2, 4) {
        omp.yield
      }
    } {test.tag}
    omp.barrier
    omp.terminator
  } {test.tag}
  return
}

// CHECK: module {
// CHECK-NEXT: omp.declare_reduction @sum : f32 init {
// CHECK-NEXT: ^bb0(%arg0: f32):
// CHECK-NEXT: omp.yield(%arg0 : f32)
// CHECK-NEXT: } combiner {
// CHECK-NEXT: ^bb0(%arg0: f32, %arg1: f32):
// CHECK-NEXT: omp.yield(%arg0 : f32)
// CHECK-NEXT: }
// CHECK-NEXT: func.func @omp(%arg0: index, %arg1: i32, %arg2: i1, %arg3: !llvm.ptr) {
// CHECK-NEXT: omp.parallel if(%arg2) num_threads(%arg1 : i32) reduction(byref @sum %arg3 -> %arg4 : !llvm.ptr) {
// CHECK-NEXT: omp.wsloop nowait {
// CHECK-NEXT: omp.loop_nest (%arg5, %arg6) : i32 = (%arg1, %arg1) to (%arg1, %arg1) inclusive step (%arg1, %arg1) collapse(2) tiles(2, 4) {
// CHECK-NEXT: omp.yield
// CHECK-NEXT: }
// CHECK-NEXT: } {test.tag}
// CHECK-NEXT: omp.barrier
// CHECK-NEXT: omp.terminator
// CHECK-NEXT: } {test.tag}
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: }
