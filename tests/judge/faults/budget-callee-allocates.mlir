// The caller holds 16 KiB while its callee allocates 16 KiB more. Each fits 20 KiB alone, but the program doesn't:
// the budget is either really kept or an error.
// RUN: opt-tool %s -o /dev/null
// RUN: if opt-tool --optimize-memory=budget=20KiB %s -o %t 2> %t.err; \
// RUN:   then judge.py --with "sh -c 'cat %t'" --at-most 20480 %s; \
// RUN:   else test $? -eq 1 && grep -qE 'error: .*(budget|capacity)' %t.err; fi
!m = memref<64x64xf32>
func.func private @step(%x: !m, %y: !m) {
  %t = memref.alloc() : !m
  linalg.mul ins(%x, %x : !m, !m) outs(%t : !m)
  linalg.matmul ins(%t, %t : !m, !m) outs(%y : !m)
  memref.dealloc %t : !m
  return
}

func.func @main(%x: !m, %y: !m) {
  %a = memref.alloc() : !m
  linalg.add ins(%x, %x : !m, !m) outs(%a : !m)
  call @step(%a, %y) : (!m, !m) -> ()
  memref.dealloc %a : !m
  return
}
