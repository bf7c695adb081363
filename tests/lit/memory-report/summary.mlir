// The text opens with the gain, and goes on with what sets the peak and what would lower it.
// RUN: opt-tool --split-input-file %s --optimize-memory -o %t.plain
// RUN: opt-tool --split-input-file %s --optimize-memory --memory-report=- -o %t 2>&1 | FileCheck %s
// RUN: diff %t %t.plain
// RUN: opt-tool --split-input-file %s --optimize-memory --memory-report=%t.json -o %t
// RUN: FileCheck %s --check-prefix=JSON < %t.json
// RUN: opt-tool --split-input-file %s --optimize-memory --memory-report=- --memory-report-trials=false -o %t 2>&1 \
// RUN:   | FileCheck %s --check-prefix=UNTRIED
// RUN: not opt-tool %s --memory-report-all 2>&1 | FileCheck %s --check-prefix=ALONE

// CHECK:      @aliased: peak 16.00 KiB before, 16.00 KiB after, the same
// CHECK:      The peak is set at linalg.{{.*}} (line {{[0-9]+}}), by:
// CHECK-NEXT:   16.00 KiB %alloc (line {{[0-9]+}}) : memref<64x64xf32>
// CHECK-NEXT:     at linalg.exp (line {{[0-9]+}}), a later op needs what this one touches all at once
// CHECK-NEXT:     try: mark argument 1 llvm.noalias, if no other argument or global can overlap; that saves 15.75 KiB
// CHECK:      For a lower peak:
// CHECK-NEXT:   donate what the caller no longer needs, with --optimize-memory=donate=0; that saves 16.00 KiB
// CHECK:      @separate: peak 16.00 KiB before, 256 bytes after, 64.00x lower
// CHECK:      --memory-report-all

// JSON:      "advice":"mark argument 1 llvm.noalias
// JSON-SAME: "obstacle":"at linalg.exp
// JSON-SAME: "remedies":[{"arguments":[0],"kind":"donate",
// JSON-SAME: {"arguments":[1],"kind":"noalias","percent":null,"saving":16128,
// JSON-SAME: "obstacle":"it is only a window on 16.00 KiB"
// JSON-SAME: "chains":[{"first":{"location":"{{[^"]*}}","op":"linalg.exp"},
// JSON-SAME: "ops":2,"peak":256,
// JSON-SAME: "curve":{{\[\[}}0.0,256]]
// JSON-SAME: "limit":{"buffers":[0],"chain":0,

// UNTRIED:     a later op needs
// UNTRIED-NOT: try:
// ALONE: --memory-report <FILE>

func.func @aliased(%x: memref<64x64xf32>, %y: memref<64xf32>) {
  %a = memref.alloc() : memref<64x64xf32>
  linalg.exp ins(%x : memref<64x64xf32>) outs(%a : memref<64x64xf32>)
  linalg.reduce { arith.addf } ins(%a : memref<64x64xf32>) outs(%y : memref<64xf32>) dimensions = [1]
  memref.dealloc %a : memref<64x64xf32>
  return
}

// -----

func.func @separate(%x: memref<64x64xf32>, %y: memref<64xf32> {llvm.noalias}) {
  %a = memref.alloc() : memref<64x64xf32>
  linalg.exp ins(%x : memref<64x64xf32>) outs(%a : memref<64x64xf32>)
  linalg.reduce { arith.addf } ins(%a : memref<64x64xf32>) outs(%y : memref<64xf32>) dimensions = [1]
  memref.dealloc %a : memref<64x64xf32>
  return
}
