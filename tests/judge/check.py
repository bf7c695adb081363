#!/usr/bin/env python3
"""Run the `// RUN:` lines of each case, as lit would, with LLVM's tools and this folder's scripts on PATH.

  check.py [--tools DIR] [--jobs N] FILE_OR_FOLDER...     DIR holds opt-tool; the default is target/release

Each line is one bash command with pipefail; a trailing backslash continues it. %s is the file,
%S its folder and %t a scratch path. Files without a RUN line are skipped. Exit status 1 if any case fails.
Cases run side by side, except those that limit their time with `ulimit -t`, which come last.
In a case with a `// KNOWN MISS:` comment, a peak over the last line's limit is shown as a miss, and is no failure.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
LLVM = os.environ.get("MLIR_BIN", "/usr/lib/llvm-22/bin")
SECONDS = 900


def commands(case: Path) -> list[str]:
    lines = re.findall(r"^\s*// RUN: ?(.*)", case.read_text(errors="replace"), re.MULTILINE)
    return "\n".join(lines).replace("\\\n", " ").splitlines()


def first_failure(case: Path, tools: Path) -> str | None:
    env = {**os.environ, "PATH": f"{tools}:{HERE}:{LLVM}:{os.environ['PATH']}"}
    with tempfile.TemporaryDirectory() as scratch:
        values = {"%s": str(case), "%S": str(case.parent), "%t": f"{scratch}/t", "%%": "%"}
        for number, line in enumerate(commands(case), 1):
            command = re.sub(r"%[sSt%](?![a-zA-Z_])", lambda match: values[match[0]], line)
            shell = ["timeout", str(SECONDS), "bash", "-o", "pipefail", "-c", command]
            done = subprocess.run(shell, env=env, cwd=scratch, capture_output=True, text=True, errors="replace")
            if done.returncode:
                said = (done.stderr.strip() or done.stdout.strip() or f"exit {done.returncode}").splitlines()[0]
                return f"RUN {number}: {said.replace(f'{case.parent}/', '')[:200]}"
    return None


def verdict(case: Path, failure: str | None) -> str:
    if failure is None:
        return "ok"
    over_last_limit = re.fullmatch(rf"RUN {len(commands(case))}: .*, over \d+", failure)
    return "miss" if over_last_limit and "// KNOWN MISS:" in case.read_text(errors="replace") else "FAIL"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tools", type=Path, default=HERE.parents[1] / "target" / "release", metavar="DIR")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), metavar="N")
    parser.add_argument("paths", nargs="+", type=Path, metavar="FILE_OR_FOLDER")
    options = parser.parse_args()
    tools = options.tools.resolve()
    # Otherwise another opt-tool on PATH would be checked, and a case that expects an error would pass with none.
    if not (tools / "opt-tool").is_file():
        parser.error(f"there is no opt-tool in {tools}: run `cargo build --release`, or give --tools")
    files = [file for path in options.paths for file in (sorted(path.rglob("*.mlir")) if path.is_dir() else [path])]
    cases = [file.resolve() for file in files if commands(file)]
    timed = [case for case in cases if any("ulimit -t" in line for line in commands(case))]
    tally = Counter[str]()
    for group, jobs in ([case for case in cases if case not in timed], options.jobs), (timed, 1):
        with ThreadPoolExecutor(jobs) as pool:
            for case, failure in zip(group, pool.map(lambda case: first_failure(case, tools), group), strict=True):
                word = verdict(case, failure)
                tally[word] += 1
                print(f"{word:6}{case.parent.name}/{case.name}  {failure or ''}".rstrip(), flush=True)
    print(f"{tally['ok']} ok, {tally['miss']} known misses, {tally['FAIL']} failed")
    return 1 if tally["FAIL"] or not cases else 0


if __name__ == "__main__":
    sys.exit(main())
