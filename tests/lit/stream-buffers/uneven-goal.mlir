// RUN: opt-tool --stream-buffers=goal=84 %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t
// RUN: opt-tool --stream-buffers=goal=1KiB %s | FileCheck %s --check-prefix=FITS

// The result takes 52 bytes, which leaves room for 4 of the 13 rows. The last row has ops of its own, so all shapes
// are static, and indices still count from the start of the whole.
// CHECK:      scf.for %[[ROW:.*]] = %c0 to %c16 step %c4
// CHECK:        linalg.generic {{.*}} outs({{.*}} : memref<4x2xi32>
// CHECK:          %[[LOCAL:.*]] = linalg.index 0
// CHECK-NEXT:     %[[GLOBAL:.*]] = affine.apply #{{.*}}(%[[LOCAL]], %[[ROW]])
// CHECK-NEXT:     arith.index_cast %[[GLOBAL]]
// CHECK:        linalg.generic {{.*}} outs({{.*}} : memref<1x2xi32,
// CHECK:        memref.subview %{{.*}}[12] [1] [1]
// FITS-NOT: scf.for
func.func @main() -> memref<13xi32> {
  %zero = arith.constant 0 : i32
  %a = memref.alloc() : memref<13x2xi32>
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
    outs(%a : memref<13x2xi32>) {
  ^bb0(%old: i32):
    %i = linalg.index 0 : index
    %row = arith.index_cast %i : index to i32
    linalg.yield %row : i32
  }
  %sums = memref.alloc() : memref<13xi32>
  linalg.fill ins(%zero : i32) outs(%sums : memref<13xi32>)
  linalg.reduce { arith.addi } ins(%a : memref<13x2xi32>) outs(%sums : memref<13xi32>) dimensions = [1]
  memref.dealloc %a : memref<13x2xi32>
  return %sums : memref<13xi32>
}
