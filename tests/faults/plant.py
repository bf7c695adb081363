#!/usr/bin/env python3
"""Shows that the generated programs catch mistakes in the passes.

Each fault of faults.toml is made in a copy of the project under target/faults, which is then built and checked.
A fault is caught if a program fails with it and passes without it. The status is 1 if one is not.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SCRATCH = ROOT / "target" / "faults"
TREE = SCRATCH / "tree"
DRIVER = SCRATCH / "target" / "debug" / "test-driver"


@dataclass(frozen=True)
class Fault:
    name: str
    pass_name: str
    file: Path
    find: str
    replace: str


def read_faults() -> list[Fault]:
    table = tomllib.loads(Path(__file__).with_name("faults.toml").read_text())
    return [
        Fault(name, row["pass"], Path("passes/src") / row["file"], row["find"], row["replace"])
        for name, row in table.items()
    ]


def build() -> None:
    command = ["cargo", "build", "-q", "-p", "tenure-tests", "--bins", "--target-dir", str(SCRATCH / "target")]
    result = subprocess.run(command, cwd=TREE, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        sys.exit(result.stderr)


def check(driver: Path, fault: Fault, seeds: str) -> subprocess.CompletedProcess[str]:
    folder = str(SCRATCH / fault.name)
    command = [str(driver), "check-passes", "--passes", fault.pass_name, "--seeds", seeds, "--save", folder]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def is_caught(fault: Fault, seeds: str, sound_driver: Path) -> bool:
    path = TREE / fault.file
    sound = path.read_text()
    try:
        path.write_text(sound.replace(fault.find, fault.replace))
        build()
    finally:
        path.write_text(sound)
    output = check(DRIVER, fault, seeds).stdout
    failure = re.search(r"(\d+)\.mlir: (.*)", output)
    if failure is None:
        print(f"MISSED {fault.name}", flush=True)
        return False
    seed = int(failure[1])
    if check(sound_driver, fault, f"{seed}..{seed + 1}").returncode != 0:
        print(f"UNCLEAR {fault.name}: seed {seed} also fails without it", flush=True)
        return False
    print(f"caught {fault.name} at seed {seed}: {failure[2]}", flush=True)
    return True


def main() -> int:
    faults = read_faults()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="the faults to plant (default: all)")
    parser.add_argument("--seeds", default="0..20000", help="the programs to try (default: %(default)s)")
    parser.add_argument("--applies", action="store_true", help="only check that each fault's text is still there")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - {fault.name for fault in faults}:
        parser.error(f"no such fault: {', '.join(sorted(unknown))}")
    faults = [fault for fault in faults if not arguments.names or fault.name in arguments.names]

    stale = [fault for fault in faults if (ROOT / fault.file).read_text().count(fault.find) != 1]
    for fault in stale:
        print(f"{fault.name}: {fault.file} must hold {fault.find!r} exactly once", file=sys.stderr)
    if stale or arguments.applies:
        return 1 if stale else 0

    # Plain copies get new times, so that cargo can't take an earlier run's fault for up to date.
    shutil.rmtree(TREE, ignore_errors=True)
    shutil.copytree(ROOT, TREE, ignore=shutil.ignore_patterns("target", ".git"), copy_function=shutil.copy)
    build()
    sound_driver = Path(shutil.copy(DRIVER, SCRATCH))
    caught = sum(is_caught(fault, arguments.seeds, sound_driver) for fault in faults)
    print(f"{caught} of {len(faults)} caught")
    return 0 if caught == len(faults) else 1


if __name__ == "__main__":
    sys.exit(main())
