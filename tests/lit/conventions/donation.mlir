// RUN: opt-tool %s --optimize-memory="donate=main:0,image:0,in_place:0,still_read:0,in_loop:0" -o %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t
// RUN: opt-run --compare %s %t --entry=image
// RUN: opt-run --compare %s %t --entry=in_place
// RUN: opt-run --compare %s %t --entry=still_read
// RUN: opt-run --compare %s %t --entry=in_loop
// RUN: opt-run --compare %s %t --entry=passes_a_copy
// RUN: opt-tool %s --optimize-memory="donate=main:0 results=arguments" -o %t.out
// RUN: FileCheck %s --check-prefix=OUT < %t.out
// RUN: opt-run --compare %s %t.out
// RUN: not opt-tool %s --optimize-memory=donate=main:2 2>&1 | FileCheck %s --check-prefix=RANGE
// RUN: not opt-tool %s --optimize-memory=donate=in_loop:1 2>&1 | FileCheck %s --check-prefix=SCALAR
// RUN: not opt-tool %s --optimize-memory=donate=nobody:0 2>&1 | FileCheck %s --check-prefix=NAME
// RUN: not opt-tool %s --optimize-memory=donate=consumes:1 2>&1 | FileCheck %s --check-prefix=CALLED
// RUN: not opt-tool %s --optimize-memory=donate=3-1 2>&1 | FileCheck %s --check-prefix=SYNTAX

// RANGE: error: {{.*}}can't be donated argument 2: it has no such argument
// SCALAR: error: {{.*}}can't be donated argument 1: that is a 'f32', and no buffer
// NAME: error: {{.*}}has no public function @nobody to donate to
// CALLED: error: {{.*}}the module itself may call it
// SYNTAX: expected positions of arguments

// A cache is updated where it lies.
// CHECK-LABEL: func.func @main(
// CHECK-SAME: %[[CACHE:[^:]*]]: memref<64x8xf32> {tenure.donated, tenure.returned = 0 : i64}
// CHECK-NOT: memref.alloc
// CHECK-NOT: memref.copy
// CHECK: return %[[CACHE]]
// OUT-LABEL: func.func @main(
// OUT-SAME: memref<64x8xf32> {tenure.donated, tenure.result = 0 : i64}, %{{[^:]*}}: memref<8xf32>) {
// OUT-NEXT: memref.subview
// OUT-NEXT: linalg.negf
// OUT-NEXT: return
func.func @main(%cache: memref<64x8xf32>, %key: memref<8xf32>) -> memref<64x8xf32> {
  %new = memref.alloc() : memref<64x8xf32>
  memref.copy %cache, %new : memref<64x8xf32> to memref<64x8xf32>
  %slot = memref.subview %new[5, 0] [1, 8] [1, 1] : memref<64x8xf32> to memref<8xf32, strided<[1], offset: 40>>
  linalg.negf ins(%key : memref<8xf32>) outs(%slot : memref<8xf32, strided<[1], offset: 40>>)
  return %new : memref<64x8xf32>
}

// The second buffer lies in the image, which is done with by then. The first can't.
// CHECK-LABEL: func.func @image(
// CHECK: memref.alloc() : memref<4x4xf32>
// CHECK-NOT: memref.alloc
// CHECK: return
func.func @image(%image: memref<4x8xf32>, %w: memref<8x4xf32>, %y: memref<4x4xf32>) {
  %zero = arith.constant 0.0 : f32
  %a = memref.alloc() : memref<4x4xf32>
  linalg.fill ins(%zero : f32) outs(%a : memref<4x4xf32>)
  linalg.matmul ins(%image, %w : memref<4x8xf32>, memref<8x4xf32>) outs(%a : memref<4x4xf32>)
  %b = memref.alloc() : memref<4x4xf32>
  linalg.fill ins(%zero : f32) outs(%b : memref<4x4xf32>)
  linalg.matmul ins(%a, %a : memref<4x4xf32>, memref<4x4xf32>) outs(%b : memref<4x4xf32>)
  memref.dealloc %a : memref<4x4xf32>
  linalg.matmul ins(%b, %b : memref<4x4xf32>, memref<4x4xf32>) outs(%y : memref<4x4xf32>)
  memref.dealloc %b : memref<4x4xf32>
  return
}

// CHECK-LABEL: func.func @in_place(
// CHECK-NEXT: linalg.negf ins(%[[X:.*]] : memref<4x4xf32>) outs(%[[X]] :
func.func @in_place(%x: memref<4x4xf32>, %y: memref<4x4xf32>) {
  %a = memref.alloc() : memref<4x4xf32>
  linalg.negf ins(%x : memref<4x4xf32>) outs(%a : memref<4x4xf32>)
  linalg.matmul ins(%a, %a : memref<4x4xf32>, memref<4x4xf32>) outs(%y : memref<4x4xf32>)
  memref.dealloc %a : memref<4x4xf32>
  return
}

// CHECK-LABEL: func.func @still_read(
// CHECK: memref.alloc
func.func @still_read(%x: memref<4x4xf32>, %y: memref<4x4xf32>) {
  %a = memref.alloc() : memref<4x4xf32>
  linalg.negf ins(%x : memref<4x4xf32>) outs(%a : memref<4x4xf32>)
  linalg.matmul ins(%a, %a : memref<4x4xf32>, memref<4x4xf32>) outs(%y : memref<4x4xf32>)
  memref.dealloc %a : memref<4x4xf32>
  linalg.matmul ins(%x, %x : memref<4x4xf32>, memref<4x4xf32>) outs(%y : memref<4x4xf32>)
  return
}

// The next iteration reads the argument again.
// CHECK-LABEL: func.func @in_loop(
// CHECK: memref.alloc
func.func @in_loop(%x: memref<4x4xf32>, %unused: f32, %y: memref<4x4xf32>) {
  affine.for %i = 0 to 3 {
    %a = memref.alloc() : memref<4x4xf32>
    linalg.negf ins(%x : memref<4x4xf32>) outs(%a : memref<4x4xf32>)
    linalg.matmul ins(%a, %a : memref<4x4xf32>, memref<4x4xf32>) outs(%y : memref<4x4xf32>)
    memref.dealloc %a : memref<4x4xf32>
  }
  return
}

func.func @consumes(%x: memref<4x4xf32> {tenure.donated}, %y: memref<4x4xf32>) {
  %a = memref.alloc() : memref<4x4xf32>
  linalg.negf ins(%x : memref<4x4xf32>) outs(%a : memref<4x4xf32>)
  linalg.matmul ins(%a, %a : memref<4x4xf32>, memref<4x4xf32>) outs(%y : memref<4x4xf32>)
  memref.dealloc %a : memref<4x4xf32>
  return
}

// The callee only reads the copy as it is written, but is free to do more.
// CHECK-LABEL: func.func @passes_a_copy(
// CHECK: memref.copy
func.func @passes_a_copy(%x: memref<4x4xf32> {llvm.noalias}, %y: memref<4x4xf32>) {
  %a = memref.alloc() : memref<4x4xf32>
  memref.copy %x, %a : memref<4x4xf32> to memref<4x4xf32>
  call @consumes(%a, %y) : (memref<4x4xf32>, memref<4x4xf32>) -> ()
  memref.dealloc %a : memref<4x4xf32>
  return
}
