#!/usr/bin/env python3
"""Changes one token in each of many valid cases, and compares what opt-tool and mlir-opt accept.

Cases are the parts of the files between `// -----` lines. Exits with 1 if opt-tool crashes, or agrees too seldom.
"""

import argparse
import os
import random
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

MLIR_OPT = os.environ.get("MLIR_BIN", "/usr/lib/llvm-22/bin") + "/mlir-opt"
MARKER = "// -----\n"
TOKEN = re.compile(r'"[^"\n]*"|[%@^#!]?[A-Za-z_][\w.]*|%?\d+|->|\S')
COMMENT = re.compile(r"^\s*//.*\n", re.MULTILINE)
BATCH = 100
LEAST_AGREEMENT = 0.98
OUTCOMES = {True: "accepts", False: "rejects", None: "crashes"}


def kind(token: str) -> str:
    """What numbers, scalar types, op names or the names with one sigil have in common."""
    for pattern in (r"\d+", r"[if]\d+|bf16|index", r"x\w+", r"\w+\.[\w.]+"):
        if re.fullmatch(pattern, token):
            return pattern
    return token[0]


def mutate(case: str, rng: random.Random) -> tuple[str, str]:
    """Gives the changed case and a description of the change."""
    tokens, keep_kind = list(TOKEN.finditer(case)), rng.random() < 0.5
    while True:
        old = rng.choice(tokens)
        # Most other changes are plain syntax errors, so half keep the token's kind and reach the verifier.
        if keep_kind:
            new = rng.choice([token[0] for token in tokens if kind(token[0]) == kind(old[0])])
        else:
            new = rng.choice(["", rng.choice(tokens)[0], rng.choice(["0", "1", "-1", "?", "f32"])])
        keep_kind = keep_kind and rng.random() < 0.99  # a case may have no two tokens of a kind
        if new != old[0]:
            before, after = case[: old.start()] + new, case[old.end() :]
            line = before.rpartition("\n")[2] + after.partition("\n")[0]
            return before + after + "\n", f"'{old[0]}' became '{new}' in: {line.strip()}"


def verdicts(tool: str, cases: list[str]) -> list[bool | None]:
    """Whether the tool accepts each case; None where it crashes or hangs."""
    command = [tool, "--split-input-file", "--allow-unregistered-dialect"]
    try:
        done = subprocess.run(command, input=MARKER.join(cases).encode(), capture_output=True, timeout=60, check=False)
        outputs = done.stdout.split(MARKER.encode())
        if done.returncode in (0, 1) and len(outputs) == len(cases):
            return [bool(output.strip()) for output in outputs]
    except subprocess.TimeoutExpired:
        pass
    half = len(cases) // 2
    return verdicts(tool, cases[:half]) + verdicts(tool, cases[half:]) if half else [None]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tool", default="opt-tool")
    parser.add_argument("--count", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("files", nargs="+", type=Path)
    options = parser.parse_args()
    parts = (COMMENT.sub("", part) for path in sorted(options.files) for part in path.read_text().split(MARKER))
    cases, rng = [part for part in parts if part.strip()], random.Random(options.seed)
    tally = Counter[str]()
    for start in range(0, options.count, BATCH):
        changes = [mutate(rng.choice(cases), rng) for _ in range(min(BATCH, options.count - start))]
        texts = [text for text, _ in changes]
        rows = zip(changes, verdicts(options.tool, texts), verdicts(MLIR_OPT, texts), strict=True)
        for (_, change), ours, theirs in rows:
            # A crash of mlir-opt counts as its rejection.
            agree = ours is not None and ours == bool(theirs)
            tally.update({"agree": agree, "accepted by both": agree and bool(ours), "crashes": ours is None})
            if not agree:
                print(f"opt-tool {OUTCOMES[ours]}, mlir-opt {OUTCOMES[theirs]}: {change}")
    print(f"of {options.count} mutants: " + ", ".join(f"{int(count)} {name}" for name, count in tally.items()))
    return int(tally["crashes"] > 0 or tally["agree"] < LEAST_AGREEMENT * options.count)


if __name__ == "__main__":
    sys.exit(main())
