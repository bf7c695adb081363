// The time to find dead stores is linear in a switch's cases: the search from each write must not list all the edges.
// RUN: %S/../../bench/scale.py wide_switch 40000 > %t.mlir
// RUN: ulimit -t 2; opt-tool --eliminate-dead-stores %t.mlir -o /dev/null
