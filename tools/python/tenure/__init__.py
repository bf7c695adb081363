"""Makes MLIR programs need less memory, by running the `opt-tool` that is installed with this package."""

import json
import os
import subprocess
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

__all__ = ["Error", "Result", "optimize", "tool"]


class Error(Exception):
    """`opt-tool` has refused the module or an option, or can't keep the budget. The message is its diagnostic."""


@dataclass(frozen=True)
class Result:
    """An optimised module."""

    text: str = field(repr=False)
    """Its MLIR text, which `str` also gives."""
    report: dict[str, Any] = field(repr=False)
    """The memory report, as in its JSON form."""
    diagnostics: str
    """Warnings and remarks."""

    def __str__(self) -> str:
        return self.text


def optimize(
    module: object,
    *,
    budget: int | str | None = None,
    extra_work: str | None = None,
    donate: str | None = None,
    plan_memory: bool | str = False,
    max_shapes: Iterable[str] = (),
    dialects: Iterable[str | os.PathLike[str]] = (),
    trials: bool = False,
    flags: Iterable[str] = (),
    **options: bool | int | str | None,
) -> Result:
    """Runs `--optimize-memory`.

    Args:
        module: MLIR text, bytecode, the `Path` of either, or anything whose `str` is MLIR.
        budget: The peak to keep, in bytes or as in "2MiB".
        extra_work: By how much arithmetic may grow, as in "30%".
        donate: The arguments that may be overwritten, as in "0,2-5".
        plan_memory: Whether `--plan-memory` follows, or its options, as in "arena=argument".
        max_shapes: Bounds on dynamic sizes, each as in "0:1x4096".
        dialects: Dialect files to load.
        trials: Whether the report also says what would lower the peak, which takes several times as long.
        flags: Further flags of `opt-tool`. Passes among them run last.
        options: Further options of `--optimize-memory`, with `_` for `-`, such as `stream=False`.

    Raises:
        Error: With the diagnostic.
    """
    given = {"budget": budget, "extra_work": extra_work, "donate": donate, **options}
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder) / "report.json"
        command = [
            str(tool("opt-tool")),
            "--optimize-memory=" + " ".join(_option(*option) for option in given.items() if option[1] is not None),
            *([f"--plan-memory={'' if plan_memory is True else plan_memory}"] if plan_memory else []),
            *(f"--max-shape={shape}" for shape in _each(max_shapes)),
            *(f"--load-dialect={os.fspath(path)}" for path in _each(dialects)),
            *_each(flags),
            "--emit-bytecode=false",
            f"--memory-report={report}",
            f"--memory-report-trials={_word(trials)}",
            "--",
            os.fspath(module) if isinstance(module, os.PathLike) else "-",
        ]
        done = subprocess.run(command, input=_input(module), capture_output=True, check=False)
        diagnostics = done.stderr.decode(errors="replace").rstrip()
        if done.returncode or not report.exists():
            raise Error(diagnostics or f"opt-tool has ended with status {done.returncode}, and written no report")
        return Result(done.stdout.decode(), json.loads(report.read_bytes()), diagnostics)


@cache
def tool(name: str) -> Path:
    """The path of this package's `opt-tool`, `opt-run` or `plan-tool`, whether or not that is on the PATH."""
    for file in metadata.files("tenure") or ():
        if file.stem == name:
            # `pip install --target` records a path from which it then moves the file.
            for path in Path(file.locate()).resolve(), Path(__file__).parent.parent / "bin" / file.name:
                if path.exists():
                    return path
    raise FileNotFoundError(f"{name} is not among the installed files of tenure")


def _input(module: object) -> bytes:
    if isinstance(module, bytes | bytearray | memoryview):
        return bytes(module)
    return b"" if isinstance(module, os.PathLike) else str(module).encode()


def _each(values: Iterable[Any]) -> Iterable[Any]:
    """One string is one value, and not its letters."""
    return [values] if isinstance(values, str | os.PathLike) else values


def _word(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _option(name: str, value: object) -> str:
    """The quotes keep a value from being read as further options."""
    if '"' in _word(value):
        raise Error(f"the option '{name}' can't hold a double quote")
    return f'{name.replace("_", "-")}="{_word(value)}"'
