// RUN: opt-tool --allow-unregistered-dialect %s > %t
// RUN: opt-tool --allow-unregistered-dialect --stream-buffers %s | diff - %t

!m = memref<8x8xf32>
#id = affine_map<(i, j) -> (i, j)>

// The output may overlap the input, so its first rows must not be written before the last are read.
func.func @aliased_arguments(%x: !m, %y: !m) {
  %a = memref.alloc() : !m
  linalg.exp ins(%x : !m) outs(%a : !m)
  linalg.negf ins(%a : !m) outs(%y : !m)
  memref.dealloc %a : !m
  return
}

// Each point needs a row and a column.
func.func @transposed_read(%x: !m) -> !m {
  %a = memref.alloc() : !m
  linalg.exp ins(%x : !m) outs(%a : !m)
  %b = memref.alloc() : !m
  linalg.generic {indexing_maps = [#id, affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>],
    iterator_types = ["parallel", "parallel"]} ins(%a, %a : !m, !m) outs(%b : !m) {
  ^bb0(%u: f32, %v: f32, %old: f32):
    %sum = arith.addf %u, %v : f32
    linalg.yield %sum : f32
  }
  memref.dealloc %a : !m
  return %b : !m
}

// The input changes between the two, and the second needs the new one.
func.func @input_overwritten(%x: !m, %y: !m) -> !m {
  %a = memref.alloc() : !m
  linalg.exp ins(%x : !m) outs(%a : !m)
  memref.copy %y, %x : !m to !m
  %b = memref.alloc() : !m
  linalg.add ins(%a, %x : !m, !m) outs(%b : !m)
  memref.dealloc %a : !m
  return %b : !m
}

// An unknown op may change the input.
func.func @unknown_op_between(%x: !m) -> !m {
  %a = memref.alloc() : !m
  linalg.exp ins(%x : !m) outs(%a : !m)
  "test.anything"() : () -> ()
  %b = memref.alloc() : !m
  linalg.negf ins(%a : !m) outs(%b : !m)
  memref.dealloc %a : !m
  return %b : !m
}

// The consumer can be seen from outside.
func.func @printing(%x: !m) -> !m {
  %a = memref.alloc() : !m
  linalg.exp ins(%x : !m) outs(%a : !m)
  %b = memref.alloc() : !m
  linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]} ins(%a : !m) outs(%b : !m) {
  ^bb0(%u: f32, %old: f32):
    vector.print %u : f32
    linalg.yield %u : f32
  }
  memref.dealloc %a : !m
  return %b : !m
}

// No row of %y may be written if the assertion fails for a later one.
func.func @assertion_before_visible_write(%x: !m, %y: !m {llvm.noalias}) {
  %a = memref.alloc() : !m
  linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]} ins(%x : !m) outs(%a : !m) {
  ^bb0(%u: f32, %old: f32):
    %is_number = arith.cmpf ord, %u, %u : f32
    cf.assert %is_number, "stop"
    linalg.yield %u : f32
  }
  linalg.negf ins(%a : !m) outs(%y : !m)
  memref.dealloc %a : !m
  return
}

// The assertion must have run before the division that it guards.
func.func @assertion_before_division(%x: !m, %n: i32, %p: i1) -> (!m, i32) {
  %a = memref.alloc() : !m
  linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]} ins(%x : !m) outs(%a : !m) {
  ^bb0(%u: f32, %old: f32):
    cf.assert %p, "stop"
    linalg.yield %u : f32
  }
  %q = arith.divsi %n, %n : i32
  %b = memref.alloc() : !m
  linalg.negf ins(%a : !m) outs(%b : !m)
  memref.dealloc %a : !m
  return %b, %q : !m, i32
}

// Past an atomic, another thread may change the input.
func.func @atomic_between(%x: !m, %flag: memref<i32> {llvm.noalias}, %one: i32) -> !m {
  %a = memref.alloc() : !m
  linalg.exp ins(%x : !m) outs(%a : !m)
  %old = memref.atomic_rmw addi %one, %flag[] : (i32, memref<i32>) -> i32
  %b = memref.alloc() : !m
  linalg.negf ins(%a : !m) outs(%b : !m)
  memref.dealloc %a : !m
  return %b : !m
}

