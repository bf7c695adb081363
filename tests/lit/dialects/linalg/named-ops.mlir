// Each named op has the maps and the payload that its name promises, and both forms of it read back the same.
// RUN: opt-tool %s --mlir-print-op-generic --mlir-print-local-scope | FileCheck %s
// RUN: opt-tool %s --mlir-print-op-generic | opt-tool | opt-tool --mlir-print-op-generic --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: sym_name = "abs"
// CHECK: "math.absf"
func.func @abs(%arg0: memref<3xf32>, %arg1: memref<3xf32>) {
  linalg.abs ins(%arg0 : memref<3xf32>) outs(%arg1 : memref<3xf32>)
  return
}

// CHECK-LABEL: sym_name = "add"
// CHECK: "arith.addf"
func.func @add(%arg0: memref<3xf32>, %arg1: memref<3xf32>, %arg2: memref<3xf32>) {
  linalg.add ins(%arg0, %arg1 : memref<3xf32>, memref<3xf32>) outs(%arg2 : memref<3xf32>)
  return
}

// CHECK-LABEL: sym_name = "ceil"
// CHECK: "math.ceil"
func.func @ceil(%arg0: memref<3xf32>, %arg1: memref<3xf32>) {
  linalg.ceil ins(%arg0 : memref<3xf32>) outs(%arg1 : memref<3xf32>)
  return
}

// CHECK-LABEL: sym_name = "div"
// CHECK: "arith.divf"
func.func @div(%arg0: memref<3xf32>, %arg1: memref<3xf32>, %arg2: memref<3xf32>) {
  linalg.div ins(%arg0, %arg1 : memref<3xf32>, memref<3xf32>) outs(%arg2 : memref<3xf32>)
  return
}

// CHECK-LABEL: sym_name = "div_unsigned"
// CHECK: "arith.divui"
func.func @div_unsigned(%arg0: memref<3xi32>, %arg1: memref<3xi32>, %arg2: memref<3xi32>) {
  linalg.div_unsigned ins(%arg0, %arg1 : memref<3xi32>, memref<3xi32>) outs(%arg2 : memref<3xi32>)
  return
}

// CHECK-LABEL: sym_name = "erf"
// CHECK: "math.erf"
func.func @erf(%arg0: memref<3xf32>, %arg1: memref<3xf32>) {
  linalg.erf ins(%arg0 : memref<3xf32>) outs(%arg1 : memref<3xf32>)
  return
}

// CHECK-LABEL: sym_name = "exp"
// CHECK: "math.exp"
func.func @exp(%arg0: memref<3xf32>, %arg1: memref<3xf32>) {
  linalg.exp ins(%arg0 : memref<3xf32>) outs(%arg1 : memref<3xf32>)
  return
}

// CHECK-LABEL: sym_name = "floor"
// CHECK: "math.floor"
func.func @floor(%arg0: memref<3xf32>, %arg1: memref<3xf32>) {
  linalg.floor ins(%arg0 : memref<3xf32>) outs(%arg1 : memref<3xf32>)
  return
}

// CHECK-LABEL: sym_name = "log"
// CHECK: "math.log"
func.func @log(%arg0: memref<3xf32>, %arg1: memref<3xf32>) {
  linalg.log ins(%arg0 : memref<3xf32>) outs(%arg1 : memref<3xf32>)
  return
}

// CHECK-LABEL: sym_name = "max"
// CHECK: "arith.maximumf"
func.func @max(%arg0: memref<3xf32>, %arg1: memref<3xf32>, %arg2: memref<3xf32>) {
  linalg.max ins(%arg0, %arg1 : memref<3xf32>, memref<3xf32>) outs(%arg2 : memref<3xf32>)
  return
}

// CHECK-LABEL: sym_name = "min"
// CHECK: "arith.minimumf"
func.func @min(%arg0: memref<3xf32>, %arg1: memref<3xf32>, %arg2: memref<3xf32>) {
  linalg.min ins(%arg0, %arg1 : memref<3xf32>, memref<3xf32>) outs(%arg2 : memref<3xf32>)
  return
}

// CHECK-LABEL: sym_name = "mul"
// CHECK: "arith.mulf"
func.func @mul(%arg0: memref<3xf32>, %arg1: memref<3xf32>, %arg2: memref<3xf32>) {
  linalg.mul ins(%arg0, %arg1 : memref<3xf32>, memref<3xf32>) outs(%arg2 : memref<3xf32>)
  return
}

// CHECK-LABEL: sym_name = "negf"
// CHECK: "arith.negf"
func.func @negf(%arg0: memref<3xf32>, %arg1: memref<3xf32>) {
  linalg.negf ins(%arg0 : memref<3xf32>) outs(%arg1 : memref<3xf32>)
  return
}

// CHECK-LABEL: sym_name = "powf"
// CHECK: "math.powf"
func.func @powf(%arg0: memref<3xf32>, %arg1: memref<3xf32>, %arg2: memref<3xf32>) {
  linalg.powf ins(%arg0, %arg1 : memref<3xf32>, memref<3xf32>) outs(%arg2 : memref<3xf32>)
  return
}

// CHECK-LABEL: sym_name = "reciprocal"
// CHECK: "arith.constant"
// CHECK-NEXT: "arith.divf"
func.func @reciprocal(%arg0: memref<3xf32>, %arg1: memref<3xf32>) {
  linalg.reciprocal ins(%arg0 : memref<3xf32>) outs(%arg1 : memref<3xf32>)
  return
}

// CHECK-LABEL: sym_name = "round"
// CHECK: "math.round"
func.func @round(%arg0: memref<3xf32>, %arg1: memref<3xf32>) {
  linalg.round ins(%arg0 : memref<3xf32>) outs(%arg1 : memref<3xf32>)
  return
}

// CHECK-LABEL: sym_name = "rsqrt"
// CHECK: "math.rsqrt"
func.func @rsqrt(%arg0: memref<3xf32>, %arg1: memref<3xf32>) {
  linalg.rsqrt ins(%arg0 : memref<3xf32>) outs(%arg1 : memref<3xf32>)
  return
}

// CHECK-LABEL: sym_name = "select"
// CHECK: "arith.select"
func.func @select(%arg0: memref<3xi1>, %arg1: memref<3xf32>, %arg2: memref<3xf32>, %arg3: memref<3xf32>) {
  linalg.select ins(%arg0, %arg1, %arg2 : memref<3xi1>, memref<3xf32>, memref<3xf32>) outs(%arg3 : memref<3xf32>)
  return
}

