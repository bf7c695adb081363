// Once lowered, a `memref.alloca` in a loop takes new stack on each iteration: here 64 MiB in all, which overflows a
// stack of 8 MiB. A budget of 128 KiB is either really kept or an error. The reference run uses the heap instead.
// RUN: opt-tool %s -o /dev/null
// RUN: if opt-tool --optimize-memory=budget=128KiB %s -o %t 2> %t.err; \
// RUN:   then ulimit -s 8192; judge.py --before 'sed s/memref.alloca/memref.alloc/' --with "sh -c 'cat %t'" --at-most 131072 %s; \
// RUN:   else test $? -eq 1 && grep -qE 'error: .*(budget|capacity)' %t.err; fi
!v = memref<4096xf32>
func.func private @square(%x: !v, %t: !v) attributes {no_inline} {
  linalg.mul ins(%x, %x : !v, !v) outs(%t : !v)
  return
}

func.func @main(%x: !v) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 4096 : index
  %zero = arith.constant 0.0 : f32
  %sum = scf.for %i = %c0 to %n step %c1 iter_args(%s = %zero) -> f32 {
    %t = memref.alloca() : !v
    func.call @square(%x, %t) : (!v, !v) -> ()
    %v = memref.load %t[%i] : !v
    %u = arith.addf %s, %v : f32
    scf.yield %u : f32
  }
  return %sum : f32
}
