// A slot stays if no value of its type can stand for what happens to its bytes.
// RUN: opt-tool %s -o %t.before
// RUN: opt-tool %s --mem2reg -o %t.after
// RUN: diff %t.before %t.after

// The padding may be another member of a union.
llvm.func @padding_passed_on(%in: !llvm.ptr, %out: !llvm.ptr) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.struct<(i8, i32)> : (i32) -> !llvm.ptr
  "llvm.intr.memcpy.inline"(%slot, %in) <{isVolatile = false, len = 8}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memcpy.inline"(%out, %slot) <{isVolatile = false, len = 8}> : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

llvm.func @filled_in_part(%byte: i8) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  "llvm.intr.memset.inline"(%slot, %byte) <{isVolatile = false, len = 3}> : (!llvm.ptr, i8) -> ()
  %r = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %r : i32
}

llvm.func @past_the_end() -> i16 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %last = llvm.getelementptr %slot[3] : (!llvm.ptr) -> !llvm.ptr, i8
  %r = llvm.load %last : !llvm.ptr -> i16
  llvm.return %r : i16
}

llvm.func @part_of_a_byte(%a: i8) -> i1 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i8 : (i32) -> !llvm.ptr
  llvm.store %a, %slot : i8, !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> i1
  llvm.return %r : i1
}

// A cast between address spaces may change the bits.
llvm.func @other_space(%p: !llvm.ptr<1>) -> !llvm.ptr {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.ptr<1> : (i32) -> !llvm.ptr
  llvm.store %p, %slot : !llvm.ptr<1>, !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> !llvm.ptr
  llvm.return %r : !llvm.ptr
}

llvm.func @promise_escapes() -> !llvm.ptr {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %promise = llvm.intr.invariant.start 4, %slot : !llvm.ptr
  llvm.return %promise : !llvm.ptr
}
