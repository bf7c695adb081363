// The properties of MLIR 24 that change what an op computes keep passes from treating it as the plain op.
// RUN: opt-tool %s --canonicalize --cse --optimize-memory | FileCheck %s

// Rounding down, 0.0 + -0.0 is -0.0; and 1/3 depends on the mode.
// CHECK-LABEL: @rounding
// CHECK: arith.addf {{.*}} downward
// CHECK: arith.divf {{.*}} downward
// CHECK: math.fma {{.*}} upward
func.func @rounding(%x: f32) -> (f32, f32, f32) {
  %zero = arith.constant -0.0 : f32
  %one = arith.constant 1.0 : f32
  %three = arith.constant 3.0 : f32
  %a = arith.addf %x, %zero downward : f32
  %b = arith.divf %one, %three downward : f32
  %c = math.fma %one, %three, %one upward : f32
  return %a, %b, %c : f32, f32, f32
}

// CHECK-LABEL: @promise_about_the_wider_value
// CHECK-NEXT: arith.extui %arg0 : i8 to i64
func.func @promise_about_the_wider_value(%x: i8) -> i64 {
  %a = arith.extui %x : i8 to i32
  %b = arith.extui %a nneg : i32 to i64
  return %b : i64
}

// Read as signed, this loop would never run.
// CHECK-LABEL: @unsigned_bounds
// CHECK: scf.parallel unsigned
func.func @unsigned_bounds(%m: memref<f32>, %x: f32) {
  %zero = arith.constant 0 : index
  %last = arith.constant -1 : index
  %step = arith.constant 4611686018427387904 : index
  scf.parallel unsigned (%i) = (%zero) to (%last) step (%step) {
    memref.store %x, %m[] : memref<f32>
  }
  return
}

// CHECK-LABEL: @invariant_memory_is_not_reused
// CHECK: memref.alloc()
// CHECK: invariant(true)
// CHECK: memref.alloc()
func.func @invariant_memory_is_not_reused(%in: memref<64xf32>, %i: index) -> (f32, memref<64xf32>) {
  %a = memref.alloc() : memref<64xf32>
  linalg.elementwise <sin> ins(%in : memref<64xf32>) outs(%a : memref<64xf32>)
  %x = memref.load %a[%i] invariant(true) : memref<64xf32>
  %b = memref.alloc() : memref<64xf32>
  linalg.elementwise <cos> ins(%in : memref<64xf32>) outs(%b : memref<64xf32>)
  memref.dealloc %a : memref<64xf32>
  return %x, %b : f32, memref<64xf32>
}

// CHECK-LABEL: @new_ops_fold
// CHECK-DAG: arith.constant -1 : i8
// CHECK-DAG: arith.constant true
// CHECK-DAG: arith.constant -0.000000e+00 : f32
// CHECK-DAG: arith.constant 1.500000e+00 : bf16
// CHECK-DAG: arith.constant 2.000000e+00 : f16
func.func @new_ops_fold() -> (i8, i1, f32, bf16, f16) {
  %one = arith.constant 1 : i8
  %two = arith.constant 2 : i8
  %tiny = arith.constant 0x80000001 : f32
  %half = arith.constant 1.5 : f16
  %nan = arith.constant 0x7E00 : f16
  %diff, %borrow = arith.subui_extended %one, %two : i8, i1
  %flushed = arith.flush_denormals %tiny : f32
  %converted = arith.convertf %half : f16 to bf16
  %more = arith.constant 0.5 : f16
  %sum = arith.addf %half, %more to_nearest_even : f16
  %larger = arith.maximumnumf %nan, %sum : f16
  return %diff, %borrow, %flushed, %converted, %larger : i8, i1, f32, bf16, f16
}
