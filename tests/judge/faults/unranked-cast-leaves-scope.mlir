// A cast to an unranked memref puts a descriptor on the stack, and `memref.alloca_scope` gives that back on each exit.
// If the cast is made outside the scope, a long loop runs out of stack.
// RUN: ulimit -s 8192; judge.py --with 'opt-tool --optimize-memory' %s
func.func private @emit(%any: memref<*xf32>, %out: memref<4xf32>) attributes {no_inline} {
  memref.copy %any, %out : memref<*xf32> to memref<4xf32>
  return
}

func.func @main(%x: memref<4xf32> {llvm.noalias}, %out: memref<4xf32> {llvm.noalias}) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 1000000 : index
  %a = memref.alloca() : memref<4xf32>
  scf.for %i = %c0 to %n step %c1 {
    memref.copy %x, %a : memref<4xf32> to memref<4xf32>
    memref.alloca_scope {
      %any = memref.cast %a : memref<4xf32> to memref<*xf32>
      func.call @emit(%any, %out) : (memref<*xf32>, memref<4xf32>) -> ()
    }
  }
  return
}
