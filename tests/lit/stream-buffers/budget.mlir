// RUN: opt-tool --optimize-memory %s | FileCheck %s --check-prefix=LOWEST
// RUN: opt-tool --optimize-memory=budget=0.35KiB %s > %t
// RUN: FileCheck %s --check-prefix=SOME < %t
// RUN: opt-run --compare %s %t
// RUN: opt-tool --optimize-memory=budget=1MB %s | FileCheck %s --check-prefix=WHOLE
// RUN: opt-tool --optimize-memory=stream=false %s | FileCheck %s --check-prefix=WHOLE
// RUN: not opt-tool --optimize-memory=budget=100 %s 2>&1 | FileCheck %s --check-prefix=MISSED
// RUN: not opt-tool --optimize-memory="stream=false budget=0.35KiB" %s 2>&1 | FileCheck %s --check-prefix=UNSTREAMED
// RUN: not opt-tool --optimize-memory=budget=2M %s 2>&1 | FileCheck %s --check-prefix=UNIT

// LOWEST:     memref.alloc() : memref<1x8xf32>
// SOME:       memref.alloc() : memref<4x8xf32>
// WHOLE-NOT:  scf.for
// MISSED:     error: @main does not fit the budget of 100 bytes: the lowest peak found is 224 bytes
// MISSED:     note: the peak holds 192 bytes for this memref<48xf32>
// MISSED:     note: the peak holds 32 bytes for this memref<1x8xf32>
// UNSTREAMED: the lowest peak found is 1728 bytes (1.69 KiB)
// UNIT:       unknown unit 'M'
func.func @main(%x: memref<48x2xf32>, %w: memref<2x8xf32>) -> memref<48xf32> {
  %zero = arith.constant 0.0 : f32
  %a = memref.alloc() : memref<48x8xf32>
  linalg.fill ins(%zero : f32) outs(%a : memref<48x8xf32>)
  linalg.matmul ins(%x, %w : memref<48x2xf32>, memref<2x8xf32>) outs(%a : memref<48x8xf32>)
  %y = memref.alloc() : memref<48xf32>
  linalg.fill ins(%zero : f32) outs(%y : memref<48xf32>)
  linalg.reduce { arith.addf } ins(%a : memref<48x8xf32>) outs(%y : memref<48xf32>) dimensions = [1]
  memref.dealloc %a : memref<48x8xf32>
  return %y : memref<48xf32>
}
