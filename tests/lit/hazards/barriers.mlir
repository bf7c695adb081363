// Past a barrier, a thread sees what the others wrote before it, so nothing that they share is carried across.
// RUN: opt-tool --optimize-memory %s | FileCheck %s
// RUN: opt-tool --forward-stores --cse --eliminate-copies --share-buffers --mem2reg --plan-memory %s | FileCheck %s

// CHECK-LABEL: func @handover
// CHECK: gpu.barrier
// CHECK: memref.load {{.*}}workgroup
// CHECK: gpu.barrier
// CHECK: gpu.barrier
// CHECK: memref.load {{.*}}workgroup
!tile = memref<4xf32, #gpu.address_space<workgroup>>
func.func @handover(%x: f32, %y: f32, %out: memref<2xf32>) {
  %c0 = arith.constant 0 : index
  %tile = memref.alloc() : !tile
  scf.forall (%warp) in (2) {
    %consumes = arith.cmpi eq, %warp, %c0 : index
    scf.if %consumes {
      "gpu.barrier"() : () -> ()
      %first = memref.load %tile[%c0] : !tile
      "gpu.barrier"() : () -> ()
      "gpu.barrier"() : () -> ()
      %second = memref.load %tile[%c0] : !tile
      %d = arith.subf %second, %first : f32
      memref.store %d, %out[%warp] : memref<2xf32>
    } else {
      memref.store %x, %tile[%c0] : !tile
      "gpu.barrier"() : () -> ()
      "gpu.barrier"() : () -> ()
      memref.store %y, %tile[%c0] : !tile
      "gpu.barrier"() : () -> ()
    }
  } {mapping = [#gpu.warp<x>]}
  memref.dealloc %tile : !tile
  return
}

// The barrier is in a callee.
// CHECK-LABEL: func @reverse
// CHECK: call @sync
// CHECK: memref.copy
// CHECK: call @sync
// CHECK: linalg.add
!rows = memref<4x16xf32, 3>
!row = memref<16xf32, strided<[1], offset: ?>, 3>
!global = memref<16xf32, strided<[1], offset: ?>>
func.func private @sync() {
  "gpu.barrier"() : () -> ()
  return
}

func.func @reverse(%x: memref<4x16xf32>, %y: memref<4x16xf32>) {
  %tile = memref.alloc() : !rows
  scf.forall (%i) in (4) {
    %j = affine.apply affine_map<(i) -> (3 - i)>(%i)
    %in = memref.subview %x[%i, 0] [1, 16] [1, 1] : memref<4x16xf32> to !global
    %out = memref.subview %y[%i, 0] [1, 16] [1, 1] : memref<4x16xf32> to !global
    %own = memref.subview %tile[%i, 0] [1, 16] [1, 1] : !rows to !row
    %other = memref.subview %tile[%j, 0] [1, 16] [1, 1] : !rows to !row
    linalg.exp ins(%in : !global) outs(%own : !row)
    func.call @sync() : () -> ()
    %saved = memref.alloc() : memref<16xf32, 3>
    memref.copy %other, %saved : !row to memref<16xf32, 3>
    func.call @sync() : () -> ()
    linalg.add ins(%saved, %own : memref<16xf32, 3>, !row) outs(%out : !global)
    memref.dealloc %saved : memref<16xf32, 3>
    linalg.negf ins(%own : !row) outs(%own : !row)
    func.call @sync() : () -> ()
    linalg.mul ins(%other, %out : !row, !global) outs(%out : !global)
  } {mapping = [#gpu.thread<x>]}
  memref.dealloc %tile : !rows
  return
}

// All threads of a kernel have its workgroup buffers in common. They keep their own memory, and their frees stay.
// CHECK-LABEL: func @kernel
// CHECK-COUNT-2: memref.alloc() : memref<64xf32, #gpu.address_space<workgroup>>
// CHECK: arith.addf
// CHECK-COUNT-2: memref.dealloc
!shared = memref<64xf32, #gpu.address_space<workgroup>>
func.func @kernel(%x: memref<64xf32>, %y: memref<64xf32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %t = "gpu.thread_id"() <{dimension = #gpu<dim x>}> : () -> index
  %near = arith.xori %t, %c1 : index
  %far = arith.xori %t, %c2 : index
  %a = memref.alloc() : !shared
  %b = memref.alloc() : !shared
  %v = memref.load %x[%t] : memref<64xf32>
  memref.store %v, %a[%t] : !shared
  "gpu.barrier"() : () -> ()
  %p = memref.load %a[%near] : !shared
  memref.store %p, %b[%t] : !shared
  "gpu.barrier"() : () -> ()
  %q = memref.load %b[%far] : !shared
  %r = arith.addf %p, %q : f32
  memref.store %r, %y[%t] : memref<64xf32>
  memref.dealloc %a : !shared
  memref.dealloc %b : !shared
  return
}

// CHECK-LABEL: func @scalar_of_a_workgroup
// CHECK: gpu.barrier
// CHECK: memref.load {{.*}}workgroup
func.func @scalar_of_a_workgroup(%first: i1, %x: f32) -> f32 {
  %slot = memref.alloca() : memref<f32, #gpu.address_space<workgroup>>
  scf.if %first {
    memref.store %x, %slot[] : memref<f32, #gpu.address_space<workgroup>>
  }
  "gpu.barrier"() : () -> ()
  %v = memref.load %slot[] : memref<f32, #gpu.address_space<workgroup>>
  return %v : f32
}

// `llvm.noalias` speaks of this thread's other pointers, not of other threads.
// CHECK-LABEL: func @restricted_argument
// CHECK: memref.copy
// CHECK: gpu.barrier
func.func @restricted_argument(%x: memref<8xf32> {llvm.noalias}, %y: memref<8xf32> {llvm.noalias}) {
  %saved = memref.alloca() : memref<8xf32>
  memref.copy %x, %saved : memref<8xf32> to memref<8xf32>
  "gpu.barrier"() : () -> ()
  linalg.exp ins(%saved : memref<8xf32>) outs(%y : memref<8xf32>)
  return
}

// A thread's own memory is as free as ever.
// CHECK-LABEL: func @private_memory
// CHECK-NOT: memref.load
// CHECK: return %arg0
func.func @private_memory(%x: f32) -> f32 {
  %slot = memref.alloca() : memref<f32, #gpu.address_space<private>>
  memref.store %x, %slot[] : memref<f32, #gpu.address_space<private>>
  "gpu.barrier"() : () -> ()
  %v = memref.load %slot[] : memref<f32, #gpu.address_space<private>>
  return %v : f32
}
