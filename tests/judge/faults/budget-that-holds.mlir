// Refusing is no answer where a budget can be kept.
// RUN: judge.py --with 'opt-tool --optimize-memory=budget=1500000' --at-most 1500000 %S/../../bench/models/default/squeezenet1_1.mlir
// RUN: judge.py --with 'opt-tool --optimize-memory=budget=1000000' --at-most 1000000 %S/../workloads/frees/jax_gpt_scan.mlir
