// `capacity` is how much memory the space has. The returned buffer of 64 KiB stays outside the arena, but lives in the
// same space, so 4 KiB is not enough and the tool must say so.
// RUN: opt-tool %s -o /dev/null
// RUN: if opt-tool --plan-memory=capacity=4KiB %s -o %t 2> %t.err; \
// RUN:   then judge.py --with "sh -c 'cat %t'" --at-most 4096 %s; \
// RUN:   else test $? -eq 1 && grep -qE 'error: .*(budget|capacity)' %t.err; fi
func.func @main(%x: memref<128xf32>) -> memref<128x128xf32> {
  %t = memref.alloc() : memref<128xf32>
  linalg.mul ins(%x, %x : memref<128xf32>, memref<128xf32>) outs(%t : memref<128xf32>)
  %r = memref.alloc() : memref<128x128xf32>
  linalg.broadcast ins(%t : memref<128xf32>) outs(%r : memref<128x128xf32>) dimensions = [0]
  memref.dealloc %t : memref<128xf32>
  return %r : memref<128x128xf32>
}
