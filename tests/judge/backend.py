#!/usr/bin/env python3
"""Measure what a command costs in run time and code size once an optimising back end compiles the program.

  backend.py --with 'CMD' FILE...  build FILE and what `CMD FILE` prints; print the ratios, after / before
        --recipe NAME              only this recipe; may be repeated
        --runs N                   take the least CPU time of N runs, which alternate between the two (default 7)
        --keep FOLDER              leave the lowered programs there

Recipes, both ending in `clang -O3 -march=native`:
  loops    every linalg op becomes plain loops
  kernels  convolutions, matmuls and other reductions first become register-tiled vector code, as in a library that
           doesn't repack its operands; the tiles are sized for AVX-512

Neither reorders a float sum, so results must stay the same bit for bit. Both turn `memref.copy` into loops and keep
freed pages mapped, so that neither `memrefCopy` nor page faults flatter the command. Code is the bytes of the program's
functions; compile time is the CPU time from MLIR to an object. The last line has geometric means.
Exit status 1 if any file is rejected, faults or computes something else.

Files are as for judge.py. Needs Debian's mlir-22-tools and clang-22 (or MLIR_BIN).
"""

import argparse
import json
import math
import re
import resource
import shlex
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

import judge

CLANG = f"{judge.BIN}/clang"
LOWERING = """--convert-linalg-to-loops --canonicalize --expand-strided-metadata --memref-expand --lower-affine
    --arith-expand --canonicalize --cse --convert-scf-to-cf --convert-vector-to-llvm --convert-math-to-llvm
    --convert-math-to-libm --finalize-memref-to-llvm=use-aligned-alloc --convert-to-llvm
    --reconcile-unrealized-casts"""
DRIVER = """#include <malloc.h>
void judge_entry(void);
int main(void) {
  mallopt(M_MMAP_MAX, 0), mallopt(M_TRIM_THRESHOLD, -1);
  judge_entry(); // maps the pages
  judge_entry();
}
"""
COPY = re.compile(r"memref\.copy (%\S+), (%\S+) : (memref<.*>) to (memref<.*>)")
REDUCTION = re.compile(
    r'linalg\.generic \{(?P<attributes>indexing_maps = .*"reduction".*?)\} '
    r"ins\((?P<ins>.*?) : (?P<in_types>.*)\) outs\((?P<out>%\S+) : (?P<out_type>memref<.*?>)\).*\n"
    r" *\^bb0\((?P<arguments>.*)\):\n"
    r"(?P<payload>(?: *%\S+ = (?:arith|math)\.(?!select|constant|index|cmp|fpowi|\w*div[su]|rem[su]).*\n)*)"
    r" *linalg\.yield (?P<result>%\S+) : (?P<element>\w+)\n *\}"
)
# A tile is at most this many elements wide and this many rows high, and fills at most this many registers.
MAX_WIDTH, MAX_ROWS, REGISTERS, LANES = 64, 8, 16, 16


def divisor(extent: int, limit: int) -> int:
    return max(size for size in range(1, limit + 1) if extent % size == 0)


@dataclass
class Operand:
    name: str
    type: str
    indices: list[str]
    argument: str
    element: str

    @property
    def shape(self) -> list[str]:
        return judge.shape_of(self.type)[0] if self.type.startswith("memref<") else []

    def uses(self, loop: str) -> bool:
        return any(loop in index.split() for index in self.indices)

    def step(self, loop: str) -> int | None:
        """How many elements one iteration of `loop` moves on: 0, 1, 2, or None for any other number."""
        if not self.uses(loop):
            return 0
        at = next(at for at, index in enumerate(self.indices) if loop in index.split())
        layout = re.search(r"strided<\[(.*?)\]", self.type)
        if any(size != "1" for size in self.shape[at + 1 :]) or (layout and set(layout[1].split(", ")[at:]) != {"1"}):
            return None
        factor = re.search(rf"{loop}(?: \* (\d+))?", self.indices[at])
        return {None: 1, "2": 2}.get(factor[1]) if factor else None


