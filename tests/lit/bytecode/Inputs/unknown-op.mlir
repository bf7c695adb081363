// MLIR knows this op, and so does not name its properties. unknown-op.mlirbc is from mlir-opt 22.1.8.
%0 = "shape.const_size"() <{value = 3 : index}> : () -> !shape.size
