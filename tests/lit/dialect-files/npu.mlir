// RUN: opt-tool --load-dialect=%S/../../../examples/npu/npu.dialect %S/../../../examples/npu/model.mlir \
// RUN:   --optimize-memory=stream=false | FileCheck %s

// Seven allocations become two, and the copies go.
// CHECK:      %[[WIDE:.*]] = npu.alloc : memref<256x256xf32>
// CHECK-NEXT: npu.splat
// CHECK-NEXT: npu.matmul %arg0, %arg1 -> %[[WIDE]]
// CHECK-NEXT: npu.relu %[[WIDE]] -> %[[WIDE]]
// CHECK-NEXT: %[[ROWS:.*]] = npu.alloc : memref<256x64xf32>
// CHECK-NEXT: npu.splat
// CHECK-NEXT: npu.matmul %[[WIDE]], %arg2 -> %[[ROWS]]
// CHECK-NEXT: npu.free %[[WIDE]]
// CHECK-NEXT: npu.add %[[ROWS]], %arg0 -> %[[ROWS]]
// CHECK-NEXT: npu.softmax %[[ROWS]] -> %[[ROWS]]
// CHECK-NEXT: return %[[ROWS]]

// With streaming, the wide buffer is never whole.
// RUN: opt-tool --load-dialect=%S/../../../examples/npu/npu.dialect %S/../../../examples/npu/model.mlir \
// RUN:   --optimize-memory | FileCheck %s --check-prefix=STREAM --implicit-check-not='memref<256x256xf32>'
// STREAM: scf.for
// STREAM: npu.relu
