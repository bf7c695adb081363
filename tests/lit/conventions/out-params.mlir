// RUN: opt-tool %s --buffer-results-to-out-params=hoist-dynamic-allocs | FileCheck %s
// RUN: opt-tool %s --buffer-results-to-out-params="add-result-attr hoist-static-allocs hoist-dynamic-allocs modify-public-functions" | FileCheck %s --check-prefix=ALL
// RUN: not opt-tool %s --buffer-results-to-out-params 2>&1 | FileCheck %s --check-prefix=DYNAMIC

// DYNAMIC: error: cannot create out param for dynamically shaped result

// CHECK: func.func private @external() -> memref<4xf32>
func.func private @external() -> memref<4xf32>

// CHECK-LABEL: func.func private @static(%arg0: memref<4xf32>, %arg1: memref<4xf32> {my.b}, %arg2: memref<4xf32>) -> (i32 {my.a})
// CHECK: memref.copy %alloc, %arg1
// CHECK-NEXT: memref.copy %arg0, %arg2
// CHECK-NEXT: return %c1_i32 : i32
// ALL-LABEL: func.func private @static(%arg0: memref<4xf32>, %arg1: memref<4xf32> {bufferize.result, my.b},
// ALL-NOT: memref.alloc
// ALL: memref.copy %arg0, %arg1
func.func private @static(%x: memref<4xf32>) -> (i32 {my.a}, memref<4xf32> {my.b}, memref<4xf32>) {
  %one = arith.constant 1 : i32
  %a = memref.alloc() : memref<4xf32>
  memref.copy %x, %a : memref<4xf32> to memref<4xf32>
  return %one, %a, %x : i32, memref<4xf32>, memref<4xf32>
}

// CHECK-LABEL: func.func private @dynamic(%arg0: index, %arg1: memref<?xf32>) {
// CHECK-NEXT: return
func.func private @dynamic(%n: index) -> memref<?xf32> {
  %a = memref.alloc(%n) : memref<?xf32>
  return %a : memref<?xf32>
}

func.func private @strided(%x: memref<4xf32, strided<[?], offset: ?>>) -> memref<4xf32, strided<[?], offset: ?>> {
  return %x : memref<4xf32, strided<[?], offset: ?>>
}

// CHECK-LABEL: func.func @main({{.*}}) -> memref<4xf32>
// CHECK: %[[A:.*]] = memref.alloc() : memref<4xf32>
// CHECK: call @static(%arg0, %[[A]], %{{.*}}) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> i32
// CHECK: %[[B:.*]] = memref.alloc(%arg1) : memref<?xf32>
// CHECK: call @dynamic(%arg1, %[[B]])
// CHECK: %[[C:.*]] = memref.cast
// CHECK: call @strided(%arg2, %[[C]])
// CHECK: return %[[A]]
// ALL-LABEL: func.func @main(
// ALL-SAME: {bufferize.result}) {
func.func @main(%x: memref<4xf32>, %n: index, %s: memref<4xf32, strided<[?], offset: ?>>) -> memref<4xf32> {
  %r:3 = call @static(%x) : (memref<4xf32>) -> (i32, memref<4xf32>, memref<4xf32>)
  %d = call @dynamic(%n) : (index) -> memref<?xf32>
  %t = call @strided(%s) : (memref<4xf32, strided<[?], offset: ?>>) -> memref<4xf32, strided<[?], offset: ?>>
  return %r#1 : memref<4xf32>
}
