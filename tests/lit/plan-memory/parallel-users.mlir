// RUN: opt-tool %s --plan-memory | FileCheck %s

// Different iterations may be using the two at the same time.
// CHECK: tenure.arena_size = 64 :
func.func @main(%x: memref<8xf32>, %y: memref<8xf32>) {
  %c0 = arith.constant 0 : index
  %a = memref.alloc() : memref<8xf32>
  %b = memref.alloc() : memref<8xf32>
  scf.forall (%i) in (2) {
    %is_first = arith.cmpi eq, %i, %c0 : index
    scf.if %is_first {
      linalg.mul ins(%x, %x : memref<8xf32>, memref<8xf32>) outs(%a : memref<8xf32>)
      memref.copy %a, %x : memref<8xf32> to memref<8xf32>
    } else {
      linalg.mul ins(%y, %y : memref<8xf32>, memref<8xf32>) outs(%b : memref<8xf32>)
      memref.copy %b, %y : memref<8xf32> to memref<8xf32>
    }
  }
  return
}
