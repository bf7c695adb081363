// `materialize_in_destination restrict` promises that no other such op names the same memory, which lets the source be
// computed there early. Two such destinations must not become one allocation.
// RUN: opt-tool --optimize-memory %s | mlir-opt --eliminate-empty-tensors --one-shot-bufferize -o %t.mlir
// RUN: judge.py --before 'mlir-opt --eliminate-empty-tensors --one-shot-bufferize' --with "sh -c 'cat %t.mlir'" %s
!m = memref<16xf32>
!t = tensor<16xf32>
func.func @main(%x: !m, %y: !m, %z: !m) {
  %in = bufferization.to_tensor %x restrict : !m to !t
  %a = memref.alloc() : !m
  %b = memref.alloc() : !m
  %e1 = bufferization.alloc_tensor() : !t
  %square = linalg.mul ins(%in, %in : !t, !t) outs(%e1 : !t) -> !t
  bufferization.materialize_in_destination %square in restrict writable %a : (!t, !m) -> ()
  %e2 = tensor.empty() : !t
  %twice = linalg.add ins(%in, %in : !t, !t) outs(%e2 : !t) -> !t
  linalg.add ins(%a, %y : !m, !m) outs(%y : !m)
  bufferization.materialize_in_destination %twice in restrict writable %b : (!t, !m) -> ()
  linalg.add ins(%b, %z : !m, !m) outs(%z : !m)
  memref.dealloc %a : !m
  memref.dealloc %b : !m
  return
}
