#!/usr/bin/env python3
"""Execute MLIR programs with LLVM's own tools and compare them before and after a command.

  judge.py FILE...                 run each file; print its peak memory and digest
  judge.py --with 'CMD' FILE...    also run what `CMD FILE` prints, and compare
           --at-most BYTES         and fail if the peak is then higher
           --before 'CMD'          take what `CMD FILE` prints as the original (to bufferize tensors)
           --upstream              also give the peak after `mlir-opt --optimize-allocation-liveness`

A file needs a public `func.func @main`. Its memref arguments, and globals whose
`dense_resource` has no blob, are filled with seeded data. Dynamic argument shapes come
from a `// SHAPES: 2x3x64x64 ...` comment. Results and arguments are digested bit for bit,
weights must not change, and each returned buffer is freed. The allocator faults on a use
after free, a double free and an overrun, and hands out NaN-filled memory.

Peak = heap high-water mark during @main + every static alloca + every mutable global.
The last line has geometric means. Runs that end well are kept in ~/.cache/tenure-judge, and not repeated.
Exit status 1 if any file is rejected, faults, leaks more or computes something else.
Parallel loops run in sequence here, so a race on a shared buffer goes unseen.

Needs gcc and Debian's mlir-22-tools (or MLIR_BIN set to the folder that holds mlir-opt).
"""

import argparse
import hashlib
import json
import math
import os
import re
import resource
import shlex
import subprocess
import sys
import zlib
from collections import defaultdict
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from statistics import geometric_mean

HERE = Path(__file__).resolve().parent
BIN = Path(os.environ.get("MLIR_BIN", "/usr/lib/llvm-22/bin"))
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "tenure-judge"
MLIR_OPT = [f"{BIN}/mlir-opt", "--mlir-disable-threading"]
LOWERING = """--expand-realloc --convert-bufferization-to-memref --bufferization-lower-deallocations
    --convert-linalg-to-loops --scf-forall-to-for --lower-vector-mask --lower-vector-multi-reduction
    --convert-vector-to-scf=full-unroll --expand-strided-metadata --memref-expand --lower-affine
    --arith-expand --convert-scf-to-cf --convert-vector-to-llvm --convert-math-to-llvm
    --convert-math-to-libm --finalize-memref-to-llvm=use-generic-functions --convert-to-llvm
    --reconcile-unrealized-casts"""
MEMREF = re.compile(r"memref<((?:[\d?]+x)*)(vector<[^>]*>|\w+)")
WEIGHT = re.compile(r"(memref\.global (?:\"\w+\" )?)(?:constant )?(@\S+) : (memref<.*>) = dense_resource<([^>]*)>")
DECLARATIONS = """
func.func private @judge_fill(i64, i64, i64, i64, i64, f64, f64)
func.func private @judge_digest(i64, i64, i64, i64)
func.func private @judge_seal(i64, i64, i64, i64)
func.func private @judge_start()
func.func private @judge_stop()
func.func private @judge_report()
"""


class Failure(Exception):
    """A program was rejected, or misbehaved."""


@dataclass
class Run:
    digest: str
    peak: int
    allocations: int
    allocated: int
    leaked: int
    not_finite: int
    seconds: float


def tool(command: list[str], what: str, text: str = "") -> str:
    try:
        done = subprocess.run(command, input=text, capture_output=True, text=True, errors="replace", timeout=900)
    except subprocess.TimeoutExpired:
        raise Failure(f"{what}: no end after 900 s") from None
    except OSError as error:
        raise Failure(f"{what}: {error}") from None
    if done.returncode:
        lines = done.stderr.strip().splitlines() or [""]
        crashed = done.returncode in (-11, -7)
        raise Failure(f"{what}: " + ("memory fault" if crashed else f"exit {done.returncode}: {lines[0][:200]}"))
    return done.stdout


def split_types(text: str) -> list[str]:
    """Split a type list at its top-level commas."""
    types, depth, start = [], 0, 0
    for at, char in enumerate(text.replace("->", "  ") + ","):
        depth += (char in "<([") - (char in ">)]")
        if char == "," and depth == 0:
            types.append(text[start:at].strip())
            start = at + 1
    return [each for each in types if each]


def shape_of(memref: str) -> tuple[list[str], str]:
    match = MEMREF.match(memref)
    if not match:
        raise Failure(f"unsupported type {memref}")
    return match[1].split("x")[:-1], match[2]


def argument_shapes(text: str) -> list[str]:
    comment = re.search(r"// SHAPES: (.*)", text)
    return comment[1].split() if comment else []


def width_of(element: str) -> int:
    if element.startswith("vector<"):
        *lanes, scalar = element[7:-1].split("x", element.count("x") - element.count("index"))
        return math.prod(int(lane.strip("[]")) for lane in lanes) * width_of(scalar)
    bits = re.search(r"\d+", element)
    return (int(bits[0]) + 7) // 8 if bits else 8


