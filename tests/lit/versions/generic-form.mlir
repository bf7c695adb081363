// RUN: opt-tool %s --mlir-print-op-generic | FileCheck %s --check-prefix=V22
// RUN: opt-tool %s --mlir-print-op-generic --mlir-version=24 | opt-tool --mlir-print-op-generic | FileCheck %s --check-prefix=V24

func.func @f(%m: memref<4xi32>, %i: index, %v: vector<4xf32>, %x: f32) {
  // V22: "affine.load"({{.*}}) <{map = #map}> {alignment = 16 : i64}
  // V24: "affine.load"({{.*}}) <{alignment = 16 : i64, map = #map}> :
  affine.load %m[0] {alignment = 16 : i64} : memref<4xi32>
  // V22: "affine.dma_wait"({{.*}}) {tag_map = #map}
  // V24: "affine.dma_wait"({{.*}}) <{tag_map = #map}>
  affine.dma_wait %m[0], %i : memref<4xi32>
  // V22: "vector.multi_reduction"({{.*}}) <{kind
  // V24: "vector.multi_reduction"({{.*}}) <{fastmath = #arith.fastmath<none>, kind
  vector.multi_reduction <add>, %v, %x [0] : vector<4xf32> to f32
  return
}

// To MLIR 22 this is an attribute like any other, and no sign of 24.
func.func @attribute_with_a_newer_name(%m: memref<i32>) {
  // V22: "memref.load"(%{{.*}}) {invariant = true}
  // V24: "memref.load"(%{{.*}}) <{invariant = true}> :
  memref.load %m[] {invariant = true} : memref<i32>
  return
}