class Kernel:
    """One reduction as a library would write it: a tile of accumulators stays in vector registers."""

    def __init__(self, op: re.Match[str]) -> None:
        self.op = op
        self.lines: list[str] = []
        kinds = re.findall(r'"(parallel|reduction)"', op["attributes"])
        self.kinds = {f"d{loop}": kind for loop, kind in enumerate(kinds)}
        maps = [re.findall(r"[^, ][^,]*", each) for each in re.findall(r"-> \((.*?)\)>", op["attributes"])]
        names, types = [*op["ins"].split(", "), op["out"]], [*judge.split_types(op["in_types"]), op["out_type"]]
        arguments, elements = zip(*(each.split(": ") for each in op["arguments"].split(", ")), strict=True)
        self.operands = list(map(Operand, names, types, maps, arguments, elements))
        self.sources = {
            loop: (each, at) for each in self.operands for at, loop in enumerate(each.indices) if loop in self.kinds
        }
        # A dynamic extent counts as 1, so that every tile is static.
        self.extents = {loop: int(each.shape[at].replace("?", "1")) for loop, (each, at) in self.sources.items()}
        self.wide, self.high, self.width, self.rows, self.lanes = "", "", 1, 1, 1

    def choose_tile(self) -> bool:
        """Wide along the result's last dimension, and high along one that reuses the vectors loaded."""
        *inputs, result = self.operands
        *others, self.wide = [loop for loop in result.indices if self.extents.get(loop, 1) > 1] or [""]
        gathers = any(each.step(self.wide) is None for each in inputs)
        # LLVM may reorder an integer sum, and then does better on its own than a gather does.
        if not self.wide or result.step(self.wide) != 1 or (gathers and result.element.startswith("i")):
            return False
        if all(each.step(self.wide) is None for each in inputs):  # a sum along rows
            return False
        self.width = divisor(self.extents[self.wide], LANES if gathers else MAX_WIDTH)
        self.lanes = 1 << (self.width - 1).bit_length()
        reusing = [loop for loop in others if not any(each.uses(self.wide) and each.uses(loop) for each in inputs)]
        if reusing:
            self.high = reusing[-1]
            self.rows = divisor(self.extents[self.high], min(MAX_ROWS, REGISTERS // math.ceil(self.lanes / LANES)))
        return True

    def value(self, text: str) -> str:
        name = f"%k{self.op.start()}.{len(self.lines)}"
        self.lines.append(f"{name} = {text}")
        return name

    def vector(self, element: str, step: int = 1) -> str:
        return f"vector<{self.lanes * step}x{element}>"

    def loop(self, loop: str) -> str:
        operand, at = self.sources[loop]
        step = {self.wide: self.width, self.high: self.rows}.get(loop, 1)
        zero, axis, stride = (self.value(f"arith.constant {number} : index") for number in (0, at, step))
        end = self.value(f"memref.dim {operand.name}, {axis} : {operand.type}")
        return f"scf.for %k.{loop} = {zero} to {end} step {stride}"

    def place(self, operand: Operand, row: int, lane: int = 0) -> str:
        indices = []
        for index in operand.indices:
            loops = ", ".join(dict.fromkeys(re.findall(r"d\d+", index)))
            shifted = " ".join(
                f"({word} + {row * (word == self.high) + lane * (word == self.wide)})" if word in self.kinds else word
                for word in index.split()
            )
            indices.append(
                self.value(f"affine.apply affine_map<({loops}) -> ({shifted})>({loops.replace('d', '%k.d')})")
            )
        return f"{operand.name}[{', '.join(indices)}]"

    def mask(self, step: int) -> str:
        return self.value(f"vector.constant_mask [{(self.width - 1) * step + 1}] : {self.vector('i1', step)}")

    def load(self, operand: Operand, row: int) -> str:
        step, vector = operand.step(self.wide), self.vector(operand.element)
        if step:
            span, place, mask = self.vector(operand.element, step), self.place(operand, row), self.mask(step)
            rest = self.value(f"arith.constant dense<{'0' if operand.element.startswith('i') else '0.0'}> : {span}")
            types = f"{operand.type}, {self.vector('i1', step)}, {span} into {span}"
            whole = self.value(f"vector.maskedload {place}, {mask}, {rest} : {types}")
            return self.value(
                f"vector.shuffle {whole}, {whole} {list(range(0, self.lanes * step, step))} : {span}, {span}"
            )
        scalars = [
            self.value(f"memref.load {self.place(operand, row, lane)} : {operand.type}")
            if operand.type.startswith("memref<")
            else operand.name
            for lane in range(1 if step == 0 else self.width)
        ]
        if step == 0:
            return scalars[0]
        return self.value(f"vector.from_elements {', '.join((scalars * 2)[: self.lanes])} : {vector}")

    def payload(self, values: dict[str, str]) -> str:
        """What is the same in every lane stays scalar, such as an activation that was fused into a matmul."""
        vectors = {each.argument for each in self.operands if each.uses(self.wide)}
        for name, op, operands, types in re.findall(r"(%\S+) = (\S+) (.*) : (.*)", self.op["payload"]):
            names, element = operands.split(", "), types.split()[0]
            used = [values.get(each, each) for each in names]
            if vectors & set(names):
                vectors.add(name)
                types = " to ".join(map(self.vector, types.split(" to ")))
                used = [
                    value
                    if each in vectors
                    else self.value(f"vector.broadcast {value} : {element} to {self.vector(element)}")
                    for each, value in zip(names, used, strict=True)
                ]
            values[name] = self.value(f"{op} {', '.join(used)} : {types}")
        return values[self.op["result"]]

    def reduce(self, loops: list[str], sums: list[str]) -> list[str]:
        *inputs, result = self.operands
        if not loops:
            shared = {each.argument: self.load(each, 0) for each in inputs if not each.uses(self.high)}
            return [
                self.payload(
                    {each.argument: shared.get(each.argument) or self.load(each, row) for each in inputs}
                    | {result.argument: sum_}
                )
                for row, sum_ in enumerate(sums)
            ]
        name, types = f"%k.{loops[0]}.sums", ", ".join([self.vector(result.element)] * self.rows)
        carried = [f"{name}.{row}" for row in range(self.rows)]
        pairs = ", ".join(f"{inner} = {outer}" for inner, outer in zip(carried, sums, strict=True))
        self.lines.append(f"{name}:{self.rows} = {self.loop(loops[0])} iter_args({pairs}) -> ({types}) {{")
        self.lines.append(f"scf.yield {', '.join(self.reduce(loops[1:], carried))} : {types} }}")
        return [f"{name}#{row}" for row in range(self.rows)]

    def text(self) -> str:
        if not self.choose_tile():
            return self.op[0]
        result = self.operands[-1]
        parallel = [loop for loop, kind in self.kinds.items() if kind == "parallel"]
        for loop in parallel:
            self.lines.append(f"{self.loop(loop)} {{")
        reductions = [loop for loop in self.kinds if loop not in parallel]
        for row, sum_ in enumerate(self.reduce(reductions, [self.load(result, row) for row in range(self.rows)])):
            types = f"{result.type}, {self.vector('i1')}, {self.vector(result.element)}"
            self.lines.append(f"vector.maskedstore {self.place(result, row)}, {self.mask(1)}, {sum_} : {types}")
        return "\n".join([*self.lines, "}" * len(parallel)])


def kernels(module: str) -> str:
    generic = judge.tool(
        [*judge.MLIR_OPT, "--linalg-generalize-named-ops", "--mlir-print-local-scope"], "generalize", module
    )
    _, marker, blobs = module.partition("{-#")  # local scope leaves them out
    return REDUCTION.sub(lambda op: Kernel(op).text(), generic) + marker + blobs


RECIPES: dict[str, Callable[[str], str]] = {"loops": lambda module: module, "kernels": kernels}


@dataclass
class Build:
    executable: Path
    code: int
    compile_seconds: float
    run_seconds: float = math.inf
    digest: str = ""

    def run(self) -> None:
        report = json.loads(judge.tool([str(self.executable)], "run").splitlines()[-1])
        self.run_seconds, self.digest = min(self.run_seconds, report["seconds"]), report["digest"]


def child_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def build(text: str, shapes: list[str], recipe: str, executable: Path) -> Build:
    module = COPY.sub(r"linalg.copy ins(\1 : \3) outs(\2 : \4)", judge.tool(judge.MLIR_OPT, "rejected", text))
    program = re.sub(r"@main\b", "@model", judge.with_harness(module, shapes))
    start, object_ = child_seconds(), f"{executable}.o"
    program = RECIPES[recipe](program)
    Path(f"{executable}.mlir").write_text(program)
    lowered = judge.tool([*judge.MLIR_OPT, *LOWERING.split()], "lowering", program)
    llvm = judge.tool([f"{judge.BIN}/mlir-translate", "--mlir-to-llvmir"], "translation", lowered)
    judge.tool([CLANG, "-O3", "-march=native", "-fPIE", "-w", "-c", "-x", "ir", "-", "-o", object_], "clang", llvm)
    seconds = child_seconds() - start
    judge.tool(
        [CLANG, "-O2", object_, str(judge.HERE / "runtime.c"), "-x", "c", "-", "-lm", "-o", str(executable)],
        "link",
        DRIVER,
    )
    symbols = re.findall(r"(\w+) [Tt] (\S+)", judge.tool([f"{judge.BIN}/llvm-nm", "--print-size", object_], "nm"))
    return Build(executable, sum(int(size, 16) for size, name in symbols if name != "judge_entry"), seconds)


def compare(path: Path, recipe: str, options: argparse.Namespace, folder: Path) -> tuple[Build, Build]:
    text = path.read_text()
    shapes = judge.argument_shapes(text)
    changed = judge.tool([*shlex.split(options.command), str(path)], "command")
    before = build(text, shapes, recipe, folder / f"{path.stem}.{recipe}.before")
    after = build(changed, shapes, recipe, folder / f"{path.stem}.{recipe}.after")
    for _ in range(options.runs):
        before.run()
        after.run()
    if after.digest != before.digest:
        raise judge.Failure("different results")
    return before, after


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--with", dest="command", metavar="CMD", required=True)
    parser.add_argument("--recipe", action="append", choices=RECIPES)
    parser.add_argument("--runs", type=int, default=7, metavar="N")
    parser.add_argument("--keep", type=Path, metavar="FOLDER")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    options = parser.parse_args()
    jobs = [(path, recipe) for path in options.files for recipe in options.recipe or RECIPES]
    failed = 0
    ratios: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        for path, recipe in jobs:
            try:
                before, after = compare(path, recipe, options, folder)
            except judge.Failure as failure:
                failed += 1
                print(f"FAIL  {path.name}  {recipe}  {failure}", flush=True)
                continue
            line = f"ok    {path.name}  {recipe}"
            for name, old, new, unit in (
                ("run", max(before.run_seconds, 1e-6) * 1e3, max(after.run_seconds, 1e-6) * 1e3, "ms"),
                ("code", before.code / 1e3, after.code / 1e3, "kB"),
                ("compile", before.compile_seconds, after.compile_seconds, "s"),
            ):
                ratios[f"{recipe} {name}"].append(new / old)
                line += f"  {name} {new / old:.2f}x ({old:.2f} -> {new:.2f} {unit})"
            print(line, flush=True)
    means = "".join(f"; {name} {geometric_mean(values):.3f}" for name, values in ratios.items())
    print(f"{len(jobs) - failed} ok, {failed} failed{means}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
