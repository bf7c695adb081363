module {
  llvm.module_flags [#llvm.mlir.module_flag<max, "uwtable", 2 : i32>]
  llvm.linker_options ["-lm"]
  llvm.comdat @groups {
    llvm.comdat_selector @one any
  }
  llvm.mlir.global private unnamed_addr constant @text("hi\00") {addr_space = 0 : i32, dso_local}
  llvm.mlir.global linkonce_odr hidden thread_local @count(7 : i32) comdat(@groups::@one) {addr_space = 0 : i32, alignment = 4 : i64} : i32
  llvm.mlir.global external @far() {addr_space = 3 : i32} : !llvm.struct<"opaque", opaque>
  llvm.mlir.global internal @table(dense<1.000000e+00> : tensor<2x3xf32>) {addr_space = 0 : i32} : !llvm.array<2 x array<3 x f32>>
  llvm.mlir.global internal @self() {addr_space = 0 : i32} : !llvm.ptr {
    %0 = llvm.mlir.addressof @self : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.alias weak protected @other {dso_local} : i32 {
    %0 = llvm.mlir.addressof @count : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.global_ctors ctors = [@start], priorities = [1 : i32], data = [#llvm.zero]
  llvm.mlir.global_dtors dtors = [@start], priorities = [1 : i32], data = [#llvm.zero]
  llvm.func @start() {
    llvm.return
  }
  llvm.func @printf(!llvm.ptr {llvm.noundef}, ...) -> (i32 {llvm.noundef})
  llvm.func @personality(...) -> i32
  llvm.func @types(!llvm.struct<packed (i8, ptr<1>)>, !llvm.struct<"list", (i32, array<0 x struct<()>>)>, !llvm.target<"t", i8, 3>, !llvm.ppc_fp128, !llvm.token, vector<[2]x!llvm.ptr>)
  llvm.func linkonce_odr local_unnamed_addr fastcc @numbers(%arg0: i32 {llvm.signext}, %arg1: f32, %arg2: vector<4xi32>, %arg3: !llvm.ptr) -> i32 comdat(@groups::@one) attributes {memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>, no_unwind} {
    %0 = llvm.add %arg0, %arg0 overflow<nsw, nuw> : i32
    %1 = llvm.udiv exact %arg0, %0 : i32
    %2 = llvm.or disjoint %arg0, %1 : i32
    %3 = llvm.xor %arg2, %arg2 : vector<4xi32>
    %4 = llvm.fmul %arg1, %arg1 {fastmathFlags = #llvm.fastmath<nnan, contract>} : f32
    %5 = llvm.fneg %arg1 : f32
    %6 = llvm.icmp "ult" %arg2, %arg2 : vector<4xi32>
    %7 = llvm.fcmp "une" %arg1, %arg1 : f32
    %8 = llvm.select %7, %arg0, %0 : i1, i32
    %9 = llvm.zext nneg %arg0 : i32 to i64
    %10 = llvm.trunc %9 overflow<nuw> : i64 to i8
    %11 = llvm.inttoptr %9 dereferenceable<bytes = 8> : i64 to !llvm.ptr
    %12 = llvm.addrspacecast %arg3 : !llvm.ptr to !llvm.ptr<1>
    %13 = llvm.mlir.poison : !llvm.struct<(i32, array<2 x f32>)>
    %14 = llvm.insertvalue %arg1, %13[1, 1] : !llvm.struct<(i32, array<2 x f32>)> 
    %15 = llvm.extractvalue %14[0] : !llvm.struct<(i32, array<2 x f32>)> 
    %16 = llvm.insertelement %arg0, %arg2[%10 : i8] : vector<4xi32>
    %17 = llvm.extractelement %16[%arg0 : i32] : vector<4xi32>
    %18 = llvm.shufflevector %arg2, %16 [7, -1] : vector<4xi32> 
    %19 = llvm.freeze %17 : i32
    %20 = llvm.mlir.constant(3 : index) : i64
    %21 = llvm.mlir.constant("ab") : !llvm.array<2 x i8>
    llvm.return %19 : i32
  }
  llvm.func @memory(%arg0: i64, %arg1: !llvm.ptr, %arg2: i8) {
    %0 = llvm.alloca inalloca %arg0 x !llvm.struct<(i8, array<4 x i64>)> {alignment = 16 : i64} : (i64) -> !llvm.ptr
    %1 = llvm.getelementptr inbounds %0[0, 1, %arg0] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i8, array<4 x i64>)>
    %2 = llvm.load volatile %1 atomic syncscope("one") acquire invariant {alignment = 8 : i64} : !llvm.ptr -> i64
    llvm.store %2, %arg1 invariant_group {nontemporal} : i64, !llvm.ptr
    %3 = llvm.atomicrmw volatile _xor %arg1, %arg0 seq_cst : !llvm.ptr, i64
    %4 = llvm.cmpxchg weak %arg1, %arg0, %3 acq_rel monotonic {alignment = 8 : i64} : !llvm.ptr, i64
    llvm.fence syncscope("one") release
    llvm.intr.lifetime.start %0 : !llvm.ptr
    %5 = llvm.intr.invariant.start 8, %arg1 : !llvm.ptr
    llvm.intr.invariant.end %5, 8, %arg1 : !llvm.ptr
    %6 = llvm.intr.strip.invariant.group %arg1 : !llvm.ptr
    "llvm.intr.memmove"(%arg1, %6, %arg0) <{isVolatile = true}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    "llvm.intr.memset.inline"(%arg1, %arg2) <{isVolatile = false, len = 4 : i64}> : (!llvm.ptr, i8) -> ()
    llvm.return
  }
  llvm.func @control(%arg0: i1, %arg1: i32, %arg2: !llvm.ptr) attributes {personality = @personality} {
    %0 = llvm.call tail @printf(%arg2, %arg1) vararg(!llvm.func<i32 (ptr, ...)>) {no_unwind} : (!llvm.ptr {llvm.noundef}, i32) -> (i32 {llvm.noundef})
    %1 = llvm.call_intrinsic "llvm.ctpop"(%arg1) ["tag"(%arg1 : i32)] {fastmathFlags = #llvm.fastmath<fast>} : (i32) -> i32
    %2 = llvm.inline_asm has_side_effects "mov $1, $0", "=r,r" %arg1 : (i32) -> i32
    %3 = llvm.blockaddress <function = @control, tag = <id = 0>> : !llvm.ptr
    %4 = llvm.dso_local_equivalent @start : !llvm.ptr
    %5 = llvm.mlir.zero : !llvm.ptr
    %6 = llvm.mlir.zero : !llvm.array<1 x ptr>
    llvm.cond_br %arg0 weights([1, 9]), ^bb1(%arg1 : i32), ^bb2
  ^bb1(%7: i32):  // 3 preds: ^bb0, ^bb1, ^bb2
    llvm.blocktag <id = 0>
    llvm.indirectbr %3 : !llvm.ptr, [
    ^bb1(%7 : i32),
    ^bb2
    ]
  ^bb2:  // 2 preds: ^bb0, ^bb1
    %8 = llvm.invoke coldcc %arg2(%arg1) to ^bb1(%arg1 : i32) unwind ^bb3(%arg0 : i1) : !llvm.ptr, (i32) -> f32
  ^bb3(%9: i1):  // pred: ^bb2
    %10 = llvm.landingpad cleanup (catch %5 : !llvm.ptr) (filter %6 : !llvm.array<1 x ptr>) : !llvm.struct<(ptr, i32)>
    llvm.resume %10 : !llvm.struct<(ptr, i32)>
  }
  llvm.func @intrinsics(%arg0: i32, %arg1: f32, %arg2: vector<4xf32>, %arg3: vector<4xi1>, %arg4: !llvm.ptr, %arg5: vector<4x!llvm.ptr>, %arg6: i1, %arg7: i64, %arg8: f64) {
    %0 = llvm.intr.sqrt(%arg1) {fastmathFlags = #llvm.fastmath<afn>} : (f32) -> f32
    %1 = llvm.intr.maximum(%arg1, %arg1) : (f32, f32) -> f32
    %2 = llvm.intr.fma(%arg2, %arg2, %arg2) : (vector<4xf32>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %3 = llvm.intr.powi(%arg1, %arg0) : (f32, i32) -> f32
    %4 = llvm.intr.frexp(%arg1) : (f32) -> !llvm.struct<(f32, i32)>
    %5 = llvm.intr.lround(%arg1) : (f32) -> i64
    %6 = "llvm.intr.is.fpclass"(%arg1) <{bit = 3 : i32}> : (f32) -> i1
    %7 = llvm.intr.bswap(%arg0) : (i32) -> i32
    %8 = "llvm.intr.ctlz"(%arg0) <{is_zero_poison = true}> : (i32) -> i32
    %9 = llvm.intr.uadd.sat(%arg0, %arg0) : (i32, i32) -> i32
    %10 = llvm.intr.fshl(%arg0, %arg0, %arg0) : (i32, i32, i32) -> i32
    %11 = llvm.intr.scmp(%arg0, %arg0) : (i32, i32) -> i8
    %12 = "llvm.intr.smul.with.overflow"(%arg0, %arg0) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %13 = "llvm.intr.vector.reduce.or"(%arg3) : (vector<4xi1>) -> i1
    %14 = llvm.intr.vector.reduce.fmax(%arg2) : (vector<4xf32>) -> f32
    %15 = "llvm.intr.vector.reduce.fadd"(%arg1, %arg2) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
    %16 = "llvm.intr.vscale"() : () -> i64
    %17 = llvm.intr.stepvector : vector<4xi32>
    %18 = llvm.intr.vector.extract %arg2[2] : vector<2xf32> from vector<4xf32>
    %19 = llvm.intr.vector.insert %18, %arg2[0] : vector<2xf32> into vector<4xf32>
    %20 = llvm.intr.matrix.multiply %arg2, %arg2 {lhs_columns = 2 : i32, lhs_rows = 2 : i32, rhs_columns = 2 : i32} : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %21 = llvm.intr.matrix.transpose %arg2 {columns = 2 : i32, rows = 2 : i32} : vector<4xf32> into vector<4xf32>
    %22 = llvm.intr.matrix.column.major.load %arg4, <stride = %arg7> {columns = 2 : i32, isVolatile = false, rows = 2 : i32} : vector<4xf32> from !llvm.ptr stride i64
    llvm.intr.matrix.column.major.store %arg2, %arg4, <stride = %arg7> {columns = 2 : i32, isVolatile = false, rows = 2 : i32} : vector<4xf32> to !llvm.ptr stride i64
    %23 = llvm.intr.get.active.lane.mask %arg0, %arg0 : i32, i32 to vector<4xi1>
    %24 = llvm.intr.masked.load %arg4, %arg3, %arg2 {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    %25 = llvm.intr.masked.gather %arg5, %arg3 {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xf32>
    llvm.intr.masked.store %arg2, %arg4, %arg3 {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr
    llvm.intr.masked.scatter %arg2, %arg5, %arg3 {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>
    %26 = llvm.intr.expect %arg0, %arg0 : i32
    %27 = llvm.intr.expect.with.probability %arg0, %arg0, 2.500000e-01 : i32
    %28 = "llvm.intr.is.constant"(%arg0) : (i32) -> i1
    %29 = llvm.intr.ssa.copy %arg0 : i32
    %30 = llvm.intr.ptrmask %arg4, %arg7 : (!llvm.ptr, i64) -> !llvm.ptr
    %31 = llvm.intr.stacksave : !llvm.ptr
    llvm.intr.stackrestore %31 : !llvm.ptr
    "llvm.intr.prefetch"(%arg4) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
    llvm.intr.vastart %arg4 : !llvm.ptr
    llvm.intr.vacopy %arg4 to %31 : !llvm.ptr, !llvm.ptr
    %32 = llvm.va_arg %arg4 : (!llvm.ptr) -> i32
    %33 = llvm.intr.eh.typeid.for %arg4 : (!llvm.ptr) -> i32
    %34 = llvm.intr.coro.id %arg0, %arg4, %arg4, %arg4 : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
    %35 = llvm.intr.coro.size : i64
    %36 = llvm.intr.coro.begin %34, %arg4 : (!llvm.token, !llvm.ptr) -> !llvm.ptr
    %37 = llvm.intr.coro.suspend %34, %arg6 : i8
    %38 = llvm.mlir.none : !llvm.token
    %39 = llvm.intr.coro.end %arg4, %arg6, %38 : (!llvm.ptr, i1, !llvm.token) -> i1
    %40 = llvm.intr.coro.promise %arg4, %arg0, %arg6 : (!llvm.ptr, i32, i1) -> !llvm.ptr
    %41 = llvm.intr.experimental.constrained.fpext %arg1 strict : f32 to f64
    %42 = llvm.intr.experimental.constrained.fptrunc %arg8 dynamic maytrap : f64 to f32
    llvm.intr.trap
    llvm.unreachable
  }
}

