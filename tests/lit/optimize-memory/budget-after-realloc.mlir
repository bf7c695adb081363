// A reallocation that shrinks keeps the old memory, so 600 bytes are held beside the 400 of the result.
// RUN: not opt-tool --optimize-memory=budget=900 %s 2>&1 | FileCheck %s
// RUN: opt-tool --optimize-memory=budget=1000 %s | opt-run - | FileCheck %s --check-prefix=PEAK
// RUN: opt-tool --memory-report=- --memory-report-all %s 2>&1 | FileCheck %s --check-prefix=PEAK

// CHECK: does not fit the budget of 900 bytes
// PEAK: peak: 1000 bytes
func.func @main(%x: f32) -> memref<100xf32> {
  %large = memref.alloc() : memref<150xf32>
  linalg.fill ins(%x : f32) outs(%large : memref<150xf32>)
  %small = memref.realloc %large : memref<150xf32> to memref<10xf32>
  %result = memref.alloc() : memref<100xf32>
  %part = memref.subview %result[0] [10] [1] : memref<100xf32> to memref<10xf32, strided<[1]>>
  linalg.fill ins(%x : f32) outs(%result : memref<100xf32>)
  linalg.exp ins(%small : memref<10xf32>) outs(%part : memref<10xf32, strided<[1]>>)
  memref.dealloc %small : memref<10xf32>
  return %result : memref<100xf32>
}
