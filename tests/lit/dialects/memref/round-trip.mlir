// RUN: opt-tool %s | opt-tool | FileCheck %s
// RUN: opt-tool %s --mlir-print-op-generic | opt-tool | FileCheck %s

// CHECK{LITERAL}: memref.global "private" constant @table : memref<2x2xi32> = dense<[[1, 2], [3, 4]]> {alignment = 64 : i64}
// CHECK-NEXT: memref.global @scratch : memref<8xf32> = uninitialized
// CHECK-NEXT: memref.global "public" @outside : memref<f64, 2>
memref.global "private" constant @table : memref<2x2xi32> = dense<[[1, 2], [3, 4]]> {alignment = 64 : i64}
memref.global @scratch : memref<8xf32> = uninitialized
memref.global "public" @outside : memref<f64, 2>

// CHECK-LABEL: func.func @globals(
// CHECK-NEXT: %0 = memref.get_global @table : memref<2x2xi32>
func.func @globals() {
  %0 = memref.get_global @table : memref<2x2xi32>
  return
}

// CHECK-LABEL: func.func @allocation(
// CHECK-NEXT: %alloc = memref.alloc(%arg0) {alignment = 16 : i64} : memref<?x3xf32>
// CHECK-NEXT: %alloc_0 = memref.alloc()[%arg0] : memref<6xf32, strided<[1], offset: ?>>
// CHECK-NEXT: %alloca = memref.alloca() : memref<i8, 3>
// CHECK-NEXT: %alloc_1 = memref.alloc() : memref<5xi16>
// CHECK-NEXT: %0 = memref.realloc %alloc_1(%arg0) {alignment = 8 : i64} : memref<5xi16> to memref<?xi16>
// CHECK-NEXT: %1 = memref.realloc %0 : memref<?xi16> to memref<9xi16>
// CHECK-NEXT: memref.dealloc %1 : memref<9xi16>
// CHECK-NEXT: memref.alloca_scope  {
// CHECK-NEXT: %alloca_2 = memref.alloca(%arg0) : memref<?xf32>
// CHECK-NEXT: }
// CHECK-NEXT: %2 = memref.alloca_scope  -> (f32) {
// CHECK-NEXT: memref.alloca_scope.return %arg1 : f32
// CHECK-NEXT: } {note}
func.func @allocation(%n: index, %f: f32) {
  %0 = memref.alloc(%n) {alignment = 16} : memref<?x3xf32>
  %1 = memref.alloc()[%n] : memref<6xf32, strided<[1], offset: ?>>
  %2 = memref.alloca() : memref<i8, 3>
  %3 = memref.alloc() : memref<5xi16>
  %4 = memref.realloc %3(%n) {alignment = 8} : memref<5xi16> to memref<?xi16>
  %5 = memref.realloc %4 : memref<?xi16> to memref<9xi16>
  memref.dealloc %5 : memref<9xi16>
  memref.alloca_scope {
    %6 = memref.alloca(%n) : memref<?xf32>
  }
  %7 = memref.alloca_scope -> f32 {
    memref.alloca_scope.return %f : f32
  } {note}
  return
}

// CHECK-LABEL: func.func @access(
// CHECK-NEXT: %0 = memref.load %arg0[%arg3, %arg3] {alignment = 4 : i64, nontemporal = true} : memref<6x?xf32>
// CHECK-NEXT: memref.store %0, %arg1[%arg3, %arg3] : memref<?x7xf32>
// CHECK-NEXT: memref.copy %arg0, %arg1 : memref<6x?xf32> to memref<?x7xf32>
// CHECK-NEXT: %1 = memref.atomic_rmw addf %0, %arg0[%arg3, %arg3] : (f32, memref<6x?xf32>) -> f32
// CHECK-NEXT: %2 = memref.atomic_rmw xori %arg4, %arg2[] : (i32, memref<i32>) -> i32
// CHECK-NEXT: %3 = memref.generic_atomic_rmw %arg2[] : memref<i32> {
// CHECK-NEXT: ^bb0(%arg5: i32):
// CHECK-NEXT: memref.atomic_yield %arg5 : i32
// CHECK-NEXT: }
// CHECK-NEXT: memref.prefetch %arg0[%arg3, %arg3], write, locality<2>, data : memref<6x?xf32>
// CHECK-NEXT: memref.prefetch %arg2[], read, locality<0>, instr : memref<i32>
func.func @access(%m: memref<6x?xf32>, %o: memref<?x7xf32>, %c: memref<i32>, %i: index, %k: i32) {
  %0 = memref.load %m[%i, %i] {alignment = 4, nontemporal = true} : memref<6x?xf32>
  memref.store %0, %o[%i, %i] : memref<?x7xf32>
  memref.copy %m, %o : memref<6x?xf32> to memref<?x7xf32>
  %1 = memref.atomic_rmw addf %0, %m[%i, %i] : (f32, memref<6x?xf32>) -> f32
  %2 = memref.atomic_rmw xori %k, %c[] : (i32, memref<i32>) -> i32
  %3 = memref.generic_atomic_rmw %c[] : memref<i32> {
  ^bb0(%old: i32):
    memref.atomic_yield %old : i32
  }
  memref.prefetch %m[%i, %i], write, locality<2>, data : memref<6x?xf32>
  memref.prefetch %c[], read, locality<0>, instr : memref<i32>
  return
}

