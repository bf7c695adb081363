// RUN: opt-tool %s --mlir-print-local-scope | FileCheck %s
// RUN: opt-tool %s --mlir-print-op-generic | opt-tool --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @transfers(
func.func @transfers(%b: memref<?x9xf32>, %t: tensor<?x9xf32>, %i: index, %s: f32, %k: vector<5x3xi1>, %one: vector<1xi1>) {
  // CHECK-NEXT: %0 = vector.transfer_read %arg0[%arg2, %arg2], %arg3 : memref<?x9xf32>, vector<3xf32>
  %0 = vector.transfer_read %b[%i, %i], %s {in_bounds = [false]} : memref<?x9xf32>, vector<3xf32>
  // CHECK-NEXT: %1 = vector.transfer_read %arg1[%arg2, %arg2], %arg3, %arg4 {in_bounds = [true, false], permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : tensor<?x9xf32>, vector<3x5xf32>
  %1 = vector.transfer_read %t[%i, %i], %s, %k {in_bounds = [true, false], permutation_map = affine_map<(r, c) -> (c, r)>} : tensor<?x9xf32>, vector<3x5xf32>
  // CHECK-NEXT: %2 = vector.transfer_read %arg0[%arg2, %arg2], %arg3, %arg5 {permutation_map = affine_map<(d0, d1) -> (0)>} : memref<?x9xf32>, vector<3xf32>
  %2 = vector.transfer_read %b[%i, %i], %s, %one {permutation_map = affine_map<(r, c) -> (0)>} : memref<?x9xf32>, vector<3xf32>
  // CHECK-NEXT: vector.transfer_write %0, %arg0[%arg2, %arg2] {in_bounds = [true]} : vector<3xf32>, memref<?x9xf32>
  vector.transfer_write %0, %b[%i, %i] {in_bounds = [true]} : vector<3xf32>, memref<?x9xf32>
  // CHECK-NEXT: %3 = vector.transfer_write %1, %arg1[%arg2, %arg2], %arg4 {permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : vector<3x5xf32>, tensor<?x9xf32>
  %3 = vector.transfer_write %1, %t[%i, %i], %k {permutation_map = affine_map<(r, c) -> (c, r)>} : vector<3x5xf32>, tensor<?x9xf32>
  return
}

// CHECK-LABEL: @transfer_ranks(
func.func @transfer_ranks(%z: memref<f32>, %rows: memref<7xvector<3xf32>>, %i: index, %s: f32, %a: vector<3xf32>) {
  // CHECK-NEXT: %0 = vector.transfer_read %arg0[], %arg3 : memref<f32>, vector<f32>
  %0 = vector.transfer_read %z[], %s : memref<f32>, vector<f32>
  // CHECK-NEXT: %1 = vector.transfer_read %arg0[], %arg3 {permutation_map = affine_map<() -> (0)>} : memref<f32>, vector<1xf32>
  %1 = vector.transfer_read %z[], %s {permutation_map = affine_map<() -> (0)>} : memref<f32>, vector<1xf32>
  // CHECK-NEXT: %2 = vector.transfer_read %arg1[%arg2], %arg4 : memref<7xvector<3xf32>>, vector<2x3xf32>
  %2 = vector.transfer_read %rows[%i], %a : memref<7xvector<3xf32>>, vector<2x3xf32>
  // CHECK-NEXT: vector.transfer_write %2, %arg1[%arg2] : vector<2x3xf32>, memref<7xvector<3xf32>>
  vector.transfer_write %2, %rows[%i] : vector<2x3xf32>, memref<7xvector<3xf32>>
  return
}

