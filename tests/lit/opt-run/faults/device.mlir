// A device reaches only the memory that it allocates, but for its copies, and the host never reaches that memory.
// RUN: opt-run %s --load-dialect=%S/../../../src/generate/programs/unit.dialect --device unit --entry staged | FileCheck %s
// RUN: not opt-run %s --load-dialect=%S/../../../src/generate/programs/unit.dialect --device unit --entry device_reads_host 2>&1 \
// RUN:   | FileCheck %s --check-prefix=DEVICE
// RUN: not opt-run %s --load-dialect=%S/../../../src/generate/programs/unit.dialect --device unit --entry host_writes_device 2>&1 \
// RUN:   | FileCheck %s --check-prefix=HOST

// CHECK: (heap 32,
!row = memref<4xf32>
func.func @staged(%x: !row, %y: !row) {
  %in = unit.alloc : !row
  %out = unit.alloc : !row
  unit.dma %x -> %in : !row
  unit.compute %in -> %out : !row
  unit.dma %out -> %y : !row
  unit.free %in : !row
  unit.free %out : !row
  return
}

func.func @device_reads_host(%x: !row) {
  %out = unit.alloc : !row
  // DEVICE: :[[@LINE+1]]:{{[0-9]+}}: error: unreachable memory: the device 'unit' can't reach the memory of the host
  unit.compute %x -> %out : !row
  return
}

func.func @host_writes_device(%v: f32) {
  %out = unit.alloc : !row
  // HOST: :[[@LINE+1]]:{{[0-9]+}}: error: unreachable memory: the host can't reach the memory of the device 'unit'
  affine.store %v, %out[0] : !row
  return
}
