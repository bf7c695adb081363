// A copy stays if removing it would keep a larger buffer allocated where the function needs most.
// RUN: opt-tool --eliminate-copies %s | FileCheck %s

!whole = memref<64xf32>
!part = memref<4xf32, strided<[1]>>
!large = memref<128xf32>
!huge = memref<512xf32>

func.func private @unknown()

// CHECK-LABEL: func @early_concatenation
// CHECK:       memref.copy
func.func @early_concatenation(%x: memref<4xf32>) -> !whole {
  %a = memref.alloc() : memref<4xf32>
  linalg.exp ins(%x : memref<4xf32>) outs(%a : memref<4xf32>)
  %large = memref.alloc() : !large
  memref.dealloc %large : !large
  %c = memref.alloc() : !whole
  %part = memref.subview %c[0] [4] [1] : !whole to !part
  memref.copy %a, %part : memref<4xf32> to !part
  memref.dealloc %a : memref<4xf32>
  return %c : !whole
}

// CHECK-LABEL: func @room_below_the_peak
// CHECK-NOT:   memref.copy
func.func @room_below_the_peak(%x: memref<4xf32>) -> !whole {
  %huge = memref.alloc() : !huge
  memref.dealloc %huge : !huge
  %a = memref.alloc() : memref<4xf32>
  linalg.exp ins(%x : memref<4xf32>) outs(%a : memref<4xf32>)
  %large = memref.alloc() : !large
  memref.dealloc %large : !large
  %c = memref.alloc() : !whole
  %part = memref.subview %c[0] [4] [1] : !whole to !part
  memref.copy %a, %part : memref<4xf32> to !part
  memref.dealloc %a : memref<4xf32>
  return %c : !whole
}

// CHECK-LABEL: func @callee_may_need_more
// CHECK:       memref.copy
func.func @callee_may_need_more(%x: memref<4xf32>) -> !whole {
  %a = memref.alloc() : memref<4xf32>
  linalg.exp ins(%x : memref<4xf32>) outs(%a : memref<4xf32>)
  call @unknown() : () -> ()
  %c = memref.alloc() : !whole
  %part = memref.subview %c[0] [4] [1] : !whole to !part
  memref.copy %a, %part : memref<4xf32> to !part
  memref.dealloc %a : memref<4xf32>
  return %c : !whole
}

// CHECK-LABEL: func @dynamic_size_may_be_large
// CHECK:       memref.copy
func.func @dynamic_size_may_be_large(%x: memref<4xf32>, %n: index) -> !whole {
  %a = memref.alloc() : memref<4xf32>
  linalg.exp ins(%x : memref<4xf32>) outs(%a : memref<4xf32>)
  %any = memref.alloc(%n) : memref<?xf32>
  memref.dealloc %any : memref<?xf32>
  %c = memref.alloc() : !whole
  %part = memref.subview %c[0] [4] [1] : !whole to !part
  memref.copy %a, %part : memref<4xf32> to !part
  memref.dealloc %a : memref<4xf32>
  return %c : !whole
}

// CHECK-LABEL: func @dynamic_sizes_in_proportion
// CHECK-NEXT:  memref.alloc(%arg1) : memref<?x6xf32>
// CHECK-NEXT:  memref.subview
// CHECK-NEXT:  linalg.exp
// CHECK-NEXT:  return
func.func @dynamic_sizes_in_proportion(%x: memref<?x4xf32>, %n: index) -> memref<?x6xf32> {
  %a = memref.alloc(%n) : memref<?x4xf32>
  linalg.exp ins(%x : memref<?x4xf32>) outs(%a : memref<?x4xf32>)
  %p = memref.alloc(%n) : memref<?x6xf32>
  %inner = memref.subview %p[0, 0] [%n, 4] [1, 1] : memref<?x6xf32> to memref<?x4xf32, strided<[6, 1]>>
  memref.copy %a, %inner : memref<?x4xf32> to memref<?x4xf32, strided<[6, 1]>>
  memref.dealloc %a : memref<?x4xf32>
  return %p : memref<?x6xf32>
}
