// The dialect survives its custom and its generic form.
// RUN: opt-tool %s --mlir-print-local-scope | FileCheck %s
// RUN: opt-tool %s --mlir-print-op-generic | opt-tool --mlir-print-local-scope | FileCheck %s
// Every pass leaves valid IR.
// RUN: opt-tool %s --canonicalize --cse --sroa --mem2reg --optimize-memory=results=arguments --plan-memory=arena=argument -o %t

module attributes {gpu.container_module} {
func.func @launches(%n: index, %w: i32, %l: i64, %m: memref<4xf32>, %p: !llvm.ptr) {
  %t = gpu.wait async
  %u = gpu.launch async [%t] clusters(%cx, %cy, %cz) in (%a = %n, %b = %n, %c = %n) blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) dynamic_shared_memory_size %w module(@m) function(@k) workgroup(%tile : memref<4xf32, #gpu.address_space<workgroup>>, %t2: memref<4xf32, 3>) private(%own : memref<1xf32, #gpu.address_space<private>>) {
    %s = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
    "test.use"(%cx, %a, %bx, %gx, %tx, %sx, %tile, %own) : (index, index, index, index, index, index, memref<4xf32, #gpu.address_space<workgroup>>, memref<1xf32, #gpu.address_space<private>>) -> ()
    gpu.terminator
  } {test.tag}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  %v = gpu.launch async blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%m : memref<4xf32>)
  %x = gpu.launch_func async [%t, %u] @m::@k clusters in (%l, %l, %l) blocks in (%l, %l, %l) threads in (%l, %l, %l) : i64 dynamic_shared_memory_size %w args(%m : memref<4xf32>) {test.tag}
  gpu.launch_func <%p : !llvm.ptr> @b::@k blocks in (%w, %w, %w) threads in (%w, %w, %w) : i32
  gpu.launch_func @m::@none blocks in (%n, %n, %n) threads in (%n, %n, %n)
  gpu.wait [%x]
  gpu.wait
  return
}
func.func @memory(%n: index, %w: i32, %f: f32, %h: memref<?xf32>, %u: memref<*xf32>) {
  %a = gpu.alloc (%n) : memref<?xf32>
  %t = gpu.wait async
  %b, %t1 = gpu.alloc async [%t] (%n) : memref<?xf32, 1>
  %c = gpu.alloc host_shared ()[%n] : memref<4xf32, affine_map<(d0)[s0] -> (d0 + s0)>>
  gpu.memcpy %a, %h : memref<?xf32>, memref<?xf32>
  %t2 = gpu.memcpy async [%t1] %b, %a : memref<?xf32, 1>, memref<?xf32>
  gpu.memset %a, %f : memref<?xf32>, f32
  %t3 = gpu.memset async %a, %f : memref<?xf32>, f32
  gpu.dealloc %a : memref<?xf32>
  %t4 = gpu.dealloc async [%t2, %t3] %b : memref<?xf32, 1>
  gpu.host_register %u : memref<*xf32>
  gpu.host_unregister %u : memref<*xf32>
  gpu.set_default_device %w
  return
}
gpu.binary @b [#gpu.object<#nvvm.target, "text">]
gpu.binary @c <#gpu.select_object<1>> [#gpu.object<#nvvm.target, bin = "">, #gpu.object<#rocdl.target, "">]
gpu.binary @d <#gpu.select_object> {test.tag} [#gpu.object<#nvvm.target, "text">]
gpu.module @empty <#gpu.select_object<0>> [#nvvm.target<chip = "sm_80">] attributes {test.tag} {
}
gpu.module @m {
  gpu.func @none() kernel {
    gpu.return
  }
  gpu.func @helper(%x: f32 {test.a}) -> (f32 {test.r}) {
    gpu.return %x : f32
  }
  gpu.func @k(%m: memref<4xf32>) workgroup(%tile: memref<4xf32, #gpu.address_space<workgroup>> {llvm.align = 16 : i64}) private(%own: memref<1xf32, 5>, %o2: memref<1xf32, 5> {test.p}) kernel attributes {known_grid_size = array<i32: 1, 2, 3>, test.tag} {
    %0 = gpu.cluster_dim x
    %1 = gpu.cluster_dim_blocks y
    %2 = gpu.cluster_id z
    %3 = gpu.cluster_block_id x upper_bound 8
    %4 = gpu.global_id x
    %5 = gpu.lane_id
    %6 = gpu.lane_id upper_bound 32
    %7 = gpu.subgroup_id : index
    %8 = gpu.num_subgroups upper_bound 4 : index
    %9 = gpu.subgroup_size : index
    %f = arith.constant 1.0 : f32
    %i = arith.constant 1 : i32
    %r = gpu.all_reduce add %f uniform {} : (f32) -> f32
    %r2 = gpu.all_reduce %f {
    ^bb(%a: f32, %b: f32):
      gpu.yield %a : f32
    } : (f32) -> f32
    %r3 = gpu.subgroup_reduce maxsi %i : (i32) -> i32
    %r4 = gpu.subgroup_reduce xor %i uniform cluster(size = 4, stride = 2) : (i32) -> i32
    %r5 = gpu.subgroup_reduce xor %i cluster(size = 4) : (i32) -> i32
    %s, %ok = gpu.shuffle idx %f, %i, %i : f32
    %s2, %ok2 = gpu.rotate %f, 1, 16 : f32
    %b = gpu.subgroup_broadcast %f, first_active_lane : f32
    %b2 = gpu.subgroup_broadcast %f, specific_lane %i : f32
    gpu.barrier
    gpu.printf "plain\n"
    gpu.printf "%f %d", %f, %i : f32, i32
    %w:2 = gpu.warp_execute_on_lane_0(%5)[32] args(%f : f32) -> (vector<1xf32>, f32) {
    ^bb0(%g: f32):
      %v = vector.broadcast %g : f32 to vector<32xf32>
      gpu.yield %v, %g : vector<32xf32>, f32
    } {test.tag}
    gpu.warp_execute_on_lane_0(%5)[32] {
      gpu.barrier
    }
    gpu.return
  }
  func.func @matrices(%m: memref<32x32xf16>, %i: index, %h: f16) {
    %a = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 32 : index, transpose} : memref<32x32xf16> -> !gpu.mma_matrix<16x16xf16, "AOp">
    %b = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 32 : index} : memref<32x32xf16> -> !gpu.mma_matrix<16x16xf16, "BOp">
    %c = gpu.subgroup_mma_constant_matrix %h : !gpu.mma_matrix<16x16xf16, "COp">
    %d = gpu.subgroup_mma_compute %a, %b, %c {a_transpose} : !gpu.mma_matrix<16x16xf16, "AOp">, !gpu.mma_matrix<16x16xf16, "BOp"> -> !gpu.mma_matrix<16x16xf16, "COp">
    %e = gpu.subgroup_mma_elementwise addf %c, %d : (!gpu.mma_matrix<16x16xf16, "COp">, !gpu.mma_matrix<16x16xf16, "COp">) -> !gpu.mma_matrix<16x16xf16, "COp">
    %x = gpu.subgroup_mma_extract_thread_local %e[%i] : !gpu.mma_matrix<16x16xf16, "COp"> -> f16
    %y = gpu.subgroup_mma_insert_thread_local %x, %e[%i] : f16, !gpu.mma_matrix<16x16xf16, "COp"> -> !gpu.mma_matrix<16x16xf16, "COp">
    gpu.subgroup_mma_store_matrix %y, %m[%i, %i] {leadDimension = 32 : index} : !gpu.mma_matrix<16x16xf16, "COp">, memref<32x32xf16>
    return
  }
}
func.func @sparse(%n: index, %i: memref<?xindex>, %v: memref<?xf64>) {
  %t = gpu.wait async
  %dense, %t0 = gpu.create_dn_tensor async [%t] %v, %n, %n : index, index into memref<?xf64>
  %coo, %t1 = gpu.create_coo async [%t] %n, %n, %n, %i, %i, %v : memref<?xindex>, memref<?xindex>, memref<?xf64>
  %aos = gpu.create_coo_aos %n, %n, %n, %i, %v : memref<?xindex>, memref<?xf64>
  %csr = gpu.create_csr %n, %n, %n, %i, %i, %v : memref<?xindex>, memref<?xindex>, memref<?xf64>
  %csc = gpu.create_csc %n, %n, %n, %i, %i, %v : memref<?xindex>, memref<?xindex>, memref<?xf64>
  %bsr = gpu.create_bsr %n, %n, %n, %n, %n, %i, %i, %v : memref<?xindex>, memref<?xindex>, memref<?xf64>
  %pruned, %t2 = gpu.create_2to4_spmat async [%t] {PRUNE_ONLY} %n, %n, %v : memref<?xf64>
  %s, %t3 = gpu.spmv_buffer_size async [%t] %coo{TRANSPOSE}, %dense, %dense into f64
  gpu.spmv %coo, %dense, %dense, %v : memref<?xf64> into f64
  %s1, %s2, %t4 = gpu.spmm_buffer_size async [%t] %coo, %dense{CONJUGATE_TRANSPOSE}, %dense : index, index into f64
  gpu.spmm %coo, %dense, %dense, %v, %v : memref<?xf64>, memref<?xf64> into f64
  %s3 = gpu.sddmm_buffer_size %dense, %dense, %coo into f64
  gpu.sddmm %dense, %dense, %coo, %v : memref<?xf64> into f64
  %d, %t5 = gpu.spgemm_create_descr async [%t]
  %s4, %t6 = gpu.spgemm_work_estimation_or_compute async [%t] {COMPUTE} %coo, %csr{TRANSPOSE}, %csc, %d, %n, %v : f32 into memref<?xf64>
  gpu.spgemm_copy %coo, %csr, %csc, %d : f32
  gpu.spgemm_destroy_descr %d
  %r, %c, %z, %t7 = gpu.spmat_get_size async [%t] %coo
  gpu.set_csr_pointers %csr, %i, %i, %v : memref<?xindex>, memref<?xindex>, memref<?xf64>
  gpu.destroy_sp_mat %coo
  gpu.destroy_dn_tensor %dense
  return
}
func.func private @handles(!gpu.sparse.dntensor_handle, !gpu.sparse.spmat_handle, !gpu.sparse.spgemmop_handle)
}