// CHECK-LABEL: sym_name = "sqrt"
// CHECK: "math.sqrt"
func.func @sqrt(%arg0: memref<3xf32>, %arg1: memref<3xf32>) {
  linalg.sqrt ins(%arg0 : memref<3xf32>) outs(%arg1 : memref<3xf32>)
  return
}

// CHECK-LABEL: sym_name = "square"
// CHECK: "arith.mulf"
func.func @square(%arg0: memref<3xf32>, %arg1: memref<3xf32>) {
  linalg.square ins(%arg0 : memref<3xf32>) outs(%arg1 : memref<3xf32>)
  return
}

// CHECK-LABEL: sym_name = "sub"
// CHECK: "arith.subf"
func.func @sub(%arg0: memref<3xf32>, %arg1: memref<3xf32>, %arg2: memref<3xf32>) {
  linalg.sub ins(%arg0, %arg1 : memref<3xf32>, memref<3xf32>) outs(%arg2 : memref<3xf32>)
  return
}

// CHECK-LABEL: sym_name = "tanh"
// CHECK: "math.tanh"
func.func @tanh(%arg0: memref<3xf32>, %arg1: memref<3xf32>) {
  linalg.tanh ins(%arg0 : memref<3xf32>) outs(%arg1 : memref<3xf32>)
  return
}

// CHECK-LABEL: sym_name = "fill_rng_2d"
// CHECK: -> (){{[^-]*}} -> (){{[^-]*}} -> (){{[^-]*}} -> (d0, d1)
func.func @fill_rng_2d(%arg0: f64, %arg1: f64, %arg2: i32, %arg3: memref<6x2xf32>) {
  linalg.fill_rng_2d ins(%arg0, %arg1, %arg2 : f64, f64, i32) outs(%arg3 : memref<6x2xf32>)
  return
}

// CHECK-LABEL: sym_name = "dot"
// CHECK: -> (d0){{[^-]*}} -> (d0){{[^-]*}} -> ()
func.func @dot(%arg0: memref<5xf32>, %arg1: memref<5xf32>, %arg2: memref<f32>) {
  linalg.dot ins(%arg0, %arg1 : memref<5xf32>, memref<5xf32>) outs(%arg2 : memref<f32>)
  return
}

// CHECK-LABEL: sym_name = "matvec"
// CHECK: -> (d0, d1){{[^-]*}} -> (d1){{[^-]*}} -> (d0)
func.func @matvec(%arg0: memref<6x5xf32>, %arg1: memref<5xf32>, %arg2: memref<6xf32>) {
  linalg.matvec ins(%arg0, %arg1 : memref<6x5xf32>, memref<5xf32>) outs(%arg2 : memref<6xf32>)
  return
}

// CHECK-LABEL: sym_name = "vecmat"
// CHECK: -> (d1){{[^-]*}} -> (d1, d0){{[^-]*}} -> (d0)
func.func @vecmat(%arg0: memref<5xf32>, %arg1: memref<5x2xf32>, %arg2: memref<2xf32>) {
  linalg.vecmat ins(%arg0, %arg1 : memref<5xf32>, memref<5x2xf32>) outs(%arg2 : memref<2xf32>)
  return
}

// CHECK-LABEL: sym_name = "batch_matvec"
// CHECK: -> (d0, d1, d2){{[^-]*}} -> (d0, d2){{[^-]*}} -> (d0, d1)
func.func @batch_matvec(%arg0: memref<3x6x5xf32>, %arg1: memref<3x5xf32>, %arg2: memref<3x6xf32>) {
  linalg.batch_matvec ins(%arg0, %arg1 : memref<3x6x5xf32>, memref<3x5xf32>) outs(%arg2 : memref<3x6xf32>)
  return
}

// CHECK-LABEL: sym_name = "batch_vecmat"
// CHECK: -> (d0, d2){{[^-]*}} -> (d0, d2, d1){{[^-]*}} -> (d0, d1)
func.func @batch_vecmat(%arg0: memref<3x5xf32>, %arg1: memref<3x5x2xf32>, %arg2: memref<3x2xf32>) {
  linalg.batch_vecmat ins(%arg0, %arg1 : memref<3x5xf32>, memref<3x5x2xf32>) outs(%arg2 : memref<3x2xf32>)
  return
}

// CHECK-LABEL: sym_name = "mmt4d"
// CHECK: -> (d0, d2, d3, d5){{[^-]*}} -> (d1, d2, d4, d5){{[^-]*}} -> (d0, d1, d3, d4)
func.func @mmt4d(%arg0: memref<7x9x6x5xf32>, %arg1: memref<8x9x2x5xf32>, %arg2: memref<7x8x6x2xf32>) {
  linalg.mmt4d ins(%arg0, %arg1 : memref<7x9x6x5xf32>, memref<8x9x2x5xf32>) outs(%arg2 : memref<7x8x6x2xf32>)
  return
}

// CHECK-LABEL: sym_name = "batch_mmt4d"
// CHECK: -> (d0, d1, d3, d4, d6){{[^-]*}} -> (d0, d2, d3, d5, d6){{[^-]*}} -> (d0, d1, d2, d4, d5)
func.func @batch_mmt4d(%arg0: memref<3x7x9x6x5xf32>, %arg1: memref<3x8x9x2x5xf32>, %arg2: memref<3x7x8x6x2xf32>) {
  linalg.batch_mmt4d ins(%arg0, %arg1 : memref<3x7x9x6x5xf32>, memref<3x8x9x2x5xf32>) outs(%arg2 : memref<3x7x8x6x2xf32>)
  return
}

// CHECK-LABEL: sym_name = "quantized_matmul"
// CHECK: -> (d0, d2){{[^-]*}} -> (d2, d1){{[^-]*}} -> (){{[^-]*}} -> (){{[^-]*}} -> (d0, d1)
func.func @quantized_matmul(%arg0: memref<6x5xi8>, %arg1: memref<5x2xi8>, %arg2: i32, %arg3: i32, %arg4: memref<6x2xi32>) {
  linalg.quantized_matmul ins(%arg0, %arg1, %arg2, %arg3 : memref<6x5xi8>, memref<5x2xi8>, i32, i32) outs(%arg4 : memref<6x2xi32>)
  return
}

