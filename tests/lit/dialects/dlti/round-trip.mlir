// The dialect survives its custom and its generic form.
// RUN: opt-tool %s --mlir-print-local-scope | FileCheck %s
// RUN: opt-tool %s --mlir-print-op-generic | opt-tool --mlir-print-local-scope | FileCheck %s
// Every pass leaves valid IR.
// RUN: opt-tool %s --canonicalize --cse --sroa --mem2reg --optimize-memory=results=arguments --plan-memory=arena=argument -o %t

module attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index, 32 : i32>, "dlti.endianness" = "little", i64 = dense<64> : vector<2xi64>, "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<32, function_dependent = true>, "dlti.stack_alignment" = 128>, dlti.map = #dlti.map<"a" = #dlti.map<i32 = 3>>, dlti.target_system_spec = #dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"cache" = 4096 : ui32>>, test.e = #dlti.dl_entry<"k", 3>, test.f = [#dlti.dl_spec<>]} {
}

// CHECK: module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32, "dlti.endianness" = "little", i64 = dense<64> : vector<2xi64>, "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<32, function_dependent = true>, "dlti.stack_alignment" = 128 : i64>, dlti.map = #dlti.map<"a" = #dlti.map<i32 = 3 : i64>>, dlti.target_system_spec = #dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"cache" = 4096 : ui32>>, test.e = #dlti.dl_entry<"k", 3 : i64>, test.f = [#dlti.dl_spec<>]} {
// CHECK-NEXT: }
