// RUN: opt-tool %s --eliminate-copies -o %t && FileCheck %s < %t && opt-run --compare %s %t --integer-bound 1000

// A reduction has as many loops as its input has dimensions. It keeps them all when it reads a smaller source.
// CHECK-NOT: linalg.broadcast
// CHECK:     linalg.generic
// CHECK-SAME: iterator_types = ["reduction", "parallel", "parallel"]
// CHECK-SAME: ins(%arg0 : memref<4x2xi32>)
func.func @main(%in: memref<4x2xi32> {llvm.noalias}, %out: memref<3x2xi32> {llvm.noalias}) {
  %wide = memref.alloc() : memref<4x3x2xi32>
  linalg.broadcast ins(%in : memref<4x2xi32>) outs(%wide : memref<4x3x2xi32>) dimensions = [1]
  linalg.reduce { arith.addi } ins(%wide : memref<4x3x2xi32>) outs(%out : memref<3x2xi32>) dimensions = [0]
  memref.dealloc %wide : memref<4x3x2xi32>
  return
}