// CHECK-LABEL: sym_name = "quantized_batch_matmul"
// CHECK: -> (d0, d1, d3){{[^-]*}} -> (d0, d3, d2){{[^-]*}} -> (){{[^-]*}} -> (){{[^-]*}} -> (d0, d1, d2)
func.func @quantized_batch_matmul(%arg0: memref<3x6x5xi8>, %arg1: memref<3x5x2xi8>, %arg2: i32, %arg3: i32, %arg4: memref<3x6x2xi32>) {
  linalg.quantized_batch_matmul ins(%arg0, %arg1, %arg2, %arg3 : memref<3x6x5xi8>, memref<3x5x2xi8>, i32, i32) outs(%arg4 : memref<3x6x2xi32>)
  return
}

// CHECK-LABEL: sym_name = "conv_1d"
// CHECK: -> (d0 + d1){{[^-]*}} -> (d1){{[^-]*}} -> (d0)
func.func @conv_1d(%arg0: memref<12xf32>, %arg1: memref<4xf32>, %arg2: memref<9xf32>) {
  linalg.conv_1d ins(%arg0, %arg1 : memref<12xf32>, memref<4xf32>) outs(%arg2 : memref<9xf32>)
  return
}

// CHECK-LABEL: sym_name = "conv_2d"
// CHECK: -> (d0 + d2, d1 + d3){{[^-]*}} -> (d2, d3){{[^-]*}} -> (d0, d1)
func.func @conv_2d(%arg0: memref<10x12xf32>, %arg1: memref<3x4xf32>, %arg2: memref<8x9xf32>) {
  linalg.conv_2d ins(%arg0, %arg1 : memref<10x12xf32>, memref<3x4xf32>) outs(%arg2 : memref<8x9xf32>)
  return
}

// CHECK-LABEL: sym_name = "conv_3d"
// CHECK: -> (d0 + d3, d1 + d4, d2 + d5){{[^-]*}} -> (d3, d4, d5){{[^-]*}} -> (d0, d1, d2)
func.func @conv_3d(%arg0: memref<8x10x12xf32>, %arg1: memref<2x3x4xf32>, %arg2: memref<7x8x9xf32>) {
  linalg.conv_3d ins(%arg0, %arg1 : memref<8x10x12xf32>, memref<2x3x4xf32>) outs(%arg2 : memref<7x8x9xf32>)
  return
}

// CHECK-LABEL: sym_name = "conv_1d_ncw_fcw"
// CHECK: -> (d0, d3, d2 * 2 + d4 * 3){{[^-]*}} -> (d1, d3, d4){{[^-]*}} -> (d0, d1, d2)
func.func @conv_1d_ncw_fcw(%arg0: memref<2x4x26xf32>, %arg1: memref<5x4x4xf32>, %arg2: memref<2x5x9xf32>) {
  linalg.conv_1d_ncw_fcw {dilations = dense<3> : vector<1xi64>, strides = dense<2> : vector<1xi64>} ins(%arg0, %arg1 : memref<2x4x26xf32>, memref<5x4x4xf32>) outs(%arg2 : memref<2x5x9xf32>)
  return
}

// CHECK-LABEL: sym_name = "conv_1d_nwc_wcf"
// CHECK: -> (d0, d1 * 2 + d3 * 3, d4){{[^-]*}} -> (d3, d4, d2){{[^-]*}} -> (d0, d1, d2)
func.func @conv_1d_nwc_wcf(%arg0: memref<2x26x4xf32>, %arg1: memref<4x4x5xf32>, %arg2: memref<2x9x5xf32>) {
  linalg.conv_1d_nwc_wcf {dilations = dense<3> : vector<1xi64>, strides = dense<2> : vector<1xi64>} ins(%arg0, %arg1 : memref<2x26x4xf32>, memref<4x4x5xf32>) outs(%arg2 : memref<2x9x5xf32>)
  return
}

// CHECK-LABEL: sym_name = "conv_2d_nchw_fchw"
// CHECK: -> (d0, d4, d2 * 2 + d5 * 3, d3 * 3 + d6 * 2){{[^-]*}} -> (d1, d4, d5, d6){{[^-]*}} -> (d0, d1, d2, d3)
func.func @conv_2d_nchw_fchw(%arg0: memref<2x4x21x31xf32>, %arg1: memref<5x4x3x4xf32>, %arg2: memref<2x5x8x9xf32>) {
  linalg.conv_2d_nchw_fchw {dilations = dense<[3, 2]> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>} ins(%arg0, %arg1 : memref<2x4x21x31xf32>, memref<5x4x3x4xf32>) outs(%arg2 : memref<2x5x8x9xf32>)
  return
}

// CHECK-LABEL: sym_name = "conv_2d_ngchw_fgchw"
// CHECK: -> (d0, d1, d5, d3 * 2 + d6 * 3, d4 * 3 + d7 * 2){{[^-]*}} -> (d2, d1, d5, d6, d7){{[^-]*}} -> (d0, d1, d2, d3, d4)
func.func @conv_2d_ngchw_fgchw(%arg0: memref<2x3x4x21x31xf32>, %arg1: memref<5x3x4x3x4xf32>, %arg2: memref<2x3x5x8x9xf32>) {
  linalg.conv_2d_ngchw_fgchw {dilations = dense<[3, 2]> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>} ins(%arg0, %arg1 : memref<2x3x4x21x31xf32>, memref<5x3x4x3x4xf32>) outs(%arg2 : memref<2x3x5x8x9xf32>)
  return
}

// CHECK-LABEL: sym_name = "conv_2d_ngchw_gfchw"
// CHECK: -> (d0, d1, d5, d3 * 2 + d6 * 3, d4 * 3 + d7 * 2){{[^-]*}} -> (d1, d2, d5, d6, d7){{[^-]*}} -> (d0, d1, d2, d3, d4)
func.func @conv_2d_ngchw_gfchw(%arg0: memref<2x3x4x21x31xf32>, %arg1: memref<3x5x4x3x4xf32>, %arg2: memref<2x3x5x8x9xf32>) {
  linalg.conv_2d_ngchw_gfchw {dilations = dense<[3, 2]> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>} ins(%arg0, %arg1 : memref<2x3x4x21x31xf32>, memref<3x5x4x3x4xf32>) outs(%arg2 : memref<2x3x5x8x9xf32>)
  return
}

// CHECK-LABEL: sym_name = "conv_2d_nhwc_fhwc"
// CHECK: -> (d0, d1 * 2 + d4 * 3, d2 * 3 + d5 * 2, d6){{[^-]*}} -> (d3, d4, d5, d6){{[^-]*}} -> (d0, d1, d2, d3)
func.func @conv_2d_nhwc_fhwc(%arg0: memref<2x21x31x4xf32>, %arg1: memref<5x3x4x4xf32>, %arg2: memref<2x8x9x5xf32>) {
  linalg.conv_2d_nhwc_fhwc {dilations = dense<[3, 2]> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>} ins(%arg0, %arg1 : memref<2x21x31x4xf32>, memref<5x3x4x4xf32>) outs(%arg2 : memref<2x8x9x5xf32>)
  return
}

