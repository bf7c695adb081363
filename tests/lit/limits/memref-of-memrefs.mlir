// How much a memref takes inside another is up to the lowering, so its size is unknown, and not too large.
// RUN: opt-tool %s --memory-report=- --memory-report-all -o /dev/null 2>&1 | FileCheck %s

// CHECK: peak: {{.*}}unknown size
func.func @main() {
  %table = memref.alloca() : memref<memref<1000xi8>>
  return
}
