#!/usr/bin/env python3
"""Print Markdown tables of each program's peak memory: as exported, with upstream's pass, and with ours.

A peak is that of @main in opt-tool's memory report. The programs are those in tests/bench/models, with data for their
weight matrices, as users' files have. With --update, each table replaces the one between its two markers in
README.md or docs/benchmarks.md.
"""

import argparse
import json
import os
import re
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import geometric_mean

from compare import OUR_TOOL, ROOT, THEIR_TOOL
from weights import with_weights

MODELS = Path(__file__).resolve().parent / "models"
PAGES = [ROOT / "README.md", ROOT / "docs" / "benchmarks.md"]
RECIPES = ["default", "tuned"]
KINDS = {"train": "Training", "gather": "Language model", "upsample": "Upsampling", "int8": "int8"}
# Its gain is so large that it would swamp the others.
LEFT_OUT_OF_MEANS = "lstm"
# Each program with the percentage of extra work that it may do.
EXTRA_WORK = {"train/gated_transformer_grads": 50, "upsample/vae_instancenorm": 100, "int8/mbv2_035_144": 30}
HEADLINES = [
    *("tuned/resnet18", "tuned/mobilenet_v2", "tuned/densenet121", "tuned/unet", "tuned/bert", "tuned/llama"),
    *("tuned/mlp_train", "train/mlp16_sgd", "train/gated_transformer_grads", "gather/head_loss_32k"),
    *("gather/llama_1024", "upsample/edsr", "upsample/vae_instancenorm", "int8/kws", "int8/mbv2_035_144"),
]


@dataclass(frozen=True)
class Tools:
    ours: Path
    theirs: Path

    @cache  # noqa: B019
    def optimize(self, text: str, *passes: str) -> tuple[int, str]:
        """The peak after `passes`, and the share of extra work that they spent."""
        with tempfile.TemporaryDirectory() as folder:
            report = Path(folder) / "report.json"
            command = [str(self.ours), *passes, f"--memory-report={report}", "--memory-report-trials=false"]
            program = with_weights(text) if passes else text
            subprocess.run([*command, "-o", os.devnull], input=program, capture_output=True, text=True, check=True)
            functions = json.loads(report.read_text())["functions"]
        after = next(function["after"] for function in functions if function["name"] == "main")
        return int(after["peak"]), f"{after['extra_work'] or 0:.0f}%"

    def peak(self, text: str, *passes: str) -> int:
        return self.optimize(text, *passes)[0]

    def upstream(self, text: str, *passes: str) -> str:
        return subprocess.check_output([self.theirs, *passes], input=text, text=True)

    def upstream_peak(self, text: str) -> int:
        return self.peak(self.upstream(text, "--optimize-allocation-liveness"))


def programs(folder: Path) -> list[Path]:
    """Those on buffers. One with dynamic shapes has no peak in bytes."""
    found = (path for path in sorted(folder.glob("*.mlir")) if not path.name.endswith(".tensors.mlir"))
    return [path for path in found if not path.read_text().startswith("// SHAPES:")]


def row(*cells: object) -> str:
    return "| " + " | ".join(f"{cell / 1e3:,.1f}" if isinstance(cell, int) else str(cell) for cell in cells) + " |"


def header(*cells: str, labels: int = 1) -> Iterator[str]:
    yield row(*cells)
    yield "|" + "---|" * labels + "--:|" * (len(cells) - labels)


def gains(tools: Tools, title: str, paths: Iterable[Path]) -> Iterator[str]:
    yield from header(title, "As exported", "Upstream", "`stream=false`", "`--optimize-memory`", "Gain")
    counted, mean = [], "Mean gain"
    for path in paths:
        text = path.read_text()
        upstream = tools.upstream_peak(text)
        whole, streamed = tools.peak(text, "--optimize-memory=stream=false"), tools.peak(text, "--optimize-memory")
        yield row(path.stem, tools.peak(text), upstream, whole, streamed, f"{upstream / streamed:.1f}x")
        if path.stem == LEFT_OUT_OF_MEANS:
            mean += f", without {LEFT_OUT_OF_MEANS}"
        else:
            counted.append((upstream / whole, upstream / streamed))
    whole_mean, streamed_mean = (geometric_mean(column) for column in zip(*counted, strict=True))
    yield row(mean, "", "", f"{whole_mean:.2f}x", "", f"{streamed_mean:.2f}x")


def extra_work(tools: Tools) -> Iterator[str]:
    yield from header("Program", "Upstream", "No extra work", "`extra-work=`", "Spent", "Peak", "Gain")
    for name, percent in EXTRA_WORK.items():
        path = MODELS / f"{name}.mlir"
        text = path.read_text()
        upstream = tools.upstream_peak(text)
        plain = tools.peak(text, "--optimize-memory")
        peak, spent = tools.optimize(text, f"--optimize-memory=extra-work={percent}%")
        yield row(path.stem, upstream, plain, f"{percent}%", spent, peak, f"{upstream / peak:.1f}x")


def lowered(tools: Tools) -> Iterator[str]:
    yield from header("`tuned`", "`linalg`", "`scf` loops", "`affine` loops")
    for path in programs(MODELS / "tuned"):
        text = path.read_text()
        forms = [text, *(tools.upstream(text, f"--convert-linalg-to-{kind}") for kind in ("loops", "affine-loops"))]
        yield row(path.stem, *(tools.peak(form, "--optimize-memory") for form in forms))


def headlines(tools: Tools) -> Iterator[str]:
    yield from header("Kind", "Program", "Upstream's best", "Ours", "Gain", "With extra work", labels=2)
    for name in HEADLINES:
        path = MODELS / f"{name}.mlir"
        text = path.read_text()
        upstream = tools.upstream_peak(text)
        ours, traded = tools.peak(text, "--optimize-memory"), ""
        if name in EXTRA_WORK:
            peak, spent = tools.optimize(text, f"--optimize-memory=extra-work={EXTRA_WORK[name]}%")
            traded = f"{peak / 1e3:,.1f} for {spent}"
        kind = "Training" if path.stem.endswith("_train") else KINDS.get(path.parent.name, "Inference")
        yield row(kind, path.stem, upstream, ours, f"{upstream / ours:.1f}x", traded)


def update(name: str, table: str) -> None:
    place = re.compile(rf"(<!-- peaks: {name} -->\n).*?(<!-- end -->)", re.DOTALL)
    page = next(page for page in PAGES if place.search(page.read_text()))
    page.write_text(place.sub(lambda found: f"{found[1]}{table}\n{found[2]}", page.read_text()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ours", type=Path, default=OUR_TOOL)
    parser.add_argument("--theirs", type=Path, default=THEIR_TOOL)
    parser.add_argument("--exported", type=Path, metavar="FOLDER", help="also measure what export.py wrote there")
    parser.add_argument("--update", action="store_true", help="write the tables into the docs")
    options = parser.parse_args()
    tools = Tools(options.ours, options.theirs)
    tables = {recipe: gains(tools, f"`{recipe}`", programs(MODELS / recipe)) for recipe in RECIPES}
    tables["kinds"] = gains(tools, "Program", (path for kind in KINDS for path in programs(MODELS / kind)))
    tables |= {"extra-work": extra_work(tools), "lowered": lowered(tools), "headlines": headlines(tools)}
    if options.exported:
        tables["exported"] = gains(tools, "Program", programs(options.exported))
    for name, rows in tables.items():
        table = "\n".join(rows)
        print(table, end="\n\n", flush=True)
        if options.update:
            update(name, table)


if __name__ == "__main__":
    main()
