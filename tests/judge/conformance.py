#!/usr/bin/env python3
"""Compare how a tool and mlir-opt read and print the same cases (files cut at `// -----`).

  conformance.py --with 'CMD' [--show N] FILE...

same IR    mlir-opt reads the tool's output back to the IR that it reads from the case
same text  the tool prints the case byte for byte as mlir-opt does
generic    given the case in generic form, the tool prints that form back byte for byte

Exit status 1 unless every case has the same IR. Needs Debian's mlir-22-tools (or MLIR_BIN).
"""

import argparse
import difflib
import os
import shlex
import subprocess
import sys
from collections import Counter
from pathlib import Path

OPT = os.environ.get("MLIR_BIN", "/usr/lib/llvm-22/bin") + "/mlir-opt"
MARKER = "// -----\n"
OPEN, GENERIC = "--allow-unregistered-dialect", "--mlir-print-op-generic"


def run(command: list[str], text: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([*command, OPEN], input=text, capture_output=True, text=True, errors="replace", timeout=120)


def reference(cases: list[str], *flags: str) -> list[str]:
    outputs = run([OPT, "--split-input-file", *flags], MARKER.join(cases)).stdout.split(MARKER)
    if len(outputs) != len(cases):
        outputs = [run([OPT, *flags], case).stdout for case in cases]
    return [output.strip() for output in outputs]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--with", dest="command", metavar="CMD", required=True)
    parser.add_argument("--show", type=int, default=5, metavar="N", help="explain the first N misses")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    options = parser.parse_args()
    tool, tally = shlex.split(options.command), Counter[str]()
    for path in options.files:
        cases = path.read_text().split(MARKER)
        runs = [run(tool, case) for case in cases]
        read_back = reference([each.stdout for each in runs], GENERIC)
        rows = zip(runs, read_back, reference(cases), reference(cases, GENERIC), strict=True)
        for number, (ours, ours_ir, text, ir) in enumerate(rows, 1):
            generic = run([*tool, GENERIC], ir)
            tally["cases"] += 1
            if ours.stdout.strip() == text:
                ours_ir = ir  # a few of mlir-opt's own custom forms lose detail
            for check, done, got, wanted in (
                ("same IR", ours, ours_ir, ir),
                ("same text", ours, ours.stdout.strip(), text),
                ("generic", generic, generic.stdout.strip(), ir),
            ):
                if done.returncode == 0 and got == wanted:
                    tally[check] += 1
                    continue
                tally["misses"] += 1
                if tally["misses"] <= options.show:
                    diff = difflib.unified_diff(
                        wanted.splitlines(), got.splitlines(), "mlir-opt", "tool", n=0, lineterm=""
                    )
                    print(
                        f"{path.name}, case {number}: {check}",
                        *(done.stderr.splitlines() or list(diff))[:8],
                        sep="\n  ",
                    )
    counts = (f"{check} {tally[check]}" for check in ("same IR", "same text", "generic"))
    print(f"{tally['cases']} cases: {', '.join(counts)}")
    return 0 if tally["same IR"] == tally["cases"] else 1


if __name__ == "__main__":
    sys.exit(main())
