#!/usr/bin/env python3
"""Exchange MLIR bytecode with mlir-opt, on cases (files cut at `// -----`).

  bytecode.py --with 'CMD' [--show N] FILE...

read    the tool reads mlir-opt's bytecode to the IR that mlir-opt reads from it
write   mlir-opt reads what `CMD --emit-bytecode` makes of the case to that same IR

Exit status 1 unless both hold for every case. Needs Debian's mlir-22-tools (or MLIR_BIN).
"""

import argparse
import os
import shlex
import subprocess
import sys
from collections import Counter
from pathlib import Path

OPT = os.environ.get("MLIR_BIN", "/usr/lib/llvm-22/bin") + "/mlir-opt"
OPEN, GENERIC, EMIT = "--allow-unregistered-dialect", "--mlir-print-op-generic", "--emit-bytecode"


def run(command: list[str], data: bytes) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run([*command, OPEN], input=data, capture_output=True, timeout=120)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--with", dest="command", metavar="CMD", required=True)
    parser.add_argument("--show", type=int, default=5, metavar="N", help="name the first N misses")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    options = parser.parse_args()
    tool, tally = shlex.split(options.command), Counter[str]()
    for path in options.files:
        for number, case in enumerate(path.read_bytes().split(b"// -----\n"), 1):
            code = run([OPT, EMIT], case).stdout
            wanted = run([OPT, GENERIC], code)
            if not code or wanted.returncode:
                continue
            tally["cases"] += 1
            read, written = run([*tool, GENERIC], code), run([*tool, EMIT], case)
            is_bytecode = written.stdout.startswith(b"ML\xefR")
            read_back = run([OPT, GENERIC], written.stdout).stdout if is_bytecode else b""
            for check, done, got in (("read", read, read.stdout), ("write", written, read_back)):
                if done.returncode == 0 and got.strip() == wanted.stdout.strip():
                    tally[check] += 1
                    continue
                tally["misses"] += 1
                if tally["misses"] <= options.show:
                    print(f"{path.name}, case {number}: {check}: {done.stderr.decode(errors='replace')[:200].strip()}")
    print(f"{tally['cases']} cases: read {tally['read']}, write {tally['write']}")
    return 1 if tally["misses"] or not tally["cases"] else 0


if __name__ == "__main__":
    sys.exit(main())
