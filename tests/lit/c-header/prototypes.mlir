// RUN: opt-tool %s --optimize-memory="results=arguments donate=step:1" --plan-memory=arena=argument --c-header=%t.h -o %t
// RUN: FileCheck %s --implicit-check-not=hidden < %t.h
// RUN: opt-tool %s --c-header=- -o %t | FileCheck %s --check-prefix=RETURNED
// RUN: not opt-tool %s --c-header=%s 2>&1 | FileCheck %s --check-prefix=INPUT
// RUN: not opt-tool %s --c-header=%t.h --memory-report=%t.h 2>&1 | FileCheck %s --check-prefix=REPORT

// INPUT: --c-header names the file that the IR is read from or written to
// REPORT: --c-header and --memory-report name the same file

// CHECK: #ifndef TENURE_step_H
// CHECK: #define STEP_ARG0_RANK 2
// CHECK-NEXT: #define STEP_ARG0_SHAPE {4, 4}
// CHECK-NEXT: #define STEP_ARG0_ELEMENTS 16
// CHECK-NEXT: #define STEP_ARG0_BYTES 64
// CHECK: /* arg1: memref<3xui8>; overlaps nothing, and may be overwritten */
// CHECK: #define STEP_RESULT0_BYTES 64
// CHECK: /* arena: the caller supplies it
// CHECK-NEXT: #define STEP_ARENA_SIZE 64
// CHECK-NEXT: #define STEP_ARENA_ALIGNMENT 32
// CHECK: #define STEP_STACK_SIZE 0
// CHECK-NEXT: void step(const float *arg0, uint8_t *arg1, intptr_t arg2, bool arg3, float *result0, void *arena);
// RETURNED: /* result: memref<4x4xf32>; the caller frees it */
// RETURNED: float *step(const float *arg0, const uint8_t *arg1, intptr_t arg2, bool arg3);
func.func @step(%x: memref<4x4xf32>, %spare: memref<3xui8>, %n: index, %flag: i1) -> memref<4x4xf32> {
  %a = memref.alloc() {alignment = 32 : i64} : memref<4x4xf32>
  linalg.add ins(%x, %x : memref<4x4xf32>, memref<4x4xf32>) outs(%a : memref<4x4xf32>)
  %y = memref.alloc() : memref<4x4xf32>
  memref.copy %x, %y : memref<4x4xf32> to memref<4x4xf32>
  linalg.matmul ins(%a, %a : memref<4x4xf32>, memref<4x4xf32>) outs(%y : memref<4x4xf32>)
  memref.dealloc %a : memref<4x4xf32>
  return %y : memref<4x4xf32>
}

func.func private @hidden() {
  return
}

// Names that C has other uses for.
// CHECK: void model_main(void) __asm__("main");
func.func @main() {
  return
}

// CHECK: double model_tanhf(double arg0) __asm__("tanhf");
func.func @tanhf(%x: f64) -> f64 {
  return %x : f64
}

// CHECK: /* result: i8; only the low 8 of its bits mean anything */
// CHECK: uint32_t model_layer_0(int8_t arg0) __asm__("layer.0");
func.func @layer.0(%x: i8) -> i8 {
  return %x : i8
}

// The text of a type can't end its comment.
// CHECK: /* arg0: memref<f16, "__ x __"> */
// CHECK-NEXT: #define HALF_ARG0_RANK 0
// CHECK-NEXT: #define HALF_ARG0_ELEMENTS 1
// CHECK: void half(const uint16_t *arg0, const void *arg1);
func.func @half(%x: memref<f16, "*/ x /*">, %z: memref<2xcomplex<f32>>) {
  return
}
