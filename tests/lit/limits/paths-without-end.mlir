// A buffer counts on the paths that never free it because they never return, wherever their blocks are written.
// RUN: opt-tool %s --memory-report=- --memory-report-all -o /dev/null 2>&1 | FileCheck %s
// RUN: not opt-tool %s --optimize-memory=budget=1999

!m = memref<1000xi8>

// CHECK-LABEL: memory of @endless
// CHECK: peak: 2000 bytes
func.func @endless(%c: i1, %i: index) {
  %a = memref.alloc() : !m
  cf.cond_br %c, ^loop, ^exit
^exit:
  memref.dealloc %a : !m
  return
^loop:
  %z = memref.alloc() : !m
  func.call @use(%a, %z, %i) : (!m, !m, index) -> ()
  memref.dealloc %z : !m
  cf.br ^loop
}

// CHECK-LABEL: memory of @dead_end
// CHECK: peak: 2000 bytes
func.func @dead_end(%c: i1, %i: index) {
  %a = memref.alloc() : !m
  cf.cond_br %c, ^stop, ^exit
^exit:
  memref.dealloc %a : !m
  return
^stop:
  %z = memref.alloc() : !m
  func.call @use(%a, %z, %i) : (!m, !m, index) -> ()
  memref.dealloc %z : !m
  ub.unreachable
}

// Within a loop that never ends, a buffer still lasts only until its free.
// CHECK-LABEL: memory of @in_turns
// CHECK: peak: 1000 bytes
func.func @in_turns() {
  cf.br ^first
^first:
  %a = memref.alloc() : !m
  cf.br ^second
^second:
  memref.dealloc %a : !m
  %b = memref.alloc() : !m
  memref.dealloc %b : !m
  cf.br ^first
}

func.func private @use(%a: !m, %z: !m, %i: index) {
  %x = memref.load %a[%i] : !m
  memref.store %x, %z[%i] : !m
  %y = memref.load %z[%i] : !m
  vector.print %y : i8
  return
}
