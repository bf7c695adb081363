"""The ways in which mlir-opt bufferizes the programs that export.py and export_models.py make."""

import subprocess
import tempfile
from pathlib import Path

# Rewrites pads and concatenations as insertions, so that the elimination of empty tensors sees them.
DECOMPOSE = """module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.tensor.decompose_concat
      transform.apply_patterns.linalg.decompose_pad
    } : !transform.any_op
    transform.yield
  }
}"""
# Tiles and vectorizes every linalg op of a perceptron, on tensors.
VECTORIZE = """module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %matmuls = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    %matmul_tiles, %matmul_loops:3 = transform.structured.tile_using_for %matmuls tile_sizes [8, 16, 8]
      : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    %others = transform.structured.match ops{["linalg.generic", "linalg.fill", "linalg.transpose"]} in %root
      : (!transform.any_op) -> !transform.any_op
    %other_tiles, %other_loops:2 = transform.structured.tile_using_for %others tile_sizes [8, 16]
      : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    %main = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %vectorized = transform.structured.vectorize_children_and_apply_patterns %main
      : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}"""
CLEAN = ["--canonicalize", "--cse"]
FUSE = ["--linalg-fuse-elementwise-ops", *CLEAN]
BUFFERIZE = [
    "--eliminate-empty-tensors",
    "--one-shot-bufferize=bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map",
    *CLEAN,
    "--buffer-deallocation-pipeline",
    "--convert-bufferization-to-memref",
    "--canonicalize",
]
# The passes on tensors, and the transform script that `--transform-interpreter` runs among them.
RECIPES = {
    "default": (FUSE, ""),
    "unfused": (CLEAN, ""),
    "tuned": (["--linalg-generalize-named-ops", *FUSE, "--transform-interpreter"], DECOMPOSE),
    "vector": ([*FUSE, "--transform-interpreter", *CLEAN, "--loop-invariant-subset-hoisting", *CLEAN], VECTORIZE),
}


def bufferize(mlir_opt: Path, tensors: str, recipe: str, *then: str) -> str:
    passes, script = RECIPES[recipe]
    with tempfile.NamedTemporaryFile("w", suffix=".mlir") as file:
        print(script, file=file, flush=True)
        library = [f"--transform-preload-library=transform-library-paths={file.name}"] if script else []
        command = [str(mlir_opt), "--mlir-disable-threading", *library, *passes, *BUFFERIZE, *then]
        return subprocess.check_output(command, input=tensors, text=True)
