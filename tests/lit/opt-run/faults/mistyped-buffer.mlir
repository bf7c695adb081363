// A buffer that is stored under one type can't be loaded under another.
// RUN: not opt-run %s 2>&1 | FileCheck %s
func.func @main(%row: memref<4xf32>) {
  %c0 = arith.constant 0 : index
  %bytes = memref.alloca() {alignment = 8} : memref<64xi8>
  %rows = memref.view %bytes[%c0][] : memref<64xi8> to memref<memref<4xf32>>
  %grids = memref.view %bytes[%c0][] : memref<64xi8> to memref<memref<2x2xf32>>
  memref.store %row, %rows[] : memref<memref<4xf32>>
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: undefined behaviour: the bytes hold no 'memref<2x2xf32>'
  %grid = memref.load %grids[] : memref<memref<2x2xf32>>
  %corner = memref.subview %grid[0, 0] [1, 1] [1, 1] : memref<2x2xf32> to memref<1x1xf32, strided<[2, 1]>>
  return
}
