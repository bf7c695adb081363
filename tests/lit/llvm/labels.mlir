// A block whose address may be taken is neither joined to the entry block, which has no address, nor erased.
// RUN: opt-tool %s --canonicalize | FileCheck %s

// CHECK-LABEL: func @jumped_to
// CHECK: llvm.br ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: llvm.blocktag
// CHECK-NEXT: llvm.return
llvm.func @jumped_to() -> !llvm.ptr {
  %to = llvm.blockaddress <function = @jumped_to, tag = <id = 1>> : !llvm.ptr
  llvm.br ^label
^label:
  llvm.blocktag <id = 1>
  llvm.br ^end
^end:
  llvm.return %to : !llvm.ptr
}

// CHECK-LABEL: func @never_reached
// CHECK: llvm.blocktag
llvm.func @never_reached() -> !llvm.ptr {
  %to = llvm.blockaddress <function = @never_reached, tag = <id = 1>> : !llvm.ptr
  llvm.return %to : !llvm.ptr
^label:
  llvm.blocktag <id = 1>
  llvm.unreachable
}

// What the labelled block needs stays with it. The rest of the function is simplified.
// CHECK-LABEL: func @needs_others
// CHECK-NOT: arith.muli
// CHECK: %[[SELF:.*]] = arith.addi %[[SELF]],
// CHECK-NOT: arith.muli
// CHECK: llvm.blocktag
// CHECK: llvm.return %[[SELF]] :
llvm.func @needs_others(%x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %same = arith.muli %x, %one : i32
  llvm.return %same : i32
^source:
  %self = arith.addi %self, %one : i32
  llvm.br ^source
^unneeded:
  %square = arith.muli %x, %x : i32
  llvm.return %square : i32
^label:
  llvm.blocktag <id = 1>
  llvm.br ^end
^end:
  llvm.return %self : i32
}
