// RUN: opt-tool %s --plan-memory | FileCheck %s --check-prefix=IR
// RUN: opt-tool %s --memory-report=- --memory-report-all -o %t 2>&1 | FileCheck %s

// IR-NOT: memref.view
// CHECK-DAG: not planned: it is returned
// CHECK-DAG: not planned: its size doesn't follow from those of the arguments
// CHECK-DAG: not planned: its address escapes
// CHECK-DAG: not planned: its layout or element type can't be had as a view of bytes
// CHECK-DAG: not planned: func.call (line {{[0-9]+}}) may free it, and is no plain free
// CHECK-DAG: not planned: bufferization.dealloc (line {{[0-9]+}}) may free it, and is no plain free
// CHECK-DAG: not planned: it is made inside scf.forall (line {{[0-9]+}}), which may run in parallel
// CHECK-DAG: not planned: memref.distinct_objects (line {{[0-9]+}}) may promise that it is a separate allocation
func.func @all(%x: memref<8xf32>, %size: index, %free: i1) -> (memref<8xf32>, index) {
  %returned = memref.alloc() : memref<8xf32>
  %cell = memref.alloca() : memref<index>
  memref.store %size, %cell[] : memref<index>
  %loaded = memref.load %cell[] : memref<index>
  %dynamic = memref.alloc(%loaded) : memref<?xf32>
  %seen = memref.alloc() : memref<8xf32>
  %address = memref.extract_aligned_pointer_as_index %seen : memref<8xf32> -> index
  %strided = memref.alloc() : memref<8xf32, strided<[2]>>
  %given = memref.alloc() : memref<8xf32>
  call @consume(%given) : (memref<8xf32>) -> ()
  %maybe = memref.alloc() : memref<8xf32>
  bufferization.dealloc (%maybe : memref<8xf32>) if (%free)
  scf.forall (%i) in (4) {
    %private = memref.alloc() : memref<8xf32>
    memref.copy %x, %private : memref<8xf32> to memref<8xf32>
    memref.dealloc %private : memref<8xf32>
  }
  %apart = memref.alloc() : memref<8xf32>
  %both:2 = memref.distinct_objects %apart, %x : memref<8xf32>, memref<8xf32>
  return %returned, %address : memref<8xf32>, index
}

func.func private @consume(%x: memref<8xf32>) {
  memref.dealloc %x : memref<8xf32>
  return
}
