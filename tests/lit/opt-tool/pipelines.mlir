// Flags, with one dash or two, and a pipeline give the same result on any number of threads.
// RUN: opt-tool %s --optimize-allocation-liveness -o %t
// RUN: opt-tool -optimize-allocation-liveness -mlir-disable-threading < %s | diff - %t
// RUN: opt-tool %s --pass-pipeline='builtin.module(optimize-allocation-liveness)' | diff - %t
// RUN: FileCheck %s --check-prefixes=OUTER,INNER < %t

// A nested pipeline reaches only the ops directly inside its anchor.
// RUN: opt-tool %s --pass-pipeline='builtin.module(func.func(optimize-allocation-liveness))' \
// RUN:   | FileCheck %s --check-prefixes=OUTER,KEPT
// RUN: opt-tool %s --pass-pipeline='builtin.module(builtin.module(any(optimize-allocation-liveness{})))' \
// RUN:   | FileCheck %s --check-prefix=INNER

// RUN: opt-tool %s --optimize-allocation-liveness --optimize-allocation-liveness --mlir-pass-statistics \
// RUN:   --mlir-timing -o %t 2>&1 | FileCheck %s --check-prefix=COUNTS
// COUNTS:      Pass statistics report
// COUNTS:      optimize-allocation-liveness
// COUNTS-NEXT:   (S) 2 frees-moved
// COUNTS-NEXT: optimize-allocation-liveness
// COUNTS-NEXT:   (S) 0 frees-moved
// COUNTS:      Execution time report
// COUNTS:      Parser
// COUNTS:      Total

// RUN: opt-tool %s --print-memory-effects --optimize-allocation-liveness --mlir-print-ir-before-all \
// RUN:   --mlir-print-ir-after=optimize-allocation-liveness -o %t 2>&1 | FileCheck %s --check-prefix=DUMP
// DUMP:      IR Dump Before print-memory-effects
// DUMP-NEXT: func.func @outer
// DUMP-NOT:  IR Dump After
// DUMP:      IR Dump Before optimize-allocation-liveness
// DUMP:      IR Dump After optimize-allocation-liveness
// DUMP:      func.func @inner

// RUN: not opt-tool %s --optimize-allocation-livenes 2>&1 | FileCheck %s --check-prefix=FLAG
// FLAG: did you mean '--optimize-allocation-liveness'?
// RUN: not opt-tool %s -p 'builtin.module(print-memory-efects)' 2>&1 | FileCheck %s --check-prefix=PASS
// PASS: error: there is no pass 'print-memory-efects'; did you mean 'print-memory-effects'?
// RUN: not opt-tool %s --print-memory-effects=depth=1 2>&1 | FileCheck %s --check-prefix=OPTION
// OPTION: error: the pass 'print-memory-effects' has no option 'depth'
// RUN: not opt-tool %s -p 'builtin.module(func.func(' 2>&1 | FileCheck %s --check-prefix=MALFORMED
// MALFORMED: error: malformed pass pipeline
// RUN: not opt-tool %s -p 'func.func()' 2>&1 | FileCheck %s --check-prefix=ANCHOR
// ANCHOR: error: 'builtin.module' op can't run a pipeline for 'func.func'
// RUN: not opt-tool %s -p 'builtin.module()' --print-memory-effects 2>&1 | FileCheck %s --check-prefix=BOTH
// BOTH: error: --pass-pipeline can't be used together

// RUN: opt-tool --list-passes --show-dialects | FileCheck %s --check-prefix=LISTS
// LISTS: Available Dialects: affine,arith,
// LISTS: --optimize-allocation-liveness

// OUTER-LABEL: func @outer
// OUTER:       memref.dealloc
// OUTER-NEXT:  arith.addf
func.func @outer() -> f32 {
  %a = memref.alloc() : memref<f32>
  %x = memref.load %a[] : memref<f32>
  %y = arith.addf %x, %x : f32
  memref.dealloc %a : memref<f32>
  return %y : f32
}

// INNER-LABEL: func @inner
// INNER:       memref.dealloc
// INNER-NEXT:  arith.addf
// KEPT-LABEL:  func @inner
// KEPT:        arith.addf
// KEPT-NEXT:   memref.dealloc
module {
  func.func @inner() -> f32 {
    %a = memref.alloc() : memref<f32>
    %x = memref.load %a[] : memref<f32>
    %y = arith.addf %x, %x : f32
    memref.dealloc %a : memref<f32>
    return %y : f32
  }
}
