// As in mlir-opt, a blank line ends the output, except in local scope.
// RUN: opt-tool %s | count 3
// RUN: opt-tool %s --mlir-print-local-scope | count 2

module {}
