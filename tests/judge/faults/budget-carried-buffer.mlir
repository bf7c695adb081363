// The buffer that the last round made is still live while this round makes the next, so both count.
// RUN: if opt-tool --optimize-memory=budget=300000 %s -o %t 2> %t.err; \
// RUN:   then judge.py --with "sh -c 'cat %t'" --at-most 300000 %s; \
// RUN:   else test $? -eq 1 && grep -qE 'error: .*(budget|capacity)' %t.err; fi
func.func @main(%x: memref<256x256xf32>, %w: memref<256x256xf32>) -> memref<256x256xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0.0 : f32
  %true = arith.constant true
  %false = arith.constant false
  %last:2 = scf.for %i = %c0 to %c3 step %c1 iter_args(%state = %x, %owned = %false) -> (memref<256x256xf32>, i1) {
    %next = memref.alloc() : memref<256x256xf32>
    linalg.fill ins(%zero : f32) outs(%next : memref<256x256xf32>)
    linalg.matmul ins(%state, %state : memref<256x256xf32>, memref<256x256xf32>) outs(%next : memref<256x256xf32>)
    scf.if %owned {
      memref.dealloc %state : memref<256x256xf32>
    }
    scf.yield %next, %true : memref<256x256xf32>, i1
  }
  return %last#0 : memref<256x256xf32>
}
