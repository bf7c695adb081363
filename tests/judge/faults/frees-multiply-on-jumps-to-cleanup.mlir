// The output grows linearly with the input. With 1,000 buffers and 1,000 jumps to one cleanup block, a copy of each
// free on each edge would make 500,500 frees.
// RUN: %S/../../bench/scale.py goto_cleanup 1000 > %t.mlir
// RUN: test $(opt-tool --optimize-memory %t.mlir | grep -c memref.dealloc) -le 20000
