// Where the passes bufferize, the peak before them is that with a buffer for each tensor.
// RUN: opt-tool %s --optimize-memory --memory-report=- -o /dev/null 2>&1 | FileCheck %s

// CHECK: @main: peak 8.00 KiB before, 4.00 KiB after
func.func @main(%x: tensor<1024xf32>) -> tensor<1024xf32> {
  %a = math.exp %x : tensor<1024xf32>
  %b = arith.negf %a : tensor<1024xf32>
  return %b : tensor<1024xf32>
}
