// RUN: opt-tool --allow-unregistered-dialect --mlir-elide-elementsattrs-if-larger=2 %s | FileCheck %s

// CHECK: value = dense<[1, 2]> : tensor<2xi8>
"toy.at_the_limit"() {value = dense<[1, 2]> : tensor<2xi8>} : () -> ()
// CHECK: value = [dense_resource<__elided__> : tensor<3xi8>]
"toy.nested"() {value = [dense<[1, 2, 3]> : tensor<3xi8>]} : () -> ()
// CHECK: value = dense<1> : tensor<3xi8>
"toy.splat"() {value = dense<[1, 1, 1]> : tensor<3xi8>} : () -> ()
// CHECK: value = dense_resource<__elided__> : tensor<9xi8>
"toy.sparse"() {value = sparse<[0, 1, 2], [4, 5, 6]> : tensor<9xi8>} : () -> ()
