// The seed alone decides the arguments, and the weights that the file leaves out.
// RUN: opt-run %s > %t.a && opt-run %s --seed 0 > %t.b && diff %t.a %t.b
// RUN: opt-run %s --seed 1 > %t.c && cat %t.a %t.c | FileCheck %s

// CHECK:     result 0: 2xi32 = [1, 2]
// CHECK:     result 1: 2xf32 = [[WEIGHTS:.*]], in
// CHECK:     argument 0: [[INPUT:.*]]
// CHECK:     result 0: 2xi32 = [1, 2]
// CHECK-NOT: [[WEIGHTS]]
// CHECK-NOT: [[INPUT]]
memref.global "private" constant @given : memref<2xi32> = dense_resource<given>
memref.global "private" constant @stripped : memref<2xf32> = dense_resource<stripped>
func.func @main(%x: memref<2xf32>) -> (memref<2xi32>, memref<2xf32>) {
  %given = memref.get_global @given : memref<2xi32>
  %stripped = memref.get_global @stripped : memref<2xf32>
  return %given, %stripped : memref<2xi32>, memref<2xf32>
}
{-# dialect_resources: { builtin: { given: "0x040000000100000002000000" } } #-}
