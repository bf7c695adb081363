// Tensors need memory too. Sixteen bytes can't hold this network, whether or not the tool bufferizes it.
// RUN: not opt-tool --optimize-memory=budget=16 %S/../tensors/torch-tiny-cnn.mlir -o /dev/null
