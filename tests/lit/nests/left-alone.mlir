// RUN: opt-tool --canonicalize --cse %s > %t
// RUN: opt-tool --optimize-memory %s | diff %t -

// Any element may be next.
func.func @index_from_data(%x: memref<64xi32>, %y: memref<64xi32> {llvm.noalias}) {
  %a = memref.alloc() : memref<64xi32>
  affine.for %i = 0 to 64 {
    %v = affine.load %x[%i] : memref<64xi32>
    %w = arith.muli %v, %v : i32
    affine.store %w, %a[%i] : memref<64xi32>
  }
  affine.for %i = 0 to 63 {
    %v = affine.load %x[%i] : memref<64xi32>
    %at = arith.index_cast %v : i32 to index
    %w = memref.load %a[%at] : memref<64xi32>
    affine.store %w, %y[%i] : memref<64xi32>
  }
  memref.dealloc %a : memref<64xi32>
  return
}

// The last element is needed first.
func.func @reversed(%x: memref<64xi32>, %y: memref<64xi32> {llvm.noalias}) {
  %a = memref.alloc() : memref<64xi32>
  affine.for %i = 0 to 64 {
    %v = affine.load %x[%i] : memref<64xi32>
    %w = arith.muli %v, %v : i32
    affine.store %w, %a[%i] : memref<64xi32>
  }
  affine.for %i = 0 to 63 {
    %v = affine.load %a[63 - %i] : memref<64xi32>
    affine.store %v, %y[%i] : memref<64xi32>
  }
  memref.dealloc %a : memref<64xi32>
  return
}

// The result may be the input, a little further on.
func.func @arguments_may_overlap(%x: memref<64xi32>, %y: memref<64xi32>) {
  %a = memref.alloc() : memref<64xi32>
  affine.for %i = 0 to 64 {
    %v = affine.load %x[%i] : memref<64xi32>
    %w = arith.muli %v, %v : i32
    affine.store %w, %a[%i] : memref<64xi32>
  }
  affine.for %i = 0 to 63 {
    %v = affine.load %a[%i + 1] : memref<64xi32>
    affine.store %v, %y[%i] : memref<64xi32>
  }
  memref.dealloc %a : memref<64xi32>
  return
}

// The callee may do anything.
func.func private @show(i32)
func.func @call(%x: memref<64xi32>, %y: memref<64xi32> {llvm.noalias}) {
  %a = memref.alloc() : memref<64xi32>
  affine.for %i = 0 to 64 {
    %v = affine.load %x[%i] : memref<64xi32>
    %w = arith.muli %v, %v : i32
    affine.store %w, %a[%i] : memref<64xi32>
  }
  affine.for %i = 0 to 63 {
    %v = affine.load %a[%i] : memref<64xi32>
    func.call @show(%v) : (i32) -> ()
  }
  memref.dealloc %a : memref<64xi32>
  return
}
