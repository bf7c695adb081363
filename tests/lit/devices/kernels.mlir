// All threads run a kernel, so it gets no global arena, and its launches need its arguments to stay.
// RUN: opt-tool %s --plan-memory=arena=global 2>&1 | FileCheck %s
// RUN: opt-tool %s --plan-memory=arena=argument 2>&1 | FileCheck %s

// CHECK: @square allocates its arena in spite of
// CHECK-NOT: memref.global
// CHECK: gpu.func @square(%arg0: memref<64xf32>) kernel
gpu.module @kernels {
  gpu.func @square(%x: memref<64xf32>) kernel {
    %a = memref.alloc() : memref<64xf32>
    memref.copy %x, %a : memref<64xf32> to memref<64xf32>
    linalg.mul ins(%a, %a : memref<64xf32>, memref<64xf32>) outs(%x : memref<64xf32>)
    memref.dealloc %a : memref<64xf32>
    gpu.return
  }
}

// A result that becomes an argument goes before the function's own buffers.
// RUN: opt-tool %s --optimize-memory=results=arguments | FileCheck %s --check-prefix=RESULTS
// RESULTS: gpu.func @copy(%arg0: memref<4xf32>, %arg1: memref<4xf32> {{.*}}) workgroup(%arg2 : memref<4xf32, 3>)
gpu.module @helpers {
  gpu.func @copy(%x: memref<4xf32>) -> memref<4xf32> workgroup(%tile: memref<4xf32, 3>) {
    %a = memref.alloc() : memref<4xf32>
    memref.copy %x, %tile : memref<4xf32> to memref<4xf32, 3>
    gpu.barrier
    memref.copy %tile, %a : memref<4xf32, 3> to memref<4xf32>
    gpu.return %a : memref<4xf32>
  }
}
