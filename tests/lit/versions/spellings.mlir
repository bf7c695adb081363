// What both releases can say is printed as it was read, and converts in both directions, in either form.
// RUN: opt-tool %s --verify-roundtrip -o %t.24
// RUN: FileCheck %s --check-prefix=V24 < %t.24
// RUN: opt-tool %s --mlir-version=22 -o %t.22
// RUN: FileCheck %s --check-prefix=V22 < %t.22
// RUN: opt-tool %t.22 | diff - %t.22
// RUN: opt-tool %t.22 --mlir-version=24 | diff - %t.24
// RUN: opt-tool %t.22 --mlir-print-op-generic | opt-tool --mlir-version=24 | diff - %t.24
// RUN: opt-tool %t.24 --mlir-print-op-generic | opt-tool --mlir-version=24 | diff - %t.24

// V24: module @a <sym_visibility = "private"> {
// V22: module @a attributes {sym_visibility = "private"} {
module @a <sym_visibility = "private"> {}

// V24: = uninitialized alignment = 64 {tag}
// V22: = uninitialized {alignment = 64 : i64, tag}
memref.global @global : memref<2xf32> = uninitialized alignment = 64 {tag}

func.func private @g(f32) -> f32

func.func @f(%x: f32, %i: index, %m: memref<4xf32>, %v: vector<4xf32>, %w: vector<2x4xf32>, %p: vector<4xi1>,
             %at: vector<4xindex>, %g: (f32) -> f32, %t: tensor<4xf32>) {
  // V24: memref.alloc{{.*}} alignment = 16 {tag} :
  // V22: memref.alloc{{.*}} {alignment = 16 : i64, tag} :
  memref.alloc(%i) alignment = 16 {tag} : memref<?xf32>
  // V24: memref.alloca{{.*}} alignment = 16 :
  // V22: memref.alloca{{.*}} {alignment = 16 : i64} :
  memref.alloca() alignment = 16 : memref<4xf32>
  // V24: memref.realloc{{.*}} alignment = 16 :
  // V22: memref.realloc{{.*}} {alignment = 16 : i64} :
  memref.realloc %m alignment = 16 : memref<4xf32> to memref<8xf32>
  // V24: memref.load{{.*}} alignment(4) nontemporal(true) :
  // V22: memref.load{{.*}} {alignment = 4 : i64, nontemporal = true} :
  memref.load %m[%i] alignment(4) nontemporal(true) : memref<4xf32>
  // V24: memref.store{{.*}} nontemporal(true) :
  // V22: memref.store{{.*}} {nontemporal = true} :
  memref.store %x, %m[%i] nontemporal(true) : memref<4xf32>
  // V24: vector.load{{.*}} alignment = 16 nontemporal = true :
  // V22: vector.load{{.*}} {alignment = 16 : i64, nontemporal = true} :
  vector.load %m[%i] alignment = 16 nontemporal = true : memref<4xf32>, vector<4xf32>
  // V24: vector.store{{.*}} alignment = 16 :
  // V22: vector.store{{.*}} {alignment = 16 : i64} :
  vector.store %v, %m[%i] alignment = 16 : memref<4xf32>, vector<4xf32>
  // V24: vector.maskedload{{.*}} alignment = 16 :
  // V22: vector.maskedload{{.*}} {alignment = 16 : i64} :
  vector.maskedload %m[%i], %p, %v alignment = 16 : memref<4xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  // V24: vector.maskedstore{{.*}} alignment = 16 :
  // V22: vector.maskedstore{{.*}} {alignment = 16 : i64} :
  vector.maskedstore %m[%i], %p, %v alignment = 16 : memref<4xf32>, vector<4xi1>, vector<4xf32>
  // V24: vector.expandload{{.*}} alignment = 16 :
  // V22: vector.expandload{{.*}} {alignment = 16 : i64} :
  vector.expandload %m[%i], %p, %v alignment = 16 : memref<4xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  // V24: vector.compressstore{{.*}} alignment = 16 :
  // V22: vector.compressstore{{.*}} {alignment = 16 : i64} :
  vector.compressstore %m[%i], %p, %v alignment = 16 : memref<4xf32>, vector<4xi1>, vector<4xf32>
  // V24: vector.gather{{.*}} alignment = 16 :
  // V22: vector.gather{{.*}} {alignment = 16 : i64} :
  vector.gather %m[%i] [%at], %p, %v alignment = 16 : memref<4xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  // V24: vector.scatter{{.*}} alignment = 16 :
  // V22: vector.scatter{{.*}} {alignment = 16 : i64} :
  vector.scatter %m[%i] [%at], %p, %v alignment = 16 : memref<4xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32>
  // V24: vector.extract_strided_slice{{.*}} offsets = [1], sizes = [2], strides = [1] :
  // V22: vector.extract_strided_slice{{.*}} {offsets = [1], sizes = [2], strides = [1]} :
  vector.extract_strided_slice %v offsets = [1], sizes = [2], strides = [1] : vector<4xf32> to vector<2xf32>
  // V24: vector.insert_strided_slice{{.*}} offsets = [1, 0], strides = [1] :
  // V22: vector.insert_strided_slice{{.*}} {offsets = [1, 0], strides = [1]} :
  vector.insert_strided_slice %v, %w offsets = [1, 0], strides = [1] : vector<4xf32> into vector<2x4xf32>
  // V24: vector.scan{{.*}} reduction_dim = 0, inclusive = true :
  // V22: vector.scan{{.*}} {inclusive = true, reduction_dim = 0 : i64} :
  vector.scan <add>, %w, %v reduction_dim = 0, inclusive = true : vector<2x4xf32>, vector<4xf32>
  // V24: call{{.*}} <arg_attrs = [{a.b}], no_inline> :
  // V22: call{{.*}} {arg_attrs = [{a.b}], no_inline} :
  call @g(%x) <arg_attrs = [{a.b}], no_inline> : (f32) -> f32
  // V24: call_indirect{{.*}} arg_attrs = [{a.b}], res_attrs = [{a.c}] :
  // V22: call_indirect{{.*}} {arg_attrs = [{a.b}], res_attrs = [{a.c}]} :
  call_indirect %g(%x) arg_attrs = [{a.b}], res_attrs = [{a.c}] : (f32) -> f32
  // V24: math.isnan{{.*}} fastmath<ninf> :
  // V22: math.isnan{{.*}} {fastmath = #arith.fastmath<ninf>} :
  math.isnan %x fastmath<ninf> : f32
  // V24: bufferization.alloc_tensor{{.*}} <{memory_space = 1 : i64}> :
  // V22: bufferization.alloc_tensor{{.*}} {memory_space = 1 : i64} :
  bufferization.alloc_tensor() <{memory_space = 1 : i64}> : tensor<4xf32>
  // V24: linalg.elementwise <max_signed> {tag} ins
  // V22: linalg.max {tag} ins
  linalg.elementwise <max_signed> {tag} ins(%t, %t : tensor<4xf32>, tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  // V24: linalg.elementwise <exp> indexing_maps
  // V22: linalg.elementwise kind=#linalg.elementwise_kind<exp> indexing_maps
  linalg.elementwise <exp> indexing_maps = [affine_map<(i) -> (0)>, affine_map<(i) -> (i)>] ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
  // One op in the other spelling doesn't keep the file from being read.
  // V24: linalg.elementwise <abs> ins
  // V22: linalg.abs ins
  linalg.abs ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
  return
}
