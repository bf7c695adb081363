#access_group = #llvm.access_group<id = distinct[0]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = distinct[1]<>, description = "x">
#di_basic_type = #llvm.di_basic_type<name = "x">
#di_composite_type = #llvm.di_composite_type<flags = Public, elements = #llvm.di_generic_subrange<lowerBound = 1 : i64, stride = 2 : i64>>
#di_derived_type = #llvm.di_derived_type<dwarfAddressSpace = 0>
#di_file = #llvm.di_file<"a" in "b">
#di_module = #llvm.di_module<>
#di_namespace = #llvm.di_namespace<exportSymbols = false>
#di_null_type = #llvm.di_null_type
#di_string_type = #llvm.di_string_type<name = "s">
#di_subroutine_type = #llvm.di_subroutine_type<>
#loop_distribute = #llvm.loop_distribute<>
#loop_interleave = #llvm.loop_interleave<count = 1 : i64>
#loop_licm = #llvm.loop_licm<disable = true>
#loop_peeled = #llvm.loop_peeled<count = 1 : i64>
#loop_pipeline = #llvm.loop_pipeline<>
#loop_unroll = #llvm.loop_unroll<disable = false, count = 4 : i32>
#loop_unroll_and_jam = #llvm.loop_unroll_and_jam<>
#loop_unswitch = #llvm.loop_unswitch<>
#loop_vectorize = #llvm.loop_vectorize<width = 2 : i64>
#mmra_tag = #llvm.mmra_tag<"a":"b">
#tbaa_root = #llvm.tbaa_root<id = "r">
#alias_scope = #llvm.alias_scope<id = "s", domain = #alias_scope_domain>
#di_common_block = #llvm.di_common_block<scope = #di_file, name = "c">
#di_compile_unit = #llvm.di_compile_unit<id = distinct[2]<>, sourceLanguage = DW_LANG_C11, file = #di_file, isOptimized = false, emissionKind = Full>
#di_composite_type1 = #llvm.di_composite_type<flags = "Public|Virtual", dataLocation = <[DW_OP_deref, DW_OP_LLVM_convert(16, DW_ATE_signed), DW_OP_constu(18446744073709551615)]>, elements = #llvm.di_subrange<count = 4 : i64>, #di_basic_type>
#di_global_variable = #llvm.di_global_variable<name = "v", file = #di_file, line = 0, type = #di_basic_type, isDefined = true>
#di_imported_entity = #llvm.di_imported_entity<scope = #di_file, entity = #di_file>
#di_lexical_block_file = #llvm.di_lexical_block_file<scope = #di_file, discriminator = 0>
#di_subroutine_type1 = #llvm.di_subroutine_type<types = #di_null_type, #di_basic_type>
#loop_annotation = #llvm.loop_annotation<vectorize = #loop_vectorize, interleave = #loop_interleave, unroll = #loop_unroll, unrollAndJam = #loop_unroll_and_jam, licm = #loop_licm, distribute = #loop_distribute, pipeline = #loop_pipeline, peeled = #loop_peeled, unswitch = #loop_unswitch, mustProgress = true, parallelAccesses = #access_group, #access_group>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable, expr = <>>
#di_subprogram = #llvm.di_subprogram<id = distinct[3]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "g", file = #di_file, line = 1, subprogramFlags = "Definition|Optimized", type = #di_subroutine_type1>
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "c", members = {<#tbaa_root, 0>, <#tbaa_root, 4>}>
#di_label = #llvm.di_label<scope = #di_subprogram, name = "again">
#di_lexical_block = #llvm.di_lexical_block<scope = #di_subprogram, line = 2>
#di_local_variable = #llvm.di_local_variable<scope = #di_lexical_block, name = "x", arg = 1, type = #di_basic_type>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "c", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc1, offset = 0, constant = true>
module {
  llvm.func @f(%arg0: i8, %arg1: !llvm.ptr, %arg2: i128, %arg3: i1) vscale_range(1, 2) attributes {sym_visibility = "private", x = [#di_null_type, #tbaa_tag, #alias_scope, #loop_annotation, #di_composite_type1, #di_composite_type, #mmra_tag, #llvm.di_annotation<name = "a", value = "b">, #di_subroutine_type, #di_namespace, #di_module, #di_string_type, #di_common_block, #di_imported_entity, #di_lexical_block_file, #di_derived_type]} {
    %0 = llvm.getelementptr inbounds|nuw %arg1[%arg0, 1] : (!llvm.ptr, i8) -> !llvm.ptr, !llvm.array<2 x vector<2x!llvm.ptr>>
    %1 = llvm.getelementptr nusw|nuw %arg1[-1] : (!llvm.ptr) -> !llvm.ptr, i8
    %2 = llvm.load %arg1 dereferenceable<bytes = 4, mayBeNull = true> : !llvm.ptr -> !llvm.ptr
    llvm.intr.assume %arg3 ["a"(%arg1, %arg0 : !llvm.ptr, i8), "b"()] : i1
    llvm.intr.assume %arg3 : i1
    llvm.call %arg1(%arg0) vararg(!llvm.func<void (...)>) ["a"()] {x} : !llvm.ptr, (i8) -> ()
    llvm.inline_asm tail_call_kind = <tail> asm_dialect = intel operand_attrs = [] "a", "b"  : () -> ()
    llvm.intr.experimental.noalias.scope.decl #alias_scope
    llvm.intr.ubsantrap <{failureKind = 1 : i8}>
    %3 = llvm.add %arg0, %arg0 : i8
    llvm.switch %arg0 : i8, ^bb1 [
      -1: ^bb1,
      -56: ^bb2(%arg0 : i8)
    ] {branch_weights = array<i32: 1, 2, 3>}
  ^bb1:  // 5 preds: ^bb0, ^bb0, ^bb1, ^bb1, ^bb2
    llvm.switch %arg2 : i128, ^bb3 [
      -1: ^bb1,
      7: ^bb1
    ]
  ^bb2(%4: i8):  // pred: ^bb0
    llvm.switch %arg3 : i1, ^bb3 [
      -1: ^bb1
    ]
  ^bb3:  // 3 preds: ^bb1, ^bb2, ^bb3
    llvm.switch %arg0 : i8, ^bb3 [
    ]
  }
  llvm.mlir.global external @s("a\00\C3\A9") {addr_space = 0 : i32}
  llvm.mlir.ifunc external @i : !llvm.func<void ()>, !llvm.ptr @res
  llvm.func @res() -> !llvm.ptr {
    llvm.unreachable
  }
  llvm.mlir.global external @v() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression]} : i32
  llvm.func @g(%arg0: !llvm.ptr) {
    llvm.intr.dbg.declare #di_local_variable = %arg0 : !llvm.ptr
    llvm.intr.dbg.value #di_local_variable #llvm.di_expression<[DW_OP_deref]> = %arg0 : !llvm.ptr
    llvm.intr.dbg.label #di_label
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb1:  // pred: ^bb0
    %0 = llvm.load %arg0 {access_groups = [#access_group], alias_scopes = [#alias_scope], tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    llvm.return
  }
}

