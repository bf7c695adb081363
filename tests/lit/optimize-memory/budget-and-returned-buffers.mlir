// RUN: opt-tool %s --optimize-memory=budget=24 --verify-diagnostics

// The address is stored, so callers can't take the result for a new buffer of their own.
func.func private @make(%cell: memref<memref<4xf32>>) -> memref<4xf32> {
  %a = memref.alloc() : memref<4xf32>
  memref.store %a, %cell[] : memref<memref<4xf32>>
  return %a : memref<4xf32>
}

// Each function keeps the budget, but together they hold 32 bytes.
func.func @main(%cell: memref<memref<4xf32>>) -> (memref<4xf32>, memref<4xf32>) {
  // expected-warning @+1 {{the budget of @main does not count what the functions that it calls allocate}}
  %made = call @make(%cell) : (memref<memref<4xf32>>) -> memref<4xf32>
  %own = memref.alloc() : memref<4xf32>
  return %made, %own : memref<4xf32>, memref<4xf32>
}
