// A cast from an unranked memref reads a descriptor on the stack, which `llvm.intr.stackrestore` releases.
// The cast must stay ahead of that op: afterwards the next stack buffer has the descriptor's bytes.
// RUN: judge.py --with 'opt-tool --sink-allocations' %s
// RUN: judge.py --with 'opt-tool --optimize-memory' %s
func.func private @pick(%m: memref<4xi64>) -> memref<*xi64> attributes {no_inline} {
  %any = memref.cast %m : memref<4xi64> to memref<*xi64>
  return %any : memref<*xi64>
}

func.func private @clear(%m: memref<?xi64>) attributes {no_inline} {
  %junk = arith.constant 16 : i64
  linalg.fill ins(%junk : i64) outs(%m : memref<?xi64>)
  return
}

func.func @main(%x: memref<4xi64>) -> (i64, i64) {
  %c0 = arith.constant 0 : index
  %c32 = arith.constant 32 : index
  %bit = memref.load %x[%c0] : memref<4xi64>
  %i = arith.index_cast %bit : i64 to index
  %size = arith.addi %i, %c32 : index
  %small = arith.cmpi ult, %i, %c32 : index
  cf.cond_br %small, ^work, ^skip
^skip:
  return %bit, %bit : i64, i64
^work:
  %sp = "llvm.intr.stacksave"() : () -> !llvm.ptr
  %any = call @pick(%x) : (memref<4xi64>) -> memref<*xi64>
  %ranked = memref.cast %any : memref<*xi64> to memref<4xi64>
  "llvm.intr.stackrestore"(%sp) : (!llvm.ptr) -> ()
  %scratch = memref.alloca(%size) : memref<?xi64>
  call @clear(%scratch) : (memref<?xi64>) -> ()
  %v = memref.load %ranked[%i] : memref<4xi64>
  %w = memref.load %scratch[%i] : memref<?xi64>
  return %v, %w : i64, i64
}