// CHECK-LABEL: sym_name = "conv_2d_nhwc_hwcf"
// CHECK: -> (d0, d1 * 2 + d4 * 3, d2 * 3 + d5 * 2, d6){{[^-]*}} -> (d4, d5, d6, d3){{[^-]*}} -> (d0, d1, d2, d3)
func.func @conv_2d_nhwc_hwcf(%arg0: memref<2x21x31x4xf32>, %arg1: memref<3x4x4x5xf32>, %arg2: memref<2x8x9x5xf32>) {
  linalg.conv_2d_nhwc_hwcf {dilations = dense<[3, 2]> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>} ins(%arg0, %arg1 : memref<2x21x31x4xf32>, memref<3x4x4x5xf32>) outs(%arg2 : memref<2x8x9x5xf32>)
  return
}

// CHECK-LABEL: sym_name = "conv_2d_nhwgc_gfhwc"
// CHECK: -> (d0, d1 * 2 + d5 * 3, d2 * 3 + d6 * 2, d3, d7){{[^-]*}} -> (d3, d4, d5, d6, d7){{[^-]*}} -> (d0, d1, d2, d3, d4)
func.func @conv_2d_nhwgc_gfhwc(%arg0: memref<2x21x31x3x4xf32>, %arg1: memref<3x5x3x4x4xf32>, %arg2: memref<2x8x9x3x5xf32>) {
  linalg.conv_2d_nhwgc_gfhwc {dilations = dense<[3, 2]> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>} ins(%arg0, %arg1 : memref<2x21x31x3x4xf32>, memref<3x5x3x4x4xf32>) outs(%arg2 : memref<2x8x9x3x5xf32>)
  return
}

// CHECK-LABEL: sym_name = "conv_3d_ncdhw_fcdhw"
// CHECK: -> (d0, d5, d2 * 2 + d6 * 3, d3 * 3 + d7 * 2, d4 * 4 + d8){{[^-]*}} -> (d1, d5, d6, d7, d8){{[^-]*}} -> (d0, d1, d2, d3, d4)
func.func @conv_3d_ncdhw_fcdhw(%arg0: memref<2x4x16x26x36xf32>, %arg1: memref<5x4x2x3x4xf32>, %arg2: memref<2x5x7x8x9xf32>) {
  linalg.conv_3d_ncdhw_fcdhw {dilations = dense<[3, 2, 1]> : vector<3xi64>, strides = dense<[2, 3, 4]> : vector<3xi64>} ins(%arg0, %arg1 : memref<2x4x16x26x36xf32>, memref<5x4x2x3x4xf32>) outs(%arg2 : memref<2x5x7x8x9xf32>)
  return
}

// CHECK-LABEL: sym_name = "conv_3d_ndhwc_dhwcf"
// CHECK: -> (d0, d1 * 2 + d5 * 3, d2 * 3 + d6 * 2, d3 * 4 + d7, d8){{[^-]*}} -> (d5, d6, d7, d8, d4){{[^-]*}} -> (d0, d1, d2, d3, d4)
func.func @conv_3d_ndhwc_dhwcf(%arg0: memref<2x16x26x36x4xf32>, %arg1: memref<2x3x4x4x5xf32>, %arg2: memref<2x7x8x9x5xf32>) {
  linalg.conv_3d_ndhwc_dhwcf {dilations = dense<[3, 2, 1]> : vector<3xi64>, strides = dense<[2, 3, 4]> : vector<3xi64>} ins(%arg0, %arg1 : memref<2x16x26x36x4xf32>, memref<2x3x4x4x5xf32>) outs(%arg2 : memref<2x7x8x9x5xf32>)
  return
}

// CHECK-LABEL: sym_name = "depthwise_conv_1d_ncw_cw"
// CHECK: -> (d0, d2, d1 * 2 + d3 * 3){{[^-]*}} -> (d2, d3){{[^-]*}} -> (d0, d2, d1)
func.func @depthwise_conv_1d_ncw_cw(%arg0: memref<2x4x26xf32>, %arg1: memref<4x4xf32>, %arg2: memref<2x4x9xf32>) {
  linalg.depthwise_conv_1d_ncw_cw {dilations = dense<3> : vector<1xi64>, strides = dense<2> : vector<1xi64>} ins(%arg0, %arg1 : memref<2x4x26xf32>, memref<4x4xf32>) outs(%arg2 : memref<2x4x9xf32>)
  return
}

// CHECK-LABEL: sym_name = "depthwise_conv_1d_nwc_wc"
// CHECK: -> (d0, d1 * 2 + d3 * 3, d2){{[^-]*}} -> (d3, d2){{[^-]*}} -> (d0, d1, d2)
func.func @depthwise_conv_1d_nwc_wc(%arg0: memref<2x26x4xf32>, %arg1: memref<4x4xf32>, %arg2: memref<2x9x4xf32>) {
  linalg.depthwise_conv_1d_nwc_wc {dilations = dense<3> : vector<1xi64>, strides = dense<2> : vector<1xi64>} ins(%arg0, %arg1 : memref<2x26x4xf32>, memref<4x4xf32>) outs(%arg2 : memref<2x9x4xf32>)
  return
}

// CHECK-LABEL: sym_name = "depthwise_conv_1d_nwc_wcm"
// CHECK: -> (d0, d1 * 2 + d4 * 3, d2){{[^-]*}} -> (d4, d2, d3){{[^-]*}} -> (d0, d1, d2, d3)
func.func @depthwise_conv_1d_nwc_wcm(%arg0: memref<2x26x4xf32>, %arg1: memref<4x4x6xf32>, %arg2: memref<2x9x4x6xf32>) {
  linalg.depthwise_conv_1d_nwc_wcm {dilations = dense<3> : vector<1xi64>, strides = dense<2> : vector<1xi64>} ins(%arg0, %arg1 : memref<2x26x4xf32>, memref<4x4x6xf32>) outs(%arg2 : memref<2x9x4x6xf32>)
  return
}

