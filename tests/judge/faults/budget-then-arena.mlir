// A budget is about the program that is written out. An arena that is planned afterwards lasts for the whole call,
// beside the results, and must not take the peak over the budget unnoticed.
// RUN: if opt-tool --optimize-memory=budget=4500000 --plan-memory %S/../workloads/decode/llama_concat.mlir -o %t 2> %t.err; \
// RUN:   then judge.py --with "sh -c 'cat %t'" --at-most 4500000 %S/../workloads/decode/llama_concat.mlir; \
// RUN:   else test $? -eq 1 && grep -qE 'error: .*(budget|capacity)' %t.err; fi
