// The first chain takes slices as large as there is room for, and so comes a little higher than the second. But it is
// the second that can't get lower.
// RUN: opt-tool %s --stream-buffers --memory-report=- -o %t 2>&1 | FileCheck %s
// RUN: opt-tool %s --stream-buffers --plan-memory --memory-report=- -o %t 2>&1 | FileCheck %s
// RUN: opt-tool %s --stream-buffers --memory-report=- --memory-report-all -o %t 2>&1 | FileCheck %s --check-prefix=ALL

!rows = memref<1600x1xf32>
!x = memref<36x68xf32>
!a = memref<34x66xf32>
!y = memref<32x64xf32>
!w = memref<3x3xf32>

// ALL:      after:
// ALL-NEXT: peak: 800 bytes
// ALL:      chain of 2 ops from linalg.exp {{.*}}: 800 bytes{{$}}
// ALL-NEXT: chain of 3 ops from linalg.fill {{.*}}: 792 bytes; it sets the peak
func.func @main(%in: !rows, %out: !rows {llvm.noalias}, %x: !x, %w: !w, %y: !y {llvm.noalias}) {
  %r = memref.alloc() : !rows
  linalg.exp ins(%in : !rows) outs(%r : !rows)
  linalg.negf ins(%r : !rows) outs(%out : !rows)
  memref.dealloc %r : !rows
  %zero = arith.constant 0.0 : f32
  // CHECK: The peak is set in the chain of 3 ops from linalg.fill (line [[@LINE+4]]) to linalg.conv_2d (line [[@LINE+6]])
  // CHECK-NEXT: (line [[@LINE+2]]) : memref<3x66xf32>
  // CHECK-NEXT: it is only a window on 8.77 KiB
  %a = memref.alloc() : !a
  linalg.fill ins(%zero : f32) outs(%a : !a)
  linalg.conv_2d ins(%x, %w : !x, !w) outs(%a : !a)
  linalg.conv_2d ins(%a, %w : !a, !w) outs(%y : !y)
  memref.dealloc %a : !a
  return
}
