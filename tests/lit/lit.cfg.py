"""Lets LLVM's lit and FileCheck run the files that `cargo test` runs.

    cargo build --release --workspace && lit -sv tests/lit

`--param bin=DIR` names the folder of our binaries, and MLIR_BIN that of LLVM's.
"""

import os
import shlex
import shutil
import subprocess
from pathlib import Path
from typing import Any

import lit.formats

# lit defines these two before it runs this file.
config: Any = globals()["config"]
lit_config: Any = globals()["lit_config"]

SOURCES = Path(__file__).resolve().parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", SOURCES.parents[1] / "target")).resolve()
OUR_BIN = Path(lit_config.params.get("bin", TARGET / "release")).resolve()
LLVM_BIN = Path(os.environ.get("MLIR_BIN", "/usr/lib/llvm-22/bin"))
WORK = TARGET / "lit"


def commands() -> dict[str, list[str]]:
    """Map each command to a program: LLVM's, else the one that users get, else the test driver."""
    driver = OUR_BIN / "test-driver"
    llvm_tools = {name: LLVM_BIN / name for name in ("FileCheck", "not", "count")}
    for program in (driver, *llvm_tools.values()):
        if not program.exists():
            lit_config.fatal(f"{program} is missing; see docs/testing.md")
    table = {}
    for name in subprocess.check_output([driver, "--list"], text=True).split():
        table[name] = [str(OUR_BIN / name)] if (OUR_BIN / name).exists() else [str(driver), name]
    return table | {name: [str(program)] for name, program in llvm_tools.items()}


# Each run starts without the last one's `%t` files, as it does under `cargo test`.
shutil.rmtree(WORK, ignore_errors=True)
(WORK / "bin").mkdir(parents=True)
for name, command in commands().items():
    launcher = WORK / "bin" / name
    launcher.write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
    launcher.chmod(0o755)

config.name = "Tenure"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = str(SOURCES)
config.test_exec_root = str(WORK / "run")
config.environment["PATH"] = os.pathsep.join([str(WORK / "bin"), config.environment["PATH"]])
config.environment.pop("FILECHECK_OPTS", None)
