// Flags of mlir-opt that only change how things are shown get a warning, and the tool goes on.
// RUN: opt-tool %s -o %t
// RUN: opt-tool %s --mlir-print-ir-after-change --mlir-timing-display list --color=false 2>%t.err | diff - %t
// RUN: FileCheck %s --check-prefix=IGNORED < %t.err
// IGNORED-DAG: warning: mlir-opt's --mlir-print-ir-after-change has no effect here
// IGNORED-DAG: warning: mlir-opt's --mlir-timing-display has no effect here

// RUN: not opt-tool %s --one-shot-bufferize=bufferize-function-boundaries 2>&1 | FileCheck %s --check-prefix=THEIRS
// THEIRS: error: there is no flag or pass '--one-shot-bufferize'; --help lists them
// RUN: not opt-tool %s --irdl-file ops.mlir 2>&1 | FileCheck %s --check-prefix=REFUSED
// REFUSED: error: mlir-opt's --irdl-file is not supported: --load-dialect
// RUN: not opt-tool %s out.mlir 2>&1 | FileCheck %s --check-prefix=SECOND
// SECOND: error: 'out.mlir' would be a second input

// RUN: not opt-tool %s --optimize-memory budget=2MiB 2>&1 | FileCheck %s --check-prefix=APART
// RUN: not opt-tool %s --optimize-memory --budget=2MiB 2>&1 | FileCheck %s --check-prefix=APART
// APART: error: 'budget' is an option of a pass; write it as in --optimize-memory=budget=VALUE
// RUN: not opt-tool %s --optimize-memory=stream=false,budget=1MB 2>&1 | FileCheck %s --check-prefix=COMMA
// COMMA: put spaces between options, not commas
// RUN: not opt-tool %s --plan-memory=argument 2>&1 | FileCheck %s --check-prefix=OPTIONS
// OPTIONS: has no option 'argument'; it has arena, capacity

// The report doesn't replace a model that was meant as the input.
// RUN: cp %s %t.mlir && not opt-tool --memory-report %t.mlir < %s 2>&1 | FileCheck %s --check-prefix=REPORT
// RUN: diff %s %t.mlir
// REPORT: which is named like an input

func.func private @f()
