// What is written reads back the same, with its locations and its release.
// RUN: opt-tool %S/Inputs/sample.mlir --mlir-print-debuginfo -o %t
// RUN: opt-tool %S/Inputs/sample.mlir --emit-bytecode | opt-tool --mlir-print-debuginfo | diff - %t
// RUN: opt-tool %s --emit-bytecode --emit-bytecode-version=6 -o %t.bc
// RUN: opt-tool %t.bc | FileCheck %s --check-prefixes=CHECK,V22,DATA
// RUN: opt-tool %s --emit-bytecode --mlir-version=24 | opt-tool | FileCheck %s --check-prefixes=CHECK,V24
// RUN: opt-tool %s --emit-bytecode --elide-resource-data-from-bytecode --emit-bytecode-producer=mine | opt-tool \
// RUN:   | FileCheck %s --implicit-check-not=dialect_resources

// Reports stay out of the bytecode.
// RUN: opt-tool %s --emit-bytecode --print-memory-effects 2>%t.err | diff - %t.bc
// RUN: FileCheck %s --check-prefix=REPORT < %t.err
// REPORT: effects of @main

// RUN: not opt-tool %s --emit-bytecode --emit-bytecode-version=5 2>&1 | FileCheck %s --check-prefix=OLDER
// OLDER: --emit-bytecode-version is not supported: only the current version is written

// CHECK: dense_resource<weights>
memref.global "private" constant @weights : memref<2xi8> = dense_resource<weights>

func.func @main(%i: index) {
  // V22: memref.alloc() {alignment = 64 : i64}
  // V24: memref.alloc() alignment = 64
  %buffer = memref.alloc() {alignment = 64} : memref<4xf32>
  // CHECK: affine.linearize_index disjoint
  %position = affine.linearize_index disjoint [%i, %i] by (2, 2) : index
  // A reader that knows the op takes these for its properties. One that has no name has to stay a property.
  // CHECK: "any.op"() {a = 1 : i64, b}
  // CHECK: "any.op"() <3 : i64>
  "any.op"() <{a = 1}> {b} : () -> ()
  "any.op"() <3> : () -> ()
  return
}

// DATA:     weights: "0x080000000102"
// DATA-NOT: unused
{-# dialect_resources: { builtin: { weights: "0x080000000102", unused: "0x0100000003" } } #-}
