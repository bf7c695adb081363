// Each iteration allocates 4 KiB that is never freed, so 64 of them hold 256 KiB.
// A budget of 16 KiB is either really kept or an error.
// RUN: opt-tool %s -o /dev/null
// RUN: if opt-tool --optimize-memory=budget=16KiB %s -o %t 2> %t.err; \
// RUN:   then judge.py --with "sh -c 'cat %t'" --at-most 16384 %s; \
// RUN:   else test $? -eq 1 && grep -qE 'error: .*(budget|capacity)' %t.err; fi
!v = memref<32x32xf32>
func.func @main(%x: !v, %y: !v) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  scf.for %i = %c0 to %c64 step %c1 {
    %t = memref.alloc() : !v
    linalg.mul ins(%x, %x : !v, !v) outs(%t : !v)
    linalg.matmul ins(%t, %t : !v, !v) outs(%y : !v)
  }
  return
}
