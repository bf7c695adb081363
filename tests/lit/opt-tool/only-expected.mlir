// RUN: opt-tool %s --split-input-file --verify-diagnostics=only-expected
// RUN: not opt-tool %s --split-input-file --verify-diagnostics=all 2>&1 | FileCheck %s

// RUN: echo '// expected'-'error {{never}}' > %t
// RUN: not opt-tool %t --verify-diagnostics=only-expected 2>&1 | FileCheck %s --check-prefix=UNMET
// UNMET: expected error "never" was not produced

memref.aloc
// expected-error @above {{is unknown}}

// -----

// CHECK: [[@LINE+1]]:1: error: unexpected error: custom op 'memref.laod'
memref.laod
