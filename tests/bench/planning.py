#!/usr/bin/env python3
"""Measures plan-tool: planning.py [--tool PATH] [NAME.CAPACITY.csv ...]

Each file is fitted into the capacity in its name, as it is and in altered forms. Then come generated
packings that are known to fit, and problems of 100,000 buffers to minimise. Every plan is checked here too.
"""

import argparse
import bisect
import csv
import io
import random
import resource
import subprocess
from collections.abc import Callable
from pathlib import Path

Buffer = tuple[int, int, int]  # lower, upper, size
Case = tuple[list[Buffer], int]  # buffers, capacity
SIDE = 1024
LARGE = 100_000
NOT_FOUND = 4
rng = random.Random(1)

ALTERATIONS: dict[str, Callable[[list[Buffer]], list[Buffer]]] = {
    "shuffled": lambda buffers: rng.sample(buffers, len(buffers)),
    "time reversed": lambda buffers: [(2**40 - upper, 2**40 - lower, size) for lower, upper, size in buffers],
    "5% of buffers removed": lambda buffers: [buffer for buffer in buffers if rng.random() > 0.05],
    "sizes cut by up to 63 bytes": lambda buffers: [(*b[:2], max(1, b[2] - rng.randrange(64))) for b in buffers],
}

LIFETIMES: dict[str, Callable[[int], tuple[int, int]]] = {
    "a chain": lambda i: (i, i + 2),
    "about 10 live": lambda i: (i, i + 1 + int(rng.expovariate(1 / 10))),
    "about 50 live": lambda i: (i, i + 1 + int(rng.expovariate(1 / 50))),
    "5,000 live": lambda i: (i, i + 5000),
    "any length": lambda i: (i, rng.randint(i + 1, LARGE)),
}


def cut_square(pieces: int, removed: float) -> Case:
    """Cuts a square by straight cuts and pinwheels, and removes a share of the pieces."""
    buffers = [(0, SIDE, SIDE)]
    while len(buffers) < pieces:
        weights = [((upper - lower) * size) ** 0.7 for lower, upper, size in buffers]
        index = rng.choices(range(len(buffers)), weights)[0]
        lower, upper, size = buffers[index]
        if upper - lower < 3 or size < 3:
            continue
        early, late = sorted(rng.sample(range(lower + 1, upper), 2))
        low, high = sorted(rng.sample(range(1, size), 2))
        pinwheel = [(lower, late, low), (late, upper, high), (early, upper, size - high), (lower, early, size - low)]
        cuts = [
            [(lower, early, size), (early, upper, size)],
            [(lower, upper, low), (lower, upper, size - low)],
            [*pinwheel, (early, late, high - low)],
        ]
        buffers[index : index + 1] = rng.choice(cuts)
    return [buffer for buffer in buffers if rng.random() >= removed], SIDE


def checked_size(buffers: list[Buffer], offsets: list[int]) -> int:
    """The size of a plan in which no buffers overlap."""
    events = []
    for (lower, upper, size), offset in zip(buffers, offsets, strict=True):
        events += [(lower, True, offset, offset + size), (upper, False, offset, offset + size)]
    live: list[tuple[int, int]] = []
    for _, starts, bottom, top in sorted(events):
        at = bisect.bisect_left(live, (bottom, top))
        if not starts:
            del live[at]
        elif (at > 0 and live[at - 1][1] > bottom) or (at < len(live) and live[at][0] < top):
            raise SystemExit("the plan has an overlap")
        else:
            live.insert(at, (bottom, top))
    return max(top for *_, top in events)


def plan(tool: str, buffers: list[Buffer], capacity: int | None) -> tuple[float, str | None]:
    """The CPU seconds taken, and the tool's summary unless it found no plan."""
    table = "id,lower,upper,size\n" + "".join(f"{i},{b[0]},{b[1]},{b[2]}\n" for i, b in enumerate(buffers))
    command = [tool, "--input=-", *([] if capacity is None else [f"--capacity={capacity}"])]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run = subprocess.run(command, input=table, capture_output=True, text=True, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    if run.returncode == NOT_FOUND:
        return seconds, None
    if run.returncode != 0:
        raise SystemExit(run.stderr)
    size = checked_size(buffers, [int(row["offset"]) for row in csv.DictReader(io.StringIO(run.stdout))])
    if capacity is not None and size > capacity:
        raise SystemExit("the plan exceeds the capacity")
    return seconds, run.stderr.strip()


def fit_all(tool: str, title: str, cases: list[Case]) -> None:
    results = [plan(tool, *case) for case in cases]
    times = [seconds for seconds, _ in results]
    solved = sum(summary is not None for _, summary in results)
    print(f"{title:40} {solved} of {len(cases)} fitted, {sum(times):.3f} s, slowest {max(times):.3f} s", flush=True)


def read_case(path: Path) -> Case:
    rows = csv.DictReader(path.read_text().splitlines())
    return [(int(row["lower"]), int(row["upper"]), int(row["size"])) for row in rows], int(path.name.split(".")[-2])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tool", default="target/release/plan-tool")
    parser.add_argument("files", nargs="*", type=Path)
    options = parser.parse_args()
    if cases := [read_case(path) for path in options.files]:
        fit_all(options.tool, "as given", cases)
        for title, alter in ALTERATIONS.items():
            fit_all(options.tool, title, [(alter(buffers), capacity) for buffers, capacity in cases])
    for pieces in (300, 450):
        for removed in (0, 0.05):
            rng.seed(pieces)
            title = f"square in {pieces} pieces, {removed:.0%} removed"
            fit_all(options.tool, title, [cut_square(pieces, removed) for _ in range(6)])
    for title, lifetime in LIFETIMES.items():
        seconds, summary = plan(options.tool, [(*lifetime(i), rng.randrange(1, 2**16)) for i in range(LARGE)], None)
        print(f"{title:40} {seconds:.2f} s, {summary}", flush=True)


if __name__ == "__main__":
    main()
