// A limit that can't be shown to hold is an error, which names the buffer and the reason.
// RUN: opt-tool %s --split-input-file --verify-diagnostics '--optimize-memory=budget=1MiB bufferize=false' -o /dev/null
// RUN: opt-tool %s --split-input-file --verify-diagnostics --plan-memory=capacity=1MiB -o /dev/null

func.func @dynamic(%n: index) -> memref<?xf32> {
  // expected-error @+1 {{because of this memref<?xf32>: its size is only known at run time}}
  %a = memref.alloc(%n) : memref<?xf32>
  return %a : memref<?xf32>
}

// -----

func.func @too_large() -> memref<2147483648x2147483648xf32> {
  // expected-error @+1 {{its size is 2^63 bytes or more}}
  %a = memref.alloc() : memref<2147483648x2147483648xf32>
  return %a : memref<2147483648x2147483648xf32>
}

// -----

func.func private @keep(memref<4xf32>)

func.func @leaks(%n: index) {
  %c1 = arith.constant 1 : index
  // expected-note @+1 {{the repetition is in here}}
  scf.for %i = %c1 to %n step %c1 {
    // expected-error @+1 {{it is not surely freed, and nothing tells how often it is allocated}}
    %a = memref.alloc() : memref<4xf32>
    func.call @keep(%a) : (memref<4xf32>) -> ()
  }
  return
}

func.func @stack_grows(%n: index) {
  %c1 = arith.constant 1 : index
  // expected-note @+1 {{the repetition is in here}}
  scf.for %i = %c1 to %n step %c1 {
    // expected-error @+1 {{it takes more of the stack each time}}
    %a = memref.alloca() : memref<4xf32>
    func.call @keep(%a) : (memref<4xf32>) -> ()
  }
  return
}

func.func @threads(%n: index) {
  // expected-note @+1 {{the repetition is in here}}
  scf.forall (%i) in (%n) {
    // expected-error @+1 {{each thread has one of its own}}
    %a = memref.alloc() : memref<4xf32>
    func.call @keep(%a) : (memref<4xf32>) -> ()
    memref.dealloc %a : memref<4xf32>
  }
  return
}

func.func @recursive(%again: i1) {
  %a = memref.alloc() : memref<4xf32>
  scf.if %again {
    // expected-error @+1 {{because of this func.call: it is recursive}}
    func.call @recursive(%again) : (i1) -> ()
  }
  func.call @keep(%a) : (memref<4xf32>) -> ()
  memref.dealloc %a : memref<4xf32>
  return
}

func.func @indirect(%f: () -> ()) {
  // expected-error @+1 {{nothing tells which function it calls}}
  call_indirect %f() : () -> ()
  return
}

func.func @tensors(%x: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error @+1 {{a tensor gets its memory only when it is bufferized}}
  %y = arith.addf %x, %x : tensor<4xf32>
  return %y : tensor<4xf32>
}

// Recursion that allocates nothing is no obstacle, nor is code outside the module.
func.func @counts(%again: i1, %x: memref<4xf32>) {
  scf.if %again {
    func.call @counts(%again, %x) : (i1, memref<4xf32>) -> ()
  }
  func.call @keep(%x) : (memref<4xf32>) -> ()
  return
}
