#!/usr/bin/env python3
"""Print a model with seeded data for its f32 weight matrices, as users' files have.

The stored models name their weights but hold no data, so nothing about a weight can be worked out at compile time.
"""

import argparse
import math
import random
import re
from pathlib import Path

MATRIX = re.compile(r"memref<(\d+)x(\d+)xf32> = dense_resource<([^>]*)>")
ALIGNMENT = "04000000"


def blob(name: str, rows: int, columns: int) -> str:
    """Random signs and mantissas, with an exponent that keeps activations near 1."""
    data = bytearray(random.Random(name).randbytes(4 * rows * columns))
    top = (126 - math.ceil(math.log2(columns) / 2)) // 2
    data[3::4] = data[3::4].translate(bytes(byte & 0x80 | top for byte in range(256)))
    return f'      {name}: "0x{ALIGNMENT}{data.hex().upper()}"'


def with_weights(text: str) -> str:
    """The program with data for each matrix, unless it has its own."""
    shapes = {name: (int(rows), int(columns)) for rows, columns, name in MATRIX.findall(text)}
    if not shapes or "{-#" in text:
        return text
    blobs = ",\n".join(blob(name, *shape) for name, shape in shapes.items())
    return text + "\n{-#\n  dialect_resources: {\n    builtin: {\n" + blobs + "\n    }\n  }\n#-}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    print(with_weights(parser.parse_args().model.read_text()), end="")


if __name__ == "__main__":
    main()
