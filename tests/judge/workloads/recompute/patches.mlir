// Strips of columns, whose halos are computed twice, narrow every window.
// RUN: judge.py --with 'opt-tool --optimize-memory=extra-work=30%' --at-most 21389 %S/../../../bench/models/int8/mbv2_035_144.mlir
