// Indices take as many bytes as the data layout says, and a negative one survives being stored.
// RUN: opt-tool %s --plan-memory -o %t && FileCheck %s < %t
// RUN: opt-run %t | FileCheck %s --check-prefix=RESULT
// RUN: opt-run --compare %s %t

// CHECK: tenure.arena_size = 512
// RESULT: -14
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>} {
  func.func @main() -> index {
    %last = arith.constant 63 : index
    %number = arith.constant -7 : index
    %a = memref.alloc() : memref<64xindex>
    %b = memref.alloc() : memref<64xindex>
    linalg.fill ins(%number : index) outs(%a : memref<64xindex>)
    linalg.map { arith.addi } ins(%a, %a : memref<64xindex>, memref<64xindex>) outs(%b : memref<64xindex>)
    %sum = memref.load %b[%last] : memref<64xindex>
    memref.dealloc %a : memref<64xindex>
    memref.dealloc %b : memref<64xindex>
    return %sum : index
  }
}
