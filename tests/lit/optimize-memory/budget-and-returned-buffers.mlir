// RUN: opt-tool %s --optimize-memory=budget=24 --verify-diagnostics
// RUN: opt-tool %s --optimize-memory=budget=32

// The address is stored, so callers can't take the result for a new buffer of their own.
func.func private @make(%cell: memref<memref<4xf32>>) -> memref<4xf32> {
  %a = memref.alloc() : memref<4xf32>
  memref.store %a, %cell[] : memref<memref<4xf32>>
  return %a : memref<4xf32>
}

// Each function keeps the budget, but together they hold 32 bytes.
// expected-error @+1 {{@main does not fit the budget of 24 bytes: the lowest peak found is 32 bytes}}
func.func @main(%cell: memref<memref<4xf32>>) -> (memref<4xf32>, memref<4xf32>) {
  // expected-note @+1 {{the peak holds 16 bytes}}
  %made = call @make(%cell) : (memref<memref<4xf32>>) -> memref<4xf32>
  // expected-note @+1 {{the peak holds 16 bytes}}
  %own = memref.alloc() : memref<4xf32>
  return %made, %own : memref<4xf32>, memref<4xf32>
}
