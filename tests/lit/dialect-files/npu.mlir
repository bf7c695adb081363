// RUN: opt-tool --load-dialect=%S/../../../examples/npu/npu.dialect %S/../../../examples/npu/model.mlir \
// RUN:   --optimize-memory=stream=false | FileCheck %s

// Seven allocations become three. The copy within the unit goes, and the transfer from the host stays.
// CHECK:      %[[STAGED:.*]] = npu.alloc : memref<256x64xf32>
// CHECK-NEXT: npu.dma %arg0 -> %[[STAGED]]
// CHECK-NEXT: %[[WIDE:.*]] = npu.alloc : memref<256x256xf32>
// CHECK-NEXT: npu.splat
// CHECK-NEXT: npu.matmul %[[STAGED]], %arg1 -> %[[WIDE]]
// CHECK-NEXT: npu.relu %[[WIDE]] -> %[[WIDE]]
// CHECK-NEXT: %[[ROWS:.*]] = npu.alloc : memref<256x64xf32>
// CHECK-NEXT: npu.splat
// CHECK-NEXT: npu.matmul %[[WIDE]], %arg2 -> %[[ROWS]]
// CHECK-NEXT: npu.free %[[WIDE]]
// CHECK-NEXT: npu.add %[[ROWS]], %[[STAGED]] -> %[[STAGED]]
// CHECK-NEXT: npu.free %[[ROWS]]
// CHECK-NEXT: npu.softmax %[[STAGED]] -> %[[STAGED]]
// CHECK-NEXT: return %[[STAGED]]

// With streaming, the wide buffer is never whole.
// RUN: opt-tool --load-dialect=%S/../../../examples/npu/npu.dialect %S/../../../examples/npu/model.mlir \
// RUN:   --optimize-memory | FileCheck %s --check-prefix=STREAM --implicit-check-not='memref<256x256xf32>'
// STREAM: scf.for
// STREAM: npu.relu
