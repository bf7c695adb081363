"""Uses the installed package as a user would. `.ci/run python_wheel` runs this in a fresh environment."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

import tenure

MODULE = """
!m = memref<64x64xf32>
func.func @main(%x: !m, %y: memref<64xf32> {llvm.noalias}) {
  %a = memref.alloc() : !m
  linalg.exp ins(%x : !m) outs(%a : !m)
  linalg.reduce { arith.addf } ins(%a : !m) outs(%y : memref<64xf32>) dimensions = [1]
  memref.dealloc %a : !m
  return
}
"""


def after(result: tenure.Result) -> dict[str, Any]:
    stage: dict[str, Any] = result.report["functions"][0]["after"]
    return stage


class Printable:
    def __str__(self) -> str:
        return MODULE


class Package(unittest.TestCase):
    def test_the_tools_lie_beside_python(self) -> None:
        for name in "opt-tool", "opt-run", "plan-tool":
            self.assertEqual(tenure.tool(name).parent, Path(sys.executable).parent.resolve())
            self.assertIn(name, subprocess.check_output([tenure.tool(name), "--help"], text=True))

    def test_each_form_of_a_module_gives_the_same(self) -> None:
        result = tenure.optimize(MODULE)
        self.assertIn("scf.for", result.text)
        self.assertEqual(after(result)["peak"], 256)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "--a model.mlir"
            path.write_text(MODULE)
            bytecode = subprocess.check_output([tenure.tool("opt-tool"), "--emit-bytecode"], input=MODULE.encode())
            for module in MODULE.encode(), bytecode, bytearray(bytecode), Printable(), path:
                self.assertEqual(str(tenure.optimize(module)), result.text)

    def test_options_reach_the_passes(self) -> None:
        self.assertEqual(after(tenure.optimize(MODULE, budget="4 KiB"))["peak"], 4096)
        self.assertEqual(after(tenure.optimize(MODULE, least_slice=8))["peak"], 2048)
        self.assertEqual(after(tenure.optimize(MODULE, stream=False))["peak"], 16384)
        self.assertEqual(after(tenure.optimize(MODULE, donate="0"))["peak"], 0)
        self.assertEqual(after(tenure.optimize(MODULE, stream=False, plan_memory=True))["arena_size"], 16384)
        self.assertIn('"scf.for"', tenure.optimize(MODULE, flags=["--mlir-print-op-generic"]).text)

    def test_trials_give_advice(self) -> None:
        self.assertEqual(after(tenure.optimize(MODULE))["remedies"], [])
        self.assertEqual(after(tenure.optimize(MODULE, trials=True))["remedies"][0]["kind"], "donate")

    def test_errors_carry_the_diagnostic(self) -> None:
        cases: list[tuple[object, dict[str, Any], str]] = [
            ("func.func @f(", {}, r"<stdin>:1:\d+: error"),
            (Path("missing.mlir"), {}, "missing.mlir"),
            (MODULE, {"budget": 100}, "does not fit the budget"),
            (MODULE, {"steam": False}, "did you mean 'stream'"),
            (MODULE, {"budget": "1MB stream=false"}, "is no value for the option 'budget'"),
            (MODULE, {"budget": '1MB" stream="false'}, "double quote"),
        ]
        for module, options, message in cases:
            with self.subTest(message), self.assertRaisesRegex(tenure.Error, message):
                tenure.optimize(module, **options)


if __name__ == "__main__":
    unittest.main()
