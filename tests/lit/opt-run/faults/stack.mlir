// The stack is given back as the lowering to LLVM does it, and an unranked memref's descriptor lies on it.
// RUN: opt-run %s --entry grows | FileCheck %s --check-prefix=GROWS
// RUN: not opt-run %s --entry grows --max-stack 639 2>&1 | FileCheck %s --check-prefix=OVERFLOW
// RUN: opt-run %s --entry scoped --max-stack 104
// RUN: not opt-run %s --entry casts --max-stack 399 2>&1 | FileCheck %s --check-prefix=OVERFLOW
// RUN: opt-run %s --entry restored --arg 1=0
// RUN: not opt-run %s --entry restored --arg 1=1 2>&1 | FileCheck %s --check-prefix=RESTORED

// GROWS: in the default space: 640 bytes (heap 0, stack 640, globals 0)
// OVERFLOW: error: stack overflow
func.func @grows() {
  affine.for %i = 0 to 10 {
    %a = memref.alloca() : memref<16xf32>
  }
  return
}

func.func @scoped() {
  affine.for %i = 0 to 10 {
    memref.alloca_scope {
      %a = memref.alloca() : memref<16xf32>
      %any = memref.cast %a : memref<16xf32> to memref<*xf32>
    }
  }
  return
}

func.func @casts(%x: memref<16xf32>) {
  affine.for %i = 0 to 10 {
    %any = memref.cast %x : memref<16xf32> to memref<*xf32>
  }
  return
}

func.func private @unrank(%x: memref<16xf32>) -> memref<*xf32> {
  %any = memref.cast %x : memref<16xf32> to memref<*xf32>
  return %any : memref<*xf32>
}

func.func @restored(%x: memref<16xf32>, %is_late: i1) -> f32 {
  %saved = "llvm.intr.stacksave"() : () -> !llvm.ptr
  %any = call @unrank(%x) : (memref<16xf32>) -> memref<*xf32>
  %early = memref.cast %any : memref<*xf32> to memref<16xf32>
  "llvm.intr.stackrestore"(%saved) : (!llvm.ptr) -> ()
  scf.if %is_late {
    // RESTORED: :[[@LINE+1]]:{{[0-9]+}}: error: use after free: the stack no longer holds the unranked memref's descriptor
    %late = memref.cast %any : memref<*xf32> to memref<16xf32>
  }
  %v = affine.load %early[0] : memref<16xf32>
  return %v : f32
}
