// Super-resolution with a pixel shuffle. Removing its copies first makes a view that is hard to cut.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 1680000 %S/../../../bench/models/upsample/edsr.mlir
