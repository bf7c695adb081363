// A product of sizes may wrap around in 32 bits, and then a division doesn't undo it.
// RUN: opt-tool %s --optimize-memory -o %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t --shapes 70000

// CHECK: arith.muli
// CHECK: arith.divsi
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32>} {
  func.func @main(%x: memref<?xi8>) -> index {
    %c0 = arith.constant 0 : index
    %factor = arith.constant 32768 : index
    %n = memref.dim %x, %c0 : memref<?xi8>
    %product = arith.muli %n, %factor : index
    %quotient = arith.divsi %product, %factor : index
    return %quotient : index
  }
}
