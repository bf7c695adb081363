// A budget counts the padding of aligned allocations, here up to 4 KiB each: it is either really kept or an error.
// RUN: not opt-tool --optimize-memory=budget=2KiB %s -o /dev/null \
// RUN:   || judge.py --with 'opt-tool --optimize-memory=budget=2KiB' --at-most 2048 %s
func.func @main(%b0: memref<38x16xf32> {llvm.noalias}, %k: memref<3x1xf32> {llvm.noalias}, %b5: memref<28x16xf32> {llvm.noalias}) {
  %z = arith.constant 0.0 : f32
  %b1 = memref.alloc() {alignment = 4096 : i64} : memref<36x16xf32>
  linalg.fill ins(%z : f32) outs(%b1 : memref<36x16xf32>)
  linalg.conv_2d ins(%b0, %k : memref<38x16xf32>, memref<3x1xf32>) outs(%b1 : memref<36x16xf32>)
  %b2 = memref.alloc() {alignment = 4096 : i64} : memref<34x16xf32>
  linalg.fill ins(%z : f32) outs(%b2 : memref<34x16xf32>)
  linalg.conv_2d ins(%b1, %k : memref<36x16xf32>, memref<3x1xf32>) outs(%b2 : memref<34x16xf32>)
  memref.dealloc %b1 : memref<36x16xf32>
  %b3 = memref.alloc() {alignment = 4096 : i64} : memref<32x16xf32>
  linalg.fill ins(%z : f32) outs(%b3 : memref<32x16xf32>)
  linalg.conv_2d ins(%b2, %k : memref<34x16xf32>, memref<3x1xf32>) outs(%b3 : memref<32x16xf32>)
  memref.dealloc %b2 : memref<34x16xf32>
  %b4 = memref.alloc() {alignment = 4096 : i64} : memref<30x16xf32>
  linalg.fill ins(%z : f32) outs(%b4 : memref<30x16xf32>)
  linalg.conv_2d ins(%b3, %k : memref<32x16xf32>, memref<3x1xf32>) outs(%b4 : memref<30x16xf32>)
  memref.dealloc %b3 : memref<32x16xf32>
  linalg.fill ins(%z : f32) outs(%b5 : memref<28x16xf32>)
  linalg.conv_2d ins(%b4, %k : memref<30x16xf32>, memref<3x1xf32>) outs(%b5 : memref<28x16xf32>)
  memref.dealloc %b4 : memref<30x16xf32>
  return
}
