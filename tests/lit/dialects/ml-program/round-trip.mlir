// The dialect survives its custom and its generic form.
// RUN: opt-tool %s --mlir-print-local-scope | FileCheck %s
// RUN: opt-tool %s --mlir-print-op-generic | opt-tool --mlir-print-local-scope | FileCheck %s
// Every pass leaves valid IR.
// RUN: opt-tool %s --canonicalize --cse --sroa --mem2reg --optimize-memory=results=arguments --plan-memory=arena=argument -o %t

ml_program.global public @const(dense<4> : tensor<4xi32>) : tensor<4xi32>
ml_program.global private mutable @var : tensor<?xi32>
ml_program.global private mutable @ext(dense<1> : tensor<4xi32>) : tensor<?xi32> {test.tag}
ml_program.func private @decl(i32) -> i32
ml_program.func @f(%x: tensor<?xi32>) -> tensor<?xi32> {
  %0 = ml_program.global_load @var : tensor<?xi32>
  %1 = ml_program.global_load_const @const : tensor<4xi32>
  ml_program.global_store @var = %x : tensor<?xi32>
  ml_program.return %0 : tensor<?xi32>
}
ml_program.subgraph @g(%x: tensor<?xi32>) -> tensor<?xi32> {
  %t = ml_program.token
  %0, %t1 = ml_program.global_load_graph @var ordering(() -> !ml_program.token) : tensor<?xi32>
  %t2 = ml_program.global_store_graph @var = %x ordering(%t, %t1 -> !ml_program.token) : tensor<?xi32>
  ml_program.output %0 : tensor<?xi32>
}

// CHECK: module {
// CHECK-NEXT: ml_program.global public @const(dense<4> : tensor<4xi32>) : tensor<4xi32>
// CHECK-NEXT: ml_program.global private mutable @var : tensor<?xi32>
// CHECK-NEXT: ml_program.global private mutable @ext(dense<1> : tensor<4xi32>) : tensor<?xi32> {test.tag}
// CHECK-NEXT: ml_program.func private @decl(i32) -> i32
// CHECK-NEXT: ml_program.func @f(%arg0: tensor<?xi32>) -> tensor<?xi32> {
// CHECK-NEXT: %var = ml_program.global_load @var : tensor<?xi32>
// CHECK-NEXT: %const = ml_program.global_load_const @const : tensor<4xi32>
// CHECK-NEXT: ml_program.global_store @var = %arg0 : tensor<?xi32>
// CHECK-NEXT: ml_program.return %var : tensor<?xi32>
// CHECK-NEXT: }
// CHECK-NEXT: ml_program.subgraph @g(%arg0: tensor<?xi32>) -> tensor<?xi32> {
// CHECK-NEXT: %0 = ml_program.token
// CHECK-NEXT: %result, %produceToken = ml_program.global_load_graph @var ordering(() -> !ml_program.token) : tensor<?xi32>
// CHECK-NEXT: %1 = ml_program.global_store_graph @var = %arg0 ordering(%0, %produceToken -> !ml_program.token) : tensor<?xi32>
// CHECK-NEXT: ml_program.output %result : tensor<?xi32>
// CHECK-NEXT: }
// CHECK-NEXT: }