// CHECK-LABEL: sym_name = "depthwise_conv_2d_nchw_chw"
// CHECK: -> (d0, d3, d1 * 2 + d4 * 3, d2 * 3 + d5 * 2){{[^-]*}} -> (d3, d4, d5){{[^-]*}} -> (d0, d3, d1, d2)
func.func @depthwise_conv_2d_nchw_chw(%arg0: memref<2x4x21x31xf32>, %arg1: memref<4x3x4xf32>, %arg2: memref<2x4x8x9xf32>) {
  linalg.depthwise_conv_2d_nchw_chw {dilations = dense<[3, 2]> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>} ins(%arg0, %arg1 : memref<2x4x21x31xf32>, memref<4x3x4xf32>) outs(%arg2 : memref<2x4x8x9xf32>)
  return
}

// CHECK-LABEL: sym_name = "depthwise_conv_2d_nhwc_hwc"
// CHECK: -> (d0, d1 * 2 + d4 * 3, d2 * 3 + d5 * 2, d3){{[^-]*}} -> (d4, d5, d3){{[^-]*}} -> (d0, d1, d2, d3)
func.func @depthwise_conv_2d_nhwc_hwc(%arg0: memref<2x21x31x4xf32>, %arg1: memref<3x4x4xf32>, %arg2: memref<2x8x9x4xf32>) {
  linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<[3, 2]> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>} ins(%arg0, %arg1 : memref<2x21x31x4xf32>, memref<3x4x4xf32>) outs(%arg2 : memref<2x8x9x4xf32>)
  return
}

// CHECK-LABEL: sym_name = "depthwise_conv_2d_nhwc_hwcm"
// CHECK: -> (d0, d1 * 2 + d5 * 3, d2 * 3 + d6 * 2, d3){{[^-]*}} -> (d5, d6, d3, d4){{[^-]*}} -> (d0, d1, d2, d3, d4)
func.func @depthwise_conv_2d_nhwc_hwcm(%arg0: memref<2x21x31x4xf32>, %arg1: memref<3x4x4x6xf32>, %arg2: memref<2x8x9x4x6xf32>) {
  linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<[3, 2]> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>} ins(%arg0, %arg1 : memref<2x21x31x4xf32>, memref<3x4x4x6xf32>) outs(%arg2 : memref<2x8x9x4x6xf32>)
  return
}

// CHECK-LABEL: sym_name = "depthwise_conv_3d_ncdhw_cdhw"
// CHECK: -> (d0, d7, d1 * 2 + d4 * 3, d2 * 3 + d5 * 2, d3 * 4 + d6){{[^-]*}} -> (d7, d4, d5, d6){{[^-]*}} -> (d0, d7, d1, d2, d3)
func.func @depthwise_conv_3d_ncdhw_cdhw(%arg0: memref<2x4x16x26x36xf32>, %arg1: memref<4x2x3x4xf32>, %arg2: memref<2x4x7x8x9xf32>) {
  linalg.depthwise_conv_3d_ncdhw_cdhw {dilations = dense<[3, 2, 1]> : vector<3xi64>, strides = dense<[2, 3, 4]> : vector<3xi64>} ins(%arg0, %arg1 : memref<2x4x16x26x36xf32>, memref<4x2x3x4xf32>) outs(%arg2 : memref<2x4x7x8x9xf32>)
  return
}

// CHECK-LABEL: sym_name = "depthwise_conv_3d_ndhwc_dhwc"
// CHECK: -> (d0, d1 * 2 + d4 * 3, d2 * 3 + d5 * 2, d3 * 4 + d6, d7){{[^-]*}} -> (d4, d5, d6, d7){{[^-]*}} -> (d0, d1, d2, d3, d7)
func.func @depthwise_conv_3d_ndhwc_dhwc(%arg0: memref<2x16x26x36x4xf32>, %arg1: memref<2x3x4x4xf32>, %arg2: memref<2x7x8x9x4xf32>) {
  linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<[3, 2, 1]> : vector<3xi64>, strides = dense<[2, 3, 4]> : vector<3xi64>} ins(%arg0, %arg1 : memref<2x16x26x36x4xf32>, memref<2x3x4x4xf32>) outs(%arg2 : memref<2x7x8x9x4xf32>)
  return
}

// CHECK-LABEL: sym_name = "depthwise_conv_3d_ndhwc_dhwcm"
// CHECK: -> (d0, d1 * 2 + d5 * 3, d2 * 3 + d6 * 2, d3 * 4 + d7, d8){{[^-]*}} -> (d5, d6, d7, d8, d4){{[^-]*}} -> (d0, d1, d2, d3, d8, d4)
func.func @depthwise_conv_3d_ndhwc_dhwcm(%arg0: memref<2x16x26x36x4xf32>, %arg1: memref<2x3x4x4x6xf32>, %arg2: memref<2x7x8x9x4x6xf32>) {
  linalg.depthwise_conv_3d_ndhwc_dhwcm {dilations = dense<[3, 2, 1]> : vector<3xi64>, strides = dense<[2, 3, 4]> : vector<3xi64>} ins(%arg0, %arg1 : memref<2x16x26x36x4xf32>, memref<2x3x4x4x6xf32>) outs(%arg2 : memref<2x7x8x9x4x6xf32>)
  return
}

// CHECK-LABEL: sym_name = "conv_2d_nchw_fchw_q"
// CHECK: -> (d0, d4, d2 * 2 + d5 * 3, d3 * 3 + d6 * 2){{[^-]*}} -> (d1, d4, d5, d6){{[^-]*}} -> (){{[^-]*}} -> (){{[^-]*}} -> (d0, d1, d2, d3)
func.func @conv_2d_nchw_fchw_q(%arg0: memref<2x4x21x31xi8>, %arg1: memref<5x4x3x4xi8>, %arg2: i32, %arg3: i32, %arg4: memref<2x5x8x9xi32>) {
  linalg.conv_2d_nchw_fchw_q {dilations = dense<[3, 2]> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x4x21x31xi8>, memref<5x4x3x4xi8>, i32, i32) outs(%arg4 : memref<2x5x8x9xi32>)
  return
}

// CHECK-LABEL: sym_name = "conv_2d_ngchw_gfchw_q"
// CHECK: -> (d0, d1, d5, d3 * 2 + d6 * 3, d4 * 3 + d7 * 2){{[^-]*}} -> (d1, d2, d5, d6, d7){{[^-]*}} -> (){{[^-]*}} -> (){{[^-]*}} -> (d0, d1, d2, d3, d4)
func.func @conv_2d_ngchw_gfchw_q(%arg0: memref<2x3x4x21x31xi8>, %arg1: memref<3x5x4x3x4xi8>, %arg2: i32, %arg3: i32, %arg4: memref<2x3x5x8x9xi32>) {
  linalg.conv_2d_ngchw_gfchw_q {dilations = dense<[3, 2]> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x3x4x21x31xi8>, memref<3x5x4x3x4xi8>, i32, i32) outs(%arg4 : memref<2x3x5x8x9xi32>)
  return
}

