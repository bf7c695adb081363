// RUN: opt-tool %s --load-dialect=%S/../../src/generate/programs/unit.dialect --plan-memory | FileCheck %s
// RUN: opt-tool %s --load-dialect=%S/../../src/generate/programs/unit.dialect --plan-memory=arena=argument | FileCheck %s
// RUN: opt-tool %s --load-dialect=%S/../../src/generate/programs/unit.dialect --plan-memory=arena=global | FileCheck %s

// An attribute may say where a buffer must lie, so the arena takes it, and holds no buffer that says otherwise.
// CHECK-LABEL: func.func @placed()
// CHECK-DAG: memref.alloc() {{.*}}my.bank = 1 {{.*}} memref<16xi8>
// CHECK-DAG: memref.alloc() {{.*}}my.bank = 2 {{.*}} memref<16xi8>
// CHECK-NOT: memref.alloc
// CHECK: return
func.func @placed() {
  %a = memref.alloc() {my.bank = 1} : memref<4xf32>
  %b = memref.alloc() {my.bank = 2} : memref<4xf32>
  memref.copy %a, %b : memref<4xf32> to memref<4xf32>
  memref.dealloc %a : memref<4xf32>
  %c = memref.alloc() {my.bank = 1} : memref<4xf32>
  memref.copy %b, %c : memref<4xf32> to memref<4xf32>
  memref.dealloc %b : memref<4xf32>
  memref.dealloc %c : memref<4xf32>
  return
}

// A caller couldn't tell from a plain memref that it must pass the device's memory.
// CHECK-LABEL: func.func @on_a_device()
// CHECK: unit.alloc {{.*}} memref<{{[0-9]+}}xi8>
func.func @on_a_device() {
  %a = unit.alloc : memref<4x1xi16>
  %b = unit.alloc : memref<4x1xi16>
  unit.compute %a -> %b : memref<4x1xi16>
  unit.free %a : memref<4x1xi16>
  unit.free %b : memref<4x1xi16>
  return
}
