// A write that a signal stops, here for the limit on a file's size, leaves no partial file beside the output.
// RUN: %S/../../bench/scale.py clones 200 > %t.mlir && mkdir %t.out
// RUN: (ulimit -f 1; opt-tool %t.mlir -o %t.out/small.mlir) || true
// RUN: test -z "$(ls -A %t.out)"
