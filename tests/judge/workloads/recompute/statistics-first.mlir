// A tensor is computed once for its statistics and once more to be normalised.
// RUN: judge.py --with 'opt-tool --optimize-memory=extra-work=100%' --at-most 1700000 %S/../upsample/vae_instancenorm.mlir