// CHECK-LABEL: func.func @dma(
// CHECK-NEXT: memref.dma_start %arg0[%arg3], %arg1[%arg3, %arg3], %arg3, %arg2[%arg3] : memref<9xf32>, memref<3x3xf32, 1>, memref<1xi32>
// CHECK-NEXT: memref.dma_start %arg1[%arg3, %arg3], %arg0[%arg3], %arg3, %arg2[%arg3], %arg3, %arg3 : memref<3x3xf32, 1>, memref<9xf32>, memref<1xi32>
// CHECK-NEXT: memref.dma_wait %arg2[%arg3], %arg3 : memref<1xi32>
func.func @dma(%a: memref<9xf32>, %b: memref<3x3xf32, 1>, %tag: memref<1xi32>, %i: index) {
  memref.dma_start %a[%i], %b[%i, %i], %i, %tag[%i] : memref<9xf32>, memref<3x3xf32, 1>, memref<1xi32>
  memref.dma_start %b[%i, %i], %a[%i], %i, %tag[%i], %i, %i : memref<3x3xf32, 1>, memref<9xf32>, memref<1xi32>
  memref.dma_wait %tag[%i], %i : memref<1xi32>
  return
}

// CHECK-LABEL: func.func @metadata(
// CHECK-NEXT: %dim = memref.dim %arg0, %arg2 : memref<6x?xf32, 1>
// CHECK-NEXT: %0 = memref.rank %arg1 : memref<*xf32>
// CHECK-NEXT: %intptr = memref.extract_aligned_pointer_as_index %arg1 : memref<*xf32> -> index
// CHECK-NEXT: %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<6x?xf32, 1> -> memref<f32, 1>, index, index, index, index, index
func.func @metadata(%m: memref<6x?xf32, 1>, %u: memref<*xf32>, %i: index) {
  %0 = memref.dim %m, %i : memref<6x?xf32, 1>
  %1 = memref.rank %u : memref<*xf32>
  %2 = memref.extract_aligned_pointer_as_index %u : memref<*xf32> -> index
  %3:6 = memref.extract_strided_metadata %m : memref<6x?xf32, 1> -> memref<f32, 1>, index, index, index, index, index
  return
}

// CHECK-LABEL: func.func @casts(
// CHECK-NEXT: %cast = memref.cast %arg0 : memref<6x2xf32> to memref<?x2xf32, strided<[?, 1], offset: ?>>
// CHECK-NEXT: %cast_0 = memref.cast %arg0 : memref<6x2xf32> to memref<*xf32>
// CHECK-NEXT: %memspacecast = memref.memory_space_cast %arg0 : memref<6x2xf32> to memref<6x2xf32, 4>
// CHECK-NEXT: %reinterpret_cast = memref.reinterpret_cast %cast_0 to offset: [2], sizes: [%arg2, 3], strides: [3, 1] : memref<*xf32> to memref<?x3xf32, strided<[3, 1], offset: 2>>
// CHECK-NEXT: %view = memref.view %arg1[%arg2][%arg2] : memref<96xi8> to memref<?x2xf64>
// CHECK-NEXT: %assume_align = memref.assume_alignment %arg0, 32 : memref<6x2xf32>
// CHECK-NEXT: %0:2 = memref.distinct_objects %arg0, %arg1 : memref<6x2xf32>, memref<96xi8>
func.func @casts(%m: memref<6x2xf32>, %b: memref<96xi8>, %i: index) {
  %0 = memref.cast %m : memref<6x2xf32> to memref<?x2xf32, strided<[?, 1], offset: ?>>
  %1 = memref.cast %m : memref<6x2xf32> to memref<*xf32>
  %2 = memref.memory_space_cast %m : memref<6x2xf32> to memref<6x2xf32, 4>
  %3 = memref.reinterpret_cast %1 to offset: [2], sizes: [%i, 3], strides: [3, 1] : memref<*xf32> to memref<?x3xf32, strided<[3, 1], offset: 2>>
  %4 = memref.view %b[%i][%i] : memref<96xi8> to memref<?x2xf64>
  %5 = memref.assume_alignment %m, 32 : memref<6x2xf32>
  %6:2 = memref.distinct_objects %m, %b : memref<6x2xf32>, memref<96xi8>
  return
}

