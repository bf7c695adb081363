// RUN: opt-tool --allow-unregistered-dialect %s | FileCheck %s
// RUN: opt-tool --allow-unregistered-dialect --mlir-print-local-scope %s | FileCheck %s --check-prefix=LOCAL

// Aliases are renamed, ordered by depth, then types first, then by name; unused ones go.
#unused = affine_map<() -> (0)>
#shift = affine_map<(i) -> (i + 1)>
!wide = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i8>
!buffer = memref<4xf32, affine_map<(i) -> (i * 2)>>

// CHECK:      !tuple = tuple<i1,
// CHECK-NEXT: #map = affine_map<(d0) -> (d0 * 2)>
// CHECK-NEXT: #map1 = affine_map<(d0) -> (d0 + 1)>
// CHECK-NEXT: #set = affine_set<(d0) : (d0 - 1 >= 0)>
// CHECK-NEXT: #distinct = distinct[0]<#map1>
// CHECK-NEXT: module {
// CHECK-NEXT: "toy.op"() {a = #set, b = #distinct, c = distinct[1]<>, d = !tuple} : () -> memref<4xf32, #map>
// LOCAL-NOT:  #
// LOCAL:      {a = affine_set<(d0) : (d0 - 1 >= 0)>, b = distinct[0]<affine_map<(d0) -> (d0 + 1)>>, c = distinct[1]<>
%0 = "toy.op"() {a = affine_set<(i) : (i >= 1)>, b = distinct[7]<#shift>, c = distinct[3]<>, d = !wide} : () -> !buffer
