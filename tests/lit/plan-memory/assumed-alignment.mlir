// A heap buffer with no `alignment` has malloc's 16 bytes, and keeps them if an op may count on that.
// RUN: opt-tool --plan-memory %s -o %t
// RUN: opt-run --entry=promised --compare %s %t
// RUN: opt-run --entry=assumed --compare %s %t
// RUN: opt-run --entry=in_callee --compare %s %t
// RUN: opt-run --entry=inserted --compare %s %t
// RUN: opt-tool --eliminate-copies %s | opt-run --entry=inserted --compare %s -
// RUN: opt-tool --optimize-memory --plan-memory %s -o %t
// RUN: opt-run --entry=promised --compare %s %t
// RUN: opt-run --entry=assumed --compare %s %t
// RUN: opt-run --entry=in_callee --compare %s %t
// RUN: opt-run --entry=inserted --compare %s %t

func.func @promised(%x: memref<9xf32>, %y: memref<5xf32>, %i: index) -> (vector<4xf32>, f32) {
  %c0 = arith.constant 0 : index
  %odd = memref.alloc() : memref<9xf32>
  %wide = memref.alloc() : memref<5xf32>
  linalg.negf ins(%x : memref<9xf32>) outs(%odd : memref<9xf32>)
  linalg.negf ins(%y : memref<5xf32>) outs(%wide : memref<5xf32>)
  %v = vector.load %wide[%c0] {alignment = 16} : memref<5xf32>, vector<4xf32>
  %e = memref.load %odd[%i] : memref<9xf32>
  memref.dealloc %odd : memref<9xf32>
  memref.dealloc %wide : memref<5xf32>
  return %v, %e : vector<4xf32>, f32
}

func.func @assumed(%x: memref<9xf32>, %y: memref<5xf32>, %i: index) -> (f32, f32) {
  %odd = memref.alloc() : memref<9xf32>
  %wide = memref.alloc() : memref<5xf32>
  %aligned = memref.assume_alignment %wide, 16 : memref<5xf32>
  linalg.negf ins(%x : memref<9xf32>) outs(%odd : memref<9xf32>)
  linalg.negf ins(%y : memref<5xf32>) outs(%aligned : memref<5xf32>)
  %v = memref.load %aligned[%i] : memref<5xf32>
  %e = memref.load %odd[%i] : memref<9xf32>
  memref.dealloc %odd : memref<9xf32>
  memref.dealloc %wide : memref<5xf32>
  return %v, %e : f32, f32
}

func.func private @read(%from: memref<5xf32>) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %v = vector.load %from[%c0] {alignment = 16} : memref<5xf32>, vector<4xf32>
  return %v : vector<4xf32>
}

func.func @in_callee(%x: memref<9xf32>, %y: memref<5xf32>, %i: index) -> (vector<4xf32>, f32) {
  %odd = memref.alloc() : memref<9xf32>
  %wide = memref.alloc() : memref<5xf32>
  linalg.negf ins(%x : memref<9xf32>) outs(%odd : memref<9xf32>)
  linalg.negf ins(%y : memref<5xf32>) outs(%wide : memref<5xf32>)
  %v = call @read(%wide) : (memref<5xf32>) -> vector<4xf32>
  %e = memref.load %odd[%i] : memref<9xf32>
  memref.dealloc %odd : memref<9xf32>
  memref.dealloc %wide : memref<5xf32>
  return %v, %e : vector<4xf32>, f32
}

// The second row of the result starts 20 bytes in.
func.func @inserted(%y: memref<5xf32>) -> (vector<4xf32>, memref<2x5xf32>) {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %rows = memref.alloc() : memref<2x5xf32>
  linalg.fill ins(%zero : f32) outs(%rows : memref<2x5xf32>)
  %row = memref.subview %rows[1, 0] [1, 5] [1, 1] : memref<2x5xf32> to memref<5xf32, strided<[1], offset: 5>>
  %wide = memref.alloc() : memref<5xf32>
  %any = memref.cast %wide : memref<5xf32> to memref<5xf32, strided<[1], offset: ?>>
  linalg.negf ins(%y : memref<5xf32>) outs(%wide : memref<5xf32>)
  %v = vector.load %any[%c0] {alignment = 16} : memref<5xf32, strided<[1], offset: ?>>, vector<4xf32>
  memref.copy %wide, %row : memref<5xf32> to memref<5xf32, strided<[1], offset: 5>>
  memref.dealloc %wide : memref<5xf32>
  return %v, %rows : vector<4xf32>, memref<2x5xf32>
}
