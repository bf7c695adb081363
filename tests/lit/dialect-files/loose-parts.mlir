// RUN: opt-tool --load-dialect=%S/loose-parts.dialect %s --verify-diagnostics

func.func @alignment() {
  %fine = "demo.alloc"() <{align = 32}> : () -> memref<4xf32>
  // expected-error @+1 {{has an alignment that is no power of two}}
  %odd = "demo.alloc"() <{align = 24}> : () -> memref<4xf32>
  return
}

// A map with no indices fits a scalar, and not a buffer of any rank.
func.func @unranked(%times: memref<4xf32>, %out: memref<*xf32>) {
  // expected-error @+1 {{can only loop over ranked operands}}
  "demo.clear"(%times, %out) ({
  ^bb0(%new: f32, %old: f32):
    "demo.yield"(%new) : (f32) -> ()
  }) : (memref<4xf32>, memref<*xf32>) -> ()
  return
}
