// RUN: opt-tool --allow-unregistered-dialect %s | FileCheck %s
// RUN: opt-tool --allow-unregistered-dialect --mlir-elide-resource-strings-if-larger=14 %s \
// RUN:   | FileCheck %s --check-prefix=SHORT

// Blobs are printed in the order of their use, and only if used. Other tools' entries pass through.
"toy.op"() {a = dense_resource<long> : tensor<4xi8>, b = dense_resource<short> : tensor<1xi8>} : () -> ()

// CHECK:      dialect_resources: {
// CHECK-NEXT:   builtin: {
// CHECK-NEXT:     long: "0x010000000A0B0C0D",
// CHECK-NEXT:     short: "0x01000000FF"
// CHECK-NEXT:   }
// CHECK-NEXT: },
// CHECK-NEXT: external_resources: {
// CHECK-NEXT:   tool: {
// CHECK-NEXT:     checked: true,
// CHECK-NEXT:     note: "text"

// SHORT:      dense_resource<long>
// SHORT:      builtin: {
// SHORT-NEXT:   short: "0x01000000FF"
// SHORT-NEXT: }
{-#
  dialect_resources: {
    builtin: {unused: "0x0100000000", short: "0x01000000FF", long: "0x010000000a0b0c0d"}
  },
  external_resources: {
    tool: {checked: true, note: "text"}
  }
#-}