// CHECK: module attributes {gpu.container_module} {
// CHECK-NEXT: func.func @launches(%arg0: index, %arg1: i32, %arg2: i64, %arg3: memref<4xf32>, %arg4: !llvm.ptr) {
// CHECK-NEXT: %0 = gpu.wait async
// CHECK-NEXT: %1 = gpu.launch async [%0] clusters(%arg17, %arg18, %arg19) in (%arg20 = %arg0, %arg21 = %arg0, %arg22 = %arg0) blocks(%arg5, %arg6, %arg7) in (%arg11 = %arg0, %arg12 = %arg0, %arg13 = %arg0) threads(%arg8, %arg9, %arg10) in (%arg14 = %arg0, %arg15 = %arg0, %arg16 = %arg0) dynamic_shared_memory_size %arg1 module(@m) function(@k) workgroup(%arg23 : memref<4xf32, #gpu.address_space<workgroup>>, %arg24 : memref<4xf32, 3>) private(%arg25 : memref<1xf32, #gpu.address_space<private>>) {
// CHECK-NEXT: %4 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
// CHECK-NEXT: "test.use"(%arg17, %arg20, %arg5, %arg11, %arg8, %arg14, %arg23, %arg25) : (index, index, index, index, index, index, memref<4xf32, #gpu.address_space<workgroup>>, memref<1xf32, #gpu.address_space<private>>) -> ()
// CHECK-NEXT: gpu.terminator
// CHECK-NEXT: } {test.tag}
// CHECK-NEXT: gpu.launch blocks(%arg5, %arg6, %arg7) in (%arg11 = %arg0, %arg12 = %arg0, %arg13 = %arg0) threads(%arg8, %arg9, %arg10) in (%arg14 = %arg0, %arg15 = %arg0, %arg16 = %arg0) {
// CHECK-NEXT: gpu.terminator
// CHECK-NEXT: }
// CHECK-NEXT: %2 = gpu.launch async blocks(%arg5, %arg6, %arg7) in (%arg11 = %arg0, %arg12 = %arg0, %arg13 = %arg0) threads(%arg8, %arg9, %arg10) in (%arg14 = %arg0, %arg15 = %arg0, %arg16 = %arg0) {
// CHECK-NEXT: gpu.terminator
// CHECK-NEXT: }
// CHECK-NEXT: gpu.launch_func @m::@k blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0) args(%arg3 : memref<4xf32>)
// CHECK-NEXT: %3 = gpu.launch_func async [%0, %1] @m::@k clusters in (%arg2, %arg2, %arg2) blocks in (%arg2, %arg2, %arg2) threads in (%arg2, %arg2, %arg2) : i64 dynamic_shared_memory_size %arg1 args(%arg3 : memref<4xf32>) {test.tag}
// CHECK-NEXT: gpu.launch_func <%arg4 : !llvm.ptr> @b::@k blocks in (%arg1, %arg1, %arg1) threads in (%arg1, %arg1, %arg1) : i32
// CHECK-NEXT: gpu.launch_func @m::@none blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)
// CHECK-NEXT: gpu.wait [%3]
// CHECK-NEXT: gpu.wait
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: func.func @memory(%arg0: index, %arg1: i32, %arg2: f32, %arg3: memref<?xf32>, %arg4: memref<*xf32>) {
// CHECK-NEXT: %memref = gpu.alloc (%arg0) : memref<?xf32>
// CHECK-NEXT: %0 = gpu.wait async
// CHECK-NEXT: %memref_0, %asyncToken = gpu.alloc async [%0] (%arg0) : memref<?xf32, 1>
// CHECK-NEXT: %memref_1 = gpu.alloc host_shared ()[%arg0] : memref<4xf32, affine_map<(d0)[s0] -> (d0 + s0)>>
// CHECK-NEXT: gpu.memcpy %memref, %arg3 : memref<?xf32>, memref<?xf32>
// CHECK-NEXT: %1 = gpu.memcpy async [%asyncToken] %memref_0, %memref : memref<?xf32, 1>, memref<?xf32>
// CHECK-NEXT: gpu.memset %memref, %arg2 : memref<?xf32>, f32
// CHECK-NEXT: %2 = gpu.memset async %memref, %arg2 : memref<?xf32>, f32
// CHECK-NEXT: gpu.dealloc %memref : memref<?xf32>
// CHECK-NEXT: %3 = gpu.dealloc async [%1, %2] %memref_0 : memref<?xf32, 1>
// CHECK-NEXT: gpu.host_register %arg4 : memref<*xf32>
// CHECK-NEXT: gpu.host_unregister %arg4 : memref<*xf32>
// CHECK-NEXT: gpu.set_default_device %arg1
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: gpu.binary @b [#gpu.object<#nvvm.target, "text">]
// CHECK-NEXT: gpu.binary @c <#gpu.select_object<1 : i64>> [#gpu.object<#nvvm.target, bin = "">, #gpu.object<#rocdl.target, "">]
// CHECK-NEXT: gpu.binary @d {test.tag} [#gpu.object<#nvvm.target, "text">]
// CHECK-NEXT: gpu.module @empty<#gpu.select_object<0 : i64>> [#nvvm.target<chip = "sm_80">] attributes {test.tag} {
// CHECK-NEXT: }
// CHECK-NEXT: gpu.module @m {
// CHECK-NEXT: gpu.func @none() kernel {
// CHECK-NEXT: gpu.return
// CHECK-NEXT: }
// CHECK-NEXT: gpu.func @helper(%arg0: f32 {test.a}) -> (f32 {test.r}) {
// CHECK-NEXT: gpu.return %arg0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: gpu.func @k(%arg0: memref<4xf32>) workgroup(%arg1 : memref<4xf32, #gpu.address_space<workgroup>> {llvm.align = 16 : i64}) private(%arg2 : memref<1xf32, 5>, %arg3 : memref<1xf32, 5> {test.p}) kernel attributes {known_grid_size = array<i32: 1, 2, 3>, test.tag} {
// CHECK-NEXT: %cluster_dim_x = gpu.cluster_dim x
// CHECK-NEXT: %cluster_dim_blocks_y = gpu.cluster_dim_blocks y
// CHECK-NEXT: %cluster_id_z = gpu.cluster_id z
// CHECK-NEXT: %cluster_block_id_x = gpu.cluster_block_id x upper_bound 8
// CHECK-NEXT: %global_id_x = gpu.global_id x
// CHECK-NEXT: %0 = gpu.lane_id
// CHECK-NEXT: %1 = gpu.lane_id upper_bound 32
// CHECK-NEXT: %2 = gpu.subgroup_id : index
// CHECK-NEXT: %3 = gpu.num_subgroups upper_bound 4 : index
// CHECK-NEXT: %4 = gpu.subgroup_size : index
// CHECK-NEXT: %cst = arith.constant 1.000000e+00 : f32
// CHECK-NEXT: %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT: %5 = gpu.all_reduce add %cst uniform {
// CHECK-NEXT: } : (f32) -> f32
// CHECK-NEXT: %6 = gpu.all_reduce %cst {
// CHECK-NEXT: ^bb0(%arg4: f32, %arg5: f32):
// CHECK-NEXT: gpu.yield %arg4 : f32
// CHECK-NEXT: } : (f32) -> f32
// CHECK-NEXT: %7 = gpu.subgroup_reduce maxsi %c1_i32 : (i32) -> i32
// CHECK-NEXT: %8 = gpu.subgroup_reduce xor %c1_i32 uniform cluster(size = 4, stride = 2) : (i32) -> i32
// CHECK-NEXT: %9 = gpu.subgroup_reduce xor %c1_i32 cluster(size = 4) : (i32) -> i32
// CHECK-NEXT: %shuffleResult, %valid = gpu.shuffle idx %cst, %c1_i32, %c1_i32 : f32
// CHECK-NEXT: %rotateResult, %valid_0 = gpu.rotate %cst, 1, 16 : f32
// CHECK-NEXT: %10 = gpu.subgroup_broadcast %cst, first_active_lane : f32
// CHECK-NEXT: %11 = gpu.subgroup_broadcast %cst, specific_lane %c1_i32 : f32
// CHECK-NEXT: gpu.barrier
// CHECK-NEXT: gpu.printf "plain\0A"
// CHECK-NEXT: gpu.printf "%f %d", %cst, %c1_i32 : f32, i32
// CHECK-NEXT: %12:2 = gpu.warp_execute_on_lane_0(%0)[32] args(%cst : f32) -> (vector<1xf32>, f32) {
// CHECK-NEXT: ^bb0(%arg4: f32):
// CHECK-NEXT: %13 = vector.broadcast %arg4 : f32 to vector<32xf32>
// CHECK-NEXT: gpu.yield %13, %arg4 : vector<32xf32>, f32
// CHECK-NEXT: } {test.tag}
// CHECK-NEXT: gpu.warp_execute_on_lane_0(%0)[32] {
// CHECK-NEXT: gpu.barrier
// CHECK-NEXT: }
// CHECK-NEXT: gpu.return
// CHECK-NEXT: }
// CHECK-NEXT: func.func @matrices(%arg0: memref<32x32xf16>, %arg1: index, %arg2: f16) {
// CHECK-NEXT: %0 = gpu.subgroup_mma_load_matrix %arg0[%arg1, %arg1] {leadDimension = 32 : index, transpose} : memref<32x32xf16> -> !gpu.mma_matrix<16x16xf16, "AOp">
// CHECK-NEXT: %1 = gpu.subgroup_mma_load_matrix %arg0[%arg1, %arg1] {leadDimension = 32 : index} : memref<32x32xf16> -> !gpu.mma_matrix<16x16xf16, "BOp">
// CHECK-NEXT: %2 = gpu.subgroup_mma_constant_matrix %arg2 : !gpu.mma_matrix<16x16xf16, "COp">
// CHECK-NEXT: %3 = gpu.subgroup_mma_compute %0, %1, %2 {a_transpose} : !gpu.mma_matrix<16x16xf16, "AOp">, !gpu.mma_matrix<16x16xf16, "BOp"> -> !gpu.mma_matrix<16x16xf16, "COp">
// CHECK-NEXT: %4 = gpu.subgroup_mma_elementwise addf %2, %3 : (!gpu.mma_matrix<16x16xf16, "COp">, !gpu.mma_matrix<16x16xf16, "COp">) -> !gpu.mma_matrix<16x16xf16, "COp">
// CHECK-NEXT: %5 = gpu.subgroup_mma_extract_thread_local %4[%arg1] : !gpu.mma_matrix<16x16xf16, "COp"> -> f16
// CHECK-NEXT: %6 = gpu.subgroup_mma_insert_thread_local %5, %4[%arg1] : f16, !gpu.mma_matrix<16x16xf16, "COp"> -> !gpu.mma_matrix<16x16xf16, "COp">
// CHECK-NEXT: gpu.subgroup_mma_store_matrix %6, %arg0[%arg1, %arg1] {leadDimension = 32 : index} : !gpu.mma_matrix<16x16xf16, "COp">, memref<32x32xf16>
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: }
// CHECK-NEXT: func.func @sparse(%arg0: index, %arg1: memref<?xindex>, %arg2: memref<?xf64>) {
// CHECK-NEXT: %0 = gpu.wait async
// CHECK-NEXT: %dnTensor, %asyncToken = gpu.create_dn_tensor async [%0] %arg2, %arg0, %arg0 : index, index into memref<?xf64>
// CHECK-NEXT: %spmat, %asyncToken_0 = gpu.create_coo async [%0] %arg0, %arg0, %arg0, %arg1, %arg1, %arg2 : memref<?xindex>, memref<?xindex>, memref<?xf64>
// CHECK-NEXT: %spmat_1 = gpu.create_coo_aos %arg0, %arg0, %arg0, %arg1, %arg2 : memref<?xindex>, memref<?xf64>
// CHECK-NEXT: %spmat_2 = gpu.create_csr %arg0, %arg0, %arg0, %arg1, %arg1, %arg2 : memref<?xindex>, memref<?xindex>, memref<?xf64>
// CHECK-NEXT: %spmat_3 = gpu.create_csc %arg0, %arg0, %arg0, %arg1, %arg1, %arg2 : memref<?xindex>, memref<?xindex>, memref<?xf64>
// CHECK-NEXT: %spmat_4 = gpu.create_bsr %arg0, %arg0, %arg0, %arg0, %arg0, %arg1, %arg1, %arg2 : memref<?xindex>, memref<?xindex>, memref<?xf64>
// CHECK-NEXT: %spMat, %asyncToken_5 = gpu.create_2to4_spmat async [%0]{ PRUNE_ONLY} %arg0, %arg0, %arg2 : memref<?xf64>
// CHECK-NEXT: %bufferSz, %asyncToken_6 = gpu.spmv_buffer_size async [%0] %spmat{ TRANSPOSE}, %dnTensor, %dnTensor into f64
// CHECK-NEXT: gpu.spmv %spmat, %dnTensor, %dnTensor, %arg2 : memref<?xf64> into f64
// CHECK-NEXT: %bufferSzs:2, %asyncToken_7 = gpu.spmm_buffer_size async [%0] %spmat, %dnTensor{ CONJUGATE_TRANSPOSE}, %dnTensor : index, index into f64
// CHECK-NEXT: gpu.spmm %spmat, %dnTensor, %dnTensor, %arg2, %arg2 : memref<?xf64>, memref<?xf64> into f64
// CHECK-NEXT: %bufferSz_8 = gpu.sddmm_buffer_size %dnTensor, %dnTensor, %spmat into f64
// CHECK-NEXT: gpu.sddmm %dnTensor, %dnTensor, %spmat, %arg2 : memref<?xf64> into f64
// CHECK-NEXT: %desc, %asyncToken_9 = gpu.spgemm_create_descr async [%0]
// CHECK-NEXT: %bufferSzNew, %asyncToken_10 = gpu.spgemm_work_estimation_or_compute async [%0]{ COMPUTE} %spmat, %spmat_2{ TRANSPOSE}, %spmat_3, %desc, %arg0, %arg2 : f32 into memref<?xf64>
// CHECK-NEXT: gpu.spgemm_copy %spmat, %spmat_2, %spmat_3, %desc : f32
// CHECK-NEXT: gpu.spgemm_destroy_descr %desc
// CHECK-NEXT: %rows, %cols, %nnz, %asyncToken_11 = gpu.spmat_get_size async [%0] %spmat
// CHECK-NEXT: gpu.set_csr_pointers %spmat_2, %arg1, %arg1, %arg2 : memref<?xindex>, memref<?xindex>, memref<?xf64>
// CHECK-NEXT: gpu.destroy_sp_mat %spmat
// CHECK-NEXT: gpu.destroy_dn_tensor %dnTensor
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: func.func private @handles(!gpu.sparse.dntensor_handle, !gpu.sparse.spmat_handle, !gpu.sparse.spgemmop_handle)
// CHECK-NEXT: }
