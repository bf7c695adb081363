// Passes and the interpreter do the same with weights that are bytes as with those that are digits.
// RUN: opt-tool %s --emit-bytecode -o %t.bc
// RUN: opt-tool %s --fold-constants -o %t
// RUN: opt-tool %t.bc --fold-constants | diff - %t
// RUN: FileCheck %s < %t
// RUN: opt-run %t.bc --compare %t

// CHECK-NOT: linalg.transpose
// CHECK:     weights_folded: "0x10000000010402050306"
memref.global "private" constant @weights : memref<2x3xi8> = dense_resource<weights>

func.func @main(%out: memref<3x2xi8>) {
  %weights = memref.get_global @weights : memref<2x3xi8>
  %turned = memref.alloc() : memref<3x2xi8>
  linalg.transpose ins(%weights : memref<2x3xi8>) outs(%turned : memref<3x2xi8>) permutation = [1, 0]
  linalg.add ins(%turned, %turned : memref<3x2xi8>, memref<3x2xi8>) outs(%out : memref<3x2xi8>)
  memref.dealloc %turned : memref<3x2xi8>
  return
}

{-# dialect_resources: { builtin: { weights: "0x01000000010203040506" } } #-}
