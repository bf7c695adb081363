#!/usr/bin/env python3
"""Time opt-tool beside mlir-opt, and print a Markdown table of time, peak memory and their ratios.

An INPUT is a file, or SHAPE:N for a module that scale.py generates. With --scaling, each SHAPE:N is
compared with SHAPE:10N instead. Write flags that start with a dash as --passes='--a --b'.

Times are medians of whole processes that write to a file, with the commands taking turns. Peak
memory is the resident set that GNU time reports, in a first run that also warms the caches.
"""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean, median

from scale import SHAPES

ROOT = Path(__file__).resolve().parents[2]
OUR_TOOL = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "release" / "opt-tool"
THEIR_TOOL = Path(os.environ.get("MLIR_BIN", "/usr/lib/llvm-22/bin")) / "mlir-opt"
DEFAULT_SHAPES = ["functions:10000", "chain:10000", "weights:100"]
DEFAULT_SCALING_SHAPES = ["chain:10000", "functions:10000", "views:10000"]
SCALING_FACTOR = 10
MIB = 1 << 20

Command = list[str]


class BenchmarkError(Exception):
    """An input is unusable, or a command failed."""


@dataclass(frozen=True)
class Shape:
    name: str
    size: int

    def __str__(self) -> str:
        return f"{self.name}:{self.size}"

    def write(self, folder: Path) -> Path:
        path = folder / f"{self.name}-{self.size}.mlir"
        if not path.exists():
            with path.open("w") as file:
                file.writelines(f"{line}\n" for line in SHAPES[self.name](self.size))
        return path


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_bytes: int


@dataclass(frozen=True)
class Row:
    """Two costs; the ratios are the second over the first."""

    label: str
    first: Cost
    second: Cost

    @property
    def time_ratio(self) -> float:
        return self.second.seconds / self.first.seconds

    @property
    def memory_ratio(self) -> float:
        return self.second.peak_bytes / self.first.peak_bytes


def parse_input(text: str) -> Path | Shape:
    if Path(text).is_file():
        return Path(text).absolute()
    name, _, size = text.partition(":")
    if name not in SHAPES or not size.isdecimal() or int(size) < 1:
        raise BenchmarkError(f"'{text}' is neither a file nor SHAPE:N with a shape of {', '.join(SHAPES)}")
    return Shape(name, int(size))


def tool_command(program: str, passes: str) -> Command:
    found = shutil.which(program)
    if not found:
        raise BenchmarkError(f"there is no program {program}; see docs/testing.md")
    return [found, *shlex.split(passes)]


def timed(command: Command, folder: Path) -> float:
    """Run a command, and return its seconds."""
    # A new file each time: truncating the last run's output is not the tool's work.
    with tempfile.TemporaryFile(dir=folder) as output:
        start = time.perf_counter()
        done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=output, stderr=subprocess.PIPE, check=False)
        seconds = time.perf_counter() - start
    if done.returncode:
        errors = done.stderr.decode(errors="replace")[:2000]
        raise BenchmarkError(f"exit status {done.returncode} from {shlex.join(command)}\n{errors}")
    return seconds


def peak_bytes(command: Command, folder: Path) -> int:
    # A child inherits its parent's peak, so asking wait4 from here would never give less than Python's own.
    report = folder / "peak"
    timed([*tool_command("time", "--format=%M"), f"--output={report}", *command], folder)
    return int(report.read_text()) * 1024


def measure(label: str, first: Command, second: Command, runs: int, folder: Path) -> Row:
    print(f"measuring {label}", file=sys.stderr)
    first_peak, second_peak = peak_bytes(first, folder), peak_bytes(second, folder)
    first_times, second_times = zip(*((timed(first, folder), timed(second, folder)) for _ in range(runs)), strict=True)
    return Row(label, Cost(median(first_times), first_peak), Cost(median(second_times), second_peak))


def side_by_side(inputs: Sequence[Path | Shape], ours: Command, theirs: Command, runs: int, folder: Path) -> list[Row]:
    rows = []
    for each in inputs:
        label, path = (str(each), each.write(folder)) if isinstance(each, Shape) else (each.name, each)
        label += f" ({path.stat().st_size / MIB:.2f} MiB)"
        rows.append(measure(label, [*ours, str(path)], [*theirs, str(path)], runs, folder))
    return rows


def scaling(inputs: Sequence[Path | Shape], ours: Command, runs: int, folder: Path) -> list[Row]:
    rows = []
    for shape in inputs:
        if not isinstance(shape, Shape):
            raise BenchmarkError(f"--scaling takes SHAPE:N, not the file {shape}")
        small, large = shape.write(folder), Shape(shape.name, shape.size * SCALING_FACTOR).write(folder)
        rows.append(measure(str(shape), [*ours, str(small)], [*ours, str(large)], runs, folder))
    return rows


def markdown_row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def table(rows: Sequence[Row], first: str, second: str) -> Iterator[str]:
    yield markdown_row(
        "Input", f"{first}, ms", f"{second}, ms", "Time ratio", f"{first}, MiB", f"{second}, MiB", "Memory ratio"
    )
    yield markdown_row("---", *["---:"] * 6)
    for row in rows:
        times = [f"{cost.seconds * 1000:.1f}" for cost in (row.first, row.second)]
        peaks = [f"{cost.peak_bytes / MIB:.1f}" for cost in (row.first, row.second)]
        yield markdown_row(row.label, *times, f"{row.time_ratio:.2f}x", *peaks, f"{row.memory_ratio:.2f}x")
    time_mean = geometric_mean(row.time_ratio for row in rows)
    memory_mean = geometric_mean(row.memory_ratio for row in rows)
    yield markdown_row("Geometric mean", "", "", f"{time_mean:.2f}x", "", "", f"{memory_mean:.2f}x")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("inputs", nargs="*", metavar="INPUT", help="default: examples/*.mlir and three shapes")
    parser.add_argument("--ours", default=str(OUR_TOOL), metavar="PROGRAM", help="default: %(default)s")
    parser.add_argument("--theirs", default=str(THEIR_TOOL), metavar="PROGRAM", help="default: %(default)s")
    parser.add_argument(
        "--passes", default="--optimize-allocation-liveness", metavar="FLAGS", help="default: %(default)s"
    )
    parser.add_argument("--their-passes", metavar="FLAGS", help="default: the same as --passes")
    parser.add_argument("--runs", type=int, default=5, metavar="N", help="timed runs of each command (default: 5)")
    parser.add_argument("--scaling", action="store_true", help="time our side alone, at sizes N and 10N")
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    return options


def benchmark(options: argparse.Namespace, folder: Path) -> Iterator[str]:
    ours = tool_command(options.ours, options.passes)
    if options.scaling:
        inputs = [parse_input(each) for each in options.inputs or DEFAULT_SCALING_SHAPES]
        return table(scaling(inputs, ours, options.runs, folder), "N", f"{SCALING_FACTOR}N")
    theirs = tool_command(options.theirs, options.passes if options.their_passes is None else options.their_passes)
    examples = sorted(str(path) for path in (ROOT / "examples").glob("*.mlir"))
    inputs = [parse_input(each) for each in options.inputs or examples + DEFAULT_SHAPES]
    return table(side_by_side(inputs, ours, theirs, options.runs, folder), Path(ours[0]).name, Path(theirs[0]).name)


def main() -> None:
    options = parse_arguments()
    try:
        with tempfile.TemporaryDirectory() as folder:
            print(*benchmark(options, Path(folder)), sep="\n")
    except BenchmarkError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
