// Restoring the stack pointer ends all that was allocated since it was saved. Nothing here may change.
// RUN: opt-tool %s > %t
// RUN: opt-tool --sink-allocations --eliminate-copies --share-buffers --schedule-for-memory %s | diff %t -

func.func @allocated_before_the_save(%x: f32, %i: index) -> f32 {
  %a = memref.alloca() : memref<8xf32>
  %saved = "llvm.intr.stacksave"() : () -> !llvm.ptr
  memref.store %x, %a[%i] : memref<8xf32>
  "llvm.intr.stackrestore"(%saved) : (!llvm.ptr) -> ()
  %v = memref.load %a[%i] : memref<8xf32>
  return %v : f32
}

func.func @copy_outlives_its_source(%x: f32, %i: index) -> f32 {
  %saved = "llvm.intr.stacksave"() : () -> !llvm.ptr
  %a = memref.alloca() : memref<8xf32>
  memref.store %x, %a[%i] : memref<8xf32>
  cf.br ^next
^next:
  %b = memref.alloc() : memref<8xf32>
  memref.copy %a, %b : memref<8xf32> to memref<8xf32>
  "llvm.intr.stackrestore"(%saved) : (!llvm.ptr) -> ()
  %v = memref.load %b[%i] : memref<8xf32>
  memref.dealloc %b : memref<8xf32>
  return %v : f32
}
