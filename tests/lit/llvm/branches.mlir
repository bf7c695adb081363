// A switch and a computed jump pass values to each of their targets.
// RUN: opt-tool %s --mem2reg | FileCheck %s --implicit-check-not=llvm.alloca --implicit-check-not=llvm.load --implicit-check-not=llvm.store

// CHECK: "llvm.switch"(%arg0, %arg0, %arg0)[^bb2, ^bb1, ^bb2] <{case_operand_segments = array<i32: 0, 1>
// CHECK-SAME: operandSegmentSizes = array<i32: 1, 1, 1>
// CHECK: "llvm.indirectbr"(%arg2, %arg1)[^bb1, ^bb2] <{indbr_operand_segments = array<i32: 0, 1>}>

"llvm.func"() <{sym_name = "f", function_type = !llvm.func<i32 (i32, i32, ptr)>}> ({
^entry(%a: i32, %b: i32, %to: !llvm.ptr):
  %one = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
  %s = "llvm.alloca"(%one) <{elem_type = i32}> : (i32) -> !llvm.ptr
  "llvm.store"(%a, %s) : (i32, !llvm.ptr) -> ()
  "llvm.switch"(%a)[^end, ^set, ^end] <{case_operand_segments = array<i32: 0, 0>, case_values = dense<[1, 2]> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^set:
  "llvm.store"(%b, %s) : (i32, !llvm.ptr) -> ()
  "llvm.indirectbr"(%to)[^set, ^end] <{indbr_operand_segments = array<i32: 0, 0>}> : (!llvm.ptr) -> ()
^end:
  %r = "llvm.load"(%s) : (!llvm.ptr) -> i32
  "llvm.return"(%r) : (i32) -> ()
}) : () -> ()
