// Keyword spotting (DS-CNN), int8.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 9000 %S/../../../bench/models/int8/kws.mlir