// CHECK-LABEL: sym_name = "conv_2d_nhwc_fhwc_q"
// CHECK: -> (d0, d1 * 2 + d4 * 3, d2 * 3 + d5 * 2, d6){{[^-]*}} -> (d3, d4, d5, d6){{[^-]*}} -> (){{[^-]*}} -> (){{[^-]*}} -> (d0, d1, d2, d3)
func.func @conv_2d_nhwc_fhwc_q(%arg0: memref<2x21x31x4xi8>, %arg1: memref<5x3x4x4xi8>, %arg2: i32, %arg3: i32, %arg4: memref<2x8x9x5xi32>) {
  linalg.conv_2d_nhwc_fhwc_q {dilations = dense<[3, 2]> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x21x31x4xi8>, memref<5x3x4x4xi8>, i32, i32) outs(%arg4 : memref<2x8x9x5xi32>)
  return
}

// CHECK-LABEL: sym_name = "conv_2d_nhwc_hwcf_q"
// CHECK: -> (d0, d1 * 2 + d4 * 3, d2 * 3 + d5 * 2, d6){{[^-]*}} -> (d4, d5, d6, d3){{[^-]*}} -> (){{[^-]*}} -> (){{[^-]*}} -> (d0, d1, d2, d3)
func.func @conv_2d_nhwc_hwcf_q(%arg0: memref<2x21x31x4xi8>, %arg1: memref<3x4x4x5xi8>, %arg2: i32, %arg3: i32, %arg4: memref<2x8x9x5xi32>) {
  linalg.conv_2d_nhwc_hwcf_q {dilations = dense<[3, 2]> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x21x31x4xi8>, memref<3x4x4x5xi8>, i32, i32) outs(%arg4 : memref<2x8x9x5xi32>)
  return
}

// CHECK-LABEL: sym_name = "conv_2d_nhwgc_gfhwc_q"
// CHECK: -> (d0, d1 * 2 + d5 * 3, d2 * 3 + d6 * 2, d3, d7){{[^-]*}} -> (d3, d4, d5, d6, d7){{[^-]*}} -> (){{[^-]*}} -> (){{[^-]*}} -> (d0, d1, d2, d3, d4)
func.func @conv_2d_nhwgc_gfhwc_q(%arg0: memref<2x21x31x3x4xi8>, %arg1: memref<3x5x3x4x4xi8>, %arg2: i32, %arg3: i32, %arg4: memref<2x8x9x3x5xi32>) {
  linalg.conv_2d_nhwgc_gfhwc_q {dilations = dense<[3, 2]> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x21x31x3x4xi8>, memref<3x5x3x4x4xi8>, i32, i32) outs(%arg4 : memref<2x8x9x3x5xi32>)
  return
}

// CHECK-LABEL: sym_name = "conv_3d_ndhwc_dhwcf_q"
// CHECK: -> (d0, d1 * 2 + d5 * 3, d2 * 3 + d6 * 2, d3 * 4 + d7, d8){{[^-]*}} -> (d5, d6, d7, d8, d4){{[^-]*}} -> (){{[^-]*}} -> (){{[^-]*}} -> (d0, d1, d2, d3, d4)
func.func @conv_3d_ndhwc_dhwcf_q(%arg0: memref<2x16x26x36x4xi8>, %arg1: memref<2x3x4x4x5xi8>, %arg2: i32, %arg3: i32, %arg4: memref<2x7x8x9x5xi32>) {
  linalg.conv_3d_ndhwc_dhwcf_q {dilations = dense<[3, 2, 1]> : vector<3xi64>, strides = dense<[2, 3, 4]> : vector<3xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x16x26x36x4xi8>, memref<2x3x4x4x5xi8>, i32, i32) outs(%arg4 : memref<2x7x8x9x5xi32>)
  return
}

// CHECK-LABEL: sym_name = "depthwise_conv_2d_nhwc_hwc_q"
// CHECK: -> (d0, d1 * 2 + d4 * 3, d2 * 3 + d5 * 2, d3){{[^-]*}} -> (d4, d5, d3){{[^-]*}} -> (){{[^-]*}} -> (){{[^-]*}} -> (d0, d1, d2, d3)
func.func @depthwise_conv_2d_nhwc_hwc_q(%arg0: memref<2x21x31x4xi8>, %arg1: memref<3x4x4xi8>, %arg2: i32, %arg3: i32, %arg4: memref<2x8x9x4xi32>) {
  linalg.depthwise_conv_2d_nhwc_hwc_q {dilations = dense<[3, 2]> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x21x31x4xi8>, memref<3x4x4xi8>, i32, i32) outs(%arg4 : memref<2x8x9x4xi32>)
  return
}

// CHECK-LABEL: sym_name = "depthwise_conv_2d_nhwc_hwcm_q"
// CHECK: -> (d0, d1 * 2 + d5 * 3, d2 * 3 + d6 * 2, d3){{[^-]*}} -> (d5, d6, d3, d4){{[^-]*}} -> (){{[^-]*}} -> (){{[^-]*}} -> (d0, d1, d2, d3, d4)
func.func @depthwise_conv_2d_nhwc_hwcm_q(%arg0: memref<2x21x31x4xi8>, %arg1: memref<3x4x4x6xi8>, %arg2: i32, %arg3: i32, %arg4: memref<2x8x9x4x6xi32>) {
  linalg.depthwise_conv_2d_nhwc_hwcm_q {dilations = dense<[3, 2]> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x21x31x4xi8>, memref<3x4x4x6xi8>, i32, i32) outs(%arg4 : memref<2x8x9x4x6xi32>)
  return
}

// CHECK-LABEL: sym_name = "pooling_ncw_max"
// CHECK: "arith.maximumf"
// CHECK: -> (d0, d1, d2 * 2 + d3 * 3){{[^-]*}} -> (d3){{[^-]*}} -> (d0, d1, d2)
func.func @pooling_ncw_max(%arg0: memref<2x4x26xf32>, %arg1: memref<4xf32>, %arg2: memref<2x4x9xf32>) {
  linalg.pooling_ncw_max {dilations = dense<3> : vector<1xi64>, strides = dense<2> : vector<1xi64>} ins(%arg0, %arg1 : memref<2x4x26xf32>, memref<4xf32>) outs(%arg2 : memref<2x4x9xf32>)
  return
}

