// A buffer that a callee made arrives with contents, so a later write to it can't go straight to the copy's target.
// RUN: opt-tool --eliminate-copies %s -o %t && opt-run --compare %s %t
// RUN: opt-tool --optimize-memory %s -o %t && opt-run --compare %s %t

func.func private @make(%x: i32) -> memref<4xi32> {
  %made = memref.alloc() : memref<4xi32>
  linalg.fill ins(%x : i32) outs(%made : memref<4xi32>)
  return %made : memref<4xi32>
}

func.func @main(%x: i32, %y: i32) -> memref<4xi32> {
  %c0 = arith.constant 0 : index
  %made = call @make(%x) : (i32) -> memref<4xi32>
  memref.store %y, %made[%c0] : memref<4xi32>
  %copy = memref.alloc() : memref<4xi32>
  memref.copy %made, %copy : memref<4xi32> to memref<4xi32>
  memref.dealloc %made : memref<4xi32>
  return %copy : memref<4xi32>
}
