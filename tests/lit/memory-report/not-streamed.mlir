// RUN: opt-tool --allow-unregistered-dialect %s --memory-report=- --memory-report-all -o %t 2>&1 | FileCheck %s

!m = memref<8x8xf32>

// CHECK-LABEL: memory of @possible
// CHECK:       not streamed: it could be
func.func @possible(%x: !m, %y: !m {llvm.noalias}) {
  %a = memref.alloc() : !m
  linalg.exp ins(%x : !m) outs(%a : !m)
  linalg.negf ins(%a : !m) outs(%y : !m)
  memref.dealloc %a : !m
  return
}

// CHECK-LABEL: memory of @aliased
// CHECK:       not streamed: at linalg.exp (line {{[0-9]+}}), a later op needs what this one touches all at once
func.func @aliased(%x: !m, %y: !m) {
  %a = memref.alloc() : !m
  linalg.exp ins(%x : !m) outs(%a : !m)
  linalg.negf ins(%a : !m) outs(%y : !m)
  memref.dealloc %a : !m
  return
}

// CHECK-LABEL: memory of @square
// CHECK:       not streamed: at linalg.matmul (line {{[0-9]+}}), no loop of the op goes through it a part at a time
func.func @square(%x: !m, %y: !m {llvm.noalias}) {
  %a = memref.alloc() : !m
  linalg.exp ins(%x : !m) outs(%a : !m)
  linalg.matmul ins(%a, %a : !m, !m) outs(%y : !m)
  memref.dealloc %a : !m
  return
}

// CHECK-LABEL: memory of @unknown
// CHECK:       not streamed: no chain passes test.anything (line {{[0-9]+}}), which may do anything
func.func @unknown(%x: !m, %y: !m {llvm.noalias}) {
  %a = memref.alloc() : !m
  linalg.exp ins(%x : !m) outs(%a : !m)
  "test.anything"() : () -> ()
  linalg.negf ins(%a : !m) outs(%y : !m)
  memref.dealloc %a : !m
  return
}
