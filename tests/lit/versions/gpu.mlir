// The `gpu` dialect converts between MLIR 22 and 24.
// RUN: opt-tool %s --mlir-print-op-generic | FileCheck %s --check-prefix=V24
// RUN: opt-tool %s --mlir-version=22 --mlir-print-op-generic -o %t && FileCheck %s --check-prefix=V22 < %t
// RUN: opt-tool %t --mlir-version=24 --mlir-print-op-generic | FileCheck %s --check-prefix=V24
// RUN: opt-tool %s | FileCheck %s --check-prefix=CUSTOM

// V24: "gpu.func"() <{function_type = (index, memref<16x16xf16>) -> (), kernel, sym_name = "k"
// V24: #gpu.dim<y>
// V24: "gpu.barrier"() <{scope = #gpu.barrier_scope<workgroup>}>
// V24: operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0>, workgroup_attributions = 0
// V22: "gpu.func"() <{function_type = (index, memref<16x16xf16>) -> ()}>
// V22: #gpu<dim y>
// V22: "gpu.barrier"() : () -> ()
// V22: operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}>
// V22: {gpu.kernel, sym_name = "k"}
// CUSTOM: gpu.func @k(%arg0: index, %arg1: memref<16x16xf16>) kernel {
// CUSTOM: gpu.thread_id y
// CUSTOM: leadDimension 16 transpose :
gpu.module @m {
  "gpu.func"() <{function_type = (index, memref<16x16xf16>) -> (), kernel, sym_name = "k"}> ({
  ^bb0(%n: index, %m: memref<16x16xf16>):
    %id = "gpu.thread_id"() <{dimension = #gpu.dim<y>}> : () -> index
    gpu.barrier
    %a = gpu.subgroup_mma_load_matrix %m[%n, %id] leadDimension 16 transpose : memref<16x16xf16> -> !gpu.mma_matrix<16x16xf16, "AOp">
    gpu.launch blocks(%i, %j, %k) in (%u = %n, %v = %n, %w = %n) threads(%l, %o, %s) in (%p = %n, %q = %n, %r = %n) {
      gpu.terminator
    }
    gpu.return
  }) : () -> ()
}
