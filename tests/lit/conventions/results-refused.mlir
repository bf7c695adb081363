// RUN: opt-tool %s --optimize-memory=results=arguments --split-input-file --verify-diagnostics
// RUN: not opt-tool %s --split-input-file -p 'builtin.module(func.func(optimize-memory{results=arguments}))' 2>&1 | FileCheck %s --check-prefix=NESTED
// RUN: not opt-tool %s --optimize-memory=results=outputs 2>&1 | FileCheck %s --check-prefix=VALUE

// NESTED: error: {{.*}}results=arguments or donate=, which need a module
// VALUE: expected returned or arguments

// The caller writes to its own argument through the result.
// expected-warning @below {{@same returns its results in spite of results=arguments: the module calls it, and result 0 may be no allocation of its own}}
func.func @same(%x: memref<8xf32>) -> memref<8xf32> {
  return %x : memref<8xf32>
}
func.func @main(%x: memref<8xf32>, %v: f32) {
  %y = call @same(%x) : (memref<8xf32>) -> memref<8xf32>
  linalg.fill ins(%v : f32) outs(%y : memref<8xf32>)
  return
}

// -----

// expected-warning @below {{result 0 has a dynamic size or a layout}}
func.func @sized(%n: index) -> memref<?xf32> {
  %a = memref.alloc(%n) : memref<?xf32>
  return %a : memref<?xf32>
}
func.func @main(%n: index) {
  %a = call @sized(%n) : (index) -> memref<?xf32>
  memref.dealloc %a : memref<?xf32>
  return
}

// -----

// expected-warning @below {{it is referred to other than by a call}}
func.func @named() -> memref<8xf32> {
  %a = memref.alloc() : memref<8xf32>
  return %a : memref<8xf32>
}
func.func @main() -> (() -> memref<8xf32>) {
  %f = func.constant @named : () -> memref<8xf32>
  return %f : () -> memref<8xf32>
}

// -----

// expected-warning @below {{nothing tells whether result 0 is to be freed}}
func.func @either(%x: memref<8xf32>, %p: i1) -> memref<8xf32> {
  %r = scf.if %p -> memref<8xf32> {
    %a = memref.alloc() : memref<8xf32>
    scf.yield %a : memref<8xf32>
  } else {
    scf.yield %x : memref<8xf32>
  }
  return %r : memref<8xf32>
}
