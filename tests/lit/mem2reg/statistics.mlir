// RUN: opt-tool %s --mem2reg --mlir-pass-statistics -o %t 2>&1 | FileCheck %s

// CHECK-DAG: 2 allocas-before
// CHECK-DAG: 1 allocas-after
// CHECK-DAG: 2 loads-before
// CHECK-DAG: 1 loads-after
// CHECK-DAG: 3 stores-before
// CHECK-DAG: 1 stores-after
func.func @promoted(%a: i32) -> i32 {
  %slot = memref.alloca() : memref<i32>
  memref.store %a, %slot[] : memref<i32>
  memref.store %a, %slot[] : memref<i32>
  %x = memref.load %slot[] : memref<i32>
  return %x : i32
}

func.func @kept(%a: i32) -> i32 {
  %slot = memref.alloca() : memref<i32>
  memref.store %a, %slot[] : memref<i32>
  "other.use"(%slot) : (memref<i32>) -> ()
  %x = memref.load %slot[] : memref<i32>
  return %x : i32
}