def static_bytes(module: str) -> int:
    """Memory that lives outside the heap: allocas and mutable globals."""
    types = re.findall(r"memref\.alloca\(.* : (memref<.*>)", module)
    types += re.findall(r"memref\.global (?:\"\w+\" )?@\S+ : (memref<.*)", module)
    shapes = [shape_of(each) for each in types]
    return sum(math.prod(map(int, dims)) * width_of(element) for dims, element in shapes if "?" not in dims)


class Harness:
    """The text of a function that feeds @main and digests what it leaves behind."""

    def __init__(self) -> None:
        self.lines: list[str] = []

    def value(self, op: str) -> str:
        name = f"%v{len(self.lines)}"
        self.lines.append(f"{name} = {op}")
        return name

    def call(self, callee: str, buffer: str, memref: str, *extra: int | float) -> None:
        dims, element = shape_of(memref)
        count = self.value("arith.constant 1 : index")
        for axis in range(len(dims)):
            index = self.value(f"arith.constant {axis} : index")
            size = self.value(f"memref.dim {buffer}, {index} : {memref}")
            count = self.value(f"arith.muli {count}, {size} : index")
        pointer = self.value(f"memref.extract_aligned_pointer_as_index {buffer} : {memref} -> index")
        operands = [self.value(f"arith.index_cast {each} : index to i64") for each in (pointer, count)]
        types = ["i64", "i64"]
        for number in ({"f32": 0, "f64": 1}.get(element, 2), width_of(element), *extra):
            types.append("f64" if isinstance(number, float) else "i64")
            literal = f"{number:.9e}" if isinstance(number, float) else number
            operands.append(self.value(f"arith.constant {literal} : {types[-1]}"))
        self.lines.append(f"func.call @{callee}({', '.join(operands)}) : ({', '.join(types)}) -> ()")

    def weight(self, symbol: str, memref: str, blob: str) -> str:
        """Vectors are positive, as variances must be; matrices keep activations near 1; indices are 0."""
        dims = [int(dim) for dim in shape_of(memref)[0] if dim != "1"]
        scale = math.sqrt(3 / math.prod(dims[1:]))
        low, high = (-scale, scale) if len(dims) > 1 else (0.5, 1.5)
        if not shape_of(memref)[1].startswith("f"):
            low = high
        buffer = self.value(f"memref.get_global {symbol} : {memref}")
        self.call("judge_fill", buffer, memref, zlib.crc32(blob.encode()), low, high)
        self.call("judge_seal", buffer, memref)
        return buffer

    def argument(self, position: int, memref: str, shapes: list[str]) -> str:
        dims = shape_of(memref)[0]
        sizes = [
            self.value(f"arith.constant {shapes[position].split('x')[axis]} : index")
            for axis, dim in enumerate(dims)
            if dim == "?"
        ]
        buffer = self.value(f"memref.alloc({', '.join(sizes)}) : {memref}")
        self.call("judge_fill", buffer, memref, position + 1, -1.0, 1.0)
        return buffer

    def result(self, value: str, type_: str) -> None:
        if not type_.startswith("memref<"):
            slot = self.value(f"memref.alloca() : memref<{type_}>")
            self.lines.append(f"memref.store {value}, {slot}[] : memref<{type_}>")
            self.call("judge_digest", slot, f"memref<{type_}>")
            return
        self.call("judge_digest", value, type_)
        self.lines.append(f"memref.dealloc {value} : {type_}")


def signature(text: str) -> tuple[list[str], list[str]]:
    generic = tool([*MLIR_OPT, "--mlir-print-op-generic", "--mlir-print-local-scope"], "rejected", text)
    match = re.search(r'function_type = \((.*)\) -> \(?(.*?)\)?, (?:\w+ = .*, )?sym_name = "main"', generic)
    if not match:
        raise Failure("no func.func @main")
    return split_types(match[1]), split_types(match[2])


def with_harness(module: str, shapes: list[str]) -> str:
    inputs, outputs = signature(module)
    body, marker, blobs = module.partition("{-#")
    harness, weights = Harness(), []

    def unfilled(match: re.Match[str]) -> str:
        if f"{match[4]}:" in blobs:
            return match[0]
        weights.append((harness.weight(match[2], match[3], match[4]), match[3]))
        return f"{match[1]}{match[2]} : {match[3]} = uninitialized"

    body = WEIGHT.sub(unfilled, body)
    arguments = [harness.argument(position, each, shapes) for position, each in enumerate(inputs)]
    results = [f"%r{position}" for position in range(len(outputs))]
    call = f"func.call @main({', '.join(arguments)}) : ({', '.join(inputs)}) -> ({', '.join(outputs)})"
    harness.lines += ["func.call @judge_start() : () -> ()", f"{', '.join(results)} = {call}" if results else call]
    harness.lines.append("func.call @judge_stop() : () -> ()")
    for value, type_ in zip(results, outputs, strict=True):
        harness.result(value, type_)
    for value, type_ in zip(arguments, inputs, strict=True):
        harness.call("judge_digest", value, type_)
    for value, type_ in weights:
        harness.call("judge_seal", value, type_)
    harness.lines += ["func.call @judge_report() : () -> ()", "return"]
    entry = "func.func @judge_entry() {\n" + "\n".join(harness.lines) + "\n}\n"
    return body.rstrip()[:-1] + DECLARATIONS + entry + "}\n" + marker + blobs


