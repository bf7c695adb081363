// RUN: opt-tool %s --optimize-memory --memory-report=- --memory-report-all -o %t 2>&1 | FileCheck %s

!m = memref<8x8xf32>

// CHECK-LABEL: memory of @undescribed
// CHECK:       after:
// CHECK:       not streamed: no chain passes test.anything (line {{[0-9]+}}), which may do anything
// CHECK:       try: describe test.anything in a dialect file
func.func @undescribed(%x: !m, %y: !m {llvm.noalias}) {
  %a = memref.alloc() : !m
  linalg.exp ins(%x : !m) outs(%a : !m)
  "test.anything"() : () -> ()
  linalg.negf ins(%a : !m) outs(%y : !m)
  memref.dealloc %a : !m
  return
}

// CHECK-LABEL: memory of @captured
// CHECK:       after:
// CHECK:       not streamed: at test.keep (line {{[0-9]+}}), its address escapes
// CHECK:       try: describe test.keep in a dialect file
func.func @captured() {
  %a = memref.alloc() : !m
  "test.keep"(%a) : (!m) -> ()
  memref.dealloc %a : !m
  return
}

// CHECK-LABEL: memory of @lent
// CHECK:       after:
// CHECK:       not streamed: at func.call (line {{[0-9]+}}), its address escapes
// CHECK:       try: if @use doesn't keep it, mark that argument tenure.borrowed
func.func private @use(!m)
func.func @lent() {
  %a = memref.alloc() : !m
  call @use(%a) : (!m) -> ()
  memref.dealloc %a : !m
  return
}

// CHECK-LABEL: memory of @donatable
// CHECK:       after:
// CHECK:       try: donate what the caller no longer needs, with --optimize-memory=donate=1; that saves 256 bytes
func.func @donatable(%small: memref<2xf32>, %x: !m, %y: !m {llvm.noalias}) {
  %a = memref.alloc() : !m
  linalg.exp ins(%x : !m) outs(%a : !m)
  linalg.matmul ins(%a, %a : !m, !m) outs(%y : !m)
  memref.dealloc %a : !m
  return
}

// CHECK-LABEL: memory of @unbounded
// CHECK:       after:
// CHECK:       try: bound the arguments' shapes with --max-shape
func.func @unbounded(%x: memref<?xf32>) -> memref<?xf32> {
  %c0 = arith.constant 0 : index
  %n = memref.dim %x, %c0 : memref<?xf32>
  %a = memref.alloc(%n) : memref<?xf32>
  linalg.exp ins(%x : memref<?xf32>) outs(%a : memref<?xf32>)
  return %a : memref<?xf32>
}
