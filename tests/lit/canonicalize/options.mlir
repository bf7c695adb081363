// RUN: opt-tool --canonicalize=region-simplify=disabled %s | FileCheck %s
// RUN: not opt-tool --canonicalize="max-iterations=1 test-convergence=true" %s 2>&1 | FileCheck %s --check-prefix=SHORT
// RUN: not opt-tool --canonicalize=region-simplify=hard %s 2>&1 | FileCheck %s --check-prefix=BAD

// CHECK: cf.br
// SHORT: error: 'func.func' op still changes after 1 rounds
// BAD: expected 'disabled', 'normal' or 'aggressive'
func.func @two_blocks() {
  cf.br ^next
^next:
  return
}
