// RUN: opt-tool %s --c-header=- -o %t | FileCheck %s

// CHECK: #define PICK_ARG0_BYTES 12
// CHECK: int32_t pick(const int32_t *arg0, int32_t arg1);
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>} {
  func.func @pick(%all: memref<3xindex>, %at: index) -> index {
    %one = memref.load %all[%at] : memref<3xindex>
    return %one : index
  }
}
