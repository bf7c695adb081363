// RUN: opt-tool %s --print-memory-effects -o %t 2>&1 | FileCheck %s

// CHECK-LABEL: effects of @allocation
func.func @allocation() {
  // CHECK-NEXT: memref.alloc (line [[@LINE+1]]): allocate %alloc{{$}}
  %alloc = memref.alloc() : memref<5xi16>
  // CHECK-NEXT: memref.alloca (line [[@LINE+1]]): allocate %alloca on the stack{{$}}
  %alloca = memref.alloca() : memref<i8>
  // CHECK-NEXT: memref.realloc (line [[@LINE+1]]): read %alloc (part), allocate %0, write %0 (part), free %alloc{{$}}
  %0 = memref.realloc %alloc : memref<5xi16> to memref<9xi16>
  // CHECK-NEXT: memref.dealloc (line [[@LINE+1]]): free %0{{$}}
  memref.dealloc %0 : memref<9xi16>
  return
}

// CHECK-LABEL: effects of @access
func.func @access(%arg0: memref<6xf32>, %arg1: memref<6xf32>, %i: index) {
  // CHECK-NEXT: memref.load (line [[@LINE+1]]): read %arg0 (known part){{$}}
  %0 = memref.load %arg0[%i] : memref<6xf32>
  // CHECK-NEXT: memref.store (line [[@LINE+1]]): write %arg1 (known part){{$}}
  memref.store %0, %arg1[%i] : memref<6xf32>
  // CHECK-NEXT: memref.copy (line [[@LINE+1]]): read %arg0 (whole), write %arg1 (whole){{$}}
  memref.copy %arg0, %arg1 : memref<6xf32> to memref<6xf32>
  // CHECK-NEXT: memref.atomic_rmw (line [[@LINE+1]]): read %arg0 (known part), write %arg0 (known part){{$}}
  %1 = memref.atomic_rmw addf %0, %arg0[%i] : (f32, memref<6xf32>) -> f32
  // CHECK-NEXT: memref.prefetch (line [[@LINE+1]]): may read %arg0 (part), observable{{$}}
  memref.prefetch %arg0[%i], write, locality<2>, data : memref<6xf32>
  return
}

// CHECK-LABEL: effects of @background
func.func @background(%a: memref<f32>, %b: memref<f32, 1>, %tag: memref<i32>, %n: index) {
  // CHECK-NEXT: memref.dma_start (line [[@LINE+1]]): may read anything (part), may write anything (part), observable{{$}}
  memref.dma_start %a[], %b[], %n, %tag[] : memref<f32>, memref<f32, 1>, memref<i32>
  // CHECK-NEXT: memref.dma_wait (line [[@LINE+1]]): may read anything (part), may write anything (part), observable{{$}}
  memref.dma_wait %tag[], %n : memref<i32>
  return
}

// CHECK-LABEL: effects of @only_reshape_reads
func.func @only_reshape_reads(%arg0: memref<6xf32>, %arg1: memref<2xindex>, %i: index) {
  %0 = memref.subview %arg0[0] [2] [1] : memref<6xf32> to memref<2xf32>
  %1 = memref.dim %arg0, %i : memref<6xf32>
  %2 = memref.assume_alignment %arg0, 8 : memref<6xf32>
  // CHECK-NEXT: memref.reshape (line [[@LINE+1]]): read %arg1 (whole){{$}}
  %3 = memref.reshape %arg0(%arg1) : (memref<6xf32>, memref<2xindex>) -> memref<2x3xf32>
  return
}
// CHECK-NOT: (line
