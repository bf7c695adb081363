// RUN: opt-tool %s --split-input-file --verify-diagnostics

// Without the flag each error is shown at its line, the parts that are valid are printed, and no file is touched.
// RUN: not opt-tool %s --split-input-file 2>&1 | FileCheck %s
// RUN: cp %s %t
// RUN: not opt-tool %t --split-input-file -o %t
// RUN: diff %s %t

// RUN: not opt-tool %t.missing 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: opt-tool: error: cannot read '{{.*}}.missing'

// An expectation that nothing meets, and an error that nothing expects, both fail.
// RUN: echo '// expected'-'remark @+1 {{never}}' > %t
// RUN: not opt-tool %t --verify-diagnostics 2>&1 | FileCheck %s --check-prefix=UNMET
// UNMET: :1:4: error: expected remark "never" was not produced
// RUN: echo 'arith.addi' > %t
// RUN: not opt-tool %t --verify-diagnostics 2>&1 | FileCheck %s --check-prefix=UNEXPECTED
// UNEXPECTED: error: unexpected error: expected SSA operand

func.func private @valid()

// -----

func.func @misspelt() {
  // CHECK:      errors.mlir:[[@LINE+4]]:8: error: custom op 'memref.aloc' is unknown; did you mean 'memref.alloc'?
  // CHECK-NEXT: %a = memref.aloc() : memref<f32>
  // CHECK-NEXT: {{^       \^$}}
  // expected-error @+1 {{is unknown}}
  %a = memref.aloc() : memref<f32>
}

// -----

// CHECK: print them with --mlir-print-op-generic
// expected-error-re @below {{op 'nvvm.{{[a-z]+}}' is unknown}}
nvvm.exit

// CHECK: func.func private @valid
