// A load doesn't pass a store, and each access must fit its global.
// RUN: opt-tool %s --cse --canonicalize --split-input-file --verify-diagnostics | FileCheck %s

ml_program.global private mutable @state : i32

// CHECK-LABEL: func @swap
// CHECK-NEXT: ml_program.global_load
// CHECK-NEXT: ml_program.global_store
// CHECK-NEXT: ml_program.global_load
func.func @swap(%new: i32) -> (i32, i32) {
  %before = ml_program.global_load @state : i32
  ml_program.global_store @state = %new : i32
  %after = ml_program.global_load @state : i32
  return %before, %after : i32, i32
}

// -----

ml_program.global private @fixed(1 : i32) : i32

func.func @wrong(%new: i32) {
  // expected-error @+1 {{cannot store to the immutable global @fixed}}
  ml_program.global_store @fixed = %new : i32
  // expected-error @+1 {{accesses @fixed, of type 'i32', as 'f32'}}
  %x = ml_program.global_load @fixed : f32
  // expected-error @+1 {{undefined global: @other}}
  %y = ml_program.global_load @other : f32
  return
}
