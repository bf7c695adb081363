// What MLIR 22 can't express is an error there, and the output file stays as it was.
// RUN: opt-tool %s --verify-roundtrip | FileCheck %s
// RUN: opt-tool %s --mlir-version=22 --verify-diagnostics
// RUN: cp %s %t
// RUN: not opt-tool %t --mlir-version=22 -o %t
// RUN: diff %s %t

// expected-error @+1 {{this type needs MLIR 24}}
func.func private @type(f8E5M3FNU)

func.func @f(%x: f32, %h: f16, %n: i32, %i: index, %m: memref<8xf32>, %d: memref<2x4xf32>, %v: vector<4xf32>,
             %at: vector<4xindex>, %s: memref<2xf8E8M0FNU>, %q: memref<8xf8E5M2>, %sum: memref<f32>) {
  // CHECK: arith.addf{{.*}} upward fastmath<fast> :
  // expected-error @+1 {{lacks the property 'roundingmode'}}
  arith.addf %x, %x upward fastmath<fast> : f32
  // CHECK: arith.subf{{.*}} upward fastmath<fast> :
  // expected-error @+1 {{lacks the property 'roundingmode'}}
  arith.subf %x, %x upward fastmath<fast> : f32
  // CHECK: arith.mulf{{.*}} upward fastmath<fast> :
  // expected-error @+1 {{lacks the property 'roundingmode'}}
  arith.mulf %x, %x upward fastmath<fast> : f32
  // CHECK: arith.divf{{.*}} upward fastmath<fast> :
  // expected-error @+1 {{lacks the property 'roundingmode'}}
  arith.divf %x, %x upward fastmath<fast> : f32
  // CHECK: math.fma{{.*}} toward_zero :
  // expected-error @+1 {{lacks the property 'roundingmode'}}
  math.fma %x, %x, %x toward_zero : f32
  // CHECK: arith.extui{{.*}} nneg :
  // expected-error @+1 {{lacks the property 'nonNeg'}}
  arith.extui %n nneg : i32 to i64
  // CHECK: arith.uitofp{{.*}} nneg :
  // expected-error @+1 {{lacks the property 'nonNeg'}}
  arith.uitofp %n nneg : i32 to f32
  // CHECK: arith.index_castui{{.*}} nneg :
  // expected-error @+1 {{lacks the property 'nonNeg'}}
  arith.index_castui %n nneg : i32 to index
  // CHECK: arith.convertf{{.*}} : f16 to bf16
  // expected-error @+1 {{lacks this op}}
  arith.convertf %h : f16 to bf16
  // CHECK: arith.flush_denormals{{.*}} : f32
  // expected-error @+1 {{lacks this op}}
  arith.flush_denormals %x : f32
  // CHECK: arith.maximumnumf{{.*}} : f32
  // expected-error @+1 {{lacks this op}}
  arith.maximumnumf %x, %x : f32
  // CHECK: arith.minimumnumf{{.*}} : f32
  // expected-error @+1 {{lacks this op}}
  arith.minimumnumf %x, %x : f32
  // CHECK: arith.subui_extended{{.*}} : i32, i1
  // expected-error @+1 {{lacks this op}}
  arith.subui_extended %n, %n : i32, i1
  // CHECK: memref.load{{.*}} invariant(true) :
  // expected-error @+1 {{lacks the property 'invariant'}}
  memref.load %m[%i] invariant(true) : memref<8xf32>
  // CHECK: scf.parallel{{.*}} unsigned (
  // expected-error @+1 {{lacks the property 'unsignedCmp'}}
  scf.parallel unsigned (%j) = (%i) to (%i) step (%i) {}
  // CHECK: affine.linearize_index{{.*}} : vector<4xindex>
  // expected-error @+1 {{lacks vectors}}
  affine.linearize_index [%at, %at] by (2, 4) : vector<4xindex>
  // CHECK: affine.delinearize_index{{.*}} : vector<4xindex>
  // expected-error @+1 {{lacks vectors}}
  affine.delinearize_index %at into (2, 4) : vector<4xindex>, vector<4xindex>
  // CHECK: vector.step{{.*}} : vector<4xi32>
  // expected-error @+1 {{lacks integer steps}}
  vector.step : vector<4xi32>
  // CHECK: vector.multi_reduction{{.*}} fastmath<fast> [0]
  // expected-error @+1 {{lacks the property 'fastmath'}}
  vector.multi_reduction <add>, %v, %x fastmath<fast> [0] : vector<4xf32> to f32
  // CHECK: vector.contract{{.*}} {fastmath = #arith.fastmath<fast>,
  // expected-error @+1 {{lacks the property 'fastmath'}}
  vector.contract {fastmath = #arith.fastmath<fast>, iterator_types = ["reduction"],
      indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>]}
      %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  // CHECK: linalg.pack{{.*}} -> memref<2x4xf32>
  // expected-error @+1 {{lacks its form on buffers}}
  linalg.pack %m inner_dims_pos = [0] inner_tiles = [4] into %d : memref<8xf32> -> memref<2x4xf32>
  // CHECK: linalg.unpack{{.*}} -> memref<8xf32>
  // expected-error @+1 {{lacks its form on buffers}}
  linalg.unpack %d inner_dims_pos = [0] inner_tiles = [4] into %m : memref<2x4xf32> -> memref<8xf32>
  // CHECK: linalg.elementwise{{.*}} <sin> ins
  // expected-error @+1 {{lacks this kind}}
  linalg.elementwise <sin> ins(%m : memref<8xf32>) outs(%m : memref<8xf32>)
  // CHECK: linalg.scaled_contract{{.*}} indexing_maps
  // expected-error @+1 {{lacks this op}}
  linalg.scaled_contract indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k floordiv 4)>,
      affine_map<(k) -> (k)>, affine_map<(k) -> (k floordiv 4)>, affine_map<(k) -> ()>]
      ins(%q, %s, %q, %s : memref<8xf8E5M2>, memref<2xf8E8M0FNU>, memref<8xf8E5M2>, memref<2xf8E8M0FNU>)
      outs(%sum : memref<f32>)
  return
}
