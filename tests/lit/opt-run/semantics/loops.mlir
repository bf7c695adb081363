// Loops, branches and affine arithmetic.
// The digest is the one that LLVM's compiled code gives.
// RUN: opt-run %s | FileCheck %s
// CHECK: digest: a4ae66b5b64858bf
func.func @main(%x: memref<8xf32>) -> (f32, f32, i8, index, index, index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c7 = arith.constant 7 : index
  %start = arith.constant 0.5 : f32
  %low = arith.constant 100 : i8
  %high = arith.constant -100 : i8
  %step = arith.constant 20 : i8
  %sum = scf.parallel (%i) = (%c1) to (%c7) step (%c2) init (%start) -> f32 {
    %v = memref.load %x[%i] : memref<8xf32>
    scf.reduce(%v : f32) {
    ^bb0(%a: f32, %b: f32):
      %c = arith.subf %a, %b : f32
      scf.reduce.return %c : f32
    }
  }
  %product = affine.parallel (%i, %j) = (0, max(1, 0)) to (min(3, 2), 4) reduce ("mulf") -> f32 {
    %v = affine.load %x[%i * 4 + %j] : memref<8xf32>
    affine.yield %v : f32
  }
  %last = scf.for unsigned %i = %low to %high step %step iter_args(%seen = %low) -> i8 : i8 {
    scf.yield %i : i8
  }
  %picked = affine.for %i = 1 to 8 step 3 iter_args(%total = %c0) -> index {
    %term = affine.if affine_set<(i) : (i mod 2 - 1 == 0)>(%i) -> index {
      affine.yield %i : index
    } else {
      affine.yield %c2 : index
    }
    %next = arith.addi %total, %term : index
    affine.yield %next : index
  }
  %digits:3 = affine.delinearize_index %picked into (2, %c3) : index, index, index
  %r6 = affine.linearize_index [%c1, %c2, %c3] by (9, %c7, 5) : index
  %r7 = affine.apply affine_map<(i)[s] -> ((i - s) floordiv 4 + (i - s) mod 4 * 10)>(%c1)[%c7]
  %r8 = affine.min affine_map<(i) -> (i + 2, 4)>(%c3)
  %r9 = affine.max affine_map<(i) -> (i + 2, 4)>(%c3)
  return %sum, %product, %last, %digits#0, %digits#1, %digits#2, %r6, %r7, %r8, %r9 : f32, f32, i8, index, index,
    index, index, index, index, index
}
