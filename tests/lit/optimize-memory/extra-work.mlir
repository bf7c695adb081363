// RUN: opt-tool --optimize-memory %s 2>&1 | FileCheck %s --check-prefix=ONCE
// RUN: opt-tool --optimize-memory=extra-work=10% %s 2>&1 | FileCheck %s --check-prefix=ONCE
// RUN: opt-tool --optimize-memory=budget=1MiB %s 2>&1 | FileCheck %s --check-prefix=ONCE
// RUN: opt-tool --optimize-memory=extra-work=40% %s -o %t 2>&1 | FileCheck %s --check-prefix=REMARK
// RUN: FileCheck %s --check-prefix=TWICE < %t
// RUN: opt-run --compare %s %t
// RUN: opt-tool --optimize-memory=budget=1200 %s -o %t 2>&1 | FileCheck %s --check-prefix=REMARK
// RUN: opt-run --compare %s %t
// RUN: opt-tool --optimize-memory=budget=1200 --plan-memory %s -o %t 2>&1 | FileCheck %s --check-prefix=REMARK
// RUN: opt-tool --optimize-memory=budget=1200 %s --memory-report=- -o %t 2>&1 | FileCheck %s --check-prefix=REPORT
// RUN: opt-tool --optimize-memory %s --memory-report=- -o %t 2>&1 | FileCheck %s --check-prefix=ADVICE
// RUN: not opt-tool --optimize-memory="budget=1200 extra-work=0%" %s 2>&1 | FileCheck %s --check-prefix=MISSED
// RUN: not opt-tool --optimize-memory=extra-work=0.3 %s 2>&1 | FileCheck %s --check-prefix=BAD

// A square needs its matrix whole. %a is idle while %b exists, but it takes a fifth of the work to make it again.
// ONCE-NOT:      remark
// ONCE-COUNT-5:  linalg.matmul
// ONCE-NOT:      linalg.matmul
// TWICE-COUNT-6: linalg.matmul
// REMARK:        remark: this function does up to {{2[01]\.[0-9]}}% more work, for a lower peak
// REPORT:        extra work: up to {{2[01]\.[0-9]}}%
// ADVICE:        compute some values twice, with --optimize-memory=extra-work={{2[12]}}%; that saves
// MISSED:        error: @main does not fit the budget
// BAD:           expected a whole number of percent
!m = memref<16x16xf32>
func.func @main(%x: !m {llvm.noalias}, %w: !m {llvm.noalias}, %y: !m {llvm.noalias}, %z: !m {llvm.noalias}) {
  %zero = arith.constant 0.0 : f32
  %a = memref.alloc() : !m
  linalg.fill ins(%zero : f32) outs(%a : !m)
  linalg.matmul ins(%x, %w : !m, !m) outs(%a : !m)
  linalg.matmul ins(%a, %a : !m, !m) outs(%y : !m)
  %b = memref.alloc() : !m
  linalg.fill ins(%zero : f32) outs(%b : !m)
  linalg.matmul ins(%y, %w : !m, !m) outs(%b : !m)
  linalg.matmul ins(%b, %b : !m, !m) outs(%z : !m)
  memref.dealloc %b : !m
  linalg.matmul ins(%z, %a : !m, !m) outs(%y : !m)
  memref.dealloc %a : !m
  return
}
