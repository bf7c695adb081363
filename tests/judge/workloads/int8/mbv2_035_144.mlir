// MobileNetV2 0.35 at 144x144, int8.
// RUN: judge.py --with 'opt-tool --optimize-memory' --at-most 36000 %S/../../../bench/models/int8/mbv2_035_144.mlir
