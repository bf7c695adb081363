// One `bufferization.dealloc` of 20,000 buffers takes linear time: its list of effects is not made again for each.
// RUN: %S/../../bench/scale.py wide_dealloc 20000 > %t.mlir
// RUN: ulimit -t 4; opt-tool --optimize-memory %t.mlir -o /dev/null
