#!/usr/bin/env python3
"""Time every pass of opt-tool, and print a Markdown table with a row for each and a column for each input.

Inputs are written as for compare.py. A cell has our milliseconds, and mlir-opt's time over ours: it runs its pass of
the same name or, where it has none, only reads and prints. With --scaling, a cell has the time and the memory at size
10N over those at size N.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from compare import (
    OUR_TOOL,
    THEIR_TOOL,
    BenchmarkError,
    Row,
    markdown_row,
    parse_input,
    scaling,
    side_by_side,
    tool_command,
)

DEFAULT_SHAPES = ["chain:3000", "functions:3000", "views:3000", "slots:3000"]
PIPELINES = [
    "--sroa --mem2reg --forward-stores",
    "--optimize-memory --plan-memory",
    f"--memory-report={os.devnull}",
]


def flags_listed(program: str, listing: str) -> list[str]:
    """The first word of each line that is a flag, in what `program listing` prints."""
    text = subprocess.run(tool_command(program, listing), capture_output=True, text=True, check=True).stdout
    return [words[0] for words in map(str.split, text.splitlines()) if words and words[0].startswith("--")]


def cell(row: Row, is_scaling: bool) -> str:
    if is_scaling:
        return f"{row.time_ratio:.1f}x, {row.memory_ratio:.1f}x"
    return f"{row.first.seconds * 1000:.1f} ({row.time_ratio:.1f}x)"


def sweep(options: argparse.Namespace, pipelines: Sequence[str], folder: Path) -> Iterator[str]:
    inputs = [parse_input(each) for each in options.inputs]
    their_passes = [] if options.scaling else flags_listed(options.theirs, "--list-passes")
    yield markdown_row("Flags", *(Path(each).name for each in options.inputs))
    yield markdown_row("---", *["---:"] * len(inputs))
    for flags in pipelines:
        ours = tool_command(options.ours, flags)
        if options.scaling:
            rows = scaling(inputs, ours, options.runs, folder)
        else:
            shared = " ".join(flag for flag in flags.split() if flag in their_passes)
            rows = side_by_side(inputs, ours, tool_command(options.theirs, shared), options.runs, folder)
        yield markdown_row(f"`{flags}`" if flags else "none", *(cell(row, options.scaling) for row in rows))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("inputs", nargs="*", default=DEFAULT_SHAPES, metavar="INPUT", help="default: %(default)s")
    parser.add_argument("--ours", default=str(OUR_TOOL), metavar="PROGRAM", help="default: %(default)s")
    parser.add_argument("--theirs", default=str(THEIR_TOOL), metavar="PROGRAM", help="default: %(default)s")
    parser.add_argument("--only", action="append", metavar="FLAGS", help="time this row alone; may be repeated")
    parser.add_argument("--runs", type=int, default=3, metavar="N", help="timed runs of each command (default: 3)")
    parser.add_argument("--scaling", action="store_true", help="time our side alone, at sizes N and 10N")
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    try:
        pipelines = options.only or ["", *flags_listed(options.ours, "--list-passes"), *PIPELINES]
        with tempfile.TemporaryDirectory() as folder:
            for line in sweep(options, pipelines, Path(folder)):
                print(line, flush=True)
    except BenchmarkError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
