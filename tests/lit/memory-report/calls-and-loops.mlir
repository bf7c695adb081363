// RUN: opt-tool %s --memory-report=- --memory-report-all -o %t 2>&1 | FileCheck %s

func.func private @make(%x: memref<8xf32>) -> memref<8xf32> {
  %scratch = memref.alloc() : memref<8xf32>
  %result = memref.alloc() : memref<8xf32>
  memref.copy %x, %scratch : memref<8xf32> to memref<8xf32>
  linalg.mul ins(%scratch, %scratch : memref<8xf32>, memref<8xf32>) outs(%result : memref<8xf32>)
  memref.dealloc %scratch : memref<8xf32>
  return %result : memref<8xf32>
}

// The callee's scratch counts during the call, its result only once, and its copy once for each iteration.
// CHECK-LABEL: memory of @main
// CHECK: peak: 64 bytes{{$}}
// CHECK: copied: 96 bytes{{$}}
// CHECK: op at peak: func.call
// CHECK: @make, 32 bytes
func.func @main(%x: memref<8xf32>) {
  affine.for %i = 0 to 3 {
    %made = func.call @make(%x) : (memref<8xf32>) -> memref<8xf32>
    memref.dealloc %made : memref<8xf32>
  }
  return
}

// CHECK-LABEL: memory of @dynamic
// CHECK: peak: 4 * arg1 bytes
// CHECK: copied: 0 bytes, plus 1 of dynamic size or count
// CHECK: %alloc : memref<?xf32>, 4 * arg1 bytes
func.func @dynamic(%x: memref<?xf32>, %size: index) {
  %a = memref.alloc(%size) : memref<?xf32>
  memref.copy %x, %a : memref<?xf32> to memref<?xf32>
  memref.dealloc %a : memref<?xf32>
  return
}
