// The result of a region that MLIR never speculates is no symbol, even if it has no effects.
// RUN: opt-tool %s --verify-diagnostics

func.func @f(%m: memref<8xf32>, %n: index) {
  affine.for %i = 0 to 4 {
    %same = scf.execute_region -> index {
      scf.yield %n : index
    }
    // expected-error @+1 {{operand cannot be used as a dimension id}}
    %x = affine.load %m[%same] : memref<8xf32>
  }
  return
}