// The insertion may be done in the input's memory.
func.func @tensor_between(%x: !m, %value: f32, %i: index) -> (!m, tensor<8x8xf32>) {
  %t = bufferization.to_tensor %x restrict writable : !m to tensor<8x8xf32>
  %a = memref.alloc() : !m
  linalg.exp ins(%x : !m) outs(%a : !m)
  %u = tensor.insert %value into %t[%i, %i] : tensor<8x8xf32>
  %b = memref.alloc() : !m
  linalg.negf ins(%a : !m) outs(%b : !m)
  memref.dealloc %a : !m
  return %b, %u : !m, tensor<8x8xf32>
}

// The function is written for the whole operands.
func.func @library_call(%x: !m) -> !m {
  %a = memref.alloc() : !m
  linalg.exp ins(%x : !m) outs(%a : !m)
  %b = memref.alloc() : !m
  linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"], library_call = "negate"}
    ins(%a : !m) outs(%b : !m) {
  ^bb0(%u: f32, %old: f32):
    %v = arith.negf %u : f32
    linalg.yield %v : f32
  }
  memref.dealloc %a : !m
  return %b : !m
}

// The consumer loads from anywhere in the buffer.
func.func @load_in_payload(%x: !m) -> !m {
  %c0 = arith.constant 0 : index
  %a = memref.alloc() : !m
  linalg.exp ins(%x : !m) outs(%a : !m)
  %b = memref.alloc() : !m
  linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]} ins(%a : !m) outs(%b : !m) {
  ^bb0(%u: f32, %old: f32):
    %first = memref.load %a[%c0, %c0] : !m
    %sum = arith.addf %u, %first : f32
    linalg.yield %sum : f32
  }
  memref.dealloc %a : !m
  return %b : !m
}

// The buffer is captured.
func.func @captured(%x: !m) -> !m {
  %a = memref.alloc() : !m
  "test.keep"(%a) : (!m) -> ()
  linalg.exp ins(%x : !m) outs(%a : !m)
  %b = memref.alloc() : !m
  linalg.negf ins(%a : !m) outs(%b : !m)
  memref.dealloc %a : !m
  return %b : !m
}

// The producer can be cut by rows only, and the sum would then take its elements in another order.
func.func @order_of_accumulation(%x: !m, %sum: memref<f32> {llvm.noalias}) {
  %a = memref.alloc() : !m
  memref.copy %x, %a : !m to !m
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, 0)>, #id], iterator_types = ["parallel", "parallel"]}
    ins(%a : !m) outs(%a : !m) {
  ^bb0(%first: f32, %old: f32):
    %new = arith.addf %first, %old : f32
    linalg.yield %new : f32
  }
  linalg.generic {indexing_maps = [affine_map<(j, i) -> (i, j)>, affine_map<(j, i) -> ()>],
    iterator_types = ["reduction", "reduction"]} ins(%a : !m) outs(%sum : memref<f32>) {
  ^bb0(%u: f32, %old: f32):
    %new = arith.addf %old, %u : f32
    linalg.yield %new : f32
  }
  memref.dealloc %a : !m
  return
}

// The chain could be streamed, but the peak is elsewhere.
func.func @below_the_peak(%x: !m, %y: !m {llvm.noalias}) {
  %a = memref.alloc() : !m
  linalg.exp ins(%x : !m) outs(%a : !m)
  linalg.negf ins(%a : !m) outs(%y : !m)
  memref.dealloc %a : !m
  %large = memref.alloc() : memref<100xf32>
  "test.keep"(%large) : (memref<100xf32>) -> ()
  memref.dealloc %large : memref<100xf32>
  return
}

// The sum can be cut by columns only, but the update reads from the next column what it wrote a row earlier.
!from = memref<7x7xf32, strided<[8, 1], offset: 1>>
!to = memref<7x7xf32, strided<[8, 1], offset: 8>>
func.func @skewed_update(%x: !m, %sum: memref<f32> {llvm.noalias}) {
  %a = memref.alloc() : !m
  memref.copy %x, %a : !m to !m
  %from = memref.subview %a[0, 1] [7, 7] [1, 1] : !m to !from
  %to = memref.subview %a[1, 0] [7, 7] [1, 1] : !m to !to
  linalg.exp ins(%from : !from) outs(%to : !to)
  linalg.generic {indexing_maps = [affine_map<(j, i) -> (i, j)>, affine_map<(j, i) -> ()>],
    iterator_types = ["reduction", "reduction"]} ins(%a : !m) outs(%sum : memref<f32>) {
  ^bb0(%u: f32, %old: f32):
    %new = arith.addf %old, %u : f32
    linalg.yield %new : f32
  }
  memref.dealloc %a : !m
  return
}