@cache
def setting() -> str:
    """A hash of what a run depends on besides its program: this judge, LLVM and the size of the stack."""
    sources = [path.read_bytes() for path in (Path(__file__), HERE / "runtime.c")]
    llvm = tool([*MLIR_OPT, "--version"], "mlir-opt")
    return hashlib.sha256(repr((sources, llvm, resource.getrlimit(resource.RLIMIT_STACK))).encode()).hexdigest()


def libraries() -> str:
    runtime = CACHE / f"runtime-{setting()}.so"
    if not runtime.exists():
        fresh = runtime.with_suffix(f".{os.getpid()}")
        tool(["gcc", "-O2", "-shared", "-fPIC", "-o", str(fresh), str(HERE / "runtime.c")], "gcc")
        fresh.rename(runtime)
    return f"{runtime},{min((BIN.parent / 'lib').glob('libmlir_c_runner_utils.so*'))}"


def remembered(text: str, shapes: list[str], compute: Callable[[], Run]) -> Run:
    entry = CACHE / hashlib.sha256(f"{setting()}{shapes}{text}".encode()).hexdigest()
    if not entry.exists():
        fresh = entry.with_suffix(f".{os.getpid()}")
        fresh.write_text(json.dumps(asdict(compute())))
        fresh.rename(entry)
    return Run(**json.loads(entry.read_text()))


def compile_and_run(module: str, shapes: list[str]) -> Run:
    lowered = tool([*MLIR_OPT, *LOWERING.split()], "lowering", with_harness(module, shapes))
    runner = [f"{BIN}/mlir-runner", "-O1", "-e", "judge_entry", "--entry-point-result=void"]
    run = Run(**json.loads(tool([*runner, f"--shared-libs={libraries()}"], "run", lowered).splitlines()[-1]))
    run.peak += static_bytes(module)
    return run


def execute(text: str, shapes: list[str]) -> Run:
    """A run is kept under the text as given and as mlir-opt prints it, so a known program starts no process."""

    def as_printed() -> Run:
        module = tool(MLIR_OPT, "rejected", text)
        return remembered(module, shapes, lambda: compile_and_run(module, shapes))

    return remembered(text, shapes, as_printed)


def upstream_peak(original: str, shapes: list[str]) -> int:
    """The original's peak counts where upstream's pass breaks the program."""
    try:
        return execute(tool([*MLIR_OPT, "--optimize-allocation-liveness"], "upstream", original), shapes).peak
    except Failure:
        return execute(original, shapes).peak


def compare(
    path: Path, original: str, options: argparse.Namespace, shapes: list[str], ratios: dict[str, list[float]]
) -> str:
    before = execute(original, shapes)
    after = execute(tool([*shlex.split(options.command), str(path)], "command"), shapes)
    if after.digest != before.digest:
        raise Failure("different results")
    if after.leaked > before.leaked:
        raise Failure(f"leaks {after.leaked - before.leaked} bytes")
    line = f"peak {before.peak} -> {after.peak}"
    if options.at_most is not None and after.peak > options.at_most:
        raise Failure(f"{line}, over {options.at_most}")
    if options.upstream and (upstream := upstream_peak(original, shapes)) and after.peak:
        ratios["upstream peak / ours"].append(upstream / after.peak)
        line += f" (upstream {upstream}, {upstream / after.peak:.2f}x)"
    if before.seconds > 0.01:
        ratios["run time after / before"].append(after.seconds / before.seconds)
    return (
        f"{line}  allocations {before.allocations} -> {after.allocations}  "
        f"run {before.seconds:.3f} -> {after.seconds:.3f} s"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--with", dest="command", metavar="CMD")
    parser.add_argument("--at-most", type=int, metavar="BYTES")
    parser.add_argument("--before", metavar="CMD")
    parser.add_argument("--upstream", action="store_true")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    options = parser.parse_args()
    CACHE.mkdir(parents=True, exist_ok=True)
    failed = 0
    ratios: dict[str, list[float]] = defaultdict(list)
    for path in options.files:
        text = path.read_text()
        shapes = argument_shapes(text)
        try:
            if options.before:
                text = tool([*shlex.split(options.before), str(path)], "before")
            before = execute(text, shapes)
            if before.not_finite:
                raise Failure("the input computes NaN or infinity, so it proves nothing")
            line = compare(path, text, options, shapes, ratios) if options.command else before
            print(f"ok    {path.name}  {line}", flush=True)
        except Failure as failure:
            failed += 1
            print(f"FAIL  {path.name}  {failure}", flush=True)
    means = "".join(f"; {name} {geometric_mean(values):.3f}" for name, values in sorted(ratios.items()))
    print(f"{len(options.files) - failed} ok, {failed} failed{means}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
