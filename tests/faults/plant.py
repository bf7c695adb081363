#!/usr/bin/env python3
"""Shows that the generated programs catch mistakes in the passes.

All faults of faults.toml are written into a copy of the project under target/faults, each behind a test of an
environment variable, so one build serves them all. A fault is caught if a program fails with it and passes without it.
The status is 1 if one is not.
"""

import argparse
import filecmp
import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SCRATCH = ROOT / "target" / "faults"
TREE = SCRATCH / "tree"
DRIVER = SCRATCH / "target" / "debug" / "test-driver"
VARIABLE = "TENURE_PLANTED_FAULT"


@dataclass(frozen=True)
class Fault:
    name: str
    passes: str
    programs: str
    file: Path
    find: str
    replace: str

    def plant(self, tree: Path) -> None:
        test = f'std::env::var_os("{VARIABLE}").is_some_and(|fault| fault == "{self.name}")'
        path = tree / self.file
        path.write_text(path.read_text().replace(self.find, self.replace.replace("PLANTED", test)))

    def applies(self) -> bool:
        path = ROOT / self.file
        return "PLANTED" in self.replace and path.is_file() and path.read_text().count(self.find) == 1


def read_faults() -> list[Fault]:
    table = tomllib.loads(Path(__file__).with_name("faults.toml").read_text())
    return [
        Fault(name, row["passes"], row.get("programs", "mixed"), Path(row["file"]), row["find"], row["replace"])
        for name, row in table.items()
    ]


def build(faults: list[Fault]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        fresh = Path(shutil.copytree(ROOT, Path(folder) / "tree", ignore=shutil.ignore_patterns("target", ".git")))
        for fault in faults:
            fault.plant(fresh)
        update(TREE, fresh)
    command = ["cargo", "build", "-q", "-p", "tenure-tests", "--bins", "--target-dir", str(SCRATCH / "target")]
    result = subprocess.run(command, cwd=TREE, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        sys.exit(result.stderr)


def update(tree: Path, fresh: Path) -> None:
    """Makes `tree` equal `fresh`. Only the files that differ get new times, so cargo builds no more than it must."""
    old, new = ({path.relative_to(top) for path in top.rglob("*") if path.is_file()} for top in (tree, fresh))
    for name in old - new:
        (tree / name).unlink()
    for name in new:
        if name not in old or not filecmp.cmp(tree / name, fresh / name, shallow=False):
            (tree / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(fresh / name, tree / name)


def check(fault: Fault, seeds: str, is_planted: bool) -> subprocess.CompletedProcess[str]:
    flags = ["--quick", "--programs", fault.programs, "--passes", fault.passes, "--seeds", seeds]
    command = [str(DRIVER), "check-passes", *flags, "--save", str(SCRATCH / fault.name)]
    env = {**os.environ, VARIABLE: fault.name if is_planted else ""}
    return subprocess.run(command, capture_output=True, text=True, check=False, env=env)


def is_caught(fault: Fault, seeds: str) -> bool:
    failure = re.search(r"(\d+)\.mlir: (.*)", check(fault, seeds, is_planted=True).stdout)
    if failure is None:
        print(f"MISSED {fault.name}", flush=True)
        return False
    seed = int(failure[1])
    if check(fault, f"{seed}..{seed + 1}", is_planted=False).returncode != 0:
        print(f"UNCLEAR {fault.name}: seed {seed} also fails without it", flush=True)
        return False
    print(f"caught {fault.name} at seed {seed}: {failure[2]}", flush=True)
    return True


def main() -> int:
    faults = read_faults()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="the faults to try (default: all)")
    parser.add_argument("--seeds", default="0..20000", help="the programs to try (default: %(default)s)")
    parser.add_argument("--applies", action="store_true", help="only check that each fault's text is still there")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - {fault.name for fault in faults}:
        parser.error(f"no such fault: {', '.join(sorted(unknown))}")

    stale = [fault for fault in faults if not fault.applies()]
    for fault in stale:
        print(
            f"{fault.name}: {fault.file} must hold {fault.find!r} exactly once, and `replace` PLANTED", file=sys.stderr
        )
    if stale or arguments.applies:
        return 1 if stale else 0

    build(faults)
    chosen = [fault for fault in faults if not arguments.names or fault.name in arguments.names]
    caught = sum(is_caught(fault, arguments.seeds) for fault in chosen)
    print(f"{caught} of {len(chosen)} caught")
    return 0 if caught == len(chosen) else 1


if __name__ == "__main__":
    sys.exit(main())
