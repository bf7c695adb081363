// RUN: opt-tool %s --plan-memory -o %t
// RUN: FileCheck %s < %t
// RUN: opt-run --compare %s %t
// RUN: opt-run --compare %s %t --entry=chained
// RUN: opt-tool %s --plan-memory=stack=1000 | FileCheck %s --check-prefix=NONE --implicit-check-not=alloca
// RUN: opt-tool %s --plan-memory=capacity=3100 | FileCheck %s --check-prefix=TIGHT
// RUN: opt-tool %s --plan-memory=arena=argument | FileCheck %s --check-prefix=ARGUMENT

// NONE: tenure.arena_size = 2048

// A back end can tell the sum from its input, which stays in the arena.
// CHECK-LABEL: func.func @main
// CHECK-SAME: tenure.arena_size = 1024 {{.*}} tenure.stack_size = 1024
// CHECK: %[[STACK:.*]] = memref.alloca() {alignment = 16 : i64, tenure.arena} : memref<1024xi8>
// CHECK: %[[SUM:.*]] = memref.view %[[STACK]]
// CHECK: linalg.matmul {{.*}} outs(%[[SUM]] :
// TIGHT-LABEL: func.func @main
// TIGHT-SAME: tenure.stack_size = 1024
func.func @main(%x: memref<16x16xi32>) {
  %a = memref.alloc() : memref<16x16xi32>
  memref.copy %x, %a : memref<16x16xi32> to memref<16x16xi32>
  %sum = memref.alloc() : memref<16x16xi32>
  memref.copy %x, %sum : memref<16x16xi32> to memref<16x16xi32>
  linalg.matmul ins(%a, %a : memref<16x16xi32>, memref<16x16xi32>) outs(%sum : memref<16x16xi32>)
  memref.copy %sum, %x : memref<16x16xi32> to memref<16x16xi32>
  return
}

// A sum that feeds another stays apart from that one too.
// CHECK-LABEL: func.func @chained
// CHECK-SAME: tenure.stack_size = 1024
// Beside an arena of 3 KiB, the capacity has no room for it.
// TIGHT-LABEL: func.func @chained
// TIGHT-NOT: alloca
// TIGHT: return
func.func @chained(%x: memref<16x16xi32>, %y: memref<768xi32>) {
  %a = memref.alloc() : memref<16x16xi32>
  memref.copy %x, %a : memref<16x16xi32> to memref<16x16xi32>
  %b = memref.alloc() : memref<16x16xi32>
  memref.copy %x, %b : memref<16x16xi32> to memref<16x16xi32>
  linalg.matmul ins(%a, %a : memref<16x16xi32>, memref<16x16xi32>) outs(%b : memref<16x16xi32>)
  %c = memref.alloc() : memref<16x16xi32>
  memref.copy %x, %c : memref<16x16xi32> to memref<16x16xi32>
  linalg.matmul ins(%b, %b : memref<16x16xi32>, memref<16x16xi32>) outs(%c : memref<16x16xi32>)
  memref.copy %c, %x : memref<16x16xi32> to memref<16x16xi32>
  %large = memref.alloc() : memref<768xi32>
  memref.copy %y, %large : memref<768xi32> to memref<768xi32>
  linalg.add ins(%large, %y : memref<768xi32>, memref<768xi32>) outs(%y : memref<768xi32>)
  return
}

// A new allocation is known to be no argument. An arena that is passed in is not.
// CHECK-LABEL: func.func @of_arguments
// CHECK-NOT: alloca
// ARGUMENT-LABEL: func.func @of_arguments
// ARGUMENT: memref.alloca
func.func @of_arguments(%x: memref<16x16xi32>) {
  %sum = memref.alloc() : memref<16x16xi32>
  memref.copy %x, %sum : memref<16x16xi32> to memref<16x16xi32>
  linalg.matmul ins(%x, %x : memref<16x16xi32>, memref<16x16xi32>) outs(%sum : memref<16x16xi32>)
  memref.copy %sum, %x : memref<16x16xi32> to memref<16x16xi32>
  return
}
