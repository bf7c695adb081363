// RUN: opt-tool %s --split-input-file --verify-diagnostics

// expected-error @+1 {{custom op 'llvm.func' is unknown (ops of the 'llvm' dialect pass through in generic form}}
llvm.func @f()

// -----

func.func @f(%n: i32) {
  // expected-error @+1 {{requires the type attribute 'elem_type'}}
  %slot = "llvm.alloca"(%n) : (i32) -> !llvm.ptr
  return
}

// -----

func.func @f(%to: !llvm.ptr) {
  // expected-error @+1 {{has operand segments that don't add up to its 0 successor operands}}
  "llvm.indirectbr"(%to)[^end] <{indbr_operand_segments = array<i32: 2>}> : (!llvm.ptr) -> ()
^end:
  return
}
