// A static buffer of 2^64 bytes fits no budget, although its size overflows 64 bits.
// RUN: not opt-tool --optimize-memory=budget=1MiB %s -o /dev/null
func.func private @use(memref<2147483648x2147483648xf32>)
func.func @main() {
  %a = memref.alloc() : memref<2147483648x2147483648xf32>
  func.call @use(%a) : (memref<2147483648x2147483648xf32>) -> ()
  memref.dealloc %a : memref<2147483648x2147483648xf32>
  return
}
