// RUN: opt-tool %s --memory-report=%t.html -o %t && FileCheck %s < %t.html
// RUN: opt-tool %s --memory-report=- -o %t 2>&1 | FileCheck %s --check-prefix=TEXT
// RUN: echo old > %t.json && not opt-tool %s --plan-memory=capacity=1 --memory-report=%t.json
// RUN: echo old | diff %t.json -
// RUN: not opt-tool %s --memory-report=%t -o %t 2>&1 | FileCheck %s --check-prefix=SAME
// RUN: not opt-tool %s --memory-report=%t.missing/report.txt 2>&1 | FileCheck %s --check-prefix=MISSING

// CHECK: "name":"\u003c/script>\"\n"
// TEXT: @</script>"\n: peak
// SAME: --memory-report names the file that the IR is read from or written to
// MISSING: cannot write
func.func @"</script>\22\0A"(%x: memref<8xf32>) {
  %a = memref.alloc() : memref<8xf32>
  linalg.mul ins(%x, %x : memref<8xf32>, memref<8xf32>) outs(%a : memref<8xf32>)
  memref.copy %a, %x : memref<8xf32> to memref<8xf32>
  memref.dealloc %a : memref<8xf32>
  return
}
