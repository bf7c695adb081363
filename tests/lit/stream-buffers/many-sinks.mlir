// RUN: opt-tool --stream-buffers %s > %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t

// A training step. The loss and both gradients are sums over the batch, so one loop has all three. What needs a
// finished sum comes after it.
// CHECK-NOT:     memref.alloc() : memref<64x
// CHECK:         scf.for %{{.*}} = %c0 to %c64
// CHECK-NOT:       memref.alloc() : memref<64x
// CHECK:           linalg.reduce
// CHECK-COUNT-3:   linalg.matmul
// CHECK:         {{^    [}]}}
// CHECK:         linalg.sqrt
!batch = memref<64x4xf32>
!weights = memref<4x4xf32>
#first = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
func.func @main(%x: !batch, %w1: !weights, %w2: !weights) -> (memref<f32>, !weights, !weights) {
  %zero = arith.constant 0.0 : f32
  %hidden = memref.alloc() : !batch
  linalg.fill ins(%zero : f32) outs(%hidden : !batch)
  linalg.matmul ins(%x, %w1 : !batch, !weights) outs(%hidden : !batch)
  %out = memref.alloc() : !batch
  linalg.fill ins(%zero : f32) outs(%out : !batch)
  linalg.matmul ins(%hidden, %w2 : !batch, !weights) outs(%out : !batch)
  %squares = memref.alloc() : !batch
  linalg.square ins(%out : !batch) outs(%squares : !batch)
  %loss = memref.alloc() : memref<f32>
  linalg.fill ins(%zero : f32) outs(%loss : memref<f32>)
  linalg.reduce { arith.addf } ins(%squares : !batch) outs(%loss : memref<f32>) dimensions = [0, 1]
  linalg.sqrt ins(%loss : memref<f32>) outs(%loss : memref<f32>)
  %g2 = memref.alloc() : !weights
  linalg.fill ins(%zero : f32) outs(%g2 : !weights)
  linalg.matmul indexing_maps = #first ins(%hidden, %out : !batch, !batch) outs(%g2 : !weights)
  %back = memref.alloc() : !batch
  linalg.fill ins(%zero : f32) outs(%back : !batch)
  linalg.matmul ins(%out, %w2 : !batch, !weights) outs(%back : !batch)
  %g1 = memref.alloc() : !weights
  linalg.fill ins(%zero : f32) outs(%g1 : !weights)
  linalg.matmul indexing_maps = #first ins(%x, %back : !batch, !batch) outs(%g1 : !weights)
  memref.dealloc %hidden : !batch
  memref.dealloc %out : !batch
  memref.dealloc %squares : !batch
  memref.dealloc %back : !batch
  return %loss, %g1, %g2 : memref<f32>, !weights, !weights
}
