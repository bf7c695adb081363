// LLVM 22 lowers and runs the output, as it does the input. The two slices must not merge into one that drops a unit
// dimension and keeps another with a step of 2, on which --expand-strided-metadata crashes.
// RUN: judge.py --with 'opt-tool --optimize-memory' %s
func.func @main(%x: memref<2x7x5xf32>, %y: memref<7x1xf32>) {
  %plane = memref.subview %x[1, 0, 0] [1, 7, 3] [1, 1, 2] : memref<2x7x5xf32> to memref<7x3xf32, strided<[5, 2], offset: 35>>
  %column = memref.subview %plane[0, 1] [7, 1] [1, 1] : memref<7x3xf32, strided<[5, 2], offset: 35>> to memref<7x1xf32, strided<[5, 2], offset: 37>>
  linalg.abs ins(%column : memref<7x1xf32, strided<[5, 2], offset: 37>>) outs(%y : memref<7x1xf32>)
  return
}
