// An access must lie within its view, the view within its source, and the bytes within their allocation.
// RUN: not opt-run %s --entry next_row --arg 1=4 2>&1 | FileCheck %s --check-prefix=NEXT-ROW
// RUN: not opt-run %s --entry past_allocation 2>&1 | FileCheck %s --check-prefix=PAST-ALLOCATION
// RUN: not opt-run %s --entry stray_view --arg 1=3 2>&1 | FileCheck %s --check-prefix=STRAY-VIEW
// RUN: not opt-run %s --entry sizes_differ --shapes '5 4' 2>&1 | FileCheck %s --check-prefix=SIZES-DIFFER
// RUN: not opt-run %s --entry window --shapes 65 2>&1 | FileCheck %s --check-prefix=WINDOW
// RUN: not opt-run %s --entry broken_promise --shapes 3 2>&1 | FileCheck %s --check-prefix=BROKEN-PROMISE

func.func @next_row(%a: memref<2x4xf32>, %i: index) -> f32 {
  %c0 = arith.constant 0 : index
  // NEXT-ROW-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: out of bounds: index [0, 4] in a buffer of shape [2, 4]
  %x = memref.load %a[%c0, %i] : memref<2x4xf32>
  return %x : f32
}

func.func @past_allocation(%x: f32) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %bytes = memref.alloca() {alignment = 4} : memref<8xi8>
  %v = memref.view %bytes[%c8][] : memref<8xi8> to memref<1xf32>
  // PAST-ALLOCATION-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: out of bounds: bytes 8 to 12 of an allocation of 8 bytes
  memref.store %x, %v[%c0] : memref<1xf32>
  return
}

func.func @stray_view(%a: memref<2x4xf32>, %i: index, %y: memref<2xf32>) {
  %v = memref.subview %a[0, %i] [1, 2] [1, 1] : memref<2x4xf32> to memref<2xf32, strided<[1], offset: ?>>
  // STRAY-VIEW-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: out of bounds: the view reaches outside
  memref.copy %v, %y : memref<2xf32, strided<[1], offset: ?>> to memref<2xf32>
  return
}

func.func @sizes_differ(%a: memref<?xf32>, %b: memref<?xf32>) {
  // SIZES-DIFFER-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: out of bounds: loop 0 runs 5 times
  linalg.copy ins(%a : memref<?xf32>) outs(%b : memref<?xf32>)
  return
}

func.func @window(%a: memref<?xf32>, %k: memref<3xf32>, %b: memref<64xf32>) {
  // WINDOW-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: out of bounds: index [65]
  linalg.conv_1d ins(%a, %k : memref<?xf32>, memref<3xf32>) outs(%b : memref<64xf32>)
  return
}

func.func @broken_promise(%a: memref<?xf32>, %pad: f32) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  // BROKEN-PROMISE-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: out of bounds: index [3]
  %v = vector.transfer_read %a[%c0], %pad {in_bounds = [true]} : memref<?xf32>, vector<4xf32>
  return %v : vector<4xf32>
}
