// RUN: opt-tool --stream-buffers=least-slice=5 %s > %t
// RUN: FileCheck %s --check-prefix=LEAST < %t
// RUN: opt-run --compare %s %t
// RUN: opt-tool --stream-buffers=slice-multiple=4 %s > %t
// RUN: FileCheck %s --check-prefix=MULTIPLE < %t
// RUN: opt-run --compare %s %t
// RUN: opt-tool --optimize-memory=slice-multiple=4 %s | FileCheck %s --check-prefix=MULTIPLE
// RUN: not opt-tool --stream-buffers=least-slice=-1 %s 2>&1 | FileCheck %s --check-prefix=BAD

// Left to itself the pass would take one row at a time.
// LEAST:    linalg.matvec ins(%{{.*}} : memref<5x3xf32>
// MULTIPLE: linalg.matvec ins(%{{.*}} : memref<4x3xf32>
// MULTIPLE: linalg.matvec ins(%{{.*}} : memref<2x3xf32,
// BAD:      error: {{.*}}least-slice
func.func @main(%x: memref<30x3xf32>, %v: memref<3xf32>, %y: memref<30xf32> {llvm.noalias}) {
  %a = memref.alloc() : memref<30x3xf32>
  linalg.exp ins(%x : memref<30x3xf32>) outs(%a : memref<30x3xf32>)
  linalg.matvec ins(%a, %v : memref<30x3xf32>, memref<3xf32>) outs(%y : memref<30xf32>)
  memref.dealloc %a : memref<30x3xf32>
  return
}
