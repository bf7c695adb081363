#!/usr/bin/env python3
"""Use the HTML memory report in headless Chromium as a reader would.

  report_in_browser.py [--screenshots FOLDER]

Needs `opt-tool` and `chromium` on the PATH. Exit status 1 if a page is wrong, throws or loads anything else.
"""

import argparse
import json
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, expect, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
RESNET = ROOT / "examples" / "resnet18.mlir"
DECODER = ROOT / "tests" / "bench" / "models" / "upsample" / "vae_instancenorm.mlir"
MARKUP = "</script><img src=x onerror=alert(1)><!--"
# The room around a chart for its axes, as in charts.js.
LEFT, RIGHT, TOP, BOTTOM = 66, 6, 18, 20

Json = dict[str, Any]


def many_buffers(count: int) -> str:
    """Buffers of mixed sizes, each filled and then read a while later."""
    choose = random.Random(1)
    lines = ["func.func @main(%value: f32, %at: index) {"]
    due: dict[int, list[str]] = {}
    for index in range(count):
        typed = f"memref<{choose.choice([1, 2, 3, 8, 16]) * 256}xf32>"
        lines.append(f"%b{index} = memref.alloc() : {typed}")
        lines.append(f"linalg.fill ins(%value : f32) outs(%b{index} : {typed})")
        ending = [f"%v{index} = memref.load %b{index}[%at] : {typed}", f"memref.dealloc %b{index} : {typed}"]
        due.setdefault(min(count - 1, index + choose.choice([1, 5, 40, 300])), []).extend(ending)
        lines += due.pop(index, [])
    return "\n".join([*lines, "return", "}"])


def hover_largest(page: Page, profile: Json, chart: int) -> None:
    """Points at the middle of the largest buffer, and expects to be told about that one."""
    buffers = profile["buffers"]
    target = max((each for each in buffers if each["kind"] != "arena"), key=lambda each: each["bytes"])
    ends = {time for each in buffers for time in each["allocated"] + each["live"]}
    ends |= {time for each in profile["chains"] for time in each["time"]}
    times = sorted(ends | {0, profile["end"], profile["peak_time"], profile["peak_time"] + 1})
    across = sum(map(times.index, target["live"])) / 2 / (len(times) - 1)
    up = (target["drawn_at"] + target["bytes"] / 2) / max(each["drawn_at"] + each["bytes"] for each in buffers)
    canvas = page.locator("#buffers canvas").nth(chart)
    canvas.scroll_into_view_if_needed()
    box = canvas.bounding_box()
    assert box
    x = box["x"] + LEFT + across * (box["width"] - LEFT - RIGHT)
    page.mouse.move(x, box["y"] + TOP + (1 - up) * (box["height"] - TOP - BOTTOM))
    expect(page.locator("#tooltip")).to_be_visible()
    for text in (f"{target['name']} : {target['type']}", target["location"], target["why_not_freed"]):
        expect(page.locator("#tooltip")).to_contain_text(text)


def check_model(page: Page, report: Json) -> None:
    function = report["functions"][0]
    expect(page.locator("#figures")).to_contain_text("lower")
    expect(page.locator("#peaks")).to_contain_text(function["after"]["peak_op"]["location"])
    after = function["after"]
    limiting, largest = after["chains"][after["limit"]["chain"]], after["buffers"][after["limit"]["buffers"][0]]
    for text in (limiting["first"]["location"], largest["obstacle"]):
        expect(page.locator("#limit")).to_contain_text(text)
    expect(page.locator("#chains")).to_contain_text(f"{limiting['ops']} ops, which sets the peak")
    hover_largest(page, function["before"], 0)
    page.mouse.move(0, 0)
    expect(page.locator("#tooltip")).to_be_hidden()
    hover_largest(page, function["after"], 1)


def check_trials(page: Page, report: Json) -> None:
    after = report["functions"][0]["after"]
    assert len(after["curve"]) > 1, "extra work lowers this model's peak"
    expect(page.locator("#curve circle")).to_have_count(len(after["curve"]))
    expect(page.locator("#remedies")).to_contain_text(after["remedies"][0]["text"])


def check_many(page: Page, _report: Json) -> None:
    expect(page.locator("#buffers")).to_contain_text("10,000 in all")
    canvas = page.locator("#buffers canvas").nth(1)
    canvas.scroll_into_view_if_needed()
    whole, box = canvas.evaluate("canvas => canvas.toDataURL()"), canvas.bounding_box()
    assert box
    page.mouse.move(box["x"] + 300, box["y"] + 200)
    page.mouse.down()
    page.mouse.move(box["x"] + 330, box["y"] + 255)
    page.mouse.up()
    assert canvas.evaluate("canvas => canvas.toDataURL()") != whole, "dragging did not zoom"
    page.mouse.move(box["x"] + 280, box["y"] + 200)
    expect(page.locator("#tooltip")).to_contain_text("in the arena")


def check_markup(page: Page, _report: Json) -> None:
    expect(page.locator("#function")).to_contain_text(MARKUP)
    expect(page.locator("#peaks")).to_contain_text(f"{MARKUP}:1:2")
    expect(page.locator("#peaks")).to_contain_text("dynamic size")
    expect(page.locator("img")).to_have_count(0)
    page.locator("#function").select_option(label="@empty")
    expect(page.locator("#peaks")).to_contain_text("nothing is allocated")


def visit(page: Page, source: Path, passes: list[str], check: Callable[[Page, Json], None]) -> None:
    for suffix in (".json", ".html"):
        command = ["opt-tool", source.name, *passes, f"--memory-report={source.stem}{suffix}"]
        subprocess.run(command, cwd=source.parent, stdout=subprocess.DEVNULL, check=True)
    address, problems = source.with_suffix(".html").as_uri(), list[str]()
    page.on("pageerror", lambda error: problems.append(str(error)))
    page.on("request", lambda request: problems.append(request.url) if request.url != address else None)
    page.goto(address)
    check(page, json.loads(source.with_suffix(".json").read_text()))
    assert not problems, problems


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--screenshots", type=Path, metavar="FOLDER", help="keep a picture of each page there")
    screenshots = parser.parse_args().screenshots
    chromium = shutil.which("chromium") or sys.exit("chromium is not on the PATH")
    markup = f"""func.func @"{MARKUP}"(%n: index) {{
      %a = memref.alloc(%n) : memref<?xf32> loc("{MARKUP}":1:2)
      return
    }}
    func.func @empty() {{ return }}"""
    cases = [
        ("resnet18", RESNET.read_text(), ["--optimize-memory", "--plan-memory"], check_model),
        ("decoder", DECODER.read_text(), ["--optimize-memory"], check_trials),
        ("many", many_buffers(10_000), ["--plan-memory"], check_many),
        ("markup", markup, [], check_markup),
    ]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])
        for name, text, passes, check in cases:
            source = Path(folder) / f"{name}.mlir"
            source.write_text(text)
            page = browser.new_page(viewport={"width": 1200, "height": 1000})
            visit(page, source, passes, check)
            if screenshots:
                page.screenshot(path=screenshots / f"{name}.png")
            print(f"ok    {name}", flush=True)


if __name__ == "__main__":
    main()
