#!/usr/bin/env python3
"""Lower generated programs to LLVM's dialect by several of mlir-opt's routes, before and after a command.

A program that lowers by a route must still do so afterwards, and must not come to need `memrefCopy`, which is in MLIR's
runner library. Each route must lower a fair share of the programs, or it would show nothing. Exit status 1 otherwise.
"""

import argparse
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from enum import IntEnum
from pathlib import Path

MLIR_OPT = str(Path(os.environ.get("MLIR_BIN", "/usr/lib/llvm-22/bin")) / "mlir-opt")
MARKER = "// -----\n"
BATCH = 25
LEAST_SHARE = 0.1

FIRST = "--expand-realloc --convert-bufferization-to-memref --bufferization-lower-deallocations"
LOOPS = "--convert-linalg-to-loops"
MIDDLE = """--scf-forall-to-for --convert-vector-to-scf=full-unroll --expand-strided-metadata --memref-expand
    --lower-affine --arith-expand --convert-scf-to-cf --convert-vector-to-llvm"""
LAST = "--convert-to-llvm --reconcile-unrealized-casts"
# `--convert-to-llvm` takes no options, and would lower in its own way whatever these refuse.
WITH_OPTIONS = """--finalize-memref-to-llvm={0} --convert-index-to-llvm={0} --convert-arith-to-llvm={0}
    --convert-cf-to-llvm={0} --convert-func-to-llvm={1} --convert-ub-to-llvm --reconcile-unrealized-casts"""
BARE = WITH_OPTIONS.format("index-bitwidth=64", "use-bare-ptr-memref-call-conv")
NARROW = WITH_OPTIONS.format("index-bitwidth=32", "index-bitwidth=32")
ROUTES = {
    "loops": f"{FIRST} {LOOPS} {MIDDLE} {LAST}",
    "affine loops": f"{FIRST} --convert-linalg-to-affine-loops {MIDDLE} {LAST}",
    "folded aliases": f"{FIRST} {LOOPS} --fold-memref-alias-ops {MIDDLE} {LAST}",
    "normalized memrefs": f"{FIRST} {LOOPS} --normalize-memrefs {MIDDLE} {LAST}",
    "bare pointers": f"{FIRST} {LOOPS} {MIDDLE} {BARE}",
    "32-bit index": f"{FIRST} {LOOPS} {MIDDLE} {NARROW}",
}

# No route lowers these.
FOREIGN = re.compile(r"\bunit\.|\bgpu\.|\basync\.|tensor\.|_tensor")
# An op of any dialect but LLVM's, in the generic form.
UNLOWERED = re.compile(r'"(?!llvm\.|builtin\.module)\w+\.[\w.]+"\(')


class Lowering(IntEnum):
    """What comes of a program. A greater one is worse."""

    SELF_CONTAINED = 0
    NEEDS_LIBRARY = 1
    FAILS = 2


def run(command: list[str], text: str = "") -> subprocess.CompletedProcess[str]:
    # To name the frames of a crash takes seconds.
    env = {**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"}
    return subprocess.run(command, input=text, capture_output=True, text=True, check=False, env=env)


def output(command: list[str], text: str = "") -> list[str]:
    """The programs that a command prints."""
    done = run(command, text)
    if done.returncode:
        sys.exit(f"{shlex.join(command)} fails:\n{done.stderr}")
    return done.stdout.split(MARKER)


def lower(route: str, programs: list[str]) -> list[Lowering]:
    if not programs:
        return []
    flags = ["--split-input-file", "--mlir-print-op-generic", "--mlir-disable-threading"]
    done = run([MLIR_OPT, *flags, *ROUTES[route].split()], MARKER.join(programs))
    results = done.stdout.split(MARKER)
    if done.returncode not in (0, 1) or len(results) != len(programs):
        # A crash takes the whole batch with it.
        half = len(programs) // 2
        return lower(route, programs[:half]) + lower(route, programs[half:]) if half else [Lowering.FAILS]
    return [
        Lowering.FAILS if not text.strip() or UNLOWERED.search(text) else Lowering("memrefCopy" in text)
        for text in results
    ]


def check(route: str, batch: list[tuple[str, str, str]]) -> tuple[int, list[str]]:
    """How many programs of the batch lower at first, and a line for each that lowers worse afterwards."""
    first = zip(batch, lower(route, [before for _, before, _ in batch]), strict=True)
    lowered = [(name, after, was) for (name, _, after), was in first if was != Lowering.FAILS]
    second = zip(lowered, lower(route, [after for _, after, _ in lowered]), strict=True)
    return len(lowered), [f"FAIL  {name}  {route}: {now.name.lower()}" for (name, _, was), now in second if now > was]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--generator", default="test-driver check-passes", metavar="CMD")
    parser.add_argument("--with", dest="command", default="opt-tool --optimize-memory", metavar="CMD")
    parser.add_argument("--programs", nargs="+", default=["mixed", "chains", "merges"], metavar="PROFILE")
    parser.add_argument("--seeds", default="0..120", metavar="A..B", help="for each profile (default: %(default)s)")
    options = parser.parse_args()

    named = []
    for profile in options.programs:
        texts = output(
            [*shlex.split(options.generator), "--print", "--quick", "--programs", profile, "--seeds", options.seeds]
        )
        numbered = enumerate(texts, int(options.seeds.split("..")[0]))
        named += [(f"{profile} {seed}", text) for seed, text in numbered if not FOREIGN.search(text)]
    changed = output([*shlex.split(options.command), "--split-input-file"], MARKER.join(text for _, text in named))
    cases = [(name, before, after) for (name, before), after in zip(named, changed, strict=True)]
    batches = [cases[start : start + BATCH] for start in range(0, len(cases), BATCH)]

    problems = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for route in ROUTES:
            results = list(pool.map(check, [route] * len(batches), batches))
            count = sum(count for count, _ in results)
            print(f"{route}: {count} of {len(cases)} programs lower at first", flush=True)
            problems += [line for _, lines in results for line in lines]
            if count < LEAST_SHARE * len(cases):
                problems.append(f"FAIL  {route}: too few programs lower")
    print(*problems, f"{len(problems)} failures", sep="\n")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
