// debug-info.mlirbc is what LLVM 22.1.8 makes of this file:
//   clang++ -g -O1 -fdebug-compilation-dir=. -S -emit-llvm debug-info.cpp -o - | mlir-translate --import-llvm \
//     --mlir-print-debuginfo | mlir-opt --emit-bytecode
namespace shapes {
enum class Kind : char { round, square };
struct Node {
  Node *next;
  int sizes[2];
};
} // namespace shapes
using shapes::Kind;

int limit;

long walk(shapes::Node *node, int steps) {
  struct { long first, last; } span = {steps, 2};
again:
  for (int step = 0; step < steps; step++) {
    span.last += node->sizes[step & 1] + span.first;
    node = node->next;
  }
  if (span.last < limit)
    goto again;
  return span.last;
}
