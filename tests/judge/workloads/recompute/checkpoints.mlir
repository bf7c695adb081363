// A batch of two leaves little to stream, so layers are computed again for the backward pass.
// RUN: judge.py --with 'opt-tool --optimize-memory=extra-work=50%' --at-most 4000000 %S/../train/gated_transformer_grads.mlir
