// A mistake in the description of a function gets a located error.
// RUN: not opt-tool --load-dialect=%S/Inputs/twice.dialect %s 2>&1 | FileCheck %s --check-prefix=TWICE
// RUN: not opt-tool --load-dialect=%S/Inputs/unknown-argument.dialect %s 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// RUN: not opt-tool --load-dialect=%S/Inputs/silent.dialect %s 2>&1 | FileCheck %s --check-prefix=SILENT

// TWICE: 3:10: error: the function 'f' is described twice
// UNKNOWN: 3:10: error: there is no argument called 'r'
// SILENT: 2:10: error: a function needs a clause
