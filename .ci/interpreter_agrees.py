#!/usr/bin/env python3
"""Hold `opt-run` against tests/judge/judge.py, which runs programs through LLVM.

  interpreter_agrees.py [--with 'CMD'] FILE...

Each file must run cleanly in both, with the same peak and the same digest of results and arguments.
With a command, `opt-run --compare` must reject just those of its outputs that the judge rejects, which
must be at least one, and report the same peak for the others. Exit status 1 on any disagreement.
"""

import argparse
import re
import shlex
import subprocess
import sys
from pathlib import Path

JUDGE = str(Path(__file__).resolve().parent.parent / "tests" / "judge" / "judge.py")


def run(command: list[str], text: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, input=text, capture_output=True, text=True, check=False)


def field(pattern: str, text: str) -> str | None:
    match = re.search(pattern, text)
    return match[1] if match else None


def verdicts(judge: list[str], files: list[Path]) -> list[str]:
    """What the judge says of each file, in order."""
    done = run([*judge, *map(str, files)])
    lines = [line for line in done.stdout.splitlines() if line.startswith(("ok ", "FAIL "))]
    if len(lines) != len(files):
        sys.exit(f"judge gave {len(lines)} verdicts for {len(files)} files\n{done.stderr}")
    return lines


def disagreement_on_run(tool: str, path: Path, verdict: str) -> str | None:
    ours = run([tool, str(path)])
    if ours.returncode or not verdict.startswith("ok"):
        return f"not a clean run: {ours.stderr or verdict}"
    for name, our_pattern, their_pattern in (
        ("peak", r"peak: (\d+)", r"peak=(\d+)"),
        ("digest", r"digest: (\w+)", r"digest='(\w+)'"),
    ):
        mine, theirs = field(our_pattern, ours.stdout), field(their_pattern, verdict)
        if mine is None or mine != theirs:
            return f"{name} {mine}, but judge has {theirs}"
    return None


def disagreement_on_change(tool: str, command: str, path: Path, verdict: str) -> str | None:
    changed = run([*shlex.split(command), str(path)])
    if changed.returncode:
        return f"the command failed: {changed.stderr}" if verdict.startswith("ok") else None
    ours = run([tool, "--compare", str(path), "-"], changed.stdout)
    if verdict.startswith("ok"):
        peaks = r"peak (\d+ -> \d+)"
        agrees = ours.returncode == 0 and field(peaks, ours.stdout) == field(peaks, verdict)
    else:
        agrees = ours.returncode == 1 or "is not valid" in ours.stderr
        print(f"{path.name}: {(ours.stdout or ours.stderr).splitlines()[-1]}")
    return None if agrees else f"{ours.stdout}{ours.stderr}but judge has: {verdict}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--opt-run", default="opt-run")
    parser.add_argument("--with", dest="command", metavar="CMD")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    options = parser.parse_args()
    tool, files = options.opt_run, options.files
    found = [
        (path.name, disagreement_on_run(tool, path, verdict))
        for path, verdict in zip(files, verdicts([JUDGE], files), strict=True)
    ]
    if options.command:
        changes = verdicts([JUDGE, "--with", options.command], files)
        found += [
            (path.name, disagreement_on_change(tool, options.command, path, verdict))
            for path, verdict in zip(files, changes, strict=True)
        ]
        if all(verdict.startswith("ok") for verdict in changes):
            found.append((options.command, "it breaks no file, so this shows nothing about --compare"))
    problems = [f"FAIL  {name}  {problem}" for name, problem in found if problem]
    print(*problems, f"{len(files)} files, {len(problems)} disagreements", sep="\n")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
