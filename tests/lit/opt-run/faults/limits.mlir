// A run that would not end, or not fit, is given up.
// RUN: not opt-run %s --entry endless --max-steps 1000 2>&1 | FileCheck %s --check-prefix=ENDLESS
// RUN: not opt-run %s --entry recursion 2>&1 | FileCheck %s --check-prefix=RECURSION
// RUN: not opt-run %s --entry huge 2>&1 | FileCheck %s --check-prefix=HUGE
// RUN: not opt-run %s --entry huge_argument --shapes 9223372036854775807x9223372036854775807 2>&1 | FileCheck %s --check-prefix=HUGE-ARGUMENT

func.func @endless() {
  cf.br ^again
^again:
  // ENDLESS-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: step limit: the run needs more than 1000 steps
  cf.br ^again
}

func.func @recursion() {
  // RECURSION-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: step limit: calls nest more than 10000 deep
  call @recursion() : () -> ()
  return
}

func.func @huge() {
  // HUGE-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: memory limit
  %a = memref.alloc() : memref<1000000x1000000xf32>
  return
}

// HUGE-ARGUMENT-DAG: :[[@LINE+1]]:{{[0-9]+}}: error: memory limit
func.func @huge_argument(%a: memref<?x?xf32>) {
  return
}