// CHECK-LABEL: @loads(
func.func @loads(%b: memref<5x9xf32>, %i: index, %k: vector<3xi1>, %a: vector<3xf32>) {
  // CHECK-NEXT: %0 = vector.load %arg0[%arg1, %arg1] {alignment = 4 : i64, nontemporal = true} : memref<5x9xf32>, vector<2x3xf32>
  %0 = vector.load %b[%i, %i] {alignment = 4 : i64, nontemporal = true} : memref<5x9xf32>, vector<2x3xf32>
  // CHECK-NEXT: vector.store %arg3, %arg0[%arg1, %arg1] : memref<5x9xf32>, vector<3xf32>
  vector.store %a, %b[%i, %i] : memref<5x9xf32>, vector<3xf32>
  // CHECK-NEXT: %1 = vector.maskedload %arg0[%arg1, %arg1], %arg2, %arg3 : memref<5x9xf32>, vector<3xi1>, vector<3xf32> into vector<3xf32>
  %1 = vector.maskedload %b[%i, %i], %k, %a : memref<5x9xf32>, vector<3xi1>, vector<3xf32> into vector<3xf32>
  // CHECK-NEXT: vector.maskedstore %arg0[%arg1, %arg1], %arg2, %arg3 : memref<5x9xf32>, vector<3xi1>, vector<3xf32>
  vector.maskedstore %b[%i, %i], %k, %a : memref<5x9xf32>, vector<3xi1>, vector<3xf32>
  // CHECK-NEXT: %2 = vector.expandload %arg0[%arg1, %arg1], %arg2, %arg3 : memref<5x9xf32>, vector<3xi1>, vector<3xf32> into vector<3xf32>
  %2 = vector.expandload %b[%i, %i], %k, %a : memref<5x9xf32>, vector<3xi1>, vector<3xf32> into vector<3xf32>
  // CHECK-NEXT: vector.compressstore %arg0[%arg1, %arg1], %arg2, %arg3 : memref<5x9xf32>, vector<3xi1>, vector<3xf32>
  vector.compressstore %b[%i, %i], %k, %a : memref<5x9xf32>, vector<3xi1>, vector<3xf32>
  // CHECK-NEXT: %3 = vector.type_cast %arg0 : memref<5x9xf32> to memref<5xvector<9xf32>>
  %3 = vector.type_cast %b : memref<5x9xf32> to memref<5xvector<9xf32>>
  // CHECK-NEXT: %4 = vector.load %3[%arg1] : memref<5xvector<9xf32>>, vector<9xf32>
  %4 = vector.load %3[%i] : memref<5xvector<9xf32>>, vector<9xf32>
  return
}

// CHECK-LABEL: @scattered(
func.func @scattered(%b: memref<?xf32>, %t: tensor<?xf32>, %i: index, %at: vector<3xi32>, %k: vector<3xi1>, %a: vector<3xf32>) {
  // CHECK-NEXT: %0 = vector.gather %arg0[%arg2] [%arg3], %arg4, %arg5 : memref<?xf32>, vector<3xi32>, vector<3xi1>, vector<3xf32> into vector<3xf32>
  %0 = vector.gather %b[%i] [%at], %k, %a : memref<?xf32>, vector<3xi32>, vector<3xi1>, vector<3xf32> into vector<3xf32>
  // CHECK-NEXT: vector.scatter %arg0[%arg2] [%arg3], %arg4, %arg5 : memref<?xf32>, vector<3xi32>, vector<3xi1>, vector<3xf32>
  vector.scatter %b[%i] [%at], %k, %a : memref<?xf32>, vector<3xi32>, vector<3xi1>, vector<3xf32>
  // CHECK-NEXT: %1 = vector.scatter %arg1[%arg2] [%arg3], %arg4, %arg5 : tensor<?xf32>, vector<3xi32>, vector<3xi1>, vector<3xf32> -> tensor<?xf32>
  %1 = vector.scatter %t[%i] [%at], %k, %a : tensor<?xf32>, vector<3xi32>, vector<3xi1>, vector<3xf32> -> tensor<?xf32>
  return
}

// CHECK-LABEL: @masks(
func.func @masks(%b: memref<?xf32>, %i: index, %s: f32, %a: vector<3xf32>) {
  // CHECK-NEXT: %0 = vector.constant_mask [2, 4] : vector<3x[4]xi1>
  %0 = vector.constant_mask [2, 4] : vector<3x[4]xi1>
  // CHECK-NEXT: %1 = vector.create_mask %arg1 : vector<3xi1>
  %k = vector.create_mask %i : vector<3xi1>
  // CHECK-NEXT: %2 = vector.mask %1, %arg3 { vector.transfer_read %arg0[%arg1], %arg2 : memref<?xf32>, vector<3xf32> } : vector<3xi1> -> vector<3xf32>
  %1 = vector.mask %k, %a { vector.transfer_read %b[%i], %s : memref<?xf32>, vector<3xf32> } : vector<3xi1> -> vector<3xf32>
  // CHECK-NEXT: vector.mask %1 { vector.transfer_write %arg3, %arg0[%arg1] : vector<3xf32>, memref<?xf32> } {note} : vector<3xi1>
  vector.mask %k { vector.transfer_write %a, %b[%i] : vector<3xf32>, memref<?xf32> } {note} : vector<3xi1>
  // CHECK-NEXT: %3 = vector.mask %1 { vector.reduction <add>, %arg3 : vector<3xf32> into f32 } : vector<3xi1> -> f32
  %2 = vector.mask %k { %r = vector.reduction <add>, %a : vector<3xf32> into f32 vector.yield %r : f32 } : vector<3xi1> -> f32
  // CHECK-NEXT: %4 = vector.mask %1 { vector.yield %arg3 : vector<3xf32> } : vector<3xi1> -> vector<3xf32>
  %3 = vector.mask %k { vector.yield %a : vector<3xf32> } : vector<3xi1> -> vector<3xf32>
  // CHECK-NEXT: vector.mask %1 { vector.yield } : vector<3xi1>
  vector.mask %k { } : vector<3xi1>
  return
}
