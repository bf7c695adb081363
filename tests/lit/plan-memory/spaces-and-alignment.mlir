// RUN: opt-tool %s --plan-memory | FileCheck %s
// RUN: not opt-tool %s --plan-memory=capacity=1KiB,1:16 2>&1 | FileCheck %s --check-prefix=SMALL

// The aligned buffer goes first, since behind the other it would start at 256. A leaked buffer is planned too.
// CHECK: tenure.arena_size = 67 :
// CHECK-DAG: memref.alloc() {alignment = 256 : i64, tenure.arena} : memref<35xi8>
// CHECK-DAG: memref.alloc() {alignment = 16 : i64, tenure.arena} : memref<32xi8, 1>
// SMALL: needs 32 bytes in memory space 1, but the capacity is 16 bytes
func.func @main(%flags: memref<3xi1>) {
  %odd = memref.alloc() : memref<3xi1>
  %aligned = memref.alloc() {alignment = 256} : memref<8xf32>
  %fast = memref.alloc() : memref<8xf32, 1>
  memref.copy %flags, %odd : memref<3xi1> to memref<3xi1>
  memref.copy %fast, %aligned : memref<8xf32, 1> to memref<8xf32>
  memref.copy %odd, %flags : memref<3xi1> to memref<3xi1>
  return
}