// CHECK-LABEL: func.func @views(
// CHECK-NEXT: %subview = memref.subview %arg0[1, 2] [2, 4] [2, 1] : memref<6x10xf32> to memref<2x4xf32, strided<[20, 1], offset: 12>>
// CHECK-NEXT: %subview_0 = memref.subview %arg0[0, %arg3] [%arg3, 1] [1, 1] : memref<6x10xf32> to memref<?xf32, strided<[10], offset: ?>>
// CHECK-NEXT: %subview_1 = memref.subview %arg0[3, 0] [1, 1] [1, 1] : memref<6x10xf32> to memref<1xf32, strided<[1], offset: 30>>
// CHECK-NEXT{LITERAL}: %expand_shape = memref.expand_shape %subview [[0], [1, 2]] output_shape [2, 2, 2] : memref<2x4xf32, strided<[20, 1], offset: 12>> into memref<2x2x2xf32, strided<[20, 2, 1], offset: 12>>
// CHECK-NEXT{LITERAL}: %expand_shape_2 = memref.expand_shape %arg1 [[0, 1]] output_shape [%arg3, 5] : memref<?xf32> into memref<?x5xf32>
// CHECK-NEXT{LITERAL}: %collapse_shape = memref.collapse_shape %expand_shape [[0], [1, 2]] : memref<2x2x2xf32, strided<[20, 2, 1], offset: 12>> into memref<2x4xf32, strided<[20, 1], offset: 12>>
// CHECK-NEXT: %collapse_shape_3 = memref.collapse_shape %subview_1 [] : memref<1xf32, strided<[1], offset: 30>> into memref<f32, strided<[], offset: 30>>
// CHECK-NEXT: %reshape = memref.reshape %arg0(%arg2) : (memref<6x10xf32>, memref<3xindex>) -> memref<?x?x?xf32>
// CHECK-NEXT: %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) : memref<6x10xf32> to memref<10x6xf32, strided<[1, 10]>>
func.func @views(%m: memref<6x10xf32>, %d: memref<?xf32>, %s: memref<3xindex>, %i: index) {
  %0 = memref.subview %m[1, 2] [2, 4] [2, 1] : memref<6x10xf32> to memref<2x4xf32, strided<[20, 1], offset: 12>>
  %1 = memref.subview %m[0, %i] [%i, 1] [1, 1] : memref<6x10xf32> to memref<?xf32, strided<[10], offset: ?>>
  %2 = memref.subview %m[3, 0] [1, 1] [1, 1] : memref<6x10xf32> to memref<1xf32, strided<[1], offset: 30>>
  %3 = memref.expand_shape %0 [[0], [1, 2]] output_shape [2, 2, 2] : memref<2x4xf32, strided<[20, 1], offset: 12>> into memref<2x2x2xf32, strided<[20, 2, 1], offset: 12>>
  %4 = memref.expand_shape %d [[0, 1]] output_shape [%i, 5] : memref<?xf32> into memref<?x5xf32>
  %5 = memref.collapse_shape %3 [[0], [1, 2]] : memref<2x2x2xf32, strided<[20, 2, 1], offset: 12>> into memref<2x4xf32, strided<[20, 1], offset: 12>>
  %6 = memref.collapse_shape %2 [] : memref<1xf32, strided<[1], offset: 30>> into memref<f32, strided<[], offset: 30>>
  %7 = memref.reshape %m(%s) : (memref<6x10xf32>, memref<3xindex>) -> memref<?x?x?xf32>
  %8 = memref.transpose %m (i, j) -> (j, i) : memref<6x10xf32> to memref<10x6xf32, strided<[1, 10]>>
  return
}
