#!/usr/bin/env python3
"""Print a Markdown table of each model's peak memory: as exported, with upstream's pass, and with ours.

A peak is that of @main in opt-tool's memory report. The models are those in tests/bench/models.
"""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path
from statistics import geometric_mean

from compare import OUR_TOOL, THEIR_TOOL

MODELS = Path(__file__).resolve().parent / "models"
RECIPES = ["default", "tuned"]
# Its gain is so large that it would swamp the others.
LEFT_OUT_OF_MEANS = "lstm"


def peak(tool: Path, text: bytes, *passes: str) -> int:
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder) / "report.json"
        subprocess.run([tool, *passes, f"--memory-report={report}"], input=text, stdout=subprocess.DEVNULL, check=True)
        functions = json.loads(report.read_text())["functions"]
    return int(next(function for function in functions if function["name"] == "main")["after"]["peak"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ours", type=Path, default=OUR_TOOL)
    parser.add_argument("--theirs", type=Path, default=THEIR_TOOL)
    options = parser.parse_args()
    for recipe in RECIPES:
        print(f"| `{recipe}` | As exported | Upstream | `stream=false` | `--optimize-memory` | Gain |")
        print("|---|--:|--:|--:|--:|--:|")
        gains = []
        for model in sorted((MODELS / recipe).glob("*.mlir")):
            text = model.read_bytes()
            freed_early = subprocess.check_output([options.theirs, "--optimize-allocation-liveness", model])
            upstream = peak(options.ours, freed_early)
            whole, streamed = (peak(options.ours, text, f"--optimize-memory=stream={on}") for on in ("false", "true"))
            sizes = " | ".join(f"{size / 1e6:.2f}" for size in (peak(options.ours, text), upstream, whole, streamed))
            print(f"| {model.stem} | {sizes} | {upstream / streamed:.1f}x |")
            if model.stem != LEFT_OUT_OF_MEANS:
                gains.append((upstream / whole, upstream / streamed))
        whole_mean, streamed_mean = (geometric_mean(column) for column in zip(*gains, strict=True))
        print(f"| Mean gain, without {LEFT_OUT_OF_MEANS} | | | {whole_mean:.2f}x | | {streamed_mean:.2f}x |\n")


if __name__ == "__main__":
    main()
