// An op that uses the stack stays in its scope, and between the same resets.
// RUN: opt-tool --load-dialect=%S/Inputs/quiet.dialect --optimize-memory %s | FileCheck %s

// CHECK-LABEL: func @in_scope
// CHECK: memref.alloca_scope
// CHECK: memref.cast {{.*}} to memref<*xf32>
func.func private @emit(%any: memref<*xf32>, %out: memref<4xf32>) attributes {no_inline} {
  memref.copy %any, %out : memref<*xf32> to memref<4xf32>
  return
}

func.func @in_scope(%x: memref<4xf32> {llvm.noalias}, %out: memref<4xf32> {llvm.noalias}) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 1000000 : index
  %a = memref.alloca() : memref<4xf32>
  scf.for %i = %c0 to %n step %c1 {
    memref.copy %x, %a : memref<4xf32> to memref<4xf32>
    memref.alloca_scope {
      %any = memref.cast %a : memref<4xf32> to memref<*xf32>
      func.call @emit(%any, %out) : (memref<*xf32>, memref<4xf32>) -> ()
    }
  }
  return
}

// CHECK-LABEL: func @before_restore
// CHECK: memref.cast {{.*}} memref<*xi64> to
// CHECK: stackrestore
func.func private @pick(%m: memref<4xi64>) -> memref<*xi64> attributes {no_inline} {
  %any = memref.cast %m : memref<4xi64> to memref<*xi64>
  return %any : memref<*xi64>
}

func.func private @clear(%m: memref<?xi64>) attributes {no_inline} {
  %junk = arith.constant 16 : i64
  linalg.fill ins(%junk : i64) outs(%m : memref<?xi64>)
  return
}

func.func @before_restore(%x: memref<4xi64>) -> (i64, i64) {
  %c0 = arith.constant 0 : index
  %c32 = arith.constant 32 : index
  %bit = memref.load %x[%c0] : memref<4xi64>
  %i = arith.index_cast %bit : i64 to index
  %size = arith.addi %i, %c32 : index
  %small = arith.cmpi ult, %i, %c32 : index
  cf.cond_br %small, ^work, ^skip
^skip:
  return %bit, %bit : i64, i64
^work:
  %sp = "llvm.intr.stacksave"() : () -> !llvm.ptr
  %any = call @pick(%x) : (memref<4xi64>) -> memref<*xi64>
  %ranked = memref.cast %any : memref<*xi64> to memref<4xi64>
  "llvm.intr.stackrestore"(%sp) : (!llvm.ptr) -> ()
  %scratch = memref.alloca(%size) : memref<?xi64>
  call @clear(%scratch) : (memref<?xi64>) -> ()
  %v = memref.load %ranked[%i] : memref<4xi64>
  %w = memref.load %scratch[%i] : memref<?xi64>
  return %v, %w : i64, i64
}

// CHECK-LABEL: func @equal_casts
// CHECK: memref.cast
// CHECK: stackrestore
// CHECK: memref.cast
func.func @equal_casts(%x: memref<4xf32>, %out: memref<4xf32>) {
  %sp = "llvm.intr.stacksave"() : () -> !llvm.ptr
  %first = memref.cast %x : memref<4xf32> to memref<*xf32>
  func.call @emit(%first, %out) : (memref<*xf32>, memref<4xf32>) -> ()
  "llvm.intr.stackrestore"(%sp) : (!llvm.ptr) -> ()
  %second = memref.cast %x : memref<4xf32> to memref<*xf32>
  func.call @emit(%second, %out) : (memref<*xf32>, memref<4xf32>) -> ()
  return
}

// CHECK-LABEL: func @declared
// CHECK: quiet.frame
// CHECK-NEXT: quiet.unwind
// CHECK-NEXT: quiet.frame
// CHECK-NEXT: return
func.func @declared() -> (index, index, index) {
  %a = "quiet.frame"() : () -> index
  %b = "quiet.frame"() : () -> index
  "quiet.unwind"() : () -> ()
  %c = "quiet.frame"() : () -> index
  return %a, %b, %c : index, index, index
}
