// Tensors lie in buffers as one-shot bufferization would put them, and its promises are checked.
// RUN: opt-run %s --entry values | FileCheck %s --check-prefix=VALUES
// RUN: opt-run %s --entry passed_on | FileCheck %s --check-prefix=PASSED
// RUN: opt-run %s --entry stays_in_buffer | FileCheck %s --check-prefix=STAYS
// RUN: opt-run %s --entry in_place | FileCheck %s --check-prefix=IN-PLACE
// RUN: not opt-run %s --entry read_only 2>&1 | FileCheck %s --check-prefix=READ-ONLY
// RUN: opt-run %s --entry restricted
// RUN: not opt-run %s --entry restricted --alias 1=0+1 2>&1 | FileCheck %s --check-prefix=RESTRICT

!m = memref<2xi32>
!t = tensor<2xi32>

// An op works on a copy of a constant, and of a tensor that is read later.
// VALUES:      result 0: 2xi32 = [1, 2]
// VALUES-NEXT: result 1: 2xi32 = [2, 4]
// VALUES-NEXT: result 2: 2xi32 = [9, 4]
// VALUES:      peak: 0 bytes
func.func @values() -> (!t, !t, !t) {
  %c0 = arith.constant 0 : index
  %nine = arith.constant 9 : i32
  %a = arith.constant dense<[1, 2]> : !t
  %b = linalg.add ins(%a, %a : !t, !t) outs(%a : !t) -> !t
  %c = tensor.insert %nine into %b[%c0] : !t
  return %a, %b, %c : !t, !t, !t
}

// A callee works on a copy, also where its argument has the number that the tensor had in the function that made it.
// PASSED:      result 0: 2xi32 = [1, 1]
// PASSED-NEXT: result 1: 2xi32 = [9, 9]
func.func @passed_on() -> (!t, !t) {
  %one = arith.constant 1 : i32
  %nine = arith.constant 9 : i32
  %a = call @make(%one) : (i32) -> !t
  %b = call @overwrite(%nine, %a) : (i32, !t) -> !t
  return %a, %b : !t, !t
}

func.func private @make(%v: i32) -> !t {
  %t = tensor.splat %v : !t
  return %t : !t
}

func.func private @overwrite(%v: i32, %t: !t) -> !t {
  %u = linalg.fill ins(%v : i32) outs(%t : !t) -> !t
  return %u : !t
}

// STAYS: result 0: i32 = 9
func.func @stays_in_buffer(%x: !m) -> i32 {
  %c0 = arith.constant 0 : index
  %nine = arith.constant 9 : i32
  %t = bufferization.to_tensor %x restrict : !m to !t
  memref.store %nine, %x[%c0] : !m
  %v = tensor.extract %t[%c0] : !t
  return %v : i32
}

// Only a writable tensor is overwritten in its buffer.
// IN-PLACE:      argument 0: 2xi32 = [9, 9]
// IN-PLACE-NEXT: argument 1: 2xi32 = [{{[01]}}, {{[01]}}]
func.func @in_place(%x: !m, %y: !m) -> (!t, !t) {
  %nine = arith.constant 9 : i32
  %s = bufferization.to_tensor %x restrict writable : !m to !t
  %t = bufferization.to_tensor %y restrict : !m to !t
  %u = linalg.fill ins(%nine : i32) outs(%s : !t) -> !t
  %v = linalg.fill ins(%nine : i32) outs(%t : !t) -> !t
  return %u, %v : !t, !t
}

func.func @read_only(%t: !t, %v: i32) {
  %m = bufferization.to_buffer %t read_only : !t to !m
  // READ-ONLY: :[[@LINE+1]]:{{[0-9]+}}: error: write to a constant: the buffer is read-only
  affine.store %v, %m[0] : !m
  return
}

func.func @restricted(%x: !m, %y: !m, %t: !t) {
  bufferization.materialize_in_destination %t in restrict writable %x : (!t, !m) -> ()
  // RESTRICT: :[[@LINE+1]]:{{[0-9]+}}: error: undefined behaviour: two 'restrict' ops name the same memory
  bufferization.materialize_in_destination %t in restrict writable %y : (!t, !m) -> ()
  return
}