// CHECK-LABEL: sym_name = "pooling_ncw_sum"
// CHECK: "arith.addf"
// CHECK: -> (d0, d1, d2 * 2 + d3 * 3){{[^-]*}} -> (d3){{[^-]*}} -> (d0, d1, d2)
func.func @pooling_ncw_sum(%arg0: memref<2x4x26xf32>, %arg1: memref<4xf32>, %arg2: memref<2x4x9xf32>) {
  linalg.pooling_ncw_sum {dilations = dense<3> : vector<1xi64>, strides = dense<2> : vector<1xi64>} ins(%arg0, %arg1 : memref<2x4x26xf32>, memref<4xf32>) outs(%arg2 : memref<2x4x9xf32>)
  return
}

// CHECK-LABEL: sym_name = "pooling_nwc_max"
// CHECK: "arith.maximumf"
// CHECK: -> (d0, d1 * 2 + d3 * 3, d2){{[^-]*}} -> (d3){{[^-]*}} -> (d0, d1, d2)
func.func @pooling_nwc_max(%arg0: memref<2x26x4xf32>, %arg1: memref<4xf32>, %arg2: memref<2x9x4xf32>) {
  linalg.pooling_nwc_max {dilations = dense<3> : vector<1xi64>, strides = dense<2> : vector<1xi64>} ins(%arg0, %arg1 : memref<2x26x4xf32>, memref<4xf32>) outs(%arg2 : memref<2x9x4xf32>)
  return
}

// CHECK-LABEL: sym_name = "pooling_nwc_max_unsigned"
// CHECK: "arith.extui"
// CHECK-NEXT: "arith.maxui"
// CHECK: -> (d0, d1 * 2 + d3 * 3, d2){{[^-]*}} -> (d3){{[^-]*}} -> (d0, d1, d2)
func.func @pooling_nwc_max_unsigned(%arg0: memref<2x26x4xi8>, %arg1: memref<4xi8>, %arg2: memref<2x9x4xi32>) {
  linalg.pooling_nwc_max_unsigned {dilations = dense<3> : vector<1xi64>, strides = dense<2> : vector<1xi64>} ins(%arg0, %arg1 : memref<2x26x4xi8>, memref<4xi8>) outs(%arg2 : memref<2x9x4xi32>)
  return
}

// CHECK-LABEL: sym_name = "pooling_nwc_min"
// CHECK: "arith.minimumf"
// CHECK: -> (d0, d1 * 2 + d3 * 3, d2){{[^-]*}} -> (d3){{[^-]*}} -> (d0, d1, d2)
func.func @pooling_nwc_min(%arg0: memref<2x26x4xf32>, %arg1: memref<4xf32>, %arg2: memref<2x9x4xf32>) {
  linalg.pooling_nwc_min {dilations = dense<3> : vector<1xi64>, strides = dense<2> : vector<1xi64>} ins(%arg0, %arg1 : memref<2x26x4xf32>, memref<4xf32>) outs(%arg2 : memref<2x9x4xf32>)
  return
}

// CHECK-LABEL: sym_name = "pooling_nwc_min_unsigned"
// CHECK: "arith.extui"
// CHECK-NEXT: "arith.minui"
// CHECK: -> (d0, d1 * 2 + d3 * 3, d2){{[^-]*}} -> (d3){{[^-]*}} -> (d0, d1, d2)
func.func @pooling_nwc_min_unsigned(%arg0: memref<2x26x4xi8>, %arg1: memref<4xi8>, %arg2: memref<2x9x4xi32>) {
  linalg.pooling_nwc_min_unsigned {dilations = dense<3> : vector<1xi64>, strides = dense<2> : vector<1xi64>} ins(%arg0, %arg1 : memref<2x26x4xi8>, memref<4xi8>) outs(%arg2 : memref<2x9x4xi32>)
  return
}

// CHECK-LABEL: sym_name = "pooling_nwc_sum"
// CHECK: "arith.addf"
// CHECK: -> (d0, d1 * 2 + d3 * 3, d2){{[^-]*}} -> (d3){{[^-]*}} -> (d0, d1, d2)
func.func @pooling_nwc_sum(%arg0: memref<2x26x4xf32>, %arg1: memref<4xf32>, %arg2: memref<2x9x4xf32>) {
  linalg.pooling_nwc_sum {dilations = dense<3> : vector<1xi64>, strides = dense<2> : vector<1xi64>} ins(%arg0, %arg1 : memref<2x26x4xf32>, memref<4xf32>) outs(%arg2 : memref<2x9x4xf32>)
  return
}

// CHECK-LABEL: sym_name = "pooling_nchw_max"
// CHECK: "arith.maximumf"
// CHECK: -> (d0, d1, d2 * 2 + d4 * 3, d3 * 3 + d5 * 2){{[^-]*}} -> (d4, d5){{[^-]*}} -> (d0, d1, d2, d3)
func.func @pooling_nchw_max(%arg0: memref<2x4x21x31xf32>, %arg1: memref<3x4xf32>, %arg2: memref<2x4x8x9xf32>) {
  linalg.pooling_nchw_max {dilations = dense<[3, 2]> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>} ins(%arg0, %arg1 : memref<2x4x21x31xf32>, memref<3x4xf32>) outs(%arg2 : memref<2x4x8x9xf32>)
  return
}

// CHECK-LABEL: sym_name = "pooling_nchw_sum"
// CHECK: "arith.addf"
// CHECK: -> (d0, d1, d2 * 2 + d4 * 3, d3 * 3 + d5 * 2){{[^-]*}} -> (d4, d5){{[^-]*}} -> (d0, d1, d2, d3)
func.func @pooling_nchw_sum(%arg0: memref<2x4x21x31xf32>, %arg1: memref<3x4xf32>, %arg2: memref<2x4x8x9xf32>) {
  linalg.pooling_nchw_sum {dilations = dense<[3, 2]> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>} ins(%arg0, %arg1 : memref<2x4x21x31xf32>, memref<3x4xf32>) outs(%arg2 : memref<2x4x8x9xf32>)
  return
}

