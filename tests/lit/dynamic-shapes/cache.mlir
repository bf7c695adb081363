// RUN: opt-tool --optimize-memory %s > %t
// RUN: FileCheck %s --implicit-check-not='memref.alloc({{.*}}x64xf32>' --implicit-check-not=copy < %t
// RUN: opt-run --compare %s %t --shapes '0x64 1x64 64'
// RUN: opt-run --compare %s %t --shapes '7x64 1x64 64'

// The keys are only read, so the scores come from the cache and the new row where those lie.
// CHECK: return
!keys = memref<?x64xf32>
!old = memref<?x64xf32, strided<[64, 1]>>
!new = memref<1x64xf32, strided<[64, 1], offset: ?>>
func.func @main(%cache: !keys, %key: memref<1x64xf32>, %query: memref<64xf32>) -> memref<?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  %past = memref.dim %cache, %c0 : !keys
  %all = arith.addi %past, %c1 : index
  %keys = memref.alloc(%all) : !keys
  %old = memref.subview %keys[0, 0] [%past, 64] [1, 1] : !keys to !old
  memref.copy %cache, %old : !keys to !old
  %new = memref.subview %keys[%past, 0] [1, 64] [1, 1] : !keys to !new
  memref.copy %key, %new : memref<1x64xf32> to !new
  %scores = memref.alloc(%all) : memref<?xf32>
  linalg.fill ins(%zero : f32) outs(%scores : memref<?xf32>)
  linalg.matvec ins(%keys, %query : !keys, memref<64xf32>) outs(%scores : memref<?xf32>)
  memref.dealloc %keys : !keys
  return %scores : memref<?xf32>
}
