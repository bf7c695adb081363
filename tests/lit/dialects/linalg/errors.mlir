// RUN: opt-tool %s --split-input-file --verify-diagnostics

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{has 2 indexing maps for 1 operands}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%m: memref<4x5xf32>) {
  // expected-error @+1 {{operand #0 has rank 2, but its indexing map has 1 results}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%m : memref<4x5xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{has no extent for loop #1}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{reaches index 4 in dimension #0 of operand #0, of size 4}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i + 1)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<4xf32>) outs(%a : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%i: memref<4xi32>) {
  // expected-error @+1 {{payload argument #0 has type 'f32', but should have 'i32'}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%i : memref<4xi32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{yields 0 values for 1 outputs}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield
  }
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{expected 'iterator_types'}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["window"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a : memref<4xf32>) {
  ^bb0(%x: f32):
    // expected-error @+1 {{asks for loop #1, but the op around it has 1 loops}}
    %n = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must stand directly in a structured op}}
  %n = linalg.index 0 : index
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: memref<5xf32>) {
  // expected-error @+1 {{has size 5, but its loop has 4 iterations}}
  linalg.copy ins(%a : memref<4xf32>) outs(%b : memref<5xf32>)
  return
}

// -----

func.func @f(%a: memref<4xf32>, %t: tensor<4xf32>) {
  // expected-error @+1 {{pure tensor or buffer semantics}}
  linalg.copy ins(%t : tensor<4xf32>) outs(%a : memref<4xf32>)
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{has 0 results, but 1 tensors among its outputs}}
  linalg.copy ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>)
  return
}

// -----

func.func @f(%s: f32, %u: memref<*xf32>) {
  // expected-error @+1 {{cannot loop over the unranked}}
  linalg.fill ins(%s : f32) outs(%u : memref<*xf32>)
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{expected op with scalar input}}
  linalg.fill ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}

// -----

func.func @f(%i: memref<4xi32>, %s: f32) {
  // expected-error @+1 {{yields 'f32' for an output with elements of type 'i32'}}
  linalg.fill ins(%s : f32) outs(%i : memref<4xi32>)
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{takes 3 operands, but has 2}}
  linalg.add ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}

// -----

func.func @f(%a: memref<4xf32>, %i: memref<4xi32>) {
  // expected-error @+1 {{cannot combine elements of types 'i32' and 'f32'}}
  linalg.add ins(%i, %a : memref<4xi32>, memref<4xf32>) outs(%a : memref<4xf32>)
  return
}

// -----

func.func @f(%i: memref<4xi32>) {
  // expected-error @+1 {{cannot apply 'exp' to elements of type 'i32'}}
  linalg.exp ins(%i : memref<4xi32>) outs(%i : memref<4xi32>)
  return
}

// -----

func.func @f(%c: memref<1x4x1xf32>) {
  // expected-error @+1 {{needs 1 strides}}
  linalg.conv_1d_nwc_wcf {strides = dense<1> : vector<2xi64>} ins(%c, %c : memref<1x4x1xf32>, memref<1x4x1xf32>) outs(%c : memref<1x4x1xf32>)
  return
}

// -----

func.func @f(%q: memref<4x4xf32>) {
  // expected-error @+1 {{indexing map #0 is no valid transpose or broadcast}}
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, n)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%q, %q : memref<4x4xf32>, memref<4x4xf32>) outs(%q : memref<4x4xf32>)
  return
}

// -----

func.func @f(%q: memref<4x4xf32>) {
  // expected-error @+1 {{loop #2 must index the output or both inputs}}
  linalg.contract indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (m, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%q, %q : memref<4x4xf32>, memref<4x4xf32>) outs(%q : memref<4x4xf32>)
  return
}

// -----

func.func @f(%q: memref<4x4xf32>) {
  // expected-error @+1 {{'permutation' is not valid for an output of rank 2}}
  linalg.transpose ins(%q : memref<4x4xf32>) outs(%q : memref<4x4xf32>) permutation = [1, 1]
  return
}

// -----

func.func @f(%a: memref<4xf32>, %m: memref<4x5xf32>) {
  // expected-error @+1 {{expected an input of shape [5], but got [4]}}
  linalg.broadcast ins(%a : memref<4xf32>) outs(%m : memref<4x5xf32>) dimensions = [0]
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: memref<5xf32>) {
  // expected-error @+1 {{has operands of different shapes, [4] and [5]}}
  linalg.map { math.exp } ins(%a : memref<4xf32>) outs(%b : memref<5xf32>)
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{'func.func' is not an op that can serve as a payload}}
  linalg.map { func.func } ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}

// -----

func.func @f(%b: memref<5xf32>, %m: memref<4x5xf32>) {
  // expected-error @+1 {{expected outputs of shape [4], but got [5]}}
  linalg.reduce { arith.addf } ins(%m : memref<4x5xf32>) outs(%b : memref<5xf32>) dimensions = [1]
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{the input has no dimension #1}}
  linalg.softmax dimension(1) ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %p: tensor<2x3xf32>) {
  // expected-error @+1 {{needs a padding value}}
  %0 = linalg.pack %t inner_dims_pos = [0] inner_tiles = [3] into %p : tensor<4xf32> -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %p: tensor<2x3xf32>) {
  // expected-error @+1 {{expected the packed shape [2, 2], but got [2, 3]}}
  %0 = linalg.unpack %p inner_dims_pos = [0] inner_tiles = [2] into %t : tensor<2x3xf32> -> tensor<4xf32>
  return
}

// -----

func.func @f(%w: tensor<1x2x3x1xf32>) {
  // expected-error @+1 {{expected a filter of 3x3, 3x1 or 1x3}}
  %0 = linalg.winograd_filter_transform fmr(F_2_3) ins(%w : tensor<1x2x3x1xf32>) outs(%w : tensor<1x2x3x1xf32>) -> tensor<1x2x3x1xf32>
  return
}
