// Enumerations in their three forms, and attributes in the indices of `loops`.
// RUN: opt-tool --load-dialect=%S/convolution.dialect %s --split-input-file --verify-diagnostics -o %t
// RUN: FileCheck %s < %t
// RUN: opt-tool --load-dialect=%S/convolution.dialect %t --split-input-file --verify-roundtrip --mlir-print-op-generic \
// RUN:   | FileCheck %s --check-prefix=GENERIC

// CHECK:   dsp.convolve same %arg0, %arg1 -> %arg2 then<gelu> round nearest {dilation = 3 : i64, strides = [2]}
// CHECK:   dsp.convolve valid %arg0, %arg1 -> %arg2 {strides = dense<1> : tensor<1xi64>}
// GENERIC: activation = #dsp.activation<gelu>, dilation = 3 : i64, padding = #dsp<padding same>, rounding = 8 : i32
// GENERIC: activation = #dsp.activation<none>, dilation = 1 : i64, padding = #dsp<padding valid>, strides
func.func @fits(%signal: memref<13xf32>, %filter: memref<3xf32>, %out: memref<4xf32>) {
  dsp.convolve same %signal, %filter -> %out then<gelu> round nearest {strides = [2], dilation = 3}
    : memref<13xf32>, memref<3xf32>, memref<4xf32>
  dsp.convolve valid %signal, %filter -> %out round down {strides = dense<1> : tensor<1xi64>}
    : memref<13xf32>, memref<3xf32>, memref<4xf32>
  return
}

// -----

func.func @reaches_too_far(%signal: memref<12xf32>, %filter: memref<3xf32>, %out: memref<4xf32>) {
  // expected-error @+1 {{operand #0}}
  dsp.convolve same %signal, %filter -> %out {strides = array<i64: 2>, dilation = 3} : memref<12xf32>, memref<3xf32>, memref<4xf32>
  return
}

// -----

func.func @no_stride(%signal: memref<12xf32>, %filter: memref<3xf32>, %out: memref<4xf32>) {
  // expected-error @+1 {{needs 'strides[0]' to be an integer from 0 to 2^31 - 1}}
  dsp.convolve same %signal, %filter -> %out {strides = []} : memref<12xf32>, memref<3xf32>, memref<4xf32>
  return
}

// -----

func.func @one_place(%in: memref<4xf32>, %out: memref<8xf32>) {
  // expected-error @+1 {{has attributes with which an output is not indexed by 'i'}}
  "dsp.spread"(%in, %out) <{step = 0}> : (memref<4xf32>, memref<8xf32>) -> ()
  return
}

// -----

func.func @no_such_word(%x: memref<4xf32>) {
  // expected-error @+1 {{expected dsp.padding to be one of: valid, same}}
  dsp.convolve full %x, %x -> %x {strides = [1]} : memref<4xf32>, memref<4xf32>, memref<4xf32>
  return
}
