// One buffer with 40,000 uses and 40,000 frees at early returns takes linear time: no free goes through all the uses.
// RUN: %S/../../bench/scale.py early_exits 40000 > %t.mlir
// RUN: ulimit -t 3; opt-tool --optimize-allocation-liveness %t.mlir -o /dev/null
