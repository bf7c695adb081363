// The dialect survives its custom and its generic form.
// RUN: opt-tool %s --mlir-print-local-scope | FileCheck %s
// RUN: opt-tool %s --mlir-print-op-generic | opt-tool --mlir-print-local-scope | FileCheck %s
// Every pass leaves valid IR.
// RUN: opt-tool %s --canonicalize --cse --sroa --mem2reg --optimize-memory=results=arguments --plan-memory=arena=argument -o %t

async.func private @elsewhere(i32) -> !async.token
async.func @later(%x: f32 {test.a}) -> (!async.token, !async.value<f32>) attributes {test.tag} {
  %t = async.call @elsewhere2() : () -> !async.token
  async.await %t : !async.token
  return %x : f32
}
async.func private @elsewhere2() -> !async.token
func.func @tasks(%n: index, %x: f32) {
  %t = async.execute {
    async.yield
  }
  %u, %v:2 = async.execute [%t] -> (!async.value<f32>, !async.value<index>) attributes {test.tag} {
    async.yield %x, %n : f32, index
  }
  %w, %y = async.execute [%t, %u] (%v#0 as %a: !async.value<f32>) -> !async.value<f32> {
    async.yield %a : f32
  }
  %z = async.await %y : !async.value<f32>
  %g = async.create_group %n : !async.group
  %r = async.add_to_group %y, %g : !async.value<f32>
  async.await_all %g
  %s = async.runtime.create : !async.value<f32>
  async.runtime.store %x, %s : !async.value<f32>
  %l = async.runtime.load %s : !async.value<f32>
  async.runtime.add_ref %s {count = 1 : i64} : !async.value<f32>
  %id = async.coro.id
  %h = async.coro.begin %id
  %st = async.coro.save %h
  return
}

// CHECK: module {
// CHECK-NEXT: async.func private @elsewhere(i32) -> !async.token
// CHECK-NEXT: async.func @later(%arg0: f32 {test.a}) -> (!async.token, !async.value<f32>) attributes {test.tag} {
// CHECK-NEXT: %0 = call @elsewhere2() : () -> !async.token
// CHECK-NEXT: await %0 : !async.token
// CHECK-NEXT: return %arg0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: async.func private @elsewhere2() -> !async.token
// CHECK-NEXT: func.func @tasks(%arg0: index, %arg1: f32) {
// CHECK-NEXT: %token = async.execute {
// CHECK-NEXT: async.yield
// CHECK-NEXT: }
// CHECK-NEXT: %token_0, %bodyResults:2 = async.execute [%token] -> (!async.value<f32>, !async.value<index>) attributes {test.tag} {
// CHECK-NEXT: async.yield %arg1, %arg0 : f32, index
// CHECK-NEXT: }
// CHECK-NEXT: %token_1, %bodyResults_2 = async.execute [%token, %token_0] (%bodyResults#0 as %arg2: !async.value<f32>) -> !async.value<f32> {
// CHECK-NEXT: async.yield %arg2 : f32
// CHECK-NEXT: }
// CHECK-NEXT: %0 = async.await %bodyResults_2 : !async.value<f32>
// CHECK-NEXT: %1 = async.create_group %arg0 : !async.group
// CHECK-NEXT: %2 = async.add_to_group %bodyResults_2, %1 : !async.value<f32>
// CHECK-NEXT: async.await_all %1
// CHECK-NEXT: %3 = async.runtime.create : !async.value<f32>
// CHECK-NEXT: async.runtime.store %arg1, %3 : <f32>
// CHECK-NEXT: %4 = async.runtime.load %3 : <f32>
// CHECK-NEXT: async.runtime.add_ref %3 {count = 1 : i64} : !async.value<f32>
// CHECK-NEXT: %5 = async.coro.id
// CHECK-NEXT: %6 = async.coro.begin %5
// CHECK-NEXT: %7 = async.coro.save %6
// CHECK-NEXT: return
// CHECK-NEXT: }
// CHECK-NEXT: }
