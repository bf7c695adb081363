// A buffer that 1,000 branches may each replace has 1,000 frees, roots and aliases. Listing each root's aliases for
// each free would take cubic time.
// RUN: %S/../../bench/scale.py replaced_in_branches 1000 > %t.mlir
// RUN: ulimit -t 2; opt-tool --optimize-memory --optimize-memory --optimize-memory %t.mlir -o /dev/null
