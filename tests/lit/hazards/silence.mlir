// An op of a dialect file that doesn't say whether it orders accesses may do so.
// RUN: opt-tool --load-dialect=%S/Inputs/quiet.dialect --optimize-memory %s | FileCheck %s
// RUN: opt-tool --load-dialect=%S/Inputs/quiet.dialect --print-memory-effects=hazards=true %s -o /dev/null | FileCheck %s --check-prefix=SHOWN

// SHOWN: quiet.peek {{.*}}, may be atomic
// SHOWN: quiet.plain_peek {{.*}} (part){{$}}
// SHOWN: quiet.fence {{.*}}: synchronizes
// SHOWN: quiet.signal {{.*}}: observable, may synchronize, may reset the stack
// SHOWN: quiet.log {{.*}}: observable{{$}}

// CHECK-LABEL: func @silent_access(
// CHECK-COUNT-2: memref.load
// CHECK-NOT: memref.load
func.func @silent_access(%flag: memref<i32>, %out: memref<4xf32>, %x: f32) {
  %a = memref.alloc() : memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  scf.forall (%i) in (4) {
    %first = memref.load %a[%i] : memref<4xf32>
    %seen = "quiet.peek"(%flag) : (memref<i32>) -> i32
    %second = memref.load %a[%i] : memref<4xf32>
    %d = arith.subf %second, %first : f32
    memref.store %d, %out[%i] : memref<4xf32>
    memref.store %seen, %flag[] : memref<i32>
  }
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @unordered_access(
// CHECK-COUNT-1: memref.load
// CHECK-NOT: memref.load
func.func @unordered_access(%flag: memref<i32>, %out: memref<4xf32>, %x: f32) {
  %a = memref.alloc() : memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  scf.forall (%i) in (4) {
    %first = memref.load %a[%i] : memref<4xf32>
    %seen = "quiet.plain_peek"(%flag) : (memref<i32>) -> i32
    %second = memref.load %a[%i] : memref<4xf32>
    %d = arith.subf %second, %first : f32
    memref.store %d, %out[%i] : memref<4xf32>
    memref.store %seen, %flag[] : memref<i32>
  }
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @fence(
// CHECK-COUNT-2: memref.load
// CHECK-NOT: memref.load
func.func @fence(%flag: memref<i32>, %out: memref<4xf32>, %x: f32) {
  %a = memref.alloc() : memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  scf.forall (%i) in (4) {
    %first = memref.load %a[%i] : memref<4xf32>
    "quiet.fence"() : () -> ()
    %second = memref.load %a[%i] : memref<4xf32>
    %d = arith.subf %second, %first : f32
    memref.store %d, %out[%i] : memref<4xf32>
  }
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @silent_signal(
// CHECK-COUNT-2: memref.load
// CHECK-NOT: memref.load
func.func @silent_signal(%flag: memref<i32>, %out: memref<4xf32>, %x: f32) {
  %a = memref.alloc() : memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  scf.forall (%i) in (4) {
    %first = memref.load %a[%i] : memref<4xf32>
    "quiet.signal"() : () -> ()
    %second = memref.load %a[%i] : memref<4xf32>
    %d = arith.subf %second, %first : f32
    memref.store %d, %out[%i] : memref<4xf32>
  }
  memref.dealloc %a : memref<4xf32>
  return
}

// CHECK-LABEL: func @unordered_signal(
// CHECK-COUNT-1: memref.load
// CHECK-NOT: memref.load
func.func @unordered_signal(%flag: memref<i32>, %out: memref<4xf32>, %x: f32) {
  %a = memref.alloc() : memref<4xf32>
  linalg.fill ins(%x : f32) outs(%a : memref<4xf32>)
  scf.forall (%i) in (4) {
    %first = memref.load %a[%i] : memref<4xf32>
    "quiet.log"() : () -> ()
    %second = memref.load %a[%i] : memref<4xf32>
    %d = arith.subf %second, %first : f32
    memref.store %d, %out[%i] : memref<4xf32>
  }
  memref.dealloc %a : memref<4xf32>
  return
}

// A function that a parallel loop calls runs among threads too.
// CHECK-LABEL: func private @worker
// CHECK-COUNT-2: memref.load
func.func private @worker(%flag: memref<i32>, %a: memref<i32>) -> (i32, i32, i32) {
  %first = memref.load %a[] : memref<i32>
  %seen = "quiet.peek"(%flag) : (memref<i32>) -> i32
  %second = memref.load %a[] : memref<i32>
  return %first, %seen, %second : i32, i32, i32
}

func.func @workers(%flag: memref<i32>, %a: memref<i32>) {
  scf.forall (%i) in (4) {
    %r:3 = func.call @worker(%flag, %a) : (memref<i32>, memref<i32>) -> (i32, i32, i32)
  }
  return
}
