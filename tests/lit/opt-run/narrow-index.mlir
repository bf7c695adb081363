// Arithmetic on `index` has the width that the data layout gives it.
// RUN: opt-run %s | FileCheck %s

// CHECK: 15
// CHECK: -2147483648
// CHECK: 32
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>} {
  func.func @main() -> (index, index, index) {
    %ones = index.constant -1
    %by = index.constant 28
    %top = index.shru %ones, %by
    %most = arith.constant 2147483647 : index
    %wrapped = arith.subi %most, %ones : index
    %bits = index.sizeof
    return %top, %wrapped, %bits : index, index, index
  }
}
