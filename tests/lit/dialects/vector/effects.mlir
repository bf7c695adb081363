// RUN: opt-tool %s --print-memory-effects -o /dev/null 2>&1 | FileCheck %s

// Every lane is promised, or shown, to lie inside the buffer.
// CHECK-LABEL: effects of @exact
func.func @exact(%buf: memref<6x8xf32>, %i: index, %s: f32, %a: vector<4xf32>, %all: vector<8x6xf32>, %one: vector<1xf32>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  // CHECK-NEXT: vector.transfer_write{{[^,]*}}: write %arg0 (known part)
  vector.transfer_write %a, %buf[%i, %i] {in_bounds = [true]} : vector<4xf32>, memref<6x8xf32>
  // CHECK-NEXT: vector.transfer_write{{[^,]*}}: write %arg0 (known part)
  vector.transfer_write %a, %buf[%i, %c4] : vector<4xf32>, memref<6x8xf32>
  // CHECK-NEXT: vector.transfer_write{{[^,]*}}: write %arg0 (whole)
  vector.transfer_write %all, %buf[%c0, %c0] {permutation_map = affine_map<(r, c) -> (c, r)>} : vector<8x6xf32>, memref<6x8xf32>
  // CHECK-NEXT: vector.transfer_read{{[^,]*}}: read %arg0 (known part)
  %0 = vector.transfer_read %buf[%c0, %c0], %s {permutation_map = affine_map<(r, c) -> (0, c)>} : memref<6x8xf32>, vector<6x8xf32>
  // CHECK-NEXT: vector.load{{[^,]*}}: read %arg0 (whole)
  %1 = vector.load %buf[%c0, %c0] : memref<6x8xf32>, vector<6x8xf32>
  // CHECK-NEXT: vector.store{{[^,]*}}: write %arg0 (known part)
  vector.store %a, %buf[%i, %c4] : memref<6x8xf32>, vector<4xf32>
  // CHECK-NEXT: vector.store{{[^,]*}}: write %arg0 (known part)
  vector.store %one, %buf[%i, %i] : memref<6x8xf32>, vector<1xf32>
  return
}

// Lanes may fall outside.
// CHECK-LABEL: effects of @past_the_row
func.func @past_the_row(%buf: memref<6x8xf32>, %i: index, %s: f32, %a: vector<4xf32>, %w: vector<[8]xf32>) {
  %c0 = arith.constant 0 : index
  %c5 = arith.constant 5 : index
  // CHECK-NEXT: vector.transfer_write{{[^,]*}}: may write %arg0 (part)
  vector.transfer_write %a, %buf[%c0, %i] : vector<4xf32>, memref<6x8xf32>
  // CHECK-NEXT: vector.transfer_write{{[^,]*}}: may write %arg0 (part)
  vector.transfer_write %a, %buf[%c0, %c5] : vector<4xf32>, memref<6x8xf32>
  // CHECK-NEXT: vector.transfer_write{{[^,]*}}: may write %arg0 (part)
  vector.transfer_write %w, %buf[%c0, %c0] {in_bounds = [true]} : vector<[8]xf32>, memref<6x8xf32>
  // CHECK-NEXT: vector.store{{[^,]*}}: may write %arg0 (part)
  vector.store %a, %buf[%c0, %c5] : memref<6x8xf32>, vector<4xf32>
  // CHECK-NEXT: vector.load{{[^,]*}}: may read %arg0 (part)
  %0 = vector.load %buf[%c0, %i] : memref<6x8xf32>, vector<4xf32>
  return
}

// Lanes are not elements: bits are packed, and four bytes fill one i32.
// CHECK-LABEL: effects of @other_widths
func.func @other_widths(%bits: memref<8xi1>, %words: memref<4xi32>, %k: vector<8xi1>, %bytes: vector<4xi8>) {
  %c0 = arith.constant 0 : index
  // CHECK-NEXT: vector.store{{[^,]*}}: may write %arg0 (part)
  vector.store %k, %bits[%c0] : memref<8xi1>, vector<8xi1>
  // CHECK-NEXT: vector.transfer_write{{[^,]*}}: may write %arg1 (part)
  vector.transfer_write %bytes, %words[%c0] {in_bounds = [true]} : vector<4xi8>, memref<4xi32>
  return
}

// Lanes may be switched off.
// CHECK-LABEL: effects of @masked
func.func @masked(%buf: memref<4xf32>, %k: vector<4xi1>, %a: vector<4xf32>, %at: vector<4xi32>) {
  %c0 = arith.constant 0 : index
  // CHECK-NEXT: vector.transfer_write{{[^,]*}}: may write %arg0 (part)
  vector.transfer_write %a, %buf[%c0], %k {in_bounds = [true]} : vector<4xf32>, memref<4xf32>
  // CHECK-NEXT: vector.transfer_write{{[^,]*}}: observable, may write %arg0 (part)
  vector.mask %k { vector.transfer_write %a, %buf[%c0] {in_bounds = [true]} : vector<4xf32>, memref<4xf32> } : vector<4xi1>
  // CHECK-NEXT: vector.reduction{{[^,]*}}: observable
  %0 = vector.mask %k { vector.reduction <add>, %a : vector<4xf32> into f32 } : vector<4xi1> -> f32
  // CHECK-NEXT: vector.maskedstore{{[^,]*}}: may write %arg0 (part)
  vector.maskedstore %buf[%c0], %k, %a : memref<4xf32>, vector<4xi1>, vector<4xf32>
  // CHECK-NEXT: vector.compressstore{{[^,]*}}: may write %arg0 (part)
  vector.compressstore %buf[%c0], %k, %a : memref<4xf32>, vector<4xi1>, vector<4xf32>
  // CHECK-NEXT: vector.scatter{{[^,]*}}: may write %arg0 (part)
  vector.scatter %buf[%c0] [%at], %k, %a : memref<4xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  // CHECK-NEXT: vector.maskedload{{[^,]*}}: may read %arg0 (part)
  %1 = vector.maskedload %buf[%c0], %k, %a : memref<4xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  // CHECK-NEXT: vector.expandload{{[^,]*}}: may read %arg0 (part)
  %2 = vector.expandload %buf[%c0], %k, %a : memref<4xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  // CHECK-NEXT: vector.gather{{[^,]*}}: may read %arg0 (part)
  %3 = vector.gather %buf[%c0] [%at], %k, %a : memref<4xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}

// Tensors and views touch no memory, so only the print is listed.
// CHECK-LABEL: effects of @no_memory
func.func @no_memory(%t: tensor<4xf32>, %buf: memref<4xf32>, %i: index, %s: f32) {
  %0 = vector.transfer_read %t[%i], %s : tensor<4xf32>, vector<4xf32>
  %1 = vector.transfer_write %0, %t[%i] : vector<4xf32>, tensor<4xf32>
  %2 = vector.type_cast %buf : memref<4xf32> to memref<vector<4xf32>>
  // CHECK-NEXT: vector.print{{[^,]*}}: observable
  vector.print %s : f32
  return
}
