// A buffer of dynamic size can be of any size, here 64 KiB. A budget of 1 KiB that can't be shown to hold is an error,
// not a warning with exit status 0.
// RUN: opt-tool %s -o /dev/null
// RUN: if opt-tool --optimize-memory=budget=1KiB %s -o %t 2> %t.err; \
// RUN:   then judge.py --with "sh -c 'cat %t'" --at-most 1024 %s; \
// RUN:   else test $? -eq 1 && grep -qE 'error: .*(budget|capacity)' %t.err; fi
// SHAPES: 128x128 128x128
!m = memref<?x?xf32>
func.func @main(%x: !m, %y: !m) {
  %c0 = arith.constant 0 : index
  %n = memref.dim %x, %c0 : !m
  %t = memref.alloc(%n, %n) : !m
  linalg.mul ins(%x, %x : !m, !m) outs(%t : !m)
  linalg.matmul ins(%t, %t : !m, !m) outs(%y : !m)
  memref.dealloc %t : !m
  return
}
