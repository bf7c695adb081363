// A reallocation holds both buffers at once, and so does a loop that replaces its buffer by a clone.
// RUN: opt-tool %s --memory-report=- --memory-report-all -o /dev/null 2>&1 | FileCheck %s
// RUN: opt-run %s --entry realloc | FileCheck %s --check-prefix=REALLOC
// RUN: opt-run %s --entry clones | FileCheck %s --check-prefix=CLONES
// RUN: opt-run %s --entry of_a_view | FileCheck %s --check-prefix=VIEW

// CHECK-LABEL: memory of @realloc
// CHECK: peak: 4352 bytes
// REALLOC: peak: 4352 bytes
// CHECK-LABEL: memory of @clones
// CHECK: peak: 512 bytes
// CLONES: peak: 512 bytes
func.func @realloc(%x: memref<64xf32>) {
  %a = memref.alloc() : memref<64xf32>
  memref.copy %x, %a : memref<64xf32> to memref<64xf32>
  %b = memref.realloc %a : memref<64xf32> to memref<1024xf32>
  %s = memref.subview %b[0][64][1] : memref<1024xf32> to memref<64xf32, strided<[1]>>
  memref.copy %s, %x : memref<64xf32, strided<[1]>> to memref<64xf32>
  memref.dealloc %b : memref<1024xf32>
  return
}
func.func @clones(%x: memref<64xf32>) -> memref<64xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %a = bufferization.clone %x : memref<64xf32> to memref<64xf32>
  %r = scf.for %i = %c0 to %c4 step %c1 iter_args(%s = %a) -> memref<64xf32> {
    %n = bufferization.clone %s : memref<64xf32> to memref<64xf32>
    memref.dealloc %s : memref<64xf32>
    scf.yield %n : memref<64xf32>
  }
  return %r : memref<64xf32>
}

// The view grows, though its buffer is larger than the result. The bound lets the result keep the old size.
// CHECK-LABEL: memory of @of_a_view
// CHECK: peak: 2000 bytes
// VIEW: peak: 1900 bytes
func.func @of_a_view() {
  %a = memref.alloc() : memref<1000xi8>
  %v = memref.reinterpret_cast %a to offset: [0], sizes: [10], strides: [1] : memref<1000xi8> to memref<10xi8>
  %r = memref.realloc %v : memref<10xi8> to memref<900xi8>
  memref.dealloc %r : memref<900xi8>
  return
}
