// A load stays if anything may have written its place on any path to it.
// RUN: opt-tool %s -o %t.before
// RUN: opt-tool %s --forward-stores -o %t.after
// RUN: diff %t.before %t.after

func.func @aliasing_arguments(%p: memref<4xf32>, %q: memref<4xf32>, %a: f32, %i: index, %c: i1) -> f32 {
  memref.store %a, %p[%i] : memref<4xf32>
  affine.store %a, %q[0] : memref<4xf32>
  %x = memref.load %p[%i] : memref<4xf32>
  return %x : f32
}

func.func @unknown_op(%p: memref<4xf32>, %q: memref<4xf32>, %a: f32, %i: index, %c: i1) -> f32 {
  memref.store %a, %p[%i] : memref<4xf32>
  "other.op"() : () -> ()
  %x = memref.load %p[%i] : memref<4xf32>
  return %x : f32
}

func.func @one_path(%p: memref<4xf32>, %q: memref<4xf32>, %a: f32, %i: index, %c: i1) -> f32 {
  memref.store %a, %p[%i] : memref<4xf32>
  cf.cond_br %c, ^side, ^join
^side:
  affine.store %a, %q[0] : memref<4xf32>
  cf.br ^join
^join:
  %x = memref.load %p[%i] : memref<4xf32>
  return %x : f32
}

func.func @region(%p: memref<4xf32>, %q: memref<4xf32>, %a: f32, %i: index, %c: i1) -> f32 {
  memref.store %a, %p[%i] : memref<4xf32>
  scf.if %c {
    affine.store %a, %q[0] : memref<4xf32>
  }
  %x = memref.load %p[%i] : memref<4xf32>
  return %x : f32
}

func.func @earlier_iteration(%p: memref<4xf32>, %q: memref<4xf32>, %a: f32, %i: index, %c: i1) -> f32 {
  memref.store %a, %p[%i] : memref<4xf32>
  affine.for %k = 0 to 2 {
    %old = memref.load %p[%i] : memref<4xf32>
    %new = arith.addf %old, %a : f32
    memref.store %new, %p[%i] : memref<4xf32>
  }
  %x = memref.load %p[%i] : memref<4xf32>
  return %x : f32
}

"llvm.func"() <{sym_name = "use", function_type = !llvm.func<void (ptr)>}> ({}) : () -> ()

"llvm.func"() <{sym_name = "escaped", function_type = !llvm.func<i32 (i32)>}> ({
^entry(%a: i32):
  %one = "llvm.mlir.constant"() <{value = 1 : i32}> : () -> i32
  %s = "llvm.alloca"(%one) <{elem_type = i32}> : (i32) -> !llvm.ptr
  "llvm.store"(%a, %s) : (i32, !llvm.ptr) -> ()
  "llvm.call"(%s) <{callee = @use, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 0>}> : (!llvm.ptr) -> ()
  %r = "llvm.load"(%s) : (!llvm.ptr) -> i32
  "llvm.return"(%r) : (i32) -> ()
}) : () -> ()
