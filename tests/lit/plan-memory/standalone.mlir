// RUN: opt-tool %s --plan-memory=arena=global --split-input-file --verify-diagnostics | FileCheck %s
// RUN: opt-tool %s --plan-memory --split-input-file 2>&1 | FileCheck %s --check-prefix=HEAP --implicit-check-not=warning

// Only the strided copy would call a library.
// CHECK-LABEL: func.func @strided
// CHECK-NOT: memref.alloc
// CHECK: linalg.copy {backend.tag}
// CHECK-NEXT: memref.copy
// HEAP-LABEL: func.func @strided
// HEAP-COUNT-2: memref.copy
func.func @strided(%x: memref<4x4xf32>, %y: memref<6x6xf32>, %zero: f32) {
  %padded = memref.alloc() : memref<6x6xf32>
  linalg.fill ins(%zero : f32) outs(%padded : memref<6x6xf32>)
  %inner = memref.subview %padded[1, 1] [4, 4] [1, 1] : memref<6x6xf32> to memref<4x4xf32, strided<[6, 1], offset: 7>>
  memref.copy %x, %inner {backend.tag} : memref<4x4xf32> to memref<4x4xf32, strided<[6, 1], offset: 7>>
  memref.copy %padded, %y : memref<6x6xf32> to memref<6x6xf32>
  return
}

// CHECK-LABEL: func.func @unranked
// CHECK-NEXT: memref.copy
func.func @unranked(%x: memref<*xf32>, %y: memref<4xf32>) {
  // expected-warning @below {{this copy needs MLIR's run-time library, and can't become loops: it is unranked}}
  memref.copy %x, %y : memref<*xf32> to memref<4xf32>
  return
}

// -----

// CHECK-LABEL: func.func @returns
// CHECK: memref.copy
func.func @returns(%x: memref<4xf32, strided<[2]>>) -> memref<4xf32> {
  // expected-warning @below {{stays on the heap in spite of arena=global: it is returned; try --optimize-memory=results=arguments}}
  %y = memref.alloc() : memref<4xf32>
  // expected-warning @below {{can't become loops: the module has no structured op}}
  memref.copy %x, %y : memref<4xf32, strided<[2]>> to memref<4xf32>
  return %y : memref<4xf32>
}
