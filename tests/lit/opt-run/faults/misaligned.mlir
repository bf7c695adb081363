// An allocation has the alignment that it asks for and no more, so that no promise holds by luck.
// RUN: not opt-run %s --entry assumed 2>&1 | FileCheck %s --check-prefix=ASSUMED
// RUN: not opt-run %s --entry element 2>&1 | FileCheck %s --check-prefix=ELEMENT
// RUN: not opt-run %s --entry promised 2>&1 | FileCheck %s --check-prefix=PROMISED

func.func @assumed() {
  %a = memref.alloca() {alignment = 32} : memref<16xf32>
  %b = memref.assume_alignment %a, 32 : memref<16xf32>
  // ASSUMED-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: misaligned: the address is aligned to 32 bytes, not to 64
  %c = memref.assume_alignment %a, 64 : memref<16xf32>
  return
}

func.func @element(%x: f32) {
  %c2 = arith.constant 2 : index
  %bytes = memref.alloc() : memref<8xi8>
  %v = memref.view %bytes[%c2][] : memref<8xi8> to memref<f32>
  // ELEMENT-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: misaligned: the address is aligned to 2 bytes, not to 4
  memref.store %x, %v[] : memref<f32>
  return
}

func.func @promised(%a: memref<8xf32>) -> vector<4xf32> {
  %c1 = arith.constant 1 : index
  // PROMISED-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: misaligned
  %v = vector.load %a[%c1] {alignment = 16} : memref<8xf32>, vector<4xf32>
  return %v : vector<4xf32>
}