// CHECK-LABEL: sym_name = "pooling_nhwc_max"
// CHECK: "arith.maximumf"
// CHECK: -> (d0, d1 * 2 + d4 * 3, d2 * 3 + d5 * 2, d3){{[^-]*}} -> (d4, d5){{[^-]*}} -> (d0, d1, d2, d3)
func.func @pooling_nhwc_max(%arg0: memref<2x21x31x4xf32>, %arg1: memref<3x4xf32>, %arg2: memref<2x8x9x4xf32>) {
  linalg.pooling_nhwc_max {dilations = dense<[3, 2]> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>} ins(%arg0, %arg1 : memref<2x21x31x4xf32>, memref<3x4xf32>) outs(%arg2 : memref<2x8x9x4xf32>)
  return
}

// CHECK-LABEL: sym_name = "pooling_nhwc_max_unsigned"
// CHECK: "arith.extui"
// CHECK-NEXT: "arith.maxui"
// CHECK: -> (d0, d1 * 2 + d4 * 3, d2 * 3 + d5 * 2, d3){{[^-]*}} -> (d4, d5){{[^-]*}} -> (d0, d1, d2, d3)
func.func @pooling_nhwc_max_unsigned(%arg0: memref<2x21x31x4xi8>, %arg1: memref<3x4xi8>, %arg2: memref<2x8x9x4xi32>) {
  linalg.pooling_nhwc_max_unsigned {dilations = dense<[3, 2]> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>} ins(%arg0, %arg1 : memref<2x21x31x4xi8>, memref<3x4xi8>) outs(%arg2 : memref<2x8x9x4xi32>)
  return
}

// CHECK-LABEL: sym_name = "pooling_nhwc_min"
// CHECK: "arith.minimumf"
// CHECK: -> (d0, d1 * 2 + d4 * 3, d2 * 3 + d5 * 2, d3){{[^-]*}} -> (d4, d5){{[^-]*}} -> (d0, d1, d2, d3)
func.func @pooling_nhwc_min(%arg0: memref<2x21x31x4xf32>, %arg1: memref<3x4xf32>, %arg2: memref<2x8x9x4xf32>) {
  linalg.pooling_nhwc_min {dilations = dense<[3, 2]> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>} ins(%arg0, %arg1 : memref<2x21x31x4xf32>, memref<3x4xf32>) outs(%arg2 : memref<2x8x9x4xf32>)
  return
}

// CHECK-LABEL: sym_name = "pooling_nhwc_min_unsigned"
// CHECK: "arith.extui"
// CHECK-NEXT: "arith.minui"
// CHECK: -> (d0, d1 * 2 + d4 * 3, d2 * 3 + d5 * 2, d3){{[^-]*}} -> (d4, d5){{[^-]*}} -> (d0, d1, d2, d3)
func.func @pooling_nhwc_min_unsigned(%arg0: memref<2x21x31x4xi8>, %arg1: memref<3x4xi8>, %arg2: memref<2x8x9x4xi32>) {
  linalg.pooling_nhwc_min_unsigned {dilations = dense<[3, 2]> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>} ins(%arg0, %arg1 : memref<2x21x31x4xi8>, memref<3x4xi8>) outs(%arg2 : memref<2x8x9x4xi32>)
  return
}

// CHECK-LABEL: sym_name = "pooling_nhwc_sum"
// CHECK: "arith.addf"
// CHECK: -> (d0, d1 * 2 + d4 * 3, d2 * 3 + d5 * 2, d3){{[^-]*}} -> (d4, d5){{[^-]*}} -> (d0, d1, d2, d3)
func.func @pooling_nhwc_sum(%arg0: memref<2x21x31x4xf32>, %arg1: memref<3x4xf32>, %arg2: memref<2x8x9x4xf32>) {
  linalg.pooling_nhwc_sum {dilations = dense<[3, 2]> : vector<2xi64>, strides = dense<[2, 3]> : vector<2xi64>} ins(%arg0, %arg1 : memref<2x21x31x4xf32>, memref<3x4xf32>) outs(%arg2 : memref<2x8x9x4xf32>)
  return
}

// CHECK-LABEL: sym_name = "pooling_ndhwc_max"
// CHECK: "arith.maximumf"
// CHECK: -> (d0, d1 * 2 + d5 * 3, d2 * 3 + d6 * 2, d3 * 4 + d7, d4){{[^-]*}} -> (d5, d6, d7){{[^-]*}} -> (d0, d1, d2, d3, d4)
func.func @pooling_ndhwc_max(%arg0: memref<2x16x26x36x4xf32>, %arg1: memref<2x3x4xf32>, %arg2: memref<2x7x8x9x4xf32>) {
  linalg.pooling_ndhwc_max {dilations = dense<[3, 2, 1]> : vector<3xi64>, strides = dense<[2, 3, 4]> : vector<3xi64>} ins(%arg0, %arg1 : memref<2x16x26x36x4xf32>, memref<2x3x4xf32>) outs(%arg2 : memref<2x7x8x9x4xf32>)
  return
}

// CHECK-LABEL: sym_name = "pooling_ndhwc_min"
// CHECK: "arith.minimumf"
// CHECK: -> (d0, d1 * 2 + d5 * 3, d2 * 3 + d6 * 2, d3 * 4 + d7, d4){{[^-]*}} -> (d5, d6, d7){{[^-]*}} -> (d0, d1, d2, d3, d4)
func.func @pooling_ndhwc_min(%arg0: memref<2x16x26x36x4xf32>, %arg1: memref<2x3x4xf32>, %arg2: memref<2x7x8x9x4xf32>) {
  linalg.pooling_ndhwc_min {dilations = dense<[3, 2, 1]> : vector<3xi64>, strides = dense<[2, 3, 4]> : vector<3xi64>} ins(%arg0, %arg1 : memref<2x16x26x36x4xf32>, memref<2x3x4xf32>) outs(%arg2 : memref<2x7x8x9x4xf32>)
  return
}

// CHECK-LABEL: sym_name = "pooling_ndhwc_sum"
// CHECK: "arith.addf"
// CHECK: -> (d0, d1 * 2 + d5 * 3, d2 * 3 + d6 * 2, d3 * 4 + d7, d4){{[^-]*}} -> (d5, d6, d7){{[^-]*}} -> (d0, d1, d2, d3, d4)
func.func @pooling_ndhwc_sum(%arg0: memref<2x16x26x36x4xf32>, %arg1: memref<2x3x4xf32>, %arg2: memref<2x7x8x9x4xf32>) {
  linalg.pooling_ndhwc_sum {dilations = dense<[3, 2, 1]> : vector<3xi64>, strides = dense<[2, 3, 4]> : vector<3xi64>} ins(%arg0, %arg1 : memref<2x16x26x36x4xf32>, memref<2x3x4xf32>) outs(%arg2 : memref<2x7x8x9x4xf32>)
  return
}
